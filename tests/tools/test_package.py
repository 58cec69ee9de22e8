"""What a package will hold. Building one takes minutes, so the build tries its own archive instead."""

import re
from pathlib import Path

from PIL import Image

from tools.package import contents, icon, licences

GAME = contents.SOURCE / "gambeson"


def test_it_takes_what_the_game_needs_and_no_developers_tools():
    names = set(contents.libraries())
    assert {"pygame-ce", "kiwisolver"} <= names
    assert not names & {"pytest", "mypy", "pyinstaller"}


def test_it_takes_modules_that_no_import_statement_names():
    wanted = set(contents.wanted_modules())
    assert {"gambeson.battle.actions.dash", "gambeson.rules.conditions.bleeding", "html.parser"} <= wanted
    assert "tkinter" not in wanted


def test_nothing_that_the_game_imports_is_left_out():
    source = "\n".join(path.read_text(encoding="utf-8") for path in GAME.rglob("*.py"))
    imported = set(re.findall(r"^ *(?:from|import) ([\w.]+)", source, re.MULTILINE))
    left_out = (*contents.UNUSED_MODULES, *contents.UNUSED_STANDARD_MODULES)
    assert not {name for name in imported for gone in left_out if f"{name}.".startswith(f"{gone}.")}


def test_every_file_beside_the_code_is_taken():
    files = {path for path in GAME.rglob("*.*") if path.suffix not in (".py", ".pyc", ".typed")}
    assert files <= {Path(source) for source, _ in contents.data()}


def test_every_library_brings_a_licence_and_the_fonts_bring_theirs():
    texts = {name: licences.of_distribution(each).texts for name, each in contents.libraries().items()}
    assert [name for name in texts if not texts[name]] == []
    assert any("NotoSans" in file for file in texts["pygame-gui"])


def test_the_windows_icon_has_small_and_large_sizes(tmp_path):
    with Image.open(icon.save(tmp_path / "gambeson.ico")) as image:
        assert {(16, 16), (32, 32), (256, 256)} <= image.info["sizes"]
