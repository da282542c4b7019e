"""Lists every anagram, a block of lines at a time."""

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from unpuzzle.core.kernel cimport HashSet, reserve, slot_for, spend, start_set
from unpuzzle.puzzles.anagram._layout cimport Layout, Word, arrange
from unpuzzle.puzzles.anagram._pool cimport Pool
from unpuzzle.puzzles.anagram._walk cimport FINISHED, FOUND, Turns, Walk

cdef enum:
    BLOCK_BYTES = 1 << 18
    # A slow search hands over what it has about every 30 ms.
    WORK_PER_BLOCK = 1 << 25


cdef class Stream:
    cdef Walk walk
    cdef list memory
    cdef HashSet skipped
    cdef char* block
    cdef bint within_classes  # whether the walk's last classes have words still to be written
    cdef readonly bint finished

    def __init__(self, Pool pool not None, Turns turns, budget, skipped):
        cdef uint64_t value
        cdef uint32_t i
        cdef size_t widest = 0
        self.walk = Walk(pool, turns, budget)
        self.memory = []
        for i in range(pool.word_count):
            widest = max(widest, <size_t>pool.words[i].text_size)
        cdef size_t longest_line = (widest + 1) * (pool.fixed_count + pool.max_words)
        self.block = <char*>reserve(self.memory, BLOCK_BYTES + longest_line)
        start_set(&self.skipped, self.memory, 8 * len(skipped))
        for value in skipped:
            slot_for(&self.skipped, value)[0] = value

    def next_block(self):
        cdef Py_ssize_t size
        with nogil:
            size = self.fill()
        return PyBytes_FromStringAndSize(self.block, size)

    cdef Py_ssize_t fill(self) except -1 nogil:
        cdef char* end = self.block
        cdef int event
        self.walk.pause_at = self.walk.pulse.work + WORK_PER_BLOCK
        while end < self.block + BLOCK_BYTES:
            if not self.within_classes:
                event = self.walk.advance()
                if event != FOUND:
                    self.finished = event == FINISHED
                    break
                self.walk.first_words()
            self.walk.load_phrase()
            spend(&self.walk.pulse, 20)
            if not self.is_skipped() and arrange(
                &self.walk.pool.layout, &self.walk.phrase, &self.walk.pulse
            ):
                end = self.write_phrase(end)
            self.within_classes = self.walk.next_words()
        return end - self.block

    cdef inline bint is_skipped(self) noexcept nogil:
        cdef uint64_t total = 0
        cdef int i
        for i in range(self.walk.phrase.size):
            total += self.walk.phrase.words[i].hash
        return slot_for(&self.skipped, total)[0] != 0

    cdef inline char* write_phrase(self, char* end) noexcept nogil:
        cdef const Layout* layout = &self.walk.pool.layout
        cdef const Word* word
        cdef int i, offset = 0
        for i in range(self.walk.phrase.size):
            word = self.walk.phrase.words[i]
            memcpy(end, word.text, word.text_size)
            offset += word.length
            end += word.text_size + 1
            (end - 1)[0] = layout.break_at[offset]
        (end - 1)[0] = c"\n"
        return end
