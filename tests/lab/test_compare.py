import csv
import io
import re
from html.parser import HTMLParser
from math import inf
from pathlib import Path

import pytest

from gambeson.errors import BadInput
from gambeson.files.sheets import load_fighter
from gambeson.lab import intervals
from gambeson.lab.compare.course import Course, expected_course
from gambeson.lab.compare.entries import entries, listed
from gambeson.lab.compare.measures import Measure, Unit, groups
from gambeson.lab.compare.played_course import played_courses
from gambeson.lab.compare.report import as_html
from gambeson.lab.compare.run import compare
from gambeson.lab.compare.spreadsheet import as_csv
from gambeson.lab.compare.sweeps import TypedSweep
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.budget import Budget
from gambeson.lab.duels.chain import Chain
from tests.files.drawn import fighter, layer, write_map
from tests.lab.hooked import BOUTS
from tests.rules.table import fresh

# Whoever rolls 11 or more wins outright.
COIN = "classic:hp=1:attack=0:ac=11:crit=false"
ODD_NAME = '=1+1 <script>x</script> $\\oops$ & "q" 騎士'


@pytest.fixture
def few_duels(monkeypatch):
    monkeypatch.setattr("gambeson.lab.compare.played_course.MOST_DUELS", 300)


def test_every_measure_of_a_duel_of_coins():
    (row,) = compare("goblin", rules=COIN)["rows"]
    # Before the hit come k or more misses once in 2**k duels; a hit also throws damage.
    expected = {
        **{"win_a": 0.5, "win_b": 0.5, "draw": 0, "first_strike": 1 / 3, "one_blow": 0.5, "underdog": None},
        **{"rounds_p10": 1, "rounds_median": 1, "rounds_p90": 2, "rounds_mean": 4 / 3},
        **{"empty_swings": 0.5, "dry_spell": 1, "death_spiral": None},
        **{"dice": 1.5, "rolls": 1.5, "defender_acts": 0, "worth_plate": None, "dagger_chain": None},
        "worth_position": (0.55 + 0.5 * 0.55) / 2 / (1 - 0.45 * 0.5) - 0.5,
    }
    assert {key: row["measures"][key] for key in expected} == pytest.approx(expected, abs=1e-6)
    assert row["intervals"] == {}


@pytest.mark.parametrize("case", ["two-rolls", "block", "low-roll-riposte", "bear down", "bleed", "rusts"])
def test_the_exact_course_agrees_with_play(case, few_duels):
    bout = BOUTS.get(case) or Bout(*(fresh(load_fighter(name), case) for name in ("goblin", "skeleton")))
    exact = expected_course(bout, Chain(bout, 500, Budget(inf)), Budget(inf))
    played, ended = played_courses([bout])
    assert ended
    for name in Course._fields:
        values = [getattr(course, name) for course in played]
        low, high = intervals.of_mean(values) or (values[0], values[0])
        slack = (high - low) / 2 + 1e-6
        assert low - slack <= getattr(exact, name) <= high + slack, name


def test_what_is_sampled_says_so(monkeypatch, few_duels):
    monkeypatch.setattr("gambeson.lab.compare.ring.MOST_COURSE_WORK", 0)
    document = compare("goblin", rules=COIN)
    (row,), feel = document["rows"], groups(document)[1]
    low, high = row["intervals"]["empty_swings"]
    assert 0.4 < low < row["measures"]["empty_swings"] < high < 0.6
    assert feel.measures[0].cell(row)[0].startswith("~") and "win_a" not in row["intervals"]


def test_an_endless_duel_has_no_length(monkeypatch):
    monkeypatch.setattr("gambeson.lab.compare.study.MOST_ROUNDS", 5)
    monkeypatch.setattr("gambeson.lab.compare.played_course.MOST_DUELS", 5)
    monkeypatch.setattr("gambeson.lab.compare.study.edges", lambda *_: ({}, []))
    (row,) = compare("knight", rules="block")["rows"]
    assert [row["measures"][key] for key in ("draw", "rounds_median", "dry_spell")] == [1, None, None]


def test_a_list_keeps_formulas_and_paths_whole():
    assert listed(r"classic:hp=max(2, level):crit=no, C:\my\rule.toml:rear=4,flank=2") == [
        ("classic", {"hp": "max(2, level)", "crit": "no"}),
        (r"C:\my\rule.toml", {"rear": "4", "flank": "2"}),
    ]


@pytest.mark.parametrize(
    ("text", "values"), [("x=2..4", "2 3 4"), ("x=-2..4:3", "-2 1 4"), ("x=T,max(1,T)", "T max(1,T)")]
)
def test_sweeps(text, values):
    assert TypedSweep.parse(text) == ("x", tuple(values.split()))


