from gambeson.ui.kit.keys import Input


def test_turns_asked_for_after_a_zoom_wait_for_their_picture_and_add_up(seat):
    seat.open("a> . . n<\n. . . .")
    stage = seat.screen.stage
    seat.press(Input.ZOOM_OUT, Input.ROTATE_RIGHT, Input.ROTATE_RIGHT)
    while not seat.app.use_spare_time() and not stage.camera.turn.quarters:
        pass
    assert stage.camera.turn.quarters == 2
    assert stage.diorama.ready_for(stage.camera)
