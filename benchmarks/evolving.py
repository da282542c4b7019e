"""How many arrangements `evolve` judges before it has a word, beside shuffling at random."""

import statistics
from collections import Counter
from math import factorial, prod
from random import Random

from unpuzzle import Dictionary, anagrams, evolve
from unpuzzle.lexicon.folding import letters_of

WORDS = 50


def expected_shuffles(word: str) -> float:
    """Exact, since running it would take days: all arrangements over those that are words."""
    listed = {letters_of(each.text) for each in anagrams(word, max_words=1, limit=None)}
    return factorial(len(word)) / prod(map(factorial, Counter(word).values())) / len(listed)


def main() -> None:
    common = sorted(entry.text for entry in Dictionary("common"))
    for length in range(9, 13):
        words = Random(length).sample([word for word in common if len(word) == length], WORDS)
        ours = [evolve(w, seed=seed, time_limit=600)[0].evaluations for seed, w in enumerate(words)]
        theirs = list(map(expected_shuffles, words))
        ratios = [b / a for a, b in zip(ours, theirs, strict=True)]
        print(
            f"{length} letters: mean {statistics.mean(ours):,.0f} (worst {max(ours):,}) against "
            f"{statistics.mean(theirs):,.0f}; median ratio {statistics.median(ratios):,.0f}x; "
            f"10x or better on {sum(ratio >= 10 for ratio in ratios)} of {WORDS}"
        )


if __name__ == "__main__":
    main()
