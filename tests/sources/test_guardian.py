import gzip
import html
import json
import quopri

import pytest

import unpuzzle
from tests.support.crosswords import guardian, guardian_page
from tests.support.mock_site import MockSite, Reply
from unpuzzle import InputError, read_crossword
from unpuzzle.sources import network
from unpuzzle.sources.guardian import find_path
from unpuzzle.store.crosswords import Shelf
from unpuzzle.store.database import Database

pytestmark = pytest.mark.usefixtures("new_data")

PAGE = "/crosswords/cryptic/100"


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("cryptic/29963", "cryptic/29963"),
        ("Cryptic crossword No 29,963", "cryptic/29963"),
        (" Quick-Cryptic 1,234 ", "quick-cryptic/1234"),
        ("https://www.theguardian.com/crosswords/prize/28733#1-across", "prize/28733"),
        ("theguardian.com/crosswords/everyman/4000/print?x=1", "everyman/4000"),
        ("https://www.theguardian.com/crosswords/series/quiptic", "quiptic"),
        ("https://example.invalid/crosswords/cryptic/1", "None"),
        ("cryptic/../../admin", "None"),
        ("/etc/passwd", "None"),
    ],
)
def test_paths_and_addresses(text, path):
    assert str(find_path(text)) == path


def test_a_fetched_puzzle_opens_again_without_the_site(mock_site):
    mock_site.pages[PAGE] = Reply(guardian_page(guardian()))
    assert read_crossword("cryptic/100").title == "Cryptic crossword No 100"
    mock_site.pages.clear()
    assert read_crossword("https://www.theguardian.com/crosswords/cryptic/100").width == 5
    assert mock_site.requests == [PAGE]


def test_a_puzzle_that_came_in_a_file_opens_by_its_number_without_the_site(mock_site):
    page = guardian_page(guardian(id="crosswords/prize/100"))
    Shelf(Database()).keep(page.encode())
    assert read_crossword("100").guardian_path == "prize/100"
    assert mock_site.requests == []


def test_an_older_page(mock_site):
    page = f'<div data-crossword-data="{html.escape(json.dumps(guardian()))}"></div>'
    mock_site.pages[PAGE] = Reply(page)
    assert len(read_crossword("cryptic/100").lights) == 6


def test_a_series_opens_its_newest(mock_site):
    links = ["cryptic/99", "quick/17000", "cryptic/100#comments", "quick-cryptic/500"]
    index = "".join(f'<a href="/crosswords/{link}">x</a>' for link in links)
    mock_site.pages["/crosswords/series/cryptic"] = Reply(index)
    mock_site.pages[PAGE] = Reply(guardian_page(guardian()))
    assert read_crossword("cryptic").title.endswith("100")


def test_saturdays_cryptic_is_found_among_the_prizes(mock_site):
    mock_site.pages["/crosswords/prize/100"] = Reply(guardian_page(guardian()))
    assert read_crossword("cryptic/100").title.endswith("100")


@pytest.mark.parametrize("series", ["cryptic", "prize", "quick"])
def test_a_bare_number_is_looked_for_in_the_long_series_and_kept(mock_site, series):
    mock_site.pages[f"/crosswords/{series}/17500"] = Reply(guardian_page(guardian(17500)))
    assert read_crossword("17500").title.endswith("17500")
    mock_site.pages.clear()
    for name in ("No 17,500", "#17500", f"{series}/17500"):
        assert read_crossword(name).title.endswith("17500")


def test_a_bare_number_that_several_series_may_have_asks_for_the_series(mock_site):
    with pytest.raises(InputError, match="give its series too, as in quiptic/120"):
        read_crossword("120")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Reply(status=404), "has no crossword at cryptic/100"),
        (Reply(status=429), "too many requests"),
        (Reply(status=500), "HTTP 500"),
        (Reply("<html>A new design</html>"), "may have changed"),
        (Reply('<gu-island name="CrosswordComponent" props="{">'), "may have changed"),
        (Reply(b" " * 5_000_001), "over the limit"),
        (Reply(gzip.compress(bytes(6_000_000)), headers=[("Content-Encoding", "gzip")]), "limit"),
        (Reply(status=302, headers=[("Location", PAGE)]), "too many times"),
    ],
)
def test_each_failure_has_a_plain_message(mock_site, reply, message):
    mock_site.pages[PAGE] = reply
    with pytest.raises(InputError, match=message):
        read_crossword("cryptic/100")


def test_a_time_out(mock_site, monkeypatch):
    monkeypatch.setattr(network, "TIME_OUT", 0.1)
    mock_site.pages[PAGE] = Reply(delay=1)
    with pytest.raises(InputError, match="did not answer within"):
        read_crossword("cryptic/100")


def test_a_redirect_to_another_site_is_not_followed(mock_site):
    with MockSite() as other:
        mock_site.pages[PAGE] = Reply(status=302, headers=[("Location", other.address)])
        with pytest.raises(InputError, match="another site"):
            read_crossword("cryptic/100")
    assert other.requests == []


def test_the_time_limit_is_for_the_whole_fetch(mock_site, monkeypatch):
    """Each header comes well within the limit, and the reply is a good one."""
    monkeypatch.setattr(network, "TIME_OUT", 0.5)
    headers = [("X-Slow", "1")] * 30
    mock_site.pages[PAGE] = Reply(guardian_page(guardian()), headers=headers, trickle=0.1)
    with pytest.raises(InputError, match="did not answer within"):
        read_crossword("cryptic/100")


def test_offline_is_said_in_plain_words(monkeypatch):
    with MockSite() as gone:
        monkeypatch.setenv("UNPUZZLE_GUARDIAN_URL", gone.address)
    with pytest.raises(InputError, match=r"^could not reach the Guardian; are you offline\?$"):
        read_crossword("cryptic/100")


@pytest.mark.parametrize(
    ("path", "said", "requests"),
    [
        ("everyman", "Everyman left the Guardian in April 2025", 0),
        ("speedy", "left the Guardian", 0),
        ("azed", "left the Guardian", 0),
        ("everyman/9999", "no crossword at everyman/9999; Everyman left", 1),
        ("genius", "no online grid", 0),
        ("genius/250", "no online grid", 0),
    ],
)
def test_series_that_the_guardian_does_not_serve(mock_site, path, said, requests):
    with pytest.raises(InputError, match=said):
        read_crossword(path)
    assert len(mock_site.requests) == requests


SAVED = (
    f"<!DOCTYPE html>\n<!-- saved from url=(0014)about:internet -->\n{guardian_page(guardian(7))}"
)


@pytest.mark.parametrize(
    "saved",
    [
        SAVED.encode(),
        f"<!-- saved from url=(0014)about:internet -->\r\n{guardian_page(guardian(7))}".encode(
            "utf-8-sig"
        ),
        b"From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n"
        b'\tboundary="--B"\r\n\r\n----B\r\n'
        b"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        + quopri.encodestring(SAVED.encode())
        + b"\r\n----B--\r\n",
    ],
    ids=["html", "with a comment first", "mhtml"],
)
def test_a_saved_page_opens(saved, word_list):
    assert unpuzzle.read_crossword(word_list(saved, "page.html")).title == "Cryptic crossword No 7"


def test_a_saved_page_with_no_puzzle_says_so(word_list):
    with pytest.raises(InputError, match="is a web page, but has no Guardian or Exolve crossword"):
        unpuzzle.read_crossword(word_list("<!doctype html><p>Sign in", "page.html"))
