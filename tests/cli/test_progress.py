from threading import Event

import pytest

from gambeson.cli import output


@pytest.mark.parametrize(
    ("done", "total", "seconds", "words"),
    [
        (0, 0, 10, "10 s so far"),
        (1, 4, 10, "25% done, about 30 s left"),
        (1, 100, 10, "1% done, about 16 min left"),
        (1, 1001, 9, "0% done, about 2.5 h left"),
    ],
)
def test_the_time_left_follows_the_pace_so_far(done, total, seconds, words):
    assert output.time_left(done, total, seconds) == words


def test_a_log_gets_plain_lines_while_one_piece_is_still_going(monkeypatch):
    told = Event()
    monkeypatch.setattr(output, "QUIET_SECONDS", 0.001)
    monkeypatch.setattr(output, "complain", lambda line: line.startswith("Fighting: 25% done") and told.set())
    with output.progress_to("Fighting") as show:
        show(1, 4)
        assert told.wait(30)


def test_quick_work_says_nothing(capsys):
    with output.progress("Fighting", 1) as advance:
        advance()
    assert capsys.readouterr() == ("", "")
