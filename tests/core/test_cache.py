import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from tests.support.command import run
from tests.support.mutating import mutants
from unpuzzle.core import cache, cache_writer
from unpuzzle.core.cache import cached
from unpuzzle.core.folders import cache_folder, data_folder
from unpuzzle.lexicon.index.loader import derived

PAYLOAD = bytes(range(256)) * 40


@pytest.fixture
def opened(new_home):
    def open_index(stamp="one"):
        def build():
            open_index.builds += 1
            return {"payload": PAYLOAD, "empty": b""}

        return bytes(cached("sample", stamp, build)["payload"])

    open_index.builds = 0
    open_index.path = new_home / "cache" / "sample.index"
    return open_index


def test_built_once_and_again_when_stale(opened):
    assert [opened(), opened(), opened.builds] == [PAYLOAD, PAYLOAD, 1]
    assert [opened("two"), opened.builds] == [PAYLOAD, 2]


def test_damage_anywhere_is_rebuilt_even_if_the_date_is_kept(opened):
    opened()
    size = opened.path.stat().st_size
    for builds, at in enumerate([*range(0, 130, 7), *random.Random(0).sample(range(size), 20)], 2):
        status = opened.path.stat()
        with opened.path.open("r+b") as file:
            file.seek(at)
            byte = file.read(1)[0]
            file.seek(at)
            file.write(bytes([byte ^ 1]))
        while opened.path.stat().st_ctime_ns == status.st_ctime_ns:
            os.utime(opened.path)
        os.utime(opened.path, ns=(status.st_atime_ns, status.st_mtime_ns))
        assert [opened(), opened.builds] == [PAYLOAD, builds]


@pytest.mark.parametrize("size", [0, 10, 40, 5000])
def test_a_truncated_index_is_rebuilt(opened, size):
    opened()
    os.truncate(opened.path, size)
    assert [opened(), opened.builds] == [PAYLOAD, 2]


def test_a_touched_but_sound_index_is_kept(opened):
    opened()
    opened.path.touch()
    assert [opened(), opened.builds] == [PAYLOAD, 1]


def test_long_unused_indexes_are_swept_away(opened):
    opened()
    folder = opened.path.parent
    for name in ("old.index", "old.index.seal", "old.index.x.draft", "not-ours.txt"):
        (folder / name).touch()
        os.utime(folder / name, (time.time() - 1e7,) * 2)
    opened("two")
    assert sorted(os.listdir(folder)) == ["not-ours.txt", "sample.index", "sample.index.seal"]


def test_the_command_works_when_no_cache_can_be_kept(word_list):
    words = word_list("act\n")
    done = run("anagram", "cat", "--all", "--dict", words, env={"UNPUZZLE_HOME": words})
    assert (done.returncode, done.stdout) == (0, "act\n")
    assert done.stderr.startswith("unpuzzle: cannot keep an index")


@pytest.mark.parametrize("xdg", ["", "/somewhere"])
def test_folders_are_where_the_platform_keeps_them(xdg, monkeypatch):
    monkeypatch.delenv("UNPUZZLE_HOME")
    monkeypatch.setenv("XDG_CACHE_HOME", xdg)
    monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert cache_folder() == platformdirs.user_cache_dir("unpuzzle", appauthor=False)
    assert data_folder() == platformdirs.user_data_dir("unpuzzle", appauthor=False)


def test_any_damage_to_an_index_or_its_seal_is_mended(opened):
    opened()
    seal = opened.path.with_suffix(".index.seal")
    for path in (opened.path, seal):
        for damaged in mutants([path.read_bytes()], share=0.2):
            path.write_bytes(damaged)
            assert opened() == PAYLOAD


def test_a_running_program_outlives_its_index(new_home, word_list):
    script = f"""
import glob, os, unpuzzle
words = unpuzzle.Dictionary({word_list("cat")!r})
(path,) = glob.glob({str(new_home / "cache" / "*.index")!r})
os.truncate(path, 0)
print(unpuzzle.match("c?t", dictionary=words)[0].text)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "cat\n"


def test_an_index_that_another_writer_replaces_is_no_fault(new_home, monkeypatch, recwarn):
    save = cache_writer.save

    def save_and_be_overtaken(path, pieces):
        was_saved = save(path, pieces)
        monkeypatch.setattr(cache_writer, "save", save)
        cache.cached("shared", "theirs", lambda: {"data": b"2"})
        return was_saved

    monkeypatch.setattr(cache_writer, "save", save_and_be_overtaken)
    assert bytes(cache.cached("shared", "ours", lambda: {"data": b"1"})["data"]) == b"1"
    assert not recwarn


def test_threads_share_one_build_of_a_derived_index(new_home):
    builds = []

    def build():
        builds.append(time.sleep(0.05))
        return {"data": b"1"}

    source = {"name": b"threaded", "stamp": b"1"}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: derived(source, "kind", build), range(4)))
    assert len(builds) == 1
