"""The search for a side's turn: one plan a fighter, judged together and by the reply that they invite."""

from collections import defaultdict
from collections.abc import Generator
from math import inf
from operator import itemgetter
from typing import NamedTuple

from gambeson.ai.assault import Assault, best_assault, stake_in
from gambeson.ai.ground import beside
from gambeson.ai.holding import Holding
from gambeson.ai.normal import hopes
from gambeson.ai.plans import Plan, plans_for
from gambeson.ai.pools import divided
from gambeson.ai.position import PATIENCE, holding_out, idle_rounds
from gambeson.ai.reply import ARROWS, Reply, Stance
from gambeson.ai.stakes import harms_of, stakes_of
from gambeson.ai.worth import importance, menace
from gambeson.battle.scenario import Goal
from gambeson.battle.view import Fighter, View
from gambeson.field.distances import distances
from gambeson.field.geometry import Cell, steps_between, towards

REPLY = 1.4  # above 1, since letting an enemy close in gives it the first blow of every later exchange too
JOINED = 0.75  # of that, once the first blow is no longer at stake and running only puts the reply off
PRESSED = 0.6  # of that, where waiting only lets the enemy outshoot it or hold the zone
SHORTLIST = 7  # of a fighter's boldest plans, and again of its most wary
MOST_POSITIONS = 50  # judged for each fighter, in each search
SWEEPS = 2
ZEAL = 0.01  # for any attack, in place of the normal player's eagerness
QUARRIES = 6
TEMPO = 0.15  # of a blow that it will be able to strike next turn
LATER = 0.5  # of that again, for each further turn


class Option(NamedTuple):
    plan: Plan
    stance: Stance
    value: float  # all that depends on no other fighter's plan


Picks = tuple[int, ...]  # which of its options each fighter takes


