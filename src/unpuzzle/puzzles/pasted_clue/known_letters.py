"""The pattern of known letters after a pasted clue, such as `t?r???` or `T _ R _ _ _`."""

import re

_UNKNOWN = dict.fromkeys(map(ord, "_.*-\u2013"), "?") | {0x2014: "??", 0x2026: "???"}
_SQUARES = r"[A-Za-z?_.*\u2013\u2014\u2026-]"
_LEAD_IN = (
    r"(?:(?:(?:so far )?(?:i have|i['\u2019]ve)(?: got)?|got|(?:known )?letters|pattern):?\s)"
)
_AFTER_LENGTHS = re.compile(
    rf"(?:[,:;=]|[-\u2013\u2014.](?=\s\S\S))?\s*[(\[]?{_LEAD_IN}?"
    rf"(?P<squares>(?:{_SQUARES}|[\s/,])+?)(?: so far)?[)\]]?",
    re.I,
)
_BEFORE_PATTERN = re.compile(rf"(?:[,:;]|\s[-\u2013\u2014])?\s*(?:(?<=\s){_LEAD_IN})?$", re.I)
_SHORTEST = 3


def squares_in(text: str, size: int = 0) -> str:
    """Letters and question marks. Hyphens are word breaks if that gives the right `size`."""
    text = re.sub(r"[\s/,]", "", text)
    squares, joined = text.translate(_UNKNOWN), text.replace("-", "").translate(_UNKNOWN)
    has_breaks = len(joined) == size if size else "?" in joined
    return joined if has_breaks else squares


def pattern_after_lengths(text: str, size: int) -> str:
    """What follows an enumeration is no part of the clue, so any sort of gap will do there."""
    if not (found := _AFTER_LENGTHS.fullmatch(text)):
        return ""
    parts = found["squares"].replace("/", " ").split()
    squares = squares_in(found["squares"], size)
    if "?" not in squares or (len(squares) != size and not any(map(str.isalpha, squares))):
        return ""
    # A remark such as "ideas?" may be as long as the answer by chance.
    if re.fullmatch(r"[A-Za-z\s,]*[a-z]{2}[?.]+", found["squares"]) and squares.count("?") < 2:
        return ""
    if len(squares) == size:
        return squares
    # One of the wrong length is given too, so that the slip is reported.
    is_meant = _is_spaced(parts) or all(map(_is_gapped, parts))
    return squares if is_meant else ""


def pattern_ending(text: str, size: int) -> tuple[int, str]:
    """Where a clue's words end, and the pattern that follows them. `size` is 0 if it is unknown."""
    tokens = list(re.finditer(r"\S+", text))[1:]
    for token in tokens[-40:]:
        written = text[token.start() :]
        if written[0] + written[-1] in ("()", "[]"):
            written = written[1:-1]
        parts = [each for each in written.split() if each != "/"]
        # Before an enumeration, "t___" is more often a word that the clue leaves unfinished.
        if size and re.fullmatch("[a-z]_+", written):
            break
        if _is_spaced(parts) or (parts and all(map(_is_gapped, parts))):
            squares = squares_in(written, size)
            if len(squares) == size or (not size and len(squares) >= _SHORTEST):
                before = _BEFORE_PATTERN.search(text, max(token.start() - 30, 0), token.start())
                return before.start() if before else token.start(), squares
    return len(text), ""


def _is_spaced(parts: list[str]) -> bool:
    letters = "".join(filter(str.isalpha, parts))
    gaps = {each for each in parts if not each.isalpha()}
    return (
        len(parts) >= _SHORTEST
        and all(re.fullmatch(_SQUARES, each) for each in parts)
        and len(gaps) == 1
        and (letters.isupper() or letters.islower() or gaps == {"?"})
        and not re.fullmatch(r"[a-z]+\?", "".join(parts))
    )


def _is_gapped(word: str) -> bool:
    """A blank, a question, initials and a hyphenated word are all parts of clues."""
    if not re.fullmatch(f"{_SQUARES}{{2,}}", word):
        return False
    if "_" in word:
        return bool(re.fullmatch(r"[A-Za-z_-]+", word)) and any(map(str.isalpha, word))
    if "?" in word:
        return bool(re.search(r"\?[A-Za-z]|\?\?\?|^[A-Za-z]?\?\?$|^[A-Z]?\?$", word))
    return bool(re.search(r"^[.*-]\w[.*-]|\w[.*-]\w[.*-]{2}|^\w[.*-]{2,}\w[.*-]", word))
