from libc.stdint cimport int32_t, uint8_t

from unpuzzle.language._tables cimport VALUE_MASK, Rows, Vocabulary, find_cell

cdef enum:
    ZERO = 128  # of a signed byte in the model
    NO_WORD = -1


cdef struct Model:
    int32_t counted  # the words numbered below this have n-grams; the others are only in phrases
    int32_t start, end  # the marks around a sentence
    const uint8_t* costs
    const uint8_t* backoffs
    const uint8_t* bigram_backoffs
    Rows bigrams
    Rows trigrams
    const uint8_t* phrase_uses
    const uint8_t* opens
    Rows collocations


cdef class Ngrams:
    cdef readonly Vocabulary vocabulary
    cdef Model model


cdef inline bint is_counted(const Model* model, int32_t word) noexcept nogil:
    return 0 <= word < model.counted


cdef inline int32_t word_cost(
    const Model* model, int32_t earlier, int32_t before, int32_t word
) noexcept nogil:
    """The cost of a counted word after two others, either of which may be unknown."""
    cdef int32_t pair, triple, context, cost
    if not is_counted(model, before):
        return model.costs[word]
    pair = find_cell(&model.bigrams, word, before)
    if pair < 0:
        cost = model.costs[word] + model.backoffs[before] - ZERO
    else:
        cost = model.bigrams.cells[pair] & VALUE_MASK
    if not is_counted(model, earlier):
        return cost
    if pair >= 0:
        triple = find_cell(&model.trigrams, pair, earlier)
        if triple >= 0:
            return model.trigrams.cells[triple] & VALUE_MASK
    context = find_cell(&model.bigrams, before, earlier)
    return cost if context < 0 else cost + model.bigram_backoffs[context] - ZERO


cdef inline int32_t collocation(const Model* model, int32_t before, int32_t word) noexcept nogil:
    """How strongly listed phrases tie one word to the next."""
    cdef int32_t cell = -1
    if before != NO_WORD and word != NO_WORD:
        cell = find_cell(&model.collocations, before, word)
    return 0 if cell < 0 else model.collocations.cells[cell] & VALUE_MASK
