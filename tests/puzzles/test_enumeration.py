import pytest
from hypothesis import given
from hypothesis import strategies as st

from unpuzzle import InputError, anagrams, solve_clue, solve_cryptic, unjumble
from unpuzzle.puzzles.enumeration import parse_enumeration, split_clue


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9", "(9)"),
        (9, "(9)"),
        ([8, 7], "(8,7)"),
        ("8,7", "(8,7)"),
        ("(6-3)", "(6-3)"),
        ("(6–3)", "(6-3)"),
        ("(2,7-3)", "(2,7-3)"),
        ("(4, 2)", "(4,2)"),
        ("( 7,2 )", "(7,2)"),
        ("(2 6)", "(2,6)"),
        ("(2-3- 4)", "(2-3-4)"),
        ("(10.5)", "(10,5)"),
        ("(4/7)", "(4,7)"),
        ("(2;8)", "(2,8)"),
        ("(3,4 and 2-2)", "(3,4,2-2)"),
        ("({7})", "(7)"),
        ("[7]", "(7)"),
        ("(1'5)", "(6)"),
        ("(3,1’4)", "(3,5)"),
        ("(5',4)", "(5,4)"),
        ("(4,'1,4)", "(4,1,4)"),
        ("(10, 2 words)", "(10, 2 words)"),
        ("(10, Three Words)", "(10, 3 words)"),
        ("(7, 1 word)", "(7)"),
        ("(7 letters)", "(7)"),
        ("See 3 down (2,9)", "(2,9)"),
    ],
)
def test_reads_what_setters_type(typed, meant):
    assert str(parse_enumeration(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "See 14",
        "see 2 across",
        "See 3, 9",
        "",
        "()",
        "0",
        "-3",
        "4,0",
        "x",
        "(2, 3 words)",
        "²",
        "9" * 5000,
    ],
    ids=lambda typed: typed[:20],
)
def test_refuses_what_is_no_enumeration(typed):
    with pytest.raises(InputError, match="not an enumeration"):
        parse_enumeration(typed)


def test_only_the_last_brackets_of_a_clue_count():
    assert split_clue("Two (or 3) cats(4).") == ("Two (or 3) cats", parse_enumeration(4))
    assert split_clue("Room (101) for one") == ("Room (101) for one", None)
    assert split_clue("A cat (perhaps)") == ("A cat (perhaps)", None)


@given(st.text("0123 ,.-';/()andwors²٣", max_size=12))
def test_anything_is_read_consistently_or_refused(typed):
    try:
        enumeration = parse_enumeration(typed)
    except InputError:
        return
    assert parse_enumeration(str(enumeration))[:4] == enumeration[:4]


@pytest.mark.parametrize(
    "solve",
    [
        lambda end, lengths: solve_cryptic(f"Quiet, badly listen {end}", lengths=lengths),
        lambda end, lengths: solve_clue(f"Quiet, badly listen {end}", lengths=lengths),
        lambda end, lengths: anagrams(f"listen {end}", lengths=lengths),
        lambda end, lengths: anagrams("listen", clue=f"Quiet {end}", lengths=lengths),
        lambda end, lengths: unjumble("LISTNE:1,2,3,4,5,6", clue=f"Quiet {end}", lengths=lengths),
    ],
)
def test_lengths_overrule_an_enumeration_only_with_a_note(solve):
    def notes(end, lengths):
        return [note for note in solve(end, lengths).notes if "though" in note]

    assert notes("(7)", "6") == ["took (6) from `lengths`, though the text ends with (7)"]
    assert len(notes("(3,3)", "6")) == 1
    assert notes("(6)", "6") == notes("(3-3)", "3,3") == notes("(6, 2 words)", "3,3") == []
