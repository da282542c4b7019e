"""An operation's options over HTTP. Its page and its JSON route read the same query."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import quoted
from unpuzzle.core.results import Results, fields_of
from unpuzzle.lexicon.names import named_source
from unpuzzle.operations.declaration import FILE, LONG_TEXT, SMALL_FILE, Operation, Option

MAX_LIMIT = 1000
MAX_ALL = 10_000
MAX_SECONDS = 30.0
# In the API's description, a body that is a whole file.
FILE_BODY = {"required": True, "content": {"application/octet-stream": {"schema": {}}}}

# A server is shared, so it allows less than the command does.
_CAPS: dict[str, dict[str, Any]] = {
    "limit": {"ge": 1, "le": MAX_LIMIT},
    "time_limit": {"gt": 0, "le": MAX_SECONDS},
}


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """A form sends the fields that were left empty, too."""
        is_form = isinstance(given, dict)
        return {name: value for name, value in given.items() if value != ""} if is_form else given

    def keywords(self) -> dict[str, Any]:
        given = {name: value for name, value in self if value is not None}
        if "dictionary" in given:
            # The library would take an unknown name as the path of a file.
            given["dictionary"] = [named_source(name) for name in given["dictionary"] if name]
        return given


def query_model(name: str, options: Iterable[Option], **config: Any) -> type[Query]:
    fields = {option.name: _field(option) for option in options if not option.command_only}
    title = f"{name.split()[-1].title()}Query"
    return create_model(title, __base__=Query, __cls_kwargs__=config, **fields)


def _field(option: Option) -> Any:
    kind: Any = list[str] if option.kind is list else option.kind
    default = option.kind() if option.kind in (bool, list) else option.default
    terms = {"description": option.help[0].upper() + option.help[1:], **_CAPS.get(option.name, {})}
    if option.choices and option.kind is str:
        terms["description"] += f". One of {', '.join(option.choices)}"
        terms["json_schema_extra"] = {"enum": list(option.choices)}
    if option.required:
        return kind, Field(**terms)
    return kind | None if default is None else kind, Field(default, **terms)


def methods_for(operation: Operation) -> list[str]:
    """A pasted text may be too long for an address."""
    ways = {option.given_as for option in operation.options}
    if FILE in ways:
        return ["POST"]
    return ["GET", "POST"] if ways & {LONG_TEXT, SMALL_FILE} else ["GET"]


def answer(operation: Operation, query: Query, budget: Budget) -> Results[Any]:
    """The results, all in hand."""
    with operation.run(query.keywords(), Budget(MAX_SECONDS, parent=budget)) as results:
        if results.lazy:
            results.hold(MAX_ALL)
            if results.stopped == "limit":
                results.notes.append(
                    f"the site lists {MAX_ALL:,} at most; the command has no limit"
                )
        return results


def as_json(results: Results[Any], **more: Any) -> dict[str, Any]:
    """As the command prints them with `--json`."""
    reply = {"results": list(map(fields_of, results)), "stopped": results.stopped, **more}
    return {**reply, **results.top_level(), "notes": results.notes}


def labels_of(options: Iterable[Option]) -> dict[str, str]:
    """What a page's messages call its options."""
    return {option.name: f"“{option.label}”" for option in options if option.label}


def describe(errors: Iterable[Mapping[str, Any]], labels: Mapping[str, str] | None = None) -> str:
    """The first of pydantic's complaints, as one line: for a page if it has `labels`."""
    error = next(iter(errors))
    name = ".".join(str(part) for part in error["loc"] if part not in ("query", "body", "path"))
    subject = quoted(name) if name else "the request"
    fault = error["msg"].replace("Input should", "it must")
    if error["type"].endswith("parsing"):
        fault = fault.partition(",")[0]
    if labels is not None and name:
        subject = labels.get(name, f"“{name.replace('_', ' ').capitalize()}”")
        fault = fault.replace("valid integer", "whole number").replace(" or datetime", "")
        fault = fault.replace("a valid boolean", "ticked or not")
    if error["type"] == "extra_forbidden":
        return f"there is no option called {subject}"
    if error["type"] == "missing":
        return f"{subject} is needed"
    if error["type"] == "json_invalid":
        return "the request is not valid JSON"
    return f"{subject}: {fault}"
