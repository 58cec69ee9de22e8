"""Actions and a condition that are defined only here get all that the game's own do."""

import pytest

from gambeson.battle import action as registry
from gambeson.battle import events as ev
from gambeson.battle.action import Action, actions_of
from gambeson.battle.attack import Attack
from gambeson.battle.battle import Frame
from gambeson.battle.commands import Use
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.simple import Gain, Tell
from gambeson.battle.steps.striking import Swing
from gambeson.field.geometry import towards
from gambeson.rules.condition import Condition, Mood, condition_kinds
from gambeson.ui.battle.action_keys import keys_for
from gambeson.ui.battle.panels.preview_panel import preview_items
from gambeson.ui.battle.panels.tiles import extras_for, tiles_for
from gambeson.ui.kit import keys
from gambeson.ui.kit.keys import SLOT_KEYS
from gambeson.ui.kit.paint import Icon, Painter
from gambeson.ui.words.event_text import tell
from gambeson.ui.words.states import states_of
from tests.drawn import sheet
from tests.orders import dash, guard

BETWEEN = """
    .  .o>  .a>  .n<  .  .
    .  .    .    .    .  .
"""
STOUT = {name: sheet(level=9) for name in "ano"}


def forget_actions():
    for cache in (registry.action_kinds, registry._found, registry.actions_of):
        cache.cache_clear()


@pytest.fixture
def new(monkeypatch):
    """The classes register themselves, so they are made afresh in copies of the registries."""
    monkeypatch.setattr(registry, "_KINDS", dict(registry.action_kinds()))
    monkeypatch.setattr("gambeson.rules.condition._KINDS", dict(condition_kinds()))

    class Dizzy(Condition):
        id, name, meaning = "dizzy", "Dizzy", "Sees two of everything."
        icon, mood = "no such icon", Mood.GRAVE
        gained = "{target} sees stars."

    class Whirl(Attack):
        """Lends its aim to the spin."""

    class Spin(Action[None]):
        id, name, story = "spin", "Spin", "{user} spins."
        icon, motion = "no such icon", "no such motion"

        def targets(self, view, fighter, among):
            return (None,)

        def origins(self, view, fighter, target, cells):
            return [[cell] for cell in cells]

        def steps(self, view, fighter, target):
            near = view.enemies_beside(fighter.cell, fighter.side)
            blows = [Swing(each, fighter, self, Whirl().aim(view, fighter, each)) for each in near]
            return [Tell(fighter, ev.Acted(fighter.id, self.id, self.story)), *blows, Gain(fighter, Dizzy())]

    class Clout(Attack):
        id, name, story = "clout", "Clout", "{attacker} clouts."

        def steps(self, view, fighter, target):
            push = Push(target, fighter, towards(fighter.cell, target.cell))
            return [*super().steps(view, fighter, target), push, Gain(target, Dizzy())]

    forget_actions()
    yield Clout
    monkeypatch.undo()
    forget_actions()


def drawn_words(seat, monkeypatch):
    words, text = [], Painter.text
    with monkeypatch.context() as patch:
        patch.setattr(
            Painter, "text", lambda self, *given, **how: words.append(given[0]) or text(self, *given, **how)
        )
        seat.screenshot()
    return words


def log_of(seat):
    return [str(line) for event in seat.battle.events for line in tell(Frame(event, seat.battle.view))]


def tile_of(seat, label):
    return next(each for each in (*tiles_for(seat.planner), *extras_for(seat.planner)) if each.label == label)


def test_a_new_attack_has_a_button_a_forecast_a_push_and_its_lines(new, seat, monkeypatch):
    seat.open(BETWEEN, sheets=STOUT)
    seat.click("Clout")
    seat.hover(seat.at((3, 0)))
    assert {"Clout, d8", "Dizzy", "Pushed one cell"} <= set(drawn_words(seat, monkeypatch))
    seat.click(seat.at((3, 0)))
    seat.ready()
    assert seat.battle.commands == [Use(1, "clout", 2)]
    assert "a clouts." in " ".join(log_of(seat))
    assert "n sees stars." in log_of(seat)
    assert "Dizzy" in [each.word for each in states_of(seat.fighter(2), seat.battle.view)]


