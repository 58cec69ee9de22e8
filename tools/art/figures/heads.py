"""The human head, and the headgear of each armor. All are built about the head's centre."""

import numpy as np

from gambeson.rules.sheet import Armor
from tools.art.figures.paints import (
    BRONZE,
    CLOTH,
    GOLD,
    GREY,
    HAIR,
    SIDES,
    SKIN,
    STEEL,
    TEAM,
    strands,
)
from tools.art.figures.parts import UPPER_HALF, eyes
from tools.art.raycast import Model, ring, rotation, vec


def face() -> Model:
    head = Model()
    head.ball((0, 0, 0), (0.135, 0.13, 0.14), GREY, "skin", dye=SKIN)
    head.ball((0.035, 0, -0.06), (0.098, 0.098, 0.085), GREY, "skin", dye=SKIN)
    head.limb((0.125, 0, 0.005), (0.143, 0, -0.03), 0.012, 0.019, GREY * (1, 0.88, 0.85), "skin", dye=SKIN)
    mouth = [(0.12, -0.03, -0.082), (0.13, 0, -0.078), (0.12, 0.03, -0.082)]
    head.chain(mouth, 0.006, GREY * (0.42, 0.2, 0.2), "skin", dye=SKIN)
    eyes(head, (0.117, 0.055, 0.004), 0.024)
    for side in SIDES:
        head.limb(
            (0.129, side * 0.028, 0.029), (0.104, side * 0.085, 0.044), 0.011, 0.009, GREY * 0.55, dye=HAIR
        )
        head.ball((-0.005, side * 0.13, -0.015), (0.024, 0.016, 0.034), GREY, "skin", dye=SKIN)
    return head


def fringe() -> Model:
    locks = Model()
    for across in np.linspace(-1, 1, 5):
        tip = (0.112 - 0.045 * across**2, across * 0.105 + 0.02, 0.092 - 0.035 * across**2)
        locks.limb((0.03, across * 0.06, 0.125), tip, 0.04, 0.018, GREY, "leather", dye=HAIR)
    return locks


def hair() -> Model:
    mop = fringe()
    hairline = [(0.75, 0, -0.8, 0.2)]
    mop.ball((-0.028, 0, 0.03), (0.148, 0.146, 0.14), GREY, "leather", cut=hairline, paint=strands, dye=HAIR)
    for across in np.linspace(-1, 1, 5):
        root = vec(-0.11 + 0.06 * across**2, across * 0.095, 0.03)
        mop.limb(root, root * 1.15 - (0.01, 0, 0.14), 0.055, 0.025, GREY * 0.85, "leather", dye=HAIR)
    return mop


def _nape() -> Model:
    """The hair that shows under a helmet."""
    locks = Model()
    for lock, (root, _) in enumerate(ring(14, 0.1, 0.105, 0.04)[3:12]):
        tip = root * (1.35, 1.3, 0) - (0, 0, 0.09)
        locks.limb(root, tip, 0.045, 0.03, GREY * (0.8 + 0.2 * (lock % 2)), "leather", dye=HAIR)
    return locks


def _headband() -> Model:
    band = hair()
    band.cone((-0.026, 0, 0.045), (-0.018, 0, 0.085), 0.157, 0.15, GREY, dye=TEAM)
    for side in SIDES:
        tail = [(-0.17, 0, 0.06), (-0.23, side * 0.04, 0.02), (-0.26, side * 0.07, -0.07)]
        band.chain(tail, (0.025, 0.012), GREY, dye=TEAM)
    return band


def _hood() -> Model:
    hood = Model().add(fringe(), (0.024, -0.012, 0.004), scale=0.8)
    hood.ball((-0.04, 0, 0.015), (0.178, 0.172, 0.18), GREY, cut=[(1, 0, -0.42, 0.42)], dye=CLOTH)
    hood.chain([(-0.1, 0, 0.09), (-0.22, 0, 0.04), (-0.28, 0, -0.1)], (0.095, 0.05, 0.015), GREY, dye=CLOTH)
    hem = [
        (0.035 + 0.068 * np.cos(turn), 0.155 * np.sin(turn), 0.15 * np.cos(turn))
        for turn in np.linspace(-2.5, 2.5, 11)
    ]
    hood.chain(hem, 0.018, GREY * 1.3, dye=TEAM)
    return hood


def spiked_cap() -> Model:
    cap = Model()
    cap.ball((-0.01, 0, 0.065), (0.152, 0.148, 0.15), BRONZE, "gold", cut=UPPER_HALF)
    cap.cone((-0.01, 0, 0.06), (-0.01, 0, 0.095), 0.158, 0.156, "#75703f", "gold")
    cap.cone((-0.01, 0, 0.18), (-0.01, 0, 0.3), 0.055, 0.008, BRONZE, "gold")
    return cap


def _spiked_helm() -> Model:
    helm = spiked_cap()
    helm.box((0.147, 0, 0.04), (0.008, 0.012, 0.045), BRONZE, "gold")
    helm.add(_nape())
    tassel = [(-0.01, 0, 0.28), (-0.08, 0, 0.3), (-0.17, 0, 0.22), (-0.21, 0, 0.08)]
    helm.chain(tassel, (0.022, 0.052, 0.016), GREY, dye=CLOTH)
    return helm


def kettle_hat() -> Model:
    hat = Model()
    hat.ball((0, 0, 0.01), (0.146, 0.146, 0.135), STEEL, "steel", cut=UPPER_HALF)
    hat.cone((0, 0, 0), (0, 0, 0.045), 0.205, 0.143, STEEL, "steel")
    hat.cone((0, 0, 0.04), (0, 0, 0.068), 0.148, 0.139, GREY, dye=TEAM)
    return Model().add(hat, (-0.022, 0, 0.082), rotation(y=-12))


def _brimmed_helm() -> Model:
    return kettle_hat().add(_nape())


def _plumed_helm() -> Model:
    """Its visor is up, so that a knight has a face."""
    helm = Model()
    helm.ball((-0.03, 0, 0), (0.165, 0.165, 0.19), STEEL, "steel", cut=[(1, 0, 0, 0.42)])
    helm.ball((0, 0, 0.085), (0.152, 0.152, 0.11), STEEL, "steel", cut=UPPER_HALF)
    helm.cone((0, 0, 0.07), (0, 0, 0.098), 0.162, 0.16, GOLD, "gold")
    helm.cone((0.06, 0, 0.135), (0.215, 0, 0.19), 0.105, 0.015, STEEL, "steel", flat=0.55)
    for side in SIDES:
        helm.ball((0.01, side * 0.162, 0.06), 0.026, GOLD, "gold")
    helm.cone((0.01, 0, 0.18), (0.005, 0, 0.225), 0.04, 0.028, GOLD, "gold")
    spine = np.array(
        [(0.01, 0, 0.2), (-0.03, 0.02, 0.28), (-0.11, 0.04, 0.31), (-0.2, 0.055, 0.27), (-0.27, 0.06, 0.14)]
    )
    for across in (-1, 0, 1):
        feather = list(spine * (1, across, 1 - 0.08 * abs(across)))
        helm.chain(feather, (0.022, 0.052, 0.048, 0.012), GREY * (1.15 if across else 1.4), dye=CLOTH)
    return helm


def human_head(armor: Armor) -> Model:
    headgear = {
        Armor.NONE: _headband,
        Armor.LEATHER: _hood,
        Armor.SCALE: _spiked_helm,
        Armor.CHAIN: _brimmed_helm,
        Armor.PLATE: _plumed_helm,
    }
    return face().add(headgear[armor]())
