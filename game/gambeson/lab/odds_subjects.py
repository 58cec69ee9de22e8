"""What `odds` can be asked about: an attack, a move, or harm such as a blast or a fall."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from gambeson.battle.action import actions_of
from gambeson.battle.power import AreaPower
from gambeson.battle.step import Step, fates_of
from gambeson.battle.steps.harm import Hurt
from gambeson.battle.steps.striking import Swing, Wrestle
from gambeson.dice.notation import parse_dice
from gambeson.dice.roll import Dice
from gambeson.errors import BadInput
from gambeson.field.board import HIGHEST_LEVEL
from gambeson.files.forms import pick, squeezed, whole_number
from gambeson.files.sheet_form import damage_kind
from gambeson.lab.damage import Damage, Spread, attack_spread, damage_a_round
from gambeson.lab.duels.bout import Bout
from gambeson.lab.kept_state import as_the_rule_leaves, kept
from gambeson.lab.left_out import left_out_of_attack
from gambeson.lab.move_trial import TARGET, USER, bare_field, move_trial
from gambeson.rules.aftermath import suffering
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds, harm_odds, suffer
from gambeson.rules.outcome import Result
from gambeson.rules.riders import short_id
from gambeson.rules.routine import blows_of
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Blow, Harm, Peril
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import Weapon

TERMS = (
    "One attack, toe to toe on flat ground, with every choice at its default: a strike, the best defense, "
    "an even division of a pool, no optional effect and no mercy. What follows the blow, such as rust, "
    "bleeding, a fall or lost gear, is not shown here, and counts in a duel."
)
MOVE_TERMS = (
    "One use of it on open, flat ground, where a push meets nothing, with every choice at its default."
)
HARM_TERMS = {
    Peril.BLAST: "The target is in the area when it lands.",
    Peril.FALL: "The target lands prone, on bare ground.",
}
# Of a move that strikes no blow.
LOST, WON, DONE = "lost", "won", "done"
_WORST_FIRST = (*Result, LOST, WON, DONE)


class ShownTracks(NamedTuple):
    """A fighter's tracks and status, and whatever else it keeps."""

    tracks: tuple[tuple[str, int], ...]
    status: Status
    health: Fraction
    state: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, fighter: Combatant) -> "ShownTracks":
        tracks = tuple((gauge.track.name, gauge.value) for gauge in fighter.gauges)
        return cls(tracks, fighter.status, fighter.standing.health, tuple(sorted(kept(fighter).items())))

    def entries(self, role: str, names: Collection[str]) -> dict[str, Any]:
        state = dict.fromkeys(names, 0) | dict(self.state)
        return {role: dict(self.tracks), f"{role}_status": str(self.status), f"{role}_state": state}


class AttackEnding(NamedTuple):
    result: str
    target: ShownTracks
    attacker: ShownTracks


Endings = list[tuple[AttackEnding, Fraction]]


class Findings(NamedTuple):
    endings: Endings
    note: str
    out: Fraction
    damage: Spread = ()
    damage_a_round: float | None = None
    throw: Callable[[Dice], Any] | None = None  # rolls its dice
    weapon: str | None = None
    missile: bool = False
    move: str | None = None
    harm: str | None = None  # a blast's dice, or a fall's height
    follows: Sequence[tuple[str, Fraction]] = ()
    left_out: Sequence[str] = ()

    @property
    def figures(self) -> object:
        return self.endings, self.follows, self.damage_a_round, self.damage and Damage.of(self.damage)


class Subject(NamedTuple):
    kind: str
    tried: Callable[[Combatant, Combatant, Situation], Findings]
    needs_attacker: bool = True


def subject_of(
    sheet: Sheet,
    weapon: str | None,
    move: str | None,
    blast: str | None,
    fall: int | None,
    flags: Sequence[str],
) -> Subject:
    """`flags` are the others that were given, of those that only an attack or a move can take."""
    asked = [
        flag for flag, value in (("--move", move), ("--blast", blast), ("--fall", fall)) if value is not None
    ]
    if len(asked) > 1:
        raise BadInput(f"{' and '.join(asked)} cannot be tried together; give one of them")
    if blast is None and fall is None:
        if move is None:
            return Subject("attack", partial(_attack, _weapon(sheet, weapon), weapon is not None))
        return Subject("move", partial(_move, move, _weapon(sheet, weapon) if weapon else None))
    if refused := [*flags, *["--weapon"] * (weapon is not None)]:
        raise BadInput(f"{asked[0]} is not an attack, so it cannot take {' or '.join(refused)}")
    if blast is None:
        levels = whole_number(fall, 1, HIGHEST_LEVEL, place="the levels of a fall")
        return Subject("fall", lambda user, target, _: _harm(Harm.fall(levels), user, target), False)
    if any(letter.isdigit() for letter in blast):
        harm = _blast_of(blast)
        return Subject("blast", lambda user, target, _: _harm(harm, user, target), False)
    power = _power(sheet, blast)
    return Subject(power.id, partial(_own_power, power))


def _weapon(sheet: Sheet, name: str | None) -> Weapon:
    carried = {each.name: each for each in (*sheet.weapons, sheet.weapon)}
    if name is None:
        return carried.get(sheet.routine[0], sheet.weapon) if sheet.routine else sheet.weapon
    return carried[pick(f"weapon of {sheet.name}", name, carried)]


def _blast_of(text: str) -> Harm:
    """Dice, and perhaps a kind of damage, as in "4d8 fire"."""
    dice, _, last = text.strip().rpartition(" ")
    if dice and last.isalpha():
        return Harm(Peril.BLAST, parse_dice(dice), kind=damage_kind(last))
    return Harm(Peril.BLAST, parse_dice(text))


