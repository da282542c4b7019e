from libc.stdint cimport int16_t, int32_t, uint64_t

from unpuzzle.puzzles.cryptogram._beam cimport Beam
from unpuzzle.puzzles.cryptogram._passage cimport MAX_SYMBOLS, Key, Passage


cdef struct Verdict:
    uint64_t key  # its hash
    int32_t cost
    bint explored  # all its neighbours have been judged


cdef class Judge:
    cdef readonly Passage passage
    cdef list memory
    cdef int symbols
    cdef uint64_t allowed[MAX_SYMBOLS]
    cdef Key given  # the symbols that are allowed only one letter
    cdef int16_t leanings[MAX_SYMBOLS][MAX_SYMBOLS]  # what a search adds for a symbol's letter
    cdef Beam pool
    cdef Verdict* verdicts

    cdef Verdict* verdict_on(self, const Key* key) except NULL nogil
    cdef int rough_cost(self, const Key* key) noexcept nogil
    cdef bint complete(self, Key* key) noexcept nogil
    cdef bint place(self, Key* key, int symbol, uint64_t* tried) noexcept nogil
    cdef int climb(self, Key* key, uint64_t movable) except -1 nogil
    cdef int consider(self, Beam* found, int most_completed) except -1
