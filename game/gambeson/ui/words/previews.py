"""What an action would do besides its blows, as rows of a panel. Nothing here draws."""

from collections.abc import Iterable, Iterator

from gambeson.battle.preview import Preview
from gambeson.battle.steps.pushing import Push
from gambeson.battle.view import View
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon
from gambeson.ui.words.forecasts import Item
from gambeson.ui.words.phrases import landing_text
from gambeson.ui.words.states import MOODS


def side_effects(view: View, preview: Preview, pushes: Iterable[Push]) -> Iterator[Item]:
    for push in pushes:
        yield Item(push.on.name, landing_text(view, push.landing(view)), palette.BAD, Icon.ARROW_RIGHT)
    for fighter, condition in preview.gained:
        yield Item(fighter.name, condition.name, MOODS[condition.mood], Icon.named(condition.icon))
    for fighter, kind in preview.lifted:
        yield Item(fighter.name, f"No longer {kind.name.lower()}", palette.SOFT, Icon.named(kind.icon))
