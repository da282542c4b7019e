"""Sets codewords: fills a pattern with common words that use every letter, and hides them."""

from collections import Counter
from functools import cache
from itertools import groupby
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.results import Results, uncut
from unpuzzle.lexicon.dictionary import unedited
from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, HEADWORD, OFFENSIVE, PROPER
from unpuzzle.lexicon.names import COMMON, FULL
from unpuzzle.puzzles.codeword.grid import BLOCK, Grid
from unpuzzle.puzzles.codeword.search import Search

DEFAULT_SIZE = 13
# Each pattern's rows down to the middle one. The rest are the same, turned half round.
PATTERNS = {
    11: (
        "......#.... .#.#.#.#.#. .....#..... .#.###.###. ...#....... ##.#.#.#.##",
        ".....#..... .#.#.#.#.#. ...#....... .###.###.#. .......#... ##.#.#.#.##",
    ),
    13: (
        ".......#..... .#.#.#.#.#.#. .....#....... .#.#.#.#.#.#. .......##.... .###.###.#.## "
        "......#......",
        "......#...... .#.#.#.#.#.#. .......#..... .#.#.#.#.#.#. ....##....... .#.#.#.#.###. "
        "#.....#.....#",
    ),
    15: (
        ".........#..... .#.#.#.#.#.#.#. .......#....... .#.#.#.#.#.#.#. .........#..... "
        ".#.#.#.###.###. .....#......... ##.###.#.###.##",
        ".........#..... .#.#.#.#.#.#.#. .......#....... .#.#.#.#.#.#.#. .....#......... "
        ".#.###.#.#.#.## ........##..... .###.#.#.#.###.",
    ),
}

_LEAST_COMMONNESS = 44
_RAREST_FIRST = "qjzxwvkfybhgmpudclotnraise"
_STEPS_BEFORE_RESTART = 150
_TRIED_IN_A_LIGHT = 3
_GIVEN = 3
_STEM = 5

Cell = tuple[int, int]
Light = tuple[Cell, ...]


class Codeword(NamedTuple):
    text: str  # as a file holds it, with the given letters on the last line
    known: tuple[str, ...]
    key: dict[str, str]


def generate_codeword(size: int = DEFAULT_SIZE, *, seed: int | None = None) -> Results[Codeword]:
    """One new codeword of common words, with all 26 letters and one solution."""
    grid, key = set_grid(size, Random(seed))
    letters = {str(number): letter.upper() for number, letter in sorted(key.items())}
    return uncut([Codeword(grid.written(), tuple(grid.given()), letters)])


def set_grid(size: int, random: Random) -> tuple[Grid, dict[int, str]]:
    if size not in PATTERNS:
        raise InputError(f"the size must be one of {', '.join(map(str, PATTERNS))}, not {size!r}")
    while True:
        if not (cells := _Filler(lights_of(random.choice(PATTERNS[size])), random).filled()):
            continue
        key = dict(enumerate(random.sample(ascii_lowercase, 26), 1))
        numbers = {letter: number for number, letter in key.items()}
        side = range(size)
        rows = tuple(tuple(numbers.get(cells.get((y, x), ""), BLOCK) for x in side) for y in side)
        # The commonest letters would give too much away, and the rarest too little.
        middling = [letter for letter, _ in Counter(cells.values()).most_common()[3:13]]
        grid = Grid(rows, {numbers[letter]: letter for letter in random.sample(middling, _GIVEN)})
        search = Search(grid, unedited(FULL), Budget())
        is_alone = len(search.wholly_listed()) == 1 and not search.is_cut
        if is_alone and search.likeliest()[0].letters == key:
            return grid, key


def lights_of(pattern: str) -> list[Light]:
    top = pattern.split()
    rows = [*top, *(row[::-1] for row in reversed(top[:-1]))]
    across = [[(y, x) for x in range(len(rows))] for y in range(len(rows))]
    lines = (*across, *zip(*across, strict=True))
    runs = (groupby(line, lambda cell: rows[cell[0]][cell[1]]) for line in lines)
    lights = (tuple(cells) for each in runs for kind, cells in each if kind == ".")
    return [light for light in lights if len(light) > 1]


class _Words:
    """The words of one length. A set of them is a number, with a bit for each."""

    def __init__(self, length: int) -> None:
        index = unedited(COMMON).index
        numbers = index.numbers(phrases=False, shortest=length, longest=length)
        unfit = PROPER | ABBREVIATION | FOREIGN | OFFENSIVE
        self.texts: list[str] = []
        self.headwords = 0
        self.placed: list[dict[str, int]] = [
            dict.fromkeys(ascii_lowercase, 0) for _ in range(length)
        ]
        for text, commonness, flags in map(index.fields, numbers):
            is_plain = text.isascii() and text.isalpha() and text.islower() and not flags & unfit
            if is_plain and commonness >= _LEAST_COMMONNESS:
                bit = 1 << len(self.texts)
                self.texts.append(text)
                self.headwords |= bit if flags & HEADWORD else 0
                for own, letter in zip(self.placed, text, strict=True):
                    own[letter] |= bit
        self.having = dict.fromkeys(ascii_lowercase, 0)
        for own in self.placed:
            self.having = {letter: bits | own[letter] for letter, bits in self.having.items()}

    def any_of(self, bits: int, random: Random) -> int:
        start = random.randrange(bits.bit_length())
        later = bits >> start
        return start + (later & -later).bit_length() - 1


_words_of = cache(_Words)


class _Filler:
    """A depth-first search that takes the tightest light, and favours the letters still missing."""

    def __init__(self, lights: list[Light], random: Random) -> None:
        self._lights, self._random = random.sample(lights, len(lights)), random
        self._steps = _STEPS_BEFORE_RESTART

    def filled(self) -> dict[Cell, str] | None:
        every = {light: (1 << len(_words_of(len(light)).texts)) - 1 for light in self._lights}
        return self._from({}, every, frozenset())

    def _from(
        self, cells: dict[Cell, str], open_lights: dict[Light, int], stems: frozenset[str]
    ) -> dict[Cell, str] | None:
        used = set(cells.values())
        missing = [letter for letter in _RAREST_FIRST if letter not in used]
        if not open_lights:
            return None if missing else cells
        self._steps -= 1
        light = min(open_lights, key=lambda each: open_lights[each].bit_count())
        words, left = _words_of(len(light)), open_lights[light]
        for _ in range(_TRIED_IN_A_LIGHT):
            if not left or self._steps < 0:
                break
            wanted = next(filter(None, (left & words.having[each] for each in missing)), left)
            at = words.any_of(wanted & words.headwords or wanted, self._random)
            left ^= 1 << at
            word = words.texts[at]
            added = dict(zip(light, word, strict=True))
            rest = {own: _narrowed(own, bits, added) for own, bits in open_lights.items()}
            del rest[light]
            if (stem := word.removesuffix("s")[:_STEM]) in stems or not all(rest.values()):
                continue
            if done := self._from(cells | added, rest, stems | {stem}):
                return done
        return None


def _narrowed(light: Light, bits: int, added: dict[Cell, str]) -> int:
    for place, cell in enumerate(light):
        if cell in added:
            bits &= _words_of(len(light)).placed[place][added[cell]]
    return bits
