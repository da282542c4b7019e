"""Every parser gives a result or a one-line InputError. `EXAMPLES` and `SEED` try further cases."""

import gzip
import io
import json
from string import ascii_lowercase

import pytest

import unpuzzle
from tests.support import crosswords
from tests.support.folders import PROJECT
from tests.support.mock_site import rss
from tests.support.mutating import json_mutant, mutants
from unpuzzle import Dictionary, InputError
from unpuzzle.core.results import fields_of
from unpuzzle.lexicon.formats.collector import Collector
from unpuzzle.lexicon.formats.columns import UNCHOSEN
from unpuzzle.lexicon.formats.reader import read_open_list
from unpuzzle.lexicon.formats.writer import FORMATS, export
from unpuzzle.lexicon.index.builder import index_lists
from unpuzzle.operations.crossword import sample_source
from unpuzzle.puzzles.crossword.plain_text import grid_lines
from unpuzzle.puzzles.logic.reader import read_puzzle
from unpuzzle.puzzles.logic.writer import as_pzl, as_text
from unpuzzle.sources.crossword_file import parse_crossword
from unpuzzle.sources.feeds import parse_feed
from unpuzzle.sources.fortunes import parse_fortunes
from unpuzzle.sources.logic_samples import samples

FERRY = (PROJECT / "docs" / "ferry.txt").read_text("utf-8")
LIST = next(each.text for each in samples() if each.kind == "one-correct")
CODED = "Gtp phfql epffl—shagu exf rx-\njxml, it’s *Pzdpig 2 gtp. - Dhig Har"


def survives(use, inputs):
    accepted = 0
    for given in inputs:
        try:
            use(given)
            accepted += 1
        except InputError as error:
            message = str(error)
        except Exception as error:
            raise AssertionError(f"on {given!r}") from error
        else:
            continue
        assert len(message.splitlines()) == 1, given
        assert len(message) < 1000, given
    assert accepted, "no mutant got past the first checks"


@pytest.fixture(scope="module")
def few_words():
    return Dictionary.from_words(
        f"the early ferry dirty room dormitory cold cord card café {ascii_lowercase}".split()
    )


# A function, the argument that is damaged, good values for it, and the other arguments.
ARGUMENTS = [
    ("anagrams", "letters", ["dirty room", "dirty r?_m"], {}),
    ("anagrams", "lengths", ["(5,4)", "5-4", "9, two words", "4'1 4"], {"letters": "dormitory"}),
    ("anagrams", "pattern", ["d?r_y r..m"], {"letters": "dormitory"}),
    ("anagrams", "clue", ["A place to sleep (9)"], {"letters": "dormitory"}),
    ("anagrams", "include", ["room"], {"letters": "dormitory"}),
    ("anagrams", "drop", ["room"], {"letters": "dormitory"}),
    ("solve_clue", "text", ["12 Dirty room's a place to sleep (9)", "Odd moor (2,2)"], {}),
    ("match", "pattern", ["c?[!ab]*", "4-5:@#1*1&!(c*|/moor)", "d*/dormitory", "`cord"], {}),
    ("match", "pattern", [r"(c|d)[a-z]{2,5}\1?$", r"(?=.*o)(?i:\w+)"], {"regex": True}),
    ("match", "clue", ["A place to sleep (9)"], {"pattern": "*"}),
    (
        "solve_cryptic",
        "clue",
        ["12 Dirty room's a place to sleep (9)", "Spooner's cold, I hear (4)"],
        {},
    ),
    ("solve_cryptic", "clue", ["Vehicle's top dog, timeless, in string (4)"], {"answer": "card"}),
    ("solve_cryptic", "clue", ["Endless string around a heart (4)"], {"hint": 4}),
    ("solve_cryptic", "answer", ["dirty room"], {"clue": "Dormitory, perhaps"}),
    ("solve_cryptic", "pattern", ["c?_d"], {"clue": "String"}),
    ("match", "without", ["aeiou"], {"pattern": "c???"}),
    ("decode", "pattern", ["f*11y", "1*2'3"], {}),
    ("decode", "known", ["A=F, BC=ER"], {"cipher": "ABCCD"}),
    ("decrypt", "text", [CODED, "GTPPH FQLEP FFL"], {}),
    ("decrypt", "known", ["Gtp=the, l=y"], {"text": CODED}),
    ("decrypt", "crib", ["early ferry"], {"text": CODED}),
    ("decrypt", "skip", ["shagu"], {"text": CODED}),
    ("match", "pattern", ["AB;~Bc*;|A|=1-3;!=AB;B=(2:[a-d].)", "4:cA@;|A|>1"], {"variables": True}),
    ("anagrams", "letters", ["dirty room", "dirty r?_m"], {"next": True, "clue": "sleep"}),
    ("anagrams", "include", ["room"], {"letters": "dormitory", "next": True}),
    ("decode", "pattern", ["6 5 18 18 Y", "1,2,?,14"], {"known": "6=F"}),
    ("wheel", "letters", ["cOldra"], {"no_plurals": True}),
    ("wheel", "centre", ["o"], {"letters": "coldra", "reuse": True, "hint": 2}),
    ("unjumble", "scrambles", ["DOLC:1,2 DRAC(3 4)"], {"lengths": "4", "hint": 4}),
    ("unjumble", "clue", ["It was tied with (4)"], {"scrambles": "DOLC:1,2 DRAC:3,4"}),
    ("codeword", "grid", ["A title\n3 1 20\n1 # 5E\n18,,14\nGiven: 3=C\n"], {}),
    ("codeword", "known", ["3=C, O=15"], {"grid": "3 15 12 4\n", "hint": 2}),
    ("rack", "letters", ["cord?a"], {}),
    ("rack", "pattern", ["c??d"], {"letters": "or?"}),
    ("ladder", "start", ["cold"], {"end": "card"}),
    ("pie", "groups", ["old ord, ard"], {}),
    ("boggle", "rows", ["CO\nDL", "Qu,C,O,R\n.,D,A,E"], {}),
    ("evolve", "letters", ["droc"], {"seed": 1}),
    ("check", "word", ["dormitory", "dirty room"], {}),
]


