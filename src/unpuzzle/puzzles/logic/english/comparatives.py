"""Words of comparison, and which of a puzzle's scales each one can be about."""

import re
from collections.abc import Iterable, Iterator, Set
from fractions import Fraction
from typing import NamedTuple

from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.scales import Scale, amounts_on, scale_of, values_of
from unpuzzle.puzzles.logic.words.tokens import content_roots, root
from unpuzzle.puzzles.logic.words.units import FRACTIONS, UNITS


class Comparative(NamedTuple):
    theme: str
    sign: int  # 1 for more of the theme, and -1 for less
    link: str  # the word that must come before what it is compared with, if any


# For each theme and link: the words for more, and those for less.
_WORDS = {
    ("", "than"): ("more greater bigger larger stronger", "less fewer smaller weaker"),
    ("sound", "than"): ("louder", "quieter"),
    ("heat", "than"): ("hotter warmer", "colder cooler"),
    ("length", "than"): (
        "longer taller farther further wider deeper thicker",
        "shorter narrower shallower thinner",
    ),
    ("length", "of"): ("", "short"),
    ("length", ""): ("beyond", ""),
    ("weight", "than"): ("heavier", "lighter"),
    ("money", "than"): ("dearer costlier pricier richer", "cheaper poorer"),
    ("speed", "than"): ("faster quicker", "slower"),
    ("age", "than"): ("older", "younger newer"),
    ("time", "than"): ("later", "earlier sooner"),
    ("time", ""): ("after", "before"),
    ("time", "to"): ("subsequent", "prior"),
    ("lead", "of"): ("ahead front", "adrift"),
    ("lead", ""): ("beat beats outranked outranks", "behind"),
    ("merit", "than"): ("better", "worse"),
    ("height", "than"): ("higher", "lower"),
    ("height", ""): ("above", "below beneath underneath"),
    ("side", "of"): ("right", "left"),
}
COMPARATIVES = {
    word: Comparative(theme, sign, link)
    for (theme, link), both in _WORDS.items()
    for sign, words in zip((1, -1), both, strict=True)
    for word in words.split()
}
SUPERLATIVES = {
    **{
        f"{w[:-1]}st": w
        for w, each in COMPARATIVES.items()
        if each.link == "than" and w.endswith("er")
    },
    "most": "more",
    "least": "less",
    "best": "better",
    "worst": "worse",
    "eldest": "older",
}
POSITIVES = dict(
    pair.split(":")
    for pair in """much:more many:more little:less few:fewer big:bigger large:larger small:smaller
    old:older young:younger new:newer tall:taller short:shorter long:longer far:farther wide:wider
    deep:deeper high:higher low:lower heavy:heavier light:lighter dear:dearer expensive:dearer
    costly:dearer cheap:cheaper cheaply:cheaper fast:faster quick:faster quickly:faster slow:slower
    slowly:slower late:later recent:later recently:later early:earlier soon:sooner good:better
    well:better bad:worse badly:worse highly:higher hot:hotter warm:warmer cold:colder
    often:more""".split()
)
# For next to, apart and between.
NEARNESS = Comparative("side", 1, "")

# Words that hint at a theme, in a clue or in a category's name.
_CUES = {
    theme: {root(word) for word in words.split()}
    for theme, words in {
        "money": "cost price pay paid spend spent charge expensive fee fare earn rent sold salary "
        "money worth wage budget bill takings donation",
        "time": "time date day month year hour week recently recent birthday",
        "age": "age old",
        "length": "length height distance width depth tall long range travel journey walk mileage",
        "weight": "weight weigh",
        "sound": "decibel db loudness noise volume",
        "heat": "temperature degree heat",
        "speed": "speed mph kph knot",
        "rank": "rank ranking place placing placement position finish finished seed standing order "
        "medal",
        "side": "house position seat place number room lane desk table stall door plot pitch",
        "merit": "score point mark grade goal vote rating star",
        "depth": "depth deep",
        "order": "chapter act scene round heat episode volume track stage day week",
        "floor": "floor storey story level deck shelf",
    }.items()
}
_DIMENSIONS = {"metric length": "length", "metric weight": "weight", "money": "money"}
_LASTING = {root(word) for word in "lived been stayed waited worked known lasted slept".split()}
_FLATS = {"flat", "floor", "apartment", "shelf", "place", "position", "row"}
_MEASURED = {"length", "weight", "money", "speed"}
_SPELLED = content_roots("name surname title")
_WHEN = ("time", "date", "cycle", "year")


class Measure(NamedTuple):
    """One way to take a comparison."""

    scale: int
    sign: int
    amount: Fraction | None
    unit: str
    is_apt: bool = True  # there is more reason for it than that nothing else will do


