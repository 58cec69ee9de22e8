from dataclasses import replace
from heapq import heappop
from itertools import combinations
from random import Random

import pytest
from pygame import FRect

from gambeson.battle.components import Fate, Gone
from gambeson.battle.muster import names_of
from gambeson.files.maps import load_map, shipped_maps
from gambeson.rules.condition import Conditions
from gambeson.rules.conditions.prone import Prone
from gambeson.ui.board.playback.script import Tableau
from gambeson.ui.board.playback.stage import Marks, Stage
from gambeson.ui.hud import spacing
from gambeson.ui.hud.spacing import GIRTH
from gambeson.ui.hud.tags import LONGEST_NAME, NAME_SIZE, Tags
from gambeson.ui.kit.paint import Painter, Typeface
from tests.drawn import battle
from tests.ui.hud.bouts import Sprawl, bout

PANEL = FRect(700, 200, 312, 180)


def crowd(seed, spread=120):
    view, whim = bout(Sprawl()).view, Random(seed)
    model = view.occupants[1, 0]
    fighters = {
        id_: model._replace(id=id_, conditions=Conditions.of([Prone()] * (id_ % 3 == 0))) for id_ in range(12)
    }
    bounds = {
        id_: FRect(650 + whim.random() * spread, 400 + whim.random() * spread, 50, 80) for id_ in fighters
    }
    return replace(view, fighters=fighters), bounds


@pytest.mark.parametrize("spread", [0, 120, 400])
@pytest.mark.parametrize("seed", range(5))
def test_no_tag_covers_another_and_none_moves_by_itself(painter, seed, spread):
    tags, scene = Tags(), crowd(seed, spread)
    tags.draw(painter, *scene, avoid=[PANEL])
    first = tags.places
    assert len(first) == 12
    assert not any(one.colliderect(other) for one, other in combinations([PANEL, *first.values()], 2))
    tags.draw(painter, *scene, avoid=[PANEL])
    assert tags.places == first


def test_a_tag_sits_over_its_fighter_and_on_the_screen(painter):
    tags, (view, _) = Tags(), crowd(0)
    tags.draw(painter, view, {1: FRect(300, 300, 50, 80), 2: FRect(-20, 0, 50, 80)})
    assert tags.places[1].midbottom == (325, 299)
    assert tags.places[2].top == 0 <= tags.places[2].left < 30


def test_those_who_are_gone_or_out_of_sight_have_none(painter):
    tags, (view, _) = Tags(), crowd(0)
    view = view.supposing(view.fighters[0]._replace(gone=Gone(Fate.OUT)))
    bounds = {0: (300, 300, 50, 80), 1: (-500, 0, 50, 80), 2: (720, 220, 50, 80), 3: (100, 300, 50, 80)}
    tags.draw(painter, view, bounds, avoid=[PANEL])
    assert list(tags.places) == [3]


def test_in_a_crowd_only_the_fighter_in_focus_has_a_whole_tag(painter):
    view, tags = battle("a> n< b< . . o<").view, Tags()
    tags.draw(painter, view, {id_: (200 * id_, 300, 40, 80) for id_ in view.fighters}, focus={1})
    whole = tags.places[1].width
    assert tags.places[3].width < whole == tags.places[4].width


def test_tags_go_along_with_a_pan_and_still_keep_clear(painter):
    tags, (view, bounds) = Tags(), crowd(1)
    for rise in range(0, 420, 13):
        tags.draw(painter, view, {id_: each.move(0, -rise) for id_, each in bounds.items()}, avoid=[PANEL])
        places = [PANEL, *tags.places.values()]
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))
        assert all(map(FRect(0, 0, 1600, 900).contains, places))


def scrum():
    view = battle("a> n< b<\no> c< p<\nd> q< .").view
    feet = {each.id: (400 + 45 * (x - y), 400 + 22 * (x + y)) for (x, y), each in view.occupants.items()}
    return view, {id_: FRect(0, 0, 70, 110).move_to(midbottom=at) for id_, at in feet.items()}


@pytest.mark.parametrize("focus", range(1, 9))
def test_in_a_scrum_no_tag_covers_a_fighter(painter, focus):
    tags, (view, bounds) = Tags(), scrum()
    for whole in ((), {focus}):
        tags.draw(painter, view, bounds, focus=whole)
        bodies = [each.scale_by(GIRTH, 1) for each in bounds.values()]
        assert len(tags.places) == 8
        assert all(place.collidelist(bodies) < 0 for place in tags.places.values())
        assert not any(one.colliderect(other) for one, other in combinations(tags.places.values(), 2))
    front = view.occupants[1, 2].id
    assert tags.places[front].top >= bounds[front].bottom


