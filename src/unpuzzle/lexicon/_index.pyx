"""Look-ups in a dictionary's index.

Entries with the same letters, in any order, form a class. Classes are sorted by shelf and then by
the mask of their letters; a class's entries by key, and then commonest first.
"""

from cpython.unicode cimport PyUnicode_4BYTE_KIND, PyUnicode_FromKindAndData
from libc.string cimport memset

from unpuzzle.core.kernel cimport address, reserve


cdef inline bint fits(const uint8_t* key, int length, Tiles* tiles) noexcept nogil:
    cdef int i, lacking = 0
    cdef signed char* counts = <signed char*>tiles.counts
    for i in range(length):
        counts[key[i] & LETTER_BITS] -= 1
        lacking += counts[key[i] & LETTER_BITS] < 0
    for i in range(length):
        counts[key[i] & LETTER_BITS] += 1
    return lacking <= tiles.blanks


cdef inline bint more_bits_than(uint64_t bits, int most) noexcept nogil:
    while bits and most:
        bits &= bits - 1
        most -= 1
    return bits != 0


cdef inline bint same_letters(const uint8_t* one, const uint8_t* other, int length) noexcept nogil:
    cdef int i
    for i in range(length):
        if (one[i] ^ other[i]) & LETTER_BITS:
            return False
    return True


cdef class Index:
    def __init__(self, sections):
        self.sections = sections
        self.letters = str(sections["letters"], "utf-8")
        self.size = len(sections["flags"])
        self.shelf_starts = <const uint32_t*>address(sections["shelf_starts"])
        self.masks = <const uint64_t*>address(sections["masks"])
        self.class_starts = <const uint32_t*>address(sections["class_starts"])
        self.key_starts = <const uint32_t*>address(sections["key_starts"])
        self.keys = <const uint8_t*>address(sections["keys"])
        self.text_starts = <const uint32_t*>address(sections["text_starts"])
        self.texts = <const char*>address(sections["texts"])
        self.commonness = <const uint8_t*>address(sections["commonness"])
        self.flags = <const uint8_t*>address(sections["flags"])

    cdef int check(self, Py_ssize_t entry) except -1:
        if not 0 <= entry < self.size:
            raise IndexError(entry)
        return 0

    def fields(self, Py_ssize_t entry):
        self.check(entry)
        text = self.texts[self.text_starts[entry]:self.text_starts[entry + 1]].decode()
        return text, self.commonness[entry], self.flags[entry]

    def folded(self, Py_ssize_t entry):
        self.check(entry)
        cdef uint32_t start = self.key_starts[entry]
        return self.spell(self.keys + start, self.key_starts[entry + 1] - start)

    cdef str spell(self, const uint8_t* key, int length):
        cdef Py_UCS4[2 * MAX_LETTERS] spelled
        cdef int at, size = 0
        for at in range(length):
            if key[at] & ~LETTER_BITS:
                spelled[size] = u" " if key[at] & SPACE_BEFORE else u"-"
                size += 1
            spelled[size] = self.letters[key[at] & LETTER_BITS]
            size += 1
        return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, spelled, size)

    cdef int read_tiles(self, bytes codes, Tiles* tiles) except -1:
        cdef uint8_t code
        if len(codes) > MAX_LETTERS:
            raise ValueError("too many letters")
        memset(tiles, 0, sizeof(Tiles))
        for code in codes:
            if code == UNKNOWN_CODE:
                tiles.blanks += 1
            else:
                tiles.counts[code & LETTER_BITS] += 1
                tiles.mask |= 1ULL << (code & LETTER_BITS)
        return 0

    cdef uint32_t fitting_classes(
        self, const Tiles* offered, int shelf, uint32_t* found
    ) noexcept nogil:
        """Write out the classes on a shelf that the tiles can spell, and return how many."""
        cdef Tiles tiles = offered[0]
        cdef uint64_t absent = ~tiles.mask
        cdef int length = shelf % (MAX_LETTERS + 1)
        cdef uint32_t i, passed = 0, count = 0
        cdef uint32_t first = self.shelf_starts[shelf], end = self.shelf_starts[shelf + 1]
        if tiles.blanks:
            for i in range(first, end):
                found[passed] = i
                passed += not more_bits_than(self.masks[i] & absent, tiles.blanks)
        else:
            for i in range(first, end):
                found[passed] = i
                passed += not self.masks[i] & absent
        for i in range(passed):
            found[count] = found[i]
            count += fits(self.keys + self.key_starts[self.class_starts[found[i]]], length, &tiles)
        return count

    def fitting(self, bytes codes, int length, *, bint phrases, bint with_unlisted_word=False):
        cdef Tiles tiles
        cdef uint32_t i, entry, count
        cdef list memory = [], entries = []
        if not 0 < length <= MAX_LETTERS:
            return entries
        cdef int shelf = shelf_of(phrases, length)
        cdef uint32_t* found = <uint32_t*>reserve(
            memory, 4 * (self.shelf_starts[shelf + 1] - self.shelf_starts[shelf])
        )
        self.read_tiles(codes, &tiles)
        with nogil:
            count = self.fitting_classes(&tiles, shelf, found)
        for i in range(count):
            for entry in range(self.class_starts[found[i]], self.class_starts[found[i] + 1]):
                if not with_unlisted_word or self.has_unlisted_word(entry):
                    entries.append(entry)
        return entries

    cdef Py_ssize_t locate(self, const uint8_t* key, int length, bint phrase) noexcept nogil:
        """The first entry with these letters in this order, whatever its breaks, or -1."""
        cdef uint64_t mask = mask_of(key, length)
        cdef int shelf = shelf_of(phrase, length)
        cdef uint32_t low = self.shelf_starts[shelf], high = self.shelf_starts[shelf + 1]
        cdef uint32_t middle, entry, end = high
        while low < high:
            middle = low + (high - low) // 2
            if self.masks[middle] < mask:
                low = middle + 1
            else:
                high = middle
        while high < end and self.masks[high] == mask:
            high += 1
        for entry in range(self.class_starts[low], self.class_starts[high]):
            if same_letters(self.keys + self.key_starts[entry], key, length):
                return entry
        return -1

    def find(self, bytes codes, *, bint phrase):
        cdef Py_ssize_t entry = -1
        if 0 < len(codes) <= MAX_LETTERS:
            entry = self.locate(codes, len(codes), phrase)
        return None if entry < 0 else entry

    cdef bint has_unlisted_word(self, uint32_t entry) noexcept nogil:
        cdef uint32_t start = self.key_starts[entry], end = self.key_starts[entry + 1], at
        for at in range(start + 1, end + 1):
            if at == end or self.keys[at] & ~LETTER_BITS:
                if self.locate(self.keys + start, at - start, False) < 0:
                    return True
                start = at
        return False
