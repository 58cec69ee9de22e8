"""What the enemy could do in its next turn: where it can go, and what it can do to one fighter."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.aiming import Turning, aim, can_hit, push_landing, striker
from gambeson.battle.components import Effort
from gambeson.battle.forecast import forecast
from gambeson.battle.legality import check_attack
from gambeson.battle.moving import reach
from gambeson.battle.powers import area_of
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import FACINGS, Arc, Cell, ahead, arc_of, distance, towards
from gambeson.field.knockback import Ending
from gambeson.rules.exchange import exchange_odds, harm_odds
from gambeson.rules.marks import Mark
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.sheet import PowerKind
from gambeson.rules.situation import Intent
from gambeson.rules.threat import Harm
from gambeson.ui.battle.planning.plans import after_walking
from gambeson.ui.hud.forecast_words import RESULTS
from gambeson.ui.hud.words import percent, percents

NEVER = Fraction(0)
SHOVED = "Shoved"
_DROPS = {Ending.CHASM: "shove into the chasm", Ending.FALL: "shove off the ledge"}


class Threat(NamedTuple):
    enemy: Fighter  # where it would attack from
    means: str
    arc: Arc | None  # None where facing is no help
    chance: Fraction  # of the worst that one attack can do, or that a shove succeeds
    result: str  # that, in the forecast's word
    figure: str  # and as the forecast rounds it
    lesser: tuple[tuple[str, str], ...] = ()  # the other results that do damage, with their figures
    hurts: Fraction = NEVER  # the chance of any damage
    attacks: int = 1


def _threat(enemy: Fighter, means: str, arc: Arc | None, odds: Iterable[tuple[Outcome, Fraction]]) -> Threat:
    shares: dict[Result, Fraction] = defaultdict(Fraction)
    hurting: dict[Result, Fraction] = defaultdict(Fraction)
    for outcome, chance in odds:
        shares[outcome.result] += chance
        if outcome.damage:
            hurting[outcome.result] += chance
    results = [each for each in Result if each in shares]
    figures = dict(zip(results, percents([shares[each] for each in results]), strict=True))
    worst, *others = [each for each in reversed(results) if each in hurting] or [Result.WOUNDED]
    lesser = tuple(
        (RESULTS[each][0], figures[each] if hurting[each] == shares[each] else percent(hurting[each]))
        for each in others
    )
    figure, hurts = figures.get(worst, percent(0)), sum(hurting.values(), NEVER)
    return Threat(enemy, means, arc, shares[worst], RESULTS[worst][0], figure, lesser, hurts)


def danger(threat: Threat) -> tuple[Fraction, Fraction]:
    """Wounds and drops come before anything that only wears a fighter down."""
    grave = threat.result in (RESULTS[Result.WOUNDED][0], SHOVED)
    return threat.chance if grave else NEVER, threat.hurts


def stances(view: View, enemy: Fighter) -> list[Fighter]:
    """An enemy with a fresh turn, on each cell where it could end its move and still act."""
    if enemy.marks[Mark.FLEEING] or (enemy.prone and not enemy.marks[Mark.PRESSING]):
        return []  # rising takes its action
    rested = enemy._replace(
        prone=False, effort=Effort(enemy.cell, ready=True, moves=enemy.sheet.speed, action=True)
    )
    return [after_walking(rested, route) for route in reach(view, rested).values() if not route.fall]


def melee_reach(view: View, standing: list[Fighter]) -> set[Cell]:
    """The cells that can be struck from any of these stances."""
    return {
        cell
        for each in standing
        if not each.sheet.weapon.missile
        for facing in FACINGS
        for steps in range(1, each.sheet.weapon.reach + 1)
        if (cell := ahead(each.cell, facing, steps)) in view.board.tiles
        and view.board.standable(cell)
        and can_hit(view, each, cell)
    }


def threats_to(view: View, fighter: Fighter) -> Iterator[Threat | None]:
    """Each enemy's best strike, shove and power. It yields None between steps, to be spread over frames.

    Each enemy is taken alone, with everyone else where they stand now.
    """
    if fighter.side is not view.scenario.first and not view.alternating:  # a new round comes first
        fighter = fighter._replace(combatant=fighter.combatant.refreshed())
    view = view.supposing(fighter)
    for enemy in view.squad(fighter.side.enemy):
        standing = stances(view, enemy)
        yield None
        for ways in (_strikes, _shoves, _powers):
            found: list[Threat] = []
            for threat in ways(view, standing, fighter):
                found += [threat] if threat else []
                yield None
            yield max(found, key=danger, default=None)


def _strikes(view: View, standing: list[Fighter], target: Fighter) -> Iterator[Threat | None]:
    seen = set()
    for enemy in standing:
        yield None
        if check_attack(view, enemy, target, Intent.STRIKE):
            continue
        situation, _, turning = aim(view, enemy, target)
        if situation not in seen:
            seen.add(situation)
            odds = exchange_odds(striker(enemy, Intent.STRIKE), target.combatant, situation)
            arc = Arc.FRONT if turning is Turning.BEFORE else arc_of(enemy.cell, target.cell, target.facing)
            outcomes = ((exchange.outcome, chance) for exchange, chance in odds)
            yield _threat(enemy, enemy.sheet.weapon.name, arc, outcomes)._replace(attacks=enemy.sheet.attacks)


def _shoves(view: View, standing: list[Fighter], target: Fighter) -> Iterator[Threat | None]:
    for enemy in standing:
        yield None
        if not check_attack(view, enemy, target, Intent.SHOVE):
            landing = push_landing(view, target, towards(enemy.cell, target.cell), enemy)
            if means := _DROPS.get(landing.ending):
                chance = forecast(view, enemy, target, Intent.SHOVE).succeeds
                yield Threat(enemy, means, None, chance, SHOVED, percent(chance))


def _powers(view: View, standing: list[Fighter], target: Fighter) -> Iterator[Threat | None]:
    for index, power in enumerate(standing[0].sheet.powers if standing else ()):
        if power.kind is PowerKind.HEAL or not standing[0].uses_left(index):
            continue
        near = [cell for cell in view.board.tiles if distance(cell, target.cell) <= power.radius]
        for enemy in standing:
            yield None
            if any(target.cell in area_of(view, enemy, power, cell) for cell in near):
                odds = harm_odds(Harm.of_power(power, enemy.sheet), target.combatant)
                yield _threat(enemy, power.kind, None, odds.items())
                break
