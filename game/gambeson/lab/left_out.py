"""What odds and duels leave out for two particular fighters, because it needs the grid or a choice.

Each entry is an id, a colon and the reason.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from gambeson.battle.action import actions_of
from gambeson.dice.roll import Role
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.duel_odds import Sighting, sightings_of
from gambeson.rules.aftermath import Loses, meaning_of, needs_grid
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.riders import short_id
from gambeson.rules.routine import alternatives
from gambeson.rules.weapons import GearLoss

_FIELD_RULES = {"morale": "nobody flees", "initiative": "nobody rolls for the first turn"}


def left_out_of_duel(bout: Bout, sightings: Collection[Sighting]) -> list[str]:
    return _entries(bout, sightings, strikers=(0, 1))


def left_out_of_attack(bout: Bout) -> list[str]:
    """Of the first fighter's first attack."""
    sightings: set[Sighting] = set()
    for exchange, _ in exchange_odds(bout.a, bout.b, bout.situations[0]):
        for by, stroke in enumerate(exchange.strokes):
            sightings.update(sightings_of(by, stroke.outcome.following, None if by else stroke.outcome.offer))
    return _entries(bout, sightings, strikers=(0,))


def pooled(by_rule: Mapping[str, Sequence[str]]) -> list[str]:
    """One list for several rules. An entry that does not hold for them all names those that it holds for."""
    entries = dict.fromkeys(entry for each in by_rule.values() for entry in each)
    rules = {entry: [rule for rule, each in by_rule.items() if entry in each] for entry in entries}
    return [
        entry if len(under) == len(by_rule) else f"{entry} (under {', '.join(under)})"
        for entry, under in rules.items()
    ]


def _entries(bout: Bout, sightings: Collection[Sighting], strikers: Iterable[int]) -> list[str]:
    fighters = bout.a, bout.b
    found = [entry for fighter in fighters for entry in _of_sheet(fighter, sightings)]
    for sighting in sorted(sightings):
        found += _of_effect(sighting, fighters[sighting.by], fighters[1 - sighting.by])
    for by in strikers:
        found += _of_attacks(fighters[by], fighters[1 - by])
    if bout.field.moves:
        found += (*_of_moves(bout.a, bout.b), *_of_moves(bout.b, bout.a))
    settings = {**bout.a.rule.field_defaults, **bout.field.changes}
    found += (f"{name}: {reason}" for name, reason in _FIELD_RULES.items() if settings.get(name))
    return list(dict.fromkeys(found))


def _of_sheet(fighter: Combatant, sightings: Collection[Sighting]) -> Iterator[str]:
    name, on_grid = fighter.sheet.name, {each.effect for each in sightings if needs_grid(each.effect)}
    for trait in fighter.rule.all_traits(fighter.sheet):
        if _on_the_grid(trait) or trait.when_struck in on_grid:
            yield f"{short_id(trait.id)}: this trait of {name} needs the grid"
    for weapon in alternatives(fighter.sheet):
        yield f"{weapon.name}: {name} never takes up this weapon"
    own = fighter.rule.own_parts
    for action in own.actions:
        yield f"{short_id(action)}: {name} never uses this action of the house rule"
    for kind in own.conditions.values():
        if kind.defines("speed"):
            yield f"{short_id(kind.id)}: part of this condition needs the grid"
    for power in fighter.sheet.powers:
        yield f"{power.kind}: {name} never uses this power"


def _of_moves(fighter: Combatant, enemy: Combatant) -> Iterator[str]:
    for action in actions_of(fighter.sheet):
        if action.special and action.useful_against(fighter, enemy):
            yield f"{action.id}: {fighter.sheet.name} never uses this move"


def _on_the_grid(condition: Condition) -> bool:
    """Wholly, or in part."""
    return condition.needs_grid or condition.defines("speed") or bool(condition.pins)


def _of_effect(sighting: Sighting, attacker: Combatant, target: Combatant) -> Iterator[str]:
    effect = sighting.effect
    if sighting.offered:
        yield f"{effect}: it is offered, and always declined"
    elif needs_grid(effect):
        yield f"{effect}: this effect needs the grid"
    else:
        for each in meaning_of(effect):
            if isinstance(each, Loses):
                owner = attacker if each.on is Role.ATTACKER else target
                if each.how is not GearLoss.BROKEN and owner.can_lose(each.shield):
                    yield f"{effect}: the gear is lost, but picking it up again needs the grid"
            elif _on_the_grid(each.condition):
                yield f"{each.condition.id}: part of this condition needs the grid"


def _of_attacks(attacker: Combatant, target: Combatant) -> Iterator[str]:
    rule = target.rule
    if rule.own_parts.chooses:
        yield "choice: where the house rule offers one, the first option is always taken"
    if bonus := rule.aim_bonus():
        yield f"aim: the {bonus:+} for not moving is not added"
    if attacker.sheet.weapon.missile:
        yield f"crowded: {attacker.sheet.name} shoots as if no enemy were adjacent"
    elif rule.after_melee:
        yield f"after-melee: {rule.after_melee.rstrip('.')}"
