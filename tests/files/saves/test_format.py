"""The format follows from the game's types, so a new one needs no code of its own here."""

import json
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, get_args

import pytest

from gambeson.battle.action import find_action
from gambeson.battle.commands import Command
from gambeson.battle.components import Position
from gambeson.battle.events import Event
from gambeson.battle.replay import Replay
from gambeson.dice.notation import Handful, d
from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.saves import load
from gambeson.files.saves.derived import codec_of
from gambeson.files.saves.kinds import component_kinds, kinds_in
from gambeson.files.saves.steps import read_step, write_step
from gambeson.files.saves.tables import KnownTables, Written
from gambeson.rules.condition import condition_kinds
from gambeson.rules.weapons import UNARMED, Weapon
from tests.files.saves.played import played, reloaded, written
from tests.orders import guard


@pytest.mark.parametrize("union", [Command, Event], ids=["commands", "events"])
def test_every_kind_has_a_tag_of_its_own_and_can_be_saved(union):
    assert len(kinds_in(union)) == len(get_args(union))
    assert all(codec_of(kind).adapter for kind in get_args(union))


class Grip(Enum):
    LOOSE = auto()


@dataclass(frozen=True)
class Novelty:
    at: Cell
    span: tuple[int, int]
    dice: Handful | None = None
    weapons: tuple[Weapon, ...] = ()
    stats: dict[str, int] = field(default_factory=dict)
    moves: frozenset[str] = frozenset()
    hp: int | str | None = None
    grip: Grip | None = None


def test_a_new_type_is_saved_by_its_hints():
    codec, known = codec_of(Novelty), KnownTables(tiles={(1, 2): None})
    value = Novelty((1, 2), (70, 80), d(6), (UNARMED,), {"cha": 2}, frozenset("ba"), "2d8", Grip.LOOSE)
    saved = json.loads(json.dumps(codec.write(value, Written())))
    assert (codec.read(saved, known), saved["moves"]) == (value, ["a", "b"])
    assert codec.write(Novelty((1, 2), (0, 0)), Written()).keys() == {"at", "span"}
    with pytest.raises(BadInput, match=r"here.at: \[9, 9\] is not on the board"):
        codec.read(saved | {"at": [9, 9]}, known, "here")


class Caltrops(NamedTuple):
    damage: int


def test_a_component_is_found_beside_its_action_and_refused_elsewhere(monkeypatch):
    last = played(commands=0).last_step
    step = last._replace(events=(), changes={1: {Position: Position((0, 0)), Caltrops: Caltrops(2)}})
    with pytest.raises(BadInput, match="Caltrops is not one of the game's components"):
        write_step(step, last, Written())
    monkeypatch.setattr(Caltrops, "__module__", "gambeson.battle.actions.dash")
    monkeypatch.setattr("gambeson.battle.actions.dash.Caltrops", Caltrops, raising=False)
    component_kinds.cache_clear()
    try:
        assert (
            read_step(write_step(step, last, Written()), last, KnownTables(tiles={(0, 0): None}), "") == step
        )
    finally:
        component_kinds.cache_clear()


def guarding():
    fight = played(commands=0)
    fight.execute(guard(next(each.id for each in fight.view.fighters.values() if each.can_act)))
    return fight


def test_an_action_brings_its_condition_into_the_save(tmp_path):
    fight = guarding()
    assert list(reloaded(fight, tmp_path).record.steps) == fight.record.steps


def test_an_unknown_action_and_condition_can_be_watched(tmp_path):
    fight, path = guarding(), tmp_path / "battle.json"
    path.write_bytes(written(fight).replace(b'"guarding"', b'"on-fire"').replace(b'"guard"', b'"ignite"'))
    frames = Replay(load(path).record).frames(1)
    assert [each.name for each in frames[-1].view.fighters[fight.commands[0].fighter].conditions] == [
        "On fire"
    ]
    assert "on-fire" not in condition_kinds()
    assert find_action(load(path).commands[0].action).name == "Unknown action"
    assert not load(path).battle().can_undo
