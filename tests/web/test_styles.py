"""Style sheets that share a page must not give one class two meanings."""

import re
from itertools import combinations
from pathlib import Path

import unpuzzle.web

WEB = Path(unpuzzle.web.__file__).parent
# These mean one thing everywhere, and a page's sheet adjusts them.
ADJUSTED = {"lede", "note"}


def own_classes(sheet):
    """Those that it styles wherever they are, and not only within something else."""
    text = re.sub(r"/\*.*?\*/", "", (WEB / "static" / sheet).read_text("utf-8"), flags=re.DOTALL)
    return set(re.findall(r"(?:^|[{},])\s*\.([\w-]+)(?=\s*[,{])", text))


def sheets_of(template):
    text = (WEB / "templates" / template).read_text("utf-8")
    parents = re.findall(r'"([\w/]+\.html)"', "".join(re.findall(r"{% extends .*", text)))
    return set(re.findall(r"/static/([\w/-]+\.css)", text)).union(*map(sheets_of, parents))


def test_no_two_sheets_of_a_page_claim_one_class():
    pages = [sheets_of(path) for path in (WEB / "templates").rglob("*.html")]
    pairs = {pair for sheets in pages for pair in combinations(sorted(sheets), 2)}
    assert ("cryptoquote/cryptoquote.css", "site.css") in pairs
    # The sheets in one folder are written together.
    apart = [(a, b) for a, b in pairs if "/" not in a or Path(a).parent != Path(b).parent]
    shared = {(a, b): own_classes(a) & own_classes(b) - ADJUSTED for a, b in apart}
    assert {pair: names for pair, names in shared.items() if names} == {}
