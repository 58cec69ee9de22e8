"""Simple bodies for what a bestiary holds. Each wears its side's colour, and the game dyes the rest."""

import numpy as np

from gambeson.ui.board.miniatures.stances import Pose
from tools.art.figures.beasts import curve, jaws
from tools.art.figures.humanoid import Posed
from tools.art.figures.paints import GOLD, GREY, INK, IVORY, SIDES, SKIN, TEAM, WOOD, folds, scaly, strands
from tools.art.figures.parts import LUNGES, eyes, membrane
from tools.art.raycast import Model, ring, rotation, vec

_AMBER = "#ffd84a"


def spider(pose: Pose) -> Posed:
    forward, rise, _, gape = LUNGES[pose]
    head = vec(0.16 + forward, 0, 0.3 + rise)
    model = Model()
    model.ball((-0.22, 0, 0.38), (0.25, 0.21, 0.2), GREY, "leather", dye=SKIN)
    model.ball((-0.22, 0, 0.44), (0.19, 0.11, 0.16), GREY, "paint", dye=TEAM)
    model.limb((0, 0, 0.3), head, 0.13, 0.115, GREY * 0.8, "leather", dye=SKIN)
    eyes(model, head + vec(0.095, 0.045, 0.04), 0.034, "#ff5a3c")
    eyes(model, head + vec(0.055, 0.08, 0.07), 0.02, "#ff5a3c", 50)
    for side in SIDES:
        fang = head + vec(0.09, side * 0.045, -0.04)
        model.cone(fang, fang + vec(0.07, side * gape / 900, -0.12), 0.028, 0.003, IVORY, "bone")
        for bearing in (32, 68, 104, 138):
            out = rotation(z=side * bearing) @ vec(1, 0, 0)
            lifted = max(0, rise * 4 + forward) if bearing == 32 else 0
            leg = [
                vec(0.04, 0, 0.3),
                out * 0.36 + vec(0.04, 0, 0.52),
                out * 0.56 + vec(0.04, 0, 0.02 + lifted),
            ]
            model.chain(leg, (0.042, 0.034, 0.012), GREY * 0.6, "leather", dye=SKIN)
    return Posed(model, {"face": (head + vec(0.05, 0, 0.03), 0.9)})


def snake(pose: Pose) -> Posed:
    forward, rise, pitch, gape = LUNGES[pose]
    head = vec(0.12 + forward * 2, 0, 0.8 + rise - forward)
    turns = np.linspace(0, 1, 20)
    coil = [rotation(z=-540 * (1 - t) + 200) @ vec(0.42 - 0.27 * t, 0, 0.05 + 0.19 * t) for t in turns]
    neck = curve([coil[-1], (0.04, -0.08, 0.38), (-0.07 + forward, 0, 0.62), head], 8)
    model = Model()
    model.chain(coil, (0.02, 0.09, 0.1), GREY, "leather", dye=SKIN, paint=scaly)
    model.chain(neck, (0.1, 0.072), GREY, "leather", dye=SKIN, paint=scaly)
    for band in (3, 5):
        model.cone(neck[band], (neck[band] + neck[band + 1]) / 2, 0.1, 0.098, GREY, "paint", dye=TEAM)
    skull = Model().add(jaws(0.14, 0.075, gape, "#7a7c58", "#d8cfa0"), (0.04, 0, -0.02))
    skull.ball((0.02, 0, 0.02), (0.13, 0.105, 0.075), GREY, "leather", dye=SKIN, paint=scaly)
    eyes(skull, (0.085, 0.07, 0.05), 0.026, _AMBER, 48)
    return Posed(model.add(skull, head, rotation(y=pitch)), {"face": (head + vec(0.06, 0, 0), 0.9)})


