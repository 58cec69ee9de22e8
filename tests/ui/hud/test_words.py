from fractions import Fraction
from random import Random

import pytest

from gambeson.field.board import Tile
from gambeson.field.terrain import CHASM, TERRAINS, TRAP
from gambeson.rules.counts import NOTHING
from gambeson.rules.outcome import Outcome, Result
from gambeson.ui.board.playback.blows import caption_of
from gambeson.ui.hud.histogram import bins, lethal_text
from gambeson.ui.words.forecasts import modifiers, shares
from gambeson.ui.words.phrases import landing_text, percent, percents
from tests.drawn import battle, sheet
from tests.orders import forecast_of, shove, strike
from tests.ui.hud.bouts import bout


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1, "100%"),
        (1e-9, "<1%"),
        (0.999, ">99%"),
        (Fraction(1, 200), "1%"),
        (Fraction(21, 40), "53%"),
    ],
)
def test_a_percentage_is_never_certain_unless_the_chance_is(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize("seed", range(60))
def test_shares_add_up_and_stay_within_a_point(seed):
    chance = Random(seed)
    weights = [chance.randint(1, chance.choice((2, 50, 5000))) for _ in range(chance.randint(2, 12))]
    shares = [Fraction(weight, sum(weights)) for weight in weights]
    texts = percents(shares)
    points = [{"<1%": 0, ">99%": 100}.get(text) if text[0] in "<>" else int(text[:-1]) for text in texts]
    assert sum(points) == 100
    assert all(abs(point - share * 100) < 1 for point, share in zip(points, shares, strict=True))
    assert not {"0%", "100%"} & set(texts)


@pytest.mark.parametrize(
    ("behind", "text"),
    [
        (Tile(level=2), "Pushed one cell"),
        (Tile(level=0), "Falls 2 levels"),
        (Tile(level=3), "Into the ledge"),
        (Tile(CHASM), "Into the chasm"),
        (Tile(TRAP, 2), "Onto a trap"),
        (Tile(TRAP, 1), "Falls 1 level onto a trap"),
        (Tile(TERRAINS["wall"], 2), "Into the wall"),
    ],
)
def test_a_landing_is_named(behind, text):
    view = bout("classic", behind=behind).view
    assert landing_text(view, forecast_of(view, shove(*view.fighters)).landing) == text


@pytest.mark.parametrize("most", [1, 14, 15, 99, 400])
def test_bins_lose_no_chance(most):
    damage = {amount: Fraction(1, 2 * most) for amount in range(1, most + 1)}
    columns = bins(damage, {most: damage[most]})
    assert len(columns) <= 14
    assert (columns[0].low, columns[-1].high) == (1, most)
    assert sum(column.chance for column in columns) == Fraction(1, 2)
    assert [column.lethal for column in columns if column.lethal] == [damage[most]]


def test_damage_is_called_lethal_only_where_it_always_is():
    damage = dict.fromkeys((1, 2, 3), Fraction(1, 4))
    assert lethal_text(damage, {}) == ""
    assert lethal_text(damage, {2: Fraction(1, 4), 3: Fraction(1, 4)}) == "2+ puts out"
    assert lethal_text(damage, {2: Fraction(1, 8), 3: Fraction(1, 4)}) == "2+ may put out"


def test_an_edge_is_spelt_out():
    view = battle("a> . n<", sheets={"a": sheet("longbow")}).view
    odds = forecast_of(view, strike(1, 2))
    assert ("Close range", "advantage") in [item[:2] for item in modifiers(odds)]


def test_a_blow_that_only_costs_armor_says_so():
    view = battle("a> n<", rule="armor-points", sheets={"n": sheet(armor="plate")}).view
    odds = forecast_of(view, strike(1, 2))
    assert "Harms armor" in [share.label for share in shares(odds)]
    assert caption_of(Outcome(Result.SPLINTERED, NOTHING, 4), (0, 0)).text == "Armor damaged  4"
