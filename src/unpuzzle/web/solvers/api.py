"""`/api/NAME` for every operation, which answers as the command does with `--json`."""

from functools import partial
from types import GenericAlias
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import fastapi
from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, create_model
from starlette.responses import JSONResponse, Response

from unpuzzle.operations import TOOLS, operations_of
from unpuzzle.operations.declaration import Operation
from unpuzzle.web.pages import sentence
from unpuzzle.web.queries import Query, answer, as_json, methods_for, query_model

router = APIRouter()


def _reply_model(name: str, *items: Any) -> type[BaseModel]:
    def as_model(item: Any) -> type[BaseModel]:
        fields: dict[str, Any] = {
            field: (as_json_kind(kind), None if type(None) in get_args(kind) else ...)
            for field, kind in get_type_hints(item).items()
        }
        return create_model(item.__name__, **fields)

    def as_json_kind(kind: Any) -> Any:
        inner = get_args(kind)[0] if get_origin(kind) is tuple else None
        return GenericAlias(list, as_model(inner)) if hasattr(inner, "_fields") else kind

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


def _add_route(operation: Operation) -> None:
    name = operation.name.replace(" ", "/")
    query_kind = query_model(operation.name, operation.options)
    reply_model = _reply_model(name.replace("/", "_"), *operation.results)
    for method in methods_for(operation):

        async def route(request: Request, query: Query) -> Response:
            search = partial(answer, operation, query)
            results = await request.app.state.searches.run(request, search)
            count = {"count": results.count} if getattr(query, "count", False) else {}
            return JSONResponse(as_json(results, **count))

        source = fastapi.Query() if method == "GET" else fastapi.Body()
        route.__annotations__["query"] = Annotated[query_kind, source]
        router.add_api_route(
            f"/api/{name}",
            route,
            methods=[method],
            name=name,
            description=sentence(operation.summary or TOOLS[name]),
            response_model=reply_model,
        )


for each in operations_of(*TOOLS):
    if each.results:
        _add_route(each)