def ooze(pose: Pose) -> Posed:
    forward, rise, _, _ = LUNGES[pose]
    top = vec(0.04 + forward, 0, 0.42 + rise * 1.5)
    model = Model()
    model.limb((-0.03, 0, 0.26), top, 0.27, 0.2, GREY, "paint", dye=SKIN)
    for index, (point, _) in enumerate(ring(7, 0.27, 0.27, 0.08)):
        model.ball(point, vec(0.17, 0.17, 0.08 + 0.04 * (index % 3)), GREY * 0.85, "paint", dye=SKIN)
    for index, (point, _) in enumerate(ring(6, 0.25, 0.25, 0.24)):
        model.ball(point + vec(-0.03, 0, 0.07 * (index % 2)), 0.06, GREY, "paint", dye=TEAM)
    for side in SIDES:
        tip = vec(0.3 + forward * 2, side * 0.33, 0.52 + rise * 3)
        arm = curve([(0, side * 0.18, 0.2), (0.14, side * 0.36, 0.28), tip], 5)
        model.chain(arm, (0.11, 0.04), GREY, "paint", dye=SKIN)
    eyes(model, top + vec(0.17, 0.075, 0.06), 0.045)
    return Posed(model, {"face": (top + vec(0.1, 0, 0), 1.2)})


def bird(pose: Pose) -> Posed:
    forward, rise, pitch, gape = LUNGES[pose]
    head = vec(0.16 + forward, 0, 0.76 + rise - forward * 0.6)
    model = Model()
    model.ball((-0.03, 0, 0.46), (0.16, 0.16, 0.27), GREY, "cloth", rotation(y=35), dye=SKIN)
    model.limb((0.05, 0, 0.58), head, 0.12, 0.1, GREY * 1.2, "cloth", dye=SKIN, paint=strands)
    for splay in (-1, 0, 1):
        model.limb((-0.14, 0, 0.32), (-0.42, splay * 0.11, 0.2), 0.06, 0.04, GREY * 0.6, "cloth", dye=SKIN)
    for side in SIDES:
        foot = vec(0.03, side * 0.09, 0.025)
        model.limb((-0.03, side * 0.08, 0.3), foot, 0.034, 0.022, GOLD, "bone")
        for splay in (-1, 0, 1):
            model.cone(foot, foot + vec(0.12, splay * 0.06, -0.01), 0.022, 0.005, GOLD, "bone")
        shoulder, wrist = vec(0, side * 0.12, 0.6), vec(0.02, side * 0.34, 0.82 + rise * 1.5)
        model.limb(shoulder, wrist, 0.07, 0.05, GREY, "cloth", dye=SKIN)
        for share in np.linspace(0, 1, 7):
            root = shoulder + (wrist - shoulder) * min(1, share * 1.4)
            tip = root + vec(-0.14, side * (0.05 + 0.3 * share), -0.28 + 0.42 * share**2)
            model.limb(root, tip, 0.055, 0.03, GREY * 0.75, "cloth", dye=SKIN)
            model.cone(tip, tip + (tip - root) * 0.3, 0.036, 0.006, GREY, "paint", dye=TEAM)
    beak = Model()
    beak.chain([(0.06, 0, 0.01), (0.17, 0, 0), (0.2, 0, -0.06)], (0.05, 0.03, 0.004), GOLD, "bone")
    beak.cone((0.06, 0, -0.03), (0.16, 0, -0.04 - gape / 700), 0.032, 0.005, GOLD, "bone")
    eyes(beak, (0.062, 0.07, 0.04), 0.026, _AMBER, 48)
    return Posed(model.add(beak, head, rotation(y=pitch)), {"face": (head + vec(0.05, 0, 0), 0.9)})


