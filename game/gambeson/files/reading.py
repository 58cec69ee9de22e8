"""Getting a user's file off the disk, with a plain complaint for each way that can fail."""

import codecs
import stat
import tomllib
from pathlib import Path
from typing import Any

from gambeson.errors import BadInput
from gambeson.files.watching import note

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but a name that the system cannot even look up is simply not a file."""
    note(path)
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def read_bytes(path: Path) -> bytes:
    note(path)
    try:
        facts = path.stat()
        if stat.S_ISDIR(facts.st_mode):
            raise BadInput("this is a folder, not a file")
        if not stat.S_ISREG(facts.st_mode):
            raise BadInput("this is not an ordinary file")
        if facts.st_size > MOST_BYTES:
            raise BadInput(f"the file is larger than the limit of {MOST_MEGABYTES} MB")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput("no such file") from None
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise BadInput("this is not a file's name") from None


def read_text(path: Path) -> str:
    """A file's text, in whichever encoding an editor is likely to have saved it."""
    raw = read_bytes(path)
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8 text; save the file as UTF-8") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except ValueError as error:
        raise BadInput(f"not valid TOML: {error}") from None
    except RecursionError:
        raise BadInput("not valid TOML: its brackets nest too deeply") from None
