import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import COMMAND, run, texts
from unpuzzle import Dictionary, InputError, anagrams, rack, related, solve_clue
from unpuzzle.lexicon.entry import ABBREVIATION, OFFENSIVE, PROPER
from unpuzzle.lexicon.names import path_of
from unpuzzle.lexicon.user_lists import mine

pytestmark = pytest.mark.usefixtures("new_data")


def succeeds(*words, **options):
    done = run(*words, "--json", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_the_built_in_lists():
    game, common = list(Dictionary("game")), list(Dictionary("common"))
    assert len(game) == 190_281
    assert all(each.text.isalpha() and each.text.islower() for each in game)
    assert not any(each.flags & (PROPER | ABBREVIATION) for each in game)
    assert 20_000 < len(common) < 40_000
    assert set(common) < set(game)
    assert not any(each.flags & OFFENSIVE or each.text == "rape" for each in common)


def test_import_use_export_and_delete(word_list, tmp_path):
    source = word_list("tops;9\nspot;80\nR2D2;5\nspot;70\n")
    [imported] = succeeds("dict", "import", source, "--name", "Setters")["results"]
    assert (imported["entries"], imported["skipped"]) == (2, 2)
    assert imported["reasons"] == {"with a digit": 1, "that repeated an entry": 1}
    os.unlink(source)
    assert run("anagram", "stop", "--dict", "setters").stdout == "spot\ntops\n"
    assert run("dict", "list").stdout.split() == ["full", "common", "game", "mine", "setters"]
    assert "entries: 2\n" in run("dict", "info", "setters").stdout
    succeeds("dict", "export", "setters", str(tmp_path / "out.txt"))
    assert (tmp_path / "out.txt").read_text() == "tops;9\nspot;80\n"
    assert run("dict", "export", "setters", "-").stdout == "tops;9\nspot;80\n"
    succeeds("dict", "delete", "setters")
    assert run("anagram", "stop", "--dict", "setters").returncode == 2


def test_an_import_overwrites_only_when_asked_and_only_with_a_sound_list(word_list):
    succeeds("dict", "import", word_list("cat\n"))
    for content, options in (("dog\n", []), ("123\n", ["--replace"])):
        assert run("dict", "import", word_list(content), *options).returncode == 2
        assert texts(Dictionary("words")) == ["cat"]
    succeeds("dict", "import", "-", "--name", "words", "--replace", stdin="dog\n")
    assert texts(Dictionary("words")) == ["dog"]


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "a\\b", ".", "", "nul", "x" * 41, "FULL"])
def test_a_name_stays_in_the_folder(name, word_list, new_data):
    assert run("dict", "import", word_list("cat\n"), "--name", name).returncode == 2
    assert run("dict", "delete", name).returncode == 2
    assert not new_data.exists()


def test_mine_is_searched_with_the_default_list_and_no_large_index_is_rebuilt(shared_home):
    assert anagrams("silent")[0].text == "listen"
    built = (shared_home / "cache" / "full.index").stat()
    succeeds("dict", "add", "Zorblax", "qwizzle pop", "flurb")
    succeeds("dict", "remove", "LISTEN")
    assert anagrams("blaxzor")[0] == ("Zorblax", True)
    assert anagrams("popqwizzle", lengths="7,3")[0] == ("qwizzle pop", True)
    assert "flurb cake" in texts(anagrams("fculrabke", lengths="5,4", limit=None))
    assert "listen" not in texts(anagrams("silent", limit=None))
    assert "listen" not in Dictionary("full")
    assert "flurb" not in Dictionary("full")
    game = Dictionary("game", "mine")
    assert [w in game for w in ("flurb", "zorblax", "qwizzle pop", "listen")] == [1, 0, 0, 0]
    succeeds("dict", "add", "listen")
    succeeds("dict", "remove", "flurb")
    assert ("listen" in Dictionary(), "flurb" in Dictionary()) == (True, False)
    assert (shared_home / "cache" / "full.index").stat().st_ino == built.st_ino
    assert run("dict", "remove", "flurb").returncode == 1


WORDS = st.lists(st.text("abc", min_size=1, max_size=3), min_size=1, max_size=2).map(" ".join)


@given(st.sets(WORDS, min_size=1), st.sets(WORDS), st.sets(WORDS), st.text("abc", max_size=5))
def test_an_overlay_agrees_with_one_list(tmp_path, base, added, hidden, letters):
    os.makedirs(os.path.dirname(path_of("mine")), exist_ok=True)
    lines = [*added, "abcж", *(f"{text}\t\thidden" for text in hidden)]
    for path, content in ((path_of("mine"), lines), (tmp_path / "base", base)):
        with open(f"{path}.new", "w", encoding="utf-8") as file:
            file.write("\n".join(content))
        os.replace(f"{path}.new", path)
    layered = Dictionary(tmp_path / "base", "mine")
    whole = Dictionary.from_words((base - hidden) | added | {"abcж"})
    assert sorted(texts(layered)) == sorted(texts(whole))
    one, other = (
        Counter(tuple(sorted(text.split())) for text in texts(found))
        for found in (anagrams(f"{letters}a", dictionary=d, limit=None) for d in (layered, whole))
    )
    assert one == other


