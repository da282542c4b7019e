"""Sorts entries into the index that `_index` reads."""

from libc.math cimport NAN, fmax
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport qsort
from libc.string cimport memchr, memcmp, memcpy

from unpuzzle.core.kernel cimport address, allocate
from unpuzzle.lexicon.index._index cimport (
    HYPHEN_BEFORE,
    LETTER_BITS,
    MAX_LETTERS,
    SHELVES,
    SPACE_BEFORE,
    mask_of,
    shelf_of,
)

cdef enum:
    SPACE_MARK = 64
    HYPHEN_MARK = 65
    END_MARK = 66

SPACE, HYPHEN, END = SPACE_MARK, HYPHEN_MARK, END_MARK


cdef struct Record:
    uint64_t mask
    double score
    const uint8_t* key  # followed by its letters, sorted
    const char* text
    uint32_t line
    uint16_t text_size
    uint8_t shelf
    uint8_t length
    uint8_t commonness
    uint8_t flags


cdef inline int compare_classes(const Record* a, const Record* b) noexcept nogil:
    if a.shelf != b.shelf:
        return a.shelf - b.shelf
    if a.mask != b.mask:
        return -1 if a.mask < b.mask else 1
    return memcmp(a.key + a.length, b.key + b.length, a.length)


cdef int compare(const void* one, const void* other) noexcept nogil:
    cdef const Record* a = <const Record*>one
    cdef const Record* b = <const Record*>other
    cdef int order = compare_classes(a, b) or memcmp(a.key, b.key, a.length)
    if order:
        return order
    if a.commonness != b.commonness:
        return b.commonness - a.commonness
    if a.score > b.score or a.score < b.score:
        return -1 if a.score > b.score else 1
    if a.flags != b.flags:
        return a.flags - b.flags
    return -1 if a.text < b.text else a.text > b.text


cdef bint read_key(const uint8_t* marked, size_t size, uint8_t* key, Record* record) noexcept nogil:
    """Fill in a record's key. False if it has no letters, or too many."""
    cdef uint8_t pending = 0, letter
    cdef bint phrase = False
    cdef int length = 0, i, j
    cdef size_t at
    for at in range(size):
        if marked[at] == SPACE_MARK:
            pending = SPACE_BEFORE
        elif marked[at] == HYPHEN_MARK:
            pending = pending or HYPHEN_BEFORE
        elif length == MAX_LETTERS:
            return False
        else:
            key[length] = marked[at] | (pending if length else 0)
            phrase |= key[length] > LETTER_BITS
            length += 1
            pending = 0
    for i in range(length):
        letter = key[i] & LETTER_BITS
        j = length + i
        while j > length and key[j - 1] > letter:
            key[j] = key[j - 1]
            j -= 1
        key[j] = letter
    record.key = key
    record.length = length
    record.mask = mask_of(key, length)
    record.shelf = shelf_of(phrase, length)
    return length > 0


cdef inline bint same_entry(const Record* a, const Record* b) noexcept nogil:
    return a.text_size == b.text_size and memcmp(a.text, b.text, a.text_size) == 0


cdef inline bint same_key(const Record* a, const Record* b) noexcept nogil:
    return a.length == b.length and memcmp(a.key, b.key, a.length) == 0


cdef uint32_t drop_repeats(Record* records, uint32_t count) noexcept nogil:
    cdef uint32_t i, kept = 0, earlier
    for i in range(count):
        earlier = kept
        while earlier and same_key(&records[earlier - 1], &records[i]):
            if same_entry(&records[earlier - 1], &records[i]):
                records[earlier - 1].score = fmax(records[earlier - 1].score, records[i].score)
                break
            earlier -= 1
        else:
            records[kept] = records[i]
            kept += 1
    return kept


