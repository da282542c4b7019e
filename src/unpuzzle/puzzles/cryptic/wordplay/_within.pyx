"""Finds the terms that stand within a known answer, so that no others need be guessed at."""

from array import array

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memcpy, memset

from unpuzzle.language._tables cimport VALUE_BITS
from unpuzzle.lexicon.index._index cimport count_bits
from unpuzzle.puzzles.cryptic.model._lore cimport Lore
from unpuzzle.puzzles.cryptic.model._trie cimport ALPHABET, LONGEST_ANSWER

cdef enum:
    LONG_TERM = 5
    LONGEST_TRIMMED = 11


def terms_in(Lore lore, str letters):
    cdef bytes answer = letters.encode()[:LONGEST_ANSWER]
    cdef set found = set()
    for way in (answer, answer[::-1]):
        add_common(lore, way, len(way), found)
        add_rare(lore, way, len(way), found)
    return array("I", sorted(found))


cdef int add_common(Lore lore, const uint8_t* answer, int size, set found) except -1:
    """It goes by the longest common subsequence, which is worked out in bits (Hyyro, 2004)."""
    cdef uint8_t codes[2 * LONGEST_ANSWER]
    cdef uint32_t places[ALPHABET]
    cdef uint32_t row, matched, barred, present = 0
    cdef int at, each, length
    memset(places, 0, sizeof(places))
    for at in range(size):
        if c"a" <= answer[at] <= c"z":
            places[answer[at] - c"a"] |= 1U << at
            present |= 1U << answer[at] - c"a"
    for each in range(lore.guess_count):
        barred = lore.guess_masks[each] & ~present
        if barred & barred - 1:
            continue
        row, length = ~0U, lore.spell(lore.guess_terms[each], codes)
        for at in range(length):
            matched = row & places[codes[at]]
            row = (row + matched) | (row - matched)
        if length - <int>count_bits(~row) <= (length > 2) + (length > LONG_TERM):
            found.add(lore.guess_terms[each])
    return 0


cdef int add_rare(Lore lore, const uint8_t* answer, int size, set found) except -1:
    cdef uint8_t text[LONGEST_ANSWER + 1]
    cdef int start, end, at, resume, added
    cdef int32_t term
    cdef uint32_t cell
    cdef bint may_be_trimmed
    for start in range(size):
        for end in range(start + 2, size + 1):
            term = add(lore, answer + start, end - start, found)
            if term >= 0:
                for cell in range(lore.sound.starts[term], lore.sound.starts[term + 1]):
                    found.add(lore.sound.cells[cell] >> VALUE_BITS)
            for at in range(end - start + 1):
                memcpy(text, answer + start, at)
                memcpy(text + at + 1, answer + start + at, end - start - at)
                text[at] = c" "
                add(lore, text, end - start + 1, found)
                may_be_trimmed = 3 < end - start < LONGEST_TRIMMED and at in (0, end - start)
                for added in range(c"a", c"z" + 1 if may_be_trimmed else 0):
                    text[at] = added
                    add(lore, text, end - start + 1, found)
                for resume in range(start + at + 1, end if at else 0):
                    memcpy(text + at, answer + resume, end - resume)
                    add(lore, text, at + end - resume, found)
    return 0


cdef inline int32_t add(Lore lore, const uint8_t* text, size_t size, set found) except -2:
    cdef int32_t term = lore.terms.locate(text, size)
    if term >= 0 and size > 2:
        found.add(term)
    return term
