import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

from tests.support.command import run
from tests.support.logic_puzzles import GRID, GRID_ROWS, HOUSES, LIST, LIST_ROWS, LOOSE, UNREADABLE
from unpuzzle.web.logic.links import path_to


def post(client, route, **fields):
    return client.post(f"/api/logic/{route}", json=fields).json()


@pytest.mark.parametrize(("verb", "text"), [("solve", GRID), ("explain", HOUSES)])
def test_the_routes_answer_as_the_command_does(client, verb, text):
    printed = json.loads(run("logic", verb, "-", "--json", stdin=text).stdout)
    assert printed["status"] == "unique"
    assert post(client, verb, text=text) | {"seconds": 0} == printed | {"seconds": 0}


def test_solve_takes_the_commands_options(client):
    bare = LIST.replace("Kind: one-correct\n", "") + "3. [Ann] is not [first]\n"
    assert post(client, "solve", text=bare)["status"] == "multiple"
    reply = post(client, "solve", text=bare, one_correct=True, redundant=True)
    assert (reply["results"][0]["rows"], reply["redundant"]) == (LIST_ROWS, [3])


def test_a_seed_repeats_and_its_puzzle_has_one_solution(client):
    asked = {"kind": "houses", "rows": 3, "categories": 2, "seed": 5}
    first, again = (client.get("/api/logic/generate", params=asked).json() for _ in range(2))
    assert first == again
    solved = post(client, "solve", text=first["results"][0]["text"])
    assert (solved["status"], solved["kind"], len(solved["columns"])) == ("unique", "houses", 2)


def test_a_text_is_never_taken_for_a_path(client, tmp_path):
    (tmp_path / "pets.txt").write_text(GRID)
    assert "no categories" in post(client, "solve", text=str(tmp_path / "pets.txt"))["error"]


def test_a_hint_keeps_its_deduction_until_it_is_asked_for(client):
    first = post(client, "hint", text=GRID)
    assert first["clues"]
    assert (first["text"], first["ticks"], first["crosses"]) == ("", [], [])
    full = post(client, "hint", text=GRID, full=True)
    assert full["clues"] == first["clues"]
    assert full["ticks"] or full["crosses"]


@pytest.mark.parametrize("mark", [[0, 1, True], [0, 9, True], [-1, 4, False]])
def test_a_mark_outside_the_grid_is_refused(client, mark):
    assert "no cell" in post(client, "hint", text=GRID, marks=[mark])["error"]


def test_a_check_says_only_whether_a_table_is_right(client):
    assert post(client, "check", text=GRID, rows=GRID_ROWS) == {"solved": True}
    assert post(client, "check", text=GRID, rows=GRID_ROWS[::-1]) == {"solved": False}
    assert "several solutions" in post(client, "check", text=LOOSE, rows=GRID_ROWS)["error"]


def test_a_faulty_sheet_is_loaded_and_its_fault_is_named(client):
    sheet = post(client, "read", text=GRID.replace("eel\n", "cat\n", 1))["sheet"]
    assert "occurs twice" in post(client, "understand", **sheet)["problem"]
    clues = post(client, "understand", **post(client, "read", text=UNREADABLE)["sheet"])["clues"]
    assert [bool(clue["problem"]) for clue in clues] == [False] * 4 + [True]
    assert clues[0]["reading"] == "[Ann] is [dog]"


def test_files_are_decoded_or_refused(client):
    def decoded(data):
        return client.post("/api/logic/file", content=data).json()

    assert decoded("Zoë\r\n".encode("utf-16")) == {"text": "Zoë\n", "notes": []}
    assert decoded("Zoë".encode("cp1252"))["notes"][0].endswith("Windows-1252")
    assert "binary" in decoded(b"\x89PNG\0\0\0\x01")["error"]


def test_a_damaged_or_swollen_link_is_refused(client):
    swollen = urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode()
    for link in (path_to(GRID)[:-9], "/logic?puzzle=é", f"/logic?puzzle={swollen}"):
        reply = client.get(link)
        assert (reply.status_code, "link is damaged" in reply.text) == (400, True)


def test_the_longest_link_opens_and_a_longer_one_is_refused(client):
    def with_story(lines):
        noise = Random(1)
        return GRID + "".join(f"\n> {noise.randbytes(100).hex()}" for _ in range(lines))

    link = post(client, "link", text=with_story(310))["link"]
    assert len(link) > 48_000
    assert client.get(link).status_code == 200
    assert "too long for a link" in post(client, "link", text=with_story(400))["error"]
