import pygame

from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.ui.board.diorama.opening import goal_marks, still
from tests.drawn import scenario

OURS, THEIRS = Zone(((1, 0),), Side.A), Zone(((2, 0),), Side.B)


def drawn(goal, *zones):
    return scenario(".a> . . .n<", goal=goal, zones=zones)


def test_zones_take_the_sides_colours_only_where_each_has_its_own():
    [alone], [shared] = (goal_marks(drawn(Goal.REACH, zone)) for zone in (OURS, OURS._replace(side=None)))
    ours, theirs = goal_marks(drawn(Goal.REACH, OURS, THEIRS))
    assert alone == shared
    assert len({alone.colour, ours.colour, theirs.colour}) == 3


def test_a_maps_picture_marks_a_zone_only_if_it_is_the_goal():
    plain, idle, marked = (
        pygame.image.tobytes(still(each, (200, 120)), "RGBA")
        for each in (drawn(Goal.DEFEAT), drawn(Goal.DEFEAT, OURS), drawn(Goal.HOLD, OURS))
    )
    assert plain == idle != marked
