"""Getting a user's file off the disk, with a plain complaint for each way that can fail."""

import stat
from pathlib import Path
from typing import Any

from gambeson.errors import BadInput
from gambeson.files.typed_toml import parse_toml
from gambeson.files.watching import note

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_TYPED_MEGABYTES = 1  # of a sheet, a house rule or the settings


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but a name that the system cannot even look up is simply not a file."""
    note(path)
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def read_bytes(path: Path, megabytes: int = MOST_MEGABYTES) -> bytes:
    note(path)
    try:
        facts = path.stat()
        if stat.S_ISDIR(facts.st_mode):
            raise BadInput("this is a folder, not a file")
        if not stat.S_ISREG(facts.st_mode):
            raise BadInput("this is not an ordinary file")
        if facts.st_size > megabytes * 1024 * 1024:
            raise BadInput(f"the file is larger than the limit of {megabytes} MB")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput("no such file") from None
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise BadInput("this is not a file's name") from None


def as_utf8(raw: bytes) -> str:
    """With or without a byte order mark. No text holds a zero byte, though UTF-8 allows one."""
    try:
        text = raw.decode("utf-8-sig")
        if "\0" not in text:
            return text
        before = raw[: raw.index(0)]
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
    line = len((before + b".").splitlines())
    raise BadInput(f"line {line} is not UTF-8 text; save the file as UTF-8")


def read_text(path: Path, megabytes: int = MOST_MEGABYTES) -> str:
    """With plain line ends."""
    return as_utf8(read_bytes(path, megabytes)).replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, MOST_TYPED_MEGABYTES))
