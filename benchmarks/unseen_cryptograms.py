"""`decrypt`'s accuracy on fortunes that it was neither fitted nor developed on."""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

from unpuzzle import decrypt, encrypt
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.sources.fortunes import read_fortunes

# The fewest letters and the most, whether the author is kept, and whether the spaces are.
BANDS = (
    *((20, 39, False, True), (40, 69, False, True), (70, 149, False, True), (40, 149, True, True)),
    *((40, 69, False, False), (70, 149, False, False)),
)
IN_A_BAND = 200
PROSE = re.compile(r"""[A-Za-z\s.,;:!?'"—-]+""")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seen", type=Path, help="JSON Lines, whose `plain` texts are left out")
    parser.add_argument("files", nargs="+", help="fortune files")
    arguments = parser.parse_args()
    lines = arguments.seen.read_text("utf-8").splitlines()
    seen = "|".join(letters_of(json.loads(line)["plain"]) for line in lines)
    fortunes = sorted({each for file in arguments.files for each in read_fortunes(file)})
    unseen = [each for each in fortunes if letters_of(each.partition("\n")[0])[:20] not in seen]
    random, verdicts = Random(0), Counter[tuple[str, bool]]()
    for fewest, most, has_author, has_spaces in BANDS:
        texts = [
            text
            for each in unseen
            if "\n" in each or not has_author
            for text in [each if has_author else each.partition("\n")[0]]
            if fewest <= len(letters_of(text)) <= most and PROSE.fullmatch(text)
        ]
        right, sample = 0, random.sample(texts, min(IN_A_BAND, len(texts)))
        for seed, text in enumerate(sample):
            cipher = encrypt(text, no_spaces=not has_spaces, seed=seed)[0].text
            reading = decrypt(cipher, limit=1, time_limit=60)[0]
            is_right = letters_of(reading.text) == letters_of(text)
            verdicts[reading.confidence, is_right] += 1
            right += is_right
        band = f"{fewest} to {most}" + ", with an author" * has_author
        band += "" if has_spaces else ", no spaces"
        print(f"{band} | {right} of {len(sample)}", flush=True)
    for confidence in ("high", "medium", "low"):
        right, wrong = verdicts[confidence, True], verdicts[confidence, False]
        print(f"{confidence} confidence: right for {right} of {right + wrong}")


if __name__ == "__main__":
    main()
