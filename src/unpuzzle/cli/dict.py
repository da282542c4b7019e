"""`unpuzzle dict`."""

import os
import sys
from argparse import Namespace
from typing import NamedTuple

from unpuzzle.cli import output, terminal
from unpuzzle.cli.arguments import Actions, Parser, add_encoding_option
from unpuzzle.core.atomic import write_for_user
from unpuzzle.core.errors import InputError, plural
from unpuzzle.core.text import STANDARD_INPUT, read_text
from unpuzzle.lexicon import names
from unpuzzle.lexicon.entry import FLAG_NAMES
from unpuzzle.lexicon.formats.reader import MAX_LIST_BYTES, read_list
from unpuzzle.lexicon.formats.scores import read_score
from unpuzzle.lexicon.formats.writer import FORMATS, export
from unpuzzle.lexicon.user_lists import collection, mine

_SETTABLE_FLAGS = ("proper", "abbreviation", "foreign", "offensive")
_READING_SHARE = 0.6  # of an import's time


class Done(NamedTuple):
    text: str
    name: str
    entries: int | None = None


def add_arguments(parser: Parser) -> None:
    action = Actions(parser, required=False).add
    parser.set_defaults(act=_list)
    action("list", _list, "list the dictionaries")
    own = action("info", _info, "describe a dictionary, or a file")
    add_encoding_option(own)
    own.add_argument(
        "name", nargs="?", default=names.FULL, metavar="NAME_OR_FILE", help="full by default"
    )

    own = action("import", _import, "keep a word list under a name")
    add_encoding_option(own)
    own.add_argument("file", metavar="FILE", help="its form is found unaided; - is standard input")
    own.add_argument("--name", help="by default, the file's")
    own.add_argument("--distinct", default="", metavar="LETTERS", help="keep these marked, as ñ")
    own.add_argument("--replace", action="store_true", help="replace a list that has this name")

    own = action("export", _export, "write a dictionary to a file")
    own.add_argument("name", metavar="NAME", help="as in dict list")
    endings = " ".join(FORMATS)
    own.add_argument("file", metavar="FILE", help=f"ending in {endings}, then perhaps .gz; or -")

    words = "quote a phrase; - reads one from each line of standard input"
    own = action("add", _add, "put words or phrases in your own list, mine")
    add_encoding_option(own)
    own.add_argument("words", nargs="+", metavar="WORD", help=words)
    for flag in _SETTABLE_FLAGS:
        own.add_argument(f"--{flag}", action="store_true", help="flag them so")
    own.add_argument("--score", default="", metavar="N", help="from 1 to 100, for ranking")

    own = action("remove", _remove, "take words out of mine, and hide them in the built-in lists")
    add_encoding_option(own)
    own.add_argument("words", nargs="+", metavar="WORD", help=words)
    own = action("delete", _delete, "delete one of your lists")
    own.add_argument("name", metavar="NAME", help="as in dict list")


def run(arguments: Namespace) -> int:
    status: int = arguments.act(arguments)
    return status


def _list(arguments: Namespace) -> int:
    summaries = collection.summaries()
    lines = None
    if sys.stdout.isatty():
        rows = [(each.text, f"{each.entries or 0:>9,}", each.description) for each in summaries]
        lines = terminal.table(("Name", "  Entries", ""), rows)
    notes = [each.description for each in summaries if each.entries is None]
    return output.show_all(summaries, arguments, notes, lines)


def _info(arguments: Namespace) -> int:
    details, notes = collection.details(arguments.name, arguments.encoding)
    counts = {"entries": details.entries, "phrases": details.phrases, **details.flagged}
    facts = {
        "name": details.text,
        **{kind: f"{count:,}" for kind, count in counts.items() if count or kind == "entries"},
        "scores": "yes" if details.scored else "no",
        "letters": details.letters,
        "distinct": details.distinct,
        "file": details.path,
    }
    lines = [f"{name}: {value}" for name, value in facts.items() if value]
    return output.show_all([details], arguments, notes, lines)


def _import(arguments: Namespace) -> int:
    name = arguments.name
    if name is None and arguments.file == STANDARD_INPUT:
        raise InputError("a list from standard input needs a --name")
    with terminal.progress_bar("Importing") as show:
        imported, notes = collection.import_list(
            lambda: read_list(
                arguments.file,
                arguments.encoding,
                arguments.distinct,
                lambda share: show(_READING_SHARE * share),
            ),
            names.name_for_file(arguments.file) if name is None else name,
            replace=arguments.replace,
        )
    return output.show_all([imported], arguments, notes)


def _export(arguments: Namespace) -> int:
    path = arguments.file
    is_piped = path == "-"
    if is_piped and arguments.json:
        raise InputError("standard output cannot take both the list and --json")
    if os.path.dirname(os.path.realpath(path)) == os.path.realpath(names.lists_folder()):
        raise InputError("that folder holds your dictionaries; export to another")
    data, entries, notes = export(collection.words_in(arguments.name), ".txt" if is_piped else path)
    if is_piped:
        output.write(data)
        for note in notes:
            output.note(note)
        return output.FOUND
    write_for_user(path, data)
    done = Done(f"exported {plural(entries, 'entry')} to {path}", arguments.name, entries)
    return output.show_all([done], arguments, notes)


def _given_words(arguments: Namespace) -> list[str]:
    if arguments.words != [STANDARD_INPUT]:
        return list(arguments.words)
    text = read_text(STANDARD_INPUT, max_bytes=MAX_LIST_BYTES, encoding=arguments.encoding)
    return text.content.split("\n")


def _add(arguments: Namespace) -> int:
    score = read_score(arguments.score)
    if arguments.score and not 1 <= score <= 100:
        raise InputError("the score must be a number from 1 to 100")
    flags = sum(FLAG_NAMES[flag] for flag in _SETTABLE_FLAGS if getattr(arguments, flag))
    changes = mine.add_entries(_given_words(arguments), flags, score)
    return output.show_all(changes, arguments)


def _remove(arguments: Namespace) -> int:
    changes = mine.remove_entries(_given_words(arguments))
    output.show_all(changes, arguments)
    return output.FOUND if any(change.changed for change in changes) else output.NOTHING_FOUND


def _delete(arguments: Namespace) -> int:
    name = collection.delete_list(arguments.name)
    return output.show_all([Done(f"deleted {name}", name)], arguments)
