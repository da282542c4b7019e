"""Importing a word list until it is ready to search, at its own size and at ten times that."""

import argparse
import os
import shlex
import tempfile
from pathlib import Path

from benchmarks.measure import UNPUZZLE, median_cost, peak_megabytes, run_once

ENDINGS = ("", "b", "c", "f", "g", "h", "j", "k", "q", "w")


def measure(path: Path, entries: int) -> tuple[float, float]:
    command = [UNPUZZLE, "dict", "import", str(path), "--name=list", "--replace"]
    search = [UNPUZZLE, "anagram", "maison", "--dict=list", "--all", "--max-words=1"]
    both = ["sh", "-c", f"{shlex.join(command)} && {shlex.join(search)}"]
    seconds = median_cost(run_once(both) for _ in range(5)).wall
    peer = median_cost(run_once(["sort", "--unique", str(path)]) for _ in range(3)).wall
    megabytes = peak_megabytes(command)
    print(f"{entries:,} lines: {seconds:.2f} s, {megabytes:.0f} MB; sort --unique {peer:.2f} s")
    return seconds, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="such as Debian's /usr/share/dict/french")
    source = parser.parse_args().words
    words = source.read_text("utf-8").splitlines()
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNPUZZLE_HOME"] = home
        larger = Path(home, "larger.txt")
        larger.write_text("".join(f"{word}{end}\n" for word in words for end in ENDINGS), "utf-8")
        small, large = measure(source, len(words)), measure(larger, len(ENDINGS) * len(words))
    print(f"ratio: time {large[0] / small[0]:.1f}x, memory {large[1] / small[1]:.1f}x")


if __name__ == "__main__":
    main()
