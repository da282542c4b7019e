"""The public surface, as one fact to a line. Running this module prints it, for a release.

A fact that starts with `needs` is a demand on the caller, so a later release may drop it but not
add one. Any other fact is an offer, which a later release must keep.
"""

import argparse
import dataclasses
import inspect
import json
import os
import shlex
import tempfile
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import unpuzzle
from tests.installed import EXAMPLES
from tests.support.command import run
from tests.support.site import Site
from unpuzzle.cli import overview_parser

CLUE = "Cut off by awkward downside (8)"
CAESAR = "Wkh hduob ihuub zdlwv iru qrergb, hashfw wkh fdswdlq."
PETS = "Names: Ann, Bo, Cy\nPets: cat, dog, eel\n1. Ann has the cat.\n"
CALLS = {
    "anagrams": lambda: unpuzzle.anagrams("listen"),
    "boggle": lambda: unpuzzle.boggle("team sirn"),
    "check": lambda: unpuzzle.check("puzle"),
    "decode": lambda: unpuzzle.decode("1221"),
    "decrypt": lambda: unpuzzle.decrypt(CAESAR),
    "encrypt": lambda: unpuzzle.encrypt("abc"),
    "evolve": lambda: unpuzzle.evolve("zuqi", seed=1),
    "jumble": lambda: unpuzzle.jumble(),
    "ladder": lambda: unpuzzle.ladder("cat", "dog"),
    "match": lambda: unpuzzle.match("b?by"),
    "permute": lambda: unpuzzle.permute("ab"),
    "pie": lambda: unpuzzle.pie("suoh lbat nrago zulpz"),
    "rack": lambda: unpuzzle.rack("quiz"),
    "related": lambda: unpuzzle.related("runs"),
    "generate_logic": lambda: unpuzzle.generate_logic(),
    "solve_clue": lambda: unpuzzle.solve_clue(CLUE),
    "solve_clue(hint)": lambda: unpuzzle.solve_clue(CLUE, hint=3),
    "solve_logic": lambda: unpuzzle.solve_logic("grid-easy"),
    "Dictionary": lambda: list(unpuzzle.Dictionary.from_words(["cat"])),
    "read_crossword": lambda: [unpuzzle.read_crossword("sample")],
    "read_crossword.cells": lambda: unpuzzle.read_crossword("sample").cells,
    "read_crossword.lights": lambda: unpuzzle.read_crossword("sample").lights,
}
# Those that docs/library.md shows.
MEMBERS = {
    "Budget": "__init__ cancel",
    "Dictionary": "__init__ from_words __len__ __contains__ __iter__",
    "Results": "close __enter__ __exit__ __iter__ __len__ __getitem__ __bool__ __contains__",
}
# Beside `EXAMPLES`, these bring out the fields that are not always there.
RARER_OUTPUT = (
    "anagram listen --count",
    f"clue '{CLUE}' --hint 3",
    "match tca",
    f"decrypt '{CAESAR}'",
    "evolve zuqi --seed 1 --fitness score",
    "logic solve one-correct-easy --redundant",
    "logic solve pets.txt",
    "logic solve clash.txt",
    "logic samples",
    "crossword show sample --solutions",
    "dict list",
    "dict info out",
    "dict remove zzyzzle",
    "dict delete out",
    "anagram 1",
)
# No page links to these, but people keep them and send them on.
SHARED_LINKS = (
    "/anagrams?clue=Cut+off+by+awkward+downside+(8)&hint=1",
    "/anagrams?clue=Cut+off+by+awkward+downside+(8)&word=downside&lengths=8&more=40",
    "/match?pattern=tca",
    "/decode?cipher=ABBA&known=B%3DE",
    "/rack?letters=quiz",
    "/ladder?start=cat&end=dog",
    "/pie?groups=suoh+lbat+nrago+zulpz",
    "/boggle?rows=team+sirn",
    "/permute?letters=dad&method=interweave",
    "/evolve?letters=zuqi&seed=1",
    "/check?word=puzle",
    "/decrypt?text=Wkh+hduob+ihuub&known=W%3DT",
    "/crosswords/sample",
    "/play/cryptoquote?puzzle=WKH+HDUOB+IHUUB&clue=W%3DT",
)


def _parser_facts(parser):
    yield f"command {parser.prog}"
    place = 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for own in action.choices.values():
                yield from _parser_facts(own)
            continue
        place += not action.option_strings
        for name in action.option_strings or [f"argument {place}"]:
            subject = f"command {parser.prog} {name}"
            yield subject
            yield f"{subject} takes {1 if action.nargs is None else action.nargs}"
            yield from (f"{subject} may be {choice}" for choice in action.choices or ())
            if isinstance(action, argparse._AppendAction):
                yield f"{subject} repeats"
            if action.required and action.nargs != "*":
                yield f"needs command {parser.prog}: {name}"
            if action.type in (int, float):
                yield f"{subject} is {action.type.__name__}"


def command_facts():
    yield from _parser_facts(overview_parser(with_options=True))


def _signature_facts(name, function):
    yield f"library {name}"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name.startswith("_") or (name, each.name) == ("Budget.__init__", "parent"):
            continue
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.VAR_POSITIONAL):
            yield f"library {name} argument {place} is {each.replace(annotation=each.empty)}"
        if each.default is not each.empty:
            yield f"library {name} {each.name}={each.default!r}"
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"needs library {name}: {each.name}"


