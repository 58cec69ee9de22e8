"""Who takes part in a rehearsal, and what each can do to the others."""

from collections.abc import Mapping, Sequence

from gambeson.ai.chart import chart_of
from gambeson.ai.ground import brink
from gambeson.ai.health import AS_NOW, Wear, wear_from, wear_from_harm, wear_leaving
from gambeson.ai.plans import own_options
from gambeson.ai.position import holding_out
from gambeson.ai.values import effect_value
from gambeson.ai.weighing import least_worth
from gambeson.ai.worth import importance, worth
from gambeson.battle.action import actions_of
from gambeson.battle.aiming import provoker
from gambeson.battle.goals import zone_of
from gambeson.battle.power import AreaPower
from gambeson.battle.scenario import Goal
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import steps_between
from gambeson.rules.outcome import Effect
from gambeson.rules.routine import blows_of, longest_reach
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import BANDS, Band

MOST = 8  # of a side; in a larger battle those farther off are left out
A_DIE = 1.25  # about what one more in a pool multiplies its harm by
DICE_A_BAND = 2
MEDIUM = BANDS.index(Band.MEDIUM)


class CastMember:
    """What stays the same about a fighter from one rehearsal to the next."""

    def __init__(self, view: View, fighter: Fighter, stake: float) -> None:
        self._view, self.fighter = view, fighter
        self.chart = chart_of(view.board, view.settings)
        sheet, matters = fighter.sheet, importance(view, fighter)
        self.weight = stake * matters
        # The enemy is taken to go for the most harm, and this side for the harm that counts most.
        self.lure = matters if fighter.side is view.progress.turn else self.weight
        self.speed = (
            0 if holding_out(view, fighter.side) else fighter.under(fighter.conditions.off_grid).speed
        )
        self.sprint = self.speed and _farthest(view, fighter) if view.scenario.goal is Goal.REACH else 0
        self.flying, self._weapons = fighter.flying, blows_of(sheet)
        self.reach, self.bands, self.pins = longest_reach(sheet), sheet.weapon.range, sheet.weapon.melee
        self.zone = self.chart.bits(zone_of(view, fighter.side))
        self.provoker = provoker(view, fighter)
        # Of several, only the first that does harm is rehearsed, and none where they are marked first.
        powers = (
            each for each in actions_of(sheet) if isinstance(each, AreaPower) and not view.settings.moves
        )
        self.power = next((each for each in powers if fighter.uses_left(each.variant)), None)
        self.uses = fighter.uses_left(self.power.variant) if self.power else 0
        self.thrift = least_worth(view, self.power) if self.power else 0.0
        self._wears: dict[object, Wear] = {}
        self._blows: dict[object, Wear] = {}
        self._burns: dict[CastMember, Wear] = {}

    def wear(
        self,
        on: "CastMember",
        m: int = 0,
        rear: bool = False,
        band: int = MEDIUM,
        apart: int = 1,
        free: bool = False,
    ) -> Wear:
        """Of a free attack, or of those blows of an action that reach so many cells."""
        key = on, m, rear, band, apart, free
        wear = self._wears.get(key)
        if not wear:
            attacker, target = self.fighter.combatant, on.fighter.combatant
            weapons = [each for each in self._weapons if each.missile or each.reach >= apart]
            armed = [attacker] if free or not weapons else map(attacker.holding, weapons)
            blows = tuple(each.as_attacker for each in armed)
            situation, times = Situation(alone=not target.rule.minds_company), 1.0
            if target.pool:  # whose odds are too slow to work out for every situation
                times = A_DIE ** (m + rear * target.sheet.shield + DICE_A_BAND * (MEDIUM - band))
            else:
                situation = situation._replace(m=m, band=BANDS[band], rear=rear)
            wear = self._wears[key] = wear_from(blows, target, situation, times)
        return wear

    def blow(self, spot: int, on: "CastMember", at: int, m: int, rear: bool) -> Wear:
        """A strike, or at a brink a shove if that is worse."""
        key = spot, on, at, m, rear
        wear = self._blows.get(key)
        if not wear:
            here, there = self.chart.cell(spot), self.chart.cell(at)
            wear = self.wear(on, m, rear, apart=steps_between(here, there))
            if brink(self._view.board, there) and steps_between(here, there) == 1:
                shove = self._shove(self.fighter._replace(cell=here), on.fighter._replace(cell=there), m)
                wear = max(wear, shove, key=lambda each: each.losses[0])
            self._blows[key] = wear
        return wear

    def burn(self, on: "CastMember") -> Wear:
        """Of its power."""
        if on not in self._burns:
            assert self.power
            self._burns[on] = wear_from_harm(self.power.harm(self.fighter), on.fighter.combatant)
        return self._burns[on]

    def _shove(self, by: Fighter, on: Fighter, m: int) -> Wear:
        """All that it is worth, counted as a chance of putting the target out."""
        value = effect_value(self._view, Effect.SHOVE, by, on, m) / importance(self._view, on)
        stays = min(1, max(0, 1 - value / worth(on.combatant)))
        return wear_leaving(on.combatant, [stays * chance for chance in AS_NOW])


def _farthest(view: View, fighter: Fighter) -> int:
    """Its movement points in a turn that it spends on nothing else."""
    ready = fighter._replace(effort=fighter.fresh_effort)
    return max(
        [ready.effort.moves, *(option.afterwards(view).effort.moves for option in own_options(view, ready))]
    )


class Cast:
    """The roles of the fighters who are being planned for, and of the nearest others, by id."""

    def __init__(self, view: View, stakes: Mapping[int, float], planned: Sequence[Fighter]) -> None:
        self.view = view

        def nearness(fighter: Fighter) -> int:
            return min(steps_between(fighter.cell, each.cell) for each in planned)

        self.ours, self.theirs = (
            {
                each.id: CastMember(view, each, stakes[each.id])
                for each in sorted(view.squad(side), key=nearness)[:MOST]
            }
            for side in (view.progress.turn, view.progress.turn.enemy)
        )
