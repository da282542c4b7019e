"""Picks the candidates that are worth parsing, by meaning and by a quick tiling with the offers."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from unpuzzle.core.kernel cimport Pulse, allocate, sift_down, spend, start_pulse
from unpuzzle.puzzles.cryptic.answers._shelf cimport Candidate, Shelf
from unpuzzle.puzzles.cryptic.model._lore cimport PER_NAT
from unpuzzle.puzzles.cryptic.model._trie cimport LONGEST_ANSWER, Node, bits_between
from unpuzzle.puzzles.cryptic.parse._definitions cimport MOST_DEFINITIONS, Definitions
from unpuzzle.puzzles.cryptic.wordplay._offers cimport (
    Answer, Offer, Offers, best_anagram, read_answer,
)

cdef enum:
    PLACES = LONGEST_ANSWER + 1
    WORK_PER_CANDIDATE = 2000


cdef struct Tile:
    float gain
    uint32_t tokens


cdef struct Tiling:
    # The best tile for each run of the answer's letters.
    Tile tiles[PLACES][PLACES]
    uint32_t ends[PLACES]  # by a run's start, a bit for each end that has a tile


cdef struct Gains:
    float reversal
    float container
    float least  # for a tile


cdef inline void lay(
    Tiling* tiling, int start, int end, float gain, uint32_t tokens, const Gains* gains
) noexcept nogil:
    if gain > (tiling.tiles[start][end].gain if tiling.ends[start] >> end & 1 else gains.least):
        tiling.tiles[start][end] = Tile(gain, tokens)
        tiling.ends[start] |= 1U << end


cdef inline void lay_around(
    Tiling* tiling, const Answer* answer, const Offer* offer,
    int start, int gap, int resume, int end, const Gains* gains,
) noexcept nogil:
    cdef const Tile* inner = &tiling.tiles[gap][resume]
    cdef uint32_t tokens = bits_between(offer.first, offer.end)
    cdef float gain = answer.worth[end] - answer.worth[resume] + answer.worth[gap]
    gain += offer.gain + gains.container - answer.worth[start]
    if gain > 0 and not tokens & inner.tokens:
        lay(tiling, start, end, gain + inner.gain, tokens | inner.tokens, gains)


cdef void lay_strings(
    Offers offers, const Answer* answer, int start, const Gains* gains, Tiling* tiling
) noexcept nogil:
    """Lays each string that starts here, both plainly and around a tile that is already laid."""
    cdef const Node* nodes = offers.strings.nodes
    cdef const Offer* offer
    cdef uint32_t node = 0, resumed, ends
    cdef int gap, resume, end
    for gap in range(start + 1, answer.size + 1):
        node = nodes[node].children[answer.codes[gap - 1]]
        if not node:
            return
        if nodes[node].value:
            offer = offers.all + nodes[node].value
            lay(
                tiling, start, gap, offer.gain + answer.worth[gap] - answer.worth[start],
                bits_between(offer.first, offer.end), gains,
            )
        ends, resume = tiling.ends[gap] >> gap, gap
        while ends > 1:
            ends, resume, resumed = ends >> 1, resume + 1, node
            for end in range(resume + 1, answer.size + 1 if ends & 1 else 0):
                resumed = nodes[resumed].children[answer.codes[end - 1]]
                if not resumed:
                    break
                if nodes[resumed].value:
                    offer = offers.all + nodes[resumed].value
                    lay_around(tiling, answer, offer, start, gap, resume, end, gains)


cdef void lay_reversals(
    Offers offers, const Answer* answer, int end, const Gains* gains, Tiling* tiling
) noexcept nogil:
    cdef const Node* nodes = offers.strings.nodes
    cdef const Offer* offer
    cdef uint32_t node = 0
    cdef int start
    for start in range(end - 1, -1, -1):
        node = nodes[node].children[answer.codes[start]]
        if not node:
            return
        if nodes[node].value:
            offer = offers.all + nodes[node].value
            lay(
                tiling, start, end,
                offer.gain + gains.reversal + answer.worth[end] - answer.worth[start],
                bits_between(offer.first, offer.end), gains,
            )


cdef void lay_anagrams(
    Offers offers, const Answer* answer, const Gains* gains, Tiling* tiling
) noexcept nogil:
    """An anagram may make any run of the answer, or all of it around one tile."""
    cdef const uint64_t* sums = &answer.signatures[0]
    cdef const Offer* offer
    cdef int start, end, size, whole = answer.size
    for size in range(3, whole + 1):
        for start in range(whole - size + 1 if offers.bag_sizes >> size & 1 else 0):
            end = start + size
            offer = best_anagram(offers, size, sums[end] - sums[start])
            if offer:
                lay(
                    tiling, start, end, offer.gain + answer.worth[end] - answer.worth[start],
                    bits_between(offer.first, offer.end), gains,
                )
        for start in range(1, size if size < whole and offers.bag_sizes >> size & 1 else 0):
            end = start + whole - size
            if tiling.ends[start] >> end & 1:
                offer = best_anagram(offers, size, sums[whole] - sums[end] + sums[start])
                if offer:
                    lay_around(tiling, answer, offer, 0, start, end, whole, gains)


cdef Tile tile(Offers offers, const Answer* answer, const Gains* gains) noexcept nogil:
    """The best row of tiles that share no token. It is greedy, so it may miss a better one."""
    cdef Tiling tiling
    cdef Tile best[PLACES]
    cdef const Tile* laid
    cdef uint32_t ends
    cdef int start, end
    for start in range(answer.size + 1):
        tiling.ends[start], best[start] = 0, Tile(0, 0)
    for end in range(2, answer.size + 1 if gains.reversal > -50 else 0):
        lay_reversals(offers, answer, end, gains, &tiling)
    for start in range(answer.size - 1, -1, -1):
        lay_strings(offers, answer, start, gains, &tiling)
    lay_anagrams(offers, answer, gains, &tiling)
    for start in range(answer.size):
        if best[start].gain > best[start + 1].gain:
            best[start + 1] = best[start]
        ends, end = tiling.ends[start] >> start, start
        while ends > 1:
            ends, end = ends >> 1, end + 1
            laid = &tiling.tiles[start][end]
            if not ends & 1:
                continue
            if laid.tokens & best[start].tokens:
                if laid.gain > best[end].gain:
                    best[end] = laid[0]
            elif best[start].gain + laid.gain > best[end].gain:
                best[end] = Tile(best[start].gain + laid.gain, best[start].tokens | laid.tokens)
    return best[answer.size]


cdef inline bint fits(const Candidate* candidate, const uint8_t* known, int size) noexcept nogil:
    cdef int at
    for at in range(size):
        if c"a" <= known[at] <= c"z" and known[at] - c"a" != candidate.codes[at]:
            return False
    return True


def sift(
    Shelf shelf, Offers offers, Definitions definitions, int short_definitions, bytes known,
    int wanted, float reversal, float container, weights, budget,
):
    cdef list memory = []
    cdef uint64_t* heap = <uint64_t*>allocate(memory, 8 * wanted)
    cdef Gains gains = Gains(reversal, container, weights["sieve_least"])
    cdef float scale = -weights["letter"] / PER_NAT, share = weights["sieve_share"]
    cdef float clashing = weights["sieve_clashing"]
    cdef float meanings[MOST_DEFINITIONS]
    cdef float score, meaning
    cdef uint32_t tokens[MOST_DEFINITIONS]
    cdef const uint8_t* letters = known
    cdef const Candidate* candidate
    cdef Answer answer
    cdef Tile tiled
    cdef Pulse pulse
    cdef uint64_t key, empty = ~0ULL
    cdef int place, each, size = min(len(known), LONGEST_ANSWER)
    cdef int count = min(short_definitions, definitions.count)
    start_pulse(&pulse, budget)
    for each in range(count):
        tokens[each] = bits_between(definitions.all[each].first, definitions.all[each].end)
    for place in range(wanted):
        heap[place] = empty
    with nogil:
        for place in range(shelf.size if wanted else 0):
            candidate = shelf.candidates + place
            if not fits(candidate, letters, size):
                continue
            spend(&pulse, WORK_PER_CANDIDATE)
            definitions.weigh(candidate, meanings, count)
            read_answer(&answer, candidate.codes, candidate.size, offers.lore.bigrams, scale, False)
            tiled = tile(offers, &answer, &gains)
            score = -1000
            for each in range(count):
                meaning = share * tiled.gain * (clashing if tokens[each] & tiled.tokens else 1)
                score = max(score, meanings[each] + meaning)
            # The heap has the worst on top.
            key = <uint64_t>((2000 - score - candidate.prior) * 1000) << 32 | place
            if key < heap[0]:
                sift_down(heap, wanted, 0, key)
    found = sorted([heap[place] for place in range(wanted) if heap[place] != empty])
    return [key & 0xFFFFFFFF for key in found]
