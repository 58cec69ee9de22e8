"""Uses the game as a player does: through posted mouse and key events."""

import pygame

from gambeson.ui.kit.keys import Chord, Input

FRAME = 1 / 60


class Driver:
    """Points are window pixels; a string in their place is the label of a widget."""

    def __init__(self, app, draws=True):
        self.app = app
        self.draws = draws  # a long test runs much faster without frames

    @property
    def scene(self):
        return self.app.scene

    def step(self, dt=FRAME):
        return self.app.step(dt, draw=self.draws)

    def wait(self, seconds, dt=0.1):
        for _ in range(round(seconds / dt)):
            self.step(dt)

    def until(self, happened, dt=0.1, most_steps=5000):
        for _ in range(most_steps):
            if happened():
                return
            self.step(dt)
        raise AssertionError(f"still waiting after {most_steps} steps")

    def settle(self):
        self.until(lambda: not self.scene.animating)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def labels(self):
        return {
            label: rect for widget in self.scene.controls.widgets for label, rect in widget.parts().items()
        }

    def widget(self, label):
        found = [each for each in self.scene.controls.widgets if label == each.label or label in each.parts()]
        assert found, f"no {label!r} among {list(self.labels())}"
        return found[-1]

    def _pixel(self, place):
        if isinstance(place, str):
            widget = self.widget(place)
            place = pygame.Vector2(widget.parts().get(place, widget.rect).center) * self.app.scale
        return round(place[0]), round(place[1])

    def hover(self, place, buttons=(0, 0, 0)):
        pos = self._pixel(place)
        rel = (pos[0] - self.app.mouse[0], pos[1] - self.app.mouse[1])
        self.post(pygame.MOUSEMOTION, pos=pos, rel=rel, buttons=buttons)
        self.step()
        return pos

    def click(self, place, button=pygame.BUTTON_LEFT, times=1):
        pos = self.hover(place)
        for count in range(1, times + 1):
            self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button, clicks=count)
            self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button, clicks=count)
            self.step()

    def double_click(self, place):
        self.click(place, times=2)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.hover(start), button=button, clicks=1)
        pos = self.hover(end, buttons=tuple(int(button == each) for each in (1, 2, 3)))
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button, clicks=1)
        self.step()

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches), flipped=False)
        self.step()

    def _post_key(self, kind, key):
        chord = self.app.keys.chord(key) if isinstance(key, Input) else Chord(key)
        mod = pygame.KMOD_LSHIFT * chord.shift | pygame.KMOD_LCTRL * chord.ctrl
        self.post(kind, key=chord.key, mod=mod, scancode=0, unicode="")

    def hold(self, key):
        self._post_key(pygame.KEYDOWN, key)
        self.step()

    def release(self, key):
        self._post_key(pygame.KEYUP, key)
        self.step()

    def press(self, *keys):
        """Each is an Action, for whatever key it has, or a pygame key code."""
        for key in keys:
            self._post_key(pygame.KEYDOWN, key)
            self.release(key)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def tab_to(self, label):
        wanted = self.widget(label).label
        for _ in self.scene.controls.widgets:
            if self.scene.controls.focused.label == wanted:
                return
            self.press(Input.NEXT_CONTROL)
        raise AssertionError(f"Tab never reaches {label!r}")

    def resize(self, size):
        self.app.window.size = size
        self.step()

    def screenshot(self, path=None):
        self.app.redraw()
        self.app.step(0)
        image = self.app.window.get_surface().copy()
        if path:
            pygame.image.save(image, path)
        return image
