"""Which end of a scale is the better one: the story may say, or the game may."""

import re
from collections.abc import Iterator

from unpuzzle.puzzles.logic.english.comparatives import (
    COMPARATIVES,
    POSITIVES,
    SUPERLATIVES,
    Comparative,
    is_hinted_at,
    sense_of,
    themes_of,
)
from unpuzzle.puzzles.logic.english.vocabulary import classes, words_in
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.words.tokens import tokens_of

_BREAK = re.compile(r"[.;!?\n]|\b(?:but|while|whereas|than|and the)\b")
_AN_END = re.compile(r"\b(\d{1,6}) (?:\(|is |being |the )(?:the )?(best|top|highest|worst|lowest)")


def better_way(puzzle: Puzzle, category: int, word: Comparative, usual: int) -> tuple[bool, int]:
    """Whether the story says; and 1 if more is better, -1 if less is, or 0 if that is open."""
    own, themes = puzzle.categories[category], themes_of(puzzle, category)
    scale, story = scale_of(own), f"{puzzle.title}. {puzzle.story}. {own.name}".lower()
    assert scale
    least, most = min(scale.values), max(scale.values)
    ends = {
        1 if (int(number) <= least) == (end in ("worst", "lowest")) else -1
        for number, end in _AN_END.findall(story)
        if int(number) in (least, most) or (number == "1" and most <= 10)
    }
    if word.theme == "height":
        # Where grade 1 is the best, a higher grade may be a smaller number.
        return False, 0 if -usual in ends else usual
    if signs := ends or set(_rules(puzzle, category, story)):
        return True, signs.pop() if len(signs) == 1 else 0
    if themes & {"rank", "turn"} or scale.kind in ("date", "cycle", "year"):
        return False, usual
    heading = words_in(own.name) | scale.label
    told = words_in(story).union(*(words_in(each.name) for each in puzzle.listed))
    is_golf = told & classes()["golfing"] and heading & classes()["stroke_play"]
    if is_golf or heading & classes()["penalising"]:
        return True, -1
    if told & classes()["lasting" if usual < 0 else "lowering"]:
        return False, 0
    if usual < 0:
        is_timed = word.link != "than" if scale.kind == "time" else "time" in themes
        return False, usual if is_timed or told & classes()["racing"] else 0
    if themes <= {"length", "distance"} and told & classes()["excelling"]:
        return True, 1
    return False, usual if themes & {"merit", "length", "weight", "speed"} else 0


def _rules(puzzle: Puzzle, category: int, story: str) -> Iterator[int]:
    """As in "the lowest score wins" and "the more faults, the worse". A denial leaves it open."""
    scale, verdicts = scale_of(puzzle.categories[category]), classes()["good"] | classes()["bad"]
    themes = themes_of(puzzle, category)
    for clause in _BREAK.split(story):
        words = [token.key for token in tokens_of(clause)]
        is_good, is_bad = (not classes()[name].isdisjoint(words) for name in ("good", "bad"))
        for at, each in enumerate(words if is_good or is_bad else ()):
            size = COMPARATIVES.get(SUPERLATIVES.get(each) or POSITIVES.get(each, each))
            if not (scale and size and size.link == "than") or size.theme in ("merit", "age"):
                continue
            size = size._replace(theme="") if size.theme == "height" else size
            fit, sign = sense_of(size, scale, themes) or (-1, 0)
            near = set(words[max(at - 2, 0) : at + 3]) - verdicts
            # The longest race says nothing of times, as the longest alone does.
            is_plain = each in SUPERLATIVES and (fit > 2 or {*words[at + 1 : at + 2]} <= verdicts)
            is_meant = is_plain or is_hinted_at(puzzle, category, near)
            if themes & {"rank", "turn"}:
                is_meant, sign = words[at + 1 : at + 2] in (["number"], ["numbers"]), 1
            if sign and is_meant:
                yield size.sign * sign * (is_good - is_bad) * ("not" not in words)
