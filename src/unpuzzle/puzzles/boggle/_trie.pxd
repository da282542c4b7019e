from libc.stdint cimport int32_t, uint32_t, uint64_t


cdef struct Node:
    uint64_t letters  # that can come next
    uint32_t children  # where the first is; they lie together, in order
    int32_t entry  # the first spelling of the word that ends here, or -1
