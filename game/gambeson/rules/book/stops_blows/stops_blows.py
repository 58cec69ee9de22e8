"""What this family shares: no roll to hit, unless its `fencing` option asks for one."""

from abc import abstractmethod

from gambeson.dice.notation import Handful
from gambeson.dice.roll import Dice, Roll
from gambeson.rules.armor_class import FENCING_AC
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow

LIMIT = "by_armor(none=0, leather=8, scale=6, chain=6, plate=4)"


class StopsBlows(Rule):
    family = Family.STOPS_BLOWS

    fencing = Switch(False, "An attack roll must first meet fencing_ac, and plain W is used in place of W*.")

    @abstractmethod
    def armor_formulas(self) -> dict[str, str]: ...

    @abstractmethod
    def land(self, blow: Blow, dice: Dice) -> Outcome:
        """A blow that has reached the armor."""

    def formulas(self) -> dict[str, str]:
        fencing = terms("attack") | {"fencing_ac": FENCING_AC} if self.fencing else {}
        return fencing | self.armor_formulas() | terms("hp")

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        if self.fencing and not blow.attack_roll(dice).meets(blow.target.fencing_ac):
            return blow.ends(blow.fended_off)
        return self.land(blow, dice)

    def throw(self, blow: Blow, dice: Dice, handful: Handful | None = None) -> Roll:
        return blow.damage_roll(dice, handful) if self.fencing else blow.telling_roll(dice, handful)

    def read(self, blow: Blow, damage: Roll, less: int = 0) -> int:
        return blow.w(damage, less) if self.fencing else blow.w_star(damage, less)

    def damage(self, blow: Blow, dice: Dice, handful: Handful | None = None) -> int:
        return self.read(blow, self.throw(blow, dice, handful))
