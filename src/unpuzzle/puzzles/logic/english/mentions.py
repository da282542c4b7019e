"""Finds where a clue may mention items. The parser decides which of the doubtful ones it does."""

from collections.abc import Iterator, Sequence

from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES
from unpuzzle.puzzles.logic.english.lookup import (
    IN_OTHER_CASE,
    IN_PART,
    RELATED,
    SURE,
    Lookup,
    Mention,
)
from unpuzzle.puzzles.logic.english.placings import Placings
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.words.tokens import (
    FUNCTION_WORDS,
    Token,
    content_roots,
    keys_at,
    root,
    tokens_of,
)
from unpuzzle.puzzles.logic.words.units import UNITS

_OPENERS = {*COMPARATIVES, *"last next just only some two far new old little big".split()}
_NAMING = content_roots("name first given person")


class Finder:
    def __init__(self, subject: Subject) -> None:
        puzzle = self.puzzle = subject.puzzle
        self.lookup, self.words, self.story = Lookup(puzzle), subject.words, subject.story
        scaled = zip(self.words, puzzle.categories, strict=True)
        units = set().union(*(words for words, own in scaled if scale_of(own)))
        self._placings = Placings(self.lookup, subject, units)
        self.faults: list[InputError] = []  # that may be why the last clue has no tree

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """In order. Only those that are not firm may overlap."""
        found, self.faults = list(self._names(tokens)), []
        taken = {at for each in found for at in range(each.start, each.end)}
        for at, token in enumerate(tokens):
            if at in taken or token.kind == "mark":
                continue
            try:
                mention = self._placings.at(tokens, at)
            except InputError as fault:
                self.faults.append(fault)
                continue
            if not mention and (mention := self._hinted(tokens, at, taken)):
                taken.update(range(mention.start, mention.end))
            found += [mention] if mention else []
        found = [each for each in found if not self._is_a_count(tokens, each)]
        return sorted(each for each in found if not self._is_a_decade(tokens[each.start], each))

    def without_inner_stops(self, tokens: Sequence[Token]) -> list[Token]:
        """No sentence ends within "J. Smith", or before a small letter where capitals are used."""
        named = {at for each in self._names(tokens) for at in range(each.start, each.end)}
        is_cased = bool(tokens) and tokens[0].text[0].isupper()
        going_on = {at - 1 for at, t in enumerate(tokens) if t.key == "," or t.text[0].islower()}
        inner = named | going_on if is_cased else named
        return [t for at, t in enumerate(tokens) if not (at in inner and t.text in ".!?")]

    def _is_a_count(self, tokens: Sequence[Token], mention: Mention) -> bool:
        """As in "two years longer than" and "only two exhibits"."""
        token, after = tokens[mention.start], [t.key for t in tokens[mention.end : mention.end + 3]]
        if mention.is_firm or token.kind != "number" or token.form == "ordinal" or not after:
            return False
        # A sum of money has its unit already, so what follows it is a verb.
        if not after[0].endswith("s") or after[0] in FUNCTION_WORDS or token.form == "money":
            return False
        words = self.words[self.puzzle.category_of(mention.items[0])]
        is_of_rows = keys_at(tokens, mention.start - 1, 1) in ("only", "just", "exactly")
        is_of_rows &= root(after[0]) not in words and after[0] not in UNITS and mention.start == 1
        return is_of_rows or (after[2:] == ["than"] and after[1] in COMPARATIVES)

    def _is_a_decade(self, token: Token, mention: Mention) -> bool:
        """To be in one's 30s is not to be 30."""
        names = (self.puzzle.names[item].replace("'", "") for item in mention.items)
        return token.text.endswith("0s") and not any(token.text in name for name in names)

    def _names(self, tokens: Sequence[Token]) -> Iterator[Mention]:
        at = 0
        while at < len(tokens):
            for end in range(min(len(tokens), at + self.lookup.longest), at, -1):
                items = self.lookup.named(tokens[at:end])
                if items and not _is_modal(tokens, at):
                    is_doubtful = end == at + 1 and self._may_be_no_name(tokens, at, items)
                    yield Mention(
                        at, end, tuple(items), IN_OTHER_CASE * is_doubtful, not is_doubtful
                    )
                    at = end - 1
                    break
            at += 1

    def _may_be_no_name(self, tokens: Sequence[Token], at: int, items: list[Item]) -> bool:
        token = tokens[at]
        if token.key in FUNCTION_WORDS and not at and token.text not in ("May", "Will"):
            return True
        if not token.text.islower() or token.kind == "number":
            return token.kind == "number"
        return token.key in FUNCTION_WORDS or (
            root(token.key) in self.story
            and any(each.text[0].isupper() for each in tokens)
            and all(map(self.lookup.is_capitalised, items))
        )

    def _hinted(self, tokens: Sequence[Token], at: int, taken: set[int]) -> Mention | None:
        token, end = tokens[at], at + 1
        items, doubt = self.lookup.in_part(token), IN_PART
        while items and end < len(tokens) and end not in taken:
            if not (both := [item for item in self.lookup.in_part(tokens[end]) if item in items]):
                break
            items, end = both, end + 1
        if not items:
            items, doubt = self.lookup.related(token), RELATED
        # A capital shows a name, unless it is part of a longer one, or any word would have it.
        is_name = token.text[0].isupper() and root(token.key) not in self.story
        if not at or tokens[at - 1].key == ".":
            is_name &= doubt == IN_PART and token.key not in _OPENERS
            is_name &= all(token.text.split("'")[0] in self.puzzle.names[item] for item in items)
        elif tokens[at - 1].text.isupper() and tokens[at - 1].kind == "word":
            is_name = False
        runs_on = any(
            beside in taken and tokens[beside].text[0].isupper() and not tokens[first].possessive
            for beside, first in ((at - 1, at - 1), (end, end - 1))
        )
        if is_name and not runs_on:
            doubt = SURE
        return Mention(at, end, tuple(items), doubt, doubt == SURE) if items else None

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


def _is_modal(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at].text == "may" and keys_at(tokens, at + 1, 1) in ("be", "have", "not", "well")
