"""Builds tries of words, for searches that go a letter at a time."""

from libc.stdlib cimport qsort
from libc.string cimport memcmp

from unpuzzle.core.kernel cimport address, reserve
from unpuzzle.lexicon.index._index cimport Index, Part, first_entry, key_of, length_of, shelf_of


cdef int compare(const void* one, const void* other) noexcept nogil:
    cdef const Spelling* a = <const Spelling*>one
    cdef const Spelling* b = <const Spelling*>other
    cdef int order = memcmp(a.key, b.key, min(a.length, b.length)) or a.length - b.length
    return order or (-1 if a.entry < b.entry else 1)


cdef uint32_t fill(
    Node* nodes, uint32_t at, uint32_t used, const Spelling* word, const Spelling* end, int depth
) noexcept nogil:
    """Make node `at` from the words that share `depth` letters. Returns how many nodes are used."""
    cdef const Spelling* after
    nodes[at] = Node(0, used, -1)
    if word < end and word.length == depth:
        nodes[at].entry = word.entry
    while word < end and word.length == depth:
        word += 1
    after = word
    while after < end:
        nodes[at].letters |= 1ULL << after.key[depth]
        after += 1
    cdef uint32_t child = used
    used += count_bits(nodes[at].letters)
    while word < end:
        after = word
        while after < end and after.key[depth] == word.key[depth]:
            after += 1
        used = fill(nodes, child, used, word, after, depth + 1)
        child, word = child + 1, after
    return used


cdef void sort_spellings(Spelling* spellings, size_t count) noexcept nogil:
    """By their letters, and then by their entries' numbers."""
    qsort(spellings, count, sizeof(Spelling), compare)


cdef object trie_of(const Spelling* in_order, size_t count):
    cdef size_t i, size = 1
    cdef int shared
    for i in range(count):
        shared = 0
        while i and shared < min(in_order[i].length, in_order[i - 1].length):
            if in_order[i].key[shared] != in_order[i - 1].key[shared]:
                break
            shared += 1
        size += in_order[i].length - shared
    nodes = memoryview(bytearray(sizeof(Node) * size))
    fill(<Node*>address(nodes), 0, 1, in_order, in_order + count, 0)
    return nodes


def build_trie(Index index not None):
    cdef const Part* part = &index.parts[0]
    cdef uint32_t i, count = first_entry(part, shelf_of(True, 0))
    cdef list memory = []
    cdef Spelling* words = <Spelling*>reserve(memory, sizeof(Spelling) * count)
    with nogil:
        for i in range(count):
            words[i] = Spelling(key_of(part, i), i, length_of(part, i))
        sort_spellings(words, count)
    return {"nodes": trie_of(words, count)}
