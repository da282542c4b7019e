"""What phrases may stand for: the tables and vectors, read for one phrase at a time."""

from libc.math cimport lrintf, sqrtf
from libc.stdlib cimport qsort
from libc.string cimport memcpy, memset

from unpuzzle.core.kernel cimport address, reserve
from unpuzzle.language._tables cimport VALUE_BITS, VALUE_MASK, open_rows
from unpuzzle.lexicon.index._index cimport mask_of
from unpuzzle.puzzles.cryptic.model._trie cimport LONGEST_ANSWER, encode

cdef enum:
    AKIN, MEANS, COUNTED


cdef class Lore:
    def __init__(self, associations, counts, weights):
        self.memory = [associations, counts]
        self.terms, self.phrases = Vocabulary(associations), Vocabulary(counts)
        self.vectors = <const int8_t*>address(associations["vectors"])
        self.emphasis = <const uint8_t*>address(associations["emphasis"])
        self.per_cosine = 1.0 / (QUERY_NORM * associations["norm"][0])
        self.akin, self.base = open_rows(associations, "akin"), open_rows(associations, "base")
        self.form, self.sound = open_rows(associations, "form"), open_rows(associations, "sound")
        self.gives, self.means = open_rows(counts, "gives"), open_rows(counts, "means")
        self.rarity = <const uint8_t*>address(counts["rarity"])
        self.uses = <const uint8_t*>address(counts["uses"])
        self.guessed = <const uint8_t*>address(counts["guessed"])
        self.bigrams = <const uint8_t*>address(counts["bigrams"])
        self.counted = weights["counted"]
        self.counted_surprise = weights["counted_surprise"] / PER_NAT
        self.counted_cosine = weights["counted_cosine"] * self.per_cosine
        self.piece_rarity = weights["piece_rarity"] / PER_NAT
        self.piece_akin = weights["piece_akin"] / PER_NAT
        self.piece_means = weights["piece_means"] / PER_NAT
        self.piece_cosine = weights["piece_cosine"] * self.per_cosine
        self.piece_letter = weights["piece_letter"]

        cdef const uint8_t[:] asks = associations["asks"]
        cdef uint8_t codes[2 * LONGEST_ANSWER]
        cdef uint32_t term, row = self.terms.size
        cdef int room = self.terms.size - bytes(counts["guessed"]).count(0), at = 0
        self.asking = <uint32_t*>reserve(self.memory, 4 * self.terms.size)
        self.guess_terms = <uint32_t*>reserve(self.memory, 4 * room)
        self.guess_masks = <uint32_t*>reserve(self.memory, 4 * room)
        self.guess_vectors = <int8_t*>reserve(self.memory, DIMENSIONS * room)
        self.guess_count = room
        for term in range(self.terms.size):
            self.asking[term] = row if asks[term] else term
            row += asks[term]
            if self.guessed[term]:
                self.guess_terms[at] = term
                self.guess_masks[at] = mask_of(codes, self.spell(term, codes))
                memcpy(
                    self.guess_vectors + at * DIMENSIONS, self.vectors + term * DIMENSIONS,
                    DIMENSIONS,
                )
                at += 1

    cdef int spell(self, uint32_t term, uint8_t* codes) noexcept nogil:
        cdef uint32_t start = self.terms.starts[term]
        return encode(self.terms.texts + start, self.terms.starts[term + 1] - start, codes)

    cdef void compose(self, const uint8_t* text, size_t size, int8_t* vector) noexcept nogil:
        """A phrase with no vector of its own takes the mean of its words' vectors."""
        cdef float total[DIMENSIONS]
        cdef float emphasis = 1
        cdef size_t start = 0, at
        cdef int32_t term, i
        memset(total, 0, sizeof(total))
        for at in range(size + 1):
            if at == size or text[at] == c" ":
                term = self.terms.locate(text + start, at - start)
                start = at + 1
                if term >= 0:
                    emphasis += self.emphasis[term]
                    for i in range(DIMENSIONS):
                        total[i] += self.emphasis[term] * self.vectors[term * DIMENSIONS + i]
        for i in range(DIMENSIONS):
            vector[i] = <int8_t>lrintf(total[i] / emphasis)


cdef int by_term(const void* one, const void* other) noexcept nogil:
    return <int>(<const Match*>one).term - <int>(<const Match*>other).term


