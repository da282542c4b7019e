"""The public surface, as one fact to a line. Running this module prints it.

Given a folder of docs, it prints only what their pages for users show, which is what a release
promises. A fact that starts with `needs` is a demand on the caller, so a later release may drop it
but not add one. Any other fact is an offer, which a later release must keep.
"""

import argparse
import inspect
import io
import json
import os
import re
import shlex
import sys
import tempfile
from contextlib import chdir, redirect_stdout
from functools import partial
from pathlib import Path

import unpuzzle
from tests.support.command import home_beside
from tests.support.folders import PROJECT
from tests.support.site import Site
from unpuzzle.cli import COMMANDS, main, overview_parser
from unpuzzle.cli.arguments import flag_for

RELEASES = sorted((PROJECT / "tests" / "released").glob("*.txt"))
FOR_DEVELOPERS = ("architecture", "data", "development", "performance", "weights")
FOR_EVERY_TOOL = ("command", "library")
TOOL_OF = {
    "anagrams": "anagram",
    "generate_codeword": "codeword",
    "generate_logic": "logic",
    "read_crossword": "crossword",
    "solve_clue": "clue",
    "solve_cryptic": "cryptic",
    "solve_logic": "logic",
}
MEMBERS = {
    "Budget": "cancel",
    "Dictionary": "from_words __len__ __contains__ __iter__",
    "Results": "close __enter__ __exit__ __iter__ __len__ __getitem__ __contains__",
}

CLUE = "Cut off by awkward downside (8)"
CHARADE = "Sailor to obtain goal (6)"
CAESAR = "Wkh hduob ihuub zdlwv iru qrergb, hashfw wkh fdswdlq."
PANGRAM = "The quick brown fox jumps over the lazy dog, and the early ferry waits for nobody."
KEYED = unpuzzle.encrypt(PANGRAM, keyword="garden", seed=1)[0].text
ATBASH = "Gsv vziob uviib dzrgh uli mlylwb, vcxvkg gsv xzkgzrm."
PETS = "Names: Ann, Bo, Cy\nPets: cat, dog, eel\n1. Ann has the cat.\n"
GRID = "3 1 20\n1 # 5\n18 21 14\n3=C 1=A 20=T\n"
FILES = {
    "pets.txt": PETS,
    "clash.txt": f"{PETS}2. Bo has the cat.\n",
    "grid.txt": GRID,
    "words.txt": "cat\ndog\n",
}
# Between them, these bring out every field. A function's calls are its arguments, keywords last.
CALLS = {
    "anagrams": [("listen", {}), ("dormitory", {"next": True})],
    "boggle": [("team sirn", {})],
    "check": [("puzle", {})],
    "codeword": [(GRID, {}), (GRID, {"hint": 2})],
    "decode": [("1221", {})],
    "decrypt": [(CAESAR, {})],
    "encrypt": [("abc", {})],
    "evolve": [("zuqi", {"seed": 1})],
    "generate_codeword": [({"size": 11, "seed": 1},)],
    "generate_logic": [({"seed": 1},)],
    "jumble": [({},)],
    "ladder": [("cat", "dog", {})],
    "match": [("b?by", {})],
    "permute": [("ab", {})],
    "pie": [("suoh lbat nrago zulpz", {})],
    "rack": [("quiz", {})],
    "related": [("runs", {})],
    "solve_clue": [(CLUE, {}), (CLUE, {"hint": 3})],
    "solve_cryptic": [(CHARADE, {}), (CHARADE, {"hint": 4})],
    "solve_logic": [("grid-easy", {})],
    "unjumble": [("RFOLO:1,2,3,4", {"lengths": 4})],
    "wheel": [("oochlatce", {"centre": "h"}), ("oochlatce", {"hint": 2})],
}
COMMAND_LINES = (
    "anagram listen",
    "anagram listen --count",
    "anagram dormitory --next",
    "anagram 1",
    "boggle team sirn",
    "check puzle",
    f"clue '{CLUE}'",
    f"clue '{CLUE}' --hint 3",
    "codeword grid.txt",
    "codeword grid.txt --hint 2",
    "codeword --generate --size 11 --seed 1",
    "completion bash",
    "crossword show sample --solutions",
    f"cryptic '{CHARADE}'",
    "cryptic 'Vermin sent back to a celebrity (4)' --answer star",
    f"cryptic '{CHARADE}' --hint 4",
    "decode 1221",
    *(f"decrypt '{text}'" for text in (CAESAR, ATBASH, KEYED)),
    "dict import words.txt",
    "dict list",
    "dict info words",
    "dict export words out.txt",
    "dict delete words",
    "dict add zzyzzle",
    "dict remove zzyzzle",
    "encrypt abc",
    "evolve zuqi --seed 1 --fitness score",
    "jumble",
    "ladder cat dog",
    "logic solve one-correct-easy --redundant",
    "logic solve pets.txt",
    "logic solve clash.txt",
    "logic explain grid-easy",
    "logic generate --seed 1",
    "logic convert one-correct-easy out.pzl",
    "logic samples",
    "match b?by",
    "match tca",
    "permute ab",
    "pie suoh lbat nrago zulpz",
    "rack quiz",
    "related runs",
    "unjumble RFOLO:1,2,3,4 --lengths 4",
    "wheel oochlatce --centre h",
)
# A link in the docs is known by how it starts, since other rows start with a slash too.
LINK = re.compile(r"`(/(?:play|logic|decrypt)\b[^`]*)`")


