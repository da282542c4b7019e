"""A small neural network: layers of rectified units, and one plain unit at the end."""

from libc.stdint cimport uint8_t
from libc.string cimport memcpy

cdef enum:
    WIDEST = 256


cdef class Network:
    cdef const uint8_t[::1] widths
    cdef const float[::1] numbers

    def __init__(self, widths, numbers):
        self.widths, self.numbers = widths, memoryview(numbers).cast("f")
        needed = sum([(one + 1) * other for one, other in zip(widths, widths[1:])])
        if needed != len(self.numbers):
            raise ValueError(f"the network needs {needed} numbers, not {len(self.numbers)}")

    def __call__(self, list inputs):
        cdef float values[WIDEST]
        cdef float sums[WIDEST]
        cdef const float* row = &self.numbers[0]
        cdef int layer, source, unit, width
        if len(inputs) != self.widths[0]:
            raise ValueError(f"the network takes {self.widths[0]} inputs, not {len(inputs)}")
        for source in range(self.widths[0]):
            values[source] = inputs[source]
        for layer in range(1, len(self.widths)):
            width = self.widths[layer]
            memcpy(sums, row, width * sizeof(float))
            row += width
            for source in range(self.widths[layer - 1]):
                for unit in range(width if values[source] else 0):
                    sums[unit] += values[source] * row[unit]
                row += width
            for unit in range(width):
                values[unit] = max(sums[unit], 0)
        return sums[0]
