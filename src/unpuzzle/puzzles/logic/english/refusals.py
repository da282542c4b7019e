"""Says why a sentence cannot be read, and which of its words were passed over without a right."""

from collections.abc import Sequence
from itertools import pairwise

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.english.lattice import Lattice, is_meaningful, is_open
from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, SaysNothing, Unclear, atoms_in
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.english.vocabulary import WARNINGS, classes, phrases, verb_of
from unpuzzle.puzzles.logic.model.names import nearest, unknown_item
from unpuzzle.puzzles.logic.model.puzzle import items_in
from unpuzzle.puzzles.logic.words.tokens import TITLES, Token

_MISSPELT = 0.8


def _strangers(subject: Subject, tokens: Sequence[Token], found: Sequence[Mention]) -> list[Token]:
    taken = {at for mention in found for at in range(mention.start, mention.end)}
    return [
        token
        for at, token in enumerate(tokens)
        if at not in taken and token.kind == "word" and is_open(token.key)
        if not (token.key in TITLES or token.key in phrases() or subject.has(token.key))
    ]


def _names(strangers: Sequence[Token], tokens: Sequence[Token]) -> list[Token]:
    """Those that have a capital for no other reason."""
    is_shouted = all(token.text == token.text.upper() for token in tokens)
    return [t for t in strangers if t.text[0].isupper() and t is not tokens[0] and not is_shouted]


def require_no_misspelling(
    subject: Subject, tokens: Sequence[Token], found: Sequence[Mention]
) -> None:
    """A misspelt name among several others would otherwise just be passed over."""
    for token in _names(_strangers(subject, tokens, found), tokens):
        if len(token.key) > 3 and (meant := nearest(token.key, subject.puzzle.names, _MISSPELT)):
            raise unknown_item(subject.puzzle, token.text, meant)


def account_for_all(scene: Scene, formula: Formula, found: Sequence[Mention]) -> None:
    """No name may go missing between the words and their meaning."""
    puzzle = scene.puzzle
    spoken_of = {item for atom in atoms_in(formula) for item in items_in(atom)}
    for mention in found:
        # An item of a scale may have become a number.
        if mention.is_firm and (spoken_of | scene.subject.marks).isdisjoint(mention.items):
            name = quoted(puzzle.names[mention.items[0]])
            raise SaysNothing(f"it is not clear what is said of {name}")
    for token in _names(
        _strangers(scene.subject, scene.sentence.tokens, found), scene.sentence.tokens
    ):
        if token.key in scene.sentence.alone:
            scene.assume(f"{quoted(token.text)} is no item, and was passed over")


def chatter(
    subject: Subject, tokens: Sequence[Token], found: Sequence[Mention]
) -> list[tuple[int, int]]:
    """Stretches, set off by commas or by "and", that have no item and no word that could matter."""
    if not found or len(tokens) > 60 or Lattice(tokens, found, subject).warnings:
        return []
    taken = {at for mention in found for at in range(mention.start, mention.end)}
    cuts = [at for at, token in enumerate(tokens) if token.key in (",", "and", "but")]
    cuts = [at for at in cuts if at - 1 not in cuts]
    stretches = []
    for start, end in pairwise([0, *cuts, len(tokens)]):
        words = [token for token in tokens[start:end] if token.kind != "mark"]
        has_weight = any(is_meaningful(t.key) or t.key in classes()["weighty"] for t in words)
        has_stranger = _names(_strangers(subject, words, ()), tokens)
        if words[2:] and taken.isdisjoint(range(start, end)) and not (has_weight or has_stranger):
            is_closed = end < len(tokens) and tokens[end].kind == "mark"
            stretches.append((start, end + (is_closed and words[0].key not in ("and", "but"))))
    return stretches


def cause(
    subject: Subject,
    tokens: Sequence[Token],
    found: Sequence[Mention],
    lattice: Lattice,
    errors: Sequence[InputError],
) -> InputError:
    """`errors` are those of its trees, the likeliest first."""
    puzzle = subject.puzzle
    for words, kind in lattice.warnings:
        # The grammar has a use for some of the words that are otherwise not understood.
        if kind != "unplaced" or not errors or isinstance(errors[0], SaysNothing):
            return Unclear(f"{quoted(words)} {WARNINGS[kind]}")
    if errors and not isinstance(errors[0], SaysNothing):
        return errors[0]
    strangers = [token for token in _strangers(subject, tokens, found) if not verb_of(token.key)]
    for token in strangers:
        if meant := nearest(token.key, puzzle.names, _MISSPELT):
            return unknown_item(puzzle, token.text, meant)
    if errors:
        suspects = [t for t in strangers if t.text[0].isupper()] or [
            t for t in strangers if t is tokens[-1]
        ]
        return unknown_item(puzzle, suspects[-1].text) if suspects else errors[0]
    return Unclear("its grammar is not understood")
