"""`unjumble`: a Jumble as it is printed, from its scrambles to the answer to its cartoon."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush, merge
from itertools import count, islice
from typing import Any, NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, plural, quoted, require_between
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.lexicon.folding import Folding, words_of
from unpuzzle.puzzles.anagram import weights
from unpuzzle.puzzles.anagram.query import Query
from unpuzzle.puzzles.anagram.ranking import Ranked, Ranking
from unpuzzle.puzzles.choices import cheapest_choices
from unpuzzle.puzzles.enumeration import (
    Enumeration,
    chosen_enumeration,
    parse_enumeration,
    split_clue,
)
from unpuzzle.puzzles.familiarity import familiarity
from unpuzzle.puzzles.given import read_letters, require_short

MAX_SCRAMBLES = 12

# Costs are in tenths of a nat. A Jumble's words are everyday ones, so rarity counts for much.
_COST_OF_A_POINT = 2
_EVERYDAY = 50
_UNSCRAMBLED = 100  # for an answer that is just its scramble
# Other circled letters are tried once their words' cost, less this, could make them the best.
_HOPE = 40
_FOLLOWING_SHARE = 0.5  # of what the caption's last words say about the answer's first
_SPLIT = 30  # for a pun that breaks one word in two, as PORCU PINE does
_MOST_WORDS_TO_SPLIT = 4
_WEIGHED_AT_ONCE = 30
_WORDS_HINT, _FINAL_HINT = 3, 4
_SCRAMBLE = re.compile(r"([^\d\s:,;/()]+)(?:\s*+[:(]?\s*+(\d+(?:[\s,]+\d+)*)\)?)?[\s:,;/]*")


class Scramble(NamedTuple):
    letters: str
    circled: tuple[int, ...] = ()  # places in its answer, from 1

    def __str__(self) -> str:
        places = ",".join(map(str, self.circled))
        return f"{self.letters.upper()}:{places}" if places else self.letters.upper()

    def circled_in(self, answer: str) -> str:
        return "".join(answer[place - 1] for place in self.circled)


class Unjumbled(NamedTuple):
    text: str  # the final answer if there are lengths, and otherwise the words
    words: tuple[str, ...]
    circled: str


class JumbleHint(NamedTuple):
    text: str


class Unjumblings(Results[Any]):
    """Unless a hint was asked for, `answers` has every answer to each scramble.

    `circled` then has the best result's circled letters or, if there is none, those of the
    likeliest words, with ? for each of a scramble that has no answer.
    """

    _TOP_LEVEL = ("answers", "circled")
    answers: tuple[tuple[str, ...], ...] | None = None
    circled: str | None = None


def unjumble(
    scrambles: str | Iterable[str],
    *,
    lengths: str | int | Sequence[int] | None = None,
    clue: str | None = None,
    hint: int | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Unjumblings:
    """The words of some scrambles, such as `RFOLO:1,4`, whose numbers are the circled places.

    With `lengths`, each result's text is a final answer, from the circled letters. `clue` is the
    cartoon's caption. A `hint`, from 1 to 4, says only a little about the best result.
    """
    require_limit(limit)
    if hint is not None:
        require_between("the hint", hint, 1, _FINAL_HINT)
    require_short("caption", clue or "")
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    text = scrambles if isinstance(scrambles, str) else " ".join(scrambles)
    puzzle, notes = read_scrambles(text, lexicon.folding), list(lexicon.notes)
    shape = _shape_of(puzzle, lengths, clue, notes)
    caption = _Caption(clue or "") if shape else None
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    options = [_answers_to(scramble, lexicon) for scramble in puzzle]
    for scramble, own in zip(puzzle, options, strict=True):
        notes += [f"no word has the letters {scramble.letters.upper()}"] * (not own)
    found = _sets_of_words(puzzle, options, lexicon.folding, budget)
    if shape and caption:
        found = _final_answers(
            found, lambda letters: caption.answers(letters, shape, lexicon, budget)
        )
    results = Unjumblings((each for _, each in found), limit=1 if hint else limit, notes=notes)
    is_held = results and not results.lazy
    best = results[0] if is_held else _likeliest_words(puzzle, options, lexicon.folding)
    if shape and all(options) and not (results or results.stopped) and hint in (None, _FINAL_HINT):
        results.notes.append(f"the circled letters make no answer of {shape}; it may be a pun")
    if not hint:
        results.answers = tuple(tuple(text for _, text in own) for own in options)
        results.circled = best.circled
        if any(options) and not results:
            results.notes.append(f"the scrambles give {_hint(_WORDS_HINT, best, False)}")
    elif any(options):
        text = _hint(hint, best, bool(shape and results))
        return Unjumblings([JumbleHint(text)], limit=1, notes=results.notes)
    return results


def read_scrambles(text: str, folding: Folding) -> list[Scramble]:
    require_short("Jumble", text)
    scrambles, at, text = [], 0, text.strip()
    while at < len(text):
        if not (found := _SCRAMBLE.match(text, at)):
            raise InputError(
                f"{quoted(text[at:])} must be a scramble and its circles, as RFOLO:1,4"
            )
        letters, at = read_letters("scramble", found[1], folding), found.end()
        numbers = re.findall(r"\d+", found[2] or "")
        # No place in a short word has two digits, so 14 is 1 and 4.
        places = [int(n[:9]) for n in ("".join(numbers) if len(letters) < 10 else numbers)]
        for place in places:
            require_between(f"a circled place in {letters.upper()}", place, 1, len(letters))
            if places.count(place) > 1:
                raise InputError(f"place {place} in {letters.upper()} is circled twice")
        scrambles.append(Scramble(letters, tuple(sorted(places))))
    require_between("the number of scrambles", len(scrambles), 1, MAX_SCRAMBLES)
    return scrambles


def _shape_of(
    puzzle: list[Scramble],
    lengths: str | int | Sequence[int] | None,
    clue: str | None,
    notes: list[str],
) -> Enumeration | None:
    """The final answer's, if the circles suit it. The words do not wait for that."""
    circles = sum(len(scramble.circled) for scramble in puzzle)
    printed = split_clue(clue or "")[1]
    shape = chosen_enumeration(lengths, printed, notes)
    if shape and shape is printed:
        notes.append(f"took {shape} at the end of the caption as the lengths")
    elif not shape and (circles or clue):
        notes.append("the final answer needs its word lengths; give them with `lengths`")
    if shape and shape.letters != circles:
        notes.append(f"there are {plural(circles, 'circle')}, but {shape} needs {shape.letters}")
        return None
    if shape and circles > MAX_LETTERS:
        raise InputError(f"there are {circles} circles; the limit is {MAX_LETTERS}")
    return shape


