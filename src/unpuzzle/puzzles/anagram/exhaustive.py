"""Every anagram of a query, unranked: listed in constant memory, or just counted."""

from collections.abc import Iterator
from functools import partial

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.parallel import in_parallel
from unpuzzle.core.quick_typing import NamedTuple
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.anagram._pool import Pool, word_hash
from unpuzzle.puzzles.anagram._walk import Turns
from unpuzzle.puzzles.anagram.listed import listed_answers
from unpuzzle.puzzles.anagram.query import Query
from unpuzzle.puzzles.anagram.spaces import Spaces


class Block(NamedTuple):
    lines: bytes  # UTF-8, each ending in a newline
    listed: bool


def _listed(query: Query, dictionary: Dictionary, budget: Budget) -> dict[tuple[str, ...], str]:
    """The words of each listed answer, and its best spelling."""
    listed = {}
    wanted = query.enumeration.breaks if query.enumeration else None
    for entry, words, breaks, _ in listed_answers(query, dictionary, budget):
        if words not in listed or (breaks and breaks == wanted):
            listed[words] = entry.text
    return listed


def all_blocks(query: Query, dictionary: Dictionary, budget: Budget) -> Iterator[Block]:
    listed = _listed(query, dictionary, budget)
    if listed:
        yield Block("".join(f"{text}\n" for text in listed.values()).encode(), True)
    encode = dictionary.alphabet.encode
    done = {sum(word_hash(encode(word)) for word in words) % 2**64 for words in listed}
    for space in Spaces(query, dictionary, budget):
        pool = Pool(dictionary.index, space, budget)
        for lines in in_parallel(partial(_list_share, pool, Turns(), done), budget):
            if lines:
                yield Block(lines, False)


def any_anagram(query: Query, dictionary: Dictionary, budget: Budget) -> str | None:
    """Of single words, in no particular order."""
    for space in Spaces(query, dictionary, budget).main():
        for lines in _list_share(Pool(dictionary.index, space, budget), Turns(), set(), budget):
            if lines:
                return lines.partition(b"\n")[0].decode()
    return None


def _list_share(pool: Pool, turns: Turns, done: set[int], budget: Budget) -> Iterator[bytes]:
    from unpuzzle.puzzles.anagram._stream import Stream

    stream = Stream(pool, turns, budget, done)
    while not stream.finished:
        budget.check()
        yield stream.next_block()


def count_all(query: Query, dictionary: Dictionary, budget: Budget) -> int:
    from unpuzzle.puzzles.anagram._count import MAX_COUNT, Counter

    def share(pool: Pool, turns: Turns, budget: Budget) -> Iterator[int]:
        counter = Counter(pool, turns, budget)
        while not counter.finished:
            yield counter.count_some()

    # The kernel counts sets of words, but "age-old" and "old age" are both listed.
    listed = _listed(query, dictionary, budget)
    total = len(listed) - len({tuple(sorted(words)) for words in listed})
    for space in Spaces(query, dictionary, budget):
        pool = Pool(dictionary.index, space, budget)
        total += sum(in_parallel(partial(share, pool, Turns()), budget))
        if total >= MAX_COUNT:
            raise InputError(f"there are too many anagrams to count: at least {MAX_COUNT:,}")
    return total
