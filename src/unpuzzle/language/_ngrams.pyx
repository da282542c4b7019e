"""The word-trigram model. A cost is minus the logarithm of a probability, in tenths of a nat.

Sections, by word unless they say otherwise:

costs, backoffs     a Katz-style back-off model's unigrams
bigram              rows by word, columns by the word before it, and the cost
bigram_backoffs     by bigram cell
trigram             rows by bigram cell, columns by the word before both, and the cost
phrase_uses         the logarithm of how many listed phrases have the word
opens               the log-odds that such a phrase has it first
collocation         rows by word, columns by the next word in a phrase, and the pair's lift
"""

from unpuzzle.core.kernel cimport address
from unpuzzle.language._tables cimport open_rows

COSTS_PER_NAT = 10
SIGNED_ZERO = ZERO


cdef class Ngrams:
    def __init__(self, sections):
        self.vocabulary = Vocabulary(sections)
        self.model.counted = len(sections["costs"])
        self.model.start = self.vocabulary.find("<s>")
        self.model.end = self.vocabulary.find("</s>")
        self.model.costs = <const uint8_t*>address(sections["costs"])
        self.model.backoffs = <const uint8_t*>address(sections["backoffs"])
        self.model.bigram_backoffs = <const uint8_t*>address(sections["bigram_backoffs"])
        self.model.bigrams = open_rows(sections, "bigram")
        self.model.trigrams = open_rows(sections, "trigram")
        self.model.phrase_uses = <const uint8_t*>address(sections["phrase_uses"])
        self.model.opens = <const uint8_t*>address(sections["opens"])
        self.model.collocations = open_rows(sections, "collocation")

    def cost(self, *words):
        numbers = [None, None, *map(self.vocabulary.find, words)]
        earlier, before, word = [NO_WORD if n is None else n for n in numbers[len(numbers) - 3:]]
        if not is_counted(&self.model, word):
            raise KeyError(words)
        return word_cost(&self.model, earlier, before, word)
