from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport HashSet, Pulse
from unpuzzle.lexicon.index._index cimport MAX_ALPHABET, MAX_LETTERS, Index, Part, Tiles
from unpuzzle.puzzles.anagram._layout cimport Layout, Word

cdef enum:
    # 65 byte-wide letter counts, and two limbs of word-length counts.
    MAX_LIMBS = 11
    PRIORITIES = 256


cdef struct Class:
    uint32_t first_word
    uint32_t word_count
    uint8_t length
    uint8_t bucket  # the rank of its rarest letter
    # Only a ranked search sets these.
    uint8_t priority  # its order in the bucket
    int32_t cost  # of its cheapest word
    int32_t priced  # that cost, less the prices of its letters
    int32_t excess  # over the best `priced` among classes of its length


cdef struct Field:
    # Where a count is kept in the packed limbs.
    int limb
    uint64_t one
    uint64_t mask


cdef class Pool:
    cdef list memory
    cdef Index index
    cdef Layout layout
    cdef Tiles tiles
    cdef int letters  # to be used, blanks too
    cdef int max_words
    cdef bint exactly  # whether all of `max_words` must be used
    cdef uint8_t needed[MAX_LETTERS + 1]  # how many words of each length, with an enumeration
    cdef int longest

    cdef Word* words  # the fixed ones come first
    cdef uint32_t fixed_count, word_count
    cdef Class* classes
    cdef readonly uint32_t class_count

    cdef int distinct  # letters
    cdef uint8_t rank_of[MAX_ALPHABET]  # rarest first; `distinct` for those not in the fodder
    cdef float shares[MAX_ALPHABET + 1]  # by rank: each letter's share of the classes' letters
    cdef uint32_t bucket_starts[MAX_ALPHABET + 2]

    cdef int limbs
    cdef int strict_limbs  # the others hold letter counts that blanks can make up
    cdef Field letter_fields[MAX_ALPHABET + 1]  # by rank
    cdef Field length_fields[MAX_LETTERS + 1]
    cdef uint64_t guards[MAX_LIMBS]
    cdef uint64_t whole[MAX_LIMBS]
    cdef uint64_t* packed  # `limbs` for each class
    cdef uint64_t* slots  # finds a class by its packed counts
    cdef int slot_shift

    cdef int gather(self, object lengths, object excluded, Pulse* pulse) except -1
    cdef void add_class(self, const Part* part, uint32_t number, HashSet* barred) noexcept nogil
    cdef int rank_letters(self, Pulse* pulse) except -1 nogil
    cdef void plan_fields(self) noexcept nogil
    cdef int sort(self) except -1
    cdef int pack(self, Pulse* pulse) except -1


cdef inline uint64_t hash_limbs(const uint64_t* limbs, int count) noexcept nogil:
    """The high bits are the well-mixed ones."""
    cdef uint64_t value = limbs[0] * 0x9E3779B97F4A7C15ULL
    cdef int i
    for i in range(1, count):
        value = ((value >> 29) ^ value ^ limbs[i]) * 0x9E3779B97F4A7C15ULL
    return value


cdef inline uint64_t tag_of(uint64_t hashed) noexcept nogil:
    """A slot holds this above a class's number plus one, so most misses read nothing else."""
    return hashed >> 16 << 32
