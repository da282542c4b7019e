"""Fills a chart with the least cost of each symbol over each span, by the method of CYK.

Long rules are chains of states. A state and the symbol after it join into another state.
"""

from libc.stdint cimport int32_t, uint8_t

from unpuzzle.core.kernel cimport allocate

cdef enum:
    DEAREST = 250


cdef class Tables:
    cdef list memory
    cdef int size
    # By the first part: where its (second part, whole) and (whole, cost) pairs start.
    cdef int32_t* join_starts
    cdef int32_t* joins
    cdef int32_t* rise_starts
    cdef int32_t* rises

    def __init__(self, list joins, list rises):
        if len(joins) != len(rises):
            raise ValueError("the tables differ in length")
        self.memory, self.size = [], len(joins)
        self.join_starts = self.starts_of(joins)
        self.joins = self.flat(joins)
        self.rise_starts = self.starts_of(rises)
        self.rises = self.flat(rises)

    cdef int32_t* starts_of(self, list table) except NULL:
        cdef int32_t* starts = <int32_t*>allocate(self.memory, 4 * (self.size + 1))
        cdef int i
        for i in range(self.size):
            starts[i + 1] = starts[i] + 2 * len(table[i])
        return starts

    cdef int32_t* flat(self, list table) except NULL:
        cdef list numbers = [number for pairs in table for pair in pairs for number in pair]
        cdef int32_t* flat = <int32_t*>allocate(self.memory, 4 * len(numbers) + 4)
        cdef int i
        for i in range(len(numbers)):
            flat[i] = numbers[i]
        return flat


cdef class Chart:
    cdef list memory
    cdef Tables tables
    cdef int length
    cdef uint8_t* costs  # one more than the cost, or 0 for none
    cdef int32_t* present  # each cell's symbols, one cell after another
    cdef size_t* firsts
    cdef size_t* ends
    cdef size_t count, room

    def __init__(self, Tables tables not None, int length, list edges):
        cdef int width, start, end, symbol, cost
        cdef size_t cells = length * (length + 1) // 2
        cdef dict by_span = {}
        self.memory, self.tables, self.length = [], tables, length
        self.costs = <uint8_t*>allocate(self.memory, cells * tables.size + 1)
        self.firsts = <size_t*>allocate(self.memory, sizeof(size_t) * (cells + 1))
        self.ends = <size_t*>allocate(self.memory, sizeof(size_t) * (cells + 1))
        for start, end, symbol, cost in edges:
            if not (0 <= start < end <= length and 0 <= symbol < tables.size and cost >= 0):
                raise ValueError("an edge lies outside the chart")
            by_span.setdefault((start, end), []).append((symbol, cost))
        for width in range(1, length + 1):
            for start in range(length - width + 1):
                self.make_room()
                self.firsts[cell_of(start, start + width)] = self.count
                for symbol, cost in by_span.get((start, start + width), ()):
                    self.offer(self.cell(start, start + width), symbol, cost)
                self.join(start, start + width)
                self.ends[cell_of(start, start + width)] = self.count

    cdef int make_room(self) except -1:
        cdef int32_t* larger
        cdef size_t i
        if self.count + self.tables.size > self.room:
            self.room = 4 * (self.count + self.tables.size)
            larger = <int32_t*>allocate(self.memory, 4 * self.room)
            for i in range(self.count):
                larger[i] = self.present[i]
            self.present = larger
        return 0

    cdef inline uint8_t* cell(self, int start, int end) noexcept:
        return self.costs + cell_of(start, end) * self.tables.size

    cdef void offer(self, uint8_t* cell, int symbol, int cost) noexcept:
        cdef int at
        if cost >= DEAREST or 0 < cell[symbol] <= cost + 1:
            return
        if not cell[symbol]:
            self.present[self.count] = symbol
            self.count += 1
        cell[symbol] = cost + 1
        for at in range(self.tables.rise_starts[symbol], self.tables.rise_starts[symbol + 1], 2):
            self.offer(cell, self.tables.rises[at], cost + self.tables.rises[at + 1])

    cdef void join(self, int start, int end) noexcept:
        cdef uint8_t* whole = self.cell(start, end)
        cdef const int32_t* joins = self.tables.joins
        cdef const uint8_t* left
        cdef const uint8_t* right
        cdef int middle, first, at
        cdef size_t i
        for middle in range(start + 1, end):
            if self.firsts[cell_of(middle, end)] == self.ends[cell_of(middle, end)]:
                continue
            left, right = self.cell(start, middle), self.cell(middle, end)
            for i in range(self.firsts[cell_of(start, middle)], self.ends[cell_of(start, middle)]):
                first = self.present[i]
                for at in range(
                    self.tables.join_starts[first], self.tables.join_starts[first + 1], 2
                ):
                    if right[joins[at]]:
                        self.offer(whole, joins[at + 1], left[first] + right[joins[at]] - 2)

    def cost(self, int symbol, int start, int end):
        self.check(symbol, start, end)
        return self.cell(start, end)[symbol] - 1

    def among(self, list symbols, int start, int end):
        cdef int at
        cdef list found = []
        for at in range(len(symbols)):
            self.check(symbols[at], start, end)
            if self.cell(start, end)[<int>symbols[at]]:
                found.append((self.cell(start, end)[<int>symbols[at]] - 1, at))
        return found

    def splits(self, int first, int second, int start, int end):
        cdef int middle, left, right
        cdef list found = []
        self.check(first, start, end)
        self.check(second, start, end)
        for middle in range(start + 1, end):
            left, right = self.cell(start, middle)[first], self.cell(middle, end)[second]
            if left and right:
                found.append((left + right - 2, middle))
        return found

    cdef int check(self, int symbol, int start, int end) except -1:
        if not (0 <= start < end <= self.length and 0 <= symbol < self.tables.size):
            raise IndexError(symbol)
        return 0


cdef inline size_t cell_of(int start, int end) noexcept:
    return <size_t>end * (end - 1) // 2 + start