class Turn:
    def __init__(self, view: View) -> None:
        self._view = view
        # A pool that is all on defense now will be divided anew before it strikes.
        ready = view.supposing(*map(divided, view.occupants.values()))
        self._holding = Holding(view) if view.scenario.goal is Goal.HOLD else None
        self._harms = harms_of(ready)
        self._stakes = stakes_of(self._harms)
        self._reply = Reply(ready, self._stakes, self._harms)
        self._options: list[list[Option]] = []
        self._bystanders: list[Stance] = []
        self._assaults: dict[object, Assault] = {}
        self._judged: dict[Picks, float] = {}
        side = view.progress.turn
        ours, theirs = (
            sum(each.sheet.weapon.missile for each in view.squad(who)) for who in (side, side.enemy)
        )
        self._fear = REPLY
        if not holding_out(view, side):
            self._fear *= PATIENCE ** idle_rounds(view) * (PRESSED if theirs > ours or self._holding else 1)

    def planned(self, fighters: list[Fighter]) -> Generator[None, None, list[Plan]]:
        """A plan for each of these fighters, in the order in which they should go."""
        moving, wariest = {fighter.id for fighter in fighters}, []
        squad = self._view.squad(self._view.progress.turn)
        self._bystanders = [self._stance(each, None) for each in squad if each.id not in moving]
        for fighter in fighters:
            options, wary = yield from self._shortlist((yield from plans_for(self._view, fighter)))
            self._options.append(options)
            wariest.append(wary)
        if self._joined(squad):
            self._fear *= JOINED
        # Going in alone is often worse than either all going or all waiting, so both are tried.
        found = []
        for start in dict.fromkeys(((0,) * len(fighters), tuple(wariest))):
            found.append((yield from self._improved(start)))
        return self._in_order(max(found, key=self._judge))

    def _joined(self, squad: list[Fighter]) -> bool:
        """Whether blows are being traded, or can be this turn."""
        options = (option for options in self._options for option in options)
        return any(self._view.enemies_beside(each.cell, each.side) for each in squad) or any(
            option.plan.target and not option.plan.fighter.sheet.weapon.missile for option in options
        )

    def _shortlist(self, plans: list[Plan]) -> Generator[None, None, tuple[list[Option], int]]:
        """The boldest first, and the place of the most wary."""
        best: dict[object, tuple[float, float, Plan, float]] = {}
        quarry = self._quarry(plans[0].fighter)
        for hope, plan, positions in hopes(self._view, plans, ZEAL, zonal=not self._holding):
            target, value = plan.target, hope - plan.blow + _next_blow(plan, quarry)
            bold = value + plan.blow * stake_in(plan, self._stakes.get(target or 0, 1))
            if bold > best.get((plan.end, target), (-inf,))[0]:
                danger = self._fear * self._stakes[plan.fighter.id] * positions.danger(plan.end, ARROWS) / 2
                best[plan.end, target] = bold, bold - danger, plan, value
                yield
        bold_first, wary_first = (sorted(best.values(), key=itemgetter(at), reverse=True) for at in (0, 1))
        staying = [each for each in bold_first if each[2].end == each[2].fighter.cell]
        zone = self._holding.cells if self._holding else ()
        holding = [each for each in wary_first if each[2].end in zone]
        listed = {
            id(each): each
            for each in (*bold_first[:SHORTLIST], *wary_first[:SHORTLIST], *staying[:2], *holding[:2])
        }
        options = [
            Option(plan, self._stance(plan.fighter._replace(cell=plan.end), plan.target), value)
            for _, _, plan, value in listed.values()
        ]
        return options, list(listed).index(id(wary_first[0]))

    def _quarry(self, fighter: Fighter) -> list[tuple[float, dict[Cell, int]]]:
        """For each of the nearest enemies, what a blow at it is worth, and the walk to it from anywhere."""
        view = self._view
        if fighter.sheet.weapon.missile or holding_out(view, fighter.side):
            return []
        enemies = sorted(
            view.squad(fighter.side.enemy), key=lambda each: steps_between(each.cell, fighter.cell)
        )
        return [
            (
                menace(fighter, enemy) * self._stakes[enemy.id] * importance(view, enemy),
                distances(view.board, beside(view.board, enemy.cell), view.traps, fighter.flying),
            )
            for enemy in enemies[:QUARRIES]
        ]

    def _stance(self, fighter: Fighter, target: int | None) -> Stance:
        beside = self._view.enemies_beside(fighter.cell, fighter.side)
        faced = max(beside, key=lambda enemy: (enemy.id == target, self._stakes[enemy.id]), default=None)
        return Stance(fighter, towards(fighter.cell, faced.cell) if faced else None)

    def _improved(self, picks: Picks) -> Generator[None, None, Picks]:
        """Changes one fighter's plan at a time, for as long as that helps."""
        limit = len(self._judged) + MOST_POSITIONS * len(picks) // 2
        for _ in range(SWEEPS):
            before = picks
            for index, options in enumerate(self._options):
                for pick in range(len(options)):
                    tried = (*picks[:index], pick, *picks[index + 1 :])
                    if len(self._judged) < limit and self._judge(tried) > self._judge(picks):
                        picks = tried
                    yield
            if picks == before:
                break
        return picks

    def _judge(self, picks: Picks) -> float:
        if picks not in self._judged:
            chosen = self._chosen(picks)
            value = sum(option.value for option in chosen)
            # Two cannot end on one cell, but a search may have to start from there.
            value -= 10 * (len(chosen) - len({option.plan.end for option in chosen}))
            assaults = self._assaults_of(picks)
            value += sum(assault.value for assault in assaults.values())
            survival = {target: assault.survival for target, assault in assaults.items()}
            stances = [*self._bystanders, *(option.stance for option in chosen)]
            if self._holding:
                value += self._holding.value([each.fighter.cell for each in stances], survival)
            self._judged[picks] = value - self._fear * self._reply.harm(stances, survival)
        return self._judged[picks]

    def _chosen(self, picks: Picks) -> list[Option]:
        return [options[pick] for options, pick in zip(self._options, picks, strict=True)]

    def _assaults_of(self, picks: Picks) -> dict[int, Assault]:
        on: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for index, pick in enumerate(picks):
            if (target := self._options[index][pick].plan.target) is not None:
                on[target].append((index, pick))
        found = {}
        for target, attacks in on.items():
            key = tuple(attacks)
            if key not in self._assaults:
                plans = [self._options[index][pick].plan for index, pick in attacks]
                self._assaults[key] = best_assault(
                    self._view, self._view.fighters[target], plans, self._stakes[target]
                )
            found[target] = self._assaults[key]
        return found

    def _in_order(self, picks: Picks) -> list[Plan]:
        """Other actions, then the assaults from the greatest down, and last those who only move."""
        others = [option.plan for option in self._chosen(picks) if option.plan.target is None]
        assaults = sorted(self._assaults_of(picks).values(), key=lambda each: -each.value)
        return [
            *(plan for plan in others if plan.action),
            *(plan for assault in assaults for plan in assault.order),
            *(plan for plan in others if not plan.action),
        ]


def _next_blow(plan: Plan, quarry: list[tuple[float, dict[Cell, int]]]) -> float:
    """The best that it can hope to strike later, worth less for each turn of walking."""
    sheet, best = plan.fighter.sheet, 0.0
    for blow, walks in quarry:
        if plan.end in walks:
            turns = (walks[plan.end] - sheet.weapon.reach + 1) / max(1, sheet.speed)
            best = max(best, blow * (1 if turns <= 1 else LATER ** (turns - 0.5)))
    return TEMPO * best
