"""Turning a rule's effects into what they mean on the field."""

from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Floor, Inflict, Push, Wrestle
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent


class EffectSystem(System):
    def handlers(self) -> Handlers:
        return {Inflict: self.inflict}

    def inflict(self, task: Inflict) -> None:
        match task.effect:
            case Effect.DRIVE_BACK | Effect.KNOCKBACK:
                self.next(Push(task.on, task.direction, task.by))
            case Effect.KNOCKDOWN:
                self.next(Floor(task.on))
            case Effect.SHOVE | Effect.TRIP:
                self.next(Wrestle(task.by, task.on, Intent(task.effect.value), task.m))
