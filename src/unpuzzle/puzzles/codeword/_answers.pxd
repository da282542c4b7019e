from libc.stdint cimport uint8_t, uint32_t

from unpuzzle.language._letters cimport Letters
from unpuzzle.lexicon.index._index cimport MAX_LETTERS, Index, Part


cdef class Answers:
    cdef Index index
    cdef object table
    cdef Letters spelling
    cdef double by_commonness[2][256]  # for a word, and for a phrase
    cdef double by_flags[256]
    cdef double by_last_letter[64]
    cdef double in_text[256]  # by commonness
    cdef double totals[MAX_LETTERS + 1]  # by length; 0 until it is needed

    cdef double weight_of(self, const Part* part, uint32_t entry, bint phrase) noexcept nogil
    cdef double total_for(self, int length) noexcept nogil
    cdef double listed(self, const uint8_t* key, int length) noexcept nogil
    cdef double spelled(self, const uint8_t* key, int length) noexcept nogil
    cdef double composed(self, const uint8_t* key, int length) noexcept nogil
