"""Tcl's words, as data: nothing here substitutes a variable or runs a command."""

import re

from unpuzzle.core.errors import InputError

_ESCAPE = re.compile(
    r"\\(?:\n[ \t]*|x([0-9a-fA-F]{1,2})|u([0-9a-fA-F]{1,4})|U([0-9a-fA-F]{1,8})|([0-7]{1,3})|(.))",
    re.DOTALL,
)
_CONTROLS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_QUOTED = re.compile(r'"((?:\\.|[^\\"])*)"', re.DOTALL)
_COMMENT = re.compile(r"#(?:\\.|[^\\\n])*", re.DOTALL)
_IN_SCRIPT = re.compile(r"(?:[^\S\n]|\\\n)*"), re.compile(r"(?:\\[^\n]|[^\s;\\])+|\\")
_IN_LIST = re.compile(r"(?:\s|\\\n)*"), re.compile(r"(?:\\[^\n]|[^\s\\])+|\\")


def _unescaped(text: str) -> str:
    def character(found: re.Match[str]) -> str:
        hexadecimal = found[1] or found[2] or found[3]
        if hexadecimal or found[4]:
            return chr(min(int(hexadecimal, 16) if hexadecimal else int(found[4], 8), 0x10FFFF))
        return _CONTROLS.get(found[5], found[5]) if found[5] else " "

    # A character beyond U+FFFF may be written as two halves.
    halves = _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")


def _word(text: str, at: int, bare: re.Pattern[str]) -> tuple[str, int]:
    """The word that starts here, and its end."""
    if text[at] == "{":
        depth = 0
        for brace in _BRACE.finditer(text, at):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if not depth:
                return text[at + 1 : brace.start()], brace.end()
    elif found := (_QUOTED if text[at] == '"' else bare).match(text, at):
        return _unescaped(found[found.re.groups]), found.end()
    opening = " ".join(text[at : at + 30].split())
    raise InputError(f"the .pzl file has a {text[at]} that is never closed: {opening}")


def _after(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def commands(script: str) -> list[list[str]]:
    space, bare = _IN_SCRIPT
    found: list[list[str]] = [[]]
    at = 0
    while (at := _after(space, script, at)) < len(script):
        if script[at] in "\n;":
            found.append([])
            at += 1
        elif script[at] == "#" and not found[-1]:
            at = _after(_COMMENT, script, at)
        else:
            word, at = _word(script, at, bare)
            found[-1].append(word)
    return [words for words in found if words]


def elements(text: str) -> list[str]:
    """Of a list. People put comments on lines of their own in these, though Tcl does not."""
    space, bare = _IN_LIST
    found = []
    at = 0
    while (start := _after(space, text, at)) < len(text):
        if text[start] == "#" and "\n" in text[at:start] and text[start + 1 : start + 2].isspace():
            at = _after(_COMMENT, text, start)
        else:
            word, at = _word(text, start, bare)
            found.append(word)
    return found


def quote(text: str) -> str:
    """As one element, which can stand within braces, and reads alike in any encoding."""
    escaped = re.sub(r'[\\"{}\[\]$]', r"\\\g<0>", text)

    def spelled(found: re.Match[str]) -> str:
        digits = found[0].encode("utf-16-be").hex()
        return "".join(f"\\u{digits[at : at + 4]}" for at in range(0, len(digits), 4))

    return f'"{re.sub("[^ -~]", spelled, escaped)}"'
