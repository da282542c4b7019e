"""The words that one query can use, with their letter counts packed for the search.

Words with the same letters form a class. A class's counts are packed into limbs (machine words),
each count under a guard bit, so that "it fits" is one subtraction: the guard bits survive. With an
enumeration, each word length is counted like one more letter. Classes are sorted into buckets by
their rarest letter.
"""

from unpuzzle.core.kernel cimport (
    allocate,
    bits_for,
    hash_bytes,
    reserve,
    slot_for,
    spend,
    start_pulse,
    start_set,
)
from unpuzzle.lexicon.index._index cimport (
    LETTER_BITS,
    is_visible,
    key_of,
    length_of,
    mask_of,
    shelf_of,
    shelf_size,
)
from unpuzzle.puzzles.anagram._layout cimport fits_somewhere, read_layout


def word_hash(bytes codes):
    return hash_bytes(codes, len(codes))


cdef inline void add_field(
    Field* field, int width, int* limbs, int* used, uint64_t* guards
) noexcept nogil:
    if used[0] + width > 64:
        limbs[0] += 1
        used[0] = 0
    field.limb = limbs[0] - 1
    field.one = 1ULL << used[0]
    field.mask = ((1ULL << (width - 1)) - 1) << used[0]
    used[0] += width
    guards[field.limb] |= 1ULL << (used[0] - 1)


