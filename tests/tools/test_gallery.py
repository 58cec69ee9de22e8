import pygame
import pytest

from gambeson.rules.catalog import all_rules
from tools.gallery import main
from tools.shots import SHOTS


def test_every_rule_has_its_picture():
    assert {f"rule-{rule.id}" for rule in all_rules()} <= set(SHOTS)


def test_pictures_and_a_contact_sheet_are_written(tmp_path, monkeypatch):
    name = "battle-origin"
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    main([str(tmp_path), "--only", name, "--size", "1280x720"])
    folder = tmp_path / "1280x720"
    assert sorted(each.name for each in folder.iterdir()) == [f"{name}.png", "sheet-01.png"]
    assert pygame.image.load(folder / f"{name}.png").size == (1280, 720)


def test_an_unknown_picture_is_refused_with_the_names_there_are(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), "--only", "credits"])
    assert "battle-reach" in capsys.readouterr().err
