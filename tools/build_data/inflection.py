"""English inflections of words and phrases. A regular form counts only if it is a listed word."""

import re
from collections.abc import Container, Iterator

from tools.build_data.wordnet import ADJECTIVE, NOUN, VERB, WordNet

_PARTICLES = frozenset(
    "about above across after against ahead along apart around as aside astray at away back before "
    "behind below between by down for forth forward from in into of off on out over round through "
    "to together under up upon with without".split()
)
_OBJECTS = frozenset("a an it no one's oneself someone someone's the".split())
_POSSESSIVES = ("your", "my", "his", "her", "their")
_NOT_PLURALISED = _PARTICLES | _OBJECTS | {"and", "or", "not", "is"}
_FALSE_VERBS = ("dos", "gos", "haves", "undos", "redos")
_WITH_TWO_PASTS = frozenset(
    "bless burn curse dream dwell kneel lean leap learn smell spell spill spoil".split()
)
_LINKS_AFTER_A_NOUN = frozenset({"of", "in", "at", "on"})


def _with_s(word: str) -> list[str]:
    if re.search(r"[^aeiou]y$", word):
        return [word[:-1] + "ies"]
    if re.search(r"(s|x|z|sh)$", word):
        return [word + "es"]
    return [word + "s", word + "es"] if re.search(r"(ch|o)$", word) else [word + "s"]


def _with_suffix(word: str, suffix: str) -> str:
    if suffix == "ing":
        return re.sub(r"(?<=.[^eoy])e$", "", word) + suffix
    return re.sub(r"(?<=[^aeiou])y$", "i", word).removesuffix("e") + suffix


class Inflector:
    def __init__(self, wordnet: WordNet, listed: Container[str]) -> None:
        self._wordnet = wordnet
        self._listed = listed

    def _is(self, lemma: str, part: str) -> bool:
        return (lemma.lower(), part) in self._wordnet.senses

    def word_forms(self, word: str, part: str) -> list[str]:
        irregular = self._wordnet.irregular.get((word, part), [])
        if part == NOUN:
            regular = [word[:-3] + "men"] if word.endswith("man") else _with_s(word)
        elif part == VERB:
            regular = [] if word == "be" else _with_s(word)
            # "Hopping" rules out "hoping", and "saw" rules out "seed"; "burnt" allows "burned".
            if not any(form.endswith("ing") for form in irregular):
                regular.append(_with_suffix(word, "ing"))
            if all(form.endswith(("t", "n", "ing", "s")) for form in irregular):
                regular.append(_with_suffix(word, "ed"))
        elif part == ADJECTIVE and not irregular:
            regular = [_with_suffix(word, "er"), _with_suffix(word, "est")]
        else:
            regular = []
        return [form for form in dict.fromkeys(irregular + regular) if form in self._listed]

    def sure_forms(self, word: str, part: str) -> list[str]:
        """Less those that are listed only as other words: "dos" and "leaved" are not verbs."""
        forms = self.word_forms(word, part)
        if part != VERB:
            return forms
        has_past = word not in _WITH_TWO_PASTS and any(form.endswith("t") for form in forms)
        return [
            form
            for form in forms
            if form not in _FALSE_VERBS and not (has_past and form.endswith("ed"))
        ]

    def forms_as(self, text: str, part: str) -> list[str]:
        """Of a word or phrase whose part of speech is given, and which WordNet may lack."""
        pieces = re.split(r"([ -])", text)
        if "and" in pieces[2:3]:
            return []
        links = [at for at in range(2, len(pieces) - 1, 2) if pieces[at] in _LINKS_AFTER_A_NOUN]
        at = links[0] - 2 if links else len(pieces) - 1
        if part == VERB:
            at = len(pieces) - 1 if pieces[1:2] == ["-"] and pieces[-1] not in _PARTICLES else 0
        head = pieces[at]
        if self._is(head, part) or (head in self._listed and pieces[1:]):
            forms = self.sure_forms(head, part)
        else:
            ends = ("ing", "ed") if part == VERB else ()
            is_ch = head.endswith("ch")
            forms = [_with_s(head)[-is_ch], *(_with_suffix(head, end) for end in ends)]
        return ["".join([*pieces[:at], form, *pieces[at + 1 :]]) for form in forms]

    def _is_verbal(self, phrase: str, words: list[str]) -> bool:
        first, second = words[:2]
        if not self._is(first, VERB) or not first.islower():
            return False
        if self._is(phrase, VERB) or second in _OBJECTS:
            return True
        if "-" in phrase or self._is(phrase, NOUN):
            return False
        uses = self._wordnet.uses
        mostly_verb = uses[first, VERB] > uses[first, NOUN] + uses[first, ADJECTIVE]
        return mostly_verb or (second in _PARTICLES - {"of"} and not self._is(phrase, ADJECTIVE))

    def _plural_position(self, phrase: str, words: list[str]) -> int | None:
        """Which word takes the plural, if the phrase is a common noun."""
        is_noun = self._is(phrase, NOUN)
        if not is_noun and (self._is(phrase, ADJECTIVE) or self._is_verbal(phrase, words)):
            return None
        for position, word in enumerate(words[1:-1]):
            if word in _LINKS_AFTER_A_NOUN:
                return position if words[0] not in _NOT_PLURALISED else None
        if is_noun or _NOT_PLURALISED.isdisjoint(words):
            return len(words) - 1
        return None

    def phrase_forms(self, phrase: str) -> Iterator[str]:
        pieces = re.split(r"([ -])", phrase)
        words = pieces[::2]
        if len(words) < 2:
            return

        def replacing(position: int, part: str) -> Iterator[str]:
            if words[position].islower() and self._is(words[position], part):
                for form in self.word_forms(words[position], part):
                    yield "".join([*pieces[: 2 * position], form, *pieces[2 * position + 1 :]])

        if self._is(phrase, VERB) and "-" in phrase and words[-1] not in _PARTICLES:
            yield from replacing(len(words) - 1, VERB)
        elif self._is_verbal(phrase, words):
            yield from replacing(0, VERB)
        if (position := self._plural_position(phrase, words)) is not None:
            yield from replacing(position, NOUN)
        yield from personal_forms(phrase)


def personal_forms(phrase: str) -> Iterator[str]:
    words = re.split("[ -]", phrase)
    if "one's" in words:
        yield from (re.sub(r"\bone's", own, phrase) for own in _POSSESSIVES)
    if "oneself" in words:
        yield phrase.replace("oneself", "yourself")
