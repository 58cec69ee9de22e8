"""The attacks in one row: a column for each number, or words such as "2 claws +5 (1d4), bite +5 (1d8)"."""

import re
from typing import NamedTuple

from gambeson.dice.notation import Handful, parse_dice
from gambeson.errors import BadInput
from gambeson.files.bestiary import cells
from gambeson.files.bestiary.monster import KIND_WORD, Monster
from gambeson.files.forms import squeezed
from gambeson.rules.weapons import WEAPONS

_TIMES = re.compile(r"^(\d{1,2}) ?x ?|^(\d{1,2}) (?=[a-ce-z]|d\D)|\bx ?(\d{1,2})\b", re.IGNORECASE)
_BONUS = re.compile(r"(?<![\w)])[+-]\d{1,3}\b")


class PrintedAttack(NamedTuple):
    name: str
    times: int
    damage: Handful | None
    to_hit: int | None
    kind: str
    alternative: bool  # it follows an "or", and so is no part of the routine
    rider: bool  # it does something more than damage


def read_attacks(cell: str, damage_only: bool = False) -> list[PrintedAttack]:
    """With `damage_only`, a part without dice is a number or a span, and not a weapon's name."""
    parted = re.sub(
        r"\([^)]*\)|( and )|( or )", lambda at: ";" if at[1] else ";or " if at[2] else at[0], cell
    )
    attacks: list[PrintedAttack] = []
    for part in cells.listed(parted, ",;/"):
        chosen = part.startswith("or ") or bool(attacks and attacks[-1].alternative)
        attacks.append(_attack(part.removeprefix("or "), damage_only, chosen))
    return attacks


def _attack(part: str, damage_only: bool, alternative: bool) -> PrintedAttack:
    part = re.sub(r"(^|\()(\d+) (?=[dD]\d)", r"\1\2", part)  # 2 d6
    part = re.sub(r"(^|\()(\d+) ?\+ ?(\d*[dD]\d+)", r"\1\3+\2", part)  # 3 + 1d6
    dice = cells.DICE.findall(part)
    times = None if damage_only and not dice else _TIMES.search(part)
    rest = cells.DICE.sub(" ", part.replace(times[0], " ", 1) if times else part)
    # Without dice, the number that comes first is the damage, even if it has a sign.
    bonus = _BONUS.search(re.sub(r"^[+-]?[\d -]+", "", rest) if damage_only and not dice else rest)
    damage = parse_dice("+".join(dice)) if dice else cells.damage(part) if damage_only else None
    if damage is None and (inner := re.search(r"\((\d[^)]*)\)", rest)):
        damage = cells.damage(inner[1])
    if re.search(r"d\d+(x\d| ?\* ?\d|[.,]\d| ?[+-]$)", part, re.IGNORECASE):
        raise BadInput(f'{part!r} is not dice such as "2d6+2"; for two attacks, write "2 x 1d6"')
    named = re.match(r"\s*([^\W\d][^\d(+:]*)", rest)
    name = named[1].strip(" -") if named else ""
    after = rest[named.end() :] if named else rest
    if damage_only and dice and not part.lower().startswith(name.lower()):  # the words follow the dice
        name, after = "", rest
    kinds = KIND_WORD.findall(after)
    if not dice and damage_only:
        name = ""
    words = re.sub(r"\b(damage|dmg|to|hit|plus)\b", "", KIND_WORD.sub("", after), flags=re.IGNORECASE)
    # In "1d6 + poison", poison is what follows the blow and not its kind.
    added = bool(re.search(r"\+ ?[a-z]", part, re.IGNORECASE)) and len(dice) <= 1 and damage is not None
    rider = added or len(set(kinds)) > 1 or bool(re.search(r"[^\W\d]", words))
    if len(dice) > 1 and kinds and not KIND_WORD.search(part[: part.rindex(dice[1])]):
        kinds, rider = [], True  # the kind is only that of the extra dice
    count = int(next(filter(None, times.groups()))) if times else 1
    kind = kinds[0] if len(kinds) > added else ""
    return PrintedAttack(name, count, damage, int(bonus[0]) if bonus else None, kind, alternative, rider)


def arm(
    monster: Monster,
    named: list[PrintedAttack],
    damages: list[PrintedAttack],
    bonuses: list[int],
    count: int | None,
    kind: str,
    reach: int,
    ranges: tuple[int, ...],
) -> None:
    """Pairs the parts of the weapon, damage and to-hit columns in order."""
    if named and damages and len(named) != len(damages):
        each_blow = [attack._replace(times=1) for attack in named for _ in range(attack.times)]
        named = each_blow if len(each_blow) == len(damages) else named
        if len(named) != len(damages) and 1 not in (len(named), len(damages)):
            raise BadInput(f"it names {len(named)} attacks and gives the damage of {len(damages)}")
    if not named and not damages:
        raise BadInput("it has no damage")
    routine: list[str] = []
    added: dict[object, str] = {}
    for index in range(max(len(named), len(damages), len(bonuses))):
        parts = [each[min(index, len(each) - 1)] for each in (damages, named) if each]
        typed = parts[-1].name or parts[0].name
        name = typed or "attack"
        listed = WEAPONS.get(squeezed(name))
        damage = parts[0].damage or (listed and listed.damage)
        if not damage:
            if index == 0:
                raise BadInput(f"it has no damage for {typed!r}" if typed else "it has no damage")
            monster.left_out.append(name)
            continue
        stated = [part.to_hit for part in parts if part.to_hit is not None]
        to_hit = next(iter(stated or bonuses[index:] or bonuses[-1:]), None)
        key = name, damage, to_hit
        if key not in added:
            its_kind = parts[0].kind or parts[-1].kind or kind
            # Where there are several attacks, the range is that of the last.
            last = index == max(len(named), len(damages), len(bonuses)) - 1
            added[key] = monster.add_weapon(name, damage, to_hit, its_kind, reach, ranges if last else ())
        if any(part.rider for part in parts):
            monster.left_out.append(f"{name}: further effects")
        if not any(part.alternative for part in parts):
            routine += [added[key]] * max(part.times for part in parts)
    if count is not None and len(routine) == 1:
        monster.facts["attacks"] = count
        return
    if count is not None and count != len(routine):
        monster.left_out.append(f"{count} attacks, of which {len(routine)} are given")
    monster.facts["attacks"] = routine if len(monster.weapons) > 1 else len(routine)
