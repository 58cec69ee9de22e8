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
from gambeson.campaign.member import enlisted
from gambeson.campaign.road_making import home
from gambeson.campaign.route import route
from gambeson.rules.catalog import find_rule


@cache
def _begun(seed):
    return begin(seed, rule=find_rule("classic"))


def fresh(rule=None, seed=1, **settings):
    """Matching foes to many laws is slow, so the laws are laid over a road that was made for one rule."""
    campaign, rule = _begun(seed), rule and find_rule(rule, settings)
    stops = []
    for stop, site in zip(campaign.road.stops, route(seed, rule), strict=True):
        spoils = (
            each._replace(recruit=each.recruit and enlisted(each.recruit, site.land.law.rule, seed))
            for each in stop.prize.spoils
        )
        stops.append(stop._replace(land=site.land, prize=stop.prize._replace(spoils=tuple(spoils))))
    road = campaign.road._replace(home=home(rule), stops=tuple(stops), one_rule=bool(rule))
    band = tuple(enlisted(each, road.home.law.rule, seed) for each in campaign.band)
    return replace(campaign, road=road, band=band)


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
