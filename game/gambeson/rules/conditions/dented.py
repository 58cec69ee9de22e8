from gambeson.rules.condition import Condition
from gambeson.rules.situation import Modifier


class Dented(Condition):
    id = "dented"
    name = "Half blind"
    meaning = "A dented helmet: −1 on its attacks."
    icon = "eye"
    modifier = Modifier("Dented helmet", m=-1)
