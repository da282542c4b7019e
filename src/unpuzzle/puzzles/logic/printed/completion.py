"""Finishes a sheet from its own words: categories that it does not list, and loose clues."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.english.lookup import SURE
from unpuzzle.puzzles.logic.english.mentions import Finder
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.english.vocabulary import classes, sex_of
from unpuzzle.puzzles.logic.english.wording import listing
from unpuzzle.puzzles.logic.formats.layout import in_clues, sentences_of
from unpuzzle.puzzles.logic.formats.notation import NOTHING, is_notation
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.model.sheet import (
    MAX_CLUE,
    MAX_ROWS,
    Category,
    Sheet,
    Written,
    require_sound,
    same_name,
)
from unpuzzle.puzzles.logic.printed.headings import distinct, heading_for
from unpuzzle.puzzles.logic.printed.story_lists import Listed, gists_of, lists_in
from unpuzzle.puzzles.logic.words.numbers import ORDINALS, SPELLED
from unpuzzle.puzzles.logic.words.tokens import singular, tokens_of

_MOST_SENTENCES = 200
_COUNT = re.compile(
    rf"\b({'|'.join(SPELLED)}|\d\d?) (?:[\w-]+ ){{0,2}}?([a-z-]+s|men|women|children|people)\b",
    re.IGNORECASE,
)
_ABOUT_ALL = re.compile(
    r"\b(each(?! other)|every(one|body)? (?!morning|day|night|evening)"
    r"|no two|puzzles?|clues?|different (?!people|from)"
    r"|work out|find out|figure out|you|your|numbered \w+ (to|through)|in a (row|line))\b"
    r"|^(use|read|solve|match|find|determine|discover|draw|help)\b",
    re.IGNORECASE,
)
_OF_EACH = re.compile(r"\b(each|different|no two|you|your)\b", re.IGNORECASE)
_IN_TURN = re.compile(
    r"\bfrom (left to right|right to left|top to bottom|bottom to top"
    r"|first to last|front to back)\b",
    re.IGNORECASE,
)
_HALF = re.compile(
    r"\b(men|women|boys|girls|ladies|gentlemen|brothers|sisters)\W*(?:are|were|named)?\W*$"
)


def completions(sheet: Sheet, budget: Budget) -> Iterator[Sheet]:
    """The last has no category that was guessed from the clues, and may be the only one."""
    story = [each for each in sentences_of(sheet.story) if len(each) < MAX_CLUE]
    if len(story) > _MOST_SENTENCES or any(is_notation(clue.text) for clue in sheet.clues):
        yield sheet
        return
    sheet = _right_way_round(sheet._replace(categories=tuple(map(_in_short, sheet.categories))))
    lists = {sentence: list(_with_halves_joined(list(lists_in(sentence)))) for sentence in story}
    rows = _rows(sheet, [listed for own in lists.values() for listed in own])
    found, listing_sentences = _from_story(sheet, lists, rows)
    rest = [each for each in story if each not in listing_sentences]
    notes = [f"these categories were found in the story: {_shown(found)}"] if found else []
    known = distinct(
        [*sheet.categories, *sorted(found, key=lambda own: not own.name.startswith("Name"))]
    )
    # Whatever comes before "Three knights rode out" is a preamble.
    opening = next((at for at, each in enumerate(rest[:3]) if _is_counted(each, rows)), 0)
    rest = rest[0 if sheet.categories else opening :]
    if len(sheet.categories) < 2 and rows:
        texts = [clue.text for clue in sheet.clues] or [
            s for s in rest if not _is_about_all(s, rows) and "?" not in s
        ]
        texts = [text for text in texts if not _is_about_all(text, rows) and len(text) < MAX_CLUE]
        for guessed in _guesses(
            sheet, known, texts, [s for s in story if s not in texts], rows, budget
        ):
            note = (
                f"these categories were worked out from the clues, so check them: {_shown(guessed)}"
            )
            yield _finished(sheet, distinct([*known, *guessed]), rest, [*notes, note])
    yield _finished(sheet, known, rest, notes)


def _in_short(category: Category) -> Category:
    """Of "one is a keen angler, one only reads crime novels", the items are the last words."""
    phrases = [item[4:] for item in category.items if item.startswith("one ")]
    is_described = len(phrases) == len(category.items) and any(" " in each for each in phrases)
    name = re.sub(r"^Each \w+ ", "", category.name)
    return Category(name, gists_of(phrases)) if is_described else category


def _right_way_round(sheet: Sheet) -> Sheet:
    """People's names are no headings: a table that starts with a row of them runs across."""
    headings = [own.name for own in sheet.categories]
    is_even = len({len(own.items) for own in sheet.categories}) == 1
    if not is_even or sum(bool(name.strip() and sex_of(name)) for name in headings[1:]) < max(
        2, len(headings) // 2
    ):
        return sheet
    rows = zip(*((own.name, *own.items) for own in sheet.categories), strict=True)
    return sheet._replace(categories=tuple(Category(name, tuple(items)) for name, *items in rows))


