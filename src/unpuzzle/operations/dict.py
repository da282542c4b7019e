"""`dict`."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from unpuzzle.core.atomic import write_for_user
from unpuzzle.core.errors import InputError, plural, require_between
from unpuzzle.core.results import Results, uncut
from unpuzzle.core.text import STANDARD_INPUT
from unpuzzle.lexicon import names
from unpuzzle.lexicon.entry import FLAG_NAMES
from unpuzzle.lexicon.formats.collector import Reading
from unpuzzle.lexicon.formats.columns import NONE, SEPARATORS, Choices
from unpuzzle.lexicon.formats.reader import read_list
from unpuzzle.lexicon.formats.scores import read_score
from unpuzzle.lexicon.formats.writer import FORMATS, export
from unpuzzle.lexicon.user_lists import collection, mine
from unpuzzle.operations.declaration import ONE_WORD, Operation, Option, argument
from unpuzzle.operations.shared_options import ENCODING

_MOST_SKIPPED = 1000


class Done(NamedTuple):
    text: str
    name: str
    entries: int | None = None


def _info(name: str = names.FULL, encoding: str | None = None) -> Results[collection.Details]:
    details, notes = collection.details(name, encoding)
    return uncut([details], notes)


def import_list(
    read: Callable[[str, str | None, str, Choices], Reading],
    file: str,
    name: str | None = None,
    distinct: str = "",
    encoding: str | None = None,
    replace: bool = False,
    **layout: Any,
) -> Results[collection.Imported]:
    """A face may `read` in its own way: with a progress bar, or from an upload."""
    if name is None and file == STANDARD_INPUT:
        raise InputError("a list from standard input needs a `name`")
    name = names.name_for_file(file) if name is None else name
    chosen = Choices(**layout)
    if chosen.separator not in (None, NONE, *SEPARATORS):
        raise InputError(f"the separator must be one of {', '.join(_SEPARATOR.choices)}")
    require_between("the lines to skip", chosen.skip_lines or 0, 0, _MOST_SKIPPED)
    done, notes = collection.import_list(
        lambda: read(file, encoding, distinct, chosen), name, replace=replace
    )
    return uncut([done], notes)


def _export(name: str, file: str) -> Results[Done]:
    if os.path.dirname(os.path.realpath(file)) == os.path.realpath(names.lists_folder()):
        raise InputError("that folder holds your dictionaries; export to another")
    data, entries, notes = export(collection.words_in(name), file)
    write_for_user(file, data)
    return uncut([Done(f"exported {plural(entries, 'entry')} to {file}", name, entries)], notes)


def _add(words: list[str], score: str = "", **flagged: bool) -> Results[mine.Change]:
    if score and not 1 <= read_score(score) <= 100:
        raise InputError("the score must be a number from 1 to 100")
    flags = sum(FLAG_NAMES[name] for name, is_set in flagged.items() if is_set)
    return uncut(mine.add_entries(words, flags, read_score(score)))


def _remove(words: list[str]) -> Results[mine.Change]:
    return uncut(mine.remove_entries(words))


def _delete(name: str) -> Results[Done]:
    name = collection.delete_list(name)
    return uncut([Done(f"deleted {name}", name)])


_NAME = argument("name", "as in dict list", ONE_WORD)
_SOURCE = argument(
    "name", "a dictionary or a file", ONE_WORD,
    required=False, default=names.FULL, metavar="NAME_OR_FILE",
)  # fmt: skip
_OUT = argument("file", f"ending in {' '.join(FORMATS)}, then perhaps .gz; or -", ONE_WORD)
_WORDS = argument("words", "quote a phrase; one to a line, if piped", kind=list, metavar="WORD")
_SEPARATOR = Option(
    "separator", "what stands between the columns; none takes whole lines",
    choices={name: name.capitalize() for name in (*SEPARATORS, NONE)},
    label="Between columns", example="Found unaided",
)  # fmt: skip
_IMPORTING = (
    argument("file", "its form is found unaided; - is standard input", ONE_WORD, command_only=True),
    Option("name", "by default, the file's", label="Its name", example="the file’s"),
    Option("distinct", "keep these marked, as ñ",
           metavar="LETTERS", label="Distinct letters", example="ñ å ä ö"),
    ENCODING._replace(command_only=False, label="Encoding", example="found unaided"),
    _SEPARATOR,
    Option("word_column", "the number or heading of the entries' column, or all",
           metavar="COLUMN", label="Column of words", example="2, a heading, or all"),
    Option("score_column", "the number or heading of the scores' column, or none",
           metavar="COLUMN", label="Column of scores", example="3, a heading, or none"),
    Option("skip_lines", "how many lines stand above the first entry", int,
           bounds=(0, None), label="Lines above the words", size="even"),
    Option("replace", "replace a list that has this name", bool,
           label="Replace a list that has this name"),
)  # fmt: skip
_ADDING = (
    *(Option(flag, "flag them so", bool) for flag in FLAG_NAMES if flag != "hidden"),
    Option("score", "from 1 to 100, for ranking", metavar="N"),
)

OPERATIONS = LIST, INFO, IMPORT, EXPORT, ADD, REMOVE, DELETE = (
    Operation("dict list", lambda: uncut(collection.summaries()), (),
              summary="list the dictionaries"),
    Operation("dict info", _info, (_SOURCE, ENCODING), summary="describe a dictionary, or a file"),
    Operation("dict import", partial(import_list, read_list), _IMPORTING,
              summary="keep a word list under a name"),
    Operation("dict export", _export, (_NAME, _OUT), summary="write a dictionary to a file"),
    Operation("dict add", _add, (_WORDS, *_ADDING),
              summary="put words or phrases in your own list, mine"),
    Operation("dict remove", _remove, (_WORDS,),
              summary="take words out of mine, and hide them in every other list"),
    Operation("dict delete", _delete, (_NAME,), summary="delete one of your lists"),
)  # fmt: skip
