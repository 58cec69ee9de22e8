"""What the enemy could do next turn to a side that ends this one on certain cells."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gambeson.ai.attacks import blow_value
from gambeson.ai.effects import contest_value
from gambeson.ai.ground import best_shot, brink, ground_modifier, striking_cells, walking_range
from gambeson.ai.worth import importance, menace, worth
from gambeson.battle.aiming import alone, free_attack
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc, Cell, Facing, ahead, arc_of, steps_between, towards
from gambeson.field.paths import Traffic, routes
from gambeson.field.sight import line_between
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.weapons import BANDS

GANGING_UP = 0.15  # blows on one fighter are worth this much more for each that came before
CAUGHT = 0.5  # of its next shot, lost by an archer that is charged
ARROWS = 0.5  # of what position does to a shot, since hiding from one only puts it off
CROWDED = 0.5  # of its shot, for an archer with an enemy beside it


class Stance(NamedTuple):
    fighter: Fighter  # on the cell that it ends on
    facing: Facing | None  # None if it is free to meet whoever comes first


class Reply:
    def __init__(self, view: View, stakes: Mapping[int, float], harms: Mapping[int, float]) -> None:
        self._view, self._board, self._stakes, self._harms = view, view.board, stakes, harms
        enemies = [each for each in view.squad(view.progress.turn.enemy) if each.upright]
        # Those who are already in the thick of it choose first.
        enemies.sort(
            key=lambda each: (each.sheet.weapon.missile, not view.enemies_beside(each.cell, each.side))
        )
        self._enemies = [
            (each, walking_range(view.board, each.cell, each.sheet.speed, each.flying)) for each in enemies
        ]
        self._theirs = {each.cell for each in view.squad(view.progress.turn.enemy)}
        self._walks: dict[tuple[int, frozenset[Cell]], frozenset[Cell]] = {}
        self._values: dict[object, float] = {}

    def harm(self, stances: Sequence[Stance], survival: Mapping[int, float]) -> float:
        """Each enemy in turn takes its best attack, and no two strike from one cell."""
        ours = frozenset(fighter.cell for fighter, _ in stances)
        facings = [facing for _, facing in stances]
        blows: list[list[float]] = [[] for _ in stances]
        taken: set[Cell] = set()
        for enemy, open_ground in self._enemies:
            if enemy.sheet.weapon.missile:
                options = self._shots(enemy, stances)
            else:
                walk = self._walk(enemy, open_ground, ours & open_ground) - taken
                options = self._charges(enemy, walk, stances, facings)
            if options:
                _, value, index, cell = max(
                    (value * (1 + GANGING_UP * len(blows[index])) - price, value, index, cell)
                    for value, price, index, cell in options
                )
                blows[index].append(value * survival.get(enemy.id, 1))
                if not enemy.sheet.weapon.missile:
                    taken.add(cell)
                    facings[index] = facings[index] or towards(stances[index].fighter.cell, cell)
        total = 0.0
        for (fighter, _), values in zip(stances, blows, strict=True):
            if values:
                most = worth(fighter.combatant) * self._weight(fighter)
                total += min(most, sum(values) * (1 + GANGING_UP * (len(values) - 1)))
        return total

    def _weight(self, fighter: Fighter) -> float:
        return self._stakes[fighter.id] * importance(self._view, fighter)

    def _walk(
        self, enemy: Fighter, open_ground: frozenset[Cell], in_the_way: frozenset[Cell]
    ) -> frozenset[Cell]:
        key = enemy.id, in_the_way
        if key not in self._walks:
            if in_the_way:
                ways = routes(self._board, enemy.cell, enemy.sheet.speed, Traffic(in_the_way), enemy.flying)
                open_ground = open_ground.intersection(ways)
            self._walks[key] = open_ground - (self._theirs - {enemy.cell})
        return self._walks[key]

    def _charges(
        self,
        enemy: Fighter,
        walk: frozenset[Cell],
        stances: Sequence[Stance],
        facings: Sequence[Facing | None],
    ) -> list[tuple[float, float, int, Cell]]:
        """Each attack's worth, what getting there costs, whom it falls on, and the cell it comes from."""
        options, leaving = [], 0.0
        for fighter, facing in stances:
            if facing and ahead(fighter.cell, facing) == enemy.cell and fighter.sheet.weapon.melee:
                leaving += self._free_attack(fighter, enemy)
        for index, (fighter, _) in enumerate(stances):
            facing = facings[index]
            for cell in striking_cells(self._board, fighter.cell, enemy.sheet.weapon.reach):
                if cell in walk:
                    arc = arc_of(cell, fighter.cell, facing) if facing else Arc.FRONT
                    value = self._blow(enemy, cell, fighter, arc)
                    options.append((value, leaving * (cell != enemy.cell), index, cell))
        return options

    def _free_attack(self, fighter: Fighter, enemy: Fighter) -> float:
        key = fighter.id, enemy.id
        if key not in self._values:
            self._values[key] = menace(fighter, enemy, free_attack(enemy)) / fighter.sheet.attacks
        return self._values[key]

    def _blow(self, enemy: Fighter, cell: Cell, fighter: Fighter, arc: Arc) -> float:
        key = enemy.id, cell, fighter.id, fighter.cell, arc
        if key not in self._values:
            view, line = self._view, line_between(self._board, cell, fighter.cell)
            settings, there = view.settings, enemy._replace(cell=cell)
            m = ground_modifier(settings, line.downhill, line.shelter)
            m += {Arc.FLANK: settings.flank, Arc.REAR: settings.rear}.get(arc, 0)
            situation = Situation(m, rear=arc is Arc.REAR, alone=alone(view, there, fighter))
            value = enemy.sheet.attacks * blow_value(view, there, fighter, situation)
            if brink(self._board, fighter.cell) and steps_between(cell, fighter.cell) == 1:
                value = max(value, contest_value(view, Intent.SHOVE, there, fighter, m))
            hampered = CAUGHT * self._harms[fighter.id] * fighter.sheet.weapon.missile
            self._values[key] = max(0, value) * self._stakes[fighter.id] + hampered
        return self._values[key]

    def _shots(self, archer: Fighter, stances: Sequence[Stance]) -> list[tuple[float, float, int, Cell]]:
        pinned = any(
            fighter.sheet.weapon.melee and steps_between(fighter.cell, archer.cell) == 1
            for fighter, _ in stances
        )
        usual, share = self._harms[archer.id], CROWDED if pinned else 1
        shot, index = max((self._shot(archer, fighter), index) for index, (fighter, _) in enumerate(stances))
        return [((usual + ARROWS * (shot - usual)) * share, 0.0, index, archer.cell)]

    def _shot(self, archer: Fighter, fighter: Fighter) -> float:
        key = archer.id, fighter.id, fighter.cell
        if key not in self._values:
            sheet, settings = archer.sheet, self._view.settings
            shot = best_shot(self._board, archer.cell, sheet.speed, sheet.weapon.range or (), fighter.cell)
            self._values[key] = 0.0
            if shot:
                band, shelter, level = shot
                m = ground_modifier(settings, not level, shelter)
                self._values[key] = menace(archer, fighter, Situation(m, BANDS[band])) * self._weight(fighter)
        return self._values[key]
