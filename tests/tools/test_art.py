from importlib import import_module

import pytest


@pytest.mark.parametrize("generator", ["figures", "sounds", "terrain"])
def test_a_generator_refuses_a_name_that_it_does_not_know(generator, tmp_path, monkeypatch, capsys):
    command = import_module(f"tools.art.{generator}.__main__")
    monkeypatch.setattr(command, "FOLDER", tmp_path)
    with pytest.raises(SystemExit, match="2"):
        command.main(["gazebo"])
    assert "gazebo" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())
