"""What a command may write over: its own earlier output, known by its content, and nothing else.

Ask before the long work starts. Asking creates nothing.
"""

import os
import re
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.files.atomic import patiently
from gambeson.files.saves import Summary, list_saves, saves_folder
from gambeson.files.windows_names import target_of

LONGEST_NAME = 255
MOST_BYTES = 256 * 2**20  # more than the largest picture

_CSV_START = re.compile(rb"(\xef\xbb\xbf)?rule,name,fighters,settings,swept,[\w,]*sampled\r?\n")
_REPORT_START = re.compile(
    rb"\s*<!doctype html>.*?content=\"default-src 'none'; .*?<title>[^<]*Gambeson", re.DOTALL
)
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_RECORDED = re.compile(r"battle-[0-9]{4,}\.json", re.IGNORECASE)


class Output(NamedTuple):
    """A kind of file that a command writes."""

    name: str
    recognises: Callable[[bytes], object]


def signed(png: bytes) -> bytes:
    """The picture with a note of its own checksum, which stops matching once a person has edited it."""
    body = png.removesuffix(_PNG_END)
    return body + _signature(body) + _PNG_END


def _signature(body: bytes) -> bytes:
    text = b"Software\0gambeson render %08x" % zlib.crc32(body)
    return len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)


def _is_signed(png: bytes) -> bool:
    return png == signed(png[: -len(signed(b""))])


def signed_gif(gif: bytes) -> bytes:
    """The same for a film, in a comment before its last byte."""
    body = gif.removesuffix(b";")
    text = b"gambeson film %08x" % zlib.crc32(body)
    return body + b"!\xfe" + bytes([len(text)]) + text + b"\0;"


def _is_signed_gif(gif: bytes) -> bool:
    return gif == signed_gif(gif[: -len(signed_gif(b""))] + b";")


FILM = Output("a film that --film has signed", _is_signed_gif)
CSV = Output("a table from --csv", _CSV_START.match)
REPORT = Output("a report from --html", lambda raw: _REPORT_START.match(raw[:4096]))
PICTURE = Output("a picture that render has signed", _is_signed)


def require_replaceable(path: Path, output: Output, inputs: Iterable[Path] = ()) -> None:
    """Raises BadInput unless `path` can be written, and is new, empty or an earlier `output`.

    So `require_replaceable(csv, CSV)` and `require_replaceable(html, REPORT)`. A link is judged by what it
    leads to, which is what `write_atomically` replaces. `inputs` are refused whatever they hold.
    """
    target = target_of(path)
    _require_room(path, target, target.parent)
    if not os.path.lexists(target):
        return
    try:
        if not target.is_file():
            cause = "it is a folder" if target.is_dir() else "it is not an ordinary file"
        elif any(_same(target, each) for each in inputs):
            cause = "the map uses it; choose another name"
        elif not _is_earlier(target, output):
            cause = f"it would be lost, and is not {output.name}; choose another name, or delete it first"
        else:
            return
    except OSError as error:
        cause = str(error.strerror)
    raise BadInput(f"{path}: cannot be written: {cause}")


def recorded_name(number: int) -> str:
    """Of a run's battle, counted from 1."""
    return f"battle-{number:04}.json"


def earlier_run(folder: Path) -> list[Path]:
    """The battles that `--record` has left there. Raises BadInput if anything else has such a name."""
    target = target_of(folder)
    _require_room(folder, target, target)
    try:
        paths = sorted(each for each in folder.iterdir() if _RECORDED.fullmatch(each.name))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise BadInput(f"{folder}: cannot be read: {error.strerror}") from None
    if paths and _same(target, saves_folder()):
        # A battle that a person has watched and saved there looks just like a recorded one.
        raise BadInput(
            f"{paths[0]}: it is among your saved battles, and would be lost; choose another folder"
        )
    summaries = {entry.path: entry.summary for entry in list_saves(folder)} if paths else {}
    for path in paths:
        if path.is_symlink() or not _is_recorded(summaries.get(path)):
            raise BadInput(
                f"{path}: it would be lost, and is not a battle as --record left it; "
                "choose another folder, or move it first"
            )
    return paths


def clear_earlier_run(folder: Path) -> None:
    """All of it, so that a shorter run is never mixed with the end of a longer one."""
    for path in earlier_run(folder):
        try:
            patiently(partial(path.unlink, missing_ok=True))
        except OSError as error:
            raise BadInput(f"{path}: cannot be replaced: {error.strerror}") from None


def _is_recorded(summary: Summary | None) -> bool:
    """Computers fought it to the end, and it is part of nothing, such as a campaign."""
    return summary is not None and all(summary.players) and bool(summary.verdict) and not summary.context


def _is_earlier(target: Path, output: Output) -> bool:
    size = target.stat().st_size
    return size == 0 or (size <= MOST_BYTES and bool(output.recognises(target.read_bytes())))


def _same(one: Path, other: Path) -> bool:
    with suppress(OSError, ValueError):
        return one.samefile(other)
    return False


def _require_room(path: Path, target: Path, folder: Path) -> None:
    """`folder` is there and can be written in, or can be made."""
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), folder)
    if any(len(os.fsencode(part)) > LONGEST_NAME for part in target.parts):
        cause = "the name is too long"
    elif not nearest.is_dir():
        cause = f"{nearest} is not a folder"
    elif not os.access(nearest, os.W_OK | os.X_OK):
        cause = f"{nearest} is read-only"
    else:
        return
    raise BadInput(f"{path}: cannot be written: {cause}")
