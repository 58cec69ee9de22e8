"""What Windows does differently, acted out so that any system can test it."""

import io
import json
import sys
from pathlib import Path

import pytest

from gambeson.cli import main
from gambeson.files import windows_names
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import load_fighter
from gambeson.files.writing import house_rule_draft, sheet_draft

NAME = "Łukasz 騎士"
DEVICES = ["Con", "NUL", "aux", "prn", "COM1", "lpt¹"]


@pytest.fixture(autouse=True)
def windows(tmp_path, monkeypatch):
    monkeypatch.setattr(windows_names, "WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    rows = "".join(f"{name},12,5,1d6\n" for name in DEVICES)
    Path("beasts.csv").write_text(f"name,ac,hp,damage\n{rows}", encoding="utf-8")


def status(*words):
    with pytest.raises(SystemExit) as ended:
        main(words)
    return ended.value.code or 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("con", "keeps the name con"),
        ("Nul .old", "keeps the name Nul"),
        ("conin$", "keeps the name conin$"),
        ("COM¹/inside", "keeps the name COM¹"),
        ("why?", "allows no '?'"),
        ("day:one", "allows no ':'"),
    ],
)
@pytest.mark.parametrize(
    "line",
    [
        "new fighter {}.toml",
        "new map {}.tmx",
        "new rule {}.py",
        "import beasts.csv {}",
        "render arena {}.png",
        "sim arena --record {}",
        "compare knight ogre --csv {}.csv",
        "compare knight ogre --csv fine.csv --html {}.html",
    ],
)
def test_a_name_that_windows_refuses_gets_one_message_and_no_file(line, name, cause, tmp_path, capsys):
    assert status(*(word.format(name) for word in line.split())) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert f"Windows {cause}" in message
    assert [path.name for path in tmp_path.iterdir()] == ["beasts.csv"]


@pytest.mark.parametrize("name", ["conan", "my.con", "com10", "../{}/null"])
def test_a_name_that_only_looks_like_a_device_is_written(name, tmp_path):
    path = f"{name.format(tmp_path.name)}.toml"
    assert status("new", "fighter", path) == 0
    assert Path(path).is_file()


def test_import_and_the_workbench_find_other_names_for_such_fighters(capsys, house_folder):
    assert status("import", "beasts.csv", "out", "--json") == 0
    written = json.loads(capsys.readouterr().out)["written"]
    assert [load_fighter(each["path"]).name for each in written] == DEVICES
    assert not any(windows_names.is_device(Path(each["path"]).name) for each in written)
    for name in DEVICES:
        sheet, rule = sheet_draft(load_fighter("ogre"), name), house_rule_draft(load_rule("classic"), name)
        sheet.write()
        rule.write()
        assert load_fighter(sheet.id).name == load_rule(rule.id).name == name


@pytest.mark.parametrize(("stream", "file"), [("stdout", "mine.toml"), ("stderr", f"{NAME}.toml")])
@pytest.mark.parametrize(("terminal", "shown"), [(False, NAME), (True, "?ukasz ??")])
def test_a_pipe_gets_every_letter_and_a_terminal_those_it_has(stream, file, terminal, shown, monkeypatch):
    class Pipe(io.BytesIO):
        def isatty(self):
            return terminal

    Path("mine.toml").write_text(f'name = "{NAME}"', encoding="utf-8")
    pipe = io.TextIOWrapper(Pipe(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, stream, pipe)
    status("odds", file, "knight")
    assert shown.encode() in pipe.buffer.getvalue()
