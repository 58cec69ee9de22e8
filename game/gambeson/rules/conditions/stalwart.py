from gambeson.rules.condition import Condition, Mood
from gambeson.rules.situation import Modifier, Situation


class Stalwart(Condition):
    id = "stalwart"
    name = "Stalwart"
    meaning = "Melee blows at its front have −1, while it stands."
    icon = "shield"
    mood = Mood.GOOD
    trait = True

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return Modifier(self.name, m=-1) if situation.front and not (missile or situation.prone) else None
