"""Judges a scenario's bonus goal from a battle's events. It never changes who wins."""

from collections.abc import Iterator
from typing import NamedTuple

from gambeson.battle import events as ev
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Bonus, Feat, Side
from gambeson.field.geometry import Arc, arc_of, towards
from gambeson.rules.situation import Intent
from gambeson.rules.threat import Peril

_AFTER_A_PUSH = (Peril.COLLISION, Peril.FALL, Peril.TRAP)


class BonusResult(NamedTuple):
    side: Side  # whose attempt it was
    number: int  # the fighters that it lost, the rounds that it took, or the enemies put out as asked
    earned: bool


class _Exit(NamedTuple):
    """How one fighter left the fight."""

    fighter: int
    by: int | None
    feat: Feat | None
    action: str


def judge_bonus(battle: Battle) -> BonusResult | None:
    """For a battle that is over. The bonus is side a's, or the winner's if the squads are the same."""
    bonus, verdict = battle.scenario.bonus, battle.view.progress.verdict
    if not (bonus and verdict):
        return None
    side = verdict.winner if verdict.winner and battle.scenario.same_squads else Side.A
    count = verdict.rounds if bonus.feat is Feat.ROUNDS else _fighters_counted(battle, bonus, side)
    limits = {Feat.NO_LOSSES: 0, Feat.ROUNDS: bonus.number}
    met = count <= limits[bonus.feat] if bonus.feat in limits else count >= bonus.number
    return BonusResult(side, count, met and verdict.winner is side)


def _fighters_counted(battle: Battle, bonus: Bonus, side: Side) -> int:
    ours = {each.id for each in battle.view.fighters.values() if each.side is side}

    def counts(each: _Exit) -> bool:
        if bonus.feat is Feat.NO_LOSSES:
            return each.fighter in ours
        as_asked = each.action == bonus.move if bonus.feat is Feat.MOVE else each.feat is bonus.feat
        return as_asked and each.by in ours and each.fighter not in ours

    return len({each.fighter for each in _exits(battle) if counts(each)})


def _exits(battle: Battle) -> Iterator[_Exit]:
    """Each goes by the last harm that the fighter took, and the last action of whoever did it."""
    placed = dict(zip(sorted(battle.view.fighters), battle.scenario.placements, strict=True))
    cells = {fighter: each.cell for fighter, each in placed.items()}
    facings = {fighter: each.facing for fighter, each in placed.items()}
    feats: dict[int, Feat | None] = {}
    actions: dict[int | None, str] = {}

    def feat_of(blow: ev.Struck) -> Feat | None:
        if blow.situation.intent is Intent.SHOVE:
            return Feat.PUSHES
        arc = arc_of(cells[blow.attacker], cells[blow.target], facings[blow.target])
        # A free attack gains nothing from position.
        return Feat.FLANKS if blow.situation.rear or not (blow.situation.free or arc is Arc.FRONT) else None

    for event in battle.events:
        match event:
            case ev.Moved(fighter, (*_, last, end)):
                cells[fighter], facings[fighter] = end, towards(last, end)
            case ev.Turned():
                facings[event.fighter] = event.facing
            case ev.Pushed() | ev.Fell():
                cells[event.fighter] = event.end
            case ev.Acted():
                actions[event.fighter] = event.action
            case ev.Contested():
                actions[event.attacker] = event.action
            case ev.Struck():
                actions[event.attacker], feats[event.target] = event.action, feat_of(event)
            case ev.Harmed():
                feats[event.fighter] = Feat.PUSHES if event.harm.peril in _AFTER_A_PUSH else None
            case ev.Plunged():
                feats[event.fighter] = Feat.PUSHES
            case ev.TracksChanged(cause=ev.Cause.DUEL):
                feats[event.fighter] = None
            case ev.Left():
                yield _Exit(event.fighter, event.by, feats.get(event.fighter), actions.get(event.by, ""))
