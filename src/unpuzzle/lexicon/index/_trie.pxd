from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from unpuzzle.lexicon.index._index cimport count_bits


cdef struct Node:
    uint64_t letters  # that can come next
    uint32_t children  # where the first is; they lie together, in order, and after this node
    int32_t entry  # the first spelling of the word that ends here, or -1


cdef struct Spelling:
    const uint8_t* key
    uint32_t entry
    int length


cdef void sort_spellings(Spelling* spellings, size_t count) noexcept nogil
cdef object trie_of(const Spelling* in_order, size_t count)


cdef inline uint32_t child_of(const Node* node, int letter) noexcept nogil:
    """The node after a letter, or 0, which is the root, if no word goes on so."""
    if not node.letters >> letter & 1:
        return 0
    return node.children + count_bits(node.letters & ((1ULL << letter) - 1))


cdef inline int lowest_bit(uint64_t bits) noexcept nogil:
    return count_bits((bits & -bits) - 1)
