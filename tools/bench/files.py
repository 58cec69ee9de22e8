"""Times the loading of maps of growing size, and the refusal of those past the limits.

python -m tools.bench.files

Each map is loaded in a process of its own, so that the peak of its memory is its own. Linux only.
"""

import base64
import json
import random
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

import zstandard

MOST_SECONDS, MOST_MEGABYTES = 2, 500
MEGABYTE = 2**20
TILESET = '<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="64">{}</tileset>'


def tmx(side: int, body: str, attributes: str = "", tileset: str = TILESET.format("")) -> str:
    size = f'width="{side}" height="{side}" tilewidth="16" tileheight="16"'
    return f"<map {size} {attributes}>{tileset}{body}</map>"


def layer(side: int, data: str, packing: str = 'encoding="csv"') -> str:
    return f'<layer width="{side}" height="{side}"><data {packing}>{data}</data></layer>'


def packed(side: int, raw: bytes, compression: str) -> str:
    return layer(side, base64.b64encode(raw).decode(), f'encoding="base64" compression="{compression}"')


def painted(side: int, layers: int, fighters: int) -> str:
    """Tiles are drawn at random, so that hardly any two cells are alike."""
    dice = random.Random(1)
    floors = (",".join(map(str, dice.choices(range(1, 65), k=side * side))) for _ in range(layers))
    sides = ('<property name="side" value="a"/>', '<property name="side" value="b"/>')
    objects = "".join(
        f'<object type="fighter" name="knight" x="{i % side * 16}" y="{i // side * 16}">'
        f"<properties>{sides[i % 2]}</properties></object>"
        for i in range(fighters)
    )
    return tmx(side, "".join(layer(side, each) for each in floors) + f"<objectgroup>{objects}</objectgroup>")


def deflated_zeros(megabytes: int, header: int) -> bytes:
    packer = zlib.compressobj(1, wbits=header)
    return b"".join(packer.compress(bytes(MEGABYTE)) for _ in range(megabytes)) + packer.flush()


def png_header(side: int) -> bytes:
    chunks = b"IHDR" + struct.pack(">2L5B", side, side, 8, 6, 0, 0, 0), b"IDAT", b"IEND"
    framed = (
        struct.pack(">L", len(each) - 4) + each + struct.pack(">L", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def within_limits() -> Iterator[tuple[str, str]]:
    yield "25x25, 3 layers, 8 fighters", painted(25, 3, 8)
    yield "80x80, 3 layers, 80 fighters", painted(80, 3, 80)
    yield "256x256, 3 layers, 200 fighters", painted(256, 3, 200)
    yield "256x256, 38 layers, 200 fighters", painted(256, 38, 200)


def past_limits(folder: Path) -> Iterator[tuple[str, str]]:
    dot = layer(1, "1")
    yield "257x257", painted(257, 3, 8)
    yield "201 fighters on 256x256, 3 layers", painted(256, 3, 201)
    yield "201 fighters on 256x256, 38 layers", painted(256, 38, 201)
    yield "51 MB", tmx(1, dot + " " * 51 * MEGABYTE)
    yield "49 MB of tags", tmx(1, "<a/>" * 12 * MEGABYTE)
    yield "49 MB of CSV in one cell", tmx(1, layer(1, "11," * 16 * MEGABYTE))
    yield "49 MB of JSON numbers", '{"layers": [' + "0," * 24 * MEGABYTE + "0]}"
    yield "490,000 nested groups", tmx(1, "<group>" * 490_000 + "</group>" * 490_000)
    yield "JSON nested 90,000 deep", '{"layers": ' + "[" * 90_000
    yield "zlib of 600 MB", tmx(1, packed(1, deflated_zeros(600, 15), "zlib"))
    yield "gzip of 600 MB", tmx(1, packed(1, deflated_zeros(600, 31), "gzip"))
    yield "zstd of 600 MB", tmx(1, packed(1, zstandard.compress(bytes(600 * MEGABYTE)), "zstd"))
    yield "900 packed layers", tmx(256, packed(256, zlib.compress(b"\1\0\0\0" * 256**2), "zlib") * 900)
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(9))
    yield "XML entities", f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]>' + tmx(1, "&e9;")
    chunks = [f'<chunk x="{i * 10_000}" y="0" width="1" height="1">1</chunk>' for i in range(100_000)]
    yield "two far-apart chunks", tmx(1, layer(1, chunks[0] + chunks[-1]), 'infinite="1"')
    yield "100,000 chunks", tmx(1, layer(1, "".join(chunks)), 'infinite="1"')
    (folder / "vast.png").write_bytes(png_header(30_000))
    yield "a picture of 30,000x30,000", tmx(1, dot, tileset=TILESET.format('<image source="vast.png"/>'))
    for name, other in ("ab", "ba"):
        (folder / f"{name}.tx").write_text(f'<template><object template="{other}.tx"/></template>')
        (folder / f"{name}.tsx").write_text(f'<tileset source="{other}.tsx"/>')
    yield "templates in a ring", tmx(1, dot + '<objectgroup><object template="a.tx"/></objectgroup>')
    yield "tilesets in a ring", tmx(1, dot, tileset='<tileset source="a.tsx"/>')
    many = "".join(f'<property name="p{i}" value="1"/>' for i in range(10_000))
    (folder / "fat.tx").write_text(f"<template><object><properties>{many}</properties></object></template>")
    copies = '<object template="fat.tx"/>' * 10_000
    yield "a large template, 10,000 times", tmx(1, f"{dot}<objectgroup>{copies}</objectgroup>")
    (folder / "fat.tsx").write_text(TILESET.format("".join(f'<tile id="{i}"/>' for i in range(10_000))))
    yield "a large tileset, 1,000 times", tmx(1, dot, tileset='<tileset source="fat.tsx"/>' * 1000)


def load(path: Path) -> None:
    from gambeson.errors import BadInput
    from gambeson.files.maps import load_map

    load_map("crossing")  # imports and validators are paid for once, whatever the map
    start, refusal = time.process_time(), ""
    try:
        load_map(path)
    except BadInput as error:
        refusal = str(error).removeprefix(f"{path}: ")
    seconds = time.process_time() - start
    # getrusage would report the peak of the parent, which holds the large files.
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
    print(json.dumps([seconds, int(peak.split()[1]) / 1024, refusal]))


def main() -> int:
    within = True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "map.tmx")
        for refused, maps in ((False, within_limits()), (True, past_limits(Path(folder)))):
            for name, text in maps:
                path.write_text(text)
                output = subprocess.check_output([sys.executable, "-m", "tools.bench.files", path])
                seconds, megabytes, refusal = json.loads(output.splitlines()[-1])
                print(f"{name:36} {seconds:6.3f} s {megabytes:4.0f} MB  {refusal[:90]}", flush=True)
                within &= bool(refusal) == refused
                within &= not refused or (seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES)
    return int(not within)


if __name__ == "__main__":
    sys.exit(load(Path(sys.argv[1])) if sys.argv[1:] else main())
