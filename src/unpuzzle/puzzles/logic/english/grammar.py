"""Reads a clue's sentences, from its shape: lists, pairs, and what and, or and nor join."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.links import (
    RELATIVE,
    is_only_naming,
    links_in,
    main_verb,
    starts_with_noun,
)
from unpuzzle.puzzles.logic.english.relations import (
    MENTION,
    NEGATION,
    NUMBER,
    Relations,
    TooFewItems,
    Unclear,
    denial,
    options_of,
)
from unpuzzle.puzzles.logic.english.rewordings import reworded
from unpuzzle.puzzles.logic.model.puzzle import (
    Atom,
    Choice,
    Compare,
    Different,
    Fact,
    Item,
    Paired,
    Same,
)

_BE = r"(?:is|are|was|were|will be|have been|has been)"
_PAIR = re.compile(r"(?:out of|of|between|among|as for) .* one .* the other .+")
_IN_SOME_ORDER = re.compile(r"(?:, )?in (?:some|no particular|either) order(?: ,)?")
_DIFFERENT = re.compile(
    r"(?P<list>.+ and .+?) (?:[a-z#\d]+ ){1,4}?"
    r"(?:(?:different|distinct|separate|differ)\b[a-z ]*|not the same[a-z ]*)"
)
_ROLL_CALL = re.compile(
    rf"the #\d+ (?P<noun>(?:[a-z]+ ){{0,3}}?)(?:{_BE} (?:, )?|, )(?P<list>.+ (?:and|,) .+)"
)
# "And so did Bob"; "but Bob was".
_ELLIPTIC = re.compile(
    r"\b(so|as|neither|nor) (did|does|is|was|has) (the )?@\d+[^@]*$"
    r"|(,|\bbut) (the )?@\d+( [a-z']+){0,2} (is|was|did|does|has)( not)?$"
)
# "Ann is older than Bob. He" can be about either, for all that a name shows.
_EITHER_PERSON = re.compile(
    r"\b(?:than|to|of|before|after|above|below|behind) @\d+ (?:, )?(?:\.|and|but) (s?he|his|her)\b"
)
_LYING_BETWEEN = re.compile(
    rf"(?:there {_BE} )?{NUMBER} (?:between|separates?) "
    r"(?P<one>.*?@.+?) (?:&|and|from) (?P<other>.+)"
)
_MUTUAL = re.compile(
    r"(?P<rest>.*?)(?:nextto (?:each other|one another)|(?:next door )?neighbou?rs"
    r"|(?:adjacent|consecutive)\b[a-z ]*|side by side|neighbou?ring \w+"
    rf"|(?P<apart>(?<!\S){NUMBER} apart))"
)
_PRONOUN = re.compile(r"(?:he|she|it|they|his|her|its|their|this \w+|that \w+)\b")
_VERB = re.compile(r"\s*(is|was|has|had|\w+[^s]s|\w+ed) ")
_NEW_SUBJECT = re.compile(rf"(?:{MENTION}|the|mrs?|ms|dr|neither|either|there)\b")
_NOUN_PHRASE = re.compile(r"\s*(the |than |mrs? |ms )?@|\s*the (\w+ )+(who|with|in)\b")
_JOINT = re.compile(r" (?:(?:, )?(?:and|but|while|whereas|although|though|so)|,) ")
# Between commas or brackets.
_REMARK = re.compile(r" , ((?:who|which|whose) [^,]*[^, ])( ,|$)")
# After a subject, a relation that only describes it: "the red house next to the Dane".
_DESCRIBING = re.compile(
    r"(?: (?:house|one|owner|person|man|woman))?(?: (?:who|that|which)\b|(?: (?:living|directly"
    r"|immediately|just|to|on|the))* (?:nextto|left|right|above|below)\b)"
)
_OWN_NEIGHBOUR = re.compile(
    r"^((?:the )?(@0)\b[^.]*? (?:and|but|\.)) (?:his|her)(?= (?:\w+ ){0,2}neighbou?r)"
)
_AT_BOTH_ENDS = re.compile(r"\b(?:at|on) (?:the |opposite |different )+(?:#2 )?ends\b")


class Grammar:
    def __init__(self, relations: Relations) -> None:
        self._relations = relations
        self._subject: Item | None = None

    def facts(self, shape: str) -> list[Fact]:
        if found := _EITHER_PERSON.search(shape):
            raise Unclear(f"it is not clear who {quoted(found[1])} is")
        facts = []
        for sentence in _OWN_NEIGHBOUR.sub(r"\1 the \2 's", shape).split(" . "):
            sentence = re.sub("(, )+", ", ", sentence.removesuffix(" .")).strip(" ,")
            sentence, remarks = self._without_remarks(reworded(sentence).strip(" ,"))
            facts += remarks + (self._sentence(sentence) if sentence.strip(".") else [])
        facts = list(dict.fromkeys([*self._relations.asides, *facts]))
        self._require_possible(facts)
        return facts

    def _require_possible(self, facts: list[Fact]) -> None:
        """One thing cannot go with two of a category, so that is not what was meant."""
        ties = [fact for fact in facts if isinstance(fact, Same) and fact.true]
        for one, other in combinations(ties, 2):
            if len(unshared := {one.one, one.other} ^ {other.one, other.other}) == 2:
                self._relations.same(*sorted(unshared))

    def _without_remarks(self, text: str) -> tuple[str, list[Fact]]:
        """ ", who is 30," is true of what it follows, whatever the rest of the sentence says."""
        facts: list[Fact] = []
        while (found := _REMARK.search(text)) and "@" in (before := text[: found.start()]):
            remark, after = found[1], text[found.end() :]
            is_open = NEGATION.search(remark) or re.search(r"\bn?either\b", remark)
            more = re.match(r"(?: [^,]+ ,)*? (?:[^,]+ )?n?or [^,]*[^, ]( ,|$)", after)
            if is_open and more and not re.search(" n?or ", remark) and starts_with_noun(more[0]):
                remark, after = f"{remark} ,{more[0].removesuffix(' ,')}", after[more.end() :]
            if self._count(before) == 1 and self._relations.has_relation(before):
                raise Unclear("it is not clear whom the remark between commas is about")
            if self._count(remark):
                facts += self._predicate(
                    self._relations.items_in(before)[-1], remark.partition(" ")[2]
                )
            else:
                self._relations.require_plain(remark)
            goes_on = re.match(r" (@|the|one|mrs?|ms)\b", after)
            text = f"{before}{' ,' * bool(goes_on)}{after}"
        return text, facts

    def _count(self, text: str) -> int:
        return len(self._relations.items_in(text))

    def _sentence(self, text: str) -> list[Fact]:
        if _ELLIPTIC.search(text):
            raise Unclear("its second half must be said in full")
        if found := re.fullmatch(r"(.+ or .+?) (?:, )?(or|but not) both", text):
            *others, choice = self._sentence(found[1])
            if not isinstance(choice, Choice):
                raise Unclear("it is not clear what both are")
            return [*others, replace(choice, exclusive=found[2] != "or")]
        if found := re.fullmatch(r"(.+?) (?:, )?respectively", text):
            return self._in_turn(found[1])
        if _AT_BOTH_ENDS.search(text) and self._count(text) == 2 and not NEGATION.search(text):
            facts = self._clause(_AT_BOTH_ENDS.sub("at one end", text))
            return [*facts, *self._unlike(tuple(self._relations.items_in(text)))]
        if _PAIR.fullmatch(text):
            return self._pair(text)
        if _IN_SOME_ORDER.search(text):
            return self._pair_in_some_order(_IN_SOME_ORDER.sub("", text))
        found = _ROLL_CALL.fullmatch(text) or _DIFFERENT.fullmatch(text)
        is_denied = NEGATION.search(text.replace("not the same", ""))
        if found and not is_denied and not self._count(text[found.end("list") :]):
            self._relations.require_plain(found.groupdict().get("noun", ""))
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

    def _in_turn(self, text: str) -> list[Fact]:
        """ "Ann and Bob have the cat and the dog, respectively"."""
        self._relations.require_plain(NEGATION.sub("nor", text))
        items = self._relations.items_in(text)
        half = len(items) // 2
        if half < 2 or len(items) % 2 or len(re.findall(" (?:, and|,|and) ", text)) != 2 * half - 2:
            raise Unclear("it is not clear what goes with what")
        return list(map(self._relations.same, items[:half], items[half:]))

    def _paired(self, these: tuple[Item, ...], those: tuple[Item, ...]) -> Paired:
        if len(these) != 2 or len(those) != 2:
            raise Unclear("only two things can be paired with two others")
        return Paired((these[0], these[1]), (those[0], those[1]))

    def _clauses(self, text: str) -> Iterator[str]:
        """Divides it where a conjunction starts a statement with a subject of its own."""
        start = 0
        joints = list(_JOINT.finditer(text))
        for number, joint in enumerate(joints):
            is_comma = joint[0] == " , "
            ends = (each.start() for each in joints[number + 1 :] if is_comma or each[0] != " , ")
            before, after = text[start : joint.start()], text[joint.end() : next(ends, None)]
            if self._count(before) < 2 or not self._is_statement(after):
                continue
            if not start and is_only_naming(before):
                continue
            if not is_comma or self._is_run_on(before, after):
                yield before
                start = joint.end()
        yield text[start:]

    def _is_statement(self, text: str) -> bool:
        own = re.split(" (?:and|but) ", text)[0]
        return bool(_NEW_SUBJECT.match(text)) and self._count(own) > 1

    def _is_run_on(self, before: str, after: str) -> bool:
        """Whether just a comma divides two statements, as in "Ann was first, Bob second"."""
        if re.search(r"\b(n?either|n?or)\b", f"{before} {after}") or not main_verb(before):
            return False
        subjects = (self._relations.items_in(each)[0] for each in (before, after))
        return bool(main_verb(after)) or self._relations.are_alike(*subjects)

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
            if NEGATION.search(lead):
                raise Unclear("it describes something by what it is not")
            return self._of_one_described(text)
        if (
            NEGATION.search(lead)
            and self._count(rest) == 1
            and not self._relations.has_relation(rest)
        ):
            lead, rest = NEGATION.sub("", lead, 1), f"not {rest}"
        self._relations.thing(f"{lead}{first[0]}".removeprefix("it "))
        if _DESCRIBING.match(rest) and (verb := main_verb(rest)):
            description, said = rest[: verb.start()], rest[verb.start() :]
            if self._relations.has_relation(description) and not re.search(
                r",| (and|but|n?or) ", description + verb[0]
            ):
                description = RELATIVE.sub("", description, 1)
                return [*self._predicate(subject, description), *self._predicate(subject, said)]
        aside = re.match(r"(?: [a-z']+){0,3} , (.*?@.*?) , (?!and|or|nor|but)(.*@.*)", rest)
        if aside and not re.search(r"\b(either|neither)\b", aside[1]):
            return [*self._predicate(subject, aside[1]), *self._predicate(subject, aside[2])]
        return self._predicate(subject, rest)

    def _of_one_described(self, text: str) -> list[Fact]:
        """ "The one next to Ann has the cat" is about the cat."""
        if not (links := links_in(text)):
            raise TooFewItems
        link = main_verb(text) or links[-1]
        mention, _, rest = text[link.end() :].partition(" ")
        self._relations.require_plain(link[0])
        subject = self._subject = self._relations.items_in(mention)[0]
        facts = self._relations.said_of(subject, text[: link.start()])
        if self._count(rest) and not NEGATION.search(link[0]):
            joint = re.match(r"[^@]*?\b(?:and|but) ", rest)
            self._relations.require_plain(joint[0].replace("but ", "") if joint else rest)
            return facts + self._predicate(subject, rest[joint.end() if joint else 0 :])
        self._relations.require_plain(rest)
        if self._count(rest) or NEGATION.search(rest):
            raise Unclear("it is not clear what is denied")
        if NEGATION.search(link[0]):
            if isinstance(facts[0], Compare) and facts[0].amount is None:
                raise Unclear("it is not clear which one it is about")
            return [*denial(facts), *self._relations.room_for(facts[0])]
        return facts

    def _of_several(self, text: str) -> list[Fact]:
        """What is said of either A or B, of neither, or of both; and one statement or another."""
        found = re.fullmatch(
            r"(either |neither |both )?(.+?) (?:, )?(or|nor|and) (.*?@\d+(?: @\d+(?= .*@))?)(.*)",
            text,
        )
        if not found:
            return []
        opening, first, joint, second, rest = found.groups()
        if joint == "or" and self._count(first) > 1 and self._is_statement(second + rest):
            options = (self._firmly(self._clause, each) for each in (first, second + rest))
            return [Choice(sum(map(options_of, options), ()), bool(opening))]
        parts = [*first.split(" , "), second]
        if not all(self._count(part) and is_only_naming(part) for part in parts):
            return []
        if any(map(self._relations.has_relation, parts)):
            return []
        if NEGATION.search(first) or re.search(
            rf"\b(n?either|{_BE})\b.*@\d+ *$", first.partition("@")[2]
        ):
            return []
        subjects = tuple(map(self._relations.thing, parts))
        if re.search(r"\bnot (\w+ )?(both|all)\b", rest) or re.match(r"(out )?of\b", first):
            raise Unclear("it is not clear which of them it is true of")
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
        parts = re.split(r" (?:, )?(?:and|but|yet|while) ", f" {text.strip(' ,')} ")
        if parts[1:] and _NOUN_PHRASE.match(parts[-1]) and self._relations.has_relation(parts[-2]):
            # "Older than Ann, Bob and Cy".
            head, *listed = parts[-2].split(" , ")
            if self._relations.has_relation(head) and all(map(_NOUN_PHRASE.match, listed)):
                parts[-2:-1] = [head, *listed]
        first, *others = (each for part in parts for each in self._one_relation_each(part))
        stand_alone = all(NEGATION.search(each) or _VERB.match(each) for each in others)
        if NEGATION.search(first) and " but " not in text and not stand_alone:
            raise Unclear("it is not clear how much is denied")
        facts = self._alternatives(subject, first)
        for other in others:
            # "Older than Ann and Bob".
            if _NOUN_PHRASE.match(other):
                other = self._completed(first, other)
            facts += self._alternatives(subject, other)
            first = other
        return facts

    def _one_relation_each(self, text: str) -> list[str]:
        """ "Left of Ann, next to Bob" says two things."""
        parts = text.split(" , ")
        is_list = all(map(self._relations.has_relation, parts)) and not re.search(" n?or ", text)
        return parts if is_list else [text]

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