class Manual:
    """What the docs for users show. With no folder, it is taken to show everything."""

    def __init__(self, folder=None):
        paths = Path(folder).glob("*.md") if folder else ()
        self.pages = {p.stem: p.read_text("utf-8") for p in paths if p.stem not in FOR_DEVELOPERS}
        self.text = "\n".join(self.pages.values())

    def shows(self, tool, *words):
        """Whether each is written as code on a page about this tool."""
        about = re.compile(rf"(?:^#+ `|^`|unpuzzle |/api/){tool}\b", re.MULTILINE)
        texts = (t for name, t in self.pages.items() if name in FOR_EVERY_TOOL or about.search(t))
        code = " ".join(re.findall(r"```.*?```|`[^`\n]+`", "\n".join(texts), re.S))
        return not self.pages or set(re.findall(r"[\w-]+", code)).issuperset(words)

    def shows_option(self, tool, name):
        return self.shows(tool, flag_for(name)) or self.shows(tool, name)

    def arguments_of(self, function):
        """As the library's page writes them, with any defaults."""
        found = re.search(rf"`{function}\(([^`]*)\)`", self.pages.get("library", ""))
        return {each.strip(" *").partition("=")[0]: "=" in each for each in found[1].split(",")}

    def shows_route(self, path):
        stem, _, last = path.rpartition("/")
        is_a_solver = stem == "/api" and last in COMMANDS
        is_in_a_table = f"`{stem}/`" in self.text and self.shows(path.split("/")[2], last)
        return not self.pages or is_a_solver or is_in_a_table or f"{path}`" in self.text


def command_facts(manual, parser):
    yield f"command {parser.prog}"
    tool, place = [*parser.prog.split(), ""][1], 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for own in action.choices.values():
                yield from command_facts(manual, own)
            continue
        place += not action.option_strings
        if action.required and action.nargs != "*":
            yield f"needs command {parser.prog}: {action.option_strings or f'argument {place}'}"
        flags = [flag for flag in action.option_strings if manual.shows(tool, flag)]
        is_an_argument = not action.option_strings and action.help != argparse.SUPPRESS
        for name in flags + [f"argument {place}"] * is_an_argument:
            subject = f"command {parser.prog} {name}"
            yield f"{subject} takes {1 if action.nargs is None else action.nargs}"
            yield from (f"{subject} may be {x}" for x in action.choices or ())
            if isinstance(action, argparse._AppendAction):
                yield f"{subject} repeats"


def _signature_facts(manual, name, function):
    written = manual.arguments_of(name) if manual.pages else None
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        is_rest = each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        if each.default is each.empty and not is_rest:
            yield f"needs library {name}: {each.name}"
        if not is_rest and manual.shows_option(TOOL_OF.get(name, name), each.name):
            yield f"library {name} takes {each.name}"
        if each.kind != each.KEYWORD_ONLY and (written is None or each.name in written):
            yield f"library {name} argument {place} is {each.name}"
        if each.default is not each.empty and (written is None or written.get(each.name)):
            yield f"library {name} {each.name}={each.default!r}"


def _attribute_facts(manual, tool, subject, value):
    names = (name for name in dir(value) if name[0] != "_" and manual.shows(tool, name))
    yield from (f"{subject} has {x}" for x in names if not callable(getattr(value, x)))


