"""The one place that uses the network."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import TYPE_CHECKING

from unpuzzle.core.budget import Budget, seconds_left
from unpuzzle.core.errors import InputError, quoted

if TYPE_CHECKING:
    import httpx

MAX_PAGE_BYTES = 5_000_000
TIME_OUT = 15.0

_MAX_REDIRECTS = 3

# In a browser this stands in for httpx. Given an address and its site's name, it gives a status
# and a page.
relay: Callable[[str, str], tuple[int, bytes]] | None = None


class SourceError(InputError):
    """A site did not give what was asked for."""


class NotFound(SourceError):
    """The site has no such page."""


def fetch_budget() -> Budget:
    """For all the requests that one thing takes."""
    return Budget(TIME_OUT)


def fetch_page(address: str, site: str, budget: Budget) -> str:
    return fetch_bytes(address, site, budget).decode(errors="replace")


def fetch_bytes(address: str, site: str, budget: Budget) -> bytes:
    """Redirects are followed only within the site, which messages call `site`."""
    if relay:
        status, page = relay(address, site)
        _require_success(status, site)
        _require_small(page, site)
        return page
    import httpx

    # httpx times each read alone, so a site that trickles its reply is waited for in a thread.
    outcome: Future[bytes] = Future()

    def fetch(client: httpx.Client) -> None:
        try:
            outcome.set_result(_get(client, address, site))
        except Exception as error:
            outcome.set_exception(error)

    headers = {"User-Agent": "unpuzzle", "Accept-Encoding": "gzip"}
    try:
        with httpx.Client(timeout=TIME_OUT, headers=headers) as client:
            threading.Thread(target=fetch, args=[client], daemon=True).start()
            return outcome.result(seconds_left(budget))
    except (TimeoutError, httpx.TimeoutException):
        raise SourceError(f"{site} did not answer within {TIME_OUT:g} seconds") from None
    except httpx.InvalidURL as error:
        raise SourceError(f"the address of {site} is not valid: {error}") from None
    except httpx.HTTPError as error:
        if "CERTIFICATE" in str(error):
            raise SourceError(f"{site}'s certificate is not trusted here") from None
        raise SourceError(f"could not reach {site}; are you offline?") from None


def _get(client: "httpx.Client", address: str, site: str) -> bytes:
    request = client.build_request("GET", address)
    for _ in range(_MAX_REDIRECTS + 1):
        with closing(client.send(request, stream=True)) as response:
            if response.next_request:
                here, request = request.url, response.next_request
                if (request.url.scheme, request.url.netloc) != (here.scheme, here.netloc):
                    place = quoted(str(request.url), width=200)
                    raise SourceError(f"{site} redirected to another site, {place}")
                continue
            _require_success(response.status_code, site)
            page = bytearray()
            for chunk in response.iter_bytes():
                page += chunk
                _require_small(page, site)
            return bytes(page)
    raise SourceError(f"{site} redirected too many times")


def _require_small(page: bytes | bytearray, site: str) -> None:
    if len(page) > MAX_PAGE_BYTES:
        raise SourceError(f"{site}'s page is over the limit of {MAX_PAGE_BYTES:,} bytes")


def _require_success(status: int, site: str) -> None:
    if status in (404, 410):
        raise NotFound(f"{site} has no such page")
    if status == 429:
        raise SourceError(f"{site} says that there have been too many requests; try again later")
    if status != 200:
        raise SourceError(f"{site} answered with an error (HTTP {status}); try again later")
