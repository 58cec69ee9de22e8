"""Monsters in the JSON form of the 5e SRD API. Only names and numbers are taken, never descriptions."""

import re
from fractions import Fraction
from typing import Any

from gambeson.dice.notation import parse_dice
from gambeson.errors import BadInput
from gambeson.files.bestiary.monster import FEET_A_CELL, Monster, modifier_of
from gambeson.files.sheet_form import damage_kind
from gambeson.rules.sheet import ATTACK_LIMITS

Entry = dict[str, Any]

RECHARGING_USES = 2  # about as often as a breath that recharges on 5-6 comes in four rounds
_ABILITIES = {"strength": "str", "dexterity": "dex", "constitution": "con", "wisdom": "wis"}
_DEFENSES = {"damage_resistances": "resists", "damage_immunities": "immune"}
_DEFENSES |= {"damage_vulnerabilities": "vulnerable"}
_WHOLLY_LEFT_OUT = {"condition_immunities": "Condition immunities", "forms": "Other forms"}
_PLAIN_HIT = re.compile(r"Hit:[^.]*?damage(?: plus [^.,]*?damage)?\.?\s*$")


def srd_monster(entry: object) -> Monster:
    if not isinstance(entry, dict):
        raise BadInput("it is not a JSON object")
    try:
        return _monster(entry)
    except KeyError as error:
        raise BadInput(f"it has no {error.args[0]!r}") from None
    except (TypeError, ValueError, AttributeError, IndexError, OverflowError) as error:
        raise BadInput(f"a value is not in the SRD's form ({error})") from None


def _monster(entry: Entry) -> Monster:
    monster = Monster(entry["name"].strip())
    monster.family = entry.get("type", "")
    monster.set_size(entry.get("size", "medium"))
    if "challenge_rating" in entry:
        monster.set_challenge(Fraction(entry["challenge_rating"]).limit_denominator(8))
    _armor(monster, entry["armor_class"])
    monster.facts["hp"] = entry["hit_points"]
    monster.facts |= {key: modifier_of(entry[word]) for word, key in _ABILITIES.items() if word in entry}
    monster.stats |= {
        word[:3]: modifier_of(entry[word]) for word in ("intelligence", "charisma") if word in entry
    }
    if speeds := entry.get("speed"):
        monster.set_speeds({way: _cells(r"(\d+)", str(far)) for way, far in speeds.items() if way != "hover"})
    for word, key in _DEFENSES.items():
        for words in entry.get(word, ()):
            monster.add_defense(key, words)
    _actions(monster, entry.get("actions") or [])
    _the_rest(monster, entry)
    return monster


def _cells(pattern: str, text: str) -> int:
    feet = re.search(pattern, text)
    return int(feet[1]) // FEET_A_CELL if feet else 0


def _armor(monster: Monster, classes: int | list[Entry]) -> None:
    if isinstance(classes, int):  # as older editions of the file have it
        monster.facts["ac"] = classes
        return
    monster.facts["ac"] = classes[0]["value"]
    monster.wear(", ".join(piece["name"] for piece in classes[0].get("armor", ())))
    monster.left_out += [f"AC {other['value']} at times" for other in classes[1:]]


def _the_rest(monster: Monster, entry: Entry) -> None:
    for ability in entry.get("special_abilities") or ():
        if ability["name"] == "Regeneration":
            points = re.search(r"regains (\d+)", ability.get("desc", ""))
            monster.regenerate(int(points[1]) if points else None)
        else:
            monster.left_out.append(ability["name"])
    for key, label in (("reactions", "reaction"), ("legendary_actions", "legendary")):
        monster.left_out += [f"{each['name']} ({label})" for each in entry.get(key) or ()]
    monster.left_out += [label for key, label in _WHOLLY_LEFT_OUT.items() if entry.get(key)]
    trained = [each["proficiency"]["name"] for each in entry.get("proficiencies", ())]
    monster.left_out += [f"{what} bonuses" for what in ("Saving Throw", "Skill") if what in str(trained)]
    monster.left_out += [sense.title() for sense in entry.get("senses", ()) if sense != "passive_perception"]


def _options(choice: Entry) -> list[Entry]:
    return list(choice["from"]["options"]) if "from" in choice else [choice]


