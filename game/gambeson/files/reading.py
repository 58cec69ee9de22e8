"""Getting a user's file off the disk, with a plain complaint for each way that can fail."""

import stat
from pathlib import Path
from typing import Any

from gambeson.errors import BadInput
from gambeson.files.decoding import decoded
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


def read_text(path: Path, megabytes: int = MOST_MEGABYTES) -> str:
    """A file's text, in whichever encoding an editor is likely to have saved it."""
    return decoded(read_bytes(path, megabytes))


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, MOST_TYPED_MEGABYTES))
