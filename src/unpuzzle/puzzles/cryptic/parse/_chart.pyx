"""A chart over the clue's spans, of the ways in which each can make letters of one answer.

It is filled from the narrowest spans up. A second chart holds what reads backwards in the answer,
until an indicator of reversal brings it into the first.
"""

from libc.stdint cimport uint64_t

from unpuzzle.core.kernel cimport hash_bytes, reserve
from unpuzzle.puzzles.cryptic.model._lore cimport PER_NAT
from unpuzzle.puzzles.cryptic.model._trie cimport Node, bits_between
from unpuzzle.puzzles.cryptic.wordplay._offers cimport anagram_of, best_anagram, read_answer

_NAMED = {BEFORE: "before", AFTER: "after", AROUND: "around", INSIDE: "inside"}
RELATION_NAMES = tuple([_NAMED[relation] for relation in range(RELATIONS)])


cdef inline uint32_t lowest(uint32_t bits) noexcept nogil:
    return bits & (0U - bits)


cdef inline uint32_t run_of(const Answer* answer, int start, int end, bint back) noexcept nogil:
    if back:
        return bits_between(answer.size - end, answer.size - start)
    return bits_between(start, end)


cdef class Chart:
    def __init__(self, Offers offers, list gains, weights):
        self.memory, self.offers, self.tokens = [], offers, offers.tokens
        self.scale, self.split = -weights["letter"] / PER_NAT, -weights["split"]
        self.reversal = self.container = NOT_ALLOWED
        self.cells = <Cell*>reserve(self.memory, 2 * self.tokens * self.tokens * sizeof(Cell))
        cdef int table, first, end
        cdef float gain
        for table in range(TABLES):
            for first in range(self.tokens + 1):
                for end in range(self.tokens + 1):
                    self.gains[table][first][end] = NOT_ALLOWED
        for table, first, end, gain in gains:
            if not (0 <= table < TABLES and 0 <= first <= end <= self.tokens):
                raise IndexError(table, first, end)
            self.gains[table][first][end] = gain
            self.ends[table][first] |= 1U << end
            self.firsts[table][end] |= 1U << first
            if table < RELATIONS or table == LINK:
                self.joins[first] |= 1U << end
            if table in (LEADING_REVERSAL, TRAILING_REVERSAL):
                self.reversal = max(self.reversal, gain)
            elif table < LEADING_REVERSAL and table % RELATIONS >= AROUND:
                self.container = max(self.container, gain)

    def best_indicators(self):
        return self.reversal, self.container

    def set_beam(self, int beam, float floor):
        self.beam, self.floor = max(min(beam, WIDEST_BEAM), 1), floor

    cdef void fill(self, const uint8_t* codes, int size) noexcept nogil:
        cdef Answer answer
        cdef Cell* left
        cdef Item turned
        cdef int width, first, end, middle, resume, at, back
        cdef int directions = 1 + (self.reversal > NOT_ALLOWED)
        for at in range(2 * self.tokens * self.tokens):
            self.cells[at].count, self.cells[at].floor = 0, NOT_ALLOWED
        for back in range(directions):
            read_answer(&answer, codes, size, self.offers.lore.bigrams, self.scale, back)
            self.lay_strings(&answer, back)
            if not back:
                self.lay_anagrams(&answer)
        for width in range(1, self.tokens + 1):
            for first in range(self.tokens - width + 1):
                end = first + width
                for back in range(directions):
                    for middle in range(first + 1, end):
                        left = cell_of(self, back, first, middle)
                        for resume in range(middle, end if left.count else 0):
                            if self.joins[middle] >> resume & 1:
                                self.join(left, cell_of(self, back, resume, end), back)
                left = cell_of(self, True, first, end)
                for at in range(left.count):
                    turned = left.items[at]
                    if turned.letters != lowest(turned.letters):
                        turned.offer, turned.left, turned.right = NULL, &left.items[at], NULL
                        self.extend(LEADING_REVERSAL, &turned, True, False)
                        self.extend(TRAILING_REVERSAL, &turned, False, False)

    cdef void lay_strings(self, const Answer* answer, bint back) noexcept nogil:
        cdef const Node* nodes = self.offers.strings.nodes
        cdef uint32_t node, resumed, before
        cdef int start, gap, resume, end
        cdef float worth
        for start in range(answer.size):
            node = 0
            for gap in range(start + 1, answer.size + 1):
                node = nodes[node].children[answer.codes[gap - 1]]
                if not node:
                    break
                worth = answer.worth[gap] - answer.worth[start]
                before = run_of(answer, start, gap, back)
                if nodes[node].value:
                    self.lay(self.offers.all + nodes[node].value, worth, before, back)
                for resume in range(gap + 1, answer.size if self.container > NOT_ALLOWED else 0):
                    resumed = node
                    for end in range(resume + 1, answer.size + 1):
                        resumed = nodes[resumed].children[answer.codes[end - 1]]
                        if not resumed:
                            break
                        if nodes[resumed].value:
                            self.lay(
                                self.offers.all + nodes[resumed].value,
                                worth + answer.worth[end] - answer.worth[resume],
                                before | run_of(answer, resume, end, back), back,
                            )

    cdef void lay_anagrams(self, const Answer* answer) noexcept nogil:
        cdef const uint64_t* sums = &answer.signatures[0]
        cdef const Offer* offer
        cdef uint64_t signature
        cdef uint32_t letters
        cdef int start, gap, resume, end, size
        cdef int longest_gap = answer.size if self.container > NOT_ALLOWED else 0
        for size in range(3, answer.size + 1):
            for start in range(answer.size - size + 1 if self.offers.bag_sizes >> size & 1 else 0):
                for end in range(start + size, min(start + size + longest_gap, answer.size) + 1):
                    for gap in range(start + 1, start + size if end > start + size else start + 2):
                        resume = gap + end - start - size
                        signature = sums[end] - sums[resume] + sums[gap] - sums[start]
                        offer = best_anagram(self.offers, size, signature)
                        letters = bits_between(start, gap) | bits_between(resume, end)
                        while offer:
                            if not is_unchanged(answer, offer, letters):
                                self.lay(offer, worth_of(answer, letters), letters, False)
                            offer = anagram_of(self.offers, offer.next, signature)

    cdef void lay(
        self, const Offer* offer, float worth, uint32_t letters, bint back
    ) noexcept nogil:
        """An offer and, unless it is an anagram, the rest of its chain."""
        cdef Item item
        item.letters = item.hull = letters
        while item.hull & (item.hull + lowest(item.hull)):
            item.hull |= item.hull + lowest(item.hull)
        item.left = item.right = NULL
        item.table = TABLES
        while offer.gain + worth >= self.floor:
            item.gain, item.offer = offer.gain + worth, offer
            item.first, item.end = offer.first, offer.end
            if back or not offer.only_back:
                self.add(&item, back)
            if offer.signature or not offer.next:
                return
            offer = self.offers.all + offer.next

    cdef void join(self, const Cell* left, const Cell* right, bint back) noexcept nogil:
        cdef const Item* one
        cdef const Item* other
        cdef Item item
        cdef uint32_t low, high
        cdef int i, j, relation, gaps
        cdef float gain, link
        item.offer = NULL
        for i in range(left.count if right.count else 0):
            one = left.items + i
            for j in range(right.count):
                other = right.items + j
                if one.letters & other.letters:
                    continue
                gain = one.gain + other.gain
                if not one.hull & other.hull:
                    low, high = min(one.hull, other.hull), max(one.hull, other.hull)
                    gaps = (one.hull != one.letters) + (other.hull != other.letters)
                    if not low << 1 & high:
                        gaps += 1
                        gain += self.split
                    if gaps > 1:
                        continue
                    relation = BEFORE if (one.hull == low) != back else AFTER
                    item.hull = high + lowest(high) - lowest(low)
                elif other.hull == one.hull ^ one.letters:
                    relation, item.hull = AROUND, one.hull
                elif one.hull == other.hull ^ other.letters:
                    relation, item.hull = INSIDE, other.hull
                else:
                    continue
                item.letters, item.left, item.right = one.letters | other.letters, one, other
                item.first, item.end, item.table = one.first, other.end, relation
                item.gain = gain + self.gains[relation][one.end][other.first]
                self.add(&item, back)
                link = self.gains[LINK][one.end][other.first]
                if link > NOT_ALLOWED:
                    item.gain = gain + link
                    self.extend(LEADING + relation, &item, True, back)
                    self.extend(TRAILING + relation, &item, False, back)

    cdef void extend(self, int table, const Item* item, bint leading, bint back) noexcept nogil:
        """Add the item with each of a table's indicators that stands beside it."""
        cdef uint32_t edges = self.firsts[table][item.first] if leading else (
            self.ends[table][item.end]
        )
        cdef Item wider
        cdef int edge = 0
        while edges:
            if edges & 1:
                wider = item[0]
                wider.table = table
                if leading:
                    wider.first = edge
                    wider.gain += self.gains[table][edge][item.first]
                else:
                    wider.end = edge
                    wider.gain += self.gains[table][item.end][edge]
                self.add(&wider, back)
            edges, edge = edges >> 1, edge + 1

    cdef void add(self, Item* item, bint back) noexcept nogil:
        """What still needs an indicator must be able to pay for the clue's cheapest."""
        cdef Cell* cell = cell_of(self, back, item.first, item.end)
        cdef float debt = min(self.reversal, 0) * back
        cdef int at, worst = 0
        if item.hull != item.letters:
            debt += min(self.container, 0)
        if item.gain + debt < self.floor or item.gain <= cell.floor:
            return
        for at in range(cell.count):
            if cell.items[at].letters == item.letters:
                if item.gain > cell.items[at].gain:
                    cell.items[at] = item[0]
                return
            if cell.items[at].gain < cell.items[worst].gain:
                worst = at
        if cell.count < self.beam:
            cell.items[cell.count] = item[0]
            cell.count += 1
        elif item.gain > cell.items[worst].gain:
            cell.floor = cell.items[worst].gain
            cell.items[worst] = item[0]


cdef float worth_of(const Answer* answer, uint32_t letters) noexcept nogil:
    cdef float worth = 0
    cdef int at
    for at in range(answer.size):
        worth += (answer.worth[at + 1] - answer.worth[at]) * (letters >> at & 1)
    return worth


cdef bint is_unchanged(const Answer* answer, const Offer* offer, uint32_t letters) noexcept nogil:
    cdef Answer chosen
    cdef int at, size = 0
    for at in range(answer.size):
        chosen.codes[size] = answer.codes[at]
        size += letters >> at & 1
    return hash_bytes(chosen.codes, size) == offer.spelling


cdef object tree_of(const Item* item):
    if item.offer:
        return None, item.letters, item.first, item.end, item.offer.tag, item.offer.term
    right = tree_of(item.right) if item.right else None
    return item.table, item.letters, item.first, item.end, tree_of(item.left), right
