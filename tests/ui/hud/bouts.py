"""Small fights for the HUD's tests, with a rule and sheets that are as awkward to show as any can be."""

from random import Random

from gambeson.battle.action import find_action
from gambeson.battle.attack import Attack
from gambeson.battle.battle import Battle
from gambeson.battle.commands import Use
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.dice.notation import Handful, d
from gambeson.dice.played import ScriptedDice
from gambeson.dice.roll import Role
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import towards
from gambeson.rules.catalog import find_rule
from gambeson.rules.outcome import Result
from gambeson.rules.rule import Rule, terms
from gambeson.rules.sheet import Armor, Calling, Sheet, Size
from gambeson.rules.tracks import BODY, FIGHT, Layer, Refill, Track
from gambeson.rules.weapons import WEAPONS, Kind, Weapon
from tests.battle.legal import legal_commands
from tests.orders import forecast_of

ANN = Sheet("Ann", level=2, strength=1, weapon=WEAPONS["longsword"])
BOB = Sheet("Bob", level=2, armor=Armor.CHAIN, weapon=WEAPONS["club"])
TITAN = Sheet(
    "Wilhelmina the Unspeakably Long-Winded, Margravine of the Western Marches",
    Calling.MONSTER,
    level=20,
    size=Size.HUGE,
    strength=10,
    con=10,
    armor=Armor.PLATE,
    armor_magic=3,
    shield=True,
    attacks=3,
    weapon=Weapon("ancestral two-handed meteor hammer", Handful((12,) * 4, 70), Kind.BLUNT),
)
GNAT = Sheet(
    "W" * 60, level=20, size=Size.TINY, strength=-5, dex=-5, weapon=Weapon("pin", d(30), Kind.PIERCING)
)


class Sprawl(Rule):
    """Two pools of twelve, four tracks, many numbers and many results."""

    id = name = "sprawl"

    def layout(self):
        helmet = Track("helmet", Layer.GEAR, Refill.TOWN)
        return Track("blocks", Layer.READINESS, Refill.ROUND), helmet, FIGHT, BODY

    def formulas(self):
        own = {"blocks": "2", "helmet": "2*S", "size_target": "7", "defense_die": "12"}
        return terms("attack", "defense", "plating", "armor12", "soak", "fight", "body") | own

    def strike(self, blow, dice):
        attack = dice.roll(d(6, 12), "attack").scored(lambda face: face >= 5)
        defense = dice.roll(d(6, 12), "defense", by=Role.TARGET).scored(lambda face: face >= 5)
        damage = blow.damage_roll(dice)
        if not attack.meets(3):
            return blow.ends(Result.MISSED if attack.shows(1) else Result.FUMBLED)
        if defense.meets(5):
            return blow.ends(Result.PARRIED if defense.shows(7) else Result.BLOCKED)
        return blow.deals(blow.w(damage)) if attack.shows(4) else blow.ends(Result.GLANCED)


def bout(rule, attacker=ANN, target=BOB, faces=(), behind=None, seed=1):
    """The two stand face to face in a lane of four cells; `behind` is the tile at the target's back."""
    rule = find_rule(rule, {}) if isinstance(rule, str) else rule
    tiles = {
        (0, 0): Tile(level=2),
        (1, 0): Tile(level=2),
        (2, 0): Tile(level=2),
        (3, 0): behind or Tile(level=2),
    }
    placements = (
        Placement("", attacker, Side.A, (1, 0), towards((1, 0), (2, 0))),
        Placement("", target, Side.B, (2, 0), towards((2, 0), (1, 0))),
    )
    return Battle(
        Scenario(Board(4, 1, tiles), placements), (rule, rule), seed, ScriptedDice(*faces) if faces else None
    )


def strike(battle, action="strike"):
    attacker, target = battle.view.fighters
    return battle.watch(Use(attacker, action, target))


def brawl(battle, commands=14):
    """Plays at random, attacking when it can. Returns the frames, and what each attack's forecast was of."""
    whim, frames, aims = Random(0), [], []
    for _ in range(commands):
        view, legal = battle.view, legal_commands(battle.view)
        if not legal:
            break
        attacks = [
            each for each in legal if isinstance(each, Use) and isinstance(find_action(each.action), Attack)
        ]
        for attack in attacks:
            attacker, target = view.fighters[attack.fighter], view.fighters[attack.target]
            aims.append((view, attacker, target, forecast_of(view, attack)))
        frames += battle.watch(whim.choice(attacks + attacks[:1] * 2) if attacks else legal[0])
    return frames, aims
