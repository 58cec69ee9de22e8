"""A flat TOML file, one statement at a time, so that a slip in one spoils no other."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from gambeson.errors import BadInput
from gambeson.files.typed_toml import parse_toml

_QUOTED_OR_COMMENT = re.compile(r"""'[^'\n]*'|"[^"\n]*"|#.*""")
_HEADING = re.compile(r"[\s\ufeff]*\[+([^\]#]*)")
_ASSIGNMENT = re.compile(r"\s*(\w[\w .-]*)=(.*)", re.DOTALL)


class Statement(NamedTuple):
    line: int
    text: str

    @property
    def heading(self) -> str | None:
        """The table that it opens, if it opens one."""
        found = _HEADING.match(self.text)
        return found[1].strip(" \t\"'") if found else None

    @property
    def key(self) -> str:
        """What it means to set, even if it cannot be read."""
        return self.text.partition("=")[0].strip(" \t\"'") if "=" in self.text.partition("#")[0] else ""

    def read(self) -> dict[str, Any]:
        """A key may have spaces in it, and a value may lack its quotes."""
        try:
            return parse_toml(self.text, self.line)
        except BadInput:
            if found := _ASSIGNMENT.fullmatch(self.text):
                key, value = "_".join(found[1].split()), found[2].strip()
                with suppress(BadInput):
                    return parse_toml(f"{key} = {value}")
                if re.match(r"[\w.]", value):
                    return parse_toml(f"{key} = {json.dumps(value.partition('#')[0].strip())}", self.line)
            raise


def statements(text: str) -> list[Statement]:
    """Comments and blank lines too, so that the file can be put together again."""
    found: list[Statement] = []
    in_list = False
    for number, line in enumerate(text.rstrip().split("\n") if text.strip() else (), 1):
        bare = _QUOTED_OR_COMMENT.sub("", line)
        if in_list and "=" not in bare and "[" not in bare:
            found[-1] = found[-1]._replace(text=f"{found[-1].text}\n{line}")
            in_list = "]" not in bare
        else:
            found.append(Statement(number, line))
            in_list = "=" in bare and bare.count("[") > bare.count("]")
    return found
