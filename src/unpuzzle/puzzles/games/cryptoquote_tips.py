"""Tips about one cryptogram. They come from its coded text alone, as a solver's would."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.puzzles.games.cryptoquote import WORD, has_spaces

# A tip is about the first group of each pattern, which must match a whole word.
_SHAPES = (
    (r"(.)", "{} is a word of one letter, so it is almost surely A or I."),
    (r".'(.)", "After one letter and an apostrophe, {} is likely the M or D of I'M or I'D."),
    (r".+'((.)\2)", "After an apostrophe, the double {} is almost surely LL."),
    (r"..+'(.)", "After an apostrophe, {} is usually S, or the T of N'T."),
    (r".+'((.)(?!\2).)", "After an apostrophe, {} is usually RE or VE."),
)
_TELLING_WORDS = (("THAT",), ("PEOPLE",), ("THERE", "WHERE", "THESE"), ("ALL", "TOO", "SEE"))


class Tip(NamedTuple):
    text: str
    places: list[int]  # in the coded text, of the letters that it is about


def tips_for(coded: str) -> list[Tip]:
    """The most useful first. There is always one."""
    words = list(WORD.finditer(coded))
    if not has_spaces(coded):
        letters = [at for at, char in enumerate(coded) if char.isalpha()]
        return [*_commonest(coded), *_repeated_run(coded, letters), *_doubles(coded, letters)]
    return [
        *_shapes(words),
        *_telling_words(words),
        *_repeated_word(words, 3, "The commonest words of three letters are THE, AND and YOU."),
        *_commonest(coded),
        *_ending(words),
        *_doubles(coded, list(range(len(coded)))),
        *_repeated_word(words, 2, "Try OF, TO, IN, IS or IT: each has one vowel."),
    ]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _shapes(words: list[re.Match[str]]) -> Iterator[Tip]:
    for pattern, advice in _SHAPES:
        seen: dict[str, list[int]] = {}
        for word in words:
            # An initial is no word.
            is_initial = len(word[0]) == 1 and word.string.startswith((".", "-"), word.end())
            if not is_initial and (found := re.fullmatch(pattern, word[0])):
                start, end = found.span(1)
                seen.setdefault(found[1], []).extend(range(*word.span())[start:end])
        yield from (Tip(advice.format(part), places) for part, places in list(seen.items())[:2])


def _pattern(word: str) -> list[int]:
    return [word.index(char) if char.isalpha() else -1 for char in word]


def _telling_words(words: list[re.Match[str]]) -> Iterator[Tip]:
    for examples in _TELLING_WORDS:
        if like := next((w[0] for w in words if _pattern(w[0]) == _pattern(examples[0])), None):
            yield Tip(
                f"{like} has the same pattern as {', '.join(examples)}.", _places(words, like)
            )


def _places(words: list[re.Match[str]], text: str) -> list[int]:
    return [at for word in words if word[0] == text for at in range(*word.span())]


def _repeated_word(words: list[re.Match[str]], length: int, advice: str) -> Iterator[Tip]:
    counts = Counter(word[0] for word in words if _pattern(word[0]) == list(range(length)))
    for text, count in counts.most_common(1):
        yield Tip(f"The word {text} comes {_times(count)}. {advice}", _places(words, text))


def _commonest(coded: str) -> Iterator[Tip]:
    [(letter, count)] = Counter(filter(str.isalpha, coded)).most_common(1)
    yield Tip(
        f"No letter is commoner here than {letter}, which comes {_times(count)}. "
        "In English the commonest is E, and then T, A and O.",
        [at for at, char in enumerate(coded) if char == letter],
    )


def _ending(words: list[re.Match[str]]) -> Iterator[Tip]:
    for size, usual in ((3, "ING or ION"), (2, "ED, ER, ES or LY"), (1, "E, S, T or D")):
        long = [word for word in words if word[0].isalpha() and len(word[0]) > size + 1]
        counts = Counter(text[-size:] for text in dict.fromkeys(word[0] for word in long))
        for ending, count in counts.most_common(1):
            if count > 1 and len(set(ending)) == size:
                ends = [word.end() for word in long if word[0].endswith(ending)]
                places = [at for end in ends for at in range(end - size, end)]
                yield Tip(f"{count} different words end in {ending}. Try {usual}.", places)
                return


def _runs(coded: str, places: list[int], size: int) -> dict[str, list[int]]:
    """Each run of this many characters, among those at these places, with where it stands."""
    runs: dict[str, list[int]] = {}
    for start in range(len(places) - size + 1):
        run = places[start : start + size]
        runs.setdefault("".join(coded[at] for at in run), []).extend(run)
    return dict(sorted(runs.items(), key=lambda run: -len(run[1])))


def _doubles(coded: str, places: list[int]) -> Iterator[Tip]:
    for pair, found in _runs(coded, places, 2).items():
        if pair.isalpha() and pair[0] == pair[1]:
            yield Tip(f"{pair} is a double. The usual ones are LL, EE, SS, OO and TT.", found)
            return


def _repeated_run(coded: str, places: list[int]) -> Iterator[Tip]:
    for run, found in _runs(coded, places, 3).items():
        if len(found) > 3 and len(set(run)) == 3:
            yield Tip(f"{run} comes {_times(len(found) // 3)}. Try THE, AND or ING.", found)
            return
