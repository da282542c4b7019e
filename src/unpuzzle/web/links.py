"""Every address that the site gives out is made here, so that it can live under a sub-path.

Its scripts use `link` in `static/api.js`.
"""

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse


def link(request: HTTPConnection, path: str) -> str:
    """The address of one of the site's own paths, such as `/rack`."""
    return f"{request.scope.get('root_path', '')}{path}"


def own_path(request: HTTPConnection) -> str:
    """The path that was asked for, within the site."""
    return str(request.scope["path"]).removeprefix(link(request, ""))


def is_this_machine(host: str) -> bool:
    """Whether an address with this host means whichever machine it is opened on."""
    return host in ("localhost", "::1") or host.startswith("127.")


def redirect(request: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(link(request, path), 303)
