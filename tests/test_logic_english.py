import pytest

from unpuzzle import InputError
from unpuzzle.puzzles.logic.notation import written
from unpuzzle.puzzles.logic.understanding import read_puzzle

HOUSES = """Five houses stand in a row.
Nationality: England, Spain, Norway, Japan, Dane
Colour: red, green, ivory, blue, sky blue
Pet: dog, snail, fox, horses, mouse
Car: Ford F150, Mini, Fiat 500, Saab, Volvo
"""
LIST = """Name    Surname    Dessert
Ann     Gray       ice cream
Bob     O'Neill    trifle
Cy      Smith      pie
Will    Young      tart

Exactly one item in each column is in its right row.
"""
GRID = """Times: 9:00am, 9:30am, 10:00am, 10:30am
Names: Ada Byrne, Bo Chen, Cy Dunn, May Ellis
Ages: 30, 32, 34, 36
Prices: $1.50, $1.75, $2.00, $2,000.25
Places: 1st, 2nd, 3rd, 4th
Pets: cat, dog, eel, fox
"""
DATES = """Dates: 30 December, 6 January, 13 January, 13 February
Depths: 10 m, 20 m, 30 m, 40 m
Names: Ada, Bo, Cy, Di
Wins: 1, 2, 3, 4
Losses: 2, 3, 5, 8
"""

