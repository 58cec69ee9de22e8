"""A version 1 campaign, which becomes a road of the five landmarks, as drawn, with no forks."""

from typing import Annotated, Any, Literal

from pydantic import Field

from gambeson.battle.scenario import Side
from gambeson.campaign.campaign import LARGEST_BAND, Campaign, Fallen, Outcome, Phase, Report
from gambeson.campaign.difficulty import DIFFICULTIES
from gambeson.campaign.foes import foes_of
from gambeson.campaign.lands import Land
from gambeson.campaign.laws import law_of
from gambeson.campaign.member_form import Count, FirstMemberForm
from gambeson.campaign.outset import FIRST_GOLD
from gambeson.campaign.prizes import FIRST_PAY, draw_prize, recruits_on
from gambeson.campaign.road import Halt, Opponent, Prize, Road, Stop
from gambeson.campaign.road_making import home
from gambeson.campaign.tale import landmark_map, story
from gambeson.campaign.town import stocked
from gambeson.errors import BadInput
from gambeson.files.forms import Form, Line, between, one_of
from gambeson.rules.rule import Rule

DAYS = 12
BATTLES = 5

Chapter = Annotated[int, between(0, BATTLES - 1)]


class FirstFallenForm(Form):
    member: FirstMemberForm
    chapter: Chapter


class FirstReportForm(Form):
    chapter: Chapter
    winner: Side | None
    rounds: Count
    day: Count
    lines: tuple[Line, ...]

    def report(self) -> Report:
        outcome = {Side.A: Outcome.WON, Side.B: Outcome.LOST, None: Outcome.FLED}[self.winner]
        return Report(self.chapter, outcome, self.rounds, self.day, self.lines)


class FirstCampaignForm(Form):
    format: Literal["gambeson-campaign"]
    version: Literal[1]
    rule: dict[str, Any]
    seed: int
    level: Annotated[str, one_of("AI level", (*DIFFICULTIES, "random"))]
    stage: Literal["camp", "spoils", "won", "lost"]
    day: Count
    band: tuple[FirstMemberForm, ...] = Field(max_length=LARGEST_BAND)
    fallen: tuple[FirstFallenForm, ...]
    reports: tuple[FirstReportForm, ...]

    @property
    def recipes(self) -> tuple[dict[str, Any], ...]:
        return (self.rule,)

    def campaign(self, rules: list[Rule]) -> Campaign:
        """A town was always at hand and cost no gold, so every halt is one, and past victories are paid."""
        rule, stage = rules[0], Phase(self.stage)
        reports = [each.report() for each in self.reports]
        if reports and stage is Phase.LOST and not self.band:  # a draw in which everyone died
            reports[-1] = reports[-1]._replace(outcome=Outcome.LOST)
        won = sum(each.outcome is Outcome.WON for each in reports)
        if won + (stage is not Phase.WON) > BATTLES:
            raise BadInput("its stage, band and battles do not agree")
        campaign = Campaign(
            self.seed,
            self.level if self.level in DIFFICULTIES else "easy",
            _road(self.seed, rule),
            band=tuple(each.member(rule) for each in self.band),
            gold=FIRST_GOLD + FIRST_PAY * won,
            stage=stage,
            day=self.day,
            path=tuple(range(won + (stage is Phase.LOST))),
            fallen=tuple(Fallen(each.member.member(rule), each.chapter) for each in self.fallen),
            reports=tuple(reports),
        )
        return stocked(campaign) if won and stage is Phase.CAMP else campaign


def _road(seed: int, rule: Rule) -> Road:
    stops: list[Stop] = []
    for leg, told in enumerate(story().landmarks.values()):
        field, land = landmark_map(told.id), Land(told.place, told.country, law_of(rule))
        last, progress = leg == BATTLES - 1, leg / (BATTLES - 1)
        prize = (
            Prize() if last else draw_prize(seed, leg, progress, 1, land, recruits_on(stops), charms=False)
        )
        stops.append(
            Stop(
                id=leg,
                leg=leg,
                next=() if last else (leg + 1,),
                title=field.title,
                land=land,
                goal=field.goal,
                landmark=told.id,
                map_seed=0,
                theme=told.theme,
                before=told.before,
                foes=tuple(Opponent.of(each, told.latecomers.get(each.name, 0)) for each in foes_of(field)),
                prize=prize,
                halt=Halt.CAMP if last else Halt.TOWN,
            )
        )
    return Road(home(rule), tuple(stops), DAYS, one_rule=True)
