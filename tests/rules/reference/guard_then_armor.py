"""First your guard, then your armor."""

from typing import ClassVar

from icepool import Die, Vector, d, d6, d12, d20

from tests.rules.reference.fighter import clamp, half_up
from tests.rules.reference.model import FightAndBody, Model, either, injury_status, with_edge


def two_d6(edge):
    if edge == 0:
        return 2 @ d6
    return d6.highest(3, 2) if edge > 0 else d6.lowest(3, 2)


class TwoRolls(FightAndBody):
    id = "two-rolls"
    numbers = "attack defense armor12 fight body"

    def strike(self, blow):
        state, armor12, w = blow.state, blow.theirs("armor12"), blow.w()
        if state("fight") == 0:
            return either(with_edge(d12, blow.edge()) + blow.m >= armor12, w, 0).map(state.off_body)
        hit = blow.attack_roll(blow.theirs("defense"), advantage=blow.missile)
        return either(hit, either(d12 >= armor12, w.map(state.split), w.map(state.off_fight)), state)


class AcOverDefense(FightAndBody):
    id = "ac-over-defense"
    numbers = "attack defense ac fight body"

    def strike(self, blow):
        state, target, w = blow.state, blow.target, blow.w()
        defense = blow.theirs("defense", target.defense - 5)
        ac = blow.theirs("ac", 12 + 2 * target.T + target.M)
        if state("fight") == 0:
            return either(blow.attack_roll(defense), w, 0).map(state.off_body)
        wounded, worn = w.map(state.split), w.map(state.off_fight)

        def resolve(natural):
            if not blow.meets(natural, defense):
                return state
            return wounded if blow.meets(natural, ac) else worn

        return blow.d20().map(resolve)


class ArmorSaves(Model):
    id = "armor-saves"
    numbers = "attack defense hp save"

    def status(self, fighter, state):
        hp, most = state("hp"), self.whole(fighter)["hp"]
        if hp == 0:
            return "out"
        if hp < min(10, most):
            return "injured"
        return "bloodied" if 2 * hp <= most else "ok"

    def strike(self, blow):
        target, w = blow.target, blow.w()
        after_save = w
        if target.T or self.override(target, "save") is not None:
            save = blow.theirs("save", target.by_armor(0, 11, 6, 4, 2) - target.M)
            halved = w // 2
            after_save = d20.map(lambda roll: 0 if roll == 20 else halved if roll >= save else w)

        def damage(natural):
            if natural == 20:
                return w
            return after_save if blow.meets(natural, blow.theirs("defense")) else 0

        return blow.d20().map(damage).map(blow.state.off_hp)


