"""A forecast put into words and figures. Nothing here draws."""

from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.aiming import Aim
from gambeson.battle.attack import Grapple
from gambeson.battle.exposure import exposure
from gambeson.battle.forecast import Forecast
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.dice.exhaustive import Question
from gambeson.dice.roll import Asked, Role
from gambeson.field.knockback import Ending
from gambeson.rules.house.script import script_of
from gambeson.rules.outcome import Effect, Result
from gambeson.rules.resistance import resistance_of
from gambeson.rules.rider_words import rider_text
from gambeson.rules.riders import Does
from gambeson.rules.routine import blows_of
from gambeson.rules.situation import Modifier
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.palette import Colour
from gambeson.ui.words import phrases
from gambeson.ui.words.prospects import prospects
from gambeson.ui.words.shifts import push_shifts

RESULTS = {
    Result.OUTFOUGHT: ("Outfought", "#b78ae8"),
    Result.FUMBLED: ("Fumble", "#8d74b8"),
    Result.MISSED: ("Miss", palette.MISS),
    Result.DODGED: ("Dodged", "#4f6f78"),
    Result.PARRIED: ("Parried", "#56648a"),
    Result.BLOCKED: ("Blocked", "#6f8fb5"),
    Result.GLANCED: ("Glances", palette.GLANCE),
    Result.SPLINTERED: ("Harms armor", "#c9a582"),
    Result.WORN: ("Wears down", "#e8a552"),
    Result.DISARMED: ("Disarms", palette.GOOD),
    Result.TIED: ("Both suffer", "#d97fa6"),
    Result.WOUNDED: ("Wounds", palette.WOUND),
}
_SOUND_HARMLESS = (
    Result.FUMBLED,
    Result.MISSED,
    Result.DODGED,
    Result.PARRIED,
    Result.BLOCKED,
    Result.GLANCED,
)
# Pushes, contests and the attacker's own fall have rows of their own.
_GAINS = {
    Effect.KNOCKDOWN: "floor the target",
    Effect.BEAR_DOWN: "bear the target down",
    Effect.DISARM: "disarm the target",
    Effect.SHAKE: "shake the target",
    Effect.BLEED: "make the target bleed",
    Effect.REND: "rend a die from the pool",
    Effect.GROUND: "ground the target",
    Effect.PROVOKE: "provoke the target",
    Effect.LOSE_SHIELD: "cost the target its shield",
}
_RISKS = {
    Effect.FREE_ATTACK: "Draws a free attack",
    Effect.OPENING: "Leaves an opening",
    Effect.DROP_WEAPON: "Drops the weapon",
    Effect.BREAK_WEAPON: "Breaks the weapon",
    Effect.STUMBLE: "Stumbles and falls",
    Effect.SIDESTEP: "The target may step aside",
}


class Share(NamedTuple):
    label: str
    chance: Fraction
    colour: Colour


class Item(NamedTuple):
    """A row of the panel."""

    label: str
    value: str
    colour: Colour = palette.TEXT
    icon: Icon | None = None


def means(attacker: Fighter, forecast: Forecast) -> str:
    """What the attack is made with."""
    action, weapon = forecast.action, forecast.action.weapon_in(attacker, forecast.situation)
    if forecast.situation.intent.contest:
        return action.name
    dice = phrases.dice_text(*forecast.target.combatant.rule.weapon_dice(weapon))
    return f"{phrases.titled(weapon.name) if action.plain else action.name}, {dice}"


def won(forecast: Forecast) -> str:
    """A word for what becomes of the loser of its contest."""
    return forecast.action.outcome if isinstance(forecast.action, Grapple) else "Succeeds"


def shares(forecast: Forecast) -> list[Share]:
    if forecast.shares:
        return [Share(RESULTS[each][0], chance, RESULTS[each][1]) for each, chance in forecast.shares.items()]
    both = [
        Share("Resisted", 1 - forecast.succeeds, palette.MISS),
        Share(won(forecast), forecast.succeeds, palette.ORANGE),
    ]
    return [share for share in both if share.chance]


def is_set_up(forecast: Forecast) -> bool:
    """Whether it is a contest that is won without dice."""
    return not (forecast.shares or forecast.contest)


def figures(forecast: Forecast) -> list[str]:
    """The shares' percentages, which add up."""
    return (
        ["Certain"] if is_set_up(forecast) else phrases.percents([share.chance for share in shares(forecast)])
    )


