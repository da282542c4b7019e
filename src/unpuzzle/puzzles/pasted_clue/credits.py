"""The credit after a pasted clue: a site's words, with any paper, puzzle, number and date."""

import re

_DASH = r"[-\u2013\u2014]"
# These are never ordinary words of a clue, so they need no dash before them.
_PLAIN_PAPER = (
    r"(?:the\s)?(?:nyt|wsj|ft|(?:new york|ny|la|l\.a\.|los angeles|irish|sunday|financial) times"
    r"|(?:daily|sunday) (?:telegraph|mail|mirror|express|record|themed)|usa today|new yorker"
    r"|wall street journal|washington post|evening standard|globe and mail|mail on sunday"
    r"|(?-i:Guardian|Times|Telegraph|Independent|Universal|Newsday))"
)
_TITLE = (
    "Age|Australian|Chronicle|Courier|Daily|Echo|Economist|Examiner|Express|Eye|Gazette|Globe"
    "|Guardian|Herald|Hindu|Independent|Indy|Journal|Listener|Mail|Metro|Mirror|News|Observer"
    "|Oldie|Post|Record|Scotsman|Spectator|Standard|Star|Statesman|Sun|Telegraph|Times|Tribune"
)
_PAPER = rf"(?-i:(?:[Tt]he\s)?(?:[A-Z][A-Za-z.]*\s){{0,2}}(?:{_TITLE})|DT|SMH)|{_PLAIN_PAPER}"
_PUZZLE = (
    "crossword|puzzle|cryptic|quick|mini|concise|prize|jumbo|toughie|quiptic|everyman|azed"
    "|mephisto|genius|inquisitor|speedy|codycross|puzzler|two.speed|(?:coffee|tea).?time"
    "|quizword|general knowledge"
)
_SITE_WORDS = r"crossword(?:\spuzzle)?\s(?:clue|answer|solver|solution)s?"
_AND_ANSWER = r"(?:\s(?:(?:and|&)\s)?(?:answer|solution)s?)?"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DAY_OF_YEAR = rf"(?:{_DAY}\s(?:of\s)?{_MONTH}|{_MONTH}\s{_DAY})"
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_SEPARATOR = rf"\s{_DASH}{{1,2}}\s|[\u2013\u2014|]\s?|\t\s*|:\s"
_PART = re.compile(
    rf"(?:(?P<site>{_SITE_WORDS}{_AND_ANSWER}(?:(?:{_SEPARATOR})(?-i:[A-Z])[a-z. ]*$)?)"
    rf"|(?P<paper>{_PAPER})|(?P<puzzle>(?:{_PUZZLE})(?:\s\d\d?(?=\scrossword))?)"
    rf"|(?P<issue>(?:{_WEEKDAY},?\s)?{_DAY_OF_YEAR},?\s\d{{4}}|\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}"
    r"|(?:no\.?\s?|number\s|#)\d+(?:,\d{3})?)"
    rf"|(?P<detail>{_DAY_OF_YEAR}|(?:{_MONTH}\s)?(?:\d\d?,\d{{3}}|\d{{3,6}}))"
    rf"|{_WEEKDAY}|today|clues?|answers?|(?:set\s)?by\s(?-i:[A-Z])\w+|for|on|of"
    r"|[\w.]+\.(?:com|net|org|co\.uk))(?!\w)[-\u2013\u2014\s,.:|()\[\]]*",
    re.I,
)
_START = re.compile(rf"(?P<apart>{_SEPARATOR})|\s(?={_PLAIN_PAPER}|(?-i:Crossword))", re.I)
_SITE = re.compile(
    rf"(?P<join>\s{_DASH}\s|\t\s*|[,:]?\s+)[(\[]?"
    rf"(?:{_PLAIN_PAPER}(?:\s(?:mini|quick))?\s)?(?:cryptic\s)?(?P<name>{_SITE_WORDS}){_AND_ANSWER}"
    rf"(?:\s{_PLAIN_PAPER}(?:\s(?:mini|quick|cryptic))?)?[)\]]?"
    rf"(?:(?:\s{_DASH}\s|\t\s*)(?-i:[A-Z])[A-Za-z. ]*)?\.?$",
    re.I,
)
# After one of these, "crossword clue" or a number goes on with the clue's sentence.
GOES_ON = re.compile(r"(?:\b(?:a|an|and|the|this|of|or|one|for|in|to|with|like)|'s)$", re.I)
_LONGEST_CREDIT = 160


def credit_in(text: str, is_before_lengths: bool) -> re.Match[str] | None:
    """The match starts where the clue's own words end."""
    found = (_full_credit(text), _site_words(text, is_before_lengths))
    return min(filter(None, found), key=lambda each: each.start(), default=None)


def _full_credit(text: str) -> re.Match[str] | None:
    """A name alone may be the clue's own, as in "Keeper - The Guardian", so more must be there."""
    for start in _START.finditer(text, max(len(text) - _LONGEST_CREDIT, 1)):
        parts = _parts(text, start.end())
        kinds = [each.lastgroup for each in parts]
        if not parts or kinds[0] in ("detail", None) or kinds.count("paper") > 1:
            continue
        has_site_words = any(each["site"] and each["site"][0].isupper() for each in parts)
        if not start["apart"]:
            if has_site_words and not GOES_ON.search(text[: start.start()]):
                return start
        elif "site" in kinds or _names_a_puzzle(parts):
            return start
    return None


def _parts(text: str, at: int) -> list[re.Match[str]]:
    """There are none unless they reach the end of the text."""
    parts = []
    while found := _PART.match(text, at):
        parts.append(found)
        at = found.end()
    return parts if at == len(text) else []


def _names_a_puzzle(parts: list[re.Match[str]]) -> bool:
    has_paper = any(each["paper"] for each in parts)
    has_puzzle = any(each["puzzle"] and each["puzzle"][0].isupper() for each in parts)
    has_issue = any(each["issue"] or each["detail"] for each in parts)
    return has_paper + has_puzzle + has_issue > 1


def _site_words(text: str, is_before_lengths: bool) -> re.Match[str] | None:
    """A clue may itself end in "crossword clue", as "Part of a crossword clue (10)" does."""
    if not (found := _SITE.search(text)):
        return None
    if found["name"].istitle() or found["join"] != " ":
        return found
    before = text[: found.start()]
    is_own = is_before_lengths and (found["name"] != "crossword clue" or GOES_ON.search(before))
    return None if is_own or re.search(r"\b(?:a|this|of)$", before) else found
