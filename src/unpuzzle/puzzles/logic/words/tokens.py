"""English, cut into words, numbers, times of day and marks."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from unpuzzle.lexicon.folding import composed, letters_of
from unpuzzle.puzzles.logic.words.numbers import MULTIPLES, ORDINALS, SPELLED, TENS, in_figures
from unpuzzle.puzzles.logic.words.quantities import with_plain_figures

_TOKEN = re.compile(
    r"""(?P<time>(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))?\s?(?P<half>[ap])\.?m\b
        | (?P<bare_hour>\d{1,2})(?::(?P<bare_minute>\d\d)(?!\d)|\s?o'clock)
        | (?:12(?::00)?\s)?\b(?P<named>noon|midday|midnight)\b)
    | (?P<feet>\d)'\s?(?P<inches>\d\d?)(?:"|'')?
    | (?P<sign>(?<![^\s(])-)?(?P<currency>[$£€¥])?
      (?P<figures>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d{1,30}(?:\.\d{1,30})?|(?<![\w.])\.\d{1,30})
      (?P<part>\s?[¼½¾]|\s(?:1/2|[13]/4)\b(?!/))?(?P<ordinal>(?:st|nd|rd|th)\b)?
    | (?P<word>[^\W\d_](?:\.[^\W\d_]\b)+|[^\W\d_][^\W_]*(?:'[^\W_]+)*'?)
    | (?P<mark>[,;.!?&()\u2013\u2014]|:(?=\s)|\s-+\s|[+#%<>]|[^\x00-\u2bff])""",
    re.VERBOSE | re.IGNORECASE,
)
_QUOTES = str.maketrans("’‘´′`”“″\u2212", "'''''\"\"\"-")
TITLES = frozenset("mr mrs ms dr st prof mt jr sr inc co ltd no ft sq lb lbs oz capt rev".split())
_MARKS = dict.fromkeys(".!?;", ".") | {mark: mark for mark in "&+#%<>"}
_PARTS = {"¼": "1/4", "½": "1/2", "¾": "3/4"}
_SIGNS = [
    (re.compile(r"\bno\. ?(?=\d)", re.IGNORECASE), "number "),
    (re.compile(r"(?<=\w )No (?=\d)|^No (?=\d+ (is|has|was)\b)"), "number "),
    (re.compile("¢"), " cents"),
    (re.compile(r"(?<=\b[A-F])[-–](?![\w-])"), " minus"),
    (re.compile(r"(?<=\b[A-F])[ -]plus\b"), "+"),
    (re.compile(r"(?<![^\s(])–(?=[$£€]?\d)"), "-"),
    # No price has three decimals, so this point is between thousands.
    (re.compile(r"(?<=[€£$])(\d{1,3})\.(\d{3})(?![\d.,]\d|\d)"), r"\1,\2"),
    (re.compile(r"(?<![\d.,])(\d{1,3})\.(\d{3})(?= ?(?:€|euros?\b))"), r"\1,\2"),
    (re.compile(r"≠|!=|<>|=/="), " is not "),
    (re.compile(r"\b(is|was|are|were|do|does|did|has|had|have)nt\b", re.IGNORECASE), r"\1 not"),
]

FUNCTION_WORDS = frozenset(
    """a all an and any are as at be been being but by can did do does each either every for from
    had has have he her him his if in into is it its may neither no nor not of on one or other s she
    than that the their them there they this to was were what when where which while who whom whose
    will with would""".split()
)


class Token(NamedTuple):
    """`key` is what is compared: folded letters, figures, or a comma or full stop."""

    kind: Literal["word", "number", "time", "mark"]
    key: str
    text: str
    spaced: bool  # from the token before
    value: Fraction = Fraction(0)
    form: Literal["", "money", "ordinal", "spelled", "clock"] = ""
    possessive: bool = False


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> tuple[Token, ...]:
    text = with_plain_figures(composed(text).translate(_QUOTES))
    for sign, words in _SIGNS:
        text = sign.sub(words, text)
    tokens: list[Token] = []
    end = 0
    for found in _TOKEN.finditer(text):
        spaced, end = any(map(str.isspace, text[end : found.start()])), found.end()
        before = tokens[-1] if tokens else None
        if found[0].lower() == "ground" and (
            text == found[0] or text[end + 1 :].lower()[:5] == "floor"
        ):
            tokens.append(Token("number", "ground", found[0], spaced, form="ordinal"))
        elif found[0] == "s" and before and text[: found.start()].endswith("0"):
            tokens[-1] = before._replace(text=f"{before.text}s")
        elif found["word"]:
            _add_word(tokens, found["word"], spaced)
        elif not found["mark"]:
            tokens.append(_figures(found, spaced))
        elif found[0] != "." or not before or not _is_abbreviation(before, text[end:]):
            mark = found[0] if ord(found[0][0]) > 0x2BFF else _MARKS.get(found[0], ",")
            is_name = mark not in ",."
            key = "and" if mark == "&" else mark
            tokens.append(Token("word" if is_name else "mark", key, found[0], spaced))
    return tuple(tokens)


def keys_at(tokens: Sequence[Token], start: int, count: int) -> str:
    """Of as many of these tokens as there are."""
    return " ".join(token.key for token in tokens[max(start, 0) : start + count])


def _is_abbreviation(token: Token, after: str) -> bool:
    """A full stop before a small letter ends no sentence."""
    if token.form == "clock" and "." in token.text:
        return not after.lstrip()[:1].isupper()
    return token.key in TITLES or (token.kind == "word" and "." in token.text)


def _figures(found: re.Match[str], spaced: bool) -> Token:
    if found["time"]:
        hour = int(found["hour"] or found["bare_hour"] or 0)
        if half := found["half"]:
            hour = hour % 12 + 12 * (half.lower() == "p")
        elif named := found["named"]:
            hour = 0 if named.lower() == "midnight" else 12
        minutes = 60 * hour + int(found["minute"] or found["bare_minute"] or 0)
        is_bare = bool(found["bare_hour"])
        return Token(
            "time", f"{minutes}:", found[0], spaced, Fraction(minutes), "" if is_bare else "clock"
        )
    if found["feet"]:
        value = Fraction(12 * int(found["feet"]) + int(found["inches"]))
    else:
        part = (found["part"] or "0").strip()
        value = Fraction(found["figures"].replace(",", "")) + Fraction(_PARTS.get(part, part))
        value *= -1 if found["sign"] else 1
    number = Token("number", in_figures(value), found[0], spaced, value)
    if found["currency"]:
        return number._replace(form="money")
    return number._replace(form="ordinal") if found["ordinal"] else number


def _add_word(tokens: list[Token], text: str, spaced: bool) -> None:
    lower = text.lower().rstrip("'")
    if lower[1:].endswith("n't") or lower == "cannot":
        verb = {"won't": "will", "can't": "can", "cannot": "can"}.get(lower, lower[:-3])
        tokens += [Token("word", verb, verb, spaced), Token("word", "not", "not", True)]
        return
    possessive = lower.endswith("'s") or text.lower().endswith("s'")
    lower = lower.removesuffix("'s")
    is_plain = lower.isascii() and lower.isalnum()
    key = lower if is_plain else "".join(c if c.isdigit() else letters_of(c) for c in lower)
    before = tokens[-1] if tokens and tokens[-1].kind == "number" else None
    if before and (
        key in MULTIPLES or (before.text.lower() in TENS and 0 < SPELLED.get(key, 0) < 10)
    ):
        value = before.value * MULTIPLES[key] if key in MULTIPLES else before.value + SPELLED[key]
        tokens[-1] = before._replace(
            key=in_figures(value), value=value, text=f"{before.text} {text}"
        )
    elif key in SPELLED:
        tokens.append(
            Token("number", str(SPELLED[key]), text, spaced, Fraction(SPELLED[key]), "spelled")
        )
    elif key in ORDINALS and not (key == "second" and before and before.form == ""):
        place = ORDINALS.index(key) + 1
        tokens.append(Token("number", str(place), text, spaced, Fraction(place), "ordinal"))
    elif key == "s" and tokens and not spaced:
        tokens[-1] = tokens[-1]._replace(possessive=True)
    else:
        tokens.append(Token("word", key, text, spaced, possessive=possessive))


@lru_cache(maxsize=4096)
def singular(key: str) -> str:
    """The same for a noun and its plural, if not always a word."""
    if len(key) < 4 or key.endswith("ss"):
        return key
    return re.sub("(?<=..)(ies|ie|y)$", "i", re.sub("(?<=[sxho])es$|(?<!ie)s$", "", key)).rstrip(
        "e"
    )


@lru_cache(maxsize=4096)
def root(key: str) -> str:
    """The same for most words of one family: Dane and Danish, paints and painting."""
    stem = re.sub(
        "(?<=...)(ing|ings|ed|er|ers|ish|ian|ians|ist|ists|ese|an|ans|ies|es|s|y|e|a)$", "", key
    )
    return re.sub(r"(.)\1$", r"\1", stem)


@lru_cache(maxsize=256)
def content_roots(text: str) -> frozenset[str]:
    words = (token.key for token in tokens_of(text) if token.kind == "word")
    return frozenset(root(word) for word in words if word not in FUNCTION_WORDS)
