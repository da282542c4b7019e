"""Writes the whole site as plain files, which any static host can serve under any sub-path."""

import argparse
import gzip
import hashlib
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from tools.build_site import packages, toolchain
from tools.build_site.extensions import extensions
from tools.build_site.home_screen import home_screen_files
from tools.build_site.licences import checked_licences, is_bill_of_materials
from tools.build_site.pages import Pages
from tools.build_site.toolchain import PROJECT, PYODIDE, SITE_PACKAGES, Files, files_in, run, say
from unpuzzle.web.browser.edition import Edition

_HERE = Path(__file__).parent
_STATIC = f"{SITE_PACKAGES}/unpuzzle/web/static"
# So much of a model's end stays in the package, since `shipped_stamp` reads it.
_STUB_BYTES = 64


def bundle(files: Files) -> bytes:
    listing = json.dumps([(path, len(data)) for path, data in files.items()])
    return b"".join([f"{listing}\n".encode(), *files.values()])


def site_files(relay: str) -> Files:
    say("compiling the kernels")
    python = extensions()
    say("gathering the packages")
    python = packages.compiled("others", python | packages.dependencies(), "-OO")
    python |= packages.compiled("own", packages.own_package())
    licences = checked_licences(python)
    python = {path: data for path, data in python.items() if not is_bill_of_materials(path)}
    models = {path: data for path, data in python.items() if path.endswith(".xz")}
    static = {path: python.pop(path) for path in [*python] if path.startswith(f"{_STATIC}/")}
    python |= {path: data[-_STUB_BYTES:] for path, data in models.items()}
    python[f"{_STATIC}/.served-by-the-worker"] = b""
    plain = {f"/static{k.removeprefix(_STATIC)}": v for k, v in static.items()}
    plain |= home_screen_files() | {"/licences.txt": licences}
    contents = {
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "stdlib": packages.standard_library(),
        "python": bundle(python),
    }
    everything = [*contents.values(), bundle(plain), bundle(_own_sources()), relay.encode()]
    edition = Edition(hashlib.sha256(b"".join(everything)).hexdigest()[:12], relay)
    pages = Pages(edition)
    contents["shell"] = bundle(plain | pages.for_the_worker())
    files, parts = plain | pages.for_the_host(), {}
    for name, content in (contents | models).items():
        data = content if name in models else gzip.compress(content, 6, mtime=0)
        digest = hashlib.sha256(data).hexdigest()
        # With an ending such as .gz, some hosts would have the browser unpack it.
        file = f"parts/{Path(name).stem}-{digest[:12]}.bin"
        parts[name] = {
            "file": file,
            "size": len(data),
            "sha256": digest,
            "isPacked": name in contents,
        }
        files[f"/{file}"] = data
    lock = {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }
    files["/sw.js"] = _worker({**edition._asdict(), "parts": parts, "lock": lock})
    return files | {"/.nojekyll": b""}


def _own_sources() -> Files:
    return {path: data for path, data in files_in(_HERE).items() if not path.endswith(".pyc")}


def _worker(build: dict[str, Any]) -> bytes:
    """One classic script, since Firefox 140 cannot run a module as a service worker."""
    with tempfile.TemporaryDirectory() as folder:
        run(
            PROJECT / "node_modules" / ".bin" / "esbuild",
            _HERE / "worker" / "main.js",
            *("--bundle", "--minify", "--format=iife", "--external:node:*", "--external:ws"),
            "--alias:pyodide-loader=pyodide/pyodide.mjs",
            "--alias:pyodide-module=pyodide/pyodide.asm.mjs",
            "--define:import.meta.url=location.href",
            # Pyodide refuses a worker that has this, though it needs nothing of a module here.
            "--define:globalThis.importScripts=undefined",
            f"--define:BUILD={json.dumps(build)}",
            f"--outfile={folder}/sw.js",
        )
        return Path(folder, "sw.js").read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser("scripts/build-site", description=__doc__)
    parser.add_argument("folder", type=Path, help="new, empty, or holding an earlier build")
    parser.add_argument(
        "--relay", default="", metavar="URL",
        help="fetches other sites' pages for the browser; their address is added to its end",
    )  # fmt: skip
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    if arguments.relay and not re.match(r"https?://[^\s/]", arguments.relay):
        parser.error("the relay's address must start with https://")
    is_ours = (folder / "sw.js").exists() and (folder / "parts").is_dir()
    if folder.exists() and not is_ours and (folder.is_file() or any(folder.iterdir())):
        parser.error(f"{folder} holds something other than an earlier build")
    toolchain.install_emscripten()
    toolchain.install_from_npm()
    files = site_files(arguments.relay)
    for name in ("parts", "static") * is_ours:
        shutil.rmtree(folder / name, ignore_errors=True)
    # The worker comes last, so that a host which is serving the folder never offers it too soon.
    for path in sorted(files, key="/sw.js".__eq__):
        (folder / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        (folder / path[1:]).write_bytes(files[path])
    print(f"wrote {sum(map(len, files.values())) / 1e6:.0f} MB to {folder}", file=sys.stderr)


if __name__ == "__main__":
    main()
