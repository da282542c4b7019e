"""A model of running text in a dictionary's language. Costs are in tenths of a nat.

Sections:

nodes                       a trie of the words' letters
branches                    by node: what lies below it
words                       by the trie's entry numbers
spelling, naming, running   letter models
classes, affinities         for English: words that are used alike, and which classes meet
"""

from unpuzzle.core.kernel cimport address
from unpuzzle.language._letters cimport open_letters

WORD_CLASSES = CLASSES


cdef class Prose:
    def __init__(self, sections, int alphabet, Ngrams ngrams, weights):
        self.sections, self.ngrams = sections, ngrams
        self.language.alphabet = alphabet
        self.language.nodes = <const Node*>address(sections["nodes"])
        self.node_count = len(sections["nodes"]) // sizeof(Node)
        self.language.branches = <const Branch*>address(sections["branches"])
        self.language.words = <const Word*>address(sections["words"])
        if ngrams is not None:
            self.language.ngrams = &ngrams.model
            self.language.classes = <const uint8_t*>address(sections["classes"])
            self.language.affinities = <const uint8_t*>address(sections["affinities"])
        self.language.spelling = open_letters(sections["spelling"], alphabet)
        self.language.naming = open_letters(sections["naming"], alphabet)
        self.language.running = open_letters(sections["running"], alphabet)
        self.language.weights = weights
