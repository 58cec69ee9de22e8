"""Handing gear round, buying and selling: one click picks a piece up, and the next says where it goes."""

from functools import partial
from itertools import product

from gambeson.campaign import Halt, Journal, Member
from gambeson.campaign.gear import Slot
from gambeson.campaign.laws import Law
from gambeson.campaign.member import slowing
from gambeson.campaign.outfitting import cannot_equip
from gambeson.campaign.worth import worth
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerButton, PointerDown
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    Paragraph,
    Text,
    behind,
    column,
    grid,
    pad,
    panel,
    row,
    scroll,
    space,
)
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import band, worth_table
from gambeson.ui.screens.campaign.handing import PlacedItem, Steps, refusal_of, side_effects
from gambeson.ui.screens.campaign.inspector import Fitting, Inspector
from gambeson.ui.screens.campaign.offers import is_tight, pointed_at
from gambeson.ui.screens.campaign.page import Card
from gambeson.ui.screens.campaign.pieces import GearTile
from gambeson.ui.screens.campaign.saving import warn_if_unsaved
from gambeson.ui.words.gear_text import law_name, load_advice

WORN = (Slot.WEAPON, Slot.ARMOR, Slot.SHIELD)


class Outfitter:
    """The band over a shelf, which is the stash or a town's wares. It is part of its scene's layout."""

    def __init__(self, scene: Scene, journal: Journal, market: bool = False) -> None:
        self.scene, self.journal, self.market = scene, journal, market
        self.held: PlacedItem | None = None
        self._fittings: dict[str, Fitting] = {}  # by the label of a widget
        self._shown: Fitting | None = None
        self._waiting: dict[Fitting, list[tuple[Member, Law]]] = {}  # the odds that each has yet to find

    def prepare(self) -> bool:
        """Exact odds take a moment and are then kept. Those of the piece that is pointed at come first."""
        fitting = self._shown if self._shown in self._waiting else next(iter(self._waiting), None)
        if fitting is None:
            return True
        member, law = self._waiting[fitting].pop()
        worth(member, fitting.item, law.rule)
        if not self._waiting[fitting]:
            del self._waiting[fitting]
            self.scene.app.redraw()
        return False

    def fitting(self) -> Fitting | None:
        """What is held stays in view while the pointer crosses a gap."""
        found = self._fittings.get(pointed_at(self.scene))
        self._shown = found or (self._shown if self.held else None)
        return self._shown and self._shown._replace(pending=self._shown in self._waiting)

    def takes(self, event: InputEvent) -> bool:
        """Esc or a right click puts down what is held."""
        right = isinstance(event, PointerDown) and event.button is PointerButton.RIGHT
        if self.held and (right or event.action is Input.CANCEL):
            self._pick(self.held)
            return True
        return False

    def tree(self, height: float) -> Node:
        campaign, view = self.journal.campaign, self.scene.app.view
        tight, self._fittings, self._waiting = is_tight(view), {}, {}
        gap, shelf = (3, 126) if tight else (6, 250)
        line = min(max((height - shelf) / len(campaign.band) - gap, 30), 48 if tight else 124)
        laws = worth_table.laws_ahead(campaign)[: 3 if view.width < 1500 else 4]
        named = 100 if tight else line * 0.85 + 150
        rows = [self._row(each, line, named, laws).sized(height=line) for each in campaign.band]
        head = self._head(named, laws)
        left = column(head, *rows, space(height=0 if tight else 4), self._shelf(tight).grow(), gap=gap)
        beside = panel(Inspector(campaign, self.fitting), 12 if tight else 20).sized(268 if tight else 390)
        return row(left.sized(1).grow(), beside, gap=10 if tight else 20).grow()

    @property
    def _wearable(self) -> bool:
        return self.held is not None and self.held.item.slot in WORN

    @property
    def _worn_width(self) -> float:
        return 112 if is_tight(self.scene.app.view) else 190

    def _head(self, named: float, laws: list[Law]) -> Node:
        def title(words: str, ink: str = palette.DIM, tooltip: str = "") -> Node:
            return Text(words, 11 if named <= 120 else 13, ink, align=CENTRE, tooltip=tooltip)

        if not self._wearable:
            slots = (title(each.title()).sized(1).grow() for each in WORN)
            return row(space(named + 4), *slots, title("Load").sized(44), gap=4)
        near = worth_table.next_laws(self.journal.campaign)
        names = (
            title(law_name(each), palette.BRASS if each in near else palette.DIM, each.line) for each in laws
        )
        return row(space(named + 8 + self._worn_width), *(each.sized(1).grow() for each in names), gap=4)

    def _row(self, member: Member, height: float, named: float, laws: list[Law]) -> Node:
        roomy = named > 120
        moves = ", ".join(move.name for move in member.moves)
        words = column(
            Text(member.name, 17 if roomy else 13, face=Typeface.BOLD),
            Paragraph(moves or member.body.name, 12, palette.DIM, most_lines=2) if height >= 60 else None,
            gap=0,
            justify=CENTRE,
        )
        who = row(band.likeness(member, height - 6 if roomy else 26), words.grow(), gap=6).sized(named)
        inset = max((height - 64) / 2, 4) if roomy else 2
        if self.held and self._wearable:
            return self._target(member, self.held, who, laws, inset)
        tiles = [
            self._tile(PlacedItem(item, member.name))
            if (item := member.item(slot))
            else GearTile("", None, None)
            for slot in WORN
        ]
        ink = palette.BAD if slowing(member.body, member.gear) else palette.SOFT
        load = Text(f"{member.load}/{member.most_load}", 13, ink, align=CENTRE, tooltip=load_advice(member))
        gear = row(*(each.grow() for each in tiles), gap=4)
        return pad(row(who, pad(gear, (0, inset - 2)).grow(), load.sized(44), gap=4), (4, 0, 0, 0))

    def _target(self, member: Member, held: PlacedItem, who: Node, laws: list[Law], inset: float) -> Node:
        """The whole row is a button, and says how the held piece compares under each law."""
        campaign, item, own = self.journal.campaign, held.item, held.owner == member.name
        steps = () if own else held.giving(campaign, member.name)
        alike = f"{member.name} has one just like it." * (item in member.gear and not own)
        refusal = alike or refusal_of(campaign, steps)
        press = partial(self._pick, held) if own else partial(self._do, steps)
        card = Card(f"Give to {member.name}", press, refusal=refusal)
        outcome = "" if own or refusal else " ".join(side_effects(campaign, held, member.name, laws[0]))
        self._fittings[card.label] = Fitting(item, member, own, outcome, refusal)
        told: list[Node] = []
        if own or alike:
            words = alike or f"{member.name} has it now. Choose who gets it."
            told = [Text(words, 12, palette.DIM, Typeface.ITALIC, CENTRE)]
        elif burden := cannot_equip(member, item):
            told = [Paragraph(burden, 13 if inset > 2 else 11, palette.BAD, Typeface.ITALIC, CENTRE)]
        cells = told or [worth_table.verdict(worth(member, item, law.rule).gain) for law in laws]
        tile = GearTile("", member.item(item.slot), None, selected=own)
        worn = pad(tile, (0, inset)).sized(self._worn_width)
        return behind(card, row(who, worn, *(each.sized(1).grow() for each in cells), gap=4), (4, 0, 0, 0))

    def _shelf(self, tight: bool) -> Node:
        campaign = self.journal.campaign
        items = campaign.wares if self.market else campaign.stash
        tiles = [
            self._tile(PlacedItem(item, "", place, self.market)).sized(height=32 if tight else 54)
            for place, item in enumerate(items)
        ]
        hint = "" if self.held else "Pick a piece, and then who gets it."
        head = row(
            Caps("For sale" if self.market else "The stash", palette.BRASS),
            Text(hint, 13, palette.DIM, Typeface.ITALIC).grow(),
            *(each.sized(height=28 if tight else 34) for each in self._ways()),
        ).sized(height=28 if tight else 34)
        empty = Text("Sold out." if self.market else "Nothing is spare.", 14, palette.FAINT, Typeface.ITALIC)
        least, across = (150, 3) if tight else (220, 4)
        spare = [space(0, 0) for _ in range(across - len(tiles))]  # or a few tiles would fill the line
        shelf = grid(*tiles, *spare, least=least, columns=across, gap=4 if tight else 6) if tiles else empty
        return column(head, scroll("Shelf", shelf).grow(), gap=6)

    def _ways(self) -> list[Button]:
        """What else can be done with the piece that is held."""
        if not (held := self.held):
            return []
        campaign, item = self.journal.campaign, held.item
        ways = []
        if held.for_sale:
            ways.append((f"Buy for the stash: {item.price} gold", Icon.COINS, held.stashing))
        elif held.owner:
            ways.append(("Put in the stash", Icon.CHEST, held.stashing))
        if campaign.halt is Halt.TOWN and not held.for_sale:
            ways.append((f"Sell for {item.selling_price} gold", Icon.COINS, held.selling(campaign)))
        return [
            Button(label, partial(self._do, steps), icon=icon, refusal=refusal_of(campaign, steps))
            for label, icon, steps in ways
        ]

    def _tile(self, piece: PlacedItem) -> GearTile:
        campaign, item = self.journal.campaign, piece.item
        owner = campaign.member(piece.owner) if piece.owner else None
        refusal = refusal_of(campaign, piece.stashing) if piece.for_sale else ""
        fitting = self._fittings[piece.label] = Fitting(item, owner, bool(owner), refusal=refusal)
        if item.slot in WORN and piece != self.held:
            bearers = [owner] if owner else campaign.band
            self._waiting[fitting] = list(product(bearers, worth_table.laws_ahead(campaign)))
        price = item.price if piece.for_sale else None
        pick = partial(self._pick, piece)
        return GearTile(
            piece.label, item, pick, selected=piece == self.held, price=price, affordable=not refusal
        )

    def _pick(self, piece: PlacedItem) -> None:
        self._shown = self._fittings.get(piece.label)
        self.held = None if piece == self.held else piece
        self.scene.layout()
        if self.held and piece.item.slot in WORN:
            taker = piece.owner or worth_table.best_bearer(self.journal.campaign, piece.item).name
            self._focus(f"Give to {taker}")
        else:
            self._focus(piece.label)

    def _do(self, steps: Steps) -> None:
        held, self.held = self.held, None
        label = pointed_at(self.scene)
        for step in steps:
            self.journal.act(step)
        self.scene.layout()
        if held:
            self._focus(PlacedItem(held.item, label.removeprefix("Give to ")).label, held.label)
        warn_if_unsaved(self.scene.app, self.journal)

    def _focus(self, *labels: str) -> None:
        """On the first of these that is there, or else on the first piece."""
        widgets = {each.label: each for each in self.scene.controls.widgets if each.focusable}
        if label := next((each for each in (*labels, *self._fittings) if each in widgets), None):
            self.scene.controls.focus(widgets[label])


class GearDialog(Dialog):
    """Hands gear round over any of the campaign's screens."""

    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app)
        self.outfitter = Outfitter(self, journal)

    def layout(self) -> None:
        height = min(self.app.view.height - 20, 860)
        content = column(self.heading("Gear"), self.outfitter.tree(height - 92))
        self.present(content, 1480, height)

    def handle(self, event: InputEvent) -> None:
        if not self.outfitter.takes(event):
            super().handle(event)

    def prepare(self) -> bool:
        return self.outfitter.prepare()

    def dismiss(self) -> None:
        super().dismiss()
        self.app.scene.layout()  # it may show the band
