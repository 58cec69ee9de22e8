"""Turning a rule's effects into what they mean on the field."""

from gambeson.battle import events as ev
from gambeson.battle.choice import Asking, Choice
from gambeson.battle.components import Fate
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Ask, Floor, Inflict, Lose, Push, Wrestle
from gambeson.battle.view import Fighter
from gambeson.rules.marks import Mark
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent, Situation


class EffectSystem(System):
    """The effects that need no grid, such as a free attack, are the exchange's business."""

    def handlers(self) -> Handlers:
        return {Inflict: self.inflict}

    def inflict(self, task: Inflict) -> None:
        by, on = self.world.fighter(task.by), self.world.fighter(task.on)
        match task.effect:
            case Effect.DROP_WEAPON:
                self.next(Lose(by.id, ev.Loss.DROPPED))
            case Effect.BREAK_WEAPON:
                self.next(Lose(by.id, ev.Loss.BROKEN))
            case Effect.STUMBLE:
                self.next(Floor(by.id))
            case _ if not on.gone:
                self._on_the_other(task, by, on)

    def _on_the_other(self, task: Inflict, by: Fighter, on: Fighter) -> None:
        match task.effect:
            case Effect.DRIVE_BACK | Effect.KNOCKBACK:
                self.next(Push(on.id, task.direction, by.id))
            case Effect.PUSH_ASIDE:
                ways = tuple(task.direction.turned(quarters) for quarters in (0, -1, 1, 2))
                self.next(
                    Ask(Choice(Asking.DIRECTION, by.side, by.id, on.id, ways, Situation(), task.direction))
                )
            case Effect.KNOCKDOWN:
                self.next(Floor(on.id))
            case Effect.BEAR_DOWN:
                self.mark_for_next_turn(by.id, Mark.PRESSING)
                self.next(Floor(on.id), Floor(by.id))
            case Effect.SHOVE | Effect.TRIP:
                self.next(Wrestle(by.id, on.id, Intent(task.effect.value), task.m))
            case Effect.DISARM:
                self.next(Lose(on.id, ev.Loss.DISARMED))
            case Effect.LOSE_SHIELD:
                self.next(Lose(on.id, ev.Loss.THROWN, shield=True))
            case Effect.SHAKE:
                self.mark(on.id, Mark.SHAKEN)
            case Effect.BLEED:
                self.mark(on.id, Mark.BLEEDING)
            case Effect.REND:
                self.mark(on.id, Mark.RENT, on.marks[Mark.RENT] + 1)
            case Effect.GROUND:
                self.mark_for_next_turn(on.id, Mark.GROUNDED)
            case Effect.PROVOKE:
                self.mark(on.id, Mark.PROVOKED, by.id)
            case Effect.SPARE:
                self._spare(by, on)

    def _spare(self, victor: Fighter, loser: Fighter) -> None:
        combatant = loser.combatant
        self.set_tracks(
            loser.id, ev.Cause.MERCY, combatant.rule.healed(combatant.numbers, combatant.state, 1)
        )
        self.emit(ev.Left(loser.id, Fate.YIELDED, victor.id))
        self.next(Lose(loser.id, ev.Loss.DROPPED))
