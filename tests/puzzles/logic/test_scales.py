"""Which scale a comparison is about, and which end of it is the better."""

import pytest

from unpuzzle import InputError, solve_logic
from unpuzzle.puzzles.logic.formats.notation import written
from unpuzzle.puzzles.logic.reader import read_puzzle

NAMES = "Name: Ida, Joe, Kim\n"
SKATING = f"{NAMES}Marks: 14, 15, 16\nTurn: first, second, third\n"
RESULTS = f"{NAMES}Score: 14, 15, 16\nPlace: 1st, 2nd, 3rd\n"
CATS = f"{NAMES}Age: 31, 41, 51\nCat: Tibs, Soot, Moggy\nCat's age: 2, 12, 22\n"
BOATS = f"{NAMES}Age: 31, 41, 51\nBoat: ketch, yawl, sloop\nYear launched: 1971, 1981, 1991\n"
JUMPS = f"{NAMES}Height: 160 cm, 170 cm, 180 cm\nJump: 110 cm, 120 cm, 130 cm\n"
FISH = f"{NAMES}Weight: 61 kg, 62 kg, 63 kg\nFish: cod, ling, hake\nFish weight: 2 kg, 3 kg, 4 kg\n"
MEALS = f"{NAMES}Bill: $21, $22, $23\nTip: $2, $3, $4\n"
TRAINS = f"{NAMES}Departure: 7:00, 8:00, 9:00\nArrival: 13:00, 14:00, 15:00\n"
GRID = f"{NAMES}Start: 1st, 2nd, 3rd\nFinish: 1st, 2nd, 3rd\n"
SWIM = f"{NAMES}Time: 41 seconds, 42 seconds, 43 seconds\nLane: 1, 2, 3\n"
WALKS = f"{NAMES}Distance: 4 km, 5 km, 6 km\nTime: 50 minutes, 60 minutes, 70 minutes\n"
NUMBERED = f"{NAMES}Time: 21 minutes, 22 minutes, 23 minutes\nNumber: 34, 49, 75\n"
SCORES = f"{NAMES}Score: 14, 15, 16\n"
EXAMS = f"They sat two exams.\n\n{NAMES}History: 61, 62, 63\nFrench: 63, 64, 65\n"
SHOW = f"{SCORES}Running order: 1st, 2nd, 3rd\n"
LADDER = f"A bigger number means a better rank.\n\n{NAMES}Rank: 1, 2, 3\n"
SEEDS = f"Number 1 is the highest.\n\n{NAMES}Seed: 4, 9, 16\n"
POINTS = f"{NAMES}Points: 14, 15, 16\n"
GRADES = f"{NAMES}Grade: 2, 3, 4\n"
THROWS = f"{NAMES}Distance: 4 m, 5 m, 6 m\n"
WEIGHTS = f"{NAMES}Weight: 61 kg, 62 kg, 63 kg\n"
DIETS = f"{WEIGHTS}Loss: 1 kg, 2 kg, 3 kg\n"
FUNDS = f"{NAMES}Money: $11, $12, $13\nSavings: $1, $2, $3\n"
HEDGES = f"{NAMES}Height: 160 cm, 170 cm, 180 cm\nHedge: 2 m, 3 m, 4 m\n"
TALKS = f"{NAMES}Talk length: 5 minutes, 6 minutes, 7 minutes\nHeight: 160 cm, 170 cm, 180 cm\n"
BUSES = f"{NAMES}Bus: No. 4, No. 8, No. 12\nFare: $1, $2, $3\n"
INKS = f"{NAMES}Ink: No. 4, No. 8, No. 12\nSales: 10, 20, 30\n"
PUPILS = f"{NAMES}Age: 31, 41, 51\nPupil: 7 years, 8 years, 9 years\n"
TIMES = f"{NAMES}Time: 14 minutes, 15 minutes, 16 minutes\n"


def reading(layout, clue):
    puzzle = read_puzzle(f"{layout}\n1. {clue}\n")
    return written(puzzle, puzzle.clues[0].facts)