def ghost(pose: Pose) -> Posed:
    forward, rise, _, gape = LUNGES[pose]
    head = vec(0.05 + forward, 0, 1.02 + rise * 0.5)
    shroud = curve([head - (0.03, 0, 0.22), (0, 0, 0.55), (-0.12, 0.04, 0.28), (-0.06, -0.1, 0.04)], 8)
    model = Model()
    model.chain(shroud, (0.19, 0.17, 0.015), GREY, "cloth", dye=SKIN, paint=folds)
    model.cone(shroud[2] + vec(0, 0, 0.04), shroud[2] - vec(0, 0, 0.04), 0.2, 0.195, GREY, "paint", dye=TEAM)
    model.ball(head, (0.16, 0.155, 0.18), GREY, "cloth", dye=SKIN)
    model.cone(head, head + vec(-0.24, 0, 0.2), 0.14, 0.01, GREY, "cloth", dye=SKIN)
    model.ball(head + vec(0.09, 0, -0.01), (0.085, 0.105, 0.11 + gape / 2000), INK, "cloth")
    for side in SIDES:
        model.ball(head + vec(0.165, side * 0.042, 0.02), 0.025, "#d8fff4", "paint")
        hand = vec(0.3 + forward * 1.6, side * 0.28, 0.8 + rise * 3)
        model.cone(shroud[0] + vec(0, side * 0.14, 0), hand, 0.06, 0.09, GREY, "cloth", dye=SKIN, paint=folds)
        for splay in (-1, 0, 1):
            model.cone(hand, hand + vec(0.15, splay * 0.05, -0.03), 0.024, 0.004, IVORY, "bone")
    return Posed(model, {"face": (head, 1.0)})


def fish(pose: Pose) -> Posed:
    forward, rise, pitch, gape = LUNGES[pose]
    fin = {"colour": GREY, "material": "paint", "dye": TEAM}
    body = Model()
    body.chain([(0.16, 0, 0), (0, 0, 0), (-0.42, 0, 0)], (0.14, 0.18, 0.04), GREY, "paint", dye=SKIN)
    body.add(jaws(0.17, 0.12, gape, "#8894a0", "#e4e4dc"), (0.2, 0, -0.03))
    eyes(body, (0.22, 0.1, 0.075), 0.028, splay=50)
    membrane(body, ((0.08, 0, 0.14), (-0.18, 0, 0.1), (-0.17, 0, 0.42)), **fin)
    for side in SIDES:
        membrane(body, ((-0.34, 0, 0), (-0.48, 0, 0), (-0.6, 0, side * 0.26)), **fin)
        membrane(
            body, ((0.1, side * 0.14, -0.05), (-0.08, side * 0.14, -0.05), (-0.12, side * 0.4, -0.14)), **fin
        )
    middle = vec(forward, 0, 0.46 + rise)
    model = Model().add(body, middle, rotation(y=pitch * 0.6))
    model.cone((0, 0, 0), middle, 0.1, 0.03, "#8cc4d4", "paint")  # the spout that holds it up
    return Posed(model, {"face": (middle + vec(0.24, 0, 0.04), 1.1)})


def tree(pose: Pose) -> Posed:
    forward, rise, _, _ = LUNGES[pose]
    top = vec(forward * 0.7, 0, 0.9)
    model = Model()
    model.limb((0, 0, 0.24), top, 0.18, 0.15, WOOD, "leather", paint=strands)
    model.cone(top * 0.4, top * 0.5, 0.19, 0.185, GREY, "paint", dye=TEAM)
    for point, _ in ring(5, 0.3, 0.3, 0.03):
        model.limb((0, 0, 0.26), point, 0.11, 0.035, WOOD, "leather")
    for index, (point, _) in enumerate(ring(6, 0.19, 0.21, 0.2)):
        model.ball(
            top + point + vec(-0.08, 0, 0.05 * (index % 2)), 0.15, GREY, "cloth", dye=SKIN, paint=scaly
        )
    model.ball(top + vec(-0.08, 0, 0.34), 0.18, GREY, "cloth", dye=SKIN, paint=scaly)
    eyes(model, top + vec(0.135, 0.062, -0.12), 0.036, _AMBER)
    for side in SIDES:
        hand = vec(0.22 + forward * 2, side * 0.36, 0.6 + rise * 3)
        model.chain([top * 0.75, (0.02, side * 0.33, 0.56), hand], (0.08, 0.04), WOOD, "leather")
        for splay in (-1, 0, 1):
            model.cone(hand, hand + vec(0.13, splay * 0.07, 0.07), 0.03, 0.004, WOOD, "leather")
    return Posed(model, {"face": (top + vec(0.05, 0, -0.08), 1.1)})
