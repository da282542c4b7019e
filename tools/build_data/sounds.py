"""How words sound in southern British speech, worked out from the American CMU dictionary.

Where Americans have one vowel for two British ones, the spelling says which it is.
`unpuzzle.language.sounds` describes the sections.
"""

import re

from tools.build_data.packing import lines, sparse_table
from tools.build_data.sources import Sources
from unpuzzle.core.sections import Sections
from unpuzzle.language.sounds import SOUND_MARK
from unpuzzle.lexicon.entry import ABBREVIATION, OFFENSIVE, PROPER, Entry
from unpuzzle.lexicon.folding import letters_of

_VOWELS = frozenset("AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split())
# The vowels of "lot", "near" and "square", which CMU has no names for.
_LOT, _NEAR, _SQUARE = "O", "IA", "EA"
_LETTERS_OF_A_VOWEL = re.compile(r"(?:(?<!q)u|[aeio]|(?<=.)y|(?<=[aeo])w)+")
# Model-written: the words in which "a" is long, as in "bath".
_BATH = re.compile(
    r"^(pass|[cg]lass|[bg]rass|(c|f|l|m|p|v|bl)ast|[bcmt]?ask|flask|([gr]|cl|gr)asp|.{0,2}aft|"
    r"[ch]al[fv]|laugh|draught|aunt|[bp]ath|(ch|d|l|gl|fr|pr|tr)anc|(pl|gr|ch|sl)ant|staff|graph)"
)
# CMU has many surnames and oddities, which nobody would think of as a sound-alike.
_KNOWN_WORD, _KNOWN_NAME = 25, 40
_BEFORE_R = {"EH": _SQUARE, "IH": _NEAR, "IY": _NEAR, "UH": "AO", "UW": "AO", "OW": "AO"}


def british(word: str, american: list[str]) -> str:
    spelled = list(_LETTERS_OF_A_VOWEL.finditer(word))
    count = sum(phone in _VOWELS for phone in american)
    phones: list[str] = []
    for at, phone in enumerate(american):
        after = american[at + 1 : at + 3]
        if phone in _VOWELS:
            syllable = sum(each in _VOWELS for each in american[:at])
            start = spelled[min(syllable, len(spelled) - 1)].start() if spelled else 0
            phones += _vowel(phone, word[:start], word[start:], phones[-1:], after)
        elif phone == "R":
            # An r is sounded only before a vowel.
            phones += ["R"] * (bool(after) and after[0] in _VOWELS)
        elif phone != "HH" or after[:1] != ["W"]:
            phones.append(phone)
    sound = " ".join(phones)
    # CMU marks no stress. A last "er" seldom has it, so that "tuner" is "tuna".
    return re.sub(r"\bER(?=( [DZ]| L IY)?$)", "AH", sound) if count > 1 else sound


def _vowel(phone: str, head: str, rest: str, before: list[str], after: list[str]) -> list[str]:
    """`rest` is the word's spelling from this vowel on."""
    has_r = after[:1] == ["R"]
    is_r_sounded = has_r and not _VOWELS.isdisjoint(after[1:])
    if phone == "ER":
        return ["AH", "R"] if not _VOWELS.isdisjoint(after[:1]) else ["ER"]
    if has_r and not is_r_sounded:
        return [phone, "AH"] if phone in ("AY", "AW") else [_BEFORE_R.get(phone, phone)]
    if phone in ("AA", "AO"):
        if re.match("a[uw]|ou?gh|oa|al[klt]", rest) or (has_r and re.match("or[^r]", rest)):
            return ["AO"]
        is_lot = rest.startswith("o") or (rest.startswith("a") and head.endswith(("w", "wh", "qu")))
        return [_LOT] if is_lot else [phone]
    if phone == "EH" and is_r_sounded and not re.match("er|ur", rest):
        return ["AE" if rest.startswith("arr") else _SQUARE]
    if phone == "AE" and not re.search("[aeiou]", head) and _BATH.match(head + rest):
        return ["AA"]
    if phone == "UW" and before in (["T"], ["D"], ["N"]) and re.match("u|e[uw]", rest):
        return ["Y", "UW"]
    return [phone]


def sound_sections(sources: Sources, entries: list[Entry]) -> Sections:
    links: dict[tuple[str, str], int] = {}
    for text, commonness, flags in entries:
        for phones in sources.pronunciations.get(text.lower(), ()):
            sound = SOUND_MARK + british(letters_of(text), phones)
            # "We'll" and "well" have the same letters, but not the same sound.
            links[text.lower(), sound] = 0
            is_known = commonness >= (_KNOWN_NAME if flags & PROPER else _KNOWN_WORD)
            if is_known and not flags & (ABBREVIATION | OFFENSIVE):
                links[sound, text] = commonness
    words = sorted({word for link in links for word in link})
    numbers = {word: number for number, word in enumerate(words)}
    rows, columns = ([numbers[link[side]] for link in links] for side in (0, 1))
    table = sparse_table("link", len(words), rows, columns, list(links.values()))
    return {"words": lines(words), **table}
