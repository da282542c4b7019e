"""Words of comparison, and how well each one suits each kind of scale."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from unpuzzle.puzzles.logic.english.vocabulary import classes, pairs, verb_of
from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle
from unpuzzle.puzzles.logic.model.scales import Scale, scale_of, values_of
from unpuzzle.puzzles.logic.words.tokens import content_roots, root


class Comparative(NamedTuple):
    theme: str
    sign: int  # 1 for more of the theme, and -1 for less
    link: str  # the word that must come before what it is compared with, if any
    text: str = ""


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
    ("distance", "than"): ("", "closer nearer"),
    ("weight", "than"): ("heavier", "lighter"),
    ("money", "than"): ("dearer costlier pricier richer", "cheaper poorer"),
    ("speed", "than"): ("faster quicker", "slower"),
    ("age", "than"): ("older", "younger newer"),
    ("time", "than"): ("later", "earlier sooner"),
    ("time", ""): ("after", "before"),
    ("time", "to"): ("subsequent", "prior"),
    ("lead", "of"): ("ahead front", "adrift"),
    ("lead", ""): ("", "behind"),
    ("merit", ""): ("beat beats outranked outranks", ""),
    ("merit", "than"): ("better", "worse"),
    ("height", "than"): ("higher", "lower"),
    ("height", ""): ("above", "below beneath underneath"),
    ("side", "of"): ("right", "left"),
}
COMPARATIVES = {
    word: Comparative(theme, sign, link, word)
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
POSITIVES = pairs("positive")
# For next to, apart and between.
NEARNESS = Comparative("side", 1, "")

CUES = {
    name.removeprefix("cue:"): set(map(root, words))
    for name, words in classes().items()
    if name.startswith("cue:")
}
_DIMENSIONS = {"metric length": "length", "metric weight": "weight", "money": "money"}
_MEASURED = {"length", "weight", "money", "speed"}
_WHEN = ("time", "date", "cycle", "year")


class Measure(NamedTuple):
    """One way to take a comparison."""

    scale: int
    sign: int
    amount: Fraction | None
    unit: str
    is_apt: bool = True  # there is more reason for it than that nothing else will do
    is_open: bool = False  # `sign` supposes that more is better, which nothing says


def ranked(puzzle: Puzzle, category: int) -> list[Item]:
    values = values_of(puzzle.categories[category])
    return [item for _, item in sorted(zip(values, puzzle.items_of(category), strict=True))]


def item_at(puzzle: Puzzle, way: Measure, rank: int) -> Item:
    """Counting from the end that a comparison leads to; or from the other, if `rank` is -1."""
    return ranked(puzzle, way.scale)[:: -way.sign][rank - (rank > 0)]


def stems(words: Iterable[str]) -> set[str]:
    return {root(form) for word in words for form in (word, verb_of(word) or word)}


def scale_words(puzzle: Puzzle, category: int) -> set[str]:
    """The roots of the words by which a clue can point to a category."""
    own = puzzle.categories[category]
    scale = scale_of(own)
    return {*content_roots(own.name), *map(root, scale.label if scale else ())}


def themes_of(puzzle: Puzzle, category: int) -> set[str]:
    scale, words = scale_of(puzzle.categories[category]), scale_words(puzzle, category)
    if not scale or scale.kind in _WHEN:
        return {"time"} if scale else set()
    themes = {theme for theme, cues in CUES.items() if cues & words}
    if scale.unit and scale.unit.dimension in ("length", "weight", *_DIMENSIONS):
        themes.add(_DIMENSIONS.get(scale.unit.dimension, scale.unit.dimension))
    if (scale.kind == "ordinal" or root("order") in words) and "floor" not in themes:
        # To go first is not to come first.
        themes |= {
            "side",
            "turn" if themes & {"order", "side"} and "rank" not in themes else "rank",
        }
    return themes


def sense_of(word: Comparative, scale: Scale, themes: set[str]) -> tuple[int, int] | None:
    """How well a word suits a scale, and whether more of its theme is more on the scale."""
    is_when, is_rank = scale.kind in _WHEN, "rank" in themes
    is_duration = not is_when and bool(scale.unit and scale.unit.dimension in ("time", "calendar"))
    match word.theme:
        case "":
            return (-2 if is_when or themes & {"rank", "turn", "age"} else 0), 1
        case "distance":
            return (3, 1) if "distance" in themes else None
        case "side":
            return (2, 1) if themes & {"side", "floor"} else None
        case "time" if is_when or themes & {"rank", "turn", "time", "order"}:
            return 2 + is_when, 1
        case "time":
            return (-3 if themes & {"merit", *_MEASURED} else 0), 1
        case "age" if "age" in themes:
            return (1 if word.text == "newer" else 3), 1
        case "age" if scale.kind == "time":
            return None
        case "age" if is_when:
            return 3 if scale.kind == "year" else 1, -1
        case "age":
            return (1, 1) if is_duration else None
        case "lead" | "merit" | "standing" if is_rank:
            return 5, -1
        case "lead" | "merit" | "standing" | "height" | "speed" if "turn" in themes:
            return (2 if word.theme == "lead" else 0), -1
        case "height" | "speed" if is_rank:
            return 1, -1
        case "height" | "standing" if themes & {"floor", "depth"}:
            return 2, -1 if "depth" in themes else 1
        case _ if "age" in themes:
            return (0, 1) if word.theme == "height" else None
        case "lead" | "merit" | "standing" if "merit" in themes:
            return 3, 1
        case "merit" | "speed" | "standing" if is_when and scale.kind != "time":
            return None if word.link else (0, -1)
        case "merit" | "speed" | "weight" | "money" if themes - {"order"} == {"side"}:
            return None
        case "lead" | "merit" | "speed" | "standing" if is_when or is_duration:
            return 3, -1
        case "height" if is_when:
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
    sense = scale and sense_of(comparative, scale, themes_of(puzzle, category))
    return comparative.sign * (sense[1] if sense else 1)


def is_hinted_at(puzzle: Puzzle, category: int, words: Iterable[str]) -> bool:
    cues = (CUES.get(theme, ()) for theme in themes_of(puzzle, category))
    pointers = scale_words(puzzle, category).union(*cues)
    return bool(scale_of(puzzle.categories[category]) and stems(words) & pointers)


def is_sideways(puzzle: Puzzle, category: int) -> bool:
    """Whether it numbers lanes, seats or the like, which say nothing of who won."""
    return themes_of(puzzle, category) - {"order"} == {"side"}


def running_order(puzzle: Puzzle) -> int | None:
    """The category that first and last are about: one of places, or else the only one of times."""
    scales = {n: scale for n, own in enumerate(puzzle.categories) if (scale := scale_of(own))}
    if ordinals := [n for n, scale in scales.items() if scale.kind == "ordinal"]:
        return max(ordinals, key=lambda n: "rank" in themes_of(puzzle, n))
    counts = [
        n
        for n, scale in scales.items()
        if themes_of(puzzle, n) & {"rank", "side", "floor"} and min(scale.values) == 1
    ]
    orders = counts or [n for n, scale in scales.items() if scale.kind in _WHEN]
    return orders[0] if len(orders) == 1 else None


def unordered(puzzle: Puzzle, word: Comparative) -> str | None:
    """The name of a category that a word seems to be about, but whose order is not known."""
    themes = {"height": ["floor"], "time": ["time"], "lead": ["rank"], "merit": ["rank"]}
    cues = set().union(*(CUES[theme] for theme in themes.get(word.theme, [])))
    # A place may be a town.
    cues -= {root("place")}
    names = (own.name for own in puzzle.listed if not scale_of(own))
    return next((name for name in names if content_roots(name) & cues), None)
