"""A whole campaign, and what is kept of it."""

import time
from collections.abc import Callable
from typing import NamedTuple

from gambeson.campaign import Campaign, Outcome, Phase, Take
from tools.leader.camp import marched, spoil_taken
from tools.leader.policy import PLAIN, Policy


class Fight(NamedTuple):
    leg: int  # from 1
    landmark: str
    law: str
    goal: str
    outcome: str
    offered: list[str]  # the kinds of spoil
    taken: str


class Run(NamedTuple):
    seed: int
    policy: str
    won: bool
    fights: list[Fight]
    dead: int
    seconds: float  # of CPU

    @property
    def merit(self) -> tuple[bool, int, int]:
        """By which two runs of one seed are ranked."""
        return self.won, sum(each.outcome == Outcome.WON for each in self.fights), -self.dead


def played(campaign: Campaign, fight: Callable[[Campaign], Campaign], policy: Policy = PLAIN) -> Run:
    began, fights = time.process_time(), []
    while not (campaign := marched(campaign, policy)).over:
        stop, campaign = campaign.stop, fight(campaign)
        assert stop
        offered = [str(each.kind) for each in campaign.offer]
        take = spoil_taken(campaign, policy) if offered else None
        taken = offered[take.index] if isinstance(take, Take) else ""
        outcome = campaign.reports[-1].outcome
        fights.append(
            Fight(stop.leg + 1, stop.landmark, stop.land.law.id, stop.goal, outcome, offered, taken)
        )
    won, seconds = campaign.stage is Phase.WON, time.process_time() - began
    return Run(campaign.seed, policy.name, won, fights, len(campaign.fallen), round(seconds, 2))
