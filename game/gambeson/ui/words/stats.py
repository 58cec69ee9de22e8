"""A fighter's numbers under its rule, and where each comes from. Nothing here draws."""

from functools import lru_cache
from typing import NamedTuple

from gambeson.battle.action import find_action
from gambeson.battle.view import Fighter
from gambeson.dice.notation import MOST_SIDES
from gambeson.errors import BadInput
from gambeson.lab.words.provenance import sheet_numbers, terms_behind
from gambeson.plurals import counted
from gambeson.rules.combatant import Combatant
from gambeson.rules.formula import formula
from gambeson.rules.rule import Family, Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.terms import DERIVED, GIVEN
from gambeson.rules.tracks import Gauge, Layer, Refill
from gambeson.rules.weapons import Weapon
from gambeson.ui.words import phrases
from gambeson.ui.words.origins import origin

LEFT_OUT = "Left out"
_BONUSES = {"attack", "parry", "block", "dodge"}  # numbers that are added to a roll
_REFILLS = {Refill.ROUND: "It is refilled each round."}


class Stat(NamedTuple):
    label: str
    value: str
    tip: str


def stats(fighter: Fighter) -> list[Stat]:
    """The rule's named numbers, but for those that its bars show, and then what the sheet adds."""
    numbers, sheet = fighter.combatant.numbers, fighter.sheet
    found = [
        Stat(
            phrases.titled(name), _figure(fighter.combatant.rule, name, numbers[name]), origin(numbers, name)
        )
        for name in _on_the_card(fighter.combatant.rule)
    ]
    if pool := fighter.combatant.pool:
        tip = f"Of {pool.size} in its pool, {pool.attack} attack and {pool.defense} defend."
        found.append(Stat("Attack | defense", f"{pool.attack} | {pool.defense}", tip))
    if sheet.attacks > 1:
        lines = [f"{sheet.attacks} attacks for one action.", *map(str.capitalize, sheet.routine)]
        found.append(Stat("Attacks", str(sheet.attacks), "\n".join(lines)))
    for index, power in enumerate(sheet.powers):
        left, name = fighter.uses_left(index), find_action(power.kind).name
        uses = counted(left, "use")
        tip = f"{name} {phrases.dice_text(*power.damage)}, range {power.range}: {uses} left."
        found.append(Stat(name, f"{left}/{power.uses}", tip))
    tip = f"Speed {fighter.speed}: up to {counted(fighter.speed, 'cell')} a turn."
    return [*found, Stat("Fly" if fighter.flying else "Move", str(fighter.speed), tip)]


def numbers_explained(sheet: Sheet, rule: Rule) -> list[Stat]:
    """Every named number, and then the terms behind them that follow from something printed."""
    return [
        Stat(phrases.titled(name), _figure(rule, name, value), f"{source}.")
        for name, value, source in (*sheet_numbers(sheet, rule), *terms_behind(sheet, rule))
    ]


def block_lines(sheet: Sheet) -> list[Stat]:
    """What a stat block says besides the rule's numbers. Most of the roster have none of it."""
    weapons = sheet.routine or [each.name for each in sheet.weapons]
    own = [f"{phrases.spoken(name)} {phrases.plain(value)}" for name, value in sheet.all_stats.items()]
    every_weapon = "\n".join(map(weapon_text, sheet.weapons))
    lines = [
        ("Attacks" if sheet.routine else "Weapons", weapons, every_weapon),
        ("Resists", sheet.resists, "It takes half of such damage."),
        ("Immune to", sheet.immune, "It takes none of such damage."),
        ("Vulnerable to", sheet.vulnerable, "It takes double of such damage."),
        ("Stats", own, "They count only where a formula or a house rule reads them."),
        (LEFT_OUT, sheet.left_out, "The printed monster has these, and here it fights without them."),
    ]
    return [
        Stat(label, ", ".join(words), f"{label}: {', '.join(words)}\n{tip}")
        for label, words, tip in lines
        if words
    ]


def weapon_text(weapon: Weapon) -> str:
    facts = [f"{phrases.dice_text(*weapon.damage)} {weapon.kind}"]
    if weapon.to_hit is not None:
        facts.append(f"{phrases.signed(weapon.to_hit)} to hit as printed")
    if weapon.range:
        facts.append(f"range {weapon.range[-1]}")
    elif weapon.reach > 1:
        facts.append(f"reach {weapon.reach}")
    facts += [f"{phrases.spoken(name)} {phrases.plain(value)}" for name, value in weapon.stats]
    return f"{weapon.name.capitalize()}: {', '.join(facts)}"


