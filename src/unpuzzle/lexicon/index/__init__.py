"""The index that kernels search: building it, caching it, and laying `mine` over it."""
