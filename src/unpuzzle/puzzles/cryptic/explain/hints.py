"""Hints. Each says what most of the likely readings agree on, or that it is not sure."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from unpuzzle.puzzles.cryptic.explain import doubts
from unpuzzle.puzzles.cryptic.explain.account import Account
from unpuzzle.puzzles.cryptic.explain.explanation import listing, with_article
from unpuzzle.puzzles.cryptic.explain.pieces import (
    DEFINITION,
    FODDER,
    INDICATOR,
    SUBSTITUTION,
    Piece,
    devices_of,
    leaf_piece,
    pieces_of,
)
from unpuzzle.puzzles.cryptic.grammar.reading import ALL_IN_ONE, DOUBLE, STRAIGHT, Node
from unpuzzle.puzzles.cryptic.rank.ranking import confidence_in

HINTS = (1, 2, 3, 4)

Chance = tuple[float, Account]


class CrypticHint(NamedTuple):
    """It has the hints before it too. A field is None until it is revealed, or if it is unsure."""

    text: str
    confidence: str  # of its last sentence
    definition: str | None = None
    devices: tuple[str, ...] | None = None
    pieces: tuple[Piece, ...] = ()
    first_letter: str | None = None


def hint_of(level: int, chances: list[Chance]) -> CrypticHint:
    """`chances` has each possible answer's reading. A given answer is the only one."""
    steps = [step(chances) for step in (_first_hint, _second_hint, _third_hint, _last_hint)[:level]]
    return CrypticHint(
        text=" ".join(each.text for each in steps),
        confidence=steps[-1].confidence,
        definition=steps[0].definition,
        devices=steps[1].devices if level > 1 else None,
        pieces=tuple(sorted((p for each in steps for p in each.pieces), key=lambda p: p.start)),
        first_letter=steps[-1].first_letter,
    )


def _first_hint(chances: list[Chance]) -> CrypticHint:
    found, confidence = _agreed(chances, _side, lambda each: each.trust_in_definition)
    if not found:
        return CrypticHint("I am not sure where the definition is.", confidence)
    pieces = _pieces(found, DEFINITION)
    return CrypticHint(_where(found, confidence), confidence, pieces[0].words, pieces=pieces)


def _second_hint(chances: list[Chance]) -> CrypticHint:
    found, confidence = _agreed(chances, _devices, lambda each: each.trust_in_wordplay)
    if not found:
        return CrypticHint("I am not sure how the wordplay works.", confidence)
    pieces = _pieces(found, INDICATOR)
    return CrypticHint(_how(found, confidence), confidence, None, _devices(found), pieces)


def _third_hint(chances: list[Chance]) -> CrypticHint:
    found, confidence = _agreed(chances, _sources, lambda each: each.trust_in_wordplay)
    if found:
        return CrypticHint(_whence(found, confidence), confidence, pieces=_sources(found))
    text = "I am not sure which words give letters"
    found, confidence = _agreed(chances, _likely_piece, _trust_in_likely_piece)
    if found and (piece := _likely_piece(found)):
        text += f', but "{piece.words}" probably gives {piece.letters}.'
        return CrypticHint(text, confidence, pieces=(piece,))
    return CrypticHint(f"{text}.", confidence)


def _last_hint(chances: list[Chance]) -> CrypticHint:
    found, confidence = _agreed(chances, _first_letter, lambda _: 1)
    if not found:
        return CrypticHint("I am not sure of the first letter.", confidence)
    text = f"It{_hedge(confidence)} starts with {_first_letter(found)}."
    return CrypticHint(text, confidence, first_letter=_first_letter(found))


