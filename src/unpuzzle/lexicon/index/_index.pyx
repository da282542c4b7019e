"""Look-ups in a dictionary's index.

Entries with the same letters, in any order, form a class. Classes are sorted by shelf and then by
the mask of their letters; a class's entries by key, and then commonest first.

A small overlay may lie on a large index. It replaces whole classes, hiding those beneath it, so no
class is ever divided between the two parts.
"""

from cpython.unicode cimport PyUnicode_4BYTE_KIND, PyUnicode_FromKindAndData
from libc.math cimport INFINITY, NAN, isnan
from libc.stdint cimport uint16_t
from libc.string cimport memcpy, memset

from unpuzzle.core.kernel cimport address, allocate, as_numbers, reserve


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


cdef void narrow(const Part* part, uint64_t mask, uint32_t* low, uint32_t* high) noexcept nogil:
    """From a shelf's classes to those with this mask."""
    cdef uint32_t middle, end = high[0]
    while low[0] < high[0]:
        middle = low[0] + (high[0] - low[0]) // 2
        if part.masks[middle] < mask:
            low[0] = middle + 1
        else:
            high[0] = middle
    while high[0] < end and part.masks[high[0]] == mask:
        high[0] += 1


cdef int read_part(Part* part, object sections, uint8_t barred, bint phrases) except -1:
    cdef const uint32_t* shelf_starts = <const uint32_t*>address(sections["shelf_starts"])
    cdef int shelf, last = SHELVES if phrases else shelf_of(True, 0)
    for shelf in range(SHELVES + 1):
        part.shelf_starts[shelf] = shelf_starts[min(shelf, last)]
    part.size = len(sections["flags"])
    part.masks = <const uint64_t*>address(sections["masks"])
    part.class_starts = <const uint32_t*>address(sections["class_starts"])
    part.key_starts = <const uint32_t*>address(sections["key_starts"])
    part.keys = <const uint8_t*>address(sections["keys"])
    part.text_starts = <const uint32_t*>address(sections["text_starts"])
    part.texts = <const char*>address(sections["texts"])
    part.commonness = <const uint8_t*>address(sections["commonness"])
    part.flags = <const uint8_t*>address(sections["flags"])
    part.scores = <const double*>address(sections["scores"]) if "scores" in sections else NULL
    part.barred = barred | HIDDEN
    return 0


cdef inline double score_of(const Part* part, uint32_t entry) noexcept nogil:
    """NaN if it has none."""
    if part.scores:
        return part.scores[entry]
    return part.commonness[entry] if part.commonness[entry] else NAN


