"""Reads a whole clue for one candidate: its definition beside the wordplay that the chart has."""

from libc.stdint cimport uint32_t

from unpuzzle.core.kernel cimport Pulse, spend, start_pulse
from unpuzzle.lexicon.index._index cimport count_bits
from unpuzzle.puzzles.cryptic.answers._shelf cimport Candidate, Shelf
from unpuzzle.puzzles.cryptic.model._trie cimport bits_between
from unpuzzle.puzzles.cryptic.parse._chart cimport (
    COMES_FROM, IDLE, LEADS_TO, NOT_ALLOWED, TWINS, Cell, Chart, Item, cell_of, tree_of,
)
from unpuzzle.puzzles.cryptic.parse._definitions cimport MOST_DEFINITIONS, Definition, Definitions

# These are in the order of `reading.KINDS`.
cdef enum:
    STANDARD, ALL_IN_ONE, DOUBLE, STRAIGHT, PARTIAL, KINDS

cdef enum:
    MOST_FRAGMENTS = 3
    FRAGMENTS_TRIED = 16
    WORK_PER_CANDIDATE = 50_000


cdef struct Verdict:
    float gain
    int definition
    int second  # or -1
    int count
    const Item* items[MOST_FRAGMENTS]


cdef struct Fragment:
    float gain
    uint32_t tokens
    const Item* item


cdef inline void propose(
    Verdict* verdict, float gain, int definition, int second, const Item* item
) noexcept nogil:
    if gain > verdict.gain:
        verdict.gain, verdict.definition, verdict.second = gain, definition, second
        verdict.count, verdict.items[0] = item != NULL, item


