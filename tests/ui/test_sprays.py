from pygame import Vector3

from gambeson.match.setup import Setup, players_for
from gambeson.rules.catalog import find_rule
from gambeson.ui.board.playback import sprays
from tools.bench.staging import great_battle


def test_a_skeleton_sheds_chips_and_dust_and_a_knight_bleeds():
    rule = find_rule("two-rolls")
    view = Setup(great_battle(16, 12), (rule, rule), players_for("solo"), 4).battle().view

    def shed(name):
        cell = next(each.cell for each in view.fighters.values() if name in each.sheet.name.lower())
        return [each.matter for each in sprays.as_shed(sprays.Spray(sprays.BLOOD, Vector3(*cell, 0)), view)]

    assert shed("knight") == [sprays.BLOOD]
    assert [each.shape for each in shed("skeleton")] == [sprays.DUST.shape, sprays.CHIPS.shape]
    assert sprays.RED not in [each.colour for each in shed("skeleton")]
