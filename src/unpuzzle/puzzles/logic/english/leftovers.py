"""Words that cannot just be passed over: a clue that has one left over has not been understood."""

import re
from collections.abc import Set

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES, SUPERLATIVES
from unpuzzle.puzzles.logic.words.tokens import root

# Words that are harmless in a puzzle about such things; and others that show it to be one.
_TOPICS = {
    """hate hates hated dislike dislikes disliked detests loathes avoid avoids avoided refuses
    refused allergic""": "allergy allergies phobia fear",
    "sister brother sibling cousin wife husband spouse married": """family relative twin couple
    partner pair wedding bride groom men women ladies""",
    "said says thinks believes": "quote saying word phrase",
}
_MEANINGFUL = frozenset(
    """than twice thrice half double triple opposite across facing near nearer nearest close closer
    closest between nextto next previous apart away if unless or nor either neither except same both
    odd even following follows followed preceding precedes preceded combined together difference sum
    north south east west clockwise anticlockwise false untrue middle under over atleast atmost
    cheaply slowly quickly consecutive alphabetically diagonally respectively because but unlike
    instead might may maybe perhaps possibly probably until since within directly immediately
    adjacent beaten overtaken overtook outspent outlived outlasted outsold outran outbid orequal
    morethan lessthan failed unable flanked & < >""".split()
).union(COMPARATIVES, SUPERLATIVES, *map(str.split, _TOPICS)) - {"left", "short", "front"}
_PHRASES = re.compile(
    r"\b(the|to|'s|his|her|its|their) left\b|\bas \w+ as\b|\bfar from\b|\bnon @"
    r"|\b(up|down) the \w+ from\b|\bpast the(?= @| *$)"
    r"|\b(short|left|front) of\b|('s|\bhis|\bher|\bits|\btheir) (\w+ ){0,2}neighbou?rs?\b"
)
_AS_WRITTEN = {
    "nextto": "next to",
    "&": "and",
    "atleast": "at least",
    "atmost": "at most",
    "orequal": "or",
    "morethan": "more than",
    "lessthan": "less than",
}


def excused_by(subject_matter: Set[str]) -> set[str]:
    """The roots of the words that are harmless, given those of a puzzle's story and headings."""
    topics = ({*map(root, f"{words} {signs}".split())} for words, signs in _TOPICS.items())
    return set().union(*(topic for topic in topics if topic & subject_matter))


def objection_to(text: str, harmless: Set[str]) -> str | None:
    for word in text.split():
        if word[0] == "#" and word not in harmless:
            return f"the number {word[1:].rstrip(':')} is no item, and no amount in a comparison"
        if word in _MEANINGFUL and root(word) not in harmless:
            return f"{quoted(_AS_WRITTEN.get(word, word))} is not understood here"
    found = _PHRASES.search(text)
    if found and not (found[0].endswith(("bour", "bor")) and {"neighbour", "neighbor"} & harmless):
        return f"{quoted(found[0].rstrip(' @'))} is not understood here"
    return None
