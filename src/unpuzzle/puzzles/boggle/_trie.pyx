"""Builds the trie that `_tracing` walks."""

from libc.stdint cimport uint8_t
from libc.stdlib cimport qsort
from libc.string cimport memcmp

from unpuzzle.core.kernel cimport address, reserve
from unpuzzle.lexicon._index cimport (
    Index,
    Part,
    count_bits,
    first_entry,
    key_of,
    length_of,
    shelf_of,
)


cdef struct Word:
    const uint8_t* key
    uint32_t entry
    int length


cdef int compare(const void* one, const void* other) noexcept nogil:
    cdef const Word* a = <const Word*>one
    cdef const Word* b = <const Word*>other
    cdef int order = memcmp(a.key, b.key, min(a.length, b.length)) or a.length - b.length
    return order or (-1 if a.entry < b.entry else 1)


cdef uint32_t fill(
    Node* nodes, uint32_t at, uint32_t used, const Word* word, const Word* end, int depth
) noexcept nogil:
    """Make node `at` from the words that share `depth` letters. Returns how many nodes are used."""
    cdef const Word* after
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


def build_trie(Index index not None):
    cdef const Part* part = &index.parts[0]
    cdef uint32_t i, count = first_entry(part, shelf_of(True, 0))
    cdef list memory = []
    cdef Word* words = <Word*>reserve(memory, sizeof(Word) * count)
    cdef size_t size = 1
    cdef int shared
    with nogil:
        for i in range(count):
            words[i] = Word(key_of(part, i), i, length_of(part, i))
        qsort(words, count, sizeof(Word), compare)
        for i in range(count):
            shared = 0
            while i and shared < min(words[i].length, words[i - 1].length):
                if words[i].key[shared] != words[i - 1].key[shared]:
                    break
                shared += 1
            size += words[i].length - shared
    nodes = memoryview(bytearray(sizeof(Node) * size))
    fill(<Node*>address(nodes), 0, 1, words, words + count, 0)
    return {"nodes": nodes}
