"""Finds items that are mentioned by where they come on a scale: 30, second to last, the oldest."""

import re
from collections.abc import Sequence, Set

from unpuzzle.puzzles.logic.english.comparatives import (
    COMPARATIVES,
    CUES,
    SUPERLATIVES,
    Measure,
    is_hinted_at,
    is_sideways,
    item_at,
    ranked,
    running_order,
    sign_on,
    themes_of,
)
from unpuzzle.puzzles.logic.english.lookup import RELATED, SURE, Lookup, Mention
from unpuzzle.puzzles.logic.english.measures import field_of, measures
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.english.vocabulary import classes, pairs, verb_of, words_in
from unpuzzle.puzzles.logic.model.names import beyond_last_row
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.words.tokens import FUNCTION_WORDS, Token, keys_at, root
from unpuzzle.puzzles.logic.words.units import UNITS

PLACE_NOUNS = frozenset(
    """house houses home homes door doors place places position positions row rows seat seats spot
    spots space spaces number no # line lines step steps""".split()
)
_ENDS = {"leftmost": 0, "topmost": 0, "rightmost": -1, "bottom": -1, "top": 0, "last": -1}
_LAST_BUT_ONE = re.compile(r"penultimate|next to (the )?last|last (\w+ )?but 1(?!\d)")
_PLACINGS = re.compile(
    r"(?P<second>runners? up)|(winners?|victor|champions?)\b|(won|wins?)(?=$| [,.]| and| but| n?or)"
    r"|(won|wins?|top(ped|s)?) the "
    r"(race|league|table|list|chart|contest|competition|tournament|event|game|match|quiz)"
)
# A last name and a top speed are no places.
_NO_PLACES = ("name", "year", "season", "week", "night", "speed")
_AT_AN_END = re.compile(
    r"(?P<first>(led|leads?) the (way|field|line)|open(ed|s)? the (show|concert|evening|programme))"
    r"|(brought|brings?) up the rear|close[ds]? the (show|concert|evening|programme)"
)
_AFTER_AN_AMOUNT = ("places", "spots", "positions", "more", "less", "fewer", "cheaper", "dearer")
# Each of the patterns here starts with a number, or with one of these.
_OPENERS = frozenset(
    """penultimate next runner runners winner winners victor champion champions won win wins tops
    topped led lead leads open opened opens brought brings close closed closes front back very left
    right far end extreme middle centre center central high""".split()
).union(_ENDS, SUPERLATIVES)
_COUNTING_BACK = re.compile(r"counting from the (right|back|bottom)")
_RACING = {"finished", "finish", "came", "arrived", "placed", "winner", "won", "wins"}
_FINISHING = ("finish", "finished", "finishes", "placed", "ranked")
_NOT_IN_TURN = {*PLACE_NOUNS, *UNITS, "name", "time", "half"}


