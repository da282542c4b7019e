"""Reads what is said of one subject in one breath: that it is, or is next to, or is more than.

It works on a clue's shape, from `mentions.Finder.shape`.
"""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.comparatives import (
    COMPARATIVES,
    NEARNESS,
    SUPERLATIVES,
    Comparative,
    Measure,
    measures,
)
from unpuzzle.puzzles.logic.model import (
    Atom,
    Between,
    Bound,
    Choice,
    Compare,
    Fact,
    Item,
    Puzzle,
    Same,
    Way,
    negated,
    one_of,
)
from unpuzzle.puzzles.logic.numbers import in_figures
from unpuzzle.puzzles.logic.scales import scale_of, values_of
from unpuzzle.puzzles.logic.tokens import root

MENTION = r"@\d+"
NEGATION = re.compile(r"\b(?:not|never|no|nobody|none|without|nothing)\b")
NUMBER = (
    r"(?:(?P<bound>atleast|atmost) )?(?P<number>#[\d./]+|one|half)(?: an?)?"
    r"(?P<unit>(?: [a-z]+){0,6}?)"
)

_BOUNDS: dict[str | None, Bound] = {None: "", "atleast": "at least", "atmost": "at most"}
_CLOSELY = r"(?P<close>directly|immediately|just|right|nextto|next)"
_NEXT_TO = re.compile(r"\b(?:(?:directly|immediately|right) )?nextto\b")
_AT_AN_END = re.compile(
    r"\b(?:(?:at|on|in) (?:one|an|either|the) end\b(?: of the \w+)?|one of the (?:#2 )?ends?\b)"
)
_PARITY = re.compile(r"\b(odd|even)\b")
_BETWEEN = re.compile(rf"\b(?:{_CLOSELY} )?between\b(?P<one>.*) & (?P<other>.*)")
_APART = re.compile(rf"(?<!\S){NUMBER} (?:(?:away|apart|along) )?from\b")
# Any of these that is left over says something that has not been understood.
_MEANINGFUL = frozenset(
    """than twice thrice half double triple opposite across facing near nearer nearest close closer
    closest between nextto next previous apart away if unless or nor either neither except same both
    odd even following follows followed preceding precedes preceded combined together difference sum
    north south east west clockwise anticlockwise false untrue middle under over atleast atmost
    cheaply slowly quickly consecutive alphabetically diagonally respectively because
    &""".split()
) | (COMPARATIVES.keys() | SUPERLATIVES.keys()) - {"left", "short", "front"}


class Unclear(InputError):
    """A clue cannot be read in this way."""


class TooFewItems(Unclear):
    def __init__(self) -> None:
        super().__init__("it does not name enough of the puzzle's items")


