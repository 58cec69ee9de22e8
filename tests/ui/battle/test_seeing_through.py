from gambeson.ui.battle.highlights import marks_for
from gambeson.ui.kit.keys import Input


def test_only_pointing_sees_through_those_in_front(seat):
    def revealed():
        return marks_for(seat.planner, seat.screen.shown).revealed

    seat.open("a> . . .\n. b> . n<")
    seat.press(Input.NEXT_FIGHTER, Input.NEXT_FIGHTER)
    assert seat.planner.pointed_at == seat.planner.selected == seat.fighter(1)
    assert revealed() is None
    seat.hover(seat.at((0, 0)))
    assert revealed() == 1
