"""Saving while another program has the file open. Windows' refusals are acted out, so that any system can."""

import os
from pathlib import Path

import pytest

from gambeson.campaign import Journal, actions, check, list_campaigns
from gambeson.errors import BadInput
from gambeson.files import atomic
from gambeson.files.atomic import set_aside, write_atomically
from gambeson.files.saves import shelf
from tests.campaign.staged import fresh

OLD = "the old and longer one"


@pytest.fixture
def hold(monkeypatch):
    """Has a file open until so many tries have been refused. A reader lets others write into it."""
    monkeypatch.setattr(atomic.time, "sleep", lambda seconds: None)

    def hold(path, tries=1000, reader=True):
        refusals = iter([True] * tries)

        def refusing(real):
            def method(self, *arguments, **options):
                reading = "rb" in (*arguments, *options.values())
                if path in (self, *arguments) and not reading and next(refusals, False):
                    raise PermissionError(13, "Access is denied")
                return real(self, *arguments, **options)

            return method

        for name in ["replace", "rename", "unlink"] + ["open"] * (not reader):
            monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))

    return hold


@pytest.fixture
def save(tmp_path):
    (tmp_path / "save.json").write_text(OLD)
    return tmp_path / "save.json"


def contents(folder):
    return {path.name: path.read_bytes().decode() for path in folder.iterdir()}


@pytest.mark.parametrize("how", [{"tries": 3, "reader": False}, {"tries": 8, "reader": False}, {}])
def test_a_save_gets_past_a_scanner_and_a_reader(save, hold, how):
    hold(save, **how)
    write_atomically(save, "new")
    assert contents(save.parent) == {"save.json": "new"}


def test_a_save_gets_past_a_real_reader(save):
    with save.open("rb"):
        write_atomically(save, "new")
    assert contents(save.parent) == {"save.json": "new"}


def test_a_locked_file_stays_and_the_latest_save_is_kept_beside_it(save, hold):
    hold(save, reader=False)
    for text in ("new", "newer"):
        with pytest.raises(BadInput, match="another program has it open") as refusal:
            write_atomically(save, text)
    (copy,) = set(save.parent.iterdir()) - {save}
    assert copy.name in str(refusal.value)
    assert contents(save.parent) == {"save.json": OLD, copy.name: "newer"}


def test_a_whole_copy_outlasts_a_write_in_place_that_is_cut_short(save, hold, monkeypatch):
    def cut_short(handle):
        if os.path.samestat(os.fstat(handle), save.stat()):
            os.ftruncate(handle, 1)
            raise KeyboardInterrupt

    hold(save)
    monkeypatch.setattr(os, "fsync", cut_short)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(save, "new")
    assert sorted(contents(save.parent).values()) == ["n", "new"]


def test_a_campaign_that_is_locked_out_of_its_file_is_listed_from_the_copy(tmp_path, hold):
    campaign = fresh()
    journal = Journal.start(campaign, tmp_path)
    hold(journal.path, reader=False)
    journal.act(next(each for each in actions(campaign) if not check(campaign, each)))
    assert "another program" in journal.problem
    assert journal.campaign in [each.campaign for each in list_campaigns(tmp_path)]


@pytest.mark.parametrize(
    "step", [set_aside, shelf.delete, lambda path: shelf.rename(path, path.with_stem("other"))]
)
def test_moving_and_deleting_wait_for_a_scanner_too(save, hold, step):
    hold(save, tries=3)
    step(save)
    assert not save.exists()
