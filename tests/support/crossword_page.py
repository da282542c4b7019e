"""Opens and reads the crossword page."""

from tests.support.crosswords import guardian


def opened(page, site, puzzle=None):
    name = site.keep(puzzle or guardian())
    page.goto(f"/crosswords/{name}")
    return name


def grid(page):
    return "".join(letter or "." for letter in page.locator(".letter").all_text_contents())


def choose(page, action, scope):
    page.locator("summary", has_text=action).click()
    page.get_by_role("button", name=f"{action} {scope}").click()
