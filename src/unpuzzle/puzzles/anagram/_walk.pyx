"""The one search behind listing, counting and ranking: a depth-first walk over sets of classes.

Some word must use the rarest letter left (the pivot), so only those classes are tried next. Classes
are taken in order of number, so each set is met once. Each level keeps just the candidates that
still fit, and the last word is not searched for but looked up.

A ranked search also gives the walk a ceiling on cost, and a quota: the nth branch of a node gets
one nth of the node's, and is dropped when that comes to nothing. This is limited discrepancy search
(Harvey and Ginsberg, 1995), which spreads a short time over the whole tree, best branches first.
"""

cimport cython
from cpython.pythread cimport (
    WAIT_LOCK,
    PyThread_acquire_lock,
    PyThread_allocate_lock,
    PyThread_free_lock,
    PyThread_release_lock,
)
from libc.stdint cimport INT64_MAX

from unpuzzle.core.kernel cimport allocate, heapify, reserve, sift_down, spend, start_pulse
from unpuzzle.puzzles.anagram._pool cimport Class, hash_limbs, tag_of
from unpuzzle.puzzles.anagram._promise cimport Outlook, doubt, survey

cdef enum:
    # A quota does not apply to so few letters: their whole subtree is small.
    ENDGAME_LETTERS = 7
    # Shorter fodder is soon exhausted, in any order.
    LONG_FODDER = 22


cdef class Turns:
    def __cinit__(self):
        self.lock = PyThread_allocate_lock()
        if self.lock == NULL:
            raise MemoryError

    def __dealloc__(self):
        if self.lock != NULL:
            PyThread_free_lock(self.lock)

    cdef uint32_t take(self) noexcept nogil:
        PyThread_acquire_lock(self.lock, WAIT_LOCK)
        cdef uint32_t turn = self.taken
        self.taken += 1
        PyThread_release_lock(self.lock)
        return turn


cdef inline uint32_t first_from(
    const Candidate* items, uint32_t size, uint32_t number
) noexcept nogil:
    """The position of the first candidate whose class is `number` or later."""
    cdef uint32_t low = 0, half
    while size > 1:
        half = size >> 1
        low += half if items[low + half - 1].number < number else 0
        size -= half
    return low + 1 if size and items[low].number < number else low


cdef inline uint64_t subtract_to_zero(uint64_t counts, uint64_t taken) noexcept nogil:
    """For each byte, the difference, or zero if that is negative."""
    cdef uint64_t difference = (counts | 0x8080808080808080ULL) - taken
    cdef uint64_t kept = difference & 0x8080808080808080ULL
    return difference & (kept - (kept >> 7))


cdef inline int sum_of_bytes(uint64_t counts) noexcept nogil:
    return (counts * 0x0101010101010101ULL) >> 56


cdef inline uint32_t next_on_agenda(Frame* frame) noexcept nogil:
    cdef uint32_t position = <uint32_t>frame.agenda[0], left = frame.stop - frame.next
    sift_down(frame.agenda, left, 0, frame.agenda[left])
    return position


