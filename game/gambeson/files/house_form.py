"""What a TOML house rule may say."""

from typing import Annotated

from pydantic import Field

from gambeson.errors import BadInput
from gambeson.files.forms import Form, Line, Name, read_with, version_up_to
from gambeson.rules.house.variant import Variant
from gambeson.rules.options import Setting

VERSION = 1


def _setting(value: object) -> Setting:
    if not isinstance(value, bool | int | str):
        raise BadInput(f"must be true, false, a whole number, or a word or formula in quotes, not {value!r}")
    return value


Settings = dict[str, Annotated[Setting, read_with(_setting)]]


class VariantForm(Form):
    name: Name
    summary: Line = ""
    tip: Line = ""
    set: Settings = Field(default_factory=dict)

    def variant(self, rule_id: str) -> Variant:
        return Variant(rule_id, self.name, self.summary, tuple(tidied(self.set).items()), self.tip)


class HouseForm(VariantForm):
    version: Annotated[int, version_up_to(VERSION, "house rule")] = VERSION
    extends: Name


def setting_name(typed: str) -> str:
    """The name that rules use, however it was typed: "Wounds to die" is wounds_to_die."""
    return "_".join(typed.replace("-", " ").lower().split())


def tidied(settings: dict[str, Setting]) -> dict[str, Setting]:
    names: dict[str, Setting] = {}
    for typed, value in settings.items():
        name = setting_name(typed)
        if name in names:
            raise BadInput(f"{name} is set twice, the second time as {typed!r}")
        names[name] = value
    return names
