"""Turns the many ways to say a thing into the few that the grammar knows.

It works on a sentence's shape. Words that English lacks, such as `nextto`, stand for phrases.
"""

import re
from collections.abc import Callable

from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES
from unpuzzle.puzzles.logic.words.units import UNITS

_Rules = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

_AMOUNT = r"(?:#[\d./]+|\bone\b)"
_COMPARATIVE = rf"(?:{'|'.join(COMPARATIVES)})\b"
_STEP = r"(?:place|position|house|door|seat|row|floor|level|point)"
_UNIT = rf"(?:{'|'.join(UNITS)}|{_STEP})"
_OBJECT = r"[^@,]{0,80}@\d+"
_NEIGHBOUR = r"(?:next door |immediate )?neighbou?r"
_RELATION = r"\b(?:nextto|(?:left|right|ahead)(?: loosely)? of|above|below|before|after|behind)\b"
_PAUSE = r"(?=$| ,| and\b| but\b)"
_COMPARATIVE_OF = {"much": "more", "many": "more", "far": "farther", "well": "better"}


def _as_much_as(found: re.Match[str]) -> str:
    plain = found["plain"]
    forms = (f"{plain}er", f"{plain}r", f"{plain[:-1]}ier", f"{plain}{plain[-1]}er")
    word = next((form for form in forms if form in COMPARATIVES), _COMPARATIVE_OF.get(plain))
    return f"{found['verb'] or ''}orequal {word}{found['noun']} than" if word else found[0]


def _or_beyond(found: re.Match[str]) -> str:
    return f"orequal {found[2]} {COMPARATIVES[found[2]].link} {found[1]}"


