"""The wolf, the bear and the horse: one frame in three builds. The game dyes their coats."""

from typing import NamedTuple

from gambeson.ui.board.miniatures.stances import Pose
from tools.art.figures.beasts import jaws
from tools.art.figures.humanoid import Posed
from tools.art.figures.paints import GREY, INK, SIDES, SKIN, TEAM, strands
from tools.art.figures.parts import LUNGES, eyes
from tools.art.raycast import Model, rotation, unit, vec


class Build(NamedTuple):
    height: float  # of the middle of the trunk
    girth: float
    leg: float  # its thickness at the top
    neck: float  # how far it lifts the head
    snout: float
    ear: float
    tail: tuple[float, float, float]  # how far back and up its tip is, and its thickness
    hoofed: bool = False


WOLF = Build(0.46, 0.145, 0.068, 0.17, 0.17, 0.15, (0.24, 0.08, 0.062))
BEAR = Build(0.44, 0.25, 0.125, 0.12, 0.11, 0.05, (0.05, 0, 0.05))
HORSE = Build(0.62, 0.17, 0.07, 0.4, 0.24, 0.1, (0.14, -0.36, 0.06), hoofed=True)


def quadruped(build: Build, pose: Pose) -> Posed:
    forward, rise, pitch, gape = LUNGES[pose]
    chest, rump = vec(0.12, 0, build.height + rise * 0.4), vec(-0.24, 0, build.height - 0.02)
    head = chest + vec(0.19 + forward, 0, build.neck + rise)
    model = Model()
    model.limb(chest, rump, build.girth * 1.1, build.girth * 0.92, GREY, "cloth", dye=SKIN)
    model.limb(chest, head, build.girth * 0.9, build.girth * 0.3 + 0.045, GREY, "cloth", dye=SKIN)
    along = unit(chest - rump)
    middle, round_it = (chest + rump) / 2, build.girth * 1.12
    model.cone(
        middle - along * 0.06, middle + along * 0.06, round_it, round_it * 1.03, GREY, "paint", dye=TEAM
    )
    for side in SIDES:
        for top, bend in ((chest, 0.02), (rump, -0.07)):
            hip = top + vec(0, side * build.girth * 0.62, -0.04)
            foot = vec(hip[0] + side * 0.04, hip[1], 0.04)
            knee = (hip + foot) / 2 + vec(bend, 0, 0)
            model.chain([hip, knee, foot], (build.leg * 1.2, build.leg * 0.62), GREY, "cloth", dye=SKIN)
            paw = vec(1.05, 0.8, 0.6) * build.leg
            model.ball(foot + vec(0.02, 0, 0), paw, GREY * (0.1 if build.hoofed else 0.6), "cloth", dye=SKIN)
    back, up, thick = build.tail
    root = rump + vec(-build.girth * 0.8, 0, 0.05)
    tail = [root, root + vec(-back * 0.65, 0.02, up * 0.2), root + vec(-back, 0.06, up)]
    dark = GREY * 0.35
    model.chain(tail, (thick * 0.6, thick, thick * 0.3), dark, "cloth", dye=SKIN, paint=strands)
    if build.hoofed:
        mane = vec(-0.08, 0, 0.06)
        model.limb(chest + mane * 1.5, head + mane * 0.7, 0.06, 0.05, dark, "cloth", dye=SKIN, paint=strands)
    model.add(_head(build, gape), head, rotation(y=pitch + 40 * build.hoofed))
    return Posed(model, {"face": (head + vec(0.08, 0, 0), 1.0)})


def _head(build: Build, gape: float) -> Model:
    skull = 0.07 + build.girth * 0.3
    head = Model()
    head.ball((0, 0, 0), skull, GREY, "cloth", dye=SKIN)
    if build.hoofed:
        head.limb((0, 0, 0), (build.snout, 0, -0.02), skull * 0.9, 0.062, GREY, "cloth", dye=SKIN)
        head.ball((build.snout + 0.02, 0, -0.02), 0.056, GREY * 0.3, "cloth", dye=SKIN)
    else:
        head.add(jaws(build.snout, 0.066, gape, "#8a8074", "#cfc6b4"), (skull * 0.55, 0, -0.035))
    eyes(head, vec(0.72, 0.56, 0.4) * skull, 0.022, INK if build.hoofed else "#ffd84a", 40)
    for side in SIDES:
        root = vec(-0.25, side * 0.6, 0.7) * skull
        tip = root + vec(-0.02, side * 0.02, build.ear)
        head.limb(root, tip, 0.042, max(0.006, 0.07 - build.ear * 0.6), GREY * 0.6, "cloth", dye=SKIN)
    return head
