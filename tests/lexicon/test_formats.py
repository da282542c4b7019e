import gzip
import math
import random
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run, texts
from unpuzzle import Dictionary, InputError, anagrams, boggle, match, rack
from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, OFFENSIVE, PROPER
from unpuzzle.lexicon.formats import collector, reader
from unpuzzle.lexicon.formats.lines import ONLY_ENTRIES
from unpuzzle.lexicon.formats.reader import read_list
from unpuzzle.lexicon.formats.scores import read_score
from unpuzzle.lexicon.formats.writer import export


def rows(path):
    return [
        (text, None if math.isnan(score) else score, flags)
        for text, score, flags in read_list(path).words.rows()
    ]


@pytest.mark.parametrize(
    "content",
    [
        "spot;10\ntops;90\nice cream;50\n",
        "My scored words:\n\nspot ; 10\ntops;90;a, remark\nice cream;50 # nice\n",
        "mot;note\nspot;10\ntops;90\nice cream;50\n",
        "spot,10\ntops,90\nice cream,50\n",
        "spot,10,,\ntops,90,,\n,,,\nice cream,50,,\n",
        'Exported today\n\n"Word","Count"\n"spot","10"\n"tops",90\n"ice cream", "50"\n',
        "sep=;\nword;score\nspot;10,0\ntops;90,0\nice cream;50,0\n",
        "count\tword\n10\tspot\n90\ttops\n50\tice cream\n",
        "10\tspot\n90\ttops\n50\tice cream\n",
        "rank,word,length,frequency\n1,spot,4,10\n2,tops,4,90\n3,ice cream,8,50\n",
        "Exported today, by me\nWord,Count\nspot,10\ntops,90\nice cream,50\n",
        "Name,Word,Score\nAnn,spot,10\nBo,tops,90\nCy,ice cream,50\n",
        "Clue,Solution,Rating\nA mark,spot,10\nLids,tops,90\nCold food,ice cream,50\n",
        "word,letter count,score\nspot,4,10\ntops,4,90\nice cream,8,50\n",
        "word,word_length,uses\nspot,4,10\ntops,4,90\nice cream,8,50\n",
        "spot,4,10\ntops,4,90\nice cream,8,50\n",
        "spot,3,10\ntops,1,90\nice cream,2,50\n",
        "1,spot,10\n2,tops,90\n3,ice cream,50\n",
        'word,clue,score\nspot,"See,\nor a mark",10\ntops,"12"" wheels",90\nice cream,Cold,50\n',
        "word,count\nspot,10\ntops,90\nice cream,50\nTotal,150\n",
        "spot 10\ntops   90\nice cream 50\n",
        "word count\nspot 10\ntops 90\nice cream 50\n",
        "     10 spot\n     90 tops\n     50 ice cream\n",
        "| word | score |\n|---|---|\n| spot | 10 |\n| tops | 90 |\n| ice cream | 50 |\n",
        gzip.compress("spot;10\r\ntops;90\r\nice cream;50\r\n".encode("utf-16"), mtime=0),
    ],
    ids=repr,
)
def test_scored_lists(content, word_list):
    path = word_list(content)
    assert rows(path) == [("spot", 10, 0), ("tops", 90, 0), ("ice cream", 50, 0)]
    assert texts(anagrams("stop", dictionary=path, lengths=4)) == ["tops", "spot"]


@pytest.mark.parametrize(
    "scores", [(51, 50, 49), (90000, 400, 3), (0.2, 0.01, 1e-6), (-1, -5, -9), (6.1, 5.9, 0)]
)
def test_scores_on_any_scale_set_the_order(scores, word_list):
    for order in (["opts", "stop", "post"], ["post", "opts", "stop"]):
        path = word_list("".join(f"{w}\t{s}\n" for w, s in zip(order, scores, strict=True)))
        assert texts(anagrams("spot", dictionary=path)) == order


