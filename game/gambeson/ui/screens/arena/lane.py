"""One rule's share of the arena: its run of the fight, and how its earlier runs ended."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from gambeson.battle.events import Contested, Struck
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.verdict import Verdict
from gambeson.errors import BadInput
from gambeson.files.preferences import Preferences
from gambeson.match.setup import Setup, players_for
from gambeson.rules.rule import Rule
from gambeson.ui.battle.director import Director
from gambeson.ui.board.playback.playback import Speaker
from gambeson.ui.board.playback.stage import Stage

MOST_CAPTIONS = 2  # a taller stack would run off the top of a pane


class Tally:
    """A seed counts once, however often it is watched."""

    def __init__(self) -> None:
        self.verdicts: dict[int, Verdict] = {}

    def __len__(self) -> int:
        return len(self.verdicts)

    @property
    def wins(self) -> Counter[Side | None]:
        return Counter(verdict.winner for verdict in self.verdicts.values())

    @property
    def mean_rounds(self) -> float:
        return sum(verdict.rounds for verdict in self.verdicts.values()) / len(self)


class Lane:
    def __init__(self, rules: tuple[Rule, Rule]) -> None:
        self.rules = rules
        self.tally = Tally()
        self.director: Director | None = None
        self.fault = ""  # a house rule that fails stops its own lane and no other
        self._tallied: object = None
        self._stepping_from: int | None = None  # how many events there were when a step began

    @property
    def finished(self) -> bool:
        return self.director is None or self.director.over

    @property
    def animating(self) -> bool:
        return bool(self.director and (self.director.computing or self.director.playback.animating))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.director, self.fault = None, str(error)

    def start(self, scenario: Scenario, seed: int, stage: Stage, speaker: Speaker) -> None:
        if self._tallied != (scenario, self.rules):
            self._tallied, self.tally = (scenario, self.rules), Tally()
        self.fault, self._stepping_from = "", None
        with self.guarded():
            self.director = Director(Setup(scenario, self.rules, players_for("watch"), seed), stage, speaker)

    def step(self) -> None:
        """Plays on, in spite of a pause, to the end of the next attack."""
        if self.director:
            self.director.playback.skip()
            self._stepping_from = len(self.director.battle.events)

    def update(self, dt: float, paused: bool, preferences: Preferences) -> None:
        if not (director := self.director):
            return
        if self._stepping_from is not None:
            since = director.battle.events[self._stepping_from :]
            if any(isinstance(event, Struck | Contested) for event in since):
                self._stepping_from = None
        director.paused = paused and self._stepping_from is None
        director.playback.follow(preferences)
        with self.guarded():
            director.update(dt)
        del director.playback.captions[:-MOST_CAPTIONS]
        if director.over and (verdict := director.battle.view.progress.verdict):
            self.tally.verdicts[director.battle.seed] = verdict
