from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pygame
import pytest

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.field.geometry import Facing
from gambeson.rules.sheet import Armor, Calling, Sheet, Size
from gambeson.rules.weapons import UNARMED, WEAPONS
from gambeson.ui.board.miniatures import Pose, dropped, layers, miniature, portrait, tilted
from gambeson.ui.board.miniatures.armory import WeaponModel
from gambeson.ui.board.miniatures.ground import NOTHING, ground_depth
from gambeson.ui.board.miniatures.looks import Body
from tools.crowd import random_crowd, read

KNIGHT = Sheet("Knight", armor=Armor.PLATE, weapon=WEAPONS["longsword"], shield=True)
SMALL = 0.3  # a zoom at which composing is quick


def alpha(sprite):
    return pygame.surfarray.array_alpha(sprite.image).T


def pixels(image):
    return image.size, pygame.image.tobytes(image, "RGBA")


def assert_sound(sprite):
    """It shows something, every pixel of it has a depth, and none is under the ground."""
    seen = alpha(sprite) > 0
    assert seen.any()
    assert sprite.depth.dtype == np.float32
    assert np.array_equal(seen, sprite.depth < NOTHING)
    assert (sprite.depth <= ground_depth(len(seen), sprite.anchor[1], sprite.zoom))[seen].all()


@pytest.mark.parametrize("body", Body)
def test_every_body_can_be_drawn_in_every_armor_and_pose(body):
    for index, (armor, pose) in enumerate(product(Armor, Pose)):
        weapon = WEAPONS[("longsword", "spear", "longbow")[armor.rank % 3]]
        sheet = Sheet("Any", Calling.SAGE, figure=body, armor=armor, weapon=weapon, shield=True)
        assert_sound(miniature(sheet, Side.A, Facing.EAST.turned(index), SMALL, pose))
        assert portrait(sheet, Side.A, 16).size == (16, 16)


@pytest.mark.parametrize("model", WeaponModel)
def test_every_weapon_can_be_held_and_dropped(model):
    sheet = replace(KNIGHT, weapon=UNARMED._replace(name=model))
    for index, pose in enumerate(Pose):
        assert_sound(miniature(sheet, Side.B, Facing.EAST.turned(index), SMALL, pose))
    assert_sound(dropped(sheet.weapon, Side.B, SMALL))
    assert pixels(portrait(sheet, Side.B, (30, 40))) != pixels(
        portrait(replace(sheet, weapon=UNARMED), Side.B, (30, 40))
    )


def test_everything_that_a_figure_should_show_changes_it():
    sheets = [replace(KNIGHT, armor=armor) for armor in Armor]
    sheets += [replace(KNIGHT, size=size) for size in Size]
    sheets += [replace(KNIGHT, weapon=weapon) for name, weapon in WEAPONS.items() if name != "slam"]
    sprites = [
        miniature(sheet, Side.A, Facing.EAST, 0.5) for sheet in {*sheets, replace(KNIGHT, shield=False)}
    ]
    sprites += [
        miniature(KNIGHT, Side.B, facing, 0.5, pose)
        for facing in Facing
        for pose in Pose
        if pose is not Pose.OUT
    ]
    assert len({pixels(sprite.image) for sprite in sprites}) == len(sprites)


def test_the_sides_differ_in_colour_and_in_outline():
    blue, orange = (miniature(KNIGHT, side, Facing.WEST, 1) for side in Side)
    cool, warm = (
        pygame.Color(pygame.transform.average_color(each.image, consider_alpha=True))
        for each in (blue, orange)
    )
    assert cool.b > cool.r and warm.r > warm.b
    assert not np.array_equal(alpha(blue), alpha(orange))


def test_in_a_crowd_most_of_every_figure_and_of_every_wedge_shows():
    for seed in range(3):
        reading = read(random_crowd(Random(seed)))
        assert reading.figure >= 0.6
        assert reading.wedge >= 0.5