cdef class Judge:
    cdef Chart chart
    cdef Definitions definitions
    cdef float biases[KINDS]
    cdef float meanings[MOST_DEFINITIONS]
    cdef float whole_meaning, weaker_meaning
    cdef float fragment, fragment_letter, fragment_adrift, fragment_gapped, fragment_whole
    cdef Verdict verdicts[KINDS]
    cdef Fragment fragments[FRAGMENTS_TRIED]
    cdef int fragment_count

    def __init__(self, Chart chart, Definitions definitions, kinds, weights):
        self.chart, self.definitions = chart, definitions
        self.biases = [-weights[kind] for kind in kinds]
        self.whole_meaning = -weights["all_in_one_meaning"]
        self.weaker_meaning = -weights["weaker_meaning"]
        self.fragment, self.fragment_letter = weights["fragment"], weights["fragment_letter"]
        self.fragment_adrift = weights["fragment_adrift"]
        self.fragment_gapped = weights["fragment_gapped"]
        self.fragment_whole = weights["fragment_whole"]

    cdef float judge(self, const Candidate* candidate) noexcept nogil:
        cdef uint32_t whole = bits_between(0, candidate.size)
        cdef const Cell* cell
        cdef int first, end, at
        cdef float best = NOT_ALLOWED
        self.chart.fill(candidate.codes, candidate.size)
        self.definitions.weigh(candidate, self.meanings, self.definitions.count)
        for at in range(KINDS):
            self.verdicts[at].gain = NOT_ALLOWED / 2
        self.fragment_count = 0
        for first in range(self.chart.tokens):
            for end in range(first + 1, self.chart.tokens + 1):
                cell = cell_of(self.chart, False, first, end)
                for at in range(cell.count):
                    self.keep_fragment(cell.items + at, whole)
                    if cell.items[at].letters == whole:
                        self.define(cell.items + at)
        for at in range(self.definitions.count):
            self.without_wordplay(at)
            self.in_part(at)
        for at in range(KINDS):
            self.verdicts[at].gain += self.biases[at]
            best = max(best, self.verdicts[at].gain)
        return best

    cdef inline float meaning(self, int at) noexcept nogil:
        """The part of a definition's gain that depends on the answer."""
        return self.meanings[at] - self.definitions.all[at].gain

    cdef void define(self, const Item* item) noexcept nogil:
        cdef const Definition* each
        cdef int at, tokens = self.chart.tokens
        cdef float before = self.chart.gains[IDLE][0][item.first]
        cdef float after = self.chart.gains[IDLE][item.end][tokens]
        cdef float gain
        if item.offer and item.offer.only_part:
            return
        for at in range(self.definitions.count):
            each = self.definitions.all + at
            if each.end - each.first == tokens:
                gain = before + after + self.whole_meaning * self.meaning(at)
                propose(self.verdicts + ALL_IN_ONE, item.gain + gain, at, -1, item)
                continue
            if each.end <= item.first:
                gain = self.chart.gains[COMES_FROM][each.end][item.first] + after
            elif each.first >= item.end:
                gain = self.chart.gains[LEADS_TO][item.end][each.first] + before
            else:
                continue
            propose(self.verdicts + STANDARD, item.gain + gain + self.meanings[at], at, -1, item)

    cdef void without_wordplay(self, int at) noexcept nogil:
        cdef const Definition* each = self.definitions.all + at
        cdef int other
        cdef float gain
        if each.end - each.first == self.chart.tokens:
            propose(self.verdicts + STRAIGHT, self.meanings[at], at, -1, NULL)
        for other in range(self.definitions.count if each.first == 0 else 0):
            if self.definitions.all[other].first >= each.end:
                gain = self.chart.gains[TWINS][each.end][self.definitions.all[other].first]
                gain += self.meanings[at] + self.meanings[other]
                gain += self.weaker_meaning * min(self.meaning(at), self.meaning(other))
                propose(self.verdicts + DOUBLE, gain, at, other, NULL)

    cdef void keep_fragment(self, const Item* item, uint32_t whole) noexcept nogil:
        """Keep the best few in order."""
        cdef float gain = item.gain - self.fragment
        gain -= self.fragment_letter * count_bits(item.letters)
        gain -= self.fragment_adrift * (not item.letters & (1 | (whole + 1) >> 1))
        gain -= self.fragment_gapped * (item.letters != item.hull)
        gain -= self.fragment_whole * (item.letters == whole)
        cdef int at = self.fragment_count
        if gain <= 0 or (at == FRAGMENTS_TRIED and gain <= self.fragments[at - 1].gain):
            return
        self.fragment_count = min(at + 1, FRAGMENTS_TRIED)
        at = self.fragment_count - 1
        while at and self.fragments[at - 1].gain < gain:
            self.fragments[at] = self.fragments[at - 1]
            at -= 1
        self.fragments[at] = Fragment(gain, bits_between(item.first, item.end), item)

    cdef void in_part(self, int definition) noexcept nogil:
        """Take fragments greedily, from the best and then from each of the next two."""
        cdef const Definition* each = self.definitions.all + definition
        cdef const Fragment* fragment
        cdef Verdict made
        cdef uint32_t tokens, letters
        cdef int at, start = 0
        if each.end - each.first == self.chart.tokens:
            return
        for _ in range(3):
            made.gain, made.definition, made.second = self.meanings[definition], definition, -1
            made.count, tokens, letters = 0, bits_between(each.first, each.end), 0
            for at in range(start, self.fragment_count):
                fragment = self.fragments + at
                if made.count < MOST_FRAGMENTS and not (
                    fragment.tokens & tokens or fragment.item.letters & letters
                ):
                    start = start if made.count else at + 1
                    made.gain += fragment.gain
                    made.items[made.count] = fragment.item
                    made.count += 1
                    tokens, letters = tokens | fragment.tokens, letters | fragment.item.letters
            if made.gain > self.verdicts[PARTIAL].gain:
                self.verdicts[PARTIAL] = made

    def scores(self, Shelf shelf, list places, budget):
        cdef const Candidate* candidate
        cdef Pulse pulse
        cdef float gain
        start_pulse(&pulse, budget)
        found = []
        for place in places:
            candidate = shelf.at(place)
            with nogil:
                spend(&pulse, WORK_PER_CANDIDATE * self.chart.tokens)
                gain = self.judge(candidate)
            found.append(gain + candidate.prior)
        return found

    def read(self, Shelf shelf, Py_ssize_t place):
        self.judge(shelf.at(place))
        cdef int kind
        return [
            self.verdicts[kind].gain if self.verdicts[kind].gain > NOT_ALLOWED / 4 else None
            for kind in range(KINDS)
        ]

    def verdict(self, unsigned int kind):
        if kind >= KINDS or not self.verdicts[kind].gain > NOT_ALLOWED / 4:
            raise IndexError(kind)
        cdef const Verdict* verdict = self.verdicts + kind
        cdef int at
        definitions = [verdict.definition] + [verdict.second] * (verdict.second >= 0)
        return definitions, [tree_of(verdict.items[at]) for at in range(verdict.count)]
