"""One of the band, and what it carries from battle to battle."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple

from gambeson.battle.action import AnyAction, actions_of
from gambeson.battle.actions.heal import Heal
from gambeson.campaign.gear import Item, Slot, gear_of, wearing
from gambeson.campaign.perks import PERKS
from gambeson.campaign.scars import SCARS
from gambeson.plurals import counted
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Power, Sheet
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import UNARMED

EASY_LOAD = 3  # and its strength
MOST_LOAD = 6  # likewise
LOAD_A_STEP = 2  # each so much over an easy load, or part of it, costs a point of speed
SLOWEST = 2


class Deeds(NamedTuple):
    battles: int = 0
    felled: int = 0
    falls: int = 0
    feat: str = ""  # its greatest, such as "felled the Ogre at Cinder Pass"
    renown: int = 0  # of that feat, which a greater one replaces

    @property
    def line(self) -> str:
        if not self.battles:
            return "Has yet to fight."
        counts = [counted(self.battles, "battle")]
        counts += [f"{counted(self.felled, 'foe')} felled"] if self.felled else []
        counts += [counted(self.falls, "fall")] if self.falls else []
        feat = f" {self.feat[0].upper()}{self.feat[1:]}." if self.feat else ""
        return f"{', '.join(counts)}.{feat}"


class Border(NamedTuple):
    """How a member stood under a law when it last entered or left it, so that coming back heals nothing."""

    law: str
    losses: Counts
    share: Fraction  # of its health, exactly
    luck: int  # its d6, or 0 if that law has none


class Member(NamedTuple):
    name: str  # no two share one. Its face follows from it
    fighter: str  # its roster id
    body: Sheet  # without gear, perks or scars
    gear: tuple[Item, ...]  # at most one for each slot
    state: Counts  # under the law that the band is in
    spent: int = 0  # healing spells. Other powers come back after every battle
    experience: int = 0  # towards its next level
    perks: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    deeds: Deeds = Deeds()
    beyond: Counts = NOTHING  # losses that its tracks are too short to show in this gear
    borders: tuple[Border, ...] = ()

    @property
    def sheet(self) -> Sheet:
        """With its gear, load, perks and scars."""
        return _sheet(self.body, self.gear, self.perks, self.scars)

    def item(self, slot: Slot) -> Item | None:
        return next((each for each in self.gear if each.slot is slot), None)

    @property
    def load(self) -> int:
        return sum(each.weight for each in self.gear)

    @property
    def easy_load(self) -> int:
        return max(0, EASY_LOAD + self.body.strength)

    @property
    def most_load(self) -> int:
        return MOST_LOAD + self.body.strength

    @property
    def moves(self) -> tuple[AnyAction, ...]:
        """Those that its gear and perks give, each with a `name` and a `meaning`."""
        return tuple(each for each in actions_of(self.sheet) if each.special)

    @property
    def healing(self) -> Power | None:
        return next((power for power in self.body.powers if power.kind == Heal.id), None)

    @property
    def spells(self) -> int:
        return self.healing.uses - self.spent if self.healing else 0

    @property
    def fielded(self) -> Sheet:
        """Its sheet for a battle, without the spells that it has spent."""
        powers = (
            each._replace(uses=self.spells) if each is self.healing else each for each in self.body.powers
        )
        return replace(self.sheet, powers=tuple(each for each in powers if each.uses))

    @property
    def lacks(self) -> tuple[str, ...]:
        return tuple(f"{each.name} {each.faults[0]}" for each in self.gear if each.lost or each.rust)

    def under(self, rule: Rule) -> Combatant:
        return Combatant(self.sheet, rule, self.state)


def slowing(body: Sheet, gear: tuple[Item, ...]) -> int:
    """The speed that a load costs."""
    over = sum(each.weight for each in gear) - max(0, EASY_LOAD + body.strength)
    return max(0, ceil(over / LOAD_A_STEP))


@lru_cache(maxsize=1024)
def _sheet(body: Sheet, gear: tuple[Item, ...], perks: tuple[str, ...], scars: tuple[str, ...]) -> Sheet:
    sheet = replace(wearing(body, gear), speed=body.speed - slowing(body, gear))
    for scar in scars:
        sheet = SCARS[scar].on(sheet)
    for perk in perks:
        sheet = PERKS[perk].on(sheet)
    return replace(sheet, speed=max(SLOWEST, sheet.speed))


def of_sheet(name: str, fighter: str, sheet: Sheet) -> Member:
    """One whose sheet is exactly this, with its gear as pieces that can be handed round."""
    gear = gear_of(sheet)
    body = replace(
        sheet,
        weapon=UNARMED if sheet.weapon.droppable else sheet.weapon,
        armor=Armor.NONE,
        armor_magic=0 if sheet.armor.rank else sheet.armor_magic,
        shield=False,
        speed=sheet.speed + slowing(sheet, gear),
    )
    return Member(name, fighter, body, gear, NOTHING)


def luck_of(name: str, seed: int, day: int) -> int:
    """The d6 that some rules give each fighter."""
    return 1 + int(Random(f"campaign {seed} luck {name} {day}").random() * 6)


def enlisted(person: Member, rule: Rule, seed: int) -> Member:
    """A candidate or a recruit, at full health under a law."""
    return person._replace(state=rule.start(person.sheet, luck_of(person.name, seed, 0)))


def wounds(fighter: Combatant) -> int:
    """The points of health that it is short of."""
    return sum(gauge.most - gauge.left for gauge in fighter.gauges if gauge.track.health)


def standing(member: Member, rule: Rule) -> Member:
    """Within its maxima, and with the least healing that puts it on its feet."""
    fighter = member.under(rule).having(rule.within_limits(member.sheet, member.state))
    for _ in range(wounds(fighter)):
        if fighter.status is not Status.OUT:
            break
        fighter = fighter.having(rule.healed(fighter.numbers, fighter.state, 1))
    return member._replace(state=fighter.state)
