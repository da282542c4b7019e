"""What the networks are told of a reading. They must be fitted again whenever this changes."""

from math import log

from unpuzzle.puzzles.cryptic.candidates import PRIOR_WEIGHTS, Candidate
from unpuzzle.puzzles.cryptic.clue import Clue
from unpuzzle.puzzles.cryptic.reading import (
    DOUBLE,
    INDICATORS,
    JOINS,
    KINDS,
    LINKS,
    PARTIAL,
    SELECTIONS,
    TRIMS,
    Definition,
    Reading,
)

_FAR_BEHIND = 15.0
_FAMILIES = (
    *(("piece",), ("literal",), ("initial",), ("anagram",), ("hidden", "hidden_back")),
    *(SELECTIONS[:1], SELECTIONS[1:], TRIMS[:3], TRIMS[3:], ("replace", "removal", "lacking")),
    *(("homophone",), ("spoonerism",), ("reversal",), JOINS[:1], JOINS[1:2], JOINS[2:]),
)
_FAMILY_OF = {device: at for at, family in enumerate(_FAMILIES) for device in family}
_INDICATORS, _LINKS = frozenset(INDICATORS), frozenset(LINKS)
_ENDINGS = ("ing", "ed", "ly", "est", "ss", "s")
_ROOT = 4


def of_query(clue: Clue, letters: int, words: int, known: int) -> list[float]:
    """`words` is 0 if the breaks are not known."""
    return [
        *(log(letters), letters > 15, min(words, 4), words == 0, words == 1),
        *(known / letters, min(known, 6), log(len(clue)), len(clue) < 3),
        *(clue.text.endswith("?"), clue.text.endswith("!"), any(map(str.isdigit, clue.keys))),
    ]


def of_wordplay(clue: Clue, reading: Reading, gains: dict[str, float], letters: int) -> list[float]:
    """Nothing here says how well the definition suits, unless there are two."""
    devices = [0.0] * len(_FAMILIES)
    costs, sizes, new, unsupported, cosines = [0.0], [0], 0, 0, [1.0]
    mixed = roots = 0
    for node in reading.nodes():
        if node.device in _FAMILY_OF:
            devices[_FAMILY_OF[node.device]] += 1
        if node.device == "anagram":
            mixed += len(node.letters)
        elif evidence := node.evidence:
            costs.append(evidence.cost)
            sizes.append(len(node.letters))
            roots += _shares_root([node.letters], clue.keys[node.first : node.end])
            if evidence.counted is None:
                new += 1
                if not (evidence.akin or evidence.means):
                    unsupported += 1
                    cosines.append(evidence.cosine)
    indicators, links, fodder = [0.0], [0.0], [0.0]
    for mark in reading.marks():
        if mark.role in _INDICATORS:
            indicators.append(mark.surprise)
        elif mark.role in _LINKS:
            links.append(mark.surprise)
        elif mark.role in ("fodder", "literal"):
            fodder.append(mark.surprise)
    read = sum([end - first for first, end in reading.spans])
    meanings = [each.meaning for each in reading.definitions]
    own = reading.gain - max(meanings)
    made = sum(reading.masks).bit_count()
    return [
        *(reading.kind == kind for kind in KINDS),
        *(own, own / letters, reading.gain - gains.get(PARTIAL, reading.gain - _FAR_BEHIND)),
        *(made / letters, letters - made, len(reading.trees)),
        len(clue) - read if reading.kind == PARTIAL else 0,
        *devices,
        *(min(mixed, 15), mixed / letters, max(sizes) / letters, roots),
        *(max(costs), sum(costs), new, unsupported, min(cosines)),
        *(max(indicators), sum(indicators), len(indicators)),
        *(max(links), sum(links), len(links), max(fodder)),
        *_of_meaning(min(reading.definitions, key=_meaning) if reading.kind == DOUBLE else None),
    ]


def of_answer(
    clue: Clue, candidate: Candidate, reading: Reading, gains: dict[str, float], ends: list[float]
) -> list[float]:
    """`ends` is what `Ends.survey` says of the candidate."""
    definition = max(reading.definitions, key=_meaning)
    words, keys = candidate.words.split(), clue.keys[definition.first : definition.end]
    fodder = [key for n in reading.nodes() if not n.parts for key in clue.keys[n.first : n.end]]
    ending = _ending(words[-1]) or _ending(words[0])
    endings = {_ending(keys[0]), _ending(keys[-1])}
    prior = dict(candidate.usage)
    return [
        *(reading.gain + candidate.prior, reading.gain, candidate.prior),
        *(min(reading.gain - gains.get(kind, -_FAR_BEHIND), _FAR_BEHIND) for kind in KINDS),
        *_of_meaning(definition),
        *(amount for _, amount in definition.usage[:2]),
        *(sum([mark.surprise for mark in definition.marks]), len(keys) == 1, *ends),
        *(bool(ending), bool(ending) and ending in endings, not ending and "" not in endings),
        *(_shares_root(words, keys), _shares_root(words, fodder), _shares_root(words, clue.keys)),
        any(word in clue.keys for word in words if len(word) > 2 and word not in ("the", "and")),
        *_of_anagram(clue, candidate),
        *(prior.get(name, 0) for name in PRIOR_WEIGHTS),
    ]


def _of_anagram(clue: Clue, candidate: Candidate) -> tuple[float, ...]:
    """If a run of the clue's words has just its letters: how many, and how little they moved."""
    letters = candidate.letters
    run = clue.runs_by_bag(len(letters)).get("".join(sorted(letters)))
    if not run or run == letters:
        return 0, 0, 0, 0, bool(run)
    start = sum(run[:size] == letters[:size] for size in range(1, _ROOT + 1))
    end = sum(run[-size:] == letters[-size:] for size in range(1, _ROOT + 1))
    return 1, min(len(letters), 15), start, end, 0


def _meaning(definition: Definition) -> float:
    return definition.meaning


def _of_meaning(each: Definition | None) -> tuple[float, ...]:
    if each is None:
        return (0,) * 6
    return each.meaning, each.cosine, each.akin, each.means, each.inner, log(each.end - each.first)


def _ending(word: str) -> str:
    if len(word) < _ROOT or not word.endswith(_ENDINGS):
        return ""
    return next(filter(word.endswith, _ENDINGS)).replace("ss", "")


def _shares_root(words: list[str], others: list[str]) -> bool:
    """A setter does not clue a word by itself."""
    roots = tuple(word[: max(_ROOT, len(word) - _ROOT)] for word in words if len(word) >= _ROOT)
    return any(other.startswith(roots) for other in others)