@pytest.mark.parametrize(
    ("layout", "clue", "expected"),
    [
        (SKATING, "Ida scored higher than Joe.", "[Ida] more than [Joe] by [Marks]"),
        (SKATING, "Ida did worse than Joe.", "[Ida] less than [Joe] by [Marks]"),
        (SKATING, "Ida skated before Joe.", "[Ida] less than [Joe] by [Turn]"),
        (SKATING, "The winner went last.", "[16] is [third]"),
        (RESULTS, "Ida placed higher than Joe.", "[Ida] less than [Joe] by [Place]"),
        (RESULTS, "Ida was rated higher than Joe.", "[Ida] more than [Joe] by [Score]"),
        (CATS, "Ida is older than Joe.", "[Ida] more than [Joe] by [Age]"),
        (CATS, "Tibs is older than Soot.", "[Tibs] more than [Soot] by [Cat's age]"),
        (CATS, "Soot's owner is older than Joe.", "[Soot] more than [Joe] by [Age]"),
        (CATS, "Ida has an older cat than Joe.", "[Ida] more than [Joe] by [Cat's age]"),
        (CATS, "The youngest person has the oldest cat.", "[31] is [22]"),
        (CATS, "Moggy is the youngest.", "[Moggy] is [2]"),
        (BOATS, "The oldest boat is Kim's.", "[1971] is [Kim]"),
        (BOATS, "The oldest vessel is Kim's.", "[1971] is [Kim]"),
        (BOATS, "The yawl is older than the sloop.", "[yawl] less than [sloop] by [Year launched]"),
        (BOATS, "Ida is 10 years younger than Joe.", "[Ida] 10 less than [Joe] by [Age]"),
        (JUMPS, "Ida is taller than Joe.", "[Ida] more than [Joe] by [Height]"),
        (JUMPS, "Ida jumped higher than Joe.", "[Ida] more than [Joe] by [Jump]"),
        (FISH, "Ida weighs more than Joe.", "[Ida] more than [Joe] by [Weight]"),
        (FISH, "The cod weighed more than the ling.", "[cod] more than [ling] by [Fish weight]"),
        (EXAMS, "Ida scored higher than Joe in French.", "[Ida] more than [Joe] by [French]"),
        (EXAMS, "Ida had the best mark in history.", "[Ida] is [History: 63]"),
        (SHOW, "Ida won.", "[Ida] is [16]"),
        (LADDER, "Ida outranks Joe.", "[Ida] more than [Joe] by [Rank]"),
        (SEEDS, "Ida is ranked higher than Joe.", "[Ida] less than [Joe] by [Seed]"),
        (MEALS, "Ida tipped less than Joe.", "[Ida] less than [Joe] by [Tip]"),
        (TRAINS, "Ida left before Joe.", "[Ida] less than [Joe] by [Departure]"),
        (TRAINS, "Ida was the last to arrive.", "[Ida] is [15:00]"),
        (GRID, "Ida finished last.", "[Ida] is [Finish: 3rd]"),
        (GRID, "Ida won.", "[Ida] is [Finish: 1st]"),
        (SWIM, "The winner was in lane 2.", "[41 seconds] is [2]"),
        (SWIM, "Ida came last.", "[Ida] is [43 seconds]"),
        (WALKS, "Ida took longer than Joe.", "[Ida] more than [Joe] by [Time]"),
        (WALKS, "Ida walked further than Joe.", "[Ida] more than [Joe] by [Distance]"),
        (DIETS, "Ida shed more weight than Joe.", "[Ida] more than [Joe] by [Loss]"),
        (DIETS, "Ida lost the most weight.", "[Ida] is [3 kg]"),
        (DIETS, "Ida weighs more than Joe.", "[Ida] more than [Joe] by [Weight]"),
        (FUNDS, "Ida saved more money than Joe.", "[Ida] more than [Joe] by [Savings]"),
        (HEDGES, "Ida's hedge is taller than Joe's.", "[Ida] more than [Joe] by [Hedge]"),
        (HEDGES, "Ida is taller than Joe.", "[Ida] more than [Joe] by [Height]"),
        (TALKS, "Joe is shorter than Ida.", "[Joe] less than [Ida] by [Height]"),
        (WALKS, "Ida's trail was longer than Joe's.", "[Ida] more than [Joe] by [Distance]"),
        (BUSES, "No. 4 costs less than No. 8.", "[No. 4] less than [No. 8] by [Fare]"),
        (INKS, "Ida's sold more than No. 8.", "[Ida] more than [No. 8] by [Sales]"),
        (PUPILS, "Ida has a pupil of 8 years.", "[Ida] is [8 years]"),
        (PUPILS, "Ida does not have a boy of 8 years.", "[Ida] is not [8 years]"),
        (NUMBERED, "Ida finished before number 49.", "[Ida] less than [49] by [Time]"),
    ],
    ids=lambda value: value[-40:],
)
def test_the_noun_and_the_verb_pick_the_scale(layout, clue, expected):
    assert reading(layout, clue) == expected


