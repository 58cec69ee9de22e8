"""A save is sent to others, so it holds nothing of its maker's disk but the tiles that the board shows."""

import base64
import io
import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from gambeson.battle.battle import Battle
from gambeson.battle.edits import Place
from gambeson.field.board import Board, Picture
from gambeson.files.maps import load_map
from gambeson.files.saves import load
from gambeson.lab.verify import first_difference
from gambeson.rules.catalog import find_rule
from tests.battle.test_properties import any_scenario
from tests.files.drawn import fighter, layer, properties, tileset, write_map
from tests.files.saves.played import reloaded, written

NOISE = np.random.default_rng(0).integers(1, 255, (32, 64, 3), np.uint8)
RULES = (find_rule("classic"),) * 2


def showing(*pictures):
    scenario = any_scenario(Random(0))
    tiles = {cell: tile._replace(pictures=pictures) for cell, tile in scenario.board.tiles.items()}
    return Battle(replace(scenario, board=Board(6, 6, tiles)), RULES, 0)


def images_in(raw):
    return [Image.open(io.BytesIO(base64.b64decode(each["data"]))) for each in json.loads(raw)["images"]]


def pictures_of(saved):
    return next(iter(saved.scenario.board.tiles.values())).pictures


def pixels_of(picture):
    left, top, width, height = picture.rect
    with Image.open(picture.path) as image:
        return np.array(image.convert("RGBA"))[top : top + height, left : left + width]


@pytest.fixture
def photo(tmp_path):
    notes, exif = PngImagePlugin.PngInfo(), Image.Exif()
    notes.add_text("Author", "private")
    exif[0x010F] = "private"
    Image.fromarray(NOISE).save(tmp_path / "photo.png", pnginfo=notes, exif=exif, icc_profile=b"private")
    return tmp_path / "photo.png"


def test_only_the_tiles_in_use_travel_and_they_outlive_their_file(tmp_path, photo):
    one, other = Picture(str(photo), (8, 0, 8, 8)), Picture(str(photo), (40, 16, 8, 8))
    gone, outside = Picture(str(tmp_path / "gone.png"), (0, 0, 8, 8)), Picture(str(photo), (64, 0, 8, 8))
    pictures = one, other, one._replace(flip_x=True)
    raw, expected = written(showing(*pictures, gone, outside)), list(map(pixels_of, pictures))
    [image] = images_in(raw)
    image.load()
    assert (image.size, image.info) == ((8, 16), {})
    assert str(tmp_path).encode() not in raw
    photo.unlink()
    (tmp_path / "battle.json").write_bytes(raw)
    kept = pictures_of(saved := load(tmp_path / "battle.json"))
    assert np.array_equal(list(map(pixels_of, kept)), expected)
    assert [each.flip_x for each in kept] == [False, False, True]
    assert written(saved.battle()) == raw


def test_what_cannot_be_seen_in_a_tile_is_blank(tmp_path):
    pixels = np.array([[[9, 8, 7, 0], [255, 0, 255, 255], [1, 2, 3, 128]]], np.uint8)
    Image.fromarray(pixels).save(tmp_path / "t.png")
    picture = Picture(str(tmp_path / "t.png"), (0, 0, 8, 8), transparent="#ff00ff")
    [image] = images_in(written(showing(picture)))
    assert np.array(image).tolist() == [[[0, 0, 0, 0], [0, 0, 0, 0], [1, 2, 3, 128]]]


def test_sixteen_bit_grey_keeps_its_shade(tmp_path):
    Image.fromarray(np.full((1, 1), 0x8000, np.uint16)).save(tmp_path / "t.png")
    [image] = images_in(written(showing(Picture(str(tmp_path / "t.png"), (0, 0, 1, 1)))))
    assert image.getpixel((0, 0)) == (128, 128, 128, 255)


def test_every_tile_of_a_large_set_is_kept(tmp_path, photo):
    pictures = [Picture(str(photo), (x, y, 4, 4)) for x in range(60) for y in range(28)]
    kept = pictures_of(reloaded(showing(*pictures), tmp_path))
    assert len(kept) == len(pictures)
    assert np.array_equal(pixels_of(kept[-1]), pixels_of(pictures[-1]))


def test_an_older_save_with_a_whole_file_and_paths_opens_and_is_saved_without_them(tmp_path, photo):
    picture = Picture(str(photo), (8, 0, 8, 8))
    document = json.loads(written(showing(picture)))
    document["images"] = [{"format": "png", "data": base64.b64encode(photo.read_bytes()).decode()}]
    scenario = document["scenario"]
    for tile in scenario["board"]["tiles"]:
        tile["pictures"][0]["rect"] = picture.rect
    scenario |= {"rule": "C:\\Users\\private\\My Rule.toml", "warnings": ["'/home/private/x.png' is missing"]}
    scenario["placements"][0]["fighter"] = "/home/private/hero.toml"
    (tmp_path / "old.json").write_text(json.dumps(document))
    old = load(tmp_path / "old.json")
    assert np.array_equal(pixels_of(*pictures_of(old)), pixels_of(picture))
    raw = written(old.battle())
    assert [(each.size, each.info) for each in images_in(raw)] == [((8, 8), {})]
    assert b"private" not in raw
    assert json.loads(raw)["scenario"]["rule"] == "my-rule"


def test_no_folder_of_a_sheet_a_rule_or_a_missing_picture_is_named(tmp_path):
    home = tmp_path / "private"
    for folder in ("one", "two"):
        (home / folder).mkdir(parents=True)
        (home / folder / "hero.toml").write_text(f'name = "{folder}"')
    (home / "mine.toml").write_text('name = "Mine"\nextends = "classic"')
    path = write_map(
        home,
        properties(rule="mine.toml"),
        layer("....", "...."),
        fighter(0, 0, home / "one/hero.toml", side="a"),
        fighter(3, 0, "../private/two/hero", side="b"),
        tilesets=tileset(f'<image source="{home}/gone.png"/>'),
    )
    fight = Battle(replace(load_map(path), sandbox=True), RULES, 0)
    first = fight.scenario.placements[0]
    fight.execute(Place(first.fighter, first.sheet, first.side, (1, 1), first.facing))
    assert b"private" not in written(fight)
    saved = reloaded(fight, tmp_path)
    assert [each.fighter for each in saved.scenario.placements] == ["hero.toml", "hero.toml (2)"]
    assert saved.commands[0].source == "hero.toml"
    assert first_difference(saved) is None
