"""A scene's figures, worked out exactly from its rule and its fighters."""

from fractions import Fraction
from typing import NamedTuple

from gambeson.dice.notation import parse_dice
from gambeson.dice.played import ScriptedDice
from gambeson.lab.pairing import squared_off
from gambeson.lab.tour.scenes import FigureForm, TourStop
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds, harm_odds, play_exchange, suffer
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Harm, Peril
from gambeson.rules.tracks import Status

CERTAIN = Fraction(1)


class TourFigure(NamedTuple):
    label: str
    value: Fraction
    is_chance: bool


class _Way(NamedTuple):
    """One way that the dice can fall."""

    chance: Fraction
    outcome: Outcome
    target: Combatant  # afterwards
    answered: bool = False


def figures_of(stop: TourStop) -> list[TourFigure]:
    sheets = {sheet.name: sheet for sheet in (member.sheet() for member in stop.cast)}
    figures = []
    for asked in stop.figures:
        rule = (asked.rule or stop.rule).found()
        attacker, target = squared_off((sheets[asked.by or asked.on], sheets[asked.on]), (rule, rule))
        ways = _ways(asked, attacker, target, CERTAIN)
        for _ in range(asked.after):
            ways = [way for last in ways for way in _ways(asked, attacker, last.target, last.chance)]
        figures.append(_measured(asked, ways))
    return figures


def _ways(asked: FigureForm, attacker: Combatant, target: Combatant, share: Fraction) -> list[_Way]:
    dice, plain = ScriptedDice(*asked.dice), Situation()
    if asked.blast or asked.fall:
        harm = Harm(Peril.BLAST, parse_dice(asked.blast)) if asked.blast else Harm.fall(asked.fall)
        outcomes = [(suffer(harm, target, dice), CERTAIN)] if asked.dice else harm_odds(harm, target).items()
        return [_Way(share * chance, each, target.having(each.state)) for each, chance in outcomes]
    exchanges = (
        [(play_exchange(attacker, target, plain, dice), CERTAIN)]
        if asked.dice
        else exchange_odds(attacker, target, plain)
    )
    return [
        _Way(share * chance, each.outcome, each.target, len(each.strokes) > 1) for each, chance in exchanges
    ]


def _measured(asked: FigureForm, ways: list[_Way]) -> TourFigure:
    if asked.measure == "most":
        return TourFigure(asked.label, Fraction(max(way.outcome.damage for way in ways)), False)
    mean = sum((way.chance * _reading(asked.measure, way) for way in ways), Fraction(0))
    return TourFigure(asked.label, mean, asked.measure != "mean")


def _reading(measure: str, way: _Way) -> int:
    return {
        "mean": way.outcome.damage,
        "hurts": way.outcome.damage > 0,
        "harmless": way.outcome.damage == 0,
        "answered": way.answered,
        "out": way.target.status is Status.OUT,
        **{result.value: way.outcome.result is result for result in Result},
    }[measure]