@pytest.mark.parametrize("figure", ["human", "goblin", "skeleton", "ogre"])
def test_four_from_one_sheet_differ_on_the_board_and_in_portraits(figure):
    squad = [replace(KNIGHT, figure=figure, name=f"Guard {number}") for number in range(1, 5)]
    assert len({pixels(miniature(each, Side.A, Facing.EAST, SMALL).image) for each in squad}) == 4
    assert len({pixels(portrait(each, Side.A, 24)) for each in squad}) == 4
    for each, pose in product(squad, (Pose.PRONE, Pose.OUT)):
        assert_sound(miniature(each, Side.A, Facing.EAST, SMALL, pose))


def test_size_scales_the_figure_but_not_its_base():
    sprites = [miniature(replace(KNIGHT, size=size), Side.A, Facing.NORTH, 1) for size in Size]
    heights = [sprite.anchor[1] for sprite in sprites]
    assert heights == sorted(set(heights))
    assert len({sprite.image.get_bounding_rect(128).bottom - sprite.anchor[1] for sprite in sprites}) == 1


def test_the_fallen_are_grey_and_low():
    standing, prone, out = (
        miniature(KNIGHT, Side.B, Facing.EAST, 1, pose) for pose in (Pose.READY, Pose.PRONE, Pose.OUT)
    )
    assert out.anchor[1] < prone.anchor[1] < standing.anchor[1] * 0.8
    colours = pygame.surfarray.array3d(out.image)[alpha(out).T > 0]
    assert np.ptp(colours, axis=1).max() < 50


def test_sheets_that_look_alike_share_a_sprite():
    assert miniature(replace(KNIGHT, level=9), Side.A, Facing.EAST, 1) is miniature(
        KNIGHT, Side.A, Facing.EAST, 1
    )


@pytest.mark.parametrize("zoom", [0.05, 0.27, 1.59, 1.6, 3.1])
def test_a_base_is_in_proportion_at_any_zoom(zoom):
    sprite = miniature(KNIGHT, Side.A, Facing.NORTH, zoom)
    assert_sound(sprite)
    below_anchor = sprite.image.get_bounding_rect(128).bottom - sprite.anchor[1]
    assert below_anchor == pytest.approx(18 * zoom, abs=2)


@pytest.mark.parametrize("degrees", [-90, -20, 20, 90])
def test_tilting_turns_a_sprite_about_its_base(degrees):
    def centre_of_mass(sprite):
        rows, columns = np.nonzero(alpha(sprite) > 127)
        return pygame.Vector2(columns.mean() + 0.5, rows.mean() + 0.5) - sprite.anchor

    upright = miniature(KNIGHT, Side.A, Facing.SOUTH, 1)
    leaning = tilted(upright, degrees)
    assert_sound(leaning)
    assert centre_of_mass(leaning).distance_to(centre_of_mass(upright).rotate(-degrees)) < 2
    assert tilted(upright, 0.2) is upright


def test_a_dropped_shield_keeps_its_colour_and_shape():
    shields = [
        dropped(None, side, 1, owner) for side in Side for owner in (KNIGHT, replace(KNIGHT, figure="goblin"))
    ]
    assert len({pixels(shield.image) for shield in shields}) == 4


def test_a_portrait_is_opaque_and_of_the_size_asked():
    bust = portrait(KNIGHT, Side.A, (112, 152))
    assert bust.size == (112, 152)
    assert pygame.surfarray.array_alpha(bust).min() >= 250


def test_a_damaged_piece_is_named(tmp_path, monkeypatch):
    (tmp_path / "broken.zip").write_bytes(b"not a zip")
    monkeypatch.setattr(layers, "FOLDER", tmp_path)
    with pytest.raises(BadInput, match=r"broken\.zip cannot be read"):
        layers.layer("broken", "any", layers.Dyes("red", "red", "red", "red"))
