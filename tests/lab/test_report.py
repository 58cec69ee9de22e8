import json
import re
import shlex
from html import escape, unescape

import pytest

from gambeson import compare
from gambeson.cli import main
from gambeson.lab.compare.headlines import above, headlines
from gambeson.lab.compare.measures import Measurement
from gambeson.lab.compare.report import as_html

ONE_HIT = "classic:hp=1:crit=false"
MARKUP = "<em>A&B {0} {{ 1 }}"


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", page)).split())


@pytest.fixture(scope="module")
def hero(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheets") / "it's  mine.toml"
    path.write_text(f"name = '{MARKUP}'\nweapon = {{ name = '<em>axe', damage = '1d6' }}\n[stats]\ngrit = 7")
    return path


@pytest.fixture(scope="module")
def on_a_map(hero):
    return compare(
        hero,
        "sprite",
        "goblin-runt",
        rules=ONE_HIT,
        settings={"ac": "9 + T"},
        squad_a=[str(hero)],
        squad_b=["goblin*2"],
        battles=2,
        seed=5,
    )


@pytest.fixture(scope="module")
def page(on_a_map):
    return as_html(on_a_map)


def test_the_pages_command_gives_the_same_document(on_a_map, page, capsys):
    command = unescape(re.sub(r"<[^>]*>", "", re.search(r'<pre id="command">(.*?)</pre>', page)[1]))
    with pytest.raises(SystemExit):
        main([*shlex.split(command)[1:], "--json", "--jobs", "1"])
    assert json.loads(capsys.readouterr().out) == json.loads(json.dumps(on_a_map))


def test_the_page_states_its_inputs_and_each_fighters_fortunes(page):
    inputs = words(page[page.index('id="inputs"') :])
    for wanted in ("grit 7", "<em>axe, damage 1d6", "ac = 9 + T", "crit = false", "Goblin × 2", "seed 5"):
        assert wanted in inputs
    assert "Goblin 2 side b" in words(page)


def test_the_findings_come_first_and_names_stay_text(on_a_map, page):
    assert "<em>" not in page and any(MARKUP in each for each in headlines(on_a_map))
    assert page.index(escape(headlines(on_a_map)[0])) < page.index("<section")


def test_a_grid_is_a_heat_map_that_names_what_is_dominant():
    document = compare("goblin", rules=f"{ONE_HIT}:attack=0:ac=11", sweep=["a.attack=0,5", "b.ac=11,16"])
    assert "Goblin wins most when its attack is 5, whatever the opponent's ac is." in " ".join(
        headlines(document)
    )
    cells = re.findall(r'<td style="background:#(\w+)">([\d.]+)%', as_html(document))
    assert len(cells) == 4
    for colour, wins in cells:
        red, _, blue = bytes.fromhex(colour)
        assert (blue > red) == (float(wins) > 50)


def test_a_league_shows_every_pair(on_a_map, page):
    (table,) = re.findall(r'<table class="heat".*?</table>', page, re.DOTALL)
    (values,) = (each["values"] for each in on_a_map["league_maps"])
    shown = [float(each) for each in re.findall(r">([\d.]+)%<", table)]
    assert shown == pytest.approx(
        [100 * each for line in values for each in line if each is not None], abs=0.051
    )
    assert len(shown) == 6


def test_a_rule_without_the_swept_setting_is_a_baseline():
    sweeps = ["wounds_to_die=1..2", "a.weapon=dagger,greataxe"]
    page = words(as_html(compare("goblin-runt", rules=f"{ONE_HIT},wound-reduction", sweep=sweeps)))
    assert page.count("has no wounds_to_die, and stands as a baseline") == 2  # wins and rounds
    assert "wins most when its weapon is greataxe, whatever wounds_to_die is" in page


def test_the_swingier_rule_is_named():
    document = compare("goblin-runt", rules=f"{ONE_HIT}:ac=2,{ONE_HIT}:ac=20")
    (sentence,) = (each for each in headlines(document) if "swingiest" in each)
    assert sentence.index("ac=20") < sentence.index("against")


def test_no_difference_is_claimed_that_may_be_noise():
    high, low = Measurement(0.6, True, (0.52, 0.68)), Measurement(0.4, True, (0.32, 0.48))
    assert above(high, low) and not above(high, low, among=32)
    assert not above(high, Measurement(0.55))
