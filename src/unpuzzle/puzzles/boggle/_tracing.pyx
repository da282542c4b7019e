"""Walks a board and a trie together."""

from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcmp, memcpy

from unpuzzle.core.errors import OutOfTime
from unpuzzle.core.kernel cimport Pulse, address, allocate, heapify, sift_down, spend, start_pulse
from unpuzzle.lexicon.index._index cimport (
    MAX_LETTERS,
    Index,
    Part,
    count_bits,
    first_entry,
    is_visible,
    key_of,
    length_of,
    part_of,
    shelf_of,
)
from unpuzzle.lexicon.index._trie cimport Node, lowest_bit

cdef enum:
    LONGEST_TILE = 3

cdef object new_tuple = tuple.__new__


cdef struct Cell:
    uint64_t bit  # of its first letter; 0 for a hole, and while it is on the path
    uint64_t around  # the same, for all its neighbours
    uint16_t neighbours[8]
    uint8_t neighbour_count
    uint8_t length
    uint8_t letters[LONGEST_TILE]


cdef struct Found:
    uint32_t number
    uint32_t path  # where its cells start
    uint8_t cells


cdef struct Walk:
    Cell* cells
    const Part* part
    const Node* nodes
    uint8_t* seen  # a bit for each of the part's words
    int shortest
    uint16_t path[MAX_LETTERS + 1]
    Found* found
    uint16_t* paths
    size_t count, room, path_count, path_room
    Pulse pulse


cdef int grow(void** block, size_t size) except -1 nogil:
    cdef void* larger = realloc(block[0], size)
    if not larger:
        raise MemoryError
    block[0] = larger
    return 0


cdef int keep(Walk* walk, uint32_t entry, int cells) except -1 nogil:
    cdef const Part* part = walk.part
    cdef const uint8_t* key = key_of(part, entry)
    cdef int length = length_of(part, entry)
    walk.seen[entry >> 3] |= 1 << (entry & 7)
    if length < walk.shortest:
        return 0
    # The same word's other spellings follow its first.
    while not is_visible(part, entry):
        entry += 1
        if entry == part.size or length_of(part, entry) != length:
            return 0
        if memcmp(key_of(part, entry), key, length):
            return 0
    if walk.count == walk.room:
        walk.room = 2 * walk.room + 256
        grow(<void**>&walk.found, sizeof(Found) * walk.room)
    if walk.path_count + cells > walk.path_room:
        walk.path_room = 2 * walk.path_room + 2048
        grow(<void**>&walk.paths, 2 * walk.path_room)
    walk.found[walk.count] = Found(part.first + entry, walk.path_count, cells)
    memcpy(walk.paths + walk.path_count, walk.path, 2 * cells)
    walk.count += 1
    walk.path_count += cells
    return 0


cdef inline const Node* child(const Node* nodes, const Node* node, uint64_t bit) noexcept nogil:
    return nodes + node.children + count_bits(node.letters & (bit - 1))


cdef int enter(Walk* walk, const Node* node, int at, int depth) except -1 nogil:
    """Step into a cell, whose first letter must be one that can follow the node."""
    cdef Cell* cell = &walk.cells[at]
    cdef uint64_t bit = cell.bit
    cdef int i
    cdef uint32_t open_ways = 0
    node = child(walk.nodes, node, bit)
    for i in range(1, cell.length):
        if not node.letters >> cell.letters[i] & 1:
            return 0
        node = child(walk.nodes, node, 1ULL << cell.letters[i])
    walk.path[depth] = at
    if node.entry >= 0 and not walk.seen[node.entry >> 3] >> (node.entry & 7) & 1:
        keep(walk, node.entry, depth + 1)
    if not node.letters & cell.around:
        return 0
    spend(&walk.pulse, 40)
    # Gathered without a branch, since which neighbours will do cannot be predicted.
    for i in range(cell.neighbour_count):
        open_ways |= (node.letters & walk.cells[cell.neighbours[i]].bit != 0) << i
    cell.bit = 0
    while open_ways:
        enter(walk, node, cell.neighbours[lowest_bit(open_ways)], depth + 1)
        open_ways &= open_ways - 1
    cell.bit = bit
    return 0


