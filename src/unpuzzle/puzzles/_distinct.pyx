"""Spells out many entries at once, and each only once."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport HashSet, mix, slot_for, start_set
from unpuzzle.lexicon.index._index cimport Index, Part


cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void* item)

cdef object new_tuple = tuple.__new__


cdef inline uint64_t likeness_of(const uint8_t* text, size_t size) noexcept:
    cdef uint64_t value = 0
    cdef uint8_t byte
    cdef size_t at
    for at in range(size):
        byte = c" " if text[at] == c"-" else text[at] + 32 * (c"A" <= text[at] <= c"Z")
        value = (value ^ value >> 29 ^ byte) * 0x9E3779B97F4A7C15ULL
    return mix(value) | 1ULL << 63


cdef class Distinct:
    cdef Index index
    cdef list memory
    cdef HashSet seen
    cdef size_t count, room

    def __init__(self, Index index not None):
        self.index = index

    cdef int make_room(self, size_t more) except -1:
        cdef HashSet earlier = self.seen
        cdef list memory = []
        cdef size_t at
        if self.count + more >= self.room:
            self.room = 2 * (self.count + more) + 1
            start_set(&self.seen, memory, self.room)
            for at in range(earlier.mask + 1 if self.count else 0):
                if earlier.slots[at]:
                    slot_for(&self.seen, earlier.slots[at])[0] = earlier.slots[at]
            self.memory = memory
        return 0

    def words(self, list numbers, type kind):
        cdef list found = []
        cdef const Part* part
        cdef const char* start
        cdef Py_ssize_t number, size
        cdef uint32_t entry
        cdef uint64_t likeness
        cdef uint64_t* slot
        cdef str text
        self.make_room(len(numbers))
        for number in numbers:
            part = self.index.checked(number)
            entry = number - part.first
            start = part.texts + part.text_starts[entry]
            size = part.text_starts[entry + 1] - part.text_starts[entry]
            text = start[:size].decode()
            if len(text) == size:
                likeness = likeness_of(<const uint8_t*>start, size)
            else:
                lowered = text.lower().encode()
                likeness = likeness_of(lowered, len(lowered))
            slot = slot_for(&self.seen, likeness)
            if not slot[0]:
                slot[0] = likeness
                self.count += 1
                word = new_tuple(kind, (text,))
                # It can be in no cycle, and the collector's visits would double the time.
                PyObject_GC_UnTrack(<void*>word)
                found.append(word)
        return found
