"""One zip file of all that a user keeps: `backup.json`, and the lists and fortune files."""

import base64
import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from pydantic import Base64Bytes, BaseModel

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.core.text import read_bytes
from unpuzzle.lexicon import names
from unpuzzle.lexicon.user_lists.restoring import restore_list
from unpuzzle.store.crosswords import Record, Shelf
from unpuzzle.store.quotations import fortunes_folder, restore_fortunes
from unpuzzle.store.squares import Written

MAX_BACKUP_BYTES = 200_000_000
FORMAT_VERSION = 1

_MAX_UNPACKED_BYTES = 1_000_000_000
_MAX_CONTENTS_BYTES = 300_000_000
_CONTENTS = "backup.json"

Browser = dict[str, dict[str, Any]]


class _Crossword(BaseModel):
    id: str
    source: Base64Bytes
    unlock_key: int | None
    guardian_path: str | None
    touched: float
    letters: list[Written]


class _Version(BaseModel):
    unpuzzle_backup: int


class _Contents(BaseModel):
    crosswords: list[_Crossword]
    browser: Browser
    lacks: list[str] = []


def make_backup(shelf: Shelf, browser: Browser) -> bytes:
    shelf.database.examine()
    records = shelf.records()
    crosswords = [
        record._asdict() | {"source": base64.b64encode(record.source).decode()}
        for record in records
    ]
    contents = {"unpuzzle_backup": FORMAT_VERSION, "crosswords": crosswords, "browser": browser}
    contents["lacks"] = _lacking(shelf, records)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_CONTENTS, json.dumps(contents))
        for name, path in _own_files():
            archive.writestr(name, read_bytes(path, max_bytes=_MAX_UNPACKED_BYTES))
        _require_small(archive, packed.tell())
    return packed.getvalue()


def what_a_backup_lacks(shelf: Shelf) -> list[str]:
    return _lacking(shelf, shelf.records())


def _lacking(shelf: Shelf, records: list[Record]) -> list[str]:
    garbled = {record.id for record in records if record.source and not record.parsed()}
    titles = [each.title for each in shelf.summaries() if each.id in garbled]
    damaged = [f"the kept copy of {quoted(title)} is damaged" for title in titles]
    return [*shelf.database.notices(), *damaged]


def _own_files() -> Iterator[tuple[str, str]]:
    for name in names.all_names():
        if name not in names.BUILT_IN and os.path.isfile(path := names.path_of(name)):
            yield f"dictionaries/{name}.txt", path
    for item in os.scandir(fortunes_folder()) if os.path.isdir(fortunes_folder()) else ():
        if item.is_file():
            yield f"fortunes/{item.name}", item.path


def _require_small(archive: zipfile.ZipFile, size: int) -> None:
    unpacked = sum(each.file_size for each in archive.infolist())
    is_long = archive.getinfo(_CONTENTS).file_size > _MAX_CONTENTS_BYTES
    if size > MAX_BACKUP_BYTES or unpacked > _MAX_UNPACKED_BYTES or is_long:
        raise InputError(
            f"a backup can be {MAX_BACKUP_BYTES:,} bytes, or {_MAX_UNPACKED_BYTES:,} unpacked"
        )


def restore_backup(data: bytes, shelf: Shelf, replace: bool) -> tuple[list[str], Browser]:
    """Says what it did, and gives the browser's part back. A damaged file changes nothing."""
    contents, files = _unpacked(data)
    shelf.database.examine()
    done = []
    for path, content in files.items():
        folder, _, name = path.partition("/")
        try:
            if folder == "dictionaries" and name.endswith(".txt"):
                done.append(restore_list(name.removesuffix(".txt"), content, replace))
            elif folder == "fortunes":
                done.append(restore_fortunes(name, content, replace))
        except InputError as error:
            done.append(f"{quoted(path)} was not restored: {error}")
    restored = 0
    for each in contents.crosswords:
        try:
            restored += shelf.restore(Record(**dict(each)), replace)
        except InputError as error:
            done.append(f"the crossword {quoted(each.id)} was not restored: {error}")
    done.append(f"restored {plural(restored, 'crossword')}" if restored else "")
    done += (f"this backup may be incomplete. When it was saved, {c}" for c in contents.lacks)
    return list(filter(None, done)), contents.browser


def _unpacked(data: bytes) -> tuple[_Contents, dict[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _require_small(archive, len(data))
            usual = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            if any(each.compress_type not in usual for each in archive.infolist()):
                raise KeyError
            files = {}
            for each in archive.infolist():
                with archive.open(each) as file:
                    files[each.filename] = file.read(each.file_size)
        if _Version.model_validate_json(files[_CONTENTS]).unpuzzle_backup > FORMAT_VERSION:
            raise InputError("this backup was saved by a later unpuzzle; upgrade to open it")
        contents = _Contents.model_validate_json(files.pop(_CONTENTS))
    except InputError:
        raise
    except KeyError:
        raise InputError("this zip file is not a backup that unpuzzle saved") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise InputError("this file is not a backup, or is damaged; nothing was changed") from None
    return contents, {path: content for path, content in files.items() if not path.endswith("/")}
