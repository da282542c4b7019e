from random import Random

import pytest

from unpuzzle import Dictionary, InputError
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.puzzles.games.cryptoquote import (
    choose_quotation,
    read_cryptoquote,
    read_pasted,
    seal_of,
    set_cryptoquote,
)
from unpuzzle.puzzles.games.cryptoquote_tips import tips_for

TEXT = "I think that we’ll be singing and walking to the end of the lane."


def test_a_seal_holds_the_key_of_its_own_text_only():
    puzzle = set_cryptoquote(TEXT, with_clue=True, seed=1)
    seal = seal_of(puzzle)
    assert puzzle.coded.translate(str.maketrans(puzzle.key)) == TEXT.upper().replace("’", "'")
    assert len(puzzle.clue) == 1
    assert read_cryptoquote(puzzle.coded, puzzle.written_clue, seal) == puzzle
    assert read_cryptoquote(puzzle.coded.rstrip("."), seal=seal).key == puzzle.key
    for coded, damaged in ((puzzle.coded[:-2], seal), (puzzle.coded, seal[:-2]), ("", "é")):
        with pytest.raises(InputError, match="damaged"):
            read_cryptoquote(coded, seal=damaged)
    with pytest.raises(InputError, match="does not fit"):
        read_cryptoquote(puzzle.coded, f"{puzzle.coded[0]}=A", seal)


@pytest.mark.parametrize(
    ("text", "clue", "coded", "given"),
    [
        ("ab’c  de\r\nfg-\r\nhi\r\n\r\n— jk", "", "AB'C DE FG-\nHI\n— JK", {}),
        ("A B ' C   D E\nF G .\nClue: D equals O", "", "AB'C DE FG.", {"D": "O"}),
        ("AB CD\nToday’s Cryptoquip Clue: A equals T.", "b = o", "AB CD", {"A": "T", "B": "O"}),
        ("AB CD", "Today's clue: C equals E", "AB CD", {"C": "E"}),
    ],
)
def test_a_newspapers_layout_and_clue_are_read(text, clue, coded, given):
    assert read_pasted(text, clue) == (coded, given, None)


@pytest.mark.parametrize(
    ("text", "clue", "cause"),
    [
        ("AB CD", "X=O", "not a coded letter"),
        ("AB CD", "A=O, B=O", "contradict"),
        ("12 34", "", "no letters"),
        ("AB " * 700, "", "limit is 2,000"),
    ],
)
def test_a_bad_puzzle_is_named(text, clue, cause):
    with pytest.raises(InputError, match=cause):
        read_pasted(text, clue)


def noticed(coded):
    return {tip.text: "".join(coded[at] for at in tip.places) for tip in tips_for(coded)}


@pytest.mark.parametrize(
    ("coded", "advice", "marked"),
    [
        ("Q XZ Q. J. KW", "Q is a word of one letter", "Q"),
        ("QX'ZZ JK", "double ZZ is almost surely LL", "ZZ"),
        ("QXZ'J KW'J", "J is usually S", "JJ"),
        ("QXZQ QXXQ", "QXZQ has the same pattern as THAT", "QXZQ"),
        ("JKW QXZ QXZV QXZ", "The word QXZ comes twice", "QXZQXZ"),
        ("ABQXZ CDEQXZ", "2 different words end in QXZ", "QXZQXZ"),
        ("AB BC DQQE", "QQ is a double", "QQ"),
        ("ABCQX ZDEFQ XZGHI JK", "QXZ comes twice", "QXZQXZ"),
    ],
)
def test_a_tip_marks_what_it_is_about(coded, advice, marked):
    assert [letters for text, letters in noticed(coded).items() if advice in text] == [marked]


def test_groups_of_five_are_not_taken_for_words():
    assert not any("word" in text for text in noticed("ABCDE FGHIJ KLMNO P"))


def test_a_chosen_quotation_is_inoffensive_prose():
    dictionary = Dictionary("game")
    rude = next(entry.text for entry in dictionary if entry.flags & OFFENSIVE)
    unfit = ["Too short.", f"{TEXT} {rude}", "a[1] = b[2] * 3;" * 20, f"{TEXT} мир"]
    assert choose_quotation(unfit, dictionary, Random(0)) is None
    assert choose_quotation([*unfit, TEXT], dictionary, Random(0)) == TEXT
