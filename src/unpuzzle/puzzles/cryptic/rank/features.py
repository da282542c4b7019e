"""What the networks are told of a reading, by name. They must be fitted again when this changes."""

from collections import Counter
from itertools import chain
from math import log

from unpuzzle.puzzles.cryptic.answers.candidates import PRIOR_WEIGHTS, Candidate
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.grammar.devices import DEVICES, INDICATORS
from unpuzzle.puzzles.cryptic.grammar.reading import DOUBLE, KINDS, PARTIAL, Definition, Reading
from unpuzzle.puzzles.cryptic.grammar.roles import LINKS
from unpuzzle.puzzles.cryptic.model.fitted import Features

_FAR_BEHIND = 15.0
_COUNTED_AS = {
    name: f"{each.counted_as}_count" for name, each in DEVICES.items() if each.counted_as
}
_NO_DEVICES = dict.fromkeys(_COUNTED_AS.values(), 0.0)
_NO_PRIOR = dict.fromkeys(PRIOR_WEIGHTS, 0.0)
_IS_KIND = {kind: {f"is_{each}": float(each == kind) for each in KINDS} for kind in KINDS}
_LEADS = {kind: f"lead_over_{kind}" for kind in KINDS}
_LINKS = frozenset(LINKS)
_ENDINGS = ("ing", "ed", "ly", "est", "ss", "s")
_ROOT = 4
_LONGEST_COUNTED = 15


def together(*parts: Features) -> Features:
    """A name that came twice would silently hide one of its values, so that is an error."""
    merged: Features = {}
    for part in parts:
        merged |= part
    if len(merged) < sum(map(len, parts)):
        [(name, _)] = Counter(chain(*parts)).most_common(1)
        raise ValueError(f"two features are called {name}")
    return merged


def of_query(clue: Clue, letters: int, words: int, known: int) -> Features:
    """`words` is 0 if the breaks are not known."""
    return {
        "log_letters": log(letters),
        "is_long": letters > _LONGEST_COUNTED,
        "words": min(words, 4),
        "lacks_breaks": words == 0,
        "is_one_word": words == 1,
        "share_known": known / letters,
        "letters_known": min(known, 6),
        "log_tokens": log(len(clue)),
        "is_terse": len(clue) < 3,
        "is_question": clue.text.endswith("?"),
        "is_exclamation": clue.text.endswith("!"),
        "has_number": any(map(str.isdigit, clue.keys)),
    }


def of_wordplay(clue: Clue, reading: Reading, gains: dict[str, float], letters: int) -> Features:
    """Nothing here says how well the definition suits, unless there are two."""
    own = reading.gain - max([each.meaning for each in reading.definitions])
    made = sum(reading.masks).bit_count()
    unread = len(clue) - sum([end - first for first, end in reading.spans])
    weaker = min(reading.definitions, key=_meaning) if reading.kind == DOUBLE else None
    of_whole = {
        "wordplay_gain": own,
        "wordplay_gain_per_letter": own / letters,
        "lead_over_fragments": reading.gain - gains.get(PARTIAL, reading.gain - _FAR_BEHIND),
        "share_made": made / letters,
        "letters_unmade": letters - made,
        "trees": len(reading.trees),
        "tokens_unread": unread if reading.kind == PARTIAL else 0,
    }
    of_parts = _of_nodes(clue, reading, letters), _of_marks(reading), _of_meaning("weaker", weaker)
    return together(_IS_KIND[reading.kind], of_whole, *of_parts)


def _of_nodes(clue: Clue, reading: Reading, letters: int) -> Features:
    devices = dict(_NO_DEVICES)
    costs, sizes, cosines = [0.0], [0], [1.0]
    mixed = roots = uncounted = 0
    for node in reading.nodes():
        if node.device in _COUNTED_AS:
            devices[_COUNTED_AS[node.device]] += 1
        if node.device == "anagram":
            mixed += len(node.letters)
        elif evidence := node.evidence:
            costs.append(evidence.cost)
            sizes.append(len(node.letters))
            roots += _shares_root([node.letters], clue.keys[node.first : node.end])
            if evidence.counted is None:
                uncounted += 1
                if not (evidence.akin or evidence.means):
                    cosines.append(evidence.cosine)
    return devices | {
        "letters_mixed": min(mixed, _LONGEST_COUNTED),
        "share_mixed": mixed / letters,
        "share_in_longest_piece": max(sizes) / letters,
        "pieces_clued_by_their_root": roots,
        "dearest_piece": max(costs),
        "cost_of_pieces": sum(costs),
        "pieces_uncounted": uncounted,
        "pieces_unsupported": len(cosines) - 1,
        "least_unsupported_cosine": min(cosines),
    }


