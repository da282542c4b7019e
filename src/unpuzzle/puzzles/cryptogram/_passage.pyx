"""What a coded passage costs as text under a key, with its words divided in the likeliest way."""

from libc.string cimport memcmp, memcpy, memset

from unpuzzle.core.kernel cimport allocate, reserve, spend, start_pulse
from unpuzzle.language._letters cimport Letters, letter_cost
from unpuzzle.language._ngrams cimport NO_WORD
from unpuzzle.language._prose cimport ANOTHER, LISTED, apostrophe_cost
from unpuzzle.lexicon.index._trie cimport child_of
from unpuzzle.puzzles.cryptogram._beam cimport DEAR

cdef enum:
    PATHS = 3  # kept for each place


cdef int read_key(bytes letters, Key* key) except -1:
    memset(key, UNSET, sizeof(Key))
    memcpy(key, <const char*>letters, min(len(letters), <Py_ssize_t>MAX_SYMBOLS))
    return 0


cdef class Passage:
    def __init__(self, Prose prose not None, bytes symbols, bytes marks, ignored, s_code, budget):
        cdef int i, letter
        cdef uint32_t node
        if len(marks) != len(symbols) + 1 or marks[len(symbols)] & GAP_BITS < SPACE:
            raise ValueError("the marks must end the passage")
        packed = b"".join([bytes([len(word)]) + word for word in ignored])
        self.memory = [symbols, marks, packed, budget]
        self.prose, self.language = prose, &prose.language
        start_pulse(&self.pulse, budget)
        self.size, self.symbols, self.marks, self.s_code = len(symbols), symbols, marks, s_code
        self.ignored_count, self.ignored = len(ignored), packed
        self.ignored_nodes = <uint32_t*>allocate(self.memory, 4 * len(ignored))
        for i, word in enumerate(ignored):
            node = 0
            for letter in word:
                node = child_of(&self.language.nodes[node], letter)
                if not node:
                    break
            self.ignored_nodes[i] = node
        self.plain = <uint8_t*>reserve(self.memory, self.size)
        self.paths = <Path*>reserve(self.memory, sizeof(Path) * PATHS * (self.size + 1))
        self.path_counts = <uint8_t*>reserve(self.memory, self.size + 1)

    @property
    def work(self):
        return self.pulse.work

    def cost(self, bytes key):
        cdef Key letters
        cdef int cost
        read_key(key, &letters)
        self.spell_out(&letters)
        if self.size and max(self.plain[:self.size]) >= self.language.alphabet:
            raise ValueError("the key must give every symbol a letter")
        with nogil:
            cost = self.read_plain()
        return cost

    def words(self, bytes key):
        self.cost(key)
        cdef list found = []
        cdef int at = self.ending, start, apostrophe
        cdef const Path* path
        cdef const Word* word
        while at >= PATHS:
            path = &self.paths[at]
            start = path.earlier // PATHS
            if path.entry < 0:
                found.append((start, at // PATHS, 0, self.is_listed(start, at // PATHS)))
            else:
                word = &self.language.words[path.entry]
                apostrophe = at // PATHS - start - 1 if path.possessive else word.apostrophe
                found.append((start, at // PATHS, apostrophe, bool(word.flags & LISTED)))
            at = path.earlier
        return found[::-1]

    cdef bint is_listed(self, int start, int end) noexcept nogil:
        """A rare word may be cheaper as an unknown one, and yet be in the dictionary."""
        cdef uint32_t node = 0
        cdef int at
        for at in range(start, end):
            node = child_of(&self.language.nodes[node], self.plain[at])
            if not node or self.marks[at] & GAP_BITS == APOSTROPHE:
                return False
        cdef int32_t entry = self.language.nodes[node].entry
        if entry < 0 or is_ignored(self, node):
            return False
        return self.language.words[entry].flags & LISTED != 0

    cdef void spell_out(self, const Key* key) noexcept nogil:
        cdef int at
        for at in range(self.size):
            self.plain[at] = key.letters[self.symbols[at]]

    cdef int read_plain(self) except -1 nogil:
        """Viterbi's method, with a few paths to each place in case the next word prefers one."""
        cdef int at, i, gap, best = 0
        cdef Path* path
        memset(self.path_counts, 0, self.size + 1)
        self.paths[0] = Path(0, Context(NO_WORD, NO_WORD), -1, -1, False)
        self.path_counts[0] = 1
        for at in range(self.size + 1):
            gap, best = self.marks[at] & GAP_BITS, DEAR
            for i in range(PATHS * at, PATHS * at + self.path_counts[at]):
                path = &self.paths[i]
                if gap == STOP:
                    path.cost += closing_cost(self.language, path.context) if at else 0
                    path.context = opening(self.language)
                elif gap == CUT:
                    path.context = Context(NO_WORD, NO_WORD)
                if path.cost < best:
                    best, self.ending = path.cost, i
            if best < DEAR and at < self.size:
                self.try_listed(at)
                self.try_unknown(at)
                spend(&self.pulse, 900)
        return best

    cdef void offer(self, int end, Path path) noexcept nogil:
        cdef Path* paths = self.paths + PATHS * end
        cdef int i, worst = 0, count = self.path_counts[end]
        for i in range(count):
            if paths[i].context.before == path.context.before:
                worst = i
                break
            if paths[i].cost > paths[worst].cost:
                worst = i
        else:
            if count < PATHS:
                paths[count] = path
                self.path_counts[end] += 1
                return
        if path.cost < paths[worst].cost:
            paths[worst] = path

    cdef void offer_listed(
        self, int start, int end, int32_t entry, int apostrophe, bint owns
    ) noexcept nogil:
        """Each word with some letters, after each path. With `owns`, a possessive s follows."""
        cdef const Language* language = self.language
        cdef const Word* word
        cdef const Path* path
        cdef int i, cost, extra, hopeless = self.paths[self.ending].cost + language.weights.hopeless
        while True:
            word = &language.words[entry]
            extra = language.weights.possessive if owns else 0
            if apostrophe or self.marks[start + word.apostrophe] & GAP_BITS != UNSURE:
                extra += apostrophe_cost(language, word, apostrophe)
            for i in range(PATHS * start, PATHS * start + self.path_counts[start]):
                path = &self.paths[i]
                if path.cost < hopeless:
                    cost = cost_there(language, path.context, word, self.marks[start])
                    self.offer(
                        end,
                        Path(
                            path.cost + cost + extra,
                            Context(path.context.before, NO_WORD if owns else word.gram),
                            i,
                            entry,
                            owns,
                        ),
                    )
            if not word.flags & ANOTHER:
                return
            entry += 1

    cdef void try_listed(self, int start) noexcept nogil:
        cdef uint32_t node = 0
        cdef int end, gap, apostrophe = 0
        cdef int32_t entry
        for end in range(start + 1, self.size + 1):
            node = child_of(&self.language.nodes[node], self.plain[end - 1])
            if not node:
                return
            entry, gap = self.language.nodes[node].entry, self.marks[end] & GAP_BITS
            if entry >= 0 and not is_ignored(self, node):
                if gap >= UNSURE:
                    self.offer_listed(start, end, entry, apostrophe, False)
                if (
                    APOSTROPHE <= gap <= UNSURE
                    and self.plain[end] == self.s_code
                    and self.marks[end + 1] & GAP_BITS >= UNSURE
                    and end > start + 1
                ):
                    self.offer_listed(start, end + 1, entry, apostrophe, True)
            if gap >= SPACE:
                return
            if gap == APOSTROPHE and not apostrophe:
                apostrophe = end - start

    cdef void try_unknown(self, int start) noexcept nogil:
        cdef const Language* language = self.language
        cdef bint as_name = self.marks[start] & AS_NAME
        cdef const Letters* model = &language.naming if as_name else &language.spelling
        cdef uint32_t gram = model.edge
        cdef int end, gap, cost, spelling = 0, longest = language.weights.longest_guess
        cdef int price = language.weights.unknown_name if as_name else language.weights.unknown
        for end in range(start + 1, self.size + 1):
            gram = gram << model.bits | self.plain[end - 1]
            spelling += letter_cost(model, gram, end - start)
            gap = self.marks[end] & GAP_BITS
            if gap == APOSTROPHE and self.plain[end] != self.s_code:
                price += language.weights.no_apostrophe
            if gap < UNSURE:
                continue
            cost = spelling + letter_cost(model, gram << model.bits | model.edge, end - start + 1)
            if as_name and end == start + 1 and gap != UNSURE:
                cost = spelling  # an initial
            cost += price
            if self.marks[start] & REPEATED:
                cost = either(cost, language.weights.repeat)
            cost += language.weights.ignored * self.spells_ignored(start, end - start)
            cost += self.paths[self.ending].cost
            self.offer(end, Path(cost, Context(NO_WORD, NO_WORD), self.ending, -1, False))
            if gap >= SPACE:
                return
            if end - start >= longest and self.marks[end + 1] & GAP_BITS == UNSURE:
                return

    cdef bint spells_ignored(self, int start, int length) noexcept nogil:
        cdef const uint8_t* word = self.ignored
        cdef int _
        for _ in range(self.ignored_count):
            if word[0] == length and not memcmp(word + 1, self.plain + start, length):
                return True
            word += word[0] + 1
        return False
