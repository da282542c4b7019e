"""Puzzles as printed: categories in a story or only in the clues, and clues that run on."""

import pytest

from tests.support.logic_puzzles import UNLISTED
from unpuzzle import InputError, generate_logic, solve_logic
from unpuzzle.puzzles.logic.reader import read_printed, read_puzzle
from unpuzzle.puzzles.logic.writer import as_text

CLUES = "\n\n1. Amy has the pug.\n2. Ben does not have the beagle.\n"
ROWS = [["Amy", "pug"], ["Ben", "collie"], ["Cy", "beagle"]]


@pytest.mark.parametrize(
    "categories",
    [
        "Three friends (Amy, Ben and Cy) each own a dog. The breeds are beagle, collie, and pug.",
        "Three friends—Amy, Ben and Cy—each own a different dog—a beagle, a collie or a pug.",
        "Amy, Ben and Cy own dogs. One has a beagle, one has a collie, and the third has a pug.",
        "Name: Amy, Ben, Cy\n\nEach has a different breed (beagle, collie, pug).",
        "Name: Amy - Ben - Cy\nDog: beagle - collie - pug",
        "Names – Amy – Ben – Cy\nDogs – beagle – collie – pug",
        "NAMES\nAmy\nBen\nCy\n\nDOGS\nbeagle\ncollie\npug",
        "| Category | Options |\n|---|---|\n| Name | Amy, Ben, Cy |\n| Dog | beagle, collie, pug |",
        "- The owners are Amy, Ben and Cy.\n- The dogs are beagle, collie and pug.",
        "Name (Amy, Ben, Cy)\nDog (beagle, collie, pug)",
        "Name: Amy • Ben • Cy\nDog: beagle • collie • pug",
        "Name:\tAmy\tBen\tCy\nDog:\tbeagle\tcollie\tpug",
        "| | beagle | collie | pug |\n|--|--|--|--|\n| Amy | | | |\n| Ben | | | |\n| Cy | | | |",
        "Name\nAmy, Ben, Cy\n\nDog\nbeagle, collie, pug",
    ],
)
def test_categories_are_found_however_they_are_laid_out(categories):
    found = solve_logic(categories + CLUES)
    assert (found.status, found[0].rows) == ("unique", ROWS)


def test_a_table_that_starts_with_a_row_of_names_runs_across():
    table = "Name\tAmy\tBen\tJoe\nDog\tbeagle\tcollie\tpug\nToy\tball\tbone\trope"
    assert solve_logic(table + CLUES).columns == ["Name", "Dog", "Toy"]


def test_descriptions_are_items():
    story = "Amy, Ben and Cy are friends. Each has a different job: "
    story += "one is a baker, one drives a bus, and one teaches."
    found = solve_logic(f"{story}\n1. Amy is not the teacher.\n2. The bus driver is Ben.")
    assert found[0].rows == [["Amy", "baker"], ["Ben", "bus"], ["Cy", "teaches"]]
    assert found.columns == ["Name", "Job"]


def test_numbers_ranges_and_halves_in_a_story():
    sheet = read_printed(
        "Two boys (Al and Tom) and two girls (Di and Eve) are 6, 7, 9 and 10 years old. "
        "Each came on a different day, Monday to Thursday.\n1. Al came on Monday.\n2. Di is 6."
    )
    assert sheet.categories == (
        ("Names", ("Al", "Tom", "Di", "Eve")),
        ("Age", ("6 years", "7 years", "9 years", "10 years")),
        ("Day", ("Monday", "Tuesday", "Wednesday", "Thursday")),
    )


def test_a_list_that_no_clue_uses_is_no_category():
    text = f"They saw Bath, York and Hull.\n\nName: Amy, Ben, Cy\nDog: beagle, collie, pug{CLUES}"
    assert solve_logic(text).columns == ["Name", "Dog"]


def test_categories_are_worked_out_from_the_clues_and_the_question():
    found = solve_logic(UNLISTED)
    assert found[0].rows == [
        ["Pole", "yellow", "goose", "milk"],
        ["Swede", "white", "sheep", "cider"],
        ["Italian", "black", "horse", "cocoa"],
    ]
    assert "worked out from the clues, so check them" in found.notes[0]
    assert solve_logic(as_text(read_puzzle(UNLISTED)))[0].rows == found[0].rows


def test_an_item_that_nothing_names_is_shown_as_another():
    found = solve_logic(UNLISTED.replace(" Who keeps the sheep?", ""))
    assert found[0].rows[1][2] == "another animal"


def test_a_block_of_flats_has_floors():
    found = solve_logic(
        "Adams, Brook and Clay live on different floors of a house. Adams does not live on the top "
        "floor. Clay lives on a lower floor than does Adams. Where does each live?"
    )
    assert found[0].rows == [["Adams", "second"], ["Brook", "third"], ["Clay", "first"]]


@pytest.mark.parametrize(
    "clues",
    [
        "Amy has the pug. Ben does not have the beagle. Cy is not the pug's owner. Who has what?",
        "(i) Amy has the pug. (ii) Ben does not have the beagle. (iii) Cy has no pug.",
        "#1 Amy has the pug.\n#2 Ben has no beagle.\n#3 Cy has no pug.\nSolution on page 62",
        "1. Amy has the pug. 2. Ben has no beagle. 3. Cy has no pug. Answers: page 9.",
    ],
)
def test_clues_may_run_on(clues):
    puzzle = read_puzzle(f"Name: Amy, Ben, Cy\nDog: beagle, collie, pug\n\n{clues}")
    assert [len(clue.facts) for clue in puzzle.clues] == [1, 1, 1]
    assert "page" not in as_text(puzzle)