@pytest.mark.parametrize(("name", "argument", "good", "others"), ARGUMENTS)
def test_solvers(name, argument, good, others, few_words):
    def use(text):
        solver = getattr(unpuzzle, name)
        results = solver(**{argument: text}, **others, dictionary=few_words, time_limit=0.02)
        json.dumps([*map(fields_of, results), results.top_level()])

    survives(use, mutants(good, share=0.4))


def test_what_needs_no_dictionary():
    survives(unpuzzle.permute, mutants(["abc 12"]))
    survives(unpuzzle.related, mutants(["gave up", "mothers-in-law"]))
    survives(unpuzzle.encrypt, mutants([CODED]))
    survives(lambda word: unpuzzle.encrypt(CODED, keyword=word), mutants(["ferry"], share=0.2))


WORD_LISTS = {
    "a.txt": [
        "A title\n-----\ncat\nCafé au lait;50\n# note\ndog 12\n".encode(),
        "cat\r\ndog\r\n".encode("utf-16"),
        b"1. cat: an animal\n2. dog: another\n",
        b"# unpuzzle word list, format 1\ncat\t50\tproper\ndog\t\thidden\n",
    ],
    "a.csv": [b'word,score,flags\ncat,1.5,proper\n"ice, cream",2e3,\n', b"3;cat\n4,5;dog\n"],
    "a.dic": [b"\x80cat\r\n\x83s\r\n\x91ity\r\n\xc0dr\r\n\xa0caf\xe9\r\n\x1a"],
    "a.gz": [gzip.compress(b"cat\ndog\n", mtime=0)],
}


@pytest.mark.parametrize("name", WORD_LISTS)
def test_word_lists(name):
    def use(data):
        words = read_open_list(io.BytesIO(data), name, None, UNCHOSEN, Collector("the file")).words
        index_lists([words])
        for ending in FORMATS:
            export(words, f"a{ending}")

    survives(use, mutants(WORD_LISTS[name]))


def use_crossword(data):
    crossword = parse_crossword(data)
    "".join(grid_lines(crossword, solutions=True)).encode()
    for position, light in enumerate(crossword.lights):
        f"{light.text}{crossword.lengths(position)}{crossword.solution_of(light)}".encode()


@pytest.mark.parametrize("good", [crosswords.guardian(), crosswords.ipuz()])
def test_crosswords_in_json(good):
    survives(use_crossword, mutants([good], json_mutant, 3))


@pytest.mark.parametrize("name", ["ACROSS_LITE_TEXT", "XD", "EXOLVE", "JPZ"])
def test_crosswords_as_text(name):
    text = getattr(crosswords, name)
    survives(
        use_crossword, mutants([text.encode(), text.encode(), crosswords.zipped(text)], share=2)
    )


def test_saved_pages():
    page = crosswords.guardian_page(crosswords.guardian())
    archive = f'Content-Type: multipart/related; boundary="B"\n\n--B\n\n{page}\n--B--\n'
    survives(use_crossword, mutants([page.encode(), archive.encode()]))


def test_crossword_files():
    good = [*map(crosswords.as_bytes, (crosswords.guardian(), crosswords.across_lite()))]
    survives(use_crossword, mutants([*good, sample_source()], share=3))


@pytest.mark.parametrize("form", ["as printed", "logic", "pzl"])
def test_logic_puzzles(form):
    printed = [FERRY, *(each.text for each in samples() if each.difficulty == "easy")]
    good = {
        "as printed": printed,
        "logic": [as_text(read_puzzle(text)) for text in printed],
        "pzl": [as_pzl(read_puzzle(LIST))],
    }

    def use(text):
        solutions = unpuzzle.solve_logic(f"{text}\n", limit=1, time_limit=0.1)
        solutions.summary()
        if not solutions.stopped:
            as_text(read_puzzle(text))

    survives(use, mutants(good[form]))


def test_quotations():
    feed = rss(("Anon", '<p>"The ferry waits."</p>'), ("Today", "Tides turn. - Anon")).encode()
    survives(parse_feed, mutants([feed]))
    survives(parse_fortunes, mutants(["One _\bx.\n\t-- Anon\n%\nTwo \x1b[1m.\n%%\n"]))
