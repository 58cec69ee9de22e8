import os
import shutil
from dataclasses import replace
from itertools import product

import pygame
import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.commands import EndTurn, Face, Move
from gambeson.battle.edits import Remove
from gambeson.battle.table import Table
from gambeson.field.geometry import Facing
from gambeson.files.folders import user_folder
from gambeson.files.saves import Recorder, load, saves_folder, shelf
from gambeson.match.autosave import Autosaver
from gambeson.ui.app import opening
from gambeson.ui.app.crash import CrashNotice, run_guarded
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.sandbox.scene import SandboxScene, open_sandbox
from gambeson.ui.screens.title.scene import TitleScene
from tests.orders import strike
from tests.ui.battle.seat import Seat

FIELD = ". . . .\n. .a> .n< .\n.b> . . ."


@pytest.fixture
def seat(app, house_folder, monkeypatch):
    monkeypatch.setattr(Preview, "show", lambda *_: None)  # slow, and not what is being tested
    app.autosaver = Autosaver()
    return Seat(app, draws=False)


def play(seat, *commands, rule="classic"):
    seat.open(FIELD, rule, title="Yard")
    seat.director.order(*commands)
    seat.director.skip()
    seat.app.autosaver.writer.flush()
    return seat.screen.autosave.path


def test_continue_restores_the_log_the_tray_and_a_pending_choice(app, seat):
    play(seat, Move(2, (1, 2)), strike(1, 3), rule="opposed")
    before = seat.director
    assert before.battle.view.progress.choice
    app.routes.to_title()
    assert seat.widget("Continue").about.split("  ·  ") == ["Yard", "Round 1", "Opposed Rolls"]
    seat.press(Input.CONFIRM)
    after = app.scene.director
    assert after.battle is not before.battle and after.listening
    assert after.battle.view.progress.choice == before.battle.view.progress.choice
    assert after.log.lines == before.log.lines
    for director in (before, after):
        while choice := director.battle.view.progress.choice:
            director.update(1)
            director.answer(choice.options[0])
            director.skip()
    assert after.battle.events == before.battle.events
    app.routes.to_title()
    seat.click("Continue")
    assert app.scene.director.last_roll.event == after.last_roll.event
    assert len(shelf.entries()) == 1


def test_an_undo_is_saved_and_a_new_battle_has_its_own_file(app, seat):
    first = play(seat, Face(1, Facing.NORTH), Move(2, (1, 2)))
    seat.press(Input.UNDO)
    second = play(seat, Move(2, (0, 1)))
    assert [load(path).commands for path in (first, second)] == [[Face(1, Facing.NORTH)], [Move(2, (0, 1))]]


def test_old_autosaves_are_pruned_by_kind_but_never_a_persons_unfinished_battle(app, seat, monkeypatch):
    monkeypatch.setattr(shelf, "KEPT", 2)
    path = play(seat, Move(2, (1, 2)))
    sandbox = Battle(replace(seat.battle.scenario, sandbox=True), seat.battle.opening_rules, 1)
    over = Battle(replace(seat.battle.scenario, rounds=1), seat.battle.opening_rules, 1)
    while not over.view.progress.verdict:
        over.execute(EndTurn(over.view.progress.turn))
    solo, watched = (None, "easy"), ("easy", "easy")
    kinds = {  # the newest first
        "watched": (seat.battle, watched),
        "watched out": (over, watched),
        "sandbox": (sandbox, (None, None)),
        "finished": (over, solo),
        "solo": (seat.battle, solo),
        "hotseat": (seat.battle, (None, None)),
    }
    for age, (kind, number) in enumerate(product(kinds, "123")):
        Recorder(*kinds[kind]).save(older := path.with_stem(f"{kind} {number}"))
        os.utime(older, (1000 - age, 1000 - age))
    shutil.copy(path.with_stem("watched 3"), shelf.named("Mine"))
    path.with_stem("broken").write_text("{")
    before = {entry.path.stem for entry in shelf.entries()}
    app.routes.to_title()
    pruned = before - {entry.path.stem for entry in shelf.entries()}
    assert pruned == {"watched 3", "watched out 3", "sandbox 3", "finished 3"}


def test_a_named_save_is_typed_and_playing_on_leaves_it_alone(app, seat):
    play(seat, Move(2, (1, 2)))
    seat.press(Input.SAVE)
    seat.type("a/b")
    seat.press(pygame.K_RETURN)
    assert app.scene.error == "A name cannot contain /"
    seat.press(*[pygame.K_BACKSPACE] * 3)
    seat.type("Échec")
    seat.press(pygame.K_RETURN)
    assert app.scene is seat.screen
    kept = (path := saves_folder() / "Échec.json").read_bytes()
    seat.post(pygame.DROPFILE, file=str(path))
    seat.step()
    assert app.scene is not seat.screen
    app.scene.director.order(Face(1, Facing.NORTH))
    app.routes.to_title()
    assert path.read_bytes() == kept and len(shelf.entries()) == 3


