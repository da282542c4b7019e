"""Numbers as puzzles write them: in figures, in words, and as ordinals."""

from fractions import Fraction

CARDINALS = tuple(
    """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty""".split()
)
ORDINALS = tuple(
    """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()
)
TENS = {
    word: 10 * tens
    for tens, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)
}
MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
SPELLED = {"zero": 0, **{word: n for n, word in enumerate(CARDINALS, 1)}, **TENS}


def in_figures(number: Fraction | int) -> str:
    """Exactly: as a decimal if it is a short one, and otherwise as a fraction."""
    for places in range(7):
        if (scaled := Fraction(number) * 10**places).denominator == 1:
            whole, part = divmod(scaled.numerator, 10**places)
            return f"{whole}.{part:0{places}}" if places else str(whole)
    return str(number)


def in_words(number: Fraction | int) -> str:
    """Small whole numbers only."""
    return CARDINALS[int(number) - 1] if number in range(1, 13) else in_figures(number)
