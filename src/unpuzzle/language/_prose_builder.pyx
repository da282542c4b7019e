"""Builds the sections of a model of prose, which `_prose` describes, from a dictionary."""

from libc.math cimport exp, log, pow
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

from unpuzzle.core.kernel cimport address, allocate, mix, reserve
from unpuzzle.language._letters cimport EDGE, Letters, letter_cost, open_letters, train_letters
from unpuzzle.language._ngrams cimport NO_WORD, Ngrams, is_counted
from unpuzzle.language._prose cimport (
    ANOTHER,
    LISTED,
    NAME,
    ONLY_SHORT_FORM,
    Branch,
    Word,
    length_bit,
)
from unpuzzle.language._tables cimport Vocabulary
from unpuzzle.lexicon.index._index cimport (
    MAX_LETTERS,
    Index,
    Part,
    count_bits,
    first_entry,
    is_visible,
    key_of,
    length_of,
    shelf_of,
)
from unpuzzle.lexicon.index._trie cimport Node, Spelling, sort_spellings, trie_of

from unpuzzle.lexicon.entry import ABBREVIATION, PROPER

cdef enum:
    SAMPLED_LETTERS = 3_000_000
    FEWEST_NAMES = 2000  # with fewer, names are taken to be spelled like other words
    HIDDEN_HERE = 16  # a flag, while building


cdef struct Priors:
    # data/cryptogram_weights.txt describes these.
    int uncounted_word
    double length_scale, unrated_share, typicality


cdef struct Sighting:
    # A word as one source has it: an entry, or the trigram model.
    int32_t gram
    uint8_t commonness, apostrophe, flags


cdef inline uint8_t cost_of(double chance) noexcept nogil:
    return <uint8_t>min(max(0.5 - 10 * log(chance), 0), 255) if chance > 0 else 255


cdef double typicality(const Letters* model, const Spelling* spelling, double rate) noexcept nogil:
    cdef uint32_t gram = model.edge
    cdef int at, cost = 0
    for at in range(spelling.length + 1):
        gram = gram << model.bits | (spelling.key[at] if at < spelling.length else model.edge)
        cost += letter_cost(model, gram, min(at + 1, 2))
    return exp(-rate * cost)


