# The cheapest few of many items of one size. There is no module behind this file.

from libc.stdint cimport int32_t, uint8_t
from libc.string cimport memcpy, memset

from unpuzzle.core.kernel cimport reserve

cdef enum:
    DEAR = 1 << 29  # more than anything costs
    MAX_MARGIN = 1024


cdef struct Beam:
    uint8_t* items
    int32_t* scores
    size_t item_size
    int size, room
    int width  # how many are wanted
    int margin  # how far one may be behind the best
    int best
    int cutoff  # an item must score less than this


cdef inline int start_beam(
    Beam* beam, list owner, size_t item_size, int width, int margin
) except -1:
    beam.room = 2 * width + 8
    beam.items = <uint8_t*>reserve(owner, item_size * beam.room)
    beam.scores = <int32_t*>reserve(owner, 4 * beam.room)
    beam.item_size, beam.width, beam.margin = item_size, width, min(margin, <int>MAX_MARGIN)
    clear(beam)
    return 0


cdef inline void clear(Beam* beam) noexcept nogil:
    beam.size, beam.best, beam.cutoff = 0, DEAR, DEAR


cdef inline void* item_at(const Beam* beam, int at) noexcept nogil:
    return beam.items + at * beam.item_size


cdef inline void trim(Beam* beam) noexcept nogil:
    """Keep only as many as are wanted. Scores are small, so counting them beats sorting."""
    cdef int counts[MAX_MARGIN]
    cdef int at, score, behind = 0, left = beam.width, kept = 0
    memset(counts, 0, sizeof(int) * beam.margin)
    for at in range(beam.size):
        if beam.scores[at] - beam.best < beam.margin:
            counts[beam.scores[at] - beam.best] += 1
    while behind < beam.margin and counts[behind] < left:
        left -= counts[behind]
        behind += 1
    if behind == beam.margin:
        left = 0
    beam.cutoff = min(beam.cutoff, beam.best + behind)
    for at in range(beam.size):
        score = beam.scores[at] - beam.best
        if score < behind or (score == behind and left):
            left -= score == behind
            if kept != at:
                beam.scores[kept] = beam.scores[at]
                memcpy(item_at(beam, kept), item_at(beam, at), beam.item_size)
            kept += 1
    beam.size = kept


cdef inline void* admit(Beam* beam, int score) noexcept nogil:
    """Room for an item, which the caller has found to score less than the cutoff."""
    if beam.size == beam.room:
        trim(beam)
    if score < beam.best:
        beam.best = score
        beam.cutoff = min(beam.cutoff, score + beam.margin)
    beam.scores[beam.size] = score
    beam.size += 1
    return item_at(beam, beam.size - 1)
