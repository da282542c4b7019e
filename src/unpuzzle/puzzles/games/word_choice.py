"""What the games' setters share."""

from collections.abc import Iterator
from random import Random

from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import ABBREVIATION, OFFENSIVE, PROPER, UNRATED

# Words at least this common are used first, if the list has enough of them.
_WELL_KNOWN = 50


def candidates(dictionary: Dictionary, length: int, random: Random) -> Iterator[str]:
    """The folded plain words of a length, in a random order, with the well-known ones first."""
    index = dictionary.index
    numbers = index.numbers(phrases=False, shortest=length, longest=length).tolist()
    others = []
    while numbers:
        at = random.randrange(len(numbers))
        numbers[at], numbers[-1] = numbers[-1], numbers[at]
        text, commonness, flags = index.fields(number := numbers.pop())
        if text.isalpha() and not flags & (PROPER | ABBREVIATION | OFFENSIVE):
            word = index.folded(number)
            if commonness == UNRATED or (
                commonness >= _WELL_KNOWN and not _is_plural(word, dictionary)
            ):
                yield word
            else:
                others.append(word)
    yield from others


def _is_plural(word: str, dictionary: Dictionary) -> bool:
    return word.endswith("s") and dictionary.find(word[:-1]) is not None


def spells_offence(letters: str, dictionary: Dictionary) -> bool:
    return any(dictionary.entry(n).flags & OFFENSIVE for n in dictionary.with_letters(letters))


def scrambled(word: str, judges: list[Dictionary], random: Random) -> str | None:
    """An order of the letters that no judge lists, and that gives little of the word away."""
    orders = ("".join(random.sample(word, len(word))) for _ in range(12))
    unlisted = [order for order in orders if all(judge.find(order) is None for judge in judges)]

    def likeness(order: str) -> int:
        pairs = sum(order[at : at + 2] in word for at in range(len(order) - 1))
        return pairs + 2 * (order[0] == word[0])

    return min(unlisted, key=likeness, default=None)
