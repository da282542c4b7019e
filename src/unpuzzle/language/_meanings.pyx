"""Measures how close two meanings are, by spreading activation through a graph.

The nodes are terms (the vocabulary) and then WordNet's synsets. The table `link` has a row of
weighted edges for each, and `rarities` says how much it means for two profiles to share a node.
"""

from libc.math cimport sqrt
from libc.stdint cimport uint8_t, uint32_t

from unpuzzle.core.kernel cimport address, allocate
from unpuzzle.language._tables cimport VALUE_BITS, Rows, Vocabulary, open_rows

cdef enum:
    # An edge's value is a weight, and whether activation goes on beyond its target.
    FOLLOW_BIT = 0x80
    WEIGHT_BITS = 0x7F
    FIRST_SLOTS = 256

FOLLOW = FOLLOW_BIT
FULL_WEIGHT = WEIGHT_BITS


cdef struct Slot:
    uint32_t node  # plus one, so that zero is empty
    float weight


cdef class Profile:
    cdef list memory
    cdef Slot* slots
    cdef uint32_t* filled  # the places of the slots in use
    cdef uint32_t mask, size

    def __cinit__(self):
        self.make_room(FIRST_SLOTS)

    cdef int make_room(self, uint32_t slots) except -1:
        cdef list memory = []
        cdef Slot* fresh = <Slot*>allocate(memory, (sizeof(Slot) + 4) * slots)
        cdef Slot* old = self.slots
        cdef uint32_t* were_filled = self.filled
        cdef Slot* slot
        cdef uint32_t i
        self.slots, self.filled, self.mask = fresh, <uint32_t*>(fresh + slots), slots - 1
        for i in range(self.size):
            slot = self.slot_for(old[were_filled[i]].node)
            slot[0] = old[were_filled[i]]
            self.filled[i] = slot - fresh
        self.memory = memory
        return 0

    cdef inline Slot* slot_for(self, uint32_t node) noexcept:
        cdef uint32_t at = (node * 0x9E3779B1U >> 12) & self.mask
        while self.slots[at].node and self.slots[at].node != node:
            at = (at + 1) & self.mask
        return &self.slots[at]

    cdef int lift(self, uint32_t node, float weight) except -1:
        """Raise a node to this weight. False if it was already as high."""
        cdef Slot* slot = self.slot_for(node)
        if slot.weight >= weight:
            return False
        self.filled[self.size] = slot - self.slots
        self.size += not slot.node
        slot[0] = Slot(node, weight)
        if 2 * self.size > self.mask:
            self.make_room(4 * (self.mask + 1))
        return True

    def closeness(self, Profile other not None):
        cdef Profile small = self if self.size <= other.size else other
        cdef Profile large = other if small is self else self
        cdef double total = 0
        cdef uint32_t i
        cdef Slot* slot
        for i in range(small.size):
            slot = &small.slots[small.filled[i]]
            total += slot.weight * large.slot_for(slot.node).weight
        return total


cdef class Graph:
    cdef readonly Vocabulary vocabulary
    cdef Rows links
    cdef const uint8_t* rarities

    def __init__(self, sections):
        self.vocabulary = Vocabulary(sections)
        self.links = open_rows(sections, "link")
        self.rarities = <const uint8_t*>address(sections["rarities"])

    cdef int check(self, Py_ssize_t term) except -1:
        if not 0 <= term < self.vocabulary.size:
            raise IndexError(term)
        return 0

    def base_forms(self, uint32_t term):
        self.check(term)
        cdef uint32_t at, target
        forms = []
        for at in range(self.links.starts[term], self.links.starts[term + 1]):
            target = self.links.cells[at] >> VALUE_BITS
            if self.links.cells[at] & FOLLOW_BIT and target < self.vocabulary.size:
                forms.append(self.vocabulary.word(target))
        return forms

    def profile(self, terms, float faintest, float own_term, float own_term_boost):
        cdef Profile profile = Profile()
        cdef uint32_t i, term
        cdef double square = 0
        cdef Slot* slot
        for term in terms:
            self.check(term)
            self.spread(profile, term, 1, faintest)
        for i in range(profile.size):
            slot = &profile.slots[profile.filled[i]]
            if slot.weight > own_term and slot.node <= self.vocabulary.size:
                slot.weight *= own_term_boost
            slot.weight *= self.rarities[slot.node - 1]
            square += slot.weight * slot.weight
        for i in range(profile.size if square else 0):
            profile.slots[profile.filled[i]].weight /= sqrt(square)
        return profile

    cdef int spread(self, Profile profile, uint32_t node, float weight, float faintest) except -1:
        cdef uint32_t at, cell
        cdef float passed
        if not profile.lift(node + 1, weight):
            return 0
        for at in range(self.links.starts[node], self.links.starts[node + 1]):
            cell = self.links.cells[at]
            passed = weight * (cell & WEIGHT_BITS) / <float>WEIGHT_BITS
            if cell & FOLLOW_BIT and passed >= faintest:
                self.spread(profile, cell >> VALUE_BITS, passed, faintest)
            else:
                profile.lift((cell >> VALUE_BITS) + 1, passed)
        return 0
