from gambeson.house import HP, Action, Condition, Lasts, Layer, Mood, Refill, Result, Role, Rule, Track, d

SHIELD = Track("shield", Layer.GEAR, Refill.TOWN, weight=0.2)
BLOCKS = Track("blocks", Layer.READINESS, Refill.ROUND, weight=0)


class Attacked(Condition):
    """Its further attacks this turn are harder."""

    lasts, stacks, most, hidden = Lasts.THIS_TURN, True, 2, True


class ShieldRaised(Condition):
    """Until its next turn, it has 2 more armor class and may block."""

    lasts, mood, icon, gained, lifted = Lasts.UNTIL_ITS_TURN, Mood.GOOD, "shield", "", ""


class RaiseShield(Action):
    """Until your next turn, gain 2 armor class and the chance to block. You may still move and strike."""

    free, icon, story = True, "shield", "{user} raises a shield."

    def allowed(self, user):
        return 2 * user.state["shield"] > user.numbers.shield

    def perform(self, user, target, dice):
        return user.gaining(ShieldRaised())


class DegreesOfSuccess(Rule):
    """Beating `ac` by 10 doubles the damage, and a shield counts only while it is raised. A natural 20 is
    one degree better, and a natural 1 one worse. A turn's second attack takes `penalty`, and the rest double.

    A raised shield adds 2 to ac, and may block a physical blow once a round. Its `hardness` comes off the
    damage, and both it and its bearer take the rest. At half of its `shield` points it is broken.
    """

    name = "Degrees of Success"
    credit = "In the manner of Pathfinder, second edition."
    tip = "Every +1 is also a chance of double damage, so flank first, and raise your shield every turn."

    def layout(self):
        return BLOCKS, SHIELD, HP

    def formulas(self):
        return {"ac": "ac - 2*S", "penalty": "5", "hardness": "5", "shield": "20*S", "blocks": "S"}

    def strike(self, blow, dice):
        counts = 0 if blow.situation.free else 1
        plus = blow.attacker.attack + blow.m - counts * blow.attacker_has(Attacked) * blow.attacker.penalty
        raised = blow.target_has(ShieldRaised) and 2 * blow.state["shield"] > blow.target.shield > 0
        ac = blow.target.ac + (2 if raised else 0)
        roll = dice.roll(d(20), "attack", plus=plus, edge=blow.edge)
        degree = 1 + roll.meets(ac + 10) if roll.meets(ac) else 0
        degree += (roll.shows(20) and roll.total > ac - 10) - (not roll.shows(2))
        outcome = self.hit(blow, dice, degree > 1, raised) if degree > 0 else blow.ends(Result.MISSED)
        return outcome.giving(Attacked, counts, to=Role.ATTACKER)

    def hit(self, blow, dice, critical, raised):
        damage = blow.felt(blow.roll_w(dice) * (2 if critical else 1))
        taken = blow.deals(damage, critical=critical, felt=True)
        if not (
            raised and damage and blow.state["blocks"] and blow.kind in ("blunt", "piercing", "slashing")
        ):
            return taken
        rest = max(0, damage - blow.target.hardness)
        dented = blow.state.less("blocks", 1).less("shield", rest)
        block = blow.deals(rest, state=dented, result=None if rest else Result.BLOCKED, felt=True)
        block = block.but(story="{target} takes the blow on the shield.", critical=critical)
        return blow.choice(Role.TARGET, {"Block with the shield": block, "Spare the shield": taken})
