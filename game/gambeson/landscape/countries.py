"""The kinds of country."""

from typing import NamedTuple


class Country(NamedTuple):
    id: str
    places: str  # the first words of its maps' titles, with commas between
    skyline: str  # signs to draw from for the north and west edges
    scatter: str  # and for the odd cell of open ground
    turf: str = "grass"
    road: str = "dirt"
    tree: str = "tree"
    brush: str = "brush"
    floods: int = 0  # pools that spread over the open ground


COUNTRIES = {
    each.id: each
    for each in (
        Country(
            "farmland",
            "Barley,Drover’s,Tithe,Miller’s,Goose,Harrow,Reeve’s,Clover,Tinker’s,Market,Plough,Widow’s",
            skyline="TTT**..",
            scatter="***xo",
        ),
        Country(
            "forest",
            "Alder,Poacher’s,Badger,Holly,Charcoal,Hart’s,Bramble,Yew,Owl,Hermit’s,Fox,Acorn",
            skyline="TTTTTT*",
            scatter="*****o",
        ),
        Country(
            "marsh",
            "Heron,Eel,Sedge,Bittern,Leech,Willow,Peat,Otter,Lantern,Osier,Toad,Misty",
            skyline="TT**.",
            scatter="*",
            floods=5,
        ),
        Country(
            "highland",
            "Raven,Windy,Goat,Cold,Giant’s,Heather,Eagle,Thunder,Slate,Shepherd’s,Flint,Ram’s",
            skyline="TToo:.",
            scatter="oo::*",
        ),
        Country(
            "ruins",
            "King’s,Ivy,Abbot’s,Fallen,Traitor’s,Ashen,Warden’s,Silent,Mason’s,Queen’s,Rook,Beggar’s",
            skyline="####IT*",
            scatter="::*o",
            road="stone",
        ),
        Country(
            "caves",
            "Echo,Blind,Glimmer,Miner’s,Bat,Dripping,Salt,Deep,Quartz,Smuggler’s,Worm,Candle",
            skyline="####TTo:",
            scatter="::o",
            turf="cave",
            road="stone",
            tree="crystal",
            brush="rough",
        ),
    )
}
