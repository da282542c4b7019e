"""Who may use the site: which Host names it answers to, and the token for other machines."""

import ipaddress
import os
import secrets
import socket
from contextlib import suppress
from typing import NamedTuple

from unpuzzle.core.atomic import write_atomically
from unpuzzle.core.errors import InputError
from unpuzzle.core.folders import data_folder

_SHORTEST_TOKEN = 16


def _as_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


class Access(NamedTuple):
    names: frozenset[str] = frozenset({"localhost"})
    token: str | None = None  # None while only this machine can connect

    def answers_to(self, host: str) -> bool:
        """A foreign name may be another site that has pointed its DNS at this machine."""
        if address := _as_address(host):
            return address.is_loopback or self.token is not None
        return host in self.names


def access_for(host: str, bound_address: str) -> Access:
    names = {"localhost", host.lower()}
    if ipaddress.ip_address(bound_address).is_loopback:
        return Access(frozenset(names))
    machine = socket.gethostname().lower()
    return Access(frozenset({*names, machine, f"{machine.partition('.')[0]}.local"}), _token())


def _token() -> str:
    """Kept, so that a bookmark goes on working. Only its owner can read the file."""
    path = os.path.join(data_folder(), "token")
    with suppress(FileNotFoundError, UnicodeError), open(path, encoding="ascii") as file:
        kept = file.read().strip()
        if len(kept) >= _SHORTEST_TOKEN and kept.isalnum():
            return kept
    token = secrets.token_hex(16)
    try:
        write_atomically(path, f"{token}\n".encode())
    except OSError as error:
        raise InputError(f"cannot keep the access token in {path}: {error.strerror}") from None
    return token
