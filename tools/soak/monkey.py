"""Random use of whatever is on the screen."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import pygame

from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.kit.keys import ARROWS, DEFAULTS, Input
from gambeson.ui.kit.widgets.entry import TextEntry
from gambeson.ui.kit.window import LONGEST_STEP, App
from tests.ui.driver import Driver

Pixel = tuple[int, int]

HASTE = 0.15  # the chance that an input shares its frame with the next
DRAWN = 0.06  # the share of frames that are drawn, besides the first of each scene
SPARE = 0.01  # the share that are followed by idle work
SIZES = ((1280, 720), (1366, 768), (1600, 900), (1280, 1024), (1283, 977), (1920, 1080), (2200, 720))
TEXTS = ("7", "0", "-1", "9" * 30, "2d6+1", "d0", "1/0", " ", "knight", "a/b:c", "<b>&", "é²٣", "🛡", "W" * 90)
OTHER_KEYS = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_END, pygame.K_LSHIFT, pygame.K_q, pygame.K_F12, 0)
# Without a leaning to these, no battle would get anywhere.
ONWARD = (Input.CONFIRM, Input.CONFIRM, Input.ATTACK, Input.NEXT_FIGHTER, Input.END_TURN, *ARROWS)
EXITS = ("Back", "Close", "Cancel", "Done", "Menu", "Quit to title")
ORDERS = list(Input)[: list(Input).index(Input.NEXT_RULE)]


class Monkey(Driver):
    def __init__(self, app: App, chance: Random, files: Callable[[], Sequence[Path]]) -> None:
        super().__init__(app)
        self.chance = chance
        self.files = files
        self.inputs: deque[str] = deque(maxlen=20)
        self.count = 0
        self.after_frame: Callable[[], object] = lambda: None
        self.settled = (
            False  # whether an earlier frame drew this scene at this size, and so placed its panels
        )
        self._drawn: object = None

    def step(self, dt: float = LONGEST_STEP) -> None:
        if self.chance.random() > HASTE:
            self.frame()

    def frame(self) -> None:
        before = self._showing
        draw = self.chance.random() < DRAWN or before != self._drawn
        self.app.step(LONGEST_STEP, draw=draw)
        self.settled = self._drawn == self._showing
        if draw:
            self._drawn = self._showing
        self.after_frame()
        if self.chance.random() < SPARE and self.settled:
            self.scene.prepare()

    @property
    def _showing(self) -> object:
        return self.app.scenes[-1:], self.app.size, self.app.scale

    def act(self) -> None:
        chance, fighting = self.chance, isinstance(self.scene, BattleScene)
        typing = isinstance(self.scene.controls.focused, TextEntry)
        deeds: dict[Callable[[], object], float] = {
            lambda: self._do(self.click, *self._on_widget()): 14 if fighting else 40,
            lambda: self._do(self.click, *self._anywhere(), chance.choice((1, 1, 1, 2, 3))): 6,
            lambda: self._do(self.click, *self._somewhere(), 1, 2): 3,
            lambda: self._do(self.click, *self._on_board()): 24 if fighting else 2,
            lambda: self._do(self.hover, *self._somewhere()): 6,
            lambda: self._do(self.drag, *self._somewhere(), self._anywhere()[1], chance.randint(1, 3)): 5,
            lambda: self._do(self._scroll, *self._somewhere(), chance.choice((-9, -1, -1, 1, 1, 9))): 2,
            lambda: self._do(self._key, "", chance.choice(ONWARD)): 22 if fighting else 10,
            lambda: self._do(self._key, "", chance.choice(list(DEFAULTS))): 14,
            lambda: self._do(self._give, "", chance.choice(ORDERS)): 16 * fighting,
            lambda: self._do(self._hold, "", chance.choice(list(DEFAULTS))): 1,
            lambda: self._do(self.press, "", chance.choice(OTHER_KEYS)): 12 if typing else 1,
            lambda: self._do(self.type, "", chance.choice(TEXTS)): 30 if typing else 1,
            lambda: self._do(self._drop, "", chance.choice(self.files())): 0.6,
            lambda: self._do(self.resize, "", chance.choice(SIZES)): 0.5,
            lambda: self._do(self._leave, ""): 0.5,
            lambda: self._do(self._idle, "", chance.randint(3, 25)): 6 if self.scene.animating else 2,
        }
        chance.choices(list(deeds), list(deeds.values()))[0]()

    def _do(self, deed: Callable[..., object], aim: str, *details: object) -> None:
        name = " ".join(filter(None, (deed.__name__.strip("_"), aim, *map(str, details))))
        self.inputs.append(f"{self.app.now:6.1f} s  {type(self.scene).__name__}: {name}")
        self.count += 1
        deed(*details)

    def _anywhere(self) -> tuple[str, Pixel]:
        width, height = self.app.size
        return "", (self.chance.randrange(width), self.chance.randrange(height))

    def _on_widget(self) -> tuple[str, Pixel]:
        if not (widgets := self.scene.controls.widgets):
            return self._anywhere()
        widget = self.chance.choices(widgets, [0.2 if each.label in EXITS else 1 for each in widgets])[0]
        label, rect = self.chance.choice([*widget.parts().items()] or [(widget.label, widget.rect)])
        x, y = self.chance.uniform(rect.left, rect.right), self.chance.uniform(rect.top, rect.bottom)
        return repr(label), (round(x * self.app.scale), round(y * self.app.scale))

    def _on_board(self) -> tuple[str, Pixel]:
        """On a fighter, or near one."""
        scene = self.scene
        if not (isinstance(scene, BattleScene) and (cells := sorted(scene.battle.view.occupants))):
            return self._anywhere()
        x, y = self.chance.choice(cells)
        near = x + self.chance.randint(-2, 2), y + self.chance.randint(-2, 2)
        cell = near if self.chance.random() < 0.4 and near in scene.battle.view.board.tiles else (x, y)
        point = scene.stage.point(cell) * self.app.scale
        return f"cell {cell}", (round(point.x), round(point.y))

    def _somewhere(self) -> tuple[str, Pixel]:
        return self.chance.choice((self._anywhere, self._on_widget, self._on_board))()

    def _scroll(self, pixel: Pixel, notches: int) -> None:
        self.hover(pixel)
        self.wheel(notches)

    def _key(self, action: Input) -> None:
        if self.app.keys.bindings.get(action):  # the monkey may have given its key to something else
            self.press(action)

    def _give(self, order: Input) -> None:
        self._key(order)
        self._key(Input.CONFIRM)

    def _hold(self, action: Input) -> None:
        """Through another input, as a key that repeats."""
        key = DEFAULTS[action][0].key
        for _ in range(3):
            self.hold(key)
        self.click(self._somewhere()[1])
        self.release(key)

    def _drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()

    def _leave(self) -> None:
        """With the button down, which is never heard to come up."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.hover(self._somewhere()[1]), button=1, clicks=1)
        self.post(pygame.WINDOWLEAVE)
        self.post(pygame.WINDOWFOCUSLOST)
        self.step()

    def _idle(self, frames: int) -> None:
        for _ in range(frames):
            self.frame()