READINGS = {
    HOUSES: [
        ("The Englishman lives in the red house.", "[England] is [red]"),
        ("The Spaniard keeps snails.", "[Spain] is [snail]"),
        ("The Danish woman doesn’t keep mice.", "[Dane] is not [mouse]"),
        ("The Ford F-150 is parked at the sky-blue house.", "[Ford F150] is [sky blue]"),
        ("The Fiat's owner has a horse.", "[Fiat 500] is [horses]"),
        (
            "The green house is immediately to the right of the ivory house.",
            "[green] 1 right of [ivory]",
        ),
        ("The Norwegian lives somewhere left of the dog.", "[Norway] left of [dog]"),
        ("The fox is two doors to the left of the Saab.", "[fox] 2 left of [Saab]"),
        ("The fox is not directly left of the Saab.", "[fox] not 1 left of [Saab]"),
        ("The fox is on the Dane's immediate right.", "[fox] 1 right of [Dane]"),
        ("Directly left of the red house is the Volvo.", "[Volvo] 1 left of [red]"),
        ("The man next to the fox drives the Mini.", "[Mini] next to [fox]"),
        ("The Japanese has a neighbour who keeps a dog.", "[Japan] next to [dog]"),
        ("The Dane's neighbour keeps the dog.", "[dog] next to [Dane]"),
        ("The dog and the fox are not neighbours.", "[dog] not next to [fox]"),
        ("There are two houses between the dog and the Mini.", "[dog] 3 from [Mini]"),
        (
            "There is at least one house between the dog and the Mini.",
            "[dog] at least 2 from [Mini]",
        ),
        ("The dog and the Mini are three houses apart.", "[dog] 3 from [Mini]"),
        ("The Saab is somewhere between the dog and the Dane.", "[Saab] between [dog], [Dane]"),
        (
            "The Saab is between the dog and the Dane, in that order.",
            "[dog] left of [Saab]; [Saab] left of [Dane]",
        ),
        ("The Saab is at one of the ends.", "[Saab] is one of [first], [fifth]"),
        ("The Saab is not at either end.", "[Saab] is not [first]; [Saab] is not [fifth]"),
        ("The dog is in the middle house.", "[dog] is [third]"),
        ("The dog is in house 4.", "[dog] is [fourth]"),
        ("The dog is in the second house from the right.", "[dog] is [fourth]"),
        ("The house on the far left is not blue.", "[first] is not [blue]"),
        ("The fox is in an even-numbered house.", "[fox] is one of [second], [fourth]"),
        (
            "The fox is next to the Mini or the Saab.",
            "[fox] next to [Mini] or [fox] next to [Saab]",
        ),
        (
            "The Dane, who has the fox, lives next to the Mini.",
            "[Dane] is [fox]; [Dane] next to [Mini]",
        ),
        ("There are five houses.", "nothing"),
    ],
    LIST: [
        ("Ann is one place above ice cream", "[Ann] 1 above [ice cream]"),
        ("Mr O’Neill is three places below pie.", "[O'Neill] 3 below [pie]"),
        ("Trifle is not above Will.", "[trifle] not above [Will]"),
        ("Will is just below Young.", "[Will] 1 below [Young]"),
        ("Ann will not be next to Gray.", "[Ann] not next to [Gray]"),
        ("SMITH IS NOT SECOND.", "[Smith] is not [second]"),
        ("Cy is last.", "[Cy] is [fourth]"),
        ("Neither Ann nor Bob is first.", "[Ann] is not [first]; [Bob] is not [first]"),
    ],
    GRID: [
        ("Ms Byrne's pet is the cat.", "[Ada Byrne] is [cat]"),
        ("The 32-year-old came at 9.30 a.m.", "[32] is [9:30am]"),
        ("May paid $2 and came third.", "[May Ellis] is [$2.00]; [May Ellis] is [3rd]"),
        (
            "Bo has the cat, but Cy doesn't have the dog.",
            "[Bo Chen] is [cat]; [Cy Dunn] is not [dog]",
        ),
        ("Bo has the cat. He is 36.", "[Bo Chen] is [cat]; [Bo Chen] is [36]"),
        ("Bo is 4 years older than the eel's owner.", "[Bo Chen] 4 more than [eel] by [Ages]"),
        ("Bo is younger than Cy by two years.", "[Bo Chen] 2 less than [Cy Dunn] by [Ages]"),
        ("Bo came half an hour before Cy.", "[Bo Chen] 30 minutes less than [Cy Dunn] by [Times]"),
        ("Bo came an hour later than Cy.", "[Bo Chen] 60 minutes more than [Cy Dunn] by [Times]"),
        ("The fox cost 25 cents less than the dog.", "[fox] 0.25 less than [dog] by [Prices]"),
        ("The fox was more expensive than the dog.", "[fox] more than [dog] by [Prices]"),
        ("The fox finished one place ahead of the dog.", "[fox] 1 less than [dog] by [Places]"),
        ("The oldest has the eel.", "[36] is [eel]"),
        ("Bo is either the cat's owner or the one who is 30.", "[Bo Chen] is one of [cat], [30]"),
        ("Either Bo or Cy has the cat.", "[cat] is one of [Bo Chen], [Cy Dunn]"),
        ("Either Bo has the cat or Cy is 30.", "either [Bo Chen] is [cat] or [Cy Dunn] is [30]"),
        ("If Bo has the cat, then Cy is 30.", "[Bo Chen] is not [cat] or [Cy Dunn] is [30]"),
        ("Bo has neither the cat nor the dog.", "[Bo Chen] is not [cat]; [Bo Chen] is not [dog]"),
        ("Bo doesn't have the cat or the dog.", "[Bo Chen] is not [cat]; [Bo Chen] is not [dog]"),
        (
            "Neither Bo nor the cat came at 9am.",
            "[Bo Chen] is not [9:00am]; [cat] is not [9:00am]; [Bo Chen], [cat] all differ",
        ),
        (
            "Of Bo and the one with the cat, one is 30 and the other paid $1.50.",
            "[Bo Chen], [cat] pair with [30], [$1.50]",
        ),
        (
            "Bo and Cy are, in some order, 30 and the fox's owner.",
            "[Bo Chen], [Cy Dunn] pair with [30], [fox]",
        ),
        (
            "Bo, the cat, and the one who is 34 are three different people.",
            "[Bo Chen], [cat], [34] all differ",
        ),
        (
            "The four people are Bo, Cy, the cat and the 10:00am arrival.",
            "[Bo Chen], [Cy Dunn], [cat], [10:00am] all differ",
        ),
    ],
    DATES: [
        ("Ada dived on January 6th.", "[Ada] is [6 January]"),
        ("Ada dived a week before Bo.", "[Ada] 7 days less than [Bo] by [Dates]"),
        ("Ada dived 2 months after Bo.", "[Ada] 2 months more than [Bo] by [Dates]"),
        ("Ada was 10 metres higher than Bo.", "[Ada] 10 less than [Bo] by [Depths]"),
        ("The one with 2 wins has 3 losses.", "[Wins: 2] is [Losses: 3]"),
        ("The one with 4 wins has 3 fewer losses than Bo.", "[4] 3 less than [Bo] by [Losses]"),
    ],
}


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
    assert reading(layout, expected) == expected


@pytest.mark.parametrize(
    ("layout", "clue", "cause"),
    [
        (HOUSES, "The Dane lives opposite the fox.", '"opposite" is not understood.*reword'),
        (HOUSES, "The dog is afraid of the fox.", 'how "dog" is related to "fox"'),
        (HOUSES, "The Dane drives a Volov.", 'no item "Volov"; the nearest is "Volvo"'),
        (HOUSES, "The Dane has the dog and a Volov.", 'no item "Volov"'),
        (HOUSES, "The dog is in the sixth house.", '"sixth" is beyond the last row'),
        (HOUSES, "The dog is next to the one who is not Danish.", "by what it is not"),
        (HOUSES, "[dog] is [ninth]", "beyond the last row: there are 5 houses"),
        (HOUSES, "[dgo] is [red]", 'the nearest is "dog"'),
        (HOUSES, "[dog] bites [red]", "not in the notation"),
        (GRID, "Bo is twice as old as the cat's owner.", '"twice" is not understood'),
        (GRID, "Bo is 31.", "31 is no item"),
        (GRID, "Bo is 3 years older than Cy.", 'no two items of "Ages" differ by 3'),
        (GRID, "Bo is over 30.", '"over" is not understood'),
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
