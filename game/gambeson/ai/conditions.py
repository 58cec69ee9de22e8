"""What a condition is worth to its bearer, measured from its hooks."""

from functools import lru_cache

from gambeson.ai.ground import charge_range, threatened_by
from gambeson.ai.worth import importance, menace, worth
from gambeson.battle.aiming import position
from gambeson.battle.threats import rested
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc
from gambeson.field.sight import line_between
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.routine import longest_reach
from gambeson.rules.situation import Situation

EXCHANGES = 3  # that a lasting effect is expected to tell on
LOST_ACTION = 0.8  # of the blow that a fighter does not get to strike
PUT_OFF = 0.5  # of a blow that comes a turn later
FOLLOWED_UP = 0.6  # the chance that a friend who could use an opening does
FROM_AFAR = 0.3  # the chance that an enemy who is not yet beside a fighter comes for that one


def condition_worth(view: View, fighter: Fighter, condition: Condition, foe: Fighter | None) -> float:
    """Of gaining it. Without a `foe`, it is measured against all who threaten the fighter."""
    after = fighter.under(fighter.conditions.gaining(condition))
    if after.conditions is fighter.conditions:
        return 0.0
    if condition.defines("speed") and after.speed < fighter.speed:
        return condition.worth - _held_back(view, fighter, after.speed)
    if condition.needs_grid or condition.hidden:
        return condition.worth
    if isinstance(condition, Prone):
        return -_floored(view, after, foe)
    each_turn = _upkeep(condition, after.combatant) * importance(view, fighter)
    for enemy, chance in [(foe, 1.0)] if foe else threats(view, fighter):
        dealt = menace(after, enemy) * (1 if condition.may_act else 1 - LOST_ACTION) - menace(fighter, enemy)
        each_turn += chance * (dealt + menace(enemy, fighter) - menace(enemy, after))
    return condition.worth + each_turn * (EXCHANGES if condition.lasts is Lasts.UNTIL_LIFTED else 1)


def opening_for_friends(view: View, me: Fighter, enemy: Fighter, condition: Condition) -> float:
    """What an enemy's condition adds to the blows of those who have still to act this turn."""
    prone = isinstance(condition, Prone)
    if not (prone or condition.exposes) or enemy.conditions.get(type(condition)):
        return 0.0
    if enemy.combatant.pool:  # whose odds are too slow to work out for every friend
        return 0.0
    arc = Arc.REAR if condition.exposes else Arc.FRONT
    open_ = Situation(position(view.settings, arc=arc, prone=prone)[0], rear=condition.exposes, prone=prone)
    friends = (each for each in view.squad(me.side) if each.id != me.id and each.can_act and each.upright)
    near = (
        each
        for each in friends
        if not each.sheet.weapon.missile and enemy.cell in threatened_by(view.board, each)
    )
    return FOLLOWED_UP * sum(menace(each, enemy, open_) - menace(each, enemy) for each in near)


def _held_back(view: View, fighter: Fighter, speed: int) -> float:
    """The blow that a shorter move would not bring it in reach for."""
    weapon = fighter.sheet.weapon
    if weapon.missile or not fighter.upright:
        return 0.0

    def best(points: int) -> float:
        cells = charge_range(view.board, fighter.cell, points, fighter.flying, longest_reach(fighter.sheet))
        return max(
            (menace(fighter, each) for each in view.squad(fighter.side.enemy) if each.cell in cells),
            default=0,
        )

    return PUT_OFF * (best(fighter.speed) - best(speed))


def threats(view: View, fighter: Fighter) -> list[tuple[Fighter, float]]:
    """The enemies who could attack a fighter next turn, each with the rough chance that it does."""
    found = []
    for enemy in view.squad(fighter.side.enemy):
        if bands := enemy.sheet.weapon.range:
            able = line_between(view.board, enemy.cell, fighter.cell).band(bands) is not None
        else:
            able = fighter.cell in threatened_by(view.board, enemy)
        if able and enemy.upright:
            found.append((enemy, 1.0 if view.adjacent(fighter.cell, enemy.cell) else FROM_AFAR))
    return found


def _floored(view: View, fighter: Fighter, foe: Fighter | None) -> float:
    """What lying prone costs: an action or, for one who will rise for free, the blows that it invites."""
    next_turn = rested(fighter) if len(fighter.conditions) > 1 else fighter
    if next_turn and next_turn.prone:
        return LOST_ACTION * menace(fighter.under(fighter.conditions.having(Prone(0))), foe) if foe else 0.0
    lying = Situation(position(view.settings, prone=True)[0])
    others = (
        each for each in view.enemies_beside(fighter.cell, fighter.side) if not foe or each.id != foe.id
    )
    return sum(menace(each, fighter, lying) - menace(each, fighter) for each in others)


@lru_cache(maxsize=2048)
def _upkeep(condition: Condition, bearer: Combatant) -> float:
    """What its hooks do to its bearer in a turn."""
    return sum(
        float(chance) * (worth(after) - worth(bearer))
        for hook in (condition.at_turn_start, condition.at_turn_end)
        for after, chance in bearer.odds_under(hook).items()
    )