@pytest.mark.parametrize(
    ("story", "layout", "way", "best"),
    [
        ("Three friends did a quiz.", SCORES, "more", "16"),
        ("The 16 best players met.", SCORES, "more", "16"),
        ("Three friends played golf.", SCORES, "less", "14"),
        ("Unlike in golf, the highest score wins.", SCORES, "more", "16"),
        ("Whoever has the fewest points is the champion.", SCORES, "less", "14"),
        ("The player with the highest score loses.", SCORES, "less", "14"),
        ("A low score is better than a high one.", SCORES, "less", "14"),
        ("The aim is to score as little as possible.", SCORES, "less", "14"),
        ("Scores run from 14 (best) to 16.", SCORES, "less", "14"),
        ("Three old friends ran a long race for a large prize.", TIMES, "less", "14 minutes"),
        ("Whoever stayed up longest won.", TIMES, "more", "16 minutes"),
        ("The highest wins.", f"{NAMES}Clock: 3:10, 3:20, 3:30\n", "more", "3:30"),
        ("They threw the discus.", f"{NAMES}Distance: 41 m, 42 m, 43 m\n", "more", "43 m"),
        ("The slowest snail wins.", TIMES, "more", "16 minutes"),
        ("The winner is the one with the fewest points.", POINTS, "less", "14"),
        ("The loser has the highest score.", SCORES, "less", "14"),
        ("The lowest score loses the game.", SCORES, "more", "16"),
        ("The lower the score, the better.", SCORES, "less", "14"),
        ("Unlike hearts, where the fewest points win, the most points win.", POINTS, "more", "16"),
        ("They had a quiz. Work out who had the highest score.", SCORES, "more", "16"),
        ("Cakes are judged from 1 (superb) to 5 (awful).", GRADES, "less", "2"),
        ("Cakes are judged from 1 (poor) to 5 (excellent).", GRADES, "more", "4"),
        ("1 = very good, 6 = very bad.", GRADES, "less", "2"),
        ("The coin nearest to the wall wins.", THROWS, "less", "4 m"),
        ("The title goes to the lightest.", WEIGHTS, "less", "61 kg"),
        ("Three riders jumped.", f"{NAMES}Faults: 4, 8, 12\n", "less", "4"),
        ("The heaviest marrow wins.", f"{NAMES}Weight: 4 kg, 5 kg, 6 kg\n", "more", "6 kg"),
    ],
    ids=lambda value: value[:30],
)
def test_the_story_says_which_way_is_better(story, layout, way, best):
    layout = f"{story}\n\n{layout}"
    assert reading(layout, "Ida beat Joe.").startswith(f"[Ida] {way} than [Joe]")
    assert reading(layout, "Ida finished higher than Joe.").startswith(f"[Ida] {way} than [Joe]")
    assert reading(layout, "Ida was the winner.") == f"[Ida] is [{best}]"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (
            f"{NAMES}Moves: 21, 22, 23\n1. Ida beat Joe.\n2. Joe beat Kim.",
            'a higher "Moves" or a lower "Moves"',
        ),
        (
            f"They played hearts.\n\n{SCORES}\n1. Ida won.\n2. Joe did better than Kim.",
            'a higher "Score" or a lower "Score"',
        ),
        (
            f"{WALKS}\n1. Ida's walk was the longest.\n2. Joe walked 5 km in 60 minutes.\n"
            "3. The 4 km walk took 70 minutes.",
            'about "Distance" or about "Time"',
        ),
    ],
)
def test_a_doubt_that_changes_the_answer_is_a_question(text, options):
    with pytest.raises(InputError, match=f"could be {options}. Which is meant"):
        solve_logic(text)


