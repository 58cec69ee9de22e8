import pygame
import pytest

from gambeson.files.sheets import fighter_shelf
from gambeson.ui.dialogs import importing
from gambeson.ui.kit.background import Background


@pytest.fixture
def drop(house_folder, app, driver, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "Background", lambda: Background(inline=True))
    app.routes.to_title()

    def drop(text):
        (tmp_path / "marsh.csv").write_text(text)
        driver.post(pygame.DROPFILE, file=str(tmp_path / "marsh.csv"))
        driver.until(lambda: getattr(app.scene, "finished", None))
        return app.scene.finished

    return drop


def test_a_dropped_table_joins_the_players_fighters(app, driver, drop):
    document = drop("name,hp,damage\nNewt,3,1d4\nDud,many,1d4").answer
    assert fighter_shelf().sheets["newt"].hp == 3
    assert [each["name"] for each in document["skipped"]] == ["Dud"]
    driver.click("Done")
    assert not isinstance(app.scene, importing.ImportDialog)


def test_an_ambiguous_table_is_refused_with_the_cause(drop):
    assert "may be descending" in drop("name,ac,damage\nNewt,5,1d4").error
    assert "newt" not in fighter_shelf().sheets
