from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport mix
from unpuzzle.puzzles.cryptic.model._lore cimport Lore
from unpuzzle.puzzles.cryptic.model._trie cimport ALPHABET, LONGEST_ANSWER, Trie

cdef enum:
    BAG_SLOTS = 1 << 12


cdef struct Offer:
    # Letters that a span may give. Offers of the same letters are chained, the best first.
    float gain  # before the letters' own worth
    uint8_t first
    uint8_t end
    uint8_t only_back  # it is the whole answer, which would be a second definition
    uint8_t only_part  # it can be a fragment, but not the wordplay of a whole reading
    int32_t tag
    int32_t term  # or -1
    int32_t next  # 0 for none
    uint64_t signature  # of an anagram's letters, in any order
    uint64_t spelling  # and in their own order, which is no anagram


cdef class Offers:
    cdef list memory
    cdef Lore lore
    cdef int tokens, length
    cdef float word_credit, usual_worth, floor
    cdef uint8_t most[ALPHABET]
    cdef Offer* all
    cdef int32_t count, room
    cdef Trie strings
    cdef int32_t bags[BAG_SLOTS]
    cdef uint32_t bag_sizes

    cdef bint fits(self, const uint8_t* codes, int size) noexcept
    cdef int chain(self, int32_t* head, Offer* offer) except -1
    cdef int put(self, const uint8_t* codes, int size, Offer* offer) except -1
    cdef Offer start_offer(self, int first, int end, float cost, int tag) except *


cdef inline uint64_t signature_of(uint8_t code) noexcept nogil:
    """Summed over some letters, it tells their bag from any other."""
    return mix(code + 1)


cdef inline const Offer* anagram_of(Offers offers, int32_t at, uint64_t signature) noexcept nogil:
    """The first in a chain that has these letters."""
    while at and offers.all[at].signature != signature:
        at = offers.all[at].next
    return offers.all + at if at else NULL


cdef inline const Offer* best_anagram(Offers offers, int size, uint64_t signature) noexcept nogil:
    if not offers.bag_sizes >> size & 1:
        return NULL
    return anagram_of(offers, offers.bags[signature % BAG_SLOTS], signature)


cdef struct Answer:
    int size
    uint8_t codes[LONGEST_ANSWER]
    # Running totals, from the start to each place.
    float worth[LONGEST_ANSWER + 1]
    uint64_t signatures[LONGEST_ANSWER + 1]


cdef inline void read_answer(
    Answer* answer, const uint8_t* codes, int size, const uint8_t* bigrams, float scale, bint back
) noexcept nogil:
    """A letter is worth the surprise of it after the one before. `back` reverses the answer."""
    cdef int at, source
    answer.size, answer.worth[0], answer.signatures[0] = size, 0, 0
    for at in range(size):
        source = size - 1 - at if back else at
        answer.codes[at] = codes[source]
        answer.worth[at + 1] = answer.worth[at] + scale * bigrams[
            (codes[source - 1] if source else ALPHABET) * ALPHABET + codes[source]
        ]
        answer.signatures[at + 1] = answer.signatures[at] + signature_of(codes[source])
