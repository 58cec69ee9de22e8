"""What an action would do besides its blows, as rows of a panel. Nothing here draws."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from gambeson.battle.action import AnyAction
from gambeson.battle.forecast import Forecast
from gambeson.battle.power import MarkArea
from gambeson.battle.preview import Preview
from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import Displace, Push
from gambeson.battle.steps.simple import Gain
from gambeson.battle.steps.striking import Swing, attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.tracks import Status
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon
from gambeson.ui.words.forecasts import Item
from gambeson.ui.words.phrases import percent
from gambeson.ui.words.shifts import push_shifts
from gambeson.ui.words.states import MOODS


def side_effects(view: View, preview: Preview, pushes: Iterable[Push]) -> Iterator[Item]:
    for shift in (shift for push in pushes for shift in push_shifts(view, push)):
        yield Item(shift.fighter.name, shift.text, palette.BAD, Icon.ARROW_RIGHT)
    for fighter, condition in preview.gained:
        yield Item(fighter.name, condition.name, MOODS[condition.mood], Icon.named(condition.icon))
    for fighter, kind in preview.lifted:
        yield Item(fighter.name, f"No longer {kind.name.lower()}", palette.SOFT, Icon.named(kind.icon))


def sequels(view: View, steps: Sequence[Step]) -> Iterator[Item]:
    """What may follow each blow, with its chance of the whole attack."""
    for swing in (each for each in steps if isinstance(each, Swing)):
        landed, failed = swing.if_it_lands(view), swing.if_it_fails(view)
        if not (landed or failed):
            continue
        lands, fails = _chances(swing)
        for step in (each for each in landed if each.on.id == swing.on.id):
            if isinstance(step, Displace):
                yield Item("Drags the target a cell", percent(lands), palette.GOOD, Icon.DRAG)
            elif isinstance(step, Gain) and not step.condition.hidden:
                label = f"Leaves the target {step.condition.name.lower()}"
                yield Item(label, percent(lands), palette.GOOD, Icon.named(step.condition.icon))
        for answer in attacks_in(failed):
            label = f"{answer.action.name} by {answer.by.name}"
            yield Item(label, percent(fails), palette.WOUND_TEXT, Icon.named(answer.action.icon))


def _chances(swing: Swing) -> tuple[Fraction, Fraction]:
    """That it lands, and that it does no damage, with both fighters still in the fight."""
    lands = fails = Fraction(0)
    for exchange, chance in exchange_odds(swing.striker, swing.on.combatant, swing.aim.situation):
        if Status.OUT not in (exchange.target.status, exchange.attacker.status):
            lands += chance * exchange.outcome.result.lands
            fails += chance * (not exchange.outcome.damage)
    return lands, fails


def knock_ons(preview: Preview, odds: Forecast) -> Iterator[Item]:
    """The harm of a single attack that its own forecast leaves out."""
    for each in preview.exposures:
        if each.fighter.id == odds.target.id and each.out > odds.out:
            yield Item("Out, with what follows", percent(each.out), palette.BRASS, Icon.SKULL)
        elif each.hurt and each.fighter.id not in (odds.target.id, odds.attacker.id):
            ink = palette.WOUND_TEXT if each.fighter.side is odds.attacker.side else palette.TEXT
            yield Item(f"Hurts {each.fighter.name} too", percent(each.hurt), ink, Icon.STRIKE)


def in_words(action: AnyAction, user: Fighter, steps: Sequence[Step]) -> str:
    """What figures cannot tell of a move, or of a power that is marked a turn ahead."""
    if any(isinstance(each, MarkArea) for each in steps):
        return f"Marked now, it lands next turn unless {user.name} is put out. The odds are if nobody moves."
    return action.describe(user) if action.special else ""
