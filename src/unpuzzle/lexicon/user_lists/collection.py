"""The dictionaries on this machine: describing, importing, exporting and deleting them."""

import os
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from unpuzzle.core.atomic import write_atomically
from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon import names
from unpuzzle.lexicon.dictionary import Dictionary, unedited
from unpuzzle.lexicon.entry import FLAG_NAMES, HIDDEN
from unpuzzle.lexicon.formats.collector import Reading
from unpuzzle.lexicon.formats.mine_file import read_mine
from unpuzzle.lexicon.formats.reader import read_list
from unpuzzle.lexicon.formats.stored import write_stored
from unpuzzle.lexicon.index.builder import index_lists
from unpuzzle.lexicon.index.loader import forget_index, keep_index
from unpuzzle.lexicon.names import BUILT_IN, COMMON, FULL, GAME, MINE
from unpuzzle.lexicon.user_lists.mine import require_room_beside_english
from unpuzzle.lexicon.user_lists.write_lock import writing_lists
from unpuzzle.lexicon.wordlist import WordList, read_built_in

_PURPOSES = {
    FULL: "words, names and phrases; the default for finding",
    COMMON: "everyday words, for setting puzzles",
    GAME: "plain words; the default for racks, Boggle and ladders",
    MINE: "your own additions, searched with the default list",
}
_REPEATED = "that repeated an entry"


class Summary(NamedTuple):
    text: str  # its name
    entries: int | None  # None if it cannot be read
    built_in: bool
    description: str


class Details(NamedTuple):
    text: str
    entries: int
    phrases: int
    flagged: dict[str, int]
    letters: str
    distinct: str
    scored: bool
    path: str | None


class Imported(NamedTuple):
    text: str
    name: str
    entries: int
    skipped: int
    reasons: dict[str, int]


def summaries() -> list[Summary]:
    def summary(name: str) -> Summary:
        try:
            entries = len(Dictionary(MINE) if name == MINE else unedited(name))
            return Summary(name, entries, name in BUILT_IN, _PURPOSES.get(name, "imported"))
        except InputError as error:
            return Summary(name, None, False, str(error))

    return [summary(name) for name in names.all_names()]


def details(source: str, encoding: str | None = None) -> tuple[Details, list[str]]:
    """Of a dictionary or a file, with the notes on reading it."""
    name = names.known_name(source)
    dictionary = Dictionary(MINE) if name == MINE else unedited(source, encoding)
    uses = Counter((entry.flags, entry.commonness > 0) for entry in dictionary)
    flagged = {
        kind: sum(count for (flags, _), count in uses.items() if flags & flag)
        for kind, flag in FLAG_NAMES.items()
    }
    scored = any(rated for _, rated in uses)
    if name == MINE:
        words = read_mine().words
        flagged["hidden"] = sum(bool(flags & HIDDEN) for flags in words.flags)
        scored = words.scores is not None
    described = Details(
        name or source,
        len(dictionary),
        len(dictionary.index.numbers(phrases=True)),
        flagged,
        dictionary.alphabet.letters,
        dictionary.folding.distinct,
        scored,
        None if name in BUILT_IN else names.path_of(name) if name else source,
    )
    return described, list(dictionary.notes)


def import_list(
    read: Callable[[], Reading], name: str, *, replace: bool = False
) -> tuple[Imported, list[str]]:
    """Keep a list under a name, ready to search."""
    name = names.require_name(name)
    path = names.path_of(name)
    if name in BUILT_IN:
        raise InputError(f"{quoted(name)} is built in; choose another name")
    words, notes, skipped = read()
    index = index_lists([words])
    if repeats := bytes(index["kept"]).count(0):
        words = words.only(index["kept"])
        skipped = {**skipped, _REPEATED: repeats}
        notes = [*notes, f"skipped {plural(repeats, 'line')} {_REPEATED}"]
    if name == MINE:
        if words.distinct:
            raise InputError(
                "mine is searched with other lists, so it cannot have distinct letters"
            )
        require_room_beside_english(words.texts)
    pieces = list(map(str.encode, write_stored(words)))
    with writing_lists():
        _require_free(name, replace, pieces)
        write_atomically(path, *pieces)
        if name != MINE:
            keep_index(path, index)
    entries, lines = len(words.flags), sum(skipped.values())
    said = f"imported {plural(entries, 'entry')} as {name}, and skipped {plural(lines, 'line')}"
    return Imported(said, name, entries, lines, skipped), notes


def _require_free(name: str, replace: bool, pieces: list[bytes]) -> None:
    """Importing the same list twice is no clash."""
    if replace or not os.path.exists(path := names.path_of(name)):
        return
    with open(path, "rb") as file:
        is_same = all(file.read(len(piece)) == piece for piece in pieces) and not file.read(1)
    if not is_same:
        raise InputError(
            f"there is a dictionary called {quoted(name)} already; choose another name, or ask to "
            "replace it (`replace`)"
        )


def words_in(name: str) -> WordList:
    name = names.require_known(name)
    if name in BUILT_IN:
        return read_built_in(name)
    return (read_mine() if name == MINE else read_list(names.path_of(name))).words


def delete_list(name: str) -> str:
    name = names.require_known(name)
    if name in BUILT_IN:
        raise InputError(f"{quoted(name)} is built in, and cannot be deleted")
    path = names.path_of(name)
    with writing_lists():
        if os.path.exists(path):
            os.unlink(path)
        forget_index(path)
    return name