def armor_at(fighter: Combatant, limb: Gauge) -> Stat | None:
    """The armor of a hit location."""
    if (name := f"{limb.track.name}_armor") not in fighter.rule.named_numbers:
        return None
    return Stat(phrases.titled(name), phrases.plain(fighter.numbers[name]), origin(fighter.numbers, name))


def printed_numbers(sheet: Sheet) -> list[str]:
    return [f"AC {sheet.ac}"] * (sheet.ac is not None) + [f"{sheet.hp} hp"] * (sheet.hp is not None)


def figures(fighter: Combatant) -> dict[str, str]:
    """The rule's named numbers that no bar shows, by their labels."""
    names = _apart_from_tracks(fighter.rule)
    return {phrases.titled(name): _figure(fighter.rule, name, fighter.numbers[name]) for name in names}


def _figure(rule: Rule, name: str, value: int) -> str:
    if name == "limit" and value >= MOST_SIDES:
        return "any"
    if name.endswith("_die"):
        return f"d{value}" if value > 0 else "none"
    # A house rule's parry may well be a number to roll under.
    added = name in _BONUSES and (name == "attack" or rule.family is not Family.HOUSE)
    return phrases.signed(value) if added else phrases.plain(value)


def track_tip(fighter: Fighter, gauge: Gauge) -> str:
    track = gauge.track
    now = f"{phrases.titled(track.name)}: {gauge.value} of {gauge.most}"
    opening = f"{now}{', counting up' if track.counts_up else ' left'}. {_REFILLS.get(track.refills, '')}"
    name = track.limit or track.name
    if not (name in fighter.combatant.rule.named_numbers or name in GIVEN or name in DERIVED):
        return opening.strip()  # its rule works the maximum out in code, or is not installed
    return f"{opening.strip()}\n{origin(fighter.combatant.numbers, name)}"


def armor_figure(fighter: Fighter) -> int:
    """The number through which armor works under the fighter's rule; failing one, its points or its tier."""
    combatant = fighter.combatant
    if name := _armor_number(combatant.rule):
        return combatant.numbers[name]
    gear = [gauge.left for gauge in combatant.gauges if gauge.track.layer is Layer.GEAR]
    return sum(gear) if gear else fighter.sheet.armor.rank


def armor_text(fighter: Fighter) -> str:
    if lower_is_better(fighter.combatant.rule) and not (fighter.sheet.armor.rank or armor_figure(fighter)):
        return phrases.DASH  # a 0 that stands for no armor would read as the best
    return (
        _figure(fighter.combatant.rule, _armor_number(fighter.combatant.rule), armor_figure(fighter))
        .lstrip("+d")
        .replace("none", "0")
    )


@lru_cache(maxsize=128)
def lower_is_better(rule: Rule) -> bool:
    """Whether heavier armor makes the number on the badge smaller."""
    return bool(name := _armor_number(rule)) and _falls_with_armor(rule, name)


def _falls_with_armor(rule: Rule, name: str) -> bool:
    try:
        light, heavy = (rule.numbers(Sheet("", armor=each))[name] for each in (Armor.LEATHER, Armor.PLATE))
    except BadInput:  # a house formula need not suit fighters who are not on the field
        return False
    return heavy < light


def badge_warning(rule: Rule) -> str:
    return (
        f"Badges show {phrases.spoken(_armor_number(rule))}: lower is better" if lower_is_better(rule) else ""
    )


def _apart_from_tracks(rule: Rule) -> list[str]:
    maxima = {track.limit or track.name for track in rule.tracks}
    return [name for name in rule.named_numbers if name not in maxima]


def _on_the_card(rule: Rule) -> list[str]:
    """The armor of a hit location stands beside its bar."""
    beside = {f"{track.name}_armor" for track in rule.tracks if track.layer is Layer.LIMB}
    return [name for name in _apart_from_tracks(rule) if name not in beside]


@lru_cache(maxsize=128)
def _armor_number(rule: Rule) -> str:
    """One that grows with armor comes before one that falls, such as a dodge that armor hinders."""
    names = [name for name in _apart_from_tracks(rule) if _reads_armor(rule.all_formulas.spelt_out(name))]
    return min(names, key=lambda name: _falls_with_armor(rule, name), default="")


def _reads_armor(text: str) -> bool:
    return any(
        term in ("T", "by_armor") or (term in DERIVED and _reads_armor(DERIVED[term].formula))
        for term in formula(text).names
    )
