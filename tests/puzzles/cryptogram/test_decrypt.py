import codecs
import json
import random
import re
import string
import textwrap

import pytest

from tests.support.command import run
from tests.support.cryptograms import PLAIN, coded
from unpuzzle import Budget, Dictionary, InputError, decrypt, encrypt
from unpuzzle.language.english import is_english
from unpuzzle.puzzles.cryptogram.headings import without_headings
from unpuzzle.puzzles.cryptogram.reading import pieces_of
from unpuzzle.sources.sayings import all_sayings


def letters(text):
    return re.sub("[^a-z]", "", text.lower())


def best(text, **options):
    return decrypt(coded(text), **options)[0]


def test_the_best_reading_comes_with_its_key():
    reading = best(PLAIN)
    assert (reading.text, reading.confidence, reading.unlisted) == (PLAIN, "high", [])
    assert reading.key == {coded(c): c for c in letters(PLAIN).upper()}
    assert (reading.shift, reading.atbash, reading.keyword) == (None, None, None)


def test_readings_are_distinct_ranked_and_repeatable():
    text = coded("Some days are better than others.")
    readings = list(decrypt(text))
    assert len({each.text for each in readings}) == len(readings) == 20
    chances = [each.probability for each in readings]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) <= 1.01
    assert list(decrypt(text)) == readings
    assert decrypt(text, limit=3).stopped == "limit"
    assert list(decrypt(text, limit=None))[:20] == readings


@pytest.mark.parametrize(
    "text",
    [
        "It isn’t the neighbour’s ladder if he’s\nforgotten it for 12 years, is it?",
        "A committee can turn an ordinary after-\nnoon into a remark-\n  able waste of time.",
        '"NEVER LEND A BOOK," SHE SAID; "ONLY THE DULL ONES COME BACK."\n\n  -- ANON',
        "the café on the corner serves the same dinner under seven different names",
        "Nobody in *Thrundleby remembers when the church clock last told the truth.",
    ],
)
def test_the_text_keeps_its_layout(text):
    assert best(text).text == text


def test_a_word_that_is_divided_between_lines_is_one_word():
    assert best("The parish council will never under-\nstand its own minu-\ntes.").unlisted == []


@pytest.mark.parametrize("size", [5, 4, 1, 200])
def test_spaces_are_restored(size):
    plain = "the village band does not know that it is playing three different tunes"
    run_on = letters(plain)
    results = decrypt(coded(" ".join(run_on[at : at + size] for at in range(0, len(run_on), size))))
    assert results[0].text == plain
    assert ("not divided" if size == 200 else f"groups of {size}") in results.notes[0]


def test_a_line_that_ends_within_a_word_ends_after_it():
    text = "YOUDONTNEEDANUMBRELLAUNTILTHEMOM\nENTTHATYOUHAVELEFTITONTHETRAIN,SAIDTHEPORTER."
    assert best(text).text == (
        "YOU DON'T NEED AN UMBRELLA UNTIL THE MOMENT\n"
        "THAT YOU HAVE LEFT IT ON THE TRAIN, SAID THE PORTER."
    )


def test_the_layout_can_be_named():
    plain = "Every other house needs three extra doors"
    assert "groups of 5" in decrypt(coded(plain)).notes[0]
    assert "groups" not in " ".join(decrypt(coded(plain), layout="words").notes)
    with pytest.raises(InputError, match="words or unspaced"):
        decrypt("abc", layout="groups")


def test_unknown_words_are_marked_and_the_rest_comes_out():
    text = "The villlage band plays every snorbelish tune at the speed of its oldest member."
    reading = best(text)
    assert reading.text == text
    assert reading.unlisted == ["villlage", "snorbelish"]
    assert [piece.text for piece in pieces_of(reading) if piece.unlisted] == reading.unlisted


def test_contractions_possessives_and_rare_words_are_not_marked():
    reading = best("It's the captain's parrot, and we're only here to listen to it. -- Anon")
    assert (reading.text[:18], reading.unlisted) == ("It's the captain's", [])


def test_a_letter_that_the_text_does_not_settle_is_marked():
    reading = best("The three letters on the side of the old red trailer read ZEE.")
    assert reading.unsettled == [coded("Z")]
    assert reading.confidence != "high"


def test_most_sayings_come_out_and_high_confidence_is_earned():
    right = {"high": [], "medium": [], "low": []}
    for seed, saying in enumerate(all_sayings()[::3]):
        reading = decrypt(encrypt(saying, seed=seed, no_spaces=seed % 2)[0].text)[0]
        right[reading.confidence].append(letters(reading.text) == letters(saying))
    assert right["high"].count(False) <= 1
    assert len(right["high"]) >= 22
    assert sum(map(sum, right.values())) >= 38