def _shown(categories: Sequence[Category]) -> str:
    return listing([f"{name} ({', '.join(items)})" for name, items in categories])


def _guesses(
    sheet: Sheet,
    known: Sequence[Category],
    clues: list[str],
    story: list[str],
    rows: int,
    budget: Budget,
) -> Iterator[list[Category]]:
    # The thesaurus is opened only for a puzzle that needs it.
    from unpuzzle.puzzles.logic.printed.guessing import MOST_THINGS, guess_categories, things_in

    words = {
        singular(t.key) for own in known for name in (own.name, *own.items) for t in tokens_of(name)
    }
    questions = [
        each for each in story if re.match(r"(\w+\W+){0,4}(who|which|what|whose)\b.*\?", each, re.I)
    ]
    others = [each for each in story if each not in questions]
    if len(clues) <= MOST_THINGS and (
        guessed := guess_categories(
            things_in([*clues, *questions[-3:]], others, words), rows, budget
        )
    ):
        yield guessed


def _with_halves_joined(lists: list[Listed]) -> Iterator[Listed]:
    """Two men and two women are four people."""
    for one, other in pairwise(lists):
        if _HALF.search(one.before) and _HALF.search(other.before):
            yield Listed((*one.items, *other.items), "their names are")
    yield from lists


def _rows(sheet: Sheet, lists: list[Listed]) -> int:
    if sheet.categories:
        return len(sheet.categories[0].items)
    opening = " ".join([sheet.story, *(clue.text for clue in sheet.clues[:1])])
    said = [
        (SPELLED.get(found[1].lower()) or int(found[1]))
        + bool(re.search(r"[A-Z]\w+ and $", opening[: found.start()][-30:]))
        for found in _COUNT.finditer(opening)
        if found[1].lower() != "zero"
    ]
    votes = Counter(len(listed.items) for listed in lists if len(listed.items) > 2)
    votes.update(number for number in said[:1] if number > 1)
    votes.update(dict.fromkeys((number for number in said if number > 2), 0.5))
    return next((size for size, _ in votes.most_common() if size <= MAX_ROWS), 0)


def _from_story(
    sheet: Sheet, lists: dict[str, list[Listed]], rows: int
) -> tuple[list[Category], set[str]]:
    """The categories that a story adds, and the sentences that list any."""
    taken = {same_name(item) for category in sheet.categories for item in category.items}
    found, sentences = [], set()
    for sentence, own in lists.items():
        others = [
            *(clue.text for clue in sheet.clues),
            *(each for each in lists if each != sentence),
        ]
        for listed in own:
            # What leads up to a list can look like one more item.
            items = listed.items[-rows:] if len(listed.items) == rows + 1 > 3 else listed.items
            names = set(map(same_name, items))
            if len(names) != rows or len(items) != rows:
                continue
            if not names & taken and not _are_headings(items):
                category = Category(heading_for(listed._replace(items=items)), items)
                mentioned = _how_many_mentioned(items, others) + bool(scale_of(category))
                if mentioned < (2 if sheet.categories[1:] or rows == 2 else 1):
                    continue
                found.append(category)
                taken |= names
                sentences.add(sentence)
    return found, sentences


