"""Refuses to hand out a package whose licences nobody has read, and gathers those of the rest."""

import json
import re
import sys
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import PurePosixPath

from packaging.utils import canonicalize_name

from tools.build_site.toolchain import PROJECT, SITE_PACKAGES, TOOLS, Files
from unpuzzle.web.about import package_licences

_TEXT = re.compile(r"/(?:[^/]*dist-info/.*(?:LICEN[CS]E|COPYING|NOTICE)[^/]*|NOTICE|LICENCE\.\w+)$")
# A wheel's metadata speaks for its own code, and not for what is compiled into it. These modules
# are built here from known sources, except for pydantic's, whose wheel lists its parts.
_KNOWN_MODULE = re.compile(
    rf"{SITE_PACKAGES}/(unpuzzle/.*|regex/_regex|pysolvers|pydantic_core/_pydantic_core\..*)\.so"
)
# What the listed parts of a compiled module may be under.
_PERMITTED = {
    *("Apache-2.0", "BSD-2-Clause", "LLVM-exception", "MIT", "Unicode-3.0", "Unicode-DFS-2016"),
    *("Unlicense", "Zlib"),
}
# Older metadata names no licence exactly.
_VAGUE = {"jinja2": "License :: OSI Approved :: BSD License"}
_RUNTIME = """This site runs on Pyodide, which is under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide.

Pyodide includes CPython and Emscripten's libraries, whose licences follow. It also includes SQLite
and XZ's liblzma, which are free of conditions, and bzip2, Expat, HACL*, libffi, mpdecimal, zlib and
Zstandard, which are under permissive licences of their own. The notices of what CPython
incorporates are at https://docs.python.org/3/license.html.
"""
_RUNTIME_TEXTS = {
    "CPython": "lib/python3.14/LICENSE.txt",
    "Emscripten": "lib/emscripten-*/LICENSE",
    "musl": "lib/emscripten-*/system/lib/libc/musl/COPYRIGHT",
    "libc++": "lib/emscripten-*/system/lib/libcxx/LICENSE.TXT",
    "mimalloc": "lib/emscripten-*/system/lib/mimalloc/LICENSE",
}


def faults_in(python: Files) -> Iterator[str]:
    """Why these files may not be handed out."""
    known = package_licences()
    for path, data in python.items():
        if path.endswith(".so") and not _KNOWN_MODULE.fullmatch(path):
            yield f"{path} is compiled, and may hold code under licences that it does not declare"
        if path.endswith(".dist-info/METADATA"):
            metadata = message_from_bytes(data)
            name, folder = canonicalize_name(metadata["Name"]), path.removesuffix("METADATA")
            declared = metadata["License-Expression"] or metadata["License"]
            if not declared and _VAGUE.get(name) in metadata.get_all("Classifier", []):
                declared = known.get(name)
            if name not in known:
                yield f"the licence of {name} is not known"
            elif declared != known[name]:
                yield f"{name} was under {known[name]}, and now declares {declared}"
            if not any(each.startswith(folder) and _TEXT.search(each) for each in python):
                yield f"{name} comes without the text of its licence"
    for part, licence in _compiled_parts(python):
        if not set(re.findall(r"[\w.-]+", licence)) - {"AND", "OR", "WITH"} <= _PERMITTED:
            yield f"{part} is under {licence}, which is not known"


def _compiled_parts(python: Files) -> Iterator[tuple[str, str]]:
    """Each that a wheel's bill of materials lists, with its licence."""
    for path in filter(is_bill_of_materials, python):
        for part in json.loads(python[path]).get("components", ()):
            licences = [each.get("expression", "others") for each in part.get("licenses", ())]
            title = " ".join(filter(None, map(part.get, ("name", "version"))))
            authors = f", by {part['author']}" if "author" in part else ""
            yield title + authors, " AND ".join(licences) or "no licence"


def is_bill_of_materials(path: str) -> bool:
    return PurePosixPath(path).match("*.dist-info/sboms/*.json")


def checked_licences(python: Files) -> bytes:
    """The text of licences.txt."""
    if faults := "\n".join(faults_in(python)):
        sys.exit(
            f"{faults}\nbuild-site: read those licences, and if the site may hand the package out, "
            "say so in src/unpuzzle/data/software.txt or tools/build_site/licences.py"
        )
    found = {"unpuzzle": (PROJECT / "LICENSE").read_bytes()}
    found |= {name: next(TOOLS.glob(path)).read_bytes() for name, path in _RUNTIME_TEXTS.items()}
    found |= {k.removeprefix(f"{SITE_PACKAGES}/"): v for k, v in python.items() if _TEXT.search(k)}
    parts = (f"{part}: {licence}\n" for part, licence in _compiled_parts(python))
    found["What is compiled into pydantic-core"] = "".join(parts).encode()
    texts = (f"\n\n==== {name} ====\n\n".encode() + text for name, text in found.items())
    # Hosts seldom say which encoding a text file has, and a browser then goes by this mark.
    return _RUNTIME.encode("utf-8-sig") + b"".join(texts)
