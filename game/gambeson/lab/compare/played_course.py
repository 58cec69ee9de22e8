"""The course of a duel that is played with real dice, for those that are too large to follow exactly."""

from gambeson.dice.played import PlayedDice
from gambeson.lab.compare.course import Course, injured, substance
from gambeson.lab.compare.table_cost import cost_with
from gambeson.lab.duels.bout import LONGEST_PLAYED, Bout
from gambeson.lab.duels.budget import SECOND, Budget
from gambeson.lab.duels.playing import UnrecordedDice, play_within
from gambeson.rules.tracks import Status

MOST_DUELS = 1000
MOST_WORK = 0.4 * SECOND  # for the play: counting the dice of each swing takes half as much again


def played_course(bout: Bout, dice: PlayedDice, budget: Budget, most_rounds: int) -> tuple[Course, bool]:
    """With whether it was played to its end."""
    swings = empty = run = longest = 0
    cost = [0.0, 0.0, 0.0]
    fresh, behind, out = True, None, [False, False]
    for beat in play_within(bout, dice, budget, most_rounds):
        if beat.attack is not None:
            swings += 1
            idle = list(map(substance, beat.before)) == list(map(substance, beat.after))
            empty += idle
            run = run + 1 if idle else 0
            longest = max(longest, run)
            striker = beat.before[beat.by].wielding(beat.attack.weapon)
            paid = cost_with(striker.as_attacker, beat.before[1 - beat.by], beat.attack)(dice)
            dice.gather()
            cost = [sum(pair) for pair in zip(cost, paid, strict=True)]
        hurt, out = list(map(injured, beat.after)), [each.status is Status.OUT for each in beat.after]
        if fresh and any(hurt):
            fresh, behind = False, None if all(hurt) or any(out) else hurt.index(True)
    comeback = behind is not None and out[1 - behind] and not out[behind]
    return Course(swings, empty, longest, behind is not None, comeback, *cost), any(out)


def played_courses(bouts: list[Bout], most_rounds: int = LONGEST_PLAYED) -> tuple[list[Course], bool]:
    """One course for each trial, which is a duel of every bout, averaged; and whether every duel ended."""
    dice, budget, ended = UnrecordedDice("course"), Budget(MOST_WORK), True
    trials: list[Course] = []
    while len(trials) < 2 or (len(trials) < MOST_DUELS and budget.left > 0):
        played = [
            played_course(each, dice, budget.part(MOST_WORK / len(bouts)), most_rounds) for each in bouts
        ]
        trials.append(Course.mean([course for course, _ in played]))
        ended &= all(over for _, over in played)
    return trials, ended
