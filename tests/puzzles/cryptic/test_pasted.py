"""Pasted clues, from the text to the answers and their colours."""

import pytest

from unpuzzle import InputError, match, solve_clue, solve_cryptic
from unpuzzle.puzzles.cryptic.explain.colouring import stretches

CLUE = "Sailor to obtain goal (6)"
ANAGRAM = "Sleeping quarters in dirty room, oddly"


def roles(result):
    return [(each.words, each.role, each.letters) for each in result.pieces]


@pytest.mark.parametrize(
    "text",
    [
        f"1 {CLUE}",
        f"  12 across: {CLUE} Crossword Clue",
        f"&quot;<b>12</b> {CLUE}&quot;",
        "**12a** <i>Sailor</i> to obtain _goal_ T _ R _ _ _ (6)",
        "Sailor to obtain goal 6 letters",
        "Sailor to obtain goal 6",
        f"Q: {CLUE} (6)",
        "Sailor to obtain goal - Daily Telegraph Crossword Clue (6)",
    ],
)
def test_a_pasted_clue_is_read_and_coloured_as_the_clean_one_is(text):
    clean, pasted = solve_cryptic(CLUE)[0], solve_cryptic(text)[0]
    assert (pasted.text, roles(pasted)) == ("target", roles(clean))
    assert list(stretches(text, pasted.pieces)) == list(stretches(CLUE, clean.pieces))
    for piece in (*pasted.pieces, *solve_cryptic(text, hint=3)[0].pieces):
        assert text[piece.start :].startswith(piece.words)


def test_markup_within_a_piece_leaves_the_colours_in_place():
    text = "Sailor&nbsp;to <i>obtain</i>\n goal (6)"
    found = stretches(text, solve_cryptic(text)[0].pieces)
    assert list(found) == list(stretches(CLUE, solve_cryptic(CLUE)[0].pieces))


def test_a_word_that_a_line_broke_is_solved_and_coloured_whole():
    text = "Sail-\nor to ob-\ntain goal (6)"
    found = stretches(text, solve_cryptic(text)[0].pieces)
    assert list(found) == list(stretches(CLUE, solve_cryptic(CLUE)[0].pieces))


@pytest.mark.parametrize(
    "text", ["(6)", "(3,3)", "(6) (6)", "(0)", "Q: (6)", "6 letters", "(6) Crossword Clue"]
)
def test_lengths_alone_are_refused(text):
    with pytest.raises(InputError, match="no words"):
        solve_cryptic(text)


def test_a_note_says_how_a_bare_number_was_taken():
    assert 'took "1" as the clue\'s number' in solve_cryptic(f"1 {CLUE}").notes[0]
    assert not solve_cryptic(f"1. {CLUE}").notes


def test_a_number_that_the_wordplay_needs_is_kept():
    text = "100 injury and allure (5)"
    results = solve_cryptic(text)
    assert (results[0].text, roles(results[0])[0]) == ("charm", ("100", "substitution", "C"))
    assert 'took "100" as part of the clue' in results.notes[0]
    assert next(stretches(text, results[0].pieces)).label == "gives C"


@pytest.mark.parametrize(("label", "size"), [("3D", 4), ("2D", 6)])
def test_dimensions_are_kept_as_part_of_the_clue(label, size):
    assert f'took "{label}" as part of' in solve_cryptic(f"{label} shape ({size})").notes[0]


def test_a_labels_direction_is_used_unless_another_is_given():
    clue = "Vermin going up for celebrity (4)"
    across, down = (solve_cryptic(clue, direction=way)[0] for way in ("across", "down"))
    assert across.probability != down.probability
    assert solve_cryptic(f"3d {clue}")[0].probability == down.probability
    assert solve_cryptic(f"3d {clue}", direction="across")[0].probability == across.probability


def test_a_pasted_pattern_is_used_unless_another_is_given():
    assert all(each.text[0] in "mM" for each in solve_cryptic(f"{CLUE} m?????"))
    results = solve_cryptic(f"{CLUE} m?????", pattern="t?????")
    assert results[0].text == "target"
    assert "from `pattern`" in results.notes[0]
    with pytest.raises(InputError, match="covers 5 letters"):
        solve_cryptic(f"{CLUE} t?r??")


def test_with_no_enumeration_all_likely_lengths_are_tried():
    results = solve_cryptic("Sailor to obtain goal")
    assert results[0].text == "target"
    assert len({len(each.text) for each in results}) > 1
    assert sum(each.probability for each in results) <= 1.001
    assert "`lengths` would help" in results.notes[0]
    assert solve_cryptic("Sailor to obtain goal", hint=1)[0].definition == "goal"


def test_a_count_of_words_narrows_the_search():
    results = solve_cryptic("Frozen dessert (2 words)")
    assert "ice cream" in results
    assert all(len(each.text.replace("-", " ").split()) == 2 for each in results)


@pytest.mark.parametrize(
    "form", ["4d {} (9) Crossword Clue", "4 {} (9)", "{} d?r??????", "{} 9 letters", "{}"]
)
def test_the_anagram_clue_solver_takes_a_pasted_clue(form):
    first = solve_clue(form.format(ANAGRAM))[0]
    assert (first.text, first.fodder) == ("dormitory", "dirty room")


def test_match_takes_a_pasted_clue():
    pasted = match("?a???t", clue=f"12. <i>{CLUE}</i> Crossword Clue")
    assert list(pasted) == list(match("?a???t", clue=CLUE))
