"""Which layers make up a figure in each pose, and where each goes."""

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.ui.board.miniatures.joining import Part
from gambeson.ui.board.miniatures.layers import PORTRAIT, Dyes, Socket, layer
from gambeson.ui.board.miniatures.looks import BEASTS, Look, arms_piece, body_piece, features_piece
from gambeson.ui.board.miniatures.stances import AT_EASE, STANCES, Grip, Pose

_FACING_LEFT = (Facing.SOUTH, Facing.WEST)


def base(side: Side, facing: Facing, dyes: Dyes) -> tuple[list[Part], Socket]:
    """A base's parts, and the top of it."""
    disc = layer("base", f"{side}.{facing}", dyes)
    return [Part(disc), wedge(facing, dyes)], disc.sockets["top"]


def wedge(facing: Facing, dyes: Dyes) -> Part:
    return Part(layer("base", f"wedge.{facing}", dyes))


def standing(look: Look, view: str, pose: Pose, feet: Socket) -> list[Part]:
    """The body comes first. `view` is a facing or PORTRAIT."""

    def part(piece: str, name: str, at: Socket) -> Part:
        return Part(layer(piece, f"{name}.{view}", look.dyes), at)

    if look.body in BEASTS:
        return [part(body_piece(look.body, look.armor), pose, feet)]
    grip = look.weapon.grip if look.weapon else Grip.SWING
    # In a portrait a raised bow would hide the face.
    stance = AT_EASE if view == PORTRAIT else STANCES[grip][pose]
    body = part(body_piece(look.body, look.armor), "body", feet)
    right, left = (part(arms_piece(look.body, look.armor), arm, feet) for arm in stance)
    parts = [body, *(part(features_piece(look.body), each, feet) for each in look.features), right, left]
    if look.weapon:
        parts.append(part(look.weapon, pose, _socket(left if grip is Grip.BOW else right, "hand")))
        if grip is Grip.BOW:
            parts.append(part("quiver", "slung", _socket(body, "back")))
    if look.shield:
        both_hands_busy = grip in (Grip.BOW, Grip.STOCK) and pose is not Pose.GUARD
        if both_hands_busy:
            parts.append(part(look.shield, "slung", _socket(body, "back")))
        else:
            parts.append(part(look.shield, stance.left, _socket(left, "hand")))
    return parts


def fallen(look: Look, facing: Facing, pose: Pose, ground: Socket) -> list[Part]:
    """The fallen lie across the screen, where they read best, with their feet the way they face."""
    body = Part(layer(body_piece(look.body, look.armor), pose, look.dyes), ground)
    parts = [body]
    parts += [
        Part(layer(features_piece(look.body), f"{each}.{pose}", look.dyes), ground) for each in look.features
    ]
    for piece, hand in ((look.weapon, "right"), (look.shield, "left")):
        if piece:
            name = "prone" if pose is Pose.PRONE else "lying"
            parts.append(Part(layer(piece, name, look.dyes), _socket(body, hand)))
    return [part._replace(mirrored=facing in _FACING_LEFT) for part in parts]


def _socket(part: Part, name: str) -> Socket:
    return part.at.then(part.layer.sockets[name])
