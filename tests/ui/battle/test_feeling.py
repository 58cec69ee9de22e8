import random
from dataclasses import replace

import pytest
from pygame import FRect, Surface

from gambeson.battle import events as ev
from gambeson.battle.battle import Frame
from gambeson.battle.components import Fate
from gambeson.files.preferences import INSTANT, Preferences
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.situation import Situation
from gambeson.ui.board.bars import trailing_chunk
from gambeson.ui.board.playback.animations import script_for
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.board.playback.idle_motion import draw_stirrings
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.script import Cue
from gambeson.ui.board.playback.specks import AGES, Shape, speck
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.hud import tray
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.sound import Sound
from tests.drawn import battle, sheet
from tests.orders import shove, strike
from tests.ui.happenings import field, happenings

TOLD_APART = ("missed", "dodged", "parried", "blocked", "glanced", "worn", "wounded", "splintered")


def blow(view, result, **more):
    state = view.fighters[2].combatant.state
    return ev.Struck(1, 2, Situation(), state, Outcome(result, state, **more), ())


def script(event, view):
    return script_for(event, Cue(view, view, Stage(view.board, (320, 200)).spot))


def watching(view, **preferences):
    heard, stage = [], Stage(view.board, (320, 200))
    playback = Playback(stage, view, lambda frame: None, heard.append)
    playback.follow(Preferences(**preferences))
    return stage, playback, heard


def test_ten_ends_of_a_blow_each_have_their_own_sound_sign_and_motion(app):
    view = field()
    events = [blow(view, Result(name)) for name in TOLD_APART]
    events += [blow(view, Result.WOUNDED, critical=True), ev.Left(2, Fate.OUT)]
    follows = [script(event, view).follow for event in events]
    sounds = {tuple(beats[0].sounds) for beats in follows}
    signs = {
        frozenset(each.matter.shape for each in beats[0].sprays if each.matter.sign) for beats in follows
    }
    motions = {
        repr([(each.spot, each.pose) for each in beats[-1].show(0.4).posings.values()]) for beats in follows
    }
    assert len(sounds) == len(signs) == len(motions) == 10
    assert frozenset() not in signs


@pytest.mark.parametrize(("weapon", "gap"), [("longsword", ""), ("longbow", ". " * 14)])
def test_every_ordinary_attack_is_under_a_second(app, weapon, gap):
    view = battle(f".a> {gap} .n<", sheets={"a": sheet(weapon)}).view
    for result in Result:
        for critical in (False, True):
            assert script(blow(view, result, critical=critical), view).seconds < 1


def test_every_sound_of_battle_is_in_some_script(app):
    frames = happenings()
    wet = battle("~a> .n<").view
    scripts = [script(each.event, each.view) for each in frames] + [script(ev.Floored(1), wet)]
    view, bow = field(), battle(".a> . .n<", sheets={"a": sheet("longbow")}).view
    scripts += [script(blow(on, Result.WOUNDED, critical=True), on) for on in (view, bow)]
    stances = ("brace", "cover", "quake", "riposte", "watch")
    scripts += [script(ev.Acted(1, each, ""), view) for each in stances]
    scripts.append(script(replace(blow(bow, Result.MISSED), action="pin-down"), bow))
    heard = {sound for each in scripts for beat in (*each.lead, *each.follow) for sound in beat.sounds}
    assert set(Sound) - heard == {Sound.DICE, Sound.VICTORY, Sound.DEFEAT, Sound.CLICK, Sound.REFUSE}


def test_the_battle_screen_plays_the_dice_and_the_victory(seat, monkeypatch):
    heard = []
    monkeypatch.setattr(seat.app.sounds, "play", heard.append)
    seat.open(".a> .n< _")
    for _ in range(20):
        seat.director.order(shove(1, 2))
        seat.ready()
        for _ in range(2):
            seat.director.end_turn()
            seat.ready()
    assert {Sound.TURN, Sound.DICE, Sound.PLUNGE, Sound.VICTORY} <= set(heard)


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_leaves_the_signs_but_no_shake_flash_or_spray(app, calm):
    view = field()
    _, playback, heard = watching(view, reduced_motion=calm)
    playback.play([Frame(blow(view, Result.WOUNDED, critical=True), view)])
    playback.update(0.35)
    flashes = any(each.flash for each in playback.tableau.posings.values())
    signs = {each.matter.sign for each in playback.particles.flying}
    assert (bool(playback.jolt), flashes, False in signs) == (not calm,) * 3
    assert True in signs
    assert Sound.CRITICAL in heard


def test_instant_speed_and_skipping_leave_nothing_moving(app):
    for speed, finish in ((INSTANT, lambda each: each.update(0)), (1, Playback.skip)):
        fight = battle(".a> .n<", 19, 3)
        _, playback, heard = watching(fight.view, speed=speed)
        playback.play(fight.watch(strike(1, 2)))
        finish(playback)
        assert not (playback.busy or playback.particles.flying or playback.drains or playback.jolt)
        assert playback.tumble == 1
        assert playback.captions
        assert (Sound.WOUND in heard) == (speed == INSTANT)


def test_the_duel_of_minds_darkens_all_but_the_two_and_spares_the_global_dice(app):
    view, chance = field(), random.getstate()
    stage, playback, _ = watching(view)
    playback.play([Frame(blow(view, Result.WOUNDED, stillness=True), view)])
    playback.update(0.6)
    painter = Painter(Surface((320, 200)), 1)
    painter.surface.fill("white")
    draw_stirrings(painter, stage, playback)
    assert painter.surface.get_at((0, 0)).r < 80
    assert painter.surface.get_at(stage.point((0, 0), 1.5).lerp(stage.point((1, 0), 1.5), 0.5)).r > 240
    playback.update(0.7)
    assert playback.particles.flying
    assert random.getstate() == chance


def test_the_dice_show_no_number_until_they_settle_on_those_rolled(app, monkeypatch):
    fight, faces, die = battle(".a> .n<", 19, 3), [], tray.die
    monkeypatch.setattr(tray, "die", lambda *how: faces.append(how[1]) or die(*how))
    _, playback, _ = watching(fight.view)
    playback.play(fight.watch(strike(1, 2)))
    for seconds, expected in ((0.1, []), (0.3, [19, 3])):
        playback.update(seconds)
        tray.DiceTray().draw(app.painter, (700, 400), playback.roll, playback.tumble)
        assert faces == expected
    assert list(playback.drains) == [2]


def test_the_lost_part_of_a_bar_lingers_and_then_shrinks():
    was = field().fighters[2].combatant.gauges[0]._replace(value=8, most=10)
    now, bar = was._replace(value=4), FRect(0, 0, 100, 6)
    spans = [trailing_chunk(bar, now, Drain((was,), share)) for share in (0, 0.3, 0.7)]
    assert [(round(each.left), round(each.right)) for each in spans] == [(40, 80), (40, 80), (40, 60)]
    assert trailing_chunk(bar, was, Drain((was,))) is None


def test_every_shape_can_be_seen_all_through_its_life():
    for shape in Shape:
        assert all(speck(shape, "#ffffff", 48, 30, age).get_bounding_rect(8) for age in range(AGES)), shape


def test_a_blow_with_no_dice_replaces_the_last_roll_and_rattles_nothing(app):
    view = field()
    _, playback, heard = watching(view)
    frame = Frame(blow(view, Result.SPLINTERED), view)
    playback.play([frame])
    playback.update(0.4)
    assert playback.roll is frame
    assert Sound.DICE not in heard
