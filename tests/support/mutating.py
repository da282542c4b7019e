"""Seeded damage to good inputs."""

import json
import os
from random import Random

ROUNDS = int(os.environ.get("EXAMPLES", "250"))
SEED = os.environ.get("SEED", "0")

AWKWARD = [
    *"\0\t\n\r\x0b\x1a\x1b\x85\xa0\xad\u0301\u2028\u202e\ufeff\ud800\udc80\U0001f600",
    *"²½٣ßİıǆﬁŉ中",
    *"\"'`\\/[]{}()<>@#$%&*?_.,;:|!=+-^~",
    *("", "0", "-1", "1/0", "00", "1e999", "nan", "9" * 25, "9" * 5000, " " * 3000, "a" * 3000),
]
ODD_VALUES = [None, True, 0, -1, 2.5, 10**30, 1e308, [], {}, [[]], [None], {"a": {}}, *AWKWARD]


def mutant(chance, samples):
    """Of text or bytes."""
    data = chance.choice(samples)
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        start = chance.randint(0, len(data))
        end = start + chance.choice([0, 0, 1, 1, 2, 5, 20, len(data)])
        other = chance.choice(samples)
        at = chance.randint(0, len(other))
        pieces = [other[at : at + chance.choice([1, 4, 12, 60])], data[:0]]
        pieces.append(pieces[0] * chance.choice([2, 3, 40]))
        awkward = chance.choice(AWKWARD)
        if isinstance(data, bytes):
            pieces += [awkward.encode(errors="surrogatepass"), chance.randbytes(1)]
        else:
            pieces += [awkward, awkward]
        data = data[:start] + chance.choice(pieces) + data[end:]
    return data


def json_mutant(chance, samples):
    """Still JSON, but with values dropped, moved or of the wrong kind."""
    root = json.loads(json.dumps(chance.choice(samples)))
    for _ in range(chance.randint(1, 4)):
        places = list(_places(root))
        owner, key = chance.choice(places)
        other, at = chance.choice(places)
        odd = [chance.choice(ODD_VALUES), other[at], chance.randint(-2, 7)]
        if isinstance(owner[key], str):
            odd.append(mutant(chance, [owner[key], "See 4 <i>x</i> &#1; (2,3-4)"]))
        owner[key] = json.loads(json.dumps(chance.choice(odd)))
    if chance.random() < 0.2:
        del owner[key]
    return json.dumps(root).encode()


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mutants(samples, make=mutant, share=1):
    chance = Random(SEED)
    return (make(chance, samples) for _ in range(int(ROUNDS * share)))
