from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t

from unpuzzle.language._letters cimport Letters
from unpuzzle.language._ngrams cimport (
    NO_WORD,
    ZERO,
    Model,
    Ngrams,
    collocation,
    is_counted,
    word_cost,
)
from unpuzzle.lexicon.index._trie cimport Node

cdef enum:
    # A word's flags.
    ANOTHER = 1  # the next word has the same letters, and an apostrophe elsewhere
    LISTED = 2
    NAME = 4
    ONLY_SHORT_FORM = 8  # an abbreviation, and nothing else

    CLASSES = 128
    LONGEST_COUNTED = 15  # a branch tells longer words apart no further


cdef struct Word:
    int32_t gram  # its number in the trigram model, or NO_WORD
    uint8_t cost  # alone, in writing
    uint8_t name_cost  # the same, as a name
    uint8_t apostrophe  # how many letters come before it, or 0 for none
    uint8_t flags


cdef struct Branch:
    # Of the words at or below a node of the trie:
    uint16_t lengths  # a bit for each length
    uint8_t least  # the cost of the cheapest
    uint8_t total  # the cost of their being any of them


cdef struct Context:
    int32_t earlier, before


cdef struct Weights:
    # data/cryptogram_weights.txt describes these.
    int in_context, out_of_context, written, phrase, grammar, uncounted, unlisted, short_form
    int unknown, unknown_name, possessive, no_apostrophe, stray_apostrophe
    int comma_opens, comma_closes, any_end, repeat
    int word_as_name, name_in_context, name_alone, name_slope, name_phrase
    int ignored, second_keyword, usual_letter, rarest_letter, guessed_letter, outlook, most_uses
    int context_hope, name_hope, leading, word_margin, letter_margin, pool_margin, pool_width
    int rough_margin, hopeless, longest_guess, unknown_letter, ahead, taper


cdef struct Language:
    int alphabet
    const Node* nodes
    const Branch* branches
    const Word* words
    const Model* ngrams  # NULL unless the language is English
    const uint8_t* classes  # by counted word
    const uint8_t* affinities  # by the classes of a word and of the next
    Letters spelling, naming  # within a word, and within a name
    Letters running  # in text without its spaces
    Weights weights


cdef class Prose:
    cdef object sections
    cdef Ngrams ngrams
    cdef Language language
    cdef size_t node_count


cdef inline int either(int one, int other) noexcept nogil:
    """The cost of a choice between two: nearly the logarithm of the sum of their chances."""
    cdef int nearness = max(0, 40 - abs(one - other))
    return min(one, other) - nearness * nearness // 230


cdef inline Context opening(const Language* language) noexcept nogil:
    return Context(NO_WORD, language.ngrams.start if language.ngrams else NO_WORD)


cdef inline int grammar_cost(const Language* language, int32_t before, int32_t word) noexcept nogil:
    """Less than nothing if words like this one often follow words like the one before."""
    if not is_counted(language.ngrams, before) or not is_counted(language.ngrams, word):
        return 0
    cdef int pair = language.classes[before] * CLASSES + language.classes[word]
    return (ZERO - language.affinities[pair]) * language.weights.grammar // 10


cdef inline int closing_cost(const Language* language, Context context) noexcept nogil:
    """The cost of a sentence's ending here."""
    cdef const Model* ngrams = language.ngrams
    if not ngrams:
        return 0
    cdef int cost = word_cost(ngrams, context.earlier, context.before, ngrams.end)
    cost += grammar_cost(language, context.before, ngrams.end)
    return either(cost, language.weights.any_end)


cdef inline int plain_cost(
    const Language* language, Context context, const Word* word
) noexcept nogil:
    cdef const Model* ngrams = language.ngrams
    cdef const Weights* weights = &language.weights
    if not ngrams:
        return word.cost
    cdef int cost = word.cost + weights.out_of_context, tie
    if context.before != NO_WORD:
        tie = collocation(ngrams, context.before, word.gram)
        cost -= tie * weights.phrase // 10
    if is_counted(ngrams, word.gram):
        # The model was counted on much speech, so it is pulled towards the counts in writing.
        cost = either(
            cost,
            word_cost(ngrams, context.earlier, context.before, word.gram)
            + weights.in_context
            + (word.cost - ngrams.costs[word.gram]) * weights.written // 10,
        )
    else:
        cost = min(cost, word.cost + weights.uncounted)
    cost += grammar_cost(language, context.before, word.gram)
    if not word.flags & LISTED:
        return cost + weights.unlisted
    return cost + (weights.short_form if word.flags & ONLY_SHORT_FORM else 0)


cdef inline int name_cost(
    const Language* language, Context context, const Word* word
) noexcept nogil:
    """The cost of a word where a name is expected."""
    cdef const Weights* weights = &language.weights
    cdef int cost = plain_cost(language, context, word), alone
    if language.ngrams:
        cost -= grammar_cost(language, context.before, word.gram)
    if not word.flags & NAME:
        return cost + weights.word_as_name
    alone = weights.name_alone + word.name_cost * weights.name_slope // 10
    if language.ngrams:
        alone -= collocation(language.ngrams, context.before, word.gram) * weights.name_phrase // 10
    return max(0, either(alone, cost + weights.name_in_context))


cdef inline int apostrophe_cost(
    const Language* language, const Word* word, int apostrophe
) noexcept nogil:
    """What it costs to have written a word with its apostrophe there, or with none for 0."""
    if word.apostrophe == apostrophe:
        return 0
    return language.weights.stray_apostrophe if apostrophe else language.weights.no_apostrophe


cdef inline uint32_t length_bit(int length) noexcept nogil:
    return 1U << min(length, <int>LONGEST_COUNTED)
