"""Small puzzles of each family, and their solutions."""

from unpuzzle.web.logic.links import path_to

GRID = """# Pets

Name: Ann, Bob, Cy
Pet: cat, dog, eel
Age: 7, 9, 11

1. Ann has the dog.
2. Bob does not have the eel.
3. [dog] 2 less than [cat] by [Age]
4. [eel] more than [Bob] by [Age]
"""
GRID_ROWS = [["Ann", "dog", "7"], ["Bob", "cat", "9"], ["Cy", "eel", "11"]]

HOUSES = """# Doors

Kind: houses
Name: Ann, Bob, Cy
Door: red, green, blue

1. Ann is directly left of Bob.
2. Cy is in the first house.
3. [red] is [Bob]
4. [green] left of [blue]
"""

LIST = """# Fruit

Kind: one-correct
Name: Ann, Bob, Cy
Fruit: fig, lime, plum

1. [Cy] above [Ann]
2. [fig] is [Bob]
"""
LIST_ROWS = [["Cy", "lime"], ["Bob", "fig"], ["Ann", "plum"]]

UNREADABLE = f"{GRID}5. The weather was fine.\n"
LOOSE = GRID.partition("4. ")[0]


def play(page, text):
    page.goto(path_to(text))
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def rows_shown(page):
    rows = page.locator(".answers tbody tr")
    return rows.evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.textContent.trim()))")


UNLISTED = """There are three houses.
The Swede lives in the white house.
The Pole keeps a goose.
The yellow house is directly left of the white house.
Cocoa is drunk in the black house.
The Italian lives in the last house.
The man who drinks cider lives next to the Italian.
The horse is kept in the black house.

Who drinks milk? Who keeps the sheep?
"""
