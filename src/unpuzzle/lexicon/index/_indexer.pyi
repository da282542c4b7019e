SPACE: int
HYPHEN: int
END: int

def build_index(
    texts: bytes, marked: bytes, commonness: bytes, flags: bytes, scores: bytes
) -> dict[str, memoryview]:
    """Index lines of UTF-8. `marked` is the same lines as letter codes, SPACE, HYPHEN and END.

    Repeated lines, and those with no letters or too many, are left out. The section `kept`
    has a byte for each line, which is 1 if it was not.
    """