def consequences(view: View, forecast: Forecast) -> list[Item]:
    """What else may come of it. Every chance is of the whole attack."""
    rounded = {
        share.chance: figure for share, figure in zip(shares(forecast), figures(forecast), strict=True)
    }
    items = [Item(label, figure, palette.BRASS) for label, figure in prospects(view, forecast)]

    def add(label: str, chance: Fraction, colour: Colour, icon: Icon) -> None:
        # A chance that is also one of the shares must not round differently here.
        items.append(Item(label, rounded.get(chance) or phrases.percent(chance), colour, icon))

    for result, chance in forecast.hurting.items():
        if result in _SOUND_HARMLESS:
            add(f"{RESULTS[result][0]}, yet does damage", chance, palette.TEXT, Icon.STRIKE)
    if forecast.contest and forecast.shares:
        add(won(forecast), forecast.succeeds, palette.BAD, Icon.SHOVE)
    if forecast.may_push:
        add("May push the target", forecast.may_push, palette.GOOD, Icon.SHOVE)
    if forecast.push:
        first, *others = push_shifts(view, forecast.push)
        # A rider's own row gives the push and its chance, which leaves only what the target may run into.
        uneventful = first.landing.ending is Ending.SLIDE and first.landing.cell not in view.traps
        if not (uneventful and any(rider.does is Does.PUSH for rider in forecast.riders)):
            items.append(Item(first.text, "", palette.BAD, Icon.ARROW_RIGHT))
        items += [Item(each.fighter.name, each.text, palette.BAD, Icon.ARROW_RIGHT) for each in others]
    if (loss := _landing_loss(view, forecast)) > 0:
        items += _landing_harm(forecast, loss)
    for effect, deed in _GAINS.items():
        for lead, chances in (("Will", forecast.effects), ("May", forecast.offers)):
            if effect in chances:
                add(f"{lead} {deed}", chances[effect], palette.GOOD, Icon.STAR)
    for rider, chance in forecast.riders.items():
        if words := rider_text(rider, forecast.target.combatant.rule):
            add(words, chance, palette.TEXT, Icon.STAR)
    for role, chance in forecast.chooses.items():
        add(f"The {role} then chooses", chance, palette.TEXT, Icon.STAR)
    if forecast.out or forecast.damage or loss > 0:
        add("Puts the target out", forecast.out, palette.BRASS if forecast.out else palette.DIM, Icon.SKULL)
    if forecast.may_be_pushed:
        add("May be pushed back", forecast.may_be_pushed, palette.BAD, Icon.WITHDRAW)
    for effect, risk in _RISKS.items():
        if effect in forecast.effects:
            add(risk, forecast.effects[effect], palette.BAD, Icon.DOWN)
    if forecast.backlash:
        add("Hurt in return", forecast.backlash, palette.WOUND_TEXT, Icon.STRIKE)
    if forecast.attacker_out:
        add("Put out in return", forecast.attacker_out, palette.WOUND_TEXT, Icon.SKULL)
    return items


def _landing_loss(view: View, forecast: Forecast) -> Fraction:
    """A throw hurts of itself, besides what the target is thrown into."""
    action, target = forecast.action, forecast.target
    if isinstance(action, Grapple) and action.special:
        return exposure(view, action.prize(view, forecast.attacker, target), target).loss
    return forecast.landing_loss


def _landing_harm(forecast: Forecast, loss: Fraction) -> list[Item]:
    """Counting the attempts that fail, a shove's figure can be set beside a strike's."""
    items = [Item("Damage if pushed", f"{float(loss):.1f}", palette.TEXT, Icon.STRIKE)]
    if forecast.contest:
        whole = f"{float(loss * forecast.succeeds):.1f}"
        items.append(Item("Damage an attempt", whole, palette.TEXT, Icon.STRIKE))
    return items


def modifiers(forecast: Forecast) -> list[Item]:
    items = [_modifier(modifier) for modifier in forecast.modifiers]
    edges = {modifier.edge for modifier in forecast.modifiers}
    if {1, -1} <= edges and forecast.shares:
        items.append(Item("Advantage and disadvantage cancel", "", palette.DIM))
    return items