def test_no_tag_flees_from_a_lunge(painter):
    tags, (view, bounds) = Tags(), scrum()
    tags.draw(painter, view, bounds)
    before, middle = tags.places, view.occupants[1, 1].id
    tags.draw(painter, view, bounds | {middle: bounds[middle].move(30, -15)}, moving=[middle])
    assert {**tags.places, middle: None} == {**before, middle: None}


def test_only_those_in_front_hide_a_fighter(painter):
    view, _ = scrum()
    stage = Stage(view.board, painter.size)
    back, middle = view.occupants[0, 0].id, view.occupants[1, 1].id
    bounds = stage.draw(painter, view, Tableau(), Marks(revealed=back))
    assert middle in stage.hiding(view, back, bounds)
    assert back not in stage.hiding(view, middle, bounds)


def test_one_who_walks_up_to_the_front_of_a_scrum_takes_its_tag_under_its_base(painter):
    tags, (view, bounds) = Tags(), scrum()
    front = view.occupants[1, 2].id
    tags.draw(painter, view, bounds | {front: bounds[front].move(0, 300)})
    tags.draw(painter, view, bounds, moving=[front])
    tags.draw(painter, view, bounds)
    assert tags.places[front].top >= bounds[front].bottom


def host():
    """Sixty in a block, too close for all their tags."""
    view, _ = crowd(0)
    fighters = {id_: view.fighters[1]._replace(id=id_) for id_ in range(60)}
    bounds = {id_: FRect(600 + 24 * (id_ % 10), 500 + 16 * (id_ // 10), 30, 50) for id_ in fighters}
    return replace(view, fighters=fighters), bounds


def test_a_host_panned_under_a_panel_keeps_its_tags_apart_with_little_searching(painter, monkeypatch):
    tags, (view, bounds), looks = Tags(), host(), []
    tags.draw(painter, view, bounds, avoid=[PANEL])
    monkeypatch.setattr(spacing, "heappop", lambda queue: looks.append(1) or heappop(queue))
    for rise in range(13, 520, 13):
        looks.clear()
        tags.draw(painter, view, {id_: each.move(0, -rise) for id_, each in bounds.items()}, avoid=[PANEL])
        places = [PANEL, *tags.places.values()]
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))
        assert all(map(FRect(0, 0, 1600, 900).contains, places))
        assert len(places) - 1 == sum(not PANEL.contains(each.move(0, -rise)) for each in bounds.values())
        assert len(looks) < 1500


def test_tags_that_wait_their_turn_in_a_pan_are_back_overhead_when_it_ends(painter, monkeypatch):
    monkeypatch.setattr(spacing, "MOST_REVIEWS", 0)
    tags, (view, _) = Tags(), crowd(0)
    for top in (0, 50, 50):
        tags.draw(painter, view, {id_: FRect(200 * id_, top, 50, 80) for id_ in (1, 2)})
    assert [tags.places[id_].midbottom for id_ in (1, 2)] == [(225, 49), (425, 49)]


def test_in_a_file_of_three_no_tag_lies_on_the_foremost_and_each_is_named(painter, monkeypatch):
    view, tags, texts = battle("a> . .\n. n< .\n. . o<").view, Tags(), []
    monkeypatch.setattr(Painter, "text", lambda self, text, *_, **__: texts.append(text))
    bounds = {id_: FRect(400, 300 + 44 * id_, 70, 110) for id_ in view.fighters}
    tags.draw(painter, view, bounds)
    bodies = [each.scale_by(GIRTH, 1) for each in bounds.values()]
    assert all(place.collidelist(bodies) < 0 for place in tags.places.values())
    assert tags.places[3].top >= bounds[3].bottom
    assert texts == ["a", "n", "o"]


def test_the_dying_are_named_and_leave_the_place_overhead_to_whoever_stands_there(painter, monkeypatch):
    view, tags, texts = battle("a> b> . . n<").view, Tags(), []
    view = view.supposing(view.fighters[1]._replace(gone=Gone(Fate.OUT)))
    monkeypatch.setattr("gambeson.ui.hud.tags.dying", lambda fighter: fighter.id == 1)
    monkeypatch.setattr(Painter, "text", lambda self, text, *_, **__: texts.append(text))
    tags.draw(painter, view, {1: FRect(390, 350, 90, 50), 2: FRect(400, 300, 70, 110)})
    assert "a" in texts and "b" not in texts
    assert tags.places[2].midbottom == (435, 299)


def test_no_name_on_a_shipped_map_is_cut_short(painter):
    names = {name for each in shipped_maps() for name in names_of(load_map(each))}
    assert max(painter.measure(name, NAME_SIZE, Typeface.BOLD) for name in names) <= LONGEST_NAME
