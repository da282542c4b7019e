"""Reads what is said of one subject in one breath: that it is, or is next to, or is more than.

It works on a clue's shape, from `mentions.Finder.shape`.
"""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.english.comparatives import (
    COMPARATIVES,
    NEARNESS,
    Comparative,
    Measure,
    measures,
    running_order,
    sign_on,
    unordered,
)
from unpuzzle.puzzles.logic.english.leftovers import objection_to
from unpuzzle.puzzles.logic.model.puzzle import (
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
from unpuzzle.puzzles.logic.model.scales import scale_of, values_of
from unpuzzle.puzzles.logic.words.numbers import in_figures
from unpuzzle.puzzles.logic.words.units import UNITS

MENTION = r"@\d+"
NEGATION = re.compile(r"\b(?:not|never|no|nobody|none|without|nothing)\b")
# As a number, and not as in "the one who paid less" or "one costing less".
_ONE = (
    r"(?<!\bthe )(?<!\bthe only )one"
    r"(?! (?:who|whose|that|which|with|bought|made|(?!morning|evening|building)\w{3,}ing)\b)"
)
NUMBER = (
    rf"(?:(?P<bound>atleast|atmost|morethan|lessthan) )?(?P<number>#[\d./]+|{_ONE}|half)(?: an?)?"
    r"(?P<unit>(?: [a-z]+){0,6}?)"
)

_BOUNDS: dict[str | None, Bound] = {
    None: "",
    "atleast": "at least",
    "morethan": "at least",
    "atmost": "at most",
    "lessthan": "at most",
}
_CLOSELY = r"(?P<close>directly|immediately|just|right|nextto|next)"
_NEXT_TO = re.compile(r"\b(?:(?:directly|immediately|right) )?nextto\b")
_AT_AN_END = re.compile(
    r"\b(?:(?:at|on|in) (?:one|an|either|the) end\b(?: of the \w+)?|one of the (?:#2 )?ends?\b)"
)
_PARITY = re.compile(r"\b(odd|even)\b")
_BETWEEN = re.compile(rf"\b(?:{_CLOSELY} )?between\b(?P<one>.*) & (?P<other>.*)")
_APART = re.compile(rf"(?<!\S){NUMBER} (?:(?:away|apart|along) )?from\b")
_STRETCH = re.compile(r"\b(?:one of )?the (#1|last|top|bottom|middle) #(\d+)\b(?![./:])")
_VALUE = re.compile(r" *@\d+( long| tall| high| wide| deep)? *")
_THRESHOLD = re.compile(r"\b(over|under|by) (@\d+)(?= *$| (?:long|tall|high|wide|deep) *$)")


class Unclear(InputError):
    """A clue cannot be read in this way."""


class TooFewItems(Unclear):
    def __init__(self) -> None:
        super().__init__("it does not name enough of the puzzle's items")


class Relations:
    """`choose` picks among equally good ways to take a comparison, given its words.

    `is_next_door` tells whether "on the left of" means directly so.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        items: Sequence[Item],
        harmless: set[str],
        choose: Callable[[str, list[Measure]], Measure],
        is_next_door: Callable[[], bool],
    ) -> None:
        self._puzzle, self._items, self._harmless, self._choose = puzzle, items, harmless, choose
        self._is_next_door = is_next_door
        self._last_scale: int | None = None
        # What was said in passing, as in "the Dane's cat".
        self.asides: list[Fact] = []

    def items_in(self, text: str) -> list[Item]:
        return [self._items[int(found[1:])] for found in re.findall(MENTION, text)]

    def require_plain(self, text: str) -> None:
        if objection := objection_to(text, self._harmless):
            raise Unclear(objection)

    def are_alike(self, one: Item, other: Item) -> bool:
        return self._puzzle.category_of(one) == self._puzzle.category_of(other)

    def thing(self, text: str) -> Item:
        """The item that a noun phrase names."""
        self.require_plain(text)
        if not (items := self.items_in(text)):
            raise TooFewItems
        if NEGATION.search(text):
            raise Unclear("it describes something by what it is not")
        if found := re.match(r"\s*(it|him|them)\b", text):
            raise Unclear(f"it is not clear who or what {quoted(found[1])} is")
        self.asides += [self.same(items[0], other) for other in items[1:] if other != items[0]]
        return items[0]

    def same(self, one: Item, other: Item) -> Same:
        if self.are_alike(one, other):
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
        text = _THRESHOLD.sub(self._as_comparison, text)
        for read in (self._between, self._comparison, self._nearness, self._stretch, self._region):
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
        if NEGATION.search(lead) and self.are_alike(other, subject):
            return self._after(subject, lead, [Same(subject, other)])
        return self._after(subject, lead, [self.same(subject, other)], plain=True)

    def _as_comparison(self, found: re.Match[str]) -> str:
        """Over 30 and by Friday are comparisons, but over Paris and by Ann are not."""
        scale = scale_of(
            self._puzzle.categories[self._puzzle.category_of(*self.items_in(found[2]))]
        )
        if found[1] == "by":
            is_deadline = scale and scale.kind in ("time", "date", "cycle")
            return f"orequal before {found[2]}" if is_deadline else found[0]
        if scale and scale.kind != "ordinal":
            return f"strictly {'more' if found[1] == 'over' else 'less'} than {found[2]}"
        is_list = self._puzzle.kind in ("list", "one-correct")
        return f"below {found[2]}" if is_list and found[1] == "under" else found[0]

    def room_for(self, fact: Fact) -> list[Fact]:
        """To speak of the one just before Ann is to say that Ann is not first."""
        if not isinstance(fact, Compare) or fact.amount is None:
            return []
        values = values_of(self._puzzle.categories[fact.scale], fact.unit)
        return [
            Same(fact.other, item, False)
            for item, own in zip(self._puzzle.items_of(fact.scale), values, strict=True)
            if not self.are_alike(fact.other, item)
            and not any(fact.allows(value - own) for value in values)
        ]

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
        self,
        word: Comparative,
        wording: str,
        found: re.Match[str] | None,
        text: str,
        likely: int | None = None,
    ) -> tuple[Measure, Bound]:
        """The `likely` scale is taken if no other fits better."""
        number, counted = None, list[str]()
        if found and found["number"]:
            number = {"one": Fraction(1), "half": Fraction(1, 2)}.get(found["number"]) or _value(
                found["number"]
            )
            counted = found["unit"].split()
        counted += re.findall(rf"\b{wording} (?:(\w+) )?(?:\w+ )?than", text)[:1]
        ways = measures(self._puzzle, word, number, counted, text.split())
        ways = [way for way in ways if way.scale == likely] or ways
        is_by_row = self._puzzle.kind == "list" and not any(way.scale for way in ways)
        if (is_by_row or not ways) and (name := unordered(self._puzzle, word)):
            raise Unclear(
                f"the order of {quoted(name)} is not known; to take it as listed, "
                f"write [one] less than [other] by [{name}]"
            )
        if not ways:
            raise Unclear(f"no category is a scale that {quoted(wording)} can be about")
        way = self._choose(" ".join([wording, *counted]).strip(), ways)
        bound = _BOUNDS[found["bound"] if found else None]
        if way.amount and not way.unit and self._is_numbered_in_steps(way.scale, counted):
            way = way._replace(unit="places")
        values = values_of(self._puzzle.categories[way.scale], way.unit)
        if found and found["bound"] in ("morethan", "lessthan") and way.amount:
            gaps = {Fraction(one - other) for one in values for other in values if one > other}
            if bound == "at least":
                gap = min((each for each in gaps if each > way.amount), default=None)
            else:
                gap = max((each for each in gaps if each < way.amount), default=None)
            if gap is None:
                raise Unclear("no two items differ by such an amount")
            way = way._replace(amount=gap)
        if (
            way.amount is not None
            and not bound
            and not any(a - way.amount in values for a in values)
        ):
            name = quoted(self._puzzle.categories[way.scale].name)
            raise Unclear(f"no two items of {name} differ by {in_figures(way.amount)}")
        return way, bound

    def _is_numbered_in_steps(self, scale: int, counted: list[str]) -> bool:
        """Two doors from number 2 is number 6, where the houses have even numbers."""
        values = values_of(self._puzzle.categories[scale])
        is_spread = max(values) - min(values) >= len(values)
        return is_spread and not {"door", "doors", "house", "houses"}.isdisjoint(counted[:1])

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
        other = self.thing(rest)
        # In "more than 30", the 30 shows which scale is meant.
        own = self._puzzle.category_of(other)
        is_value = _VALUE.fullmatch(rest) and scale_of(self._puzzle.categories[own])
        limit = re.search(r"\b(orequal|strictly) $", lead)
        if limit and is_value:
            way = Measure(own, sign_on(self._puzzle, found["word"], own), None, "")
            bound: Bound = ""
        else:
            likely = own if is_value else self._last_scale
            way, bound = self._measure(word, found["word"], amount, text[: found.end()], likely)
        self._last_scale = way.scale
        if limit and limit[1] == "orequal":
            opposite: Way = "less" if way.sign > 0 else "more"
            return lead[: limit.start()], [Compare(subject, other, opposite, way.scale, true=False)]
        is_direct = not amount and (close or ("loosely" in found["gap"] and self._is_next_door()))
        size, unit = (Fraction(1), self._step(way.scale)) if is_direct else (way.amount, way.unit)
        more: Way = "more" if way.sign > 0 else "less"
        return lead, [Compare(subject, other, more, way.scale, size, unit, bound)]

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
        has_unit = not UNITS.keys().isdisjoint(found["unit"].split())
        if has_unit or (not more and not measures(self._puzzle, word, None, [], [])):
            word = Comparative("", 1, "")
        if more:
            scale = self._measure(word, "between", None, found[0])[0].scale
            number = Fraction(1) if found["number"] == "one" else _value(found["number"], zero=True)
            number += {"morethan": 1, "lessthan": -1}.get(found["bound"], 0)
            if number < 0:
                raise Unclear("an amount must be more than 0")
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
        scale = self._puzzle.category_of(one)
        # Between $5 and $9 is about money; but houses can be between people of 20 and 30.
        are_values = _VALUE.fullmatch(found["one"]) and self.are_alike(one, other)
        if self._puzzle.has_places or not (are_values and scale_of(self._puzzle.categories[scale])):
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

    def _stretch(self, subject: Item, text: str) -> tuple[str, list[Fact]] | None:
        """In the top three, or in one of the first two houses."""
        found, scale = _STRETCH.search(text), running_order(self._puzzle)
        if not found or scale is None or self.items_in(text[found.end() :]):
            return None
        self.require_plain(text[found.end() :])
        count, spare = int(found[2]), self._puzzle.size - int(found[2])
        if spare <= 0 or (found[1] == "middle" and spare % 2):
            return None
        is_top_last = sign_on(self._puzzle, "higher", scale) > 0
        starts = {"#1": 0, "last": spare, "middle": spare // 2, "top": spare * is_top_last}
        start = starts.get(found[1], spare - starts["top"])
        ranks = values_of(self._puzzle.categories[scale], "places")
        places = zip(self._puzzle.items_of(scale), ranks, strict=True)
        items = tuple(item for item, rank in places if start <= rank < start + count)
        return text[: found.start()], [one_of(subject, items)]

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
    re.compile(
        rf"\b(?:in )?(?P<word>{_either_of('of')})(?P<gap>(?: hand)?(?: side| loosely)?) of\b"
    ),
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
