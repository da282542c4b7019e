"""Judges how natural a phrase sounds, and finds the most natural order for a set of words."""

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from unpuzzle.core.kernel cimport HashSet, Pulse, reserve, slot_for, spend, start_pulse, start_set
from unpuzzle.language._ngrams cimport (
    NO_WORD,
    ZERO,
    Model,
    Ngrams,
    collocation,
    is_counted,
    word_cost,
)
from unpuzzle.lexicon.index._index cimport MAX_LETTERS, Part, part_of
from unpuzzle.puzzles.anagram._cheapest cimport Cheapest
from unpuzzle.puzzles.anagram._layout cimport Word, fits_at
from unpuzzle.puzzles.anagram._pool cimport Pool

cdef enum:
    BEAM_WIDTH = 6  # which is every order of three words
    LONGEST_KNOWN_WORD = 64


cdef struct Weights:
    float phrase_uses, context, start, end, opens, collocation, names


cdef struct Draft:
    # An order whose first few words are settled.
    float cost
    int offset
    uint8_t order[MAX_LETTERS]


cdef class Phrasing:
    cdef list memory
    cdef Pool pool
    cdef Ngrams ngrams
    cdef Weights weights
    cdef int32_t* known_as  # each of the pool's words in the model's vocabulary
    cdef uint8_t* is_name
    cdef Pulse pulse
    cdef object budget

    def __init__(self, Pool pool not None, Ngrams ngrams not None, weights, fodder, budget):
        self.memory = []
        self.pool = pool
        self.ngrams = ngrams
        self.budget = budget
        self.weights = weights.gains
        self.known_as = <int32_t*>reserve(self.memory, 4 * pool.word_count)
        self.is_name = <uint8_t*>reserve(self.memory, pool.word_count)
        start_pulse(&self.pulse, budget)

        cdef HashSet reused
        cdef uint64_t value
        start_set(&reused, self.memory, 4 * len(fodder))
        for value in fodder:
            slot_for(&reused, value)[0] = value
        cdef bytes by_commonness = weights.by_commonness, by_flags = weights.by_flags
        cdef bytes by_count = weights.by_count, for_reuse = weights.for_reuse
        cdef const uint8_t* commonness_cost = by_commonness
        cdef const uint8_t* flags_cost = by_flags
        cdef const uint8_t* count_cost = by_count
        cdef const uint8_t* reuse_cost = for_reuse
        cdef const Model* model = &ngrams.model
        cdef uint8_t commonness, flags, proper = weights.name_flag
        cdef const Part* part
        cdef uint32_t i
        cdef int32_t known
        cdef float cost
        cdef Word* word
        with nogil:
            for i in range(pool.word_count):
                word = &pool.words[i]
                known = self.known_as[i] = self.look_up(word)
                if word.entry < 0:
                    self.is_name[i] = False
                    continue
                part = part_of(pool.index.parts, word.entry)
                commonness = part.commonness[word.entry - part.first]
                flags = part.flags[word.entry - part.first]
                self.is_name[i] = flags & proper
                if commonness or not is_counted(model, known):
                    cost = commonness_cost[commonness]
                else:
                    cost = count_cost[model.costs[known]]
                cost += flags_cost[flags]
                if known != NO_WORD:
                    cost -= self.weights.phrase_uses * model.phrase_uses[known]
                if slot_for(&reused, word.hash)[0]:
                    cost += reuse_cost[word.length]
                word.cost = <int32_t>max(cost + 0.5, 1)
                spend(&self.pulse, 100)

    cdef int32_t look_up(self, const Word* word) noexcept nogil:
        cdef uint8_t[LONGEST_KNOWN_WORD] lower
        cdef int i
        if word.text_size > LONGEST_KNOWN_WORD:
            return NO_WORD
        for i in range(word.text_size):
            lower[i] = word.text[i] + (32 if c"A" <= word.text[i] <= c"Z" else 0)
        return self.ngrams.vocabulary.locate(lower, word.text_size)

    cdef inline float lift(self, int32_t earlier, int32_t before, int32_t word) noexcept nogil:
        """How much likelier a word is after these two than anywhere."""
        cdef const Model* model = &self.ngrams.model
        if not is_counted(model, word):
            return 0
        return model.costs[word] - word_cost(model, earlier, before, word)

    cdef float step_gain(
        self, const uint32_t* words, const uint8_t* order, int placed, uint32_t word, int size
    ) noexcept nogil:
        cdef const Model* model = &self.ngrams.model
        cdef int32_t known = self.known_as[word], earlier = NO_WORD, before
        cdef float gain = 0
        if placed == 0:
            gain += self.weights.start * self.lift(NO_WORD, model.start, known)
            if known != NO_WORD:
                gain += self.weights.opens * (model.opens[known] - ZERO)
        else:
            before = self.known_as[words[order[placed - 1]]]
            if placed > 1:
                earlier = self.known_as[words[order[placed - 2]]]
            gain += self.weights.context * self.lift(earlier, before, known)
            gain += self.weights.collocation * collocation(model, before, known)
            if self.is_name[word] and self.is_name[words[order[placed - 1]]]:
                gain += self.weights.names
        if placed == size - 1:
            gain += self.weights.end * self.lift(NO_WORD, known, model.end)
        return gain

    cdef float reorder(self, uint32_t* words, int size) noexcept nogil:
        """Put the words in their best order, by beam search, and return its cost."""
        cdef Draft[2][BEAM_WIDTH] beams
        cdef uint32_t[MAX_LETTERS] given
        cdef Draft* drafts = beams[0]
        cdef Draft* longer = beams[1]
        cdef Draft* draft
        cdef int i, placed, at, place, count = 1, kept
        cdef uint32_t word
        cdef float cost = 0
        for i in range(size):
            drafts[0].order[i] = i
            cost += self.pool.words[words[i]].cost
        drafts[0].cost = cost
        drafts[0].offset = 0
        for placed in range(size):
            kept = 0
            for i in range(count):
                draft = &drafts[i]
                for at in range(placed, size):
                    word = words[draft.order[at]]
                    if at > placed and word == words[draft.order[at - 1]]:
                        continue
                    if not fits_at(&self.pool.layout, &self.pool.words[word], draft.offset):
                        continue
                    cost = draft.cost - self.step_gain(words, draft.order, placed, word, size)
                    if kept == BEAM_WIDTH and cost >= longer[kept - 1].cost:
                        continue
                    kept = min(kept + 1, BEAM_WIDTH)
                    place = kept - 1
                    while place and longer[place - 1].cost > cost:
                        longer[place] = longer[place - 1]
                        place -= 1
                    extend(draft, placed, at, size, &longer[place])
                    longer[place].cost = cost
                    longer[place].offset = draft.offset + self.pool.words[word].length
            if not kept:
                # The beam lost every order that suits the pattern, but the given one does.
                return self.cost_as_given(words, size)
            drafts, longer, count = longer, drafts, kept
        memcpy(given, words, 4 * size)
        for i in range(size):
            words[i] = given[drafts[0].order[i]]
        return drafts[0].cost

    cdef float cost_as_given(self, const uint32_t* words, int size) noexcept nogil:
        cdef uint8_t[MAX_LETTERS] order
        cdef float cost = 0
        cdef int i
        for i in range(size):
            order[i] = i
            cost += self.pool.words[words[i]].cost - self.step_gain(words, order, i, words[i], size)
        return cost

    def order(self, Cheapest found not None, uint32_t start, uint32_t stop):
        cdef uint32_t slot
        cdef uint32_t* phrase
        stop = min(stop, found.size)
        cdef list scratch = []
        cdef float* costs = <float*>reserve(scratch, 4 * (stop - min(start, stop)))
        with nogil:
            for slot in range(start, stop):
                phrase = found.phrases + <size_t>slot * found.width
                costs[slot - start] = self.reorder(phrase + 1, phrase[0])
        return [costs[slot - start] for slot in range(start, stop)]

    def spell(self, Cheapest found not None, uint32_t slot):
        if slot >= found.size:
            raise IndexError(slot)
        cdef const uint32_t* phrase = found.phrases + <size_t>slot * found.width
        cdef const Word* word
        cdef uint32_t i
        cdef int offset = 0
        cdef list pieces = [], folded = []
        for i in range(phrase[0]):
            word = &self.pool.words[phrase[i + 1]]
            if i:
                pieces.append(chr(self.pool.layout.break_at[offset]))
            pieces.append(word.text[:word.text_size].decode())
            folded.append(self.pool.index.spell(word.key, word.length))
            offset += word.length
        return "".join(pieces), tuple(folded)


cdef inline void extend(const Draft* draft, int placed, int at, int size, Draft* to) noexcept nogil:
    """Settle the word at `at` next. Those not yet settled keep their order."""
    cdef int i
    memcpy(to.order, draft.order, size)
    for i in range(placed, at):
        to.order[i + 1] = draft.order[i]
    to.order[placed] = draft.order[at]
