"""Who would be moved by a push, a throw or a drag, and where each would end. Nothing here draws."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import Displace, Push
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.field.knockback import Ending, Landing
from gambeson.ui.words.phrases import landing_text


class Shift(NamedTuple):
    fighter: Fighter  # where it starts
    landing: Landing
    text: str


def push_shifts(view: View, push: Push) -> Iterator[Shift]:
    """Its target's, and then that of each body down the line."""
    fighter, cells = push.on, 1
    while (onward := _onward(view, push)) and onward.on.id == fighter.id:
        push, cells = onward, cells + 1
    landing = push.landing(view)
    text = landing_text(view, landing)
    if cells > 1 and landing.ending is Ending.SLIDE and landing.cell not in view.traps:
        text = f"Thrown {cells} cells"
    yield Shift(fighter, landing, text)
    if onward:
        yield from push_shifts(view, onward)


def drag_shifts(view: View, steps: Iterable[Step]) -> Iterator[Shift]:
    """Those that follow a blow if it lands."""
    for swing in (each for each in steps if isinstance(each, Swing)):
        for step in (each for each in swing.if_it_lands(view) if isinstance(each, Displace)):
            text = "Backs off" if step.on.id == swing.by.id else "Dragged"
            text += " onto a trap" * (step.event.end in view.traps)
            yield Shift(step.on, Landing(Ending.SLIDE, step.event.end), text)


def _onward(view: View, push: Push) -> Push | None:
    return next((each for each in push.leads_to(view) if isinstance(each, Push)), None)
