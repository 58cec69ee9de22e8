"""Five linked battles, and the days between them. docs/campaign.md gives the rules and the save format."""

from gambeson.campaign.aftermath import take_in
from gambeson.campaign.battles import battle_seed, latecomers, next_battle, next_scenario
from gambeson.campaign.camp import (
    Action,
    CampRefusal,
    CastHealing,
    RefusedInCamp,
    Rest,
    Take,
    Town,
    act,
    actions,
    check,
)
from gambeson.campaign.campaign import Campaign, Fallen, Phase, Report, begin
from gambeson.campaign.journal import Journal, ListedCampaign, campaigns_folder, list_campaigns
from gambeson.campaign.member import Member
from gambeson.campaign.previews import CampPreview, Change, preview
from gambeson.campaign.spoils import Spoil, SpoilKind
from gambeson.campaign.tale import Chapter, Latecomer, Story, story

__all__ = [
    "Action",
    "CampPreview",
    "CampRefusal",
    "Campaign",
    "CastHealing",
    "Change",
    "Chapter",
    "Fallen",
    "Journal",
    "Latecomer",
    "ListedCampaign",
    "Member",
    "Phase",
    "RefusedInCamp",
    "Report",
    "Rest",
    "Spoil",
    "SpoilKind",
    "Story",
    "Take",
    "Town",
    "act",
    "actions",
    "battle_seed",
    "begin",
    "campaigns_folder",
    "check",
    "latecomers",
    "list_campaigns",
    "next_battle",
    "next_scenario",
    "preview",
    "story",
    "take_in",
]  # fmt: skip
