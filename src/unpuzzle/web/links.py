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


def redirect(request: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(link(request, path), 303)
