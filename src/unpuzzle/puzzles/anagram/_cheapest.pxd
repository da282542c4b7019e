from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport HashSet, Pulse
from unpuzzle.puzzles.anagram._pool cimport Pool
from unpuzzle.puzzles.anagram._walk cimport Walk


cdef class Cheapest:
    cdef list memory
    cdef Pool pool
    cdef Walk walk
    cdef int64_t quota
    cdef int32_t floor, price_of_all
    cdef readonly bint finished

    cdef uint32_t wanted
    cdef readonly uint32_t size
    cdef uint64_t* heap  # cost, then slot; the dearest is on top
    cdef uint64_t* hashes  # by slot
    cdef uint32_t* phrases  # by slot, `width` each: a number of words, then the words
    cdef int width
    cdef HashSet seen
    cdef uint32_t seen_count

    cdef int set_bounds(self, int32_t* floors, Pulse* pulse) except -1 nogil
    cdef int run(self) except -1 nogil
    cdef int consider_classes(self) except -1 nogil
    cdef int pick_from(self, int at, int32_t least) except -1 nogil
    cdef int consider_words(self, int32_t cost) except -1 nogil
    cdef uint32_t keep(self, int32_t cost) noexcept nogil
