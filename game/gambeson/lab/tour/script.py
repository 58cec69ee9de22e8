"""A scene's script, played through without a window to find its commands and its words."""

from typing import NamedTuple

from gambeson.battle.battle import Battle
from gambeson.battle.choice import DECLINE
from gambeson.battle.commands import Answer, ChangeRules, Command, EndTurn, Face, Move, Use
from gambeson.battle.legality import check
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.dice.played import SeededDice
from gambeson.field.geometry import Facing
from gambeson.lab.tour.scenes import ScriptOrder, ScriptStep, TourStop

SEED = 0


class PlayedStep(NamedTuple):
    commands: tuple[Command, ...]
    words: str
    view: View  # afterwards


def scripted_battle(stop: TourStop) -> Battle:
    """With the script's dice loaded. Side b counts as the computer's, so that it can lose heart."""
    dice = SeededDice(SEED)
    dice.loaded = tuple(face for step in stop.steps for face in step.dice)
    return Battle(stop.scenario(), stop.rules, SEED, dice, computer=[Side.B])


def played_steps(stop: TourStop) -> list[PlayedStep]:
    battle = scripted_battle(stop)
    return [_play(step, battle) for step in stop.steps]


def _play(step: ScriptStep, battle: Battle) -> PlayedStep:
    given, drawn = len(battle.commands), battle.last_step.drawn
    if step.rule:
        battle.execute(ChangeRules(step.rule.found(), step.rule.found()))
    before = battle.view
    for order in step.orders:
        command = _command(order, battle.view)
        for _ in Side:  # turns pass until the fighter can act again
            if check(battle.view, command):
                battle.execute(EndTurn(battle.view.progress.turn))
        battle.execute(command)
        while choice := battle.view.progress.choice:
            wanted = (*step.answers, DECLINE, *choice.options)
            battle.execute(Answer(next(each for each in wanted if each in choice.options)))
    if not step.orders:
        battle.execute(EndTurn(battle.view.progress.turn))
    if (rolled := battle.last_step.drawn - drawn) != len(step.dice):
        raise ValueError(f"{rolled} dice were rolled, not {len(step.dice)}, for {step.say!r}")
    return PlayedStep(tuple(battle.commands[given:]), _words(step, before, battle.view), battle.view)


def _command(order: ScriptOrder, view: View) -> Command:
    ids = {each.name: each.id for each in view.fighters.values()}
    who, at = ids[order.who], order.at
    if order.does == "move" and isinstance(at, tuple):
        return Move(who, at)
    if order.does == "face":
        return Face(who, Facing(str(at)))
    return Use(who, order.does, ids[at] if isinstance(at, str) else at)


def _words(step: ScriptStep, before: View, after: View) -> str:
    lost, tracks = {}, {}
    for fighter in after.fighters.values():
        was, now = before.fighters[fighter.id].combatant, fighter.combatant
        lost[fighter.name] = sum(
            old.left - new.left
            for old, new in zip(was.gauges, now.gauges, strict=True)
            if new.track.name in ("hp", "fight", "body")
        )
        tracks[fighter.name] = " and ".join(_counted(each.value, each.track.name) for each in now.gauges)
    return step.say.format(lost=lost, tracks=tracks)


def _counted(value: int, track: str) -> str:
    return f"{value} {track.removesuffix('s') if value == 1 else track}"
