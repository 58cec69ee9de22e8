"""Members and gear as a campaign's file holds them."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.losses import restated
from gambeson.campaign.member import Border, Deeds, Member, of_sheet
from gambeson.campaign.perks import PERKS
from gambeson.campaign.scars import SCARS
from gambeson.errors import BadInput
from gambeson.files.forms import Flag, Form, Line, Name, between, one_of
from gambeson.files.sheet_form import AnyWeapon, SheetForm
from gambeson.files.sheet_tables import sheet_table
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import LUCK
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import MAGIC_LIMITS, Armor, Sheet

Count = Annotated[int, between(0, 1_000_000)]


class ItemForm(Form):
    slot: Slot
    name: Line
    price: Count
    weight: Count = 0
    weapon: AnyWeapon | None = None
    two_handed: Flag = False
    armor: Armor = Armor.NONE
    magic: Annotated[int, between(*MAGIC_LIMITS)] = 0
    law: Line = ""
    wear: dict[str, Count] = {}  # noqa: RUF012  (a form copies its defaults)
    rust: Count = 0
    lost: Flag = False

    def item(self) -> Item:
        item = Item(**dict(self))._replace(wear=Counts.of(self.wear))
        has = {Slot.WEAPON: item.weapon, Slot.ARMOR: item.armor.rank, Slot.CHARM: item.law}
        if any(bool(fact) != (item.slot is slot) for slot, fact in has.items()):
            raise BadInput(f"{item.name}: its weapon, armor or law does not go with the slot {item.slot}")
        if item.rust > item.armor.rank:
            raise BadInput(f"{item.name} has more rust than armor")
        return item


class DeedsForm(Form):
    battles: Count
    felled: Count
    falls: Count
    feat: str
    renown: Count


class BorderForm(Form):
    law: str
    losses: dict[str, Count]
    share: tuple[Count, Annotated[int, between(1, 1_000_000)]]
    luck: Annotated[int, between(0, 6)]

    def border(self) -> Border:
        return Border(self.law, Counts.of(self.losses), min(Fraction(*self.share), Fraction(1)), self.luck)


class MemberForm(Form):
    name: Name
    fighter: Name
    body: SheetForm
    gear: tuple[ItemForm, ...]
    state: dict[str, Count]
    spent: Count
    experience: Count
    perks: tuple[Annotated[str, one_of("perk", PERKS)], ...]
    scars: tuple[Annotated[str, one_of("scar", SCARS)], ...]
    deeds: DeedsForm
    beyond: dict[str, Count]
    borders: tuple[BorderForm, ...]

    def member(self) -> Member:
        made: dict[str, Any] = {
            "body": self.body.sheet(),
            "gear": tuple(each.item() for each in self.gear),
            "state": Counts.of(self.state),
            "deeds": Deeds(**dict(self.deeds)),
            "beyond": Counts.of(self.beyond),
            "borders": tuple(each.border() for each in self.borders),
        }
        return _checked(Member(**dict(self) | made))


class FirstMemberForm(Form):
    """As version 1 held it: its sheet as it is, and its `kit` as a town would leave it."""

    name: Name
    fighter: Name
    sheet: SheetForm
    kit: SheetForm
    state: dict[str, Count]
    spent: Count

    def member(self, rule: Rule) -> Member:
        sheet = self.sheet.sheet()
        member = of_sheet(self.name, self.fighter, self.kit.sheet())._replace(spent=self.spent)
        if member.sheet.weapon != sheet.weapon:  # it makes do with a sidearm, or its hands
            member = member._replace(body=replace(member.body, weapon=sheet.weapon))
        member = member._replace(gear=tuple(each.left_by(sheet) for each in member.gear))
        state = _checked(member._replace(state=Counts.of(self.state))).state
        whole = member._replace(state=rule.start(member.sheet, state[LUCK]))
        return restated(whole, rule, rule.within_limits(member.sheet, state))


def _checked(member: Member) -> Member:
    if member.spells < 0 or member.state[LUCK] > 6:
        raise BadInput(f"{member.name} has spent more spells than it knows, or has a d6 above 6")
    slots = [each.slot for each in member.gear]
    if len(set(slots)) < len(slots) or Slot.CHARM in slots:
        raise BadInput(f"{member.name} may have only one weapon, one armor and one shield")
    return member


def item_table(item: Item) -> dict[str, Any]:
    table = item._asdict() | {"wear": _sorted(item.wear)}
    if item.weapon:
        table["weapon"] = sheet_table(Sheet("", weapon=item.weapon))["weapon"]
    usual = Item._field_defaults
    return {key: value for key, value in table.items() if key not in usual or value != usual[key]}


def member_table(member: Member) -> dict[str, Any]:
    return member._asdict() | {
        "body": sheet_table(member.body),
        "gear": [item_table(each) for each in member.gear],
        "state": _sorted(member.state),
        "perks": list(member.perks),
        "scars": list(member.scars),
        "deeds": member.deeds._asdict(),
        "beyond": _sorted(member.beyond),
        "borders": [
            {"law": law, "losses": _sorted(losses), "share": list(share.as_integer_ratio()), "luck": luck}
            for law, losses, share, luck in member.borders
        ],
    }


def _sorted(counts: Counts) -> dict[str, int]:
    return dict(sorted(counts.items()))
