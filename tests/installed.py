"""Tries every command of the unpuzzle that is installed beside this Python. Needs nothing else."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
import urllib.request
from pathlib import Path

import unpuzzle
from unpuzzle.cli import COMMANDS

PACKAGE = Path(unpuzzle.__file__).parent
PROGRAM = shutil.which("unpuzzle", path=sysconfig.get_path("scripts"))

# Each command, and something that its first result has.
EXAMPLES = {
    "cryptic 'Sailor to obtain goal (6)'": "target",
    "cryptic 'Sailor to obtain goal (6)' --hint 1": "goal",
    "match A???I? --clue 'word blindness'": "alexia",
    "anagram dirty room": "dormitory",
    "anagram dormitory --all": "o",
    "clue 'Cut off by awkward downside (8)'": "disowned",
    "match p?zzle": "puzzle",
    "match --regex p.zzle": "puzzle",
    "related esurient": "hungry",
    "decode H*11***22": "happiness",
    "decrypt 'Gtp phfql epffl shagu exf rxjxml, pzdpig gtp dhighar.'": "early ferry",
    "decrypt GTPPHFQLEPFFLSHAGUEXFRXJXMLPZDPIGGTPDHIGHAR": "EARLY FERRY",
    "encrypt 1.a": "1.",
    "anagram dormitory --next": "dirty",
    "match --variables 8:A;~A": "desserts",
    "unjumble RFOLO:1,2,3,4 --lengths 4": "fool",
    "wheel oochlatce --centre h": "chocolate",
    "codeword --generate --seed 1": "Given",
    "rack quiz": "QUIZ",
    "ladder cold warm": "warm",
    "pie suoh lbat nrago zulpz": "puzzle",
    "boggle Qu,I,T,E XXXX": "quite",
    "permute ab": "ab",
    "evolve zuqi --seed 1": "quiz",
    "jumble --length 5": "",
    "logic solve grid-easy": ";",
    "logic explain grid-easy": "clue",
    "logic generate --seed 1": "1. ",
    "logic convert one-correct-easy out.pzl": "out.pzl",
    "check puzzle": "puzzle",
    "dict add zzyzzle": "added",
    "dict export common out.txt": "exported",
    "dict import out.txt": "out",
    "crossword show sample": "(",
    "completion bash": "anagram",
}


def state_of_package():
    return {path: path.stat().st_mtime_ns for path in PACKAGE.rglob("*")}


def try_commands():
    assert {words.split()[0] for words in EXAMPLES} == set(COMMANDS) - {"serve"}
    for words, expected in EXAMPLES.items():
        reply = json.loads(subprocess.check_output([PROGRAM, *shlex.split(words), "--json"]))
        assert expected in reply["results"][0]["text"], (words, reply)


def try_site():
    """Follows the front page's links, and theirs to styles and scripts."""
    words = [PROGRAM, "serve", "--no-browser", "--port=0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip().rstrip("/")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def links_in(path):
                with direct.open(address + path) as reply:
                    return set(re.findall(r'(?:href|src)="(/[^"?#]*)"', reply.read().decode()))

            links = set().union(*map(links_in, links_in("/")))
            assert {"/logic", "/decrypt", "/static/site.css"} <= links
            for path in {*links, "/api/openapi.json"}:
                links_in(path)
        finally:
            server.terminate()


def main():
    assert "site-packages" in PACKAGE.parts, f"{PACKAGE} is not an installed copy"
    assert all(getattr(unpuzzle, name) for name in unpuzzle.__all__)
    assert (PACKAGE / "py.typed").exists()
    before = state_of_package()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        os.environ["UNPUZZLE_HOME"] = os.path.join(folder, "home")
        try_commands()
        try_site()
        os.chdir(PACKAGE)
    assert state_of_package() == before, "the package was written to"
    print(f"{PACKAGE} works")


if __name__ == "__main__":
    main()