def _of_marks(reading: Reading) -> Features:
    """Each list starts with a zero, so that it has a greatest, and the counts include that."""
    indicators, links, fodder = [0.0], [0.0], [0.0]
    for mark in reading.marks():
        if mark.role in INDICATORS:
            indicators.append(mark.surprise)
        elif mark.role in _LINKS:
            links.append(mark.surprise)
        elif mark.role in ("fodder", "literal"):
            fodder.append(mark.surprise)
    return {
        "oddest_indicator": max(indicators),
        "surprise_of_indicators": sum(indicators),
        "indicators": len(indicators),
        "oddest_link": max(links),
        "surprise_of_links": sum(links),
        "links": len(links),
        "oddest_fodder": max(fodder),
    }


def of_answer(
    clue: Clue, candidate: Candidate, reading: Reading, gains: dict[str, float], ends: Features
) -> Features:
    """`ends` is what `Ends.survey` says of the candidate."""
    definition = max(reading.definitions, key=_meaning)
    words, keys = candidate.words.split(), clue.keys[definition.first : definition.end]
    fodder = [key for n in reading.nodes() if not n.parts for key in clue.keys[n.first : n.end]]
    ending = _ending(words[-1]) or _ending(words[0])
    endings = {_ending(keys[0]), _ending(keys[-1])}
    usage, telling = dict(definition.usage), [word for word in words if len(word) > 2]
    leads = {
        name: min(reading.gain - gains.get(kind, -_FAR_BEHIND), _FAR_BEHIND)
        for kind, name in _LEADS.items()
    }
    own = {
        "score": reading.gain + candidate.prior,
        "gain": reading.gain,
        "prior": candidate.prior,
        "definition_pause": usage["definition_pause"],
        "definition_last": usage["definition_last"],
        "definition_surprise": sum([mark.surprise for mark in definition.marks]),
        "definition_is_one_word": len(keys) == 1,
        "has_ending": bool(ending),
        "endings_agree": bool(ending) and ending in endings,
        "only_definition_has_ending": not ending and "" not in endings,
        "root_in_definition": _shares_root(words, keys),
        "root_in_wordplay": _shares_root(words, fodder),
        "root_in_clue": _shares_root(words, clue.keys),
        "word_in_clue": any(word in clue.keys for word in telling if word not in ("the", "and")),
    }
    meaning, prior = _of_meaning("definition", definition), _NO_PRIOR | dict(candidate.usage)
    return together(own, leads, meaning, ends, _of_anagram(clue, candidate), prior)


def _of_anagram(clue: Clue, candidate: Candidate) -> Features:
    """Whether a run of the clue's words has just its letters, and how little they have moved."""
    letters = candidate.letters
    run = clue.runs_by_bag(len(letters)).get("".join(sorted(letters)), "")
    is_mixed = run not in ("", letters)
    sizes = range(1, _ROOT + 1) if is_mixed else ()
    return {
        "run_is_mixed": is_mixed,
        "run_letters": is_mixed * min(len(letters), _LONGEST_COUNTED),
        "run_starts_alike": sum([run[:size] == letters[:size] for size in sizes]),
        "run_ends_alike": sum([run[-size:] == letters[-size:] for size in sizes]),
        "run_is_answer": run == letters,
    }


def _meaning(definition: Definition) -> float:
    return definition.meaning


def _of_meaning(which: str, definition: Definition | None) -> Features:
    each = definition or Definition(0, 1, (), ())
    return {
        f"{which}_meaning": each.meaning,
        f"{which}_cosine": each.cosine,
        f"{which}_akin": each.akin,
        f"{which}_means": each.means,
        f"{which}_inner": each.inner,
        f"{which}_log_tokens": log(each.end - each.first),
    }


def _ending(word: str) -> str:
    if len(word) < _ROOT or not word.endswith(_ENDINGS):
        return ""
    return next(filter(word.endswith, _ENDINGS)).replace("ss", "")


def _shares_root(words: list[str], others: list[str]) -> bool:
    """A setter does not clue a word by itself."""
    roots = tuple(word[: max(_ROOT, len(word) - _ROOT)] for word in words if len(word) >= _ROOT)
    return any(other.startswith(roots) for other in others)
