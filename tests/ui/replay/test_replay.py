"""The replay screen, used through the mouse and the keys."""

import pygame
import pytest

from gambeson.ai import make_player
from gambeson.ai.player import finish
from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules, EndTurn
from gambeson.battle.edits import Place, Remove
from gambeson.battle.events import Left, Struck
from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.files.folders import HOME_VARIABLE
from gambeson.files.preferences import INSTANT
from gambeson.files.rule_choice import rulebook
from gambeson.files.saves import Recorder
from gambeson.rules.catalog import find_rule
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.replay import projector as projecting
from gambeson.ui.screens.replay.landmarks import LandmarkKind
from gambeson.ui.screens.sandbox.scene import SandboxScene
from gambeson.ui.screens.title.scene import TitleScene
from gambeson.ui.words.event_text import tell
from tests import drawn
from tests.orders import strike
from tests.ui.driver import Driver

FIELD = """
    . . . .
    a> . . n<
    b> . . o<
"""
PAIR = "a> n< ."
LEFT, RIGHT, UP, DOWN = Input.CURSOR_LEFT, Input.CURSOR_RIGHT, Input.CURSOR_UP, Input.CURSOR_DOWN


def begun(picture, rule="classic", **fields):
    rule = find_rule(rule) if isinstance(rule, str) else rule
    return Battle(drawn.scenario(picture, **fields), (rule, rule), 1)


@pytest.fixture(scope="module")
def fought():
    """A whole battle with a change of rule, and the frames that each command showed at the time."""
    battle, player = begun(FIELD), make_player("normal", 1)
    shown = [[], battle.watch(EndTurn(battle.view.decider))]
    shown.append(battle.watch(ChangeRules(*[find_rule("two-rolls")] * 2)))
    while not battle.view.progress.verdict:
        shown.append(battle.watch(finish(player.think(battle.view))[0]))
    return battle, shown


@pytest.fixture
def watch(app, tmp_path):
    def open_paused(battle, players=(None, "normal")):
        driver = Driver(app, draws=False)
        driver.path = tmp_path / "battle.json"
        if battle:
            Recorder(battle, players).save(driver.path)
        app.routes.to_replay(driver.path)
        driver.projector = app.scene.projector
        driver.press(Input.FIRST)
        return driver

    return open_paused


def standing(view):
    return [(each.cell, each.combatant.state, each.gone) for each in view.fighters.values()]


def test_it_plays_to_the_end_without_running_a_command(watch, fought, monkeypatch):
    driver = watch(fought[0])
    monkeypatch.delattr(Battle, "execute")
    driver.app.prefer(speed=INSTANT)
    driver.click("Play")
    driver.until(lambda: not driver.projector.running)
    assert standing(driver.projector.playback.view) == standing(fought[0].view)
    driver.press(Input.CONFIRM)
    assert driver.projector.running and driver.projector.position <= 1


def test_a_pause_stops_after_the_command_under_way(watch, fought):
    driver = watch(fought[0])
    driver.press(Input.CONFIRM)
    driver.until(lambda: driver.projector.position == 4)
    driver.click("Pause")
    driver.settle()
    assert driver.projector.position == 4


