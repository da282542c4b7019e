"""How well each span that may be the definition suits a candidate."""

from libc.string cimport memset

from unpuzzle.core.kernel cimport allocate, bits_for, reserve
from unpuzzle.puzzles.cryptic.answers._shelf cimport Shelf
from unpuzzle.puzzles.cryptic.model._lore cimport DIMENSIONS, PER_NAT, Match, Phrase, dot


cdef class Definitions:
    def __init__(self, Lore lore, list definitions, list phrases, weights):
        if len(definitions) > MOST_DEFINITIONS:
            raise ValueError("too many definitions")
        self.memory, self.lore = [definitions], lore
        self.per_dot = -weights["definition_cosine"] * lore.per_cosine
        self.akin, self.means = -weights["definition_akin"], -weights["definition_means"]
        self.inner = -weights["definition_inner"]
        cdef Phrase phrase
        cdef int first, end, at
        for first, end, phrase, gain in definitions:
            self.all[self.count] = Definition(&phrase.query[0], first, end, gain)
            self.count += 1

        cdef int32_t count = 1 + sum([each[2].listed for each in phrases])
        cdef const Match* match
        cdef int32_t* slot
        self.slot_mask = (8 << bits_for(count)) - 1
        self.slots = <int32_t*>allocate(self.memory, 4 * (self.slot_mask + 1))
        self.listings = <Listing*>reserve(self.memory, count * sizeof(Listing))
        count = 1
        for first, end, phrase in phrases:
            for at in range(phrase.listed):
                match = phrase.matches + at
                slot = self.slots + (match.term & self.slot_mask)
                self.listings[count] = Listing(
                    match.term, slot[0], first, end, match.akin, match.means
                )
                slot[0] = count
                count += 1

    cdef bint look_up(self, int32_t term, Evidence* evidence) noexcept nogil:
        """False, and nothing is written, if no span is listed as standing for the term."""
        cdef int32_t at = self.slots[term & self.slot_mask] if term >= 0 else 0
        cdef const Listing* listing
        cdef float akin, means
        cdef bint found = False
        cdef int each
        while at:
            listing = self.listings + at
            at = listing.next
            if listing.term != term:
                continue
            if not found:
                found = True
                memset(evidence, 0, self.count * sizeof(Evidence))
            akin, means = listing.akin / <float>PER_NAT, listing.means / <float>PER_NAT
            for each in range(self.count):
                if self.all[each].first == listing.first and self.all[each].end == listing.end:
                    evidence[each].akin, evidence[each].means = akin, means
                elif self.all[each].first <= listing.first and listing.end <= self.all[each].end:
                    evidence[each].inner = max(evidence[each].inner, akin + means)
        return found

    cdef void weigh(self, const Candidate* candidate, float* gains, int count) noexcept nogil:
        """The gains of the first `count` definitions."""
        cdef Evidence evidence[MOST_DEFINITIONS]
        cdef int16_t vector[DIMENSIONS]
        cdef const int16_t* query
        cdef int32_t total
        cdef int each, at
        for at in range(DIMENSIONS):
            vector[at] = candidate.vector[at]
        for each in range(count):
            total, query = 0, self.all[each].query
            for at in range(DIMENSIONS):
                total += query[at] * vector[at]
            gains[each] = self.all[each].gain + self.per_dot * total
        if self.look_up(candidate.term, evidence):
            for each in range(count):
                gains[each] += self.akin * evidence[each].akin + self.means * evidence[each].means
                gains[each] += self.inner * evidence[each].inner

    def evidence(self, Shelf shelf, Py_ssize_t place):
        cdef const Candidate* candidate = shelf.at(place)
        cdef Evidence found[MOST_DEFINITIONS]
        cdef float gains[MOST_DEFINITIONS]
        cdef int each
        memset(found, 0, sizeof(found))
        self.look_up(candidate.term, found)
        self.weigh(candidate, gains, self.count)
        return [
            (
                gains[each], self.lore.per_cosine * dot(self.all[each].query, candidate.vector),
                found[each].akin, found[each].means, found[each].inner,
            )
            for each in range(self.count)
        ]
