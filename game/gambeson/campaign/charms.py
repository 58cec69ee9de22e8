"""Charms, each of which changes the law for both sides in mid-battle, once."""

from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules
from gambeson.campaign.action import without
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.laws import laws
from gambeson.files.recipes import recipe


def charm_command(charm: Item) -> ChangeRules:
    rule = laws()[charm.law].rule
    return ChangeRules(rule, rule)


def charms_left(campaign: Campaign, battle: Battle) -> tuple[Item, ...]:
    return tuple(each for each in stash_after(campaign, battle) if each.slot is Slot.CHARM)


def stash_after(campaign: Campaign, battle: Battle) -> tuple[Item, ...]:
    """Use is read from the battle's own record, so that quitting cannot give a charm back."""
    stash = campaign.stash
    for command in battle.commands:
        if isinstance(command, ChangeRules):
            brings = [each.law and recipe(laws()[each.law].rule) for each in stash]
            if recipe(command.a) in brings:
                stash = without(stash, brings.index(recipe(command.a)))
    return stash
