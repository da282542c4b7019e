"""A plain twin of the cost of a passage. It shares the kernel's tables, and none of its code."""

import struct
from functools import cache
from math import trunc
from typing import NamedTuple

from unpuzzle.language.english import is_english
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.language.prose import WEIGHTS, sections_of
from unpuzzle.language.tables import open_model
from unpuzzle.puzzles.cryptogram import ciphertext as marked

ANOTHER, LISTED, NAME, ONLY_SHORT_FORM = 1, 2, 4, 8
NO_WORD, ZERO, CLASSES = -1, 128, 128
NO_CONTEXT = (NO_WORD, NO_WORD)


class Word(NamedTuple):
    gram: int
    cost: int
    name_cost: int
    apostrophe: int
    flags: int


def either(one, other):
    return min(one, other) - max(0, 40 - abs(one - other)) ** 2 // 230


def share(name, cost):
    return trunc(cost * WEIGHTS[name] / 10)


@cache
class PlainProse:
    def __init__(self, dictionary):
        self.sections, self.letters = sections_of(dictionary), dictionary.alphabet.letters
        self.english, self.model = is_english(dictionary), open_model("ngrams")
        self.start, self.end = map(english_ngrams().vocabulary.find, ("<s>", "</s>"))

    def words_spelled(self, text):
        letters, children, entry = struct.unpack_from("QIi", self.sections["nodes"])
        for code in map(self.letters.index, text):
            if not letters >> code & 1:
                return
            child = children + (letters % (1 << code)).bit_count()
            letters, children, entry = struct.unpack_from("QIi", self.sections["nodes"], 16 * child)
        while entry >= 0:
            yield (word := Word(*struct.unpack_from("i4B", self.sections["words"], 8 * entry)))
            entry = entry + 1 if word.flags & ANOTHER else -1

    def spelling(self, table, text):
        """The cost of each letter after the three before it, and then of the word's end."""
        codes = [len(self.letters), *map(self.letters.index, text), len(self.letters)]
        for end in range(2, len(codes) + 1):
            gram = codes[max(0, end - 4) : end]
            start = sum(32**size for size in range(1, len(gram)))
            yield self.sections[table][start + sum(c * 32**n for n, c in enumerate(gram[::-1]))]

    def is_counted(self, gram):
        return self.english and 0 <= gram < len(self.model["costs"])

    def after(self, context, gram):
        grams = [*context, gram]
        while not all(map(self.is_counted, grams)):
            grams.pop(0)
        return english_ngrams().cost(*map(english_ngrams().vocabulary.word, grams))

    def tie(self, before, gram):
        if not self.english or NO_WORD in (before, gram):
            return 0
        starts, cells = (self.model[f"collocation_{x}"].cast("I") for x in ("starts", "cells"))
        row = cells[starts[before] : starts[before + 1]]
        return sum(cell & 255 for cell in row if cell >> 8 == gram)

    def grammar(self, before, gram):
        if not (self.is_counted(before) and self.is_counted(gram)):
            return 0
        pair = self.sections["classes"][before] * CLASSES + self.sections["classes"][gram]
        return share("grammar", ZERO - self.sections["affinities"][pair])

    def closing(self, context):
        if not self.english:
            return 0
        cost = self.after(context, self.end) + self.grammar(context[1], self.end)
        return either(cost, WEIGHTS["any_end"])

    def plain(self, context, word):
        if not self.english:
            return word.cost
        cost = word.cost + WEIGHTS["out_of_context"]
        cost -= share("phrase", self.tie(context[1], word.gram))
        if self.is_counted(word.gram):
            pull = share("written", word.cost - self.model["costs"][word.gram])
            cost = either(cost, self.after(context, word.gram) + WEIGHTS["in_context"] + pull)
        else:
            cost = min(cost, word.cost + WEIGHTS["uncounted"])
        cost += self.grammar(context[1], word.gram)
        if not word.flags & LISTED:
            return cost + WEIGHTS["unlisted"]
        return cost + WEIGHTS["short_form"] * bool(word.flags & ONLY_SHORT_FORM)

    def name(self, context, word):
        cost = self.plain(context, word) - self.grammar(context[1], word.gram)
        if not word.flags & NAME:
            return cost + WEIGHTS["word_as_name"]
        alone = WEIGHTS["name_alone"] + share("name_slope", word.name_cost)
        alone -= share("name_phrase", self.tie(context[1], word.gram))
        return max(0, either(alone, cost + WEIGHTS["name_in_context"]))

    def known(self, context, word, mark, apostrophe):
        cost = (self.name if mark & marked.AS_NAME else self.plain)(context, word)
        if mark & marked.GAP_BITS == marked.COMMA and not mark & marked.AS_NAME:
            cost += share("comma_opens", self.plain((NO_WORD, self.start), word) - cost)
            cost += share("comma_closes", self.closing(context))
        cost = either(cost, WEIGHTS["repeat"]) if mark & marked.REPEATED else cost
        if word.apostrophe != apostrophe:
            cost += WEIGHTS["stray_apostrophe" if apostrophe else "no_apostrophe"]
        return cost

    def unknown(self, text, mark):
        letters, as_name = text.replace("'", ""), mark & marked.AS_NAME
        costs = list(self.spelling("naming" if as_name else "spelling", letters))
        cost = sum(costs[:1] if as_name and len(letters) == 1 else costs)
        cost += WEIGHTS["unknown_name" if as_name else "unknown"]
        cost += WEIGHTS["no_apostrophe"] * ("'" in text and "'s" not in text)
        return either(cost, WEIGHTS["repeat"]) if mark & marked.REPEATED else cost

    def readings(self, context, text, mark):
        """Each way to take a word: its cost, and the context that it leaves."""
        for word in self.words_spelled(text[:-2]) if text[2:].endswith("'s") else ():
            yield self.known(context, word, mark, 0) + WEIGHTS["possessive"], (context[1], NO_WORD)
        for word in self.words_spelled(text.replace("'", "")):
            cost = self.known(context, word, mark, max(text.find("'"), 0))
            yield cost, (context[1], word.gram)
        yield self.unknown(text, mark), NO_CONTEXT

    def cost(self, words, marks):
        """Of words with their marks, as one or more sentences. Each last word keeps one path."""
        opening = (NO_WORD, self.start if self.english else NO_WORD)
        paths = [(0, opening)]
        for at, (text, mark) in enumerate(zip(words, marks, strict=True)):
            if at and mark & marked.GAP_BITS == marked.STOP:
                paths = [(cost + self.closing(context), opening) for cost, context in paths]
            elif mark & marked.GAP_BITS == marked.CUT:
                paths = [(cost, NO_CONTEXT) for cost, _ in paths]
            best = {}
            for cost, context in paths:
                for more, after in self.readings(context, text, mark):
                    if after[1] not in best or cost + more < best[after[1]][0]:
                        best[after[1]] = cost + more, after
            paths = best.values()
        return min(cost + self.closing(context) for cost, context in paths)