def vigenere(text):
    shifts = iter([3, 17, 8, 22, 11] * len(text))
    return re.sub("[a-z]", lambda m: chr((ord(m[0]) - 97 + next(shifts)) % 26 + 97), text.lower())


def transposed(text):
    pool = random.Random(1).sample(letters(text), len(letters(text)))
    return re.sub("[A-Za-z]", lambda _: pool.pop(), text)


@pytest.mark.parametrize(
    "text",
    [
        vigenere(PLAIN),
        transposed(PLAIN * 3),
        letters(vigenere(PLAIN)),
        coded("Der alte Briefträger kennt jeden Hund im Dorf, aber keinen einzigen Namen."),
        "QW",
    ],
)
def test_other_texts_get_low_confidence(text):
    results = decrypt(text)
    assert results[0].confidence == "low"
    assert "better than chance" in results.notes[-1]


def test_a_long_text_is_solved_down_to_its_rarest_letter():
    sayings = [saying for saying in all_sayings() if "q" not in saying.lower()]
    text = "\n".join([*sayings * 4, "That was quite a question."])
    assert best(text).text == text
    assert letters(best(letters(text)).text) == letters(text)


SHORT = "Mice like pie."


def test_known_letters_and_words_steer():
    assert best(SHORT).text != SHORT
    assert best(SHORT, known=f"{coded('Mice')}=mice {coded('lkp')}=LKP").text == SHORT
    assert all(each.key["D"] == "X" for each in decrypt(coded(SHORT), known={"d": "x"}))


@pytest.mark.parametrize("strip", [str, letters])
def test_a_crib_is_found_wherever_it_is(strip):
    readings = decrypt(coded(strip("We keep the goats in a yurt.")), crib="a yurt")
    assert all("ayurt" in letters(each.text) for each in readings)
    assert "the" in readings[0].text.split()


def test_a_skipped_word_does_not_count():
    text = "The password was qzxjkv and the whole office had it written on the wall."
    reading = best(text, skip=coded("qzxjkv"))
    assert reading.text.split()[3] != "qzxjkv"
    assert reading.text.split()[4:] == text.split()[4:]
    assert reading.unlisted == []
    assert set(reading.unsettled) >= set(coded("QZXJKV"))


@pytest.mark.parametrize("strip", [str, letters])
def test_an_ignored_word_is_no_word(strip):
    text = strip("The old sailor said that he had lost his hat and also his map.")
    last = best(text).text.split()[-1].strip(".")
    assert last not in best(text, ignore=last.upper()).text.replace(".", "").split()
    assert best(PLAIN, ignore="oldest").unlisted == ["oldest"]


def test_no_self():
    assert decrypt(PLAIN)[0].text == PLAIN
    for reading in decrypt(PLAIN, no_self=True):
        assert all(a != b for a, b in reading.key.items())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"known": "A=B C=B"}, "A=B and C=B contradict"),
        ({"known": "Z=Z", "no_self": True}, "Z=Z contradicts the rule"),
        ({"known": "ZIT=THE", "ignore": "the"}, 'ZIT=THE and ignoring "the" contradict'),
        ({"crib": "the band", "ignore": "band"}, 'crib and ignoring "band" contradict'),
        ({"crib": "mississippi"}, '"mississippi" fits nowhere in the text$'),
        ({"crib": "village", "known": "S=X"}, "fits nowhere in the text together with the other"),
        ({"skip": "ABC"}, '"ABC" is no coded word'),
        ({"skip": coded(PLAIN)}, "every word"),
        ({"known": "A=Ж"}, "dictionary lacks"),
    ],
)
def test_contradictions_are_named(options, cause):
    with pytest.raises(InputError, match=cause):
        decrypt(coded(PLAIN), **options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" 12? ", "no coded letters"),
        ("a" * 300_001, "limit is 300,000"),
        ("абвгдежзийклмнопрстуфхцчшщъыьэюя", "32 different letters, and the dictionary only 26"),
    ],
    ids=["empty", "long", "alphabet"],
)
def test_bad_texts(text, cause):
    with pytest.raises(InputError, match=cause):
        decrypt(text)


def test_simple_keys_are_named_and_settle_short_texts():
    results = decrypt(codecs.encode("Lazy dog", "rot13"))
    assert (results[0].text, results[0].shift) == ("Lazy dog", 13)
    assert results.notes[0] == "the key is a Caesar shift of 13"
    assert decrypt("Wkh txlfn ihuub")[0].shift == 3
    backwards = str.maketrans(string.ascii_lowercase, string.ascii_lowercase[::-1])
    reading = decrypt("bring the ladder".translate(backwards))[0]
    assert (reading.text, reading.atbash) == ("bring the ladder", True)


