from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint32_t

from unpuzzle.language._tables cimport Rows, Vocabulary

cdef enum:
    DIMENSIONS = 128
    QUERY_NORM = 4096
    PER_NAT = 10  # in the tables
    NEVER = 255
    MOST_OWN = 8


cdef struct Match:
    # What the tables say of a phrase's standing for one term.
    uint32_t term
    uint8_t akin
    uint8_t means
    uint8_t counted
    float cost  # as a piece of wordplay


cdef class Lore:
    cdef list memory
    cdef readonly Vocabulary terms, phrases
    cdef const int8_t* vectors
    cdef uint32_t* asking
    cdef const uint8_t* emphasis
    cdef const uint8_t* rarity
    cdef const uint8_t* uses
    cdef const uint8_t* guessed
    cdef const uint8_t* bigrams
    cdef Rows akin, base, form, sound, gives, means
    # The words that a phrase may be guessed to stand for, with their letters' masks.
    cdef int guess_count
    cdef uint32_t* guess_terms
    cdef uint32_t* guess_masks
    cdef int8_t* guess_vectors
    cdef float per_cosine
    cdef float counted, counted_surprise, counted_cosine
    cdef float piece_rarity, piece_cosine, piece_akin, piece_means, piece_letter

    cdef int spell(self, uint32_t term, uint8_t* codes) noexcept nogil
    cdef void compose(self, const uint8_t* text, size_t size, int8_t* vector) noexcept nogil


cdef class Phrase:
    cdef list memory
    cdef Lore lore
    cdef int16_t query[DIMENSIONS]
    # Those in the tables come first, in order of term. Then come the guesses.
    cdef Match* matches
    cdef readonly int listed
    cdef int size
    cdef float novel
    # The terms that are its own words, which it cannot stand for.
    cdef int32_t own[MOST_OWN]
    cdef int own_count
    cdef tuple heads

    cdef bint note_guess(self, uint32_t term, int32_t product, Match* match) noexcept
    cdef bint is_own(self, uint32_t term) noexcept nogil
    cdef Match inherited(self, uint32_t term) noexcept
    cdef const Match* find(self, uint32_t term) noexcept nogil
    cdef float inferred(self, const Match* match, int32_t product) noexcept nogil


cdef inline int32_t dot(const int16_t* query, const int8_t* vector) noexcept nogil:
    cdef int32_t total = 0
    cdef int at
    for at in range(DIMENSIONS):
        total += query[at] * <int16_t>vector[at]
    return total
