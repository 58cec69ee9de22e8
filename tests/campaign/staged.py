"""Campaigns at any stage, by way of battles whose end is set by hand, so that a test need not fight them."""

from dataclasses import replace
from functools import cache
from types import SimpleNamespace

from gambeson.battle.components import Fate, Gone
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Reason, Verdict
from gambeson.battle.view import Ground
from gambeson.campaign import Halt, Leave, March, Phase, act, begin, next_battle, take_in
from gambeson.campaign.events import events
from gambeson.campaign.laws import law_of
from gambeson.campaign.member import enlisted
from gambeson.rules.catalog import find_rule


@cache
def _begun(seed):
    return begin(seed)


def fresh(rule=None, seed=1, **settings):
    """Matching foes to laws is slow, so a `rule` is laid over the seed's one road, without its recruits."""
    campaign = _begun(seed)
    if rule is None:
        return campaign
    law, road = law_of(find_rule(rule, settings)), campaign.road
    stops = tuple(
        each._replace(
            land=each.land._replace(law=law),
            prize=each.prize._replace(spoils=tuple(s for s in each.prize.spoils if not s.recruit)),
        )
        for each in road.stops
    )
    road = road._replace(home=road.home._replace(law=law), stops=stops, one_rule=True)
    return replace(campaign, road=road, band=tuple(enlisted(each, law.rule, seed) for each in campaign.band))


def with_stop(campaign, stop, **changes):
    stops = tuple(each._replace(**changes) if each.id == stop else each for each in campaign.road.stops)
    return replace(campaign, road=campaign.road._replace(stops=stops))


def marched(campaign, way=0):
    """One that is already at its battle stays there."""
    return campaign if campaign.stage is Phase.BATTLE else act(campaign, March(campaign.ways[way].id))


def ended(campaign, winner=Side.A, lying=(), **changes):
    """Each keyword is a member's name, with a function from its fighter to the fighter at the end."""
    battle = next_battle(marched(campaign))
    view = battle.view
    view = view.supposing(
        *(changes[each.name](each) for each in view.fighters.values() if each.name in changes)
    )
    progress = view.progress._replace(verdict=Verdict(winner, Reason.DEFEAT, 3))
    return SimpleNamespace(
        seed=battle.seed,
        scenario=battle.scenario,
        record=battle.record,
        commands=[],
        view=replace(view, progress=progress, ground=Ground(lying)),
    )


def after(campaign, winner=Side.A, **how):
    """Just after its next battle."""
    campaign = marched(campaign)
    return take_in(campaign, ended(campaign, winner, **how))


def won(campaign, **how):
    return after(campaign, Side.A, **how)


def in_camp(campaign, halt=None, event="ferry", **how):
    """After a victory, with the spoils left. The halt is a plain camp unless another is asked for."""
    campaign = won(campaign, **how)
    met = events()[event] if halt is Halt.EVENT else None
    return act(with_stop(campaign, campaign.stop.id, halt=halt or Halt.CAMP, event=met), Leave())


def having(**values):
    def change(fighter):
        state = fighter.combatant.state
        for name, value in values.items():
            state = state.having(name, value)
        return fighter._replace(combatant=fighter.combatant.having(state))

    return change


def felled(fighter):
    was = fighter.combatant
    state = was.rule.felled(was.numbers, was.state)
    return fighter._replace(combatant=was.having(state), gone=Gone(Fate.OUT))


def killed(fighter):
    return felled(fighter)._replace(gone=Gone(Fate.DEAD))


def on_field(campaign, name):
    return next(each for each in next_battle(marched(campaign)).view.fighters.values() if each.name == name)