class Relations:
    """`choose` picks among equally good ways to take a comparison, given its words."""

    def __init__(
        self,
        puzzle: Puzzle,
        items: Sequence[Item],
        harmless: set[str],
        choose: Callable[[str, list[Measure]], Measure],
    ) -> None:
        self._puzzle, self._items, self._harmless, self._choose = puzzle, items, harmless, choose
        # What was said in passing, as in "the Dane's cat".
        self.asides: list[Fact] = []

    def items_in(self, text: str) -> list[Item]:
        return [self._items[int(found[1:])] for found in re.findall(MENTION, text)]

    def require_plain(self, text: str) -> None:
        for word in text.split():
            if word[0] == "#" and word not in self._harmless:
                raise Unclear(
                    f"the number {word[1:].rstrip(':')} is no item, and no amount in a comparison"
                )
            if word in _MEANINGFUL and root(word) not in self._harmless:
                shown = {
                    "nextto": "next to",
                    "&": "and",
                    "atleast": "at least",
                    "atmost": "at most",
                }
                raise Unclear(f"{quoted(shown.get(word, word))} is not understood here")
        if found := re.search(
            r"\b(the|to|'s) left\b|\bas \w+ as\b|\bfar from\b|\bshort of\b", text
        ):
            raise Unclear(f"{quoted(found[0])} is not understood here")

    def thing(self, text: str) -> Item:
        """The item that a noun phrase names."""
        self.require_plain(text)
        if not (items := self.items_in(text)):
            raise TooFewItems
        if NEGATION.search(text):
            raise Unclear("it describes something by what it is not")
        self.asides += [self.same(items[0], other) for other in items[1:] if other != items[0]]
        return items[0]

    def same(self, one: Item, other: Item) -> Same:
        if self._puzzle.category_of(one) == self._puzzle.category_of(other):
            names = (quoted(self._puzzle.names[item]) for item in (one, other))
            raise Unclear(f"how {' is related to '.join(names)} is not understood")
        return Same(one, other)

    def has_relation(self, text: str) -> bool:
        return bool(
            _NEXT_TO.search(text)
            or _BETWEEN.search(text)
            or _APART.search(text)
            or _comparative(text)
        )

    def said_of(self, subject: Item, text: str) -> list[Fact]:
        """`text` has at most one relation, and no and or or."""
        for read in (self._between, self._comparison, self._nearness, self._region):
            if found := read(subject, text):
                lead, facts = found
                return self._after(subject, lead, facts)
        if not (mentions := list(re.finditer(MENTION, text))):
            self.require_plain(text)
            raise TooFewItems
        last = mentions[-1]
        self.require_plain(text[last.end() :])
        if NEGATION.search(text[last.end() :]):
            raise Unclear("it is not clear what is denied")
        other, lead = self.items_in(last[0])[0], text[: last.start()]
        if NEGATION.search(lead) and self._puzzle.category_of(other) == self._puzzle.category_of(
            subject
        ):
            return self._after(subject, lead, [Same(subject, other)])
        return self._after(subject, lead, [self.same(subject, other)], plain=True)

    def _after(
        self, subject: Item, lead: str, facts: list[Fact], *, plain: bool = False
    ) -> list[Fact]:
        """Takes account of the words that lead up to a relation."""
        self.require_plain(lead)
        first, *denied = NEGATION.split(lead)
        self.asides += [
            self.same(subject, item) for item in self.items_in(first) if item != subject
        ]
        if not denied:
            return facts
        if (
            len(denied) > 1
            or self.items_in(denied[0])
            or (not plain and re.search(r"\b(who|that|which)\b", first.rpartition("@")[2]))
        ):
            raise Unclear("it is not clear what is denied")
        return denial(facts)

    def _measure(
        self, word: Comparative, wording: str, found: re.Match[str] | None, text: str
    ) -> tuple[Measure, Bound]:
        number, counted = None, list[str]()
        if found and found["number"]:
            number = {"one": Fraction(1), "half": Fraction(1, 2)}.get(found["number"]) or _value(
                found["number"]
            )
            counted = found["unit"].split()
        counted += re.findall(rf"\b{wording} (?:(\w+) )?(?:\w+ )?than", text)[:1]
        ways = measures(self._puzzle, word, number, counted, text.split())
        if not ways:
            raise Unclear(f"no category is a scale that {quoted(wording)} can be about")
        way = self._choose(" ".join([wording, *counted]).strip(), ways)
        bound = _BOUNDS[found["bound"] if found else None]
        values = values_of(self._puzzle.categories[way.scale], way.unit)
        if (
            way.amount is not None
            and not bound
            and not any(a - way.amount in values for a in values)
        ):
            name = quoted(self._puzzle.categories[way.scale].name)
            raise Unclear(f"no two items of {name} differ by {in_figures(way.amount)}")
        return way, bound

    def _step(self, scale: int) -> str:
        """The unit in which neighbours are one apart."""
        return "" if self._puzzle.has_places and not scale else "places"

    def _comparison(self, subject: Item, text: str) -> tuple[str, list[Fact]] | None:
        if not (found := _comparative(text)):
            return None
        word = COMPARATIVES[found["word"]]
        lead, rest = text[: found.start()], text[found.end() :]
        amount = re.search(rf"(?<!\S){NUMBER} $", lead) or re.search(rf"\bby {NUMBER} ?$", rest)
        close = re.search(rf"\b{_CLOSELY}(?: (?:to|on|at|in|the))* $", lead)
        if amount and amount.string is lead:
            lead = lead[: amount.start()]
        elif amount:
            rest = rest[: amount.start()]
        elif close:
            lead = lead[: close.start()]
        self.require_plain(found["gap"] or "")
        way, bound = self._measure(word, found["word"], amount, text[: found.end()])
        size, unit = (
            (Fraction(1), self._step(way.scale)) if close and not amount else (way.amount, way.unit)
        )
        more: Way = "more" if way.sign > 0 else "less"
        return lead, [Compare(subject, self.thing(rest), more, way.scale, size, unit, bound)]

    def _nearness(self, subject: Item, text: str) -> tuple[str, list[Fact]] | None:
        if found := _NEXT_TO.search(text):
            scale = self._measure(NEARNESS, "next to", None, text)[0].scale
            atom = Compare(
                subject,
                self.thing(text[found.end() :]),
                "either",
                scale,
                Fraction(1),
                self._step(scale),
            )
        elif found := _APART.search(text):
            atom = self.apart(subject, self.thing(text[found.end() :]), found, 0)
        else:
            return None
        return text[: found.start()], [atom]

    def apart(self, one: Item, other: Item, found: re.Match[str], more: int) -> Compare:
        """`more` is 1 if the number counts what lies between them."""
        word = NEARNESS
        if (not more and not measures(self._puzzle, word, None, [], [])) or re.search(
            r"(year|day|hour|month|week|minute)s?\b", found["unit"]
        ):
            word = Comparative("", 1, "")
        if more:
            scale = self._measure(word, "between", None, found[0])[0].scale
            number = Fraction(1) if found["number"] == "one" else _value(found["number"], zero=True)
            return Compare(
                one, other, "either", scale, number + 1, self._step(scale), _BOUNDS[found["bound"]]
            )
        way, bound = self._measure(word, "apart", found, found[0])
        return Compare(one, other, "either", way.scale, way.amount, way.unit, bound)

    def _between(self, subject: Item, text: str) -> tuple[str, list[Fact]] | None:
        if not (found := _BETWEEN.search(text)):
            return None
        second, in_order = re.subn(r"(?:, )?in that order", "", found["other"])
        one, other = self.thing(found["one"]), self.thing(second)
        word = (
            NEARNESS
            if measures(self._puzzle, NEARNESS, None, [], [])
            else Comparative("time", 1, "")
        )
        scale = self._measure(word, "between", None, text)[0].scale
        size, unit = (Fraction(1), self._step(scale)) if found["close"] else (None, "")
        facts: list[Fact] = [Between(subject, (one, other), scale)]
        if in_order:
            facts = [
                Compare(a, b, "less", scale, size, unit)
                for a, b in ((one, subject), (subject, other))
            ]
        elif size:
            facts += [Compare(subject, end, "either", scale, size, unit) for end in (one, other)]
        return text[: found.start()], facts

    def _region(self, subject: Item, text: str) -> tuple[str, list[Fact]] | None:
        """At an end; or at an odd or even number."""
        if not (found := _AT_AN_END.search(text) or _PARITY.search(text)):
            return None
        rest = text[found.end() :]
        self.require_plain(rest)
        if self.items_in(rest):
            return None
        word = (
            NEARNESS
            if found.re is _AT_AN_END or self._puzzle.has_places
            else Comparative("", 1, "")
        )
        scale = self._measure(word, found[0], None, text)[0].scale
        own = self._puzzle.categories[scale]
        values = values_of(own)
        if found.re is _AT_AN_END:
            wanted = {min(values), max(values)}
        else:
            wanted = {value for value in values if value % 2 == (found[0] == "odd")}
        items = tuple(
            i for i, v in zip(self._puzzle.items_of(scale), values, strict=True) if v in wanted
        )
        if not items or not scale_of(own):
            raise Unclear(f"no item of {quoted(own.name)} is {found[0]}")
        return text[: found.start()], [
            one_of(subject, items) if items[1:] else Same(subject, items[0])
        ]


