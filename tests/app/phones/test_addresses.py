"""Which of this computer's addresses is offered first, on made-up lists of adapters. Nothing listens."""

from types import SimpleNamespace

import pytest
from PySide6.QtNetwork import QHostAddress, QNetworkInterface

from battlemat.phones.addresses import addresses

KINDS = QNetworkInterface.InterfaceType
ETHERNET = ("192.168.178.20", "Ethernet 4", "Ethernet", "D8:BB:C1:00:00:01")


@pytest.fixture
def offered(monkeypatch):
    def adapter(host, name, kind, hardware):
        return SimpleNamespace(
            flags=lambda: QNetworkInterface.InterfaceFlag.IsUp,
            humanReadableName=lambda: name,
            type=lambda: KINDS[kind],
            hardwareAddress=lambda: hardware,
            addressEntries=lambda: [SimpleNamespace(ip=lambda: QHostAddress(host))],
        )

    def offered(*adapters):
        monkeypatch.setattr(QNetworkInterface, "allInterfaces", lambda: [adapter(*each) for each in adapters])
        return [each.host for each in addresses()]

    return offered


def test_wifi_comes_first_and_a_public_address_last(offered):
    best_first = [
        ("192.168.200.5", "wlan0", "Wifi", "DA:00:00:00:00:01"),
        ETHERNET,
        ("172.17.0.1", "docker0", "Ethernet", "02:42:00:00:00:01"),
        ("127.0.0.1", "lo", "Loopback", "00:00:00:00:00:00"),
        ("100.1.1.1", "eth1", "Ethernet", "D8:BB:C1:00:00:02"),
    ]
    assert offered(*reversed(best_first)) == [each[0] for each in best_first]


@pytest.mark.parametrize(
    "other",
    [
        ("192.168.156.1", "Ethernet 2", "Ethernet", "0A:00:27:00:00:0C"),  # VirtualBox
        ("10.8.0.6", "Ethernet 3", "Ethernet", "00:FF:3A:00:00:01"),  # OpenVPN's TAP
        ("10.20.0.7", "Ethernet 2", "Ethernet", "00:05:9A:3C:7A:00"),  # Cisco
        ("10.20.0.8", "Ethernet 2", "Ethernet", "02:50:41:00:00:01"),  # GlobalProtect
        ("10.5.0.2", "NordLynx", "Unknown", ""),
        ("10.0.0.9", "Работа", "Ppp", ""),
        ("10.2.0.2", "ProtonVPN TUN", "Ethernet", ""),
        ("172.20.0.1", "vEthernet (WSL)", "Ethernet", "00:15:5D:00:00:01"),
        ("192.168.137.1", "Local Area Connection* 2", "Wifi", "DA:00:00:00:00:02"),  # an idle hotspot
    ],
)
def test_a_virtual_adapter_comes_after_real_ethernet(offered, other):
    assert offered(other, ETHERNET) == [ETHERNET[0], other[0]]
