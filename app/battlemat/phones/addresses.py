"""This computer's addresses, from its list of interfaces. Nothing is sent to find them."""

from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

# Containers, virtual machines and tunnels have addresses too, which no phone in the room can reach.
UNLIKELY = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "vmware",
    "virtualbox",
    "bridge",
)


class Address(NamedTuple):
    host: str
    interface: str

    @property
    def is_loopback(self) -> bool:
        return IPv4Address(self.host).is_loopback


def addresses() -> list[Address]:
    """The likeliest to be on the phones' network comes first."""
    ranked = []
    for each in QNetworkInterface.allInterfaces():
        if not each.flags() & QNetworkInterface.InterfaceFlag.IsUp:
            continue
        name, is_wifi = each.humanReadableName(), each.type() == QNetworkInterface.InterfaceType.Wifi
        for entry in each.addressEntries():
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                address = Address(entry.ip().toString(), name)
                ranked.append((rank(address, is_wifi), address))
    return [address for _, address in sorted(ranked)]


def rank(address: Address, is_wifi: bool) -> tuple[bool, ...]:
    """An address that the whole internet can reach comes after even the loopback: it must be chosen."""
    ip = IPv4Address(address.host)
    is_virtual = address.interface.lower().startswith(UNLIKELY)
    return ip.is_global, ip.is_loopback, is_virtual, ip.is_link_local, not is_wifi
