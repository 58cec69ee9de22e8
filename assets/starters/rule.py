# A house rule with a procedure of its own. docs/house-rules.md lists what `blow` and `dice` offer.
from gambeson.house import Amount, Blow, Dice, Outcome, Result, Role, Rule, d


class ArmorSave(Rule):
    """Armor is a saving throw. An attack roll must meet `defense`.

    The target then throws a die and adds `save`. If that meets `needed` the blow glances off, and otherwise
    W comes off hp.
    """

    needed = Amount(8, "What the armor's d8 has to meet.", least=2, most=12)

    def formulas(self) -> dict[str, str]:
        return {"save": "T + M"}

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        if not blow.attack_roll(dice).meets(blow.target.defense):
            return blow.ends(Result.PARRIED)
        if dice.roll(d(8), "armor", plus=blow.target.save, by=Role.TARGET).meets(self.needed):
            return blow.ends(Result.GLANCED)
        return blow.deals(blow.roll_w(dice))