@pytest.mark.parametrize("log_frames", [600, 6])
def test_every_step_either_way_shows_what_the_battle_showed(watch, fought, monkeypatch, log_frames):
    monkeypatch.setattr(projecting, "LOG_FRAMES", log_frames)
    battle, shown = fought
    driver = watch(battle)
    projector, last = driver.projector, len(shown) - 1
    for key, position in [
        *((RIGHT, n + 1) for n in range(last)),
        *((LEFT, n) for n in range(last - 1, 0, -1)),
    ]:
        driver.press(key)
        projector.playback.skip()
        assert standing(projector.playback.view) == standing(shown[position][-1].view)
        frames = [frame for each in shown[: position + 1] for frame in each]
        told = [str(line) for frame in frames[-log_frames // 2 :] for line in tell(frame)]
        lines = [str(line) for line in projector.log().lines]
        assert lines[len(lines) - len(told) :] == told
        if blows := [frame.event for frame in shown[position][-1:] if isinstance(frame.event, Struck)]:
            assert projector.playback.roll.event == blows[-1]


def test_the_timeline_scrubs_and_marks_rounds_rules_and_falls(watch, fought):
    battle, shown = fought
    driver = watch(battle)
    projector, timeline, scale = driver.projector, driver.widget("Timeline"), driver.app.scale
    marks = {
        kind: [each.position for each in projector.landmarks if each.kind is kind] for kind in LandmarkKind
    }
    falls = [n for n, frames in enumerate(shown) for frame in frames if isinstance(frame.event, Left)]
    assert (marks[LandmarkKind.RULE], marks[LandmarkKind.FALL]) == ([2], falls)
    assert len(marks[LandmarkKind.ROUND]) == battle.view.progress.round
    driver.drag("Timeline", (5000, 0))
    assert projector.at_end
    driver.click(pygame.Vector2(timeline.x_of(falls[0]) - 8, timeline.track.top - 12) * scale)
    assert projector.position == falls[0]
    driver.press(Input.FIRST)
    for stop in sorted({each.position for each in projector.landmarks} - {0}):
        driver.press(DOWN)
        assert projector.position == stop
    driver.press(DOWN, *[UP] * (len(projector.landmarks) + 1))
    assert projector.position == 0


def test_taking_over_plays_on_under_another_rule_and_leaves_the_file(watch, fought):
    battle, _ = fought
    driver = watch(battle)
    written = driver.path.read_bytes()
    driver.press(RIGHT, RIGHT, RIGHT, Input.PICK_RULE)
    driver.press(Input.PICK_RULE, DOWN, Input.CONFIRM)
    for label in ("Orange: Person", "Play on"):
        driver.click(label)
    scene = driver.scene
    assert type(scene) is BattleScene and not scene.director.computers
    assert scene.battle.commands[0] == battle.commands[0] and scene.battle.commands[2] == battle.commands[2]
    assert len(scene.battle.commands) == 4 and scene.director.rules[0].id != "two-rolls"
    driver.wait(1)
    driver.press(Input.END_TURN)
    driver.app.routes.to_title()
    assert driver.path.read_bytes() == written


def test_taking_over_at_the_end_goes_back_to_the_last_blow(watch, fought):
    driver = watch(fought[0], (None, None))
    driver.press(Input.LAST, Input.PICK_RULE, Input.CONFIRM)
    assert len(driver.scene.battle.commands) == len(fought[0].commands) - 1


def test_a_pending_choice_is_shown_and_taken_over(watch):
    battle = begun(PAIR, "opposed", sheets={"n": drawn.sheet(shield=True)})
    battle.execute(strike(1, 2))
    assert battle.view.progress.choice
    driver = watch(battle, (None, None))
    driver.press(Input.LAST)
    driver.screenshot()
    assert driver.scene.carded.id == 2
    driver.press(Input.PICK_RULE, Input.CONFIRM)
    assert driver.scene.battle.view.progress.choice == battle.view.progress.choice


def test_a_sandbox_is_watched_and_taken_over_as_one(watch):
    battle = begun(PAIR, sandbox=True)
    battle.execute(Place("knight", drawn.sheet(), Side.B, (2, 0), Facing.WEST))
    battle.execute(Remove(2))
    driver = watch(battle, (None, None))
    counts = []
    for key in (RIGHT, RIGHT, LEFT, LEFT):
        driver.press(key)
        driver.screenshot()
        counts.append(len(driver.projector.playback.view.occupants))
    assert counts == [3, 2, 3, 2]
    driver.press(RIGHT, Input.PICK_RULE, Input.CONFIRM)
    assert isinstance(driver.scene, SandboxScene) and len(driver.scene.battle.view.occupants) == 3


def test_a_battle_with_no_commands_stays_at_its_start(watch):
    driver = watch(begun(PAIR))
    driver.press(Input.CONFIRM, RIGHT, LEFT, DOWN, Input.LAST, Input.LOG)
    driver.click("Timeline")
    driver.screenshot()
    assert driver.widget("Play").refusal and not driver.projector.running
    driver.press(Input.CANCEL)
    assert isinstance(driver.scene, TitleScene)


def test_a_battle_under_a_missing_rule_is_watched_and_goes_on_only_under_another(
    watch, house_folder, tmp_path
):
    source = house_folder / "sure.py"
    source.write_text(
        "from gambeson.house import HP, Layer, Refill, Rule, Track\n\n"
        "class Sure(Rule):\n"
        '    """Every blow lands."""\n\n'
        "    def layout(self):\n"
        '        return Track("plates", Layer.GEAR, Refill.TOWN), HP\n\n'
        "    def formulas(self):\n"
        '        return {"plates": "3"}\n\n'
        "    def strike(self, blow, dice):\n"
        "        return blow.deals(blow.roll_w(dice))\n"
    )
    battle = begun(PAIR, next(rule for rule in rulebook()[0] if rule.id == "sure"))
    battle.execute(strike(1, 2))
    Recorder(battle, (None, None)).save(tmp_path / "battle.json")
    source.unlink()
    driver = watch(None)
    driver.press(Input.LOG, RIGHT)
    driver.settle()
    driver.screenshot()
    assert len(driver.app.scenes) == 1
    assert standing(driver.projector.playback.view) == standing(battle.view)
    driver.click("Take over")
    assert "sure" in driver.scene.text.lower()
    driver.click("Use another rule")
    driver.click("Play on")
    driver.wait(0.5)
    driver.screenshot()
    assert driver.scene.director.rules[0].id == "classic"


def test_the_marked_stretch_is_filmed_beside_a_file_that_has_its_name(watch, fought, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    monkeypatch.setattr("gambeson.ui.film.filming.FRAME_MS", 600)
    driver = watch(fought[0])
    driver.click("Film")
    driver.projector.seek(1)
    driver.click("End here")
    driver.click("Save GIF")
    driver.until(lambda: isinstance(driver.scene, Notice))
    (first,) = (tmp_path / "films").iterdir()
    first.write_bytes(b"mine")
    driver.click("OK")
    driver.click("Save GIF")
    driver.until(lambda: isinstance(driver.scene, Notice))
    second = first.with_stem(f"{first.stem}-2")
    assert str(second) in driver.scene.text
    assert (first.read_bytes(), second.read_bytes()[:6]) == (b"mine", b"GIF89a")
