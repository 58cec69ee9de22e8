"""Seeded random attacks, worked out both by the reference models and by `gambeson.odds` from TOML sheets."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

import gambeson
from tests.rules.reference.book import MODELS
from tests.rules.reference.fighter import ARMORS, CLASSES, SIZES, WEAPONS, Damage, Fighter, Weapon
from tests.rules.reference.model import Side, State, attack

ANSWERING = ("attempt-recover", "low-roll-riposte")
TRAITS = (
    "kung-fu",
    "blade-art",
    "angry",
    "flies",
    "grounded-when-struck",
    "provoked-when-struck",
    "unerring",
    "rusts",
)
INLINE_DICE = [
    *(Damage((sides,)) for sides in (1, 2, 5, 7, 8, 20)),
    *(Damage(sides) for sides in [(6, 6), (4, 4), (12, 12), (12, 4), (12, 10), (8, 3), (4, 4, 4)]),
    *(
        Damage(sides, bonus)
        for sides, bonus in [((12,), 1), ((12,), 1), ((6, 6), 3), ((4,), 2), ((6,), -2), ((), 1)]
    ),
]
OVERRIDE_RANGES = {
    "hp body": (1, 30),
    "fight armor": (0, 14),
    "attack parry block dodge power": (-3, 12),
    "soak absorb base heft shield helmet suit blocks": (0, 4),
    "wounds_to_die": (1, 8),
    "limit defense_die pool armor12": (1, 13),
    "armor_die miss_on": (0, 12),
}


class Case(NamedTuple):
    attacker: Side
    target: Side
    m: int
    band: str
    rear: bool

    def __str__(self):
        sides = [
            f"{role}: {side.rule.id} {side.rule.settings} {dict(side.state.pairs)}\n{toml(side.fighter)}"
            for role, side in (("attacker", self.attacker), ("target", self.target))
        ]
        return "\n".join([*sides, f"m {self.m}, range {self.band}, rear {self.rear}"])


def random_case(rule_id, seed):
    """An attack in which this rule resolves the blow or, one time in five, the answer to it."""
    random = Random(f"{rule_id} {seed}")
    rule = other = _model(random, rule_id)
    if random.random() < 0.2:
        rule = _model(random, random.choice(ANSWERING))
    elif random.random() < 0.35:
        other = _model(random, random.choice(sorted(MODELS)))
    level = random.choice([random.randint(1, 5), random.randint(1, 20)])
    attacker, target = (_fighter(random, level, [rule, other]) for _ in range(2))
    m = random.choice([0, random.randint(-2, 3), random.randint(-9, 9)])
    band = random.choice(["close", "medium", "long"])
    return Case(_worn(random, attacker, other), _worn(random, target, rule), m, band, random.random() < 0.25)


def _model(random, rule_id):
    model = MODELS[rule_id]
    settings = {
        name: random.choice(values) for name, values in model.options.items() if random.random() < 0.8
    }
    return model(**_numbers(random, model, 0.04) | settings)


def _numbers(random, model, chance):
    ranges = {name: span for names, span in OVERRIDE_RANGES.items() for name in names.split()}
    names = [name for name in model.numbers.split() if random.random() < chance]
    return {name: random.randint(*ranges.get(name, (2, 22))) for name in names}


def _fighter(random, level, rules):
    def modifier():
        return random.choice([random.randint(-1, 3), random.randint(-5, 10)])

    weapon = random.choice(list(WEAPONS.values()))
    if random.random() < 0.3:
        kind = random.choice(["blunt", "slashing", "piercing"])
        weapon = Weapon("Oddity", random.choice(INLINE_DICE), kind, missile=random.random() < 0.3)
    fighter = Fighter(
        random.choice(CLASSES),
        random.choice([level, min(20, level + 1), random.randint(1, 20)]),
        random.choice(SIZES),
        modifier(),
        modifier(),
        modifier(),
        random.choice(ARMORS),
        random.choice([0, 0, random.randint(1, 3), random.randint(-4, 9)]),
        random.random() < 0.5,
        weapon,
        random.choice(["normal", "slow", "agile"]),
        random.choice([30, 30, 19, 64]),
        tuple(trait for trait in TRAITS if random.random() < 0.15),
    )
    if random.random() < 0.6:
        return fighter
    fallbacks = [MODELS[rule.option("fallback")] for rule in rules if "fallback" in rule.options]
    return replace(fighter, overrides={rule.id: _numbers(random, rule, 0.4) for rule in rules + fallbacks})


def _worn(random, fighter, rule):
    tracks = rule.whole(fighter)
    if random.random() < 0.35:
        return Side.fresh(fighter, rule)
    if "wounds" in tracks:
        wounds = random.randrange(rule.wounds_to_die(fighter))
        tracks = {"wounds": wounds, "hp": random.randint(0, rule.most_hp(fighter, wounds))}
    elif "injuries" in tracks:
        tracks = {"injuries": random.randint(0, 1)}
    else:
        for name, most in tracks.items():
            least = int(name in ("hp", "body"))
            tracks[name] = random.choice([most, random.randint(least, most), most if least else 0])
    return Side(fighter, rule, State.of(tracks))


def toml(fighter):
    weapon = json.dumps(fighter.weapon.name)
    if fighter.weapon.name not in WEAPONS:
        name, (sides, bonus), kind, missile = fighter.weapon
        dice = ("+".join(f"1d{each}" for each in sides) + (f"{bonus:+}" if bonus else "")).lstrip("+")
        bands = ", range = [2, 4, 8]" if missile else ""
        weapon = f'{{ name = "{name}", damage = "{dice}", kind = "{kind}"{bands} }}'
    facts = {"name": "Someone", "class": fighter.calling, "str": fighter.strength, "armor_magic": fighter.M}
    for key in ("level", "size", "dex", "con", "armor", "shield", "agility", "age", "traits"):
        facts[key] = getattr(fighter, key)
    lines = [*(f"{key} = {json.dumps(value)}" for key, value in facts.items()), f"weapon = {weapon}"]
    for rule_id, numbers in fighter.overrides.items():
        lines += [f"[rules.{rule_id}]", *(f"{name} = {value}" for name, value in numbers.items())]
    return "\n".join(lines) + "\n"


def by_model(case):
    endings = attack(*case)
    return {
        (
            target.pairs,
            case.target._replace(state=target).status,
            attacker.pairs,
            case.attacker._replace(state=attacker).status,
        ): Fraction(ways, endings.denominator())
        for (target, attacker), ways in endings.items()
        if ways
    }


def by_game(case, folder):
    for name, side in (("a", case.attacker), ("b", case.target)):
        (folder / f"{name}.toml").write_text(toml(side.fighter))
    document = gambeson.odds(
        folder / "a.toml",
        folder / "b.toml",
        case.attacker.rule.id,
        rule_b=case.target.rule.id,
        settings=case.attacker.rule.settings,
        settings_b=case.target.rule.settings,
        mod=case.m,
        range=case.band,
        rear=case.rear,
        attacker=dict(case.attacker.state.pairs),
        target=dict(case.target.state.pairs),
    )
    chances = Counter()
    for each in document["outcomes"]:
        target, attacker = (State.of(each[role]).pairs for role in ("target", "attacker"))
        chances[target, each["target_status"], attacker, each["attacker_status"]] += Fraction(each["p"])
    return dict(chances)