class Placings:
    """`units` are those of all the scales."""

    def __init__(self, lookup: Lookup, subject: Subject, units: Set[str]) -> None:
        self._puzzle, self._lookup, self._subject = lookup.puzzle, lookup, subject
        self._words, self._units = subject.words, units
        self._order = running_order(self._puzzle)
        listed = range(self._puzzle.has_places, len(self._puzzle.categories))
        self._scaled = [
            n for n in listed if scale_of(self._puzzle.categories[n]) and n != self._order
        ]
        # Where each has a best round, that is not the highest score.
        owned = re.findall(r"\b(?:different|own|and) (?=(\w+ \w+))", self._puzzle.story.lower())
        self._own_phrases = set(owned)

    def at(self, tokens: Sequence[Token], at: int) -> Mention | None:
        if tokens[at].kind == "word" and tokens[at].key not in _OPENERS:
            return None
        if found := self._superlative(tokens, at) or self._by_result(tokens, at):
            return found
        found = self._numbered(tokens, at) or self._placed(tokens, at)
        return None if found and self._is_lane_for_a_result(tokens, found) else found

    def _by_result(self, tokens: Sequence[Token], at: int) -> Mention | None:
        """The winner may have the best score or time, and the last to leave the latest."""
        token, verb = tokens[at], keys_at(tokens, at - 1, 1)
        if found := _PLACINGS.match(keys_at(tokens, at, 5)):
            rank, end = 1 + bool(found["second"]), at + len(found[0].split())
        elif found := _LAST_BUT_ONE.match(keys_at(tokens, at, 5)):
            rank, end = -2, at + len(found[0].split())
        elif token.form == "ordinal" and 0 < token.value <= self._puzzle.size:
            is_back = keys_at(tokens, at + 1, 1) == "last"
            rank, end = int(token.value) * (-1 if is_back else 1), at + 1 + is_back
        else:
            rank, end = {"top": 1, "last": -1, "bottom": -1}.get(token.key, 0), at + 1
        is_won, after = bool(found and found.re is _PLACINGS), keys_at(tokens, end, 1)
        is_over = after in ("", ",", ".", "and", "but")
        if is_won or after == "place" or verb in _FINISHING:
            word, verb = "better" if is_won else "beat", "finish"
        elif verb in ("came", "come") or (
            is_over and verb in classes()["BE"] and self._order is None
        ):
            word = "ahead"
        else:
            word, verb = "before", keys_at(tokens, end + 1, 1) if after == "to" else verb
        if self._puzzle.has_places or not rank:
            return None
        ways, anyhow = (
            [
                way
                for way in measures(self._subject, COMPARATIVES[word], None, (), own)
                if way.is_apt
            ]
            for own in ([verb], [])
        )
        if word == "before" and (ways == anyhow or not (is_over or after == "to")):
            return None
        is_usual = token.form == "ordinal" or {way.scale for way in ways} == {self._order}
        if all(is_usual and themes_of(self._puzzle, w.scale) & {"rank", "turn"} for w in ways):
            return None
        return self._picked(at, end, ways, rank, RELATED * (is_won and end == at + 1))

    def _picked(self, start: int, end: int, ways: list[Measure], rank: int, doubt: int) -> Mention:
        items = tuple(item_at(self._puzzle, way, rank) for way in ways)
        return Mention(start, end, items, doubt, ways=tuple(ways), rank=rank)

    def _is_lane_for_a_result(self, tokens: Sequence[Token], found: Mention) -> bool:
        """To finish second is not to be in lane 2."""
        token, category = tokens[found.start], self._puzzle.category_of(found.items[0])
        is_placing = token.kind == "word" or token.form == "ordinal"
        near = {token.key for token in tokens[max(found.start - 2, 0) : found.end + 1]}
        is_named = bool({*map(root, near)} & self._words[category])
        is_result = is_placing and not is_named and not _RACING.isdisjoint(near)
        return is_result and is_sideways(self._puzzle, category)

    def _numbered(self, tokens: Sequence[Token], at: int) -> Mention | None:
        token = tokens[at]
        if token.kind == "word":
            return None
        after = [each.key for each in tokens[at + 1 : at + 6]]
        items = self._lookup.counted(token, after[0] if after else "")
        before = _before_the_numbers(tokens, at)
        if token.form != "ordinal" and keys_at(tokens, at + 1, 1) in _AFTER_AN_AMOUNT:
            return None
        if self._puzzle.has_places and token.form == "" and 0 < token.value <= self._puzzle.size:
            # A row may be called a hut, or whatever else the story numbers.
            before = "place" if f"{before}s" in words_in(self._puzzle.story) else before
        if token.form != "ordinal" and before not in PLACE_NOUNS:
            # Two floors are not the second floor.
            near = {
                root(each) for each in (before, *after[:1]) if each == before or each[-1] != "s"
            }
            items = [
                item
                for item in items
                if self._lookup.kind_of(item) != "ordinal"
                or near & self._words[self._puzzle.category_of(item)]
            ]
        if self._puzzle.has_places:
            is_place = before in PLACE_NOUNS or (token.form == "ordinal" and after[:1] != ["name"])
            listed = [item for item in items if item >= self._puzzle.size]
            if is_place and not listed and not items:
                raise beyond_last_row(self._puzzle, token.text)
            items = items if is_place else listed
        elif not items and token.form == "ordinal" and self._is_turn(tokens, at):
            items = ranked(self._puzzle, self._order or 0)[int(token.value) - 1 : int(token.value)]
        if not items:
            return None
        if token.form == "ordinal" and _COUNTING_BACK.search(keys_at(tokens, 0, len(tokens))):
            order = ranked(self._puzzle, self._puzzle.category_of(items[0]))
            items = [order[-1 - order.index(items[0])]]
        elif token.form == "ordinal" and (turned := self._from_an_end(at, items[0], token, after)):
            return turned
        is_pronoun = token.key == "1" and token.form == "spelled" and before not in PLACE_NOUNS
        is_pronoun &= not after or root(after[0]) not in self._units
        # The cave first explored by Ann need not be the first.
        is_adverb = token.text == "first" and before != "the" and verb_of(before) in (None, "be")
        is_adverb &= any(word.endswith("ed") or word in pairs("irregular") for word in after[:1])
        return Mention(at, at + 1, tuple(items), RELATED * (is_pronoun or is_adverb))

    def _is_turn(self, tokens: Sequence[Token], at: int) -> bool:
        """Whether first or last is about a scale of times, as in "was the first to arrive"."""
        if self._order is None or not self._is_by_time or self._lookup.in_part(tokens[at]):
            return False
        after = tokens[at + 1 : at + 4]
        is_alone = (
            not after
            or after[0].key in pairs("irregular")
            or after[0].kind == "mark"
            or after[0].key in FUNCTION_WORDS
        )
        is_sideways = not {"left", "right", "top", "bottom"}.isdisjoint(t.key for t in after)
        is_the = keys_at(tokens, at - 1, 1) == "the" or (at > 0 and tokens[at - 1].possessive)
        is_the &= keys_at(after, 0, 1) not in _NOT_IN_TURN
        return (is_alone or is_the) and not is_sideways

    @property
    def _is_by_time(self) -> bool:
        first = self._puzzle.items_of(self._order or 0)[0]
        return self._lookup.kind_of(first) not in ("ordinal", "number")

    def _from_an_end(self, at: int, item: Item, token: Token, after: list[str]) -> Mention | None:
        """As in "second from the right" and "second to last"."""
        for size, word in enumerate(after, 2):
            lead = [each for each in after[: size - 2] if each not in PLACE_NOUNS]
            lead = lead[1:] if lead[2:] and lead[0] not in FUNCTION_WORDS else lead
            if word in ("left", "top", "front") and lead in (["from", "the"], ["on", "the"]):
                return Mention(at, at + size, (item,))
            is_far_end = word in ("right", "bottom", "back") and lead in (
                ["from", "the"],
                ["on", "the"],
            )
            if is_far_end or (word == "last" and lead in ([], ["to"], ["from"])):
                order = ranked(self._puzzle, self._puzzle.category_of(item))
                return Mention(at, at + size, (order[-int(token.value) % len(order)],))
        return None

    def _superlative(self, tokens: Sequence[Token], at: int) -> Mention | None:
        """As in "the oldest" and "the second cheapest"."""
        is_ranked = tokens[at].form == "ordinal" and 0 < tokens[at].value <= self._puzzle.size
        end = at + 1 + is_ranked
        key, before = keys_at(tokens, end - 1, 1), keys_at(tokens, at - 1, 1)
        if key in ("top", "high") and any(
            is_hinted_at(self._puzzle, n, [keys_at(tokens, end, 1)]) for n in self._scaled
        ):
            key = (
                "best"
                if key == "top" and root(keys_at(tokens, end, 1)) in CUES["merit"]
                else "highest"
            )
        if (
            key not in SUPERLATIVES
            or before == "at"
            or any(root(key) in own for own in self._words)
            or (end < len(tokens) and keys_at(tokens, end - 1, 2) in self._own_phrases)
        ):
            return None
        counted = [token.key for token in tokens[end : end + 2]]
        is_second = counted == ["but", "1"] and not is_ranked
        counted = counted[: 1 + (counted[:1] in (["in"], ["of"], ["for"]))]
        # Only its own clause bears on it, and there a number's unit says who is meant.
        lead = re.split(r",|\b(?:and|but|than|while)\b", keys_at(tokens, 0, at))[-1]
        around = [*re.sub(r"\d\S* \S+", "", lead).split()[-4:], *counted, *field_of(tokens)]
        word, nouns = COMPARATIVES[SUPERLATIVES[key]], self._nouns_before(tokens, at)
        ways = measures(self._subject, word, None, counted, around, nouns=nouns)
        rank = int(tokens[at].value) if is_ranked else 1
        if is_second:
            rank, end, is_ranked = 2, end + 2, True
        doubt = SURE if before == "the" or is_ranked else RELATED
        return self._picked(at, end, ways, rank, doubt) if ways else None

    def _nouns_before(self, tokens: Sequence[Token], at: int) -> list[str]:
        """What is compared in "Ann is the oldest" and in "Ann's car is not the oldest"."""
        lead = [token for token in tokens[:at] if token.key not in ("the", "not")]
        if not 1 < len(lead) < 5 or lead.pop().key not in classes()["BE"] or lead[-1].possessive:
            return []
        if not FUNCTION_WORDS.isdisjoint(token.key for token in lead):
            return []
        return [*map(self._subject.noun_for, self._lookup.named(lead[-1:]))] or [lead[-1].key]

    def _placed(self, tokens: Sequence[Token], at: int) -> Mention | None:
        """As in "last", "on the far left", "in the middle" and "the winner"."""
        key, after = tokens[at].key, [token.key for token in tokens[at + 1 : at + 2]]
        if self._order is None or (after and after[0] in _NO_PLACES):
            return None
        order, words_on = ranked(self._puzzle, self._order), keys_at(tokens, at, 5)
        if found := _LAST_BUT_ONE.match(words_on):
            return Mention(at, at + len(found[0].split()), (order[-2],))
        if found := _AT_AN_END.match(words_on):
            return Mention(at, at + len(found[0].split()), (order[0 if found["first"] else -1],))
        if self._is_by_time:
            is_last = key == "last" and self._is_turn(tokens, at)
            return Mention(at, at + 1, (order[-1],)) if is_last else None
        if self._puzzle.kind != "houses" and (found := _PLACINGS.match(words_on)):
            is_second = bool(found["second"])
            end = at + len(found[0].split())
            return Mention(at, end, (order[is_second],), RELATED * (end == at + 1))
        if key in ("front", "back") and keys_at(tokens, at - 2, 2) == "at the":
            return Mention(at, at + 1, (order[-(key == "back")],))
        if key in ("left", "right") and keys_at(tokens, at + 1, 2) == "hand end":
            return Mention(at, at + 3, (order[-(key == "right")],))
        if key == "very" and after and after[0] in _ENDS:
            found_after = self._placed(tokens, at + 1)
            return found_after and found_after._replace(start=at)
        if key in _ENDS:
            is_upright = key.startswith(("top", "bottom"))
            is_turned = is_upright and sign_on(self._puzzle, "higher", self._order) > 0
            return Mention(at, at + 1, (order[:: -1 if is_turned else 1][_ENDS[key]],))
        for words in ((key, *after), (*after, key)):
            if (
                len(words) == 2
                and words[0] in ("left", "right")
                and words[1] in ("far", "end", "most", "extreme")
            ):
                return Mention(at, at + 2, (order[-(words[0] == "right")],))
        if key in ("middle", "centre", "center", "central") and len(order) % 2:
            return Mention(at, at + 1, (order[len(order) // 2],))
        return None


def _before_the_numbers(tokens: Sequence[Token], at: int) -> str:
    """For each number of "house 1, 2 or 3", that is "house"."""
    while at > 1 and tokens[at - 1].key in (",", "or", "nor", "and"):
        earlier = at - 2 - (tokens[at - 2].key == ",")
        if earlier < 0 or tokens[earlier].kind != "number":
            break
        at = earlier
    return keys_at(tokens, at - 1, 1)