def _answers_to(scramble: Scramble, dictionary: Dictionary) -> list[tuple[float, str]]:
    """Their costs and spellings, the cheapest first."""
    best: dict[str, tuple[float, str]] = {}
    for number in dictionary.with_letters(scramble.letters):
        word, entry = dictionary.index.folded(number), dictionary.entry(number)
        points = familiarity(entry) - 10 * (not entry.text.isalpha())
        # Among everyday words, a commoner one is only a little likelier.
        points = min(points, _EVERYDAY + (points - _EVERYDAY) / 4)
        option = _UNSCRAMBLED * (word == scramble.letters) - _COST_OF_A_POINT * points, entry.text
        best[word] = min(best.get(word, option), option)
    return sorted(best.values())


def _likeliest_words(
    puzzle: list[Scramble], options: list[list[tuple[float, str]]], folding: Folding
) -> Unjumbled:
    """A scramble that has no answer gives a ? for each of its letters."""
    words, circled = [], ""
    for scramble, own in zip(puzzle, options, strict=True):
        unknown = UNKNOWN * len(scramble.letters)
        words.append(own[0][1] if own else unknown)
        circled += scramble.circled_in(folding.letters_of(words[-1]) or unknown)
    return Unjumbled(" ".join(words), tuple(words), circled)


_Costed = Iterator[tuple[float, Unjumbled]]


def _sets_of_words(
    puzzle: list[Scramble], options: list[list[tuple[float, str]]], folding: Folding, budget: Budget
) -> _Costed:
    for cost, words in cheapest_choices(options) if all(options) else ():
        budget.check()
        answers = map(folding.letters_of, words)
        circled = "".join(map(Scramble.circled_in, puzzle, answers))
        yield cost, Unjumbled(" ".join(words), words, circled)


