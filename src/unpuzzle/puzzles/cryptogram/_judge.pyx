"""Judges the keys that searches propose, improves the best, and remembers the leaders."""

from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from unpuzzle.core.kernel cimport allocate, hash_bytes, spend
from unpuzzle.language._letters cimport Letters, letter_cost
from unpuzzle.language._prose cimport Weights
from unpuzzle.lexicon.index._index cimport count_bits
from unpuzzle.lexicon.index._trie cimport lowest_bit
from unpuzzle.puzzles.cryptogram._beam cimport admit, item_at, start_beam, trim
from unpuzzle.puzzles.cryptogram._passage cimport UNSET, read_key

cdef enum:
    VERDICTS = 1 << 15


cdef class Judge:
    def __init__(self, Passage passage not None, allowed):
        cdef const Weights* weights = &passage.language.weights
        self.passage, self.memory = passage, []
        self.verdicts = <Verdict*>allocate(self.memory, sizeof(Verdict) * VERDICTS)
        start_beam(&self.pool, self.memory, sizeof(Key), weights.pool_width, weights.pool_margin)
        self.allow(allowed)

    def allow(self, allowed):
        cdef int symbol
        if len(allowed) > MAX_SYMBOLS:
            raise ValueError("too many symbols")
        self.symbols = len(allowed)
        memset(&self.given, UNSET, sizeof(Key))
        for symbol in range(self.symbols):
            self.allowed[symbol] = allowed[symbol]
            if count_bits(self.allowed[symbol]) == 1:
                self.given.letters[symbol] = lowest_bit(self.allowed[symbol])

    def lean(self, bytes key, int bonus, int refund):
        cdef const Weights* weights = &self.passage.language.weights
        cdef int symbol, letter, cost
        cdef const uint8_t* costs = self.passage.language.running.costs[0]
        for symbol in range(self.symbols):
            for letter in range(self.passage.language.alphabet):
                cost = min(costs[letter], weights.rarest_letter)
                self.leanings[symbol][letter] = (weights.usual_letter - cost) * refund // 10
            if symbol < len(key):
                self.leanings[symbol][key[symbol]] -= bonus

    def leaders(self):
        trim(&self.pool)
        return sorted({
            (self.pool.scores[at], (<char*>item_at(&self.pool, at))[:self.symbols])
            for at in range(self.pool.size)
        })

    def improve(self, bytes key):
        cdef Key letters
        read_key(key, &letters)
        if self.complete(&letters):
            with nogil:
                self.climb(&letters, ~0ULL)

    cdef Verdict* verdict_on(self, const Key* key) except NULL nogil:
        cdef uint64_t hashed = hash_bytes(key.letters, self.symbols)
        cdef Verdict* verdict = &self.verdicts[hashed & (VERDICTS - 1)]
        if verdict.key != hashed:
            self.passage.spell_out(key)
            verdict[0] = Verdict(hashed, self.passage.read_plain(), False)
            if verdict.cost < self.pool.cutoff:
                (<Key*>admit(&self.pool, verdict.cost))[0] = key[0]
        return verdict

    cdef int rough_cost(self, const Key* key) noexcept nogil:
        cdef const Letters* model = &self.passage.language.running
        cdef const uint8_t* symbols = self.passage.symbols
        cdef uint32_t gram = 0
        cdef int at, cost = 0
        for at in range(self.passage.size):
            gram = gram << model.bits | key.letters[symbols[at]]
            cost += letter_cost(model, gram, at)
        return cost

    cdef bint place(self, Key* key, int symbol, uint64_t* tried) noexcept nogil:
        """Give a symbol the commonest free letter; failing that, take one from another symbol."""
        cdef const uint8_t* costs = self.passage.language.running.costs[0]
        cdef uint64_t free = self.allowed[symbol] & ~tried[0]
        cdef int other, letter, best = -1
        for other in range(self.symbols):
            if key.letters[other] != UNSET and self.given.letters[other] == UNSET:
                free &= ~(1ULL << key.letters[other])
        for letter in range(self.passage.language.alphabet):
            if free >> letter & 1 and (best < 0 or costs[letter] < costs[best]):
                best = letter
        for other in range(self.symbols if best < 0 else 0):
            letter = key.letters[other]
            if letter != UNSET and (self.allowed[symbol] & ~tried[0]) >> letter & 1:
                tried[0] |= 1ULL << letter
                if self.given.letters[other] == UNSET and self.place(key, other, tried):
                    best = letter
                    break
        if best >= 0:
            key.letters[symbol] = best
        return best >= 0

    cdef bint complete(self, Key* key) noexcept nogil:
        """Give every symbol a letter, if the hints leave a way."""
        cdef int symbol
        cdef uint64_t tried
        for symbol in range(self.symbols):
            tried = 0
            if self.given.letters[symbol] != UNSET:
                key.letters[symbol] = self.given.letters[symbol]
            elif key.letters[symbol] == UNSET and not self.place(key, symbol, &tried):
                return False
        return True

    cdef int climb(self, Key* key, uint64_t movable) except -1 nogil:
        """Change one symbol's letter, or swap two, for as long as that helps."""
        cdef Verdict* verdict = self.verdict_on(key)
        cdef int cost = verdict.cost, rough = self.rough_cost(key), new_rough
        cdef int symbol = 0, unchanged = 0, other, letter
        cdef int margin = self.passage.language.weights.rough_margin
        cdef uint64_t letters
        cdef Key changed
        while unchanged < self.symbols and not verdict.explored:
            symbol, unchanged = (symbol + 1) % self.symbols, unchanged + 1
            letters = self.allowed[symbol] if movable >> symbol & 1 else 0
            while letters:
                letter = lowest_bit(letters)
                letters &= letters - 1
                if letter == key.letters[symbol]:
                    continue
                changed = key[0]
                changed.letters[symbol] = letter
                for other in range(self.symbols):
                    if key.letters[other] == letter and self.given.letters[other] == UNSET:
                        changed.letters[other] = key.letters[symbol]
                        break
                else:
                    other = symbol
                if other < symbol or not movable >> other & 1:
                    continue
                if not self.allowed[other] >> changed.letters[other] & 1:
                    continue
                new_rough = self.rough_cost(&changed)
                spend(&self.passage.pulse, 3 * self.passage.size)
                if new_rough < rough + margin and self.verdict_on(&changed).cost < cost:
                    key[0], rough, unchanged = changed, new_rough, 0
                    cost = self.verdict_on(key).cost
            verdict = self.verdict_on(key)
        verdict.explored |= movable == ~0ULL
        return 0

    cdef int consider(self, Beam* found, int most) except -1:
        """Judge a search's best keys. Each of its items starts with one, which may have gaps."""
        cdef Key key
        cdef uint64_t gaps
        cdef int at, symbol, left = 8 * most
        for _, at in sorted([(found.scores[at], at) for at in range(found.size)]):
            key, gaps = (<Key*>item_at(found, at))[0], 0
            for symbol in range(self.symbols):
                gaps |= <uint64_t>(key.letters[symbol] == UNSET) << symbol
            left -= 8 * count_bits(gaps) + 8
            if self.complete(&key):
                with nogil:
                    self.climb(&key, gaps)
            if left <= 0:
                break
        return 0