@cython.final
cdef class Walk:
    def __init__(self, Pool pool not None, Turns turns, budget):
        start_pulse(&self.pulse, budget)
        pool.pack(&self.pulse)
        # Packing does not count towards the search's own work.
        start_pulse(&self.pulse, budget)
        self.pool = pool
        self.turns = turns
        self.budget = budget
        self.memory = []
        self.frames = <Frame*>allocate(self.memory, sizeof(Frame) * (pool.max_words + 2))
        self.make_room(self.frames, pool.class_count)
        self.pause_at = INT64_MAX
        self.ceiling = NO_CEILING
        self.start(INT64_MAX, 0)

    cdef int make_room(self, Frame* frame, uint32_t room) except -1 with gil:
        frame.room = room
        frame.candidates = <Candidate*>reserve(self.memory, sizeof(Candidate) * room)
        frame.agenda = <uint64_t*>reserve(self.memory, 8 * room)
        return 0

    cdef int start(self, int64_t quota, int32_t floor) except -1 nogil:
        cdef Frame* root = &self.frames[0]
        cdef uint32_t i
        for i in range(self.pool.class_count):
            root.candidates[i] = Candidate(
                self.pool.packed[i * self.pool.limbs], i, self.pool.classes[i].excess
            )
        root.rest.limbs = self.pool.whole
        root.rest.letters = self.pool.letters
        root.rest.blanks = self.pool.tiles.blanks
        root.rest.words = self.pool.max_words
        root.size = self.pool.class_count
        root.stop = self.pool.bucket_starts[1] if root.rest.words else 0
        root.next = root.tried = 0
        root.quota = quota
        root.floor = floor
        self.guide(root)
        self.depth = 0
        self.cut_short = False
        self.fixed_words_suffice = not root.rest.letters and not (
            self.pool.exactly and root.rest.words
        )
        return 0

    cdef bint take(self, const Rest* rest, uint32_t number, Rest* after) noexcept nogil:
        """Spell a class from `rest`. False if it does not fit, or leaves what no words can use."""
        cdef int i, real_letters = 0, limbs = self.pool.limbs
        cdef const uint64_t* packed = self.pool.packed + number * limbs
        cdef uint64_t guards
        after.letters = rest.letters - self.pool.classes[number].length
        after.words = rest.words - 1
        if after.letters < (after.words if self.pool.exactly else 0):
            return False
        if after.letters > after.words * self.pool.longest:
            return False
        for i in range(self.pool.strict_limbs):
            guards = self.pool.guards[i]
            if ((rest.limbs[i] | guards) - packed[i]) & guards != guards:
                return False
            after.limbs[i] = rest.limbs[i] - packed[i]
        after.blanks = 0
        if self.pool.strict_limbs < limbs:
            for i in range(self.pool.strict_limbs, limbs):
                after.limbs[i] = subtract_to_zero(rest.limbs[i], packed[i])
                real_letters += sum_of_bytes(after.limbs[i])
            after.blanks = after.letters - real_letters
        after.pivot = rest.pivot
        return after.blanks >= 0

    cdef int64_t last_class(self, const Rest* rest) noexcept nogil:
        """The class that has exactly the letters left, or -1. There must be no blanks left."""
        cdef int i, limbs = self.pool.limbs
        cdef uint64_t hashed = hash_limbs(rest.limbs, limbs)
        cdef uint64_t slot = hashed >> self.pool.slot_shift
        cdef uint64_t number
        while self.pool.slots[slot]:
            number = (self.pool.slots[slot] ^ tag_of(hashed)) - 1
            if number < self.pool.class_count:
                for i in range(limbs):
                    if self.pool.packed[number * limbs + i] != rest.limbs[i]:
                        break
                else:
                    return number
            slot = (slot + 1) & (~0ULL >> self.pool.slot_shift)
        return -1

    cdef int narrow(self, const Frame* parent, uint32_t first, Frame* child) except -1 nogil:
        """Give the child those of its parent's candidates, from `first` on, that still fit."""
        cdef Rest* rest = &child.rest
        cdef const Candidate* offered = parent.candidates + first
        cdef uint32_t i, skipped, count = parent.size - first, size = 0
        while rest.pivot < self.pool.distinct and not (
            rest.limbs[self.pool.letter_fields[rest.pivot].limb]
            & self.pool.letter_fields[rest.pivot].mask
        ):
            rest.pivot += 1
        cdef uint32_t bucket_end = self.pool.bucket_starts[rest.pivot + 1]
        if not rest.blanks:
            skipped = first_from(offered, count, self.pool.bucket_starts[rest.pivot])
            offered += skipped
            count -= skipped
        if rest.words <= (1 if rest.blanks else 2):
            count = first_from(offered, count, bucket_end)
        if child.room <= count:
            self.make_room(child, min(2 * count, self.pool.class_count) + 1)

        cdef Candidate* kept = child.candidates
        cdef uint64_t guards = self.pool.guards[0]
        cdef uint64_t guarded = rest.limbs[0] | guards
        cdef int32_t slack = self.ceiling - child.spent - child.floor
        for i in range(count):
            kept[size] = offered[i]
            size += ((guarded - offered[i].head) & guards == guards) & (offered[i].excess < slack)
        spend(&self.pulse, count + 30)

        cdef Rest unused
        if self.pool.limbs > 1 and rest.words > 2 - (rest.blanks > 0):
            count, size = size, 0
            for i in range(count):
                kept[size] = kept[i]
                size += self.take(rest, kept[i].number, &unused)
            spend(&self.pulse, 8 * count)
        child.size = size
        child.stop = first_from(kept, size, bucket_end)
        child.next = child.tried = 0
        return 0

    cdef int guide(self, Frame* frame) except -1 nogil:
        """Where the quota will drop some of a frame's branches, put the most promising first."""
        frame.guided = (
            self.floors != NULL
            and self.pool.letters >= LONG_FODDER
            and frame.rest.words > 2
            and frame.rest.letters > ENDGAME_LETTERS
            and frame.quota < frame.stop
        )
        if not frame.guided:
            return 0
        cdef Outlook outlook
        cdef uint32_t i
        cdef float score
        survey(self.pool, frame.rest.limbs, frame.rest.letters, frame.rest.words, &outlook)
        for i in range(frame.stop):
            score = doubt(self.pool, &self.pool.classes[frame.candidates[i].number], &outlook)
            frame.agenda[i] = <uint64_t>(NO_CEILING - <int32_t>score) << 32 | i
        heapify(frame.agenda, frame.stop)
        return spend(&self.pulse, 50 * <int64_t>frame.stop)

    cdef int advance(self) except -1 nogil:
        """Go on to the next set of classes, and leave it in `path`."""
        cdef Frame* frame
        cdef Frame* child
        cdef const Class* group
        cdef uint32_t position, number
        cdef int64_t last
        if self.fixed_words_suffice:
            self.fixed_words_suffice = False
            self.size = 0
            return FOUND if self.turns is None or self.turns.take() == 0 else FINISHED
        while self.depth >= 0:
            if self.pulse.work >= self.pause_at:
                return PAUSED
            frame = &self.frames[self.depth]
            position = frame.next if self.depth or self.turns is None else self.turns.take()
            if position >= frame.stop:
                self.depth -= 1
                continue
            frame.next = position + 1
            if frame.guided:
                position = next_on_agenda(frame)
            spend(&self.pulse, 10)
            number = frame.candidates[position].number
            child = frame + 1
            if not self.take(&frame.rest, number, &child.rest):
                continue
            self.path[self.depth] = number

            if self.floors != NULL:
                group = &self.pool.classes[number]
                child.spent = frame.spent + group.priced
                if self.pool.layout.has_lengths:
                    child.floor = frame.floor - (group.priced - group.excess)
                else:
                    child.floor = self.floors[
                        child.rest.words * (MAX_LETTERS + 1) + child.rest.letters
                    ]
                if child.spent + child.floor >= self.ceiling:
                    continue

            if child.rest.letters == 0:
                self.size = self.depth + 1
                return FOUND
            if child.rest.words == 1 and not child.rest.blanks:
                last = self.last_class(&child.rest)
                if last >= <int64_t>number:
                    self.path[self.depth + 1] = last
                    self.size = self.depth + 2
                    return FOUND
                continue

            child.quota = frame.quota
            if self.floors != NULL and frame.rest.letters > ENDGAME_LETTERS:
                frame.tried += 1
                child.quota = frame.quota // frame.tried
                if child.quota == 0:
                    self.cut_short = True
                    self.depth -= 1
                    continue
            self.narrow(frame, position, child)
            self.guide(child)
            self.depth += 1
        return FINISHED

    cdef void first_words(self) noexcept nogil:
        cdef int i
        for i in range(self.size):
            self.picks[i] = self.pool.classes[self.path[i]].first_word

    cdef bint next_words(self) noexcept nogil:
        """Step `picks` like an odometer. Picks from a repeated class never decrease."""
        cdef int i = self.size - 1
        cdef const Class* group
        while i >= 0:
            group = &self.pool.classes[self.path[i]]
            self.picks[i] += 1
            if self.picks[i] < group.first_word + group.word_count:
                break
            i -= 1
        else:
            return False
        for i in range(i + 1, self.size):
            if self.path[i] == self.path[i - 1]:
                self.picks[i] = self.picks[i - 1]
            else:
                self.picks[i] = self.pool.classes[self.path[i]].first_word
        return True

    cdef void load_phrase(self) noexcept nogil:
        cdef int i, fixed = self.pool.fixed_count
        for i in range(fixed):
            self.phrase.words[i] = &self.pool.words[i]
        for i in range(self.size):
            self.phrase.words[fixed + i] = &self.pool.words[self.picks[i]]
        self.phrase.size = fixed + self.size
