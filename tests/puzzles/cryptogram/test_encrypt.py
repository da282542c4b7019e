import json
import re
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run
from unpuzzle import InputError, encrypt

TEXT = "It's 4 o’clock:\n\tthe quick brown FOX jumps over the lazy dog!"


def deciphered(text, key):
    return text.translate(str.maketrans(key | {c.lower(): p.lower() for c, p in key.items()}))


@given(st.none() | st.text(ascii_uppercase, min_size=1), st.integers())
def test_the_key_undoes_it_and_no_letter_stands_for_itself(keyword, seed):
    [(coded, key)] = encrypt(TEXT, keyword=keyword, seed=seed)
    assert deciphered(coded, key) == TEXT
    assert sorted(key) == sorted(key.values()) == list(ascii_uppercase)
    assert all(letter != plain for letter, plain in key.items())


def test_a_keyword_leads_the_cipher_alphabet():
    cipher = encrypt(ascii_uppercase, keyword="Pizza café")[0].text
    assert "PIZACFEBDGHJKLMNOQRSTUVWXY" in cipher * 2


def test_a_seed_repeats_a_key_and_none_does_not():
    assert encrypt(TEXT, seed=0)[0] == encrypt(TEXT, seed=0)[0] != encrypt(TEXT, seed=1)[0]
    assert encrypt(TEXT)[0] != encrypt(TEXT)[0]


def test_accents_give_nothing_away():
    results = encrypt("Café nai\u0308ve Straße")
    assert deciphered(*results[0]) == "Cafe naive Strasse"
    assert "accents" in results.notes[0]


def test_spaces_can_be_dropped_or_disguised():
    assert deciphered(*encrypt("It's 4, my Dear.", no_spaces=True)[0]) == "ItsmyDear"
    results = encrypt("It's 4, my Dear.", groups=True)
    assert (deciphered(*results[0]), results.notes) == ("ITSMY DEAR", ["digits were left out"])


@pytest.mark.parametrize(
    ("text", "keyword", "cause"),
    [
        ("12 + 3", None, "no letters in the text"),
        ("peace, мир", None, 'the letter "м"'),
        ("fine", "42", "no letters in the keyword"),
    ],
)
def test_bad_input_is_named(text, keyword, cause):
    with pytest.raises(InputError, match=cause):
        encrypt(text, keyword=keyword)


def test_the_command_reads_words_a_pipe_or_a_file(word_list):
    long = "\n".join([TEXT] * 3000)
    path = word_list(long.replace("\n", "\r\n").encode("utf-16"))
    [result] = json.loads(run("encrypt", "--file", path, "--json", "--seed=1").stdout)["results"]
    assert deciphered(**result) == long
    assert run("encrypt", "--seed=1", stdin=f"{long}\n").stdout == f"{result['text']}\n"
    shown = run("encrypt", "two", "words", "--show-key")
    key = dict(zip(*re.search(r"(\w{26})=(\w{26})", shown.stderr).groups(), strict=True))
    assert deciphered(shown.stdout, key) == "two words\n"
    assert run("encrypt", "text", "--file", path).returncode == 2