def scale_words(puzzle: Puzzle, category: int) -> set[str]:
    """The roots of the words by which a clue can point to a category."""
    own = puzzle.categories[category]
    scale = scale_of(own)
    return {*content_roots(own.name), *map(root, scale.label if scale else ())}


def counts_a_score(word: str, heading: set[str]) -> bool:
    """Whether it is the unit of a category such as Score, whose items may be bare numbers."""
    return word.removesuffix("s") in ("point", "pt", "mark", "goal") and bool(
        heading & _CUES["merit"]
    )


def _themes(puzzle: Puzzle, category: int, scale: Scale) -> set[str]:
    words = scale_words(puzzle, category)
    themes = {theme for theme, cues in _CUES.items() if cues & words}
    if scale.unit and scale.unit.dimension in ("length", "weight", *_DIMENSIONS):
        themes.add(_DIMENSIONS.get(scale.unit.dimension, scale.unit.dimension))
    if scale.kind in _WHEN:
        themes = {"time"}
    elif scale.kind == "ordinal" and "floor" not in themes:
        themes |= {"rank", "side"}
    return themes


def _sense(word: Comparative, scale: Scale, themes: set[str]) -> tuple[int, int] | None:
    """How well a word suits a scale, and whether more of its theme is more on the scale."""
    is_when, is_rank = scale.kind in _WHEN, "rank" in themes
    is_duration = not is_when and bool(scale.unit and scale.unit.dimension in ("time", "calendar"))
    match word.theme:
        case "":
            return (-1 if is_when or is_rank else 0), 1
        case "side":
            return (2, 1) if themes & {"side", "floor"} else None
        case "time" if "age" in themes:
            return 0, 1
        case "time":
            return (3 if is_when else 2 if themes & {"rank", "time", "order"} else 0), 1
        case "age" if "age" in themes:
            return 5, 1
        case "age" if scale.kind == "time":
            return None
        case "age":
            return (2, -1) if is_when else (1, 1) if is_duration else None
        case "lead" | "merit" | "height" if is_rank:
            return 3, -1
        case "lead" | "merit" if "age" in themes:
            return None
        case "speed" if is_rank:
            return 1, -1
        case "lead" if "merit" in themes:
            return 2, 1
        case "merit" | "speed" if is_when and scale.kind != "time":
            return None
        case "merit" | "speed" | "weight" | "money" if themes == {"side"}:
            return None
        case "lead" | "merit" | "speed" if is_when or is_duration:
            return 2, -1
        case "height" if themes & {"floor", "depth"}:
            return 3, -1 if "depth" in themes else 1
        case "height" if is_when:
            return None
        case "length" | "weight" | "money" if "age" in themes:
            return None
        case "length" | "weight" | "money" | "speed" if (
            themes & _MEASURED and word.theme not in themes
        ):
            return None
        case "length" | "weight" | "money" if is_when and scale.kind != "time":
            return None
        case "duration":
            is_bare = not (is_when or scale.unit or themes - {"time", "order"})
            return (3, 1) if is_duration else (0, 1) if is_bare else None
        case "length" if is_duration:
            return 2, 1
    return (3 if word.theme in themes else -1 if is_when else 0), 1


def sign_on(puzzle: Puzzle, word: str, category: int) -> int:
    """1 if a word of comparison leads towards a scale's larger values, and otherwise -1."""
    scale, comparative = scale_of(puzzle.categories[category]), COMPARATIVES[word]
    sense = scale and _sense(comparative, scale, _themes(puzzle, category, scale))
    return comparative.sign * (sense[1] if sense else 1)


def is_hinted_at(puzzle: Puzzle, category: int, words: Iterable[str]) -> bool:
    scale, roots = scale_of(puzzle.categories[category]), set(map(root, words))
    cues = (_CUES[theme] for theme in _themes(puzzle, category, scale)) if scale else ()
    return bool(roots & scale_words(puzzle, category).union(*cues))


def is_sideways(puzzle: Puzzle, category: int) -> bool:
    """Whether it numbers lanes, seats or the like, which say nothing of who won."""
    scale = scale_of(puzzle.categories[category])
    return scale is not None and _themes(puzzle, category, scale) == {"side"}


def running_order(puzzle: Puzzle) -> int | None:
    """The category that first and last are about: one of places, or else the only one of times."""
    scales = {n: scale for n, own in enumerate(puzzle.categories) if (scale := scale_of(own))}
    if ordinals := [n for n, scale in scales.items() if scale.kind == "ordinal"]:
        return ordinals[0]
    counts = [
        n
        for n, scale in scales.items()
        if _themes(puzzle, n, scale) & {"rank", "side", "floor"} and min(scale.values) == 1
    ]
    orders = counts or [n for n, scale in scales.items() if scale.kind in _WHEN]
    return orders[0] if len(orders) == 1 else None