@pytest.mark.parametrize("keyword", ["HARBOUR", "MARMALADE", "WINDOW SEAT", "XYQP"])
def test_keywords_are_recovered(keyword):
    text = f"{PLAIN} Six of the quick ones just walk away, and they were amazing."
    results = decrypt(encrypt(text, keyword=keyword, seed=1)[0].text)
    found = results[0].keyword
    assert list(dict.fromkeys(letters(found))) == list(dict.fromkeys(letters(keyword)))
    assert found in results.notes[0]


@pytest.mark.parametrize("keyword", ["HARVEST", "MONDAY", "GARDEN", "SILVER", "CRICKET"])
def test_the_keyword_named_is_the_likeliest_that_gives_its_alphabet(keyword):
    text = "The quick brown fox jumps over the lazy dog and then goes home to sleep"
    assert decrypt(encrypt(text, keyword=keyword, seed=1)[0].text).keywords[0] == keyword


def test_a_keyword_on_the_plain_side_settles_a_doubtful_letter():
    mixed = "".join(dict.fromkeys("compute" + string.ascii_lowercase))
    text = "the village band plays every tune at the speed of its oldest member, says Zog"
    key = str.maketrans(mixed + mixed.upper(), string.ascii_letters)
    reading = decrypt(text.translate(key))[0]
    assert (reading.text, reading.unsettled) == (text, [])
    assert reading.keyword == "COMPUTE"


def test_another_language_is_solved_from_its_list(word_list):
    plain = "старый кот спит на окне а собака смотрит на него и ждёт когда он упадёт"
    plain = plain.replace("ё", "е")
    others = "дом лес вода рука день ночь хлеб мост поле река зима лето шум щи юг эхо цех фея"
    counts = "".join(f"{word};{900 // len(word) ** 2}\n" for word in f"{plain} {others}".split())
    alphabet = sorted(set(plain) - {" "})
    key = str.maketrans(
        "".join(alphabet), "".join(random.Random(1).sample(alphabet, len(alphabet)))
    )
    for text in (plain, plain.replace(" ", "")):
        assert decrypt(text.translate(key), dictionary=word_list(counts))[0].text == plain


def test_a_list_s_counts_choose_between_its_words(word_list):
    for name, counts in (("un", "un;9000\nde;3"), ("de", "un;3\nde;9000")):
        assert (
            decrypt("QW", dictionary=word_list(counts, name), layout="words")[0].text
            == name.upper()
        )


def test_the_user_s_own_words_count(new_data):
    text = "The village band plays every snorbelish tune at the speed of its oldest member."
    run("dict", "add", "snorbelish")
    run("dict", "remove", "tune")
    assert best(text).unlisted == ["tune"]


def test_a_tiny_dictionary_is_no_fault():
    assert decrypt("XYX", dictionary=Dictionary.from_words(["aha", "ha"]))[0].text == "AHA"


def test_a_cancelled_search_says_so():
    budget = Budget()
    budget.cancel()
    assert decrypt(letters(vigenere(PLAIN)), budget=budget).stopped == "time"


def test_the_command(tmp_path):
    text = PLAIN.replace(" at ", "\nat ")
    (tmp_path / "coded.txt").write_bytes(coded(text).replace("\n", "\r\n").encode("utf-16"))
    done = run("decrypt", "--file", str(tmp_path / "coded.txt"), "--limit", "1")
    assert (done.returncode, done.stdout) == (0, f"{text}\n")
    assert "confidence is high" in done.stderr
    reply = json.loads(run("decrypt", "--json", "--known", "Z=T", stdin=coded(text)).stdout)
    assert reply["results"][0]["text"] == text
    assert reply["results"][0]["key"]["Z"] == "T"
    assert run("decrypt", "ABC", "--known", "A=A", "--no-self").returncode == 2


def test_a_file_with_odd_spaces_and_a_terminals_colours(word_list):
    coded = "\x1b[32mGtp\xa0phfql epffl\u2009shagu exf rxjxml, pzdpig gtp dhighar.\x1b[0m\r\n"
    done = run("decrypt", "--limit=1", "--file", word_list(coded.encode("utf-16")))
    assert done.stdout == "The early ferry waits for nobody, except the captain.\n"


PANGRAM = "the quick brown fox jumps over the lazy dog and then goes home to sleep"


