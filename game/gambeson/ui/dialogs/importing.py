"""Brings a dropped bestiary into the player's fighters, and says how it went."""

from pathlib import Path
from typing import Any

from gambeson.files.bestiary.importing import import_bestiary
from gambeson.files.folders import fighters_folder
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Background, Finished
from gambeson.ui.kit.layout import Caps, Node, Paragraph, column, row, scroll, space
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App

WIDTH = 680
MOST_LISTED = 40  # under each heading


class ImportDialog(Dialog):
    closes_on_click = False

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self.path = path
        self.finished: Finished[dict[str, Any]] | None = None
        self.done = Button("Done", self.dismiss, style=ButtonStyle.PRIMARY)
        self.work: Background[dict[str, Any]] = Background()
        self.work.request(import_bestiary, path, fighters_folder())

    def update(self, dt: float) -> None:
        if finished := self.work.poll():
            self.finished = finished
            self.work.close()
            self.layout()
            self.app.redraw()

    def dismiss(self) -> None:
        if self.finished:  # to stop halfway would leave sheets that nobody was told of
            super().dismiss()

    def close(self) -> None:
        self.work.close()

    def layout(self) -> None:
        if not self.finished:
            waiting = column(self.heading("Importing"), Paragraph(f"Reading {self.path.name}…", 15))
            self.present(waiting, WIDTH, close=False)
            return
        if document := self.finished.answer:
            count = len(document["written"])
            title, body = f"{count or 'No'} fighter{'s' * (count != 1)} came in", _report(document)
        else:
            title, body = "That bestiary cannot be imported", _refusal(self.finished.error)
        foot = row(space(), self.done.sized(160, 44))
        self.controls.focus(self.controls.focused or self.done)
        self.present(column(self.heading(title), scroll("Import", *body).grow(), foot, gap=12), WIDTH)


def _refusal(error: str) -> list[Node]:
    advice = "--column is for the command line. "
    advice += "Here, change that header to the word after the = and drop the file again."
    return [Paragraph(text, 15) for text in (error, *[advice] * ("--column" in error))]


def _report(document: dict[str, Any]) -> list[Node]:
    nodes: list[Node] = []
    if document["written"]:
        nodes.append(
            Paragraph(f"They are in every list of fighters. Their sheets are in {fighters_folder()}.", 15)
        )
    came_in = [
        each["name"] + (f". Left out: {'; '.join(each['left_out'])}." if each["left_out"] else "")
        for each in document["written"]
    ]
    for heading, lines in (
        ("Skipped", [f"{each['name']}, {each['why']}" for each in document["skipped"]]),
        ("Warnings", document["warnings"]),
        ("Came in", came_in),
    ):
        if lines:
            nodes.append(Caps(f"{heading} ({len(lines):,})"))
            nodes += [Paragraph(line, 14, palette.TEXT) for line in lines[:MOST_LISTED]]
        if len(lines) > MOST_LISTED:
            nodes.append(
                Paragraph(f"And {len(lines) - MOST_LISTED:,} more, which gambeson import would list.", 14)
            )
    return nodes
