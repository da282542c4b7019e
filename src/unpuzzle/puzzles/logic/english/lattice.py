"""All the ways in which a sentence's tokens can be taken: as mentions, and as words of classes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES, POSITIVES, SUPERLATIVES
from unpuzzle.puzzles.logic.english.lookup import SURE, Mention
from unpuzzle.puzzles.logic.english.parser import Edge
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.english.vocabulary import WARNINGS, classes, pairs, phrases, verb_of
from unpuzzle.puzzles.logic.words.tokens import FUNCTION_WORDS, Token, keys_at, root
from unpuzzle.puzzles.logic.words.units import UNITS

_BY_LINK = {"than": "CMP", "": "REL", "of": "REL_OF", "to": "REL_TO"}
_MENTION_COSTS = (0, 2, 2, 3)
_PASSING_OVER = 5  # a word that may be part of a name
_CONTRACTED = ("it", "he", "she", "that", "there", "who", "what")
_ADVERBIAL = ("ably", "ibly", "edly", "ally", "ntly", "ously", "ively", "ingly", "fully", "tely")
_PURPOSES = (["used", "to"], ["meant", "to"], ["expected", "to"])
_NEVER_NOUNS = frozenset("lives owns keeps likes loves sits wears eats belongs".split())


def word_of(token: Token) -> str:
    """As the grammar spells it."""
    is_spelled = token.kind == "number" and token.text.isalpha() and token.form != ""
    return token.text.lower() if is_spelled else token.key


def is_meaningful(word: str) -> bool:
    return word in classes()["meaningful"] or word in COMPARATIVES or word in SUPERLATIVES


def _is_grammatical(word: str) -> bool:
    return word in FUNCTION_WORDS or word in classes()["grammatical"]


def is_open(word: str) -> bool:
    return not (_is_grammatical(word) or is_meaningful(word))


@lru_cache(maxsize=4096)
def _classes_of(word: str, is_own: bool) -> tuple[tuple[str, int], ...]:
    """With the cost of each. A word `is_own` if the puzzle's story or headings have it."""
    found = [(word, 0)]
    if word in pairs("comparing"):
        return (*found, ("VCMP", 0), *([("V", 3), ("PART", 3)] * (is_own or word == "topped")))
    if word in COMPARATIVES and word not in ("left", "right"):
        found.append((_BY_LINK[COMPARATIVES[word].link], 0))
    found += [("SUP", 0)] * (word in SUPERLATIVES) + [("POS", 0)] * (word in POSITIVES)
    if word == "left":
        return (*found, ("V", 1), ("PART", 3))
    found += [("PARTICLE", 2)] * (word == "ahead")
    if is_meaningful(word) and word != "right":
        is_verb = word in ("end", "ends", "last", "top")
        return (*found, *[("N", 4)] * is_own, *[("V", 3)] * is_verb)
    if _is_grammatical(word):
        return (*found, *[("V", 0), ("PART", 0)] * (word == "having"))
    is_past = word.endswith("ed") or word in pairs("irregular")
    is_participle = is_past or word.endswith("ing") or word in ("set", "put", "run", "read", "due")
    if word.endswith(_ADVERBIAL) and not is_own:
        return (*found, *[("ADV", 1)] * (word not in classes()["ADV"]))
    if word in POSITIVES and not verb_of(word):
        return (*found, ("N", 0))
    if verb_of(word):
        found += [("V", 0), ("N", 3 if is_past or word in _NEVER_NOUNS else 0 if is_own else 1)]
    else:
        found += [("V", 1 if is_past else 3), ("N", 2 if is_past else 0)]
    found += [("ADV", 1)] * (word.endswith("ly") and word not in classes()["ADV"])
    return (*found, *[("PART", 0)] * is_participle)


