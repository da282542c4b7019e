# A trie of strings from a to z, which grows. There is no module behind this file.

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memcpy

from unpuzzle.core.kernel cimport allocate

cdef enum:
    ALPHABET = 26
    # An answer's letters are the bits of a mask, and so are a clue's tokens.
    LONGEST_ANSWER = 31
    MOST_TOKENS = 31


cdef struct Node:
    uint32_t children[ALPHABET]  # 0 for none, since the root is nobody's child
    int32_t value  # 0 for none


cdef struct Trie:
    Node* nodes
    uint32_t size
    uint32_t room


cdef inline int start_trie(Trie* trie, list owner, uint32_t room) except -1:
    trie.nodes = <Node*>allocate(owner, room * sizeof(Node))
    trie.size, trie.room = 1, room
    return 0


cdef inline Node* node_for(Trie* trie, list owner, const uint8_t* codes, int size) except NULL:
    cdef uint32_t node = 0
    cdef int at
    if trie.size + size > trie.room:
        trie.room = 2 * trie.room + size
        trie.nodes = <Node*>memcpy(
            allocate(owner, trie.room * sizeof(Node)), trie.nodes, trie.size * sizeof(Node)
        )
    for at in range(size):
        if not trie.nodes[node].children[codes[at]]:
            trie.nodes[node].children[codes[at]] = trie.size
            trie.size += 1
        node = trie.nodes[node].children[codes[at]]
    return trie.nodes + node


cdef inline int encode(const uint8_t* text, size_t size, uint8_t* codes) noexcept nogil:
    """The codes of a text's letters, into room for twice the longest answer. 0 if they overflow."""
    cdef int count = 0
    cdef size_t at
    for at in range(size):
        if c"a" <= text[at] <= c"z":
            if count == 2 * LONGEST_ANSWER:
                return 0
            codes[count] = text[at] - c"a"
            count += 1
    return count


cdef inline uint32_t bits_between(int first, int end) noexcept nogil:
    return (1U << end) - (1U << first)
