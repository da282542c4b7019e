"""Takes HTML, Markdown, unseen characters and wrapping quotes off a pasted clue."""

import html
import re

from unpuzzle.lexicon.folding import composed
from unpuzzle.puzzles.pasted_clue.broken_words import with_words_joined
from unpuzzle.puzzles.pasted_clue.excerpt import Excerpt

_INLINE = "a|abbr|b|big|cite|code|del|em|font|i|ins|mark|q|s|small|span|strong|sub|sup|tt|u|wbr"
_BLOCKS = "blockquote|br|d[dlt]|div|h[1-6r]|img|label|li|[ou]l|p|pre|t[dhr]|table|tbody"
# Any other < is part of the clue, as in "<sigh>".
_TAG = re.compile(rf"</?(?:{_INLINE}|(?P<block>{_BLOCKS}))(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>", re.I)
_FORUM_TAG = re.compile(r"\[/?(?:b|i|u|quote|spoiler)\](?=.*\[/)|\[/(?:b|i|u|quote|spoiler)\]")
# A page that was saved or quoted may have been escaped twice.
_ENTITY = re.compile(r"&(?:amp;)?(#\d{1,7}|#x[0-9a-f]{1,6}|\w{2,31});", re.I)
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|\\\\(?=[^\\w\\s]|_)")
_ACCENTED = re.compile(r"[a-zA-Z]?[^\x00-\x7f][\u0300-\u036f]*")
_BRACKETS = {"\uff08": "(", "\uff09": ")", "{": "(", "}": ")"}
_ODD_BRACKET = re.compile(r"[\uff08\uff09]|\{(?=\d[\d, -]*\})|(?<=\d)\}")
_EMPHASES = (
    re.compile(r"\[(?P<inner>[^][]+)\]\((?:https?:|/|#)[^()\s]*\)"),
    re.compile(r"(?<!\w)(__?)(?P<inner>(?=[^_]*[^\W_]{2} )[^\s_][^_]*)(?<!\s)\1(?!\w)"),
    re.compile(r">!(?P<inner>.+?)!<"),
    re.compile(r"(?<!`)(`|```)(?P<inner>[^`]+)\1(?![\w`])"),
    *[re.compile(r"(?<![\w*])(\*{1,3}|~~|\|\|)(?P<inner>[^\s*].*?)(?<![\s*])\1(?![\w*])", re.S)]
    * 2,
)
_UNDERSCORED = re.compile(r"(?<!\w)(__?)(?P<inner>[^\s_][^_]*)(?<!\s)\1(?!\w)")
_CELL_EDGE = re.compile(r"(?:^|\s)\|(?=\s|$)")
_BULLET = re.compile(
    r"(?:(?:[>\u2022\u00b7\u25aa\u25cf\u25e6]|#{1,6}\s|[-*+]\s(?=\d+\w*\.))\s*)+|- (?=\d)"
)
_CLOSERS = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019", "\u00ab": "\u00bb"}
_BREAK = re.compile(r"[\t\r\n]")
_SPACES = re.compile(r"\s+")


def without_markup(text: str) -> Excerpt:
    """A tab stays for each tab or line break, since that may set a label apart."""
    clue = Excerpt.of(text).replacing(_ENTITY, _unescaped)
    clue = clue.replacing(_TAG, lambda found: "\t" if found["block"] else "")
    clue = clue.replacing(_FORUM_TAG, "").replacing(_UNSEEN, "")
    clue = clue.replacing(_ACCENTED, lambda found: composed(found[0]))
    clue = clue.replacing(_ODD_BRACKET, lambda found: _BRACKETS[found[0]])
    for emphasis in _EMPHASES:
        clue = clue.unwrapping(emphasis)
    clue = with_words_joined(clue.replacing(_CELL_EDGE, "\t"))
    clue = clue.replacing(_SPACES, lambda found: "\t" if _BREAK.search(found[0]) else " ").cut()
    if bullet := _BULLET.match(clue.text):
        clue = clue.cut(bullet.end())
    return without_underscores(clue) if _UNDERSCORED.fullmatch(clue.text) else clue


def _unescaped(found: re.Match[str]) -> str:
    character = html.unescape(f"&{found[1]};")
    return character if len(character) == 1 else html.unescape(found[0])


def without_underscores(clue: Excerpt) -> Excerpt:
    """This waits until any pattern has been taken off, since `_arge_` may be one."""
    return clue.unwrapping(_UNDERSCORED)


def unquoted(clue: Excerpt) -> Excerpt:
    """Quotes go only if they are round the whole, and not round its first and last words."""
    text = clue.text.rstrip(".,")
    if len(text) < 3 or _CLOSERS.get(text[0]) != text[-1]:
        return clue
    is_whole = text[-2] in ")]" or not re.search(rf"{text[-1]}(?!\w)", text[1:-1])
    return clue.cut(1, len(text) - 1) if is_whole else clue


def on_one_line(clue: Excerpt) -> Excerpt:
    return clue.replacing(_SPACES, " ")