def _modifier(modifier: Modifier) -> Item:
    parts = [phrases.signed(modifier.m)] if modifier.m else []
    if modifier.edge:
        parts.append("advantage" if modifier.edge > 0 else "disadvantage")
    leaning = modifier.m or modifier.edge
    if not leaning:
        return Item(modifier.label, " ".join(parts), palette.DIM, Icon.MINUS)
    colour, icon = (palette.GOOD, Icon.UP) if leaning > 0 else (palette.BAD, Icon.DOWN)
    return Item(modifier.label, " ".join(parts), colour, icon)


def needs(target: Fighter, forecast: Forecast) -> list[Item]:
    """What each die has to show, then the rolls that are held against one another."""
    asked: dict[tuple[str, Role, bool, Asked], list[Question]] = {}
    for question in forecast.needs:
        asked.setdefault((question.label, question.by, question.successes, question.asked), []).append(
            question
        )
    items = [
        _need(questions, as_total=not successes and any(key[:3] == (label, by, True) for key in asked))
        for (label, by, successes, _), questions in asked.items()
    ]
    items += [
        Item(
            f"Their {_roll_name(each)}", phrases.dice_text(each.throw.sides), palette.SIDE_COLOUR[target.side]
        )
        for each in forecast.opposed
    ]
    if forecast.contest:
        contest = forecast.contest
        items.append(Item(forecast.action.name, phrases.dice_text((20,), contest.attack)))
        items.append(
            Item("Resist", phrases.dice_text((20,), contest.resist), palette.SIDE_COLOUR[target.side])
        )
    return items


def _roll_name(question: Question) -> str:
    name = phrases.spoken(question.label)
    return name if name.endswith("save") else f"{name} roll"


def _need(questions: list[Question], as_total: bool) -> Item:
    """`as_total` is for a pool that is read for its successes too."""
    first = questions[0]
    sides = first.throw.sides
    amounts = sorted({question.needed for question in questions})
    if first.asked.counts_faces:
        needed = f"each {'/'.join(map(str, amounts))}{'+' if first.asked is Asked.SUCCESSES else ' or less'}"
    elif first.asked is Asked.AT_MOST:
        lower = "".join(f"{phrases.plain(amount)}/" for amount in amounts[:-1])
        needed = lower + phrases.at_most(amounts[-1], sides, first.throw.explodes)
    elif first.successes:
        needed = "/".join(map(str, amounts)) + (" success" if amounts == [1] else " successes")
    else:
        needed = "/".join(dict.fromkeys(phrases.at_least(amount, sides) for amount in amounts))
    label = phrases.titled(first.label) if first.by is Role.ATTACKER else f"Their {_roll_name(first)}"
    return Item(
        f"{label} total" if as_total else label,
        f"{phrases.thrown_text(sides, first.throw.explodes)}  {needed}",
    )


def assumption(attacker: Fighter, target: Fighter, forecast: Forecast) -> str:
    """What the odds take for granted."""
    action, notes = forecast.action, []
    if forecast.defense:
        situation = forecast.situation
        blow = Swing(target, attacker, action, Aim(situation)).blow
        bonus = target.combatant.rule.defenses(blow).get(forecast.defense, 0)
        # A house rule's number may be one to roll under, and no bonus.
        number = bonus if script_of(target.combatant.rule) else phrases.signed(bonus)
        defense = f"{phrases.spoken(forecast.defense)} {number}"
        notes.append(f"Must also beat the {'declared' if situation.defense else 'best'} defense: {defense}.")
    weapon = action.weapon_in(attacker, forecast.situation)
    if forecast.shares and (resistance := resistance_of(target.sheet, weapon.kind)):
        notes.append(resistance.told(weapon.kind).replace("{target}", target.name))
    if forecast.shares and not weapon.missile:
        notes += filter(None, [target.combatant.rule.after_melee])
    if is_set_up(forecast):
        notes.append("No dice: the target is turned away or pinned by a friend, and is no larger.")
    elif forecast.contest:
        notes.append("A tie goes to the defender.")
    elif forecast.situation.weapon:
        names = [each.name for each in blows_of(attacker.sheet, attacker.effort.blows)]
        at = names.index(forecast.situation.weapon)
        if at:
            notes.append(f"Out of reach, and so skipped: {', '.join(names[:at])}.")
        if names[at + 1 :]:
            notes.append(f"For this blow alone. Still to come: {', '.join(names[at + 1 :])}.")
    elif len(blows_of(attacker.sheet)) > 1 and action.plain:
        notes.append(f"For one attack of {attacker.sheet.attacks}.")
    return " ".join(notes)
