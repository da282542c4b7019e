"""Works a puzzle's categories out from its clues, where it lists none, or not all.

Things go together if the clues use them alike ("smokes ...", "the ... house"), or if they are of
one kind in the thesaurus. Two that a clue puts in one row are never of one category.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import combinations, groupby, product
from statistics import mean

from unpuzzle.core.budget import Budget
from unpuzzle.language.meanings import profile_of
from unpuzzle.language.thesaurus import is_a_common_word, kinds_of
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES
from unpuzzle.puzzles.logic.english.lattice import is_open
from unpuzzle.puzzles.logic.english.vocabulary import (
    classes,
    is_general,
    nature_of,
    phrases,
    sex_of,
    verb_of,
)
from unpuzzle.puzzles.logic.model.sheet import Category
from unpuzzle.puzzles.logic.printed.headings import kind_of_all
from unpuzzle.puzzles.logic.words.tokens import (
    FUNCTION_WORDS,
    Token,
    keys_at,
    root,
    singular,
    tokens_of,
)

UNNAMED = "another"
MOST_THINGS = 80
_TITLES = """mr mrs ms miss dr professor canon major sir lady lord captain colonel aunt uncle
    inspector brother sister father""".split()
_SAME_VERBS = {
    "keep": "own",
    "have": "",
    "be": "",
    "do": "",
    "prefer": "like",
    "love": "like",
    "sip": "drink",
}
_NO_LINK = {
    *COMPARATIVES,
    *classes()["NEIGHBOURS"],
    *"not no neither nor or and next beside between adjacent".split(),
}
_NO_THINGS = ("morning", "afternoon", "evening", "centre", "center", "central")
_HEADINGS = {
    "verb drink": "Drink",
    "verb smoke": "Smoke",
    "verb eat": "Food",
    "verb teach": "Subject",
}
_HEADINGS |= {"verb drive": "Vehicle", "verb grow": "Plant", "verb play": "Pastime"}
_BEFORE_A_HEADING = ("different", "same", "certain", "unique")
_ASKED = ("wear", "carry", "drink", "keep", "drive", "play", "grow", "own", "eat", "like")
_APART = -20.0
_LIKELY = 0.8  # the least mean likeness within a category


@dataclass
class Found:
    """Something that may be an item."""

    name: str
    is_capitalised: bool | None  # None, if it has only been seen to start a sentence
    uses: set[str] = field(default_factory=set)
    links: set[int] = field(default_factory=set)  # the clues that put it in a row with another
    is_from_story: bool = False


def _is_verb(tokens: Sequence[Token], at: int) -> bool:
    word, before = tokens[at].key, tokens[at - 1].key if at else ""
    if not at or before in ("the", "a", "an") or tokens[at].text[0].isupper():
        return False
    if before in ("not", "who", "never") or (
        before in classes()["BE"] and verb_of(word) not in (None, word)
    ):
        return True
    if (before in classes()["BE"] and word.endswith("ed")) or (
        tokens[-1].text == "?" and word in _ASKED
    ):
        return True
    if tokens[at - 1].possessive or before in classes()["P"] - {"to"} or _is_verb(tokens, at - 1):
        return False
    if verb := verb_of(word):
        return verb != word or before.endswith("s") or before in ("to", "they")
    after = keys_at(tokens, at + 1, 1)
    is_followed = after in ("the", "a", "an", "in", "at", "on") or (
        after and is_open(after) and not verb_of(after)
    )
    return word.endswith("ed") or bool(word.endswith("s") and is_followed and is_open(before))


def _runs(tokens: Sequence[Token], known: Set[str]) -> Iterator[tuple[int, list[Token]]]:
    """Stretches of words that may be, or hold, a thing's name."""

    def is_naming(at: int) -> bool:
        token = tokens[at]
        if token.kind != "word" or token.key in _NO_THINGS or singular(token.key) in known:
            return False
        if (token.key in _TITLES and token.text[0].isupper()) or (
            at and token.text[0].isupper() and token.key not in FUNCTION_WORDS
        ):
            return True
        is_grammar = any(
            len(words) == 1 and name != "UNIT" for words, name in phrases().get(token.key, ())
        )
        return is_open(token.key) and not is_grammar and not _is_verb(tokens, at)

    for is_run, places in groupby(range(len(tokens)), is_naming):
        run: list[Token] = []
        for at in places if is_run else ():
            # A name ends at its 's, and where its capitals do.
            if run and (
                run[-1].possessive
                or (
                    run[-1].text[0].isupper()
                    and at > 1
                    and tokens[at].text.islower()
                    and not is_general(tokens[at].key)
                )
            ):
                yield at - len(run), run
                run = []
            run.append(tokens[at])
        if run:
            yield at + 1 - len(run), run


