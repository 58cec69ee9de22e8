"""The replay's two bars: the rule and the camera above, and the transport below."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.ui.battle.panels import tool_bar
from gambeson.ui.battle.panels.top_bar import HEIGHT, status
from gambeson.ui.board.playback.speed import speed_button
from gambeson.ui.film.take import Take
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Divider,
    Node,
    Painted,
    Text,
    behind,
    column,
    row,
    space,
)
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.replay.projector import Projector
from gambeson.ui.screens.replay.timeline import Timeline

FOOT_HEIGHT = 76
FILM_HEIGHT = 48
TAKE_OVER = Input.PICK_RULE
FILM, MARK_START, MARK_END = Input.FACE, Input.SLOT_4, Input.SLOT_5  # F, [ and ], which a replay has spare

Deeds = Mapping[Input, Callable[[], object]]


def _icon_button(app: App, deeds: Deeds, action: Input, label: str, icon: Icon, refusal: str = "") -> Button:
    return Button(
        label, deeds[action], style=ButtonStyle.ICON, icon=icon, key=app.keys.label(action), refusal=refusal
    )


def _bar(label: str, content: Node) -> Node:
    ground = Painted(lambda painter, place: painter.box(place, palette.BAR))
    return behind(Widget(label), behind(ground, content, (16, 0)))


def head_bar(app: App, deeds: Deeds, view: View, log_open: bool) -> Node:
    tools = []
    for action, look in tool_bar.BUTTONS.items():
        if action in deeds:
            tools.append(button := _icon_button(app, deeds, action, *look))
            button.selected = action is Input.LOG and log_open
            button.key *= app.keys.chord(action) != app.keys.chord(Input.FIRST)  # which has it here
    whose, colour = status(view)
    turn = (
        Caps("Round"),
        Text(str(view.progress.round), 21, face=Typeface.BOLD),
        Text(whose, 16, colour, Typeface.BOLD),
    )
    names = [Text(view.rule(side).name, 15, palette.SIDE_COLOUR[side], Typeface.BOLD) for side in Side]
    if names[0].words == names[1].words:
        names = [Text(names[0].words, 18, face=Typeface.BOLD)]
    plate = column(
        Caps(f"Replay  ·  {view.scenario.title}", align=CENTRE),
        row(*names, gap=20, justify=CENTRE),
        gap=0,
        justify=CENTRE,
    )
    leave = _icon_button(app, deeds, Input.CANCEL, "Leave the replay", Icon.CLOSE)
    width = 36 * len(tools) + 52
    content = row(
        row(*turn, gap=12).sized(width if app.view.width >= 1200 else 210),
        plate.sized(0).grow(),
        row(*tools, gap=0),
        leave,
    )
    return column(_bar("Top bar", content).sized(height=HEIGHT - 1), Divider(palette.DARK_BRASS), gap=0)


def film_bar(app: App, deeds: Deeds, take: Take) -> Node:
    def button(label: str, action: Input, tooltip: str) -> Button:
        return Button(label, deeds[action], key=app.keys.label(action), tooltip=tooltip)

    first, last = take.rounds
    rounds = f"round {first}" if first == last else f"rounds {first} to {last}"
    save = button("Save GIF", Input.SAVE, "Films what lies between the two marks.")
    save.style = ButtonStyle.PRIMARY
    content = row(
        Text(f"Steps {take.steps[0]} to {take.steps[-1]}, {rounds}", 15, face=Typeface.BOLD),
        Text("Drag the brackets on the timeline.", 13, palette.DIM) if app.view.width >= 1000 else None,
        space(),
        button("Start here", MARK_START, "The film starts at the moment on show."),
        button("End here", MARK_END, "The film ends at the moment on show."),
        save,
        gap=10,
    )
    return column(Divider(palette.DARK_BRASS), _bar("Film bar", content).sized(height=FILM_HEIGHT - 1), gap=0)


def foot_bar(app: App, deeds: Deeds, projector: Projector, timeline: Timeline) -> Node:
    icon = partial(_icon_button, app, deeds)
    start = "" if projector.position else "This is the start."
    end = "This is the end." if projector.at_end else ""
    label, sign = ("Pause", Icon.PAUSE) if projector.running else ("Play", Icon.PLAY)
    play = Button(label, deeds[Input.CONFIRM], style=ButtonStyle.PRIMARY, icon=sign).sized(104)
    play.tooltip = f"{'Play from the start' if end else label}  ({app.keys.label(Input.CONFIRM)})"
    play.refusal = "" if projector.last else "Nothing has happened in this battle yet."
    position = Text(lambda: str(projector.position), 18, face=Typeface.BOLD, align=CENTRE)
    hint = "Play on from this moment, under any rule."
    content = row(
        icon(Input.FIRST, "To the start", Icon.FIRST, start),
        icon(Input.CURSOR_LEFT, "Step back", Icon.PREVIOUS, start),
        play,
        icon(Input.CURSOR_RIGHT, "Step on", Icon.NEXT, end),
        icon(Input.LAST, "To the end", Icon.LAST, end),
        speed_button(app, FRect()).sized(52, 32),
        timeline.sized(height=FOOT_HEIGHT - 12).grow(),
        column(
            position, Text(f"of {projector.last}", 12, palette.DIM, align=CENTRE), gap=0, justify=CENTRE
        ).sized(64),
        Button(
            "Film",
            deeds[FILM],
            key=app.keys.label(FILM),
            selected=timeline.marks is not None,
            refusal=play.refusal,
            tooltip="Save a stretch of this battle as a GIF.",
        ),
        Button("Take over", deeds[TAKE_OVER], key=app.keys.label(TAKE_OVER), tooltip=hint),
        gap=6,
    )
    return column(
        Divider(palette.DARK_BRASS), _bar("Transport", content).sized(height=FOOT_HEIGHT - 1), gap=0
    )
