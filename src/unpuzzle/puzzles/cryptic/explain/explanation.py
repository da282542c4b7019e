"""Puts a reading into English, with what is doubtful in it or left over."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.cryptic.explain import doubts
from unpuzzle.puzzles.cryptic.explain.account import Account
from unpuzzle.puzzles.cryptic.explain.pieces import unexplained_runs
from unpuzzle.puzzles.cryptic.grammar.devices import DEVICES, INDICATORS
from unpuzzle.puzzles.cryptic.grammar.reading import (
    ALL_IN_ONE,
    DOUBLE,
    PARTIAL,
    STRAIGHT,
    Definition,
    Mark,
    Node,
)

# These only say how another part is changed.
_CHANGES = ("removal", "exchange", "lacking")
_MOST_DOUBTS = 2


def listing(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def with_article(device: str) -> str:
    if device.endswith("letters"):
        return device
    name = "hidden word" if device == "hidden" else device
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


class Explainer:
    def __init__(self, account: Account, dictionary: Dictionary) -> None:
        self._finding, self._clue, self._reading = account.finding, account.clue, account.shown
        self._answer = account.candidate.words.upper()
        self._dictionary = dictionary

    def explanation(self) -> str:
        reading = self._reading
        defined = listing(self._quoted(each) for each in reading.definitions)
        if reading.kind == STRAIGHT:
            return "I found no wordplay, so the whole clue is taken as the definition."
        if reading.kind == PARTIAL:
            return " ".join(self._in_part(defined))
        if reading.kind == DOUBLE:
            text = f"Two definitions: {defined}."
        elif reading.kind == ALL_IN_ONE:
            text = f"{self._steps(reading.trees[0])}. The whole clue is the definition too."
        else:
            text = f"{self._steps(reading.trees[0])}, defined by {defined}."
        return text if self._finding.is_complete else f"{text} {self._reservation()}"

    def _words(self, span: Node | Mark | Definition) -> str:
        """A capital that only starts the clue is dropped."""
        words = self._clue.words(span.first, span.end)
        opening = self._clue.words(0, 1)
        if span.first == 0 and opening.istitle() and opening != "I":
            spellings = self._dictionary.spellings(opening)
            if spellings and max(spellings, key=lambda each: each.commonness).text.islower():
                return words[0].lower() + words[1:]
        return words

    def _quoted(self, span: Node | Mark | Definition) -> str:
        return f'"{self._words(span)}"'

    def _steps(self, tree: Node) -> str:
        """A part that is itself made of parts is worked out first."""
        steps: list[str] = []
        last = self._phrase(tree, steps)
        text = "; ".join([*steps, f"then {last}" if steps else last])
        return text[0].upper() + text[1:]

    def _phrase(self, node: Node, steps: list[str]) -> str:
        device, letters = node.device, node.letters.upper()
        if device in ("fodder", "literal"):
            return self._clue.words(node.first, node.end).upper()
        if device in ("piece", "example"):
            term = (node.parts or (node,))[0].term
            spelled = self._finding.parser.model.lore.terms.word(term) if term >= 0 else letters
            return f"{spelled.upper()} ({self._words(node)})"
        if not node.parts:
            return f"{'without ' * (device == 'lacking')}{letters} ({self._words(node)})"
        signs = [self._words(mark) for mark in sorted(node.marks) if mark.role in INDICATORS]
        sign = f" ({', '.join(signs)})" if signs else ""
        wording = partial(DEVICES[device].wording.format, sign=sign, s="s" * (len(letters) > 1))
        if device == "before" and not signs:
            return " + ".join([self._part(part, steps, in_a_row=True) for part in node.parts])
        if device == "anagram":
            kept = [self._part(part, steps) for part in node.parts if part.device not in _CHANGES]
            lost = [self._part(part, steps) for part in node.parts if part.device in _CHANGES]
            return " ".join([wording(" + ".join(kept)), *lost])
        parts = [self._part(part, steps) for part in node.parts]
        return wording(" + ".join(parts)) if device == "homophone" else wording(*parts)

    def _part(self, node: Node, steps: list[str], in_a_row: bool = False) -> str:
        phrase = self._phrase(node, steps)
        is_row = node.device == "before" and all(m.role not in INDICATORS for m in node.marks)
        if not node.parts or node.device in (*_CHANGES, "example") or (in_a_row and is_row):
            return phrase
        steps.append(f"{phrase} gives {node.letters.upper()}")
        return node.letters.upper()

    def _in_part(self, defined: str) -> Iterator[str]:
        reading, letters = self._reading, self._finding.candidate.letters.upper()
        if not reading.trees:
            yield f"The definition may be {defined}. I could not account for the wordplay."
            return
        made = [
            self._steps(tree) + (f" gives {tree.letters.upper()}" if tree.parts else "")
            for _, tree in sorted(zip(reading.masks, reading.trees, strict=True))
        ]
        yield f"The definition may be {defined}, and part of the wordplay fits: {'; '.join(made)}."
        runs = groupby(enumerate(letters), lambda each: sum(reading.masks) >> each[0] & 1)
        unmade = ["".join(each[1] for each in run) for is_made, run in runs if not is_made]
        words = [f'"{run}"' for run in unexplained_runs(self._clue, reading)]
        size = len("".join(unmade))
        left = [f"the letter{'s' * (size > 1)} {listing(unmade)}"] if unmade else []
        left += [listing(words)] if words else []
        yield f"I could not account for {', or for '.join(left) or 'how these go together'}."

    def _reservation(self) -> str:
        reading = self._reading
        found: list[tuple[float, Node | Mark | Definition]] = [
            *((doubts.of_definition(each), each) for each in reading.definitions),
            *((doubts.of_mark(mark), mark) for mark in reading.links),
            *(each for tree in reading.trees for each in doubts.of_tree(tree)),
        ]
        worst, *others = sorted(found, key=lambda each: -each[0])[:_MOST_DOUBTS]
        claims = [self._claim(part) for _, part in (worst, *(o for o in others if o[0] > 1))]
        return f"This may be a stretch: I could not confirm that {', or that '.join(claims)}."

    def _claim(self, part: Node | Mark | Definition) -> str:
        words = self._quoted(part)
        if isinstance(part, Definition):
            return f"{words} means {self._answer}"
        if isinstance(part, Node):
            return f"{words} gives {part.letters.upper()}"
        if part.role in INDICATORS:
            return f"{words} signals {with_article(INDICATORS[part.role])}"
        return f"{words} is only a link"
