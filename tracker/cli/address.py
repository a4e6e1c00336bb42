"""The address at which phones can reach this machine."""

from collections.abc import Iterable
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 8052
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")


def url_of(host: str, port: int) -> str:
    if host in (EVERY_INTERFACE, "::"):
        adapters = ifaddr.get_adapters()
        host = best_for_phones(
            (adapter.nice_name, str(ip.ip))
            for adapter in adapters
            for ip in adapter.ips
            if ip.is_IPv4
        )
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def best_for_phones(interfaces: Iterable[tuple[str, str]]) -> str:
    """The address most likely to be on the room's Wi-Fi, from (interface name, address) pairs."""

    def drawbacks(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        return (
            address.is_loopback,
            address.is_link_local,
            name.startswith(VIRTUAL) or "virtual" in name,
            not address.is_private,
            not str(address).startswith("192.168."),
        )

    return min(interfaces, key=drawbacks, default=("", "127.0.0.1"))[1]


def last_served(data: Path) -> str | None:
    path = data / "address"
    return path.read_text() if path.exists() else None


def remember(data: Path, url: str) -> None:
    if last_served(data) != url:
        (data / "address").write_text(url)
