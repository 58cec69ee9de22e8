import os
from dataclasses import replace
from pathlib import Path

import pytest

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.preferences import INSTANT, Preferences, PreferencesFile
from gambeson.ui.kit.remapping import respelt

SAMPLE = Path(__file__).parent / "samples" / "settings-v1.toml"
CHOSEN = Preferences(
    volume=0.35,
    ambience=0,
    speed=INSTANT,
    reduced_motion=True,
    ui_scale=1.1,
    window_size=(1920, 1080),
    keys={"end_turn": ("backspace",), "undo": ("ctrl+shift+z", "ö")},
)


@pytest.fixture
def file(tmp_path):
    return PreferencesFile(tmp_path / "settings.toml")


def test_version_1_is_read(file):
    file.path.write_bytes(SAMPLE.read_bytes())
    assert (file.load(), file.complaints) == (CHOSEN, [])
    file.path.write_bytes(SAMPLE.with_name("settings-v1-first-release.toml").read_bytes())
    chosen = replace(CHOSEN, speed=2, full_screen=True, tutorial_seen=True)
    assert (file.load(respelt), file.complaints) == (chosen, [])


@pytest.mark.parametrize("preferences", [Preferences(), CHOSEN])
def test_what_is_saved_is_loaded(file, preferences):
    file.save(preferences)
    assert (file.load(), file.complaints) == (preferences, [])


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"instant"', '"Instant"'),
        ('"instant"', "Instant  # fast"),
        ('"instant"', "“INSTANT”"),
        ("0.35", '"0.35"'),
        ("0.35", "0,35"),
        ("0.35", "35%"),
        ("0.35", ".35"),
        ("true", "True"),
        ("true", '"Yes"'),
        ("reduced_motion", "Reduced motion"),
        ("ui_scale", "UI-Scale"),
        ("[1920, 1080]", "1920x1080"),
        ("[1920, 1080]", "[\n  1920,  # wide\n  1080,\n]"),
        ("version = 1\n", ""),
        ("version = 1", '\ufeffversion = "1"'),
        ("\n", "\r\n"),
        ("[keys]", "[Keys]"),
        ("[keys]", ""),
        ('["backspace"]', '"Bksp"'),
        ("end_turn", "End Turn"),
        ("ctrl+shift+z", "Shift + Ctrl + Z"),
        ("ui_scale = 1.1\nfull_screen = false\nwindow_size = [1920, 1080]\n\n[keys]",
         "window_size = [1920, 1080]\n[keys]\nui_scale = 1.1\nfull_screen = false"),
    ],
)  # fmt: skip
def test_a_file_as_people_type_it_is_the_clean_one(file, clean, typed):
    file.path.write_bytes(SAMPLE.read_text("utf-8").replace(clean, typed).encode())
    assert (file.load(respelt), file.complaints) == (CHOSEN, [])


@pytest.mark.parametrize(
    ("clean", "typed", "lost", "said"),
    [
        ("0.35", "nan", {"volume": 0.8}, "line 2: volume must be a number from 0 to 1"),
        ("0.35", "", {"volume": 0.8}, "line 2, 'volume ='"),
        ("volume", "volme", {"volume": 0.8}, "did you mean 'volume'"),
        ('"instant"', '"fast"', {"speed": 1}, 'or "instant", not "fast"'),
        ('"instant"', '"instant', {"speed": 1}, "line 4"),
        ("1920,", "0,", {"window_size": None}, "line 8: window_size"),
        ("1080]", "1080", {"window_size": None}, "line 8"),
        ("[keys]", "my keys\n[keys]", {}, "line 10"),
        ('["backspace"]', "[]", {"keys": {"undo": CHOSEN.keys["undo"]}}, "line 11: keys: end_turn"),
        ("backspace", "bakspace", {"keys": {"undo": CHOSEN.keys["undo"]}}, "did you mean 'backspace'"),
        ("ö", "backspace", {"keys": {"end_turn": ("backspace",)}}, "both end_turn and undo"),
    ],
)
def test_a_bad_line_costs_only_itself_and_stays_in_the_file(file, clean, typed, lost, said):
    text = SAMPLE.read_text("utf-8").replace(clean, typed)
    file.path.write_text(text, "utf-8")
    loaded = file.load(respelt)
    assert loaded == replace(CHOSEN, **lost)
    changed = replace(loaded, ambience=0.25, keys={**loaded.keys, "face": ("q",)})
    file.save(changed)
    [complaint] = file.complaints
    assert said in complaint and str(file.path) in complaint
    assert set(text.splitlines()) - set(file.path.read_text("utf-8").splitlines()) == {"ambience = 0.0"}
    assert file.load(respelt) == changed


def test_a_setting_changed_in_the_game_mends_its_line_and_comments_stay(file):
    file.path.write_text("# mine\nversion = 1\nVolume = loud\n")
    file.save(replace(file.load(), volume=0.5))
    assert file.path.read_text() == "# mine\nversion = 1\nvolume = 0.5\n\n[keys]\n"


def test_a_file_in_another_encoding_is_left_alone(file):
    file.path.write_bytes(content := SAMPLE.read_text("utf-8").encode("utf-16"))
    file.save(replace(file.load(), volume=0.5))
    [complaint] = file.complaints
    assert "save the file as UTF-8" in complaint and file.path.read_bytes() == content


def test_a_newer_file_is_never_written_over(file):
    file.path.write_text("version = 2")
    file.save(file.load())
    assert file.path.read_text() == "version = 2"
    assert "newer" in file.complaints[0]


def test_a_folder_that_cannot_be_made_is_mentioned_once(tmp_path):
    (tmp_path / "home").touch()
    file = PreferencesFile(tmp_path / "home" / "settings.toml")
    file.save(CHOSEN)
    file.save(CHOSEN)
    assert len(file.complaints) == 1


def test_a_write_that_fails_leaves_the_old_file_and_no_other(file, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    file.path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        write_atomically(file.path, "new")
    assert [each.read_text() for each in file.path.parent.iterdir()] == ["old"]


def test_each_window_writes_only_the_settings_that_it_changed(tmp_path):
    one, other = (PreferencesFile(tmp_path / "settings.toml") for _ in range(2))
    here, there = one.load(), other.load()
    one.save(replace(here, volume=0.1, keys={"undo": ("u",)}))
    other.save(replace(there, speed=4.0))
    one.save(replace(here, keys={"undo": ("u",)}))
    assert other.load() == Preferences(speed=4.0, keys={"undo": ("u",)})
