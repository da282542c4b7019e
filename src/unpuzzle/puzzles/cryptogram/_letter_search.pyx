"""A beam search that reads a text without spaces a letter at a time, finding words as it goes.

The beam must be widest some fifteen letters in, before repeats have ruled much out. So each guess
is also charged for what its key makes of the letters ahead, as in Nuhn, Schamper and Ney's "Beam
Search for Solving Substitution Ciphers" (2013). A search may start anywhere, and wraps round.
"""

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from unpuzzle.core.kernel cimport bits_for, mix, reserve, spend
from unpuzzle.language._letters cimport Letters, letter_cost
from unpuzzle.language._ngrams cimport NO_WORD
from unpuzzle.language._prose cimport (
    ANOTHER,
    Context,
    Language,
    Weights,
    Word,
    closing_cost,
    opening,
    plain_cost,
)
from unpuzzle.lexicon.index._trie cimport Node, child_of, lowest_bit
from unpuzzle.puzzles.cryptogram._beam cimport (
    DEAR,
    Beam,
    admit,
    clear,
    item_at,
    start_beam,
    trim,
)
from unpuzzle.puzzles.cryptogram._judge cimport Judge
from unpuzzle.puzzles.cryptogram._passage cimport (
    CUT,
    GAP_BITS,
    MAX_SYMBOLS,
    SPACE,
    STOP,
    UNSET,
    UNSURE,
    Key,
    Passage,
    is_ignored,
)

cdef enum:
    FURTHEST = 256  # letters that are read, or looked ahead at
    IN_UNKNOWN = 0xFFFFFFF  # in place of a node of the trie


cdef struct Guess:
    Key key
    uint64_t used
    uint32_t hash  # of the key
    uint32_t node
    Context context
    int32_t cost  # of its finished words
    int32_t outlook  # of the letters ahead, as far as the key tells them
    uint32_t gram


cdef struct Change:
    # A place ahead whose cost a new symbol changes.
    int at
    int was, now  # how many letters are known in a run up to it
    uint32_t multiple  # of the new symbol's letter, in the place's gram
    uint32_t gram  # the rest, for the guess in hand


