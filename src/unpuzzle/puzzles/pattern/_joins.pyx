"""Finds entries that fit several patterns at once, which share variables.

It is a symmetric hash join. Entries arrive best first. Each is filed under what it would give to
the shared variables, and is then tried in each pattern, with the others filled from the files. So
the sets of entries come in the order of their least familiar, and the search can stop at any time.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from unpuzzle.core.kernel cimport (
    Pulse,
    address,
    allocate,
    bits_for,
    mix,
    reserve,
    spend,
    start_pulse,
)
from unpuzzle.lexicon.index._index cimport (
    LETTER_BITS,
    MAX_LETTERS,
    Index,
    Part,
    key_of,
    length_of,
    part_of,
    same_letters,
)

cdef enum:
    # The kinds of piece, as equations.py numbers them too.
    LETTER = 0
    RUN = 1
    VARIABLE = 2
    REVERSED = 3
    VARIABLES = 26
    MAX_PATTERNS = 6
    BATCH = 1 << 14
    # A file that grows past this is given up, and every entry is tried in its place.
    MOST_FILED = 1 << 23
    # The time goes in waiting for memory. So most look-ups stop at a table of bits that stays in
    # the processor's cache, and entries are fetched several at a time.
    SIEVE_BITS = 22
    FETCHED_AT_ONCE = 64


cdef struct Piece:
    int kind, variable
    uint64_t mask
    int least_after, most_after  # letters


cdef struct Pattern:
    Piece* pieces
    int count, shortest, longest
    uint32_t variables  # a bit for each
    bint is_rigid  # whether it has only variables and single letters


cdef struct Value:
    const uint8_t* start
    int length  # 0 while the variable is free
    int step  # -1 if it is to be read backwards


cdef struct Total:
    uint32_t variables
    int shortest, longest


cdef struct Filed:
    uint32_t tag, entry, earlier


cdef struct File:
    # Of the entries that fit a pattern, by the values of some variables; or of all, by letters.
    int pattern
    uint32_t variables, count, room
    uint32_t* latest  # by a tag's low bits; `room` of them
    Filed* filed  # from 1
    bint is_given_up


cdef struct Stage:
    int pattern
    File* file
    bint is_settled  # whether no later stage depends on how its entry fits


cdef inline int letter_of(const Value* value, int at) noexcept nogil:
    return value.start[at * value.step] & LETTER_BITS


cdef inline uint64_t hashed(uint64_t seed, const Value* value) noexcept nogil:
    cdef int at
    for at in range(value.length):
        seed = (seed + letter_of(value, at) + 1) * 0x9E3779B97F4A7C15ULL
    return seed


cdef inline uint32_t tag_of(uint64_t seed) noexcept nogil:
    return mix(seed) >> 32


cdef inline Value turned(Value value) noexcept nogil:
    return Value(value.start + (value.length - 1) * value.step, value.length, -value.step)


cdef inline void append(File* file, uint32_t tag, uint32_t entry) noexcept nogil:
    file.count += 1
    file.filed[file.count] = Filed(tag, entry, file.latest[tag & (file.room - 1)])
    file.latest[tag & (file.room - 1)] = file.count


cdef bint has_shape(const Piece* piece, int count, const Value* value) noexcept nogil:
    """Whether a variable's own pattern allows it this value. Only the latest run need give way."""
    cdef int at = 0, i = 0, run = -1, resume = 0
    while at < value.length:
        if i < count and piece[i].kind == RUN:
            run, resume, i = i, at, i + 1
        elif i < count and piece[i].mask >> letter_of(value, at) & 1:
            at, i = at + 1, i + 1
        elif run < 0:
            return False
        else:
            resume += 1
            at, i = resume, run + 1
    return i == count or (i == count - 1 and piece[i].kind == RUN)


