import json
from random import Random

import pytest

from tests.support.command import run
from unpuzzle import Budget, Dictionary, InputError, generate_logic, solve_logic
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.generate import themes
from unpuzzle.puzzles.logic.generate.story import Stage, _conjugated, as_printed
from unpuzzle.puzzles.logic.generate.true_clues import TrueClues
from unpuzzle.puzzles.logic.model.sheet import KINDS
from unpuzzle.puzzles.logic.reader import read_puzzle
from unpuzzle.sources.logic_samples import samples


def require_well_set(text, kind, difficulty):
    found = solve_logic(text, redundant=True).top_level()
    assert (found["status"], found["kind"], found["redundant"]) == ("unique", kind, [])
    assert explain(read_puzzle(text)).difficulty == difficulty


@pytest.mark.parametrize(("rows", "categories"), [(3, 2), (5, 4), (9, 6)])
@pytest.mark.parametrize("kind", KINDS)
def test_generated_puzzles_are_well_set(kind, rows, categories):
    for seed in range(3):
        (puzzle,) = generate_logic(kind=kind, rows=rows, categories=categories, seed=seed)
        require_well_set(puzzle.text, kind, puzzle.difficulty)


def test_the_samples_are_well_set():
    assert len({sample.title for sample in samples()}) == len(samples()) == 12
    for sample in samples():
        require_well_set(sample.text, sample.kind, sample.difficulty)


@pytest.mark.parametrize(("rows", "categories"), [(8, 7), (20, 12)])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_clue_reads_back_in_every_theme(kind, rows, categories):
    for seed in range(60 if rows < 20 else 2):
        chance = Random(seed)
        stage = Stage(kind, rows, categories, chance)
        items = range(len(stage.puzzle.names))
        makers = TrueClues(stage.puzzle, tuple(i % rows for i in items), stage.scales, 999, chance)
        drawn = (chance.choice(makers.strong + makers.weak)(item) for item in items)
        puzzle = stage.with_clues(list(filter(None, drawn)))
        again = read_puzzle(as_printed(puzzle))
        assert (again.kind, again.listed, again.notes) == (kind, puzzle.listed, ())
        for clue, read in zip(puzzle.clues, again.clues, strict=True):
            swapped = [
                type(f)(f.other, f.one, f.true) if type(f).__name__ == "Same" else f
                for f in clue.facts
            ]
            assert read.facts in (clue.facts, tuple(swapped)), clue.text


def test_every_verb_of_a_theme_is_conjugated_to_a_real_word():
    listed = Dictionary("game")
    traits = [*themes.COMMON_TRAITS, *(trait for theme in themes.THEMES for trait in theme.traits)]
    verbs = {_conjugated(trait.phrase, True).split()[0] for trait in traits}
    assert [verb for verb in verbs if verb not in listed] == []


def test_no_item_is_in_two_categories():
    for theme in themes.THEMES:
        traits = (themes.NAMES, *themes.SCALES, *themes.COMMON_TRAITS, *theme.traits)
        items = [item.lower() for trait in traits for item in trait.items]
        assert len(set(items)) == len(items)


def test_a_seed_repeats_and_a_difficulty_is_met_or_owned_up_to():
    words = (
        "logic",
        "generate",
        "--kind",
        "houses",
        "--difficulty",
        "medium",
        "--seed",
        "5",
        "--json",
    )
    (result,) = json.loads(run(*words).stdout)["results"]
    assert result == generate_logic(kind="houses", difficulty="medium", seed=5)[0]._asdict()
    assert result["difficulty"] == "medium"
    assert (
        "no fiendish puzzle" in generate_logic(rows=2, categories=2, difficulty="fiendish").notes[0]
    )
    with pytest.raises(InputError, match="two rows"):
        generate_logic(kind="one-correct", rows=2)


def test_cancelled_work_says_so():
    budget = Budget()
    budget.cancel()
    text = samples()[0].text
    for results in (
        generate_logic(budget=budget),
        solve_logic(text, budget=budget),
        explain(read_puzzle(text), budget=budget),
    ):
        assert (list(results), results.stopped) == ([], "time")


@pytest.mark.parametrize("name", ["grid-medium", "houses-medium", "one-correct-hard"])
def test_hints_lead_to_the_solution(name):
    puzzle = read_puzzle(next(each.text for each in samples() if each.name == name))
    marks = {}
    while (step := explain(puzzle, marks=marks)[0]).rule != "solved":
        assert step.rule != "mistake"
        assert not marks.keys() & {*step.ticks, *step.crosses}
        marks |= dict.fromkeys(step.ticks, True) | dict.fromkeys(step.crosses, False)
    rows = [
        [puzzle.names[b] for (a, b), true in sorted(marks.items()) if true and a == row]
        for row in range(puzzle.size)
    ]
    assert rows == [row[not puzzle.has_places :] for row in solve_logic(name)[0].rows]
