"""From entries to the sections of an index."""

from collections.abc import Sequence

from unpuzzle.core.sections import Sections
from unpuzzle.lexicon import _indexer
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.entry import EntryTable
from unpuzzle.lexicon.folding import composed, fold_character


def index_entries(tables: Sequence[EntryTable], notes: Sequence[str] = ()) -> Sections:
    """One index of all the tables. It keeps `notes`, to be repeated each time that it is used."""
    texts = composed("".join(table.texts for table in tables))
    folded = {char: fold_character(char) for char in set(texts)}
    alphabet = Alphabet("".join(sorted(set("".join(folded.values())) - {" ", "-"})))
    marks = {letter: chr(code) for code, letter in enumerate(alphabet.letters)}
    marks |= {" ": chr(_indexer.SPACE), "-": chr(_indexer.HYPHEN)}
    marking = {ord(char): "".join(map(marks.__getitem__, to)) for char, to in folded.items()}
    marking[ord("\n")] = chr(_indexer.END)
    sections = _indexer.build_index(
        texts.encode(),
        texts.translate(marking).encode("ascii"),
        b"".join(table.commonness for table in tables),
        b"".join(table.flags for table in tables),
    )
    return {"letters": alphabet.letters.encode(), "notes": "\n".join(notes).encode(), **sections}
