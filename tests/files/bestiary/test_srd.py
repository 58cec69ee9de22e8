import json


def hurts(dice, kind):
    return {"damage_dice": dice, "damage_type": {"index": kind}}


def attack(name, distance, hit, *damage):
    return {"name": name, "desc": f"{distance}. Hit: {hit}", "attack_bonus": 6, "damage": list(damage)}


DRAKE = {
    "name": "Kiln Drake",
    "size": "Gargantuan",
    "armor_class": [{"type": "natural", "value": 17}],
    "hit_points": 90,
    "speed": {"walk": "30 ft.", "fly": "50 ft."},
    "strength": 19,
    "damage_resistances": ["cold", "bludgeoning and slashing from nonmagical weapons"],
    "special_abilities": [
        {"name": "Regeneration", "desc": "regains 5"},
        {"name": "Glow", "desc": "A secret."},
    ],
    "actions": [
        {
            "name": "Multiattack",
            "actions": [
                {"action_name": "Roar", "count": 1},
                {"action_name": "Bite", "count": 2},
                {"action_name": "Spine", "count": "1"},
            ],
        },
        attack(
            "Bite",
            "reach 15 ft",
            "8 (1d8 + 4) piercing damage plus 2 (1d4) fire damage.",
            hurts("1d8+4", "piercing"),
            hurts("1d4", "fire"),
        ),
        attack(
            "Spine",
            "range 40/120 ft",
            "3 (1d6) piercing damage, and a save.",
            hurts("1d6", "piercing"),
            hurts("4d6", "poison"),
        ),
        {"name": "Roar", "desc": "A secret."},
        {
            "name": "Ash Breath",
            "desc": "30-foot cone",
            "damage": [hurts("6d6", "fire")],
            "usage": {"type": "recharge on roll"},
        },
    ],
}


def test_a_monster_comes_in_as_printed(bring):
    (drake,) = bring(json.dumps([DRAKE]), name="m.json")["sheets"]
    assert (drake.ac, drake.hp, drake.strength, drake.speed, drake.figure) == (17, 90, 4, 10, "dragon")
    assert drake.routine == ("Bite", "Bite", "Spine")
    weapons = [(str(each.damage), each.to_hit, each.reach, each.range) for each in drake.weapons]
    assert weapons == [("1d8+1d4+4", 6, 3, None), ("1d6", 6, 1, (4, 8, 24))]
    assert (drake.resists, drake.traits) == (("cold", "blunt", "slashing"), ("flies", "regenerates"))
    assert [(str(each.damage), each.range, each.uses) for each in drake.powers] == [("6d6", 6, 2)]
    assert {"Gargantuan size", "Roar", "Glow", "Spine: poison damage"} < set(drake.left_out)
    assert "secret" not in repr(drake)


def test_a_bad_entry_costs_only_itself(bring):
    entries = [7, {"name": "Bare"}, DRAKE | {"actions": []}, DRAKE | {"strength": "much"}, DRAKE]
    document = bring(json.dumps(entries), name="m.json")
    assert [sheet.name for sheet in document["sheets"]] == ["Kiln Drake"]
    assert [each["why"][:26] for each in document["skipped"]] == [
        "entry 1: it is not a JSON ",
        "entry 2: it has no 'armor_",
        "entry 3: it has no attack ",
        "entry 4: a value is not in",
    ]
