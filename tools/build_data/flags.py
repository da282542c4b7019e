"""Decides which entries are proper names, abbreviations, foreign or offensive."""

import re
from pathlib import Path

from tools.build_data.sources import Sources
from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, OFFENSIVE, PROPER
from unpuzzle.lexicon.folding import words_of

_OFFENSIVE_USAGES = {"ethnic slur", "obscenity"}
_OFFENSIVE_DEFINITION = re.compile(r"offensive (term|name|word)|obscene (term|word)|ethnic slur")
_FOREIGN_DEFINITION = re.compile(r"\((French|Latin|Italian|German|Spanish|Yiddish)\)")
_FOREIGN_SMALL_WORDS = frozenset(
    "ab al alla au aux da de dei del della der des di du el en est et la le les sur und".split()
)
_NATURALISED_LEVEL = 40
_ORDINARY_LEVEL = 60
_ENDINGS = ("", "s", "es", "ed", "d", "ing")


class Flagger:
    def __init__(self, sources: Sources) -> None:
        self._scowl = sources.scowl
        self._wordnet = wordnet = sources.wordnet
        self._english = {word for word in sources.scowl.levels if word.islower()}
        self._english.update(lemma for lemma, _ in wordnet.senses)

        own = Path(__file__).with_name("offensive.txt").read_text().splitlines()
        own = [word for word in own if not word.startswith("#")]
        self._offensive_parts = re.compile("|".join(w[:-1] for w in own if w.endswith("*")))
        plain = [word for word in own if not word.endswith("*")]
        self._offensive = {words_of(form) for word in plain for form in self._forms(word)}
        # Only a word's commonest sense counts, or "spade" and "frog" would be flagged.
        marked = [
            lemma
            for (lemma, _), senses in wordnet.senses.items()
            if self._is_offensive_sense(senses[0], lemma) and not self._is_everyday(lemma)
        ]
        self._offensive_alone = {words_of(lemma + end) for lemma in marked for end in ("", "s")}
        self._foreign = {
            lemma
            for (lemma, _), senses in wordnet.senses.items()
            if _FOREIGN_DEFINITION.match(wordnet.synsets[senses[0]].gloss)
        }

    def _is_everyday(self, word: str) -> bool:
        return self._scowl.levels.get(word, 99) < _NATURALISED_LEVEL

    def _forms(self, word: str) -> list[str]:
        """Its inflections, less those that belong to another word: "spiced" is not "spic"'s."""
        forms = [word + ending for ending in _ENDINGS]
        forms += [word + word[-1] + "ed", word + word[-1] + "ing"]
        forms += [word[:-1] + ending for ending in {"y": ["ies"], "e": ["ing"]}.get(word[-1], [])]
        if word.endswith("man"):
            forms.append(word[:-3] + "men")
        other_stem = word + "e" in self._english
        return [
            form
            for form in forms
            if not (other_stem and form in (word + "es", word + "ed", word + "ing"))
            and (form != word + "d" or word.endswith("e"))
        ]

    def _is_offensive_sense(self, name: str, lemma: str) -> bool:
        synset = self._wordnet.synsets[name]
        position = [word.lower() for word in synset.words].index(lemma) + 1
        return _OFFENSIVE_DEFINITION.search(synset.definition) is not None or any(
            pointer.symbol == ";u"
            and pointer.source_word in (0, position)
            and self._wordnet.synsets[pointer.target].words[0] in _OFFENSIVE_USAGES
            for pointer in synset.pointers
        )

    def _is_offensive(self, words: tuple[str, ...]) -> bool:
        return (
            words in self._offensive
            or words in self._offensive_alone
            or any((word,) in self._offensive for word in words)
            or self._offensive_parts.search(" ".join(words)) is not None
        )

    def _is_foreign(self, text: str, words: tuple[str, ...]) -> bool:
        if text[0].isupper() or self._scowl.levels.get(text, 99) <= _NATURALISED_LEVEL:
            return False
        if not text.isascii() or text in self._foreign:
            return True
        if " " not in text or not text.islower():
            return False
        unusual = [word for word in words if self._scowl.levels.get(word, 99) > _ORDINARY_LEVEL]
        if not _FOREIGN_SMALL_WORDS.isdisjoint(words):
            return True
        return 2 * len(unusual) > len(words) and not self._english.issuperset(words)

    def flags(self, text: str) -> int:
        words = words_of(text)
        capitals = text.removesuffix("s").isupper() and len(text.removesuffix("s")) > 1
        dotted = text.endswith(".") or (len(words) == 1 and "." in text)
        abbreviation = text in self._scowl.abbreviations or capitals or dotted
        named = text.lstrip("'")[0].isupper() and re.match(r"I\b|O$|[A-Z]-", text) is None
        return (
            ABBREVIATION * abbreviation
            | PROPER * (named and not abbreviation)
            | FOREIGN * self._is_foreign(text, words)
            | OFFENSIVE * self._is_offensive(words)
        )
