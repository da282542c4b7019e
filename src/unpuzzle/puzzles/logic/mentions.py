"""Finds where a clue mentions items, and reduces the clue to its shape around them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unpuzzle.puzzles.logic.comparatives import COMPARATIVES, SUPERLATIVES, measures, scale_words
from unpuzzle.puzzles.logic.lookup import Lookup
from unpuzzle.puzzles.logic.model import Item, Puzzle
from unpuzzle.puzzles.logic.naming import beyond_last_row
from unpuzzle.puzzles.logic.scales import scale_of, values_of
from unpuzzle.puzzles.logic.tokens import FUNCTION_WORDS, Token, content_roots, root, tokens_of
from unpuzzle.puzzles.logic.units import FRACTIONS, UNITS

# How sure a mention is. The less sure are used only if a clue makes no sense without them.
SURE, IN_OTHER_CASE, IN_PART, RELATED = range(4)

PLACE_NOUNS = frozenset(
    """house houses home homes door doors place places position positions row rows seat seats spot
    spots space spaces number no # line lines step steps""".split()
)
_ENDS = {"leftmost": 0, "topmost": 0, "rightmost": -1, "bottom": -1, "top": 0, "last": -1}
_NAMING = content_roots("name first given person")
_AFTER_AMOUNT = {
    *COMPARATIVES,
    "between",
    "apart",
    "away",
    "separate",
    "separates",
    "different",
    "distinct",
}
_WITHIN_AMOUNT = {*UNITS, *FRACTIONS, *PLACE_NOUNS, *"of a an to the on in or and other".split()}


class Mention(NamedTuple):
    start: int
    end: int
    items: tuple[Item, ...]  # those that it can be
    doubt: int = SURE