def library_facts(manual):
    for name in unpuzzle.__all__:
        yield f"library {name}"
        value = getattr(unpuzzle, name)
        if name not in ("InputError", "Results"):
            yield from _signature_facts(manual, name, value)
        members = MEMBERS.get(name, "").split()
        yield from (f"library {name}.{each}" for each in members if hasattr(value, each))
    yield from _signature_facts(manual, "Dictionary.from_words", unpuzzle.Dictionary.from_words)
    yield f"library InputError is a ValueError: {issubclass(unpuzzle.InputError, ValueError)}"
    crossword, words = unpuzzle.read_crossword("sample"), unpuzzle.Dictionary.from_words(["cat"])
    parts = {
        "a crossword": crossword,
        "a cell": crossword.cells[0],
        "a light": crossword.lights[0],
        "a dictionary": words,
        "an entry": next(iter(words)),
        "a piece": unpuzzle.solve_cryptic(CHARADE)[0].pieces[0],
    }
    for subject, value in parts.items():
        tool = "cryptic" if subject == "a piece" else "library"
        yield from _attribute_facts(manual, tool, subject, value)
    for name, calls in CALLS.items():
        for *arguments, keywords in calls:
            results, tool = getattr(unpuzzle, name)(*arguments, **keywords), TOOL_OF.get(name, name)
            yield from _attribute_facts(manual, tool, f"the reply of {name}", results)
            yield from _attribute_facts(manual, tool, f"a result of {name}", results[0])


def _fields_in(value, path=""):
    """Each field's path, and the kind of its value. Some objects have data for names."""
    if isinstance(value, list):
        for item in value:
            yield from _fields_in(item, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith((".key", ".lengths", ".orders")):
        for name, item in value.items():
            yield f"{path}.{name}", ""
            yield from _fields_in(item, f"{path}.{name}")
    elif value is not None and not path.startswith((".notes", ".stopped")):
        yield path, f" as {type(value).__name__}"


def output_facts(manual):
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    for words in map(shlex.split, COMMAND_LINES):
        command = " ".join(words[: 1 + (words[0] in ("dict", "logic"))])
        with redirect_stdout(io.TextIOWrapper(io.BytesIO())) as printed:
            main([*words, "--json"])
        for path, kind in set(_fields_in(json.loads(printed.buffer.getvalue()))):
            if manual.shows(words[0], *re.findall(r"\w+", path)):
                yield f"json of {command} has {path}{kind}"


def _schema_facts(subject, schema, schemas, shows, *, is_input):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    if schema.get("type", "null") != "null":
        yield f"{subject} is {schema['type']}"
    if is_input:
        yield from (f"needs {subject} is object: {name}" for name in schema.get("required", ()))
    parts = [("", each) for each in schema.get("anyOf", ())]
    parts += [("[]", schema["items"])] if "items" in schema else []
    parts += [(f".{name}", x) for name, x in schema.get("properties", {}).items() if shows(name)]
    for step, each in parts:
        yield from _schema_facts(subject + step, each, schemas, shows, is_input=is_input)


def _facts_of_route(subject, route, schemas, shows):
    yield subject
    for each in route.get("parameters", ()):
        if each["required"]:
            yield f"needs {subject}: {each['name']}"
        if shows(each["name"]):
            own = f"{subject} {each['name']}"
            yield from _schema_facts(own, each["schema"], schemas, shows, is_input=True)
    bodies = {"body": route.get("requestBody", {}), "reply": route["responses"].get("200", {})}
    for name, body in bodies.items():
        for each in body.get("content", {}).values():
            own = f"{subject} {name}"
            yield from _schema_facts(own, each["schema"], schemas, shows, is_input=name == "body")


def site_facts(manual):
    released = "".join(path.read_text("utf-8") for path in RELEASES)
    links = LINK.findall(manual.text) or re.findall(r"^page (\S+)", released, re.MULTILINE)
    with Site(os.environ["UNPUZZLE_HOME"]) as site:
        description = site.client.get("/api/openapi.json").json()
        yield from (f"page {link} answers {site.client.get(link).status_code}" for link in links)
    schemas = description["components"]["schemas"]
    for path in filter(manual.shows_route, description["paths"]):
        shows = partial(manual.shows_option, path.split("/")[2])
        for method, route in description["paths"][path].items():
            yield from _facts_of_route(f"route {method.upper()} {path}", route, schemas, shows)


def all_facts(manual):
    """Writes files in the working folder, and in the home."""
    yield from command_facts(manual, overview_parser(with_options=True))
    yield from library_facts(manual)
    yield from output_facts(manual)
    yield from site_facts(manual)


if __name__ == "__main__":
    docs = Manual(*sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        # The home is empty, but for any indexes that have been built already.
        built = Path(os.environ.get("UNPUZZLE_HOME", scratch))
        os.environ["UNPUZZLE_HOME"] = str(home_beside(built, Path(scratch)))
        print(*sorted(set(all_facts(docs))), sep="\n")
