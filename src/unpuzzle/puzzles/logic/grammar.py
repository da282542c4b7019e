"""Reads a clue's sentences, from its shape: lists, pairs, and what and, or and nor join."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from unpuzzle.puzzles.logic.comparatives import COMPARATIVES
from unpuzzle.puzzles.logic.model import Atom, Choice, Different, Fact, Item, Paired, Same
from unpuzzle.puzzles.logic.relations import (
    MENTION,
    NEGATION,
    NUMBER,
    Relations,
    TooFewItems,
    Unclear,
    denial,
    options_of,
)

_BE = r"(?:is|are|was|were|will be|have been|has been)"
_UNITS = r"(?:(?:second|minute|hour|day|week|month|year|dollar|place|point)s?|inch|foot|mile)"
# Other ways to say the same, in the order in which they are replaced.
_REWORDINGS = [
    (re.compile(pattern), wording)
    for pattern, wording in (
        (r"\b(exactly|precisely|somewhere|sometime|somewhat|some ?time|also|definitely) ", ""),
        (r"^(\w+ 's clue|we know that|it is known that|note that) ,? ?", ""),
        (r"\b(at least|no (?:fewer|less) than)(?= #| one)", "atleast"),
        (r"\b(at most|no more than|up to)(?= #| one)", "atmost"),
        (r"(#\S+|\bone) or more\b", r"atleast \1"),
        (r"\ba dozen\b", "#12"),
        (rf"(?<!half )\ban? (?={_UNITS} (?:{'|'.join(COMPARATIVES)}|apart))", "one "),
        (
            r"\b((next door|next|adjacent) to|beside|alongside|neighbou?rs? (of|to)|adjoins)\b",
            "nextto",
        ),
        (r"\b(?:has|have|had) (?:an?|the) (?:next door )?neighbou?r\b", "is nextto"),
        (rf"^({MENTION}) 's (?:next door )?neighbou?r\b", r"nextto \1"),
        (rf"({MENTION}) 's (?:next door )?neighbou?r\b", r"nextto \1"),
        (
            rf"\b(?:on|to|at) (?:the )?({MENTION})(?: \w+)? 's (immediate )?(left|right)\b",
            r"\2\3 of \1",
        ),
        (r"\b(?:to the |on the )?immediate (left|right)\b", r"immediately \1"),
        (r"\b(?:further|farther) (?:to the )?(left|right) than\b", r"\1 of"),
        (r"\b(?:other than|different (?:\w+ )?(?:from|than|to))\b", "not"),
        (r"\bthe same (?:\w+ )?as\b", ""),
        (r"\bno(?= \w+ (?:\w+ )?between)", "#0"),
        (r"\bnot only\b", ""),
        (r"\bin between\b", "between"),
        (rf"(?<= )(between [^@]*{MENTION}[^@]*?) and\b", r"\1 &"),
    )
]
_PAIR = re.compile(r"(?:out of|of|between|among|as for) .* one .* the other .+")
_IN_SOME_ORDER = re.compile(r"(?:, )?in (?:some|no particular|either) order(?: ,)?")
_DIFFERENT = re.compile(
    r"(?P<list>.+ and .+?) (?:[a-z#\d]+ ){1,4}?"
    r"(?:(?:different|distinct|separate|differ)\b[a-z ]*|not the same[a-z ]*)"
)
_ROLL_CALL = re.compile(rf"the #\d+ (?:[a-z]+ ){{0,3}}?{_BE} (?:, )?(?P<list>.+ and .+)")
_LYING_BETWEEN = re.compile(
    rf"(?:there {_BE} )?{NUMBER} (?:between|separates?) "
    r"(?P<one>.*?@.+?) (?:&|and|from) (?P<other>.+)"
)
_MUTUAL = re.compile(
    r"(?P<rest>.*?)(?:nextto (?:each other|one another)|(?:next door )?neighbou?rs"
    rf"|adjacent\b[a-z ]*|side by side|neighbou?ring \w+|(?P<apart>(?<!\S){NUMBER} apart))"
)
_PRONOUN = re.compile(r"(?:he|she|it|they|his|her|its|their|this \w+|that \w+)\b")
_VERB = re.compile(r"\s*(is|was|has|had|\w+[^s]s|\w+ed) ")
_NEW_SUBJECT = re.compile(rf"(?:{MENTION}|the|mrs?|ms|dr|neither|either|there)\b")


class Grammar:
    def __init__(self, relations: Relations) -> None:
        self._relations = relations
        self._subject: Item | None = None

    def facts(self, shape: str) -> list[Fact]:
        facts = []
        for sentence in shape.split(" . "):
            sentence = sentence.removesuffix(" .").strip(" ,")
            for pattern, wording in _REWORDINGS:
                sentence = " ".join(pattern.sub(wording, sentence).split())
            facts += self._sentence(sentence) if sentence.strip(".") else []
        return list(dict.fromkeys([*self._relations.asides, *facts]))

    def _count(self, text: str) -> int:
        return len(self._relations.items_in(text))

    def _sentence(self, text: str) -> list[Fact]:
        if _PAIR.fullmatch(text):
            return self._pair(text)
        if _IN_SOME_ORDER.search(text):
            return self._pair_in_some_order(_IN_SOME_ORDER.sub("", text))
        found = _ROLL_CALL.fullmatch(text) or _DIFFERENT.fullmatch(text)
        is_denied = NEGATION.search(text.replace("not the same", ""))
        if found and not is_denied and not self._count(text[found.end("list") :]):
            return [Different(self._things(found["list"]))]
        if found := _LYING_BETWEEN.fullmatch(
            text.replace(" from ", " ") if " & " in text else text
        ):
            one, other = map(self._relations.thing, found.group("one", "other"))
            return [self._relations.apart(one, other, found, 1)]
        if (found := _MUTUAL.fullmatch(text)) and " and " in found["rest"]:
            first, _, second = found["rest"].partition(" and ")
            verb = "is not" if NEGATION.search(second) else "is"
            relation = f"{found['apart']} from" if found["apart"] else "nextto"
            return self._clause(f"{first} {verb} {relation} {NEGATION.sub('', second)}")
        if found := re.fullmatch(r"if (.+?) (?:, then|then|,) (.+)", text):
            unless = options_of(denial(self._firmly(self._clause, found[1])))
            return [Choice((*unless, *options_of(self._firmly(self._clause, found[2]))), False)]
        return [fact for clause in self._clauses(text) for fact in self._clause(clause)]

    def _things(self, text: str) -> tuple[Item, ...]:
        parts = re.split(r" (?:, and|,|and|&) ", text.removeprefix("both ").strip(" ,"))
        return tuple(map(self._relations.thing, parts))

    def _pair(self, text: str) -> list[Fact]:
        """The word "one" comes in the first two's descriptions too, so each is tried."""
        front, _, other = text.rpartition(" the other ")
        front = re.sub(r" (?:, )?(?:and|while|but|,)$", "", re.sub(r"^(out|as) ", "", front))
        for found in re.finditer(r"(?<!the)(?: ,)? one ", front):
            these = front[: found.start()].partition(" ")[2]
            if self._count(these) > 1:
                return [
                    self._paired(
                        self._things(these), self._things(f"{front[found.end() :]} , {other}")
                    )
                ]
        raise TooFewItems

    def _pair_in_some_order(self, text: str) -> list[Fact]:
        items = self._relations.items_in(text)
        self._relations.require_plain(NEGATION.sub("nor", text))
        if len(items) < 4:
            raise TooFewItems
        return [self._paired(tuple(items[:2]), tuple(items[2:]))]

    def _paired(self, these: tuple[Item, ...], those: tuple[Item, ...]) -> Paired:
        if len(these) != 2 or len(those) != 2:
            raise Unclear("only two things can be paired with two others")
        return Paired((these[0], these[1]), (those[0], those[1]))

    def _clauses(self, text: str) -> Iterator[str]:
        """Divides it where a conjunction starts a statement with a subject of its own."""
        start = 0
        joints = list(re.finditer(r" (?:, )?(?:and|but|while|whereas|although|though) ", text))
        for joint, later in zip(joints, [*joints[1:], None], strict=False):
            after = text[joint.end() : later.start() if later else None]
            if self._count(text[start : joint.start()]) > 1 and self._is_statement(after):
                yield text[start : joint.start()]
                start = joint.end()
        yield text[start:]

    def _is_statement(self, text: str) -> bool:
        return bool(_NEW_SUBJECT.match(text)) and self._count(text) > 1

    def _clause(self, text: str) -> list[Fact]:
        first = re.search(MENTION, text)
        if self._subject is not None and _PRONOUN.match(text):
            return self._predicate(self._subject, text)
        if not first:
            self._relations.require_plain(text)
            raise TooFewItems
        lead, rest = text[: first.start()], text[first.end() :]
        if facts := self._of_several(text):
            return facts
        subject = self._subject = self._relations.items_in(first[0])[0]
        if self._relations.has_relation(text[: first.end()]) or re.search(r"\bbetween\b", lead):
            # "The one next to Ann has the cat" is about the cat.
            last = list(re.finditer(MENTION, text))[-1]
            if last.start() == first.start():
                raise TooFewItems
            self._relations.require_plain(text[last.end() :])
            head, _, tail = text[: last.start()].rpartition("@")
            number, _, link = tail.partition(" ")
            self._relations.require_plain(link)
            if NEGATION.search(lead):
                raise Unclear("it describes something by what it is not")
            facts = self._relations.said_of(
                self._relations.items_in(last[0])[0], f"{head}@{number}"
            )
            return denial(facts) if NEGATION.search(link) else facts
        if (
            NEGATION.search(lead)
            and self._count(rest) == 1
            and not self._relations.has_relation(rest)
        ):
            lead, rest = NEGATION.sub("", lead, 1), f"not {rest}"
        self._relations.thing(f"{lead}{first[0]}")
        aside = re.match(r"(?: [a-z']+){0,3} , (.*?@.*?) , (?!and|or|nor|but)(.*@.*)", rest)
        if aside and not re.search(r"\b(either|neither)\b", aside[1]):
            return [*self._predicate(subject, aside[1]), *self._predicate(subject, aside[2])]
        return self._predicate(subject, rest)

    def _of_several(self, text: str) -> list[Fact]:
        """What is said of either A or B, of neither, or of both; and one statement or another."""
        found = re.fullmatch(
            r"(either |neither |both )?(.+?) (?:, )?(or|nor|and) (.*?@\d+)(.*)", text
        )
        if not found:
            return []
        opening, first, joint, second, rest = found.groups()
        if joint == "or" and self._count(first) > 1 and self._is_statement(second + rest):
            options = (self._firmly(self._clause, each) for each in (first, second + rest))
            return [Choice(sum(map(options_of, options), ()), bool(opening))]
        parts = [*first.split(" , "), second]
        if any(self._count(part) != 1 or self._relations.has_relation(part) for part in parts):
            return []
        if NEGATION.search(first) or re.search(
            rf"\b(n?either|{_BE})\b.*@\d+ *$", first.partition("@")[2]
        ):
            return []
        subjects = tuple(map(self._relations.thing, parts))
        rest = re.sub(r"\b(both|each|all) ", "", rest)
        said = [self._firmly(partial(self._predicate, each), rest) for each in subjects]
        if joint == "and":
            return [fact for facts in said for fact in facts]
        if joint == "or":
            return [Choice(_around_shared(sum(map(options_of, said), ())), bool(opening))]
        # By the custom of these puzzles, the two are not one.
        return [*(fact for facts in said for fact in denial(facts)), *self._unlike(subjects)]

    def _unlike(self, items: tuple[Item, ...]) -> list[Fact]:
        with suppress(Unclear):
            return [Different(items)] if len(items) > 2 or self._relations.same(*items) else []
        return []

    def _firmly(self, read: Callable[[str], list[Fact]], text: str) -> list[Fact]:
        """Something that may be false cannot also say things in passing."""
        before = len(self._relations.asides)
        facts = read(text)
        if len(self._relations.asides) > before:
            raise Unclear("it says too much at once")
        return facts

    def _predicate(self, subject: Item, text: str) -> list[Fact]:
        first, *others = re.split(r" (?:, )?(?:and|but|yet|while) ", f" {text.strip(' ,')} ")
        stand_alone = all(NEGATION.search(each) or _VERB.match(each) for each in others)
        if NEGATION.search(first) and " but " not in text and not stand_alone:
            raise Unclear("it is not clear how much is denied")
        facts = self._alternatives(subject, first)
        for other in others:
            # "Older than Ann and Bob".
            facts += self._alternatives(
                subject,
                self._completed(first, other) if re.match(r"\s*(the |than )?@", other) else other,
            )
        return facts

    def _completed(self, first: str, later: str) -> str:
        """A later option takes the first one's relation, if it has none of its own."""
        if self._relations.has_relation(first) and not self._relations.has_relation(later):
            return f"{first.rpartition('@')[0]} {later.replace('than ', '')}"
        return later

    def _alternatives(self, subject: Item, text: str) -> list[Fact]:
        text = re.sub(r"\bone of (?=.* or )", "either ", text)
        if not re.search(r" n?or ", text):
            return self._relations.said_of(subject, text)
        parts = re.split(r"\b(n?either)\b", text, maxsplit=1)
        lead, opening, rest = parts if parts[1:] else ("", "", text)
        first, *others = re.split(r" (?:, )?n?or | , ", rest.strip(" ,"))
        is_denied = opening == "neither" or bool(NEGATION.search(lead))
        if not opening and NEGATION.search(first) and not any(map(NEGATION.search, others)):
            lead, _, first = NEGATION.sub("\0", first, 1).partition("\0")
            is_denied = True
        lead = NEGATION.sub("", lead, 1)
        if self._relations.has_relation(f"{lead} @0"):
            first, lead = f"{lead} {first}", ""
        self._relations.require_plain(NEGATION.sub("nor", lead))
        self._relations.asides += [
            self._relations.same(subject, item) for item in self._relations.items_in(lead)
        ]
        options: tuple[Atom, ...] = ()
        for option in (first, *(self._completed(first, other) for other in others)):
            options += options_of(self._firmly(partial(self._relations.said_of, subject), option))
        if is_denied or " nor " in text:
            return denial([Choice(options)])
        is_plain = all(isinstance(option, Same) and option.true for option in options)
        return [Choice(options, (bool(opening) and is_plain) or self._exclude_each_other(options))]

    def _exclude_each_other(self, options: tuple[Atom, ...]) -> bool:
        others = [option.other for option in options if isinstance(option, Same) and option.true]
        return len(others) == len(options) and not any(
            self._unlike((others[0], each)) for each in others[1:]
        )


def _around_shared(options: tuple[Atom, ...]) -> tuple[Atom, ...]:
    """ "Either A or B is C" is "C is either A or B"."""
    plain = [option for option in options if isinstance(option, Same)]
    if len(plain) == len(options) and len({option.other for option in plain}) == 1:
        return tuple(Same(option.other, option.one, option.true) for option in plain)
    return options
