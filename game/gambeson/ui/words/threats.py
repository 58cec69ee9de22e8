"""A threat put into the forecast's words and figures. Nothing here draws."""

from itertools import groupby
from typing import NamedTuple

from gambeson.battle.attack import Attack
from gambeson.battle.exposure import Exposure
from gambeson.battle.forecast import Forecast
from gambeson.battle.preview import intended_pushes
from gambeson.battle.steps.simple import Gain
from gambeson.battle.steps.striking import Swing
from gambeson.battle.threats import Threat
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc
from gambeson.field.knockback import Ending
from gambeson.rules.outcome import Result
from gambeson.rules.routine import follows_routine
from gambeson.ui.words.forecasts import RESULTS, figures, won
from gambeson.ui.words.phrases import percent

_DROPS = {Ending.CHASM: " into the chasm", Ending.FALL: " off the ledge"}


class ThreatRow(NamedTuple):
    enemy: Fighter  # where it would act from
    means: str
    arc: Arc | None  # None where facing is no help
    result: str  # the worst that one attack can do
    figure: str  # the chance of that, as the forecast rounds it
    exposure: Exposure  # to the whole action


class Outlook(NamedTuple):
    """All that the enemy could do to one fighter."""

    rows: tuple[ThreatRow, ...] = ()  # the gravest first
    attackers: int = 0  # who could all act on it in one turn
    together: Exposure | None = None  # where there are several
    marked: bool = False  # a power is about to land on the cell, and is counted


def damage_text(exposure: Exposure) -> str:
    loss = float(exposure.loss)
    return f"{loss:.1f}" if loss >= 0.05 else "<0.1" if loss > 0 else "0"


def threat_row(view: View, threat: Threat) -> ThreatRow:
    enemy, means, odds = threat.option.fighter, _means(view, threat), threat.forecast
    if odds and odds.situation.intent.contest:
        return ThreatRow(enemy, means, None, won(odds), percent(odds.succeeds), threat.exposure)
    if odds:
        return ThreatRow(enemy, means, threat.arc, *_worst_harm(odds), threat.exposure)
    gains = (each for each in threat.steps if isinstance(each, Gain) and not each.condition.hidden)
    gain = next((each for each in gains if each.on.id == threat.exposure.fighter.id), None)
    if gain and not threat.exposure.hurt:
        return ThreatRow(enemy, means, None, gain.condition.name, percent(1), threat.exposure)
    return ThreatRow(enemy, means, None, "Hurts", percent(threat.exposure.hurt), threat.exposure)


def marked_row(threat: Threat) -> ThreatRow:
    means, hurt = f"marked {threat.option.action.name.lower()}", percent(threat.exposure.hurt)
    return ThreatRow(threat.option.fighter, means, None, "Hurts", hurt, threat.exposure)


def _means(view: View, threat: Threat) -> str:
    action, enemy, first = threat.option.action, threat.option.fighter, threat.outset.free
    means = action.weapon(enemy).name if action.plain else action.name.lower()
    if action.plain and follows_routine(enemy.sheet):
        swings = (each for each in threat.steps if isinstance(each, Swing))
        runs = [(name, len(list(run))) for name, run in groupby(each.aim.situation.weapon for each in swings)]
        means = ", ".join(name + f" ×{times}" * (times > 1) for name, times in runs)
    elif isinstance(action, Attack) and action.blows(enemy) > 1:
        means += f" ×{action.blows(enemy)}"
    if push := next(intended_pushes(view, threat.steps), None):
        means += _DROPS.get(push.landing(view).ending, "")
    return f"{first.action.name.lower()}, {means}" if first else means


def _worst_harm(odds: Forecast) -> tuple[str, str]:
    shown = dict(zip(odds.shares, figures(odds), strict=True))
    worst = next((each for each in reversed(odds.shares) if each in odds.hurting), Result.WOUNDED)
    return RESULTS[worst][0], shown.get(worst, percent(0))
