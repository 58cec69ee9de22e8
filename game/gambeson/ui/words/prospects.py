"""Rows of a forecast on what the odds alone do not show: a duel, and a defender that may hold back."""

from collections import defaultdict
from fractions import Fraction

from gambeson.battle.aiming import Aim, company
from gambeson.battle.forecast import Forecast
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import View
from gambeson.rules.exchange import strike_odds
from gambeson.rules.outcome import Result
from gambeson.ui.words.phrases import percent, spoken


def prospects(view: View, forecast: Forecast) -> list[tuple[str, str]]:
    """Each is a label and a figure."""
    if not forecast.shares:
        return []
    swing = Swing(forecast.target, forecast.attacker, forecast.action, Aim(forecast.situation))
    rule = swing.on.combatant.rule
    if swing.worth_keeping_for(view) and (track := rule.spends(swing.blow)):
        return [(f"May save its {spoken(track.name)} for later", "")]
    return _duel(view, swing) if rule.minds_company else []


def _duel(view: View, swing: Swing) -> list[tuple[str, str]]:
    """Who would win if the two were alone, and who keeps them from it."""
    alone = swing.aim.situation._replace(alone=True)
    wins: dict[Result, Fraction] = defaultdict(Fraction)
    for outcome, chance in strike_odds(swing.striker.as_attacker, swing.on.combatant, alone).items():
        if outcome.stillness:
            wins[outcome.result] += chance
    if not wins:
        return []
    near = company(view, swing.by, swing.on)
    rows = [(f"No duel: {each.name} is too near", "") for each in near[:2]]
    if len(near) > 2:
        rows[1] = (f"So are {len(near) - 1} others", "")
    for fighter, result in ((swing.by, Result.WOUNDED), (swing.on, Result.OUTFOUGHT)):
        if wins[result]:
            label = f"Alone, {fighter.name} would win" if near else f"{fighter.name} wins the duel"
            rows.append((label, percent(wins[result])))
    return rows