cdef class Builder:
    cdef list memory
    cdef Ngrams ngrams
    cdef Priors priors
    cdef bint built_in, any_rated
    cdef Spelling* spellings
    cdef Sighting* sightings
    cdef size_t seen
    cdef Word* words
    cdef size_t size
    # The chance of a word of each commonness; and of an unrated word of each length.
    cdef double rated[256]
    cdef double unrated[MAX_LETTERS + 1]

    cdef void see(self, const uint8_t* key, int length, Sighting sighting) noexcept:
        self.spellings[self.seen] = Spelling(key, self.seen, length)
        self.sightings[self.seen] = sighting
        self.seen += 1

    cdef int see_entries(self, const Part* part) except -1:
        cdef uint8_t proper = PROPER, abbreviation = ABBREVIATION
        cdef uint8_t lowered[MAX_LETTERS]
        cdef const uint8_t* text
        cdef uint32_t entry
        cdef int at, size, letters
        cdef Sighting sighting
        for entry in range(first_entry(part, shelf_of(True, 0))):
            sighting = Sighting(NO_WORD, part.commonness[entry], 0, 0)
            sighting.flags = LISTED if is_visible(part, entry) else HIDDEN_HERE
            if part.flags[entry] & abbreviation:
                sighting.flags |= ONLY_SHORT_FORM
            elif part.flags[entry] & proper:
                sighting.flags |= NAME
            if self.ngrams is not None:
                text = <const uint8_t*>part.texts + part.text_starts[entry]
                size = part.text_starts[entry + 1] - part.text_starts[entry]
                size = min(size, <int>MAX_LETTERS)
                letters = 0
                for at in range(size):
                    lowered[at] = text[at] + 32 * (c"A" <= text[at] <= c"Z")
                    letters += c"a" <= lowered[at] <= c"z" or text[at] >= 0xC0
                    if text[at] == c"'" and letters < length_of(part, entry):
                        sighting.apostrophe = sighting.apostrophe or letters
                sighting.gram = self.ngrams.vocabulary.locate(lowered, size)
            self.see(key_of(part, entry), length_of(part, entry), sighting)
        return 0

    cdef int see_counted(self, str letters) except -1:
        """The trigram model knows names and possessives that no list has."""
        cdef Vocabulary vocabulary = self.ngrams.vocabulary
        cdef uint8_t* key = <uint8_t*>reserve(self.memory, vocabulary.starts[vocabulary.size])
        cdef bytes codes = bytes(letters.find(chr(byte)) & 0xFF for byte in range(128)) * 2
        cdef const uint8_t* text
        cdef int32_t gram
        cdef int at, size, length, apostrophe
        for gram in range(vocabulary.size):
            text = vocabulary.texts + vocabulary.starts[gram]
            size = vocabulary.starts[gram + 1] - vocabulary.starts[gram] - 1
            length = apostrophe = 0
            for at in range(size):
                if c"a" <= text[at] <= c"z":
                    key[length] = codes[text[at]]
                    length += 1
                elif text[at] == c"'" and 0 < at < size - 1 and not apostrophe:
                    apostrophe = at
                else:
                    break
            else:
                self.see(key, length, Sighting(gram, 0, apostrophe, 0 if apostrophe else NAME))
                key += length
        return 0

    cdef void weigh(self) noexcept:
        """Rated words share by their commonness. Unrated ones share by their length."""
        cdef double total = 0, scale = self.priors.length_scale, share
        cdef size_t i
        cdef int length
        for i in range(1, 256):
            self.rated[i] = pow(10, i / 10.0)
        for i in range(self.seen):
            if self.sightings[i].flags & LISTED:
                total += self.rated[self.sightings[i].commonness]
                self.unrated[self.spellings[i].length] += 1
        self.any_rated = total > 0
        for i in range(1, 256):
            self.rated[i] /= max(total, 1)
        for length in range(MAX_LETTERS + 1):
            share = length * exp(-length / scale) / (scale * scale)
            self.unrated[length] = share / max(self.unrated[length], 9)

    cdef uint8_t sighting_cost(self, const Sighting* sighting, int length) noexcept:
        cdef double chance = self.rated[sighting.commonness], share = self.priors.unrated_share
        if self.ngrams is None:
            return cost_of((1 - share) * chance + (share if chance else 1) * self.unrated[length])
        if chance and self.built_in:
            return cost_of(chance)
        if is_counted(&self.ngrams.model, sighting.gram):
            return self.ngrams.model.costs[sighting.gram]
        return self.priors.uncounted_word

    cdef bint merge(self, const Spelling* first, const Spelling* end, int apostrophe) noexcept:
        """Add one word for all the sightings of these letters with an apostrophe so."""
        cdef Word word = Word(NO_WORD, 255, 255, apostrophe, 0)
        cdef const Sighting* sighting
        cdef bint hidden = False, in_full = False
        cdef uint8_t cost
        cdef int i
        # Entries come before the model's own words.
        for i in range(end - first):
            sighting = &self.sightings[first[i].entry]
            if sighting.apostrophe != apostrophe:
                continue
            word.gram = max(word.gram, sighting.gram)
            hidden |= sighting.flags & HIDDEN_HERE != 0
            if not sighting.flags & LISTED and (hidden or word.flags & LISTED):
                continue
            cost = self.sighting_cost(sighting, first.length)
            word.cost = min(word.cost, cost)
            if sighting.flags & NAME:
                word.name_cost = min(word.name_cost, cost)
            in_full |= not sighting.flags & ONLY_SHORT_FORM
            word.flags |= sighting.flags
        if hidden and not word.flags & LISTED:
            return False
        # Lists leave out possessives, and contractions that are spelled like other words.
        if apostrophe:
            word.flags |= LISTED
        if in_full:
            word.flags &= ~ONLY_SHORT_FORM
        self.words[self.size] = word
        self.size += 1
        return True

    cdef Spelling* merge_all(self) except NULL:
        """Makes the words, and returns their spellings."""
        cdef Spelling* merged = <Spelling*>reserve(self.memory, sizeof(Spelling) * self.seen)
        cdef const Spelling* first = self.spellings
        cdef const Spelling* end = first
        cdef size_t i, start
        cdef uint64_t places
        cdef int place
        while first < self.spellings + self.seen:
            places = 0
            while end < self.spellings + self.seen and end.length == first.length:
                if memcmp(end.key, first.key, first.length):
                    break
                places |= 1ULL << min(self.sightings[end.entry].apostrophe, 63)
                end += 1
            start = self.size
            for place in range(min(first.length, 64)):
                if places >> place & 1 and self.merge(first, end, place):
                    merged[self.size - 1] = Spelling(first.key, self.size - 1, first.length)
            for i in range(start + 1, self.size):
                self.words[i - 1].flags |= ANOTHER
            first = end
        return merged

    cdef void rate_by_spelling(self, const Spelling* spellings, const Letters* model) noexcept:
        """With no counts to go by, a word that is spelled like many others is the likelier."""
        cdef double totals[MAX_LETTERS + 1]
        cdef double counts[MAX_LETTERS + 1]
        cdef double rate = self.priors.typicality, share = self.priors.unrated_share, lift
        cdef size_t i
        cdef int length
        for length in range(MAX_LETTERS + 1):
            totals[length] = counts[length] = 0
        for i in range(self.size):
            totals[spellings[i].length] += typicality(model, &spellings[i], rate)
            counts[spellings[i].length] += 1
        for i in range(self.size):
            length = spellings[i].length
            lift = typicality(model, &spellings[i], rate) * counts[length] / totals[length]
            self.words[i].cost = cost_of(
                exp(-0.1 * self.words[i].cost) * (share + (1 - share) * lift)
            )

    cdef bytes branches(self, object trie, const Spelling* spellings):
        cdef const Node* nodes = <const Node*>address(trie)
        cdef Py_ssize_t at, count = len(trie) // sizeof(Node)
        cdef Branch* branches = <Branch*>reserve(self.memory, sizeof(Branch) * count)
        cdef float* chances = <float*>allocate(self.memory, sizeof(float) * count)
        cdef Branch* branch
        cdef uint32_t first, child
        cdef int32_t entry
        for at in range(count - 1, -1, -1):
            branch, entry = &branches[at], nodes[at].entry
            branch[0] = Branch(0, 255, 255)
            while entry >= 0:
                branch.lengths = length_bit(spellings[entry].length)
                branch.least = min(branch.least, self.words[entry].cost)
                chances[at] += exp(-0.1 * self.words[entry].cost)
                entry = entry + 1 if self.words[entry].flags & ANOTHER else -1
            first = nodes[at].children
            for child in range(first, first + count_bits(nodes[at].letters)):
                branch.lengths |= branches[child].lengths
                branch.least = min(branch.least, branches[child].least)
                chances[at] += chances[child]
            branch.total = cost_of(chances[at])
        return (<char*>branches)[:sizeof(Branch) * count]

    cdef object spelling_model(self, const Spelling* spellings, bint names, int alphabet):
        cdef size_t i, size = 1, count = 0
        for i in range(self.size):
            size += spellings[i].length + 1
        cdef uint8_t* text = <uint8_t*>reserve(self.memory, size)
        text[0], size = EDGE, 1
        for i in range(self.size):
            if not names or self.words[i].flags & NAME:
                memcpy(text + size, spellings[i].key, spellings[i].length)
                size += spellings[i].length + 1
                text[size - 1] = EDGE
                count += 1
        if names and count < FEWEST_NAMES:
            return self.spelling_model(spellings, False, alphabet)
        return train_letters(text, size, alphabet)

    cdef object running_model(self, const Spelling* spellings, int alphabet):
        """Counted on words drawn by their chances, always with the same seed."""
        cdef double* up_to = <double*>reserve(self.memory, sizeof(double) * self.size)
        cdef uint8_t* text = <uint8_t*>reserve(self.memory, SAMPLED_LETTERS + MAX_LETTERS)
        cdef size_t i, low, high, size = 0
        cdef double total = 0, drawn
        for i in range(self.size):
            total += exp(-0.1 * self.words[i].cost)
            up_to[i] = total
        while self.size and size < min(<size_t>SAMPLED_LETTERS, 1000 * self.size):
            drawn = total * (mix(size + 1) >> 11) / (1ULL << 53)
            low, high = 0, self.size - 1
            while low < high:
                if up_to[(low + high) // 2] < drawn:
                    low = (low + high) // 2 + 1
                else:
                    high = (low + high) // 2
            memcpy(text + size, spellings[low].key, spellings[low].length)
            size += spellings[low].length
        return train_letters(text, size, alphabet)


def build_prose(Index index not None, Ngrams ngrams, bint built_in, bint with_counted, weights):
    cdef Builder builder = Builder()
    cdef size_t room = index.entry_count(False, 1, MAX_LETTERS)
    cdef int part, alphabet = len(index.letters)
    room += ngrams.vocabulary.size if with_counted else 0
    builder.priors = weights
    builder.memory, builder.ngrams, builder.built_in = [], ngrams, built_in
    builder.spellings = <Spelling*>reserve(builder.memory, sizeof(Spelling) * room)
    builder.sightings = <Sighting*>reserve(builder.memory, sizeof(Sighting) * room)
    builder.words = <Word*>reserve(builder.memory, sizeof(Word) * room)
    for part in range(index.part_count):
        builder.see_entries(&index.parts[part])
    if with_counted:
        builder.see_counted(index.letters)
    builder.weigh()
    with nogil:
        sort_spellings(builder.spellings, builder.seen)
    cdef const Spelling* spellings = builder.merge_all()
    spelling = builder.spelling_model(spellings, False, alphabet)
    cdef Letters letters = open_letters(spelling, alphabet)
    if ngrams is None and not builder.any_rated:
        builder.rate_by_spelling(spellings, &letters)
    nodes = trie_of(spellings, builder.size)
    return {
        "nodes": nodes,
        "branches": builder.branches(nodes, spellings),
        "words": (<char*>builder.words)[:sizeof(Word) * builder.size],
        "spelling": spelling,
        "naming": builder.spelling_model(spellings, True, alphabet),
        "running": builder.running_model(spellings, alphabet),
    }
