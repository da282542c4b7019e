"""A beam search for a codeword's key, which gives one symbol its letter at each step.

Part of a key is worth the product, over the runs, of the chance of all the answers that the run
could still be. Each run's answers form a trie in the order of the steps, which is built only where
the search goes. Any run may also be unlisted, at the price of its letters taken one by one.
"""

from libc.math cimport exp, log
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from unpuzzle.core.kernel cimport Pulse, allocate, heapify, reserve, sift_down, spend, start_pulse
from unpuzzle.language._letters cimport letter_cost
from unpuzzle.lexicon.index._index cimport (
    LETTER_BITS,
    MAX_ALPHABET,
    MAX_LETTERS,
    Part,
    count_bits,
    is_visible,
    key_of,
    shelf_of,
)
from unpuzzle.puzzles.codeword._answers cimport Answers

cdef enum:
    NODES_AT_ONCE = 1 << 14
    WIDEST = 1 << 24
    # A step's choices are ranked as whole numbers: the worth, and then the parent and the letter.
    TICKS_PER_NAT = 1 << 16
    WORTH_OF_BEST = 1 << 30


cdef struct Fit:
    const uint8_t* key
    double chance


cdef struct Node:
    Fit* fits
    size_t count
    double chance
    Node* children  # by letter, or NULL until they are needed


cdef struct Use:
    # Of a symbol, in a run.
    int run, place, times


cdef struct Progress:
    Node* node
    double unlisted


cdef struct State:
    double worth
    uint64_t used
    uint8_t key[MAX_ALPHABET]
    Progress* runs


cdef inline bint suits(
    const uint8_t* key, const uint8_t* run, const uint8_t* firsts, int length, uint64_t* allowed
) noexcept nogil:
    cdef int at
    for at in range(length):
        if (key[at] ^ key[firsts[at]]) & LETTER_BITS:
            return False
        if not allowed[run[at]] >> (key[at] & LETTER_BITS) & 1:
            return False
    return True


