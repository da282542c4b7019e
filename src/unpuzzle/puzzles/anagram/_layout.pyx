"""Puts words in an order that suits an enumeration and a pattern."""

from libc.string cimport memcpy, memset

from unpuzzle.core.kernel cimport mix, spend


cdef int read_layout(Layout* layout, object lengths, str breaks, bytes pattern) except -1:
    """`pattern` has a code for every letter of the answer. `lengths` may be empty."""
    cdef int i, offset = 0
    if len(pattern) > MAX_LETTERS or (lengths and sum(lengths) != len(pattern)):
        raise ValueError("the lengths do not suit the pattern")
    memset(layout, 0, sizeof(Layout))
    memset(layout.break_at, c" ", MAX_LETTERS + 1)
    memcpy(layout.pattern, <const char*>pattern, len(pattern))
    layout.letters = len(pattern)
    layout.pattern_end = len(pattern.rstrip(b"\xff"))
    layout.has_lengths = len(lengths) > 0
    for i, length in enumerate(lengths):
        layout.length_at[offset] = length
        layout.break_at[offset] = ord(breaks[i - 1]) if i else 0
        offset += length
    return 0


cdef bint fits_somewhere(const Layout* layout, const Word* word) noexcept nogil:
    cdef int offset
    for offset in range(layout.letters - word.length + 1):
        if fits_at(layout, word, offset):
            return True
    return False


cdef int place_from(
    const Layout* layout, Arrangement* phrase, int placed, int offset, uint64_t state, Pulse* pulse
) except -1 nogil:
    cdef int i, j
    cdef const Word* word
    if placed == phrase.size or (offset >= layout.pattern_end and not layout.has_lengths):
        return True
    if phrase.dead_ends[state % DEAD_END_SLOTS] == state:
        return False
    spend(pulse, 8 * (phrase.size - placed))
    for i in range(placed, phrase.size):
        word = phrase.words[i]
        if not fits_at(layout, word, offset):
            continue
        # Shifted, not swapped, so that the words keep their order where they can.
        for j in range(i, placed, -1):
            phrase.words[j] = phrase.words[j - 1]
        phrase.words[placed] = word
        if place_from(layout, phrase, placed + 1, offset + word.length, state + word.hash, pulse):
            return True
        for j in range(placed, i):
            phrase.words[j] = phrase.words[j + 1]
        phrase.words[i] = word
    phrase.dead_ends[state % DEAD_END_SLOTS] = state
    return False


cdef int arrange(const Layout* layout, Arrangement* phrase, Pulse* pulse) except -1 nogil:
    """Reorder the phrase's words to suit the layout. False if no order does."""
    cdef uint64_t whole = 0
    cdef int i
    if not layout.has_lengths and not layout.pattern_end:
        return True
    for i in range(phrase.size):
        whole += phrase.words[i].hash
    return place_from(layout, phrase, 0, 0, mix(whole), pulse)