@pytest.mark.parametrize(
    ("kind", "letters", "text"),
    [
        ("proper", "of natures", "Nosferatu"),
        ("abbreviations", "cbb", "BBC"),
        ("foreign", "coupons", "soupçon"),
        ("phrases", "downside", "dies down"),
    ],
)
def test_a_kind_can_be_left_out(kind, letters, text):
    assert (text, True) in anagrams(letters, max_words=2, limit=None)
    assert (text, True) not in anagrams(letters, max_words=2, limit=None, leave_out=kind)
    assert text not in Dictionary(leave_out=[kind])
    with pytest.raises(InputError, match="cannot be left out"):
        anagrams(letters, leave_out="verbs")


def test_distinct_letters_and_other_alphabets(word_list):
    path = word_list("año\nano\ncanción\n")
    succeeds("dict", "import", path, "--name", "es", "--distinct", "Ñ")
    for fodder, answer in (("ÑAO", "año"), ("n\u0303ao", "año"), ("nao", "ano")):
        assert texts(anagrams(fodder, dictionary="es")) == [answer]
    assert solve_clue("Mal oña (3)", dictionary="es")[0].text == "año"
    assert "cancion" in Dictionary("es")
    again = word_list(run("dict", "export", "es", "-").stdout)
    assert texts(anagrams("nao", dictionary=again)) == ["ano"]
    others = Dictionary.from_words(["οδός", "мой", "мои", "Straße", "cœur"])
    for fodder, answer in (
        ("ΣΟΔΟ", "οδός"),
        ("йом", "мой"),
        ("SSSTRAE", "Straße"),
        ("ruoec", "cœur"),
    ):
        assert texts(anagrams(fodder, dictionary=others)) == [answer]


def test_an_edit_keeps_lines_that_it_does_not_understand():
    mine.add_entries(["flurb"])
    with open(path_of("mine"), "a") as file:
        file.write("# for Saturday\nR2D2\nglorp")
    mine.add_entries(["snib"])
    mine.remove_entries(["flurb"])
    with open(path_of("mine")) as file:
        assert file.read() == "# unpuzzle word list, format 1\n# for Saturday\nR2D2\nglorp\nsnib\n"


def test_adding_again_keeps_what_was_said_before(word_list):
    succeeds("dict", "add", "flurb", "--score", "60")
    succeeds("dict", "add", "flurb", "--offensive")
    assert not succeeds("dict", "add", "flurb")["results"][0]["changed"]
    refused = run("dict", "import", word_list("año"), "--name=mine", "--replace", "--distinct=ñ")
    assert refused.returncode == 2
    assert list(Dictionary("mine")) == [("flurb", 60, OFFENSIVE)]


def test_a_later_format_and_a_bad_word_change_nothing():
    mine.add_entries(["flurb"])
    for words in (["glorp", "R2D2"], [""], ["".join(map(chr, range(0x4E00, 0x4E30)))]):
        with pytest.raises(InputError):
            mine.add_entries(words)
    assert texts(Dictionary("mine")) == ["flurb"]
    with open(path_of("mine"), "w") as file:
        file.write("# unpuzzle word list, format 2\n")
    with pytest.raises(InputError, match="later unpuzzle"):
        mine.add_entries(["glorp"])


def test_the_first_stored_format_opens(word_list):
    stored = (
        "# unpuzzle word list, format 1\n# distinct letters: ñ\nEspaña\t60\tproper foreign\nsol\n"
    )
    assert sorted(Dictionary(word_list(stored))) == [("España", 60, 5), ("sol", 0, 0)]
    assert "espana" not in Dictionary(word_list(stored))


def test_writers_at_once_lose_nothing():
    script = (
        "import sys, unpuzzle.lexicon.user_lists.mine as m\n"
        "for a in 'abcdefghij': m.add_entries([sys.argv[1] + a])"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, f"qq{x}"]) for x in "wxyz"]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert len(Dictionary("mine")) == 40


