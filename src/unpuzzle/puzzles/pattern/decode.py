"""`decode`: the words that have a coded word's pattern of repeated letters."""

from collections.abc import Iterator

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.lexicon.folding import fold
from unpuzzle.puzzles.cipher_hints import (
    Known,
    read_known,
    read_numbers_known,
    symbols_in,
    written_known,
)
from unpuzzle.puzzles.familiarity import Word
from unpuzzle.puzzles.given import (
    DASH_NOTE,
    dashes_as_unknown,
    has_stray_dashes,
    require_few_letters,
)
from unpuzzle.puzzles.pattern.match import fitting_words
from unpuzzle.puzzles.pattern.model import ANY_LETTER, BREAK, LETTER, TERM, Node, Step, Term
from unpuzzle.puzzles.pattern.syntax import UNKNOWNS, mistake_at, tidy_pattern

_APOSTROPHES = "'’‘"
_SQUARES_NOTE = "took each number as one square; for a phrase, put hyphens between its words"


def decode(
    pattern: str | None = None,
    *,
    distinct: bool = False,
    cipher: str | None = None,
    known: Known = (),
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Word]:
    """The words that fit a pattern such as `1*221E`, or a `cipher` word, the most familiar first.

    In a pattern, `*` is one unknown letter, equal digits are equal letters, and letters are known.
    With `distinct`, as always in a cipher, different symbols are different letters. `known` gives
    some of the cipher's key, as `D=E`. Numbers between spaces are a codeword's squares.
    """
    require_limit(limit)
    if (pattern is None) == (cipher is None):
        raise InputError("give either a pattern or `cipher`")
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    text = tidy_pattern(cipher or pattern or "")
    notes = list(lexicon.notes)
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    if squares := _squares(text, lexicon):
        numbered = read_numbers_known([written_known(known)], lexicon.folding)
        key = {str(number): letter for number, letter in numbered.items()}
        key |= {square: square for square in squares if square.isalpha()}
        node = Node(TERM, term=_term(squares, key, True, lexicon))
        notes.append(_SQUARES_NOTE)
        return Results(fitting_words(node, lexicon, budget), limit=limit, notes=notes)
    key = read_known(known, lexicon.folding)
    if key and cipher is None:
        raise InputError("`known` goes with `cipher`; in a pattern, letters are known")
    if cipher is None and has_stray_dashes(text):
        text = dashes_as_unknown(text)
        notes.append(DASH_NOTE)
    symbols, apostrophes = _symbols(text, cipher is not None, lexicon)
    if cipher is None:
        key = {symbol: symbol for symbol in symbols if symbol.isalpha()}
    term = _term(symbols, key, distinct or cipher is not None, lexicon)
    found = fitting_words(Node(TERM, term=term), lexicon, budget, phrases=" " in symbols)
    if apostrophes:
        found = _with_apostrophes(found, apostrophes, lexicon)
    return Results(found, limit=limit, notes=notes)


def _squares(text: str, dictionary: Dictionary) -> list[str]:
    """A codeword's numbers, with any letters and unknowns among them, if that is what this is."""
    words = text.replace(",", " ").split()
    is_number = [word.isdecimal() and len(word) <= 2 for word in words]
    if len(words) < 3 or not any(is_number):
        return []
    squares = []
    for at, word in enumerate(words):
        if is_number[at]:
            squares.append(str(int(word)))
        elif word in ("*", *UNKNOWNS):
            squares.append(f"*{at}")
        elif len(word) == len(letter := dictionary.folding.letters_of(word)) == 1:
            squares.append(letter)
        else:
            return []
    require_few_letters("word", len(squares))
    return squares


def _symbols(text: str, is_cipher: bool, dictionary: Dictionary) -> tuple[list[str], set[int]]:
    """With a space for each break; and how many letters come before each inner apostrophe."""
    symbols: list[str] = []
    apostrophes = set()
    letters = 0
    for at, char in enumerate(text):
        own = list(symbols_in(char, dictionary.folding))
        if not is_cipher and char in f"*{UNKNOWNS}":
            own = [f"*{at}"]
        if own:
            symbols += own
            letters += len(own)
        elif char in _APOSTROPHES:
            apostrophes.add(letters)
        elif fold(char) in (" ", "-"):
            symbols += [" "] if symbols and symbols[-1] != " " else []
        elif not is_cipher or char in "*@#[]":
            raise mistake_at(text, at, f"{quoted(char)} cannot stand here")
    if not letters:
        raise InputError(f"there are no letters in {quoted(text)}")
    require_few_letters("word", letters)
    return symbols[:-1] if symbols[-1] == " " else symbols, apostrophes - {0, letters}


def _term(symbols: list[str], key: dict[str, str], distinct: bool, dictionary: Dictionary) -> Term:
    mask = dictionary.alphabet.mask
    free = ANY_LETTER & ~mask(key.values()) if distinct else ANY_LETTER
    unknown = list(dict.fromkeys(symbol for symbol in symbols if symbol != " "))

    def step(symbol: str) -> Step:
        if symbol == " ":
            return Step(BREAK)
        if symbol in key:
            return Step(LETTER, mask(key[symbol]))
        return Step(LETTER, free, unknown.index(symbol))

    return Term(tuple(map(step, symbols)), distinct=distinct)


def _with_apostrophes(
    words: Iterator[Word], places: set[int], dictionary: Dictionary
) -> Iterator[Word]:
    """Lists leave out possessives, so a final 's may be put on any word that ends in s."""
    letters_of = dictionary.folding.letters_of
    shown, possessives = set(), []
    for word in words:
        text = word.text
        own = {len(letters_of(text[:at])) for at, char in enumerate(text) if char in _APOSTROPHES}
        if own == places:
            shown.add(text)
            yield word
        elif not own and text[-1] in "sS" and places == {len(letters_of(text)) - 1}:
            possessives += [f"{text[:-1]}'{text[-1]}"] if text[:-1] in dictionary else []
    yield from (Word(text) for text in possessives if text not in shown)