def library_facts():
    for name in unpuzzle.__all__:
        value = getattr(unpuzzle, name)
        if not inspect.isclass(value):
            yield from _signature_facts(name, value)
        for member in MEMBERS.get(name, "").split():
            yield from _signature_facts(f"{name}.{member}", getattr(value, member))
    yield f"library InputError is a ValueError: {issubclass(unpuzzle.InputError, ValueError)}"
    for name, call in CALLS.items():
        results = call()
        if dataclasses.is_dataclass(item := results[0]):
            yield from (f"item of {name} has {each}" for each in dir(item) if each[0] != "_")
        else:
            # A tuple can be unpacked, so even one more field would break a program.
            yield f"item of {name} unpacks as {', '.join(item._fields)}"
        if isinstance(results, unpuzzle.Results):
            shown = ("stopped", "notes", "count", *results.top_level())
            yield from (f"results of {name} have {x}" for x in shown if hasattr(results, x))


def _fields_in(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _fields_in(item, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith((".key", ".reasons")):
        for name, item in value.items():
            yield from _fields_in(item, f"{path}.{name}")
    elif value is not None:
        yield f"{path} is {type(value).__name__}"


def output_facts():
    """Writes files in the working folder."""
    Path("pets.txt").write_text(PETS, "utf-8")
    Path("clash.txt").write_text(f"{PETS}2. Bo has the cat.\n", "utf-8")
    for example in (*EXAMPLES, *RARER_OUTPUT):
        words = shlex.split(example)
        command = " ".join(words[: 1 + (words[0] in ("dict", "logic"))])
        reply = json.loads(run(*words, "--json").stdout)
        yield from (f"json of {command} has .{name}" for name in reply)
        reply.pop("notes", None)
        reply.pop("stopped", None)
        yield from (f"json of {command} has {field}" for field in _fields_in(reply))


def _schema_facts(subject, schema, schemas, *, is_input):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    for each in schema.get("anyOf", ()):
        yield from _schema_facts(subject, each, schemas, is_input=is_input)
    if schema.get("type", "null") != "null":
        yield f"{subject} is {schema['type']}"
    yield from (f"{subject} may be {value}" for value in schema.get("enum", ()))
    if schema.get("default") and is_input:
        yield f"{subject} is {schema['default']} by default"
    if "items" in schema:
        yield from _schema_facts(f"{subject}[]", schema["items"], schemas, is_input=is_input)
    for name, each in schema.get("properties", {}).items():
        yield from _schema_facts(f"{subject}.{name}", each, schemas, is_input=is_input)
    if is_input:
        yield from (f"needs {subject} is object: {name}" for name in schema.get("required", ()))
        for bound in ("minimum", "exclusiveMinimum", "maximum", "maxLength", "maxItems"):
            if bound in schema:
                yield f"needs {subject} is {schema['type']}: {bound} {schema[bound]:g}"


def route_facts(client):
    description = client.get("/api/openapi.json").json()
    schemas = description["components"]["schemas"]
    for path, methods in description["paths"].items():
        for method, route in methods.items():
            subject = f"route {method.upper()} {path}"
            yield subject
            for each in route.get("parameters", ()):
                own = f"{subject} {each['in']} {each['name']}"
                yield from _schema_facts(own, each["schema"], schemas, is_input=True)
                if each["required"]:
                    yield f"needs {subject}: {each['name']}"
            for kind, body in route.get("requestBody", {}).get("content", {}).items():
                yield f"{subject} takes {kind}"
                yield from _schema_facts(f"{subject} body", body["schema"], schemas, is_input=True)
            for status, reply in route["responses"].items():
                yield f"{subject} answers {status}"
                for body in reply.get("content", {}).values():
                    own = f"{subject} {status}"
                    yield from _schema_facts(own, body["schema"], schemas, is_input=False)


class _Page(HTMLParser):
    """Its links to other pages, and the fields that its forms send."""

    def __init__(self, text):
        super().__init__()
        self.links, self.facts, self._form = [], [], None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "a" and given["href"].startswith("/"):
            self.links.append(given["href"])
        elif tag == "form":
            self._form = given.get("action") and given.get("method", "get").upper()
            self._action = urlsplit(given.get("action", "")).path
        elif self._form and "name" in given and "form" not in given:
            self.facts.append(f"form {self._form} {self._action} takes {given['name']}")

    def handle_endtag(self, tag):
        self._form = None if tag == "form" else self._form


def page_facts(client):
    client.post("/api/crosswords", json={"source": "sample"})
    waiting, seen = ["/", *SHARED_LINKS], set()
    for link in waiting:
        parts = urlsplit(link)
        shape = " ".join([parts.path, *dict(parse_qsl(parts.query))])
        if shape not in seen:
            seen.add(shape)
            reply = client.get(link)
            page = _Page(reply.text)
            waiting += [*page.links, *reply.headers.get_list("location")]
            yield f"page {shape} answers {reply.status_code}"
            yield from page.facts


def broken(released, current):
    """The offers that are gone, and the new demands on what was offered."""
    offers = {fact for fact in released if not fact.startswith("needs ")}
    demands = {fact for fact in current - released if fact.startswith("needs ")}
    on_old = {fact for fact in demands if fact.removeprefix("needs ").rpartition(": ")[0] in offers}
    return sorted((offers - current) | on_old)


def all_facts(site):
    """In an empty working folder, and with an empty home."""
    parts = (command_facts(), library_facts(), route_facts(site.client), page_facts(site.client))
    return set().union(*parts, output_facts())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.mkdir("fortunes")
        os.environ |= {"UNPUZZLE_HOME": f"{folder}/home", "UNPUZZLE_FORTUNES": f"{folder}/fortunes"}
        with Site(f"{folder}/home") as own_site:
            print(*sorted(all_facts(own_site)), sep="\n")