def _actions(monster: Monster, actions: list[Entry]) -> None:
    weapons: dict[str, str] = {}  # by the action's name
    for action in actions:
        if action["name"].startswith("Multiattack"):
            continue
        if "attack_bonus" in action and action.get("damage"):
            weapons[action["name"]] = _attack(monster, action)
            continue
        for option in _options(action["options"]) if "options" in action else [action]:
            _breath(monster, action | option)
    if not weapons:
        raise BadInput("it has no attack that deals damage")
    for action in actions:
        if action["name"].startswith("Multiattack"):
            _routine(monster, action, weapons)


def _attack(monster: Monster, action: Entry) -> str:
    name, text = re.sub(r"\s*\(.*", "", action["name"]), action.get("desc", "")
    first, *others = (_options(part)[0] for part in action["damage"])
    dice, kind = first["damage_dice"], first["damage_type"]["index"]
    for other in others:
        its_kind = other["damage_type"]["index"]
        if re.search(rf"plus \d+ \({re.escape(other['damage_dice'])}\)", re.sub(r" ([+-]) ", r"\1", text)):
            dice += f"+{other['damage_dice']}"
            monster.left_out.append(f"{name}: {its_kind} damage counts as {damage_kind(kind)}")
        else:
            monster.left_out.append(f"{name}: {its_kind} damage")
    if "Hit:" in text and (not _PLAIN_HIT.search(text) or re.search(r"Hit:.*(, or |saving throw)", text)):
        monster.left_out.append(f"{name}: further effects")
    reach = _cells(r"reach (\d+)", text)
    feet = re.search(r"range (\d+)(?: ?ft\.?)?(?:/(\d+))?", text)
    ranges = tuple(int(end) // FEET_A_CELL for end in feet.groups() if end) if feet else ()
    if reach and ranges:
        monster.left_out.append(f"{name}: thrown")
    return monster.add_weapon(
        name, parse_dice(dice), action["attack_bonus"], kind, reach, () if reach else ranges
    )


def _breath(monster: Monster, action: Entry) -> None:
    """Any other action that is no attack is left out."""
    name, text = action["name"], action.get("desc", "")
    text = text[max(0, text.find(name)) :]
    area = re.search(r"(\d+)[- ]+(?:foot|ft\.?) (cone|line)|line that is (\d+)", text)
    if not (area and action.get("damage")):
        monster.left_out.append(name)
        return
    damage, usage = action["damage"][0], action.get("usage", {})
    recharges = usage.get("type") == "recharge on roll"
    power = {
        "kind": "breath",
        "damage": str(parse_dice(damage["damage_dice"])),
        "damage_kind": str(damage_kind(damage["damage_type"]["index"])),
        "range": int(area[1] or area[3]) // FEET_A_CELL,
        "uses": RECHARGING_USES if recharges else usage.get("times", 1),
    }
    monster.facts.setdefault("powers", []).append(power)
    lost = ["save DC", *["cone"] * (area[2] == "cone"), *["recharge"] * recharges]
    monster.left_out.append(f"{name}: {', '.join(lost)}")


def _routine(monster: Monster, action: Entry, weapons: dict[str, str]) -> None:
    """Of several routines, the first that has an attack."""
    choices = (
        _options(action["action_options"])
        if "action_options" in action
        else [{"items": action.get("actions", [])}]
    )
    if len(choices) > 1:
        monster.left_out.append("Multiattack: other routines")
    for choice in choices:
        routine: list[str] = []
        for step in choice.get("items", [choice]):
            named = step["action_name"]
            weapon = weapons.get(named) or next(
                (to for each, to in weapons.items() if each.startswith(named)), ""
            )
            if weapon:
                routine += [weapon] * _count(monster, step["count"])
        if routine:
            monster.facts["attacks"] = routine
            return
    monster.left_out.append("Multiattack")


def _count(monster: Monster, count: object) -> int:
    if str(count).isdecimal():
        return min(int(str(count)), ATTACK_LIMITS[1] + 1)  # the sheet refuses what is too many
    monster.left_out.append("Multiattack: a varying number of attacks")
    return int(parse_dice(str(count)).mean) if re.fullmatch(r"\d*d\d+", str(count)) else 1
