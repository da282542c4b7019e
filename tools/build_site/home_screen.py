"""What a phone needs to put the site on its home screen."""

import json
import struct
import zlib

from tools.build_site.toolchain import Files

_INK, _PAPER, _CURSOR = "1d1b18", "fffdf8", "f7d354"
# The four squares of icon.svg, with a margin that a phone may cut away.
_SQUARES = ((_PAPER, _CURSOR), (_INK, _PAPER))
_SPANS = ((0.22, 0.485), (0.515, 0.78))


def _icon(side: int) -> bytes:
    def span(at: int) -> int | None:
        return next((n for n, (low, high) in enumerate(_SPANS) if low <= at / side < high), None)

    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    spans = list(map(span, range(side)))
    rows = (
        "00" + "".join(_INK if y is None or x is None else _SQUARES[y][x] for x in spans)
        for y in spans
    )
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes.fromhex("".join(rows))))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def home_screen_files() -> Files:
    manifest = {
        "name": "unpuzzle",
        "description": "A workbench for the newspaper's puzzle page",
        "start_url": ".",
        "display": "standalone",
        "background_color": "#faf7f0",
        "theme_color": "#faf7f0",
        "icons": [
            {"src": f"static/icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
            for n in (192, 512)
        ],
    }
    icons = {f"/static/icon-{side}.png": _icon(side) for side in (180, 192, 512)}
    return icons | {"/manifest.json": json.dumps(manifest).encode()}
