"""Leading one battle: a level of the AI gives the orders, and the leader decides on charms and on flight."""

from math import sqrt

from gambeson.ai import make_player
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.campaign import Campaign, charm_command, charms_left, leave_battle, next_battle, take_in
from gambeson.campaign.strength import strength
from gambeson.match.match import Match
from gambeson.rules.rule import Rule

HOPELESS = 0.35  # the band's strength over the foes'
SAFE = 1.3  # likewise; a charm is saved for a harder day
WORTH_A_CHARM = 1.1  # how many times better its law must make the odds


def fought(campaign: Campaign, level: str) -> Campaign:
    """The campaign after the battle that it has marched to."""
    battle = next_battle(campaign)
    levels = {Side.A: level, Side.B: campaign.level}
    match = Match(battle, {side: make_player(each, battle.seed) for side, each in levels.items()})
    weighed = 0  # the round in which the leader last took stock
    while computer := match.computer:
        progress = battle.view.progress
        if progress.turn is Side.A and not progress.choice and progress.round > weighed:
            weighed = progress.round
            _use_a_charm(campaign, match)
            if campaign.can_flee and _hopeless(battle):
                return leave_battle(campaign, battle)
        computer.think(battle.view)
        command = computer.next_command()
        assert command
        match.send(command)
    return take_in(campaign, battle)


def odds(view: View, rule: Rule) -> float:
    """The strength left on the band's side, over the foes'."""
    ours, theirs = (
        sum(
            strength(each.gear.sheet, rule) * sqrt(each.combatant.standing.health)
            for each in view.squad(side)
        )
        for side in Side
    )
    return ours / max(theirs, 0.01)


def _hopeless(battle: Battle) -> bool:
    view = battle.view
    return len(view.squad(Side.A)) <= 2 and odds(view, view.rule(Side.A)) < HOPELESS


def _use_a_charm(campaign: Campaign, match: Match) -> None:
    view = match.battle.view
    if commands := [charm_command(each) for each in charms_left(campaign, match.battle)]:
        now = odds(view, view.rule(Side.A))
        best = max(commands, key=lambda each: odds(view, each.a))
        last = campaign.stop and not campaign.stop.next
        if (last or now < SAFE) and odds(view, best.a) > now * WORTH_A_CHARM:
            match.send(best)
