"""The state of the workbench: what is on it, the baseline, their numbers and the files behind them."""

from dataclasses import fields, replace
from functools import partial

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.house_rules import installed_ids
from gambeson.files.recipes import recipe
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import fighter_files, load_fighter
from gambeson.files.watching import Watched
from gambeson.lab.bench import Bench, BenchReading, Corner, read
from gambeson.rules.catalog import find_rule, reconfigured
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.trial import try_numbers
from gambeson.ui.dialogs.knobs import changes
from gambeson.ui.kit.background import Background, Finished

OPENING = ("knight", "barbarian")
MOST_READINGS = 256
ARMS = {"weapon", "weapons", "attacks", "routine"}  # with several weapons, they make sense only together


class Session:
    def __init__(self, work: Background[BenchReading]) -> None:
        self.work = work
        self._sheets = {side: _watched(source) for side, source in zip(Side, OPENING, strict=True)}
        self._rule_file: Watched[Rule] | None = None
        a, b = (Corner(source, self._sheets[side].value) for side, source in zip(Side, OPENING, strict=True))
        self.bench = self.baseline = Bench((a, b), find_rule())
        self._pinned_files: tuple[dict[Side, Watched[Sheet]], Watched[Rule] | None] = (
            dict(self._sheets),
            self._rule_file,
        )
        self.complaints = dict.fromkeys(Side, "")  # why a sheet could not be changed or reloaded
        self.rule_complaint = ""
        self.reading: BenchReading | None = None  # the last good one
        self._readings: dict[Bench, Finished[BenchReading]] = {}
        self._asked: Bench | None = None

    @property
    def pinned(self) -> BenchReading | None:
        return self._readings.get(self.baseline, Finished(None)).answer

    @property
    def stale(self) -> bool:
        """Whether `reading` is of something other than what is on the bench."""
        return self._readings.get(self.bench, Finished(None)).answer is None

    @property
    def fault(self) -> str:
        return self._readings.get(self.bench, Finished(None)).error

    @property
    def sheets(self) -> list[Sheet]:
        return [corner.sheet for corner in self.bench.corners]

    def edited(self, side: Side) -> bool:
        return self.bench.corner(side).sheet != self._sheets[side].value

    def put(self, bench: Bench) -> None:
        """Raises BadInput, and changes nothing, if the rule's formulas fail for these fighters."""
        try_numbers(bench.rule, (corner.sheet for corner in bench.corners))
        self.bench = bench

    def edit(self, side: Side, corner: Corner) -> None:
        try:
            self.put(self.bench.having(side, corner))
            self.complaints[side] = self._sheets[side].error
        except BadInput as error:
            self.complaints[side] = str(error)

    def start_from(self, side: Side, source: str, keep_tracks: bool = False) -> None:
        try:
            file, corner = _watched(source), self.bench.corner(side)
            tracks = corner.tracks if keep_tracks else ()
            self.put(self.bench.having(side, Corner(source, file.value, corner.situation, tracks)))
            self._sheets[side], self.complaints[side] = file, ""
        except BadInput as error:
            self.complaints[side] = str(error)

    def use_rule(self, rule: Rule) -> None:
        file = Watched(partial(load_rule, rule.id)) if rule.id in installed_ids() else None
        self.put(self.bench._replace(rule=reconfigured(file.value, changes(rule)) if file else rule))
        self._rule_file, self.rule_complaint = file, ""

    def pin(self) -> None:
        self.baseline, self._pinned_files = self.bench, (dict(self._sheets), self._rule_file)

    def restore(self) -> None:
        self.bench = self.baseline
        self._sheets, self._rule_file = dict(self._pinned_files[0]), self._pinned_files[1]
        self.complaints = {side: file.error for side, file in self._sheets.items()}
        self.rule_complaint = self._rule_file.error if self._rule_file else ""

    def follow_files(self, now: float) -> bool:
        """True if one was saved. What was changed on the bench stays changed."""
        return any([*(self._follow_sheet(side, now) for side in Side), self._follow_rule(now)])

    def _follow_sheet(self, side: Side, now: float) -> bool:
        file, corner = self._sheets[side], self.bench.corner(side)
        before = file.value
        if not file.poll(now):
            return False
        saved = {each.name: getattr(file.value, each.name) for each in fields(Sheet)}
        news = {name: value for name, value in saved.items() if value != getattr(before, name)}
        if news.keys() & ARMS and (file.value.weapons or corner.sheet.weapons):
            news |= {name: saved[name] for name in ARMS}
        self.edit(side, corner._replace(sheet=replace(corner.sheet, **news)))
        if self.complaints[side]:  # the next save is compared with what the bench last took
            file.value = before
        return True

    def _follow_rule(self, now: float) -> bool:
        file = self._rule_file
        if not (file and file.poll(now)):
            return False
        try:
            self.put(self.bench._replace(rule=reconfigured(file.value, changes(self.bench.rule))))
            self.rule_complaint = file.error
        except BadInput as error:
            self.rule_complaint = str(error)
        return True

    def work_out(self) -> bool:
        """Asks for whichever numbers are missing, the bench's first. True if any have come."""
        unread = next((each for each in (self.bench, self.baseline) if each not in self._readings), None)
        if unread and unread != self._asked:
            self._asked = unread
            self.work.request(read, unread.corners, recipe(unread.rule), unread.first)
        finished = self.work.poll()
        if finished and self._asked:
            self._keep(self._asked, finished)
            self._asked = None
        before = self.reading
        self.reading = self._readings.get(self.bench, Finished(None)).answer or before
        return finished is not None or self.reading is not before

    def _keep(self, bench: Bench, finished: Finished[BenchReading]) -> None:
        self._readings[bench] = finished
        for old in list(self._readings)[:-MOST_READINGS]:
            if old not in (self.bench, self.baseline):
                del self._readings[old]

    def rest(self) -> None:
        self.work.close()
        self._asked = None


def _watched(source: str) -> Watched[Sheet]:
    return Watched(partial(load_fighter, fighter_files().get(source, source)))
