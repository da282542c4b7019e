"""How many of some real crosswords' answers the dictionary lists."""

import argparse
from pathlib import Path

from tools.fit_weights.cases import read_cases
from unpuzzle import Dictionary
from unpuzzle.lexicon.folding import words_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="JSON Lines, with an answer on each")
    answers = [case["answer"] for case in read_cases(parser.parse_args().clues)]
    dictionary = Dictionary()
    words = [answer for answer in answers if len(words_of(answer)) == 1]
    phrases = [answer for answer in answers if len(words_of(answer)) > 1]
    for name, some in (("answers", answers), ("single words", words), ("phrases", phrases)):
        listed = sum(answer in dictionary for answer in some)
        print(f"{listed / max(len(some), 1):.2%} of {len(some):,} {name} are listed")


if __name__ == "__main__":
    main()
