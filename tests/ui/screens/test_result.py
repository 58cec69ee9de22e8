from dataclasses import replace

import pytest

from gambeson.ai import make_player
from gambeson.battle import events as ev
from gambeson.battle.battle import Battle
from gambeson.battle.commands import EndTurn
from gambeson.battle.components import Fate, Gone
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.battle.verdict import Reason, Verdict
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Facing
from gambeson.files.sheets import load_fighter
from gambeson.lab.luck import Fortune, Luck
from gambeson.match.match import Match
from gambeson.match.setup import Setup
from gambeson.rules.catalog import find_rule
from gambeson.rules.counts import NOTHING
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import Harm
from gambeson.ui.dialogs.deeds import records
from gambeson.ui.dialogs.luck_panel import account_of, courses, verdict_on
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scene import Scene
from gambeson.ui.screens.setup.scene import SetupScene
from gambeson.ui.words.endings import reason_text

RULES = (find_rule(), find_rule())
CORRIDOR = Scenario(
    Board(3, 1, {(x, 0): Tile() for x in range(3)}),
    (
        Placement("archer", load_fighter("archer"), Side.A, (0, 0), Facing.EAST, "Wren"),
        Placement("knight", load_fighter("knight"), Side.A, (1, 0), Facing.EAST, "Aldith"),
        Placement("goblin", load_fighter("goblin"), Side.B, (2, 0), Facing.WEST, "Snik"),
    ),
    title="Corridor",
)


@pytest.fixture(scope="module")
def won_by_blue():
    battle = Battle(CORRIDOR, RULES, seed=1)
    assert Match(battle, {side: make_player("normal", 1) for side in Side}).play_out().winner is Side.A
    return battle


def show(app, battle, players=(None, "normal")):
    app.push(Scene(app))
    app.push(ResultScene(app, Setup(CORRIDOR, RULES, players, seed=-1), battle))
    return app.scene


@pytest.mark.parametrize(
    ("players", "headline"),
    [
        ((None, "normal"), "Victory"),
        (("normal", None), "Defeat"),
        ((None, None), "Blue wins"),
        (("normal", "random"), "Blue wins"),
    ],
)
def test_the_headline_speaks_to_whoever_played(app, driver, won_by_blue, players, headline):
    assert show(app, won_by_blue, players).headline == headline
    assert driver.step()


@pytest.mark.parametrize(
    ("players", "loser"),
    [((None, "normal"), "The enemy"), (("normal", None), "Your side"), ((None, None), "Orange")],
)
def test_the_reason_is_told_from_the_viewers_side(app, won_by_blue, players, loser):
    assert show(app, won_by_blue, players).reason == f"{loser} has nobody left in the fight."


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_for_a_win_says_whose_doing_it_was(reason):
    if reason in (Reason.ALL_DOWN, Reason.BOTH_GOALS, Reason.STALEMATE, Reason.DEADLOCK, Reason.ROUND_LIMIT):
        assert reason_text(Verdict(None, reason, 3), Side.A) == reason
        return
    of_loser = reason in (Reason.DEFEAT, Reason.SLEW)
    verdict = Verdict(Side.B, reason, 3)
    assert reason_text(verdict).startswith("Blue" if of_loser else "Orange")
    assert reason_text(verdict, Side.A).startswith("Your side" if of_loser else "The enemy")


def test_a_draw(app, driver):
    apart = replace(CORRIDOR, placements=CORRIDOR.placements[1:], rounds=1)
    battle = Battle(apart, RULES, seed=1)
    for side in Side:
        battle.execute(EndTurn(side))
    assert show(app, battle).headline == "A draw"
    assert driver.step()


def test_a_rematch_differs_only_in_its_seed(app, driver, won_by_blue, started):
    match = show(app, won_by_blue).match
    driver.press(Input.CONFIRM)  # still meant for the last blow's animation
    assert not started
    driver.settle()
    driver.press(Input.CONFIRM)
    assert started[0].seed != match.seed and replace(started[0], seed=match.seed) == match


