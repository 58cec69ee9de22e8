"""A campaign as JSON, and back."""

import json
from typing import Annotated, Any, Literal

from pydantic import Field

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Side
from gambeson.campaign.campaign import Campaign, Fallen, Phase, Report
from gambeson.campaign.member import Member, standing
from gambeson.campaign.spoils import LARGEST_BAND
from gambeson.campaign.tale import story
from gambeson.errors import BadInput, too_new
from gambeson.files.forms import Form, Line, Name, between, one_of
from gambeson.files.reading import as_utf8
from gambeson.files.recipes import rebuilt, recipe
from gambeson.files.saves import Damaged
from gambeson.files.saves.migration import migrated_campaign
from gambeson.files.sheet_form import SheetForm
from gambeson.files.sheet_tables import sheet_table
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import LUCK

FORMAT = "gambeson-campaign"
VERSION = 2

Count = Annotated[int, between(0, 1_000_000)]


class MemberForm(Form):
    name: Name
    fighter: Name
    sheet: SheetForm
    kit: SheetForm
    state: dict[str, Count]
    spent: Count

    def member(self) -> Member:
        member = Member(
            self.name, self.fighter, self.sheet.sheet(), self.kit.sheet(), Counts.of(self.state), self.spent
        )
        if member.spells < 0 or member.state[LUCK] > 6:
            raise BadInput(f"{self.name} has spent more spells than it knows, or has a d6 above 6")
        return member


class FallenForm(Form):
    member: MemberForm
    chapter: Count


class ReportForm(Form):
    chapter: Count
    winner: Side | None
    rounds: Count
    day: Count
    lines: tuple[Line, ...]


class CampaignForm(Form):
    format: Literal["gambeson-campaign"]
    version: Literal[2]
    rule: dict[str, Any]
    seed: int
    level: Annotated[str, one_of("AI level", LEVELS)]
    stage: Phase
    day: Count
    band: tuple[MemberForm, ...] = Field(max_length=LARGEST_BAND)
    fallen: tuple[FallenForm, ...]
    reports: tuple[ReportForm, ...]


def written(campaign: Campaign) -> str:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "rule": recipe(campaign.rule),
        "seed": campaign.seed,
        "level": campaign.level,
        "stage": campaign.stage,
        "day": campaign.day,
        "band": [_member(each) for each in campaign.band],
        "fallen": [{"member": _member(each.member), "chapter": each.chapter} for each in campaign.fallen],
        "reports": [each._asdict() for each in campaign.reports],
    }
    return json.dumps(document, indent=1) + "\n"


def read(raw: bytes) -> Campaign:
    """Raises `Damaged`, or a plain `BadInput` if an update or a missing rule would make the file readable."""
    try:
        document = json.loads(as_utf8(raw))
    except BadInput as error:
        raise Damaged(str(error)) from None
    except (ValueError, RecursionError) as error:
        raise Damaged(f"it is not JSON: {error}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInput("this is not a campaign")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise too_new("campaign", version, VERSION)
    try:
        form = CampaignForm.read(migrated_campaign(document) if version == 1 else document)
        band = [each.member() for each in form.band]
        fallen = tuple(Fallen(each.member.member(), each.chapter) for each in form.fallen)
    except BadInput as error:
        raise Damaged(str(error)) from None
    rule = rebuilt(form.rule)
    reports = tuple(Report(**dict(each)) for each in form.reports)
    band = [standing(each, rule) for each in band]  # a `.py` rule may have been edited since
    campaign = Campaign(rule, form.seed, form.level, tuple(band), form.stage, form.day, fallen, reports)
    if not _possible(campaign):
        raise Damaged("its stage, band and battles do not agree")
    return campaign


def _member(member: Member) -> dict[str, Any]:
    sheets = {"sheet": sheet_table(member.sheet), "kit": sheet_table(member.kit)}
    return member._asdict() | sheets | {"state": dict(sorted(member.state.items()))}


def _possible(campaign: Campaign) -> bool:
    last = len(story().chapters)
    victories = {Phase.WON: range(last, last + 1), Phase.SPOILS: range(1, last)}.get(
        campaign.stage, range(last)
    )
    return (
        campaign.chapter in victories
        and bool(campaign.reports if campaign.stage is Phase.LOST else campaign.band)
        and len({each.name for each in campaign.band}) == len(campaign.band)
        and all(each.chapter < last for each in campaign.fallen)
        and all(each.chapter < last for each in campaign.reports)
    )
