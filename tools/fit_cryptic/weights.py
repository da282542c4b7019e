"""Fits the parser's weights, by a softmax regression of the answer against the other finalists."""

import numpy as np

from tools.fit_cryptic.contests import Contest
from tools.fit_weights.regression import Start, best_moves, starts
from unpuzzle.puzzles.cryptic.grammar.devices import INDICATORS
from unpuzzle.puzzles.cryptic.grammar.roles import WORD_ROLES

_ROLES = (*WORD_ROLES, *INDICATORS)
# Round guesses. They are flatter than a generative model's, whose parts are not really independent.
STARTS: dict[str, Start] = {
    **starts(0, 0.15, " ".join(f"{role}_mark" for role in _ROLES)),
    **starts(0.7, 0.03, " ".join(f"{role}_surprise" for role in WORD_ROLES)),
    **starts(0.85, 0.03, " ".join(f"{role}_surprise" for role in INDICATORS)),
    **starts(2.5, 0.3, "novel_mark piece_opens_mark piece_pause rising_across lacking"),
    **starts(0.6, 0.3, "opens_mark link_mark idle_mark"),
    **starts(0.3, 0.3, "within_mark piece_within_mark"),
    **starts(0, 0.001, "standard"),
    **starts(4.5, 0.5, "straight double partial initial is_unlisted"),
    **starts(2, 0.5, "all_in_one counted hidden_at_edge anagram_extra anagram_unsignalled"),
    **starts(-1.7, 0.2, "word"),
    **starts(-0.55, 0.1, "letter uses"),
    **starts(-11, 1, "definition_cosine"),
    **starts(-9, 1, "piece_cosine"),
    **starts(-4, 1, "counted_cosine"),
    **starts(-0.4, 0.1, "definition_akin"),
    **starts(-0.2, 0.1, "definition_means definition_inner piece_akin piece_means"),
    **starts(-0.1, 0.1, "weaker_meaning"),
    **starts(-0.8, 0.1, "all_in_one_meaning"),
    **starts(0.7, 0.1, "counted_surprise unlisted_cost"),
    **starts(0.45, 0.1, "piece_rarity"),
    **starts(0.25, 0.1, "anagram_letter anagram_short piece_letter"),
    **starts(0, 0.1, "fragment_letter"),
    **starts(1.5, 0.3, "fragment fragment_gapped selection_unusual"),
    **starts(1.5, 0.3, "definition_possessive piece_possessive"),
    **starts(1, 0.3, "definition_pause fragment_adrift change_first hidden_in_one sounds_paired"),
    **starts(0.5, 0.3, "split selection_of_several anagram_part obscurity word_break"),
    **starts(0.5, 0.3, "is_abbreviation is_offensive is_inflected"),
    **starts(0, 0.3, "charade definition_last fragment_whole is_proper is_no_term familiarity"),
    **starts(-0.5, 0.3, "joint_pause is_used is_vouched_for is_headword"),
    **starts(-1, 0.3, "straight_question"),
}


def improved(weights: dict[str, float], contests: list[Contest]) -> dict[str, float]:
    """The contests' columns are in the order of `STARTS`."""
    won = [np.roll(each.rows, -each.right, 0) for each in contests if each.right >= 0]
    usage = np.concatenate(won).astype(float)
    firsts = np.cumsum([0, *map(len, won[:-1])])
    now = np.array([weights[name] for name in STARTS])
    guesses, steps = np.array([start[:2] for start in STARTS.values()]).T
    better = now + steps * best_moves(usage @ now, usage * steps, firsts, (now - guesses) / steps)
    for name, values in (("before", now), ("after", better)):
        first = sum(np.argmin(rows @ values) == 0 for rows in won) / len(contests)
        print(f"weights {name}: first {first:.1%}, a finalist {len(won) / len(contests):.1%}")
    return weights | {
        name: round(value, 2) for name, value in zip(STARTS, better.tolist(), strict=True)
    }
