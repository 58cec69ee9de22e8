"""Finding room for tags: clear of the panels, of each other and of the fighters."""

from collections.abc import Container, Mapping
from heapq import heappop, heappush
from math import dist, inf
from typing import NamedTuple

from pygame import FRect, Vector2

GAP = 2
LOYALTY = 14  # how much further a tag will stay where it was, so that it does not flit between two places
AT_FEET = 4  # a tag would as soon move this far from the head as go under the base
GIRTH = 0.62  # of a figure's width; the rest is mostly weapons and air
BUST = 0.5  # of its height, which is all that is kept clear outside a crowd
FARTHEST = 170  # that a tag goes to keep off the fighters
TRIES = 900  # places that all the tags together look at for that; in the midst of a host none is free
MOST_TRIES = 30  # places that a tag looks at during a pan, before it goes straight out of the throng
MOST_REVIEWS = 4  # tags that look for a better place in one frame of a pan; the others wait their turn


class Claim(NamedTuple):
    """A fighter's need of room for its tag."""

    figure: FRect
    size: tuple[float, float]  # of the tag
    crowded: bool
    fallen: bool = False  # its tag gives way to those of the standing

    @property
    def overhead(self) -> FRect:
        return FRect((0, 0), self.size).move_to(midbottom=(self.figure.centerx, self.figure.top - 1))

    @property
    def underfoot(self) -> FRect:
        return FRect((0, 0), self.size).move_to(midtop=(self.figure.centerx, self.figure.bottom + GAP))

    @property
    def body(self) -> FRect:
        """What no tag should cover."""
        return self.figure.scale_by(GIRTH, 1 if self.crowded else BUST).move_to(top=self.figure.top)


class Spacing:
    """A tag keeps its place unless something has changed about it, or between it and its fighter."""

    def __init__(self) -> None:
        self.places: dict[int, FRect] = {}
        self.claims: Mapping[int, Claim] = {}
        self._panels: list[FRect] = []
        self._screen = FRect()
        self._bodies: dict[int, FRect] = {}  # where each was last at rest, so that no tag flees a lunge
        self._shifts: dict[int, Vector2] = {}  # from its place overhead
        self._riding: set[int] = set()
        self.overdue: list[int] = []  # whose tags may have a better place by now, the longest waiting first

    def arrange(
        self, claims: Mapping[int, Claim], panels: list[FRect], screen: FRect, moving: Container[int]
    ) -> None:
        riding = {id_ for id_ in claims if id_ in moving and id_ in self.places}
        unchanged = (claims, panels, screen, riding) == (
            self.claims,
            self._panels,
            self._screen,
            self._riding,
        )
        if unchanged and not self.overdue:
            return
        drift = _drift(self.claims, claims)  # the tags go along with a pan, as far as nothing stops them
        before = {id_: place.move(drift) for id_, place in self.places.items()}
        stirred = {id_ for id_, claim in claims.items() if not _same(self.claims.get(id_), claim, drift)}
        stirred |= self._riding - riding
        halted = stirred - riding
        changed = [each for each in (*panels, *self._panels) if (each in panels) != (each in self._panels)]
        changed += [place for id_, place in before.items() if id_ in halted or id_ not in claims]
        changed += self._move_bodies(claims, halted, drift)
        inside = screen
        if drift:
            changed += [panel.move(drift).union(panel).inflate(6, 6) for panel in panels]
            inside = screen.inflate(-2 * abs(drift.x) - 2, -2 * abs(drift.y) - 2)
        self.places = {}
        for id_, place in before.items() if screen == self._screen else ():
            if id_ in claims and id_ not in stirred:
                way = place.union(claims[id_].figure.inflate(0, 2 * place.height))
                if way.collidelist(changed) >= 0 or (drift and not inside.contains(way)):
                    if place.collidelist(panels) >= 0 or not screen.contains(place):
                        continue
                    if id_ not in self.overdue:
                        self.overdue.append(id_)
                self.places[id_] = place
        self._review(MOST_REVIEWS if drift else len(claims))
        self.claims, self._panels, self._screen, self._riding = claims, panels, screen, riding
        waiting = [id_ for id_ in claims if id_ not in self.places]
        # Those with a place of their own take it before the others look for one, the hindmost first.
        for id_ in sorted(
            waiting,
            key=lambda id_: (
                id_ in riding,
                claims[id_].fallen,
                self._hemmed_in(id_),
                claims[id_].figure.bottom,
            ),
        ):
            if room := self._ride(id_) if id_ in riding else self._settle(id_, hurried=bool(drift)):
                self.places[id_] = room

    def _review(self, most: int) -> None:
        """Takes their places from that many of the overdue, so that they look for one anew."""
        overdue = [id_ for id_ in self.overdue if id_ in self.places]
        for id_ in overdue[:most]:
            del self.places[id_]
        self.overdue = overdue[most:]

    def _move_bodies(self, claims: Mapping[int, Claim], halted: set[int], drift: Vector2) -> list[FRect]:
        """Returns the room that they have left and taken."""
        before = {id_: body.move(drift) for id_, body in self._bodies.items()}
        self._bodies = {id_: claim.body if id_ in halted else before[id_] for id_, claim in claims.items()}
        moved = halted | (before.keys() - claims.keys())
        return [bodies[id_] for bodies in (before, self._bodies) for id_ in moved if id_ in bodies]

    def _homes(self, id_: int) -> list[FRect]:
        claim = self.claims[id_]
        feet = claim.figure.centerx, claim.figure.bottom + 1
        seen = not any(body.collidepoint(feet) for body in self._bodies.values())
        return [claim.overhead, *[claim.underfoot] * (claim.crowded and seen)]

    def _hemmed_in(self, id_: int) -> bool:
        bodies = list(self._bodies.values())
        return all(home.collidelist(bodies) >= 0 for home in self._homes(id_))

    def _ride(self, id_: int) -> FRect | None:
        """The tag of a fighter in motion goes along with it, over whoever is in the way."""
        home = self.claims[id_].overhead.move(self._shifts[id_])
        return nearest_room([home], [*self._panels, *self.places.values()], self._screen, home)

    def _settle(self, id_: int, hurried: bool) -> FRect | None:
        homes, taken = self._homes(id_), [*self._panels, *self.places.values()]
        last = homes[0].move(self._shifts[id_]) if id_ in self._shifts else None
        near = homes[0].union(homes[-1]).inflate(2 * FARTHEST, 2 * FARTHEST).clip(self._screen)
        place = nearest_room(homes, [*taken, *self._bodies.values()], near, last, TRIES / len(self.claims))
        if hurried and not place:
            place = nearest_room(homes, taken, self._screen, last, MOST_TRIES)
            if not place and (place := _straight_out(homes[0].clamp(self._screen), taken, self._screen)):
                self.overdue.append(id_)
        if place := place or nearest_room(homes, taken, self._screen, last):
            self._shifts[id_] = Vector2(place.topleft) - homes[0].topleft
        return place


