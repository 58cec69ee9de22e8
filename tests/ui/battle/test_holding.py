from gambeson.battle.commands import EndTurn, Move
from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.ui.words.goals import goal_text, hold_news


def test_a_round_scored_and_a_count_broken_are_announced_and_logged(seat):
    seat.open("a> . . . n<", goal=Goal.HOLD, zones=(Zone(((0, 0),)),))
    assert "3 rounds in a row" in goal_text(seat.battle.view.scenario)
    playback = seat.director.playback
    for moves, news in (([], "Blue holds: 1 of 3"), ([Move(1, (1, 0))], "Blue’s count is back to 0")):
        for command in (*moves, EndTurn(Side.A)):
            seat.director.order(command)
            seat.ready()
        seat.director.order(EndTurn(Side.B))
        seat.until(lambda news=news: playback.banner and playback.banner.words.title == news, most_steps=50)
        seat.ready()
        assert sum(str(line).startswith(news) for line in seat.director.log.lines) == 1


def test_ground_that_changes_hands_is_news_of_both_sides():
    assert list(hold_news((2, 0), (0, 1)).values()) == ["Blue’s count is back to 0", "Orange holds: 1 of 3"]
    assert not hold_news((0, 0), (0, 0))
