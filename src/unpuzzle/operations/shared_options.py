"""The options that many tools have."""

from unpuzzle.core.budget import DEFAULT_TIME_LIMIT
from unpuzzle.core.results import DEFAULT_LIMIT
from unpuzzle.operations.declaration import Option

ENCODING = Option(
    "encoding", "of files and standard input, if it is not found unaided",
    metavar="NAME", command_only=True,
)  # fmt: skip
SEED = Option("seed", "repeat an earlier run's choices", int, bounds=None, label="Seed")
LEAVE_OUT = Option(
    "leave_out", "any of proper, abbreviations, foreign, offensive and phrases, between commas",
    list, metavar="KINDS", label="Leave out", rare=True,
    choices={
        "proper": "Proper nouns",
        "abbreviations": "Abbreviations",
        "foreign": "Foreign words",
        "offensive": "Offensive words",
        "phrases": "Phrases",
    },
)  # fmt: skip
MIN_SCORE = Option(
    "min_score", "leave out entries that their list scores lower; the built-in lists use 1 to 100",
    float, bounds=None, metavar="N", label="Least score", example="50", size="narrow", rare=True,
)  # fmt: skip
LIMIT = Option(
    "limit", "how many results to show", int, DEFAULT_LIMIT, label="Results", rare=True
)  # fmt: skip
ALL = Option("all", "every result, in any order", bool, label="List all, unranked", rare=True)
TIME_LIMIT = Option(
    "time_limit", f"default {DEFAULT_TIME_LIMIT:g} for a ranked search, and otherwise none", float,
    bounds=(0, None), metavar="SECONDS",
    label="Seconds", example=f"{DEFAULT_TIME_LIMIT:g}", rare=True,
)  # fmt: skip


def dictionary_options(usual: str) -> tuple[Option, ...]:
    dictionary = Option(
        "dictionary", f"search only this dictionary, not {usual}", list,
        metavar="NAME_OR_FILE", label=f"Search only these, not {usual}", rare=True,
    )  # fmt: skip
    return dictionary, LEAVE_OUT, ENCODING


def search_options(
    usual_list: str = "full", limit: int = DEFAULT_LIMIT, *, by_score: bool = True
) -> tuple[Option, ...]:
    amount = LIMIT._replace(default=limit), ALL, TIME_LIMIT
    return *dictionary_options(f"{usual_list} and mine"), *[MIN_SCORE] * by_score, *amount
