"""WordStuff's `.dic`: on each line, a flag byte, and the word less the start that it shares."""

from collections.abc import Iterator

from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, PROPER
from unpuzzle.lexicon.formats.collector import DAMAGED, Collector
from unpuzzle.lexicon.formats.lines import capitalised
from unpuzzle.lexicon.wordlist import WordList

ENCODING = "cp1252"

_ALWAYS = 0x80
_SHARED = 0x0F
_FLAG_BITS = {0x40: ABBREVIATION, 0x20: FOREIGN, 0x10: PROPER}
_SAMPLE_BYTES = 4096


def is_wordstuff(data: bytes, ends_in_dic: bool, encoding: str | None) -> bool:
    """Text can start every line with a high byte too, but seldom with one below 0xA0."""
    lines = [line for line in data[:_SAMPLE_BYTES].rstrip(b"\x1a").splitlines() if line]
    if not lines or lines[0][0] & (_ALWAYS | _SHARED) != _ALWAYS or b"\0" in lines[0]:
        return False
    endings = b"".join(line[1:] for line in lines)
    is_flagged = sum(line[0] >= _ALWAYS for line in lines) >= 0.9 * len(lines)
    is_latin = 4 * sum(byte >= _ALWAYS for byte in endings) <= len(endings)
    try:
        b"\n".join(lines[:-1] or lines).decode()
    except UnicodeError:
        if ends_in_dic:
            return is_flagged and (is_latin or encoding is None)
        return (
            is_flagged and not encoding and 2 * sum(line[0] < 0xA0 for line in lines) >= len(lines)
        )
    return False


def read_wordstuff(data: bytes, encoding: str, collector: Collector) -> None:
    collector.states_flags = True
    word = b""
    content = data.decode("latin-1").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    for number, line in collector.lines(content):
        if not line:
            continue
        mark = ord(line[0])
        if mark < _ALWAYS or mark & _SHARED > len(word):
            collector.skip(number, line, DAMAGED)
            continue
        word = word[: mark & _SHARED] + line[1:].encode("latin-1")
        flags = sum(flag for bit, flag in _FLAG_BITS.items() if mark & bit)
        collector.add(number, capitalised(word.decode(encoding, "replace"), flags), flags=flags)


def write_wordstuff(words: WordList) -> Iterator[bytes]:
    """Every entry must fit the encoding."""
    rows = (
        (text.lower() if capitalised(text.lower(), flags) == text else text, flags)
        for text, _, flags in words.rows()
    )
    before = b""
    for word, flags in sorted((text.encode(ENCODING), flags) for text, flags in rows):
        shared = min(len(before), len(word), _SHARED)
        while before[:shared] != word[:shared]:
            shared -= 1
        bits = sum(bit for bit, flag in _FLAG_BITS.items() if flags & flag)
        yield bytes([_ALWAYS | bits | shared]) + word[shared:] + b"\n"
        before = word
