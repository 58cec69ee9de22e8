"""The few of a fighter's plans that are worth trying together with its friends'."""

from collections.abc import Collection, Generator, Mapping
from typing import NamedTuple

from gambeson.ai.assault import sets_up, stake_in
from gambeson.ai.normal import surveyed
from gambeson.ai.plans import Plan
from gambeson.ai.position import idle_rounds
from gambeson.ai.urgency import pull
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell

LISTED = 5  # of its boldest plans, and again of its most wary
A_FEW = 2  # of those that stay put, and of those that end in a zone to be held
ZEAL = 0.01  # for any attack, in place of the normal player's eagerness
PROMISE = 0.5  # of what a cell offers the normal player, since a rehearsal shows most of it
MERCY = 0.1  # of what it is worth to the normal player to tend the dying


class Candidate(NamedTuple):
    plan: Plan
    value: float  # all that depends on no other fighter's plan
    wary: float  # with its attack as if it made it alone, and less the danger of where it ends


def shortlist(
    view: View, plans: list[Plan], stakes: Mapping[int, float], held: Collection[Cell]
) -> Generator[None, None, list[Candidate]]:
    """The boldest first. `held` are the cells of any zone that the side as a whole has to see to."""
    zeal, urge, ranked = ZEAL * (1 + idle_rounds(view)), pull(view), []
    for plan, positions in surveyed(view, plans, zonal=not held):
        value = plan.gain + zeal * plan.keen + PROMISE * positions.promise(plan.end, plan.engaged)
        if urge and not plan.engaged:
            value -= urge * positions.remoteness(plan.end)
        if plan.option and isinstance(plan.option.target, Fighter) and plan.option.target.gone:
            value -= (1 - MERCY) * max(0, plan.gain)
        ranked.append(
            (
                value + plan.blow * stake_in(view, plan, stakes.get(plan.target or 0, 1)),
                value,
                plan,
                positions,
            )
        )

    best: dict[tuple[Cell, int | None, bool], Candidate] = {}
    for bold, value, plan, positions in sorted(ranked, key=lambda each: -each[0]):
        if (key := (plan.end, plan.target, sets_up(view, plan))) not in best:
            danger = stakes[plan.fighter.id] * positions.danger(plan.end)
            best[key] = Candidate(plan, value, bold - danger)
            yield
    # A set-up is rated by guesswork until it is rehearsed, so it must not crowd the plain plans out.
    bold_first = [each for (_, _, setting_up), each in best.items() if not setting_up]
    set_ups = [each for (_, _, setting_up), each in best.items() if setting_up]
    wary_first = sorted(bold_first, key=lambda each: -each.wary)
    staying = [each for each in bold_first if each.plan.end == each.plan.fighter.cell]
    holding = [each for each in wary_first if each.plan.end in held]
    listed = (
        *bold_first[:LISTED],
        *wary_first[:LISTED],
        *staying[:A_FEW],
        *holding[:A_FEW],
        *set_ups[:A_FEW],
    )
    return list({id(each): each for each in listed}.values())
