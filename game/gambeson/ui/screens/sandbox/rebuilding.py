"""Setting a sandbox up again as it stood, on a map or with sheets that have changed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from gambeson.battle import edits
from gambeson.battle.battle import Battle
from gambeson.battle.events import Placed
from gambeson.battle.scenario import Placement, Scenario
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, steps_between
from gambeson.rules.sheet import Sheet


def carried(
    battle: Battle, scenario: Scenario, sheets: Mapping[str, Sheet]
) -> tuple[Scenario, list[Fighter]]:
    """The scenario with those who are in the fight now, and who each of them was. `sheets` are by source."""
    sources = {
        id_: (each.fighter, each.sheet, each.name) for id_, each in enumerate(battle.scenario.placements, 1)
    }
    sources |= {
        each.fighter: (each.source, each.sheet, "") for each in battle.events if isinstance(each, Placed)
    }
    sheets = {each.fighter: each.sheet for each in scenario.placements} | dict(sheets)
    free = {cell for cell in scenario.board.tiles if scenario.board.standable(cell)}
    fighters = list(battle.view.occupants.values())[: len(free)]
    spare = free - {each.cell for each in fighters}
    placements = []
    for fighter in fighters:
        cell = fighter.cell if fighter.cell in free else _nearest(fighter.cell, spare)
        spare.discard(cell)
        source, sheet, name = sources[fighter.id]
        sheet = sheets.get(source, sheet)
        placements.append(Placement(source, sheet, fighter.side, cell, fighter.facing, name, fighter.leader))
    return replace(scenario, placements=tuple(placements), first=battle.view.progress.turn), fighters


def _nearest(cell: Cell, cells: set[Cell]) -> Cell:
    return min(cells, key=lambda other: (steps_between(cell, other), other))


def as_they_were(before: list[Fighter], view: View) -> Iterator[edits.Edit]:
    """Each keeps its posture, and any track that was not whole."""
    for was, now in zip(before, view.fighters.values(), strict=True):
        if was.prone:
            yield edits.SetProne(now.id, True)
        most = {gauge.track.name: gauge.most for gauge in now.combatant.gauges}
        for gauge in was.combatant.gauges:
            if gauge.left != gauge.most and gauge.track.name in most:
                yield edits.SetTrack(now.id, gauge.track.name, min(gauge.value, most[gauge.track.name]))
