from typing import get_args

import pytest

from gambeson.battle import events as ev
from gambeson.battle.commands import Attack
from gambeson.rules.outcome import Result
from gambeson.rules.situation import Intent
from gambeson.ui.battle.animations import ANIMATIONS
from gambeson.ui.battle.blows import REACTIONS
from gambeson.ui.battle.playback import Playback
from gambeson.ui.battle.stage import Marks, Stage
from tests.drawn import battle, kinds, sheet


def staged(app, fight, command):
    stage, shown = Stage(fight.view.board, (320, 200)), []
    playback = Playback(stage, fight.view, shown.append)
    playback.play(fight.watch(command))
    return stage, playback, shown


def test_every_event_and_every_result_has_an_animation():
    assert set(ANIMATIONS) == set(get_args(ev.Event))
    assert set(REACTIONS) == set(Result)


@pytest.mark.parametrize("speed", [1, 4])
@pytest.mark.parametrize(("weapon", "gap"), [("longsword", ""), ("longbow", ". " * 12)])
def test_an_attack_shows_its_result_only_when_it_lands_and_is_over_in_a_second(app, weapon, gap, speed):
    fight = battle(f".a> {gap} .n<", seed=1, sheets={"a": sheet(weapon)})
    before = fight.view
    _, playback, shown = staged(app, fight, Attack(1, 2))
    playback.speed = speed
    playback.update(0.1 / speed)
    assert playback.view is before
    playback.update(0.89 / speed)
    assert "Struck" in kinds(frame.event for frame in shown)
    assert not playback.busy


@pytest.mark.parametrize(
    ("picture", "kind"),
    [
        (".a> .n< .", "Pushed"),
        (".a> .n< #", "Collided"),
        (".2a> .2n< .", "Fell"),
        (".a> .n< _", "Plunged"),
    ],
)
def test_every_end_of_a_shove_is_drawn_and_shown_in_order(app, picture, kind):
    fight = battle(picture, 20, *[1] * 6)
    stage, playback, shown = staged(app, fight, Attack(1, 2, Intent.SHOVE))
    while playback.busy:
        stage.draw(app.painter, playback.view, playback.tableau, Marks())
        playback.update(0.1)
    events = [frame.event for frame in shown]
    assert kind in kinds(events)
    assert events == fight.events[-len(events) :]


def test_a_click_skips_the_animation_and_does_nothing_else(seat):
    seat.open(".a> . . . \n . . . . \n . . . .n<")
    seat.click(seat.at((2, 0)))
    assert seat.director.playback.busy
    seat.click(seat.at((1, 1)))
    assert not seat.director.playback.busy
    assert len(seat.battle.commands) == 1
