import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from tests.support.command import run
from tests.support.crosswords import guardian, guardian_page
from tests.support.folders import PAGES
from tests.support.mock_site import Reply
from tests.support.site import LONG_FODDER, eventually


def test_a_route_answers_as_the_command_does(client):
    for query, words in [
        ({"letters": "dirty room", "limit": 3}, ["dirty room", "--limit=3"]),
        ({"letters": "listen", "count": True}, ["listen", "--count"]),
        ({"letters": "listens", "drop": "s", "all": True}, ["listens", "--drop=s", "--all"]),
        ({"letters": "cat", "lengths": 4}, ["cat", "--lengths=4"]),
    ]:
        reply = client.get("/api/anagram", params=query).json()
        assert reply == json.loads(run("anagram", *words, "--json").stdout)


def test_a_hint_reveals_nothing_more(client):
    clue = "Cut off by awkward downside (8)"
    replies = [client.get("/api/clue", params={"text": clue, "hint": n}).text for n in (1, 2, 3)]
    assert ["downside" in reply for reply in replies] == [False, True, True]
    assert ["first_letter" in reply for reply in replies] == [False, False, True]
    page = client.get("/anagrams", params={"clue": clue, "hint": 3}).text
    assert "It starts with D" in page
    assert "disowned" not in "".join([*replies, page]).lower()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", '"letters" is needed'),
        ("letters=cat&limit=1001", '"limit": it must be less than or equal to 1000'),
        ("letters=cat&time_limit=31", "less than or equal to 30"),
        ("letters=cat&time_limit=nan", "time_limit"),
        ("letters=cat&max_words=x", '"max_words": it must be a valid integer'),
        ("letters=cat&colour=red", 'no option called "colour"'),
        ("letters=" + "a" * 101, "the limit is 100"),
    ],
)
def test_bad_queries_are_named(client, query, cause):
    reply = client.get(f"/api/anagram?{query}")
    assert reply.status_code == 400
    assert cause in reply.json()["error"]


def test_all_is_capped_and_says_so(client):
    reply = client.get("/api/anagram?letters=clinteastwood&all=true").json()
    assert (len(reply["results"]), reply["stopped"]) == (10_000, "limit")
    assert "10,000 at most" in reply["notes"][0]


def test_the_description_has_the_routes_and_their_fields(client):
    description = client.get("/api/openapi.json").json()
    parameters = description["paths"]["/api/anagram"]["get"]["parameters"]
    assert {"letters", "lengths", "pattern", "limit"} <= {each["name"] for each in parameters}
    assert description["components"]["schemas"]["Anagram"]["required"] == ["text", "listed"]
    assert all(path.startswith("/api/") for path in description["paths"])


def test_searches_past_the_limit_are_refused_and_leaving_cancels_them(site):
    query = urlencode({"letters": LONG_FODDER, "max_words": 12, "count": 1})
    with ExitStack() as stack:
        for _ in range(4):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            connection.sendall(
                f"GET /api/anagram?{query} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
            )
        eventually(site.searches, 4)
        refused = site.client.get("/api/anagram?letters=cat")
        assert (refused.status_code, site.client.get("/").status_code) == (429, 200)
        assert "4 searches are running" in refused.json()["error"]
    eventually(site.searches, 0)


def test_the_solution_stays_on_the_server(site):
    name = site.keep(guardian())
    for path in (f"/crosswords/{name}", f"/api/crosswords/{name}"):
        text = site.client.get(path).text
        assert "Approach" in text
        assert not any(leak in text for leak in ("CARTS", '"C"', '"solution"'))


def test_check_and_reveal(site):
    path = f"/api/crosswords/{site.keep(guardian())}"
    guesses = [{"cell": 0, "letter": "c"}, {"cell": 1, "letter": "X"}, {"cell": 2, "letter": ""}]
    assert site.client.post(f"{path}/check", json={"letters": guesses}).json() == {"cells": [1]}
    assert (
        site.client.post(f"{path}/reveal", json={"cells": [4]}).json()["letters"][0]["letter"]
        == "S"
    )
    assert site.client.post(f"{path}/reveal", json={"cells": [25]}).status_code == 400


def test_a_withheld_solution_comes_only_when_fetched_again(client, mock_site):
    page = "/crosswords/prize/100"
    mock_site.pages[page] = Reply(guardian_page(guardian(solutionAvailable=False)))
    name = client.post("/api/crosswords", json={"source": "prize/100"}).json()["id"]
    path = f"/api/crosswords/{name}"
    assert client.post(f"{path}/reveal", json={"cells": [0]}).status_code == 409
    assert client.post(f"{path}/check", json={"letters": []}).status_code == 409
    mock_site.pages[page] = Reply(guardian_page(guardian()))
    client.post("/api/crosswords", json={"source": "prize/100", "again": True})
    assert client.post(f"{path}/reveal", json={"cells": [0]}).status_code == 200


def test_saves_at_once_are_all_kept(site):
    name = site.keep(guardian())
    cells = [cell for cell in range(25) if cell not in (6, 8, 16, 18)]

    def save(cell):
        change = {"letters": [{"cell": cell, "letter": chr(65 + cell)}]}
        return site.client.patch(f"/api/crosswords/{name}/letters", json=change).status_code

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(save, cells)) == {204}
    assert site.letters(name) == {cell: chr(65 + cell) for cell in cells}


def test_what_is_not_there(client):
    assert client.get("/api/crosswords/nothing").json() == {
        "error": 'no crossword is kept as "nothing"'
    }
    assert [client.get(path).status_code for path in ("/crosswords/nothing", "/nothing")] == [
        404,
        404,
    ]


def test_the_manuals_addresses_answer(client):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    paths = re.findall(r"(?:`|:8642)(/(?:play|api)/\w+\?[^`']+)", manual)
    assert len(paths) > 4
    assert {path: client.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)
