"""How each fighter has fared over the panes' tallies, rule beside rule."""

from collections.abc import Sequence
from typing import Any

from gambeson.battle.muster import names_of
from gambeson.battle.scenario import Scenario, Side
from gambeson.lab import intervals
from gambeson.lab.fortunes import fighter_summaries, with_losses
from gambeson.lab.number_text import percent, span
from gambeson.plurals import counted
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import CENTRE, RIGHT, Divider, Node, Paragraph, Text, column, row, scroll
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena.lane import Lane

NAME_WIDTH, LANE_WIDTH = 130, 250
HEADINGS = {
    "Falls": "The share of runs in which it was put out or slain.",
    "Health": "The mean share of its health that it had left, counting none when it fell.",
    "Harm": "The mean harm that it did to enemies in a run. 1.00 is one whole fighter’s health.",
}
ADVICE = "Point at a figure for its 95% interval. Keep going adds runs, which narrows it."


class FighterTable(Dialog):
    def __init__(self, app: App, scenario: Scenario, lanes: Sequence[Lane]) -> None:
        super().__init__(app)
        self.lanes = lanes
        named = zip((each.side for each in scenario.placements), names_of(scenario), strict=True)
        self.fighters = sorted(named, key=lambda each: each[0])
        self.runs = [list(lane.tally.fortunes.values()) for lane in lanes]
        self.summaries = [fighter_summaries(runs) for runs in self.runs]

    def layout(self) -> None:
        headings = [
            _cells(
                *(Text(name, 12, palette.DIM, align=RIGHT, tooltip=hint) for name, hint in HEADINGS.items())
            )
            for _ in self.lanes
        ]
        lines = [line for side in Side for line in self._side(side)]
        content = column(
            self.heading("How the fighters fared"),
            _line(Text(""), [_title(lane) for lane in self.lanes]),
            scroll("Fighters", _line(Text(""), headings), *lines, gap=4).grow(),
            Paragraph(ADVICE, 13, palette.DIM, Typeface.ITALIC),
        )
        self.present(content, NAME_WIDTH + 60 + LANE_WIDTH * len(self.lanes))

    def _side(self, side: Side) -> list[Node]:
        colour = palette.SIDE_COLOUR[side]
        lines = [
            _line(
                Text(name, 14, colour), [_figures(each[index] if each else None) for each in self.summaries]
            )
            for index, (whose, name) in enumerate(self.fighters)
            if whose is side
        ]
        if len(lines) > 1:
            losses = []
            for runs in self.runs:
                count = with_losses(runs, side)
                chance = _share(count / len(runs), intervals.of_share(count, len(runs))) if runs else _dash()
                losses.append(_cells(chance, Text(""), Text("")))
            lines.append(_line(Text("At least one", 14, colour, Typeface.BOLD), losses))
        return [Divider(), *lines]


def _title(lane: Lane) -> Node:
    tally, name = lane.tally, " and ".join(dict.fromkeys(rule.name for rule in lane.rules))
    runs, spread = "No run has finished", ""
    if tally:
        runs = f"{counted(len(tally), 'run')} of {tally.mean_rounds:.1f} rounds"
        spread = "10th {}, median {}, 90th {}".format(*map(tally.percentile, (0.1, 0.5, 0.9)))
    return column(
        Text(name, 15, palette.BRASS, Typeface.BOLD, CENTRE),
        Text(runs, 13, palette.SOFT, align=CENTRE),
        Text(spread, 13, palette.SOFT, align=CENTRE, tooltip="Percentiles of the number of rounds."),
        gap=0,
    )


def _line(name: Node, lanes: Sequence[Node]) -> Node:
    return row(name.sized(NAME_WIDTH), *(each.sized(0).grow() for each in lanes), gap=18)


def _cells(*cells: Node) -> Node:
    return row(*(each.sized(0).grow() for each in cells), gap=2)


def _figures(fighter: dict[str, Any] | None) -> Node:
    if fighter is None:
        return _cells(*(_dash() for _ in HEADINGS))
    ends = fighter["intervals"]
    dealt = ends["harm_dealt"]
    hint = f"95% interval {span(dealt[0], dealt[1], 2)}" if dealt else ""
    harm = Text(f"{fighter['harm_dealt']:.2f}", align=RIGHT, tooltip=hint)
    return _cells(*(_share(fighter[key], ends[key]) for key in ("p_out", "health_left")), harm)


def _share(share: float, ends: Sequence[float] | None) -> Node:
    hint = f"95% interval {percent(ends[0], 0)} to {percent(ends[1], 0)}" if ends else ""
    return Text(percent(share, 0), align=RIGHT, tooltip=hint)


def _dash() -> Node:
    return Text("—", colour=palette.DIM, align=RIGHT)
