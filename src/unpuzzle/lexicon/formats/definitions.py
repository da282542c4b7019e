"""Lists in which a meaning follows each entry."""

import re

from unpuzzle.lexicon.formats.lines import has_score, split_line

_MARKED = re.compile(
    r"""[A-Z]{2,}+(?=\ .*\[[a-z][^\[\]]*+\])  # tournament lists have `AA a rough lava [n -S]`
      | .+?(?=(?<!\ )\ ++[-–—=]\ )
      | [a-z].*?(?=:\ ) | .+?(?=:\ [a-z])  # but `Alien: Resurrection` is one title
    """,
    re.VERBOSE,
)
_CAPITALS = "[A-ZÀ-Þ][A-ZÀ-Þ'-]++"
_IN_CAPITALS = re.compile(rf"{_CAPITALS}(?:\s{_CAPITALS}(?=\s))*+(?=\s.*[a-z])")
# "AA a rough lava" has a meaning, where "DNA test" is one entry.
_LIKE_A_MEANING = re.compile(r"\s++(?:(?:an?|the|to|of|one)\s|[(<]|\S++\s\S++\s\S)")


def defined_entry(sample: list[str]) -> re.Pattern[str] | None:
    """What matches the entry at the start of a line, if most lines go on to a meaning."""
    lines = [line for line in sample if split_line(line)[0]]
    unscored = [line for line in lines if not has_score(line)]
    most = max(0.8 * len(lines), 2)
    if sum(_MARKED.match(line) is not None for line in unscored) >= most:
        return _MARKED
    heads = list(filter(None, map(_IN_CAPITALS.match, unscored)))
    meanings = sum(_LIKE_A_MEANING.match(head.string, head.end()) is not None for head in heads)
    return _IN_CAPITALS if len(heads) >= most and 3 * meanings >= len(heads) else None


def without_definition(line: str, entry: re.Pattern[str]) -> str:
    return found[0] if (found := entry.match(line)) else line
