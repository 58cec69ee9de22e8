"""The title screen's way back into the latest unfinished battle or campaign."""

from functools import partial

from pygame import FRect

from gambeson.files.saves import shelf
from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.campaign.journey import resume
from gambeson.ui.campaign.under_way import campaigns, last_played
from gambeson.ui.campaign.words import whereabouts
from gambeson.ui.paint import CENTRE, Face, Painter
from gambeson.ui.palette import Colour
from gambeson.ui.saving import words
from gambeson.ui.saving.opening import open_save
from gambeson.ui.widgets import Button


class _Continue(Button):
    about = ""

    def _draw_row(self, painter: Painter, face: FRect, ink: Colour) -> None:
        painter.text(self.label, (face.centerx, face.centery - 10), 19, ink, Face.BOLD, CENTRE)
        at = face.centerx, face.centery + 14
        painter.text(self.about, at, 13, palette.INK, align=CENTRE, width=face.width - 20)


def _campaign_button(app: App, since: float) -> Button | None:
    """For an unfinished campaign that has been played since then."""
    for entry in campaigns():
        if entry.campaign and not entry.campaign.ending and last_played(entry) >= since:
            button = _Continue("Continue", partial(resume, app, entry.path))
            button.about = words.DOT.join(["Campaign", whereabouts(entry)])
            button.tooltip = words.DOT.join([entry.campaign.rule.name, words.when(last_played(entry))])
            return button
    return None


def continue_button(app: App) -> Button | None:
    entry = shelf.to_continue()
    if campaign := _campaign_button(app, entry.modified if entry else 0):
        return campaign
    if not entry or not entry.summary:
        return None
    name, state = words.name_of(entry), words.state_of(entry.summary)
    button = _Continue("Continue", partial(open_save, app, entry.path))
    told = state.casefold() in name.casefold()
    button.about = words.DOT.join([name, *([] if told else [state]), words.rules_of(entry.summary)])
    button.tooltip = f"{button.about}{words.DOT}{words.when(entry.modified)}"
    return button
