"""The two structures that the models are made of: a vocabulary, and sparse tables.

Each has a small form, which is shipped, and a quick form, which is expanded from it and cached.
"""

from libc.string cimport memcmp

from unpuzzle.core.kernel cimport address, bits_for, hash_bytes


cdef class Vocabulary:
    def __init__(self, sections):
        self.sections = sections
        self.texts = <const uint8_t*>address(sections["words"])
        self.starts = <const uint32_t*>address(sections["word_starts"])
        self.slots = <const uint32_t*>address(sections["word_slots"])
        self.size = len(sections["word_starts"]) // 4 - 1
        self.slot_mask = len(sections["word_slots"]) // 4 - 1

    cdef int32_t locate(self, const uint8_t* word, size_t size) noexcept nogil:
        cdef uint32_t slot = hash_bytes(word, size) & self.slot_mask, number
        while self.slots[slot]:
            number = self.slots[slot] - 1
            if (
                self.starts[number + 1] - self.starts[number] == size + 1
                and memcmp(self.texts + self.starts[number], word, size) == 0
            ):
                return number
            slot = (slot + 1) & self.slot_mask
        return -1

    def find(self, str word):
        cdef bytes encoded = word.encode("utf-8", "surrogatepass")
        cdef int32_t number = self.locate(encoded, len(encoded))
        return None if number < 0 else number

    def word(self, Py_ssize_t number):
        if not 0 <= number < self.size:
            raise IndexError(number)
        return self.texts[self.starts[number]:self.starts[number + 1] - 1].decode()


cdef Rows open_rows(object sections, str name) except *:
    return Rows(
        <const uint32_t*>address(sections[f"{name}_starts"]),
        <const uint32_t*>address(sections[f"{name}_cells"]),
    )


def expand_vocabulary(shipped):
    cdef bytes words = bytes(shipped["words"])
    cdef uint32_t count = words.count(b"\n"), number = 0, at, slot
    cdef uint32_t slot_mask = (2U << bits_for(count)) - 1
    starts_block, slots_block = bytearray(4 * (count + 1)), bytearray(4 * (slot_mask + 1))
    cdef uint32_t* starts = <uint32_t*>address(starts_block)
    cdef uint32_t* slots = <uint32_t*>address(slots_block)
    cdef const uint8_t* text = words
    for at in range(len(words)):
        if text[at] == c"\n":
            slot = hash_bytes(text + starts[number], at - starts[number]) & slot_mask
            while slots[slot]:
                slot = (slot + 1) & slot_mask
            number += 1
            slots[slot] = number
            starts[number] = at + 1
    return {"words": words, "word_starts": bytes(starts_block), "word_slots": bytes(slots_block)}


cdef inline uint32_t read_varint(const uint8_t** cursor) noexcept nogil:
    cdef uint32_t value = 0
    cdef int shift = 0
    cdef uint8_t byte
    while True:
        byte = cursor[0][0]
        value |= <uint32_t>(byte & 0x7F) << shift
        shift += 7
        cursor[0] += 1
        if byte < 0x80:
            return value


def expand_rows(shipped, str name):
    cdef bytes sizes = bytes(shipped[f"{name}_sizes"])
    cdef const uint8_t* size = sizes
    cdef const uint8_t* gap = <const uint8_t*>address(shipped[f"{name}_gaps"])
    cdef const uint8_t* values = <const uint8_t*>address(shipped[f"{name}_values"])
    cdef uint32_t row, rows = 0, cell, column
    for cell in range(len(sizes)):
        rows += size[cell] < 0x80
    starts_block = bytearray(4 * (rows + 1))
    cells_block = bytearray(4 * len(shipped[f"{name}_values"]))
    cdef uint32_t* starts = <uint32_t*>address(starts_block)
    cdef uint32_t* cells = <uint32_t*>address(cells_block)
    for row in range(rows):
        starts[row + 1] = starts[row] + read_varint(&size)
        column = 0
        for cell in range(starts[row], starts[row + 1]):
            column += read_varint(&gap)
            cells[cell] = column << VALUE_BITS | values[cell]
    return {f"{name}_starts": bytes(starts_block), f"{name}_cells": bytes(cells_block)}
