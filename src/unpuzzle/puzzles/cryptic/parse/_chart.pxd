from libc.stdint cimport uint8_t, uint32_t

from unpuzzle.puzzles.cryptic.model._trie cimport MOST_TOKENS
from unpuzzle.puzzles.cryptic.wordplay._offers cimport Answer, Offer, Offers

cdef enum:
    EDGES = MOST_TOKENS + 1
    WIDEST_BEAM = 32
    NOT_ALLOWED = -1000

# How the letters of two neighbours in the clue lie in the answer: the first before the second,
# after it, around it or inside it. The tables are in the order of `parser.TABLES`.
cdef enum:
    BEFORE, AFTER, AROUND, INSIDE, RELATIONS

cdef enum:
    BETWEEN = 0
    LEADING = RELATIONS
    TRAILING = 2 * RELATIONS
    LEADING_REVERSAL = 3 * RELATIONS
    TRAILING_REVERSAL, LINK, IDLE, LEADS_TO, COMES_FROM, TWINS, TABLES


cdef struct Item:
    # A span's way to make some of the answer's letters: one run of them, or two with a gap.
    float gain
    uint32_t letters
    uint32_t hull  # with the gap
    uint8_t first
    uint8_t end
    uint8_t table
    const Offer* offer  # for a leaf
    const Item* left
    const Item* right


cdef struct Cell:
    int count
    float floor
    Item items[WIDEST_BEAM]


cdef class Chart:
    cdef list memory
    cdef Offers offers
    cdef int tokens, beam
    cdef float floor, scale, split, reversal, container
    cdef float gains[TABLES][EDGES][EDGES]
    # By table and by one edge of a span, a bit for each other edge that has a gain.
    cdef uint32_t ends[TABLES][EDGES]
    cdef uint32_t firsts[TABLES][EDGES]
    cdef uint32_t joins[EDGES]
    cdef Cell* cells

    cdef void fill(self, const uint8_t* codes, int size) noexcept nogil
    cdef void lay_strings(self, const Answer* answer, bint back) noexcept nogil
    cdef void lay_anagrams(self, const Answer* answer) noexcept nogil
    cdef void lay(self, const Offer* offer, float worth, uint32_t letters, bint back) noexcept nogil
    cdef void join(self, const Cell* left, const Cell* right, bint back) noexcept nogil
    cdef void extend(self, int table, const Item* item, bint leading, bint back) noexcept nogil
    cdef void add(self, Item* item, bint back) noexcept nogil


cdef inline Cell* cell_of(Chart chart, bint back, int first, int end) noexcept nogil:
    return chart.cells + (back * chart.tokens + first) * chart.tokens + end - 1


cdef object tree_of(const Item* item)
