"""Each tool, declared once. The command, the HTTP API, the menus and the forms are made from these.

A tool is the module of its name here. Its `OPERATIONS` has one, or one for each of its actions.
"""

from unpuzzle.core.quick_typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unpuzzle.operations.declaration import Operation

# In the order of the help and the menus. The summaries stand here so that help imports no solver.
TOOLS = {
    "cryptic": "solve, hint at or explain a cryptic clue of any kind",
    "anagram": "find exact anagrams, the likeliest crossword answer first",
    "clue": "find the fodder in an anagram clue, and solve it or give a hint",
    "match": "find the words and phrases that fit a pattern",
    "related": "find a word's synonyms, kinds and sound-alikes",
    "check": "say whether a word is listed, and suggest near spellings",
    "crossword": "show a crossword from a file or from the Guardian",
    "unjumble": "solve a Jumble: its scrambles, and then its final answer",
    "wheel": "find the words in a Word Wheel, a Target or a bee",
    "rack": "find the words that some tiles make, highest score first",
    "boggle": "find every word that can be traced on a board",
    "ladder": "find a shortest word ladder",
    "pie": "solve a Scrambled Pie: find the letter that every group lacks",
    "jumble": "set a scrambled word",
    "codeword": "solve or set a codeword, a grid in which numbers stand for letters",
    "decrypt": "solve a cryptogram, with or without its spaces",
    "decode": "find the words that a coded word could be",
    "encrypt": "make a cryptogram, in which no letter stands for itself",
    "logic": "solve, explain, set and convert logic puzzles",
    "dict": "list, import, export and edit dictionaries",
    "permute": "list the distinct arrangements of some letters",
    "evolve": "breed arrangements of some letters until one is a word",
}


def operations_of(*tools: str) -> list["Operation"]:
    modules = (__import__(f"{__name__}.{tool}", fromlist=["OPERATIONS"]) for tool in tools)
    return [operation for module in modules for operation in module.OPERATIONS]


def with_pages() -> list["Operation"]:
    """Those whose pages are just their forms."""
    # These have none, and are slow to import.
    tools = (tool for tool in TOOLS if tool not in ("crossword", "dict", "logic"))
    return [operation for operation in operations_of(*tools) if operation.page]
