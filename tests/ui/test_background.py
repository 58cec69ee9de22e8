import multiprocessing
import os
import time

from gambeson.dice.notation import parse_dice
from gambeson.ui.kit.background import LOST, Background


def outcome(work):
    while (finished := work.poll()) is None:
        assert work.busy
        time.sleep(0.005)
    return finished


def test_only_the_latest_request_is_answered_and_the_process_ends_on_closing():
    work, others = Background(), set(multiprocessing.active_children())
    try:
        work.request(abs, -1)
        assert work.poll() is None
        work.request(abs, -2)
        work.request(abs, -3)
        assert outcome(work) == (3, "")
        work.request(parse_dice, "x")
        assert "is not dice" in outcome(work).error
        work.request(os._exit, 0)
        assert outcome(work) == (None, LOST)
        work.request(time.sleep, 600)
        work.poll()
    finally:
        work.close()
    assert set(multiprocessing.active_children()) == others
