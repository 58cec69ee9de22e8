"""What has been saved must always load."""

import json
from enum import StrEnum
from typing import get_args

from gambeson.battle import components
from gambeson.battle.commands import Command
from gambeson.battle.events import Event
from gambeson.battle.scenario import Scenario
from gambeson.battle.tasks import Task
from gambeson.battle.verdict import Reason
from gambeson.battle.view import Progress
from gambeson.field.board import Board, Tile
from gambeson.files.saves import Recorder, load
from gambeson.files.saves.names import COMMANDS, COMPONENTS, EVENTS, KEYS, TASKS
from gambeson.files.saves.shapes import REQUIRED
from gambeson.files.saves.values import fields_of
from gambeson.rules.tracks import Track
from tests.files.saves.played import SAMPLES

PROMISED = SAMPLES[0].with_name("battle-keys-v1.txt")


def test_every_kind_has_a_name_of_its_own():
    assert set(COMMANDS) == set(get_args(Command))
    assert set(EVENTS) == set(get_args(Event))
    assert set(TASKS) == set(get_args(Task)) - set(COMMANDS)
    classes = (each for each in vars(components).values() if isinstance(each, type))
    assert set(COMPONENTS) == {
        each for each in classes if issubclass(each, tuple) and each.__module__ == components.__name__
    }
    for names in (COMMANDS | TASKS, EVENTS, COMPONENTS):
        assert len(set(names.values())) == len(names)


def test_the_samples_load_write_back_the_same_and_hold_every_kind():
    kinds = set()
    for path in SAMPLES:
        saved = load(path)
        again = b"".join(Recorder(saved.battle(), saved.players, saved.context).draft())
        assert json.loads(again)["steps"] == json.loads(path.read_bytes())["steps"]
        for step in (saved.record.mustered, *saved.record.steps):
            kinds.update(map(type, (step.command, *step.events, *step.agenda)), *step.changes.values())
    assert not {*COMMANDS, *EVENTS, *TASKS, *COMPONENTS} - kinds


def described(hint, place, met):
    """A line for each key, with its default, and for each word."""
    for part in get_args(hint):
        yield from described(part, place, met)
    if not isinstance(hint, type) or hint in met or hint is Board:
        return
    met.add(hint)
    if issubclass(hint, StrEnum):
        yield from (f"{place} may be {each.name.lower() if hint is Reason else each}" for each in hint)
    elif hasattr(hint, "_fields") or hasattr(hint, "__dataclass_fields__"):
        for name, inner, default in fields_of(hint):
            key = f"{place}.{KEYS.get((hint, name), name)}"
            yield f"{key} is required" if default is REQUIRED else f"{key} = {json.dumps(default)}"
            yield from described(inner, key, met)


def promises():
    roots = {Scenario: "scenario", Tile: "tile", Progress: "progress", Track: "track"}
    groups = {"command": COMMANDS, "event": EVENTS, "task": TASKS, "component": COMPONENTS}
    roots |= {kind: f"{group} {name}" for group, names in groups.items() for kind, name in names.items()}
    met = set()
    return [line for kind, place in roots.items() for line in described(kind, place, met)]


def test_no_key_word_or_default_has_changed():
    """New ones are added to the file. A renamed field goes in `KEYS`; anything else needs a new version."""
    assert sorted(promises()) == sorted(PROMISED.read_text().splitlines())
