from libc.stdint cimport int32_t, uint8_t, uint32_t

from unpuzzle.core.kernel cimport Pulse
from unpuzzle.language._prose cimport (
    Context,
    Language,
    Prose,
    Word,
    closing_cost,
    either,
    name_cost,
    opening,
    plain_cost,
)

cdef enum:
    # A mark says what comes before a letter, as `ciphertext.py` explains.
    JOINED = 0
    APOSTROPHE = 1
    UNSURE = 2
    SPACE = 3
    COMMA = 4
    STOP = 5
    CUT = 6
    GAP_BITS = 7
    AS_NAME = 8
    REPEATED = 16

    MAX_SYMBOLS = 64
    UNSET = 255


cdef struct Key:
    uint8_t letters[MAX_SYMBOLS]


cdef struct Path:
    # The best way to read up to a place, with a certain last word.
    int32_t cost
    Context context
    int32_t earlier  # the path before that word
    int32_t entry  # the word, or -1 for an unknown one
    bint possessive


cdef class Passage:
    cdef list memory
    cdef Prose prose
    cdef const Language* language
    cdef Pulse pulse
    cdef int size
    cdef const uint8_t* symbols
    cdef const uint8_t* marks  # one more than there are letters
    cdef int s_code
    cdef int ignored_count
    cdef const uint8_t* ignored  # each word's length, and then its letters
    cdef uint32_t* ignored_nodes
    cdef uint8_t* plain
    cdef Path* paths
    cdef uint8_t* path_counts
    cdef int ending

    cdef bint is_listed(self, int start, int end) noexcept nogil
    cdef void spell_out(self, const Key* key) noexcept nogil
    cdef int read_plain(self) except -1 nogil
    cdef void offer(self, int end, Path path) noexcept nogil
    cdef void offer_listed(
        self, int start, int end, int32_t entry, int apostrophe, bint owns
    ) noexcept nogil
    cdef void try_listed(self, int start) noexcept nogil
    cdef void try_unknown(self, int start) noexcept nogil
    cdef bint spells_ignored(self, int start, int length) noexcept nogil


cdef inline bint is_ignored(Passage passage, uint32_t node) noexcept nogil:
    cdef int i
    for i in range(passage.ignored_count):
        if passage.ignored_nodes[i] == node:
            return True
    return False


cdef inline int cost_there(
    const Language* language, Context context, const Word* word, int mark
) noexcept nogil:
    """The cost of a word whose first letter has this mark, once any sentence has been closed."""
    cdef int cost, fresh
    if mark & AS_NAME:
        cost = name_cost(language, context, word)
    else:
        cost = plain_cost(language, context, word)
        if mark & GAP_BITS == COMMA:
            fresh = plain_cost(language, opening(language), word)
            cost += (fresh - cost) * language.weights.comma_opens // 10
            cost += closing_cost(language, context) * language.weights.comma_closes // 10
    return either(cost, language.weights.repeat) if mark & REPEATED else cost


cdef int read_key(bytes letters, Key* key) except -1
