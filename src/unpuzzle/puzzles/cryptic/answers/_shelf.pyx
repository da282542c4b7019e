"""The candidates for an answer, each with its vector."""

from libc.stdlib cimport qsort
from libc.string cimport memcmp, memcpy, memset

from unpuzzle.core.kernel cimport reserve
from unpuzzle.lexicon.index._index cimport LETTER_BITS, Index, Part, key_of, length_of
from unpuzzle.puzzles.cryptic.model._lore cimport DIMENSIONS, NEVER
from unpuzzle.puzzles.cryptic.model._trie cimport encode

cdef enum:
    VECTORS_AT_ONCE = 64


cdef int in_order(const void* first, const void* second) noexcept nogil:
    """Sorting by letters lets neighbours share paths through a trie. Ties go to the likeliest."""
    cdef const Candidate* one = <const Candidate*>first
    cdef const Candidate* other = <const Candidate*>second
    return (
        memcmp(one, other, LONGEST_ANSWER + 1)
        or (one.prior < other.prior) - (one.prior > other.prior)
        or one.entry - other.entry
    )


cdef class Shelf:
    def __init__(self, Lore lore, Py_ssize_t room):
        self.memory, self.lore = [], lore
        self.candidates = <Candidate*>reserve(self.memory, room * sizeof(Candidate))

    cdef Candidate* put(self, const uint8_t* text, size_t size, int32_t entry) except? NULL:
        """`text` is folded words between spaces."""
        cdef uint8_t codes[2 * LONGEST_ANSWER]
        cdef int at, letters = encode(text, size, codes)
        if not 0 < letters <= LONGEST_ANSWER:
            return NULL
        cdef Candidate* made = self.candidates + self.size
        self.size += 1
        memset(made, 0, sizeof(Candidate))
        memcpy(made.codes, codes, letters)
        made.size, made.entry, made.term = letters, entry, self.lore.terms.locate(text, size)
        if made.term < 0 and <size_t>letters < size:
            for at in range(letters):
                codes[at] += c"a"
            made.term = self.lore.terms.locate(codes, letters)
        if made.term >= 0:
            made.vector = self.lore.vectors + made.term * DIMENSIONS
            return made
        if not self.spare_count:
            self.spare = <int8_t*>reserve(self.memory, VECTORS_AT_ONCE * DIMENSIONS)
            self.spare_count = VECTORS_AT_ONCE
        self.spare_count -= 1
        made.vector = self.spare + self.spare_count * DIMENSIONS
        self.lore.compose(text, size, <int8_t*>made.vector)
        return made

    cdef const Candidate* at(self, Py_ssize_t place) except NULL:
        if not 0 <= place < self.size:
            raise IndexError(place)
        return self.candidates + place

    def fields(self, Py_ssize_t place):
        cdef const Candidate* each = self.at(place)
        letters = bytes([code + c"a" for code in each.codes[:each.size]]).decode()
        return letters, each.term, each.entry, each.prior


def shelve_texts(Lore lore, list texts):
    cdef Shelf shelf = Shelf(lore, len(texts))
    cdef bytes encoded
    for text, prior in texts:
        encoded = text.encode()
        made = shelf.put(encoded, len(encoded), -1)
        if not made:
            raise ValueError(text)
        made.prior = prior
    return shelf


def shelve_entries(
    Lore lore, Index index, const uint32_t[:] numbers, tuple lengths, int words,
    const float[:] by_commonness, const float[:] by_flags, const float[:] by_uses,
    float per_break,
):
    cdef Shelf shelf = Shelf(lore, len(numbers))
    cdef uint8_t text[2 * LONGEST_ANSWER]
    cdef bytes alphabet = index.letters.encode("ascii", "replace")
    cdef const Part* part
    cdef const uint8_t* key
    cdef uint32_t entry, breaks, wanted = 0
    cdef Py_ssize_t place, kept = 0
    cdef int at = 0, length, size
    for length in lengths[:len(lengths) - 1]:
        at += length
        wanted |= 1U << min(at, LONGEST_ANSWER)
    for place in range(len(numbers)):
        part = index.checked(numbers[place])
        entry = numbers[place] - part.first
        key, length = key_of(part, entry), length_of(part, entry)
        size = breaks = 0
        for at in range(length if length <= LONGEST_ANSWER else 0):
            if at and key[at] > LETTER_BITS:
                breaks |= 1U << at
                text[size] = c" "
                size += 1
            text[size] = (<const uint8_t*>alphabet)[key[at] & LETTER_BITS]
            if text[size] == c"?":
                break
            size += 1
        else:
            if (lengths and breaks != wanted) or (words and size - length != words - 1):
                continue
            made = shelf.put(text, size, numbers[place])
            if made:
                made.prior = by_commonness[part.commonness[entry]] + by_flags[part.flags[entry]]
                made.prior += by_uses[lore.uses[made.term] if made.term >= 0 else NEVER]
                made.prior += per_break * (size - length)
    qsort(shelf.candidates, shelf.size, sizeof(Candidate), in_order)
    for place in range(shelf.size):
        if not kept or memcmp(
            shelf.candidates + place, shelf.candidates + kept - 1, LONGEST_ANSWER + 1
        ):
            shelf.candidates[kept] = shelf.candidates[place]
            kept += 1
    shelf.size = kept
    return shelf
