import pytest

from gambeson.dice.exhaustive import chances
from gambeson.dice.notation import d
from gambeson.dice.played import ScriptedDice
from gambeson.ui.hud.histogram import bins
from gambeson.ui.hud.tray import captions
from gambeson.ui.words.roll_text import roll_lines


@pytest.mark.parametrize(
    ("faces", "how", "ask", "logged", "caption"),
    [
        ((3, 4), {"plus": 1}, ("at_most", 9), "2d6: 3+4+1 = 8, within the limit of 9", "8 or less"),
        (
            (6, 6, 5, 5),
            {"edge": -1},
            ("at_most", 9),
            "2d6: 5+5 = 10 (advantage drops 6+6), over the limit of 9",
            "9 or less",
        ),
        (
            (6, 6),
            {"bounds": (2, 11)},
            ("at_most", 14),
            "2d6: 6+6 = 12, always fails, even against 14",
            "11 or less",
        ),
        ((6, 2, 3), {"explodes": True}, ("meets", 3), "2d6!: 6+2+3 = 11 (1 explosion), meets 3", "needs 3+"),
        ((5, 2), {}, ("successes", 5), "2d6: 5 2, 1 success on 5+", "1 success on 5+"),
    ],
)
def test_the_log_and_the_tray_tell_each_kind_of_roll(faces, how, ask, logged, caption):
    dice = ScriptedDice(*faces)
    getattr(dice.roll(d(6, 2), "attack", **how), ask[0])(ask[1])
    rolls = dice.gather()
    [line] = roll_lines(rolls)
    assert (line.runs[0].text, captions(rolls[0])[0].text) == (f"Attack {logged}", caption)


def test_the_chart_gives_the_tail_of_an_exploding_die_one_column():
    columns = bins(chances(lambda dice: dice.roll(d(6), "", explodes=True).total), {})
    assert [each.label for each in columns][-2:] == ["13–15", "16+"]
    assert sum(each.chance for each in columns) == 1