cdef class Search:
    cdef Judge judge
    cdef Passage passage
    cdef const Language* language
    cdef const Letters* model
    cdef Weights weights
    cdef int size, at
    cdef uint8_t symbols[FURTHEST]
    cdef uint8_t gaps[FURTHEST]
    cdef bint known[MAX_SYMBOLS]
    cdef Change changes[FURTHEST]
    cdef int change_count
    cdef Beam* later
    cdef int32_t* slots
    cdef uint32_t slot_mask
    # For the guess in hand: the outlook after each letter, where `foreseen` has its bit.
    cdef int outlooks[MAX_SYMBOLS]
    cdef uint64_t foreseen
    cdef int unchanged

    cdef int known_run(self, int at) noexcept nogil:
        cdef int run = 0
        while run <= min(at, self.model.context) and self.known[self.symbols[at - run]]:
            run += 1
        return run

    cdef void begin_step(self) noexcept nogil:
        cdef int symbol = self.symbols[self.at], at, back, was, now
        cdef Change* change
        self.change_count = 0
        if self.known[symbol]:
            return
        for at in range(self.at + 1, self.size):
            self.known[symbol] = False
            was = self.known_run(at)
            self.known[symbol] = True
            now = self.known_run(at)
            if now != was:
                change = &self.changes[self.change_count]
                change[0] = Change(at, was, now, 0, 0)
                for back in range(now):
                    change.multiple |= (self.symbols[at - back] == symbol) << self.model.bits * back
                self.change_count += 1
        self.known[symbol] = True

    cdef void take_in_hand(self, const Guess* guess) noexcept nogil:
        cdef int i, back, cost, letter = guess.key.letters[self.symbols[self.at]]
        cdef Change* change
        if letter != UNSET:
            self.foreseen = 1ULL << letter
            self.outlooks[letter] = guess.outlook - self.weights.ahead * letter_cost(
                self.model, guess.gram << self.model.bits | letter, self.at
            )
            return
        self.foreseen, self.unchanged = 0, guess.outlook
        for i in range(self.change_count):
            change = &self.changes[i]
            change.gram = 0
            for back in range(change.now):
                letter = guess.key.letters[self.symbols[change.at - back]]
                if letter != UNSET:
                    change.gram |= letter << self.model.bits * back
            if change.was:
                cost = letter_cost(self.model, change.gram, change.was - 1)
                self.unchanged -= self.weights.ahead * cost

    cdef inline int outlook_after(self, int letter) noexcept nogil:
        cdef int i, cost = 0
        cdef const Change* change
        if not self.foreseen >> letter & 1:
            for i in range(self.change_count):
                change = &self.changes[i]
                cost += letter_cost(
                    self.model, change.gram + letter * change.multiple, change.now - 1
                )
            self.foreseen |= 1ULL << letter
            self.outlooks[letter] = (
                self.unchanged
                + self.weights.ahead * cost
                + 10 * self.judge.leanings[self.symbols[self.at]][letter]
            )
        return self.outlooks[letter]

    cdef void go_on(
        self, const Guess* guess, uint32_t node, Context context, int cost
    ) noexcept nogil:
        """Add each letter that can follow, in a listed word or an unknown one."""
        cdef int symbol = self.symbols[self.at], known = guess.key.letters[symbol]
        cdef uint64_t letters = self.judge.allowed[symbol] & ~guess.used
        cdef const Node* here = NULL
        cdef int letter, spent = cost, score, outlook
        cdef uint32_t child = IN_UNKNOWN, gram
        cdef Guess* longer
        if known != UNSET:
            letters = 1ULL << known
        if node != IN_UNKNOWN:
            here = &self.language.nodes[node]
            letters &= here.letters
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            gram = guess.gram << self.model.bits | letter
            outlook = self.outlook_after(letter)
            self.passage.pulse.work += 40
            if here:
                child = child_of(here, letter)
                score = cost + self.language.branches[child].total + outlook // 10
            else:
                spent = cost + self.weights.unknown_letter + letter_cost(self.model, gram, self.at)
                score = spent + outlook // 10
            if score < self.later.cutoff:
                longer = <Guess*>admit(self.later, score)
                longer[0] = guess[0]
                longer.node, longer.context, longer.gram = child, context, gram
                longer.cost, longer.outlook = spent, outlook
                if known == UNSET:
                    longer.key.letters[symbol] = letter
                    longer.used |= 1ULL << letter
                    longer.hash = mix(<uint64_t>guess.hash << 8 | letter)

    cdef void start_word(self, const Guess* guess, Context context, int cost) noexcept nogil:
        if self.gaps[self.at] == STOP:
            cost += closing_cost(self.language, context) if self.at else 0
            context = opening(self.language)
        self.go_on(guess, 0, context, cost)
        if guess.node != IN_UNKNOWN or self.gaps[self.at] >= SPACE:
            cost += 0 if self.gaps[self.at] == CUT else self.weights.unknown
            self.go_on(guess, IN_UNKNOWN, Context(NO_WORD, NO_WORD), cost)

    cdef void extend(self, const Guess* guess) noexcept nogil:
        cdef int32_t entry
        cdef const Word* word
        self.take_in_hand(guess)
        if self.gaps[self.at] < SPACE:
            self.go_on(guess, guess.node, guess.context, guess.cost)
        if self.gaps[self.at] < UNSURE:
            return
        if guess.node == IN_UNKNOWN:
            self.start_word(guess, guess.context, guess.cost)
            return
        entry = self.language.nodes[guess.node].entry
        while entry >= 0 and not is_ignored(self.passage, guess.node):
            word = &self.language.words[entry]
            self.start_word(
                guess,
                Context(guess.context.before, word.gram),
                guess.cost + plain_cost(self.language, guess.context, word),
            )
            self.passage.pulse.work += 250
            entry = entry + 1 if word.flags & ANOTHER else -1

    cdef void drop_twins(self, Beam* beam, bint by_key_alone) noexcept nogil:
        """Of guesses with the same key, in the same word, only the cheapest is worth keeping."""
        cdef const Guess* guess
        cdef const Guess* other
        cdef uint32_t slot, mask = min(self.slot_mask, (2U << bits_for(beam.size)) - 1)
        cdef int at, twin
        memset(self.slots, 0xFF, 4 * (mask + 1))
        for at in range(beam.size):
            guess = <Guess*>item_at(beam, at)
            slot = (guess.hash + (0 if by_key_alone else guess.node * 0x9E3779B1U >> 8)) & mask
            while self.slots[slot] >= 0:
                twin = self.slots[slot]
                other = <Guess*>item_at(beam, twin)
                if other.hash == guess.hash and (by_key_alone or other.node == guess.node):
                    if beam.scores[at] < beam.scores[twin]:
                        self.slots[slot], twin = at, twin
                    else:
                        twin = at
                    beam.scores[twin] = DEAR
                    break
                slot = (slot + 1) & mask
            else:
                self.slots[slot] = at


def search_letters(Judge judge not None, int start, int width, int judged):
    cdef Search search = Search()
    cdef Passage passage = judge.passage
    cdef list memory = []
    cdef Beam beams[2]
    cdef Beam* earlier = &beams[0]
    cdef Guess* first
    cdef int at, i
    search.judge, search.passage, search.language = judge, passage, passage.language
    search.model, search.weights = &passage.language.running, passage.language.weights
    search.size = min(passage.size, <int>FURTHEST)
    for at in range(search.size):
        search.symbols[at] = passage.symbols[(start + at) % passage.size]
        search.gaps[at] = passage.marks[(start + at) % passage.size] & GAP_BITS
    if search.gaps[0] != STOP:
        search.gaps[0] = CUT
    for at in range(judge.symbols):
        search.known[at] = judge.given.letters[at] != UNSET
    for at in range(2):
        start_beam(&beams[at], memory, sizeof(Guess), width, search.weights.letter_margin)
    search.slot_mask = (2U << bits_for(earlier.room)) - 1
    search.slots = <int32_t*>reserve(memory, 4 * (search.slot_mask + 1))
    first = <Guess*>admit(earlier, 0)
    memset(first, 0, sizeof(Guess))
    first.key, first.node, first.context = judge.given, IN_UNKNOWN, Context(NO_WORD, NO_WORD)
    with nogil:
        for at in range(search.size):
            search.at, search.later = at, &beams[~at & 1]
            clear(search.later)
            if at > search.weights.taper:
                search.later.width = max(min(width, 100), earlier.width * 9 // 10)
            search.begin_step()
            for i in range(earlier.size):
                search.extend(<Guess*>item_at(earlier, i))
                spend(&passage.pulse, 40)
            earlier = search.later
            search.drop_twins(earlier, at == search.size - 1)
            trim(earlier)
    judge.consider(earlier, judged)
