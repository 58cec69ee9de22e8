"""One move, set up on a bare field so that the battle's own steps and preview say what it does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.action import AimedAt, AnyAction, Target, actions_for, move_kinds
from gambeson.battle.legality import check_action
from gambeson.battle.muster import muster
from gambeson.battle.power import PowerAction
from gambeson.battle.preview import preview
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.battle.stance import Stance
from gambeson.battle.step import Step
from gambeson.battle.steps.effects import effect_steps
from gambeson.battle.steps.gear import LoseGear
from gambeson.battle.steps.harm import Hurt
from gambeson.battle.steps.pushing import Displace, Push
from gambeson.battle.steps.riders import Adjust, Perform
from gambeson.battle.steps.simple import Gain
from gambeson.battle.steps.striking import Swing, Wrestle, attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.errors import BadInput
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Cell, Facing
from gambeson.field.terrain import TERRAINS
from gambeson.files.forms import pick
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.rider_words import rider_text
from gambeson.rules.riders import short_id
from gambeson.rules.situation import Situation
from gambeson.rules.tracks import Status

USER, TARGET, FRIEND = 1, 2, 3  # entity ids, which follow the order of placing
_WIDTH, _HEIGHT = 24, 5
_BOARD = Board(
    _WIDTH, _HEIGHT, {(x, y): Tile(TERRAINS["stone"]) for x in range(_WIDTH) for y in range(_HEIGHT)}
)
_HERE = (4, 2)


class Staging(NamedTuple):
    words: str = ""
    run_up: int = 0
    facing: Facing = Facing.WEST  # the target's
    friend: Cell | None = None  # each counted from the target's cell
    second_enemy: Cell | None = None


# The first that the battle allows is used.
_STAGINGS = (
    Staging(),
    Staging("It comes after a run of two cells.", run_up=2),
    Staging("It comes from the flank, while a friend holds the target.", facing=Facing.NORTH, friend=(0, -1)),
    Staging("A second enemy stands beside the target, and its harm is not counted.", second_enemy=(0, 1)),
    Staging("A friend stands beside the attacker.", friend=(-1, 1)),
)


class MoveTrial(NamedTuple):
    view: View
    action: AnyAction
    steps: Sequence[Step]
    staging: str

    @property
    def attack(self) -> Swing | Wrestle | None:
        return next((each for each in attacks_in(self.steps) if each.on.id == TARGET), None)

    def placed(self, situation: Situation) -> "MoveTrial":
        """With the modifier, the range and the rear that were asked for."""

        def moved(step: Step) -> Step:
            if not isinstance(step, Swing | Wrestle):
                return step
            own = step.aim.situation
            met = own._replace(m=own.m + situation.m, band=situation.band, rear=own.rear or situation.rear)
            return replace(step, aim=step.aim._replace(situation=met))

        return self._replace(steps=[moved(step) for step in self.steps])

    def chance_out(self) -> Fraction:
        exposures = preview(self.view, self.steps).exposures
        return next((each.out for each in exposures if each.fighter.id == TARGET), Fraction(0))

    def follows(self) -> dict[str, Fraction]:
        """What comes of it besides the blow, each with its chance of the whole."""
        return _follows(self.view, self.steps)


def move_trial(user: Combatant, target: Combatant, name: str) -> MoveTrial:
    """Raises BadInput, with the battle's own reason, if no staging allows the move."""
    action = _action(bare_field(user, target).fighters[USER], name)
    refusals = []
    for staging in _STAGINGS:
        view = bare_field(user, target, staging, 1)
        if action.weapon(view.fighters[USER]).missile and action.aimed_at is not AimedAt.ALLY:
            view = bare_field(user, target, staging, 2)  # so that it is not crowded
        if action.special and not view.settings.moves:
            raise BadInput(f"--move {name} cannot be tried with moves=false")
        fighter, enemy = view.fighters[USER], view.fighters[TARGET]
        aim: Target = {AimedAt.ENEMY: enemy, AimedAt.ALLY: view.fighters.get(FRIEND)}.get(action.aimed_at)
        if action.aimed_at is AimedAt.ALLY and aim is None:
            continue
        if refusal := check_action(view, fighter, action, aim):
            refusals.append(refusal)
        elif isinstance(action, Stance):
            steps = [*action.steps(view, fighter, None), *action.answer(view, fighter, enemy)]
            return MoveTrial(
                view, action, steps, "These are the odds of its blow, once the target sets it off."
            )
        else:
            return MoveTrial(view, action, action.steps(view, fighter, aim), staging.words)
    raise BadInput(
        f"{user.sheet.name} cannot use {short_id(action.id)} on {target.sheet.name}. {refusals[0]}"
    )


