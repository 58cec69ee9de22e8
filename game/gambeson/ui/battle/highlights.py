"""Which cells and miniatures are marked, and how."""

from collections.abc import Iterator

from gambeson.battle.choice import Asking
from gambeson.battle.moving import pinned_cells
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter
from gambeson.field.geometry import Facing, ahead, neighbours
from gambeson.rules.sheet import PowerKind
from gambeson.rules.situation import Intent
from gambeson.ui import palette
from gambeson.ui.battle.planning.overlays import OWN_BANDS, Legend, Shown
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.battle.planning.prospects import Prospects
from gambeson.ui.diorama import Highlight, Style
from gambeson.ui.diorama.opening import goal_marks
from gambeson.ui.playback.stage import Marks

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
        if planner.pointed_at and not planner.parked:
            marks = marks._replace(revealed=planner.pointed_at.id)
    return marks._replace(highlights=tuple(highlights))


def legend_for(planner: Planner, overlay: Shown) -> Legend | None:
    """The overlay's, or else that of the range marks of an archer who is aiming."""
    prospects = planner.prospects if planner.director.taking_orders else None
    if not overlay.legend and prospects and _shooting(planner, prospects):
        return Legend(f"{prospects.fighter.name} range", tuple(OWN_BANDS.values()))
    return overlay.legend


def _shooting(planner: Planner, prospects: Prospects) -> bool:
    return planner.mode is Mode.AIM and planner.intent is Intent.STRIKE and bool(prospects.bands)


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

    if planner.mode in (Mode.TEND, Mode.POWER):
        return _aiming(planner, fighter, marks)

    highlights = list(_bands(prospects) if _shooting(planner, prospects) else _reach(prospects))
    for target in prospects.targets(planner.intent):
        highlights.append(Highlight(view.fighters[target].cell, palette.WOUND, Style.FILL))
        if planner.mode is Mode.AIM:
            outlines[target] = palette.BAD
    highlights.append(Highlight(fighter.cell, palette.BRASS))
    own_gear = (each.cell for each in view.lying if each.gear.owner == fighter.id)
    highlights += [Highlight(cell, palette.GOOD, Style.FILL) for cell in own_gear]
    if plan:
        outlines |= {enemy.id: palette.WOUND for enemy in plan.provoked}
    if plan and plan.target:
        outlines[plan.target.id] = palette.WOUND_TEXT
        if not fighter.sheet.weapon.missile or planner.intent is not Intent.STRIKE:
            highlights += [Highlight(cell, palette.BRASS, Style.DOT) for cell in planner.standpoints]
        if plan.forecast and plan.forecast.landing and planner.intent is Intent.SHOVE:
            highlights.append(Highlight(plan.forecast.landing.cell, palette.ORANGE, Style.CURSOR))
    return marks._replace(highlights=tuple(highlights), ghost=plan.fighter if plan and plan.moves else None)


def _aiming(planner: Planner, fighter: Fighter, marks: Marks) -> Marks:
    kindly = planner.mode is Mode.TEND or fighter.sheet.powers[planner.power].kind is PowerKind.HEAL
    colour = palette.GOOD if kindly else palette.WOUND
    highlights = [Highlight(cell, palette.GOOD if kindly else palette.BRASS) for cell in planner.errands]
    outlines, plan = dict(marks.outlines), planner.plan
    if plan:
        highlights += [Highlight(cell, colour, Style.FILL) for cell in plan.area]
        outlines |= {each.fighter.id: colour for each in plan.exposures}
    ghost = plan.fighter if plan and plan.moves else None
    return marks._replace(highlights=tuple(highlights), outlines=outlines, ghost=ghost)


def _bands(prospects: Prospects) -> Iterator[Highlight]:
    return (OWN_BANDS[band].on(cell) for cell, band in prospects.bands.items())


def _reach(prospects: Prospects) -> Iterator[Highlight]:
    view, fighter = prospects.view, prospects.fighter
    pinned = pinned_cells(view, fighter.side.enemy)
    for cell, route in prospects.routes.items():
        if route.fall or route.traps:
            yield Highlight(cell, palette.WOUND, Style.HATCH)
        elif cell != fighter.cell:
            yield Highlight(cell, REACH_COLOUR[fighter.side])
        if cell in pinned:
            yield Highlight(cell, palette.BRASS, Style.HATCH)
