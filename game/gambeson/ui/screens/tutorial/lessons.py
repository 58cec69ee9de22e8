"""What the coach says and waits for. Every figure is read from the battle; the maps name the rules."""

from collections.abc import Callable

from gambeson.battle.action import find_action
from gambeson.battle.commands import ChangeRules, Command, EndTurn, Face, Move, Use
from gambeson.battle.forecast import NEVER, Forecast, forecast
from gambeson.battle.scenario import Side
from gambeson.battle.steps.striking import attacks_in
from gambeson.field.geometry import Cell, Facing
from gambeson.ui.battle.planning.planner import Mode
from gambeson.ui.hud.map_list import suggested_rules
from gambeson.ui.screens.tutorial.steps import Lesson, LessonProgress, LessonStep, Panel, Test
from gambeson.ui.words.phrases import percent

# Places on the maps.
PINNED, GATEWAY = (3, 6), (7, 6)
SKELETON = (5, 4)
TERRACE, IN_THE_OPEN, IN_THE_BRUSH = (2, 2), (6, 5), (4, 7)
BRINK = (4, 2)
SENTRY, BEFORE_IT = (6, 4), (6, 5)

WALK = "Click the gold cell, or steer there with the arrows and press {confirm}."


def _move_to(cell: Cell) -> Callable[[Command], bool]:
    return lambda command: isinstance(command, Move) and command.to == cell


def _use(action: str) -> Callable[[Command], bool]:
    return lambda command: isinstance(command, Use) and command.action == action


def _chose(action: str) -> Test:
    return lambda now: now.planner.chosen == find_action(action)


def _aiming_at(cell: Cell) -> Test:
    def aiming(now: LessonProgress) -> object:
        plan = now.planner.plan
        return plan and plan.target and plan.target.cell == cell and plan.action and plan.action.plain

    return aiming


def _odds(now: LessonProgress, name: str) -> Forecast:
    odds = now.aimed[name].forecast
    assert odds
    return odds


def _hurts(odds: Forecast) -> str:
    return percent(sum(odds.damage.values(), start=NEVER))


def _hurt(now: LessonProgress, side: Side) -> bool:
    after = now.battle.view.fighters
    return any(after[each.id].combatant.state != each.combatant.state for each in now.opening.squad(side))


def _after_the_goblin(now: LessonProgress) -> str:
    outcome = "That one stung" if _hurt(now, Side.A) else "Not a scratch"
    if now.fighter("Dame Aldith").prone:
        outcome = "Tripped! Goblins fight dirty"
    return f"{outcome}. That was a round: your fighters each move and act, then theirs."


def _after_the_blow(now: LessonProgress) -> str:
    outcome = "A hit!" if _hurt(now, Side.B) else "No luck this time: good odds are still only odds."
    return f"{outcome} The tray shows each die, and what it had to beat."


def _after_the_shot(now: LessonProgress) -> str:
    outcome = "Well shot!" if _hurt(now, Side.B) else "Wide, but it was worth the arrow."
    return f"{outcome} Take the heights, and keep to cover when they have the bows."


def _after_the_gap(now: LessonProgress) -> str:
    outcome = "Right through the ribs!" if _hurt(now, Side.B) else "Missed, but it was the right blow."
    return f"{outcome} A pin, a trip, a dagger: in the right order, each fighter sets up the next."


def _the_new_rule(now: LessonProgress) -> str:
    name = now.opening.rule(Side.B).name
    return f"Here is the blow from lesson 2 again, but armor now works another way: {name}."


def _the_difference(now: LessonProgress) -> str:
    earlier = suggested_rules(ODDS.scenario())
    view, plan = now.battle.view_under(*earlier), now.aimed["Skeleton"]
    assert plan.target and plan.action
    attacker = view.fighters[plan.fighter.id]._replace(cell=plan.fighter.cell, facing=plan.fighter.facing)
    view = view.supposing(attacker)
    then = forecast(view, next(attacks_in(plan.action.steps(view, attacker, view.fighters[plan.target.id]))))

    def worth(odds: Forecast) -> str:
        average = sum(amount * chance for amount, chance in odds.damage.items())
        return f"{_hurts(odds)} to hurt, {float(average):.1f} damage an attack"

    return (
        f"Under {earlier[1].name} it was {worth(then)}. Now it is {worth(_odds(now, 'Skeleton'))}. "
        "Same sword, same armor!"
    )


