from random import Random
from unittest.mock import patch

import pygame
import pytest

from gambeson.battle.action import find_action
from gambeson.battle.commands import EndTurn
from gambeson.battle.moving import pinned_by
from gambeson.files.folders import HOME_VARIABLE
from gambeson.files.maps import shipped_maps
from gambeson.files.saves import shelf
from gambeson.match.autosave import Autosaver
from gambeson.ui.battle.action_keys import keys_for
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.board.diorama import Style
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.kit.keys import ARROWS, Input
from gambeson.ui.screens.tutorial import lessons, open_tutorial
from gambeson.ui.screens.tutorial.farewell import Farewell
from gambeson.ui.screens.tutorial.scene import TutorialScene
from tests.ui.battle.seat import Seat
from tests.ui.panels import on_panel, panel_faults

UP, DOWN, LEFT, RIGHT = Input.CURSOR_UP, Input.CURSOR_DOWN, Input.CURSOR_LEFT, Input.CURSOR_RIGHT


class Pupil(Seat):
    screen = property(lambda self: self.app.scenes[0])
    planner = property(lambda self: self.screen.planner)
    director = property(lambda self: self.screen.director)
    battle = property(lambda self: self.screen.battle)
    place = property(lambda self: (self.screen.number, self.screen.progress.index))

    def read(self):
        self.until(lambda: self.director.listening or self.director.over, dt=0.5)
        self.wait(2, dt=1)
        assert panel_faults(self.screen, "Coach") == []

    def clicks(self, *places):
        for place in places:
            self.click(place if isinstance(place, str) else self.at(place))
            self.read()

    def points(self, *cells):
        for cell in cells:
            self.hover(self.at(cell))
            self.read()

    def steers(self, cell):
        x, y = self.planner.cursor or self.planner.selected.cell
        across, down = cell[0] - x, cell[1] - y
        self.keys(*[RIGHT] * across, *[LEFT] * -across, *[DOWN] * down, *[UP] * -down)

    def keys(self, *keys):
        for key in keys:
            self.press(key)
            self.read()


@pytest.fixture
def seed(monkeypatch):
    return lambda value: monkeypatch.setattr("gambeson.ui.screens.tutorial.scene.fresh_seed", lambda: value)


@pytest.fixture
def pupil(app, seed, monkeypatch, tmp_path):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    seed(2)
    app.autosaver = Autosaver()
    pupil = Pupil(app, draws=False)
    app.routes.to_title()
    pupil.resize((1280, 720))
    return pupil


def test_a_newcomer_plays_it_through_by_mouse_and_nothing_is_saved(pupil):
    pupil.clicks("New here? Play the tutorial")
    pupil.points(lessons.PINNED)
    pupil.clicks("Face", lessons.PINNED, lessons.GATEWAY, "End turn", "Next lesson")
    pupil.points(lessons.SKELETON)
    pupil.clicks(lessons.SKELETON, "Next lesson", lessons.TERRACE)
    pupil.points(lessons.IN_THE_OPEN, lessons.IN_THE_BRUSH)
    exposed, hidden = (pupil.screen.progress.aimed[name].forecast for name in ("Grub", "Snik"))
    assert (exposed.situation.m, hidden.situation.m) == (1, 0)
    assert sum(exposed.damage.values()) > sum(hidden.damage.values())
    pupil.clicks(lessons.IN_THE_OPEN, "Next lesson", "Shove", lessons.BRINK, "Next lesson")
    friend = pupil.screen.progress.fighter
    pupil.clicks(lessons.BEFORE_IT, friend("Brannoc").cell, "Trip", lessons.SENTRY)
    pupil.clicks(friend("Linnet").cell, "Find the gap", lessons.SENTRY, "Next lesson")
    pupil.points(lessons.SKELETON)
    pupil.clicks(list(pupil.widget("Armor rule").parts())[-1], lessons.SKELETON)
    assert pupil.place == (5, 2)
    pupil.click("Finish")
    assert not shelf.entries()
    pupil.click("Fight a first battle")
    assert type(pupil.scene) is BattleScene
    pupil.app.routes.to_title()
    assert "Tutorial" in pupil.labels()


def test_it_is_played_through_by_keyboard_to_the_end_of_the_fight(pupil):
    confirm, attack = Input.CONFIRM, Input.ATTACK
    pupil.keys(confirm, LEFT, Input.FACE, LEFT)
    pupil.steers(lessons.GATEWAY)
    pupil.keys(confirm, Input.END_TURN, confirm)
    pupil.keys(attack, confirm, confirm)
    pupil.keys(UP, UP, UP, RIGHT, confirm, attack, attack, attack, confirm, confirm)
    pupil.keys(Input.SHOVE, confirm, confirm)
    pupil.steers(lessons.BEFORE_IT)
    pupil.keys(confirm, Input.NEXT_FIGHTER, Input.TRIP, confirm)
    while not pupil.screen.progress.selected("Linnet"):
        pupil.keys(Input.NEXT_FIGHTER)
    pupil.keys(keys_for(pupil.planner.selected.sheet)[find_action("backstab")], confirm, confirm)
    pupil.keys(attack, Input.NEXT_RULE, Input.PREVIOUS_RULE)
    assert pupil.place == (5, 2)
    while not pupil.director.over:
        pupil.keys(attack, confirm, Input.NEXT_FIGHTER, attack, confirm, Input.END_TURN)
    if not isinstance(pupil.scene, Farewell):
        pupil.keys(confirm)
    assert isinstance(pupil.scene, Farewell)


