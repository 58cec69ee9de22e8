from gambeson.ui.kit.keys import Input


def test_from_above_each_side_is_picked_truly_and_a_click_attacks(seat):
    seat.open("a> . . n<\n. . . .")
    seat.press(Input.FROM_ABOVE)
    stage = seat.screen.stage
    for _ in range(4):
        seat.press(Input.ROTATE_RIGHT)
        for cell in seat.battle.view.board.tiles:
            assert stage.pick(stage.point(cell) * seat.app.scale, seat.battle.view) == cell
    assert stage.point((0, 0)).y == stage.point((3, 0)).y
    seat.hover(seat.at((3, 0)))
    seat.click(seat.at((3, 0)))
    seat.ready()
    assert seat.fighter(1).cell != (0, 0) and not seat.fighter(1).can_act
    seat.press(Input.FROM_ABOVE)
    assert stage.point((0, 0)).y < stage.point((3, 0)).y


def test_from_above_no_fighter_stands_under_the_top_bar_or_the_buttons(seat):
    seat.open("\n".join(["a> . ."] + [". . ."] * 8 + [". . n<"]))
    seat.press(Input.FROM_ABOVE)
    stage, bar, foot = seat.screen.stage, seat.widget("Top bar").rect, seat.widget("Actions").rect
    assert stage.over((0, 0)).y >= bar.bottom
    assert stage.under((2, 9)).y <= foot.top - 32
