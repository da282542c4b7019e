"""The letters that a clue's spans may give, whatever the answer: as strings, and as anagrams."""

from libc.string cimport memcmp, memcpy, memset

from unpuzzle.core.kernel cimport hash_bytes, reserve
from unpuzzle.language._tables cimport VALUE_BITS
from unpuzzle.puzzles.cryptic._lore cimport Phrase
from unpuzzle.puzzles.cryptic._trie cimport MOST_TOKENS, encode, node_for, start_trie

# In the order of `leaves.EDITS`.
cdef enum:
    AS_GIVEN, KEEP, BEHEAD, CURTAIL, PEEL, CORE, HALF, SHIFT, TWICE, REPLACE, SOUND

# About the surprise of a letter, before the answer is known.
cdef float USUAL_SURPRISE = 2.5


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

    cdef int put_edited(
        self, const uint8_t* codes, int size, int edit, bytes old, bytes new, Offer* offer
    ) except -1:
        cdef uint8_t made[4 * LONGEST_ANSWER]
        cdef int at, half = size // 2, taken = len(old), given = len(new)
        cdef uint32_t cell
        if edit == AS_GIVEN or edit == KEEP:
            offer.only_back = edit == KEEP and size == self.length
            self.put(codes, size, offer)
        elif edit == SOUND and offer.term >= 0:
            for cell in range(
                self.lore.sound.starts[offer.term], self.lore.sound.starts[offer.term + 1]
            ):
                size = self.lore.spell(self.lore.sound.cells[cell] >> VALUE_BITS, made)
                self.put(made, size, offer)
        elif edit == BEHEAD and size > 2:
            self.put(codes + 1, size - 1, offer)
        elif edit == CURTAIL and size > 2:
            self.put(codes, size - 1, offer)
        elif edit == PEEL and size > 3:
            self.put(codes + 1, size - 2, offer)
        elif edit == CORE and size > 3:
            memcpy(made, codes, size)
            at = (size - 1) // 2
            memcpy(made + at, codes + size - at, at)
            self.put(made, 2 * at, offer)
            for at in range(half - 1, half + 1 if size % 2 == 0 else 0):
                memcpy(made, codes, at)
                memcpy(made + at, codes + at + 1, size - at - 1)
                if codes[half - 1] == codes[half]:
                    self.put(made, size - 1, offer)
        elif edit == HALF and size > 3 and size % 2 == 0:
            self.put(codes, half, offer)
            self.put(codes + half, half, offer)
        elif edit == TWICE or edit == SHIFT:
            memcpy(made, codes, size)
            memcpy(made + size, codes, size)
            if edit == TWICE:
                self.put(made, 2 * size, offer)
            for at in range(1, size if edit == SHIFT and size > 2 else 0):
                self.put(made + at, size, offer)
        elif edit == REPLACE and size > taken + 1:
            for at in range(size - taken + 1):
                if memcmp(codes + at, <const char*>old, taken) == 0:
                    memcpy(made, codes, at)
                    memcpy(made + at, <const char*>new, given)
                    memcpy(made + at + given, codes + at + taken, size - at - taken)
                    self.put(made, size - taken + given, offer)
        return 0

    def add_letters(
        self, str letters, int edit, str old, str new, int first, int end, float cost, int tag
    ):
        cdef bytes codes = as_codes(letters), text = letters.encode()
        cdef Offer offer = self.start_offer(first, end, cost, tag)
        if edit == SOUND:
            offer.term = self.lore.terms.locate(text, len(text))
        self.put_edited(codes, len(codes), edit, as_codes(old), as_codes(new), &offer)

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
        self, Phrase phrase, int edit, str old, str new, int first, int end, float cost, int tag
    ):
        cdef uint8_t codes[2 * LONGEST_ANSWER]
        cdef bytes taken = as_codes(old), given = as_codes(new)
        cdef Offer offer = self.start_offer(first, end, cost, tag)
        cdef float gain = offer.gain
        cdef int at
        for at in range(phrase.size):
            offer.gain, offer.term = gain - phrase.matches[at].cost, phrase.matches[at].term
            if offer.gain + self.usual_worth * self.length >= self.floor:
                self.put_edited(
                    codes, self.lore.spell(offer.term, codes), edit, taken, given, &offer
                )


cdef bytes as_codes(str letters):
    cdef uint8_t codes[2 * LONGEST_ANSWER]
    cdef bytes text = letters.encode()
    return codes[:encode(text, len(text), codes)]
