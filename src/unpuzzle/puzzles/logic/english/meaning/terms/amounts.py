"""The meanings of amounts, counts and multiples. Each function is an action of the grammar."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.formulas import Unclear, not_clear
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.values import Amount, Count
from unpuzzle.puzzles.logic.words.tokens import Token, singular
from unpuzzle.puzzles.logic.words.units import UNITS

_STRICT = {"more than": 1, "over": 1, "in excess of": 1}
_STRICT |= {"less than": -1, "fewer than": -1, "under": -1}
_AT_MOST = ("at most", "no more than", "not more than", "up to", "a maximum of")
_MULTIPLES = {"twice": 2, "double": 2, "thrice": 3, "triple": 3, "treble": 3, "quadruple": 4}
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_PARTS = {singular(word): parts for word, parts in (_PARTS | {"hundredth": 100}).items()}
ONE_STEP = Amount(())
_ONE = Fraction(1)


def direction_of(bound: str) -> tuple[int, bool]:
    """Whether it says more or less, and whether strictly."""
    return _STRICT.get(bound, -1 if bound in _AT_MOST else 1), bound in _STRICT


def relation_of(sign: int, bound: str) -> str:
    if not bound:
        return "="
    way, is_strict = direction_of(bound)
    return ("<", ">")[way * sign > 0] + "=" * (not is_strict)


def bound_relation(bound: str | None) -> str:
    return relation_of(1, bound or "")


def amount(bound: str | None, numbers: list[Token], units: Sequence[str] | None) -> Amount:
    if any(number.kind == "time" or number.value <= 0 for number in numbers):
        raise Unclear(f"{quoted(numbers[0].text)} is no amount")
    if numbers[0].text.lower() == "one" and units and units[0].endswith("ing"):
        raise Unclear('"one" is no amount here')
    is_money = any(number.form == "money" for number in numbers)
    return Amount(tuple(n.value for n in numbers), tuple(units or ()), bound or "", is_money)


def couple() -> list[Token]:
    return [Token("number", "2", "a couple", True, Fraction(2))]


def one_of_unit(scene: Scene, bound: str | None, units: list[str]) -> Amount:
    if not all(map(scene.subject.is_a_unit, units[-1:])) or {"few", "many"} & set(units):
        raise Unclear(f"{quoted(units[-1])} is no unit")
    return Amount((_ONE,), tuple(units), bound or "")


def parts_of_unit(bound: str | None, number: Token | None, part: str, units: list[str]) -> Amount:
    return Amount((fractions(number, part),), tuple(units), bound or "")


def or_more_of(numbers: list[Token], word: str, units: list[str]) -> Amount:
    return amount_or_beyond(amount(None, numbers, units), word)


def amount_or_beyond(own: Amount, word: str) -> Amount:
    is_most = word in ("less", "fewer", "-more")
    if own.bound or not (is_most or word in ("more", "-less")):
        raise not_clear("what the amount is")
    return own._replace(bound="at most" if is_most else "at least")


def one_step() -> Amount:
    return ONE_STEP


def any_step(*words: Any) -> Amount:
    units = words[-1] if isinstance(words[-1], list) else []
    if units and units[-1] in UNITS and words[0] != "on":
        raise not_clear(f"whether {quoted(units[-1])} is an amount")
    return Amount((), tuple(units), is_loose=True)


def the_unit(unit: str) -> Amount:
    return Amount((_ONE,) * (unit in UNITS), (unit,))


def the_nth(number: Token, unit: str) -> Amount:
    return Amount((number.value,), (unit,))


def more_words(words: Sequence[str] | None, word: str) -> list[str]:
    return [*(words or ()), word]


def multiple(word: str) -> Fraction:
    return Fraction(_MULTIPLES[word])


def so_many_times(number: Token) -> Fraction:
    if number.value <= 0:
        raise Unclear(f"{quoted(number.text)} is no multiple")
    return number.value


def fractions(number: Token | None, word: str) -> Fraction:
    return (so_many_times(number) if number else _ONE) / _PARTS[singular(word)]


def count(bound: str | None, number: Token) -> Count:
    return Count(number.value, bound or "", number.form == "money")


def count_one(bound: str | None) -> Count:
    return Count(_ONE, bound or "")


def count_none() -> Count:
    return Count(Fraction(0))
