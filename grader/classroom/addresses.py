"""Where students find the class."""

import ipaddress
import socket

import psutil

from grader.classroom.listener import EVERY_ADDRESS


def class_addresses(host: str, port: int) -> dict[str, str]:
    """Each with the name of its network. Only the teacher can tell which of several is the school's."""
    hosts = _own_addresses() if host == EVERY_ADDRESS else {host: ""}
    ending = "" if port == 80 else f":{port}"
    return {f"http://{f'[{each}]' if ':' in each else each}{ending}/": network for each, network in hosts.items()}


def _own_addresses() -> dict[str, str]:
    networks = psutil.net_if_stats()
    found = {
        each.address: name for name, addresses in psutil.net_if_addrs().items() for each in addresses
        if each.family == socket.AF_INET and name in networks and networks[name].isup
    }
    reachable = [address for address in found if not ipaddress.ip_address(address).is_loopback]
    # An address that ends in 1 is a router's, so on a teacher's computer it is mostly a virtual machine's network.
    reachable.sort(key=lambda address: (ipaddress.ip_address(address).is_link_local, address.endswith(".1")))
    return {address: found[address] for address in reachable} or {"127.0.0.1": ""}
