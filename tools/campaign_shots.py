"""The campaign's pictures in the gallery."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from gambeson.campaign import Campaign, Fallen, Halt, Journal, March, Outcome, Phase, Report, act, begin
from gambeson.campaign.events import events
from gambeson.campaign.gear import CATALOGUE, charm
from gambeson.campaign.laws import laws
from gambeson.campaign.member import enlisted
from gambeson.campaign.people import candidates
from gambeson.campaign.recovery import hurt
from gambeson.campaign.town import stocked
from gambeson.rules.catalog import find_rule
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.camp import CampScene, Tab
from gambeson.ui.screens.campaign.journey import go_on
from gambeson.ui.screens.campaign.muster import MusterScene
from tools.staging import Shot, press, settle

ALL = 99  # battles


@cache
def _begun(rule: str | None) -> Campaign:
    return begin(1, rule=find_rule(rule) if rule else None)


def staged_campaign(battles: int, stage: Phase, rule: str | None = None) -> Campaign:
    """A band that has a charm, and fled from its second battle and buried its archer there."""
    law = laws()["bare-truth"]
    now = _begun(rule)
    now = replace(now, stash=(*now.stash, charm(law.id, law.name)))
    for number in range(min(battles, len(now.road.legs))):
        stop, fled = now.ways[-1], number == 1
        now = act(now, March(stop.id))
        lines = (f"{now.band[2].name} is dead.",) * fled
        report = Report(stop.id, Outcome.FLED if fled else Outcome.WON, 4 + number, now.day, lines)
        now = replace(now, stage=Phase.CAMP, day=now.day + 1, reports=(*now.reports, report))
        if fled:
            now = replace(now, band=(*now.band[:2], *now.band[3:]), fallen=(Fallen(now.band[2], stop.id),))
    if stage is Phase.BATTLE:
        return act(now, March(now.ways[0].id))
    if stage is Phase.LOST:
        now = replace(now, reports=(*now.reports[:-1], now.reports[-1]._replace(outcome=Outcome.LOST)))
    if stage is Phase.EVENT:
        stops = tuple(each._replace(event=events()["ferry"]) for each in now.road.stops)
        now = replace(now, road=now.road._replace(stops=stops))
    return replace(now, stage=stage)


def campaign(battles: int, stage: Phase, *actions: Input, rule: str | None = None) -> Shot:
    def show(app: App) -> None:
        go_on(app, Journal(Path("unsaved"), staged_campaign(battles, stage, rule)))
        app.by_keyboard = True
        while stage is Phase.SPOILS and not app.scene.prepare():
            pass
        for action in actions:
            if stage is Phase.BATTLE:
                settle(app)
            press(app, action)

    return show


def in_town() -> Campaign:
    """A band of six with wounds, a level that is due and a full stash."""
    now = staged_campaign(1, Phase.CAMP)
    stops = tuple(each._replace(halt=Halt.TOWN) for each in now.road.stops)
    band = tuple(
        hurt(enlisted(each, now.rule, now.seed), now.rule, harm)._replace(experience=4 * harm)
        for each, harm in zip(candidates(), (9, 5, 0, 3, 0, 7), strict=False)
    )
    stash = (*list(CATALOGUE.values())[::-2], *now.stash)
    return stocked(replace(now, road=now.road._replace(stops=stops), band=band, stash=stash, gold=85))


def camp(tab: Tab, *pressed: str) -> Shot:
    """Each of `pressed` is the start of a button's label."""

    def show(app: App) -> None:
        scene = CampScene(app, Journal(Path("unsaved"), in_town()))
        app.show(scene)
        app.by_keyboard = True
        scene.open(tab)
        for label in pressed:
            next(each for each in scene.controls.widgets if each.label.startswith(label)).act(Input.CONFIRM)

    return show


ROAD = Input.PICK_RULE
CAMPAIGN_SHOTS: dict[str, Shot] = {
    "campaign-new": lambda app: app.show(MusterScene(app)),
    "campaign-new-one-rule": lambda app: app.show(
        MusterScene(app, staged_campaign(0, Phase.CAMP, "classic"), True)
    ),
    "campaign-road": campaign(0, Phase.CAMP, ROAD),
    "campaign-road-later": campaign(3, Phase.CAMP, ROAD, Input.CURSOR_RIGHT),
    "campaign-road-one-rule": campaign(1, Phase.CAMP, ROAD, rule="classic"),
    "campaign-road-travelled": campaign(ALL, Phase.WON, ROAD),
    "campaign-event": campaign(1, Phase.EVENT, Input.CONFIRM),
    "campaign-battle": campaign(0, Phase.BATTLE),
    "campaign-battle-menu": campaign(0, Phase.BATTLE, Input.CANCEL),
    "campaign-law": campaign(0, Phase.BATTLE, Input.PICK_RULE),
    "campaign-victory": campaign(ALL, Phase.WON),
    "campaign-defeat": campaign(3, Phase.LOST),
    "campaign-camp": campaign(2, Phase.CAMP),
    "campaign-gear": camp(Tab.GEAR),
    "campaign-gear-held": camp(Tab.GEAR, "Stash 2"),
    "campaign-market": camp(Tab.MARKET, "For sale 1"),
    "campaign-town": camp(Tab.TOWN),
    "campaign-band": camp(Tab.BAND),
    "campaign-perk": camp(Tab.BAND, "Choose a perk"),
    "campaign-flight": campaign(2, Phase.SPOILS),
    "campaign-spoils": campaign(1, Phase.SPOILS),
}
