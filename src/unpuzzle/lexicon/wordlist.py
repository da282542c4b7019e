"""Reading word lists: users' plain ones, and the built-in one."""

import re

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.core.shipped import read_shipped
from unpuzzle.core.text import read_text, source_name
from unpuzzle.lexicon.entry import MAX_LETTERS, PROPER, UNRATED, EntryTable
from unpuzzle.lexicon.folding import letters_of

MAX_LIST_BYTES = 200_000_000

_COMMENT = re.compile(r"(^|\s)(#|//).*")
_RULE = re.compile(r"^[ \t]*(-{3,}|={3,})[ \t]*$", re.MULTILINE)
_LONGEST_PREAMBLE = 4000
_NOT_IN_AN_ENTRY = re.compile(r"[\d\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f]")
_LONGEST_LINE = 4 * MAX_LETTERS


def read_built_in(name: str) -> EntryTable:
    columns = read_shipped(name)
    return EntryTable(
        str(columns["texts"], "utf-8"), bytes(columns["commonness"]), bytes(columns["flags"])
    )


def read_word_list(path: str, encoding: str | None = None) -> tuple[EntryTable, list[str]]:
    """A file with an entry on each line, and notes on how it was read."""
    text = read_text(path, max_bytes=MAX_LIST_BYTES, encoding=encoding)
    table, notes = parse_word_list(text.content, source_name(path))
    return table, [*text.notes, *notes]


def parse_word_list(content: str, name: str) -> tuple[EntryTable, list[str]]:
    notes = []
    first_line = 1
    # A title or a licence, as in UKACD, ends at a row of dashes.
    if (rule := _RULE.search(content, 0, _LONGEST_PREAMBLE)) and content[rule.end() :].strip():
        first_line += content.count("\n", 0, rule.end())
        content = content[rule.end() :]
        notes.append(f"{name}: all above the rule on line {first_line} was taken as a heading")

    entries = []
    skipped = []
    for number, line in enumerate(content.split("\n"), first_line):
        if line.isalpha() and len(line) <= MAX_LETTERS:
            entries.append(line)
        elif entry := " ".join(_COMMENT.sub("", line).split()):
            if _is_entry(entry):
                entries.append(entry)
            else:
                skipped.append((number, entry))

    example = f"the first is line {skipped[0][0]}, {quoted(skipped[0][1])}" if skipped else ""
    if not entries:
        cause = f": no line is just a word or phrase ({example})" if skipped else ""
        raise InputError(f"{name} lists no words{cause}")
    if skipped:
        notes.append(
            f"{name}: skipped {plural(len(skipped), 'line')} with a digit, a damaged character, "
            f"no letters or more than {MAX_LETTERS}; {example}"
        )
    flags = bytes(PROPER if entry[0].isupper() and not entry.isupper() else 0 for entry in entries)
    return EntryTable("\n".join(entries) + "\n", bytes([UNRATED]) * len(entries), flags), notes


def _is_entry(line: str) -> bool:
    if len(line) > _LONGEST_LINE or _NOT_IN_AN_ENTRY.search(line):
        return False
    return 0 < len(letters_of(line)) <= MAX_LETTERS
