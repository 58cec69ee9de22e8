"""A choice between battles, as a card that says what it will do or why it is refused."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.campaign import Action, Campaign, CampPreview, check, preview
from gambeson.plurals import counted
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Node, Painted, Paragraph, Text, row
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button


def is_tight(view: FRect) -> bool:
    return view.width < 1200 or view.height < 700


def pointed_at(scene: Scene) -> str:
    """The label of the widget under the mouse, or of the one that the keys have reached."""
    widget = scene.controls.focused if scene.app.by_keyboard else scene.controls.hovered
    return widget.label if widget else ""


def mark(icon: Icon, size: float, ink: Colour = palette.BRASS) -> Node:
    return Painted(lambda painter, place: painter.icon(icon, place.center, ink, size), size, size)


def outcome_lines(campaign: Campaign, foreseen: CampPreview) -> list[str]:
    """Those who would change alike share a line."""
    names: dict[str, list[str]] = {}
    for name, text in foreseen.changes:
        names.setdefault(text, []).append(name)
    lines = [
        f"{'Everyone' if len(who) == len(campaign.band) > 1 else ', '.join(who)}: {text}"
        for text, who in names.items()
    ]
    return [f"Gold {campaign.gold} to {foreseen.after.gold}"] * (foreseen.gold > 0) + lines


def cost_text(foreseen: CampPreview) -> str:
    costs = [counted(foreseen.days, "day")] * (foreseen.days > 0)
    return ", ".join(costs + [f"{-foreseen.gold} gold"] * (foreseen.gold < 0))


class Offers:
    """Turns buttons into actions, and knows what the one that is pointed at would do."""

    def __init__(self, scene: Scene, campaign: Campaign, do: Callable[[Action], object]) -> None:
        self.campaign, self._scene, self._do = campaign, scene, do
        self.previews: dict[str, CampPreview] = {}  # by the label of the button

    def offer(self, make: Callable[..., Button], label: str, action: Action) -> Button:
        button = make(label, partial(self._do, action), refusal=check(self.campaign, action) or "")
        self.previews[label] = preview(self.campaign, action)
        return button

    def told(self, button: Button) -> str:
        foreseen = self.previews[button.label]
        return "\n".join([*outcome_lines(self.campaign, foreseen), *foreseen.warnings])

    @property
    def after(self) -> Campaign:
        foreseen = self.previews.get(pointed_at(self._scene))
        return foreseen.after if foreseen else self.campaign

    def heading(self, card: Button, title: str, icon: Icon, size: float) -> Node:
        ink, accent = (palette.DIM, palette.FAINT) if card.refusal else (palette.TEXT, palette.BRASS)
        return row(
            mark(icon, size, accent),
            Text(title, size, ink, Typeface.BOLD).grow(),
            Text(cost_text(self.previews[card.label]), min(size - 1, 15), accent, Typeface.BOLD),
            gap=6,
        )

    def outcome(self, card: Button, size: float) -> Node:
        if card.refusal:
            return Paragraph(card.refusal, size, palette.DIM, Typeface.ITALIC)
        lines = outcome_lines(self.campaign, self.previews[card.label])
        return Paragraph("\n".join(lines), size, palette.GOOD)
