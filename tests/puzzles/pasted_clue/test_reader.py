"""Reading a pasted clue's text, with no solving."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from unpuzzle.puzzles.enumeration import split_clue
from unpuzzle.puzzles.pasted_clue.labels import only_refers
from unpuzzle.puzzles.pasted_clue.reader import Printed, read_pasted

WORDS = "Sailor to obtain goal"
CLUE = f"{WORDS} (6)"

SURE_LABELS = {
    None: [
        *("12. ", "12.", "12) ", "12: ", "(12) ", "[12] ", "12\t", "12\n", "12\r\n", "112. "),
        *("12/14. ", "1, 5. ", "Clue: ", "Clue 12: ", "Crossword clue: ", "\u2022 12. "),
        *("Q: ", "q:", "Q) ", "Q: 12. "),
        *("22a, 22d ", "12\\. ", "| 12 | ", "<td>12</td><td>", "> 12. ", "- 12. ", "\ufeff12. "),
    ],
    "across": [
        *("12a ", "12A ", "12a. ", "12a) ", "12ac ", "12 ac ", "12 ac. ", "12 Ac: ", "12A - "),
        *("12 across: ", "12 ACROSS. ", "12-Across: ", "12 across \u2013 ", "(12a) ", "[12A] "),
        *("Across 12: ", "Across: 12 ", "Across\n12. ", "**12a** ", "<b>12a</b>&nbsp;"),
        *("12 (across) ", "12. Across: ", "12a/14a ", "Clue 12a: ", "12 across\t"),
    ],
    "down": [
        "3d ",
        "13D ",
        "3D. ",
        "3dn ",
        "3 dn ",
        "1,5d ",
        "1,5 down: ",
        "Down 3. ",
        "1 & 5 down - ",
    ],
}
DOUBTFUL_LABELS = {
    None: ["12 ", "12", "12 - ", "12, ", "12/14 ", "1,5 ", "#12 ", "No. 12 ", "12\u00a0", "Q. "],
    "across": ["12 across ", "12 Across ", "12-Across ", "Across 12 ", "12 a ", "A12. ", "12a"],
    "down": ["1,5 down ", "Down 3 ", "3 D ", "D3 ", "3D ", "2-D "],
}


def pairs(labels):
    return [(label, way) for way, some in labels.items() for label in some]


@pytest.mark.parametrize(("label", "way"), pairs(SURE_LABELS))
def test_an_unmistakable_label_is_dropped(label, way):
    found = [(w.words.text, w.direction, w.note) for w in read_pasted(label + CLUE).wordings]
    assert found == [(WORDS, way, "")]


@pytest.mark.parametrize(("label", "way"), pairs(DOUBTFUL_LABELS))
def test_a_doubtful_label_is_read_both_ways(label, way):
    first, *others = read_pasted(label + CLUE).wordings
    assert (first.words.text, first.direction) == (WORDS, way)
    assert " ".join((label + WORDS).split()) in [each.words.text for each in others]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("12 A sailor's goal (6)", "A sailor's goal"),
        ("12 A Greek letter (5)", "A Greek letter"),
        ("12 Down payment (7)", "Down payment"),
        ("12. 50 per cent of a pair (3)", "50 per cent of a pair"),
        ("4d 7 down's brother (4)", "7 down's brother"),
        ("50 per cent of a pair (3)", "50 per cent of a pair"),
        ("7 down with a cold (3)", "7 down with a cold"),
        ("12a sailor to obtain goal (6)", "sailor to obtain goal"),
        ("9 ... and so to sleep (3)", "... and so to sleep"),
        ("Well-\nknown  sort of\r\nbird (5)", "Well-known sort of bird"),
        ("Cafe\u0301 &amp;amp; bar&#39;s owner (6)", "Caf\u00e9 & bar's owner"),
    ],
)
def test_the_likeliest_wording_comes_first(text, words):
    assert read_pasted(text).words == words


@pytest.mark.parametrize(
    "form",
    [
        *('"{} (6)"', "'{} (6)'", "\u201c{} (6)\u201d", '"12a {} (6)"', "**{}** (6)", "*{} (6)*"),
        *("_{}_ (6)", "__{} (6)__", "`{} (6)`", "> {} (6)", "## {} (6)", ">!{} (6)!<"),
        *("[{}](https://example.org/a) (6)", '<p class="c"><em>{}</em> (6)</p>', "[b]{}[/b] (6)"),
        *("{} \\(6\\)", "{}\uff086\uff09", "{} {{6}}", "{}\n(6)", "{}(6).", "{} (6)\u200b"),
        *("{} (6) Crossword Clue", "{} Crossword Clue (6)", "{} crossword clue (6)"),
        *("{} (6) - crossword clue answer", "{} (6) | Crossword Solver", '"{}" crossword clue (6)'),
        *("{} (6) Crossword Clue - Example.com", "{} (6) NYT Crossword Clue", "{} (6) 12a"),
        *(
            "{} (6 letters)",
            "{} 6 letters",
            "{} - 6 Letters",
            "{}, six letters",
            "{} (six letters)",
        ),
        *("{} Crossword Clue 6 Letters", "{} (6 letters) crossword clue", "{}: 6-letter word"),
        *("{} crossword clue with 6 letters", "6 letter word for {}", "{} (6) https://example.org"),
    ],
)
def test_markup_and_endings_are_dropped(form):
    pasted = read_pasted(form.format(WORDS))
    assert (pasted.words, pasted.enumeration.letters) == (WORDS, 6)
    assert (pasted.pattern, pasted.notes) == ("", ())


@pytest.mark.parametrize("form", ["{} Crossword Clue", "{} - crossword clue answer", '"{}"'])
def test_endings_are_dropped_with_no_enumeration(form):
    pasted = read_pasted(form.format(WORDS))
    assert (pasted.words, pasted.enumeration) == (WORDS, None)


@pytest.mark.parametrize("form", ["{} (6) {}", "{} {} (6)", "{} {}", "{}, {} 6 letters"])
@pytest.mark.parametrize(
    "pattern",
    ["t?r???", "T_R___", "T _ R _ _ _", "t.r...", "T-R---", "t ? r ? ? ?", "(T?R???)", "T*R***"],
)
def test_a_pattern_is_taken(form, pattern):
    pasted = read_pasted(form.format(WORDS, pattern))
    assert (pasted.words, pasted.pattern.lower()) == (WORDS, "t?r???")


@pytest.mark.parametrize(
    ("ending", "pattern"),
    [
        ("(6) _arge_", "?arge?"),
        ("(6) - I have ?a?g?t", "?a?g?t"),
        ("(6) T\u2014\u2014T", "T????T"),
        ("(6) TARGE?", "TARGE?"),
        ("(6) t?r??? Crossword Clue", "t?r???"),
        ("(3,3) t?r ?e?", "t?r?e?"),
        ("(3-3) T_R-_E_", "T?R?E?"),
        ("T _ R / _ E _ (3,3)", "T?R?E?"),
        ("(6) t?r??", "t?r??"),
        ("(6) ideas?", ""),
        ("(6)???", ""),
    ],
)
def test_other_patterns(ending, pattern):
    pasted = read_pasted(f"{WORDS} {ending}")
    assert (pasted.words, pasted.pattern) == (WORDS, pattern)


@pytest.mark.parametrize(
    "ending",
    [
        *("(6, 2 words)", "(6) (2 words)", "(6) (two words)", "(2 words) (6)", "(6) 2 wds."),
        *("6 letters, 2 words", "(6 letters) (2 words)", "(6, hyphenated)", "(6), two words"),
    ],
)
def test_a_count_of_words_joins_the_count_of_letters(ending):
    pasted = read_pasted(f"{WORDS} {ending}")
    assert (pasted.words, str(pasted.enumeration)) == (WORDS, "(6, 2 words)")


@pytest.mark.parametrize("ending", [" (2 words)", " (two words)", ": 2 wds."])
def test_a_count_of_words_may_stand_alone(ending):
    pasted = read_pasted(WORDS + ending)
    assert (pasted.words, pasted.enumeration, pasted.word_count) == (WORDS, None, 2)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"{CLUE} any ideas?", "left out what follows (6)"),
        (f"{CLUE}\nTARGET: TAR + GET", "left out what follows (6)"),
        (f"1. {CLUE}\n2. Porker (3)", "only the first was read"),
        (f"{WORDS} 6", 'took the last "6"'),
        (f"(6) {WORDS}", "took the first (6)"),
    ],
)
def test_a_guess_is_noted(text, note):
    pasted = read_pasted(text)
    assert (pasted.words, str(pasted.enumeration)) == (WORDS, "(6)")
    assert note in pasted.notes[0]


@pytest.mark.parametrize(
    ("ending", "shape"),
    [
        *((each, "(6)") for each in ("(6) (6)", "(6)(6)", "[6] (6) (6)", "(6) (6 letters)")),
        *((each, "(6)") for each in ("(6) Crossword Clue (6)", "6 letters (6)", "(6) 6 letters")),
        *((each, "(3,3)") for each in ("(3,3) (3,3)", "(3,3) (6)", "(6) (3,3)")),
    ],
)
def test_lengths_that_are_given_twice_are_read_once(ending, shape):
    pasted = read_pasted(f"{WORDS} {ending}")
    assert (pasted.words, str(pasted.enumeration), pasted.notes) == (WORDS, shape, ())


@pytest.mark.parametrize("form", ["{}{} (6)", "{} (6){}", "{}{} 6 letters"])
@pytest.mark.parametrize(
    "credit",
    [
        *(" - Daily Telegraph Crossword Clue", " Daily Mail Crossword Clue", " | Toughie No. 312"),
        *(" | The Sydney Morning Herald Cryptic Crossword Clue", ": Mirror Quick Crossword Answer"),
        *(" - Guardian Cryptic 29,001", " \u2013 The Times, Monday 4 March 2024"),
        *(" - NYT Mini Crossword Clue March 4, 2024", " Crossword Clue - 04/03/2024"),
        *(" - Yorkshire Post crossword clue", " - Irish Times Crossword Clue - Example.com"),
        *(" - Everyman 4,001 - Crossword Clue", " | 2024-03-04 | Metro Crossword"),
        *(" - Crossword Clue | Daily Express", " - Financial Times #17,001"),
        *(" - The Sun Two Speed Crossword Clue", " - Metro Cryptic 45 Crossword Clue"),
    ],
)
def test_a_papers_name_number_and_date_are_dropped(form, credit):
    pasted = read_pasted(form.format(WORDS, credit))
    assert (pasted.words, pasted.enumeration.letters) == (WORDS, 6)


@pytest.mark.parametrize("words", ["Capital - Paris", "Novel: 1984", "Cleaner - daily"])
def test_a_clues_own_dash_stays_before_a_credit(words):
    for credit in (" Crossword Clue", " - Daily Telegraph Crossword Clue"):
        assert read_pasted(f"{words}{credit} (5)").words == words


@pytest.mark.parametrize("lengths", ["(0)", "(00)", "(3,0)", "[0-4]", "(0 letters)"])
def test_a_length_of_zero_is_left_out_with_a_note(lengths):
    pasted = read_pasted(f"{WORDS} {lengths}")
    assert (pasted.words, pasted.enumeration) == (WORDS, None)
    assert f"left out {lengths}" in pasted.notes[0]


@pytest.mark.parametrize("label", ["3D", "2D", "3-D", "3d"])
def test_dimensions_before_a_small_letter_are_likelier_part_of_the_clue(label):
    kept, dropped = read_pasted(f"{label} shape (4)").wordings
    assert (kept.words.text, kept.direction) == (f"{label} shape", None)
    assert (dropped.words.text, dropped.direction) == ("shape", "down")
    assert all(f'took "{label}" as' in each.note for each in (kept, dropped))


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        *((f"ob{gap}tain", "obtain") for gap in ("-\n", "- \r\n ", "\u00ad\n", "\u2010\n", "- ")),
        *(("sail-\nor's", "sailor's"), ("OB-\nTAIN", "OBTAIN"), ("car-\npet", "carpet")),
        *(("half-\nbaked", "half-baked"), ("un-\nAmerican", "un-American")),
        *(("T-\nshirt", "T-shirt"), ("12-\nbar", "12-bar"), ("ex-\nsailor", "ex-sailor")),
        *(("pre- and post-war", "pre- and post-war"), ("car- pet", "car- pet")),
    ],
)
def test_a_word_that_a_line_broke_is_joined_if_that_is_likelier(broken, whole):
    assert read_pasted(f"Some {broken} thing (6)").words == f"Some {whole} thing"


def test_a_last_number_is_a_word_if_the_length_is_known():
    assert read_pasted("Apollo 13", is_sized=True).words == "Apollo 13"


@pytest.mark.parametrize(
    "text",
    [
        *("8's cousin (4)", "25% of a gallon (5)", "1920s dance (10)", "19th hole (3)", "11 (6)"),
        *("500 at the club (5)", "1,000 sheets (4)", "12-bar music (5)", "4, perhaps (4)"),
        *("2.5 acres, roughly (7)", "A 9 for the road (3)", "A1 condition (4)", "Down 3 pints (5)"),
        *("Part of a crossword clue (10)", "Hard crossword solution (6)", "Brother of 6"),
        *("Writer of two letters (5)", "Say in two words (5)", "Writer of two letters"),
        *("Goal? (5)", "What?? (6)", "Made in the U.S. (4)", "Wait for it... (5)", "Jam ___ (3)"),
        *("Mother of ___", "Rude b___ (4)", "A b***** mess (6)", "*Starred fruit (5)", "x < y (4)"),
        *('"Enough" or "too much" (6)', '"Stop thief!" (3)', "Sort of T-shirt (7)", "<sigh> (4)"),
        *("Keeper - The Guardian (6)", "Pastime: Times crossword (6)", "Word of 6 letters (6)"),
        *("Question: is it so? (4)", "Hint: a tip (4)", "Twin of that one (21) (4)"),
        *("Love (0) game (4)", "Room (101) (4)", "Q ship (5)", "Holiday - 4 July (3)"),
        *("Two (or 3) cats (4)", "Room (101) for one", "Is it A or B? (6)", "... and so on (3)"),
    ],
)
def test_a_clean_clue_is_left_alone(text):
    pasted = read_pasted(text)
    assert ([w.words.text for w in pasted.wordings], pasted.enumeration) == (
        [split_clue(text)[0]],
        split_clue(text)[1],
    )
    assert (pasted.pattern, pasted.word_count, pasted.notes) == ("", 0, ())


def test_a_clue_from_a_puzzles_file_keeps_its_number():
    assert [w.words.text for w in read_pasted(Printed("3D Film (6)")).wordings] == ["3D Film"]


@pytest.mark.parametrize("text", ["See 5", "see 5 down", "9. See 5a (4)", "See 1, 5", "(See 5)"])
def test_a_reference_is_no_clue(text):
    assert only_refers(read_pasted(text).words)


@pytest.mark.parametrize("text", ["See 5 run (4)", "See (3)", "See 5's point (5)"])
def test_a_clue_may_start_with_see(text):
    assert not only_refers(read_pasted(text).words)


PARTS = ["12", "a", " ", "\n", "(6)", "Goal", "_", "?", "*", "<b>", '"', "See", ".", "6 letters"]


@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=2), max_size=12).map("".join))
def test_every_letter_knows_its_place(text):
    for wording in read_pasted(text).wordings:
        for letter, place in zip(*wording.words, strict=True):
            assert letter == text[place] or not (letter.isalnum() and text.isascii())
