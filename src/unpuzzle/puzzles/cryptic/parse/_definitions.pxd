from libc.stdint cimport int16_t, int32_t, uint8_t

from unpuzzle.puzzles.cryptic.answers._shelf cimport Candidate
from unpuzzle.puzzles.cryptic.model._lore cimport Lore

cdef enum:
    MOST_DEFINITIONS = 32


cdef struct Definition:
    const int16_t* query
    int first
    int end
    float gain  # whatever the answer


cdef struct Listing:
    # A span's standing for a term, by the tables. Those of one term are chained.
    int32_t term
    int32_t next
    uint8_t first
    uint8_t end
    uint8_t akin
    uint8_t means


cdef struct Evidence:
    float akin
    float means
    float inner  # the most that the two add up to for a part of the span


cdef class Definitions:
    cdef list memory
    cdef Lore lore
    cdef Definition all[MOST_DEFINITIONS]
    cdef int count
    cdef Listing* listings
    cdef int32_t* slots
    cdef int32_t slot_mask
    cdef float per_dot, akin, means, inner

    cdef bint look_up(self, int32_t term, Evidence* evidence) noexcept nogil
    cdef void weigh(self, const Candidate* candidate, float* gains, int count) noexcept nogil
