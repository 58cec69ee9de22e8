"""The battle screen's pictures in the gallery."""

from functools import partial

from gambeson.battle.commands import EndTurn, Use
from gambeson.battle.components import Effort
from gambeson.battle.scenario import Side
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.catalog import all_rules
from gambeson.rules.conditions.bleeding import Bleeding
from gambeson.rules.conditions.fleeing import Fleeing
from gambeson.rules.conditions.provoked import Provoked
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.window import App
from tools.staging import (
    BESET,
    BRAWL,
    CASTING,
    DUEL,
    EAST,
    LEDGE,
    MELEE,
    NORTH,
    SHOWPIECE,
    SOUTH,
    WEST,
    A,
    B,
    Cast,
    Hand,
    Shot,
    match,
)


def aiming(rule: str, app: App, cast: Cast = LEDGE) -> Hand:
    return (
        Hand(app, match(cast, rule, initiative=False)).attack("Wren", "Ogre").aim("Dame Aldith", "Skeleton")
    )


def on_the_ledge(app: App) -> Hand:
    return aiming("opposed", app, SHOWPIECE)


def showpiece(app: App) -> Hand:
    """The README's picture."""
    return in_a_brawl(app, "two-rolls").aim("Pike", "Skeleton")


def in_a_brawl(app: App, rule: str = "classic") -> Hand:
    """A melee of eight, some of whom are hurt."""
    hand = Hand(app, match(BRAWL, rule)).under("Osric", Bleeding()).under("Grub", Provoked(by=3))
    for name, harm in {"Osric": 9, "Snik": 4, "Skeleton": 3, "Wren": 2}.items():
        was = hand.fighter(name).combatant
        hand.suppose(name, combatant=was._replace(state=was.rule.drain(was.numbers, was.state, harm)))
    return hand


def with_moves(app: App, **cast: tuple[str, Side, Cell, Facing]) -> Hand:
    return Hand(app, match(cast, initiative=False))


def in_a_line(sheet: str, move: str, app: App) -> Hand:
    """A fighter aims a move at the first of a knot of goblins."""
    cast: Cast = {
        "Hero": (sheet, A, (2, 8), EAST),
        "Snik": ("goblin", B, (3, 8), WEST),
        "Grub": ("goblin", B, (4, 8), WEST),
        "Nob": ("goblin", B, (3, 7), SOUTH),
    }
    hand = with_moves(app, **cast)
    return hand.aim("Hero").peek(move) if move == "quake" else hand.aim("Hero", "Snik", move)


def lying_in_wait(app: App) -> Hand:
    """Orange is to move, against a brace, a watch and a marked blast."""
    hand = with_moves(
        app,
        Osric=("spearman", A, (3, 8), EAST),
        Wren=("archer", A, (2, 6), NORTH),
        Maud=("sage", A, (3, 9), EAST),
        Snik=("goblin", B, (7, 8), WEST),
    )
    hand.use("Osric", "brace").use("Wren", "watch").order(Use(hand.fighter("Maud").id, "blast", (6, 8)))
    return hand.order(EndTurn(A)).aim("Snik", (5, 8))


def brawl(*actions: Input) -> Shot:
    return lambda app: in_a_brawl(app).aim("Pike").press(*actions)


BATTLE_SHOTS: dict[str, Shot] = {
    "choice-defense": lambda app: Hand(app, match(BESET, "opposed")).attack(
        "Snik", "Aldith", answering=False
    ),
    "choice-armor": lambda app: Hand(app, match(BESET, "splinter")).attack("Snik", "Aldith", answering=False),
    "choice-duel": lambda app: Hand(app, match(DUEL, "battle-in-the-mind")).aim("Osric", "Skeleton"),
    "choice-no-duel": lambda app: in_a_brawl(app, "battle-in-the-mind").aim("Osric", "Skeleton"),
    "what-if": lambda app: on_the_ledge(app).press(Input.WHAT_IF),
    "battle-showpiece": showpiece,
    "battle-melee": lambda app: Hand(app, match(MELEE)).aim("Pike", "Snik"),
    **{f"melee-side-{turns + 1}": brawl(*[Input.ROTATE_RIGHT] * turns) for turns in range(4)},
    "melee-from-above": brawl(Input.FROM_ABOVE),
    "battle-from-above": lambda app: on_the_ledge(app).press(Input.FROM_ABOVE, Input.THREATS),
    "battle-reach": lambda app: Hand(app, match(LEDGE)).aim("Osric", (8, 7)).press(Input.THREATS),
    "battle-archery": lambda app: Hand(app, match()).aim("Wren", (4, 7)).press(Input.THREATS, Input.THREATS),
    "battle-log": lambda app: aiming("two-rolls", app).press(Input.LOG),
    "battle-origin": lambda app: Hand(app, match()).aim("Dame Aldith").explain("AC ="),
    "battle-mercy": lambda app: Hand(app, match(DUEL, "battle-in-the-mind")).attack(
        "Osric", "Skeleton", answering=False
    ),
    "battle-initiative": lambda app: Hand(app, match(MELEE, initiative=True)).aim("Dame Aldith"),
    "battle-provoked": lambda app: Hand(app, match(MELEE)).under("Osric", Provoked(by=5)).aim("Osric"),
    "battle-fleeing": lambda app: (
        Hand(app, match(MELEE)).under("Osric", Fleeing()).suppose("Osric", effort=Effort((3, 8))).aim("Osric")
    ),
    "battle-tend": lambda app: (
        Hand(app, match(MELEE)).under("Osric", Bleeding()).aim("Dame Aldith").press(Input.TEND)
    ),
    "battle-pick-up": lambda app: (
        Hand(app, match(MELEE)).attack("Dame Aldith", "Snik", "throw-shield").aim("Dame Aldith")
    ),
    "battle-guard": lambda app: Hand(app, match(MELEE)).use("Pike", "guard").aim("Dame Aldith").peek("guard"),
    "battle-dash": lambda app: Hand(app, match(LEDGE)).aim("Dame Aldith").peek("dash"),
    "battle-shove": lambda app: Hand(app, match(LEDGE)).aim("Dame Aldith", "Skeleton", "shove"),
    "battle-blast": lambda app: Hand(app, match(CASTING)).aim("Maud", "Skeleton", "blast"),
    "move-bash": partial(in_a_line, "knight", "bash"),
    "move-sweep": partial(in_a_line, "barbarian", "sweep"),
    "move-hurl": partial(in_a_line, "ogre", "hurl"),
    "move-drag": partial(in_a_line, "crocodile", "drag"),
    "move-quake": partial(in_a_line, "golem", "quake"),
    "move-brace": lambda app: Hand(app, match(LEDGE)).aim("Osric").peek("brace"),
    "move-waiting": lying_in_wait,
    "move-waiting-from-above": lambda app: lying_in_wait(app).press(Input.FROM_ABOVE),
    "battle-threats": lambda app: Hand(app, match(MELEE)).aim("Dame Aldith", "Osric"),
    "battle-traits": lambda app: Hand(app, match(CASTING)).aim("Maud", "Dragon"),
    **{f"rule-{rule.id}": partial(aiming, rule.id) for rule in all_rules()},
}