cdef inline int note(Match* found, int count, uint32_t term, int table, uint8_t value) noexcept:
    if found:
        found[count] = Match(
            term, value * (table == AKIN), value * (table == MEANS),
            value if table == COUNTED else NEVER, 0,
        )
    return count + 1


cdef int gather(
    Lore lore, const Rows* rows, int32_t row, int table, int forms, Match* found, int count
) noexcept:
    """Add a row's terms, inflected if any `forms` are given. With nowhere to put them, count."""
    cdef uint32_t cell, term, each
    cdef uint8_t value
    if row < 0:
        return count
    for cell in range(rows.starts[row], rows.starts[row + 1]):
        term, value = rows.cells[cell] >> VALUE_BITS, rows.cells[cell] & VALUE_MASK
        if not forms:
            count = note(found, count, term, table, value)
            continue
        for each in range(lore.form.starts[term], lore.form.starts[term + 1]):
            if lore.form.cells[each] & forms:
                count = note(found, count, lore.form.cells[each] >> VALUE_BITS, table, value)
    return count


cdef int gather_all(Lore lore, const uint8_t* key, size_t size, Match* found) noexcept:
    cdef int32_t term = lore.terms.locate(key, size), phrase = lore.phrases.locate(key, size), base
    cdef uint32_t cell, start
    cdef int forms, count = gather(lore, &lore.gives, phrase, COUNTED, 0, found, 0)
    count = gather(lore, &lore.means, phrase, MEANS, 0, found, count)
    count = gather(lore, &lore.akin, term, AKIN, 0, found, count)
    if term >= 0:
        for cell in range(lore.base.starts[term], lore.base.starts[term + 1]):
            base, forms = lore.base.cells[cell] >> VALUE_BITS, lore.base.cells[cell] & VALUE_MASK
            start = lore.terms.starts[base]
            phrase = lore.phrases.locate(
                lore.terms.texts + start, lore.terms.starts[base + 1] - start - 1
            )
            count = gather(lore, &lore.akin, base, AKIN, forms, found, count)
            count = gather(lore, &lore.means, phrase, MEANS, forms, found, count)
    return count


