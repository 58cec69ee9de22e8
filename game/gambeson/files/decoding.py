"""Bytes into text, by a plain rule. Files this short give a statistical guesser too little to go on."""

import codecs
import re

from gambeson.errors import BadInput

WINDOWS = "Windows-1252"

_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
# Other code pages, read as this one, come out as runs of accents, or as signs in the midst of words.
_NOT_WESTERN = re.compile(
    rf"[{_ACCENTED}]{{4}}|\b[{_ACCENTED}]{{2,}}\b|[£¿¡][a-z](?!.{{0,200}}[?!])|\w[£¿¡]"
    rf"|[^\x01-\x7f{_ACCENTED}\xa0‘’“”„«»–—…•·×÷±°½¼¾€£§©®™¿¡ºª´]"
)


def encoding_of(raw: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return encoding
    if raw[:2].count(0) == 1:
        return "UTF-16-LE" if raw[0] else "UTF-16-BE"
    try:
        raw.decode()
    except UnicodeDecodeError:
        # Some UTF-8 among the rest means two encodings in one file.
        return WINDOWS if raw.decode(errors="ignore").isascii() else "UTF-8"
    return "UTF-8"


def decoded(raw: bytes) -> str:
    """With plain line ends, and without the marks that editors put at either end."""
    encoding = encoding_of(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise _unreadable(raw[: error.start].decode(encoding, errors="replace")) from None
    if encoding == WINDOWS and (odd := _NOT_WESTERN.search(text)):
        raise _unreadable(text[: odd.start()])
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _unreadable(before: str) -> BadInput:
    line = before.count("\n") + 1
    return BadInput(f"line {line} is in an encoding that cannot be told for sure; save the file as UTF-8")
