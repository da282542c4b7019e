"""Lists in which a meaning follows each entry."""

import re

from unpuzzle.lexicon.formats.lines import has_score, split_line

_DEFINED = re.compile(
    r"""^(
        [A-Z]{2,}(?=\ .*\[[a-z]+[^\[\]]*\])  # tournament lists have `AA a rough lava [n -S]`
      | .+?(?=(?<!\ )\ ++[-–—=]\ )
      | [a-z].*?(?=:\ ) | .+?(?=:\ [a-z])  # but `Alien: Resurrection` is one title
    ).*""",
    re.VERBOSE,
)


def has_definitions(sample: list[str]) -> bool:
    lines = [line for line in sample if split_line(line)[0]]
    defined = sum(_DEFINED.match(line) is not None and not has_score(line) for line in lines)
    return len(lines) > 1 and defined >= 0.8 * len(lines)


def without_definition(line: str) -> str:
    return _DEFINED.sub(r"\1", line)
