"""A threat put into the forecast's words and figures. Nothing here draws."""

from typing import NamedTuple

from gambeson.battle.attack import Attack
from gambeson.battle.forecast import Forecast
from gambeson.battle.preview import intended_pushes
from gambeson.battle.steps.simple import Gain
from gambeson.battle.threats import Threat
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc
from gambeson.field.knockback import Ending
from gambeson.rules.outcome import Result
from gambeson.ui.words.forecasts import RESULTS, figures, won
from gambeson.ui.words.phrases import percent

_DROPS = {Ending.CHASM: " into the chasm", Ending.FALL: " off the ledge"}


class ThreatRow(NamedTuple):
    enemy: Fighter  # where it would act from
    means: str
    arc: Arc | None  # None where facing is no help
    result: str  # the worst that one attack can do
    figure: str  # the chance of that, as the forecast rounds it
    lesser: tuple[tuple[str, str], ...] = ()  # the other results that do damage, with their figures


def threat_row(view: View, threat: Threat) -> ThreatRow:
    enemy, means, odds = threat.option.fighter, _means(view, threat), threat.forecast
    if odds and odds.situation.intent.contest:
        return ThreatRow(enemy, means, None, won(odds), percent(odds.succeeds))
    if odds:
        worst, *lesser = _harms(odds)
        return ThreatRow(enemy, means, threat.arc, *worst, tuple(lesser))
    gains = (each for each in threat.steps if isinstance(each, Gain) and not each.condition.hidden)
    gain = next((each for each in gains if each.on.id == threat.exposure.fighter.id), None)
    if gain and not threat.exposure.hurt:
        return ThreatRow(enemy, means, None, gain.condition.name, percent(1))
    return ThreatRow(enemy, means, None, "Hurts", percent(threat.exposure.hurt))


def _means(view: View, threat: Threat) -> str:
    action, enemy, first = threat.option.action, threat.option.fighter, threat.outset.free
    means = action.weapon(enemy).name if action.plain else action.name.lower()
    if isinstance(action, Attack) and action.blows(enemy) > 1:
        means += f" ×{action.blows(enemy)}"
    if push := next(intended_pushes(view, threat.steps), None):
        means += _DROPS.get(push.landing(view).ending, "")
    return f"{first.action.name.lower()}, {means}" if first else means


def _harms(odds: Forecast) -> list[tuple[str, str]]:
    """Each result that does damage, the worst first, with its figure."""
    shown = dict(zip(odds.shares, figures(odds), strict=True))
    worst, *others = [each for each in reversed(odds.shares) if each in odds.hurting] or [Result.WOUNDED]
    lesser = [
        (
            RESULTS[each][0],
            shown[each] if odds.hurting[each] == odds.shares[each] else percent(odds.hurting[each]),
        )
        for each in others
    ]
    return [(RESULTS[worst][0], shown.get(worst, percent(0))), *lesser]
