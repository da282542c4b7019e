"""Results as lines or as JSON, notes, errors and exit statuses."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from errno import EINVAL
from functools import partial
from io import TextIOWrapper
from itertools import islice

from unpuzzle.cli.arguments import flag_for
from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import worded
from unpuzzle.core.quick_typing import Any
from unpuzzle.core.results import Results, fields_of

FOUND, NOTHING_FOUND, BAD_INPUT, OUT_OF_TIME, INTERRUPTED = 0, 1, 2, 3, 130

_FIRST_COLUMN = 18
_WRITTEN_AT_ONCE = 256
# Half of a surrogate pair, which no text that has been read can hold.
_OUR_ESCAPE = "\udbff"
_PRINTABLE = {
    **dict.fromkeys([*range(9), *range(14, 32), *range(127, 160)], "\ufffd"),
    **dict.fromkeys(range(11, 14), " "),
    ord(_OUR_ESCAPE): "\x1b",
}
_UNESCAPED_IN_JSON = {code: f"\\u{code:04x}" for code in range(127, 160)}
_STOP_NOTES = {
    "limit": "there are more results: raise --limit, or use --all",
    "time": "the search was cut short, and may have missed something: raise --time-limit",
}


def prepare_streams() -> None:
    """What is written to a closed stream is dropped, and notes are UTF-8 as results are."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stderr, TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")


def write(data: bytes) -> None:
    stream = sys.stdout.buffer
    view = memoryview(data)
    try:
        # When Python runs unbuffered, a signal can cut a write short.
        while view:
            view = view[stream.write(view) :]
        stream.flush()
    except OSError as error:
        if sys.platform == "win32" and error.errno == EINVAL:
            raise BrokenPipeError from None
        raise


def printable(text: str) -> str:
    """A user's control codes could retitle or rewrite a terminal. Only our own styles get there."""
    return text.translate(_PRINTABLE)


def own_styles(text: str) -> str:
    """Marks every escape in a text as ours, so any of a user's must be gone already."""
    return text.replace("\x1b", _OUR_ESCAPE)


def _encoded(text: str) -> bytes:
    return printable(text).encode(errors="replace")


def write_line(text: str) -> None:
    write(_encoded(f"{text}\n"))


def _as_json(value: object) -> str:
    import json

    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return text.encode(errors="replace").decode().translate(_UNESCAPED_IN_JSON)


def to_json(value: object) -> bytes:
    return _as_json(value).encode()


def note(text: str) -> None:
    # With nowhere to say so, the results are still wanted.
    try:
        print(f"unpuzzle: {printable(text)}", file=sys.stderr, flush=True)
    except OSError:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115


def refuse(cause: str, as_json: bool) -> int:
    if as_json:
        write(to_json({"error": cause}) + b"\n")
    else:
        note(cause)
    return BAD_INPUT


def interrupted(as_json: bool) -> int:
    if as_json:
        write(to_json({"results": [], "stopped": "time", "notes": ["interrupted"]}) + b"\n")
    return INTERRUPTED


def in_style(text: str, code: int) -> str:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"{_OUR_ESCAPE}[{code}m{text}{_OUR_ESCAPE}[0m"


def styled(text: str, *, strong: bool) -> str:
    """Bold or faint, for a terminal that allows it."""
    return in_style(text, 1 if strong else 2)


def underlined(text: str) -> str:
    return in_style(text, 4)


def show(
    results: Results[Any],
    arguments: Namespace,
    for_terminal: Callable[[Any], str] | None = None,
    *,
    live: bool = False,
) -> int:
    """Print the results, and return the exit status. `live` ones are printed as each is found."""
    if arguments.json:
        pieces = (_as_json(fields_of(item)) for item in results)
    else:
        usual = partial(_for_terminal, arguments.operation and arguments.operation.remark)
        line = (for_terminal or usual) if sys.stdout.isatty() else None
        pieces = (f"{line(item) if line else item.text}\n" for item in results)
    joint, size = ", " if arguments.json else "", 1 if live else _WRITTEN_AT_ONCE
    batches = iter(lambda: _encoded(joint.join(islice(pieces, size))), b"")
    return show_pieces(results, batches, arguments)


def _for_terminal(remark_on: Callable[[Any], object] | None, item: Any) -> str:
    return with_remark(item.text, remark_on and remark_on(item), getattr(item, "listed", False))


def with_remark(text: str, remark: object, strong: bool = False) -> str:
    """For a terminal: a result, and any faint second column."""
    shown, gap = styled(text, strong=True) if strong else text, max(2, _FIRST_COLUMN - len(text))
    return shown if remark is None else shown + " " * gap + styled(str(remark), strong=False)


def show_lines(results: Results[Any], arguments: Namespace, lines: Iterable[str] | None) -> int:
    """Print these lines in place of the results, if there are any, and JSON is not wanted."""
    if arguments.json or lines is None:
        return show(results, arguments)
    return show_pieces(results, (_encoded(f"{line}\n") for line in lines), arguments)


def show_pieces(results: Results[Any], pieces: Iterable[bytes], arguments: Namespace) -> int:
    """The same, for results already written out: as lines, or as JSON objects between commas."""
    with results:
        if arguments.json:
            found = _write_json(results, pieces, arguments.budget)
        else:
            found = _write_lines(results, pieces)
    return INTERRUPTED if arguments.budget.spent else status_of(results, found)


def show_count(results: Results[Any], arguments: Namespace) -> int:
    if arguments.json:
        write(b'{"results": [], ' + _ending(results, count=results.count))
    else:
        _write_lines(results, [] if results.count is None else [b"%d\n" % results.count])
    return status_of(results, bool(results.count))


def status_of(results: Results[Any], found: bool) -> int:
    if found:
        return FOUND
    return OUT_OF_TIME if results.stopped == "time" else NOTHING_FOUND


def _write_lines(results: Results[Any], pieces: Iterable[bytes]) -> bool:
    for text in notes_of(results):
        note(text)
    found = False
    for piece in pieces:
        write(piece)
        found = True
    if results.stopped:
        note(_STOP_NOTES[results.stopped])
    elif not found:
        note("nothing found")
    return found


def _write_json(results: Results[Any], pieces: Iterable[bytes], budget: Budget) -> bool:
    found = False
    for piece in _until_interrupted(pieces, budget) if results.lazy else pieces:
        write(b", " if found else b'{"results": [')
        write(piece)
        found = True
    write((b"], " if found else b'{"results": [], ') + _ending(results))
    return found


def _until_interrupted(pieces: Iterable[bytes], budget: Budget) -> Iterator[bytes]:
    """Ctrl-C ends the search rather than the program, so that the JSON object can be closed."""
    import signal

    def cancel(*_: object) -> None:
        budget.cancel()
        # If the reader has stalled, a second Ctrl-C must still work.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    previous = signal.signal(signal.SIGINT, cancel)
    try:
        yield from pieces
    finally:
        signal.signal(signal.SIGINT, previous)


def notes_of(results: Results[Any]) -> list[str]:
    return [worded(text, flag_for) for text in results.notes]


def _ending(results: Results[Any], **more: object) -> bytes:
    fields = {**more, **results.top_level(), "stopped": results.stopped}
    return to_json({**fields, "notes": notes_of(results)})[1:] + b"\n"
