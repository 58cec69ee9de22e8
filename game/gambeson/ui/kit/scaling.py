"""How large a design unit is in a window of a given size."""

DESIGN_VIEW = (1600, 900)
SMALLEST_VIEW = (1440, 810)  # every layout must fit this many design units
TIGHT_VIEW = (853, 480)  # 150% in a window of 1280x720


def scale_for(
    size: tuple[int, int],
    preference: float = 1,
    smallest: tuple[int, int] = SMALLEST_VIEW,
    density: float = 1,
) -> float:
    """Pixels to a design unit. Small windows give up spare room before they shrink the text.

    `size` is in pixels, and `density` is 2 on a display that is scaled to 200%.
    """

    def fitting(view: tuple[int, int]) -> float:
        return min(size[0] / view[0], size[1] / view[1])

    usual = max(fitting(DESIGN_VIEW), density)
    return min(usual * preference, fitting(smallest))
