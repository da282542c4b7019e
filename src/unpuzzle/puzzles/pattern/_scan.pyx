"""Tries a pattern, as `model` describes it, on every entry within its bounds."""

from libc.stdint cimport int8_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from unpuzzle.core.kernel cimport Pulse, allocate, as_numbers, reserve, spend, start_pulse
from unpuzzle.lexicon.index._index cimport (
    LETTER_BITS,
    MAX_ALPHABET,
    MAX_LETTERS,
    Index,
    Part,
    count_bits,
    is_visible,
    key_of,
    shelf_of,
)

cdef enum:
    LETTER, RUN, BREAK

cdef enum:
    TERM, ALL, ANY, NOT

cdef enum:
    PLACES = 2 * (MAX_LETTERS + 1)  # in an entry, before and after its misprint


cdef struct Step:
    uint64_t mask
    int kind
    int variable
    bint joined  # no break may come before it
    int letters_after
    bint is_last_run
    # For a run, where it has failed in this attempt. NULL if variables make each try different.
    uint32_t* failures


cdef struct Node:
    int kind
    Node* children
    int child_count
    Step* steps
    int step_count
    int shortest, longest
    bint misprint, distinct
    uint64_t free
    bint has_bag, all_used, only_these
    uint8_t counts[MAX_ALPHABET]  # of the bag's plain letters
    uint64_t* choices  # its other items, except for `blanks` that take any letter
    uint64_t any_choice
    int choice_count, blanks, bag_size


cdef struct Attempt:
    const uint8_t* key
    int length
    uint32_t number
    int8_t letters[MAX_LETTERS]  # by variable, or -1
    uint64_t taken
    Pulse pulse


cdef int follows(const Node* node, Attempt* word, int at, int place, int misprints) except -1 nogil:
    """Whether the steps from `at` match the letters from `place`, with this many misprints."""
    cdef const Step* step
    cdef int letter, found
    cdef uint64_t taken
    while at < node.step_count:
        step = &node.steps[at]
        at += 1
        if step.kind == RUN:
            return follows_run(node, word, at, place, misprints)
        if place == word.length:
            return False
        if step.kind == BREAK:
            if not word.key[place] & ~LETTER_BITS:
                return False
            continue
        if step.joined and word.key[place] & ~LETTER_BITS:
            return False
        letter = word.key[place] & LETTER_BITS
        place += 1
        if not step.mask >> letter & 1:
            if not misprints or not node.free >> letter & 1:
                return False
            misprints = 0
        elif step.variable >= 0 and word.letters[step.variable] != letter:
            taken = word.taken
            if word.letters[step.variable] >= 0 or (node.distinct and taken >> letter & 1):
                return False
            word.letters[step.variable] = letter
            word.taken |= 1ULL << letter
            found = follows(node, word, at, place, misprints)
            word.letters[step.variable] = -1
            word.taken = taken
            return found
    return place == word.length and not misprints


cdef int follows_run(
    const Node* node, Attempt* word, int at, int place, int misprints
) except -1 nogil:
    cdef const Step* run = &node.steps[at - 1]
    cdef int last = word.length - run.letters_after
    cdef uint64_t opening = ~0ULL
    if run.is_last_run:
        while place < last and ~run.mask:
            if not run.mask >> (word.key[place] & LETTER_BITS) & 1:
                return False
            place += 1
        return place <= last and follows(node, word, at, last, misprints)
    cdef const Step* after = run + 1
    if not misprints and after.kind == LETTER:
        opening = after.mask
        if after.variable >= 0 and word.letters[after.variable] >= 0:
            opening = 1ULL << word.letters[after.variable]
    spend(&word.pulse, 20)
    while place <= last:
        if run.failures:
            if run.failures[2 * place + misprints] == word.number:
                return False
            run.failures[2 * place + misprints] = word.number
        if place == word.length:
            return follows(node, word, at, place, misprints)
        if opening >> (word.key[place] & LETTER_BITS) & 1:
            if follows(node, word, at, place, misprints):
                return True
        if not run.mask >> (word.key[place] & LETTER_BITS) & 1:
            return False
        place += 1
    return False


cdef bint seat(
    const Node* node, int choice, const uint8_t* spare, int count, int8_t* seats, uint8_t* tried
) noexcept nogil:
    """Find a spare letter for a choice, moving others if need be: Kuhn's augmenting path."""
    cdef int i
    for i in range(count):
        if node.choices[choice] >> spare[i] & 1 and seats[i] < 0:
            seats[i] = choice
            return True
    for i in range(count):
        if node.choices[choice] >> spare[i] & 1 and not tried[i]:
            tried[i] = True
            if seat(node, seats[i], spare, count, seats, tried):
                seats[i] = choice
                return True
    return False


