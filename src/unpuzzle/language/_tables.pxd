from libc.stdint cimport int32_t, uint8_t, uint32_t

cdef enum:
    # A cell is its column, shifted left, and a byte of value.
    VALUE_BITS = 8
    VALUE_MASK = 0xFF


cdef class Vocabulary:
    cdef object sections
    cdef readonly Py_ssize_t size
    cdef const uint8_t* texts
    cdef const uint32_t* starts
    cdef const uint32_t* slots
    cdef uint32_t slot_mask

    cdef int32_t locate(self, const uint8_t* word, size_t size) noexcept nogil


cdef struct Rows:
    # A sparse table: each row's cells, in order of column.
    const uint32_t* starts
    const uint32_t* cells


cdef Rows open_rows(object sections, str name) except *


cdef inline int32_t find_cell(const Rows* rows, uint32_t row, uint32_t column) noexcept nogil:
    """The position of a cell among all the table's cells, or -1."""
    cdef uint32_t low = rows.starts[row], size = rows.starts[row + 1] - low, half
    cdef uint32_t last_match = column << VALUE_BITS | VALUE_MASK
    if size == 0:
        return -1
    while size > 1:
        half = size >> 1
        low += half if rows.cells[low + half] <= last_match else 0
        size -= half
    return <int32_t>low if rows.cells[low] >> VALUE_BITS == column else -1