cdef class Index:
    def __init__(
        self, sections, overlay=None, *, uint8_t barred=0, bint phrases=True, min_score=None
    ):
        cdef uint8_t* flags
        cdef const uint32_t* shadowed
        cdef Py_ssize_t i
        cdef Part* part
        cdef int p
        cdef double least
        self.memory = [sections, overlay]
        self.letters = str((overlay or sections)["letters"], "utf-8")
        self.part_count = 1 + bool(overlay)
        read_part(&self.parts[0], sections, barred, phrases)
        if overlay:
            read_part(&self.parts[1], overlay, barred, phrases)
            self.parts[1].first = self.parts[0].size
            flags = self.own_flags(&self.parts[0])
            shadowed = <const uint32_t*>address(overlay["shadowed"])
            for i in range(len(overlay["shadowed"]) // 4):
                if shadowed[i] < self.parts[0].size:
                    flags[shadowed[i]] |= HIDDEN
        for p in range(0 if min_score is None else self.part_count):
            part, least = &self.parts[p], min_score
            flags = self.own_flags(part)
            for i in range(part.size):
                flags[i] |= HIDDEN * (score_of(part, i) < least)

    cdef uint8_t* own_flags(self, Part* part) except NULL:
        """A copy that can be changed."""
        cdef uint8_t* flags = <uint8_t*>reserve(self.memory, part.size + 1)
        memcpy(flags, part.flags, part.size)
        part.flags = flags
        return flags

    cdef const Part* checked(self, Py_ssize_t number) except NULL:
        if not 0 <= number < self.parts[0].size + self.parts[1].size:
            raise IndexError(number)
        return part_of(self.parts, number)

    cdef uint32_t entry_count(self, bint phrases, int shortest, int longest) noexcept nogil:
        """How many words, or phrases, have these lengths, whether they are visible or not."""
        cdef uint32_t count = 0
        cdef int p
        for p in range(self.part_count if shortest <= longest else 0):
            count += first_entry(&self.parts[p], shelf_of(phrases, longest + 1))
            count -= first_entry(&self.parts[p], shelf_of(phrases, shortest))
        return count

    def fields(self, Py_ssize_t number):
        cdef const Part* part = self.checked(number)
        cdef uint32_t entry = number - part.first
        text = part.texts[part.text_starts[entry]:part.text_starts[entry + 1]].decode()
        return text, part.commonness[entry], part.flags[entry]

    def standing(self, Py_ssize_t number):
        cdef const Part* part = self.checked(number)
        cdef double score = score_of(part, number - part.first)
        return part.commonness[number - part.first], -INFINITY if isnan(score) else score

    def folded(self, Py_ssize_t number):
        cdef const Part* part = self.checked(number)
        return self.spell(key_of(part, number - part.first), length_of(part, number - part.first))

    def numbers(self, *, bint phrases, int shortest=1, int longest=MAX_LETTERS):
        cdef list scratch = []
        cdef uint32_t* found = <uint32_t*>reserve(
            scratch, 4 * <size_t>(self.parts[0].size + self.parts[1].size)
        )
        cdef uint32_t entry, count = 0
        cdef const Part* part
        cdef int p
        cdef int start = shelf_of(phrases, min(max(shortest, 0), MAX_LETTERS + 1))
        cdef int end = shelf_of(phrases, min(max(longest, 0), MAX_LETTERS) + 1)
        for p in range(self.part_count):
            part = &self.parts[p]
            for entry in range(first_entry(part, start), first_entry(part, end)):
                found[count] = part.first + entry
                count += is_visible(part, entry)
        return as_numbers(found, count)

    def best_first(self, object given, bytes by_flags):
        """A counting sort."""
        cdef list scratch = []
        cdef size_t i, count = len(given)
        cdef const uint32_t* numbers = <const uint32_t*>address(given)
        cdef uint32_t* starts = <uint32_t*>allocate(scratch, 4 * 513)
        cdef uint16_t* ranks = <uint16_t*>reserve(scratch, 2 * count)
        cdef uint32_t* ordered = <uint32_t*>reserve(scratch, 4 * count)
        cdef const uint8_t* penalties = by_flags
        cdef const Part* part
        cdef uint32_t entry
        for i in range(count):
            part = self.checked(numbers[i])
            entry = numbers[i] - part.first
            ranks[i] = 255 - part.commonness[entry] + penalties[part.flags[entry]]
            starts[ranks[i] + 1] += 1
        for i in range(512):
            starts[i + 1] += starts[i]
        for i in range(count):
            ordered[starts[ranks[i]]] = numbers[i]
            starts[ranks[i]] += 1
        return as_numbers(ordered, count)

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
        tiles.size = len(codes)
        for code in codes:
            if code == UNKNOWN_CODE:
                tiles.blanks += 1
            else:
                tiles.counts[code & LETTER_BITS] += 1
                tiles.mask |= 1ULL << (code & LETTER_BITS)
        return 0

    cdef uint32_t fitting_classes(
        self, const Part* part, const Tiles* offered, int shelf, uint32_t* found
    ) noexcept nogil:
        """Write out the classes on a shelf that the tiles can spell, and return how many."""
        cdef Tiles tiles = offered[0]
        cdef uint64_t absent = ~tiles.mask
        cdef const uint64_t* masks = part.masks
        cdef int length = shelf % (MAX_LETTERS + 1)
        cdef uint32_t i, passed = 0, count = 0
        cdef uint32_t first = part.shelf_starts[shelf], end = part.shelf_starts[shelf + 1]
        if tiles.blanks:
            for i in range(first, end):
                found[passed] = i
                passed += not more_bits_than(masks[i] & absent, tiles.blanks)
        else:
            if length == tiles.size:
                narrow(part, tiles.mask, &first, &end)
            for i in range(first, end):
                found[passed] = i
                passed += not masks[i] & absent
        for i in range(passed):
            found[count] = found[i]
            count += fits(key_of(part, part.class_starts[found[i]]), length, &tiles)
        return count

    def fitting(self, bytes codes, int length, *, bint phrases, bint with_unlisted_word=False):
        cdef Tiles tiles
        cdef uint32_t i, entry, count
        cdef uint32_t* found
        cdef const Part* part
        cdef list scratch = [], entries = []
        cdef int p, shelf = shelf_of(phrases, length)
        self.read_tiles(codes, &tiles)
        for p in range(self.part_count if 0 < length <= MAX_LETTERS else 0):
            part = &self.parts[p]
            found = <uint32_t*>reserve(scratch, 4 * shelf_size(part, shelf))
            with nogil:
                count = self.fitting_classes(part, &tiles, shelf, found)
            for i in range(count):
                for entry in range(part.class_starts[found[i]], part.class_starts[found[i] + 1]):
                    if is_visible(part, entry) and (
                        not with_unlisted_word
                        or self.has_unlisted_word(key_of(part, entry), length)
                    ):
                        entries.append(part.first + entry)
        return entries

    cdef Py_ssize_t locate(self, const uint8_t* key, int length, bint phrase) noexcept nogil:
        """The first entry with these letters in this order, whatever its breaks, or -1."""
        cdef int p, shelf = shelf_of(phrase, length)
        cdef uint32_t low, high, entry
        cdef const Part* part
        for p in range(self.part_count):
            part = &self.parts[p]
            low, high = part.shelf_starts[shelf], part.shelf_starts[shelf + 1]
            narrow(part, mask_of(key, length), &low, &high)
            for entry in range(part.class_starts[low], part.class_starts[high]):
                if same_letters(key_of(part, entry), key, length) and is_visible(part, entry):
                    return part.first + entry
        return -1

    def find(self, bytes codes, *, bint phrase):
        cdef Py_ssize_t entry = -1
        if 0 < len(codes) <= MAX_LETTERS:
            entry = self.locate(codes, len(codes), phrase)
        return None if entry < 0 else entry

    cdef bint has_unlisted_word(self, const uint8_t* key, int length) noexcept nogil:
        cdef int at, start = 0
        for at in range(1, length + 1):
            if at == length or key[at] & ~LETTER_BITS:
                if self.locate(key + start, at - start, False) < 0:
                    return True
                start = at
        return False
