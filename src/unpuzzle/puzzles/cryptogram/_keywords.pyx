"""Finds the keywords that begin a partly known alphabet."""

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from unpuzzle.language._prose cimport LISTED, Language, Prose
from unpuzzle.lexicon.index._index cimport MAX_LETTERS, count_bits
from unpuzzle.lexicon.index._trie cimport child_of, lowest_bit
from unpuzzle.puzzles.cryptogram._passage cimport UNSET

cdef enum:
    MOST_STEPS = 200_000


cdef class Walk:
    cdef const Language* language
    cdef const uint8_t* row
    cdef int size, bound, steps
    cdef uint64_t unplaced
    cdef uint8_t letters[2 * MAX_LETTERS]
    cdef list found

    cdef bint rest_fits(self, uint64_t used, int slot) noexcept:
        cdef int letter
        for letter in range(self.size):
            if not used >> letter & 1:
                if self.row[slot] != letter and self.row[slot] != UNSET:
                    return False
                slot += 1
        return True

    cdef int go(
        self, uint32_t node, int depth, int first, int cost, uint64_t used, int slot
    ) except -1:
        """`first` and `cost` are the length and cost of any word before this one."""
        cdef int32_t entry = self.language.nodes[node].entry
        cdef uint64_t letters = used
        cdef int letter, total
        self.steps += 1
        if cost + self.language.branches[node].least >= self.bound or self.steps > MOST_STEPS:
            return 0
        if entry >= 0 and self.language.words[entry].flags & LISTED:
            total = cost + self.language.words[entry].cost
            if total < self.bound and self.rest_fits(used, slot):
                self.found.append((total, self.letters[:first], self.letters[first:depth]))
            if not first:
                self.go(0, depth, depth, total + self.language.weights.second_keyword, used, slot)
        if slot < self.size:
            letters |= self.unplaced if self.row[slot] == UNSET else 1ULL << self.row[slot]
        letters &= self.language.nodes[node].letters
        while letters:
            letter = self.letters[depth] = lowest_bit(letters)
            letters &= letters - 1
            self.go(
                child_of(&self.language.nodes[node], letter),
                depth + 1,
                first,
                cost,
                used | 1ULL << letter,
                slot + (not used >> letter & 1),
            )
        return 0


def keywords_for(Prose prose not None, bytes row, int bound):
    cdef Walk walk = Walk()
    walk.language, walk.row, walk.size, walk.bound = &prose.language, row, len(row), bound
    walk.unplaced = sum([1ULL << <int>letter for letter in range(len(row)) if letter not in row])
    walk.found = []
    walk.go(0, 0, 0, 0, 0, 0)
    return walk.found


cdef class SlidWalk:
    """Tries each word's alphabet against itself."""

    cdef const Language* language
    cdef const uint8_t* coded
    cdef int size, bound
    cdef uint8_t letters[MAX_LETTERS]
    cdef uint8_t slots[64]  # of the letters that the word has
    cdef list found

    cdef inline int slot_of(self, int letter, uint64_t used, int slot) noexcept:
        if used >> letter & 1:
            return self.slots[letter]
        return slot + count_bits(~used & ((1ULL << letter) - 1))

    cdef int slide(self, uint64_t used, int slot) noexcept:
        """How far every coded letter stands from its plain one, or 0 if they differ in that."""
        cdef int letter, own, slide = 0
        for letter in range(self.size):
            if self.coded[letter] != UNSET:
                own = self.slot_of(self.coded[letter], used, slot)
                own -= self.slot_of(letter, used, slot)
                own += self.size * (own < 0)
                if not own or (slide and own != slide):
                    return 0
                slide = own
        return slide

    cdef int go(self, uint32_t node, int depth, uint64_t used, int slot) except -1:
        cdef int32_t entry = self.language.nodes[node].entry
        cdef uint64_t letters = self.language.nodes[node].letters & ((1ULL << self.size) - 1)
        cdef int letter, slide
        cdef bint is_new
        if self.language.branches[node].least >= self.bound:
            return 0
        if entry >= 0 and self.language.words[entry].flags & LISTED:
            slide = self.slide(used, slot) if self.language.words[entry].cost < self.bound else 0
            if slide:
                self.found.append((self.language.words[entry].cost, self.letters[:depth], slide))
        while letters:
            letter = self.letters[depth] = lowest_bit(letters)
            letters &= letters - 1
            is_new = not used >> letter & 1
            if is_new:
                self.slots[letter] = slot
            self.go(
                child_of(&self.language.nodes[node], letter),
                depth + 1,
                used | 1ULL << letter,
                slot + is_new,
            )
        return 0


def slid_keywords_for(Prose prose not None, bytes coded, int bound):
    if len(coded) > 63 or any([len(coded) <= code != UNSET for code in coded]):
        raise ValueError("not a key")
    cdef SlidWalk walk = SlidWalk()
    walk.language, walk.coded, walk.size, walk.bound = &prose.language, coded, len(coded), bound
    walk.found = []
    walk.go(0, 0, 0, 0)
    return walk.found