cdef bint draws(Node* node, const Attempt* word) noexcept nogil:
    """Whether the bag suits the entry's letters."""
    cdef uint8_t[MAX_LETTERS] spare, used, tried
    cdef int8_t[MAX_LETTERS] seats
    cdef int i, letter, count = 0, drawn = 0, seated = 0, eligible = 0
    cdef uint64_t others = 0
    for i in range(word.length):
        letter = word.key[i] & LETTER_BITS
        if node.counts[letter]:
            node.counts[letter] -= 1
            used[drawn] = letter
            drawn += 1
        else:
            spare[count] = letter
            others |= 1ULL << letter
            eligible += node.any_choice >> letter & 1
            count += 1
    for i in range(drawn):
        node.counts[used[i]] += 1
    if not node.step_count and others & ~node.free:
        return False
    if node.all_used and eligible + node.misprint < node.choice_count:
        return False
    if node.choice_count:
        memset(seats, -1, count)
    for i in range(node.choice_count):
        memset(tried, 0, count)
        seated += seat(node, i, spare, count, seats, tried)
        if node.all_used and i - seated >= node.misprint:
            return False
    drawn += min(seated + node.blanks, count)
    if not node.all_used:
        return drawn == word.length
    if word.length < node.bag_size or (node.only_these and word.length > node.bag_size):
        return False
    return drawn + (node.misprint and not node.step_count) == node.bag_size


cdef int matches(Node* node, Attempt* word) except -1 nogil:
    cdef int i
    if node.kind == TERM:
        if not node.shortest <= word.length <= node.longest:
            return False
        if node.step_count and not follows(node, word, 0, 0, node.misprint):
            return False
        return not node.has_bag or draws(node, word)
    for i in range(node.child_count):
        if matches(&node.children[i], word) != (node.kind == ALL):
            return node.kind == ANY
    return node.kind != ANY


cdef int read_steps(Node* node, tuple steps, list memory) except -1:
    cdef int i, letters = 0
    cdef bint has_variable = False, has_run = False
    cdef bint has_break = BREAK in [step.kind for step in steps]
    cdef Step* own
    node.step_count = len(steps)
    node.steps = <Step*>allocate(memory, sizeof(Step) * len(steps))
    for i, step in enumerate(steps):
        own = &node.steps[i]
        own.kind, own.mask, own.variable = step
        own.joined = has_break and i and node.steps[i - 1].kind == LETTER
        has_variable |= own.variable >= 0
        if own.kind == RUN and not has_variable:
            own.failures = <uint32_t*>allocate(memory, 4 * PLACES)
    for i in reversed(range(node.step_count)):
        own = &node.steps[i]
        own.letters_after, own.is_last_run = letters, not has_run
        letters += own.kind == LETTER
        has_run |= own.kind == RUN
    return 0


cdef int read_node(Node* node, object given, list memory) except -1:
    cdef int i
    cdef uint64_t mask
    node.kind = given.kind
    node.child_count = len(given.children)
    node.children = <Node*>allocate(memory, sizeof(Node) * node.child_count)
    for i, child in enumerate(given.children):
        read_node(&node.children[i], child, memory)
    steps, bag, node.shortest, node.longest, node.misprint, node.distinct, node.free = given.term
    read_steps(node, steps, memory)
    if bag:
        node.has_bag, node.all_used, node.only_these = True, bag.all_used, bag.only_these
        node.bag_size = len(bag.masks)
        node.choices = <uint64_t*>allocate(memory, 8 * node.bag_size)
        for mask in bag.masks:
            if count_bits(mask) == 1:
                node.counts[count_bits(mask - 1)] += 1
            elif mask == ~0ULL:
                node.blanks += 1
            else:
                node.choices[node.choice_count] = mask
                node.any_choice |= mask
                node.choice_count += 1
    return 0


cdef inline bint within(
    const Part* part, uint32_t entry, const uint8_t* penalties, int low, int high
) noexcept nogil:
    return low <= part.commonness[entry] - penalties[part.flags[entry]] < high


def scan(Index index not None, pattern, bounds, bint phrases, band, budget):
    cdef bytes by_flags = band.by_flags
    cdef const uint8_t* penalties = by_flags
    cdef int low = band.low, high = band.high, repeats = bounds.repeats
    cdef list memory = []
    cdef Node* root = <Node*>allocate(memory, sizeof(Node))
    cdef int shortest = max(bounds.shortest, 1), longest = min(bounds.longest, MAX_LETTERS)
    cdef uint64_t required = bounds.required, barred = ~<uint64_t>bounds.permitted
    cdef int p, kind, length, shelf
    cdef uint32_t group, entry, count = 0
    cdef size_t room = 0
    cdef const Part* part
    cdef Attempt word
    read_node(root, pattern, memory)
    memset(word.letters, -1, MAX_LETTERS)
    word.taken = word.number = 0
    start_pulse(&word.pulse, budget)
    for kind in range(1 + phrases):
        room += index.entry_count(kind, shortest, longest)
    cdef uint32_t* found = <uint32_t*>reserve(memory, 4 * room)
    with nogil:
        for p in range(index.part_count):
            part = &index.parts[p]
            for kind in range(1 + phrases):
                for length in range(shortest, longest + 1):
                    shelf, word.length = shelf_of(kind, length), length
                    for group in range(part.shelf_starts[shelf], part.shelf_starts[shelf + 1]):
                        if required & ~part.masks[group] or barred & part.masks[group]:
                            continue
                        if repeats and length - count_bits(part.masks[group]) < repeats:
                            continue
                        for entry in range(part.class_starts[group], part.class_starts[group + 1]):
                            if not within(part, entry, penalties, low, high):
                                continue
                            word.key = key_of(part, entry)
                            word.number += 1
                            if is_visible(part, entry) and matches(root, &word):
                                found[count] = part.first + entry
                                count += 1
                        spend(&word.pulse, 100)
    return as_numbers(found, count)