cdef int read_pattern(Pattern* pattern, object given, list memory) except -1:
    cdef Piece* piece
    cdef int i
    pieces, pattern.shortest, pattern.longest = given
    pattern.count, pattern.is_rigid = len(pieces), True
    pattern.pieces = <Piece*>allocate(memory, sizeof(Piece) * pattern.count)
    for i in range(pattern.count):
        piece = &pattern.pieces[i]
        piece.kind, piece.mask, piece.variable = pieces[i]
        if piece.kind >= VARIABLE:
            pattern.variables |= 1U << piece.variable
        elif piece.kind == RUN or not piece.mask or piece.mask & (piece.mask - 1):
            pattern.is_rigid = False
    return 0


@cython.final
cdef class Joins:
    cdef list memory
    cdef dict blocks  # each file's memory
    cdef Index index
    cdef object ranked, budget
    cdef Pulse pulse
    cdef const uint32_t* numbers
    cdef uint32_t number_count, reached
    cdef uint64_t free  # the letters that a variable may have

    cdef Pattern patterns[MAX_PATTERNS]
    cdef Pattern shapes[VARIABLES]
    cdef int pattern_count, total_count, file_count
    cdef Total* totals
    cdef uint32_t unlike[VARIABLES]
    cdef File files[MAX_PATTERNS * MAX_PATTERNS]  # the first has every entry, by its letters
    cdef uint8_t* sieve  # a bit for the top of each tag in that one
    cdef Value ahead[FETCHED_AT_ONCE]
    cdef uint32_t tags[FETCHED_AT_ONCE]
    cdef uint32_t touched
    cdef Stage plans[MAX_PATTERNS][MAX_PATTERNS]  # by the pattern that the newest entry takes

    cdef Value values[VARIABLES]
    cdef uint32_t bound
    cdef uint32_t chosen[MAX_PATTERNS]
    cdef const Stage* plan
    cdef File* filing  # while an entry is being filed, and not tried
    cdef uint32_t* found
    cdef int found_count
    cdef bint is_filed
    # One entry may make more sets than a batch holds, and is then tried again.
    cdef int64_t made, given_already

    def __init__(self, Index index not None, equations, ranked, budget):
        cdef int at
        self.memory, self.blocks = [], {}
        self.index, self.ranked, self.budget = index, ranked, budget
        self.numbers, self.number_count = <const uint32_t*>address(ranked), len(ranked)
        self.pattern_count, self.total_count = len(equations.patterns), len(equations.totals)
        if not 0 < self.pattern_count <= MAX_PATTERNS:
            raise ValueError("too many patterns")
        start_pulse(&self.pulse, budget)
        self.free, self.unlike = equations.free, equations.unlike
        for at in range(VARIABLES):
            read_pattern(&self.shapes[at], equations.shapes[at], self.memory)
        for at in range(self.pattern_count):
            read_pattern(&self.patterns[at], equations.patterns[at], self.memory)
            self.measure(&self.patterns[at])
        self.totals = <Total*>reserve(self.memory, sizeof(Total) * self.total_count)
        for at, (variables, shortest, longest) in enumerate(equations.totals):
            self.totals[at] = Total(variables, shortest, longest)
        self.found = <uint32_t*>reserve(self.memory, 4 * MAX_PATTERNS * BATCH)
        self.sieve = <uint8_t*>allocate(self.memory, 1 << SIEVE_BITS >> 3)
        self.file_for(-1, 0)
        for at in range(self.pattern_count):
            self.make_plan(self.plans[at], equations.order_from(at))

    cdef void measure(self, Pattern* pattern) noexcept:
        cdef int i, least = 0, most = 0
        cdef Piece* piece
        for i in reversed(range(pattern.count)):
            piece = &pattern.pieces[i]
            piece.least_after, piece.most_after = least, most
            if piece.kind >= VARIABLE:
                least += self.shapes[piece.variable].shortest
                most += self.shapes[piece.variable].longest
            else:
                least += piece.kind == LETTER
                most += 1 if piece.kind == LETTER else MAX_LETTERS
        pattern.shortest, pattern.longest = max(pattern.shortest, least), min(pattern.longest, most)

    cdef int make_plan(self, Stage* plan, object order) except -1:
        cdef uint32_t bound = 0, needed = 0
        cdef const Pattern* pattern
        cdef int at, i
        for at in range(self.pattern_count):
            plan[at].pattern = order[at]
            pattern = &self.patterns[plan[at].pattern]
            if pattern.is_rigid and not pattern.variables & ~bound:
                plan[at].file = self.files
            elif at:
                plan[at].file = self.file_for(plan[at].pattern, pattern.variables & bound)
            bound |= pattern.variables
        for i in range(self.total_count):
            needed |= self.totals[i].variables
        for i in range(VARIABLES):
            needed |= self.unlike[i]
        plan[self.pattern_count - 1].is_settled = True
        for at in reversed(range(self.pattern_count - 1)):
            needed |= self.patterns[plan[at + 1].pattern].variables
            plan[at].is_settled = not self.patterns[plan[at].pattern].variables & needed
        return 0

    cdef File* file_for(self, int pattern, uint32_t variables) except NULL:
        cdef File* file
        cdef int at
        for at in range(self.file_count):
            if self.files[at].pattern == pattern and self.files[at].variables == variables:
                return &self.files[at]
        file = &self.files[self.file_count]
        file.pattern, file.variables = pattern, variables
        self.file_count += 1
        self.resize(file, 1U << bits_for(self.number_count + 1 if pattern < 0 else 1000))
        return file

    cdef int resize(self, File* file, uint32_t room) except -1 with gil:
        cdef list block = []
        cdef Filed* filed = <Filed*>reserve(block, sizeof(Filed) * <size_t>room)
        cdef uint32_t at
        if file.count:
            memcpy(filed, file.filed, sizeof(Filed) * (file.count + 1))
        file.filed, file.room = filed, room
        file.latest = <uint32_t*>allocate(block, 4 * <size_t>room)
        for at in range(1, file.count + 1):
            filed[at].earlier = file.latest[filed[at].tag & (room - 1)]
            file.latest[filed[at].tag & (room - 1)] = at
        self.blocks[file - self.files] = block
        return 0

    cdef int put(self, File* file, uint32_t tag, uint32_t entry) except -1 nogil:
        cdef uint32_t last = file.latest[tag & (file.room - 1)]
        if last and file.filed[last].tag == tag and file.filed[last].entry == entry:
            return 0
        if file.count + 1 == file.room:
            if file.room * <uint64_t>(self.file_count - 1) >= MOST_FILED:
                file.is_given_up = True
                return 0
            self.resize(file, 2 * file.room)
        append(file, tag, entry)
        return 0

    cdef inline Value letters_of(self, uint32_t number) noexcept nogil:
        cdef const Part* part = part_of(self.index.parts, number)
        return Value(key_of(part, number - part.first), length_of(part, number - part.first), 1)

    cdef inline bint may_be_filed(self, uint32_t tag) noexcept nogil:
        tag >>= 32 - SIEVE_BITS
        return self.sieve[tag >> 3] >> (tag & 7) & 1

    cdef void fetch_ahead(self) noexcept nogil:
        cdef uint32_t at, count = min(self.number_count - self.reached, <uint32_t>FETCHED_AT_ONCE)
        cdef uint32_t touched = 0
        for at in range(count):
            self.ahead[at] = self.letters_of(self.numbers[self.reached + at])
        for at in range(count):
            touched += self.ahead[at].start[0]
        for at in range(count if self.pattern_count > 1 else 0):
            self.tags[at] = tag_of(hashed(0, &self.ahead[at]))
        for at in range(count if self.pattern_count > 1 else 0):
            touched += self.files.latest[self.tags[at] & (self.files.room - 1)]
        self.touched = touched

    cdef uint32_t tag_for(self, uint32_t variables) noexcept nogil:
        cdef uint64_t seed = 0
        cdef int at = 0
        while variables >> at:
            if variables >> at & 1:
                seed = hashed(seed ^ seed >> 31, &self.values[at])
            at += 1
        return tag_of(seed)

    cdef uint32_t tag_of_whole(self, const Pattern* pattern) noexcept nogil:
        """Of the one spelling that a rigid pattern has, now that its variables have values."""
        cdef uint64_t seed = 0
        cdef const Piece* piece
        cdef Value value
        cdef int i
        for i in range(pattern.count):
            piece = &pattern.pieces[i]
            if piece.kind == LETTER:
                seed = (seed + bits_for(piece.mask >> 1) + 1) * 0x9E3779B97F4A7C15ULL
            else:
                value = self.values[piece.variable]
                value = turned(value) if piece.kind == REVERSED else value
                seed = hashed(seed, &value)
        return tag_of(seed)

    cdef bint may_have(self, int variable) noexcept nogil:
        """Whether the constraints allow the value that a variable has just been given."""
        cdef const Value* value = &self.values[variable]
        cdef const Pattern* shape = &self.shapes[variable]
        cdef const Total* total
        cdef int i, other, at, length
        if shape.count and not has_shape(shape.pieces, shape.count, value):
            return False
        for other in range(VARIABLES if self.unlike[variable] & self.bound else 0):
            if self.unlike[variable] >> other & 1 and self.values[other].length == value.length:
                for at in range(value.length):
                    if letter_of(value, at) != letter_of(&self.values[other], at):
                        break
                else:
                    return False
        for i in range(self.total_count):
            total, length = &self.totals[i], 0
            if not total.variables & ~self.bound:
                for other in range(VARIABLES):
                    length += self.values[other].length * (total.variables >> other & 1)
                if not total.shortest <= length <= total.longest:
                    return False
        return True

    cdef int fit(
        self, const Pattern* pattern, int i, const uint8_t* key, int left, int stage
    ) except -1 nogil:
        """Fit the rest of a pattern to the rest of an entry. Gives 1 to try no other way."""
        cdef const Piece* piece
        cdef Value value
        cdef int at, size, least, most, is_done = 0
        while i < pattern.count:
            piece = &pattern.pieces[i]
            if piece.kind == LETTER:
                if not left or not piece.mask >> (key[0] & LETTER_BITS) & 1:
                    return 0
                size = 1
            elif piece.kind != RUN and self.values[piece.variable].length:
                value = self.values[piece.variable]
                value, size = turned(value) if piece.kind == REVERSED else value, value.length
                if size > left:
                    return 0
                for at in range(size):
                    if letter_of(&value, at) != key[at] & LETTER_BITS:
                        return 0
            else:
                break
            i, key, left = i + 1, key + size, left - size
        else:
            return 0 if left else self.fitted(stage)
        spend(&self.pulse, 30)
        least, most = max(left - piece.most_after, 0), left - piece.least_after
        if piece.kind != RUN:
            least = max(least, self.shapes[piece.variable].shortest)
            most = min(most, self.shapes[piece.variable].longest)
        for at in range(most if self.free != ~0ULL else 0):
            if not self.free >> (key[at] & LETTER_BITS) & 1:
                most = at
                break
        for size in range(least, most + 1):
            if piece.kind == RUN:
                is_done = self.fit(pattern, i + 1, key + size, left - size, stage)
            else:
                value = Value(key, size, 1)
                self.values[piece.variable] = turned(value) if piece.kind == REVERSED else value
                self.bound |= 1U << piece.variable
                if self.may_have(piece.variable):
                    is_done = self.fit(pattern, i + 1, key + size, left - size, stage)
                self.values[piece.variable].length = 0
                self.bound &= ~(1U << piece.variable)
            if is_done:
                break
        return is_done

    cdef inline int try_entry(self, int pattern, uint32_t number, int stage) except -1 nogil:
        cdef Value word = self.letters_of(number)
        if not self.patterns[pattern].shortest <= word.length <= self.patterns[pattern].longest:
            return 0
        self.chosen[pattern] = number
        return self.fit(&self.patterns[pattern], 0, word.start, word.length, stage)

    cdef int fitted(self, int stage) except -1 nogil:
        if self.filing:
            self.put(self.filing, self.tag_for(self.filing.variables), self.numbers[self.reached])
            return not self.filing.variables or self.filing.is_given_up
        if stage + 1 < self.pattern_count:
            self.fill(stage + 1)
            return self.plan[stage].is_settled or self.found_count == BATCH
        self.made += 1
        if self.made > self.given_already:
            memcpy(self.found + MAX_PATTERNS * self.found_count, self.chosen, 4 * MAX_PATTERNS)
            self.found_count += 1
        return 1

    cdef int fill(self, int stage) except -1 nogil:
        """Try the entries that may fit the next pattern of the plan."""
        cdef const File* file = self.plan[stage].file
        cdef int pattern = self.plan[stage].pattern
        # A set that has the newest entry twice is found only from the first of its places.
        cdef int64_t barred = -1
        cdef uint32_t tag, at
        if pattern < self.plan[0].pattern:
            barred = self.numbers[self.reached]
        if file.is_given_up:
            file = self.files
            for at in range(1, file.count + 1):
                spend(&self.pulse, 20)
                if file.filed[at].entry != barred and self.found_count < BATCH:
                    self.try_entry(pattern, file.filed[at].entry, stage)
            return 0
        if file == self.files:
            tag = self.tag_of_whole(&self.patterns[pattern])
            if not self.may_be_filed(tag):
                return 0
        else:
            tag = self.tag_for(file.variables)
        at = file.latest[tag & (file.room - 1)]
        while at and self.found_count < BATCH:
            spend(&self.pulse, 20)
            if file.filed[at].tag == tag and file.filed[at].entry != barred:
                self.try_entry(pattern, file.filed[at].entry, stage)
            at = file.filed[at].earlier
        return 0

    cdef int file_newest(self) except -1 nogil:
        """Gives 0 if a better entry has the same letters."""
        cdef uint32_t number = self.numbers[self.reached]
        cdef Value other, word = self.ahead[self.reached % FETCHED_AT_ONCE]
        cdef File* file = self.files
        cdef int size
        cdef uint32_t tag = self.tags[self.reached % FETCHED_AT_ONCE]
        cdef uint32_t at = file.latest[tag & (file.room - 1)] if self.may_be_filed(tag) else 0
        while at:
            if file.filed[at].tag == tag:
                other = self.letters_of(file.filed[at].entry)
                size = word.length
                if other.length == size and same_letters(other.start, word.start, size):
                    return 0
            at = file.filed[at].earlier
        append(file, tag, number)
        tag >>= 32 - SIEVE_BITS
        self.sieve[tag >> 3] |= 1 << (tag & 7)
        for at in range(1, <uint32_t>self.file_count):
            if not self.files[at].is_given_up:
                self.filing = &self.files[at]
                self.try_entry(self.filing.pattern, number, 0)
        self.filing = NULL
        return 1

    @property
    def is_between_entries(self):
        return not self.is_filed

    def next_batch(self):
        cdef int at, i
        self.found_count = 0
        with nogil:
            while self.reached < self.number_count and not self.found_count:
                spend(&self.pulse, 100)
                self.made = 0
                if not self.reached % FETCHED_AT_ONCE:
                    self.fetch_ahead()
                if self.is_filed or self.pattern_count == 1 or self.file_newest():
                    for at in range(self.pattern_count):
                        if self.found_count < BATCH:
                            self.plan = self.plans[at]
                            self.try_entry(at, self.numbers[self.reached], 0)
                self.is_filed = self.found_count == BATCH
                self.given_already = self.made if self.is_filed else 0
                self.reached += not self.is_filed
        return [
            tuple([self.found[MAX_PATTERNS * at + i] for i in range(self.pattern_count)])
            for at in range(self.found_count)
        ]