class DamageFirst(FightAndBody):
    id = "damage-first"
    numbers = "attack defense plating fight body"

    def whole(self, fighter):
        grown = fighter.body + (0 if fighter.monster else 2 * (fighter.level - 1))
        return super().whole(fighter) | {"body": self.number(fighter, "body", grown)}

    def strike(self, blow):
        state, target = blow.state, blow.target
        usual = min(8, target.level // 3 if target.monster else target.guard + target.S)
        defense = blow.theirs("defense", usual) if state("fight") else 0
        through = blow.attack_roll(blow.theirs("plating"))

        def resolve(w):
            worn = state.off_fight(w)
            return either(through, worn.off_body(w - defense), worn)

        return blow.w().map(resolve)


class ArmorSubtracts(Model):
    id = "armor-subtracts"
    options: ClassVar = {"per_die": (False, True), "bigger_dice": (False, True), "area": ("absorb", "save")}
    numbers = "attack defense hp absorb"

    def strike(self, blow):
        absorb = blow.theirs("absorb", blow.target.T + blow.target.M)
        dice = blow.damage.stepped(1) if self.option("bigger_dice") else blow.damage
        if self.option("per_die"):
            left = sum(((d(sides) - absorb).clip(0, None) for sides in dice.sides), Die([0]))
            damage = left.map(lambda total: blow.w_of(total + dice.bonus) if total else 0)
        else:
            damage = blow.w(dice) - absorb
        return blow.on(blow.attack_roll(blow.theirs("defense", blow.target.defense - 2)), damage)


class DefenseDie(Model):
    id = "defense-die"
    numbers = "attack plating hp defense_die"

    def status(self, fighter, state):
        if state("hp") == 0:
            return "out"
        return "injured" if state("hp") < min(10, self.whole(fighter)["hp"]) else "ok"

    def strike(self, blow):
        target = blow.target
        die = d(blow.theirs("defense_die", ((4, 10), (8, 12))[target.has_melee_weapon][target.S]))
        damage = blow.w().map(lambda w: either(die > w, 0, w))
        return blow.on(blow.attack_roll(blow.theirs("plating", target.plating - 3)), damage)


class NoHitPoints(Model):
    id = "no-hit-points"
    options: ClassVar = {"wear": (False, True), "hit_points": (False, True)}
    numbers = "attack defense armor12 hp"

    def whole(self, fighter):
        return super().whole(fighter) if self.option("hit_points") else {"injuries": 0}

    def status(self, fighter, state):
        return super().status(fighter, state) if self.option("hit_points") else injury_status(state)

    def strike(self, blow):
        both = blow.attack_roll(blow.theirs("defense")) & (d12 >= blow.theirs("armor12"))
        if self.option("hit_points"):
            return blow.on(both, blow.w())
        return either(both, blow.state.having(injuries=blow.state("injuries") + 1), blow.state)


class Opposed(Model):
    id = "opposed"
    options: ClassVar = {"dodge_penalty": ("off", "all", "chain"), "armor_against": ("total", "die")}
    numbers = "attack ac hp parry block dodge"

    def whole(self, fighter):
        return super().whole(fighter) | {"defenses": 1}

    def strike(self, blow):
        target = blow.target
        armor = target.by_armor(5, 9, 10, 11, 13)
        hampered = {"off": False, "all": True, "chain": target.armor == "chain"}[self.option("dodge_penalty")]
        defenses = [blow.theirs("dodge", target.skill + target.dex - hampered * (armor - 5))]
        if target.has_melee_weapon and not blow.missile:
            defenses.append(blow.theirs("parry", target.skill + target.strength))
        if target.S:
            defenses.append(blow.theirs("block", target.skill + 2))
        ac, defense = blow.theirs("ac", armor + target.M), d20 + max(defenses)

        def lands(natural):
            total = blow.total(natural)
            pierces = (natural if self.option("armor_against") == "die" else total) >= ac
            return pierces and (defense < total if blow.state("defenses") else True)

        hit = blow.d20().map(lands)
        return either(hit, blow.w(), 0).map(blow.state.having(defenses=0).off_hp)


class HitThenPierce(Model):
    id = "hit-then-pierce"
    numbers = "attack hp evasion power armor"

    def strike(self, blow):
        attacker, target = blow.attacker, blow.target
        evasion = blow.theirs("evasion", 8 + target.guard + target.dex)
        power = blow.mine("power", attacker.heft + attacker.muscle)
        armor = blow.theirs("armor", 5 + target.T + target.S + target.M)
        return blow.on(blow.total(two_d6(blow.edge())) >= evasion, 2 @ d6 + power - armor)


class EffectRoll(Model):
    id = "effect-roll"
    numbers = "attack hp absorb"

    def strike(self, blow):
        target = blow.target
        effect = two_d6(blow.edge()) + blow.mine("attack") // 2 + blow.m - target.S - 8
        damage = blow.w() - blow.theirs("absorb", target.T + target.M)
        return effect.map(lambda over: damage + over if over >= 0 else 0).map(blow.state.off_hp)


class DicePool(FightAndBody):
    id = "dice-pool"
    numbers = "pool ac fight body"
    successes = (0, 0, 0, 0, 1, 2)

    def injured(self, fighter, state):
        return False

    def pool(self, fighter):
        return self.number(fighter, "pool", min(10, 3 + fighter.skill))

    def needed(self, blow):
        """A die of the successes that it takes to hit."""
        target = blow.target
        if blow.missile:
            by_range = {"close": 1, "medium": 2, "long": 3}[blow.band]
            return Die([max(1, by_range + target.by_size(1, 1, 0, -1, -1))])
        held = 0 if target.weapon.missile else self.pool(target) // 2
        return (held + target.S) @ Die(self.successes) + 1

    def strike(self, blow):
        state, target, w = blow.state, blow.target, blow.w()
        pool = self.pool(blow.attacker)
        count = clamp((pool if blow.missile else half_up(pool)) + blow.m + blow.edge(ranged=False), 1, 12)
        thrown = count @ d6.map(lambda face: Vector((self.successes[face - 1], face)))
        ac, needed = blow.theirs("ac", 8 + 2 * target.T + target.M), self.needed(blow)
        if state("fight"):
            through, stopped = w.map(state.split), w.map(state.off_fight)
        else:
            through, stopped = w.map(state.off_body), state

        def resolve(successes, past_armor):
            return either(needed <= successes, through if past_armor else stopped, state)

        return thrown.map(lambda roll: (roll[0], roll[1] >= ac)).map(resolve, star=True)


class DicePoolEffects(DicePool):
    id = "dice-pool-effects"
    successes = (0, 0, 0, 0, 1, 1)
