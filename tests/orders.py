"""Shorthand for the game's own actions."""

from gambeson.battle.action import find_action
from gambeson.battle.attack import Attack
from gambeson.battle.commands import Use
from gambeson.battle.legality import target_of
from gambeson.battle.preview import preview


def strike(fighter, target, stake=0):
    return Use(fighter, "strike", target, stake)


def _aimed(action):
    return lambda fighter, target: Use(fighter, action, target)


def _own(action):
    return lambda fighter: Use(fighter, action)


shove, trip, disarm, throw, tend = map(_aimed, ("shove", "trip", "disarm", "throw-shield", "tend"))
heal, blast, breath = map(_aimed, ("heal", "blast", "breath"))
stand, withdraw, pick_up, swap, guard, dash = map(
    _own, ("stand", "withdraw", "pick-up", "swap", "guard", "dash")
)


def steps_of(view, use):
    return find_action(use.action, use.variant).steps(view, view.fighters[use.fighter], target_of(view, use))


def preview_of(view, use):
    return preview(view, steps_of(view, use))


def forecast_of(view, use):
    return preview_of(view, use).forecasts[0]


def is_attack(command):
    return isinstance(command, Use) and isinstance(find_action(command.action), Attack)
