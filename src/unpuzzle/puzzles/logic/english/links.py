"""What stands between a shape's mentions: a verb, or words that only join them into one name."""

import re
from itertools import pairwise

from unpuzzle.puzzles.logic.english.relations import MENTION

RELATIVE = re.compile(r"\b(?:who|whom|whose|that|which|where)\b")

_ALL = re.compile(".*")
_VERB = re.compile(
    r"\b(?:is|are|were|had|have|did|will|came|went|got|won|wore|took|made|paid|bought|sold|ran"
    r"|drank|ate|drove|kept|cost|\w+ed|\w+[^\Ws]s)\b"
)
_ATTACHING = re.compile(
    r"(?: 's| owner| house| \w+(?= ,))?(?: ,| in| from| with| of)?(?: the| mrs?| ms)? "
)


def links_in(text: str) -> list[re.Match[str]]:
    spans = ((one.end(), later.start()) for one, later in pairwise(re.finditer(MENTION, text)))
    return [found for start, end in spans if (found := _ALL.match(text, start, end))]


def _has_verb(words: str) -> bool:
    """Outside any clause of who or that."""
    return bool(_VERB.search(RELATIVE.split(words)[0]))


def main_verb(text: str) -> re.Match[str] | None:
    """The first link that has one."""
    return next((link for link in links_in(text) if _has_verb(link[0])), None)


def starts_with_noun(text: str) -> bool:
    return not _has_verb(text.partition("@")[0])


def is_only_naming(text: str) -> bool:
    """As in "Ann Lee" or "the Dane in the red house"."""
    return all(_ATTACHING.fullmatch(link[0]) for link in links_in(text))
