"""This computer's addresses, from its list of interfaces. Nothing is sent to find them."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

# Containers, virtual machines and tunnels have addresses too, which no phone in the room can reach.
VIRTUAL_NAME = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|tun|tap|utun|wg|zt)|vpn|vmnet|vmware|virtual|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
# Windows calls many of them "Ethernet 2", so they are known by how their hardware addresses begin:
# TAP, Cisco, Fortinet, VMware, Hyper-V, Parallels and VirtualBox.
VIRTUAL_MAKERS = ("00:FF", "00:05:9A", "00:09:0F", "00:50:56", "00:15:5D", "00:1C:42", "08:00:27")
MADE_UP = re.compile(r".[26AE]")  # a hardware address that no maker gave out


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
        for entry in each.addressEntries():
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                address = Address(entry.ip().toString(), each.humanReadableName())
                ranked.append((_rank(IPv4Address(address.host), each), address))
    return [address for _, address in sorted(ranked)]


def _rank(ip: IPv4Address, interface: QNetworkInterface) -> tuple[int, ...]:
    """An address that the whole internet can reach comes after even the loopback: it must be chosen."""
    kinds, hardware = QNetworkInterface.InterfaceType, interface.hardwareAddress()
    is_wifi = interface.type() == kinds.Wifi
    signs_of_virtual = (
        interface.type() not in (kinds.Wifi, kinds.Ethernet),
        bool(VIRTUAL_NAME.search(interface.humanReadableName())),
        # Wi-Fi makes its hardware address up too, for privacy.
        not is_wifi and (hardware.startswith(VIRTUAL_MAKERS) or bool(MADE_UP.match(hardware))),
        ip.packed[-1] == 1,  # on a real network that is the router
        not ip.is_private,
    )
    return ip.is_global, ip.is_loopback, ip.is_link_local, sum(signs_of_virtual), not is_wifi