def _agreed(
    chances: list[Chance], claim: Callable[[Account], Hashable], trust: Callable[[Account], float]
) -> tuple[Account | None, str]:
    """The likeliest reading of those that make the likeliest claim, unless that is a guess."""
    support: dict[Hashable, list[Chance]] = defaultdict(list)
    for chance, account in chances:
        support[claim(account)].append((chance * trust(account), account))
    best = max(support.values(), key=lambda group: sum(each[0] for each in group), default=[])
    confidence = confidence_in(sum(each[0] for each in best))
    return max(best, key=lambda each: each[0])[1] if confidence != "low" else None, confidence


def _hedge(confidence: str) -> str:
    return "" if confidence == "high" else " probably"


def _pieces(account: Account, role: str) -> tuple[Piece, ...]:
    return tuple(each for each in pieces_of(account.clue, account.shown) if each.role == role)


def _side(account: Account) -> str:
    kind, first = account.shown.kind, account.shown.definitions[0].first
    return kind if kind in (ALL_IN_ONE, DOUBLE, STRAIGHT) else "end" if first else "start"


def _devices(account: Account) -> tuple[str, ...]:
    return tuple(devices_of(account.clue, account.shown))


def _first_letter(account: Account) -> str:
    return account.candidate.letters[0].upper()


def _sources(account: Account) -> tuple[Piece, ...]:
    """The words that give letters, with one of them solved if there are several."""
    leaves = sorted(node for node in account.shown.nodes() if not node.parts)
    solved = _to_solve(leaves, account) if leaves[1:] else None
    pieces = [(leaf_piece(account.clue, leaf), leaf is solved) for leaf in leaves]
    return tuple(each if is_solved else each._replace(letters=None) for each, is_solved in pieces)


def _to_solve(leaves: list[Node], account: Account) -> Node | None:
    """It is never nearly the whole answer. Nor, if possible, is it the start, which comes next."""
    answer = account.candidate.letters
    return max(
        (
            leaf
            for leaf in leaves
            if leaf.device not in ("fodder", "literal") and len(leaf.letters) < len(answer) - 1
        ),
        key=lambda leaf: (leaf.letters[0] != answer[0], len(leaf.letters)),
        default=None,
    )


def _likely_piece(account: Account) -> Piece | None:
    """A piece that can be trusted although the rest cannot. A single letter fits by chance."""
    pieces = (node for node in account.shown.nodes() if node.device == "piece" and node.letters[1:])
    solved = _to_solve([each for each in pieces if doubts.is_likely(each)], account)
    return leaf_piece(account.clue, solved) if solved else None


def _trust_in_likely_piece(account: Account) -> float:
    return account.model.weights["piece_trust"] if _likely_piece(account) else 0


def _where(account: Account, confidence: str) -> str:
    side, hedge = _side(account), _hedge(confidence)
    words = listing(f'"{each.words}"' for each in _pieces(account, DEFINITION))
    if side == DOUBLE:
        return f"There are{hedge} two definitions: {words}."
    if side in (ALL_IN_ONE, STRAIGHT):
        return f"The whole clue is{hedge} the definition."
    return f"The definition is{hedge} at the {side}: {words}."


def _how(account: Account, confidence: str) -> str:
    if not account.shown.trees:
        return f"There is{_hedge(confidence)} no wordplay beyond that."
    named = []
    for device in _devices(account):
        signs = [f'"{each.words}"' for each in _pieces(account, INDICATOR) if each.device == device]
        if device != "all-in-one":
            named.append(
                with_article(device) + (f" (signalled by {listing(signs)})" if signs else "")
            )
    return f"The wordplay{_hedge(confidence)} uses {listing(named)}."


def _whence(account: Account, confidence: str) -> str:
    sources = _sources(account)
    if not sources:
        return "No words give letters, so go by the meaning."
    ways = ((FODDER, "letters from {}"), (SUBSTITUTION, "something that means {}"))
    named = [way.format(f'"{s.words}"') for s in sources for role, way in ways if s.role == role]
    text = f"You{_hedge(confidence)} need {listing(named)}."
    solved = [f' Here "{each.words}" gives {each.letters}.' for each in sources if each.letters]
    return text + "".join(solved)
