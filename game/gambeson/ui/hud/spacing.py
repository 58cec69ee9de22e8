"""Finding room for a tag among others."""

from heapq import heappop, heappush

from pygame import FRect, Vector2

GAP = 2
LOYALTY = 0.6  # how much a tag prefers where it was, so that it does not flit between two places
DOWNWARD = 2.2  # moving down covers the fighter's own face


def nearest_room(home: FRect, taken: list[FRect], within: FRect, last_shift: Vector2) -> FRect | None:
    """The free place nearest to `home`, found by stepping round whatever is in the way."""

    def cost(place: FRect) -> float:
        shift = Vector2(place.topleft) - home.topleft
        strain = Vector2(shift.x, shift.y * (DOWNWARD if shift.y > 0 else 1)).length()
        return strain + LOYALTY * shift.distance_to(last_shift)

    start = home.clamp(within)
    queue = [(0.0, start.left, start.top)]
    seen = set()
    while queue:
        _, left, top = heappop(queue)
        place = FRect((left, top), home.size)
        blocker = place.collidelist(taken)
        if blocker < 0:
            return place
        other = taken[blocker]
        for corner in (
            (left, other.top - GAP - home.height),
            (left, other.bottom + GAP),
            (other.left - GAP - home.width, top),
            (other.right + GAP, top),
        ):
            if corner not in seen and within.contains(step := FRect(corner, home.size)):
                seen.add(corner)
                heappush(queue, (cost(step), *corner))
    return None
