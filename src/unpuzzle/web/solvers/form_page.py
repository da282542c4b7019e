"""An operation's page of a form and results."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from pydantic import ValidationError
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.responses import Response

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, worded
from unpuzzle.operations.declaration import Operation, Page
from unpuzzle.web.pages import render
from unpuzzle.web.queries import (
    MAX_LIMIT,
    Query,
    answer,
    describe,
    labels_of,
    methods_for,
    query_model,
)

# A page starts with a short list, and each press of More gives the next size.
PAGE_SIZES = (8, 40, 200, MAX_LIMIT)

# What else a template shows beside the results, worked out from the query's keywords.
Extras = Callable[[dict[str, Any]], dict[str, Any]]


def add_page(
    router: APIRouter,
    operation: Operation,
    page: Page,
    template: str,
    extras: Extras | None = None,
    **shown: Any,
) -> None:
    """The template extends `solvers/solver.html`. A script can ask for its results alone."""
    model, labels = query_model(operation.name, operation.options), labels_of(operation.options)
    lists = {option.name for option in operation.options if option.kind is list}
    shown |= {"page": page, "options": {option.name: option for option in operation.options}}

    def read(form: QueryParams) -> Query:
        given: dict[str, Any] = {
            name: form.getlist(name) if name in lists else form[name]
            for name in model.model_fields
            if name in form
        }
        if "limit" in model.model_fields:
            given["limit"] = form.get("more") or form.get("limit") or page.first_results
        try:
            return model.model_validate(given)
        except ValidationError as error:
            raise InputError(describe(error.errors(), labels)) from None

    def search(query: Query, budget: Budget) -> dict[str, Any]:
        results = answer(operation, query, budget)
        results.notes = [worded(note, labels.get) for note in results.notes]
        more = next((size for size in PAGE_SIZES if size > len(results)), None)
        others = extras(query.keywords()) if extras else {}
        return {"query": query, "results": results, "more": more, **others}

    async def show(request: Request) -> Response:
        form = request.query_params
        if request.method == "POST":
            form = QueryParams(await request.body())
        context = {**shown, "form": form, "results": None, "error": None}
        status = 200
        try:
            if form:
                context |= await request.app.state.searches.run(
                    request, partial(search, read(form))
                )
        except InputError as error:
            context["error"], status = worded(str(error), labels.get), 400
        except HTTPException as error:
            context["error"], status = error.detail, error.status_code
        # A mistake in a form is an ordinary result for a script, and no fault in the console.
        alone = "x-results-only" in request.headers
        return render(request, template, 200 if alone else status, results_only=alone, **context)

    router.add_api_route(page.path, show, methods=methods_for(operation), include_in_schema=False)
