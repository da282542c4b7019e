"""How often a keyword that `decrypt` states is the setter's, on keys made from random words."""

import argparse
import json
import random
from collections import Counter
from pathlib import Path
from string import ascii_uppercase

from unpuzzle import Dictionary, decrypt


def head(keyword: str) -> str:
    return "".join(dict.fromkeys(keyword.replace(" ", "")))


def coded(plain: str, keyword: str, key_type: str, slide: int) -> str:
    mixed = head(keyword + ascii_uppercase)
    top = ascii_uppercase if key_type == "K2" else mixed
    bottom = ascii_uppercase if key_type == "K1" else mixed
    return plain.upper().translate(str.maketrans(top, bottom[slide:] + bottom[:slide]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("quotations", type=Path, help="JSON Lines, with cipher and plain")
    parser.add_argument("--seed", type=int, default=2)
    arguments = parser.parse_args()
    records = map(json.loads, arguments.quotations.read_text("utf-8").splitlines())
    spaced = [each for each in records if " " in each["cipher"]]
    words = sorted(e.text.upper() for e in Dictionary("common") if 4 <= len(e.text) <= 10)
    chance = random.Random(arguments.seed)
    for key_type, size in (("K1", 1), ("K2", 1), ("K2", 2), ("K3", 1)):
        tally: Counter[str] = Counter()
        for record in chance.sample(spaced, 100):
            keyword = " ".join(chance.sample(words, size))
            text = coded(record["plain"], keyword, key_type, chance.randrange(1, 26))
            [best] = found = decrypt(text, limit=1)
            tally["among the candidates"] += keyword in (found.keywords or ())
            if found.keywords == [best.keyword]:
                tally["word stated"] += 1
                tally["word wrong"] += best.keyword != keyword
            elif best.keyword:
                tally["letters stated"] += 1
                alphabets = {head(each + ascii_uppercase) for each in (best.keyword, keyword)}
                tally["letters wrong"] += len(alphabets) > 1
        print(f"{key_type}, 100 keywords of {size} words: {dict(sorted(tally.items()))}")
    named = sum(decrypt(each["cipher"], limit=1)[0].keyword is not None for each in spaced)
    print(f"Of {len(spaced)} with random keys, {named} were given a keyword.")


if __name__ == "__main__":
    main()
