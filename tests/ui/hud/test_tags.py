from itertools import combinations

import pytest
from pygame import FRect

from gambeson.battle.components import Fate, Gone
from gambeson.battle.muster import names_of
from gambeson.files.maps import load_map, shipped_maps
from gambeson.rules.conditions.bleeding import Bleeding
from gambeson.ui.board.playback.script import Tableau
from gambeson.ui.board.playback.stage import Marks, Stage
from gambeson.ui.board.tags import LONGEST_NAME, NAME_SIZE
from gambeson.ui.kit.paint import Painter, Typeface
from tests.drawn import battle

SCRUM = "a> n< b<\no> c< p<\nd> q< ."


def staged(painter, view, flat=False, named=()):
    stage = Stage(view.board, (640, 480))
    stage.fit(painter := Painter(painter.surface.subsurface(0, 0, 640, 480), 1), FRect(0, 0, 640, 480))
    if flat:
        stage.camera.toggle_flat()
    stage.draw(painter, view, Tableau(), Marks())
    stage.draw_tags(painter, view, named)
    return stage


def bleeding(view, *ids):
    for fighter in (view.fighters[id_] for id_ in ids):
        view = view.supposing(fighter.under(fighter.conditions.gaining(Bleeding())))
    return view


@pytest.mark.parametrize("flat", [False, True])
def test_in_a_scrum_every_tag_has_the_same_place_by_its_base_and_covers_no_other(painter, flat):
    view = bleeding(battle(SCRUM).view, *range(1, 9))
    stage = staged(painter, view, flat, named={3})
    bars = {id_: places[0] for id_, places in stage.tags.places.items()}
    offsets = {
        tuple(round(bars[each.id].midtop - stage.point(cell))) for cell, each in view.occupants.items()
    }
    assert len(bars) == 8 and len(offsets) == 1
    for one, other in combinations(stage.tags.places.values(), 2):
        assert all(place.collidelist(other) < 0 for place in one)


def test_a_condition_adds_a_chip_and_the_fallen_have_no_tag(painter):
    view = bleeding(battle("a> b> n<").view, 1)
    view = view.supposing(view.fighters[3]._replace(gone=Gone(Fate.OUT)))
    assert {id_: len(each) for id_, each in staged(painter, view).tags.places.items()} == {1: 2, 2: 1}


def test_only_the_fighters_asked_for_are_named(painter, monkeypatch):
    names = []
    monkeypatch.setattr("gambeson.ui.board.playback.stage.draw_name", lambda _, who, at: names.append(who.id))
    staged(painter, battle("a> b> n<").view, named={2})
    assert names == [2]


def test_no_name_on_a_shipped_map_is_cut_short(painter):
    names = {name for each in shipped_maps() for name in names_of(load_map(each))}
    assert max(painter.measure(name, NAME_SIZE, Typeface.BOLD) for name in names) <= LONGEST_NAME
