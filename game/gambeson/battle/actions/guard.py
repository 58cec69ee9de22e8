from gambeson.battle import events as ev
from gambeson.battle.action import Action
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain, Tell
from gambeson.battle.view import Fighter, View
from gambeson.rules.condition import Condition, Lasts, Mood
from gambeson.rules.situation import Modifier, Situation


class Guarding(Condition):
    id = "guarding"
    name = "On guard"
    meaning = "For a turn, melee blows from the front are at a disadvantage, and it pins both side cells."
    icon = "guard"
    pose = "guard"
    mood = Mood.GOOD
    lasts = Lasts.UNTIL_ITS_TURN
    pins = (-1, 1)

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return Modifier("On guard", edge=-1) if situation.front and not (missile or situation.prone) else None


class Guard(Action[None]):
    id = "guard"
    name = "Guard"
    meaning = Guarding.meaning
    story, caption = "{user} stands on guard.", "On guard"
    icon = "guard"
    place = 40

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        return [Gain(fighter, Guarding()), Tell(fighter, ev.Acted(fighter.id, self.id, self.story))]
