"""Settles what a pasted anagram clue leaves open: its wording, and its answer's length."""

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.cryptic.answers.candidates import Candidates
from unpuzzle.puzzles.cryptic.grammar.clue import LONGEST_ANSWER
from unpuzzle.puzzles.cryptic.query import Query
from unpuzzle.puzzles.cryptic.rank.search import Search
from unpuzzle.puzzles.cryptic.solver import ranked_answers, settled


def completed(query: Query, candidates: Candidates, budget: Budget, notes: list[str]) -> Query:
    if query.enumeration.letters <= LONGEST_ANSWER and query.pattern.isascii():
        query = settled(query, candidates, budget, notes)
    elif note := query.wordings[0].note:
        notes.append(note)
    query = query.worded(query.wordings[0])
    if query.enumeration.letters:
        return query
    finalists, _ = ranked_answers(query, Search(query.clue, query.direction, candidates, budget))
    answers = [each.finding.candidate.letters for each in finalists]
    mixed = [
        letters
        for letters in answers
        if query.clue.runs_by_bag(len(letters)).get("".join(sorted(letters)), letters) != letters
    ]
    if not answers:
        raise InputError("the clue has no enumeration: end it with one, such as (8)")
    size = len((mixed or answers)[0])
    notes.append(
        f"the clue has no enumeration, so the likeliest length, {size}, was taken; "
        "`lengths` would help"
    )
    return query._replace(enumeration=query.enumeration._replace(letters=size))
