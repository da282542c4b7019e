"""Reads the words of a cspell dictionary, which is a trie written depth first (TrieXv3)."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_END = ""
# A reference to an earlier node; a word's end, or a step back, with any more steps; or a letter.
_TOKEN = re.compile(r"#(\w+);|([$<][<2-9]*)|\\?(.)")


def read_cspell(path: Path) -> set[str]:
    data = gzip.decompress(path.read_bytes()).decode().partition("__DATA__")[2].replace("\n", "")
    root: dict[str, Any] = {}
    nodes, trail = [root], [("", root)]
    for reference, steps, letter in _TOKEN.findall(data):
        if letter:
            nodes.append(trail[-1][1].setdefault(letter, {}))
            trail.append((letter, nodes[-1]))
        elif reference:
            nodes.pop()
            trail[-2][1][trail[-1][0]] = nodes[int(reference, 32)]
        else:
            if steps[0] == "$":
                # A bare ending has no number of its own.
                if not trail[-1][1]:
                    nodes.pop()
                trail[-1][1][_END] = {}
            del trail[-sum(int(step) - 1 if step.isdigit() else 1 for step in steps) :]
    # The marked ones are forbidden words, and forms without their capitals and accents.
    return {word for word in _words_below(root, "") if word[0] not in "!~"}


def _words_below(node: dict[str, Any], start: str) -> Iterator[str]:
    for letter, child in node.items():
        yield from _words_below(child, start + letter) if letter else [start]
