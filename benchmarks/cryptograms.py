"""`decrypt`'s accuracy, its cost beside subbreaker, and the orders in which it can try words."""

import argparse
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from benchmarks.measure import UNPUZZLE, peak_megabytes, run_once
from unpuzzle import Budget, Dictionary, decrypt, encrypt
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.cryptogram.case import Case
from unpuzzle.puzzles.cryptogram.ciphertext import read_ciphertext
from unpuzzle.puzzles.cryptogram.hints import read_hints
from unpuzzle.puzzles.cryptogram.word_order import ORDERS
from unpuzzle.sources.sayings import all_sayings


class Quotation(NamedTuple):
    band: str
    cipher: str
    plain: str


def accuracy(bands: dict[str, list[Quotation]]) -> None:
    print("Band | every letter right | CPU of a whole process, median and worst")
    by_confidence = defaultdict(list)
    for band, quotations in bands.items():
        right = 0
        for _, cipher, plain in quotations:
            reading = decrypt(cipher, limit=1)[0]
            by_confidence[reading.confidence].append(letters_of(reading.text) == letters_of(plain))
            right += by_confidence[reading.confidence][-1]
        times = [run_once([UNPUZZLE, "decrypt", "--", each.cipher]).cpu for each in quotations]
        share = right / len(quotations)
        print(f"{band} | {share:.0%} | {statistics.median(times):.2f} s, {max(times):.2f} s")
    for confidence, rights in by_confidence.items():
        print(f"{confidence} confidence: right for {sum(rights)} of {len(rights)}")


def beside_peer(quotations: list[Quotation], subbreaker: str) -> None:
    ours, theirs, right = [], [], 0
    for _, cipher, plain in quotations:
        ours.append(run_once([UNPUZZLE, "decrypt", "--", cipher]).cpu)
        before = os.times()
        answer = subprocess.check_output([subbreaker, "break", f"--text={cipher}"], text=True)
        after = os.times()
        theirs.append(sum(after[2:4]) - sum(before[2:4]))
        right += letters_of(answer.partition("Plaintext:")[2]) == letters_of(plain)
    print(f"On {len(quotations)} of them, subbreaker is right for {right}.")
    print(f"Median CPU: {statistics.median(theirs):.2f} s against {statistics.median(ours):.2f} s")
    memory = max(peak_megabytes([UNPUZZLE, "decrypt", "--", each.cipher]) for each in quotations)
    print(f"Most memory: {memory:.0f} MB")


def word_orders(quotations: list[Quotation]) -> None:
    print("Order, in one search | right with a beam of 30 | of 300 | mean time of the latter")
    dictionary = Dictionary()
    for name, order in ORDERS.items():
        shares = []
        for width in (30, 300):
            right, start = 0, time.process_time()
            for _, text, plain in quotations:
                cipher = read_ciphertext(text, dictionary, english=True)
                case = Case(cipher, read_hints(cipher, dictionary), dictionary)
                search = case.new_search(Budget())
                search.orders = [order]
                search.glance(width)
                key = case.candidates()[0].key
                right += dictionary.alphabet.encode(letters_of(plain)) == bytes(
                    key[number] for number in cipher.numbers
                )
            shares.append(f"{right / len(quotations):.1%}")
        each = 1000 * (time.process_time() - start) / len(quotations)
        print(f"{name} | {' | '.join(shares)} | {each:.0f} ms")


def long_texts() -> None:
    chance = random.Random(0)
    for size in (10_000, 100_000):
        plain = "\n".join(chance.choices(all_sayings(), k=size // 55))
        for no_spaces in (False, True):
            with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
                file.write(encrypt(plain, no_spaces=no_spaces, seed=0)[0].text)
                file.flush()
                command = [UNPUZZLE, "decrypt", "--file", file.name]
                cost = f"{run_once(command).cpu:.2f} s, {peak_megabytes(command):.0f} MB"
            print(f"{len(letters_of(plain)):,} letters{', no spaces' * no_spaces}: {cost}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("quotations", type=Path, help="JSON Lines, with band, cipher and plain")
    parser.add_argument("--subbreaker", metavar="COMMAND", help="PyPI's, to run on every 20th")
    arguments = parser.parse_args()
    lines = arguments.quotations.read_text("utf-8").splitlines()
    quotations = [Quotation(**json.loads(line)) for line in lines]
    bands = defaultdict(list)
    for quotation in quotations:
        bands[quotation.band].append(quotation)
    bands["the project's own sayings"] = [
        Quotation("", encrypt(saying, seed=seed)[0].text, saying)
        for seed, saying in enumerate(all_sayings())
    ]
    accuracy(bands)
    word_orders([each for each in quotations if " " in each.cipher])
    long_texts()
    if arguments.subbreaker:
        beside_peer(quotations[::20], arguments.subbreaker)


if __name__ == "__main__":
    main()
