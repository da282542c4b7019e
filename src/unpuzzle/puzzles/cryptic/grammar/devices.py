"""The table of devices. Each is declared here once, and everything else is made from the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class IfTwins(NamedTuple):
    """An edit's result that is allowed only if two of the word's letters are the same."""

    twins: str
    letters: str


class Edit(NamedTuple):
    """Makes letters from those of one word, which may be the clue's own or one that it stands for.

    It may move, drop and repeat letters, but never look at them. It is run once for each length, on
    stand-ins, and the kernel then does the same to every word.
    """

    made_from: Callable[[str], Sequence[str | IfTwins]]
    shortest: int
    gives_fodder: bool = False  # whether its first result may go into an anagram


class Selection(NamedTuple):
    """Picks letters from a run of the clue's own words."""

    made_from: Callable[[list[str]], list[str]]
    has_favourite: bool = True  # whether results after the first are unusual


class Device(NamedTuple):
    name: str
    # What a user is told that it is. With none, it is not worth naming.
    family: str
    # The networks count a reading's devices under these names. With none, it is not counted.
    counted_as: str
    # It takes the parts in the clue's order, the indicator as `sign`, and `s` for a plural.
    wording: str = ""
    # With neither an edit nor a selection, its letters are made by a module of `wordplay` or
    # by the chart.
    makes: Edit | Selection | None = None
    # The roles of its indicators, if those are not just its own name.
    signalled_by: tuple[str, ...] | None = None

    @property
    def roles(self) -> tuple[str, ...]:
        return (self.name,) if self.signalled_by is None else self.signalled_by


def _without_middle(word: str) -> list[str | IfTwins]:
    half, kept = len(word) // 2, (len(word) - 1) // 2
    # A doubled letter in the middle may lose just one of the two.
    doubled = IfTwins(word[half - 1 : half + 1], word[:half] + word[half + 1 :])
    return [word[:kept] + word[-kept:], *[doubled] * (len(word) % 2 == 0)]


def _halves(word: str) -> list[str]:
    half, is_odd = divmod(len(word), 2)
    return [] if is_odd else [word[:half], word[half:]]


def _cycled(word: str) -> list[str]:
    return [word[at:] + word[:at] for at in range(1, len(word))]


def _outer_letters(words: list[str]) -> list[str]:
    if min(map(len, words)) < 2 + (len(words) == 1):
        return []
    each = "".join([word[0] + word[-1] for word in words])
    return [each, words[0][0] + words[-1][-1]] if words[1:] else [each]


def _middle_letters(words: list[str]) -> list[str]:
    def middle(word: str, least: int) -> str:
        cut = (len(word) - least) // 2
        return word[cut:-cut] if cut > 0 else ""

    if min(map(len, words)) < 3:
        return []
    return [
        "".join([middle(word, 1) for word in words]),
        middle("".join(words), 1 + 2 * (len(words) == 1)),
    ]


def _alternate_letters(words: list[str]) -> list[str]:
    letters = "".join(words)
    return [letters[::2], letters[1::2]] if len(letters) > 2 else []


_TABLE = (
    # The leaves: words that stand for a term, for themselves, or for their first letter.
    Device("piece", "", "piece", signalled_by=()),
    Device("example", "", ""),
    Device("literal", "", "literal", signalled_by=()),
    Device("fodder", "", "", signalled_by=()),
    Device("initial", "abbreviation", "initial", signalled_by=()),

    Device("anagram", "anagram", "anagram", "an anagram{sign} of {0}"),
    Device("hidden", "hidden", "hidden", "hidden{sign} in {0}"),
    Device("hidden_back", "hidden", "hidden", "hidden backwards{sign} in {0}", signalled_by=()),
    Device("homophone", "homophone", "homophone", "the sound{sign} of {0}"),
    Device("spoonerism", "spoonerism", "spoonerism",
           "{0} and {1} with their first sounds swapped{sign}"),

    Device("first", "first letters", "first", "the first letter{s}{sign} of {0}",
           Selection(lambda words: ["".join([word[0] for word in words])])),
    Device("last", "last letters", "selection", "the last letter{s}{sign} of {0}",
           Selection(lambda words: ["".join([word[-1] for word in words])])),
    Device("outer", "outer letters", "selection", "the outer letter{s}{sign} of {0}",
           Selection(_outer_letters)),
    Device("middle", "middle letters", "selection", "the middle letter{s}{sign} of {0}",
           Selection(_middle_letters)),
    Device("alternate", "alternate letters", "selection", "the alternate letter{s}{sign} of {0}",
           Selection(_alternate_letters, has_favourite=False)),

    Device("behead", "deletion", "trim", "{0} without its first letter{sign}",
           Edit(lambda word: [word[1:]], shortest=3, gives_fodder=True)),
    Device("curtail", "deletion", "trim", "{0} without its last letter{sign}",
           Edit(lambda word: [word[:-1]], shortest=3, gives_fodder=True)),
    Device("peel", "deletion", "trim", "{0} without its outer letters{sign}",
           Edit(lambda word: [word[1:-1]], shortest=4, gives_fodder=True)),
    Device("core", "deletion", "rarer_edit", "{0} without its middle{sign}",
           Edit(_without_middle, shortest=4, gives_fodder=True)),
    Device("half", "deletion", "rarer_edit", "half{sign} of {0}", Edit(_halves, shortest=4)),
    Device("shift", "moved letters", "rarer_edit",
           "{0} with letters moved from one end to the other{sign}", Edit(_cycled, shortest=3)),
    Device("twice", "repetition", "rarer_edit", "{0} twice{sign}",
           Edit(lambda word: [2 * word], shortest=1)),

    # A `replace` has two parts: a word, and one of the three changes that follow it here.
    Device("replace", "", "change", "{0} {1}", signalled_by=()),
    Device("removal", "deletion", "change", "without{sign} {0}"),
    Device("lacking", "deletion", "change", signalled_by=()),
    Device("exchange", "substitution", "", "with {1} in place of{sign} {0}",
           signalled_by=("replacing", "becoming")),

    # The chart's own. A join is named for what the first of two neighbours does.
    Device("reversal", "reversal", "reversal", "{0} reversed{sign}",
           signalled_by=("reversal", "rising")),
    Device("before", "charade", "before", "{0} before{sign} {1}"),
    Device("after", "charade", "after", "{0} after{sign} {1}"),
    Device("around", "container", "container", "{0} around{sign} {1}"),
    Device("inside", "container", "container", "{0} inside{sign} {1}"),
)  # fmt: skip

DEVICES = {device.name: device for device in _TABLE}
assert len(DEVICES) == len(_TABLE), "two devices have the same name"
EDITS = {each.name: each.makes for each in _TABLE if isinstance(each.makes, Edit)}
SELECTIONS = {each.name: each.makes for each in _TABLE if isinstance(each.makes, Selection)}
# Each role that an indicator can have, with the family that it signals.
INDICATORS = {role: each.family or role for each in _TABLE for role in each.roles}
# Each join, with the one that it becomes when its parts change places.
JOINS = {"before": "after", "after": "before", "around": "inside", "inside": "around"}
