"""Gives a solver its JSON route, and its page of a form and results."""

from typing import Annotated, Any, Literal, get_origin, get_type_hints

import fastapi
from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from unpuzzle.core.errors import InputError
from unpuzzle.core.results import Results, fields_of
from unpuzzle.web.pages import render
from unpuzzle.web.solvers.queries import MAX_LIMIT, Query, describe

# A page starts with a short list, and each press of More gives the next size.
PAGE_SIZES = (8, 40, 200, MAX_LIMIT)


async def _answer(request: Request, query: Query) -> Results[Any]:
    results: Results[Any] = await request.app.state.searches.run(request, query.answer)
    return results


def _reply_model(name: str, *items: Any) -> type[BaseModel]:
    def as_model(item: Any) -> type[BaseModel]:
        fields: dict[str, Any] = {
            field: (kind, None if type(None) in getattr(kind, "__args__", ()) else ...)
            for field, kind in get_type_hints(item).items()
        }
        return create_model(item.__name__, **fields)

    first, *others = map(as_model, items)
    either: Any = first
    for model in others:
        either |= model
    stopped: Any = Literal["limit", "time"] | None
    return create_model(
        f"{name.title()}Results",
        __config__=ConfigDict(extra="allow"),
        results=(list[either], ...),
        stopped=(stopped, ...),
        notes=(list[str], ...),
        count=(int | None, None),
    )


def add_route(router: APIRouter, name: str, kind: type[Query], *items: type[Any]) -> None:
    """`/api/NAME`, which answers as the command does with `--json`. `items` are its results."""
    reply_model = _reply_model(name.replace("/", "_"), *items)
    for method in kind.methods:

        async def route(request: Request, query: Query) -> Response:
            results = await _answer(request, query)
            reply = {"results": list(map(fields_of, results)), "stopped": results.stopped}
            count = {"count": results.count} if getattr(query, "count", False) else {}
            return JSONResponse({**reply, **count, **results.top_level(), "notes": results.notes})

        source = fastapi.Query() if method == "GET" else fastapi.Body()
        route.__annotations__["query"] = Annotated[kind, source]
        router.add_api_route(
            f"/api/{name}",
            route,
            methods=[method],
            name=name,
            description=kind.__doc__,
            response_model=reply_model,
        )


def add_page(router: APIRouter, path: str, template: str, kind: type[Query], **shown: Any) -> None:
    """The template extends `solver.html`. A script can ask for its results alone."""

    async def page(request: Request) -> Response:
        form = request.query_params
        if request.method == "POST":
            form = QueryParams(await request.body())
        context: dict[str, Any] = {"form": form, "results": None, "error": None, **shown}
        context["first_page"] = kind.first_page
        status = 200
        try:
            if form:
                query = context["query"] = _read_form(kind, form)
                results = context["results"] = await _answer(request, query)
                context["more"] = next((size for size in PAGE_SIZES if size > len(results)), None)
        except InputError as error:
            context["error"], status = str(error), 400
        except HTTPException as error:
            context["error"], status = error.detail, error.status_code
        # A mistake in a form is an ordinary result for a script, and no fault in the console.
        if "x-results-only" in request.headers:
            return render(request, template, results_only=True, **context)
        return render(request, template, status, results_only=False, **context)

    router.add_api_route(path, page, methods=list(kind.methods), include_in_schema=False)


def _read_form(kind: type[Query], form: QueryParams) -> Query:
    given: dict[str, Any] = {
        name: form.getlist(name) if get_origin(field.annotation) is list else form[name]
        for name, field in kind.model_fields.items()
        if name in form
    }
    if "limit" in kind.model_fields:
        given["limit"] = form.get("more") or form.get("limit") or kind.first_page
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        raise InputError(describe(error.errors())) from None
