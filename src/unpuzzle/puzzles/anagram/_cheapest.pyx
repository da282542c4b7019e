"""Finds the sets of words whose costs add up to the least, by branch and bound.

The bound is Lagrangian. Every anagram uses the same letters, so a price on each letter can be taken
off each word's cost without changing their order. Prices are fitted so that the words that then
look cheap use letters in the fodder's own proportions. That tightens the bound.
"""

from libc.math cimport exp, log
from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint32_t, uint64_t
from libc.string cimport memset

from unpuzzle.core.kernel cimport (
    Pulse,
    allocate,
    heapify,
    sift_down,
    slot_for,
    spend,
    start_pulse,
    start_set,
)
from unpuzzle.lexicon.index._index cimport MAX_ALPHABET, MAX_LETTERS
from unpuzzle.puzzles.anagram._layout cimport Word, arrange
from unpuzzle.puzzles.anagram._pool cimport PRIORITIES, Class
from unpuzzle.puzzles.anagram._walk cimport FOUND, NO_CEILING, PAUSED

cdef enum:
    LENGTHS = MAX_LETTERS + 1
    FITTING_ROUNDS = 8
    TEMPERATURE = 12  # in units of cost
    USUAL_WORD_LENGTH = 5
    FIRST_QUOTA = 4
    QUOTA_GROWTH = 6


cdef inline int32_t price_of(const Word* word, const int32_t* prices) noexcept nogil:
    cdef int32_t total = 0
    cdef int i
    for i in range(word.length):
        total += prices[word.key[i]]
    return total


cdef void set_priced(Pool pool, const int32_t* prices, int32_t* least) noexcept nogil:
    """Price the classes, and find the least for each length. `least[0]` is for any length."""
    cdef uint32_t i
    cdef int length
    cdef Class* group
    for length in range(LENGTHS):
        least[length] = NO_CEILING
    for i in range(pool.class_count):
        group = &pool.classes[i]
        group.priced = group.cost - price_of(&pool.words[group.first_word], prices)
        least[group.length] = min(least[group.length], group.priced)
    if not pool.layout.has_lengths:
        for length in range(1, LENGTHS):
            least[0] = min(least[0], least[length])


cdef int fit_prices(Pool pool, int32_t* prices, Pulse* pulse) except -1 nogil:
    """Iterative scaling: raise the price of each letter that cheap words use too little."""
    cdef int32_t[LENGTHS] least
    cdef double[LENGTHS] scale
    cdef double[MAX_ALPHABET] expected
    cdef double[PRIORITIES] weights
    cdef double weight
    cdef uint32_t i
    cdef int at, kind, _round
    cdef Class* group
    cdef bint by_length = pool.layout.has_lengths
    cdef double words = min(<double>pool.max_words, <double>pool.letters / USUAL_WORD_LENGTH)
    for at in range(PRIORITIES):
        weights[at] = exp(-<double>at / TEMPERATURE)
    for _round in range(FITTING_ROUNDS):
        set_priced(pool, prices, least)
        spend(pulse, 50 * <int64_t>pool.class_count)
        memset(scale, 0, sizeof(scale))
        memset(expected, 0, sizeof(expected))
        for i in range(pool.class_count):
            group = &pool.classes[i]
            kind = group.length * by_length
            group.priority = min(group.priced - least[kind], PRIORITIES - 1)
            scale[kind] += weights[group.priority]
        for kind in range(LENGTHS):
            if scale[kind] > 0:
                scale[kind] = (pool.needed[kind] if by_length else words) / scale[kind]
        for i in range(pool.class_count):
            group = &pool.classes[i]
            weight = weights[group.priority] * scale[group.length * by_length]
            for at in range(group.length):
                expected[pool.words[group.first_word].key[at]] += weight
        for at in range(MAX_ALPHABET):
            if pool.tiles.counts[at]:
                weight = log(pool.tiles.counts[at] / (expected[at] + 0.05))
                prices[at] += <int32_t>(0.7 * TEMPERATURE * weight)
        spend(pulse, 50 * <int64_t>pool.class_count)
    return 0


