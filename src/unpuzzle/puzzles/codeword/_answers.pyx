"""How likely some letters are to be an answer in a grid."""

from libc.math cimport exp

from unpuzzle.core.kernel cimport reserve
from unpuzzle.language._letters cimport EDGE, letter_cost, open_letters, train_letters
from unpuzzle.lexicon.index._index cimport (
    LETTER_BITS,
    first_entry,
    is_visible,
    key_of,
    length_of,
    mask_of,
    part_of,
    same_letters,
    shelf_of,
)


def build_spelling(Index index not None):
    cdef list memory = []
    cdef size_t size = 1, room = 1
    cdef const Part* part
    cdef uint32_t entry
    cdef int p, at
    for p in range(index.part_count):
        room += index.parts[p].key_starts[index.parts[p].size] + index.parts[p].size
    cdef uint8_t* text = <uint8_t*>reserve(memory, room)
    text[0] = EDGE
    for p in range(index.part_count):
        part = &index.parts[p]
        for entry in range(part.size):
            if is_visible(part, entry):
                for at in range(length_of(part, entry)):
                    text[size + at] = key_of(part, entry)[at] & LETTER_BITS
                size += length_of(part, entry) + 1
                text[size - 1] = EDGE
    return {"spelling": train_letters(text, size, len(index.letters))}


cdef class Answers:
    def __init__(
        self, Index index not None, sections, by_commonness, by_flags, by_last_letter, in_text
    ):
        cdef int at
        self.index, self.table = index, sections["spelling"]
        self.spelling = open_letters(self.table, len(index.letters))
        self.by_commonness, self.by_flags, self.in_text = by_commonness, by_flags, in_text
        for at in range(len(index.letters)):
            self.by_last_letter[at] = by_last_letter[at]

    cdef double weight_of(self, const Part* part, uint32_t entry, bint phrase) noexcept nogil:
        cdef int last = part.keys[part.key_starts[entry + 1] - 1] & LETTER_BITS
        cdef double weight = self.by_commonness[phrase][part.commonness[entry]]
        return weight * self.by_flags[part.flags[entry]] * self.by_last_letter[last]

    cdef double total_for(self, int length) noexcept nogil:
        cdef const Part* part
        cdef uint32_t entry
        cdef int p, phrase, shelf
        cdef double total = 0
        if not self.totals[length]:
            for p in range(self.index.part_count):
                part = &self.index.parts[p]
                for phrase in range(2):
                    shelf = shelf_of(phrase, length)
                    for entry in range(first_entry(part, shelf), first_entry(part, shelf + 1)):
                        total += self.weight_of(part, entry, phrase) * is_visible(part, entry)
            self.totals[length] = total or 1
        return self.totals[length]

    cdef double listed(self, const uint8_t* key, int length) noexcept nogil:
        """Each spelling counts, and the index keeps them together."""
        cdef const Part* part
        cdef Py_ssize_t number
        cdef uint32_t entry, end
        cdef int phrase
        cdef double weight = 0
        for phrase in range(2):
            number = self.index.locate(key, length, phrase)
            if number < 0:
                continue
            part = part_of(self.index.parts, number)
            end = first_entry(part, shelf_of(phrase, length) + 1)
            for entry in range(<uint32_t>number - part.first, end):
                if mask_of(key_of(part, entry), length) != mask_of(key, length):
                    break
                if is_visible(part, entry) and same_letters(key_of(part, entry), key, length):
                    weight += self.weight_of(part, entry, phrase)
        return weight / self.total_for(length)

    cdef double spelled(self, const uint8_t* key, int length) noexcept nogil:
        cdef uint32_t gram = self.spelling.edge
        cdef int at, cost = 0
        for at in range(length + 1):
            gram = gram << self.spelling.bits | (key[at] if at < length else self.spelling.edge)
            cost += letter_cost(&self.spelling, gram, at + 1)
        return exp(-0.1 * cost)

    cdef double composed(self, const uint8_t* key, int length) noexcept nogil:
        cdef double[MAX_LETTERS + 1] up_to
        cdef const Part* part
        cdef Py_ssize_t number
        cdef int start, end
        up_to[0] = 1
        for end in range(1, length + 1):
            up_to[end] = 0
            for start in range(end == length, end):
                number = self.index.locate(key + start, end - start, False) if up_to[start] else -1
                if number >= 0:
                    part = part_of(self.index.parts, number)
                    up_to[end] += up_to[start] * self.in_text[part.commonness[number - part.first]]
        return up_to[length]

    def chances(self, bytes codes):
        cdef int length = len(codes)
        if not 0 < length <= MAX_LETTERS or max(codes) >= self.spelling.edge:
            raise ValueError("these are not the letters of an answer")
        return self.listed(codes, length), self.spelled(codes, length), self.composed(codes, length)
