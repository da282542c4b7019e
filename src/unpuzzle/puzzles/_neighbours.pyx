"""Finds a word's neighbours by trying each change of a letter in a table of hashes.

A word's hash is a sum of one number for each letter in its place, so a change costs one addition.
"""

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport Pulse, allocate, bits_for, mix, reserve, spend, start_pulse
from unpuzzle.lexicon.index._index cimport (
    LETTER_BITS,
    MAX_ALPHABET,
    MAX_LETTERS,
    Index,
    Part,
    first_entry,
    is_visible,
    key_of,
    length_of,
    shelf_of,
)


cdef struct Slot:
    uint64_t hash
    uint32_t word


cdef struct Table:
    # The words of one length. Most tries miss, and the small filter of bits says so at once.
    Slot* slots
    uint64_t mask
    uint8_t* filter
    int shift


cdef uint64_t[MAX_LETTERS + 1][MAX_ALPHABET] TERMS
cdef int term
for term in range((MAX_LETTERS + 1) * MAX_ALPHABET):
    TERMS[term // MAX_ALPHABET][term % MAX_ALPHABET] = mix(term + 1)


cdef inline uint64_t hash_of(const uint8_t* key, int length, int place) noexcept nogil:
    """Of some letters, the first of which stands at `place`."""
    cdef uint64_t total = 0
    cdef int i
    for i in range(length):
        total += TERMS[place + i][key[i] & LETTER_BITS]
    return total


cdef inline Slot* slot_in(const Table* table, uint64_t hashed) noexcept nogil:
    cdef uint64_t at = hashed & table.mask
    while table.slots[at].hash and table.slots[at].hash != hashed:
        at = (at + 1) & table.mask
    return &table.slots[at]


cdef class Neighbours:
    cdef Index index
    cdef list memory
    cdef bint add_drop
    cdef int letters
    cdef Pulse pulse
    cdef Table tables[MAX_LETTERS + 2]
    cdef uint32_t* found
    cdef int count

    def __init__(self, Index index not None, bint add_drop, budget):
        self.index, self.add_drop, self.letters = index, add_drop, len(index.letters)
        self.memory = [budget]
        self.found = <uint32_t*>reserve(self.memory, 4 * 3 * (MAX_LETTERS + 1) * MAX_ALPHABET)
        start_pulse(&self.pulse, budget)

    cdef const Table* table_for(self, int length) except NULL:
        cdef Table* table = &self.tables[length]
        cdef int p, shelf = shelf_of(False, length)
        cdef uint32_t entry, size
        cdef uint64_t hashed
        cdef const Part* part
        cdef Slot* slot
        if table.slots:
            return table
        size = self.index.entry_count(False, length, length)
        table.mask = (1ULL << bits_for(size + size // 4 + 1)) - 1
        table.shift = 64 - bits_for(table.mask) - 4
        table.filter = <uint8_t*>allocate(self.memory, 2 * (table.mask + 1))
        table.slots = <Slot*>allocate(self.memory, sizeof(Slot) * (table.mask + 1))
        for p in range(self.index.part_count):
            part = &self.index.parts[p]
            for entry in range(first_entry(part, shelf), first_entry(part, shelf + 1)):
                hashed = hash_of(key_of(part, entry), length, 0)
                slot = slot_in(table, hashed)
                if is_visible(part, entry) and not slot.hash:
                    slot[0] = Slot(hashed, part.first + entry)
                    table.filter[hashed >> table.shift >> 3] |= 1 << (hashed >> table.shift & 7)
        return table

    cdef inline void look_up(self, const Table* table, uint64_t hashed) noexcept:
        cdef const Slot* slot
        if table.filter[hashed >> table.shift >> 3] >> (hashed >> table.shift & 7) & 1:
            slot = slot_in(table, hashed)
            self.found[self.count] = slot.word
            self.count += slot.hash != 0

    cdef int gather(self, Py_ssize_t word) except -1:
        cdef const Part* part = self.index.checked(word)
        cdef const uint8_t* key = key_of(part, word - part.first)
        cdef int at, letter, length = length_of(part, word - part.first)
        cdef const Table* table = self.table_for(length)
        cdef uint64_t rest, whole = hash_of(key, length, 0)
        self.count = 0
        for at in range(length):
            rest = whole - TERMS[at][key[at] & LETTER_BITS]
            for letter in range(self.letters):
                if letter != key[at]:
                    self.look_up(table, rest + TERMS[at][letter])
        if self.add_drop:
            table = self.table_for(length - 1)
            for at in range(length):
                rest = hash_of(key, at, 0) + hash_of(key + at + 1, length - at - 1, at)
                self.look_up(table, rest)
        if self.add_drop and length < MAX_LETTERS:
            table = self.table_for(length + 1)
            for at in range(length + 1):
                rest = hash_of(key, at, 0) + hash_of(key + at, length - at, at + 1)
                for letter in range(self.letters):
                    self.look_up(table, rest + TERMS[at][letter])
        return spend(&self.pulse, 200 * length)

    def of(self, Py_ssize_t word):
        self.gather(word)
        return list(dict.fromkeys([self.found[i] for i in range(self.count)]))

    def around(self, words):
        cdef set found = set()
        cdef int i
        for word in words:
            self.gather(word)
            for i in range(self.count):
                found.add(self.found[i])
        return found
