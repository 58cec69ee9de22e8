"""A GIF that is compressed as it grows. Pillow's own `save` would hold every picture until the end."""

from collections.abc import Sequence

import numpy as np
from PIL import GifImagePlugin, Image

CLEAR = 255  # the index of a pixel that stays as it was
KEEP = 1  # the disposal that leaves a picture under the next


def common_colours(samples: Sequence[Image.Image]) -> Image.Image:
    """One palette for a whole film, so that what stands still neither flickers nor costs anything."""
    pixels = np.concatenate([np.asarray(each).reshape(-1, 3) for each in samples])
    # By area alone the grass would take every colour, and leave none for a name or a spark.
    packed, counts = np.unique(pixels.astype(np.uint32) @ (1, 1 << 8, 1 << 16), return_counts=True)
    weighted = np.repeat(packed.astype("<u4"), np.sqrt(counts).astype(int))
    strip = Image.frombytes("RGB", (len(weighted), 1), weighted.tobytes(), "raw", "RGBX")
    return strip.quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=2000)


class Gif:
    def __init__(self, colours: Image.Image) -> None:
        self.frames = self.milliseconds = 0
        self._colours = colours
        self._written = bytearray()
        self._shown: np.ndarray | None = None
        self._patch: tuple[Image.Image, tuple[int, int]] | None = None  # waiting to learn how long it stays
        self._stay = 0

    def add(self, picture: Image.Image, milliseconds: int) -> None:
        """Only what has changed is stored."""
        indexed = picture.quantize(palette=self._colours, dither=Image.Dither.NONE)
        pixels = np.array(indexed)
        if self._shown is None:
            colours = (self._colours.getpalette() or [])[: 3 * CLEAR]
            indexed.putpalette(bytes(colours).ljust(3 * 256, b"\0"))
            self._written += b"".join(GifImagePlugin.getheader(indexed, info={"loop": 0})[0])
            self._patch = indexed, (0, 0)
        elif box := Image.fromarray(changed := pixels != self._shown).getbbox():
            self._flush()
            self._patch = Image.fromarray(np.where(changed, pixels, np.uint8(CLEAR))).crop(box), box[:2]
        self._shown = pixels
        self.hold(milliseconds)

    def hold(self, milliseconds: int) -> None:
        self._stay += milliseconds
        self.milliseconds += milliseconds

    def finish(self) -> bytes:
        self._flush()
        return bytes(self._written) + b";"

    def _flush(self) -> None:
        if self._patch:
            parts = GifImagePlugin.getdata(
                *self._patch, duration=self._stay, transparency=CLEAR, disposal=KEEP
            )
            self._written += b"".join(parts)
            parts.clear()  # Pillow keeps this list until the next full collection
            self.frames, self._patch, self._stay = self.frames + 1, None, 0
