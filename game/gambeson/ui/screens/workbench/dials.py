"""Everything about a fighter that can be changed on the bench, and how two benches differ in words."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from gambeson.battle.scenario import Side
from gambeson.dice.notation import CHAIN, Handful
from gambeson.files.sheet_form import FIGURES
from gambeson.lab.bench import Bench, Corner
from gambeson.rules.condition import trait_kinds
from gambeson.rules.printed import altered
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import AC_LIMITS, HP_LIMITS, Agility, Armor, Calling, Size
from gambeson.rules.weapons import WEAPONS, Band, Weapon
from gambeson.ui.dialogs.knobs import changes_in_words
from gambeson.ui.kit import palette
from gambeson.ui.kit.widgets.setting_rows import spelt
from gambeson.ui.screens.workbench.stat_block import block_changes, weapons_of
from gambeson.ui.words.phrases import dice_text, signed, spoken, titled

PRINTED_AC, PRINTED_HP = "Printed AC", "Printed hp"
_TOLD_ELSEWHERE = ("Damage", "Attacks", PRINTED_AC, PRINTED_HP)  # by the weapon's line, or the stat block's
MODIFIERS = range(-5, 11)
AGES = (*range(5, 100, 5), 100, 200, 500, 1000)


class DialPage(StrEnum):
    SHEET = "Sheet"
    MORE = "More"
    SITUATION = "Situation"


class BenchDial(NamedTuple):
    name: str
    value: Any
    values: Sequence[Any]  # in order; none for a switch
    turn: Callable[[Any], Corner]
    spell: Callable[[Any], str] = spelt
    hint: str = ""

    @property
    def text(self) -> str:
        return self.spell(self.value)

    def after(self, steps: int) -> Any:
        """Numbers stop at their ends, and words go round."""
        index = self.values.index(self.value) + steps
        last = len(self.values) - 1
        return self.values[min(max(index, 0), last) if isinstance(self.value, int) else index % (last + 1)]


def dials(corner: Corner, rule: Rule, page: DialPage) -> list[BenchDial]:
    if page is DialPage.SITUATION:
        return [*_situation(corner), *track_dials(corner, rule)]
    return _sheet(corner) if page is DialPage.SHEET else _more(corner)


def _edited(corner: Corner, **facts: Any) -> Corner:
    return corner._replace(sheet=altered(corner.sheet, **facts))


def _fact(
    corner: Corner, name: str, fact: str, values: Sequence[Any] = (), spell: Callable[[Any], str] = spelt
) -> BenchDial:
    value = getattr(corner.sheet, fact)
    if values and value not in values:  # a sheet's own weapon, or an age between the steps
        values = sorted((*values, value)) if isinstance(value, int) else (value, *values)
    return BenchDial(name, value, values, lambda new: _edited(corner, **{fact: new}), spell)


def _weapon_text(weapon: Weapon) -> str:
    return f"{weapon.name} {dice_text(*weapon.damage)}"


def _with_attacks(corner: Corner, count: int) -> Corner:
    """A routine loses its last attacks, or repeats the last."""
    routine = corner.sheet.routine
    return _edited(corner, attacks=count, routine=(routine + routine[-1:] * count)[:count])


def _with_damage(corner: Corner, dice: Handful) -> Corner:
    sheet = corner.sheet
    weapon = sheet.weapon._replace(damage=dice)
    weapons = tuple(weapon if each.name == weapon.name else each for each in sheet.weapons)
    return _edited(corner, weapon=weapon, weapons=weapons)


def _sheet(corner: Corner) -> list[BenchDial]:
    fact, sheet = partial(_fact, corner), corner.sheet
    printed = (PRINTED_AC, "ac", AC_LIMITS), (PRINTED_HP, "hp", HP_LIMITS)
    weapons = weapons_of(sheet) if sheet.weapons else list(WEAPONS.values())
    attacks = fact("Attacks", "attacks", range(1, 11))
    return [
        *(
            fact(name, key, range(least, most + 1))
            for name, key, (least, most) in printed
            if getattr(sheet, key) is not None
        ),
        fact("Armor", "armor", list(Armor)),
        fact("Armor magic", "armor_magic", range(-10, 21), signed),
        fact("Shield", "shield"),
        fact("Weapon", "weapon", weapons, _weapon_text),
        attacks._replace(turn=partial(_with_attacks, corner)),
        fact("Class", "calling", list(Calling)),
        fact("Level", "level", range(1, 21)),
        fact("Size", "size", list(Size)),
        fact("Agility", "agility", list(Agility)),
        fact("Str", "strength", MODIFIERS, signed),
        fact("Dex", "dex", MODIFIERS, signed),
        fact("Con", "con", MODIFIERS, signed),
        fact("Wis", "wis", MODIFIERS, signed),
    ]


def _more(corner: Corner) -> list[BenchDial]:
    weapon, traits = corner.sheet.weapon, corner.sheet.traits

    def with_trait(trait: str, on: bool) -> Corner:
        others = tuple(each for each in traits if each != trait)
        return _edited(corner, traits=(*others, trait) if on else others)

    return [
        BenchDial(
            "Damage",
            weapon.damage,
            sorted(dict.fromkeys((*CHAIN, weapon.damage)), key=lambda dice: dice.mean),
            partial(_with_damage, corner),
            lambda dice: dice_text(*dice),
            "The weapon’s dice",
        ),
        _fact(corner, "Speed", "speed", range(31)),
        _fact(corner, "Age", "age", AGES),
        _fact(corner, "Figure", "figure", ("", *FIGURES), lambda figure: figure or "by class"),
        *(
            BenchDial(kind.name, trait in traits, (), partial(with_trait, trait))
            for trait, kind in trait_kinds().items()
        ),
    ]


def _situation(corner: Corner) -> Iterator[BenchDial]:
    situation = corner.situation

    def turn(fact: str, value: Any) -> Corner:
        return corner._replace(situation=situation._replace(**{fact: value}))

    hint = "m, the net modifier that position gives each of its attacks"
    yield BenchDial("Position", situation.m, range(-10, 11), partial(turn, "m"), signed, hint)
    hint = "No shield counts against its attacks. Give the bonus for the rear as Position."
    yield BenchDial("From the rear", situation.rear, (), partial(turn, "rear"), hint=hint)
    if corner.sheet.weapon.missile:
        yield BenchDial("Range", situation.band, list(Band), partial(turn, "band"))


def track_dials(corner: Corner, rule: Rule) -> Iterator[BenchDial]:
    def turn(name: str, whole: int, value: int) -> Corner:
        others = tuple(each for each in corner.tracks if each[0] != name)
        turned = corner._replace(tracks=others if value == whole else (*others, (name, value)))
        # A value that would put it out before the duel is not taken.
        return turned if turned.fighter(rule).state[name] == value else corner

    for track, value, most in corner.fighter(rule).gauges:
        if most:
            setter = partial(turn, track.name, 0 if track.counts_up else most)
            spell = f"{{}} of {most}".format
            yield BenchDial(titled(track.name), value, range(most + 1), setter, spell, "What it starts with")


def turned_dials(old: Corner, new: Corner, rule: Rule, page: DialPage) -> list[tuple[BenchDial, BenchDial]]:
    """Those that differ, as they were and as they are."""
    if page is DialPage.SITUATION:  # on one sheet, or a larger maximum would pass for a change of tracks
        old = new._replace(situation=old.situation, tracks=old.tracks)
    before = {dial.name: dial for dial in dials(old, rule, page)}
    pairs = ((before.get(dial.name, dial), dial) for dial in dials(new, rule, page))
    return [(was, dial) for was, dial in pairs if was.value != dial.value]


def differences(before: Bench, now: Bench) -> list[str]:
    found = []
    for side in Side:
        found += [f"{palette.SIDE_NAME[side]}: {each}" for each in _corner_differences(before, now, side)]
    if before.first is not now.first:
        found.append(f"{palette.SIDE_NAME[now.first]} strikes first")
    old, new = before.rule, now.rule
    if old.id != new.id:
        found.append(f"{old.name} → {new.name}")
        found += changes_in_words(new).splitlines()
    elif old is not new:
        for name in old.settings | new.settings:
            if (was := _setting(old, name)) != (is_now := _setting(new, name)):
                found.append(f"{spoken(name)} {was} → {is_now}")
    return found


def _setting(rule: Rule, name: str) -> str:
    return spelt(getattr(rule, name) if name in rule.options() else rule.settings.get(name, "usual"))


def _corner_differences(before: Bench, now: Bench, side: Side) -> Iterator[str]:
    old, new = before.corner(side), now.corner(side)
    if old.source != new.source:
        yield f"{old.sheet.name} → {new.sheet.name}"
    elif (old.sheet.overrides, old.sheet.powers) != (new.sheet.overrides, new.sheet.powers):
        yield "its sheet’s formulas or powers"
    for page in DialPage if old.source == new.source else (DialPage.SITUATION,):
        for was, dial in turned_dials(old, new, now.rule, page):
            told = dial.name in _TOLD_ELSEWHERE and page is not DialPage.SITUATION
            if not told and was.text != dial.text:
                yield f"{dial.name.lower()} {was.text} → {dial.text}"
    if old.source == new.source:
        yield from block_changes(old.sheet, new.sheet)
