"""What an action would do besides its blows, as rows of a panel. Nothing here draws."""

from collections.abc import Iterable, Iterator

from gambeson.battle.preview import Preview
from gambeson.battle.steps.pushing import Push
from gambeson.battle.view import View
from gambeson.ui import palette
from gambeson.ui.hud.forecast_words import Item
from gambeson.ui.hud.states import MOODS
from gambeson.ui.hud.words import landing_text
from gambeson.ui.paint import Icon


def side_effects(view: View, preview: Preview, pushes: Iterable[Push]) -> Iterator[Item]:
    for push in pushes:
        yield Item(push.on.name, landing_text(view, push.landing(view)), palette.BAD, Icon.ARROW_RIGHT)
    for fighter, condition in preview.gained:
        yield Item(fighter.name, condition.name, MOODS[condition.mood], Icon.named(condition.icon))
    for fighter, kind in preview.lifted:
        yield Item(fighter.name, f"No longer {kind.name.lower()}", palette.SOFT, Icon.named(kind.icon))
