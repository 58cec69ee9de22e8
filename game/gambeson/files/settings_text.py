"""The text of the settings file: what it sets, what is wrong in it, and changing a part of it."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from gambeson.errors import BadInput, unknown
from gambeson.files.setting_values import READERS, key_list, plain, spelt_as
from gambeson.files.statements import Statement, statements

KEYS = "keys"
LONGEST_FAULT = 200

KeyNames = Mapping[str, tuple[str, ...]]
KeyReader = Callable[[KeyNames], KeyNames]  # spells them as the game does, or raises BadInput


class SettingsText:
    def __init__(self, text: str, read_keys: KeyReader) -> None:
        self.values: dict[str, Any] = {}
        self.keys: KeyNames = {}
        self.faults: list[str] = []
        self._read_keys = read_keys
        self._statements = statements(text)
        self._sets: dict[Statement, str] = {}  # a setting's name or KEYS, for each that was understood
        self._among_keys: set[Statement] = set()
        table = ""
        for statement in self._statements:
            if statement.heading is not None:
                table = plain(statement.heading)
                continue
            if table == KEYS:
                self._among_keys.add(statement)
            try:
                self._take(statement)
            except BadInput as error:
                self.faults.append(str(error)[:LONGEST_FAULT])

    def _take(self, statement: Statement) -> None:
        for name, value in statement.read().items():
            try:
                if plain(name) == KEYS and isinstance(value, dict):
                    for action, names in value.items():
                        self._bind(statement, action, names)
                else:
                    self._set(statement, name, value)
            except BadInput as error:
                raise error.within(f"line {statement.line}") from None

    def _set(self, statement: Statement, name: str, value: Any) -> None:
        """A line that is added at the end of the file lands among the keys, whatever it sets."""
        setting = spelt_as(name, READERS)
        if statement in self._among_keys or not setting:
            try:
                self._bind(statement, name, value)
                return
            except BadInput:
                if statement in self._among_keys and (not setting or isinstance(value, list)):
                    raise
        if not setting:
            raise unknown("setting", name, READERS)
        try:
            self.values[setting] = READERS[setting](value)
        except BadInput as error:
            raise BadInput(f"{setting} {error}, not {json.dumps(value, default=str)}") from None
        self._sets[statement] = setting

    def _bind(self, statement: Statement, action: str, value: Any) -> None:
        try:
            names = key_list(value)
        except BadInput as error:
            raise error.within(f"{KEYS}: {action}") from None
        self.keys = self._read_keys({**self.keys, action: names})
        self._sets[statement] = KEYS

    def changed(self, values: Mapping[str, object], keys: KeyNames | None) -> str:
        """The text with these settings, and these keys if any are given. Every other line stays as it is."""
        kept = [each for each in self._statements if not self._is_replaced(each, values, keys)]
        lines = [each.text for each in kept]
        headings = {index: plain(each.heading) for index, each in enumerate(kept) if each.heading is not None}
        if KEYS not in headings.values():
            lines += ["", f"[{KEYS}]"]
            headings[len(lines) - 1] = KEYS
        below = next(index for index, name in headings.items() if name == KEYS) + 1
        lines[below:below] = _written(keys or {})
        above = min(headings)
        while above and not lines[above - 1].strip():
            above -= 1
        lines[above:above] = _written(values)
        return "\n".join([*lines, ""])

    def _is_replaced(self, statement: Statement, values: Mapping[str, object], keys: KeyNames | None) -> bool:
        if name := self._sets.get(statement):
            return keys is not None if name == KEYS else name in values
        # A faulty line gives way only to a new value for the same thing.
        return bool(spelt_as(statement.key, (keys or {}) if statement in self._among_keys else values))


def _written(table: Mapping[str, object]) -> list[str]:
    # For numbers, switches, short strings and lists of them, JSON is also TOML.
    given = ((name, value) for name, value in table.items() if value is not None)
    return [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in given]
