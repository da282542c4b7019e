"""The letters that a clue's spans may give, whatever the answer: as strings, and as anagrams."""

from libc.string cimport memcmp, memcpy, memset

from unpuzzle.core.kernel cimport hash_bytes, reserve
from unpuzzle.language._tables cimport VALUE_BITS
from unpuzzle.puzzles.cryptic.model._lore cimport Phrase
from unpuzzle.puzzles.cryptic.model._trie cimport MOST_TOKENS, encode, node_for, start_trie

# About the surprise of a letter, before the answer is known.
cdef float USUAL_SURPRISE = 2.5


cdef class Change:
    """What is done to a word before its letters are offered. This one leaves them as they are."""

    cdef int offer(self, Offers offers, const uint8_t* codes, int size, Offer* offer) except -1:
        return offers.put(codes, size, offer)


cdef class AsPart(Change):
    cdef int offer(self, Offers offers, const uint8_t* codes, int size, Offer* offer) except -1:
        offer.only_back = size == offers.length
        return offers.put(codes, size, offer)


cdef class AsSound(Change):
    cdef int offer(self, Offers offers, const uint8_t* codes, int size, Offer* offer) except -1:
        cdef uint8_t made[2 * LONGEST_ANSWER]
        cdef uint32_t cell
        cdef Lore lore = offers.lore
        if offer.term >= 0:
            for cell in range(lore.sound.starts[offer.term], lore.sound.starts[offer.term + 1]):
                offers.put(made, lore.spell(lore.sound.cells[cell] >> VALUE_BITS, made), offer)
        return 0


cdef class Replacement(Change):
    cdef bytes old, new

    def __init__(self, str old, str new):
        self.old, self.new = as_codes(old), as_codes(new)

    cdef int offer(self, Offers offers, const uint8_t* codes, int size, Offer* offer) except -1:
        cdef uint8_t made[4 * LONGEST_ANSWER]
        cdef int at, taken = len(self.old), given = len(self.new)
        for at in range(size - taken + 1 if size > taken + 1 else 0):
            if memcmp(codes + at, <const char*>self.old, taken) == 0:
                memcpy(made, codes, at)
                memcpy(made + at, <const char*>self.new, given)
                memcpy(made + at + given, codes + at + taken, size - at - taken)
                offers.put(made, size - taken + given, offer)
        return 0


cdef class Rearrangement(Change):
    cdef object plan
    cdef list plans

    def __init__(self, plan):
        self.plan, self.plans = plan, [None] * (2 * LONGEST_ANSWER + 1)

    cdef int offer(self, Offers offers, const uint8_t* codes, int size, Offer* offer) except -1:
        if self.plans[size] is None:
            plans = [bytes(each) for each in self.plan(size) if len(each) <= 2 + LONGEST_ANSWER]
            if any([len(each) < 2 or max(each) >= size for each in plans]):
                raise IndexError("a plan names a place that is not in the word")
            self.plans[size] = plans
        cdef uint8_t made[LONGEST_ANSWER]
        cdef const uint8_t* places
        cdef int at
        cdef bytes plan
        for plan in <list>self.plans[size]:
            places = plan
            if codes[places[0]] == codes[places[1]]:
                for at in range(2, len(plan)):
                    made[at - 2] = codes[places[at]]
                offers.put(made, len(plan) - 2, offer)
        return 0


cdef class Offers:
    def __init__(self, Lore lore, int tokens, int length, str within, weights, float floor):
        if not (0 <= tokens <= MOST_TOKENS and 0 < length <= LONGEST_ANSWER):
            raise ValueError("too many tokens or letters")
        self.memory, self.lore, self.tokens, self.length = [], lore, tokens, length
        self.word_credit, self.floor = -weights["word"], floor
        self.usual_worth = -weights["letter"] * USUAL_SURPRISE
        self.count, self.room = 1, 256
        self.all = <Offer*>reserve(self.memory, self.room * sizeof(Offer))
        start_trie(&self.strings, self.memory, 256 if within else 4096)
        cdef int code
        for code in range(ALPHABET):
            self.most[code] = min(within.count(chr(c"a" + code)), length) if within else length

    cdef bint fits(self, const uint8_t* codes, int size) noexcept:
        cdef uint8_t used[ALPHABET]
        cdef int at
        if not 0 < size <= self.length:
            return False
        memset(used, 0, ALPHABET)
        for at in range(size):
            used[codes[at]] += 1
            if used[codes[at]] > self.most[codes[at]]:
                return False
        return True

    cdef Offer start_offer(self, int first, int end, float cost, int tag) except *:
        if not 0 <= first < end <= self.tokens:
            raise IndexError(first, end)
        return Offer(self.word_credit * (end - first) - cost, first, end, 0, 0, tag, -1, 0, 0, 0)

    cdef int chain(self, int32_t* head, Offer* offer) except -1:
        """A span keeps only its best offer of the same letters."""
        if self.count == self.room:
            self.room *= 2
            self.all = <Offer*>memcpy(
                reserve(self.memory, self.room * sizeof(Offer)), self.all,
                self.count * sizeof(Offer),
            )
        cdef Offer* other
        while head[0] and self.all[head[0]].gain >= offer.gain:
            other = self.all + head[0]
            if (other.first, other.end) == (offer.first, offer.end):
                if other.signature == offer.signature:
                    return 0
            head = &other.next
        offer.next, head[0] = head[0], self.count
        self.all[self.count] = offer[0]
        self.count += 1
        return 0

    cdef int put(self, const uint8_t* codes, int size, Offer* offer) except -1:
        if offer.gain + self.usual_worth * size >= self.floor and self.fits(codes, size):
            self.chain(&node_for(&self.strings, self.memory, codes, size).value, offer)
        return 0

    def add_letters(
        self, str letters, Change change not None, int first, int end, float cost, int tag
    ):
        cdef bytes codes = as_codes(letters), text = letters.encode()
        cdef Offer offer = self.start_offer(first, end, cost, tag)
        if isinstance(change, AsSound):
            offer.term = self.lore.terms.locate(text, len(text))
        change.offer(self, codes, len(codes), &offer)

    def add_anagram(self, str letters, bint only_part, int first, int end, float cost, int tag):
        cdef uint8_t codes[2 * LONGEST_ANSWER]
        cdef bytes text = letters.encode()
        cdef int at, size = encode(text, len(text), codes)
        cdef Offer offer = self.start_offer(first, end, cost, tag)
        if self.fits(codes, size):
            offer.only_part = only_part
            offer.spelling = hash_bytes(codes, size)
            for at in range(size):
                offer.signature += signature_of(codes[at])
            self.bag_sizes |= 1U << size
            self.chain(self.bags + offer.signature % BAG_SLOTS, &offer)

    def add_pieces(
        self, Phrase phrase, Change change not None, int first, int end, float cost, int tag
    ):
        cdef uint8_t codes[2 * LONGEST_ANSWER]
        cdef Offer offer = self.start_offer(first, end, cost, tag)
        cdef float gain = offer.gain
        cdef int at
        for at in range(phrase.size):
            offer.gain, offer.term = gain - phrase.matches[at].cost, phrase.matches[at].term
            if offer.gain + self.usual_worth * self.length >= self.floor:
                change.offer(self, codes, self.lore.spell(offer.term, codes), &offer)


cdef bytes as_codes(str letters):
    cdef uint8_t codes[2 * LONGEST_ANSWER]
    cdef bytes text = letters.encode()
    return codes[:encode(text, len(text), codes)]
