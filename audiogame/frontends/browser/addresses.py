"""Where a table listens for phones, and where they are told to find it."""

import os
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from audiogame.narration.words import _
from audiogame.table.remote.saved import PhoneAddress
from audiogame.ui.friends.door import DoorError

USUAL_PORT = 8484
"""The same each time, since a browser remembers a guest only at the same address."""
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The private ranges, the likeliest to be a home's first."""
_NOT_A_HOME = (
    "docker",
    "br-",
    "veth",
    "vir",
    "vbox",
    "vmnet",
    "vmware",
    "tun",
    "tap",
    "wg",
    "hyper-v",
)
"""How the names of adapters start that lead to containers, virtual machines or a VPN."""


def home_address() -> str:
    """This computer's private address on its home network. Empty if it has none."""
    found = [
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().removeprefix("u").startswith(_NOT_A_HOME)
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return next((str(each) for network in HOME_NETWORKS for each in found if each in network), "")


def wanted(
    listen: tuple[str, int] | None, public_url: str, saved: PhoneAddress | None
) -> PhoneAddress:
    """The address to try: the one that is named, or the table's old one, or else the home's."""
    public_url = public_url or (saved.public_url if saved else "")
    if not (listen or saved) and (host := os.environ.get("AUDIOGAME_LISTEN", "")):
        listen = host, USUAL_PORT
    if listen:
        port = listen[1] or (saved.port if saved else 0)
        return PhoneAddress(listen[0], port, public_url, is_named=True)
    if saved and saved.is_named:
        return PhoneAddress(saved.host, saved.port, public_url, is_named=True)
    if not (host := "127.0.0.1" if public_url else home_address()):
        raise DoorError(
            _(
                "Phones cannot be invited, since this computer has no private address on a home "
                "network. Join the guests' Wi-Fi, or name an address with --listen."
            )
        )
    return PhoneAddress(host, saved.port if saved else USUAL_PORT, public_url)


def url_of(address: PhoneAddress) -> str:
    """Where a phone finds a table that listens at an address."""
    is_any = address.host in ("0.0.0.0", "::")
    host = (home_address() or "127.0.0.1") if is_any else address.host.lower()
    host = f"[{host}]" if ":" in host else host
    return address.public_url or f"http://{host}:{address.port}".removesuffix(":80")