def _action(fighter: Fighter, name: str) -> AnyAction:
    """A move, a house rule's action, or another attack than the plain one."""
    own = {
        short_id(each.id): each
        for each in actions_for(fighter)
        if not (each.plain or isinstance(each, PowerAction))
        and (each.special or each.aimed_at is AimedAt.ENEMY or ":" in each.id)
    }
    id_ = pick("move", name, dict.fromkeys([*own, *move_kinds()]))
    if id_ not in own:
        raise BadInput(f"{fighter.sheet.name} does not have the move {id_}; it has {', '.join(own)}")
    return own[id_]


def bare_field(user: Combatant, target: Combatant, staging: Staging = _STAGINGS[0], apart: int = 1) -> View:
    x, y = _HERE[0] + apart, _HERE[1]
    cast = [(user, Side.A, _HERE, Facing.EAST), (target, Side.B, (x, y), staging.facing)]
    if staging.friend:
        cast.append((user, Side.A, (x + staging.friend[0], y + staging.friend[1]), Facing.SOUTH))
    if staging.second_enemy:
        cast.append((target, Side.B, (x + staging.second_enemy[0], y + staging.second_enemy[1]), Facing.WEST))
    placements = tuple(Placement(each.sheet.name, each.sheet, *where) for each, *where in cast)  # type: ignore[arg-type]
    world = muster(Scenario(_BOARD, placements), (user.rule, target.rule), seed=0)
    with world.entered():
        view = world.view
    first, second, *_ = (
        fighter.being(each).under(each.conditions)
        for fighter, (each, *_) in zip(view.fighters.values(), cast, strict=True)
    )
    # Having moved, it gets no bonus for aiming, as in a plain attack's odds.
    effort = first.fresh_effort._replace(began_at=(_HERE[0] - staging.run_up, y), moved=True)
    return view.supposing(first._replace(effort=effort), second)


def _follows(view: View, steps: Sequence[Step]) -> dict[str, Fraction]:
    found: defaultdict[str, Fraction] = defaultdict(Fraction)
    for whole, ending in _ways(view, steps, ()):
        for words in dict.fromkeys(filter(None, map(_in_words, ending))):
            found[words] += whole
    return {words: chance for words, chance in found.items() if chance}


def _ways(view: View, steps: Sequence[Step], out: tuple[int, ...]) -> Iterator[tuple[Fraction, list[Step]]]:
    """Each way that the steps can go, with those that then happen to fighters who are still in the fight."""
    if not steps:
        yield Fraction(1), []
        return
    step, *rest = steps
    branches: list[tuple[Fraction, Sequence[Step], tuple[int, ...]]] = [(Fraction(1), (), out)]
    if step.on.id in out or (step.on.side is Side.B and step.on.id != TARGET):
        yield from _ways(view, rest, out)
        return
    if isinstance(step, Wrestle):
        branches = [(step.chance, step.prize, out), (1 - step.chance, (), out)]
    elif isinstance(step, Perform):
        branches = [(Fraction(1), step.certain, out)]
    elif isinstance(step, Hurt):
        falls = step.fates(view, step.on).get(None, Fraction(0))
        branches = [(falls, (), (*out, step.on.id)), (1 - falls, (), out)]
    elif isinstance(step, Swing):
        branches = []
        for exchange, chance in exchange_odds(step.striker, step.on.combatant, step.aim.situation):
            outcome, ends = exchange.outcome, ((step.on, exchange.target), (step.by, exchange.attacker))
            effects = (
                effect_steps(view, each, step.by, step.on, step.aim.situation.m) for each in outcome.following
            )
            then = [each for some in effects for each in some] + step.if_it_lands(view) * outcome.result.lands
            gone = tuple(fighter.id for fighter, after in ends if after.status is Status.OUT)
            branches.append((chance, then, out + gone))
    for chance, first, now_out in branches:
        for share, later in _ways(view, [*first, *rest], now_out):
            yield chance * share, [step, *later]


def _in_words(step: Step) -> str:
    who = {USER: "Attacker", TARGET: "Target"}.get(step.on.id, "Friend")
    match step:
        case Push(cells=cells):
            return f"{who} is pushed {cells} cell{'s' * (cells > 1)}"
        case Displace():
            return f"{who} is moved a cell"
        case Gain(condition=condition) if not condition.hidden:
            return f"{who} gains {condition.name}"
        case LoseGear():
            return f"{who} loses its {'shield' if step.shield else 'weapon'}"
        case Hurt():
            return f"{who} takes {step.harm.damage} of {step.harm.peril} damage"
        case Adjust():
            return rider_text(step.rider, step.on.combatant.rule)
    return ""
