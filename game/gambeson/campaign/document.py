"""A campaign as JSON, and back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from gambeson.campaign.campaign import LARGEST_BAND, Campaign, Fallen, Outcome, Phase, Report
from gambeson.campaign.difficulty import DIFFICULTIES
from gambeson.campaign.first_version import FirstCampaignForm
from gambeson.campaign.laws import laws
from gambeson.campaign.member import standing
from gambeson.campaign.member_form import Count, ItemForm, MemberForm, item_table, member_table
from gambeson.campaign.road_form import ExtraFoes, RoadForm, Signed, road_table
from gambeson.errors import BadInput, too_new, unknown
from gambeson.files.forms import Flag, Form, Line, one_of
from gambeson.files.reading import as_utf8
from gambeson.files.recipes import rebuilt
from gambeson.files.saves import Damaged
from gambeson.files.saves.migration import migrated_campaign
from gambeson.rules.rule import Rule

FORMAT = "gambeson-campaign"
VERSION = 2


class FallenForm(Form):
    member: MemberForm
    stop: Count


class ReportForm(Form):
    stop: Count
    outcome: Outcome
    rounds: Count
    day: Count
    lines: tuple[Line, ...]
    gold: Signed


class CampaignForm(Form):
    format: Literal["gambeson-campaign"]
    version: Literal[2]
    seed: int
    difficulty: Annotated[str, one_of("difficulty", DIFFICULTIES)]
    stage: Phase
    day: Count
    gold: Count
    path: tuple[Count, ...]
    worked: Flag
    extra_foes: ExtraFoes
    told: Line
    band: tuple[MemberForm, ...] = Field(max_length=LARGEST_BAND)
    stash: tuple[ItemForm, ...]
    wares: tuple[ItemForm, ...]
    hirelings: tuple[MemberForm, ...]
    fallen: tuple[FallenForm, ...]
    reports: tuple[ReportForm, ...]
    road: RoadForm

    @property
    def recipes(self) -> tuple[dict[str, Any], ...]:
        return self.road.rules

    def campaign(self, rules: list[Rule]) -> Campaign:
        fields: dict[str, Any] = dict(self) | {
            "band": tuple(each.member() for each in self.band),
            "stash": tuple(each.item() for each in self.stash),
            "wares": tuple(each.item() for each in self.wares),
            "hirelings": tuple(each.member() for each in self.hirelings),
            "fallen": tuple(Fallen(each.member.member(), each.stop) for each in self.fallen),
            "reports": tuple(Report(**dict(each)) for each in self.reports),
            "road": self.road.road(rules),
        }
        del fields["format"], fields["version"]
        return Campaign(**fields)


def written(campaign: Campaign) -> str:
    tables = vars(campaign) | {
        "format": FORMAT,
        "version": VERSION,
        "band": list(map(member_table, campaign.band)),
        "stash": list(map(item_table, campaign.stash)),
        "wares": list(map(item_table, campaign.wares)),
        "hirelings": list(map(member_table, campaign.hirelings)),
        "fallen": [{"member": member_table(each.member), "stop": each.stop} for each in campaign.fallen],
        "reports": [each._asdict() for each in campaign.reports],
        "road": road_table(campaign.road),
    }
    lines = (f"{json.dumps(key)}: {json.dumps(tables[key])}" for key in CampaignForm.model_fields)
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read(raw: bytes) -> Campaign:
    """Raises `Damaged`, or a plain `BadInput` if an update or a missing rule would make the file readable."""
    with _as_damage():
        text = as_utf8(raw)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Damaged(f"it is not JSON: {error}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInput("this is not a campaign")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise too_new("campaign", version, VERSION)
    with _as_damage():
        form = (
            FirstCampaignForm.read(migrated_campaign(document))
            if version == 1
            else CampaignForm.read(document)
        )
    rules = list(map(rebuilt, form.recipes))
    with _as_damage():
        campaign = form.campaign(rules)
        _check_charms(campaign)
    if not _possible(campaign):
        raise Damaged("its stage, band and battles do not agree")
    # A `.py` rule may have been edited since.
    return replace(campaign, band=tuple(standing(each, campaign.rule) for each in campaign.band))


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise Damaged(str(error)) from None


def _check_charms(campaign: Campaign) -> None:
    prizes = (each.item for stop in campaign.road.stops for each in stop.prize.spoils)
    for item in (*campaign.stash, *campaign.wares, *prizes):
        if item and item.law and item.law not in laws():
            raise unknown("law", item.law, laws())


def _possible(campaign: Campaign) -> bool:
    road, reports = campaign.road, campaign.reports
    onward = [each.id for each in road.legs[0]]
    for stop in campaign.path:
        if stop not in onward:
            return False
        onward = list(road.stops[stop].next)
    fought = bool(campaign.path and reports)
    finished = fought and not onward and reports[-1][:2] == (campaign.path[-1], Outcome.WON)
    fits = {
        Phase.CAMP: True,
        Phase.BATTLE: bool(campaign.path),
        Phase.EVENT: bool(campaign.event),
    }.get(campaign.stage, fought)
    return (
        fits
        and finished == (campaign.stage is Phase.WON)
        and bool(campaign.band or campaign.stage is Phase.LOST)
        and len({each.name for each in campaign.band}) == len(campaign.band)
        and all(each.stop < len(road.stops) for each in campaign.fallen)
        and all(each.stop < len(road.stops) for each in reports)
    )