@pytest.mark.parametrize(
    ("text", "score"),
    [("1,234", 1234), ("1 234", 1234), ("0,125", 0.125), ("1.234.567", 1234567), ("5%", 5)],
)
def test_numbers_as_people_write_them(text, score):
    assert read_score(text) == score


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Animals\nCopyright 1999 A Setter\nUse it freely\n-----\ncat\nNew York\ndog\n", "a.txt"),
        ("Animals:\n- cat\n- New York\n- dog\n", "a.txt"),
        ("1. cat\n2. New York\n3. dog\n", "a.txt"),
        ("cat - a pet\nNew York - a city\ndog: another pet\n", "a.txt"),
        ("New York\n\ncat\n\ndog\n", "a.txt"),
        ("cat\ndog\n-----\nNew York\n", "a.txt"),
        ("cat\nNew York\nCatch 22\ndog\n", "a.txt"),
        ("cat\ta pet\nNew York\ta city\ndog\tanother\n", "a.txt"),
        ('"cat"\nNew York,\ndog\n', "a.csv"),
        ("Clue,Answer\nPet,cat\nBig city,New York\nHound,dog\n", "a.csv"),
        ("Clue\tPhrase\nPet\tcat\nBig city\tNew York\nHound\tdog\n", "a.txt"),
        ("cat,1\nNew York,2\ndog,3\n", "a.csv"),
        ("word,rank\ncat,10\nNew York,200\ndog,3000\n", "a.csv"),
        ("cat 3\nNew York 7\ndog 3\n", "a.txt"),
        ("cat\nNew York\ndog\n", "custom.dic"),
    ],
    ids=repr,
)
def test_only_what_cannot_be_an_entry_or_a_score_is_dropped(content, name, word_list):
    expected = [("New York", None, PROPER), ("cat", None, 0), ("dog", None, 0)]
    assert sorted(rows(word_list(content, name))) == expected


@pytest.mark.parametrize(
    "content",
    [
        "APPLE\nBANANA\nCHERRY;50\nDATE;40\nELDER;30\nFIG;20\nGRAPE;60",
        "BUCKET LIST\nWISH LIST\nICE CREAM\nCAT",
        "Break a leg\nPiece of cake\n\nUnder the weather\nSpill the beans",
        "Shopping List\nBread\nMilk\nEggs",
        "My favourite words\n\ncat\ndog",
        "ABC News\nUS Open\nTV dinner",
        "Alien: Resurrection\nMission: Impossible",
        "answer\nbanana\ncherry",
        "ànima\nàvia",
        "À bientôt\nÉcole\nÉté",
    ],
)
def test_entries_are_not_taken_for_anything_else(content, word_list):
    entries = [line.partition(";")[0] for line in content.splitlines() if line]
    assert [row[0] for row in rows(word_list(content.encode("latin-1")))] == entries


def test_entries_above_a_divider_and_words_that_could_head_a_column_are_kept(word_list):
    assert len(rows(word_list("cold cuts\nhot dog\n-----\nzebra\n"))) == 3
    glossary = word_list("ant,an insect\nword,a unit\nname,a label\n", "a.csv")
    assert [row[0] for row in rows(glossary)] == ["ant", "word", "name"]
    assert len(rows(word_list("word,a unit\nyak,an ox\n", "a.csv"))) == 2


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            "Name,Word,Score\nAnn,fig,5\n",
            'column 2 ("Word"), and the scores from column 3 ("Score")',
        ),
        ("fig,1\nyam,2\npea,3\n", "no scores, since column 2 holds ranks"),
        ("fig,3\nplum,4\n", "no scores, since column 2 holds lengths"),
        ("AA AB AD\nAE AG AH\n", "each line was taken as one entry or phrase"),
        ("My Animals\ncat\ndog\nemu\n", 'kept line 1, "My Animals", as an entry'),
        ("Word\ncat\ndog\n", 'kept line 1, "Word", as an entry'),
    ],
)
def test_a_note_says_how_a_list_was_read(content, said, word_list):
    assert said in read_list(word_list(content)).notes[0]


def test_ranks_are_known_in_a_long_list_that_is_in_another_order(word_list):
    words = sorted("".join(each) for each in product("abcdefghij", repeat=3))
    ranks = random.Random(1).sample(range(1, 1001), 1000)
    reading = read_list(word_list("".join(map("{},{}\n".format, words, ranks))))
    assert (reading.words.scores, len(reading.words.flags)) == (None, 1000)
    assert "column 2 holds ranks" in reading.notes[0]


