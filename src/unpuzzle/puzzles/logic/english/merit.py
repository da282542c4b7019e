"""Which end of a scale is the better one: what the story says plainly, or else the game."""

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
from unpuzzle.puzzles.logic.english.vocabulary import classes, pairs, words_in
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.scales import Scale, scale_of
from unpuzzle.puzzles.logic.words.tokens import FUNCTION_WORDS, content_roots

_ASIDE = re.compile(r"\bunlike [^,.]{1,40},(?: where [^,.]{1,60},)?")
_BREAK = re.compile(r"[,;:]|\b(?:while|whereas|than|and)\b")
_GLOSS = re.compile(
    r"\b(\d{1,6}) (\(|= |being |meaning |means |is |was |for |the )(?:the |a |very )?([a-z]+)"
)
_LONGEST_RULE = 30
_PRIZE = r"(?:first )?(?:prize|trophy|cup|title|contract|game|match|race|contest|round)"
# In a rule, * stands for the word of size with its noun, as "lowest score" does.
_RULE = re.compile(
    rf".*\* (?:(?:wins?|won|loses?|lost)(?: (?:the |a )?{_PRIZE})?|(?:takes|took) the {_PRIZE})"
    r"|.*\* (?:is|are|means|(?:was|being)(?= the)) (?:the |a )?"
    r"(?:winner|champion|loser|best|worst|good|bad|(?:better|worse)(?: \w+| the \w+)?)"
    rf"|.*\bthe {_PRIZE} (?:goes to|went to|is won by) (?:the )?(?:\w+ with the )?\*"
    r"|the (?:winner|champion|loser) (?:is|was|has) (?:the )?(?:\w+ (?:with|who \w+) the )?\*"
    r"|the (?:aim|object) (?:is|was) to (?:score|get|have|take|make) (?:the \*|as \* as possible)"
)
_TASK = re.compile(r"[?]|\b(?:work out|find|figure out|determine|deduce|clues)\b")
_LISTING = re.compile(r"\b(?:different(?:ly)?|same|compared?|order)\b|\d, \d")
_SCORING = content_roots("score scorer points mark grade rating")
# The rule of one game may be given only to set off another.
_ELSEWHERE = re.compile(r"(?:^|\. )in (?!this|the)[^.]{0,200}\..{0,300}\bplayed\b|\b(old|new) rule")
_GOLF = re.compile(
    r"\b(?:play(?:ed|ing)? (?:a round of |crazy |mini.?)?golf|golfers \w+ (?:a|their) round"
    r"|golf (?:tournament|championship|match))\b(?![^.]{0,80}\band\b)"
)


def better_way(puzzle: Puzzle, category: int, word: Comparative, usual: int) -> tuple[bool, int]:
    """Whether the story says; and 1 if more is better, -1 if less is, or 0 if that is open."""
    own, themes = puzzle.categories[category], themes_of(puzzle, category)
    scale, story = scale_of(own), f"{puzzle.title}. {puzzle.story}. {own.name}".lower()
    assert scale
    ends, sentences = set(_ends(scale, story, "rank" in themes)), _statements(story)
    if word.theme == "height":
        # Where grade 1 is the best, a higher grade may be a smaller number.
        return False, 0 if -usual in ends else usual
    signs = ends - {0} or ends.union(_rules(puzzle, category, sentences))
    if signs - {0}:
        return True, signs.pop() if len(signs) == 1 else 0
    if "turn" in themes or scale.kind in ("date", "cycle", "year"):
        return False, usual
    if signs or "rank" in themes:
        return False, 0 if signs else usual
    heading = words_in(own.name) | scale.label
    told = words_in(story).union(*(words_in(each.name) for each in puzzle.listed))
    # Goals conceded are no gain, and errors spotted are no fault.
    deeds = {each for each in heading if each.endswith("ed") or each in pairs("irregular")}
    if heading & classes()["penalising"]:
        return True, -1 if deeds <= {"made", "taken"} else 0
    if usual > 0 and not deeds <= classes()["earning"]:
        return False, 0
    if _GOLF.search(story) and heading & classes()["stroke_play"]:
        return True, 0 if (told | heading) & classes()["other_games"] else -1
    if told & (classes()["turning"] | classes()["lasting" if usual < 0 else "lowering"]):
        return False, 0
    if usual < 0:
        is_in_turn = word.theme == "lead" or not puzzle.story
        is_timed = word.link != "than" if scale.kind == "time" else "time" in themes and is_in_turn
        return False, usual if is_timed or told & classes()["racing"] else 0
    if themes <= {"length", "distance"} and told & classes()["excelling"]:
        return True, 1
    # Whatever else the story says of the points may be that nobody wants them.
    remarks = " ".join(each for each in sentences[:-1] if not _LISTING.search(each))
    is_doubted = bool(told & (classes()["golfing"] | classes()["penalising"]))
    is_doubted |= bool(re.search(r"\b1\b", remarks) or content_roots(remarks) & _SCORING)
    return False, usual if themes & {"merit", "weight", "speed"} and not is_doubted else 0


