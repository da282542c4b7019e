"""Model-written cryptic clues, with how each works."""

TARGET = "Sailor to obtain goal (6)"
# Each with its answer, its definition, and the devices that it must be said to have.
CLUES = [
    (TARGET, "target", "goal", "charade"),
    ("Rejected awkward downside (8)", "disowned", "Rejected", "anagram"),
    ("Son and gander ruined in perils (7)", "dangers", "perils", "anagram, abbreviation"),
    ("Gem made from real with med exploding (7)", "emerald", "Gem", "anagram"),
    (
        "Strange creation, losing oxygen, is definite (7)",
        "certain",
        "definite",
        "anagram, deletion",
    ),
    ("Animal following vehicle makes a rug (6)", "carpet", "rug", "charade"),
    ("Feline swallowing nothing gets a jacket (4)", "coat", "jacket", "container"),
    ("Learner caught in fight for air journey (6)", "flight", "air journey", "container"),
    ("Vermin sent back to a celebrity (4)", "star", "celebrity", "reversal"),
    ("Aircraft endlessly making a scheme (4)", "plan", "scheme", "deletion"),
    ("Fear losing time for a blunder (5)", "error", "blunder", "deletion"),
    ("Battle with learner replacing female is not heavy (5)", "light", "not heavy", "substitution"),
    ("Fruit hidden in simple monument (5)", "lemon", "Fruit", "hidden"),
    ("Some visitor racing back for a vegetable (6)", "carrot", "vegetable", "hidden, reversal"),
    (
        "Initially tall and bright lamps elevate furniture (5)",
        "table",
        "furniture",
        "first letters",
    ),
    ("Ends of club life are half meat (4)", "beef", "meat", "last letters"),
    (
        "Extremely dire and extremely sick writing table (4)",
        "desk",
        "writing table",
        "outer letters",
    ),
    ("Middle of stone and writer not shut (4)", "open", "not shut", "middle letters"),
    ("Regularly taking beard as evil (3)", "bad", "evil", "alternate letters"),
    ("Chess piece, we hear, in darkness (5)", "night", "darkness", "homophone"),
    ("Spooner's bet, goodbye for insect (9)", "butterfly", "insect", "spoonerism"),
    ("Timber plank and directors (5)", "board", "Timber plank", "double definition"),
]