def test_an_order_in_the_story_is_used():
    found = solve_logic(
        "From left to right, they are Cy, Amy and Ben.\n\n"
        + "Name: Amy, Ben, Cy\nDog: beagle, collie, pug"
        + CLUES
    )
    assert [row[0] for row in found[0].rows] == ["Cy", "Amy", "Ben"]
    assert "was taken as clue 3" in found.notes[0]


@pytest.mark.parametrize(
    "items",
    [
        ("50¢", "$1", "$3"),
        ("€800", "€1.100", "€2.000"),
        ("–7°", "–3°", "2°"),
        ("30.1.", "2.2.", "1.4."),
        ("1/30/2031", "2/2/2031", "4/1/2031"),
    ],
)
def test_a_scale_is_put_in_order_and_the_order_is_shown(items):
    def solved(*listed):
        clues = "1. Amy had less than Ben.\n2. Ben had less than Cy."
        return solve_logic(f"Value: {'; '.join(listed)}\nName: Amy, Ben, Cy\n\n{clues}")

    found = solved(*items)
    assert [row[1] for row in found[0].rows] == ["Amy", "Ben", "Cy"]
    assert (found.orders, found.notes) == ({"Value": list(items)}, [])
    assert "not how it is listed" in solved(items[1], items[0], items[2]).notes[0]


def test_plain_numbers_out_of_order_need_no_note():
    assert solve_logic("Age: 8, 7, 9\nName: Amy, Ben, Cy\n\n1. Amy is older than Ben.").notes == []


def test_a_generated_list_of_one_category_opens():
    (puzzle,) = generate_logic(kind="one-correct", categories=1, seed=1)
    assert solve_logic(puzzle.text).status == "unique"


def test_an_empty_puzzle_is_refused():
    with pytest.raises(InputError, match="empty"):
        read_printed(" \n")


@pytest.mark.parametrize("heading", ["", "Clues:\n", "Clue(s):\n"])
def test_bulleted_descriptions_of_mixed_forms_are_categories(heading):
    found = solve_logic(
        "Three tents stand in a row. This is known of the campers:\n"
        " - Each camper has a different pastime: one knits, one only plays chess, "
        "and one has a box of fossils\n"
        " - Each camper is eating something different: one is eating egg and chips, "
        "one is eating soup and one is a strict vegan\n"
        f"\n{heading}1. The camper who has a box of fossils is in the first tent.\n"
        "2. The camper who knits is directly left of the strict vegan.\n"
        "3. The camper who is eating soup is in the second tent.\n"
    )
    assert found[0].rows == [
        ["box of fossils", "egg and chips"],
        ["knits", "soup"],
        ["chess", "strict vegan"],
    ]


def test_two_descriptions_are_a_category():
    found = solve_logic(
        "Two huts stand in a row.\n* Each owner has a pet: one has a newt and one is a dog lover\n"
        "1. The dog lover is in the first hut.\n"
    )
    assert found[0].rows == [["dog lover"], ["newt"]]


def test_the_centre_is_no_item_and_an_opening_question_is_no_title():
    found = solve_logic(
        "Three cabins have three different colours. Who keeps the goose?\n\n"
        "The Swede lives in the yellow cabin.\n"
        "The black cabin is on the left of the green cabin.\n"
        "The man in the black cabin keeps a horse.\nThe man in the centre cabin keeps a sheep.\n"
        "The Pole lives in the first cabin.\nThe Italian keeps a sheep.\n"
    )
    assert [set(row) for row in found[0].rows] == [
        {"Pole", "black", "horse"},
        {"Italian", "green", "sheep"},
        {"Swede", "yellow", "goose"},
    ]


def test_a_word_with_no_letters_that_fold_is_no_item():
    sheet = read_printed(UNLISTED.replace("keeps a goose", "keeps a goose from 東京"))
    assert sheet.categories == read_printed(UNLISTED).categories


def test_running_out_of_time_while_working_out_the_categories_is_no_error():
    text = "Two friends.\n\n1. Ann owns the cat.\n2. Bob does not own the dog.\n"
    results = solve_logic(text, time_limit=1e-9)
    assert (list(results), results.stopped, results.top_level()["columns"]) == ([], "time", [])


DESCRIBED = """There are 3 houses in a row.
 - Each person has a different habit: one keeps bees, one {}, and one is a keen cook
 - Each person has a different pet: one has a cat, one has a dog, and one has a newt

Clues:
1. The person who {} lives in the first house.
2. The keen cook has the dog, and lives in the second house.
3. The person who keeps bees has the cat.
"""


@pytest.mark.parametrize(
    "description",
    [
        "never eats fish",
        "doesn't drive a van",
        "cannot swim",
        "used to be a judge",
        "no longer plays the flute",
        "has never been to Spain",
        "hates the rain",
        "gave up smoking",
        "lives next to a park",
        "lives without a phone",
    ],
)
def test_a_description_that_its_last_words_would_misstate_is_kept_whole(description):
    found = solve_logic(DESCRIBED.format(description, description))
    assert (found.status, found[0].rows[0]) == ("unique", [description, "newt"])


def test_a_part_of_a_denial_does_not_stand_for_it():
    with pytest.raises(InputError, match="clue 1"):
        solve_logic(DESCRIBED.format("never eats fish", "eats fish"))