def _same(old: Claim | None, new: Claim, drift: Vector2) -> bool:
    if old is None or not drift:
        return old == new
    if old[1:] != new[1:]:
        return False
    return all(abs(one - other) < 0.01 for one, other in zip(old.figure.move(drift), new.figure, strict=True))


def _drift(before: Mapping[int, Claim], now: Mapping[int, Claim]) -> Vector2:
    """How far several figures have moved, if all have moved alike."""
    both = now.keys() & before.keys()
    moves = (Vector2(now[id_].figure.topleft) - before[id_].figure.topleft for id_ in both)
    first = next(moves, Vector2())
    alike = len(both) > 1 and first and all(move.distance_to(first) < 0.01 for move in moves)
    return first if alike else Vector2()


def _straight_out(home: FRect, taken: list[FRect], within: FRect) -> FRect | None:
    """The nearest of the first free places above, below, to the left and to the right."""
    found = []
    for edge, facing, gap in (
        ("bottom", "top", -GAP),
        ("top", "bottom", GAP),
        ("right", "left", -GAP),
        ("left", "right", GAP),
    ):
        place = home.copy()
        while (blocker := place.collidelist(taken)) >= 0:
            setattr(place, edge, getattr(taken[blocker], facing) + gap)
        if within.contains(place):
            found.append(place)
    return min(found, key=lambda place: dist(place.topleft, home.topleft), default=None)


def nearest_room(
    homes: list[FRect], taken: list[FRect], within: FRect, last: FRect | None = None, most_tries: float = inf
) -> FRect | None:
    """The free place nearest to one home or two, by choice the first, stepping round what is in the way."""
    width, height = homes[0].size
    first, second = homes[0].topleft, homes[-1].topleft
    was = last.topleft if last else None

    def cost(corner: tuple[float, float]) -> float:
        strain = min(dist(corner, first), dist(corner, second) + AT_FEET)
        return strain + min(dist(corner, was) / 2, LOYALTY) if was else strain

    seen = {home.clamp(within).topleft for home in homes}
    queue = sorted((cost(corner), corner) for corner in seen)
    while queue and len(seen) <= most_tries:
        left, top = heappop(queue)[1]
        place = FRect(left, top, width, height)
        blocker = place.collidelist(taken)
        if blocker < 0:
            return place
        other = taken[blocker]
        for corner in (
            (left, other.top - GAP - height),
            (left, other.bottom + GAP),
            (other.left - GAP - width, top),
            (other.right + GAP, top),
        ):
            if corner not in seen and within.contains(corner, (width, height)):
                seen.add(corner)
                heappush(queue, (cost(corner), corner))
    return None