cdef class Pool:
    def __init__(self, Index index not None, space, budget):
        cdef Pulse pulse
        cdef bytes codes, text
        cdef uint32_t i
        start_pulse(&pulse, budget)
        self.memory = [space]
        self.index = index
        index.read_tiles(space.codes, &self.tiles)
        read_layout(&self.layout, space.lengths, space.breaks, space.pattern)
        self.letters = len(space.codes)
        self.max_words = min(space.max_words, self.letters + 1)
        self.exactly = space.exactly
        self.fixed_count = len(space.fixed)
        for length in space.free_lengths if space.lengths else ():
            self.needed[<int>length] += 1

        self.gather(sorted(set(space.free_lengths)), space.excluded, &pulse)
        for i, (codes, text) in enumerate(space.fixed):
            self.words[i] = Word(
                codes, text, hash_bytes(codes, len(codes)), -1, 0, len(text), len(codes)
            )
        with nogil:
            self.rank_letters(&pulse)
            self.plan_fields()
        budget.check()

    cdef int gather(self, object lengths, object excluded, Pulse* pulse) except -1:
        cdef Index index = self.index
        cdef uint32_t i, start, count = 0, room = 0, entries = 0
        cdef uint32_t[3] part_starts = [0, 0, 0]
        cdef int p, shelf
        cdef const Part* part
        cdef HashSet barred
        cdef uint64_t hashed
        start_set(&barred, self.memory, len(excluded))
        for codes in excluded:
            hashed = word_hash(codes)
            slot_for(&barred, hashed)[0] = hashed

        cdef list shelves = [shelf_of(False, n) for n in lengths if 0 < n <= self.letters]
        for shelf in shelves:
            room += shelf_size(&index.parts[0], shelf) + shelf_size(&index.parts[1], shelf)
        cdef list scratch = []
        cdef uint32_t* found = <uint32_t*>reserve(scratch, 4 * room)
        for p in range(index.part_count):
            part = &index.parts[p]
            start = count
            for shelf in shelves:
                with nogil:
                    count += index.fitting_classes(part, &self.tiles, shelf, found + count)
                    spend(pulse, 20 * shelf_size(part, shelf))
            for i in range(start, count):
                entries += part.class_starts[found[i] + 1] - part.class_starts[found[i]]
            part_starts[p + 1] = count

        self.words = <Word*>reserve(self.memory, sizeof(Word) * (self.fixed_count + entries))
        self.classes = <Class*>reserve(self.memory, sizeof(Class) * count)
        self.word_count = self.fixed_count
        with nogil:
            for p in range(index.part_count):
                for i in range(part_starts[p], part_starts[p + 1]):
                    self.add_class(&index.parts[p], found[i], &barred)
                    spend(pulse, 100)
        return 0

    cdef void add_class(self, const Part* part, uint32_t number, HashSet* barred) noexcept nogil:
        cdef Class* group = &self.classes[self.class_count]
        cdef uint64_t previous = 0
        cdef uint32_t entry
        cdef Word* word
        group[0] = Class(self.word_count, 0, 0, 0, 0, 0, 0, 0)
        for entry in range(part.class_starts[number], part.class_starts[number + 1]):
            if not is_visible(part, entry):
                continue
            word = &self.words[self.word_count]
            word.key = key_of(part, entry)
            word.length = length_of(part, entry)
            word.hash = hash_bytes(word.key, word.length)
            # A word's commonest spelling comes first, and stands for the others.
            if word.hash == previous or slot_for(barred, word.hash)[0]:
                continue
            previous = word.hash
            if self.layout.pattern_end and not fits_somewhere(&self.layout, word):
                continue
            word.text = part.texts + part.text_starts[entry]
            word.text_size = part.text_starts[entry + 1] - part.text_starts[entry]
            word.entry = part.first + entry
            word.cost = 0
            self.word_count += 1
        group.word_count = self.word_count - group.first_word
        if group.word_count:
            group.length = self.words[group.first_word].length
            self.longest = max(self.longest, <int>group.length)
            self.class_count += 1

    cdef int rank_letters(self, Pulse* pulse) except -1 nogil:
        cdef uint32_t[MAX_ALPHABET] uses
        cdef uint32_t i, all_uses = 1
        cdef int code, other, at, bucket
        cdef const uint8_t* key
        for code in range(MAX_ALPHABET):
            uses[code] = 0
            self.distinct += self.tiles.counts[code] > 0
        for i in range(self.class_count):
            key = self.words[self.classes[i].first_word].key
            for at in range(self.classes[i].length):
                uses[key[at]] += 1
            all_uses += self.classes[i].length
            spend(pulse, 40)
        for code in range(MAX_ALPHABET):
            self.rank_of[code] = 0 if self.tiles.counts[code] else self.distinct
            for other in range(MAX_ALPHABET if self.tiles.counts[code] else 0):
                if self.tiles.counts[other] and uses[other] < uses[code] + (other < code):
                    self.rank_of[code] += 1
            self.shares[self.rank_of[code]] = <float>uses[code] / all_uses
        for i in range(self.class_count):
            key = self.words[self.classes[i].first_word].key
            bucket = self.distinct
            for at in range(self.classes[i].length):
                bucket = min(bucket, <int>self.rank_of[key[at]])
            self.classes[i].bucket = bucket
            spend(pulse, 40)
        return 0

    cdef void plan_fields(self) noexcept nogil:
        cdef uint8_t[MAX_ALPHABET + 1] counts
        cdef int i, width, used = 0
        cdef Field* field
        self.limbs = 1
        for i in range(MAX_LETTERS + 1):
            if self.needed[i]:
                field = &self.length_fields[i]
                add_field(field, bits_for(self.needed[i]) + 1, &self.limbs, &used, self.guards)
                self.whole[field.limb] += field.one * self.needed[i]
        self.strict_limbs = self.limbs
        if self.tiles.blanks:
            used = 64
        for i in range(MAX_ALPHABET):
            counts[self.rank_of[i]] = self.tiles.counts[i]
        # With blanks, a class may have more of a letter than the fodder does, and other letters
        # too: every count then gets a byte, and one more byte counts the others.
        for i in range(self.distinct + (self.tiles.blanks > 0 and self.distinct < MAX_ALPHABET)):
            field = &self.letter_fields[i]
            width = 8 if self.tiles.blanks else bits_for(counts[i]) + 1
            add_field(field, width, &self.limbs, &used, self.guards)
            self.whole[field.limb] += field.one * counts[i]
        if not self.tiles.blanks:
            self.strict_limbs = self.limbs

    cdef int sort(self) except -1:
        """A counting sort, by bucket and then priority."""
        cdef list scratch = []
        cdef uint32_t i, keys = (self.distinct + 1) * PRIORITIES
        cdef uint32_t* starts = <uint32_t*>allocate(scratch, 4 * (keys + 1))
        cdef Class* unsorted = self.classes
        cdef uint32_t* place
        self.classes = <Class*>reserve(self.memory, sizeof(Class) * self.class_count)
        with nogil:
            for i in range(self.class_count):
                starts[unsorted[i].bucket * PRIORITIES + unsorted[i].priority + 1] += 1
            for i in range(keys):
                starts[i + 1] += starts[i]
            for i in range(<uint32_t>self.distinct + 2):
                self.bucket_starts[i] = starts[i * PRIORITIES]
            for i in range(self.class_count):
                place = &starts[unsorted[i].bucket * PRIORITIES + unsorted[i].priority]
                self.classes[place[0]] = unsorted[i]
                place[0] += 1
        return 0

    cdef int pack(self, Pulse* pulse) except -1:
        """Ready the pool for searching. Priorities must be set by now."""
        if self.packed != NULL:
            return 0
        self.sort()
        cdef int at, slot_bits = bits_for(self.class_count) + 2
        cdef uint32_t i
        cdef uint64_t hashed, slot
        cdef uint64_t* limbs
        cdef const uint8_t* key
        cdef Field* field
        self.packed = <uint64_t*>allocate(self.memory, 8 * self.limbs * self.class_count)
        self.slots = <uint64_t*>allocate(self.memory, 8ULL << slot_bits)
        self.slot_shift = 64 - slot_bits
        with nogil:
            for i in range(self.class_count):
                spend(pulse, 150)
                limbs = self.packed + i * self.limbs
                key = self.words[self.classes[i].first_word].key
                for at in range(self.classes[i].length):
                    field = &self.letter_fields[self.rank_of[key[at] & LETTER_BITS]]
                    limbs[field.limb] += field.one
                field = &self.length_fields[self.classes[i].length]
                limbs[field.limb] += field.one
                if mask_of(key, self.classes[i].length) & ~self.tiles.mask:
                    continue
                hashed = hash_limbs(limbs, self.limbs)
                slot = hashed >> self.slot_shift
                while self.slots[slot]:
                    slot = (slot + 1) & ((1ULL << slot_bits) - 1)
                self.slots[slot] = tag_of(hashed) | (i + 1)
        return 0
