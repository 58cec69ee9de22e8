"""The course of a duel that is played with real dice, for those that are too large to follow exactly."""

from gambeson.dice.played import PlayedDice, SeededDice
from gambeson.lab.compare.course import Course, injured, substance
from gambeson.lab.compare.table_cost import cost_of
from gambeson.lab.duels.bout import LONGEST_PLAYED, Bout
from gambeson.lab.duels.playing import play
from gambeson.rules.tracks import Status

MOST_DUELS = 1000
MOST_SWINGS = 20_000  # long duels make do with fewer


def played_course(bout: Bout, dice: PlayedDice, most_rounds: int) -> Course:
    swings = empty = run = longest = 0
    cost = [0.0, 0.0, 0.0]
    fresh, behind, out = True, None, [False, False]
    for beat in play(bout, dice, most_rounds):
        if beat.attack is not None:
            swings += 1
            idle = list(map(substance, beat.before)) == list(map(substance, beat.after))
            empty += idle
            run = run + 1 if idle else 0
            longest = max(longest, run)
            striker = beat.before[beat.by].wielding(beat.attack.weapon)
            paid = cost_of(striker.as_attacker, beat.before[1 - beat.by], beat.attack)
            cost = [sum(pair) for pair in zip(cost, paid, strict=True)]
        hurt, out = list(map(injured, beat.after)), [each.status is Status.OUT for each in beat.after]
        if fresh and any(hurt):
            fresh, behind = False, None if all(hurt) or any(out) else hurt.index(True)
    comeback = behind is not None and out[1 - behind] and not out[behind]
    return Course(swings, empty, longest, behind is not None, comeback, *cost)


def played_courses(bouts: list[Bout], most_rounds: int = LONGEST_PLAYED) -> list[Course]:
    """One course for each trial, which is a duel of every bout, averaged."""
    dice, swings = SeededDice("course"), 0.0
    trials: list[Course] = []
    while len(trials) < 2 or (len(trials) < MOST_DUELS and swings < MOST_SWINGS):
        courses = [played_course(bout, dice, most_rounds) for bout in bouts]
        swings += sum(course.swings for course in courses)
        trials.append(Course.mean(courses))
    return trials