_FILLERS: _Rules = (
    (r"(?<=s )exactly(?= (to|on) the (left|right))", "directly"),
    # Some setters mean next door by this, and others do not.
    (r"(?<!where )\b(on|(?<=the house )to) the (left|right) of\b", r"\1 the \2 loosely of"),
    (r"\b(exactly|precisely|somewhere|anywhere|somewhat|some ?time|also|definitely) ", ""),
    (r"^(\w+ 's clue|we know that|it is known that|note that) ,? ?", ""),
    (r", your (left|right) ,", ""),
    (r"\bright (?=(in|at) the @)", ""),
    (r"\bnot only\b|(?<=named )after\b", ""),
    (r"\bin one order or (the other|another)\b", "in some order"),
    (r"\b(?:but |though )?not necessarily (?:in that order|respectively)\b", "in some order"),
    (
        r"(, )?\b(but |though |although )?not necessarily "
        r"(directly|immediately|adjacent|next door|next to (it|him|her|each other))( so)?( ,|$)",
        "",
    ),
)
_AMOUNTS: _Rules = (
    (r"^(between .+ and .+?) (?:, )?(there (?:is|are) [^@]+)$", r"\2 \1"),
    (r"\ba dozen\b", "#12"),
    (r"\ba couple of\b", "#2"),
    (r"\b(?:a )?half (?:of )?an? ", "half "),
    (r"\ba half (?=\w)", "half "),
    (r"\b(quarters?|tenths?) of an? ", r"\1 "),
    (rf"\ba (?=(?:quarter|tenth) {_UNIT}\b)", "one "),
    (rf"\ban? (?={_UNIT} (?:to the )?(?:{_COMPARATIVE}|apart|away|between))", "one "),
    (r"(?<!in )(?<!of )\bthe (?=(?:hour|day|night|week|month|year) (?:before|after)\b)", "one "),
    (r"\bin the (?=(?:month|year) (?:before|after)\b)", "one "),
    (rf"\bthe (?:next )?{_STEP} (?=(?:before|after|above|below)\b)", "directly "),
    (r"^nobody (?=\w+ between)", "no one "),
    (r"\bno(?= \w+ (?:\w+ )?between)", "#0"),
    (r"\b(at least|no (?:fewer|less) than)(?= #| one)", "atleast"),
    (r"\b(at most|no more than|up to)(?= #| one)", "atmost"),
    (rf"({_AMOUNT}) or more\b", r"atleast \1"),
    (rf"\bwithin ({_AMOUNT}(?: \w+)?) of\b", r"atmost \1 from"),
    (
        rf"\bdiffer ((?:in \w+ )?)by ((?:\w+ than |at\w+ )?{_AMOUNT} \w+)$",
        r"are \2 apart \1",
    ),
    (rf"({_AMOUNT}(?: \w+)?) apart in (\w+)$", r"\1 \2 apart"),
    (r"\b(?:on|in) (?:consecutive|successive) (day|week|month|year)s$", r"one \1 apart"),
    (
        rf"^(.+ and .+) (?:are|were) separated by ((?:at\w+ )?{_AMOUNT} \w+)$",
        r"there are \2 between \1",
    ),
    *(
        (
            rf"\b(?:{words})(?= {_AMOUNT}(?: \w+){{0,3}} (?:{_COMPARATIVE}|from|apart|between))",
            bound,
        )
        for words, bound in (("more than|over", "morethan"), ("(?:less|fewer) than", "lessthan"))
    ),
)
_NEIGHBOURS: _Rules = (
    (rf"\bthe (left|right)(?: hand)? {_NEIGHBOUR} of\b", r"directly \1 of"),
    (rf"(@\d+) 's (left|right)(?: hand)? {_NEIGHBOUR}\b", r"directly \2 of \1"),
    (rf"(@\d+) 's {_NEIGHBOUR} (?:on|to) the (left|right)\b", r"directly \2 of \1"),
    (rf"\bone of ({_OBJECT} 's {_NEIGHBOUR})s\b", r"\1"),
    (rf"^neither of ({_OBJECT}) 's {_NEIGHBOUR}s\b", r"\1 's neighbour not"),
    (rf"(@\d+) 's {_NEIGHBOUR}s (?:are|were)\b", r"\1 is nextto"),
    (
        r"\b((next door|next|adjacent) to|beside|alongside|neighbou?rs? (of|to)|adjoins)\b",
        "nextto",
    ),
    (r"\b(shares? a (wall|fence) with|borders(?: on)?|touches)(?= the| @)", "is nextto"),
    (r"(?<=\d )neighbou?rs(?= the| @)", "is nextto"),
    (r"\bflanked by\b", "directly between"),
    (rf"\b(?:has|have|had) (?:an?|the|(no)) {_NEIGHBOUR}\b", r"is \1 nextto"),
    (rf"(@\d+) 's {_NEIGHBOUR}\b", r"nextto \1"),
    (r"\b(?:on|to|at) (?:the )?(@\d+)(?: \w+)? 's (immediate )?(left|right)\b", r"\2\3 of \1"),
    (r"\b(?:to the |on the )?immediate (left|right)\b", r"immediately \1"),
)
_COMPARISONS: _Rules = (
    (r"\b(?:further|farther) (?:to the )?(left|right) than\b", r"\1 of"),
    (r"\b(?:further|farther) up\b", "higher"),
    (r"\b(?:further|farther) down\b", "lower"),
    (r"\b(directly|immediately) follow(?:s|ed)(?! by)\b", r"is \1 after"),
    (r"\b(directly|immediately) followed by\b", r"\1 before"),
    (r"\bmore recent(ly)?\b", "later"),
    (r"\bless recent(ly)?\b", "earlier"),
    (r"\bpreced(?:es|ed)(?! by)\b", "before"),
    (r"\b(?:(?:beaten|defeated|outranked) by|trail(?:ed)(?= the| @))\b", "behind"),
    (r"\bsenior to\b", "older than"),
    (r"\bjunior to\b", "younger than"),
    (r"\boutweigh(?:s|ed)\b", "is heavier than"),
    (r"\boutscore[sd]\b", "scored more than"),
    (r"\bat least (?=@)", "orequal more than "),
    (r"\bat most (?=@)", "orequal less than "),
    (rf"(@\d+) or ({_COMPARATIVE}){_PAUSE}", _or_beyond),
    (r"\b(?:on|at|in) or (?=before|after)", "orequal "),
    (
        r"(?:\bat least |(?<=\bnot )(?P<verb>\w+ )?)as (?P<plain>\w+)(?P<noun>(?: \w+)?) as\b",
        _as_much_as,
    ),
    (rf"({_RELATION}|\bthan) both\b", r"\1"),
)
# What is left out of one half of a sentence is copied from the other.
_ELLIPSES: _Rules = (
    (
        rf"({_AMOUNT}) or ({_AMOUNT})((?: \w+){{0,3}} {_COMPARATIVE}{_OBJECT})",
        r"\1\3 or \2\3",
    ),
    (
        rf"((?:{_AMOUNT}(?: \w+)?|directly|immediately|just)(?: to the)?) ({_COMPARATIVE})"
        rf"(?: than| of)? or (?:to the )?({_COMPARATIVE})({_OBJECT})",
        r"\1 \2\4 or \1 \3\4",
    ),
    (
        rf"({_RELATION}) (?:, )?((?:and|or|but) [^@,]{{0,40}}?{_RELATION})"
        r"(?: ,)?([^@,]{0,80}(@\d+))",
        r"\1 \4 \2\3",
    ),
    (
        rf"((?:{_RELATION}|\bthan)[^@,]{{0,80}}(@\d+)[^@]{{1,60}}?(?:{_RELATION}|\bthan)) "
        rf"(?:it|him|her){_PAUSE}",
        r"\1 \2",
    ),
)
_LOGIC: _Rules = (
    (r"\b(?:other than|different (?:\w+ )?(?:from|than|to))\b", "not"),
    (r"(?<=.)\b(?:anything|anywhere|anyone|any \w+) (?:but|except)\b", "not"),
    (r"(?:, )?\b(?:rather than|instead of)\b(?=[^@]*@\d+[^@]*$)", "but not"),
    (r"\bthe same (?:\w+ )?as\b", ""),
    (r"^([^,]+) and ([^,]+) (?:are|were|live in|share) (?:one and )?the same \w+$", r"\1 is \2"),
    (rf"^none of (.+?) (?:and|or) ({_OBJECT})", r"neither \1 nor \2"),
    (
        rf"^(?:only |just )?one of ([^,]+?) and ({_OBJECT})(.* the other .+)",
        r"of \1 and \2 , one\3",
    ),
    (rf"^(?:only |just )?one of (.+?) (?:and|or) ({_OBJECT})", r"either \1 or \2"),
    (rf"^atleast one of (.+?) (?:and|or) ({_OBJECT})", r"\1 or \2"),
    (r"^of ([^,]+) and ([^,]+) , neither\b", r"neither \1 nor \2"),
    (r"^of ([^,]+) and ([^,]+) , (?:only |just )?one\b(?!.* other\b)", r"either \1 or \2"),
    (r"^(?!if )(.+?) (?:, )?only if (.+)", r"if \1 then \2"),
    (r"^(?!if )(.+?) (?:, )?if (.+)", r"if \2 then \1"),
    (r"\bin between\b", "between"),
    (r"(?:(?<= )|^(?!.* the other ))(between [^@]*@\d+[^@]*?) and\b", r"\1 &"),
)
_IN_ORDER = [
    (re.compile(pattern), wording)
    for pattern, wording in (*_FILLERS, *_AMOUNTS, *_NEIGHBOURS, *_COMPARISONS, *_ELLIPSES, *_LOGIC)
]


def reworded(sentence: str) -> str:
    for pattern, wording in _IN_ORDER:
        sentence, changes = pattern.subn(wording, sentence)
        if changes:
            sentence = " ".join(sentence.split())
    return sentence