def test_a_new_action_that_is_aimed_at_nothing_shows_its_odds_before_it_is_taken(new, seat, monkeypatch):
    seat.open(BETWEEN, sheets=STOUT)
    tile = tile_of(seat, "Spin")
    assert tile.icon is Icon.STAR
    seat.press(tile.action)
    assert not seat.battle.commands
    assert len(seat.planner.plan.preview.forecasts) == 2
    assert {"n", "o", "Dizzy"} <= set(drawn_words(seat, monkeypatch))
    seat.press(keys.Input.CONFIRM)
    seat.ready()
    assert seat.battle.commands == [Use(1, "spin")]
    assert "a spins." in log_of(seat)


def test_a_new_attack_is_among_the_threats(new, seat):
    seat.open(".a> . .n< \n . . .", sheets=STOUT)
    seat.hover(seat.at((0, 1)))
    seat.settle()
    assert {"clout", "spin"} <= {each.means for each in seat.screen.lookout.danger.rows}


def test_a_dozen_actions_each_have_a_key_and_fit_a_small_window(new, seat):
    for number in range(2):
        type(f"Feint{number}", (new,), {"id": f"feint-{number}", "name": f"Long feint {number}"})
    seat.resize((1280, 720))
    seat.open(BETWEEN, "dice-pool", sheets=STOUT | {"a": sheet(shield=True, moves=())})
    actions, fighter = seat.planner.prospects.actions, seat.fighter(1)
    assert len({keys_for(fighter.sheet)[each] for each in actions}) == len(actions) == 12
    labels = [*(each.label(fighter) for each in actions), "Move", "End turn", "Pool"]
    places = [seat.widget(label).rect.inflate(-1, -1) for label in labels]
    assert all(seat.app.view.contains(place) for place in places)
    assert all(len(place.collidelistall(places)) == 1 for place in places)


def test_what_everyone_can_do_has_the_same_key_for_everyone(new):
    class Bash(new):
        id, name, place = "bash", "Bash", 11

        @classmethod
        def variants(cls, sheet):
            return (0,) * sheet.shield

    bare, shielded = sheet(), sheet(shield=True)
    assert all(
        keys_for(shielded)[each] is keys_for(bare)[each] for each in actions_of(bare) if not each.special
    )


@pytest.mark.parametrize(
    ("label", "key", "command", "foreseen"),
    [("Guard", SLOT_KEYS[0], guard(1), "On guard"), ("Dash", SLOT_KEYS[1], dash(1), "Move of 8")],
)
def test_pointing_at_a_button_shows_what_its_key_does_at_once(seat, label, key, command, foreseen):
    seat.open(BETWEEN, sheets={"a": sheet(speed=4)})
    seat.hover(label)
    assert [each.value for each in preview_items(seat.planner.plan)] == [foreseen]
    seat.press(key)
    seat.ready()
    assert seat.battle.commands == [command]


def test_a_trait_is_on_the_card_and_not_on_the_tag(seat, monkeypatch):
    seat.open(BETWEEN, sheets={"n": sheet(traits=("regenerates",))})
    seat.hover(seat.at((3, 0)))
    assert "Regenerates" in drawn_words(seat, monkeypatch)
    assert not states_of(seat.fighter(2), seat.battle.view)


def test_a_fighter_who_has_moved_dashes_and_moves_again(seat):
    seat.open(".a> . . . . . . .n<", sheets={"a": sheet(speed=2)})
    for place in (seat.at((2, 0)), "Dash", seat.at((4, 0))):
        seat.click(place)
        seat.ready()
    assert seat.fighter(1).cell == (4, 0)
