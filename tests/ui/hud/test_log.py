from dataclasses import replace

from gambeson.battle.scenario import Side
from gambeson.field.board import Tile
from gambeson.field.terrain import CHASM
from gambeson.ui.hud.log import BattleLog
from gambeson.ui.kit.widgets.widget import Attention
from gambeson.ui.words.event_text import tell
from gambeson.ui.words.lines import Run
from tests.ui.hud.bouts import ANN, bout, strike

PLACE = (20, 20, 340, 300)


def told(frames):
    return [str(line) for frame in frames for line in tell(frame)]


def test_the_story_comes_first_then_the_rolls_then_the_losses():
    assert told(strike(bout("two-rolls", faces=(15, 9, 4)))) == [
        "Ann finds the gap and wounds Bob.",
        "Guard d20: 15+3 = 18, meets 11",
        "Armor d12: 9, meets 8",
        "Damage d8: 4+1 = 5",
        "Bob loses 2 fight (4/6), loses 3 body (3/6) and is injured.",
    ]


def test_dice_that_never_mattered_are_said_not_to():
    assert told(strike(bout("two-rolls", faces=(2, 9, 4))))[1:] == [
        "Guard d20: 2+3 = 5, short of 11",
        "Armor d12: 9, not needed",
        "Damage d8: 4+1 = 5, not needed",
    ]


def test_a_natural_1_is_not_said_to_fall_short_of_a_lower_number():
    lines = told(strike(bout("classic", replace(ANN, level=20), faces=(1,))))
    assert lines[1] == "Attack d20: 1+21 = 22, fails 16 whatever the total"


def test_a_shove_into_a_chasm_is_told_step_by_step():
    lines = told(strike(bout("classic", faces=(18, 2, 3, 1), behind=Tile(CHASM)), "shove"))
    assert lines[0] == "Ann shoves Bob."
    assert lines[3:7] == [
        "Bob grabs for the edge, and misses.",
        "Dex save d20: 3, short of 12",
        "Bob plunges into the chasm.",
        "Bob is out of the fight.",
    ]


def test_a_name_stays_text_and_carries_its_side():
    frames = strike(bout("classic", replace(ANN, name="{target}"), faces=(19, 1)))
    story = next(line for frame in frames for line in tell(frame))
    assert story.runs == (Run("{target}", Side.A), Run(" wounds "), Run("Bob", Side.B), Run("."))


def test_what_is_undone_leaves_the_panel(painter, written):
    log, hit, miss = BattleLog(), strike(bout("classic", faces=(19, 1))), strike(bout("classic", faces=(2,)))
    for frame in miss + hit:
        log.add(frame)
    log.widget(PLACE).draw(painter, Attention())
    assert " wounds " in dict(written)
    written.clear()
    log.truncate(len(miss))
    log.widget(PLACE).draw(painter, Attention())
    assert " misses " in dict(written)
    assert " wounds " not in dict(written)


def test_a_long_log_paints_only_its_end_and_follows_it_until_scrolled(painter, written):
    log, frames = BattleLog(), strike(bout("classic", faces=(19, 1)))
    panel = log.widget(PLACE)

    def grow(times):
        for frame in frames * times:
            log.add(frame)
        panel.draw(painter, Attention())

    grow(300)
    assert len(written) < 60
    assert panel.pane.offset == panel.pane.overflow > 0
    panel.scroll(3)
    reading = panel.pane.offset
    grow(1)
    assert panel.pane.offset == reading
    panel.scroll(-100)
    grow(1)
    assert panel.pane.offset == panel.pane.overflow
