"""The one place that uses the network."""

import time

from unpuzzle.core.errors import InputError, quoted

MAX_PAGE_BYTES = 5_000_000
TIME_OUT = 15.0

_MAX_REDIRECTS = 3


class SourceError(InputError):
    """A site did not give what was asked for."""


class NotFound(SourceError):
    """The site has no such page."""


def fetch_page(address: str, site: str) -> str:
    return fetch_bytes(address, site).decode(errors="replace")


def fetch_bytes(address: str, site: str) -> bytes:
    """Redirects are followed only within the site, which messages call `site`."""
    import httpx

    deadline = time.monotonic() + TIME_OUT
    too_slow = SourceError(f"{site} did not answer within {TIME_OUT:g} seconds")
    headers = {"User-Agent": "unpuzzle", "Accept-Encoding": "gzip"}
    try:
        with httpx.Client(timeout=TIME_OUT, headers=headers) as client:
            url = httpx.URL(address)
            for _ in range(_MAX_REDIRECTS + 1):
                with client.stream("GET", url) as response:
                    if response.next_request:
                        onward = response.next_request.url
                        if (onward.scheme, onward.netloc) != (url.scheme, url.netloc):
                            place = quoted(str(onward), width=200)
                            raise SourceError(f"{site} redirected to another site, {place}")
                        url = onward
                        continue
                    _require_success(response.status_code, site)
                    page = bytearray()
                    for chunk in response.iter_bytes():
                        page += chunk
                        if len(page) > MAX_PAGE_BYTES:
                            raise SourceError(
                                f"{site}'s page is over the limit of {MAX_PAGE_BYTES:,} bytes"
                            )
                        if time.monotonic() > deadline:
                            raise too_slow
                    return bytes(page)
    except httpx.TimeoutException:
        raise too_slow from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise SourceError(f"could not reach {site} ({error}); are you offline?") from None
    raise SourceError(f"{site} redirected too many times")


def _require_success(status: int, site: str) -> None:
    if status in (404, 410):
        raise NotFound(f"{site} has no such page")
    if status == 429:
        raise SourceError(f"{site} says that there have been too many requests; try again later")
    if status != 200:
        raise SourceError(f"{site} answered with an error (HTTP {status}); try again later")
