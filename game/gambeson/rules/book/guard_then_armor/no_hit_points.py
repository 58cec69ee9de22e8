from types import MappingProxyType

from gambeson.dice.roll import Dice
from gambeson.rules.injuries import MayCountInjuries
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.resistance import Resistance
from gambeson.rules.rule import Family, terms
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import Refill

MOST_WEAR = 60  # past any defense, and so changes nothing but to keep a duel's states finite


class NoHitPoints(MayCountInjuries):
    """Make an attack roll against `defense`, then roll a d12 against `armor12`. Passing both adds an injury.
    A fighter is injured at one and out at two.

    A trap, blast or collision adds an injury if it comes to 6 or more. A fall does nothing but call for a
    save.
    """

    id = "no-hit-points"
    name = "No Hit Points"
    family = Family.GUARD_THEN_ARMOR
    motto = "Get past guard and armor twice, and anyone falls."
    summary = (
        "A blow must pass the guard on a d20 and the armor on a d12. "
        "The first to do so injures and the second puts out, whoever the target is."
    )
    tip = "Go for the unarmored with anything: a dagger is as good as an axe."
    notice = "There are long dry spells, and then two lucky blows bring down a dragon."
    rulings = (
        "A trap, blast or collision injures only if its damage comes to 6 or more.",
        "A resisted blow injures half the time, and one to which the target is vulnerable injures twice.",
        "A fall calls for a dex save against half its height in feet, and puts out a fighter who fails.",
    )
    scars = MappingProxyType({"wear": Refill.REST})

    wear = Switch(False, "Every attack lowers the target's defense by 1, until it rests.")
    hit_points = Switch(False, "Use hp after all: passing both rolls deals W.")

    @property
    def counts_injuries(self) -> bool:
        return not self.hit_points

    def formulas(self) -> dict[str, str]:
        return terms("attack", "defense", "armor12") | self.health_formulas()

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        wear = blow.state["wear"] if self.wear else 0
        state = blow.state.having("wear", min(wear + 1, MOST_WEAR)) if self.wear else blow.state
        if not blow.attack_roll(dice, "guard").meets(blow.target.defense - wear):
            return blow.ends(blow.fended_off, state=state)
        if not dice.check(12, at_least=blow.target.armor12, label="armor"):
            return blow.ends(Result.GLANCED, "The blow rings off {target}'s armor.", state)
        halved = blow.resistance is Resistance.RESISTS and not self.hit_points
        if halved and not dice.check(2, at_least=2, label="resistance"):
            return blow.reckoned(blow.ends(Result.GLANCED, "{target} shrugs off the wound.", state))
        damage = blow.roll_w(dice) if self.hit_points else 1
        return blow.deals(damage, story="{attacker} gets through {target}'s guard and armor.", state=state)
