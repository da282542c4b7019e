"""Folding: reducing text to the lower-case letters and word breaks that puzzles compare."""

_APOSTROPHES = "'`\u00b4\u02b9\u02bb\u02bc\u02bd\u2018\u2019\u2032"
_HYPHENS = "-\u2010\u2011\u2012\u2013\u2212"
_SEPARATORS = "_/,;:&+\u2014\u2015\u2026"
# Letters that Unicode does not decompose, but that crosswords write as plain ones.
_PLAIN_FORMS = {
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ħ": "h",
    "\u0131": "i",
    "ё": "\u0435",
}
_FIRST_CYRILLIC = "\u0400"
_LATIN_AND_GREEK_EXTENDED = ("\u1e00", "\u1fff")
_COMBINING_ACCENTS = ("\u0300", "\u036f")


def fold_character(char: str) -> str:
    """The letters that a character stands for, a space or hyphen for a break, or nothing."""
    if char in _HYPHENS:
        return "-"
    if char.isspace() or char in _SEPARATORS:
        return " "
    if char.isascii():
        return char.lower() if char.isalpha() else ""
    import unicodedata

    is_letter = unicodedata.category(char)[0] in "LM"
    if not is_letter or char in _APOSTROPHES or _is_accent(char):
        return ""
    char = char.casefold()
    first, last = _LATIN_AND_GREEK_EXTENDED
    # Beyond Latin and Greek, a marked letter is a letter of its own: й is not и.
    form = "NFKD" if char < _FIRST_CYRILLIC or first <= char <= last else "NFKC"
    parts = unicodedata.normalize(form, char).casefold()  # type: ignore[arg-type]
    return "".join(
        _PLAIN_FORMS.get(part, part)
        for part in unicodedata.normalize("NFC", "".join(p for p in parts if not _is_accent(p)))
        if unicodedata.category(part)[0] in "LM" and part not in _APOSTROPHES
    )


def _is_accent(char: str) -> bool:
    return _COMBINING_ACCENTS[0] <= char <= _COMBINING_ACCENTS[1]


class _FoldingTable(dict[int, str]):
    def __missing__(self, code_point: int) -> str:
        folded = self[code_point] = fold_character(chr(code_point))
        return folded


_TABLE = _FoldingTable()


def composed(text: str) -> str:
    """The text with each accent joined to its letter."""
    if text.isascii():
        return text
    import unicodedata

    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    """Lower-case letters, spaces and hyphens: `Café-au-lait!` gives `cafe-au-lait`."""
    return composed(text).translate(_TABLE)


def words_of(text: str) -> tuple[str, ...]:
    """The folded words. A hyphen ends a word and an apostrophe does not."""
    return tuple(fold(text).replace("-", " ").split())


def letters_of(text: str) -> str:
    return "".join(words_of(text))


def spelled_words(text: str) -> list[str]:
    """The same words as `words_of` gives, as they are spelled in the text."""
    spaced = "".join(" " if _TABLE[ord(char)] in (" ", "-") else char for char in composed(text))
    return [word for word in spaced.split() if fold(word)]
