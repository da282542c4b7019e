"""Finds items that are mentioned by where they come on a scale: 30, second to last, the oldest."""

import re
from collections.abc import Sequence, Set

from unpuzzle.puzzles.logic.english.comparatives import (
    COMPARATIVES,
    SUPERLATIVES,
    is_hinted_at,
    is_sideways,
    measures,
    only_score,
    running_order,
    sign_on,
)
from unpuzzle.puzzles.logic.english.lookup import RELATED, SURE, Lookup, Mention
from unpuzzle.puzzles.logic.english.vocabulary import pairs, words_in
from unpuzzle.puzzles.logic.model.names import beyond_last_row
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.model.scales import scale_of, values_of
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
    r"(race|league|table|list|chart|contest|competition|tournament|event)"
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
_NOT_IN_TURN = {*PLACE_NOUNS, *UNITS, "name", "time", "half"}


class Placings:
    """`words` point to each category, and `units` are those of all the scales."""

    def __init__(self, lookup: Lookup, words: Sequence[Set[str]], units: Set[str]) -> None:
        self._puzzle, self._lookup, self._words, self._units = lookup.puzzle, lookup, words, units
        self._order = running_order(self._puzzle)
        listed = range(self._puzzle.has_places, len(self._puzzle.categories))
        self._scaled = [
            n for n in listed if scale_of(self._puzzle.categories[n]) and n != self._order
        ]
        # Where each has a best round, that is not the highest score.
        owned = re.findall(r"\b(?:different|own|and) (?=(\w+ \w+))", self._puzzle.story.lower())
        self._own_phrases = set(owned)
        self._scores = only_score(self._puzzle) if self._order is None else None

    def at(self, tokens: Sequence[Token], at: int) -> Mention | None:
        if tokens[at].kind == "word" and tokens[at].key not in _OPENERS:
            return None
        if found := self._superlative(tokens, at) or self._by_score(tokens, at):
            return found
        found = self._numbered(tokens, at) or self._placed(tokens, at)
        return None if found and self._is_lane_for_a_result(tokens, found) else found

    def _by_score(self, tokens: Sequence[Token], at: int) -> Mention | None:
        """Where there is nothing but a score, to come last is to have the lowest."""
        if self._scores is None:
            return None
        token, ranked = tokens[at], self._ranked(self._scores)[::-1]
        if found := _PLACINGS.match(keys_at(tokens, at, 5)):
            end = at + len(found[0].split())
            return Mention(at, end, (ranked[bool(found["second"])],), RELATED * (end == at + 1))
        is_placing = token.key in ("last", "bottom", "top") or (
            token.form == "ordinal" and 0 < token.value <= len(ranked)
        )
        if is_placing and keys_at(tokens, at - 1, 1) in ("come", "came", "finish", "finished"):
            return Mention(at, at + 1, (ranked[0 if token.key == "top" else int(token.value) - 1],))
        return None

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
            items = self._ranked(self._order or 0)[int(token.value) - 1 : int(token.value)]
        if not items:
            return None
        if token.form == "ordinal" and _COUNTING_BACK.search(keys_at(tokens, 0, len(tokens))):
            ranked = self._ranked(self._puzzle.category_of(items[0]))
            items = [ranked[-1 - ranked.index(items[0])]]
        elif token.form == "ordinal" and (turned := self._from_an_end(at, items[0], token, after)):
            return turned
        is_pronoun = token.key == "1" and token.form == "spelled" and before not in PLACE_NOUNS
        is_pronoun &= not after or root(after[0]) not in self._units
        return Mention(at, at + 1, tuple(items), RELATED * is_pronoun)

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
                ranked = self._ranked(self._puzzle.category_of(item))
                return Mention(at, at + size, (ranked[-int(token.value) % len(ranked)],))
        return None

    def _ranked(self, category: int) -> list[Item]:
        values = values_of(self._puzzle.categories[category])
        return [
            item for _, item in sorted(zip(values, self._puzzle.items_of(category), strict=True))
        ]

    def _superlative(self, tokens: Sequence[Token], at: int) -> Mention | None:
        """As in "the oldest" and "the second cheapest"."""
        is_ranked = tokens[at].form == "ordinal" and 0 < tokens[at].value <= self._puzzle.size
        end = at + 1 + is_ranked
        key, before = keys_at(tokens, end - 1, 1), keys_at(tokens, at - 1, 1)
        if key in ("top", "high") and any(
            is_hinted_at(self._puzzle, n, [keys_at(tokens, end, 1)]) for n in self._scaled
        ):
            key = "highest"
        if (
            key not in SUPERLATIVES
            or before == "at"
            or any(root(key) in own for own in self._words)
            or (end < len(tokens) and keys_at(tokens, end - 1, 2) in self._own_phrases)
        ):
            return None
        keys = [token.key for token in tokens]
        ways = measures(
            self._puzzle, COMPARATIVES[SUPERLATIVES[key]], None, keys[end : end + 2], keys
        )
        rank = int(tokens[at].value) if is_ranked else 1
        if keys[end : end + 2] == ["but", "1"] and not is_ranked:
            rank, end, is_ranked = 2, end + 2, True
        items = tuple(self._ranked(way.scale)[-rank if way.sign > 0 else rank - 1] for way in ways)
        is_sure = before == "the" or is_ranked
        return Mention(at, end, items, SURE if is_sure else RELATED) if items else None

    def _placed(self, tokens: Sequence[Token], at: int) -> Mention | None:
        """As in "last", "on the far left", "in the middle" and "the winner"."""
        key, after = tokens[at].key, [token.key for token in tokens[at + 1 : at + 2]]
        if self._order is None or (after and after[0] in _NO_PLACES):
            return None
        ranked, words_on = self._ranked(self._order), keys_at(tokens, at, 5)
        if found := _LAST_BUT_ONE.match(words_on):
            return Mention(at, at + len(found[0].split()), (ranked[-2],))
        if found := _AT_AN_END.match(words_on):
            return Mention(at, at + len(found[0].split()), (ranked[0 if found["first"] else -1],))
        if self._is_by_time:
            is_last = key == "last" and self._is_turn(tokens, at)
            return Mention(at, at + 1, (ranked[-1],)) if is_last else None
        if self._puzzle.kind != "houses" and (found := _PLACINGS.match(words_on)):
            is_second = bool(found["second"])
            end = at + len(found[0].split())
            return Mention(at, end, (ranked[is_second],), RELATED * (end == at + 1))
        if key in ("front", "back") and keys_at(tokens, at - 2, 2) == "at the":
            return Mention(at, at + 1, (ranked[-(key == "back")],))
        if key in ("left", "right") and keys_at(tokens, at + 1, 2) == "hand end":
            return Mention(at, at + 3, (ranked[-(key == "right")],))
        if key == "very" and after and after[0] in _ENDS:
            found_after = self._placed(tokens, at + 1)
            return found_after and found_after._replace(start=at)
        if key in _ENDS:
            is_upright = key.startswith(("top", "bottom"))
            is_turned = is_upright and sign_on(self._puzzle, "higher", self._order) > 0
            return Mention(at, at + 1, (ranked[:: -1 if is_turned else 1][_ENDS[key]],))
        for words in ((key, *after), (*after, key)):
            if (
                len(words) == 2
                and words[0] in ("left", "right")
                and words[1] in ("far", "end", "most", "extreme")
            ):
                return Mention(at, at + 2, (ranked[-(words[0] == "right")],))
        if key in ("middle", "centre", "center", "central") and len(ranked) % 2:
            return Mention(at, at + 1, (ranked[len(ranked) // 2],))
        return None


def _before_the_numbers(tokens: Sequence[Token], at: int) -> str:
    """For each number of "house 1, 2 or 3", that is "house"."""
    while at > 1 and tokens[at - 1].key in (",", "or", "nor", "and"):
        earlier = at - 2 - (tokens[at - 2].key == ",")
        if earlier < 0 or tokens[earlier].kind != "number":
            break
        at = earlier
    return keys_at(tokens, at - 1, 1)
