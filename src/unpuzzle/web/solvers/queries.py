"""What a search is asked over HTTP. A solver's page and its JSON route read the same query."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypedDict

from pydantic import BaseModel, ConfigDict, Field, model_validator

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results
from unpuzzle.lexicon.dictionary import KINDS
from unpuzzle.lexicon.names import named_source

MAX_LIMIT = 1000
MAX_ALL = 10_000
MAX_SECONDS = 30.0
# In the API's description, a body that is a whole file.
FILE_BODY = {"required": True, "content": {"application/octet-stream": {"schema": {}}}}


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid")
    # How many results its page shows at first.
    first_page: ClassVar[int] = 8
    # A query with a pasted text, which may be too long for an address, can be posted too.
    methods: ClassVar[tuple[str, ...]] = ("GET",)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """A form sends the fields that were left empty, too."""
        if not isinstance(given, dict):
            return given
        texts = {name for name, field in cls.model_fields.items() if field.annotation == str | None}
        return {name: value for name, value in given.items() if value != "" or name in texts}

    def solve(self, budget: Budget) -> Results[Any]:
        raise NotImplementedError

    def answer(self, budget: Budget) -> Results[Any]:
        """The results, all in hand."""
        with self.solve(budget) as results:
            if results.lazy:
                results.hold(MAX_ALL)
                if results.stopped == "limit":
                    results.notes.append(
                        f"the site lists {MAX_ALL:,} at most; the command has no limit"
                    )
            return results


class Amount(TypedDict):
    limit: int | None
    time_limit: float | None
    budget: Budget


class Words(TypedDict):
    dictionary: list[str] | None
    leave_out: list[str]


class SearchOptions(Amount, Words):
    pass


class Timed(Query):
    time_limit: float | None = Field(None, gt=0, le=MAX_SECONDS, description="In seconds")


class Limited(Timed):
    limit: int = Field(DEFAULT_LIMIT, ge=1, le=MAX_LIMIT)
    all: bool = Field(False, description=f"Up to {MAX_ALL:,} results, in any order")

    def amount(self, budget: Budget) -> Amount:
        limit = None if self.all else self.limit
        return Amount(
            limit=limit, time_limit=self.time_limit, budget=Budget(MAX_SECONDS, parent=budget)
        )


class InDictionary(Query):
    dictionary: list[str] = Field([], description="Search only these dictionaries, by name")
    leave_out: list[str] = Field([], description=f"Any of {', '.join(KINDS)}")

    def words(self) -> Words:
        # The library would take an unknown name as the path of a file.
        names = [named_source(name) for name in self.dictionary if name]
        return Words(dictionary=names or None, leave_out=self.leave_out)


class Search(Limited, InDictionary):
    """The options that searches share."""

    def options(self, budget: Budget) -> SearchOptions:
        return {**self.words(), **self.amount(budget)}


def describe(errors: Iterable[Mapping[str, Any]]) -> str:
    """The first of pydantic's complaints, as one line."""
    error = next(iter(errors))
    names = [str(part) for part in error["loc"] if part not in ("query", "body", "path")]
    subject = quoted(".".join(names)) if names else "the request"
    if error["type"] == "extra_forbidden":
        return f"there is no option called {subject}"
    if error["type"] == "missing":
        return f"{subject} is needed"
    if error["type"] == "json_invalid":
        return "the request is not valid JSON"
    return f"{subject}: {error['msg'].replace('Input should', 'it must')}"
