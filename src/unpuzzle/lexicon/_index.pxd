from libc.stdint cimport uint8_t, uint32_t, uint64_t

cdef enum:
    MAX_LETTERS = 100
    MAX_ALPHABET = 64
    UNKNOWN_CODE = 255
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


cdef inline int shelf_of(bint phrase, int length) noexcept nogil:
    return phrase * (MAX_LETTERS + 1) + length


cdef inline uint64_t mask_of(const uint8_t* key, int length) noexcept nogil:
    cdef uint64_t mask = 0
    cdef int i
    for i in range(length):
        mask |= 1ULL << (key[i] & LETTER_BITS)
    return mask


cdef class Index:
    cdef object sections
    cdef readonly str letters
    cdef readonly Py_ssize_t size
    cdef const uint32_t* shelf_starts  # shelf -> first class
    cdef const uint64_t* masks  # class -> the letters that it uses
    cdef const uint32_t* class_starts  # class -> first entry
    cdef const uint32_t* key_starts
    cdef const uint8_t* keys
    cdef const uint32_t* text_starts
    cdef const char* texts
    cdef const uint8_t* commonness
    cdef const uint8_t* flags

    cdef str spell(self, const uint8_t* key, int length)
    cdef int read_tiles(self, bytes codes, Tiles* tiles) except -1
    cdef uint32_t fitting_classes(
        self, const Tiles* tiles, int shelf, uint32_t* found
    ) noexcept nogil
    cdef Py_ssize_t locate(self, const uint8_t* key, int length, bint phrase) noexcept nogil
    cdef bint has_unlisted_word(self, uint32_t entry) noexcept nogil
    cdef int check(self, Py_ssize_t entry) except -1
