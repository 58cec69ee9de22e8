from gambeson.dice.roll import Dice
from gambeson.rules.book.stops_blows.stops_blows import StopsBlows
from gambeson.rules.condition import NONE, Conditions
from gambeson.rules.conditions.dented import Dented
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.options import OneOf, Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import HP, Layer, Refill, Track
from gambeson.rules.weapons import Kind

PIECES = tuple(Track(name, Layer.GEAR, Refill.TOWN, weight=4) for name in ("shield", "helmet", "suit"))
EDGED = (Kind.SLASHING, Kind.PIERCING)
EVERY_KIND = tuple(Kind)
SUIT_COVERS = {Armor.LEATHER: (Kind.SLASHING,), Armor.SCALE: EDGED, Armor.CHAIN: EDGED}
HITS_TO_DENT = 2


class Splinter(StopsBlows):
    """There is no roll to hit. The first piece that covers the blow and has hits left cancels it, and loses a
    hit: the `shield`, against anything; the `helmet`, against blunt blows; then the `suit`. Leather covers
    slashing, scale and chain piercing as well, and plate everything. Any other blow takes W* off hp.

    A helmet that has taken exactly two hits is dented, and only a town mends it. One that has taken a single
    hit is whole again after the battle.

    On a field with moves, the target may take a blow and keep the piece for a later one.
    """

    id = "splinter"
    name = "Splinter"
    motto = "Shield, helmet and suit each stop whole blows, until they break."
    summary = (
        "Each piece of armor cancels a few attacks outright, of the kinds it is good against, and is then "
        "ruined. "
        "Whatever no piece stops deals its full damage."
    )
    tip = "Get behind the shield, and stab at leather, which stops only cuts."
    notice = (
        "You watch a knight come apart piece by piece, and a dagger strips a shield as well as an axe does."
    )
    rulings = (
        "Pieces take blows in the order shield, helmet, suit.",
        "Only a fighter whose helmet was knocked off can be knocked out.",
        "An overridden `suit` covers what its wearer's armor does, or every kind if there is none.",
    )

    dent_blinds = Switch(False, "A dented helmet is -1 to m on its wearer's attacks.")
    bare_head = OneOf(
        "With knockout, a third hit knocks the helmet off, and the next blunt wound puts out.",
        "damage",
        "knockout",
    )

    def layout(self) -> tuple[Track, ...]:
        return *PIECES, HP

    def armor_formulas(self) -> dict[str, str]:
        return {
            "shield": "2*S",
            "helmet": f"by_armor(none=0, leather=0, other={3 if self.bare_head == 'knockout' else 2})",
            "suit": "by_armor(none=0, leather=1, scale=1, chain=2, plate=3)",
        }

    def conditions(self, fighter: Numbers, state: Counts) -> Conditions:
        blinded = self.dent_blinds and fighter.helmet - state["helmet"] == HITS_TO_DENT
        return Conditions.of([Dented()]) if blinded else NONE

    def refilled(self, sheet: Sheet, state: Counts, *when: Refill) -> Counts:
        state = super().refilled(sheet, state, *when)
        whole = self.numbers(sheet, state=state).helmet
        scratched = Refill.BATTLE in when and whole - state["helmet"] == 1
        return state.having("helmet", whole) if scratched else state

    def spends(self, blow: Blow) -> Track | None:
        target, kind = blow.target, blow.weapon.kind
        suited = kind in SUIT_COVERS.get(target.sheet.armor, EVERY_KIND)
        for piece, covers in zip(PIECES, (target.S, kind is Kind.BLUNT, suited), strict=True):
            if covers and blow.state[piece.name]:
                return piece
        return None

    def land(self, blow: Blow, dice: Dice) -> Outcome:
        if not blow.situation.held_back and (piece := self.spends(blow)):
            state = blow.state.less(piece.name, 1)
            fate = "takes the blow" if state[piece.name] else "takes the blow, and is ruined"
            return blow.ends(Result.SPLINTERED, f"{{target}}'s {piece.name} {fate}.", state)
        damage = self.damage(blow, dice)
        bared = self.bare_head == "knockout" and blow.target.helmet > 0 and not blow.state["helmet"]
        if damage and bared and blow.weapon.kind is Kind.BLUNT:
            return blow.puts_out("{attacker} knocks the bare-headed {target} out.")
        return blow.deals(damage)