def test_the_mouse_alone_saves_twice_without_replacing(app, seat):
    play(seat, Move(2, (1, 2)))
    seat.press(Input.CANCEL, Input.CANCEL)
    if app.scene is seat.screen:
        seat.press(Input.CANCEL)
    for _ in range(2):
        seat.click("Save…")
        seat.click("Save")
    assert sorted(path.stem for path in saves_folder().glob("*.json")) == [
        "Yard, round 1",
        "Yard, round 1 (2)",
    ]
    seat.click("Quit to title")
    assert isinstance(app.scene, TitleScene)


def test_a_damaged_file_blocks_nothing_and_deleting_asks_first(app, seat):
    path = play(seat, Move(2, (1, 2)))
    (broken := shelf.named("Torn")).write_text("{")
    app.routes.to("saved_battles")
    seat.click("Torn")
    assert "Torn" in app.scene.details.problem and seat.widget("Play on").refusal
    seat.click("Delete")
    seat.press(Input.CONFIRM)
    assert broken.exists()
    seat.click("Delete")
    seat.click("Delete it")
    assert not broken.exists() and path.exists()
    seat.click("Keep")
    seat.click("Save")
    assert [entry.path for entry in shelf.entries()] == [shelf.named("Yard, round 1")]
    seat.click("Play on")
    assert app.scene.battle.commands == [Move(2, (1, 2))]


def test_continue_passes_over_a_save_that_it_found_damaged(app, seat):
    good, torn = play(seat, Move(2, (1, 2))), play(seat, Move(2, (0, 1)))
    os.utime(good, (1000, 1000))
    app.routes.to_title()
    torn.write_bytes(torn.read_bytes()[:-40])
    seat.click("Continue")
    assert isinstance(app.scene, Notice)
    seat.click("OK")
    seat.click("Continue")
    assert app.scene.battle.commands == [Move(2, (1, 2))]


def test_a_sandbox_reopens_as_one(app, seat):
    seat.open(FIELD)
    open_sandbox(app, seat.battle.scenario, seat.director.rules)
    app.scene.planner.edit(Remove(2))
    app.routes.to_title()
    seat.click("Continue")
    assert isinstance(app.scene, SandboxScene) and app.scene.battle.commands == [Remove(2)]


def test_a_context_is_kept_with_the_battle(app, seat):
    seat.open(FIELD)
    app.routes.to_battle(replace(seat.screen.match, context={"camp": 3}))
    app.scene.director.skip()
    app.scene.director.order(Move(2, (1, 2)))
    app.routes.to_title()
    seat.click("Continue")
    assert app.scene.match.context["camp"] == 3


def test_a_folder_that_cannot_be_written_gives_one_notice(app, seat):
    saves_folder().write_text("in the way")
    path = play(seat, Move(2, (1, 2)))
    seat.step()
    assert "cannot be written" in app.scene.text
    seat.click("OK")
    seat.director.order(Face(1, Facing.NORTH))
    app.autosaver.writer.flush()
    seat.step()
    assert app.scene is seat.screen and seat.screen.unsaved()
    saves_folder().unlink()
    assert not seat.screen.unsaved() and len(load(path).commands) == 2


def crash(app, monkeypatch, begin):
    monkeypatch.setattr(app, "run", app.quit)
    run_guarded(app, begin)
    assert isinstance(app.scene, CrashNotice) and len(app.scenes) == 1


def test_an_error_within_a_command_keeps_the_last_good_save(app, seat, monkeypatch, capsys):
    path = play(seat, Move(2, (1, 2)))
    good, work = path.read_bytes(), Table.work
    with monkeypatch.context() as patch:
        patch.setattr(Table, "work", lambda table: (work(table), 1 / 0))
        crash(app, monkeypatch, lambda app: seat.director.order(strike(1, 3)))
    (report,) = user_folder("reports").iterdir()
    assert path.read_bytes() == good
    assert all(each in report.read_text() for each in ("ZeroDivisionError", "gambeson ", str(path)))
    for told in (app.scene.text, capsys.readouterr().err):
        assert str(path) in told and str(report) in told
    seat.click("Play on")
    assert app.scene.battle.commands == [Move(2, (1, 2))]


def test_a_save_that_fails_every_time_leaves_a_way_out(app, seat, monkeypatch):
    path = play(seat, Move(2, (1, 2)))
    app.routes.to_title()
    monkeypatch.setattr(BattleScene, "layout", lambda self: 1 / 0)
    crash(app, monkeypatch, lambda app: opening.open_save(app, path))
    assert str(path) in app.scene.text and "Go back earlier" in seat.labels()
    seat.click("Title screen")
    assert isinstance(app.scene, TitleScene)


def test_an_error_that_comes_back_unasked_ends_the_game(app, seat, monkeypatch):
    monkeypatch.setattr(app, "run", lambda: 1 / 0)
    with pytest.raises(SystemExit):
        run_guarded(app, lambda app: app.routes.to("saved_battles"))
    assert len(list(user_folder("reports").iterdir())) == 3