def _the_end(now: LessonProgress) -> str:
    verdict = now.battle.view.progress.verdict
    if verdict and verdict.winner is Side.A:
        return "The yard is yours. Well fought!"
    return "Not your day, but you know all that you need for the next one."


FOOTWORK = Lesson(
    "footwork",
    (
        LessonStep(
            "Welcome! You lead Blue, and this is Dame Aldith. She can walk to any outlined cell, "
            "but one has stripes.",
            "Point at the striped cell, or steer there with the arrows.",
            lambda now: now.planner.cursor == PINNED,
            spots=(PINNED,),
        ),
        LessonStep(
            "Stripes mean pinned: a foe faces that cell. Stepping in ends her move, and stepping out "
            "gives him a free blow. She pins too, but her back is to him.",
            "Click Face, or press {face}. Turning is free.",
            lambda now: now.planner.mode is Mode.FACE,
            spots=("Face",),
        ),
        LessonStep(
            "The pale wedge on her base shows where she faces, and a shield is no use from behind. "
            "Turn her towards the goblin.",
            "Click the marked cell, or press the arrow key that points that way.",
            lambda now: now.gave(Face),
            lambda command: isinstance(command, Face) and command.facing is Facing.WEST,
            (PINNED,),
            holds=lambda now: now.planner.mode is Mode.FACE,
        ),
        LessonStep(
            "In the open he could walk round her pin and strike her flank. Fall back to the gap, "
            "where he cannot.",
            WALK,
            lambda now: now.gave(Move),
            _move_to(GATEWAY),
            (GATEWAY,),
        ),
        LessonStep(
            "After a walk, a fighter turns to the nearest enemy. Her flanks are safe, and she pins "
            "the only way in. Now let him come.",
            "Click End turn, or press {end_turn}.",
            lambda now: now.gave(EndTurn),
            lambda command: isinstance(command, EndTurn),
            ("End turn",),
        ),
        LessonStep(_after_the_goblin),
    ),
)
ODDS = Lesson(
    "odds",
    (
        LessonStep(
            "This skeleton has turned its back on you. Before you strike, ask the odds.",
            "Point at the skeleton without clicking, or press {attack}.",
            _aiming_at(SKELETON),
            spots=(SKELETON,),
        ),
        LessonStep(
            lambda now: (
                f"The forecast is exact: {_hurts(_odds(now, 'Skeleton'))} to wound. "
                "Its last lines say why, such as what catching a foe from the rear is worth."
            ),
            "When you have had a look, click the skeleton or press {confirm} to strike.",
            lambda now: now.gave(Use),
            _use("strike"),
            (Panel.FORECAST, SKELETON),
        ),
        LessonStep(_after_the_blow, spots=(Panel.DICE,)),
    ),
)
HEIGHTS = Lesson(
    "heights",
    (
        LessonStep(
            "Meet Wren. Like any archer, she is happiest looking down on people. Take her up the stairs.",
            WALK,
            lambda now: now.gave(Move),
            _move_to(TERRACE),
            (TERRACE,),
        ),
        LessonStep(
            "From up here she aims better and shoots farther. (Red stripes warn of a fall.) "
            "Size up the goblin in the open.",
            "Point at the goblin under the arrow, or press {attack}.",
            _aiming_at(IN_THE_OPEN),
            spots=(IN_THE_OPEN,),
        ),
        LessonStep(
            lambda now: (
                f"{_hurts(_odds(now, 'Grub'))} to wound, with the higher ground counted in. "
                "His friend has more sense, and stands in the brush."
            ),
            "Point at the other goblin, or press {attack} again.",
            _aiming_at(IN_THE_BRUSH),
            spots=(Panel.FORECAST, IN_THE_BRUSH),
        ),
        LessonStep(
            lambda now: (
                f"Cover makes it {_hurts(_odds(now, 'Snik'))} in the brush, against "
                f"{_hurts(_odds(now, 'Grub'))} in the open. The choice is yours."
            ),
            "Click either goblin to shoot, or choose with {attack} and press {confirm}.",
            lambda now: now.gave(Use),
            _use("strike"),
            (Panel.FORECAST,),
        ),
        LessonStep(_after_the_shot),
    ),
)
LEDGE = Lesson(
    "ledge",
    (
        LessonStep(
            "That skeleton is admiring the view, and there is no rail. Who needs an axe?",
            "Click Shove, or press {shove}.",
            _chose("shove"),
            spots=("Shove",),
        ),
        LessonStep(
            "A shove pits strength against balance, but from behind it cannot fail, unless the foe "
            "is larger. The arrow shows where it will land.",
            "Click the skeleton, or press {confirm}. Brannoc walks up to it by himself.",
            lambda now: now.gave(Use),
            _use("shove"),
            (BRINK,),
            holds=_chose("shove"),
        ),
        LessonStep(
            "Down it goes! A fall hurts, and costs an action to get up from. Mind your own back near a ledge."
        ),
    ),
    extras=True,
)
TOGETHER = Lesson(
    "together",
    (
        LessonStep(
            "This one has its back covered, so it will take teamwork. First, Dame Aldith pins it.",
            "With Dame Aldith selected, click the gold cell, or steer there and press {confirm}.",
            lambda now: now.gave(Move),
            _move_to(BEFORE_IT),
            (BEFORE_IT,),
            who="Dame Aldith",
        ),
        LessonStep(
            "While she pins it, a friend’s shove or trip is certain, unless the foe is larger.",
            "Click Brannoc, or press {next_fighter}. Then click Trip, or press {trip}.",
            lambda now: now.selected("Brannoc") and _chose("trip")(now),
            spots=("Trip",),
            who="Brannoc",
        ),
        LessonStep(
            "No dice are needed. Take its legs.",
            "Click the skeleton, or press {confirm}.",
            lambda now: now.gave(Use),
            _use("trip"),
            (Panel.FORECAST, SENTRY),
            holds=_chose("trip"),
            who="Brannoc",
        ),
        LessonStep(
            "Weapons and shields bring moves of their own. Linnet’s dagger has Find the gap: "
            "a far harder blow, but only on a flank, a back or the fallen.",
            "Click Linnet, or press {next_fighter}. Then click Find the gap, or press {backstab}.",
            _chose("backstab"),
            spots=("Find the gap",),
            who="Linnet",
        ),
        LessonStep(
            "The forecast shows what the move is worth. In any battle, point at a move’s button "
            "to read what it does.",
            "Click the skeleton, or press {confirm}.",
            lambda now: now.gave(Use),
            _use("backstab"),
            (Panel.FORECAST, SENTRY),
            holds=_chose("backstab"),
        ),
        LessonStep(_after_the_gap),
    ),
    extras=True,
)
ANOTHER_RULE = Lesson(
    "another-rule",
    (
        LessonStep(
            _the_new_rule,
            "Point at the skeleton, or press {attack}, and see what has changed.",
            _aiming_at(SKELETON),
            spots=(SKELETON,),
        ),
        LessonStep(
            _the_difference,
            "Try one more: press {next_rule}, or click an arrow beside the rule’s name.",
            lambda now: now.gave(ChangeRules),
            lambda command: isinstance(command, ChangeRules),
            (Panel.FORECAST, "Armor rule"),
        ),
        LessonStep(
            "That is Gambeson: one fight, many ideas of armor. Now win this one, "
            "under any rule you like. Brannoc will help; end the turn when both have acted.",
            "Click a fighter, or press {next_fighter}. While aiming, press {what_if} to compare every rule.",
            lambda now: now.battle.view.progress.verdict,
            free=True,
        ),
        LessonStep(_the_end),
    ),
)
LESSONS = (FOOTWORK, ODDS, HEIGHTS, LEDGE, TOGETHER, ANOTHER_RULE)