@pytest.mark.parametrize(
    ("content", "options", "kept"),
    [
        ("Pet,cat,1\nBird,emu,2\n", "--word-column 2 --score-column 3", "cat;1 emu;2"),
        ("Word,Root,Score\ncats,cat,7\n", "--word-column root --score-column none", "cat"),
        ("Kind,Beast\nPet,cat\n", "--skip-lines 1 --word-column Beast", "cat"),
        ("Word,Clue\nPet,cat\n", "--skip-lines 0 --separator comma", "Word Pet"),
        ("My Animals\ncat\n", "--skip-lines 1", "cat"),
        ("aa ab\nad ae ag\n", "--word-column all", "aa ab ad ae ag"),
        ("cat, dog\nemu, yak\n", "--word-column all", "cat dog emu yak"),
        ("up - down\nin - out\n", "--separator none", "up - down in - out"),
    ],
)
def test_an_import_can_be_told_how_to_read(content, options, kept, word_list, new_data):
    assert run("dict", "import", word_list(content), *options.split()).returncode == 0
    exported = run("dict", "export", "words", "-").stdout.removeprefix(ONLY_ENTRIES)
    assert exported.split() == kept.split()
    assert exported.count("\n") == (2 if " - " in kept else len(kept.split()))


def test_a_column_that_is_not_there_is_refused(word_list, new_data):
    done = run("dict", "import", word_list("word,score\ncat,1\n"), "--word-column", "3")
    assert done.returncode == 2
    assert 'the list has 2 columns, headed "word, score"' in done.stderr


@pytest.mark.parametrize(
    "scores", [(503, 502, 501), (100_003, 100_002, 100_001), (5.3, 5.29, 5.28)]
)
@pytest.mark.parametrize("order", list(permutations(["opts", "stop", "post"])))
def test_close_scores_keep_their_order_in_every_search(scores, order, word_list):
    lines = [f"{word};{score}\n" for word, score in zip(order, scores, strict=True)]
    listed = Dictionary(word_list("".join(sorted(lines)) + "zebra;1000\n"))
    for found in (
        anagrams("spot", dictionary=listed),
        match("????", dictionary=listed),
        match(".{4}", regex=True, dictionary=listed),
        rack("spot", dictionary=listed),
        boggle("sp ot", dictionary=listed),
    ):
        assert [text.lower() for text in texts(found)] == list(order)


def test_a_least_score_is_on_the_lists_own_scale(word_list, new_data):
    path = word_list("opts;501\nstop;502\npost;503\nspot\nzebra;1000\n")
    assert texts(match("????", dictionary=path, min_score=502)) == ["post", "stop", "spot"]
    assert texts(rack("tops", dictionary=Dictionary(path, min_score=503), min_score=1)) == [
        "POST",
        "SPOT",
    ]
    assert run("anagram", "tops", "--dict", path, "--min-score=503").stdout == "post\nspot\n"
    familiar = texts(match("?at", min_score=55, limit=None))
    assert "cat" in familiar
    assert set(familiar) < set(texts(match("?at", limit=None)))
    unscored = match("???", dictionary=word_list("cat\n"), min_score=50)
    assert (texts(unscored), "no scores" in unscored.notes[0]) == (["cat"], True)
    with pytest.raises(InputError, match="must be a number"):
        match("???", min_score=math.nan)


def test_a_tournament_list_loses_its_definitions(word_list):
    path = word_list("AA a rough lava [n -S]\nAAH to exclaim [v]\n")
    assert rows(path) == [("AA", None, 0), ("AAH", None, 0)]


