"""A road as a campaign's file holds it: whole, so that a later release cannot change a run that has begun."""

from typing import Annotated, Any, Literal

from pydantic import Field

from gambeson.battle.scenario import Goal
from gambeson.campaign.events import Effects, EventChoice, RoadEvent
from gambeson.campaign.lands import Land
from gambeson.campaign.laws import law_of
from gambeson.campaign.member_form import Count, ItemForm, MemberForm, item_table, member_table
from gambeson.campaign.road import Halt, Opponent, Prize, Road, Spoil, Stop
from gambeson.campaign.tale import story
from gambeson.errors import BadInput
from gambeson.files.forms import Flag, Form, Line, Name, between, one_of
from gambeson.files.recipes import recipe
from gambeson.files.sheet_form import SheetForm
from gambeson.files.sheet_tables import sheet_table
from gambeson.landscape import COUNTRIES
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet

MOST_STOPS, MOST_FOES = 100, 12

Signed = Annotated[int, between(-1_000_000, 1_000_000)]
ExtraFoes = Annotated[int, between(-3, 3)]


class LandForm(Form):
    name: Name
    country: Annotated[str, one_of("country", COUNTRIES)]
    rule: Count  # an index into the road's rules

    def land(self, rules: list[Rule]) -> Land:
        return Land(self.name, self.country, law_of(rules[self.rule]))


class OpponentForm(Form):
    name: Name
    fighter: Name
    sheet: Count  # an index into the road's sheets
    day: Count


class SpoilForm(Form):
    item: ItemForm | None = None
    recruit: MemberForm | None = None
    gold: Count = 0

    def spoil(self) -> Spoil:
        item, recruit = self.item, self.recruit
        return Spoil(item.item() if item else None, recruit.member() if recruit else None, self.gold)


class ChoiceForm(Form):
    label: Name
    after: Line
    gold: Signed = 0
    days: Count = 0
    health: Annotated[int, between(-1000, 1000)] = 0
    mend: Flag = False
    experience: Count = 0
    gear: Literal["", "weapon", "armor", "shield", "charm"] = ""
    recruit: Flag = False
    foes: ExtraFoes = 0

    def choice(self) -> EventChoice:
        return EventChoice(
            self.label, self.after, Effects(*(getattr(self, each) for each in Effects._fields))
        )


class EventForm(Form):
    id: Name
    title: Name
    text: Line
    choices: tuple[ChoiceForm, ...] = Field(min_length=1)

    def event(self) -> RoadEvent:
        return RoadEvent(self.id, self.title, self.text, tuple(each.choice() for each in self.choices))


class StopForm(Form):
    leg: Count
    next: tuple[Count, ...]
    title: Name
    land: LandForm
    goal: Goal
    landmark: Annotated[str, one_of("landmark", ["", *story().landmarks])]
    map_seed: Count
    theme: Line
    before: Line
    foes: tuple[OpponentForm, ...] = Field(min_length=1, max_length=MOST_FOES)
    gold: Count
    spoils: tuple[SpoilForm, ...]
    halt: Halt
    event: EventForm | None

    def stop(self, index: int, rules: list[Rule], sheets: list[Sheet]) -> Stop:
        made = {
            "id": index,
            "land": self.land.land(rules),
            "foes": tuple(Opponent(e.name, e.fighter, sheets[e.sheet], e.day) for e in self.foes),
            "prize": Prize(self.gold, tuple(each.spoil() for each in self.spoils)),
            "event": self.event.event() if self.event else None,
        }
        fields: dict[str, Any] = dict(self) | made
        return Stop(*(fields[name] for name in Stop._fields))


class RoadForm(Form):
    days: Count
    one_rule: Flag
    rules: tuple[dict[str, Any], ...] = Field(max_length=MOST_STOPS)  # recipes
    sheets: tuple[SheetForm, ...]
    home: LandForm
    stops: tuple[StopForm, ...] = Field(min_length=2, max_length=MOST_STOPS)

    def road(self, rules: list[Rule]) -> Road:
        """`rules` are its recipes, rebuilt."""
        sheets = [each.sheet() for each in self.sheets]
        try:
            stops = tuple(each.stop(index, rules, sheets) for index, each in enumerate(self.stops))
            road = Road(self.home.land(rules), stops, self.days, self.one_rule)
            sound = _leads_on(road) and not any(each.foes[0].day for each in stops)
        except IndexError:
            raise BadInput("road: it names a rule, a sheet or a stop that it does not hold") from None
        if not sound:
            raise BadInput("road: its stops do not lead, leg by leg, to one last battle")
        return road


def _leads_on(road: Road) -> bool:
    *earlier, last = road.stops
    return (
        [leg[0].leg for leg in road.legs] == list(range(len(road.legs)))
        and not last.next
        and all({each.leg for each in road.after(stop)} == {stop.leg + 1} for stop in earlier)
    )


def road_table(road: Road) -> dict[str, Any]:
    rules: dict[Rule, int] = {}
    sheets: dict[Sheet, int] = {}

    def land(each: Land) -> dict[str, Any]:
        return {
            "name": each.name,
            "country": each.country,
            "rule": rules.setdefault(each.law.rule, len(rules)),
        }

    def stop(each: Stop) -> dict[str, Any]:
        table = each._asdict() | {
            "land": land(each.land),
            "foes": [
                foe._asdict() | {"sheet": sheets.setdefault(foe.sheet, len(sheets))} for foe in each.foes
            ],
            "gold": each.prize.gold,
            "spoils": list(map(_spoil_table, each.prize.spoils)),
            "event": each.event
            and each.event._asdict() | {"choices": list(map(_choice_table, each.event.choices))},
        }
        return {key: table[key] for key in StopForm.model_fields}

    home, stops = land(road.home), list(map(stop, road.stops))
    return {
        "days": road.days,
        "one_rule": road.one_rule,
        "rules": list(map(recipe, rules)),
        "sheets": list(map(sheet_table, sheets)),
        "home": home,
        "stops": stops,
    }


def _spoil_table(spoil: Spoil) -> dict[str, Any]:
    if spoil.item:
        return {"item": item_table(spoil.item)}
    return {"recruit": member_table(spoil.recruit)} if spoil.recruit else {"gold": spoil.gold}


def _choice_table(choice: EventChoice) -> dict[str, Any]:
    effects = {key: value for key, value in choice.effects._asdict().items() if value}
    return {"label": choice.label, "after": choice.after} | effects
