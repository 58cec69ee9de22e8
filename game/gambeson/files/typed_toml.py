"""TOML as people type it, word processors and all."""

import json
import re
import tomllib
from typing import Any

from gambeson.errors import BadInput

MOST_CHARACTERS = 50_000  # comments and blank space aside
DEEPEST = 20  # brackets within brackets, or parts of a dotted key
LONGEST_NUMBER = 100
LONGEST_QUOTE = 60  # of a line, in a complaint

_ENDS_A_VALUE = r"(?=[^\S\n]*+(?:[,}\]#=]|$))"
_PIECE = re.compile(
    r"(?P<comment>\#.*|^```\w*$)"  # or the fence of an example that was pasted whole
    r'''|(?P<text>"""(?s:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|\'\'\'(?s:.)*?(?:'{3,5}|\Z)'''
    r"""|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')"""
    rf"""|["“”„«](?P<double>.*?)["“”»]{_ENDS_A_VALUE}|['‘’‚](?P<single>.*?)['‘’]{_ENDS_A_VALUE}"""
    r"""|(?P<unclosed>["'“”„«‘’‚].*)"""
    r"|(?P<space>[^\S\n\t ]|[\u200b\ufeff])|(?P<minus>[−–])",
    re.MULTILINE,
)
_HINTS = {
    "Invalid value": 'put words and dice in quotes, as in "1d8", and write true and false in lower case',
    "Expected newline": 'put words and dice in quotes, as in "1d8", and one key on each line',
    "Invalid statement": "write key = value, or start a comment with #",
    "Expected '='": "write key = value, with _ for a space in the key",
    "Cannot overwrite": "this key is given twice",
    "Cannot declare": "this table is given twice",
    "Unescaped '\\'": "write / in place of \\",
    "Illegal character '\\n'": "a closing quote is missing",
}


def parse_toml(text: str, first_line: int = 1) -> dict[str, Any]:
    meant = _PIECE.sub(_as_meant, text)
    _check_size(meant)
    try:
        return tomllib.loads(meant)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"not valid TOML: {_explained(str(error), text, first_line)}") from None


def _as_meant(piece: re.Match[str]) -> str:
    """Straight quotes, plain spaces and minus signs. What is inside quotes stays as it was typed."""
    match piece.lastgroup:
        case "double" | "single" as quotes:
            return json.dumps(piece[quotes], ensure_ascii=False)
        case "comment":
            return ""
        case "space":
            return " "
        case "minus":
            return "-"
    return piece[0]


def _check_size(text: str) -> None:
    if sum(map(len, text.split())) > MOST_CHARACTERS:
        raise BadInput(f"the file is over the limit of {MOST_CHARACTERS:,} characters, comments aside")
    bare = _PIECE.sub("", text)
    if re.search(rf"\b\d\w{{{LONGEST_NUMBER}}}", bare):
        raise BadInput(f"a number is too long; the limit is {LONGEST_NUMBER} digits")
    depth = deepest = 0
    for bracket in re.findall(r"[\[\]{}]", bare):
        depth += 1 if bracket in "[{" else -1
        deepest = max(deepest, depth)
    if deepest > DEEPEST or any(key.count(".") >= DEEPEST for key in re.split(r"[=,\n]", bare)):
        raise BadInput(f"not valid TOML: it nests too deeply; the limit is {DEEPEST}")


def _explained(complaint: str, text: str, first_line: int) -> str:
    lines = text.rstrip().split("\n")
    cause, _, place = complaint.partition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    hint = next((hint for start, hint in _HINTS.items() if cause.startswith(start)), cause)
    return f"line {first_line + number - 1}, {lines[number - 1].strip()[:LONGEST_QUOTE]!r}: {hint}"