def test_a_stray_click_leaves_the_result_up_and_set_up_remembers_the_match(app, driver, won_by_blue):
    match = show(app, won_by_blue).match
    driver.click((3, 3))
    driver.click("Change set-up")
    assert isinstance(app.scene, SetupScene) and app.scene.match == match


def after(view, ends):
    return replace(
        view, fighters={key: each._replace(gone=ends.get(key)) for key, each in view.fighters.items()}
    )


@pytest.mark.parametrize(
    ("fate", "word"), [(Fate.DEAD, "Slain"), (Fate.YIELDED, "Yielded"), (Fate.FLED, "Fled")]
)
def test_a_fate_is_the_last_word_on_a_fighter_who_is_felled_only_once(fate, word):
    view = Battle(CORRIDOR, RULES, seed=1).view
    _, aldith, snik = view.fighters
    events = [
        ev.RoundBegan(2),
        ev.Left(snik, Fate.OUT, aldith),
        ev.RoundBegan(3),
        ev.Left(snik, fate, aldith),
    ]
    _, victor, loser = records(after(view, {snik: Gone(fate)}), events)
    assert (loser.fate, victor.felled) == (f"{word}  ·  round 2", ["Snik"])


def test_deeds_are_credited_to_the_enemy_who_caused_them():
    view = Battle(CORRIDOR, RULES, seed=1).view
    wren, aldith, snik = view.fighters

    def dealing(damage):
        return Outcome(Result.WOUNDED if damage else Result.MISSED, NOTHING, damage)

    events = [
        ev.RoundBegan(3),
        ev.Struck(aldith, snik, Situation(), NOTHING, dealing(0), ()),
        ev.Struck(aldith, snik, Situation(), NOTHING, dealing(4), ()),
        ev.Contested(aldith, snik, Intent.TRIP, False, ()),
        ev.Contested(aldith, snik, Intent.SHOVE, True, ()),
        ev.Harmed(snik, Harm.fall(2), aldith, NOTHING, dealing(5), ()),
        ev.Harmed(wren, Harm.fall(2), aldith, NOTHING, dealing(9), ()),
        ev.Left(wren, Fate.OUT, aldith),
        ev.RoundBegan(4),
        ev.Left(snik, Fate.OUT, aldith, vanished=True),
    ]
    view = after(view, {wren: Gone(Fate.OUT), snik: Gone(Fate.OUT, vanished=True)})
    assert [(each.fate, each.deeds, each.felled) for each in records(view, events)] == [
        ("Felled  ·  round 3", "Struck no blow", []),
        ("In the fight  ·  unhurt", "Landed 1 of 2 attacks  ·  9 damage  ·  1 shove", ["Snik"]),
        ("Lost in the chasm  ·  round 4", "Struck no blow", []),
    ]


def test_the_luck_chart_ends_at_each_sides_harm_less_what_was_expected(app, won_by_blue):
    sides = show(app, won_by_blue).luck
    assert sides[Side.A].rolls
    for side, line in courses(sides, won_by_blue.view.progress.round).items():
        assert (line[0][1], line[-1][1]) == (0, pytest.approx(sides[side].harm - sides[side].expected))


def test_the_luck_chart_gives_every_round_the_same_width_even_one_with_no_rolls():
    roll = Fortune(1, 0, None, 2, 1, 1, 0, 0)
    rolls = [roll._replace(round=round_, order=order) for order, round_ in enumerate((1, 1, 3))]
    lines = courses({Side.A: Luck(rolls), Side.B: Luck([])}, 4)
    assert lines[Side.A] == [(0, 0), (0.5, 1), (1, 2), (2, 2), (3, 3), (4, 3)]


@pytest.mark.parametrize(
    ("harm", "word", "rank"),
    [
        (3, "Charmed dice", "Luckier than about 98%"),
        (1, "Fair dice", "Luckier than about 50%"),
        (0, "Unlucky", "Unluckier than about 84%"),
    ],
)
def test_luck_is_put_in_words(harm, word, rank):
    luck = Luck([Fortune(1, 0, None, harm, 1, 1, 0, 0)])
    assert (verdict_on(luck), account_of(luck)[0]) == (word, f"{rank} of battles")