cdef class Phrase:
    def __init__(self, Lore lore, str key, float novel):
        self.memory, self.lore, self.novel, self.heads = [], lore, novel, ()
        cdef bytes text = key.encode("utf-8", "surrogatepass")
        cdef float total[DIMENSIONS]
        cdef float squares = 1e-6
        cdef int32_t term, at, count, product
        cdef const int8_t* vector
        memset(total, 0, sizeof(total))
        for part in (*text.split(), text) if b" " in text else (text,):
            term = lore.terms.locate(<bytes>part, len(<bytes>part))
            if term >= 0:
                if self.own_count < MOST_OWN:
                    self.own[self.own_count] = term
                    self.own_count += 1
                vector = lore.vectors + <size_t>lore.asking[term] * DIMENSIONS
                for at in range(DIMENSIONS):
                    total[at] += lore.emphasis[term] * vector[at]
        for at in range(DIMENSIONS):
            squares += total[at] * total[at]
        for at in range(DIMENSIONS):
            self.query[at] = <int16_t>(total[at] * (QUERY_NORM / sqrtf(squares)))

        count = gather_all(lore, text, len(text), NULL)
        cdef Match* found = <Match*>reserve(self.memory, count * sizeof(Match))
        cdef Match* last
        gather_all(lore, text, len(text), found)
        qsort(found, count, sizeof(Match), by_term)
        for at in range(count):
            if self.is_own(found[at].term) and found[at].counted == NEVER:
                continue
            if not self.size or found[at].term != found[self.size - 1].term:
                found[self.size] = found[at]
                self.size += 1
            last = found + self.size - 1
            last.akin, last.means = max(last.akin, found[at].akin), max(last.means, found[at].means)
            last.counted = min(last.counted, found[at].counted)
        self.matches, self.listed = found, self.size
        for at in range(self.size):
            last = found + at
            product = dot(self.query, lore.vectors + last.term * DIMENSIONS)
            last.cost = self.inferred(last, product)
            if last.counted != NEVER:
                last.cost = min(last.cost, (
                    lore.counted + lore.counted_surprise * last.counted
                    + lore.counted_cosine * product
                ))

    def guess(self, float least_cosine, const uint32_t[::1] only, tuple heads):
        cdef Lore lore = self.lore
        cdef uint32_t term
        cdef int32_t at, product, least = <int32_t>(least_cosine / lore.per_cosine)
        cdef Phrase head
        cdef list scratch = []
        cdef int count = 0, room = lore.guess_count if only is None else len(only)
        room += sum([each.listed for each in heads])
        cdef Match* found = <Match*>reserve(scratch, room * sizeof(Match))
        self.heads = heads
        if only is None:
            for at in range(lore.guess_count):
                product = dot(self.query, lore.guess_vectors + at * DIMENSIONS)
                if product >= least:
                    count += self.note_guess(lore.guess_terms[at], product, found + count)
            for head in heads:
                for at in range(head.listed):
                    term = head.matches[at].term
                    product = dot(self.query, lore.vectors + term * DIMENSIONS)
                    if least <= 2 * product and not (least <= product and lore.guessed[term]):
                        count += self.note_guess(term, product, found + count)
        else:
            for at in range(len(only)):
                product = dot(self.query, lore.vectors + only[at] * DIMENSIONS)
                if product >= least:
                    count += self.note_guess(only[at], product, found + count)
        self.size = self.listed + count
        self.matches = <Match*>memcpy(
            reserve(self.memory, self.size * sizeof(Match)), self.matches,
            self.listed * sizeof(Match),
        )
        memcpy(self.matches + self.listed, found, count * sizeof(Match))

    cdef bint note_guess(self, uint32_t term, int32_t product, Match* match) noexcept:
        if self.find(term) or self.is_own(term):
            return False
        match[0] = self.inherited(term)
        match.cost = self.inferred(match, product)
        return True

    cdef bint is_own(self, uint32_t term) noexcept nogil:
        cdef int at
        for at in range(self.own_count):
            if self.own[at] == <int32_t>term:
                return True
        return False

    cdef Match inherited(self, uint32_t term) noexcept:
        """Most of what the tables say of its words: a "private room" may be what a room is."""
        cdef Match best = Match(term, 0, 0, NEVER, 0)
        cdef const Match* match
        cdef Phrase head
        for head in self.heads:
            match = head.find(term)
            if match:
                best.akin = max(best.akin, match.akin * 3 // 4)
                best.means = max(best.means, match.means * 3 // 4)
        return best

    cdef const Match* find(self, uint32_t term) noexcept nogil:
        cdef int low = 0, high = self.listed, middle
        while low < high:
            middle = (low + high) // 2
            if self.matches[middle].term < term:
                low = middle + 1
            else:
                high = middle
        return self.matches + low if low < self.listed and self.matches[low].term == term else NULL

    cdef float inferred(self, const Match* match, int32_t product) noexcept nogil:
        """The cost of standing for a term, were it never counted doing so."""
        cdef const uint32_t* start = self.lore.terms.starts + match.term
        return (
            self.novel + self.lore.piece_rarity * self.lore.rarity[match.term]
            + self.lore.piece_cosine * product + self.lore.piece_letter * (start[1] - start[0] - 1)
            + self.lore.piece_akin * match.akin + self.lore.piece_means * match.means
        )

    def evidence(self, uint32_t term):
        if term >= self.lore.terms.size:
            raise IndexError(term)
        cdef Match unlisted = self.inherited(term)
        cdef const Match* match = self.find(term)
        cdef int32_t product = dot(self.query, self.lore.vectors + term * DIMENSIONS)
        if not match:
            unlisted.cost = self.inferred(&unlisted, product)
            match = &unlisted
        counted = None
        if match.cost < self.inferred(match, product):
            counted = match.counted / <double>PER_NAT
        return (
            match.cost, self.lore.per_cosine * product, match.akin / <double>PER_NAT,
            match.means / <double>PER_NAT, self.lore.rarity[term] / <double>PER_NAT, counted,
        )

    def pieces(self, float dearest, uint32_t longest):
        cdef const uint32_t* starts = self.lore.terms.starts
        cdef const Match* match
        cdef int at
        found = []
        for at in range(self.size):
            match = self.matches + at
            if match.cost <= dearest and starts[match.term + 1] - starts[match.term] - 1 <= longest:
                found.append((match.cost, match.term))
        return sorted(found)
