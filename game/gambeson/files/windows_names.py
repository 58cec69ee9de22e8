"""What Windows does not allow in the name of a file."""

import os
import re
from pathlib import Path

from gambeson.errors import BadInput

WINDOWS = os.name == "nt"
FORBIDDEN_SIGN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def is_device(name: str) -> bool:
    """Such as "con", which stays a device whatever follows a dot."""
    return bool(_DEVICE.fullmatch(name))


def target_of(path: Path) -> Path:
    """The file that writing to `path` would reach, past any links. Raises BadInput if there can be none."""
    for name in path.parts[bool(path.anchor) :] if WINDOWS else ():
        if is_device(name):
            cause = f"Windows keeps the name {name.split('.')[0].strip()} for a device"
        elif sign := FORBIDDEN_SIGN.search(name):
            cause = f"Windows allows no {sign[0]!r} in a name"
        else:
            continue
        raise BadInput(f"{path}: cannot be written: {cause}; choose another name")
    try:
        return Path(os.path.realpath(path))
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
