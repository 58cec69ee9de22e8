"""The blast or breath that a pawn would loose."""

from gambeson.ai.pawn import GONE, Pawn, Sally


def best_blast(pawn: Pawn, walk: int, friends: list[Pawn], foes: list[Pawn]) -> Sally | None:
    """None unless one is worth a use. The pawn moves no farther than it must."""
    role, chart, action = pawn.role, pawn.role.chart, pawn.role.power
    assert action
    power = action.power(role.fighter)
    harms = [
        (each, sign * role.burn(each.role).loss(each.health))
        for sign, side in ((1, foes), (-1, friends))
        for each in side
        if each.up > GONE
    ]
    # Finding that a foe is too far is quicker than finding where to aim.
    farthest = role.speed + 2 * (power.range + power.radius)
    near = [foe for foe in foes if foe.up > GONE and chart.steps_between(pawn.spot, foe.spot) <= farthest]
    best, most = None, role.thrift
    sweeps = {sweep: each for each in near for sweep in chart.sweeps(each.spot, action, power)}
    for (area, point, far), foe in sweeps.items():
        value = sum([harm for each, harm in harms if each.bit & area and (far or each is not pawn)])
        if value > most:
            origins = walk & (sum(chart.perches(point, (far,), walk).values()) if far else 1 << point)
            if origins:
                best, most = (area, origins, foe), value
    if not best:
        return None
    area, origins, foe = best
    return Sally(pawn.spot_towards(pawn.bit, origins), foe, role.burn(foe.role), area)