@pytest.mark.parametrize("text", ["x", "=1..2", "x=3", "x=1..999999999", "x=a..b", "x=1..5:0"])
def test_bad_sweeps(text):
    with pytest.raises(BadInput, match="--sweep takes"):
        TypedSweep.parse(text)


def test_a_sweep_finds_its_rules_and_a_setting_goes_to_those_that_have_it():
    cast = [load_fighter("goblin")], None
    swept, _ = entries(None, {}, [TypedSweep.parse("wounds_to_die=2..3")], *cast, [])
    assert [each.label for each in swept] == [f"wound-reduction:wounds_to_die={n}" for n in (2, 3)]
    warnings = []
    found, _ = entries(
        "classic,wound-reduction,wound-reduction:wounds_to_die=2", {"wounds_to_die": 5}, [], *cast, warnings
    )
    assert [each.rule.settings.get("wounds_to_die") for each in found] == [None, 5, 2]
    assert "classic" in warnings[0]
    with pytest.raises(BadInput, match="did you mean 'wounds_to_die'"):
        entries(None, {"wounds_to_dye": 5}, [], *cast, [])


def test_three_fighters_all_meet():
    (row,) = compare("goblin", "goblin", "knight", rules="classic:hp=2")["rows"]
    one, twin, knight = (row["measures"][f"league_{n}"] for n in (1, 2, 3))
    assert one == twin < knight and one + twin + knight == pytest.approx(1.5)


def test_ctrl_c_keeps_the_finished_rows():
    def press(done, pieces):
        if done == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        compare("goblin", rules=f"{COIN},two-rolls", on_progress=press)
    document = stop.value.document
    assert ([row["id"] for row in document["rows"]], document["interrupted"]) == (["classic"], True)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.links = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.append((self.tags[-1] if self.tags else "", data.strip()))


@pytest.mark.parametrize("sweep", [None, "hp=1..2"])
def test_names_stay_text_in_a_report_that_stands_alone(tmp_path, sweep):
    rule, sheet = tmp_path / "odd.toml", tmp_path / "hero.toml"
    rule.write_text(f"name = '{ODD_NAME}'\nextends = 'classic'\n[set]\nhp = 1", encoding="utf-8")
    sheet.write_text(f"name = '{ODD_NAME}'", encoding="utf-8")
    lane = write_map(
        tmp_path, layer("..."), fighter(0, 0, "goblin", side="a"), fighter(2, 0, "goblin", side="b")
    )
    document = compare(sheet, rules=[rule], sweep=sweep, map=lane, battles=2)

    page = Page(as_html(document))
    assert ("b" if sweep else "text", ODD_NAME) in page.texts and ("h1", ODD_NAME) in page.texts
    assert "script" not in page.tags and all(link.startswith("#") for link in page.links)
    for measure in (measure for group in groups(document) for measure in group.measures):
        assert ("dd", measure.meaning) in page.texts and measure.key in document["rows"][0]["measures"]

    row = next(csv.DictReader(io.StringIO(as_csv(document).removeprefix("\ufeff"))))
    assert row["name"] == row["fighters"] == f"'{ODD_NAME}"
    assert float(row["map_wins_a_low"]) <= float(row["map_wins_a"]) <= float(row["map_wins_a_high"])


def test_rounding_hides_no_slim_chance():
    assert [Unit.SHARE.spell(each) for each in (0, 1e-5, 0.99999, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]


def test_an_interval_shows_two_different_ends_or_nothing():
    assert Unit.AMOUNT.spell_interval(1.98, 2.02) == "1.98 to 2.02"
    assert Unit.SHARE.spell_interval(0.498, 0.502) == "49.8-50.2"
    assert Unit.WHOLE.spell_interval(2, 2) == "" and intervals.of_mean([2, 2, 2]) is None
    row = {"measures": {"x": 0.998}, "intervals": {"x": [0.97, 1]}}
    assert Measure("x", "", Unit.SHARE, "").cell(row) == ("~>99%", "97-100")


def test_what_rests_on_an_unfinished_duel_is_not_measured(monkeypatch):
    monkeypatch.setattr("gambeson.lab.compare.ring.MOST_WORK", 10_000)
    monkeypatch.setattr("gambeson.lab.duels.sampling.LONGEST_PLAYED", 1)
    monkeypatch.setattr("gambeson.lab.compare.played_course.MOST_DUELS", 5)
    document = compare("goblin", rules="classic")
    keys = "win_a", "draw", "first_strike", "rounds_mean", "worth_plate"
    assert [document["rows"][0]["measures"][key] for key in keys] == [None] * len(keys)
    assert "still going" in document["warnings"][0]


def test_the_manuals_example_prints_what_it_says(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "lab.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```\s*```text\n(.*?)```", manual, re.DOTALL).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed
