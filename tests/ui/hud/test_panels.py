from dataclasses import replace
from itertools import combinations

import pytest
from pygame import Surface, mask

from gambeson.battle.commands import Use
from gambeson.rules.catalog import all_rules
from gambeson.rules.sheet import Override
from gambeson.ui.board.bars import CHUNK
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.hud import tray
from gambeson.ui.hud.card import FighterCard
from gambeson.ui.hud.forecast import ForecastPanel
from gambeson.ui.hud.solids import die, facets
from gambeson.ui.hud.tray import DiceTray
from gambeson.ui.kit.paint import Painter
from gambeson.ui.words import stats
from gambeson.ui.words.event_text import rolls_of
from tests.orders import forecast_of
from tests.ui.hud.bouts import BOB, GNAT, TITAN, Sprawl, bout, brawl, strike


@pytest.mark.parametrize("rule", [*all_rules(), Sprawl()], ids=lambda rule: rule.id)
@pytest.mark.parametrize(
    ("sheets", "scale"), [((), 1), ((GNAT, TITAN), 1280 / 1440)], ids=["usual", "extreme"]
)
def test_text_stays_on_its_panel_and_clear_of_other_text(app, written, rule, sheets, scale):
    painter = Painter(Surface((1600, 900)), scale)
    battle = bout(rule, *sheets)
    frames, aims = brawl(battle, commands=4)
    drawings = [(ForecastPanel(), aim) for aim in aims]
    drawings += [(DiceTray(), (frame,)) for frame in frames if rolls_of(frame)]
    drawings += [(FighterCard(), (battle.view, fighter)) for fighter in battle.view.fighters.values()]
    for panel, shown in drawings:
        written.clear()
        place = panel.draw(painter, (700, 400), *shown)
        assert written
        assert place.height < 520
        assert [text for text, box in written if not place.inflate(-16, -12).contains(box)] == []
        pairs = combinations(written, 2)
        assert [
            (one[0], other[0]) for one, other in pairs if one[1].inflate(-2, 0).colliderect(other[1])
        ] == []


def test_the_forecast_gives_the_exact_odds_and_what_each_die_needs(painter, written):
    view = bout("two-rolls").view
    ForecastPanel().draw(
        painter, (700, 0), view, *view.fighters.values(), forecast_of(view, Use(1, "strike", 2))
    )
    # 13 in 20 get past the guard, and 5 in 12 of those through chain.
    assert {"35%", "Parried", "38%", "Glances", "27%", "Wounds", "d20  8+", "d12  8+"} <= set(dict(written))


def test_a_panel_is_painted_again_only_when_it_changes(painter, written):
    battle, card = bout("classic", faces=(19, 3)), FighterCard()
    for _ in range(2):
        card.draw(painter, (0, 400), battle.view, battle.view.occupants[2, 0])
    strike(battle)
    card.draw(painter, (0, 400), battle.view, battle.view.occupants[2, 0])
    assert [text for text, _ in written if text.endswith("/12")] == ["12/12", "8/12"]


def test_the_tray_says_what_each_die_needed(painter, written):
    DiceTray().draw(painter, (700, 400), next(filter(rolls_of, strike(bout("two-rolls", faces=(2, 9, 4))))))
    assert [text for text, _ in written if "need" in text] == ["needs 8+", "not needed", "not needed"]


def test_tips_lie_on_the_card_and_say_where_a_number_comes_from(painter):
    view, card = (
        bout("two-rolls", target=replace(BOB, overrides=(Override("two-rolls", "defense", "14"),))).view,
        FighterCard(),
    )
    place = card.draw(painter, (20, 800), view, view.occupants[2, 0])
    tips = {text.split(" = ")[0]: text.splitlines() for _, text in card.tips}
    assert all(place.contains(rect) for rect, _ in card.tips)
    assert tips["Armor (d12)"][:2] == [
        "Armor (d12) = 2 + 2 × T + M, at most 12",
        "= 2 + 2 × 3 + 0, at most 12 = 8",
    ]
    assert any(line.startswith("T is 3 (armor tier") for line in tips["Armor (d12)"])
    assert tips["Defense"] == ["Defense = 14", "Set on this fighter's sheet."]


@pytest.mark.parametrize(
    ("rule", "figure"), [("classic", 16), ("two-rolls", 8), ("opposed", 11), ("wound-reduction", 2)]
)
def test_the_badge_shows_the_number_that_armor_works_through(rule, figure):
    assert stats.armor_figure(bout(rule).view.occupants[2, 0]) == figure


@pytest.mark.parametrize(("sides", "corners"), [(4, 3), (6, 4), (8, 3), (10, 4), (12, 5), (20, 3)])
def test_each_die_has_faces_of_its_own_shape(sides, corners):
    assert {len(facet.corners) for facet in facets(sides)} == {corners}
    assert len(facets(sides)) > 1


def forecast_text(painter, written, rule, *sheets):
    view = bout(rule, *sheets).view
    pair = list(view.fighters.values())
    ForecastPanel().draw(painter, (700, 0), view, *pair, forecast_of(view, Use(1, "strike", 2)))
    return " / ".join(text for text, _ in written)


@pytest.mark.parametrize(
    ("rule", "phrases"),
    [
        ("dice-pool", ["Attack / 3d6  1 success", "Attack total / 3d6  14+", "Their defense roll / 2d6"]),
        ("low-roll-riposte", ["Draws a free attack / 25%"]),
        ("block-die", ["Glances, yet does damage / 100%"]),
        ("battle-in-the-mind", ["Put out in return"]),
    ],
)
def test_the_forecast_gives_what_is_special_about_a_rule(painter, written, rule, phrases):
    text = forecast_text(painter, written, rule)
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_forecast_gives_the_chance_of_each_effect_on_offer(painter, written):
    assert "May make the target bleed / 5%" in forecast_text(painter, written, "margin-tiers", BOB, TITAN)


def test_no_number_is_labelled_with_an_identifier():
    labels = {stat.label for rule in all_rules() for stat in stats.stats(bout(rule).view.occupants[2, 0])}
    assert {"Armor (d12)", "To wound"} <= labels
    assert [label for label in labels if "_" in label or label[-1].isdigit()] == []


def test_the_largest_pools_fit_in_the_tray_with_every_die_and_caption(painter, written, monkeypatch):
    dice, drawn = [6, 5] * 6 + [1] * 12 + [4], []
    monkeypatch.setattr(tray, "die", lambda *how: drawn.append(how) or die(*how))
    DiceTray().draw(painter, (700, 400), next(filter(rolls_of, strike(bout(Sprawl(), faces=dice)))))
    assert [face for _, face, *_ in drawn[-25:]] == dice
    assert min(size for _, _, size, *_ in drawn) >= 24
    assert {"got 12, needs 3", "got 0, needs 5"} <= set(dict(written))


def test_the_cards_bar_drains_as_the_tags_does(painter):
    view, card = bout("classic").view, FighterCard()
    whole = view.fighters[1].combatant
    hurt = view.fighters[1]._replace(combatant=whole._replace(state=whole.state.having("hp", 1)))

    def white(drain):
        painter.surface.fill("black")
        card.draw(painter, (20, 400), view, hurt, drain)
        return mask.from_threshold(painter.surface, CHUNK, (1, 1, 1)).count()

    early, late = (white(Drain(tuple(whole.gauges), share)) for share in (0, 0.8))
    assert early > 2 * late > 100 > white(None)