def test_the_first_stripes_are_explained(pupil):
    open_tutorial(pupil.app)
    pupil.read()
    with patch.object(pupil.scene.stage, "draw", wraps=pupil.scene.stage.draw) as draw:
        pupil.screenshot()
    marks = next(each for each in draw.call_args.args if isinstance(each, Marks))
    striped = {each.cell for each in marks.highlights if each.style is Style.HATCH}
    assert striped == {lessons.PINNED}
    pupil.points(lessons.PINNED)
    assert "pinned" in pupil.scene.advice.words


@pytest.mark.parametrize("dice", range(3))
def test_the_goblin_cannot_walk_round_the_pin(pupil, seed, dice):
    seed(dice)
    open_tutorial(pupil.app)
    pupil.points(lessons.PINNED)
    pupil.clicks("Face", lessons.PINNED, lessons.GATEWAY)
    pinned = pinned_by(pupil.battle.view, pupil.scene.progress.fighter("Dame Aldith"))
    pupil.clicks("End turn")
    assert [pupil.scene.progress.fighter("Snik").cell] == pinned


@pytest.mark.parametrize("dice", range(3))
def test_what_the_coach_calls_certain_never_fails(pupil, seed, dice):
    seed(dice)
    open_tutorial(pupil.app, 3)
    pupil.keys(Input.SHOVE, Input.CONFIRM)
    assert pupil.scene.progress.fighter("Skeleton").cell != lessons.BRINK
    pupil.clicks("Next lesson")
    friend = pupil.scene.progress.fighter
    pupil.clicks(lessons.BEFORE_IT, friend("Brannoc").cell, "Trip", lessons.SENTRY)
    assert friend("Skeleton").prone


def test_only_the_fighter_that_the_coach_names_may_pin(pupil):
    open_tutorial(pupil.app, 4)
    pupil.clicks(pupil.scene.progress.fighter("Brannoc").cell, lessons.BEFORE_IT)
    assert not pupil.battle.commands and pupil.scene.advice.refused


def test_a_wrong_order_is_refused_and_an_undo_goes_back_a_step(pupil):
    open_tutorial(pupil.app)
    pupil.points(lessons.PINNED)
    pupil.clicks((5, 5), "End turn")
    pupil.keys(Input.NEXT_RULE)
    assert not pupil.battle.commands
    assert pupil.scene.advice.how.startswith("Not yet")
    pupil.clicks("Face", lessons.PINNED, lessons.GATEWAY)
    assert (pupil.place, pupil.scene.advice.refused) == ((0, 4), False)
    pupil.keys(Input.UNDO)
    assert pupil.place == (0, 3)


def test_the_coach_names_a_remapped_key_and_the_menu_skips_restarts_and_leaves(pupil):
    pupil.app.prefer(keys={"attack": ("y",)})
    open_tutorial(pupil.app)
    pupil.clicks("Skip")
    assert "press Y." in pupil.scene.advice.how
    pupil.keys(pygame.K_y, Input.CANCEL, Input.CANCEL)  # the first stops aiming
    assert pupil.place == (1, 1)
    pupil.clicks("Restart this lesson")
    assert pupil.place == (1, 0)
    pupil.keys(Input.CANCEL)
    pupil.click("Leave the tutorial")
    assert "Tutorial" in pupil.labels()


@pytest.mark.parametrize("number", range(len(lessons.LESSONS)))
def test_flailing_never_strands_the_player(pupil, number):
    random = Random(number)
    open_tutorial(pupil.app, number)
    scene = pupil.scene
    keys = [*ARROWS, *list(Input)[:7], Input.FACE, Input.UNDO, Input.END_TURN, Input.NEXT_RULE]
    keys += [Input.NEXT_FIGHTER, Input.SWAP, Input.SAVE, Input.CONFIRM]
    for _ in range(40):
        cells = [spot for spot in scene.progress.step.spots if isinstance(spot, tuple)]
        if not scene.progress.step.done:
            break
        if random.random() < 0.7:
            pupil.press(random.choice(keys))
        else:
            cell = random.choice([*cells, random.choice(sorted(scene.battle.view.board.tiles))])
            pupil.click(scene.stage.point(cell) * pupil.app.scale)
        pupil.step(0.5)
        assert pupil.scene is scene
    pupil.read()
    if scene.progress.step.done and number < 5:  # the fighter has not spent what the step needs
        assert not any(isinstance(each, EndTurn) for each in scene.battle.commands)
        assert pupil.planner.selected.can_act
    pupil.click(on_panel(scene, "Coach")[-1].label)
    assert pupil.scene is not scene
    assert isinstance(pupil.scene, TutorialScene | Farewell)


def test_its_maps_are_sound_and_are_not_scenarios():
    for lesson in lessons.LESSONS:
        assert not lesson.scenario().warnings
        assert lesson.map not in shipped_maps()