def test_a_keyword_is_stated_only_if_no_other_gives_its_alphabet():
    results = decrypt(encrypt(PANGRAM, keyword="garden party", seed=1)[0].text)
    assert (results[0].keyword, results.key_type) == ("GARDENPTY", "K2")
    assert {"GARDEN PARTY", "GARDEN PRETTY"} <= set(results.keywords)
    assert "may be" in results.notes[0]
    results = decrypt(encrypt(PANGRAM, keyword="journalism", seed=1)[0].text)
    assert results.notes == ["the key is an alphabet with the keyword JOURNALISM"]


@pytest.mark.parametrize("slide", [1, 8, 13, 25])
def test_a_keyword_on_both_sides(slide):
    mixed = "".join(dict.fromkeys("harvest" + string.ascii_lowercase))
    text = f"{PLAIN} Six of the quick ones walk away.".lower()
    results = decrypt(text.translate(str.maketrans(mixed, mixed[slide:] + mixed[:slide])))
    assert (results[0].text, results.keywords[0], results.key_type) == (text, "HARVEST", "K3")
    assert "K3" in results.notes[0]


@pytest.mark.parametrize(
    "printed",
    [
        "{}\nClue: Q equals A",
        "Today’s Cryptoquip Clue: q equals a\n\n{}",
        "{} (Hint: Q = A, T = E)",
        "{}\nQ equals A",
        "{}\nTODAY'S CLUE: “Q” equals “A”.\nPREVIOUS SOLUTION: An old one,\non two lines.",
        "Yesterday's answer: An old one.\n{}\nClue: Q=A",
    ],
)
def test_a_newspapers_clue_is_a_hint_and_no_part_of_the_text(printed):
    results = decrypt(printed.format(coded(PLAIN)))
    assert results[0].text == PLAIN
    assert results.notes[0].startswith("took Q=A")
    with pytest.raises(InputError, match="contradict"):
        decrypt(printed.format(coded(PLAIN)), known="Q=B")


def test_a_space_after_every_letter():
    assert decrypt(" ".join(coded(PLAIN.upper())))[0].text == PLAIN.upper()


@pytest.mark.parametrize(
    "known", ["Q equals B, T is U", "Clue: q equals b and t=u", ["Q EQUALS B", "T = U"]]
)
def test_known_letters_as_a_newspaper_words_them(known):
    assert best(PLAIN, known=known).key.items() >= {("Q", "B"), ("T", "U")}


SPANISH = """de la que el en y a los se del las un por con no una su para es al lo como pero sus
    hermana compra fruta mercado cada semana cuando tiene dinero tiempo noche calle siempre"""
STRAYS = "the and that you with have this they which would there what"


@pytest.mark.parametrize("is_counted", [True, False])
def test_a_few_english_words_do_not_make_a_list_english(is_counted, word_list):
    def listed(common, rare):
        counts = [*(900_000 // n for n in range(1, 99))][: len(common.split())] + [3] * 99
        lines = map("{} {}".format, f"{common} {rare}".split(), counts)
        return Dictionary(word_list("\n".join(lines if is_counted else f"{common} {rare}".split())))

    assert not is_english(listed(SPANISH, STRAYS))
    assert is_english(listed(f"{STRAYS} village band plays every speed", "de la"))


@pytest.mark.parametrize(
    "pasted",
    [
        "CRYPTOQUOTE\n{}",
        "CRYPTOQUOTE {}",
        "Cryptoquip by Jo Lee\n{}",
        "Today's Cryptogram: {}",
        "C R Y P T O Q U I P\nMay 5, 2031\n\n{}",
        "CELEBRITY CIPHER\nby the puzzles editor\n{}",
        "AXYDLBAAXR\nis LONGFELLOW\nEvery letter here hides another letter.\n{}",
        "Daily Cryptoquote No. 88\r\n{}\r\nThe solution appears tomorrow.",
    ],
)
def test_the_plain_lines_round_a_pasted_puzzle_are_left_out(pasted):
    found = decrypt(pasted.format(coded(PLAIN)))
    assert (found[0].text, "which is not coded" in found.notes[0]) == (PLAIN, True)


def test_no_coded_line_is_taken_for_a_heading():
    for seed, saying in enumerate(all_sayings()):
        text = "\n".join(textwrap.wrap(encrypt(saying, seed=seed)[0].text, 14))
        assert without_headings(text) == (text, [])


def test_a_text_that_is_all_plain_keeps_its_lines():
    text = "Cryptograms are puzzles\nto do\nbefore breakfast"
    assert without_headings(text) == (text, [])
