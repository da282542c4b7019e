"""A beam search that settles a text's words one by one, in the order in which it is given them."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from unpuzzle.core.kernel cimport reserve, spend
from unpuzzle.language._letters cimport Letters, letter_cost
from unpuzzle.language._ngrams cimport NO_WORD
from unpuzzle.language._prose cimport (
    ANOTHER,
    Branch,
    Context,
    Language,
    Weights,
    Word,
    apostrophe_cost,
    length_bit,
    opening,
)
from unpuzzle.lexicon.index._trie cimport Node, child_of, lowest_bit
from unpuzzle.puzzles.cryptogram._beam cimport Beam, admit, clear, item_at, start_beam, trim
from unpuzzle.puzzles.cryptogram._judge cimport Judge
from unpuzzle.puzzles.cryptogram._passage cimport (
    AS_NAME,
    GAP_BITS,
    MAX_SYMBOLS,
    STOP,
    UNSET,
    Key,
    Passage,
    cost_there,
    is_ignored,
)

cdef enum:
    MOST_WORDS = 32
    NO_FIT = 255
    WORK_BEFORE_SURVEY = 1_500_000

MAX_WORDS = MOST_WORDS


cdef struct Guess:
    Key key
    uint64_t used
    int32_t cost
    int32_t entries[MOST_WORDS]  # by step; -1 for an unknown word


cdef struct Step:
    int start, length, apostrophe
    int left, right  # the steps of the words beside it, or -1


cdef class Search:
    cdef Judge judge
    cdef Passage passage
    cdef const Language* language
    cdef Step* steps
    cdef int at
    cdef Beam* later
    cdef Guess guess
    # What a symbol's letter promises for the words that are still to come.
    cdef int outlook[MAX_SYMBOLS][MAX_SYMBOLS]
    cdef uint32_t lengths
    cdef int hope
    # Once the step has been surveyed: by node, the least cost of a word below it that fits.
    cdef bint surveyed
    cdef uint8_t* least

    cdef void begin_step(self, int* counts) noexcept nogil:
        cdef const Step* step = &self.steps[self.at]
        cdef const uint8_t* costs = self.language.running.costs[0]
        cdef const Weights* weights = &self.language.weights
        cdef int at, symbol, letter, uses
        for at in range(step.start, step.start + step.length):
            counts[self.passage.symbols[at]] -= 1
        for symbol in range(self.judge.symbols):
            uses = min(counts[symbol], weights.most_uses)
            for letter in range(self.language.alphabet):
                self.outlook[symbol][letter] = self.judge.leanings[symbol][letter] + (
                    uses * (costs[letter] - weights.usual_letter) * weights.outlook // 10
                )
        self.lengths = length_bit(step.length)
        if step.apostrophe == step.length - 1:
            self.lengths |= length_bit(step.apostrophe)
        self.hope = weights.context_hope
        self.hope += weights.name_hope if self.passage.marks[step.start] & AS_NAME else 0

    cdef int cost_after(self, int32_t entry, const Word* word, const Step* step) noexcept nogil:
        cdef int mark = self.passage.marks[step.start]
        cdef Context context = Context(NO_WORD, NO_WORD)
        if mark & GAP_BITS == STOP:
            context = opening(self.language)
        elif entry >= 0:
            context.before = self.language.words[entry].gram
        return cost_there(self.language, context, word, mark)

    cdef void offer(self, int32_t entry, int cost, int outlook) noexcept nogil:
        cdef Guess* guess
        cost += self.guess.cost
        if cost + outlook < self.later.cutoff:
            guess = <Guess*>admit(self.later, cost + outlook)
            guess[0] = self.guess
            guess.cost, guess.entries[self.at] = cost, entry

    cdef void offer_listed(self, uint32_t node, int outlook, bint owns) noexcept nogil:
        cdef const Step* step = &self.steps[self.at]
        cdef int32_t entry = self.language.nodes[node].entry, left = -1
        cdef const Word* word
        cdef const Word* right = NULL
        cdef int cost
        if entry < 0 or is_ignored(self.passage, node):
            return
        if 0 <= step.left < self.at:
            left = self.guess.entries[step.left]
        if 0 <= step.right < self.at and self.guess.entries[step.right] >= 0:
            right = &self.language.words[self.guess.entries[step.right]]
        while True:
            word = &self.language.words[entry]
            cost = apostrophe_cost(self.language, word, 0 if owns else step.apostrophe)
            cost += self.language.weights.possessive if owns else 0
            if self.guess.cost + outlook + cost + word.cost - self.hope < self.later.cutoff:
                cost += self.cost_after(left, word, step)
                if right and not owns:
                    cost += self.cost_after(entry, right, &self.steps[step.right])
                    cost -= self.cost_after(-1, right, &self.steps[step.right])
                self.offer(-1 if owns else entry, cost, outlook)
                self.passage.pulse.work += 300
            if not word.flags & ANOTHER:
                return
            entry += 1

    cdef inline uint64_t letters_for(self, int symbol) noexcept nogil:
        cdef int known = self.guess.key.letters[symbol]
        return self.judge.allowed[symbol] & ~self.guess.used if known == UNSET else 1ULL << known

    cdef int survey(self, uint32_t node, int depth) noexcept nogil:
        """Find where the word's pattern leads, which saves each guess from the dead ends."""
        cdef const Step* step = &self.steps[self.at]
        cdef const Node* here = &self.language.nodes[node]
        cdef int least = NO_FIT
        if not self.language.branches[node].lengths & self.lengths:
            return NO_FIT
        if here.entry >= 0 and (depth == step.length or depth == step.apostrophe):
            least = min(self.language.branches[node].least, NO_FIT - 1)
        if depth == step.length:
            return least
        cdef int symbol = self.passage.symbols[step.start + depth], letter
        cdef int known = self.guess.key.letters[symbol]
        cdef uint64_t used = self.guess.used, letters = self.letters_for(symbol) & here.letters
        cdef uint32_t child
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            if known == UNSET:
                self.guess.key.letters[symbol], self.guess.used = letter, used | 1ULL << letter
            child = child_of(here, letter)
            self.least[child] = self.survey(child, depth + 1)
            least = min(least, self.least[child])
            self.passage.pulse.work += 40
        self.guess.key.letters[symbol], self.guess.used = known, used
        return least

    cdef inline int least_below(self, uint32_t node) noexcept nogil:
        cdef const Branch* branch = &self.language.branches[node]
        if self.surveyed:
            return self.least[node]
        return min(branch.least, NO_FIT - 1) if branch.lengths & self.lengths else NO_FIT

    cdef void walk(self, uint32_t node, int depth, int outlook) noexcept nogil:
        """Down the trie, along the letters that the guess allows."""
        cdef const Step* step = &self.steps[self.at]
        if depth == step.length:
            self.offer_listed(node, outlook, False)
            return
        cdef const Node* here = &self.language.nodes[node]
        cdef int symbol = self.passage.symbols[step.start + depth], letter, promise, least
        cdef int known = self.guess.key.letters[symbol]
        cdef uint64_t used = self.guess.used, letters = self.letters_for(symbol)
        cdef uint32_t child
        cdef bint may_own = 1 < depth == step.apostrophe == step.length - 1
        if not may_own:
            letters &= here.letters
        while letters:
            letter, promise = lowest_bit(letters), outlook
            letters &= letters - 1
            self.passage.pulse.work += 50
            if known == UNSET:
                self.guess.key.letters[symbol], self.guess.used = letter, used | 1ULL << letter
                promise += self.outlook[symbol][letter]
            if may_own and letter == self.passage.s_code:
                self.offer_listed(node, promise, True)
            child = child_of(here, letter)
            least = self.least_below(child) if child else NO_FIT
            if least != NO_FIT:
                if self.guess.cost + promise + least - self.hope < self.later.cutoff:
                    self.walk(child, depth + 1, promise)
        self.guess.key.letters[symbol], self.guess.used = known, used

    cdef int unknown_cost(self) noexcept nogil:
        """An estimate, since the word settles none of its letters."""
        cdef const Step* step = &self.steps[self.at]
        cdef const Language* language = self.language
        cdef bint as_name = self.passage.marks[step.start] & AS_NAME
        cdef const Letters* model = &language.naming if as_name else &language.spelling
        cdef uint32_t gram = model.edge
        cdef int at, letter, known = 1, cost = 0
        for at in range(step.start, step.start + step.length):
            letter = self.guess.key.letters[self.passage.symbols[at]]
            if letter == UNSET:
                cost, known = cost + language.weights.guessed_letter, 0
            else:
                gram = gram << model.bits | letter
                cost, known = cost + letter_cost(model, gram, known), known + 1
        if step.length > 1:
            cost += letter_cost(model, gram << model.bits | model.edge, known)
        return cost + (language.weights.unknown_name if as_name else language.weights.unknown)

    cdef int extend(self, Beam* earlier) except -1 nogil:
        cdef int at, symbol, outlook, trailing
        cdef int64_t survey_at = self.passage.pulse.work + WORK_BEFORE_SURVEY
        self.surveyed = False
        # The leaders go first, since their words raise the bar for the others'.
        for trailing in range(2):
            for at in range(earlier.size):
                if (earlier.scores[at] > earlier.best + self.language.weights.leading) != trailing:
                    continue
                if not self.surveyed and self.passage.pulse.work > survey_at:
                    self.guess.key, self.guess.used, self.surveyed = self.judge.given, 0, True
                    self.survey(0, 0)
                self.guess, outlook = (<Guess*>item_at(earlier, at))[0], 0
                for symbol in range(self.judge.symbols):
                    if self.guess.key.letters[symbol] != UNSET:
                        outlook += self.outlook[symbol][self.guess.key.letters[symbol]]
                self.offer(-1, self.unknown_cost(), outlook)
                self.walk(0, 0, outlook)
                spend(&self.passage.pulse, 150)
        trim(self.later)
        return 0


def search_words(Judge judge not None, list steps, int width, int judged):
    cdef Search search = Search()
    cdef list memory = []
    cdef Beam beams[2]
    cdef int counts[MAX_SYMBOLS]
    cdef int at, count = min(len(steps), <Py_ssize_t>MOST_WORDS)
    search.judge, search.passage, search.language = judge, judge.passage, judge.passage.language
    search.least = <uint8_t*>reserve(memory, judge.passage.prose.node_count)
    search.steps = <Step*>reserve(memory, sizeof(Step) * count)
    for at in range(count):
        search.steps[at] = steps[at]._asdict()
    memset(counts, 0, sizeof(counts))
    for at in range(search.passage.size):
        counts[search.passage.symbols[at]] += 1
    for at in range(2):
        start_beam(&beams[at], memory, sizeof(Guess), width, search.language.weights.word_margin)
    search.guess.key = judge.given
    (<Guess*>admit(&beams[0], 0))[0] = search.guess
    with nogil:
        for at in range(count):
            search.at, search.later = at, &beams[~at & 1]
            clear(search.later)
            search.begin_step(counts)
            search.extend(&beams[at & 1])
    judge.consider(&beams[count & 1], judged)
