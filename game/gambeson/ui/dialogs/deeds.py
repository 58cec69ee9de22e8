"""What each fighter did and what became of it, read from a battle's events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from gambeson.battle import events as ev
from gambeson.battle.components import Fate
from gambeson.battle.view import Fighter, View
from gambeson.plurals import counted

_FATES = {Fate.OUT: "Felled", Fate.DEAD: "Slain", Fate.YIELDED: "Yielded", Fate.FLED: "Fled"}


@dataclass
class FighterDeeds:
    fighter: Fighter
    attacks: int = 0
    landed: int = 0  # the attacks that did damage
    damage: int = 0  # to enemies, by weapon, fall, collision or trap
    contests: Counter[str] = field(default_factory=Counter)  # those won, by intent
    felled: list[str] = field(default_factory=list)
    left_in: int = 0  # the round in which it left the fight, if it did

    @property
    def fate(self) -> str:
        if gone := self.fighter.gone:
            chasm = gone.vanished and gone.fate in (Fate.OUT, Fate.DEAD)
            return ("Lost in the chasm" if chasm else _FATES[gone.fate]) + f"  ·  round {self.left_in}"
        health = self.fighter.combatant.standing.health
        state = "unhurt" if health >= 1 else f"{min(max(round(health * 100), 1), 99)}% health"
        return f"In the fight  ·  {state}"

    @property
    def deeds(self) -> str:
        deeds = []
        if self.attacks:
            deeds.append(f"Landed {self.landed} of {counted(self.attacks, 'attack')}")
        if self.damage:
            deeds.append(f"{self.damage} damage{' by other means' * (self.attacks and not self.landed)}")
        deeds += [counted(count, intent) for intent, count in sorted(self.contests.items())]
        return "  ·  ".join(deeds) or "Struck no blow"


def records(view: View, events: Iterable[ev.Event]) -> list[FighterDeeds]:
    by_id = {fighter.id: FighterDeeds(fighter) for fighter in view.fighters.values()}

    def enemy_behind(by: int | None, victim: int) -> FighterDeeds | None:
        return (
            by_id[by] if by is not None and view.fighters[by].side is not view.fighters[victim].side else None
        )

    round_ = 0
    for event in events:
        match event:
            case ev.RoundBegan():
                round_ = event.round
            case ev.Struck():
                record = by_id[event.attacker]
                record.attacks += 1
                record.landed += event.outcome.damage > 0
                record.damage += event.outcome.damage
            case ev.Contested(won=True):
                by_id[event.attacker].contests[event.intent] += 1
            case ev.Harmed() if doer := enemy_behind(event.by, event.fighter):
                doer.damage += event.outcome.damage
            case ev.Left() if not by_id[event.fighter].left_in:
                by_id[event.fighter].left_in = round_
                if doer := enemy_behind(event.by, event.fighter):
                    doer.felled.append(view.fighters[event.fighter].name)
    return list(by_id.values())