def build_index(bytes texts, bytes marked, bytes commonness, bytes flags, bytes scores):
    cdef uint32_t i, count = 0, total = len(flags)
    if not texts.count(b"\n") == marked.count(END_MARK) == len(commonness) == total:
        raise ValueError("the columns differ in length")
    if len(scores) not in (0, sizeof(double) * total):
        raise ValueError("the scores differ in length")
    cdef const double* score = <const double*>address(scores) if scores else NULL
    cdef list memory = []
    cdef Record* records = <Record*>allocate(memory, sizeof(Record) * total)
    cdef uint8_t* key = <uint8_t*>allocate(memory, 2 * len(marked))
    cdef const char* text = texts
    cdef const char* texts_end = text + len(texts)
    cdef const uint8_t* marks = marked
    cdef const uint8_t* marks_end = marks + len(marked)
    cdef const uint8_t* rating = commonness
    cdef const uint8_t* flag = flags
    cdef size_t size, text_size
    cdef Record* record
    with nogil:
        for i in range(total):
            record = &records[count]
            record.text = text
            text_size = <const char*>memchr(text, c"\n", texts_end - text) - text
            record.text_size = text_size
            record.line = i
            record.commonness = rating[i]
            record.flags = flag[i]
            record.score = score[i] if score else NAN
            size = <const uint8_t*>memchr(marks, END_MARK, marks_end - marks) - marks
            if text_size == record.text_size and read_key(marks, size, key, record):
                key += 2 * record.length
                count += 1
            text += text_size + 1
            marks += size + 1
        qsort(records, count, sizeof(Record), compare)
        count = drop_repeats(records, count)
    cdef dict sections = write_sections(records, count)
    cdef uint8_t* kept = <uint8_t*>add_section(sections, "kept", total)
    for i in range(count):
        kept[records[i].line] = 1
    cdef double* sorted_scores
    if scores:
        sorted_scores = <double*>add_section(sections, "scores", sizeof(double) * count)
        for i in range(count):
            sorted_scores[i] = records[i].score
    return sections


cdef void* add_section(dict sections, str name, size_t size) except? NULL:
    sections[name] = memoryview(bytearray(size))
    return <void*>address(sections[name])


cdef dict write_sections(const Record* records, uint32_t count):
    cdef uint32_t i, classes = 0, key_size = 0, text_size = 0
    cdef int shelf = 0
    for i in range(count):
        classes += i == 0 or compare_classes(&records[i - 1], &records[i]) != 0
        key_size += records[i].length
        text_size += records[i].text_size

    cdef dict out = {}
    cdef uint32_t* shelf_starts = <uint32_t*>add_section(out, "shelf_starts", 4 * (SHELVES + 1))
    cdef uint64_t* masks = <uint64_t*>add_section(out, "masks", 8 * classes)
    cdef uint32_t* class_starts = <uint32_t*>add_section(out, "class_starts", 4 * (classes + 1))
    cdef uint32_t* key_starts = <uint32_t*>add_section(out, "key_starts", 4 * (count + 1))
    cdef uint8_t* keys = <uint8_t*>add_section(out, "keys", key_size)
    cdef uint32_t* text_starts = <uint32_t*>add_section(out, "text_starts", 4 * (count + 1))
    cdef char* texts = <char*>add_section(out, "texts", text_size)
    cdef uint8_t* commonness = <uint8_t*>add_section(out, "commonness", count)
    cdef uint8_t* flags = <uint8_t*>add_section(out, "flags", count)

    classes = 0
    for i in range(count):
        if i == 0 or compare_classes(&records[i - 1], &records[i]):
            while shelf <= records[i].shelf:
                shelf_starts[shelf] = classes
                shelf += 1
            masks[classes] = records[i].mask
            class_starts[classes] = i
            classes += 1
        memcpy(keys + key_starts[i], records[i].key, records[i].length)
        key_starts[i + 1] = key_starts[i] + records[i].length
        memcpy(texts + text_starts[i], records[i].text, records[i].text_size)
        text_starts[i + 1] = text_starts[i] + records[i].text_size
        commonness[i] = records[i].commonness
        flags[i] = records[i].flags
    class_starts[classes] = count
    for shelf in range(shelf, SHELVES + 1):
        shelf_starts[shelf] = classes
    return out
