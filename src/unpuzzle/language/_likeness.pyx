"""A letter model, counted from those of a dictionary's words that have only the letters at hand."""

from libc.math cimport log
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from unpuzzle.core.kernel cimport allocate
from unpuzzle.lexicon.index._index cimport (
    MAX_ALPHABET,
    MAX_LETTERS,
    Index,
    Part,
    is_visible,
    key_of,
    length_of,
    mask_of,
    shelf_of,
)

cdef enum:
    LONGEST_RUN = 5
    EDGE = MAX_ALPHABET  # stands before and after a word
    # Runs are counted by their hash. The few that collide only blur the model a little.
    HASH_BITS = 20

# That a run occurs at all matters more than how often.
cdef double PER_LOG_COUNT = 0.15


cdef inline size_t slot_of(uint64_t run) noexcept nogil:
    return (run * 0x9E3779B97F4A7C15ULL) >> (64 - HASH_BITS)


cdef inline void with_edges(uint8_t* symbols, const uint8_t* key, int length) noexcept nogil:
    memcpy(symbols + 1, key, length)
    symbols[0] = symbols[length + 1] = EDGE


cdef class Likeness:
    cdef list memory
    cdef uint8_t* counts
    cdef double worth[256]

    def __init__(self, Index index not None, bytes codes):
        cdef uint64_t at_hand = mask_of(codes, len(codes))
        cdef uint32_t group, entry
        cdef const Part* part
        cdef int i
        self.memory = []
        self.counts = <uint8_t*>allocate(self.memory, 1 << HASH_BITS)
        for i in range(1, 256):
            self.worth[i] = 1 + PER_LOG_COUNT * log(i)
        with nogil:
            for i in range(index.part_count):
                part = &index.parts[i]
                for group in range(part.shelf_starts[shelf_of(True, 0)]):
                    if part.masks[group] & ~at_hand:
                        continue
                    for entry in range(part.class_starts[group], part.class_starts[group + 1]):
                        if is_visible(part, entry):
                            self.count(key_of(part, entry), length_of(part, entry))

    cdef void count(self, const uint8_t* key, int length) noexcept nogil:
        cdef uint8_t[MAX_LETTERS + 2] symbols
        cdef int end, size
        cdef uint64_t run = 0
        cdef uint8_t* count
        with_edges(symbols, key, length)
        for end in range(length + 2):
            run = run << 8 | symbols[end] + 1
            for size in range(2, min(end + 1, LONGEST_RUN) + 1):
                count = &self.counts[slot_of(run & ((1ULL << 8 * size) - 1))]
                count[0] += count[0] < 255

    def of(self, bytes codes):
        cdef uint8_t[MAX_LETTERS + 2] symbols
        cdef int end, size, runs = 0, length = min(len(codes), MAX_LETTERS)
        cdef uint64_t run = 0
        cdef double total = 0
        with_edges(symbols, codes, length)
        for end in range(length + 2):
            run = run << 8 | symbols[end] + 1
            for size in range(2, min(end + 1, LONGEST_RUN) + 1):
                total += self.worth[self.counts[slot_of(run & ((1ULL << 8 * size) - 1))]]
                runs += 1
        return total / (runs * self.worth[255])
