from libc.stdint cimport uint8_t, uint32_t

cdef enum:
    MAX_CONTEXT = 3
    EDGE = 254  # in training text: where a word starts or ends


cdef struct Letters:
    # A gram is a run of letter codes, `bits` to each, with the latest lowest.
    int bits
    int context  # the most letters before one that bear on it
    int edge  # the code for a word's start or end
    const uint8_t* costs[MAX_CONTEXT + 1]  # by the size of the context, and then by gram
    uint32_t masks[MAX_CONTEXT + 1]


cdef Letters open_letters(object table, int alphabet) except *
cdef object train_letters(const uint8_t* text, size_t size, int alphabet)


cdef inline int letter_cost(const Letters* model, uint32_t gram, int known) noexcept nogil:
    """The cost of a gram's last letter, after the `known` ones before it."""
    known = min(known, model.context)
    return model.costs[known][gram & model.masks[known]]
