"""The roles that a clue's words can have, and the places in which they have them."""

from unpuzzle.puzzles.cryptic.grammar.devices import INDICATORS

LONGEST_PHRASE = 4

# Where an indicator stands, beside the words that it works on.
PLACES = LEADING, BETWEEN, TRAILING = "leading", "between", "trailing"

# Words that link the wordplay to the definition, the definition to it, or two definitions.
JOINTS = ("leads_to", "comes_from", "twins")
# Other link words stand within the wordplay, or idle at the end of the clue.
LINKS = ("link", "idle", *JOINTS)
# The roles of a longer phrase's first, middle and last words.
IN_DEFINITION = ("opens", "within", "closes")
IN_PIECE = ("piece_opens", "piece_within", "piece_closes")
WORD_ROLES = (*LINKS, "fodder", "literal", "novel", "defines", *IN_DEFINITION, *IN_PIECE)
# The columns of the table of roles. A model keeps their names, so their order does not matter.
COLUMNS = (
    *((role, BETWEEN) for role in WORD_ROLES),
    *((role, place) for role in INDICATORS for place in PLACES),
)
