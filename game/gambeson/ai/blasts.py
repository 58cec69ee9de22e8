"""The blast or breath that a pawn would loose."""

from gambeson.ai.pawn import GONE, Pawn, Sally
from gambeson.rules.sheet import PowerKind


def best_blast(pawn: Pawn, walk: int, friends: list[Pawn], foes: list[Pawn]) -> Sally | None:
    """None unless one is worth a use. The pawn moves no farther than it must."""
    role, chart, power = pawn.role, pawn.role.chart, pawn.role.power
    assert power
    harms = [
        (each, sign * role.burn(each.role).loss(each.health))
        for sign, side in ((1, foes), (-1, friends))
        for each in side
        if each.up > GONE and (each is not pawn or power.kind is PowerKind.BLAST)
    ]
    # Finding that a foe is too far is quicker than finding where to aim.
    farthest = role.speed + 2 * (power.range + power.radius)
    near = [foe for foe in foes if foe.up > GONE and chart.steps_between(pawn.spot, foe.spot) <= farthest]
    best, most = None, role.thrift
    sweeps = {sweep: each for each in near for sweep in chart.sweeps(each.spot, power)}
    for (area, point), foe in sweeps.items():
        value = sum([harm for each, harm in harms if each.bit & area])
        if value > most:
            if power.kind is PowerKind.BLAST:
                origins = sum(chart.perches(point, (power.range,), walk).values()) & walk
            else:
                origins = 1 << point & walk
            if origins:
                best, most = (area, origins, foe), value
    if not best:
        return None
    area, origins, foe = best
    return Sally(pawn.spot_towards(pawn.bit, origins), foe, role.burn(foe.role), area)
