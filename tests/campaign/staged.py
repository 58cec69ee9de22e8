"""Battles whose end is set by hand, so that a test need not fight them."""

from dataclasses import replace
from types import SimpleNamespace

from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Reason, Verdict
from gambeson.battle.view import Ground
from gambeson.campaign import Take, act, begin, next_battle, take_in
from gambeson.rules.catalog import find_rule


def fresh(rule="two-rolls", seed=1, **settings):
    return begin(find_rule(rule, settings), seed)


def ended(campaign, winner=Side.A, lying=(), **changes):
    """Each keyword is a member's name, with a function from its fighter to the fighter at the end."""
    battle = next_battle(campaign)
    view = battle.view
    view = view.supposing(
        *(changes[each.name](each) for each in view.fighters.values() if each.name in changes)
    )
    progress = view.progress._replace(verdict=Verdict(winner, Reason.DEFEAT, 3))
    return SimpleNamespace(
        seed=battle.seed,
        scenario=battle.scenario,
        view=replace(view, progress=progress, ground=Ground(lying)),
    )


def having(**values):
    def change(fighter):
        state = fighter.combatant.state
        for name, value in values.items():
            state = state.having(name, value)
        return fighter._replace(combatant=fighter.combatant.having(state))

    return change


def in_camp(campaign, **how):
    """After a victory, with its recruit, and the days that cost given back."""
    return replace(act(take_in(campaign, ended(campaign, **how)), Take(2)), day=campaign.day)


def on_field(campaign, name):
    return next(each for each in next_battle(campaign).view.fighters.values() if each.name == name)
