"""A command replaces its own earlier output, and nothing else."""

import errno
import json
import os
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

import gambeson
from gambeson.cli import main
from gambeson.errors import BadInput
from gambeson.files.outputs import CSV, PICTURE, REPORT, require_replaceable
from gambeson.files.saves import load, saves_folder
from tests.files.drawn import fighter, layer, write_map

OWN_TILES = """<map orientation="orthogonal" width="1" height="1" tilewidth="64" tileheight="64">
<tileset firstgid="1" name="own" tilewidth="64" tileheight="64" tilecount="1" columns="1">
<image source="tiles.png" width="64" height="64"/></tileset>
<layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer></map>"""
RENDER = "render field.tmx {} --size 64x64"
RECORD = "sim field.tmx --jobs 1 --json --record run --battles "


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pair = fighter(0, 0, "barbarian", side="a"), fighter(3, 1, "barbarian", side="b")
    write_map(tmp_path, layer("....", "...."), *pair)

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(line.split())
        return stopped.value.code, *capsys.readouterr()

    return run


def contents(folder="."):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def refused(run, line, complaint):
    before = contents()
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1) and complaint in err
    assert contents() == before


def link(name, target):
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("links cannot be made here")


def fill_disk(monkeypatch, after):
    sync, written = os.fsync, []

    def failing(handle):
        if os.fstat(handle).st_mode & 0o100000:  # a file, rather than its folder
            written.append(handle)
        if len(written) > after:
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(handle)

    monkeypatch.setattr(os, "fsync", failing)


def test_render_replaces_its_own_picture(run):
    assert run(RENDER.format("out.png"))[0] == 0
    assert run("render field.tmx out.png --size 80x80")[0] == 0
    with Image.open("out.png") as picture:
        assert picture.size == (80, 80)
        picture.verify()


def test_render_keeps_any_other_picture_even_behind_a_link(run):
    Image.new("RGB", (64, 64)).save("tiles.png")
    refused(run, RENDER.format("tiles.png"), "would be lost")
    link("out.png", "tiles.png")
    refused(run, RENDER.format("out.png"), "would be lost")


def test_render_keeps_its_picture_once_it_has_been_painted_on(run):
    run(RENDER.format("out.png"))
    with Image.open("out.png") as picture:
        notes = PngImagePlugin.PngInfo()
        notes.add_text("Software", picture.text["Software"])
        picture.putpixel((0, 0), (255, 0, 0))
        picture.save("out.png", pnginfo=notes)
    refused(run, RENDER.format("out.png"), "would be lost")


def test_render_keeps_its_picture_when_the_map_is_tiled_with_it(run):
    run(RENDER.format("tiles.png"))
    Path("own.tmx").write_text(OWN_TILES)
    refused(run, "render own.tmx tiles.png", "the map uses it")


def test_a_full_disk_leaves_the_earlier_picture(run, monkeypatch):
    run(RENDER.format("out.png"))
    fill_disk(monkeypatch, after=0)
    refused(run, "render field.tmx out.png --size 80x80", "No space left")


def test_each_output_replaces_only_its_own_kind(run):
    run("compare --rules classic --jobs 1 --csv table --html page")
    run(RENDER.format("out.png"))
    run(RECORD + "1")
    Path("empty").touch()
    Path("mine.csv").write_text("rule,name\nclassic,Classic\n")
    Path("mine.html").write_text("<!doctype html><title>On Gambeson</title>")
    for output, own in (CSV, "table"), (REPORT, "page"), (PICTURE, "out.png"):
        for name in [*contents(), "new/file"]:
            if name in (own, "empty", "new/file"):
                require_replaceable(Path(name), output)
            else:
                with pytest.raises(BadInput, match="would be lost"):
                    require_replaceable(Path(name), output)


def test_a_shorter_run_replaces_the_whole_of_a_longer_one(run):
    run(RECORD + "4")
    Path("run/battle-0004.json").rename("run/favourite.json")
    assert run(RECORD + "2 --seed 1")[0] == 0
    gambeson.simulate("field.tmx", 2, seed=1, record="fresh")
    assert {each.name for each in Path("run").iterdir()} == {
        "battle-0001.json",
        "battle-0002.json",
        "favourite.json",
    }
    assert all(each.read_bytes() == Path("run", each.name).read_bytes() for each in Path("fresh").iterdir())


@pytest.mark.parametrize("name", ["battle-0001.json", "battle-0002.json"])
@pytest.mark.parametrize(
    "edit",
    [lambda save: save.replace(b'["normal","normal"]', b'[null,"normal"]'), lambda save: b'{"tiles":[]}'],
    ids=["a person's battle", "a tileset"],
)
def test_record_keeps_what_it_did_not_write(run, name, edit):
    run(RECORD + "2")
    Path("run", name).write_bytes(edit(Path("run", name).read_bytes()))
    refused(run, RECORD + "1", name)


def test_record_replaces_nothing_among_the_saved_battles(run, house_folder):
    gambeson.simulate("field.tmx", 1, record=saves_folder())
    with pytest.raises(BadInput, match="among your saved battles"):
        gambeson.simulate("field.tmx", 1, record=saves_folder())


def test_a_run_that_cannot_start_leaves_the_earlier_one(run):
    run(RECORD + "2")
    refused(run, RECORD + "2 --set body=1/0", "divides by zero")
    refused(run, "sim field.tmx --record field.tmx", "is not a folder")


def test_a_full_disk_keeps_the_battles_that_were_recorded(run, monkeypatch):
    fill_disk(monkeypatch, after=2)
    code, out, err = run(RECORD + "5")
    assert (code, json.loads(out)["battles"], err.count("\n")) == (1, 2, 1)
    assert "stopped after 2 of 5 battles" in err and "No space left" in err
    assert len([load(each) for each in Path("run").iterdir()]) == 2
