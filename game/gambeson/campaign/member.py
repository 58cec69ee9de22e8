"""One of the band, and what it carries from battle to battle."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from gambeson.battle.actions.heal import Heal
from gambeson.campaign.tale import Person
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Power, Sheet
from gambeson.rules.tracks import Status


class Member(NamedTuple):
    name: str  # no two share one
    fighter: str  # its roster id
    sheet: Sheet  # with its gear as it is
    kit: Sheet  # with its gear as a town would leave it
    state: Counts
    spent: int = 0  # healing spells. Other powers come back after every battle

    @property
    def healing(self) -> Power | None:
        return next((power for power in self.sheet.powers if power.kind == Heal.id), None)

    @property
    def spells(self) -> int:
        return self.healing.uses - self.spent if self.healing else 0

    @property
    def fielded(self) -> Sheet:
        """Its sheet for a battle, without the spells that it has spent."""
        powers = (
            each._replace(uses=self.spells) if each is self.healing else each for each in self.sheet.powers
        )
        return replace(self.sheet, powers=tuple(each for each in powers if each.uses))

    @property
    def lacks(self) -> tuple[str, ...]:
        now, kit = self.sheet, self.kit
        amiss = {
            f"{kit.weapon.name} lost": now.weapon != kit.weapon,
            "shield lost": now.shield != kit.shield,
            f"{kit.armor} rusted to {now.armor if now.armor.rank else 'nothing'}": now.armor is not kit.armor,
        }
        return tuple(words for words, so in amiss.items() if so)

    def under(self, rule: Rule) -> Combatant:
        return Combatant(self.sheet, rule, self.state)


def luck_of(name: str, seed: int, day: int) -> int:
    """The d6 that some rules give each fighter."""
    return 1 + int(Random(f"campaign {seed} luck {name} {day}").random() * 6)


def enlisted(person: Person, rule: Rule, seed: int) -> Member:
    name, fighter, sheet = person
    return Member(name, fighter, sheet, sheet, rule.start(sheet, luck_of(name, seed, 0)))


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
