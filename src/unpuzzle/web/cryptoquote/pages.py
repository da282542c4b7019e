"""The Cryptoquote game's pages: the choice of a puzzle, the puzzle, and the tips."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from itertools import groupby
from random import Random
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Query, Request, UploadFile
from starlette.responses import Response

from unpuzzle.core.errors import InputError, quoted, worded
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.names import FULL
from unpuzzle.puzzles.cryptogram.encrypt import ALPHABET
from unpuzzle.puzzles.games import cryptoquote
from unpuzzle.puzzles.games.cryptoquote import WORD, Cryptoquote, seal_of, set_quotation
from unpuzzle.puzzles.games.cryptoquote_tips import tips_for
from unpuzzle.sources.fortunes import MAX_FORTUNE_BYTES
from unpuzzle.sources.sayings import sayings_for
from unpuzzle.store.quotations import Quotations
from unpuzzle.web import links
from unpuzzle.web.pages import render

_HOME = "/play/cryptoquote"
LARGER_BODIES = {f"{_HOME}/file": MAX_FORTUNE_BYTES}

_Text = Annotated[str, Form()]
_Tick = Annotated[bool, Form()]

router = APIRouter(prefix=_HOME, include_in_schema=False)


def _quotations(request: Request) -> Quotations:
    quotations: Quotations = request.app.state.quotations
    return quotations


def _link(puzzle: Cryptoquote, source: str = "", file: str = "") -> str:
    # The seal leads, so that a link that is cut short is seen to be.
    parts = {"seal": seal_of(puzzle), "clue": puzzle.written_clue, "puzzle": puzzle.coded}
    parts |= {"source": source, "file": file}
    return f"{_HOME}?{urlencode({name: part for name, part in parts.items() if part}, safe=',')}"


def _chooser(
    request: Request, day: date | None = None, status: int = 200, **shown: Any
) -> Response:
    def listed(texts: list[str], source: str, occasion: str = "") -> list[tuple[str, str]]:
        puzzles = (set_quotation(text, occasion) for text in texts)
        return [(puzzle.coded, _link(puzzle, source)) for puzzle in puzzles]

    quotations, today = _quotations(request), date.today()
    day = day or today
    fetched = quotations.fetched()
    context = {
        "day": day,
        "today": today,
        "day_before": day - timedelta(1) if day > date.min else None,
        "sayings": listed(sayings_for(day), "saying", day.isoformat()),
        "feed": quotations.feed,
        "fetched": fetched,
        "from_feed": listed(fetched.quotations if fetched else [], "feed"),
        "files": quotations.files(),
        "kept_files": quotations.kept_files(),
    }
    blank = {"part": "", "error": "", "notes": [], "sent": {}}
    return render(request, "cryptoquote/choose.html", status, **context | blank | shown)


def _go(request: Request, part: str, find_link: Callable[[], str], **sent: object) -> Response:
    """On to the link, or back to that part of the first page, with what was sent."""
    try:
        return links.redirect(request, find_link())
    except InputError as error:
        return _chooser(request, status=400, part=part, error=str(error), sent=sent)


def _lines(coded: str) -> list[list[list[tuple[int, str]]]]:
    """Lines of runs that should not be broken, of characters with their places."""
    lines = (
        line for is_end, line in groupby(enumerate(coded), lambda c: c[1] == "\n") if not is_end
    )
    return [
        [list(run) for is_space, run in groupby(line, lambda c: c[1] == " ") if not is_space]
        for line in lines
    ]


@router.get("")
def play(
    request: Request,
    coded: Annotated[str, Query(alias="puzzle")] = "",
    clue: str = "",
    seal: str = "",
    source: str = "",
    file: str = "",
    day: date | None = None,
    digits: bool = False,
) -> Response:
    if not coded and not seal:
        return _chooser(request, day)
    puzzle = cryptoquote.read_cryptoquote(coded, clue, seal)
    words = [
        [at for at in range(*w.span()) if puzzle.coded[at].isalpha()]
        for w in WORD.finditer(puzzle.coded)
    ]
    return render(
        request,
        "cryptoquote/play.html",
        puzzle={
            "coded": puzzle.coded,
            "clue": puzzle.clue,
            "seal": seal,
            "words": words,
            "tips": [tip._asdict() for tip in tips_for(puzzle.coded)],
        },
        lines=_lines(puzzle.coded),
        counts=Counter(filter(str.isalpha, puzzle.coded)).most_common(),
        has_spaces=cryptoquote.has_spaces(puzzle.coded),
        alphabet=ALPHABET,
        address=f"{request.url.scheme}://{request.url.netloc}{links.link(request, _link(puzzle))}",
        known=puzzle.written_clue,
        source=source,
        lost_digits=digits,
        file=file,
    )


@router.get("/tips")
def tips(request: Request) -> Response:
    return render(request, "cryptoquote/tips.html")


@router.post("/pasted")
def open_pasted(
    request: Request, text: _Text = "", clue: _Text = "", known: _Text = ""
) -> Response:
    """The solver's form calls the clue `known`."""
    clue = f"{clue} {known}".strip()

    def link() -> str:
        return _link(cryptoquote.read_pasted(text, clue))

    return _go(request, "pasted", link, text=text, clue=clue)


@router.post("/own")
def set_own(
    request: Request,
    text: _Text = "",
    keyword: _Text = "",
    groups: _Tick = False,
    with_clue: _Tick = False,
) -> Response:
    def link() -> str:
        puzzle = cryptoquote.set_cryptoquote(
            text, keyword=keyword.strip() or None, groups=groups, with_clue=with_clue
        )
        return _link(puzzle, "own") + "&digits=true" * (groups and any(map(str.isdigit, text)))

    return _go(request, "own", link, text=text, keyword=keyword, groups=groups, with_clue=with_clue)


@router.get("/fortune")
def open_fortune(request: Request, file: str = "") -> Response:
    def link() -> str:
        quotations, random = _quotations(request), Random()
        names = [file] if file else list(quotations.files())
        for name in random.sample(names, len(names)):
            try:
                texts = quotations.fortunes_in(name)
            except InputError:
                # A folder may hold other files too, which matter only if asked for.
                if file:
                    raise
                continue
            if text := cryptoquote.choose_quotation(texts, Dictionary(FULL), random):
                return _link(set_quotation(text), "fortune", file)
        raise InputError(f"nothing in {quoted(file) if file else 'any file'} makes a puzzle")

    return _go(request, "fortunes", link, file=file)


@router.post("/file")
def keep_file(request: Request, file: UploadFile) -> Response:
    try:
        name, notes = _quotations(request).keep_file(file.filename or "", file.file.read())
    except InputError as error:
        return _chooser(request, status=400, part="fortunes", error=str(error))
    return _chooser(request, part="fortunes", notes=list(map(worded, notes)), sent={"file": name})


@router.post("/remove")
def remove_file(request: Request, file: _Text = "") -> Response:
    _quotations(request).remove_file(file)
    return links.redirect(request, f"{_HOME}#fortunes")


@router.post("/feed")
def fetch_feed(request: Request) -> Response:
    def link() -> str:
        _quotations(request).fetch()
        return f"{_HOME}#feed"

    return _go(request, "feed", link)
