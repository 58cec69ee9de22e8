"""The terms of a duel."""

from typing import NamedTuple

from gambeson.battle.aiming import position
from gambeson.battle.settings import field_settings
from gambeson.rules.combatant import Combatant
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker

MOST_ROUNDS = 1000  # that are followed one by one
LONGEST_PLAYED = 20_000  # rounds, after which a duel that is played is left unfinished
PRONE = Prone()


class Bout(NamedTuple):
    """Two fighters toe to toe, of whom `a` strikes first."""

    a: Combatant
    b: Combatant
    situations: tuple[Situation, Situation] = (Situation(), Situation())  # of a's attacks, and of b's
    withdraw_at: int | None = None  # at or below this hp, every other turn goes on catching breath

    @property
    def field(self) -> FieldSettings:
        return field_settings(None, (self.a.rule, self.b.rule))

    def turned(self) -> "Bout":
        """With `b` striking first."""
        return Bout(self.b, self.a, self.situations[::-1], self.withdraw_at)

    def situation(self, by: int, attacker: Attacker, target: Combatant) -> Situation:
        """Of one attack. Going prone is the only change of position that needs no grid."""
        situation = self.situations[by]
        if PRONE not in target.conditions:
            return situation
        missile = attacker.sheet.weapon.missile
        bonus, _ = position(self.field, prone=not missile)
        return situation._replace(m=situation.m + bonus, prone=True, answerable=missile)

    def winded(self, fighter: Combatant) -> bool:
        if self.withdraw_at is None:
            return False
        track = fighter.rule.health_tracks[0].name
        if fighter.state[track] > self.withdraw_at:
            return False
        return fighter.having(fighter.state.having(track, 0)).can_catch_breath
