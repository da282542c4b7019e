"""Just past each of the commands' limits, and far past: how soon the refusal comes, within 1 GB."""

import gzip
import json
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from benchmarks.measure import UNPUZZLE

MEMORY_CAP = 1_000_000_000
_LAYOUT = "Name: Ann, Bob\nPet: cat, dog\n\n"


class Excess(NamedTuple):
    figure: str  # as the refusal and the manual both give it
    words: list[str]  # FILE stands for a file that holds `content`
    content: Callable[[], str | bytes] = str


def made_up_words(count: int, letters: int = 6) -> str:
    return "\n".join(map("".join, islice(product(ascii_lowercase, repeat=letters), count)))


def _table(rows: int, categories: int) -> str:
    names = iter(made_up_words(1000, 3).split())
    return "\n".join(f"{next(names)}: {', '.join(islice(names, rows))}" for _ in range(categories))


def _ipuz(side: int) -> str:
    kind = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"]}
    size = {"width": side, "height": side}
    return json.dumps({**kind, "dimensions": size, "puzzle": [[0]], "clues": {}})


def _many_alphabets() -> str:
    return "\n".join(chr(0x4E00 + at) * 3 for at in range(200))


_SOLVE, _IMPORT = ["logic", "solve", "FILE"], ["dict", "import", "FILE", "--name", "large"]
QUICK = [
    *(Excess("100", [name, "a" * 101]) for name in "anagram rack permute check related".split()),
    Excess("100", ["decode", "*" * 101]),
    Excess("100", ["ladder", "a" * 101, "b" * 101]),
    Excess("2,000", ["clue", "word " * 20_000]),
    Excess("2,000", ["cryptic", "word " * 20_000]),
    Excess("31", ["cryptic", "Word (32)"]),
    Excess("500", ["match", "?" * 501]),
    Excess("20", ["match", "(" * 21 + "a" + ")" * 21]),
    Excess("100,000", ["match", "--regex", "((a{999}){999}){999}"]),
    Excess("6", ["match", "--variables", "A;" * 7]),
    Excess("16", ["wheel", "a" * 17]),
    Excess("12", ["unjumble", *["tca"] * 13]),
    Excess("100", ["unjumble", *["abcdefghi:123456789"] * 12, "--lengths", "108"]),
    Excess("30", ["codeword", "FILE"], lambda: "1 2\n" * 31),
    Excess("30", ["codeword", "FILE"], lambda: "1 " * 31),
    Excess("20,000", ["codeword", "FILE"], lambda: "1 " * 10_001),
    Excess("12", ["pie", *["abc"] * 13]),
    Excess("99", ["pie", "a" * 100, "abc"]),
    Excess("50", ["boggle", *["a" * 51] * 51]),
    Excess("30", ["evolve", "a" * 31]),
    Excess("15", ["jumble", "--length", "16"]),
    Excess("300,000", ["decrypt", "--file", "FILE"], lambda: "a" * 300_001),
    Excess("300,000", ["encrypt", "--file", "FILE"], lambda: "a" * 300_001),
    Excess("20,000,000", ["crossword", "show", "/dev/zero"]),
    Excess("100", ["crossword", "show", "FILE"], lambda: _ipuz(10**9)),
    Excess("20", _SOLVE, lambda: _table(21, 2)),
    Excess("12", _SOLVE, lambda: _table(3, 13)),
    Excess("20", ["logic", "generate", "--rows", "1000000000"]),
    Excess("2,000", _SOLVE, lambda: _LAYOUT + "Ann has the cat.\n" * 2001),
    Excess("100", _SOLVE, lambda: _LAYOUT.replace("Ann", "A" * 101)),
    Excess("1,000", _SOLVE, lambda: f"{_LAYOUT}1. Ann has the {'very ' * 200} fat cat."),
    Excess("5,000", _SOLVE, lambda: "a" * 5001),
    Excess("10,000", _SOLVE, lambda: "a\n" * 10_001),
    Excess("300,000", _SOLVE, lambda: "a\n" * 150_001),
    Excess("64", _IMPORT, _many_alphabets),
    Excess("40", [*_IMPORT[:-1], "n" * 41], lambda: "cat\n"),
]
SLOW_TO_MAKE = [
    Excess("200,000,000", _IMPORT, lambda: b"entry\n" * 34_000_000),
    Excess("200,000,000", _IMPORT, lambda: gzip.compress(b"entry\n" * 10_000_000) * 100),
    Excess("12,000,000", _IMPORT, lambda: b"a\n\n\n" * 4_100_000),
    Excess("6,000,000", _IMPORT, lambda: made_up_words(6_000_001)),
]


def _cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def refusal(excess: Excess, folder: Path) -> tuple[str, float]:
    """The message, and how many seconds it took."""
    content, path = excess.content(), folder / "given"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    words = [str(path) if word == "FILE" else word for word in excess.words]
    start = time.perf_counter()
    done = subprocess.run(
        [UNPUZZLE, *words], capture_output=True, text=True, preexec_fn=_cap_memory
    )
    if done.returncode != 2 or excess.figure not in done.stderr or done.stderr.count("\n") != 1:
        raise AssertionError(f"exit status {done.returncode}: {done.stderr}")
    return done.stderr.strip(), time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for excess in (*QUICK, *SLOW_TO_MAKE):
            message, seconds = refusal(excess, Path(folder))
            print(f"{seconds:5.2f} s  {excess.words[0]}: {message.replace(folder, '')[10:130]}")


if __name__ == "__main__":
    main()
