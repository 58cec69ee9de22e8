"""The title screen's way back into the latest unfinished battle or campaign."""

from functools import partial

from pygame import FRect

from gambeson.files.folders import user_folder
from gambeson.files.saves import shelf
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Button
from gambeson.ui.kit.window import App
from gambeson.ui.words import saves


class _Continue(Button):
    about = ""

    def _draw_row(self, painter: Painter, face: FRect, ink: Colour) -> None:
        painter.text(self.label, (face.centerx, face.centery - 10), 19, ink, Typeface.BOLD, CENTRE)
        at = face.centerx, face.centery + 14
        painter.text(self.about, at, 13, palette.INK, align=CENTRE, width=face.width - 20)


def _campaign_button(app: App, since: float) -> Button | None:
    """For an unfinished campaign that has been played since then."""
    if not user_folder("campaigns").exists():  # the campaign is slow to import
        return None
    from gambeson.campaign.under_way import last_played, latest_unfinished
    from gambeson.ui.words.campaign_text import terms, whereabouts

    entry = latest_unfinished(since)
    if not entry or not entry.campaign:
        return None
    button = _Continue("Continue", partial(app.routes.resume_campaign, entry.path))
    button.about = saves.DOT.join(["Campaign", whereabouts(entry)])
    button.tooltip = saves.DOT.join([terms(entry.campaign), saves.when(last_played(entry))])
    return button


def continue_button(app: App) -> Button | None:
    entry = shelf.to_continue()
    if campaign := _campaign_button(app, entry.modified if entry else 0):
        return campaign
    if not entry or not entry.summary:
        return None
    name, state = saves.name_of(entry), saves.state_of(entry.summary)
    button = _Continue("Continue", partial(app.routes.open_save, entry.path))
    told = state.casefold() in name.casefold()
    button.about = saves.DOT.join([name, *([] if told else [state]), saves.rules_of(entry.summary)])
    button.tooltip = f"{button.about}{saves.DOT}{saves.when(entry.modified)}"
    return button