def only_score(puzzle: Puzzle) -> int | None:
    scales = {n: scale for n, own in enumerate(puzzle.categories) if (scale := scale_of(own))}
    scores = [n for n, scale in scales.items() if "merit" in _themes(puzzle, n, scale)]
    return scores[0] if len(scores) == len(scales) == 1 else None


def unordered(puzzle: Puzzle, word: Comparative) -> str | None:
    """The name of a category that a word seems to be about, but whose order is not known."""
    themes = {"height": ["floor"], "time": ["time"], "lead": ["rank"], "merit": ["rank"]}
    cues = set().union(*(_CUES[theme] for theme in themes.get(word.theme, [])))
    # A place may be a town, and an order a meal.
    cues -= {root("place"), root("order")}
    names = (own.name for own in puzzle.listed if not scale_of(own))
    return next((name for name in names if content_roots(name) & cues), None)


def measures(
    puzzle: Puzzle,
    word: Comparative,
    number: Fraction | None,
    counted: list[str],
    around: Iterable[str],
    fixed: Set[int] = frozenset(),
) -> list[Measure]:
    """The ways that fit best. `counted` has the words after the number, and `around` all others.

    If any of the `fixed` scales will do, no other is taken.
    """
    scored = list(_scored(puzzle, word, number, counted, {root(each) for each in around}))
    scored = [(s, m._replace(is_apt=True)) for s, m in scored if m.scale in fixed] or scored
    best = max((score for score, _ in scored), default=0)
    return [measure for score, measure in scored if score == best]


def _in_context(puzzle: Puzzle, word: Comparative, around: set[str]) -> Comparative:
    """To be born earlier is to be older, and to wait longer is no matter of inches."""
    names = " ".join(own.name for own in puzzle.categories).lower()
    is_by_age = re.search(r"\bages?\b", names) and not re.search("birth|born", names)
    if word.theme == "time" and root("born") in around and is_by_age:
        return word._replace(theme="age", sign=-word.sign)
    if word.theme == "merit" and not around.isdisjoint(map(root, ("sell", "sold"))):
        return word._replace(theme="")
    return word._replace(theme="duration") if word.theme == "length" and around & _LASTING else word


def _scored(
    puzzle: Puzzle, word: Comparative, number: Fraction | None, counted: list[str], around: set[str]
) -> Iterator[tuple[int, Measure]]:
    unit = next((each for each in counted if each in UNITS), "")
    for part in counted:
        number = number and number * FRACTIONS.get(part, 1)
    roots = {root(each) for each in counted}
    word = _in_context(puzzle, word, around)
    counts_letters = word.theme == "length" and root("letter") in around | roots
    is_only = sum(bool(scale_of(own)) for own in puzzle.listed) == 1
    for category, own in enumerate(puzzle.categories):
        heading = content_roots(own.name)
        is_spelled = word.theme == "length" and heading & _SPELLED & (around | roots)
        if is_spelled or (counts_letters and "word" in heading):
            yield 99, Measure(category, word.sign, number, "letters")
        if not (scale := scale_of(own)):
            continue
        themes, words = _themes(puzzle, category, scale), scale_words(puzzle, category)
        is_place = puzzle.has_places and not category
        if is_place and unit:
            continue
        if is_place and root("number") in around and word.theme in ("", "height"):
            # A higher house number is further along, though a higher place is nearer the start.
            yield 5, Measure(category, word.sign, number, "")
            continue
        sense = _sense(word, scale, themes)
        if sense is None or (
            is_place and word.theme not in ("side", "height", "lead", "time", "merit")
        ):
            continue
        score = sense[0] + 4 * bool(words & roots) + 3 * bool(words & around)
        score += 2 * any(_CUES[theme] & around for theme in themes - {"side"})
        if is_place and word.theme in ("side", "height") and not words & around:
            hints = counted if {*counted} & _FLATS else [*counted, *around]
            others = range(1, len(puzzle.categories)) if word.theme == "height" else ()
            score += 9 * (
                not any(
                    is_hinted_at(puzzle, n, hints) for n in others if scale_of(puzzle.categories[n])
                )
            )
        amounts: Iterable[tuple[Fraction | None, str]] = [(None, "")]
        if number is not None:
            amounts = amounts_on(scale, number, unit)
            score += 4 * bool(unit and scale.unit)
            # A year is a poor match for a step from first to second.
            score -= 9 * bool(unit and scale.kind == "ordinal")
        is_apt = score > 0 or (is_only and word.theme in ("", "height")) or is_place
        for amount, measure in amounts:
            values = values_of(own, measure)
            is_possible = amount is None or any(a - amount in values for a in values)
            # An amount that fits only breaks a tie: a misprinted age is not a number of days.
            way = Measure(category, sense[1] * word.sign, amount, measure, is_apt)
            yield 2 * score + is_possible, way
