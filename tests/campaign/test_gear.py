import json
from pathlib import Path
from random import Random

import pytest

from gambeson.campaign.gear import CATALOGUE, Slot, charm, drawn, fine
from gambeson.campaign.losses import restated
from gambeson.campaign.member import enlisted, wounds
from gambeson.campaign.member_form import FirstMemberForm, ItemForm, MemberForm, item_table, member_table
from gambeson.campaign.outfitting import cannot_equip, equipped, mended, unequipped
from gambeson.campaign.people import candidates
from gambeson.campaign.recovery import crossed, healed, hurt, rested
from gambeson.campaign.worth import worth
from gambeson.errors import BadInput
from gambeson.files.house_rules import open_rule
from gambeson.files.sheet_form import SheetForm
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.counts import Counts
from gambeson.rules.tracks import Status

STARTERS = Path(__file__).parents[2] / "assets" / "starters"
FIRST = json.loads((Path(__file__).parent / "campaign-v1.json").read_text(encoding="utf-8"))
POINTS = find_rule("armor-points", {"refresh": "town"})
RULES = [
    *all_rules(),
    POINTS,
    find_rule("classic", {"hp": "body + fight + 4*T + 3*S"}),  # where gear is health
    *(
        open_rule(STARTERS / name, by_user=True)
        for name in ("hit-locations.py", "armor-pool.py", "armor-die.py")
    ),
]
every_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)


def person(name, rule=POINTS, **lost):
    member = enlisted(next(each for each in candidates() if each.name == name), rule, 1)
    state = member.state
    for track, points in lost.items():
        state = state.plus(track, points) if track in rule.scars else state.less(track, points)
    return restated(member, rule, state)


def battered(member, rule, random):
    member = enlisted(member, rule, 1)
    state = member.state
    for track, _, most in member.under(rule).gauges:
        if not track.health:
            state = state.having(track.name, random.randint(0, most))
    for scar in rule.scars:
        state = state.having(scar, random.randint(0, 2))
    return hurt(restated(member, rule, state), rule, random.randint(0, 20))


def as_seen(member):
    return member.sheet, member.state, member.gear


@every_rule
def test_handing_gear_round_and_crossing_borders_and_undoing_both_changes_nobody(rule):
    random = Random(rule.id)
    for _ in range(4):
        first = [battered(each, rule, random) for each in random.sample(candidates(), 3)]
        band, stash, law = list(first), [drawn(random) for _ in range(3)], rule
        for _ in range(12):
            who = random.randrange(3)
            if random.random() < 0.25:
                new = random.choice(RULES)
                band, law = [crossed(each, law, new) for each in band], new
            elif stash and random.random() < 0.6:
                band[who], off = equipped(band[who], law, stash.pop(random.randrange(len(stash))))
                stash += off
            else:
                band[who], off = unequipped(band[who], law, random.choice(list(Slot)))
                stash += off
            assert all(each.under(law).status is not Status.OUT for each in band)
        for who, member in enumerate(band):
            band[who] = crossed(member, law, rule)
            for slot in Slot:
                band[who], off = unequipped(band[who], rule, slot)
                stash += off
        for was, member in zip(first, band, strict=True):
            for item in was.gear:
                stash.remove(item)  # with the very wear that it had
                member, _ = equipped(member, rule, item)
            assert as_seen(member) == as_seen(was)


@every_rule
def test_a_member_comes_back_from_its_file_as_it_was(rule):
    member = crossed(battered(candidates()[4], POINTS, Random(rule.id)), POINTS, rule)
    member = member._replace(scars=("limp",), experience=7)
    assert MemberForm.read(json.loads(json.dumps(member_table(member)))).member() == member


def test_selling_and_buying_again_never_costs_less_than_mending():
    for item in (fine(each, grade) for each in CATALOGUE.values() for grade in (0, 1)):
        assert ItemForm.read(item_table(item)).item() == item
        for worn in (
            item._replace(lost=True),
            *(item._replace(wear=Counts({"armor": n})) for n in range(1, 20)),
        ):
            assert 0 < worn.mending_price <= item.price - worn.selling_price
            assert worn.selling_price + worn.mending_price >= item.selling_price > worn.selling_price


