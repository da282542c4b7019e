"""Folding: reducing text to the lower-case letters and word breaks that puzzles compare."""

from unpuzzle.core.errors import InputError, quoted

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


def composed(text: str) -> str:
    """The text with each accent joined to its letter."""
    if text.isascii():
        return text
    import unicodedata

    return unicodedata.normalize("NFC", text)


class Folding(dict[int, str]):
    """A table for `str.translate`, in which the `distinct` letters, such as ñ, keep their marks."""

    def __init__(self, distinct: str = "") -> None:
        self.distinct = distinct

    def __missing__(self, code_point: int) -> str:
        char = chr(code_point)
        folded = self[code_point] = self._distinct_form(char) or fold_character(char)
        return folded

    def _distinct_form(self, char: str) -> str:
        """A distinct letter may bear further accents, which are dropped: ǻ is å."""
        if not self.distinct:
            return ""
        import unicodedata

        parts = unicodedata.normalize("NFD", char.lower())
        forms = (composed(parts[:size]) for size in range(len(parts), 0, -1))
        return next((form for form in forms if len(form) == 1 and form in self.distinct), "")

    def fold(self, text: str) -> str:
        """Lower-case letters, spaces and hyphens: `Café-au-lait!` gives `cafe-au-lait`."""
        return composed(text).translate(self)

    def words_of(self, text: str) -> tuple[str, ...]:
        """The folded words. A hyphen ends a word and an apostrophe does not."""
        return tuple(self.fold(text).replace("-", " ").split())

    def letters_of(self, text: str) -> str:
        return "".join(self.words_of(text))


PLAIN = Folding()
fold, words_of, letters_of = PLAIN.fold, PLAIN.words_of, PLAIN.letters_of


def distinct_letters(text: str) -> str:
    """Those of a user's letters that folding would otherwise merge with others."""
    for char in composed(text):
        if not (char.isalpha() or char.isspace() or char in ",;"):
            raise InputError(f"{quoted(char)} is not a letter, so it cannot be kept distinct")
    letters = {char for char in composed(text).lower() if char.isalpha()}
    return "".join(sorted(char for char in letters if fold(char) != char))


def spelled_words(text: str) -> list[str]:
    """The same words as `words_of` gives, as they are spelled in the text."""
    spaced = "".join(" " if PLAIN[ord(char)] in (" ", "-") else char for char in composed(text))
    return [word for word in spaced.split() if fold(word)]
