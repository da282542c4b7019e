"""No request is a server error. `EXAMPLES` and `SEED` try further ones."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tests.support.command import home_beside
from tests.support.logic_puzzles import GRID
from tests.support.mutating import ROUNDS, SEED, json_mutant, mutant, mutants
from tests.support.site import Site
from unpuzzle.web.logic.links import path_to

CODED = "GTP PHFQL EPFFL"
SHEET = {
    "title": "Pets",
    "kind": "one-correct",
    "categories": [{"name": "Name", "items": ["Ann", "Bob", "Cy"]}],
    "clues": [{"text": "Ann is above Bob.", "notation": "[Ann] above [Bob]"}],
}
LETTERS = {"letters": [{"cell": 0, "letter": "A", "pencil": False}]}
BODIES = {
    "POST /api/crosswords": {"source": "sample", "again": False},
    "PATCH /api/crosswords/sample/letters": LETTERS,
    "POST /api/crosswords/sample/check": LETTERS,
    "POST /api/crosswords/sample/reveal": {"cells": [0, 1]},
    "POST /api/logic/solve": {"text": GRID, "redundant": True, "limit": 2, "time_limit": 1},
    "POST /api/logic/understand": SHEET,
    "POST /api/logic/write": {"sheet": SHEET, "format": "pzl"},
    "POST /api/logic/link": {"text": GRID},
    "POST /api/logic/hint": {"text": GRID, "marks": [[0, 4, True]], "full": True},
    "POST /api/logic/check": {"text": GRID, "rows": [["a"]]},
    "POST /api/decrypt": {"text": CODED, "known": ["G=T"], "skip": ["GTP"], "time_limit": 0.1},
    "POST /api/cryptoquote/check": {"puzzle": CODED, "clue": "G=T", "guesses": {"G": "T"}},
    "POST /api/backup": {"browser": {"game /play/jumble TCA": {"said": "", "time": 1}}},
    "POST /api/dictionaries/mine/add": {"words": ["zzyzzle", "two words"]},
    "POST /api/dictionaries/mine/remove": {"words": ["zzyzzle"]},
}
FORMS = {
    "GET /anagrams": {"clue": "Dirty room (9)", "letters": "dirty room", "lengths": "9"},
    "GET /match": {"pattern": "c?t", "more": "40", "dictionary": "common"},
    "GET /boggle": {"rows": "AB\nCD"},
    "GET /permute": {"letters": "abc", "method": "interweave"},
    "GET /decrypt": {"text": CODED, "known": "G=T", "time_limit": "0.1"},
    "GET /play/jumble": {"puzzle": "TCA", "size": "5"},
    "GET /play/whole-jumble": {"puzzle": "RFOLO:1,2/TEAHW:4,5/4/ABCD/NOT HILLY"},
    "GET /play/wheel": {"puzzle": "H/CHOCOLATE/REUSE/5"},
    "GET /play/codeword": {"puzzle": "3,1,20/1,0,5/18,21,14/3=C"},
    "GET /wheel": {"letters": "chocolate", "centre": "h", "hint": "2"},
    "GET /wheel/play": {"letters": "chocolate", "centre": "h", "min_length": "5"},
    "GET /unjumble": {"scrambles": "RFOLO:1,2 TEAHW:4,5", "lengths": "4", "clue": "Level"},
    "GET /workshop": {"letters": "dormitory", "chosen": "try", "word": "room", "back": "1"},
    "GET /codeword": {"grid": "3 1 20\n1 # 5\n18 21 14", "known": "3=C", "time_limit": "1"},
    "POST /codeword/play": {"grid": "3 1 20\n1 # 5\n18 21 14", "known": "3=C"},
    "GET /play/pie": {"puzzle": "SUOH,LBAT,NRAGO,ZULPZ"},
    "GET /play/ladder": {"puzzle": "COLD,WARM"},
    "GET /play/wordfinder": {"puzzle": "TEA/M,QU,I/SEN"},
    "GET /play/cryptoquote": {"puzzle": CODED, "clue": "G=T", "seal": "", "file": "x"},
    "GET /play/cryptoquote?": {"day": "2026-01-01"},
    "GET /logic": {"puzzle": path_to(GRID).partition("=")[2]},
    "GET /api/dictionaries/common/export": {"ending": ".dic"},
    "POST /crosswords": {"source": "sample"},
    "POST /logic/solver": {"sheet": json.dumps(SHEET), "wanted": "steps"},
    "POST /play/cryptoquote/own": {"text": "The early ferry waits.", "keyword": "tide"},
    "POST /play/cryptoquote/pasted": {"text": CODED, "clue": "G=T"},
    "POST /dictionaries/mine": {"word": "zzyzzle", "forget": ""},
}


@pytest.fixture(scope="module")
def own_site(shared_home, tmp_path_factory):
    with Site(home_beside(shared_home, tmp_path_factory.mktemp("fuzzed"))) as site:
        site.client.post("/api/crosswords", json={"source": "sample"})
        yield site


@pytest.mark.parametrize("route", BODIES)
def test_good_bodies_when_damaged(own_site, route):
    send = partial(
        own_site.client.request, *route.split(), headers={"Content-Type": "application/json"}
    )
    assert send(json=BODIES[route]).is_success
    for body in mutants([BODIES[route]], json_mutant, share=0.1):
        assert send(content=body).status_code < 500, body


@pytest.mark.parametrize("route", FORMS)
def test_good_forms_when_damaged(own_site, route):
    method, path = route.rstrip("?").split()

    def damaged(chance, forms):
        name = chance.choice(list(forms[0]))
        return forms[0] | {name: mutant(chance, [forms[0][name]])[:6000]}

    def send(form):
        encoded = urlencode(form, errors="surrogatepass")
        if method == "GET":
            return own_site.client.get(f"{path}?{encoded}")
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return own_site.client.post(path, content=encoded, headers=kind)

    assert send(FORMS[route]).status_code < 400
    for form in mutants([FORMS[route]], damaged, share=0.06):
        assert send(form).status_code < 500, form


def test_requests_made_from_the_description(own_site, tmp_path):
    options = {
        "checks": "not_a_server_error,response_schema_conformance,content_type_conformance",
        "phases": "fuzzing" if ROUNDS < 1000 else "coverage,fuzzing",
        "max-examples": ROUNDS // 25,
        "seed": SEED,
        "request-timeout": 45,
        "suppress-health-check": "all",
        "generation-database": "none",
    }
    done = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{own_site.address}/api/openapi.json",
            *(f"--{name}={value}" for name, value in options.items()),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
