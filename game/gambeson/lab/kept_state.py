"""What a fighter keeps besides its tracks, by the names that `odds` shows and its flags take."""

from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition, condition_kinds
from gambeson.rules.exchange import Exchange, exchange_odds
from gambeson.rules.numbers import LUCK
from gambeson.rules.riders import short_id
from gambeson.rules.situation import Situation


def kept(fighter: Combatant) -> dict[str, int]:
    """Its rule's own counts, and the conditions that it has gained."""
    return _counts(fighter) | {short_id(each.id): each.count for each in fighter.conditions}


def count_names(fighter: Combatant) -> list[str]:
    """A house rule need not declare its counts, so its file is read for them and one attack is tried."""
    rule = fighter.rule
    names = {*rule.scars, *rule.own_parts.state_names}
    if rule.own_parts.file:
        for exchange, _ in exchange_odds(fighter, fighter, Situation()):
            names.update(*map(_counts, as_the_rule_leaves(exchange)))
    return sorted(names - {track.name for track in rule.tracks})


def condition_names(fighter: Combatant) -> dict[str, type[Condition]]:
    """Those that it can have off the grid: its rule's own, and the game's."""
    of_the_game = {
        id_: kind
        for id_, kind in sorted(condition_kinds().items())
        if not (kind.trait or kind.hidden or kind.needs_grid)
    }
    return of_the_game | {short_id(id_): kind for id_, kind in fighter.rule.own_parts.conditions.items()}


def as_the_rule_leaves(exchange: Exchange) -> tuple[Combatant, Combatant]:
    """The attacker and the target after a house rule's words, but before the game's effects and traits."""
    strokes = tuple(
        stroke._replace(
            outcome=stroke.outcome._replace(effects=()),
            hooks=tuple(hook for hook in stroke.hooks if hook.condition.from_a_house_rule),
        )
        for stroke in exchange.strokes
    )
    return exchange._replace(strokes=strokes).off_the_grid()


def _counts(fighter: Combatant) -> dict[str, int]:
    shown_elsewhere = {LUCK, *(track.name for track in fighter.rule.tracks)}
    return {name: count for name, count in fighter.state.items() if name not in shown_elsewhere}
