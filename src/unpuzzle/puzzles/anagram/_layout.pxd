from libc.stdint cimport int32_t, uint8_t, uint16_t, uint64_t

from unpuzzle.core.kernel cimport Pulse
from unpuzzle.lexicon.index._index cimport LETTER_BITS, MAX_LETTERS, UNKNOWN_CODE

cdef enum:
    DEAD_END_SLOTS = 1024


cdef struct Word:
    const uint8_t* key
    const char* text
    # Sums of these identify sets of words, whatever their order.
    uint64_t hash
    int32_t entry  # -1 for a word that the query fixed
    int32_t cost
    uint16_t text_size
    uint8_t length


cdef struct Layout:
    # What the enumeration and the pattern ask of the words' order.
    int letters
    bint has_lengths
    int pattern_end  # just past the last known letter
    uint8_t length_at[MAX_LETTERS + 1]  # of the word that starts here, or 0
    char break_at[MAX_LETTERS + 1]  # what is written before the word that starts here
    uint8_t pattern[MAX_LETTERS]


cdef struct Arrangement:
    const Word* words[MAX_LETTERS]
    int size
    # Sets of first words that are known to lead nowhere.
    uint64_t dead_ends[DEAD_END_SLOTS]


cdef inline bint fits_at(const Layout* layout, const Word* word, int offset) noexcept nogil:
    cdef int i
    if layout.has_lengths and layout.length_at[offset] != word.length:
        return False
    for i in range(offset, min(offset + word.length, layout.pattern_end)):
        if layout.pattern[i] != UNKNOWN_CODE:
            if layout.pattern[i] != word.key[i - offset] & LETTER_BITS:
                return False
    return True


cdef int read_layout(Layout* layout, object lengths, str breaks, bytes pattern) except -1
cdef bint fits_somewhere(const Layout* layout, const Word* word) noexcept nogil
cdef int arrange(const Layout* layout, Arrangement* phrase, Pulse* pulse) except -1 nogil
