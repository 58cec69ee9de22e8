from gambeson.house import HP, Layer, Refill, Result, Role, Rule, Track, d

PARRIES, BLOCKS = (Track(name, Layer.READINESS, Refill.ROUND, weight=0.2) for name in ("parries", "blocks"))
STOPPED = {"dodge": Result.DODGED, "parry": Result.PARRIED, "block": Result.BLOCKED}
WOUNDING = {"slashing": 1.5, "piercing": 2}


class ActiveDefense(Rule):
    """Roll 3d6 under your skill to hit, and the target rolls under the defense that it chose. A 3 or 4 always
    succeeds and a 17 or 18 fails. An attack of 4 or less, or up to 6 if it makes `weapon_skill` by 10, allows
    no defense, and nor does one from the rear. A shield adds `db` to every defense, and can block once a
    round. Each parry makes the round's next 4 harder, and dodge is halved below a third of hp.

    Take `dr` off the damage. What is left counts one and a half times if it cuts, and twice if it pierces.
    """

    credit = "In the manner of GURPS."
    tip = "Gang up: a block is gone once used, each parry is harder, and the rear has no defense."

    def layout(self):
        return PARRIES, BLOCKS, HP

    def formulas(self):
        skills = {"weapon_skill": "10 + attack", "parry": "3 + weapon_skill/2", "block": "8 + skill/2"}
        return skills | {"dodge": "8 + dex - T/2", "db": "S", "dr": "T + M", "parries": "3", "blocks": "1"}

    def defenses(self, blow):
        target, state = blow.target, blow.state
        scores = {"dodge": (target.dodge + 1) // 2 if 3 * state["hp"] < target.hp else target.dodge}
        if target.melee and state["parries"] and not blow.missile:
            scores["parry"] = target.parry - 4 * (target.parries - state["parries"])
        if target.S and state["blocks"]:
            scores["block"] = target.block
        return {} if blow.situation.rear else {name: score + target.db for name, score in scores.items()}

    def strike(self, blow, dice):
        skill, state = blow.attacker.weapon_skill + blow.m, blow.state
        attack = dice.roll(d(6, 3), "attack", edge=-blow.edge)  # an advantage keeps the lower roll
        critical = attack.at_most(max(4, min(6, skill - 10)))
        if not (critical or attack.at_most(min(16, skill))):
            return blow.ends(Result.MISSED)
        if blow.defense and not critical:
            state = state.less("parries", blow.defense == "parry").less("blocks", blow.defense == "block")
            score = max(4, min(16, self.defenses(blow)[blow.defense]))
            if dice.roll(d(6, 3), blow.defense, by=Role.TARGET).at_most(score):
                return blow.ends(STOPPED[blow.defense], state=state)
        through = blow.roll_w(dice) - blow.target.dr
        return blow.deals(int(through * WOUNDING.get(blow.kind, 1)), critical=critical, state=state)