def _are_headings(items: Sequence[str]) -> bool:
    """As in "find each one's name, age and destination"."""
    words = [set(item.split()) for item in items]
    return sum(not classes()["attribute"].isdisjoint(own) for own in words) > 1


def _how_many_mentioned(items: Sequence[str], texts: Sequence[str]) -> int:
    words = {singular(token.key) for text in texts for token in tokens_of(text[:MAX_CLUE])}
    keys = [{singular(token.key) for token in tokens_of(item)} for item in items]
    shared = set.intersection(*keys)
    return sum(bool((own - shared) & words) for own in keys)


def _is_about_all(sentence: str, rows: int) -> bool:
    return bool(_ABOUT_ALL.search(sentence)) or _is_counted(sentence, rows)


def _is_counted(sentence: str, rows: int) -> bool:
    counts = (found[1].lower() for found in _COUNT.finditer(sentence[:40]) if found.start() < 11)
    is_counted = any(SPELLED.get(count) == rows or count == str(rows) for count in counts)
    return is_counted and not sentence.startswith("The ")


def _finished(
    sheet: Sheet, categories: tuple[Category, ...], loose: list[str], notes: list[str]
) -> Sheet:
    """`loose` has the story's sentences that may be clues."""
    own = sheet._replace(categories=categories, notes=(*sheet.notes, *notes))
    try:
        require_sound(own._replace(kind=sheet.kind or "list"))
    except InputError:
        return own
    rows, finder = (
        len(categories[0].items),
        cache(lambda: Finder(Subject(Puzzle("list", categories)))),
    )

    def mentions(text: str) -> int:
        found = finder().mentions(tokens_of(text))
        return sum(
            each.items[0] >= rows and (each.doubt == SURE or len(found) > 1) for each in found
        )

    moved = [
        s
        for s in sentences_of(sheet.story)[:_MOST_SENTENCES]
        if _IN_TURN.search(s) and "?" not in s and _is_an_order(s, rows)
    ]
    clues = list(sheet.clues)
    if not clues:
        moved += [
            s
            for s in loose
            if s not in moved
            and "?" not in s
            and mentions(s) > _is_about_all(s, rows) * (1 + 9 * bool(_OF_EACH.search(s)))
        ]
        # One sentence alone, above a list of categories, is only pointed out.
        moved = moved if moved[1:] or not sheet.categories else []
        clues = in_clues(moved)
    elif moved:
        clues += map(Written, moved)
        notes = [
            *notes,
            f"{quoted(moved[0], 60)} in the story was taken as clue {len(sheet.clues) + 1}",
        ]
    if notes and not sheet.categories:
        clues = [
            c._replace(notation=NOTHING)
            if _is_about_all(c.text, rows) and len(c.text) < MAX_CLUE and not mentions(c.text)
            else c
            for c in clues
        ]
    story = sheet.story
    for sentence in moved:
        story = story.replace(sentence, "", 1)
    story = (
        "\n".join(" ".join(line.split()) for line in story.splitlines() if line.strip())
        if moved
        else story
    )
    if notes or not sheet.clues or len(categories) < 2:
        categories = (*categories, *_floors(categories, clues))
    return own._replace(
        story=story, categories=categories, clues=tuple(clues), notes=(*sheet.notes, *notes)
    )


def _is_an_order(sentence: str, rows: int) -> bool:
    """Whether it gives the order, and does not just say that there is one."""
    is_loose = re.search(r"\b(order|numbered|necessarily|different)\b", sentence)
    return not is_loose and any(
        len(listed.items) == rows for listed in lists_in(_IN_TURN.sub("", sentence))
    )


def _floors(categories: Sequence[Category], clues: Sequence[Written]) -> list[Category]:
    """A block of flats has its floors, whether or not they are listed."""
    said = " ".join(clue.text for clue in clues).lower()
    listed = " ".join(name for own in categories for name in (own.name, *own.items)).lower()
    if not re.search(r"\bfloors?\b", said) or re.search("floor|storey|level", listed):
        return []
    names = ("ground", *ORDINALS) if "ground floor" in said else ORDINALS
    return [Category("Floor", names[: len(categories[0].items)])]