cdef class Cheapest:
    def __init__(self, Pool pool not None, uint32_t wanted, budget):
        cdef Pulse pulse
        start_pulse(&pulse, budget)
        self.memory = []
        self.pool = pool
        self.wanted = wanted
        self.width = pool.fixed_count + pool.max_words + 1
        self.heap = <uint64_t*>allocate(self.memory, 8 * wanted)
        self.hashes = <uint64_t*>allocate(self.memory, 8 * wanted)
        self.phrases = <uint32_t*>allocate(self.memory, 4 * <size_t>wanted * self.width)
        start_set(&self.seen, self.memory, 2 * wanted)
        cdef int32_t* floors = <int32_t*>allocate(self.memory, 4 * LENGTHS * (pool.max_words + 1))
        with nogil:
            self.set_bounds(floors, &pulse)
        budget.check()
        self.walk = Walk(pool, None, budget)
        self.walk.floors = floors
        self.quota = FIRST_QUOTA if pool.max_words > 2 else INT64_MAX
        self.walk.start(self.quota, self.floor)

    cdef int set_bounds(self, int32_t* floors, Pulse* pulse) except -1 nogil:
        cdef int32_t[MAX_ALPHABET] prices
        cdef int32_t[LENGTHS] least
        cdef uint32_t i, word
        cdef int words, letters, length, code
        cdef Class* group
        cdef int32_t* floor
        for i in range(self.pool.class_count):
            group = &self.pool.classes[i]
            group.cost = NO_CEILING
            for word in range(group.first_word, group.first_word + group.word_count):
                group.cost = min(group.cost, self.pool.words[word].cost)
        spend(pulse, 50 * <int64_t>self.pool.class_count)
        memset(prices, 0, sizeof(prices))
        # Blanks have no price, and a search for two words is quick without any.
        if self.pool.max_words > 2 and not self.pool.tiles.blanks:
            fit_prices(self.pool, prices, pulse)
        set_priced(self.pool, prices, least)
        for i in range(self.pool.class_count):
            group = &self.pool.classes[i]
            group.excess = group.priced - least[group.length]
            group.priority = min(
                group.priced - least[group.length * self.pool.layout.has_lengths], PRIORITIES - 1
            )

        for length in range(1, LENGTHS):
            if least[length] < NO_CEILING:
                self.floor += self.pool.needed[length] * least[length]
        for words in range(0 if self.pool.layout.has_lengths else self.pool.max_words + 1):
            for letters in range(1, self.pool.letters + 1):
                floor = &floors[words * LENGTHS + letters]
                floor[0] = 2 * NO_CEILING
                for length in range(1, min(letters, self.pool.longest) + 1 if words else 0):
                    if least[length] < NO_CEILING and (floor - LENGTHS - length)[0] < NO_CEILING:
                        floor[0] = min(floor[0], least[length] + (floor - LENGTHS - length)[0])
        for code in range(MAX_ALPHABET):
            self.price_of_all += prices[code] * self.pool.tiles.counts[code]
        return 0

    def search(self, int64_t work):
        with nogil:
            self.walk.pause_at = self.walk.pulse.work + min(work, INT64_MAX // 2)
            self.run()

    cdef int run(self) except -1 nogil:
        cdef int event
        while not self.finished:
            event = self.walk.advance()
            if event == FOUND:
                self.consider_classes()
            elif event == PAUSED:
                break
            elif self.walk.cut_short:
                self.quota *= QUOTA_GROWTH
                self.walk.start(self.quota, self.floor)
            else:
                self.finished = True
        return 0

    cdef int consider_classes(self) except -1 nogil:
        cdef int i
        cdef int32_t cost = 0
        for i in range(self.walk.size):
            cost += self.pool.classes[self.walk.path[i]].cost
        return self.pick_from(0, cost)

    cdef int pick_from(self, int at, int32_t least) except -1 nogil:
        """Try the words of each class from `at` on. `least` takes the cheapest of each."""
        if least - self.price_of_all >= self.walk.ceiling:
            return 0
        if at == self.walk.size:
            return self.consider_words(least)
        cdef const Class* group = &self.pool.classes[self.walk.path[at]]
        cdef uint32_t word, first = group.first_word
        if at and self.walk.path[at] == self.walk.path[at - 1]:
            first = self.walk.picks[at - 1]
        spend(&self.walk.pulse, 4 * group.word_count)
        for word in range(first, group.first_word + group.word_count):
            self.walk.picks[at] = word
            self.pick_from(at + 1, least - group.cost + self.pool.words[word].cost)
        return 0

    cdef int consider_words(self, int32_t cost) except -1 nogil:
        cdef uint64_t total = 1
        cdef int i
        spend(&self.walk.pulse, 100)
        for i in range(self.walk.size):
            total += self.pool.words[self.walk.picks[i]].hash
        # Each pass meets again what the passes before it found.
        cdef uint64_t* seen = slot_for(&self.seen, total)
        if seen[0]:
            return 0
        self.walk.load_phrase()
        if not arrange(&self.pool.layout, &self.walk.phrase, &self.walk.pulse):
            return 0
        seen[0] = total
        self.seen_count += 1

        cdef uint32_t slot = self.keep(cost)
        cdef uint32_t* phrase = self.phrases + <size_t>slot * self.width
        self.hashes[slot] = total
        phrase[0] = self.walk.phrase.size
        for i in range(self.walk.phrase.size):
            phrase[i + 1] = self.walk.phrase.words[i] - self.pool.words
        if self.size == self.wanted:
            self.walk.ceiling = <int32_t>(self.heap[0] >> 32) - self.price_of_all
        if self.seen_count >= 2 * self.wanted:
            # What has left the heap is over the ceiling, and cannot come back.
            memset(self.seen.slots, 0, 8 * (self.seen.mask + 1))
            for slot in range(self.size):
                slot_for(&self.seen, self.hashes[slot])[0] = self.hashes[slot]
            self.seen_count = self.size
        return 0

    cdef uint32_t keep(self, int32_t cost) noexcept nogil:
        """Add a cost to the heap, in place of the dearest if it is full. Returns its slot."""
        cdef uint32_t slot = self.size
        if slot < self.wanted:
            self.heap[slot] = <uint64_t>cost << 32 | slot
            self.size += 1
            if self.size == self.wanted:
                heapify(self.heap, self.size)
        else:
            slot = <uint32_t>self.heap[0]
            sift_down(self.heap, self.size, 0, <uint64_t>cost << 32 | slot)
        return slot
