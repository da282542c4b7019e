"""What the site offers, as its front page and its menus list it."""

from typing import NamedTuple


class Tool(NamedTuple):
    name: str
    path: str
    summary: str


class Section(NamedTuple):
    name: str
    heading: str  # on the front page; none, to share the one before
    tools: tuple[Tool, ...]

    @property
    def path(self) -> str:
        return self.tools[0].path


def _alone(tool: Tool, heading: str = "") -> Section:
    return Section(tool.name, heading, (tool,))


SECTIONS = (
    _alone(
        Tool(
            "Anagrams", "/anagrams", "Paste a clue, pick its fodder, and get a hint or the answer."
        ),
        "Cryptic crosswords",
    ),
    _alone(
        Tool("Crosswords", "/crosswords", "Solve the Guardian’s, or one from a .puz or .ipuz file.")
    ),
    _alone(
        Tool("Cryptograms", "/decrypt", "Paste a coded quotation, and steer the solver by hints."),
        "Codes and logic",
    ),
    Section(
        "Logic",
        "",
        (
            Tool("Logic puzzles", "/logic", "Play a grid, a row of houses or a scrambled list."),
            Tool(
                "Logic solver", "/logic/solver", "Paste or write one; get it solved and explained."
            ),
        ),
    ),
    Section(
        "Finders",
        "Word finders",
        (
            Tool("Match", "/match", "Complete a word from the letters that you have."),
            Tool("Decode", "/decode", "Find words by their pattern of repeated letters."),
            Tool("Rack", "/rack", "See what your tiles can make, highest score first."),
            Tool("Ladder", "/ladder", "Get from one word to another, a letter at a time."),
            Tool("Pie", "/pie", "Find the letter that every slice lacks."),
            Tool("Boggle", "/boggle", "Find every word on a board, and its path."),
            Tool("Permute", "/permute", "List every arrangement, and see how it is done."),
            Tool("Evolve", "/evolve", "Watch a genetic algorithm breed an anagram."),
            Tool("Check", "/check", "See whether a word is listed, and how it is spelled."),
        ),
    ),
    Section(
        "Games",
        "Games",
        (
            Tool(
                "Cryptoquote", "/play/cryptoquote", "Crack a coded saying, or set one for a friend."
            ),
            Tool("Jumble", "/play/jumble", "Unscramble a word."),
            Tool("Scrambled Pie", "/play/pie", "One letter completes all four slices."),
            Tool("Word ladder", "/play/ladder", "Climb from word to word, against par."),
            Tool("WordFinder", "/play/wordfinder", "Trace words, and then see what you missed."),
        ),
    ),
    _alone(
        Tool("Dictionaries", "/dictionaries", "Bring your own word lists, and add or hide words."),
        "Your words",
    ),
)
TOOLS = tuple(tool for section in SECTIONS for tool in section.tools)


def section_of(path: str) -> Section | None:
    owners = (each for each in SECTIONS if any(path.startswith(tool.path) for tool in each.tools))
    return next(owners, None)
