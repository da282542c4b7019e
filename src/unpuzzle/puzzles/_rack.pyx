"""Scores every word that a rack can make."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport Pulse, heapify, reserve, sift_down, spend, start_pulse
from unpuzzle.lexicon.index._index cimport (
    MAX_LETTERS,
    UNKNOWN_CODE,
    Index,
    Part,
    Tiles,
    is_visible,
    key_of,
    shelf_of,
    shelf_size,
)


cdef inline int face_value(
    const uint8_t* key, int length, Tiles* tiles, const uint8_t* values
) noexcept nogil:
    """A letter that the tiles have run out of is a blank, worth nothing."""
    cdef signed char* counts = <signed char*>tiles.counts
    cdef int i, score = 0
    for i in range(length):
        counts[key[i]] -= 1
        score += values[key[i]] * (counts[key[i]] >= 0)
    for i in range(length):
        counts[key[i]] += 1
    return score


cdef inline bint suits(const uint8_t* key, const uint8_t* pattern, int length) noexcept nogil:
    cdef int i
    for i in range(length):
        if pattern[i] != UNKNOWN_CODE and pattern[i] != key[i]:
            return False
    return True


def plays(Index index not None, bytes rack, bytes pattern, bytes values, bytes bonuses, budget):
    cdef bytes fixed = pattern.replace(bytes([UNKNOWN_CODE]), b"")
    cdef const uint8_t* shape = pattern
    cdef const uint8_t* worth = values
    cdef const uint8_t* bonus = bonuses
    cdef int p, length, on_board = len(fixed), covered = len(pattern)
    cdef int shortest = covered or 1, longest = min(covered or len(rack), MAX_LETTERS)
    cdef uint32_t i, entry, classes
    cdef uint64_t score, merit
    cdef const uint8_t* key
    cdef const uint8_t* previous
    cdef size_t count = 0, room = index.entry_count(False, shortest, longest)
    cdef list memory = []
    cdef const Part* part
    cdef uint32_t* found
    cdef Tiles tiles
    cdef Pulse pulse
    start_pulse(&pulse, budget)
    index.read_tiles(rack + fixed, &tiles)
    if covered - on_board > len(rack):
        return
    cdef uint64_t* heap = <uint64_t*>reserve(memory, 8 * room)
    found = <uint32_t*>reserve(memory, 4 * room)
    with nogil:
        for p in range(index.part_count):
            part = &index.parts[p]
            for length in range(shortest, longest + 1):
                classes = index.fitting_classes(part, &tiles, shelf_of(False, length), found)
                spend(&pulse, 20 * shelf_size(part, shelf_of(False, length)))
                for i in range(classes):
                    entry = part.class_starts[found[i]]
                    score = face_value(key_of(part, entry), length, &tiles, worth)
                    score += bonus[length - on_board]
                    previous = NULL
                    for entry in range(entry, part.class_starts[found[i] + 1]):
                        key = key_of(part, entry)
                        if not (is_visible(part, entry) and suits(key, shape, covered)):
                            continue
                        # A word's commonest spelling comes first, and stands for the others.
                        if previous and suits(key, previous, length):
                            continue
                        previous = key
                        merit = score << 8 | part.commonness[entry]
                        heap[count] = merit << 32 | part.first + entry
                        count += 1
        heapify(heap, count)
    while count:
        yield heap[0] >> 40, <uint32_t>heap[0]
        count -= 1
        sift_down(heap, count, 0, heap[count])
