from libc.stdint cimport int8_t, int32_t, uint8_t, uint32_t

from unpuzzle.puzzles.cryptic.model._lore cimport Lore
from unpuzzle.puzzles.cryptic.model._trie cimport LONGEST_ANSWER


cdef struct Candidate:
    uint8_t codes[LONGEST_ANSWER]
    uint8_t size
    const int8_t* vector
    int32_t term  # or -1
    int32_t entry  # in the dictionary, or -1
    float prior


cdef class Shelf:
    cdef list memory
    cdef Lore lore
    cdef Candidate* candidates
    cdef readonly Py_ssize_t size
    cdef int8_t* spare
    cdef int spare_count

    cdef Candidate* put(self, const uint8_t* text, size_t size, int32_t entry) except? NULL
    cdef const Candidate* at(self, Py_ssize_t place) except NULL