def _final_answers(
    sets: _Costed, answers_from: Callable[[str], Iterator[tuple[float, str]]]
) -> _Costed:
    """Merges the anagrams of each set's circled letters, starting on a set only when it is due."""
    waiting: list[tuple[float, int, str, float, Unjumbled, Iterator[tuple[float, str]]]] = []
    turns, tried, least = count(), set(), float("inf")

    def advance(base: float, words: Unjumbled, answers: Iterator[tuple[float, str]]) -> float:
        if not (answer := next(answers, None)):
            return float("inf")
        heappush(waiting, (base + answer[0], next(turns), answer[1], base, words, answers))
        return answer[0]

    upcoming = next(sets, None)
    while upcoming or waiting:
        if upcoming and (not waiting or upcoming[0] + least - _HOPE < waiting[0][0]):
            if (letters := "".join(sorted(upcoming[1].circled))) not in tried:
                tried.add(letters)
                least = min(least, advance(*upcoming, answers_from(letters)))
            upcoming = next(sets, None)
        else:
            cost, _, text, base, words, answers = heappop(waiting)
            yield cost, words._replace(text=text)
            advance(base, words, answers)


class _Caption:
    """It tells the answer's subject, and its last words often lead straight into the answer."""

    def __init__(self, text: str) -> None:
        self._ngrams = english_ngrams()
        self._closeness = None
        if text.strip():
            from unpuzzle.puzzles.anagram.definition import theme_in

            self._closeness = theme_in(text).closeness
        is_finished = split_clue(text)[0].endswith(("?", "!"))
        self._ending = () if is_finished else words_of(split_clue(text)[0])[-2:]

    def answers(
        self, letters: str, shape: Enumeration, dictionary: Dictionary, budget: Budget
    ) -> Iterator[tuple[float, str]]:
        joints = range(len(shape.lengths) - 1 if shape.words <= _MOST_WORDS_TO_SPLIT else 0)
        splits = (self._split_at(joint, letters, shape, dictionary, budget) for joint in joints)
        seen = set()
        for cost, text in merge(self._anagrams(letters, shape, dictionary, budget), *splits):
            if (words := dictionary.folding.words_of(text)) not in seen:
                seen.add(words)
                yield cost, text

    def _split_at(
        self, joint: int, letters: str, shape: Enumeration, dictionary: Dictionary, budget: Budget
    ) -> Iterator[tuple[float, str]]:
        """Those in which two neighbouring parts together make one word."""
        first, second = shape.lengths[joint : joint + 2]
        joined = [*shape.lengths[:joint], first + second, *shape.lengths[joint + 2 :]]
        for cost, text in self._anagrams(letters, parse_enumeration(joined), dictionary, budget):
            words = list(dictionary.folding.words_of(text))
            if list(map(len, words)) == joined:
                words[joint : joint + 1] = words[joint][:first], words[joint][first:]
                yield cost + _SPLIT, " ".join(words)

    def _anagrams(
        self, letters: str, shape: Enumeration, dictionary: Dictionary, budget: Budget
    ) -> Iterator[tuple[float, str]]:
        query = Query(letters, (), shape, shape.words)
        ranked = iter(Ranking(query, dictionary, budget, self._closeness))
        while batch := list(islice(ranked, _WEIGHED_AT_ONCE)):
            yield from sorted((self._cost(each, len(letters)), each.text) for each in batch)

    def _cost(self, answer: Ranked, letters: int) -> float:
        cost = weights.answer_cost(answer.cost, answer.listed, len(answer.words), letters)
        try:
            after = self._ngrams.cost(*self._ending, answer.words[0])
            return cost + _FOLLOWING_SHARE * (after - self._ngrams.cost(answer.words[0]))
        except KeyError:
            return cost


def _hint(level: int, best: Unjumbled, has_final: bool) -> str:
    words = ["".join(filter(str.isalpha, word)).upper() or word for word in best.words]
    if level < _WORDS_HINT:
        ends = (word[-1] if level == 2 and len(word) > 2 else "" for word in words)
        masked = (
            word[0].ljust(len(word) - len(end), "?") + end
            for word, end in zip(words, ends, strict=True)
        )
        return " ".join(masked)
    text = " ".join(words) + (
        f"; the circled letters are {best.circled.upper()}" * bool(best.circled)
    )
    if level == _WORDS_HINT or not has_final:
        return text
    starts = (word[0].upper().ljust(len(word), "?") for word in words_of(best.text))
    return f"{text}; the answer may be {' '.join(starts)}"
