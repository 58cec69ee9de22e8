import random

import pygame
import pytest
from pygame import FRect, Rect, Surface, Vector3

from gambeson.files.maps import load_map
from gambeson.match.setup import Setup, players_for
from gambeson.rules.catalog import find_rule
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.board.playback import sprays
from gambeson.ui.hud.fitted import Fitted
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.paint.canvas import Canvas
from tools.bench.staging import great_battle

SIZE = (120, 90)
LATE = 0  # a deadline that has passed


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def scribble(painter, boxes, jolt):
    painter.backdrop()
    for index, (place, colour, clip) in enumerate(boxes):
        with painter.clipped(clip or (0, 0, *SIZE)):
            painter.repeat((place, colour), lambda place=place, colour=colour: painter.box(place, colour, 3))
        if index == 3 and jolt:
            painter.target.scroll(*jolt)
        if index == 5 and jolt == (2, 2):
            painter.surface.fill("red", (5, 5, 9, 9))


@pytest.mark.parametrize("seed", range(3))
def test_a_patched_frame_equals_one_painted_in_full(app, seed):
    dice, canvas = random.Random(seed), Canvas(Surface(SIZE))

    def box():
        place = dice.randint(-9, 110), dice.randint(-9, 80), dice.randint(1, 40), dice.randint(1, 40)
        return place, f"#{dice.getrandbits(32):08x}", dice.choice((None, None, (20, 20, 50, 40)))

    boxes = [box() for _ in range(9)]
    for _ in range(150):
        one, other = dice.randrange(9), dice.randrange(9)
        boxes[one], boxes[other] = dice.choice((box(), boxes[other])), dice.choice((boxes[one], boxes[other]))
        jolt = dice.choice((None, None, None, None, (2, 2), (-3, 1), (0, -2)))
        patched, full = Painter(canvas, 1), Painter(Surface(SIZE), 1)
        for painter in (patched, full):
            scribble(painter, boxes, jolt)
        if patched.target is canvas:
            canvas.show()
        assert pixels(canvas.window) == pixels(full.surface)


def test_only_what_changed_is_painted(app):
    canvas, patches = Canvas(Surface(SIZE)), []
    for left in (10, 10, 60):
        scribble(Painter(canvas, 1), [((left, 10, 8, 8), "#ffffff", None)], None)
        canvas.show()
        patches.append(sorted(canvas.patches))
    assert patches == [[Rect(0, 0, *SIZE)], [], [Rect(10, 10, 8, 8), Rect(60, 10, 8, 8)]]


def test_a_panel_in_late_frames_stays_as_it_was_and_then_catches_up(app):
    canvas, panel = Canvas(Surface(SIZE)), Fitted("topleft")

    def frame(height):
        place = height and panel.draw(Painter(canvas, 1), (0, 0), 50, height, lambda *_: height)
        canvas.show()
        return FRect(place or (0, 0, 0, 0)).height, canvas.owing

    assert frame(20) == (20, False)
    canvas.deadline = LATE
    assert [frame(30) for _ in range(3)] == [(20, True), (20, True), (30, False)]
    frame(0)
    assert [frame(40) for _ in range(3)] == [(0, True), (0, True), (40, False)]


def test_the_frames_of_a_battle_equal_full_redraws(app, driver):
    rule = find_rule("two-rolls")
    app.show(scene := BattleScene(app, Setup(load_map("ruin"), (rule, rule), players_for("solo"), 4)))

    def compare():
        app.redraw()
        app.step(0)
        full = Painter(Surface(app.size), app.scale)
        scene.draw(full)
        scene.controls.draw_tooltip(full)
        assert pixels(app.window.get_surface()) == pixels(full.surface)

    driver.wait(1)
    for cell in [each.cell for each in scene.planner.view.fighters.values()][::3]:
        driver.hover(scene.stage.point(cell) * app.scale)
        compare()
    driver.press(Input.NEXT_FIGHTER, Input.PAN_LEFT)
    compare()
    driver.press(Input.END_TURN)
    for _ in range(8):
        driver.wait(0.3)
        compare()


def test_a_skeleton_sheds_chips_and_dust_and_a_knight_bleeds():
    rule = find_rule("two-rolls")
    view = Setup(great_battle(16, 12), (rule, rule), players_for("solo"), 4).battle().view

    def shed(name):
        cell = next(each.cell for each in view.fighters.values() if name in each.sheet.name.lower())
        return [each.matter for each in sprays.as_shed(sprays.Spray(sprays.BLOOD, Vector3(*cell, 0)), view)]

    assert shed("knight") == [sprays.BLOOD]
    assert [each.shape for each in shed("skeleton")] == [sprays.DUST.shape, sprays.CHIPS.shape]
    assert sprays.RED not in [each.colour for each in shed("skeleton")]