def _power(sheet: Sheet, name: str) -> AreaPower:
    """The first of that kind, or of any kind for "power"."""
    powers = sorted(
        (each for each in actions_of(sheet) if isinstance(each, AreaPower)), key=lambda each: each.variant
    )
    if found := [each for each in powers if squeezed(name) in (each.id, "power")]:
        return found[0]
    has = " or ".join(dict.fromkeys(each.id for each in powers))
    raise BadInput(
        f"--blast takes dice such as 4d8, or a power of the attacker's, not {name!r}; "
        f"{sheet.name} has {has or 'no blast or breath'}"
    )


def _attack(
    weapon: Weapon, chosen: bool, user: Combatant, target: Combatant, situation: Situation
) -> Findings:
    striker = user.holding(weapon)
    # A weapon of the routine is followed by the rest of it, and any other makes its own attacks.
    acting = striker if chosen and weapon not in blows_of(user.sheet) else user
    bout = Bout(striker, target, (situation, Situation()))
    met = bout.situation(0, striker.as_attacker, target)  # with what a prone target adds to it
    return _blow(striker, target, met)._replace(
        damage_a_round=damage_a_round(acting, target, met), left_out=left_out_of_attack(bout)
    )


def _blow(striker: Combatant, target: Combatant, situation: Situation) -> Findings:
    exchanges = exchange_odds(striker, target, situation)
    endings = _merged((each.outcome.result, *as_the_rule_leaves(each), chance) for each, chance in exchanges)
    return Findings(
        endings,
        TERMS,
        _chance_out(endings),
        attack_spread(striker, target, situation),
        throw=partial(target.rule.strike, Blow(striker.as_attacker, target, situation)),
        weapon=striker.sheet.weapon.name,
        missile=striker.sheet.weapon.missile,
    )


def _move(
    name: str, weapon: Weapon | None, user: Combatant, target: Combatant, situation: Situation
) -> Findings:
    user = user.holding(weapon) if weapon else user
    trial = move_trial(user, target, name).placed(situation)
    view, attack = trial.view, trial.attack
    if isinstance(attack, Swing):
        found = _blow(attack.striker, target, attack.aim.situation)
    else:
        ways: list[tuple[str, Sequence[Step], Fraction]] = [(DONE, trial.steps, Fraction(1))]
        if isinstance(attack, Wrestle):
            ways = [(WON, attack.prize, attack.chance), (LOST, (), 1 - attack.chance)]
        felled = target.having(target.rule.felled(target.numbers, target.state, 0))
        endings = _merged(
            (result, user, after or felled, chance * share)
            for result, steps, chance in ways
            for after, share in fates_of(view, steps, view.fighters[TARGET]).items()
        )
        found = Findings(
            endings,
            "",
            Fraction(0),
            _harm_spread(ways, target),
            throw=attack.contest.roll if attack else None,
        )
    return found._replace(
        note=" ".join(
            filter(None, (f"{trial.action.name}:", trial.action.meaning, MOVE_TERMS, trial.staging))
        ),
        out=trial.chance_out(),
        move=short_id(trial.action.id),
        follows=list(trial.follows().items()),
    )


def _harm_spread(ways: Iterable[tuple[str, Sequence[Step], Fraction]], target: Combatant) -> Spread:
    """The damage of a move that hurts without a blow, such as a throw. Empty if it does none."""
    spread: list[tuple[int, Fraction]] = []
    for _, steps, chance in ways:
        totals = [(0, chance)]
        for step in steps:
            if isinstance(step, Hurt) and step.on.id == TARGET:
                outcomes = harm_odds(step.harm, target).items()
                totals = [
                    (total + each.damage, so_far * share)
                    for total, so_far in totals
                    for each, share in outcomes
                ]
        spread += totals
    return spread if any(amount for amount, _ in spread) else ()


def _own_power(power: AreaPower, user: Combatant, target: Combatant, _: Situation) -> Findings:
    return _harm(power.harm(bare_field(user, target).fighters[USER]), user, target)


def _harm(harm: Harm, user: Combatant, target: Combatant) -> Findings:
    outcomes = harm_odds(harm, target).items()
    endings = _merged(
        (each.result, user, suffering(target.having(each.state), each.riders, False), chance)
        for each, chance in outcomes
    )
    levels = len(harm.damage.sides)  # each rule makes its own dice of a fall's height
    size = f"{levels} level{'s' * (levels > 1)}" if harm.peril is Peril.FALL else str(harm.damage)
    return Findings(
        endings,
        HARM_TERMS[harm.peril],
        _chance_out(endings),
        [(each.damage, chance) for each, chance in outcomes],
        throw=partial(suffer, harm, target),
        harm=" ".join(filter(None, (size, harm.kind))),
    )


def _chance_out(endings: Endings) -> Fraction:
    return sum((chance for each, chance in endings if each.target.status is Status.OUT), Fraction(0))


def _merged(ways: Iterable[tuple[str, Combatant, Combatant, Fraction]]) -> Endings:
    """From the worst for the attacker to the best. Endings that differ only in their telling are merged."""
    chances: defaultdict[AttackEnding, Fraction] = defaultdict(Fraction)
    for result, attacker, target, chance in ways:
        if chance:
            chances[AttackEnding(result, ShownTracks.of(target), ShownTracks.of(attacker))] += chance

    def rank(ending: AttackEnding) -> tuple[object, ...]:
        return _WORST_FIRST.index(ending.result), -ending.target.health, ending.attacker.health, ending

    return [(ending, chances[ending]) for ending in sorted(chances, key=rank)]
