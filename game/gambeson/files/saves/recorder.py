"""Turning a battle into a save, over and over. Each step is encoded only once."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gambeson.battle.battle import Battle
from gambeson.battle.record import Entry
from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.reading import MOST_BYTES, MOST_MEGABYTES
from gambeson.files.saves import document, images
from gambeson.files.saves.derived import codec_of
from gambeson.files.saves.document import Context, Players, Summary, encoded, values_in
from gambeson.files.saves.missing_rules import MOST_RULES, write_rule
from gambeson.files.saves.scenario import SCENARIO
from gambeson.files.saves.steps import MOST_DRAWN, MOST_ENLISTED, write_step
from gambeson.files.saves.tables import Written
from gambeson.rules.sheet import Sheet

Draft = tuple[bytes, ...]  # a whole file, in pieces


class _StepLine(NamedTuple):
    step: Entry
    size: int  # of the set-up and all steps so far
    values: int


class Recorder:
    def __init__(self, battle: Battle, players: Players, context: Context | None = None) -> None:
        self.battle, self.players, self.context = battle, players, context or {}
        record = battle.record
        board, pictures = images.packed(record.scenario.board)
        self._tables = tables = Written(images={name: number for number, name in enumerate(pictures)})
        set_up = {
            "seed": record.seed,
            "settings": record.settings.changes,
            "images": list(pictures.values()),
            "scenario": SCENARIO.write(replace(record.scenario, board=board), tables),
            "mustered": write_step(record.mustered, None, tables),
        }
        self._pieces = [b"".join(_member(*each) for each in set_up.items()) + b'"steps":[']
        self._lines = [_StepLine(record.mustered, len(self._pieces[0]), values_in(self._pieces[0]))]
        self._sheets: list[bytes] = []
        self._lists, self._listed = b"", (0, 0)

    def draft(self) -> Draft:
        """The file as the battle stands now. Refuses to make one that could not be loaded."""
        self._catch_up()
        self._list_sheets_and_rules()
        try:
            document.checked_context(self.context)
        except BadInput as error:
            raise error.within("the battle cannot be saved: context") from None
        summary = document.SUMMARY.write(self._summary(), self._tables)
        head = encoded({"format": document.FORMAT, "version": document.VERSION, "summary": summary})
        front = head[:-1] + b",\n" + self._lists
        step, size, values = self._lines[-1]
        amounts = {
            f"{MOST_MEGABYTES} MB": (size + len(front) + len(document.ENDING), MOST_BYTES),
            f"{document.MOST_VALUES:,} values": (values + values_in(front), document.MOST_VALUES),
            f"{MOST_DRAWN:,} dice": (step.drawn, MOST_DRAWN),
            f"{MOST_ENLISTED} fighters": (len(self.battle.view.fighters), MOST_ENLISTED),
            f"{MOST_RULES} rules": (len(self._tables.rules), MOST_RULES),
        }
        for limit, (amount, most) in amounts.items():
            if amount > most:
                raise BadInput(f"the battle cannot be saved, as it has outgrown the limit of {limit}")
        return front, *self._pieces, document.ENDING

    def save(self, path: Path) -> None:
        write_atomically(path, b"".join(self.draft()))

    def _catch_up(self) -> None:
        steps, lines = self.battle.record.steps, self._lines
        kept = min(len(steps), len(lines) - 1)
        while kept and lines[kept].step is not steps[kept - 1]:  # it was undone
            kept -= 1
        del lines[kept + 1 :], self._pieces[kept + 1 :]
        for step in steps[kept:]:
            last = lines[-1]
            piece = (b",\n" if len(lines) > 1 else b"\n") + encoded(write_step(step, last.step, self._tables))
            self._pieces.append(piece)
            lines.append(_StepLine(step, last.size + len(piece), last.values + values_in(piece)))

    def _list_sheets_and_rules(self) -> None:
        tables = self._tables
        if self._listed != (len(tables.sheets), len(tables.rules)):
            new = list(tables.sheets)[len(self._sheets) :]
            self._sheets += [encoded(codec_of(Sheet).write(sheet, tables)) for sheet in new]
            rules = [encoded(write_rule(rule, tables.sheets)) for rule in tables.rules]
            self._lists = b'"sheets":[\n%s\n],\n"rules":[\n%s\n],\n' % (
                b",\n".join(self._sheets),
                b",\n".join(rules),
            )
            self._listed = len(tables.sheets), len(tables.rules)

    def _summary(self) -> Summary:
        view = self.battle.view
        scenario, progress = view.scenario, view.progress
        return Summary(
            scenario.title,
            (view.rule(Side.A).name, view.rule(Side.B).name),
            self.players,
            progress.round,
            progress.turn,
            len(self.battle.commands),
            (len(view.squad(Side.A)), len(view.squad(Side.B))),
            progress.verdict,
            scenario.sandbox,
            self.context,
        )


def _member(key: str, value: object) -> bytes:
    return b"%s:%s,\n" % (encoded(key), encoded(value))