cdef class Keys:
    cdef list memory
    cdef Answers answers
    cdef object budget
    cdef Pulse pulse
    cdef int letters, symbols, run_count
    cdef uint64_t allowed[MAX_ALPHABET]
    cdef double alone[MAX_ALPHABET][MAX_LETTERS + 1]  # a letter's chance, to each power
    cdef Use* uses[MAX_ALPHABET]
    cdef int use_counts[MAX_ALPHABET]
    cdef Node* roots
    cdef Node empty[MAX_ALPHABET]
    cdef Node* spare
    cdef int spare_count
    cdef Fit* scratch

    def __init__(self, Answers answers not None, runs, allowed, budget):
        cdef int r, symbol, letter, times
        cdef bytes run
        cdef size_t room = 0
        self.memory, self.answers, self.budget = [], answers, budget
        self.letters, self.symbols = answers.spelling.edge, len(allowed)
        self.run_count = len(runs)
        if self.symbols > MAX_ALPHABET or any(
            [not 0 < len(run) <= MAX_LETTERS or max(run) >= self.symbols for run in runs]
        ):
            raise ValueError("these are not a codeword's runs")
        start_pulse(&self.pulse, budget)
        for letter in range(self.letters):
            self.empty[letter].children = self.empty
            for times in range(MAX_LETTERS + 1):
                self.alone[letter][times] = exp(
                    -0.1 * times * letter_cost(&answers.spelling, letter, 0)
                )
        for symbol in range(self.symbols):
            self.allowed[symbol] = allowed[symbol]
            self.uses[symbol] = <Use*>reserve(self.memory, sizeof(Use) * self.run_count)
        for run in runs:
            room = max(room, <size_t>self.entries_for(len(run)))
        self.scratch = <Fit*>reserve(self.memory, sizeof(Fit) * room)
        self.roots = <Node*>allocate(self.memory, sizeof(Node) * self.run_count)
        for r, run in enumerate(runs):
            self.gather(&self.roots[r], run)
            for symbol in set(run):
                self.uses[symbol][self.use_counts[symbol]] = Use(
                    r, run.index(symbol), run.count(symbol)
                )
                self.use_counts[symbol] += 1

    cdef uint32_t entries_for(self, int length) noexcept:
        cdef uint32_t words = self.answers.index.entry_count(False, length, length)
        return words + self.answers.index.entry_count(True, length, length)

    cdef int gather(self, Node* root, bytes run) except -1:
        """The entries that repeat their letters just as the run repeats its symbols."""
        cdef bytes first_places = bytes(map(run.index, run))
        cdef const uint8_t* symbols = run
        cdef const uint8_t* firsts = first_places
        cdef int p, phrase, shelf, length = len(run), distinct = len(set(run))
        cdef double chance, total = self.answers.total_for(length)
        cdef uint32_t group, entry
        cdef const Part* part
        with nogil:
            for p in range(self.answers.index.part_count):
                part = &self.answers.index.parts[p]
                for phrase in range(2):
                    shelf = shelf_of(phrase, length)
                    for group in range(part.shelf_starts[shelf], part.shelf_starts[shelf + 1]):
                        if count_bits(part.masks[group]) != distinct:
                            continue
                        for entry in range(part.class_starts[group], part.class_starts[group + 1]):
                            if is_visible(part, entry) and suits(
                                key_of(part, entry), symbols, firsts, length, self.allowed
                            ):
                                chance = self.answers.weight_of(part, entry, phrase) / total
                                self.scratch[root.count] = Fit(key_of(part, entry), chance)
                                root.count += 1
                                root.chance += chance
        root.fits = <Fit*>reserve(self.memory, sizeof(Fit) * root.count)
        memcpy(root.fits, self.scratch, sizeof(Fit) * root.count)
        return spend(&self.pulse, 5 * self.entries_for(length))

    cdef int branch(self, Node* node, int place) except -1 nogil:
        """Sort a node's fits by their letter in this place."""
        cdef Fit* ends[MAX_ALPHABET]
        cdef Fit* start = node.fits
        cdef Node* child
        cdef size_t at
        cdef int letter
        if self.spare_count < self.letters:
            with gil:
                self.spare = <Node*>reserve(self.memory, sizeof(Node) * NODES_AT_ONCE)
            self.spare_count = NODES_AT_ONCE
        self.spare_count -= self.letters
        node.children = self.spare + self.spare_count
        memset(node.children, 0, sizeof(Node) * self.letters)
        for at in range(node.count):
            self.scratch[at] = node.fits[at]
            child = &node.children[node.fits[at].key[place] & LETTER_BITS]
            child.count += 1
            child.chance += node.fits[at].chance
        for letter in range(self.letters):
            child = &node.children[letter]
            child.fits = ends[letter] = start
            child.children = NULL if child.count else self.empty
            start += child.count
        for at in range(node.count):
            letter = self.scratch[at].key[place] & LETTER_BITS
            ends[letter][0] = self.scratch[at]
            ends[letter] += 1
        return spend(&self.pulse, 10 * node.count + 100)

    cdef int weigh(self, const State* state, int symbol, double* worths) except -1 nogil:
        """What the state would be worth with each letter: minus infinity if it cannot have it."""
        cdef uint64_t free = self.allowed[symbol] & ~state.used
        cdef const Progress* own
        cdef const Use* use
        cdef double before
        cdef int u, letter
        for letter in range(self.letters):
            worths[letter] = free >> letter & 1
        for u in range(self.use_counts[symbol]):
            use = &self.uses[symbol][u]
            own = &state.runs[use.run]
            if not own.node.children:
                self.branch(own.node, use.place)
            before = 1 / max(own.node.chance + own.unlisted, 1e-300)
            for letter in range(self.letters):
                worths[letter] *= before * (
                    own.node.children[letter].chance + own.unlisted * self.alone[letter][use.times]
                )
        for letter in range(self.letters):
            worths[letter] = state.worth + log(worths[letter])
        return spend(&self.pulse, self.letters * (3 * self.use_counts[symbol] + 10))

    cdef void follow(self, State* parent, int symbol, int letter, State* child) noexcept nogil:
        cdef Progress* own
        cdef int u
        memcpy(child.key, parent.key, symbol)
        memcpy(child.runs, parent.runs, sizeof(Progress) * self.run_count)
        child.key[symbol], child.used = letter, parent.used | 1ULL << letter
        for u in range(self.use_counts[symbol]):
            own = &child.runs[self.uses[symbol][u].run]
            own.node = &own.node.children[letter]
            own.unlisted *= self.alone[letter][self.uses[symbol][u].times]

    cdef State* new_states(self, list memory, size_t width) except NULL:
        cdef State* states = <State*>reserve(memory, sizeof(State) * width)
        cdef Progress* runs = <Progress*>reserve(memory, sizeof(Progress) * self.run_count * width)
        cdef size_t at
        for at in range(width):
            states[at].runs = runs + at * self.run_count
        return states

    def search(self, size_t width, double margin, double unlisted):
        if not 0 < width < WIDEST or not 0 < margin < WORTH_OF_BEST / TICKS_PER_NAT:
            raise ValueError("the beam is too wide")
        cdef list memory = []
        cdef State* states = self.new_states(memory, width)
        cdef State* following = self.new_states(memory, width)
        cdef double* worths = <double*>reserve(memory, 8 * width * self.letters)
        cdef uint64_t* heap = <uint64_t*>reserve(memory, 8 * width * self.letters)
        cdef size_t at, parent, choice, choices, count = 1
        cdef uint64_t ticks
        cdef int r, symbol, letter
        cdef double best
        cdef bint is_cut = False
        states.worth, states.used = 0, 0
        for r in range(self.run_count):
            states.runs[r] = Progress(&self.roots[r], unlisted)
        with nogil:
            for symbol in range(self.symbols):
                best, choices = -1e300, 0
                for at in range(count):
                    self.weigh(&states[at], symbol, worths + at * self.letters)
                for at in range(count * self.letters):
                    best = max(best, worths[at])
                for at in range(count * self.letters):
                    if worths[at] > best - margin:
                        ticks = <uint64_t>(WORTH_OF_BEST + (worths[at] - best) * TICKS_PER_NAT)
                        heap[choices] = ticks << 32 | at
                        choices += 1
                heapify(heap, choices)
                is_cut |= choices > width
                count = min(choices, width)
                for at in range(count):
                    choice = <uint32_t>heap[0]
                    parent, letter = choice // self.letters, choice % self.letters
                    self.follow(&states[parent], symbol, letter, &following[at])
                    following[at].worth = worths[choice]
                    choices -= 1
                    sift_down(heap, choices, 0, heap[choices])
                states, following = following, states
        return [(<char*>states[at].key)[:self.symbols] for at in range(count)], is_cut
