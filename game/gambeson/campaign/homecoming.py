"""What one battle does to one of the band: its wounds, its gear, its experience and its deeds."""

from dataclasses import replace

from gambeson.battle.actions.heal import Heal
from gambeson.battle.battle import Battle
from gambeson.battle.components import Fate, Loose, Tracks
from gambeson.battle.events import Acted, Left
from gambeson.battle.view import Fighter
from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.losses import changed, restated, worn_names
from gambeson.campaign.member import Deeds, Member, standing
from gambeson.campaign.recovery import crossed, law_key, refilled
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import LUCK, USUAL_LUCK
from gambeson.rules.rule import Rule
from gambeson.rules.terms import terms_of
from gambeson.rules.tracks import Refill

FOR_A_VICTORY, FOR_A_FOE = 10, 2  # experience
LAST_STANDING, HEALING = 30, 6  # renown
DOWN = (Fate.OUT, Fate.DEAD)


def after_battle(
    member: Member, rule: Rule, battle: Battle, fighter: Fighter, won: bool, place: str
) -> Member:
    """On its feet under `rule`, the land's, even if a charm changed it. The caller decides who has died."""
    dropped = [each.what for each in battle.view.lying if each.what.owner == fighter.id]
    luck, last = member.state[LUCK] or USUAL_LUCK, fighter.combatant.rule
    after = member
    for memory in battle.record.entities()[fighter.id][Tracks].memories:
        if law_key(memory.rule) == law_key(rule) != law_key(last):  # as it stood when a charm was used
            after = _in_state(after, rule, memory.state)
    before = crossed(after, rule, last, luck)
    after = _as_it_ended(before, last, fighter)
    for loose in dropped if won else ():
        after = _picked_up(after, last, loose, member)
    after = refilled(after, last, Refill.ROUND, Refill.BATTLE)
    if law_key(last) != law_key(rule):  # a charm's law found the gear whole, which mends nothing
        after = changed(after, after._replace(gear=tuple(map(_as_worn, after.gear, before.gear))), last)
    after = refilled(crossed(after, last, rule, luck), rule, Refill.ROUND, Refill.BATTLE)
    deeds = _deeds(member.deeds, battle, fighter, place)
    earned = FOR_A_VICTORY * won + FOR_A_FOE * (deeds.felled - member.deeds.felled)
    cast = sum(fighter.sheet.powers[index].kind == Heal.id for index in fighter.gear.used)
    return after._replace(deeds=deeds, experience=member.experience + earned, spent=member.spent + cast)


def _as_it_ended(member: Member, rule: Rule, fighter: Fighter) -> Member:
    sheet, state = fighter.gear.sheet, fighter.combatant.state
    if fighter.gone and fighter.gone.fate in DOWN and fighter.gone.vanished:
        state = rule.felled(rule.numbers(sheet, state=state), state)  # the chasm touched no track
    if member.sheet.weapon in (fighter.gear.spare, *sheet.weapons):
        sheet = replace(sheet, weapon=member.sheet.weapon)
    member = changed(member, member._replace(gear=tuple(each.left_by(sheet) for each in member.gear)), rule)
    return _in_state(member, rule, state)


def _as_worn(item: Item, was: Item) -> Item:
    return item._replace(
        wear=Counts.of(was.wear | {name: max(lost, was.wear[name]) for name, lost in item.wear.items()})
    )


def _in_state(member: Member, rule: Rule, state: Counts) -> Member:
    lasting = (LUCK, *rule.scars, *(track.name for track in rule.tracks))
    ended = member._replace(state=Counts.of({name: state[name] for name in lasting}))
    return restated(member, rule, standing(ended, rule).state)


def _picked_up(member: Member, rule: Rule, loose: Loose, before: Member) -> Member:
    def found(item: Item) -> Item:
        had = before.item(item.slot)
        mine = item.weapon == loose.weapon if loose.weapon else item.slot is Slot.SHIELD
        if not (mine and had and not had.lost):
            return item
        spent = {name: max(item.wear[name], loose.spent[name]) for name in worn_names(rule)}
        return item._replace(lost=False, wear=Counts.of(item.wear | spent))

    return changed(member, member._replace(gear=tuple(map(found, member.gear))), rule)


def _deeds(deeds: Deeds, battle: Battle, me: Fighter, place: str) -> Deeds:
    """A feat's renown is in the hit points of foes, so that one ogre outshines two goblins."""
    fighters = battle.view.fighters
    events = [event for step in battle.record.steps for event in step.events]
    mine = [
        each
        for each in events
        if isinstance(each, Left) and each.by == me.id and fighters[each.fighter].side is not me.side
    ]
    sizes = [terms_of(fighters[each.fighter].sheet)["hp"] for each in mine]
    feats = [(deeds.renown, deeds.feat)]
    for each, size in zip(mine, sizes, strict=True):
        foe = _a(fighters[each.fighter].sheet.name.lower())
        if each.vanished and each.fate in DOWN:
            feats.append((2 * size, f"sent {foe} over the edge at {place}"))
        else:
            feats.append((size, f"{'felled' if each.fate in DOWN else 'bested'} {foe} at {place}"))
    if len(mine) > 2:
        feats.append((sum(sizes), f"felled {len(mine)} in one fight at {place}"))
    squad = [each for each in fighters.values() if each.side is me.side]
    if len(squad) > 2 and [each.id for each in squad if not each.gone] == [me.id]:
        feats.append((LAST_STANDING, f"was the last one standing at {place}"))
    spells = [
        each
        for each in events
        if isinstance(each, Acted) and each.fighter == me.id and each.action == Heal.id
    ]
    if spells:
        feats.append((HEALING * len(spells), f"healed the band under the enemy's eyes at {place}"))
    renown, feat = max(feats, key=lambda each: each[0])
    fell = bool(me.gone and me.gone.fate in DOWN)
    return Deeds(deeds.battles + 1, deeds.felled + len(mine), deeds.falls + fell, feat, renown)


def _a(thing: str) -> str:
    return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
