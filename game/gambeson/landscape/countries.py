"""The kinds of country."""

from typing import NamedTuple


class Country(NamedTuple):
    id: str
    name: str
    line: str


COUNTRIES = {
    each.id: each
    for each in (
        Country("farmland", "Farmland", "Walled fields, mill streams and lanes."),
        Country("forest", "Forest", "Old trees, thickets and brooks."),
        Country("marsh", "Marsh", "Slow water, islets and narrow causeways."),
        Country("highland", "Highland", "Ledges, gorges and standing stones."),
        Country("ruins", "Ruins", "Gatehouses, broken halls and old traps."),
        Country("caves", "Caves", "Rifts, black pools and crystal."),
    )
}
