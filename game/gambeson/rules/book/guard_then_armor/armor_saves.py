from gambeson.dice.roll import Dice, Role
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import D20, Blow
from gambeson.rules.tracks import Status

INJURED_BELOW = 10


class ArmorSaves(Rule):
    """Make an attack roll against `defense`. A hit takes W off hp. Unless the attack was a natural 20, an
    armored target rolls a plain d20 against `save`: success halves W, and a natural 20 cancels it.

    A fighter is bloodied at half hp, and injured below 10 hp once it has lost any.
    """

    id = "armor-saves"
    name = "Armor Saves"
    family = Family.GUARD_THEN_ARMOR
    motto = "Skill keeps blows off. Armor gets a save to halve those that land."
    summary = (
        "The attack roll has only the target's skill and shield to beat. "
        "Armor then rolls a save to halve the damage."
    )
    tip = "Pick off the low levels first: a veteran lasts far longer."
    notice = "A thick hide and quick wings stop being the same number."
    rulings = ("A fighter who starts below 10 hp is not injured until it loses some.",)

    def formulas(self) -> dict[str, str]:
        save = "by_armor(none=0, leather=11 - M, scale=6 - M, chain=4 - M, plate=2 - M)"
        return terms("attack", "defense", "hp") | {"save": save}

    def status(self, fighter: Numbers, state: Counts) -> Status:
        hp = state["hp"]
        if not hp:
            return Status.OUT
        if hp < min(INJURED_BELOW, fighter.hp):
            return Status.INJURED
        return Status.BLOODIED if 2 * hp <= fighter.hp else Status.OK

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        attack = blow.attack_roll(dice)
        if not attack.meets(blow.target.defense):
            return blow.ends(blow.fended_off)
        damage = blow.damage_roll(dice)
        if not blow.target.armored("save"):
            return blow.deals(blow.w(damage))
        if attack.shows(20):
            return blow.deals(
                blow.w(damage), story="A natural 20! {target}'s armor gets no save.", critical=True
            )
        save = dice.roll(D20, "armor save", by=Role.TARGET)
        saved = save.meets(blow.target.save)
        if save.shows(20):
            return blow.ends(Result.GLANCED, "{target}'s armor turns the blow entirely.")
        if saved:
            return blow.deals(
                blow.w(damage) // 2, story="{target}'s armor halves the blow.", result=Result.GLANCED
            )
        return blow.deals(blow.w(damage), story="{target}'s armor fails.")
