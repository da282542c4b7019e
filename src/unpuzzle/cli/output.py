"""Results as lines or as JSON, notes, errors and exit statuses."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from unpuzzle.cli.arguments import flag_for
from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import worded
from unpuzzle.core.quick_typing import Any
from unpuzzle.core.results import Results, fields_of

FOUND, NOTHING_FOUND, BAD_INPUT, OUT_OF_TIME, INTERRUPTED = 0, 1, 2, 3, 130

_FIRST_COLUMN = 18
_WRITTEN_AT_ONCE = 256
_STOP_NOTES = {
    "limit": "there are more results: raise --limit, or use --all",
    "time": "the search was cut short, and may have missed something: raise --time-limit",
}


def write(data: bytes) -> None:
    stream = sys.stdout.buffer
    view = memoryview(data)
    # When Python runs unbuffered, a signal can cut a write short.
    while view:
        view = view[stream.write(view) :]
    stream.flush()


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def to_json(value: object) -> bytes:
    import json

    return _encoded(json.dumps(value, ensure_ascii=False))


def note(text: str) -> None:
    print(f"unpuzzle: {text}", file=sys.stderr, flush=True)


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
    return f"\x1b[{code}m{text}\x1b[0m"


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
        pieces = (to_json(fields_of(item)) for item in results)
    else:
        usual = partial(_for_terminal, arguments.operation and arguments.operation.remark)
        line = (for_terminal or usual) if sys.stdout.isatty() else None
        pieces = (_encoded(f"{line(item) if line else item.text}\n") for item in results)
    joint, size = b", " if arguments.json else b"", 1 if live else _WRITTEN_AT_ONCE
    batches = iter(lambda: joint.join(islice(pieces, size)), b"")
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