cdef int lay_out(Cell* cells, int width, list tiles) except -1:
    cdef int at, row, column, height = len(tiles) // width
    cdef bytes tile
    cdef Cell* cell
    for at, tile in enumerate(tiles):
        if 0 < len(tile) <= LONGEST_TILE:
            cells[at].length = len(tile)
            memcpy(cells[at].letters, <const char*>tile, len(tile))
            cells[at].bit = 1ULL << cells[at].letters[0]
    for at in range(width * height):
        cell = &cells[at]
        for row in range(max(at // width - 1, 0), min(at // width + 2, height)):
            for column in range(max(at % width - 1, 0), min(at % width + 2, width)):
                if row * width + column != at:
                    cell.neighbours[cell.neighbour_count] = row * width + column
                    cell.around |= cells[row * width + column].bit
                    cell.neighbour_count += 1
    return 0


cdef class Tracing:
    cdef Index index
    cdef Walk walk
    cdef list memory, places
    cdef bytes scores
    cdef object kind
    cdef uint64_t* heap
    cdef size_t left
    cdef bint is_late

    def __init__(
        self, Index index not None, list tries, int width, list tiles, int shortest,
        bytes scores, kind, budget
    ):
        cdef Walk* walk = &self.walk
        cdef int p, at, size = len(tiles)
        self.index, self.scores, self.kind, self.memory = index, scores, kind, []
        self.places = [(at // width, at % width) for at in range(size)]
        walk.cells = <Cell*>allocate(self.memory, sizeof(Cell) * size)
        walk.shortest = shortest
        lay_out(walk.cells, width, tiles)
        start_pulse(&walk.pulse, budget)
        try:
            for p in range(index.part_count):
                walk.part = &index.parts[p]
                walk.nodes = <const Node*>address(tries[p]["nodes"])
                walk.seen = <uint8_t*>allocate(
                    self.memory, first_entry(walk.part, shelf_of(True, 0)) // 8 + 1
                )
                with nogil:
                    for at in range(size):
                        if walk.nodes.letters & walk.cells[at].bit:
                            enter(walk, walk.nodes, at, 0)
        except OutOfTime:
            self.is_late = True
        self.rank()

    cdef int rank(self) except -1:
        cdef const Part* part
        cdef uint32_t entry
        cdef uint64_t merit
        cdef size_t i
        self.left = self.walk.count
        self.heap = <uint64_t*>allocate(self.memory, 8 * self.left)
        for i in range(self.left):
            part = part_of(self.index.parts, self.walk.found[i].number)
            entry = self.walk.found[i].number - part.first
            merit = length_of(part, entry) << 8 | part.commonness[entry]
            self.heap[i] = merit << 32 | i
        heapify(self.heap, self.left)
        return 0

    def __dealloc__(self):
        free(self.walk.found)
        free(self.walk.paths)

    def __iter__(self):
        return self

    def __next__(self):
        if not self.left:
            raise OutOfTime if self.is_late else StopIteration
        cdef const Found* found = &self.walk.found[<uint32_t>self.heap[0]]
        cdef const Part* part = part_of(self.index.parts, found.number)
        cdef uint32_t entry = found.number - part.first
        cdef int i
        self.left -= 1
        sift_down(self.heap, self.left, 0, self.heap[self.left])
        cdef tuple path = PyTuple_New(found.cells)
        for i in range(found.cells):
            place = self.places[self.walk.paths[found.path + i]]
            Py_INCREF(place)
            PyTuple_SET_ITEM(path, i, place)
        text = part.texts[part.text_starts[entry]:part.text_starts[entry + 1]].decode()
        return new_tuple(self.kind, (text, self.scores[length_of(part, entry)], path))
