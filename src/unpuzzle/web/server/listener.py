"""Runs the site."""

import ctypes
import errno
import ipaddress
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from types import FrameType

import ifaddr
import uvicorn

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.anagram_clue.solver import solve_clue
from unpuzzle.store.quotations import Quotations
from unpuzzle.web.pages import compile_templates
from unpuzzle.web.server.access import access_for
from unpuzzle.web.server.app import create_app

_M_MMAP_THRESHOLD = -3


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"the port must be from 0 to 65535, not {port}")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=512)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use, perhaps by unpuzzle; try --port") from None
        raise InputError(f"cannot listen on {quoted(host)}, port {port}: {error}") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _reachable(address: str) -> list[str]:
    """Where another device may find a server that listens on this address, likeliest first."""
    if not ipaddress.ip_address(address).is_unspecified:
        return [f"[{address}]" if ":" in address else address]
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    found = [
        ipaddress.ip_address(ip if isinstance(ip, str) else ip[0])
        for ip in own
        if isinstance(ip, str) == (":" not in address)
    ]
    # Home networks are in 192.168, and bridges for containers seldom are.
    found.sort(key=lambda ip: not str(ip).startswith("192.168."))
    outward = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return [str(ip) if ip.version == 4 else f"[{ip}]" for ip in outward] or ["localhost"]


def _give_back_large_blocks() -> None:
    """Left alone, glibc keeps each thread's freed indexes, and a busy server grows fourfold."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 1 << 20)


class Server(uvicorn.Server):
    """Listening, and ready to answer quickly, from the moment that it is made."""

    def __init__(self, host: str, port: int, quotations: Quotations) -> None:
        _give_back_large_blocks()
        self._listener = _listen(host, port)
        address, port = self._listener.getsockname()[:2]
        access = access_for(host, address)
        self.token = access.token
        query = f"?token={self.token}" if self.token else ""
        self.addresses = [f"http://{name}:{port}/{query}" for name in _reachable(address)]
        self._app = create_app(access, quotations)
        compile_templates()
        solve_clue("Warm up the indexes (4,2)")
        config = uvicorn.Config(
            self._app,
            log_level="warning",
            ws="none",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def serve_forever(self, *, open_browser: bool) -> None:
        # A page has to win the interpreter back from searching threads many times over.
        sys.setswitchinterval(0.0005)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=self.addresses[:1], daemon=True).start()
        with suppress(KeyboardInterrupt):
            self.run([self._listener])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._app.state.searches.cancel_all()
        super().handle_exit(sig, frame)