class Lattice:
    """A possessive's 's has a place of its own, so places are not quite tokens."""

    def __init__(self, tokens: Sequence[Token], mentions: Sequence[Mention], subject: Subject):
        self._tokens, self._subject = tokens, subject
        self._words = list(map(word_of, tokens))
        self._places = [0]
        for token in tokens:
            self._places.append(self._places[-1] + 1 + token.possessive)
        self.length = self._places[-1]
        self._named = {
            at for each in mentions if each.is_firm for at in range(each.start, each.end)
        }
        self._hinted = {at for each in mentions for at in range(each.start, each.end)}
        self.warnings: list[tuple[str, str]] = []
        self.edges = [
            self._edge(each.start, each.end, "ITEM", _MENTION_COSTS[each.doubt], each)
            for each in mentions
        ]
        self.edges += [
            edge._replace(symbol="MARK")
            for edge, each in zip(self.edges, mentions, strict=True)
            if any(item in subject.marks for item in each.items)
        ]
        self._sure = {each.start for each in mentions if each.doubt == SURE}
        for at, token in enumerate(tokens):
            if token.possessive and word_of(token) in _CONTRACTED:
                self.edges.append(Edge(self._places[at] + 1, self._places[at + 1], "BE", 0, "is"))
            elif token.possessive:
                self.edges.append(Edge(self._places[at] + 1, self._places[at + 1], "POSS"))
            if at not in self._named:
                self.edges += self._edges_at(at, token)

    def _edge(self, start: int, end: int, symbol: str, cost: int, value: object) -> Edge:
        last = self._places[end] - self._tokens[end - 1].possessive
        return Edge(self._places[start], last, symbol, cost, value)

    def _edges_at(self, at: int, token: Token) -> Iterator[Edge]:
        word = self._words[at]
        is_barred = is_verb = False
        for words, name in phrases().get(word, ()):
            end = at + len(words)
            if tuple(self._words[at:end]) == words and self._named.isdisjoint(range(at, end)):
                if (words, self._words[end : end + 1]) == (("yet",), ["to"]):
                    continue
                if name == "UP_TO" and verb_of(self._words[at - 1]) == "add":
                    continue
                if words == ("once",) and name == "ADV" and self._words[at - 1] != "never":
                    continue
                if name not in WARNINGS:
                    yield self._edge(at, end, name, 0, " ".join(words))
                elif not self._subject.is_about(words, name, self._tokens, at):
                    self.warnings.append((" ".join(words), name))
                    # What one of them does to another at least shows that they are two.
                    is_barred = name != "contact" or len(words) > 1
                    is_verb = not is_barred
                    others = (*self._words[:at], *self._words[at + 3 :])
                    if self._words[at : at + 2] in _PURPOSES and any(map(verb_of, others)):
                        # With another verb, it may give a purpose: the key used to open it is red.
                        yield self._edge(at, at + 1, "PART", 0, word)
        if token.kind == "mark":
            yield self._edge(at, at + 1, ",", 0, None)
        elif word in ("many", "several") and self._words[at - 1] != "as":
            yield self._edge(at, at + 1, "DET", 1, "some")
        elif (word == "behind" and "door" in self._words[at : at + 5]) or (
            word == "after" and at and verb_of(self._words[at - 1]) in ("look", "name")
        ):
            yield self._edge(at, at + 1, "P", 0, word)
        elif token.kind != "word":
            yield from self._numbers_at(at, token, word)
        else:
            extra = _PASSING_OVER * (at in self._hinted and not self._subject.has(word))
            for symbol, cost in _classes_of(word, self._subject.has(word)):
                is_filler = symbol in ("N", "V", "PART") or (symbol == "ADV" and cost)
                is_ruled_out = (is_verb and symbol == "N") or (
                    self._is_a_verb(at) if symbol == "N" else symbol == "V" and self._is_a_unit(at)
                )
                if not ((is_filler and is_barred) or is_ruled_out):
                    yield self._edge(at, at + 1, symbol, cost + extra * bool(is_filler), word)
            if is_open(word) and (word in UNITS or root(word) in self._subject.row_words):
                yield self._edge(at, at + 1, "UNIT", word not in UNITS, word)

    def _is_a_verb(self, at: int) -> bool:
        """As in "was aiming for" and "To get there". Nor is "long" a noun in "as long"."""
        word, before = self._words[at], self._words[at - 1] if at else ""
        if (at, before) == (1, "to"):
            return verb_of(word) == word
        is_linked = keys_at(self._tokens, at + 1, 1) in ("for", "to", "of", "on", "with", "at")
        is_continuous = word.endswith("ing") and before in classes()["BE"] and is_linked
        return is_continuous or (before == "as" and word in POSITIVES)

    def _is_a_unit(self, at: int) -> bool:
        word, is_counted = self._words[at], at > 0 and self._tokens[at - 1].form == ""
        is_counted = is_counted and self._tokens[at - 1].kind == "number"
        return is_counted and not verb_of(word) and self._subject.is_a_unit(word.removesuffix("s"))

    def _numbers_at(self, at: int, token: Token, word: str) -> Iterator[Edge]:
        yield self._edge(at, at + 1, word, 0, word)
        if token.text.endswith("0s"):
            yield self._edge(at, at + 1, "DECADE", 0, token)
        elif token.form == "ordinal":
            yield self._edge(at, at + 1, "ORD", 0, token)
            if word == "first" and self._words[at + 1 : at + 2] in (["name"], ["names"]):
                yield self._edge(at, at + 1, "N", 0, word)
        else:
            yield self._edge(at, at + 1, "NUM", 0, token)
        if token.value == self._subject.puzzle.size and token.form != "money":
            yield self._edge(at, at + 1, "SIZE", 0, token)
        if token.key in self._subject.story_numbers and at not in self._sure:
            yield self._edge(at, at + 1, "N", 2, word)
