from libc.stdint cimport uint8_t, uint32_t, uint64_t

cdef enum:
    MAX_LETTERS = 100
    MAX_ALPHABET = 64
    UNKNOWN_CODE = 255
    HIDDEN = 128  # as in entry.py
    # A key has a byte for each letter: its code, and the break that comes before it.
    LETTER_BITS = 0x3F
    SPACE_BEFORE = 0x40
    HYPHEN_BEFORE = 0x80
    # Classes are shelved by kind (word or phrase), then by length.
    SHELVES = 2 * (MAX_LETTERS + 1)


cdef struct Tiles:
    # The letters on offer.
    uint8_t counts[MAX_ALPHABET]
    uint64_t mask
    int blanks
    int size  # blanks too


cdef inline int shelf_of(bint phrase, int length) noexcept nogil:
    return phrase * (MAX_LETTERS + 1) + length


cdef inline int count_bits(uint64_t bits) noexcept nogil:
    bits -= (bits >> 1) & 0x5555555555555555ULL
    bits = (bits & 0x3333333333333333ULL) + ((bits >> 2) & 0x3333333333333333ULL)
    return (((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56


cdef inline uint64_t mask_of(const uint8_t* key, int length) noexcept nogil:
    cdef uint64_t mask = 0
    cdef int i
    for i in range(length):
        mask |= 1ULL << (key[i] & LETTER_BITS)
    return mask


cdef inline bint same_letters(const uint8_t* one, const uint8_t* other, int length) noexcept nogil:
    cdef int i
    for i in range(length):
        if (one[i] ^ other[i]) & LETTER_BITS:
            return False
    return True


cdef struct Part:
    # One stored index. Its own entries are numbered from 0, and from `first` in the whole.
    uint32_t first
    uint32_t size
    uint32_t shelf_starts[SHELVES + 1]  # shelf -> first class
    const uint64_t* masks  # class -> the letters that it uses
    const uint32_t* class_starts  # class -> first entry
    const uint32_t* key_starts
    const uint8_t* keys
    const uint32_t* text_starts
    const char* texts
    const uint8_t* commonness
    const uint8_t* flags
    const double* scores  # NULL where each entry's commonness is its score
    uint8_t barred  # an entry with any of these flags must be passed over


cdef inline bint is_visible(const Part* part, uint32_t entry) noexcept nogil:
    return not part.flags[entry] & part.barred


cdef inline const uint8_t* key_of(const Part* part, uint32_t entry) noexcept nogil:
    return part.keys + part.key_starts[entry]


cdef inline int length_of(const Part* part, uint32_t entry) noexcept nogil:
    return part.key_starts[entry + 1] - part.key_starts[entry]


cdef inline uint32_t shelf_size(const Part* part, int shelf) noexcept nogil:
    return part.shelf_starts[shelf + 1] - part.shelf_starts[shelf]


cdef inline uint32_t first_entry(const Part* part, int shelf) noexcept nogil:
    return part.class_starts[part.shelf_starts[shelf]]


cdef inline const Part* part_of(const Part* parts, uint32_t number) noexcept nogil:
    """The part that holds the entry with this number in the whole."""
    return parts + (number >= parts.size)


cdef class Index:
    cdef list memory
    cdef readonly str letters
    cdef Part parts[2]
    cdef int part_count

    cdef uint8_t* own_flags(self, Part* part) except NULL
    cdef const Part* checked(self, Py_ssize_t number) except NULL
    cdef uint32_t entry_count(self, bint phrases, int shortest, int longest) noexcept nogil
    cdef str spell(self, const uint8_t* key, int length)
    cdef int read_tiles(self, bytes codes, Tiles* tiles) except -1
    cdef uint32_t fitting_classes(
        self, const Part* part, const Tiles* tiles, int shelf, uint32_t* found
    ) noexcept nogil
    cdef Py_ssize_t locate(self, const uint8_t* key, int length, bint phrase) noexcept nogil
    cdef bint has_unlisted_word(self, const uint8_t* key, int length) noexcept nogil
