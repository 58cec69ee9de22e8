"""A run along a branching road. docs/campaign.md gives the rules and the save format."""

from gambeson.campaign.action import Action, RefusedInCamp, act, check
from gambeson.campaign.aftermath import flight_price, leave_battle, take_in
from gambeson.campaign.battles import battle_seed, field_of, foes_at, latecomers, next_battle, next_scenario
from gambeson.campaign.camp import CastHealing, Drill, Forage, Learn, Mend, Rest
from gambeson.campaign.campaign import LARGEST_BAND, Campaign, Fallen, Outcome, Phase, Report
from gambeson.campaign.charms import charm_command, charms_left
from gambeson.campaign.difficulty import DIFFICULTIES, Difficulty
from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.journal import Journal, ListedCampaign, campaigns_folder, list_campaigns
from gambeson.campaign.lands import Land
from gambeson.campaign.laws import Law
from gambeson.campaign.member import Member
from gambeson.campaign.onward import Choose, Leave, March, Take
from gambeson.campaign.options import actions
from gambeson.campaign.outset import begin
from gambeson.campaign.previews import CampPreview, Change, preview
from gambeson.campaign.road import Halt, Opponent, Prize, Road, Spoil, Stop
from gambeson.campaign.stores import Equip, Hand, Unequip
from gambeson.campaign.tale import Story, story
from gambeson.campaign.town import Buy, Cure, Hire, Repair, Sell

__all__ = [
    "DIFFICULTIES", "LARGEST_BAND", "Action", "Buy", "CampPreview", "Campaign", "CastHealing", "Change",
    "Choose", "Cure", "Difficulty", "Drill", "Equip", "Fallen", "Forage", "Halt", "Hand", "Hire", "Item",
    "Journal", "Land", "Law", "Learn", "Leave", "ListedCampaign", "March", "Member", "Mend", "Opponent",
    "Outcome", "Phase", "Prize", "RefusedInCamp", "Repair", "Report", "Rest", "Road", "Sell", "Slot", "Spoil",
    "Stop", "Story", "Take", "Unequip", "act", "actions", "battle_seed", "begin", "campaigns_folder",
    "charm_command", "charms_left", "check", "field_of", "flight_price", "foes_at", "latecomers",
    "leave_battle", "list_campaigns", "next_battle", "next_scenario", "preview", "story", "take_in",
]  # fmt: skip
