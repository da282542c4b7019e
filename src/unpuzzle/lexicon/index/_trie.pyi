from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.index._index import Index

def build_trie(index: Index) -> Sections:
    """A trie of all the words in an index of one part, hidden or not."""
