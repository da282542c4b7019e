import codecs
import os
import string
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import texts
from unpuzzle import Dictionary, InputError, anagrams
from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.lexicon import entry
from unpuzzle.lexicon.folding import fold, spelled_words, words_of

WORDS = "naïve\ncafé au lait\nO'Casey\n"


def entries(dictionary):
    return sorted(texts(dictionary))


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Café-au-lait!", "cafe-au-lait"),
        ("e\u0301te\u0301", "ete"),
        ("Straße Œuvre Ærø", "strasse oeuvre aero"),
        ("nature’s natureʼs", "natures natures"),
        ("ΟΔΟΣ οδός", "οδοσ οδοσ"),
        ("Йод и\u0306од", "йод йод"),
        ("ﬁn İz ｃａｔ", "fin iz cat"),
        ("enter\u00adtain\u00a0us™", "entertain us"),
    ],
)
def test_folding(text, folded):
    assert fold(text) == folded


@given(st.text())
def test_spelled_words_are_the_folded_words(text):
    assert len(spelled_words(text)) == len(words_of(text))


@given(
    st.lists(st.lists(st.text("abcd", min_size=1, max_size=3), min_size=1, max_size=2), min_size=1),
    st.text("abcd?", max_size=7),
    st.integers(1, 6),
    st.booleans(),
)
def test_the_index_agrees_with_a_plain_scan(listed, tiles, length, phrases):
    lines = {" ".join(words) for words in listed} | {"abcd"}
    dictionary = Dictionary.from_words(lines)
    expected = {
        line
        for line in lines
        if len(letters := line.replace(" ", "")) == length
        and (" " in line) == phrases
        and (Counter(letters) - Counter(tiles)).total() <= tiles.count("?")
    }
    found = dictionary.index.fitting(dictionary.alphabet.encode(tiles), length, phrases=phrases)
    assert sorted(map(dictionary.index.folded, found)) == sorted(expected)
    assert all(line in dictionary for line in lines)
    assert "abcda" not in dictionary


@pytest.mark.parametrize(
    "content",
    [
        WORDS.encode(),
        WORDS.encode("utf-8-sig"),
        WORDS.encode("utf-16"),
        WORDS.encode("utf-16-le"),
        WORDS.encode("utf-16-be"),
        codecs.BOM_UTF16_BE + WORDS.encode("utf-16-be"),
        WORDS.encode("utf-32"),
        WORDS.encode("cp1252"),
        WORDS.replace("\n", "\r\n"),
        WORDS.replace("\n", "\r"),
        WORDS.rstrip(),
        WORDS + WORDS,
        WORDS.replace("é", "e\u0301"),
        WORDS.replace(" ", " \u00a0").replace("\n", " \t\n\n "),
        "# mine\n" + WORDS.replace("\n", " # note\n", 1),
        "My list\nAll rights reserved\n-------\n" + WORDS,
    ],
)
def test_lists_as_people_save_them(content, word_list):
    assert entries(Dictionary(word_list(content))) == ["O'Casey", "café au lait", "naïve"]


def test_a_guessed_encoding_is_noted_and_can_be_named(word_list):
    path = word_list("кот\nток\n".encode("koi8-r"))
    assert "Windows-1252" in anagrams("cat", dictionary=path).notes[0]
    assert set(texts(anagrams("КТО", dictionary=path, encoding="koi8-r"))) == {"кот", "ток"}


def test_skipped_lines_are_reported(word_list):
    dictionary = Dictionary(word_list("cat\nR2D2\n???\n" + "x" * 101 + "\n\x1b[2Jdog\n"))
    assert entries(dictionary) == ["cat"]
    assert len(dictionary.notes) == 4
    assert 'skipped 1 line with a digit (line 2, "R2D2")' in dictionary.notes[0]


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        ("", None, "lists no words"),
        ("1\n2\n", None, "line 1"),
        (bytes(range(256)) * 3 + b"\1" + bytes(range(256)) * 3, None, "binary"),
        ("\n".join(map(chr, range(0x4E00, 0x4E50))), None, "64 different letters, and this has 80"),
        ("cat", "a\0", "no text encoding"),
        ("cat", "klingon", "no text encoding"),
        (b"caf\xe9", "utf-8", "is not utf-8"),
    ],
    ids=range(7),
)
def test_an_unusable_list_is_refused_by_cause(content, encoding, message, word_list):
    with pytest.raises(InputError, match=message):
        Dictionary(word_list(content), encoding=encoding)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="neither a dictionary"):
        Dictionary("fulll")
    with pytest.raises(InputError, match="cannot read"):
        Dictionary(tmp_path)


def test_several_lists_are_searched_as_one(word_list):
    lists = [word_list("dirty\n", "a.txt"), Path(word_list("room\ndirty\n", "b.txt"))]
    assert texts(anagrams("dormitory", dictionary=lists)) == ["dirty room"]


def test_an_edit_shows_at_once_even_with_the_same_size_and_date(word_list):
    path = word_list("cat\n")
    status = os.stat(path)
    assert entries(Dictionary(path)) == ["cat"]
    os.replace(word_list("act\n", "draft.txt"), path)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert entries(Dictionary(path)) == ["act"]


def test_a_plain_english_list_is_still_ranked_by_commonness():
    dictionary = Dictionary.from_words(["ETHRA", "HATER", "HEART", "RATHE"])
    assert anagrams("earth", dictionary=dictionary)[0].text == "HEART"


@pytest.fixture(scope="module")
def built_in():
    return {each.text: each for each in Dictionary()}


def test_the_built_in_list_is_large_and_clean(built_in):
    assert len(built_in) > 500_000
    assert Dictionary().alphabet.letters == string.ascii_lowercase
    assert not [text for text in built_in if "\ufffd" in text or text.count(" ") > 11]
    assert sum(path.stat().st_size for path in Path(DATA_FOLDER).iterdir()) < 45_000_000


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("table", 0),
        ("café", 0),
        ("camera-shy", 0),
        ("spade", 0),
        ("spiced", 0),
        ("Scunthorpe", entry.PROPER),
        ("O'Casey", entry.PROPER),
        ("BBC", entry.ABBREVIATION),
        ("soupçon", entry.FOREIGN),
        ("carte des vins", entry.FOREIGN),
        ("bullshitting", entry.OFFENSIVE),
        ("fuck up", entry.OFFENSIVE),
        ("trial judges", entry.INFLECTED),
    ],
)
def test_built_in_spellings_and_flags(text, flags, built_in):
    assert built_in[text].flags & ~(entry.CRYPTIC | entry.HEADWORD) == flags


def test_built_in_commonness(built_in):
    ratings = [built_in[text].commonness for text in ("the", "house", "tureen", "aasvogel")]
    assert ratings == sorted(set(ratings), reverse=True)


def test_a_stray_zero_is_not_taken_for_utf_16(word_list):
    with pytest.raises(InputError, match="binary"):
        Dictionary(word_list("kettle\0\nsaucepan\ncafé\nteapot\n\n"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("word", ["достопримечательность", "こんにちはみなさま"])
def test_unmarked_utf_16_in_other_scripts(word_list, encoding, word):
    assert word in Dictionary(word_list(f"{word}\n{word[1:]}\n".encode(encoding)))
