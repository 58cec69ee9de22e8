"""The notice for a fault in a user's file that shows itself only in play."""

from collections.abc import Callable, Sequence
from functools import partial

from gambeson.errors import BadInput
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.scene import Remedy
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App


class FaultNotice(Notice):
    """It always offers a way out, because the screen below may fail again as soon as it is back."""

    closes_on_click = False

    def __init__(self, app: App, error: BadInput, remedies: Sequence[Remedy]) -> None:
        super().__init__(app, "That did not work", str(error))
        self.buttons = [Button(label, partial(self._choose, carry_out)) for label, carry_out in remedies]
        self.buttons += [Button("Go back", self.dismiss), Button("Quit to title", self._quit)]
        self.buttons[0].style = ButtonStyle.PRIMARY

    def _choose(self, carry_out: Callable[[], object]) -> None:
        self.dismiss()
        carry_out()

    def _quit(self) -> None:
        self.app.routes.to_title()