def _is_plain(between: Sequence[Token]) -> bool:
    """Whether only a short word or two, or the start of a list, part a verb from a thing."""
    return (
        len(between) < 3
        or between[-2].key in ("or", "nor", "and")
        or between[-1].key in ("or", "nor", "and")
    )


def _verb_for(tokens: Sequence[Token], start: int, end: int) -> str:
    """That it is the object of, or the subject of in the passive."""
    before = [at for at in range(max(start - 6, 0), start) if _is_verb(tokens, at)]
    after = [at for at in range(end + 1, min(end + 3, len(tokens))) if _is_verb(tokens, at)]
    before = [at for at in before if at == before[-1] and _is_plain(tokens[at + 1 : start])]
    is_passive = (
        after and tokens[end].key in classes()["BE"] and not tokens[after[0]].key.endswith("ing")
    )
    is_active = keys_at(tokens, end, 1) in (("grow", "grows") if start else ("grow",))
    at = before[-1] if before else after[0] if is_passive else end if is_active else None
    verb = "" if at is None else verb_of(tokens[at].key) or root(tokens[at].key)
    return _SAME_VERBS.get(verb, verb)


def things_in(clues: Sequence[str], story: Sequence[str], known: Set[str]) -> list[Found]:
    sentences = [tokens_of(text) for text in (*clues, *story)]
    runs = [list(_runs(tokens, known)) for tokens in sentences]
    pairs = {(run[0].key, run[-1].key) for own in runs for _, run in own if run[1:]}
    heads = Counter(last for first, last in pairs if first not in _TITLES)
    story_words = {
        singular(t.key) for tokens in sentences[len(clues) :] for t in tokens if t.text.islower()
    }
    things: dict[str, Found] = {}
    for number, (tokens, own) in enumerate(zip(sentences, runs, strict=True)):
        is_story = number >= len(clues)
        is_link = not is_story and _NO_LINK.isdisjoint(token.key for token in tokens)
        for start, run in own:
            uses = {f"verb {_verb_for(tokens, start, start + len(run))}"} - {"verb ", "verb live"}
            while (
                run
                and run[0].key not in _TITLES
                and run[-1].text.islower()
                and (is_general(last := run[-1].key) or heads[last] > 1)
            ):
                is_agent = last.endswith("er") and last in classes()["person"]
                verb = verb_of(last[:-2]) or verb_of(last[:-1]) or ""
                uses = (
                    {f"verb {_SAME_VERBS.get(verb, verb)}"}
                    if is_agent
                    else set()
                    if last in classes()["person"]
                    else {f"noun {singular(last)}"}
                )
                run = run[:-1]
            while run[1:] and run[0].key in classes()["PARTICLE"]:
                run = run[1:]
            is_an_order = not start and is_story and len(run) == 1 and bool(verb_of(run[0].key))
            is_an_order = is_an_order or (
                is_story and keys_at(tokens, start - 1, 1) in _BEFORE_A_HEADING
            )
            if not run or is_an_order or (len(run) == 1 and is_general(run[0].key)):
                continue
            name = " ".join(re.sub("'s?$", "", token.text) for token in run)
            key = " ".join(singular(token.key) for token in run)
            is_capitalised = name[0].isupper() if start else None
            thing = things.setdefault(
                key, Found(name, is_capitalised, is_from_story=is_story or key in story_words)
            )
            if thing.is_capitalised is None and start:
                thing.name, thing.is_capitalised = name, is_capitalised
            before = tokens[start - 1].key if start else ""
            after = keys_at(tokens, start + len(run), 1)
            is_owned = after == "owner" or keys_at(tokens, start - 3, 2) == "owner of"
            uses |= {"verb own"} if is_owned and not uses else set()
            thing.uses |= uses | {f"after {before}"} & {"after from", "after in", "after with"}
            thing.uses |= {"title"} if run[0].key in _TITLES and run[1:] else set()
            thing.uses |= (
                {"the name"} if before == "the" and name[0].isupper() and not uses else set()
            )
            thing.links |= {number} if is_link else set()
    for thing in things.values():
        if thing.is_capitalised is None:
            thing.is_capitalised = (
                "title" in thing.uses
                or sex_of(thing.name) != ""
                or not (
                    (thing.uses or thing.is_from_story) and is_a_common_word(thing.name.lower())
                )
            )
            thing.name = thing.name if thing.is_capitalised else thing.name.lower()
    # "The retired pilot" is "the pilot".
    for key in [
        key
        for key in things
        if " " in key and key.split()[-1] in things and not things[key].is_capitalised
    ]:
        things[key.split()[-1]].uses |= things.pop(key).uses
    return [thing for thing in things.values() if words_of(thing.name)]


