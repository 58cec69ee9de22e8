from gambeson.dice.notation import d
from gambeson.dice.played import Need, ScriptedDice, SeededDice


def test_the_record_holds_faces_needs_and_what_was_dropped():
    dice = ScriptedDice(4, 17, 6)
    dice.roll(d(20), "guard", plus=2, edge=1).meets(15)
    dice.roll(d(8), "damage")
    guard, damage = dice.gather()
    assert (guard.faces, guard.dropped, guard.total, guard.needs) == ((17,), (4,), 19, (Need(15, 13, True),))
    assert (damage.faces, damage.counted) == ((6,), False)
    assert dice.gather() == ()


def test_seeded_dice_resume_from_their_count():
    dice = SeededDice(7)
    dice.roll(d(6, 5), "")
    resumed = SeededDice(7, dice.drawn)
    assert resumed.roll(d(20, 8), "").faces == dice.roll(d(20, 8), "").faces


def test_a_seed_gives_the_same_faces_in_every_release():
    dice = SeededDice(1)
    dice.roll(d(20, 6), "")
    assert dice.gather()[0].faces == (8, 20, 18, 3, 16, 13)