@pytest.mark.parametrize("ending", [".txt", ".dict", ".lst", ".csv", ".tsv", ".dic"])
@pytest.mark.parametrize(
    "entries",
    [
        "ice lolly\nZorgle\t\tproper\nflurb\t60",
        "Bucket list\t\tproper\nflurb",
        "für\nüber\nöl\nsüß",
        "cat\t50\ndog\t2.125",
        "word count\nstop: go\nup - down",
        " #tag\n- foo\nvitamin,A\na // b",
        "cat\t1\ndog\t2\ntotal\t3",
    ],
)
def test_an_export_reads_back_whole_or_says_why_not(entries, ending, word_list):
    source = word_list(f"# unpuzzle word list, format 1\n{entries}\n", "in.txt")
    data, _, notes = export(read_list(source).words, f"out{ending}")
    before, after = (sorted(rows(path)) for path in (source, word_list(data, f"out{ending}")))
    assert before == after or notes
    if ending in (".csv", ".tsv") or "#tag" not in entries:
        assert [row[0] for row in before] == [row[0] for row in after]
    assert not (notes and ending in (".csv", ".tsv"))


def test_points_mark_thousands_only_where_the_column_shows_it(word_list):
    for other, score in (("15", 1200), ("1.5", 1.2), ("3.400", 1.2)):
        assert rows(word_list(f"word;count\ncat;1.200\ndog;{other}\n"))[0][1] == score


def test_a_stray_quote_swallows_no_rows(word_list):
    path = word_list('word,score,clue\ncat,1,"Pet\ndog,2,Pet\nemu,3,"Big, bird"\n')
    assert [text for text, _, _ in rows(path)] == ["cat", "dog", "emu"]


def test_a_quoted_cell_may_run_over_a_few_lines(word_list):
    path = word_list('word,score,clue\ncat,1,"A pet,\nof sorts"\n"ice\ncream",2,Cold\n7,3,x\n')
    assert [row[:2] for row in rows(path)] == [("cat", 1), ("ice cream", 2)]
    assert "line 6" in read_list(path).notes[-1]
    far_apart = 'word,score,clue\ncat,1,"Pet\n' + "dog,2,Pet\n" * 20 + 'emu,3,Bird"\n'
    assert len(rows(word_list(far_apart))) == 22


def test_capitals_mean_something_only_in_a_list_of_mixed_case(word_list):
    assert [row[2] for row in rows(word_list("PARIS\nCAT\nBBC\n"))] == [0, 0, 0]
    assert [row[2] for row in rows(word_list("Paris\ncat\nBBC\n"))] == [PROPER, 0, ABBREVIATION]


WORDSTUFF = [
    ("abbey", None, 0),
    ("abbr", None, ABBREVIATION),
    ("Abbé", None, FOREIGN | PROPER),
    ("zoo", None, 0),
]


@pytest.mark.parametrize(
    "content",
    [
        "abbey\nabbr,A\nabbé,F,C\nzoo\n",
        b"\x80abbey\n\xc3r\n\xb3\xe9\n\x80zoo\n",
        b"\x80abbey\r\n\xc3r\r\n\xb3\xe9\r\n\x80zoo\r\n\x1a",
    ],
)
def test_wordstuff(content, word_list):
    assert rows(word_list(content, "a.dic")) == WORDSTUFF


def test_other_alphabets_are_not_taken_for_wordstuff(word_list):
    for content, encoding in (("ау\nбар\n", "cp1251"), ("а\nб\n", "utf-8")):
        words = read_list(word_list(content.encode(encoding), "a.dic"), encoding).words
        assert words.texts == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("2\nwalk/DGS\ncat/S\n", "Hunspell"),
        ("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "Hunspell"),
        (b"PK\x03\x04cat", "zip"),
        (gzip.compress(b"cat\n" * 99)[:-9], "damaged gzip"),
        (gzip.compress(bytes(99_000) + b"a"), "binary"),
        (bytes(random.Random(1).choices(range(1, 256), k=9999)), "not a word list|no words"),
        (gzip.compress(b"a" * 200_000), "larger when unpacked"),
        ("cat\n" * 2000, "limit of 1,000 entries"),
        ("cat\n\n" * 1001, "limit of 1,000 entries"),
        ("\n" * 9000, "limit of 2,000 lines"),
        ("cat\nd\0og\n", "binary"),
        ("# unpuzzle word list, format 2\ncat\n", "later unpuzzle"),
    ],
    ids=range(12),
)
def test_refusals(content, cause, word_list, monkeypatch):
    monkeypatch.setattr(reader, "MAX_LIST_BYTES", 100_000)
    for module in (reader, collector):
        monkeypatch.setattr(module, "MAX_ENTRIES", 1000)
    with pytest.raises(InputError, match=cause):
        read_list(word_list(content, "a.dic"))