def _value(number: str, *, zero: bool = False) -> Fraction:
    value = Fraction(number[1:]) if number[0] == "#" else Fraction(1, 2)
    if not value and not zero:
        raise Unclear("an amount must be more than 0")
    return value


def _either_of(link: str) -> str:
    return "|".join(word for word, each in COMPARATIVES.items() if each.link == link)


_COMPARATIVES = [
    re.compile(rf"\b(?P<word>{_either_of('than')})(?P<gap>(?: [a-z']+){{0,6}}?) than\b"),
    re.compile(rf"\b(?:in )?(?P<word>{_either_of('of')})(?P<gap>(?: hand)?(?: side)?) of\b"),
    re.compile(rf"\b(?P<word>{_either_of('to')})(?P<gap>) to\b"),
    re.compile(rf"\b(?P<word>{_either_of('')})(?P<gap>)(?= .*@)"),
]


def _comparative(text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(text) for pattern in _COMPARATIVES)), None)


def options_of(facts: list[Fact]) -> tuple[Atom, ...]:
    """The things of which some facts say that one is so."""
    match facts:
        case [Same() | Compare() | Between() as atom]:
            return (atom,)
        case [Choice(options)]:
            return options
    raise Unclear("it says too much at once")


def denial(facts: list[Fact]) -> list[Fact]:
    return list(map(negated, options_of(facts)))
