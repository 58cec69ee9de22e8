"""Which cells and miniatures are marked, and how."""

from collections.abc import Iterator

from gambeson.battle.action import AimedAt, AnyAction, Reaction
from gambeson.battle.choice import Asking
from gambeson.battle.moving import pinned_by, pinned_cells, reach
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Facing, ahead, neighbours
from gambeson.ui.battle.planning.overlays import OWN_BANDS, PINS, Legend, Shown
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.battle.planning.prospects import Prospects
from gambeson.ui.board.diorama import Highlight, Style
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.board.playback.perils import watch_mark
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.kit import palette

REACH_COLOUR = {Side.A: palette.RANGE, Side.B: "#ff8a24"}


def marks_for(planner: Planner, overlay: Shown) -> Marks:
    view, director = planner.view, planner.director
    highlights = list(goal_marks(view.scenario))
    marks = Marks()
    if choice := view.progress.choice:
        marks = Marks(outlines={choice.fighter: palette.BRIGHT_BRASS, choice.other: palette.WOUND_TEXT})
        if choice.asking is Asking.DIRECTION and director.listening:
            ways = (ahead(view.fighters[choice.other].cell, Facing(option)) for option in choice.options)
            highlights += [Highlight(cell, palette.ORANGE) for cell in ways if cell in view.board.tiles]
    elif director.taking_orders and planner.prospects:
        marks = _planning(planner, planner.prospects)
    highlights += overlay.highlights if overlay.bands else (*marks.highlights, *overlay.highlights)
    if planner.cursor and not director.playback.busy:
        highlights.append(Highlight(planner.cursor, palette.TEXT, Style.CURSOR))
    return marks._replace(highlights=tuple(highlights))


def legend_for(planner: Planner, overlay: Shown) -> Legend | None:
    """The overlay's, or else that of the range marks of an archer who is aiming."""
    prospects = planner.prospects if planner.director.taking_orders else None
    if not overlay.legend and prospects and _shooting(planner, prospects):
        return Legend(f"{prospects.fighter.name} range", tuple(OWN_BANDS.values()))
    return overlay.legend


def _shooting(planner: Planner, prospects: Prospects) -> bool:
    return bool(planner.chosen and planner.attacking and prospects.bands(planner.chosen))


def _planning(planner: Planner, prospects: Prospects) -> Marks:
    view, fighter, plan = planner.view, prospects.fighter, planner.plan
    outlines = {fighter.id: palette.BRIGHT_BRASS}
    dimmed = {each.id for each in view.squad(fighter.side)} - {each.id for each in planner.idle_fighters()}
    marks = Marks((), outlines, frozenset(dimmed - {fighter.id}))
    if planner.mode is Mode.FACE:
        ways = [Highlight(cell, palette.BRASS) for cell in neighbours(fighter.cell)]
        if planner.facing:
            ways.append(Highlight(ahead(fighter.cell, planner.facing), palette.BRASS, Style.FILL))
        return marks._replace(highlights=tuple(ways))

    action = planner.peeked or planner.action or prospects.plain_attack
    if action.aimed_at is AimedAt.ENEMY:
        highlights = list(_attacking(planner, prospects, action))
        if planner.mode is Mode.AIM:
            outlines |= {view.occupants[cell].id: palette.BAD for cell in planner.targets}
    elif action.aimed_at is AimedAt.NOTHING:
        highlights = [Highlight(fighter.cell, palette.BRASS), *(_changes(plan) if plan else ())]
    else:
        colour = palette.GOOD if action.aimed_at is AimedAt.ALLY else palette.BRASS
        highlights = [Highlight(cell, colour) for cell in planner.targets]
    if plan:
        highlights += _planned(plan)
        outlines |= {
            each.fighter.id: palette.GOOD if each.loss < 0 else palette.WOUND
            for each in plan.preview.exposures
            if each.loss and each.fighter.id != fighter.id
        }
        outlines |= {enemy.id: palette.WOUND for enemy in plan.provoked}
        outlines |= {each.target.id: palette.WOUND_TEXT for each in plan.preview.forecasts}
    return marks._replace(highlights=tuple(highlights), ghost=plan.fighter if plan and plan.moves else None)


def _attacking(planner: Planner, prospects: Prospects, action: AnyAction) -> Iterator[Highlight]:
    fighter = prospects.fighter
    if _shooting(planner, prospects):
        yield from (OWN_BANDS[band].on(cell) for cell, band in prospects.bands(action).items())
    else:
        yield from _reach(prospects.view, fighter)
    yield from (Highlight(cell, palette.WOUND, Style.FILL) for cell in planner.targets)
    yield Highlight(fighter.cell, palette.BRASS)
    own_gear = (each.cell for each in prospects.view.lying if each.what.owner == fighter.id)
    yield from (Highlight(cell, palette.GOOD, Style.FILL) for cell in own_gear)
    if planner.plan and not action.weapon(fighter).missile:
        yield from (Highlight(cell, palette.BRASS, Style.DOT) for cell in planner.standpoints)


def _changes(plan: Order) -> Iterator[Highlight]:
    """Where the fighter could go after the action, and the cells that it would newly pin."""
    if not plan.area:  # which would be lost among them
        yield from _reach(plan.view, plan.after)
    pinned = pinned_by(plan.view, plan.fighter)
    yield from (PINS.on(cell) for cell in pinned_by(plan.view, plan.after) if cell not in pinned)


def _planned(plan: Order) -> Iterator[Highlight]:
    aimed_at = plan.action and plan.action.aimed_at
    marked = plan.target.cell if plan.target and aimed_at is AimedAt.ENEMY else None  # as every target is
    helps = aimed_at is AimedAt.ALLY or (aimed_at is AimedAt.NOTHING and not plan.touches_tracks)
    ends = [each.landing.cell for each in plan.shifts]
    for cell in (each for each in plan.area if each != marked and each not in ends):
        if isinstance(plan.action, Reaction):
            yield watch_mark(cell, plan.fighter.side, plan.action.stops)
        else:
            yield Highlight(cell, palette.GOOD if helps else palette.WOUND, Style.FILL)
    yield from (
        Highlight(cell, palette.ORANGE, Style.CURSOR) for cell in ends if cell in plan.view.board.tiles
    )


def _reach(view: View, fighter: Fighter) -> Iterator[Highlight]:
    pinned = pinned_cells(view, fighter.side.enemy)
    for cell, route in reach(view, fighter).items():
        if route.fall or route.traps:
            yield Highlight(cell, palette.WOUND, Style.HATCH)
        elif cell != fighter.cell:
            yield Highlight(cell, REACH_COLOUR[fighter.side])
        if cell in pinned:
            yield Highlight(cell, palette.BRASS, Style.HATCH)
