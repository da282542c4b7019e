"""Counts anagrams without listing them, remembering the count for each set of letters left."""

from libc.stdint cimport UINT64_MAX, int64_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

from unpuzzle.core.kernel cimport allocate, mix, spend
from unpuzzle.puzzles.anagram._layout cimport arrange
from unpuzzle.puzzles.anagram._pool cimport MAX_LIMBS, Pool, hash_limbs
from unpuzzle.puzzles.anagram._walk cimport FOUND, Frame, Rest, Turns, Walk

cdef enum:
    MAX_MEMO_BYTES = 1 << 26
    WORK_PER_SHARE = 1 << 23

MAX_COUNT = UINT64_MAX


cdef inline uint64_t plus(uint64_t a, uint64_t b) noexcept nogil:
    """Counts stick at the largest that fits, and never wrap."""
    return a + b if a + b >= a else UINT64_MAX


cdef inline uint64_t times(uint64_t a, uint64_t b) noexcept nogil:
    if (a | b) >> 32 and a and b > UINT64_MAX // a:
        return UINT64_MAX
    return a * b


cdef inline uint64_t one_more_pick(uint64_t ways, uint64_t words, uint64_t picks) noexcept nogil:
    """The ways to make `picks` picks among `words`, with repeats, from the ways for one fewer."""
    if ways == UINT64_MAX:
        return ways
    cdef uint64_t factor = words + picks - 1
    return plus(times(ways // picks, factor), ways % picks * factor // picks)


cdef class Counter:
    cdef Walk walk
    cdef list memory
    cdef uint64_t* memo  # records of: the limbs, the rest of the state, the count
    cdef uint64_t memo_slots, memo_writes
    cdef int key_size
    cdef uint64_t total
    cdef readonly bint finished

    def __init__(self, Pool pool not None, Turns turns not None, budget):
        self.walk = Walk(pool, turns, budget)
        self.key_size = pool.limbs + 1
        self.resize_memo(64)

    cdef int resize_memo(self, uint64_t slots) except -1:
        cdef list memory = []
        cdef uint64_t* old = self.memo
        cdef uint64_t _slot, old_slots = self.memo_slots
        cdef size_t record_bytes = 8 * (self.key_size + 1)
        self.memo = <uint64_t*>allocate(memory, slots * record_bytes)
        self.memo_slots = slots
        with nogil:
            for _slot in range(old_slots):
                if old[self.key_size - 1]:
                    memcpy(self.record_for(old), old, record_bytes)
                old += self.key_size + 1
        self.memory = memory
        return 0

    cdef inline uint64_t* record_for(self, const uint64_t* key) noexcept nogil:
        cdef uint64_t slot = mix(hash_limbs(key, self.key_size)) & (self.memo_slots - 1)
        return self.memo + slot * (self.key_size + 1)

    def count_some(self):
        self.total = 0
        with nogil:
            if self.walk.pool.layout.pattern_end or not self.walk.pool.letters:
                self.count_one_by_one()
            else:
                self.count_first_words()
        return self.total

    cdef int count_one_by_one(self) except -1 nogil:
        """A pattern depends on the words themselves, not just on their letters."""
        cdef int event
        cdef bint more
        self.walk.pause_at = self.walk.pulse.work + WORK_PER_SHARE
        event = self.walk.advance()
        while event == FOUND:
            self.walk.first_words()
            more = True
            while more:
                self.walk.load_phrase()
                self.total += arrange(&self.walk.pool.layout, &self.walk.phrase, &self.walk.pulse)
                spend(&self.walk.pulse, 20)
                more = self.walk.next_words()
            event = self.walk.advance()
        self.finished = self.walk.pulse.work < self.walk.pause_at
        return 0

    cdef int count_first_words(self) except -1 nogil:
        cdef int64_t pause_at = self.walk.pulse.work + WORK_PER_SHARE
        cdef uint32_t position
        while self.walk.pulse.work < pause_at:
            position = self.walk.turns.take()
            if position >= self.walk.frames[0].stop:
                self.finished = True
                break
            self.total = plus(self.total, self.starting_with(self.walk.frames, position))
        return 0

    cdef uint64_t starting_with(self, Frame* frame, uint32_t position) except? 1 nogil:
        """The anagrams whose lowest class is this candidate, used once or more."""
        cdef uint32_t number = frame.candidates[position].number
        cdef uint64_t words = self.walk.pool.classes[number].word_count
        cdef uint64_t total = 0, ways = words, picks = 1
        cdef Frame* child = frame + 1
        cdef Rest before
        spend(&self.walk.pulse, 15)
        cdef bint fits = self.walk.take(&frame.rest, number, &child.rest)
        while fits:
            if child.rest.letters == 0:
                return plus(total, ways)
            total = plus(total, times(ways, self.completing(frame, position)))
            before = child.rest
            fits = self.walk.take(&before, number, &child.rest)
            if fits:
                picks += 1
                ways = one_more_pick(ways, words, picks)
        return total

    cdef uint64_t completing(self, Frame* frame, uint32_t position) except? 1 nogil:
        """The ways to spell the next frame's rest with classes after this candidate."""
        cdef Frame* child = frame + 1
        cdef Rest* rest = &child.rest
        cdef uint32_t i, number = frame.candidates[position].number
        cdef int64_t last
        if rest.words == 1 and not rest.blanks:
            last = self.walk.last_class(rest)
            return self.walk.pool.classes[last].word_count if last > <int64_t>number else 0

        # Once the pivot is used up, every class that fits is a later one, whichever this was.
        cdef bint only_letters_matter = not rest.blanks and not (
            rest.limbs[self.walk.pool.letter_fields[frame.rest.pivot].limb]
            & self.walk.pool.letter_fields[frame.rest.pivot].mask
        )
        cdef uint64_t[MAX_LIMBS + 1] key
        memcpy(key, rest.limbs, 8 * (self.key_size - 1))
        key[self.key_size - 1] = (
            <uint64_t>(0 if only_letters_matter else number + 1) << 16
            | rest.letters << 8
            | min(rest.words, rest.letters)
        )
        cdef uint64_t* record = self.record_for(key)
        if memcmp(record, key, 8 * self.key_size) == 0:
            return record[self.key_size]

        cdef uint64_t total = 0
        self.walk.narrow(frame, position + 1, child)
        for i in range(child.stop):
            total = plus(total, self.starting_with(child, i))
        if only_letters_matter or rest.words > 2:
            self.remember(key, total)
        return total

    cdef int remember(self, const uint64_t* key, uint64_t count) except -1 nogil:
        """The memo grows up to a limit. A record simply replaces any other in its slot."""
        self.memo_writes += 1
        if 2 * self.memo_writes > self.memo_slots:
            if 16 * self.memo_slots * (self.key_size + 1) <= MAX_MEMO_BYTES:
                with gil:
                    self.resize_memo(2 * self.memo_slots)
        cdef uint64_t* record = self.record_for(key)
        memcpy(record, key, 8 * self.key_size)
        record[self.key_size] = count
        return 0
