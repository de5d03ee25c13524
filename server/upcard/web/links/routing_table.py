"""The gateways of this machine's default routes, read from the system. Nothing is sent."""

import re
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path

_DOTTED = re.compile(r"\d+\.\d+\.\d+\.\d+")


def default_gateways() -> list[IPv4Address]:
    """In the system's order of preference. Empty if the table cannot be read, as on Android."""
    try:
        if sys.platform == "linux":
            return gateways_in_proc(Path("/proc/net/route").read_text(errors="replace"))
        return gateways_in_netstat(
            subprocess.check_output(["netstat", "-rn"], text=True, errors="replace", timeout=1)
        )
    except (OSError, subprocess.SubprocessError):
        return []


def gateways_in_proc(table: str) -> list[IPv4Address]:
    """Linux prints an address as a hexadecimal number, in the machine's byte order."""
    rows = (line.split() for line in table.splitlines()[1:])
    routes = sorted(
        (int(metric), int(gateway, 16))
        for _, _, gateway, _, _, _, metric, mask, *_ in rows
        if int(gateway, 16) and not int(mask, 16)
    )
    return [IPv4Address(gateway.to_bytes(4, sys.byteorder)) for _, gateway in routes]


def gateways_in_netstat(table: str) -> list[IPv4Address]:
    """A route that names a link and no gateway, as a VPN's does, is left out."""
    routes = []
    for line in table.splitlines():
        match line.split():
            case ["default", gateway, *_]:  # macOS and the BSDs list them in order.
                routes.append((0, gateway))
            case ["0.0.0.0", "0.0.0.0", gateway, _, metric] if metric.isdecimal():  # Windows
                routes.append((int(metric), gateway))
    routes.sort(key=lambda route: route[0])
    return [IPv4Address(gateway) for _, gateway in routes if _DOTTED.fullmatch(gateway)]