def _statements(story: str) -> list[str]:
    """Its sentences, but for those that set the task."""
    sentences = re.findall(r"[^.!?\n]+[?]?", story)
    return [each.strip() for each in sentences if not _TASK.search(each)]


def _ends(scale: Scale, story: str, is_rank: bool) -> Iterator[int]:
    """What is said by "1 (excellent)" or "5 is the worst"; or 0, by "1 (sublime)"."""
    least, most = min(scale.values), max(scale.values)
    for number, link, word in _GLOSS.findall(story):
        verdict = (word in {*classes()["good"], "highest"}) - (
            word in {*classes()["bad"], "lowest"}
        )
        if not least < int(number) < most and (verdict or link not in ("is ", "was ", "the ")):
            is_of_it = int(number) in (least, most) or (int(number) <= 10 and most <= 10)
            is_of_it |= is_rank and number == "1"
            is_plain = is_of_it and link != "for " and not words_in(story) & classes()["turning"]
            yield is_plain * verdict * (1 if int(number) >= most else -1)


def _rules(puzzle: Puzzle, category: int, sentences: list[str]) -> Iterator[int]:
    """What is said by "the lowest score wins"; or 0, by "the lowest scorer pays the winner"."""
    scale, verdicts = scale_of(puzzle.categories[category]), classes()["good"] | classes()["bad"]
    themes = themes_of(puzzle, category)
    story = ". ".join(sentences)
    is_turned = words_in(story) & classes()["turning"] or _ELSEWHERE.search(story)
    for written in sentences:
        sentence = re.sub(r",? the (?=(better|worse)\b)", " is ", _ASIDE.sub("", written))
        is_hedged = is_turned or words_in(sentence) & classes()["excepting"]
        is_judged = "rank" not in themes and bool(words_in(sentence) & verdicts)
        if is_judged and re.search(r"\bthe last\b|\blast (wins|won|is|takes)\b", sentence):
            yield 0
        for clause in _BREAK.split(sentence):
            words = re.findall(r"\w+", clause)
            for at, each in enumerate(words):
                size = COMPARATIVES.get(SUPERLATIVES.get(each) or POSITIVES.get(each, each))
                if not (scale and size and size.link == "than") or size.theme in ("merit", "age"):
                    continue
                size = size._replace(theme="") if size.theme == "height" else size
                fit, sign = sense_of(size, scale, themes) or (-1, 0)
                near = set(words[max(at - 2, 0) : at + 3]) - verdicts
                after = set(words[at + 1 : at + 2])
                # The longest race says nothing of times, as the longest alone does.
                is_plain = each in SUPERLATIVES and (fit > 2 or after <= verdicts)
                is_meant = is_plain or is_hinted_at(puzzle, category, near)
                if themes & {"rank", "turn"}:
                    is_meant, sign = bool(after & {"number", "numbers"}), 1
                if is_meant and not is_hedged and _is_a_rule(words, at):
                    yield size.sign * sign * (-1 if {*words} & classes()["bad"] else 1)
                elif is_meant and "merit" in themes if each in POSITIVES else is_meant or is_judged:
                    yield 0


def _is_a_rule(words: list[str], at: int) -> bool:
    """Whether a clause says only that the size named at `at` wins, or that it loses."""
    for end in range(at + 1, at + 5) if len(words) < _LONGEST_RULE else ():
        noun = re.sub("^(?:(?:to |from )?the|number of) ", "", " ".join(words[at + 1 : end]))
        is_noun = len(noun.split()) < 3 and FUNCTION_WORDS.isdisjoint(noun.split())
        if is_noun and _RULE.fullmatch(" ".join([*words[:at], "*", *words[end:]])):
            return True
    return False
