"""What people type is read as they meant it, and a note says how."""

import pytest

from tests.support.command import run, texts
from unpuzzle import Dictionary, anagrams, boggle, decode, match, rack, solve_clue

WORDS = Dictionary.from_words(
    ["crossword", "ice cream", "a lot", "allot", "X-ray", "cat", "listen", "silent", "toad", "dean"]
)


@pytest.mark.parametrize(
    ("pattern", "found", "said"),
    [
        ("c--ss-ord", ["crossword"], "dash"),
        ("c—ss-ord", ["crossword"], "dash"),
        ("c--ss?ord", ["crossword"], "dash"),
        ("c-t", ["cat"], "dash"),
        ("-at", ["cat"], "dash"),
        ("ice cr--m", ["ice cream"], "dash"),
        ("3-4:[a-c]--", ["cat"], "dash"),
        ("ice cream", ["ice cream"], "word break"),
        ("a lot", ["a lot", "allot"], "both"),
        ("c t", ["cat"], "as unknown"),
        ("x-ray", ["X-ray"], None),
        ("?-???", ["X-ray", "a lot"], None),
    ],
)
def test_patterns(pattern, found, said):
    results = match(pattern, dictionary=WORDS)
    assert sorted(texts(results)) == found
    assert said in results.notes[0] if said else not results.notes


@pytest.mark.parametrize(
    ("fodder", "found", "said"),
    [
        ("cros.word", "crossword", '"." as 1 unknown'),
        ("cr**sword", "crossword", '"*" as 2 unknown'),
        ("liste.", "listen", '"." as 1 unknown'),
        ("Mr. Ice Ace.", "ice cream", '"." as punctuation'),
        ("T.A.C.", "cat", '"." as punctuation'),
        ("ice cram. (3,5)", "ice cream", '"." as 1 unknown'),
        ("tac*? (3)", "cat", '"?" as punctuation'),
    ],
)
def test_blanks_in_fodder(fodder, found, said):
    results = anagrams(fodder, dictionary=WORDS)
    assert (found in results, said in results.notes[-1]) == (True, True)


def test_dashes_for_unknown_letters_in_every_pattern():
    for results in (
        rack("enlists", pattern="s--e--", dictionary=WORDS),
        anagrams("enlist", pattern="s--e--", dictionary=WORDS),
        solve_clue("Quiet tinsel, perhaps (6)", pattern="si-e-t", dictionary=WORDS),
        decode("s--e--", dictionary=WORDS),
    ):
        assert [text.lower() for text in texts(results)] == ["silent"]
        assert "took each dash as an unknown letter" in results.notes
    assert texts(anagrams("cream ice", pattern="ice-cream", dictionary=WORDS)) == ["ice cream"]
    assert texts(rack("ta*", dictionary=WORDS)) == texts(rack("ta-", dictionary=WORDS)) == ["cAT"]


def test_the_command_takes_a_pattern_that_starts_with_a_dash_but_not_a_mistyped_flag(word_list):
    listed = "--dict", word_list("cat\nsilent\n")
    assert run("match", "--t", *listed).stdout == run("match", "-at", *listed).stdout == "cat\n"
    assert run("rack", "listen", "--pattern", "--l---", *listed).stdout == "SILENT\n"
    assert "--or-anagrams" in run("match", "c?t", "--or-anagrams").stderr


@pytest.mark.parametrize(
    "board",
    [
        "TOADEANFSSIDLEOW",
        "TOAD,EANF,SSID,LEOW",
        "TOAD, EANF, SSID, LEOW",
        "TOAD,\nEANF,\nSSID,\nLEOW",
        "TOAD;EANF;SSID;LEOW",
        "T O A D E A N F S S I D L E O W",
        "T,O,A,D,E,A,N,F,S,S,I,D,L,E,O,W",
        "T O A D, E A N F, S S I D, L E O W",
    ],
)
def test_a_board_however_it_is_typed(board):
    assert list(boggle(board)) == list(boggle(["TOAD", "EANF", "SSID", "LEOW"]))


def test_a_board_in_one_line_says_how_it_was_cut():
    assert boggle("QUITEANFSSIDLEOWA").notes == [
        "took the 16 tiles as 4 rows of 4, with Qu as one tile"
    ]
    assert "no square" in boggle("TOADEANFSSIDLEO").notes[0]