UNCLEAR_STORIES = {
    POINTS: [
        "The player with the fewest points wins nothing.",
        "Whoever collects the most points is out.",
        "Work out the points, given that whoever has the most loses.",
        "Points are given for mistakes.",
        "Nobody wants points in this game.",
        "The first to reach 100 points loses.",
        "They played golf.",
    ],
    SCORES: [
        "The lowest scorer has to congratulate whoever wins.",
        "The lowest score wins a consolation prize.",
        "The winner is paid by the lowest scorer.",
        "The highest scorer has to wash up.",
        "The lower the score, the louder the boos.",
        "The team with the lowest score was good.",
        "In a tie, the lowest score wins.",
        "Last year the lowest score won.",
        "The lowest score wins. That was the old rule.",
        "The lowest score wins the first round only.",
        "In golf the lowest score wins. These three played darts.",
        "They played golf in the morning and snooker at night.",
        "They played golf. In the evening they had a spelling bee.",
        "They sat a test about golf.",
        "They played 18 holes.",
    ],
    GRADES: [
        "Pies are judged from 1 (sublime) to 5 (inedible).",
        "Grades run from excellent (1) to poor (5).",
        "The best grade is 1.",
        "Everybody hopes for a 1.",
    ],
    TIMES: [
        "They had a staring contest.",
        "In this race, the last one home wins.",
        "They ran for as long as they could.",
        "The fastest runner carries the winner's bag.",
    ],
    THROWS: ["They pitched coins at a wall."],
    f"{NAMES}Rank: 1, 2, 3\n": ["The highest number takes the gold."],
    f"{NAMES}Goals conceded: 1, 2, 3\n": ["They kept goal."],
    f"{NAMES}Errors spotted: 1, 2, 3\n": ["They read proofs."],
}


@pytest.mark.parametrize(
    ("story", "layout"),
    [(story, layout) for layout, stories in UNCLEAR_STORIES.items() for story in stories],
    ids=lambda value: value[-30:],
)
def test_a_story_that_is_not_plain_about_the_better_end_is_a_question(story, layout):
    with pytest.raises(InputError, match=r"could be a higher .* or a lower .* Which is meant"):
        solve_logic(f"{story}\n\n{layout}\n1. Ida beat Joe.\n2. Joe beat Kim.")


@pytest.mark.parametrize(
    ("layout", "clue", "cause"),
    [
        (DIETS, "Ida gained more weight than Joe.", "no scale"),
        (WEIGHTS, "Ida lost more weight than Joe.", "no scale"),
        (
            f"{WEIGHTS}Load: 11 kg, 12 kg, 13 kg\n",
            "Ida carried more weight than Joe.",
            'about "Weight" or about "Load"',
        ),
        (
            f"{NAMES}Games: 11, 12, 13\nWins: 1, 2, 3\n",
            "Ida won more games than Joe.",
            'about "Games" or about "Wins"',
        ),
        (MEALS, "Ida got more back than Joe.", 'about "Bill" or about "Tip"'),
        (PUPILS, "Ida brought a pupil of 8 years.", "in the same row or in another row"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_heading_does_not_overrule_the_verb(layout, clue, cause):
    with pytest.raises(InputError, match=cause):
        reading(f"Kind: grid\n{layout}", clue)


def test_a_doubt_that_only_one_way_survives_is_settled():
    found = solve_logic(
        f"{NAMES}Moves: 21, 22, 23\n1. Ida beat Joe.\n2. Joe beat Kim.\n3. Kim took 23."
    )
    assert found[0].rows == [["Ida", "21"], ["Joe", "22"], ["Kim", "23"]]
    assert any('a lower "Moves", since only that gives one solution' in n for n in found.notes)
