from typing import get_args

import pytest
from pygame import Surface

from gambeson.battle import events as ev
from gambeson.battle.actions.guard import Guarding
from gambeson.battle.battle import Frame
from gambeson.battle.choice import DECLINE, Asking
from gambeson.field.geometry import Facing
from gambeson.rules.conditions.grounded import Grounded
from gambeson.rules.outcome import Effect, Result
from gambeson.ui.board.miniatures import Pose, in_person, miniature
from gambeson.ui.board.playback.animations import ANIMATIONS, script_for
from gambeson.ui.board.playback.blows import REACTIONS
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.script import Cue, Posing, Tableau
from gambeson.ui.board.playback.stage import Marks, Stage
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.sound import Sound
from gambeson.ui.words.choices import consequence, option_label
from tests.drawn import battle, kinds, sheet
from tests.orders import shove, strike, throw
from tests.ui.happenings import choice, field, happenings, is_bookkeeping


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
    _, playback, shown = staged(app, fight, strike(1, 2))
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
    stage, playback, shown = staged(app, fight, shove(1, 2))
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


def test_every_variety_of_event_is_seen_and_is_over_in_a_second(app):
    frames = happenings()
    stage = Stage(frames[0].view.board, (320, 200))
    painter = Painter(Surface((320, 200)), 1)
    for event, view in ((frame.event, frame.view) for frame in frames):
        script = script_for(event, Cue(view, view, stage.spot))
        beats = [*script.lead, *script.follow]
        still = isinstance(event, ev.Struck) and event.outcome.stillness
        assert script.seconds < (2 if still else 1), event
        follows_from_another = getattr(event, "cause", None) is ev.Cause.GEAR or (
            isinstance(event, ev.Saved) and not event.passed
        )
        by_hand = getattr(event, "cause", None) is ev.Cause.EDIT
        assert (
            beats
            or script.captions
            or script.banner
            or is_bookkeeping(event)
            or follows_from_another
            or by_hand
        )
        for tableau in (beat.show(0.5) for beat in beats):
            if tableau.tossed or tableau.burst:
                stage.draw(painter, view, tableau, Marks())


def figures_drawn(app, view):
    stage, figures = Stage(view.board, (320, 200)), {}
    stage.diorama.draw = lambda surface, shown, highlights: figures.update({each.key: each for each in shown})
    stage.draw(app.painter, view, Tableau(), Marks())
    return figures


def test_a_thrown_shield_leaves_the_figure_and_lies_on_the_ground(app):
    fight = battle(".a> . .n<", seed=1, sheets={"a": sheet(shield=True)})
    before = figures_drawn(app, fight.view)
    fight.execute(throw(1, 2))
    after = figures_drawn(app, fight.view)
    assert (after[1, None].x, after[1, None].y) == (1, 0)
    assert after[1].sprite is not before[1].sprite


def test_a_flier_hovers_until_it_is_grounded(app):
    view = battle(".a> .n<", sheets={"n": sheet(traits=("flies",))}).view
    flier = view.fighters[2]
    grounded = view.supposing(flier.under(flier.conditions.gaining(Grounded())))
    assert figures_drawn(app, view)[2].level > figures_drawn(app, grounded)[2].level == 0


def test_every_option_says_what_it_leads_to():
    view = field()
    for asked in (choice(Asking.EFFECT, *Effect, DECLINE), choice(Asking.DIRECTION, *Facing)):
        assert all(consequence(view, asked, option) for option in asked.options)
        assert len({option_label(asked, option) for option in asked.options}) == len(asked.options)


def filmed(view, frames, fighter):
    """Each hundredth of a second: the fighter as shown, how it is posed, and what is first heard."""
    heard, film = [], []
    playback = Playback(Stage(view.board, (320, 200)), view, lambda frame: None, heard.append)
    playback.play(frames)
    while playback.busy:
        film.append(
            (playback.view.fighters[fighter], playback.tableau.posings.get(fighter, Posing()), heard[:])
        )
        heard.clear()
        playback.update(0.01)
    return film


def test_a_killing_blow_flows_into_one_fall(app):
    fight = battle(".a> .n<", 19, 8, 20, sheets={"a": sheet("longsword", strength=10)})
    before = fight.view
    film = filmed(before, fight.watch(strike(1, 2)), 2)
    assert fight.view.fighters[2].gone
    unhurt = before.fighters[2].combatant.state
    falling = [posing for shown, posing, _ in film if shown.combatant.state != unhurt and shown.upright]
    assert {each.pose for each in falling} == {Pose.WINDUP, Pose.OUT}
    leans = [abs(each.tilt) for each in falling if each.pose is Pose.WINDUP]
    assert leans == sorted(leans)
    assert sum(heard.count(Sound.FALL) for *_, heard in film) == 1


def test_a_fall_off_a_ledge_lands_once_and_hurts_as_it_lands(app):
    fight = battle(".3a> .3n< .", 20, *[1] * 6)
    before = fight.view
    film = filmed(before, fight.watch(shove(1, 2)), 2)
    landings = [at for at, (*_, heard) in enumerate(film) if Sound.TOPPLE in heard]
    below = [at for at, (shown, *_) in enumerate(film) if shown.cell == (2, 0)]
    hurt = [
        at
        for at, (shown, *_) in enumerate(film)
        if shown.combatant.state != before.fighters[2].combatant.state
    ]
    assert landings == below[:1] == hurt[:1] != []
    assert film[landings[0]][0].prone


def test_turning_about_passes_through_a_side(app):
    view = battle(".a> . .n<").view
    film = filmed(view, [Frame(ev.Turned(1, Facing.WEST), view)], 1)
    assert list(dict.fromkeys(posing.facing for _, posing, _ in film)) == [
        Facing.EAST,
        Facing.SOUTH,
        Facing.WEST,
    ]


def test_a_condition_may_hold_its_bearer_in_a_pose(app):
    view = battle(".a> .n<").view
    fighter = view.fighters[1]
    sprite = figures_drawn(app, view.supposing(fighter.under(fighter.conditions.gaining(Guarding()))))[
        1
    ].sprite
    assert sprite is miniature(in_person(fighter), fighter.side, Facing.EAST, sprite.zoom, Pose.GUARD)


def test_fighters_from_one_sheet_are_drawn_as_different_people(app):
    twin = sheet()
    view = battle(".a> .b> .n<", sheets={"a": twin, "b": twin}).view
    figures = figures_drawn(app, view)
    assert figures[1].sprite is not figures[2].sprite
    assert figures[1, "wedge"].on_top
