"""The odds and ends of armor that a monster wears, cut to fit any body."""

from gambeson.rules.sheet import Armor
from tools.art.figures.heads import kettle_hat, spiked_cap
from tools.art.figures.paints import ARMOR_STUFF, BONE, CLOTH, DARK_HIDE, GREY, IRON, SIDES, STEEL, TEAM
from tools.art.figures.parts import UPPER_HALF, scale_pauldron, scales
from tools.art.raycast import Array, Model, ring, rotation, vec


def loincloth(waist: Array, radius: float, length: float) -> Model:
    """A belt hung with rags of team cloth."""
    model = Model()
    model.cone(
        waist - (0, 0, 0.03), waist + vec(0, 0, 0.03), radius * 1.04, radius, DARK_HIDE, "leather", flat=0.85
    )
    for index, (point, bearing) in enumerate(ring(9, radius * 0.93, radius * 1.08, -length * 0.5)):
        half_size = (0.008, radius * 0.4, length * (0.5 + 0.07 * (index % 3)))
        turn, tear = rotation(z=bearing) @ rotation(y=-14), [(0, (-1) ** index * 0.5, -1, 0.7)]
        model.box(waist + point, half_size, GREY * (0.7 + 0.15 * (index % 3)), "cloth", turn, tear, dye=TEAM)
    model.ball(waist + vec(radius * 0.88, 0, 0), (0.016, 0.036, 0.036), IRON, "steel")
    return model


def cuirass(armor: Armor, chest: Array, size: Array) -> Model:
    """Armor over a chest that is an ellipsoid of this size."""
    model = Model()
    if armor is Armor.NONE:
        return model
    colour, material, paint = ARMOR_STUFF[armor]
    model.ball(chest, size, colour, material, cut=[(0, 0, -1, 0.6)], paint=paint)
    if armor is Armor.SCALE:
        count = round(size[2] * 1.2 / 0.06)
        heights = [-0.5 + 1.2 * row / count for row in range(count + 1)]
        rows = [(height * size[2], size[1] * (1 - height**2) ** 0.5) for height in heights]
        scales(model, rows, chest, size[0] / size[1])
    elif armor is Armor.LEATHER:
        strap = [(0, 0.7, 0.7, 0.13), (0, -0.7, -0.7, 0.13), (0, 0, -1, 0.62)]
        model.ball(chest, size + 0.01, DARK_HIDE, "leather", cut=strap)
        for point, _ in ring(14, size[0] * 0.9, size[1] * 0.9, -size[2] * 0.45):
            model.ball(chest + point, 0.014, STEEL, "steel")
    return model


def pauldron(armor: Armor, shoulder: Array, side: int, size: float) -> Model:
    model = Model()
    at = shoulder * (1, side, 1)
    if armor is Armor.SCALE:
        scale_pauldron(model, at, side, size)
    elif armor is not Armor.NONE:
        colour, material, paint = ARMOR_STUFF[armor]
        turn = rotation(x=-side * 25)
        model.ball(at, vec(0.11, 0.11, 0.1) * size, colour, material, turn, [(0, 0, -1, 0.1)], paint=paint)
        if armor is not Armor.CHAIN:
            model.cone(
                at + turn[:, 2] * 0.09 * size,
                at + turn[:, 2] * 0.18 * size,
                0.028 * size,
                0.003,
                BONE,
                "bone",
            )
    return model


def helmet(armor: Armor) -> Model:
    """For a head of human size at the origin. The face stays bare."""
    if armor is Armor.SCALE:
        return spiked_cap()
    if armor is Armor.CHAIN:
        return kettle_hat()
    model = Model()
    if armor is Armor.LEATHER:
        model.ball((-0.015, 0, 0.07), (0.148, 0.146, 0.115), GREY, "leather", cut=UPPER_HALF, dye=CLOTH)
        model.cone((-0.015, 0, 0.06), (-0.015, 0, 0.095), 0.155, 0.15, GREY, dye=TEAM)
    elif armor is Armor.PLATE:
        model.ball((-0.01, 0, 0.065), (0.155, 0.15, 0.14), STEEL, "steel", cut=UPPER_HALF)
        model.cone((-0.01, 0, 0.055), (-0.01, 0, 0.09), 0.162, 0.16, IRON, "steel")
        for side in SIDES:
            horn = [(0, side * 0.13, 0.12), (0.01, side * 0.22, 0.17), (0.04, side * 0.24, 0.29)]
            model.chain(horn, (0.038, 0.028, 0.005), BONE, "bone")
    return model