def test_wear_goes_with_the_piece():
    maud = person("Maud", armor=6)
    assert [each.wear["armor"] for each in maud.gear] == [0, 4, 2]
    maud, (chain,) = unequipped(maud, POINTS, Slot.ARMOR)
    osk, _ = equipped(person("Osk"), POINTS, chain)
    assert (maud.state["armor"], osk.state["armor"]) == (0, 5)
    assert mended(osk, POINTS).state["armor"] == 9


def test_dents_stay_in_the_armor_and_wait_out_another_law():
    rule, other = find_rule("complex-defense"), find_rule("classic")
    maud = rested(crossed(person("Maud", rule, dents=2), rule, other), other, 3, 1)
    maud, (chain,) = unequipped(crossed(maud, other, rule), rule, Slot.ARMOR)
    assert maud.state["dents"] == 0
    assert equipped(person("Osk", rule), rule, chain)[0].state["dents"] == 2


def test_a_border_carries_the_share_of_health_and_healing_beyond_it_counts():
    rule, other = find_rule("classic"), find_rule("classic", {"hp": "2 * (body + fight)"})
    abroad = crossed(person("Maud", rule, hp=9), rule, other)
    assert wounds(abroad.under(other)) == 18
    assert wounds(crossed(healed(abroad, other, 8), other, rule).under(rule)) == 5


def test_plate_costs_speed_and_leaves_no_strength_for_a_great_weapon():
    maud, off = equipped(person("Maud"), POINTS, CATALOGUE["plate"])
    assert (maud.sheet.speed, [each.name for each in off]) == (3, ["chain"])
    assert cannot_equip(maud, CATALOGUE["greataxe"]) == "That would be a load of 9, and Maud can carry 8."
    assert not cannot_equip(person("Osk"), CATALOGUE["plate"])
    assert cannot_equip(maud, charm("classic", "Old Law"))


def test_a_weapon_for_two_hands_and_a_shield_displace_each_other():
    maud, off = equipped(person("Maud"), POINTS, CATALOGUE["longbow"])
    assert [each.name for each in off] == ["longsword", "shield"]
    assert [each.name for each in equipped(maud, POINTS, CATALOGUE["shield"])[1]] == ["longbow"]


def test_a_piece_is_weighed_under_the_law_and_names_its_moves():
    maud, plate = person("Maud"), CATALOGUE["plate"]
    assert worth(maud, plate, find_rule("classic")).gain > 0.1
    useless = worth(maud, plate, find_rule("classic", {"ac": "12"}))
    assert useless.after == useless.before._replace(speed=useless.before.speed - 1)
    spear = worth(maud, CATALOGUE["spear"], POINTS)
    assert (set(spear.gained), spear.lost) == ({"Brace", "Charge"}, ("Riposte",))
    assert worth(maud, CATALOGUE["shield"], POINTS).gained == ("Bash",)


LOSSES = {"armor": "leather", "shield": False, "weapon": "dagger"}
FINER = {
    "weapon": {"name": "longsword", "damage": "2d6", "kind": "slashing"},
    "armor": "plate",
    "armor_magic": 1,
}


@pytest.mark.parametrize(
    "table",
    [
        *FIRST["band"],
        FIRST["fallen"][0]["member"],
        FIRST["band"][0] | {"sheet": FIRST["band"][0]["sheet"] | LOSSES, "state": {"hp": 3, "armor": 1}},
        FIRST["band"][2] | {key: FIRST["band"][2][key] | FINER for key in ("sheet", "kit")} | {"spent": 2},
    ],
)
def test_a_version_1_member_keeps_all_that_it_had(table):
    member = MemberForm.read(member_table(FirstMemberForm.read(table).member(POINTS))).member()
    assert member.sheet == SheetForm.read(table["sheet"]).sheet()
    assert (member.name, member.state, member.spent) == (table["name"], table["state"], table["spent"])
    assert mended(member, POINTS).sheet == SheetForm.read(table["kit"]).sheet()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"perks": ["flight"]}, "perk"),
        ({"gear": [item_table(CATALOGUE["plate"])] * 2}, "only one"),
        ({"gear": [item_table(CATALOGUE["leather"]) | {"rust": 2}]}, "more rust"),
        ({"gear": [item_table(CATALOGUE["spear"]) | {"slot": "shield"}]}, "slot"),
    ],
)
def test_an_impossible_member_is_refused(change, words):
    with pytest.raises(BadInput, match=words):
        MemberForm.read(member_table(person("Maud")) | change).member()
