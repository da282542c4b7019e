"""The sayings, fortune files and feeds that Cryptoquotes are made from."""

import codecs
import struct
from datetime import date, timedelta
from html import escape

import pytest

from tests.support.mock_site import Reply, rss
from unpuzzle import InputError
from unpuzzle.puzzles.games.cryptoquote import makes_a_puzzle
from unpuzzle.sources.feeds import parse_feed
from unpuzzle.sources.fortunes import parse_fortunes, read_fortunes
from unpuzzle.sources.sayings import all_sayings, sayings_for
from unpuzzle.store.quotations import Quotations

PROSE = "The lid of the jar is the part that you cannot open."
FORTUNES = """%
The lid of the jar is
the part that you cannot open.
\t\t-- The Cook
%\x20
%% a comment
Be ____\b\b\b\bbold, \x1b[32mand\x1b[m
%d more.
%%
-- Who?
-- You.
-- Oh.
"""
READ = [f"{PROSE}\n— The Cook", "Be bold, and %d more.", "-- Who? -- You. -- Oh."]


def test_every_saying_is_played_before_any_comes_again():
    sayings = all_sayings()
    days = (date(2031, 12, 20) + timedelta(n) for n in range(len(sayings) // 4))
    played = [saying for day in days for saying in sayings_for(day)]
    assert len(set(played)) == len(played) >= 120
    assert all(map(makes_a_puzzle, sayings))


def test_fortunes_are_unwrapped_and_unrotated():
    assert parse_fortunes(FORTUNES) == READ
    assert parse_fortunes(codecs.encode(PROSE, "rot13")) == [PROSE]


def test_an_index_gives_the_delimiter_and_the_rotation(word_list):
    path = word_list("Bar\r\n#\r\nGjb\r\n%\r\n", "short")
    assert read_fortunes(path) == ["Bar # Gjb"]
    word_list(struct.pack("!5I4s", 2, 2, 4, 4, 4, b"#"), "short.dat")
    assert read_fortunes(path) == ["One", "Two %"]


def test_a_folder_lists_each_inoffensive_file_once(new_data, tmp_path):
    folder = tmp_path / "installed"
    (folder / "off").mkdir(parents=True)
    for name in ("art", "art.dat", "art.u8", "law.u8", "rude-o", "off/rude", ".hidden"):
        (folder / name).write_text(PROSE)
    assert list(Quotations(places=[str(folder)]).files()) == ["art", "law.u8"]
    for place, cause in ((folder / "art.dat", "only an index"), (folder / "gone", "cannot read")):
        with pytest.raises(InputError, match=cause):
            Quotations(places=[str(place)])


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        ("The Cook", f'"{PROSE}"<p><a href="/a"><img src="/b"></a></p>', f"{PROSE}\n— The Cook"),
        ("The Cook", f'{PROSE}<div class="feedflare">Email this</div>', f"{PROSE}\n— The Cook"),
        ("Quote of the Day", f"“{PROSE}” - The Cook", f"{PROSE}\n— The Cook"),
        (PROSE, "The Cook", f"{PROSE}\n— The Cook"),
        (PROSE, "", PROSE),
        ("The lid of the...", PROSE, PROSE),
        ("3 May", "<i>A</i>B<br>C &lt;D&gt; &amp; E<script>F</script>", "AB C <D> & E"),
    ],
)
def test_a_feeds_item_is_a_quotation_and_its_author(title, body, expected):
    assert parse_feed(rss((title, body)).encode()) == [expected]


def test_atom_in_another_encoding():
    feed = f"""<?xml version="1.0" encoding="iso-8859-1"?>
    <feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Today</title>
    <author><name>The Café</name></author><content type="text">{escape("a <b> c")}</content>
    </entry></feed>"""
    assert parse_feed(feed.encode("latin-1")) == ["a <b> c\n— The Café"]


def test_a_feed_that_names_a_file_does_not_open_it(word_list):
    path = word_list(rss(("The Cook", PROSE)))
    with pytest.raises(InputError, match="neither RSS nor Atom"):
        parse_feed(path.encode())


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(status=503), "HTTP 503"),
        (Reply("<html><p>Moved</html>"), "neither RSS nor Atom"),
        (Reply(rss(("The Cook", "Too short."))), "nothing in the feed makes a puzzle"),
    ],
)
def test_a_failed_fetch_keeps_the_last_one(new_data, mock_site, reply, cause):
    mock_site.pages["/feed"] = Reply(rss(("", PROSE), ("", "x = y[1] + z[2];" * 12)))
    Quotations().fetch()
    mock_site.pages["/feed"] = reply
    with pytest.raises(InputError, match=cause):
        Quotations().fetch()
    assert Quotations().fetched().quotations == [PROSE]
    assert Quotations(f"{mock_site.address}/another").fetched() is None


def test_a_feed_is_a_web_address(word_list):
    with pytest.raises(InputError, match="must start with https://"):
        Quotations(word_list(PROSE))