def likeness(one: Found, other: Found) -> float:
    if one.links & other.links:
        return _APART
    score = 0.0
    for kind, weight in (("noun", 3), ("verb", 3), ("title", 3), ("the", 1.5), ("after", 1)):
        own, theirs = ({use for use in each.uses if use.startswith(kind)} for each in (one, other))
        score += weight if own & theirs else -1 if own and theirs else -0.5 * bool(own or theirs)
    if one.is_capitalised != other.is_capitalised:
        return score - 2
    if not one.is_capitalised:
        are_people = {nature_of(each.name.split()[-1]) == "person" for each in (one, other)}
        score += -2 if len(are_people) == 2 else 1 * (True in are_people)
    own_kinds, their_kinds = (kinds_of(words_of(each.name)) for each in (one, other))
    steps = min((own_kinds[k] + their_kinds[k] for k in own_kinds.keys() & their_kinds), default=12)
    own_profile, their_profile = (profile_of(words_of(each.name)) for each in (one, other))
    closeness = own_profile.closeness(their_profile) if own_profile and their_profile else 0
    meaning = max(3 - 0.4 * steps, -0.5) + min(20 * closeness, 1)
    score += 1.5 * bool(one.is_capitalised and sex_of(one.name) and sex_of(other.name))
    return score + (1 + max(meaning, 0) / 2 if one.is_capitalised else meaning)


def guess_categories(things: Sequence[Found], rows: int, budget: Budget) -> list[Category]:
    """A category may be short of one item, which no clue needs to name."""
    things = sorted(things, key=lambda thing: thing.is_from_story)[:MOST_THINGS]
    table = [[0.0] * len(things) for _ in things]
    for a, b in combinations(range(len(things)), 2):
        table[a][b] = table[b][a] = likeness(things[a], things[b])
    main = [at for at, thing in enumerate(things) if not thing.is_from_story]
    groups = _improved(_merged(main, table, rows, budget), table, rows, budget)
    spare = [at for at in range(len(things)) if at not in main or [at] in groups]
    categories = []
    for group in groups:
        if len(group) == rows - 1 and spare:
            fit, best = max((mean(table[at][own] for own in group), at) for at in spare)
            group += (
                [spare.pop(spare.index(best))]
                if fit >= (0 if best in main else _LIKELY / 2)
                else []
            )
        least = -_LIKELY if len(group) == rows else 0
        if (
            len(group) >= max(rows - 1, 2)
            and mean(table[a][b] for a, b in combinations(group, 2)) >= least
        ):
            categories.append(_category([things[at] for at in sorted(group)], rows))
    return categories


def _merged(
    places: list[int], table: list[list[float]], rows: int, budget: Budget
) -> list[list[int]]:
    groups = [[at] for at in places]
    while True:
        budget.check()
        joins = (
            (sum(table[a][b] for a, b in product(one, other)) / (len(one) * len(other)), one, other)
            for one, other in combinations(groups, 2)
            if len(one) + len(other) <= rows
        )
        score, one, other = max(joins, key=lambda join: join[0], default=(-1.0, [], []))
        if score < 0:
            return sorted(groups, key=min)
        groups.remove(other)
        one += other


def _improved(
    groups: list[list[int]], table: list[list[float]], rows: int, budget: Budget
) -> list[list[int]]:
    """Moves and swaps things while that helps. A category that is whole counts for more."""

    def worth(group: list[int]) -> float:
        bonus = {rows: 1.5 * rows, rows - 1: 0.5 * rows}.get(len(group), 0)
        return bonus + sum(table[a][b] for a, b in combinations(group, 2))

    is_better = True
    while is_better:
        is_better = False
        for one, other in combinations(groups, 2):
            budget.check()
            for a, b in product([*one, None], [*other, None]):
                new = [
                    [x for x in (*own, got) if x not in (given, None)]
                    for own, given, got in ((one, a, b), (other, b, a))
                ]
                if (
                    max(map(len, new)) <= rows
                    and sum(map(worth, new)) > worth(one) + worth(other) + 0.01
                ):
                    one[:], other[:] = new
                    is_better = True
                    break
    return [group for group in groups if group]


def _category(things: list[Found], rows: int) -> Category:
    names = [thing.name for thing in things]
    uses = Counter(use for thing in things for use in thing.uses)
    heading = "Name" if uses["title"] else "Who" if uses["the name"] > 1 else kind_of_all(names)
    usual = next(
        (use for use, n in uses.most_common() if n > 1 and use[:4] in ("noun", "verb")), ""
    )
    if uses["the name"] > 1:
        usual = ""
    if usual in _HEADINGS or (usual.startswith("noun") and heading in ("Thing", "Name")):
        heading = _HEADINGS.get(usual, usual[5:].capitalize())
    return Category(heading, (*names, *[f"{UNNAMED} {heading.lower()}"] * (rows - len(names))))
