"""Reads patterns with variables, as Qat writes them. docs/patterns.md describes them."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.puzzles.pattern.model import ANY_LETTER, LETTER, RUN
from unpuzzle.puzzles.pattern.syntax import PatternReader, mistake_at, tidy_pattern

MAX_PATTERNS = 6
# Beside LETTER and RUN, the kinds of piece, as the kernel numbers them too.
VARIABLE, REVERSED = 2, 3

_PIECE = re.compile(r"\s*(~?[A-Z]|\[[^\]]*\]|\S)")
_LENGTHS = re.compile(r"\s*+(\d{1,9})?\s*+(-)?\s*+(\d{1,9})?\s*+:")
_LENGTH_RULE = re.compile(r"\|([A-Z]+)\|(=|<=?|>=?)(\d{1,9})?(-)?(\d{1,9})?")
_UNLIKE_RULE = re.compile(r"!=([A-Z]{2,})")
_SHAPE_RULE = re.compile(r"\s*([A-Z])\s*=\s*\((.*)\)\s*")
_SURE_SIGN = re.compile(r"~[A-Z]|\|[A-Z]+\|\s*[=<>]|[A-Z].*;|;.*[A-Z]")


class Piece(NamedTuple):
    kind: int
    mask: int = ANY_LETTER
    variable: int = -1


class Pattern(NamedTuple):
    pieces: tuple[Piece, ...] = ()
    shortest: int = 1
    longest: int = MAX_LETTERS

    @property
    def variables(self) -> set[int]:
        return {piece.variable for piece in self.pieces} - {-1}

    def within(self, shortest: int, longest: int) -> "Pattern":
        least, most = max(self.shortest, shortest), min(self.longest, longest)
        return self._replace(shortest=min(least, MAX_LETTERS + 1), longest=most)


def looks_like_variables(pattern: str, has_matches: bool) -> bool:
    """People who mean variables name them from A upwards, and use one of them twice."""
    capitals = [char for char in pattern if char in ascii_uppercase]
    names = "".join(sorted(set(capitals)))
    is_alike = len(names) < len(capitals) and ascii_uppercase.startswith(names)
    has_unknowns = any(char in "?_." for char in pattern)
    return bool(_SURE_SIGN.search(pattern)) or (is_alike and not (has_unknowns and has_matches))


class Equations:
    """Patterns between semicolons, and rules about their variables, which are numbered from A."""

    def __init__(self, text: str, without: str, dictionary: Dictionary) -> None:
        self._text, self._without, self._dictionary = tidy_pattern(text), without, dictionary
        self.free = ANY_LETTER & ~dictionary.alphabet.mask(dictionary.folding.letters_of(without))
        self.patterns: list[Pattern] = []
        self.shapes = [Pattern()] * len(ascii_uppercase)
        self.totals: list[tuple[int, int, int]] = []  # a bit for each variable, and two lengths
        self.unlike = [0] * len(ascii_uppercase)  # a bit for each that must differ from this one
        self._ruled: set[str] = set()
        for clause in re.finditer(r"[^;]*[^;\s][^;]*", self._text):
            self._read_clause(clause[0], clause.start())
        if not 1 <= len(self.patterns) <= MAX_PATTERNS:
            count = len(self.patterns)
            raise InputError(f"there are {count} patterns; there must be from 1 to {MAX_PATTERNS}")
        used = {ascii_uppercase[each] for pattern in self.patterns for each in pattern.variables}
        if unused := self._ruled - used:
            raise InputError(f"{min(unused)} has a rule, but is in no pattern")

    def order_from(self, first: int) -> list[int]:
        """Next comes the pattern that the ones before it leave least open."""
        order, bound = [first], set(self.patterns[first].variables)

        def openness(at: int) -> tuple[bool, int, int]:
            pattern = self.patterns[at]
            letters = sum(piece.kind == LETTER for piece in pattern.pieces)
            return bound.isdisjoint(pattern.variables), len(pattern.variables - bound), -letters

        while others := [at for at in range(len(self.patterns)) if at not in order]:
            order.append(min(others, key=openness))
            bound |= self.patterns[order[-1]].variables
        return order

    def _read_clause(self, clause: str, start: int) -> None:
        bare = "".join(clause.split())
        if rule := _LENGTH_RULE.fullmatch(bare):
            self._limit_lengths(rule, start)
        elif rule := _UNLIKE_RULE.fullmatch(bare):
            self._ruled.update(rule[1])
            for name in rule[1]:
                self.unlike[_number(name)] |= _bits(rule[1].replace(name, ""))
        elif rule := _SHAPE_RULE.fullmatch(clause):
            self._ruled.add(rule[1])
            shape, before = (
                self._pattern(rule[2], start + rule.start(2)),
                self.shapes[_number(rule[1])],
            )
            if shape.variables or before.pieces:
                cause = "a variable can have one pattern of its own, with no variables in it"
                raise mistake_at(self._text, start, cause)
            self.shapes[_number(rule[1])] = shape.within(before.shortest, before.longest)
        elif "=" in bare or bare.startswith("|"):
            raise mistake_at(self._text, start, "a rule is like |A|=3, |AB|>6, !=AB or A=(c*)")
        else:
            self.patterns.append(self._pattern(clause, start))

    def _limit_lengths(self, rule: re.Match[str], start: int) -> None:
        names, sign, first, dash, last = rule.groups()
        if not (first or last) or (dash and sign != "=") or len(set(names)) < len(names):
            raise mistake_at(self._text, start, "a length is like |A|=3, |A|=3-5 or |AB|<9")
        shortest, longest = self._range(first, dash, last, start)
        if sign[0] == "<":
            shortest, longest = 1, longest - (sign == "<")
        elif sign[0] == ">":
            shortest, longest = shortest + (sign == ">"), MAX_LETTERS * len(names)
        self._ruled.update(names)
        if len(names) > 1:
            self.totals.append((_bits(names), shortest, longest))
            shortest, longest = 1, longest - len(names) + 1
        for number in map(_number, names):
            self.shapes[number] = self.shapes[number].within(shortest, longest)

    def _range(self, first: str, dash: str, last: str, start: int) -> tuple[int, int]:
        shortest = int(first or 1)
        longest = int(last or max(shortest, MAX_LETTERS)) if dash else shortest
        if shortest > longest or (last and not dash):
            raise mistake_at(self._text, start, "the lengths must run upwards")
        return shortest, longest

    def _pattern(self, text: str, start: int) -> Pattern:
        pattern, at, pieces = Pattern(), 0, list[Piece]()
        if (lengths := _LENGTHS.match(text)) and (lengths[1] or lengths[3]):
            pattern = pattern.within(*self._range(lengths[1], lengths[2], lengths[3], start))
            at = lengths.end()
        for found in _PIECE.finditer(text, at):
            for piece in self._pieces(found[1], start + found.start(1)):
                if piece.kind != RUN or pieces[-1:] != [piece]:
                    pieces.append(piece)
        return pattern._replace(pieces=tuple(pieces) or (Piece(RUN),))

    def _pieces(self, token: str, at: int) -> list[Piece]:
        if token[-1] in ascii_uppercase:
            return [Piece(REVERSED if token[0] == "~" else VARIABLE, variable=_number(token[-1]))]
        if token == "~":
            raise mistake_at(self._text, at, "a capital must follow ~")
        if token == "[":
            raise mistake_at(self._text, at, "this bracket is never closed")
        if token[0] not in "?_.*@#[" and not self._dictionary.folding.letters_of(token):
            raise mistake_at(self._text, at, f"{quoted(token)} cannot be used with variables")
        steps = PatternReader(token, self._without, self._dictionary).read().term.steps
        return [Piece(step.kind, step.mask) for step in steps]


def _number(name: str) -> int:
    return ascii_uppercase.index(name)


def _bits(names: str) -> int:
    return sum(1 << _number(name) for name in set(names))
