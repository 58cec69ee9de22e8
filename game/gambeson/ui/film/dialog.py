"""Filming from the window: progress, a way to cancel, and then where the file is."""

import os
import re
import time
from collections.abc import Sequence
from itertools import count
from math import ceil
from pathlib import Path

from pygame import FRect

from gambeson.errors import BadInput
from gambeson.files.folders import user_folder
from gambeson.files.writing import safe_stem
from gambeson.plurals import counted
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.film.filming import Filming, summary
from gambeson.ui.film.take import Take
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Painted, Text, column, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.spare_time import work_on
from gambeson.ui.kit.widgets import Button
from gambeson.ui.kit.window import App

WORK_SECONDS = 0.03  # in each turn of the loop
FAILED = "The film was not saved"


def offer_film(app: App, takes: Sequence[Take], name: str) -> None:
    """Films battles side by side, to a new file in the player's `films` folder."""
    try:
        app.push(FilmDialog(app, Filming(takes, _free_path(name))))
    except BadInput as error:
        app.push(Notice(app, FAILED, str(error)))


def _free_path(name: str) -> Path:
    stem, folder = safe_stem(re.sub("['’]", "", name), "film"), user_folder("films")
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}.gif" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


class FilmDialog(Dialog):
    closes_on_click = False  # a stray click must not throw the work away

    def __init__(self, app: App, filming: Filming) -> None:
        super().__init__(app)
        self._filming = filming
        self._began = time.monotonic()

    @property
    def animating(self) -> bool:
        return True

    def _percent(self) -> int:
        return 100 * self._filming.done // (self._filming.total or 1)

    def _progress(self) -> str:
        """The first pictures wait for the scenery, so they say little about the pace."""
        if (percent := self._percent()) < 10:
            return f"{percent}%"
        left = (time.monotonic() - self._began) * (100 - percent) / percent
        words = counted(ceil(left / 60), "minute") if left > 90 else f"{5 * ceil(left / 5)} seconds"
        return f"{percent}%, about {words} left"

    def layout(self) -> None:
        content = column(
            Text("Making the film", 22, face=Typeface.BOLD),
            Painted(self._paint_bar, height=10, shows=self._percent),
            row(
                Text(self._progress, 15, palette.SOFT).grow(),
                Button("Cancel", self.dismiss).sized(140, 44),
            ),
            gap=16,
        )
        self.present(content, 440, close=False)

    def _paint_bar(self, painter: Painter, place: FRect) -> None:
        painter.box(place, palette.LINE, 3)
        if share := self._percent() / 100:
            painter.box((place.topleft, (place.width * share, place.height)), palette.BRASS, 3)

    def update(self, dt: float) -> None:
        filming = self._filming
        try:
            if not work_on(filming.chores, WORK_SECONDS):
                return
            lines = str(filming.path), summary(filming.facts), *filming.facts["warnings"]
            notice = Notice(self.app, "The film is saved", "\n\n".join(lines))
        except BadInput as error:
            notice = Notice(self.app, FAILED, str(error))
        self.dismiss()
        self.app.push(notice)

    def close(self) -> None:
        self._filming.close()
