"""python -m tools.fit_weights anagram|codeword|cryptogram|sentences ..."""

import argparse
import json
from pathlib import Path

from tools.fit_weights import anagram, codeword, cryptogram
from tools.fit_weights.cases import read_cases
from tools.fit_weights.regression import save
from tools.fit_weights.sentences import cryptograms_from_wordnet


def main() -> None:
    parser = argparse.ArgumentParser(description="Files are JSON Lines, gzipped or not.")
    jobs = parser.add_subparsers(dest="job", required=True)
    own = jobs.add_parser("anagram", help="rewrite data/anagram_weights.txt")
    own.add_argument("cases", type=Path, help="fields: clue, fodder, lengths, answer")
    own = jobs.add_parser("codeword", help="rewrite data/codeword_weights.txt")
    own.add_argument("cases", type=Path, help="field: answer")
    own = jobs.add_parser("cryptogram", help="rewrite data/cryptogram_weights.txt")
    own.add_argument("cases", type=Path, help="fields: cipher, plain")
    own = jobs.add_parser("sentences", help="write cryptogram cases from WordNet's examples")
    own.add_argument("cases", type=Path)
    own.add_argument("--downloads", type=Path, default=Path("build/downloads"))
    arguments = parser.parse_args()

    if arguments.job == "sentences":
        cases = cryptograms_from_wordnet(arguments.downloads.resolve())
        arguments.cases.write_text("".join(f"{json.dumps(each)}\n" for each in cases), "utf-8")
    elif arguments.job == "anagram":
        save("anagram", anagram.fit(read_cases(arguments.cases)))
    elif arguments.job == "codeword":
        save("codeword", codeword.fit(read_cases(arguments.cases)))
    else:
        save("cryptogram", cryptogram.fit(read_cases(arguments.cases)))


if __name__ == "__main__":
    main()