class Finder:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.lookup = puzzle, Lookup(puzzle)
        self.words = [scale_words(puzzle, number) for number in range(len(puzzle.categories))]
        self._units = set().union(
            *(
                words
                for words, own in zip(self.words, puzzle.categories, strict=True)
                if scale_of(own)
            )
        )
        self.story = content_roots(f"{puzzle.title} {puzzle.story}")

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """In order, with no two on one token."""
        names = list(self._names(tokens))
        taken = {at for each in names for at in range(each.start, each.end)}
        found = list(names)
        for at, token in enumerate(tokens):
            if at in taken or token.kind == "mark":
                continue
            if token.kind != "word" and self._is_count(tokens, at, taken):
                continue
            if (
                mention := self._numbered(tokens, at)
                or self._extreme(tokens, at)
                or self._hinted(tokens, at, taken)
            ):
                found.append(mention)
                taken.update(range(mention.start, mention.end))
        return sorted(found)

    def _names(self, tokens: Sequence[Token]) -> Iterator[Mention]:
        has_case = any(token.text[0].isupper() for token in tokens)
        at = 0
        while at < len(tokens):
            for end in range(min(len(tokens), at + self.lookup.longest), at, -1):
                if items := self.lookup.named(tokens[at:end]):
                    token = tokens[at]
                    is_off = (
                        has_case
                        and token.text.islower()
                        and all(map(self.lookup.is_capitalised, items))
                    )
                    is_small = token.key in FUNCTION_WORDS and (token.text.islower() or not at)
                    is_doubtful = end == at + 1 and (
                        is_small or (is_off and root(token.key) in self.story)
                    )
                    is_number = end == at + 1 and token.kind == "number"
                    yield Mention(at, end, tuple(items), IN_OTHER_CASE * (is_doubtful or is_number))
                    at = end - 1
                    break
            at += 1

    def _is_count(self, tokens: Sequence[Token], at: int, taken: set[int]) -> bool:
        """As in "2 years before", "older by 2" and "the five dogs are"."""
        keys = [token.key for token in tokens]
        if tokens[at].form == "ordinal" or tokens[at].kind == "time":
            return False
        if (
            keys[:at] == ["the"]
            and tokens[at].form == "spelled"
            and tokens[at].value == self.puzzle.size
        ):
            return "and" in keys and bool({"are", "were", "be"} & set(keys[at : at + 5]))
        if keys[at - 1 : at] == ["by"] and not COMPARATIVES.keys().isdisjoint(keys[:at]):
            return True
        strange = 0
        for later in range(at + 1, min(len(keys), at + 8)):
            if later in taken or tokens[later].kind != "word" or strange > 1:
                return False
            if keys[later] in _AFTER_AMOUNT:
                is_first = not any(n in taken or tokens[n].kind != "word" for n in range(at))
                return (
                    not is_first
                    or keys[later] not in COMPARATIVES
                    or not self.lookup.counted(tokens[at])
                )
            if keys[later] not in _WITHIN_AMOUNT and root(keys[later]) not in self._units:
                strange += 2 if keys[later] in FUNCTION_WORDS and "between" not in keys else 1
        return False

    def _numbered(self, tokens: Sequence[Token], at: int) -> Mention | None:
        token = tokens[at]
        if token.kind == "word":
            return None
        items = self.lookup.counted(token)
        before = tokens[at - 1].key if at else ""
        after = [each.key for each in tokens[at + 1 : at + 5]]
        if self.puzzle.has_places:
            is_place = before in PLACE_NOUNS or (token.form == "ordinal" and after[:1] != ["name"])
            listed = [item for item in items if item >= self.puzzle.size]
            if is_place and not listed and not items:
                raise beyond_last_row(self.puzzle, token.text)
            items = items if is_place else listed
        if not items:
            return None
        if token.form == "ordinal" and (turned := self._from_an_end(at, items[0], token, after)):
            return turned
        is_pronoun = token.key == "1" and token.form == "spelled" and before not in PLACE_NOUNS
        is_pronoun &= not after or root(after[0]) not in self._units
        return Mention(at, at + 1, tuple(items), RELATED * is_pronoun)

    def _from_an_end(self, at: int, item: Item, token: Token, after: list[str]) -> Mention | None:
        """As in "second from the right" and "second to last"."""
        for size, word in enumerate(after, 2):
            lead = [each for each in after[: size - 2] if each not in PLACE_NOUNS]
            if word in ("left", "top", "front") and lead in (["from", "the"], ["on", "the"]):
                return Mention(at, at + size, (item,))
            is_far_end = word in ("right", "bottom", "back") and lead in (
                ["from", "the"],
                ["on", "the"],
            )
            if is_far_end or (word == "last" and lead in ([], ["to"], ["from"])):
                ranked = self._ranked(self.puzzle.category_of(item))
                return Mention(at, at + size, (ranked[-int(token.value) % len(ranked)],))
        return None

    def _ranked(self, category: int) -> list[Item]:
        values = values_of(self.puzzle.categories[category])
        return [
            item for _, item in sorted(zip(values, self.puzzle.items_of(category), strict=True))
        ]

    def _extreme(self, tokens: Sequence[Token], at: int) -> Mention | None:
        """As in "the oldest", "on the far left" and "in the middle"."""
        keys = [token.key for token in tokens]
        key, before, after = keys[at], keys[at - 1] if at else "", keys[at + 1 : at + 2]
        if key in SUPERLATIVES and before != "at" and tokens[at - 1].form != "ordinal":
            ways = measures(
                self.puzzle, COMPARATIVES[SUPERLATIVES[key]], None, keys[at + 1 : at + 3], keys
            )
            items = tuple(self._ranked(way.scale)[-1 if way.sign > 0 else 0] for way in ways)
            return (
                Mention(at, at + 1, items, SURE if before == "the" else RELATED) if items else None
            )
        scales = map(scale_of, self.puzzle.categories)
        category = next(
            (n for n, scale in enumerate(scales) if scale and scale.kind == "ordinal"), None
        )
        if category is None or (after and after[0] in ("name", "year", "season", "week", "night")):
            return None
        ranked = self._ranked(category)
        if key in _ENDS:
            return Mention(at, at + 1, (ranked[_ENDS[key]],))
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

    def _hinted(self, tokens: Sequence[Token], at: int, taken: set[int]) -> Mention | None:
        token, end = tokens[at], at + 1
        items, doubt = self.lookup.in_part(token), IN_PART
        while items and end < len(tokens) and end not in taken:
            if not (both := [item for item in self.lookup.in_part(tokens[end]) if item in items]):
                break
            items, end = both, end + 1
        if not items:
            items, doubt = self.lookup.related(token), RELATED
        # A capital within a sentence shows a name, unless it is part of a longer one.
        is_name = at and token.text[0].isupper() and root(token.key) not in self.story
        if is_name and not {at - 1, end} & taken and not tokens[at - 1].text.isupper():
            doubt = SURE
        return Mention(at, end, tuple(items), doubt) if items else None

    def likeliest(
        self, tokens: Sequence[Token], mention: Mention, used: Sequence[Mention]
    ) -> tuple[tuple[Item, ...], tuple[str, ...]]:
        """Those of its items whose categories the words round it point to; and those words."""
        start = max((each.end for each in used if each.end <= mention.start), default=0)
        limit = min((each.start for each in used if each.start >= mention.end), default=len(tokens))
        while start and start < mention.start and tokens[start].key not in FUNCTION_WORDS:
            start += 1
        end = mention.end
        while end < limit and tokens[end].kind == "word" and tokens[end].key not in FUNCTION_WORDS:
            end += 1
        near = [*tokens[start : mention.start], *tokens[mention.end : end]]
        words = [root(t.key) for t in near if t.kind == "word" and t.key not in FUNCTION_WORDS]
        adjoining = {
            root(t.key) for t in tokens[max(0, mention.start - 1) : min(end, mention.end + 2)]
        }

        def score(item: Item) -> tuple[int, int, bool]:
            own = self.words[self.puzzle.category_of(item)] - _NAMING
            # With nothing round it, a name is its owner's and not a relative's.
            is_bare = not own
            is_spelled = tokens_of(self.puzzle.names[item])[0].text == tokens[mention.start].text
            return len(own & adjoining) + len(own & set(words)), is_bare, is_spelled

        best = max(map(score, mention.items))
        return tuple(item for item in mention.items if score(item) == best), tuple(words[-2:])

    def shape(self, tokens: Sequence[Token], used: Sequence[Mention], items: Sequence[Item]) -> str:
        """The clue's words, with `@` and a count for each mention, and `#` before each number."""
        words, at = [], 0
        starts = {mention.start: number for number, mention in enumerate(used)}
        while at < len(tokens):
            token, later = tokens[at], tokens[min(at + 1, len(tokens) - 1)]
            if at in starts:
                words.append(f"@{starts[at]}")
                own = self.words[self.puzzle.category_of(items[starts[at]])]
                at = used[starts[at]].end - 1
                # A number's unit is part of its mention, and says nothing of any comparison.
                while (
                    token.kind != "word"
                    and at + 1 not in starts
                    and _is_unit(tokens[at + 1 : at + 2], own)
                ):
                    at += 1
            elif token.kind in ("word", "mark"):
                words.append("number" if token.key == "#" else token.key)
            elif (
                token.text.lower() == "first"
                and later.kind == "word"
                and later.key not in PLACE_NOUNS
            ):
                words.append("first")
            else:
                words.append("one" if token.text.lower() == "one" else f"#{token.key}")
            words += ["'s"] * tokens[at].possessive
            at += 1
        return " ".join(words)


def _is_unit(tokens: Sequence[Token], own: set[str]) -> bool:
    words = (token.key for token in tokens if token.kind == "word")
    return any(word in UNITS or word == "old" or root(word) in own for word in words)
