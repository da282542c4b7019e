"""Checks every request before any route sees it, and hardens every response."""

import secrets
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from unpuzzle.web.links import own_path
from unpuzzle.web.server.access import Access

MAX_BODY_BYTES = 2_000_000

_COOKIE = "unpuzzle-token"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers allow
_NEEDS_TOKEN = (
    "this unpuzzle site is private, and needs its token; ask its owner for the whole address that "
    "it printed, open that once, and then this link will work"
)
_READING = ("GET", "HEAD")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, access: Access, larger_bodies: Mapping[str, int]) -> None:
        self._app = app
        self._access = access
        self._larger_bodies = larger_bodies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        offered = _take_token(scope)
        request = Request(scope)
        path = own_path(request)
        # Static files are checked for changes on each use; all else is never stored.
        caching = "no-cache" if path.startswith("/static/") else "no-store"
        headers = {**_HEADERS, "Cache-Control": caching}
        if self._is_token(offered):
            headers["Set-Cookie"] = (
                f"{_COOKIE}={offered}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
            )

        async def send_hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        if refusal := self._refusal(request, offered):
            status, cause = refusal
            is_api = path.startswith("/api/")
            response = (
                JSONResponse({"error": cause}, status)
                if is_api
                else PlainTextResponse(cause, status)
            )
            return await response(scope, receive, send_hardened)
        most = self._larger_bodies.get(path, MAX_BODY_BYTES)
        return await self._app(scope, _capped(request, receive, most), send_hardened)

    def _is_token(self, offered: str | None) -> bool:
        token = self._access.token
        return bool(token and offered and secrets.compare_digest(offered.encode(), token.encode()))

    def _refusal(self, request: Request, offered: str | None) -> tuple[int, str] | None:
        host = request.headers.get("host", "")
        if not self._access.answers_to(_name_in(host)):
            return 403, "this server does not answer to that Host; use the address that it printed"
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        tokens = (offered, request.cookies.get(_COOKIE), bearer)
        if self._access.token and not any(map(self._is_token, tokens)):
            return 401, _NEEDS_TOKEN
        foreign = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if request.method in _READING:
            # Another site may link to a page, but not set searches going from its scripts.
            foreign &= request.headers.get("sec-fetch-dest") != "document"
        else:
            foreign |= request.headers.get("origin") not in (None, f"http://{host}")
        return (403, "requests from another site's pages are refused") if foreign else None


def _name_in(host: str) -> str:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.netloc == host and "@" not in host else ""


def _take_token(scope: Scope) -> str | None:
    """Remove `token` from the query, so that no route has to know of it."""
    if b"token=" not in scope["query_string"]:
        return None
    pairs = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    scope["query_string"] = urlencode([pair for pair in pairs if pair[0] != "token"]).encode()
    return dict(pairs).get("token")


def _capped(request: Request, receive: Receive, most: int) -> Receive:
    declared = int(request.headers.get("content-length", 0))
    received = 0

    async def receive_capped() -> Message:
        nonlocal received
        if declared <= most:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= most:
                return message
        raise HTTPException(413, f"the request is larger than the limit of {most:,} bytes")

    return receive_capped
