import json

import pytest

from gambeson.cli import main
from gambeson.errors import BadInput
from gambeson.lab.compare import run as comparing

QUICK = "classic:hp=1:attack=0:ac=11:crit=false:rear=3:flank=2"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(["compare", "goblin", "--jobs", "1", *line.split()])
        return stopped.value.code, *capsys.readouterr()

    return run


def failing_on_the_second_rule(monkeypatch, error):
    study = comparing.study

    def failing(rule, sheets):
        if rule.id != "classic":
            raise error
        return study(rule, sheets)

    monkeypatch.setattr(comparing, "study", failing)


def test_the_tables_fit_100_columns_whole(run):
    code, out, _ = run(f"--rules {QUICK} --sweep ac=11..12")
    assert code == 0 and max(map(len, out.splitlines())) <= 100
    assert "…" not in out and "ac=12" in out and "####" in out


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--html .", "it is a folder"),
        ("--csv note.txt/out.csv", "is not a folder"),
        ("--csv hero.toml", "would be lost"),
        ("--csv same --html same", "a file each"),
        ("--battles 5", "needs a --map"),
        ("--squad-a ogre", "need a --map"),
        ("--rules two-rols", "did you mean 'two-rolls'"),
        ("--rules classic --sweep wounds_to_die=2..3", "wounds_to_die"),
    ],
)
def test_bad_input_is_refused_before_any_work(run, tmp_path, monkeypatch, flags, complaint):
    (tmp_path / "note.txt").write_text("")
    monkeypatch.delattr(comparing, "study")
    code, out, err = run(flags)
    assert (code, out) == (2, "") and complaint in err


def test_ctrl_c_still_prints_and_writes(run, tmp_path, monkeypatch):
    failing_on_the_second_rule(monkeypatch, KeyboardInterrupt())
    code, out, err = run(f"--rules {QUICK},block --json --csv new/out.csv")
    assert (code, len(json.loads(out)["rows"])) == (130, 1) and "1 of 2" in err
    assert len((tmp_path / "new" / "out.csv").read_text().splitlines()) == 2


def test_a_rule_that_fails_costs_only_its_row(run, monkeypatch):
    failing_on_the_second_rule(monkeypatch, BadInput("it divides by zero"))
    code, out, err = run(f"--rules {QUICK},block")
    assert code == 0 and "50.0%" in out and "block: it divides by zero" in err
