"""Letter n-gram models, smoothed as Witten and Bell do. Costs are in tenths of a nat."""

from libc.math cimport log
from libc.string cimport memset

from unpuzzle.core.kernel cimport address, allocate

# Tables of four letters are small enough only for an alphabet that fits five bits.
cdef enum:
    SMALL_BITS = 5
    LARGE_BITS = 7


cdef Letters shape_for(int alphabet) noexcept:
    cdef Letters model
    cdef int known
    memset(&model, 0, sizeof(model))
    model.bits = SMALL_BITS if alphabet < 1 << SMALL_BITS else LARGE_BITS
    model.context = MAX_CONTEXT - (model.bits == LARGE_BITS)
    model.edge = alphabet
    for known in range(model.context + 1):
        model.masks[known] = (1U << model.bits * (known + 1)) - 1
    return model


cdef Letters open_letters(object table, int alphabet) except *:
    cdef Letters model = shape_for(alphabet)
    cdef const uint8_t* costs = <const uint8_t*>address(table)
    cdef int known
    for known in range(model.context + 1):
        model.costs[known] = costs
        costs += model.masks[known] + 1
    return model


cdef void count_grams(
    const Letters* model, const uint8_t* text, size_t size, int context, float* counts
) noexcept nogil:
    cdef uint32_t gram = 0
    cdef int known = 0
    cdef size_t at
    for at in range(size):
        gram = gram << model.bits | (model.edge if text[at] == EDGE else text[at])
        if known >= context:
            counts[gram & model.masks[context]] += 1
        known = 1 if text[at] == EDGE else min(known + 1, context)


cdef void smooth(
    const Letters* model, float* row, const float* shorter, uint8_t* costs
) noexcept nogil:
    """Turn one context's counts into chances, leaning on those of a shorter context."""
    cdef int letter, symbols = model.edge + 1
    cdef float total = 0, kinds = 1
    for letter in range(symbols):
        total += row[letter]
        kinds += 2 * (row[letter] > 0)
    for letter in range(symbols):
        row[letter] += kinds * (shorter[letter] if shorter else 1.0 / symbols)
        row[letter] /= total + kinds
        costs[letter] = <uint8_t>min(0.5 - 10 * log(row[letter]), 120)


cdef object train_letters(const uint8_t* text, size_t size, int alphabet):
    cdef Letters model = shape_for(alphabet)
    cdef list memory = [], tables = []
    cdef float* chances
    cdef float* shorter = NULL
    cdef const float* shorter_row = NULL
    cdef uint8_t* costs
    cdef uint32_t row
    cdef int known
    for known in range(model.context + 1):
        chances = <float*>allocate(memory, sizeof(float) * (model.masks[known] + 1))
        tables.append(bytearray(model.masks[known] + 1))
        costs = <uint8_t*>address(tables[known])
        count_grams(&model, text, size, known, chances)
        row = 0
        while row <= model.masks[known]:
            if known:
                shorter_row = shorter + (row & model.masks[known - 1])
            smooth(&model, chances + row, shorter_row, costs + row)
            row += 1U << model.bits
        shorter = chances
    return b"".join(tables)