def test_a_few_entries_in_other_scripts_are_skipped(word_list):
    stray = "".join(map(chr, range(0x4E00, 0x4E50)))
    dictionary = Dictionary(word_list("cat\ndog\n" * 10 + stray))
    assert sorted(texts(dictionary)) == ["cat", "dog"]
    assert "skipped 1 line with a letter beyond" in dictionary.notes[0]


RICH = (
    "word,score,flags\nParis,60,proper\nété,12.5,foreign\nBBC,,abbreviation\n-ism,0,\n"
    'de Gaulle,123456,proper\nmph,3,abbreviation\n"stop, thief",7,\nMcCoy,8,proper\n'
)


@pytest.mark.parametrize("ending", [".txt", ".csv", ".tsv", ".TXT.gz"])
def test_a_round_trip_loses_nothing(ending, word_list):
    source = word_list(RICH, "in.csv")
    data, entries, notes = export(read_list(source).words, f"out{ending}")
    assert (entries, notes, data.startswith(b"\x1f\x8b")) == (8, [], ending.endswith("gz"))
    assert rows(word_list(data, f"out{ending}")) == rows(source)
    assert ("-ism", 0, 0) in rows(source)


def test_a_format_says_what_it_cannot_hold(word_list):
    source = word_list(f"{RICH}кот,1,\ndamn,1,offensive\n", "in.csv")
    words = read_list(source).words
    data, _, notes = export(words, "out.dic")
    for loss in ("scores", "Windows-1252", "offensive"):
        assert any(loss in note for note in notes)
    kept = [(text, None, flags & ~OFFENSIVE) for text, _, flags in rows(source) if text != "кот"]
    assert sorted(rows(word_list(data))) == sorted(kept)
    assert "foreign" in export(words, "out.dict").notes[0]
    with pytest.raises(InputError, match="must end in"):
        export(words, "out.xlsx")


def test_a_spreadsheet_gets_no_formula(word_list):
    words = read_list(word_list("cat\n=cmd\n'=cmd\n@home\n")).words
    data = export(words, "out.csv").data
    assert b"\n=" not in data
    assert b"\n@" not in data
    assert read_list(word_list(data)).words == words


@given(st.text('ab Z1\n\n\t,;"#-.é/|') | st.binary(), st.sampled_from(["a.txt", "a.csv"]))
def test_anything_is_read_or_refused(tmp_path_factory, content, name):
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    try:
        words = read_list(str(path)).words
    except InputError:
        return
    assert words.texts.count("\n") == len(words.flags) > 0


@pytest.mark.parametrize(
    ("content", "entries"),
    [
        ("OX a beast\nEMU large bird\nRUN to hurry\n", ["OX", "EMU", "RUN"]),
        ("OX\xa0a beast\nRUN to\xa0hurry\n", ["OX", "RUN"]),
        ("ICE CREAM a cold sweet\nCAFÉ a place to eat\n", ["ICE CREAM", "CAFÉ"]),
        ("BBC radio - a station\nDNA test - a check\n", ["BBC radio", "DNA test"]),
        ("DNA test\nTV dinner\nPIN number\n", ["DNA test", "TV dinner", "PIN number"]),
    ],
)
def test_words_in_capitals_lose_their_meanings_but_phrases_stay_whole(word_list, content, entries):
    assert [text for text, _, _ in rows(word_list(content))] == entries


@pytest.mark.parametrize(
    "content",
    [
        "word;score\nemu;7,25\nyak;3.400\nowl;1,500\n",
        "emu;7,25\nyak;3.400\nowl;1,500\n",
        'word,score\nemu,"7,25"\nyak,3.400\nowl,"1,500"\n',
        "emu\t7,25\nyak\t3.400,0\nowl\t1,5\n",
    ],
)
def test_a_decimal_comma_shows_how_the_other_scores_are_written(word_list, content):
    assert [row[:2] for row in rows(word_list(content))] == [
        ("emu", 7.25),
        ("yak", 3400),
        ("owl", 1.5),
    ]
