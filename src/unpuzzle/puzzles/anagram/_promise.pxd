# How promising each next word is, in a ranked search of long fodder. Cost alone is a poor guide
# there: the cheapest words leave letters that spell nothing, or too many for the words allowed.
# There is no module behind this file.

from libc.math cimport log
from libc.stdint cimport uint8_t, uint64_t

from unpuzzle.lexicon.index._index cimport MAX_ALPHABET
from unpuzzle.puzzles.anagram._pool cimport Class, Pool

cdef enum:
    BALANCE_WEIGHT = 7
    EASY_WORD_LENGTH = 4
    CROWDING_WEIGHT = 2


cdef struct Outlook:
    int letters, words
    int counts[MAX_ALPHABET + 1]  # by rank


cdef inline void survey(
    Pool pool, const uint64_t* limbs, int letters, int words, Outlook* outlook
) noexcept nogil:
    cdef int rank
    outlook.letters = letters
    outlook.words = words
    outlook.counts[pool.distinct] = 0
    for rank in range(pool.distinct):
        outlook.counts[rank] = (
            limbs[pool.letter_fields[rank].limb] & pool.letter_fields[rank].mask
        ) // pool.letter_fields[rank].one


cdef inline float doubt(Pool pool, const Class* group, Outlook* outlook) noexcept nogil:
    """A class's cost, and its effect on the letters left. Lower is better.

    Those letters are judged by their multinomial probability, at the pool's letter frequencies.
    """
    cdef const uint8_t* key = pool.words[group.first_word].key
    cdef int at, rank
    cdef double odds = 1
    for at in range(group.length):
        rank = pool.rank_of[key[at]]
        if outlook.counts[rank] > 0:
            odds *= pool.shares[rank] * (outlook.letters - at) / outlook.counts[rank]
        outlook.counts[rank] -= 1
    for at in range(group.length):
        outlook.counts[pool.rank_of[key[at]]] += 1
    cdef float total = group.cost + BALANCE_WEIGHT * log(odds)
    cdef int words = outlook.words - 1
    cdef float extra = outlook.letters - group.length - EASY_WORD_LENGTH * words
    if extra > 0 and not pool.layout.has_lengths:
        total += CROWDING_WEIGHT * extra * extra / words
    return total
