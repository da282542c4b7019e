"""One whole fit, on a few clues, in a copy of the project that has the manual's new device."""

import json
import lzma
import os
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import pytest

import unpuzzle
from tests.support.clues import CLUES, TARGET
from tests.support.command import run
from tests.support.folders import PROJECT
from unpuzzle.core.sections import unpack_sections

pytestmark = pytest.mark.skipif(
    not (find_spec("torch") or os.environ.get("REQUIRE_ALL")),
    reason="the fit needs PyTorch; run scripts/setup fit",
)

OUTPUTS = ["associations.xz", "cryptic.xz", "cryptic_networks.xz", "cryptic_weights.txt"]


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def add_the_manuals_device(copy):
    manual = (PROJECT / "docs/architecture.md").read_text("utf-8")
    section = manual.partition("# Adding a device")[2]
    blocks = re.findall(r"`([\w/.]+)`[^`]*\n\n```\w+\n(.*?)```", section, re.S)
    (table, declaration), (lists, indicators) = blocks[:2]
    entry = re.search(r"Device\(.*\n    \),", declaration, re.S)[0]
    edit(copy / "unpuzzle" / table, "_TABLE = (\n", f"_TABLE = (\n{entry}\n")
    with (copy / lists).open("a", encoding="utf-8") as file:
        file.write(indicators)


def puzzles_to_fit():
    puzzles = (PROJECT / "tests/support/clues_to_fit.txt").read_text("utf-8").split("\n\n")
    return [[pair[::-1] for pair in re.findall(r"^(\w+): (.*)", each, re.M)] for each in puzzles]


def write_clues(path, puzzles):
    """Gives the file's checksum."""
    rows = [
        {"clue": clue, "answer": answer, "direction": "across", "puzzle": number}
        for number, puzzle in enumerate(puzzles)
        for clue, answer in puzzle
    ]
    path.write_text("\n".join(map(json.dumps, rows)), "utf-8")
    return sha256(path.read_bytes()).hexdigest()


def run_fit(copy, *words):
    return subprocess.run(
        [sys.executable, "-m", "tests.support.tiny_fit", *words],
        cwd=copy,
        # Threads only get in each other's way, beside other tests.
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )


def stages_made(copy, *words):
    done = run_fit(copy, *words)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return re.findall(r"^made (\w+)", done.stdout, re.M)


def checksums_in(folder):
    packed = lzma.decompress((folder / "cryptic_networks.xz").read_bytes())
    sections = unpack_sections(memoryview(packed))
    return [bytes(sections[f"{part}_clues_sha256"]).decode() for part in ("model", "network")]


def solved(*words):
    return json.loads(run("cryptic", *words, "--json").stdout)["results"][0]


def test_a_new_device_needs_a_fit_and_then_explains_a_clue(tmp_path, monkeypatch, new_home):
    copy, data = tmp_path / "copy", tmp_path / "copy/unpuzzle/data"
    shutil.copytree(Path(unpuzzle.__file__).parent, copy / "unpuzzle")
    for folder in ("tools", "tests/support"):
        shutil.copytree(PROJECT / folder, copy / folder)
    shutil.copy(PROJECT / "tests/__init__.py", copy / "tests")
    monkeypatch.setenv("PYTHONPATH", str(copy))
    add_the_manuals_device(copy)
    refusal = run("cryptic", TARGET)
    assert (refusal.returncode, refusal.stdout) == (2, "")
    assert "it lacks swap_ends" in refusal.stderr
    assert "fit it again" in refusal.stderr

    puzzles = puzzles_to_fit()
    checksum = write_clues(copy / "clues.jsonl", puzzles)
    (copy / "terms.txt").write_text("\n".join(a.lower() for each in puzzles for _, a in each))
    whole_fit = ["clues.jsonl", "--terms", "terms.txt", "--effort", "0.002", "--output", "fitted"]
    shipped = [(data / name).read_bytes() for name in OUTPUTS]
    assert {"associations", "tallies", "weights", "networks"} < set(stages_made(copy, *whole_fit))
    assert sorted(os.listdir(copy / "fitted")) == OUTPUTS
    assert [(data / name).read_bytes() for name in OUTPUTS] == shipped
    assert checksums_in(copy / "fitted") == [checksum, checksum]

    shutil.copytree(copy / "fitted", data, dirs_exist_ok=True)
    assert solved(TARGET)["text"] == "target"
    swapped = solved("Sailor swapping ends for rodent (3)", "--answer", "rat")
    assert "with its ends swapped" in swapped["explanation"]
    assert "moved letters" in swapped["devices"]

    # The model that now ships is no change to the fit's inputs, so only the edit counts.
    edit(copy / "tools/fit_cryptic/networks.py", "= 12, 200", "= 12, 20")
    assert stages_made(copy, *whole_fit) == ["networks"]

    refusal = run_fit(copy, "clues.jsonl", "--networks-only")
    assert (refusal.returncode, "give clues that it has not seen" in refusal.stderr) == (2, True)
    others = write_clues(copy / "others.jsonl", [[each[:2] for each in CLUES]] * 2)
    made = stages_made(copy, "others.jsonl", "--networks-only", "--output", "refitted")
    assert made == ["contests", "trials", "networks"]
    assert os.listdir(copy / "refitted") == ["cryptic_networks.xz"]
    assert checksums_in(copy / "refitted") == [checksum, others]
