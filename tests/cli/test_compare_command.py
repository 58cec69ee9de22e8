import csv
import json

import pytest

from gambeson.cli import main
from gambeson.errors import BadInput
from gambeson.lab.compare import run as comparing
from gambeson.lab.workers import CutShort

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

    def failing(matchup, *rest):
        if matchup.rule.id != "classic":
            raise error
        return study(matchup, *rest)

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
        ("--csv note.txt", "would be lost"),
        ("--html note.txt", "would be lost"),
        ("--sweep hp=1..2 --sweep ac=1..2 --sweep attack=1..2", "not 3 times"),
        ("--sweep hp=1..2 --sweep HP=3..4", "gives hp twice"),
        ("--sweep hp=1..50 --sweep ac=1..50", "at most 400 points"),
        ("--sweep wounds_to_die=2..3 --sweep armor12=1..2", "no rule has both"),
        ("--set hp=1 --set hp=2", "gives hp twice"),
        ("--rules classic:hp=1:hp=2", "gives hp twice"),
        ("--csv same --html same", "a file each"),
        ("--battles 5", "needs a --map"),
        ("--sweep a.weapon=dagger,lonsword", "did you mean 'longsword'"),
        ("--sweep b.level=19..21", "b.level=21"),
        ("--sweep c.level=1..2", "a side is a or b"),
        ("--sweep a.rear=1..2", "both sides share rear"),
        ("--sweep hp=all", "no list of all"),
        ("--sweep level=1..2 --sweep a.level=3..4", "gives a.level twice"),
        ("--rules classic --sweep division=all", "pool to divide"),
        ("--measure win_a", "needs two --sweep"),
        ("--sweep level=1..2 --sweep armor=all --measure map_wins_a", "needs a --map"),
        ("--rules two-rols", "did you mean 'two-rolls'"),
        ("--rules classic --sweep wounds_to_die=2..3", "wounds_to_die"),
    ],
)
def test_bad_input_is_refused_before_any_work(run, tmp_path, monkeypatch, flags, complaint):
    (tmp_path / "note.txt").write_text("mine")
    monkeypatch.delattr(comparing, "study")
    code, out, err = run(flags)
    assert (code, out) == (2, "") and complaint in err


def test_ctrl_c_still_prints_and_writes(run, tmp_path, monkeypatch):
    failing_on_the_second_rule(monkeypatch, KeyboardInterrupt())
    code, out, err = run(f"--rules {QUICK},block --json --csv new/out.csv")
    assert (code, len(json.loads(out)["rows"])) == (130, 1) and "1 of 2" in err
    assert len((tmp_path / "new" / "out.csv").read_text().splitlines()) == 2


def test_a_dead_worker_keeps_the_finished_rows(run, tmp_path, monkeypatch):
    def dying(work, pieces, jobs):
        yield work(0)
        raise CutShort("a worker process was killed")

    monkeypatch.setattr(comparing, "in_order", dying)
    code, out, err = run(f"--rules {QUICK},block --json --csv out.csv")
    assert (code, len(json.loads(out)["rows"]), json.loads(out)["interrupted"]) == (1, 1, True)
    assert "stopped with 1 of 2 rows: a worker process was killed" in err
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 2


def test_two_sweeps_make_a_grid_that_may_replace_only_its_own_files(run, tmp_path):
    line = "--rules classic:hp=1:crit=false --sweep ac=11,16 --sweep attack=0,5"
    for _ in range(2):
        code, out, _ = run(f"{line} --csv out.csv --html out.html")
        assert code == 0
    # A hit in p ends it, so a round does in 1 - (1 - p)**2, for p of 1/2, 3/4, 1/4 and 1/2.
    assert "ac \\ attack 0 5 11 1.3 1.1 16 2.3 1.3" in " ".join(out.replace("─", "").split())
    rows = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    points = [(row["swept"], row["second_swept"]) for row in rows]
    assert points == [("11", "0"), ("11", "5"), ("16", "0"), ("16", "5")]
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert "As ac and attack change" in page and ">2.3</td>" in page
    assert run(f"{line} --csv out.html")[0] == run(f"{line} --html out.csv")[0] == 2


def test_a_rule_that_fails_costs_only_its_row(run, monkeypatch):
    failing_on_the_second_rule(monkeypatch, BadInput("it divides by zero"))
    code, out, err = run(f"--rules {QUICK},block")
    assert code == 0 and "50.0%" in out and "block: it divides by zero" in err
