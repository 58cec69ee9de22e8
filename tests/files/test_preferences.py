import os
from dataclasses import replace
from pathlib import Path

import pytest

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.preferences import INSTANT, Preferences, PreferencesFile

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


@pytest.mark.parametrize("preferences", [Preferences(), CHOSEN])
def test_what_is_saved_is_loaded(file, preferences):
    file.save(preferences)
    assert (file.load(), file.complaints) == (preferences, [])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "version"),
        (b"version = 1\nvolume = ", "settings.toml"),
        (b"\xff\xfe\x00\xd8", "settings.toml"),
        (b"version = 1\nvolume = nan", "volume: must be a number from 0 to 1"),
        (b"version = 1\nvolme = 1", "volume"),
        (b"version = 1\nwindow_size = [0, 9]", "window_size"),
        (b"version = 1\n[keys]\nundo = []", "keys: undo"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_never_over_an_earlier_one(file, content, said):
    for name in ("settings.damaged.toml", "settings.damaged-2.toml"):
        file.path.write_bytes(content)
        assert file.load() == Preferences()
        assert said in file.complaints[-1] and name in file.complaints[-1]
        assert file.path.with_name(name).read_bytes() == content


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