@pytest.mark.parametrize("action", ["add", "import"])
@pytest.mark.parametrize("fault", ["SIG_IGN", "SIG_DFL"], ids=["full disk", "killed"])
def test_a_fault_in_mid_write_loses_nothing(action, fault, word_list, new_data):
    """The system refuses, or kills, a process that writes past its limit on a file's size."""
    mine.add_entries(["flurb"])
    many = [f"qq{a}{b}" for a in "abcdefgh" for b in "abcdefgh"]
    source = word_list("\n".join(many))
    words = many if action == "add" else [source, "--name=mine", "--replace"]
    script = (
        "import resource, signal, sys, unpuzzle.cli\n"
        f"signal.signal(signal.SIGXFSZ, signal.{fault})\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))\n"
        "sys.exit(unpuzzle.cli.main())"
    )
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, "dict", action, *words], capture_output=True, text=True
    )
    if fault == "SIG_IGN":
        assert (done.returncode, "nothing was changed" in done.stderr) == (2, True)
    else:
        assert done.returncode < 0
        assert list((new_data / "dictionaries").glob("*.draft"))
    mine.add_entries(["glorp"])
    assert sorted(texts(Dictionary("mine"))) == ["flurb", "glorp"]
    assert not list((new_data / "dictionaries").glob("*.draft"))


def test_a_terminal_gets_a_progress_bar(word_list):
    ours, theirs = os.openpty()
    command = [*COMMAND, "dict", "import", word_list("cat\n")]
    subprocess.run(command, stderr=theirs, env={**os.environ, "TERM": "xterm"}, check=True)
    assert b"Importing" in os.read(ours, 9999)
    os.close(ours)
    os.close(theirs)


def test_a_stray_byte_in_mine_is_named_and_nothing_is_changed(new_data):
    succeeds("dict", "add", "café")
    path = new_data / "dictionaries" / "mine.txt"
    path.write_bytes(damaged := path.read_bytes() + b"na\xefve\n")
    done = run("dict", "add", "flurb")
    assert (done.returncode, path.read_bytes()) == (2, damaged)
    assert "is not utf-8 text, at line 3" in done.stderr


def test_a_word_added_in_capitals_is_played_unless_it_is_called_an_abbreviation():
    succeeds("dict", "add", "QZ")
    succeeds("dict", "add", "ZQ", "--abbreviation")
    assert texts(rack("qz")) == ["QZ"]


def test_a_word_is_hidden_in_every_list_whichever_are_searched(word_list):
    path = word_list("flurb\nglorp\naño\nano\ncat\n")
    succeeds("dict", "import", path, "--name", "other", "--distinct", "ñ")
    assert texts(anagrams("blurf", dictionary="other")) == ["flurb"]
    assert run("dict", "remove", "FLURB", "año", "cat").stdout.startswith("hid flurb\n")
    for lists in (["other"], ["other", "mine"], ["other", "game"], [path]):
        assert [word in Dictionary(*lists) for word in ("flurb", "cat", "glorp")] == [0, 0, 1]
    assert sorted(texts(Dictionary("other"))) == ["ano", "glorp"]
    assert "entries: 5\n" in run("dict", "info", "other").stdout
    succeeds("dict", "remove", "ano")
    assert texts(Dictionary("other")) == ["glorp"]


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf# unpuzzle word list, format 1\r\n"])
def test_mine_is_strict_utf8_whatever_its_first_line(start, new_data):
    (new_data / "dictionaries").mkdir(parents=True)
    path = new_data / "dictionaries" / "mine.txt"
    path.write_bytes(damaged := start + "café\n".encode() + b"na\xefve\n")
    done = run("dict", "add", "flurb")
    assert (done.returncode, path.read_bytes()) == (2, damaged)
    assert f"at line {damaged.count(10)}" in done.stderr
    assert "nothing is hidden, since" in Dictionary("game").notes[0]


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        ("snarp, vimble, quorl", ["snarp", "vimble", "quorl"]),
        ("snarp,vimble; ice quorl,", ["snarp", "vimble", "ice quorl"]),
        ('"snarp, or vimble", quorl', ["snarp, or vimble", "quorl"]),
        ("“snarp, or vimble”", ["snarp, or vimble"]),
        ("ready, steady, go", ["ready, steady, go"]),
    ],
)
def test_a_box_takes_several_entries_between_commas(typed, entries):
    assert [each.entry for each in mine.add_entries(mine.entries_typed(typed))] == entries


def test_the_command_keeps_only_a_quoted_phrases_commas():
    done = succeeds("dict", "add", "snarp,", "vimble,quorl", "eat, snarp, love")["results"]
    assert [each["entry"] for each in done] == ["snarp", "vimble", "quorl", "eat, snarp, love"]


def test_a_hidden_word_is_related_to_nothing():
    assert {"famished", "ravenous"} <= set(texts(related("starved", limit=None)))
    assert "pear" in related("pair", limit=None)
    mine.remove_entries(["famished", "pear"])
    left = texts(related("starved", limit=None))
    assert ("famished" in left, "ravenous" in left) == (False, True)
    assert "pear" not in related("pair", limit=None)
