"""The campaigns that have been begun: how one is listed, and deleting one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from gambeson.campaign import ListedCampaign
from gambeson.campaign.under_way import forget_battle, last_played
from gambeson.errors import BadInput
from gambeson.files.saves.shelf import delete
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.widgets import Row
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.saving import claim
from gambeson.ui.words import campaign_text
from gambeson.ui.words.saves import DOT, when

ROW_HEIGHT = 54


def rows_of(entries: Sequence[ListedCampaign]) -> list[Row[ListedCampaign]]:
    return [Row(each, each.path.stem) for each in entries]


def _terms(entry: ListedCampaign) -> str:
    campaign = entry.campaign
    return campaign_text.terms(campaign) if campaign else "Cannot be opened"


def paint_entry(painter: Painter, entry: ListedCampaign, row: FRect, current: bool) -> None:
    left, right, upper, lower = row.left + 14, row.right - 12, row.centery - 10, row.centery + 12
    title, ink = (
        palette.BRIGHT_BRASS if current else palette.TEXT,
        palette.DIM if entry.campaign else palette.BAD,
    )
    painter.text(
        campaign_text.whereabouts(entry), (left, upper), 16, title, Typeface.BOLD, width=right - left
    )
    date = when(last_played(entry))
    painter.text(date, (right, lower), 13, palette.DIM, align=RIGHT)
    painter.text(_terms(entry), (left, lower), 13, ink, width=right - left - painter.measure(date, 13) - 12)


def ask_to_delete(app: App, entries: Sequence[ListedCampaign], then: Callable[[], object]) -> None:
    """Which one, if there are several, and whether it is meant."""
    if len(entries) > 1:
        app.push(_Which(app, entries, then))
        return
    (entry,) = entries
    text = (
        f"{campaign_text.whereabouts(entry)}\n{_terms(entry)}{DOT}{when(last_played(entry))}\n\n"
        "It will be gone for good, with any battle under way."
    )
    deed = "Delete it", partial(_delete, app, entry, then)
    app.push(Notice(app, "Delete this campaign?", text, "Keep it", deed))


def _delete(app: App, entry: ListedCampaign, then: Callable[[], object]) -> None:
    app.pop()
    try:
        claim(app, entry.path)
        delete(entry.path)
        forget_battle(entry.path)
    except BadInput as error:
        app.push(Notice(app, "It could not be deleted", str(error)))
        return
    finally:
        if app.autosaver:
            app.autosaver.hold.release()
    then()


class _Which(ListDialog[ListedCampaign]):
    title = "Delete which campaign?"
    row_height = ROW_HEIGHT

    def __init__(self, app: App, entries: Sequence[ListedCampaign], then: Callable[[], object]) -> None:
        super().__init__(app, "Campaigns", rows_of(entries))
        self._then = then

    def paint_row(self, painter: Painter, entry: ListedCampaign, place: FRect, current: bool) -> None:
        paint_entry(painter, entry, place, current)

    def pick(self, entry: ListedCampaign) -> None:
        self.dismiss()
        ask_to_delete(self.app, [entry], self._then)
