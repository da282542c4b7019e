cimport cython
from cpython.pythread cimport PyThread_type_lock
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport Pulse
from unpuzzle.lexicon.index._index cimport MAX_LETTERS
from unpuzzle.puzzles.anagram._layout cimport Arrangement
from unpuzzle.puzzles.anagram._pool cimport MAX_LIMBS, Pool

cdef enum:
    NO_CEILING = 1 << 28


cdef enum Event:
    FINISHED
    FOUND
    PAUSED


cdef struct Candidate:
    uint64_t head  # the class's first limb
    uint32_t number
    int32_t excess


cdef struct Rest:
    # What is still to be spelled.
    uint64_t limbs[MAX_LIMBS]
    int letters
    int blanks
    int words
    int pivot  # the rank of the rarest letter left


cdef struct Frame:
    Rest rest
    Candidate* candidates  # the classes that fit `rest`, in order
    uint32_t room, size
    uint32_t next, stop  # those before `stop` can use the pivot
    uint64_t* agenda  # a heap of those positions, if they are to be tried by promise
    bint guided
    int32_t spent
    int32_t floor  # the least that `rest` can cost
    int64_t quota, tried


cdef class Turns:
    cdef PyThread_type_lock lock
    cdef uint32_t taken
    cdef uint32_t take(self) noexcept nogil


@cython.final
cdef class Walk:
    cdef Pool pool
    cdef Turns turns
    cdef object budget
    cdef list memory
    cdef Pulse pulse
    cdef int64_t pause_at
    cdef Frame* frames
    cdef int depth
    cdef bint fixed_words_suffice

    # The classes last found, and which word of each is in `phrase`.
    cdef int size
    cdef uint32_t path[MAX_LETTERS]
    cdef uint32_t picks[MAX_LETTERS]
    cdef Arrangement phrase

    # Only a ranked search sets these.
    cdef int32_t ceiling
    cdef const int32_t* floors  # by words left, then letters left
    cdef bint cut_short

    cdef int make_room(self, Frame* frame, uint32_t room) except -1 with gil
    cdef int start(self, int64_t quota, int32_t floor) except -1 nogil
    cdef bint take(self, const Rest* rest, uint32_t number, Rest* after) noexcept nogil
    cdef int64_t last_class(self, const Rest* rest) noexcept nogil
    cdef int narrow(self, const Frame* parent, uint32_t first, Frame* child) except -1 nogil
    cdef int guide(self, Frame* frame) except -1 nogil
    cdef int advance(self) except -1 nogil
    cdef void first_words(self) noexcept nogil
    cdef bint next_words(self) noexcept nogil
    cdef void load_phrase(self) noexcept nogil
