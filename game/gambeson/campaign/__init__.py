"""Five linked battles, and the days between them. docs/campaign.md gives the rules and the save format."""

from gambeson.campaign.aftermath import take_in
from gambeson.campaign.battles import battle_seed, latecomers, next_battle, next_scenario
from gambeson.campaign.camp import Action, Heal, Refusal, Refused, Rest, Take, Town, act, actions, check
from gambeson.campaign.campaign import Campaign, Fallen, Report, Stage, begin
from gambeson.campaign.journal import Entry, Journal, campaigns_folder, list_campaigns
from gambeson.campaign.member import Member
from gambeson.campaign.previews import Change, Preview, preview
from gambeson.campaign.spoils import Spoil, SpoilKind
from gambeson.campaign.tale import Chapter, Latecomer, Story, story

__all__ = [
    "Action", "Campaign", "Change", "Chapter", "Entry", "Fallen", "Heal", "Journal", "Latecomer", "Member",
    "Preview", "Refusal", "Refused", "Report", "Rest", "Spoil", "SpoilKind", "Stage", "Story", "Take", "Town",
    "act", "actions", "battle_seed", "begin", "campaigns_folder", "check", "latecomers", "list_campaigns",
    "next_battle", "next_scenario", "preview", "story", "take_in",
]  # fmt: skip
