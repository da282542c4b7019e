"""A letter model, counted from a dictionary's words and kept only for the letters at hand."""

from libc.math cimport log
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from unpuzzle.core.kernel cimport allocate
from unpuzzle.lexicon._index cimport (
    LETTER_BITS,
    MAX_ALPHABET,
    Index,
    Part,
    first_entry,
    is_visible,
    key_of,
    length_of,
    shelf_of,
)

cdef enum:
    ORDER = 4
    MOST = 30
    # The letters at hand are numbered after these.
    EDGE = 0
    OTHER = 1

# How many sightings the shorter context's estimate is worth.
cdef double PRIOR = 8

MAX_DISTINCT = MOST


cdef class Likeness:
    cdef list memory
    cdef uint8_t symbols[MAX_ALPHABET]
    cdef size_t base
    # Both are by the length of a run, and then by the run as a number in that base.
    cdef uint32_t* counts[ORDER + 1]
    cdef uint32_t* totals[ORDER]
    cdef size_t sizes[ORDER + 1]

    def __init__(self, Index index not None, bytes codes):
        cdef int p, order
        cdef uint32_t entry
        cdef size_t run
        cdef const Part* part
        cdef list letters = sorted(set(codes))
        if len(letters) > MOST:
            raise ValueError("too many different letters")
        memset(self.symbols, OTHER, MAX_ALPHABET)
        for p, code in enumerate(letters):
            self.symbols[code & LETTER_BITS] = OTHER + 1 + p
        self.memory, self.base = [], len(letters) + 2
        for order in range(ORDER + 1):
            self.sizes[order] = self.sizes[order - 1] * self.base if order else 1
            self.counts[order] = <uint32_t*>allocate(self.memory, 4 * self.sizes[order])
            if order < ORDER:
                self.totals[order] = <uint32_t*>allocate(self.memory, 4 * self.sizes[order])
        with nogil:
            for p in range(index.part_count):
                part = &index.parts[p]
                for entry in range(first_entry(part, shelf_of(True, 0))):
                    if is_visible(part, entry):
                        self.count(key_of(part, entry), length_of(part, entry))
            for order in range(ORDER, 0, -1):
                for run in range(self.sizes[order]):
                    self.counts[order - 1][run % self.sizes[order - 1]] += self.counts[order][run]
                    self.totals[order - 1][run // self.base] += self.counts[order][run]

    cdef inline size_t symbol(self, const uint8_t* key, int length, int at) noexcept nogil:
        return self.symbols[key[at] & LETTER_BITS] if 0 <= at < length else EDGE

    cdef inline size_t run_to(self, const uint8_t* key, int length, int end) noexcept nogil:
        cdef size_t run = 0
        cdef int at
        for at in range(end - ORDER + 1, end + 1):
            run = run * self.base + self.symbol(key, length, at)
        return run

    cdef void count(self, const uint8_t* key, int length) noexcept nogil:
        cdef int end
        for end in range(length + 1):
            self.counts[ORDER][self.run_to(key, length, end)] += 1

    def of(self, bytes codes):
        cdef const uint8_t* key = codes
        cdef int end, order, length = len(codes)
        cdef size_t run, last
        cdef double chance, total = 0
        for end in range(length + 1):
            run, chance = self.run_to(key, length, end), 1.0 / self.base
            for order in range(1, ORDER + 1):
                last = run % self.sizes[order]
                chance = self.counts[order][last] + PRIOR * chance
                chance /= self.totals[order - 1][last // self.base] + PRIOR
            total += log(chance)
        return total / (length + 1)
