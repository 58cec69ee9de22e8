"""What would spoil a battle on a map that loads: fighters who can never meet, and goals out of reach."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from gambeson.battle.action import find_action
from gambeson.battle.power import AreaPower
from gambeson.battle.scenario import Goal, Placement, Scenario, Side
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, distance, neighbours, steps_between
from gambeson.field.paths import steps_on
from gambeson.field.sight import line_of_fire
from gambeson.files.start_cells import walk_from
from gambeson.rules.condition import traits_of

MOST_WORK = 3_000_000  # cells looked at
A_STEP = 4  # the work of following the steps from one cell
WIDE = 200  # cells
MOST_NAMED = 5

Ground = frozenset[Cell]


class _TooMuchWork(Exception):
    pass


def with_warnings(scenario: Scenario) -> Scenario:
    """The scenario, with a warning for each."""
    found = list(_idle_goals(scenario))
    if {each.side for each in scenario.placements} == set(Side) and not _all_joined(scenario):
        with suppress(_TooMuchWork):  # advice is not worth a wait, and what was found by then still holds
            for warning in _Survey(scenario).warnings():
                found.append(warning)
    return replace(scenario, warnings=(*scenario.warnings, *found))


def _idle_goals(scenario: Scenario) -> Iterator[str]:
    if scenario.zones and scenario.goal not in (Goal.HOLD, Goal.REACH):
        yield "the zones have no effect, as the map's goal is neither 'hold' nor 'reach'"
    if scenario.goal is Goal.REACH:
        for side in Side:
            goal = {cell for zone in scenario.zones if zone.side in (side, None) for cell in zone.cells}
            if any(each.side is side and each.cell in goal for each in scenario.placements):
                yield f"side {side} starts in the zone that it has to reach, so it wins at once"


def _all_joined(scenario: Scenario) -> bool:
    """The usual case, and quick to see: everyone can walk to everyone else, and to every zone."""
    fighters, zones = (
        {each.cell for each in scenario.placements},
        [set(zone.cells) for zone in scenario.zones],
    )
    for cell in walk_from(scenario.board, [scenario.placements[0].cell]):
        fighters.discard(cell)
        zones = [zone for zone in zones if cell not in zone]
        if not fighters and not zones:
            return all(each.sheet.speed for each in scenario.placements)
    return False


def _named(fighter: Placement) -> str:
    return f"{fighter.name or fighter.sheet.name} at {fighter.cell}"


def _range(fighter: Placement) -> int:
    """How far it can shoot or cast; 0 if it cannot."""
    sheet = fighter.sheet
    powers = [
        each.range + each.radius for each in sheet.powers if isinstance(find_action(each.kind), AreaPower)
    ]
    return max([*(sheet.weapon.range or (0,)), *powers])


class _Survey:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.board: Board = scenario.board
        self._work = 0
        self._roams: dict[tuple[Cell, bool], Ground] = {}
        self._strikes: dict[tuple[Ground, Ground, int, int], bool] = {}

    def warnings(self) -> Iterator[str]:
        scenario = self.scenario
        squads = {side: scenario.squad(side) for side in Side}
        ground = {side: Ground().union(*set(map(self._roam, squads[side]))) for side in Side}
        if scenario.goal in (Goal.HOLD, Goal.REACH):
            for zone, side in product(scenario.zones, Side):
                if zone.side in (side, None) and ground[side].isdisjoint(zone.cells):
                    yield f"side {side} cannot reach the zone at {zone.cells[0]}"
        idle = [each for each in scenario.placements if not self._can_strike(each, ground[each.side.enemy])]
        if len(idle) == len(scenario.placements):
            yield "the sides cannot reach each other, on foot, by air or with missiles"
            return
        for side, squad in squads.items():
            cut_off = [_named(each) for each in idle if each.side is side]
            if len(cut_off) == len(squad):
                yield f"side {side} cannot reach any enemy, though it can be attacked"
            elif cut_off:
                more = f" and {len(cut_off) - MOST_NAMED} more" * (len(cut_off) > MOST_NAMED)
                yield f"{', '.join(cut_off[:MOST_NAMED])}{more} cannot reach any enemy"
        for leader in scenario.placements if scenario.goal is Goal.SLAY else ():
            hunters = squads[leader.side.enemy]
            if leader.leader and not any(self._can_strike(each, self._roam(leader)) for each in hunters):
                yield f"side {leader.side.enemy} cannot reach the leader, {_named(leader)}"

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise _TooMuchWork

    def _roam(self, fighter: Placement) -> Ground:
        """Everywhere that it could come to stand, leaps included."""
        if not fighter.sheet.speed:
            return Ground([fighter.cell])
        flies = traits_of(fighter.sheet).flying
        if (fighter.cell, flies) not in self._roams:
            steps, reached, seen = steps_on(self.board, flies), [fighter.cell], {fighter.cell}
            for cell in reached:
                onward = [step.to for step in steps[cell] if step.to not in seen]
                seen.update(onward)
                reached += onward
            self._spend(A_STEP * len(reached))
            roam = Ground(filter(self.board.standable, reached))
            # Whoever can get here and back has the same ground.
            alike = roam if flies else list(walk_from(self.board, [fighter.cell]))
            self._roams.update(((cell, flies), roam) for cell in alike)
        return self._roams[fighter.cell, flies]

    def _can_strike(self, fighter: Placement, targets: Ground) -> bool:
        key = self._roam(fighter), targets, fighter.sheet.weapon.reach, _range(fighter)
        if key not in self._strikes:
            self._strikes[key] = self._within(*key)
        return self._strikes[key]

    def _vantages(self, ground: Ground) -> Ground:
        """The cells worth trying. The midst of a wide flat offers nothing that its rim does not."""
        if len(ground) < WIDE:
            return ground
        self._spend(A_STEP * len(ground))
        level = self.board.level
        return Ground(
            cell
            for cell in ground
            if any(each not in ground or level(each) != level(cell) for each in neighbours(cell))
        )

    def _within(self, own: Ground, targets: Ground, reach: int, shot: int) -> bool:
        if not own.isdisjoint(targets):
            return True
        level = self.board.level
        far = max(reach, shot and shot + max(0, max(map(level, own)) - min(map(level, targets))))
        fewer, more = (own, targets) if len(own) <= len(targets) else (targets, own)
        ends = self._vantages(more)
        for start in self._vantages(fewer):
            x, y = start
            self._spend((2 * far + 1) ** 2)
            for end in ends.intersection(product(range(x - far, x + far + 1), range(y - far, y + far + 1))):
                self._spend(A_STEP + far)
                above = level(start) - level(end) if fewer is own else level(end) - level(start)
                in_line = (x == end[0] or y == end[1]) and steps_between(start, end) <= reach
                by_hand = in_line and abs(above) <= 1
                by_shot = shot and distance(start, end) - max(0, above) <= shot
                if (by_hand or by_shot) and line_of_fire(self.board, start, end):
                    return True
        return False
