"""Renders the templates."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, ModuleLoader, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from unpuzzle.core.errors import plural
from unpuzzle.core.platform import IN_A_BROWSER
from unpuzzle.lexicon.names import all_names
from unpuzzle.puzzles.cryptic.explain.colouring import stretches
from unpuzzle.puzzles.cryptic.solver import likelihood_of
from unpuzzle.web.links import is_this_machine, link, own_path
from unpuzzle.web.menu import SECTIONS, page_above, section_of

# In a browser, compiling a page's templates would take longer than all the rest of its work.
COMPILED = "/templates"


def sentence(message: str) -> str:
    """Messages are written to follow "unpuzzle: " on a terminal."""
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?")) else ".")


@pass_context
def _with_card(context: Context, shown: str, word: str = "") -> Markup:
    """A word that opens its card, or without scripts leads to its page."""
    address = context["link"](f"/related?{urlencode({'word': word or shown})}")
    return Markup('<a href="{}" data-card="{}">{}</a>').format(address, word or shown, shown)


_TEMPLATES = Environment(
    loader=ModuleLoader(COMPILED) if IN_A_BROWSER else PackageLoader("unpuzzle.web"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"sentence": sentence, "plural": plural, "with_card": _with_card}
_TEMPLATES.filters["likelihood"] = likelihood_of
_TEMPLATES.globals |= {
    "sections": SECTIONS,
    "section_of": section_of,
    "dictionary_names": all_names,
    "stretches": stretches,
}


def compile_templates() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def write_compiled_templates(folder: str) -> None:
    _TEMPLATES.compile_templates(folder, zip=None, ignore_errors=False)


def render(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    where = {"path": own_path(request), "link": partial(link, request)}
    context["posted_from"] = page_above(own_path(request)) if request.method == "POST" else None
    context["is_shared"] = not is_this_machine(request.url.hostname or "")
    context["edition"] = request.app.state.edition
    return HTMLResponse(_TEMPLATES.get_template(template).render(context | where), status)
