# Inline helpers for every kernel. There is no module behind this file.

from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

cdef enum:
    # A unit of work is about a nanosecond, so a kernel looks up every few milliseconds.
    WORK_BETWEEN_CHECKS = 1 << 22


cdef struct Pulse:
    PyObject* budget  # borrowed
    int64_t work
    int64_t next_check


cdef inline void start_pulse(Pulse* pulse, object budget) noexcept:
    pulse.budget = <PyObject*>budget
    pulse.work = 0
    pulse.next_check = WORK_BETWEEN_CHECKS


cdef inline int check_budget(Pulse* pulse) except -1 with gil:
    pulse.next_check = pulse.work + WORK_BETWEEN_CHECKS
    PyErr_CheckSignals()
    (<object>pulse.budget).check()
    return 0


cdef inline int spend(Pulse* pulse, int64_t work) except -1 nogil:
    """Count work done. Raises OutOfTime or KeyboardInterrupt when the search must stop."""
    pulse.work += work
    if pulse.work >= pulse.next_check:
        check_budget(pulse)
    return 0


cdef inline const void* address(object buffer) except? NULL:
    """Where a buffer's bytes are, for as long as the caller keeps the object."""
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE)
    cdef const void* start = view.buf
    PyBuffer_Release(&view)
    return start


cdef inline void* reserve(list owner, size_t size) except NULL:
    """Memory that lives as long as `owner`, so that no kernel needs to free anything."""
    block = PyBytes_FromStringAndSize(NULL, size + 8)
    owner.append(block)
    return PyBytes_AS_STRING(block)


cdef inline void* allocate(list owner, size_t size) except NULL:
    """The same, zeroed."""
    return memset(reserve(owner, size), 0, size)


cdef inline object as_numbers(const uint32_t* numbers, size_t count):
    """A copy, as a sequence that costs no Python object for each number."""
    return memoryview(PyBytes_FromStringAndSize(<const char*>numbers, 4 * count)).cast("I")


cdef inline uint64_t mix(uint64_t value) noexcept nogil:
    """SplitMix64's finaliser: every input bit reaches every output bit."""
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL
    return value ^ (value >> 31)


cdef inline uint64_t hash_bytes(const uint8_t* data, size_t size) noexcept nogil:
    """FNV-1a, mixed."""
    cdef uint64_t value = 0xCBF29CE484222325ULL
    cdef size_t i
    for i in range(size):
        value = (value ^ data[i]) * 0x100000001B3ULL
    return mix(value)


cdef inline int bits_for(uint64_t value) noexcept nogil:
    cdef int bits = 0
    while value >> bits:
        bits += 1
    return bits


cdef inline void sift_down(uint64_t* heap, size_t size, size_t at, uint64_t item) noexcept nogil:
    """Put an item at or below `at`, in a heap whose greatest is on top."""
    cdef size_t child
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and heap[child + 1] > heap[child]
        if heap[child] <= item:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = item


cdef inline void heapify(uint64_t* heap, size_t size) noexcept nogil:
    cdef size_t at
    for at in range(size // 2, 0, -1):
        sift_down(heap, size, at - 1, heap[at - 1])


cdef struct HashSet:
    # A set of 64-bit hashes, with room for a fixed number. Zero marks an empty slot.
    uint64_t* slots
    uint64_t mask


cdef inline int start_set(HashSet* hashes, list owner, size_t room) except -1:
    hashes.mask = (2ULL << bits_for(room)) - 1
    hashes.slots = <uint64_t*>allocate(owner, 8 * (hashes.mask + 1))
    return 0


cdef inline uint64_t* slot_for(const HashSet* hashes, uint64_t value) noexcept nogil:
    """The slot that holds `value`, or the empty one where it belongs."""
    cdef uint64_t at = value & hashes.mask
    while hashes.slots[at] and hashes.slots[at] != value:
        at = (at + 1) & hashes.mask
    return &hashes.slots[at]
