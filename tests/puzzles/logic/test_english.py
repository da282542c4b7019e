import pytest

from tests.support.logic_readings import DATES, FLATS, GRID, HOUSES, READINGS, SHOW, WEEK
from unpuzzle import InputError, solve_logic
from unpuzzle.puzzles.logic.formats.notation import written
from unpuzzle.puzzles.logic.reader import read_puzzle


def reading(layout, clue):
    puzzle = read_puzzle(f"{layout}\n1. {clue}\n")
    return written(puzzle, puzzle.clues[0].facts)


@pytest.mark.parametrize(
    ("layout", "clue", "expected"),
    [(layout, *case) for layout, cases in READINGS.items() for case in cases],
    ids=[clue for cases in READINGS.values() for clue, _ in cases],
)
def test_readings(layout, clue, expected):
    assert reading(layout, clue) == expected
    assert not read_puzzle(f"{layout}\n1. {clue}\n").clues[0].assumptions
    assert reading(layout, expected) == expected


@pytest.mark.parametrize(
    ("layout", "clue", "cause"),
    [
        (HOUSES, "The Dane lives opposite the fox.", '"opposite" is not understood.*reword'),
        (HOUSES, "The dog is afraid of the fox.", '"afraid" is a feeling'),
        (HOUSES, "The Dane drives a Volov.", 'no item "Volov"; the nearest is "Volvo"'),
        (HOUSES, "The Dane has the dog and a Volov.", 'no item "Volov"'),
        (HOUSES, "The dog is in the sixth house.", '"sixth" is beyond the last row'),
        (HOUSES, "The dog is next to the one who is not Danish.", "by what it is not"),
        (HOUSES, "[dog] is [ninth]", "beyond the last row: there are 5 houses"),
        (HOUSES, "[dgo] is [red]", 'the nearest is "dog"'),
        (HOUSES, "[dog] bites [red]", "not in the notation"),
        (GRID, "Bo is twice as old as the cat's owner.", 'fit no items of "Ages"'),
        (GRID, "Bo is 31.", "31 is no item"),
        (GRID, "Bo is 3 years older than Cy.", 'no two items of "Ages" differ by 3'),
        (HOUSES, "The Dane hates the fox.", '"hates" is a feeling'),
        (HOUSES, "The Dane can't stand the fox.", '"cannot stand" is a feeling'),
        (HOUSES, "The Dane's sister has the fox.", '"sister" is about somebody else'),
        (HOUSES, "Everyone but the Dane likes the fox.", "several of them go with one item"),
        (WEEK, "Ada came until Tuesday.", '"until" is not understood'),
        (WEEK, "Ada is 1 older than Bo.", 'no two items of "Age" differ by 1'),
        (WEEK, "Ada paid 2 less than Bo.", 'no two items of "Price" differ by 2'),
        (FLATS, "Ada has lived there longer than Bo.", 'no scale that "longer" can be about'),
        (WEEK, "Ada is in her 50s.", "nothing is in the 50s"),
        (WEEK, "Ada may have the cat.", '"may" makes it unsure'),
        (WEEK, "Ada nearly paid £2.", '"nearly" makes it unsure'),
        (WEEK, "Ada presumably has the cat.", '"presumably" makes it unsure'),
        (WEEK, "Ada would love the cat.", "what might have been"),
        (WEEK, "Ada's friend has the cat.", '"friend" is about somebody else'),
        (WEEK, "Ada gave the cat to the fox's owner.", "is between two of them"),
        (WEEK, "Ada and the fox's owner both had the cat.", "several of them go with one item"),
        (WEEK, "Ada is dating the fox's owner.", '"dating" is about somebody else'),
        (WEEK, "Ada looks down on the cat.", '"looks down on" is a feeling'),
        (WEEK, "Ada had already come when Bo came.", "not clear which came first"),
        (WEEK, "The Hall boy used to have the cat.", '"used to" makes it unsure'),
        (WEEK, "Ada expected to have the cat.", "what might have been"),
        (WEEK, "Ada was meant to have the cat, but has the dog.", "what might have been"),
        (WEEK, "Ada acts older than Bo.", "how it seems"),
        (WEEK, "Ada got rid of the cat.", '"rid" is not understood'),
        (WEEK, "Ada is taller than Bo.", 'no scale that "taller" can be about'),
        (WEEK, "Ada is older than Bo. He has the cat.", 'who "he" is'),
        (WEEK, "Ada has the cat and the dog.", '"cat" and "dog" are in one row'),
        (WEEK, "Ada " + "has the cat and " * 40, "more than 120 words"),
        (
            "Name: Ada, Bo\nTime: dusk, dawn\n",
            "Ada came before Bo.",
            'order of "Time" is not known',
        ),
        (GRID, "Bo doesn't have the cat and the $2.00 ticket.", "how much is denied"),
        (DATES, "Ada has 2.", '"2" could be "2" in "Wins" or "2" in "Losses"'),
        (DATES, "[Ada] is [2]", r"write \[Wins: 2\]"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_not_understood_is_named(layout, clue, cause):
    with pytest.raises(InputError, match=f"clue 1, .* cannot be read: .*{cause}"):
        reading(layout, clue)


def test_an_item_of_two_categories_is_settled_by_context_or_by_the_solution():
    layout = "Name: Ann, Bob\nChild: Ann, Zed\nHair: red, black\nCar: red, blue\n"
    assert reading(layout, "Ann has red hair.") == "[Name: Ann] is [Hair: red]"
    assert reading(layout, "The child Ann rides in the red car.") == "[Child: Ann] is [Car: red]"
    puzzle = read_puzzle(f"{layout}\n1. Bob has Zed.\n2. Bob has black hair.\n3. Bob likes red.")
    assert written(puzzle, puzzle.clues[2].facts) == "[Bob] is [Car: red]"
    assert 'in clue 3 was taken to be "red" in "Car", since only that' in puzzle.notes[0]


@pytest.mark.parametrize(
    ("scales", "clue", "expected"),
    [
        (
            "Age: 7, 9\nStart: 1 pm, 2 pm",
            "Ada is an older starter than Bo.",
            "more than [Bo] by [Age]",
        ),
        ("Time: 1 pm, 2 pm", "Ada was born after Bo.", "more than [Bo] by [Time]"),
        ("Year: 1990, 1995", "Ada was born before Bo.", "less than [Bo] by [Year]"),
        (
            "Age: 7, 9\nBirthday: May, June",
            "Ada was born before Bo.",
            "less than [Bo] by [Birthday]",
        ),
        (
            "Height: 5 ft, 6 ft\nStay: 2 days, 3 days",
            "Ada has been there longer than Bo.",
            "more than [Bo] by [Stay]",
        ),
    ],
)
def test_a_verb_picks_the_scale(scales, clue, expected):
    assert reading(f"Name: Ada, Bo\n{scales}\n", clue) == f"[Ada] {expected}"


@pytest.mark.parametrize("unit", ["points", "goals", "marks"])
def test_the_unit_of_the_subjects_score_does_not_pick_the_scale(unit):
    layout = "Name: Ada, Bo\nScore: 10, 20\nFee: £5, £7\n"
    clue = f"The one who scores 10 {unit} pays more than Bo."
    assert reading(layout, clue) == "[10] more than [Bo] by [Fee]"


def test_a_word_is_harmless_in_a_puzzle_about_such_things():
    layout = "Name: Ada, Bo\nDislike: leeks, peas\n"
    assert reading(layout, "Ada hates peas.") == "[Ada] is [peas]"


def test_on_the_left_of_is_next_door_only_if_the_puzzle_needs_it():
    layout = "Name: Ada, Bo, Cy\n\n1. Ada is on the left of Bo.\n"
    needed = read_puzzle(f"{layout}2. Ada is first.")
    assert written(needed, needed.clues[0].facts) == "[Ada] 1 left of [Bo]"
    assert "in clue 1 was taken to be next door" in needed.notes[0]
    for clue in ("Cy is second.", "Cy is last.", "Cy is not second."):
        plain = read_puzzle(f"{layout}2. {clue}")
        assert (written(plain, plain.clues[0].facts), plain.notes) == ("[Ada] left of [Bo]", ())


@pytest.mark.parametrize(
    ("layout", "clue", "expected", "guess"),
    [
        (WEEK, "Ada tickled the cat.", "[Ada] is [cat]", '"tickled" was taken to mean "goes with"'),
        (WEEK, "Ada visited the fox's owner.", "[Ada] is not [fox]", "only that they are"),
        (WEEK, "Ada borrowed a pen from the fox's owner.", "[Ada] is not [fox]", "between two"),
        (WEEK, "Ada and the fox's owner shook hands.", "[Ada], [fox] all differ", "different"),
        (SHOW, "Ada made more fuss than Bo.", "[Ada] more than [Bo] by [Prize]", "fuss"),
        (WEEK, "Ada is expected to come on Tuesday.", "[Ada] is [Tuesday]", '"expected'),
        (WEEK, "The pet meant to come on Tuesday is the cat.", "[Tuesday] is [cat]", '"meant"'),
        (WEEK, "Ada met the fox.", "[Ada] is [fox]", '"met"'),
        (WEEK, 'Ada says, "I have the cat."', "[Ada] is [cat]", "telling the truth"),
        (WEEK, "Ada gave away the cat.", "[Ada] is [cat]", '"gave away"'),
        (WEEK, "Ada stopped keeping the cat.", "[Ada] is [cat]", '"stopped"'),
        (WEEK, "Ada's dentist has the cat.", "[Ada] is [cat]", '"dentist"'),
        (WEEK, "Ada likes the idea of the cat.", "[Ada] is [cat]", '"idea"'),
        (WEEK, "Ada grudgingly has the cat.", "[Ada] is [cat]", '"grudgingly"'),
        (WEEK, "Ada didn't come until Tuesday.", "[Ada] is [Tuesday]", '"not until"'),
        (WEEK, "Ada has the cat, and has 94 tins for it to open.", "[Ada] is [cat]", "passed over"),
        (SHOW, "Ada lost to the jam's owner.", "[Ada] less than [jam] by [Prize]", '"lost to"'),
        (HOUSES, "The Dane lives in the house on the right.", "[Dane] is [fifth]", "at that end"),
        (HOUSES, "The Dane has the fox on his left.", "[fox] 1 left of [Dane]", "next door"),
        (
            WEEK,
            "Ada and Bo have the cat and the dog.",
            "[Ada], [Bo] pair with [cat], [dog]",
            "order",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_guess_is_marked_and_the_answer_says_so(layout, clue, expected, guess):
    found = solve_logic(f"{layout}\n1. {clue}\n2. nothing\n", limit=1)
    assert [each["assumed"] for each in found.clues] == [True, False]
    assert found.clues[0]["reading"] == expected
    (note,) = (note for note in found.notes if "depends on a guess at clue 1" in note)
    assert guess in note


def test_a_verb_is_no_guess_if_the_story_or_a_heading_has_it():
    for layout in (
        "Each tickled a pet.\n\nName: Ada, Bo\nPet: cat, dog",
        "Name: Ada, Bo\nTickled: cat, dog",
    ):
        assert not read_puzzle(f"{layout}\n\n1. Ada tickled the cat.").clues[0].assumptions


def test_those_that_a_clue_lists_are_different_only_if_the_puzzle_needs_it():
    layout = "Name: Ada, Bo, Cy\nPet: cat, dog, eel\nAge: 7, 8, 9\n\n"
    layout += "1. Ada and the cat's owner are not 7.\n"
    needed = solve_logic(f"{layout}2. The dog is 7.\n3. Bo is 7.\n4. Ada is 8.")
    assert needed[0].rows[0] == ["Ada", "eel", "8"]
    assert needed.clues[0]["assumed"]
    plain = solve_logic(
        f"{layout}2. Ada has the cat.\n3. Bo is 7.\n4. Ada is 8.\n5. Bo has the dog."
    )
    assert (plain.status, plain.notes) == ("unique", [])


def test_the_woman_who_is_used_or_pointed_out():
    categories, clue = "Name: Kit, Sam\nPet: cat, dog\n\n", "1. A woman has the cat."
    stated = solve_logic(f"There is one man (Kit) and one woman (Sam).\n\n{categories}{clue}")
    assert (stated.status, stated[0].rows[1]) == ("unique", ["Sam", "cat"])
    by_names = solve_logic(
        "Name: Bob, Sue\nPet: cat, dog\nAge: 7, 8\n\n1. The woman with the cat is 7."
    )
    assert (by_names[0].rows[1], by_names.clues[0]["assumed"]) == (["Sue", "cat", "7"], True)
    unknown = solve_logic(
        f"{categories}1. The woman with the cat is not Kit.\n2. The man with the dog is Kit."
    )
    assert any('"woman" and the like, in clues 1 and 2' in note for note in unknown.notes)


def test_a_comparison_by_nothing_listed_may_say_only_that_two_are_different():
    layout = "Name: Ada, Bo\nJob: cook, mate\n\n"
    found = solve_logic(f"{layout}1. Ada is taller than the cook.")
    assert (found[0].rows[0], found.clues[0]["assumed"]) == (["Ada", "mate"], True)
    with pytest.raises(InputError, match='no scale that "taller"'):
        solve_logic(f"{layout}1. Ada is not taller than the cook.")
