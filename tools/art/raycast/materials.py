"""How each kind of surface takes the light."""

from typing import NamedTuple


class Material(NamedTuple):
    metal: float = 0  # the share of its colour that is reflected sky
    specular: float = 0
    gloss: float = 4
    mottle: float = 0  # unevenness of colour
    bump: float = 0
    drybrush: float = 0  # how much its edges are lightened
    glow: float = 0


MATERIALS = {
    "cloth": Material(specular=0.02, gloss=6, mottle=0.08, bump=0.04, drybrush=0.5),
    "skin": Material(specular=0.08, gloss=12, mottle=0.03, drybrush=0.1),
    "leather": Material(specular=0.14, gloss=14, mottle=0.16, bump=0.08, drybrush=0.8),
    "steel": Material(metal=1, specular=1.1, gloss=40, mottle=0.07, bump=0.02, drybrush=1.1),
    "blade": Material(metal=0.8, specular=0.6, gloss=40, mottle=0.06, bump=0.02, drybrush=1.1, glow=0.1),
    "mail": Material(metal=0.6, specular=0.5, gloss=18, mottle=0.08, bump=0.05, drybrush=0.4),
    "gold": Material(metal=0.85, specular=0.9, gloss=28, mottle=0.07, bump=0.02, drybrush=0.9),
    "bone": Material(specular=0.12, gloss=14, mottle=0.14, bump=0.05, drybrush=0.4),
    "wood": Material(specular=0.05, gloss=10, mottle=0.15, bump=0.06, drybrush=0.8),
    "stone": Material(specular=0.03, gloss=8, mottle=0.26, bump=0.2, drybrush=0.75),
    "turf": Material(mottle=0.16, bump=0.3, drybrush=0.12),
    "leaf": Material(specular=0.03, gloss=8, mottle=0.2, bump=0.25),
    "paint": Material(specular=0.25, gloss=30, mottle=0.03, drybrush=0.6),
    "water": Material(specular=0.35, gloss=50, glow=0.25),
    "glow": Material(glow=1),
}
