"""A whole search from the command line or Python: checked, carried out, and told as one document."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from gambeson.ai import LEVELS
from gambeson.errors import BadInput
from gambeson.files.forms import pick, whole_number
from gambeson.files.house_form import tidied
from gambeson.files.maps import OPEN_FIELD, load_battlefield
from gambeson.files.rule_choice import RuleChoice, Settings, choice_warnings
from gambeson.lab.compare.dials import ALL, Matchup, Turns, dial_named
from gambeson.lab.compare.entries import listed
from gambeson.lab.compare.measures import Document, Measure, Measurement, measure_named
from gambeson.lab.compare.run import duellists
from gambeson.lab.compare.study import study
from gambeson.lab.no_effect import no_effect, why_idle
from gambeson.lab.series import MOST_BATTLES
from gambeson.lab.solve.answer import Question, Value, aimed_number, typed_values
from gambeson.lab.solve.gear import gear_number
from gambeson.lab.solve.measuring import Measurer
from gambeson.lab.workers import checked_jobs, keeping
from gambeson.rules.rule import Rule
from gambeson.rules.trial import try_numbers

VERSION = 1
USUAL_BATTLES = 100

Squad = Sequence[str] | None


def solve(
    *fighters: str | Path,
    vary: str,
    aim: str,
    rule: str | Path | None = None,
    settings: Settings | None = None,
    map: str | Path | None = None,
    squad_a: Squad = None,
    squad_b: Squad = None,
    walls: str | None = None,
    battles: int | None = None,
    ai: str | None = None,
    seed: int | None = None,
    jobs: int = 1,
    on_progress: Callable[[int, int], None] = lambda done, pieces: None,
) -> Document:
    """The document of `gambeson solve`, where `aim` is `--for`. It is the same whatever `jobs` is.

    Ctrl+C raises a KeyboardInterrupt whose `document` holds the nearest so far.
    """
    name, span = _halves("--vary", vary, "NAME=LOW..HIGH, as in hp=2..60")
    key, target = _halves("--for", aim, "MEASURE=NUMBER or MEASURE=RULE, as in rounds_mean=4")
    if map is None and (squad_a is not None or squad_b is not None):
        map = OPEN_FIELD
    found = measure_named(key, fighters=len(fighters) or 2, on_a_map=map is not None)
    sought = found._replace(heading=found.key)
    in_battle = sought.key.startswith("map_")
    if sought.key == "map_battles":
        raise BadInput("--for: map_battles is whatever --battles makes it")
    most = whole_number(USUAL_BATTLES if battles is None else battles, 1, MOST_BATTLES, place="battles")
    level = pick("AI level", "normal" if ai is None else ai, LEVELS)
    measurer = Measurer(sought.key, level, seed or 0, checked_jobs(jobs), on_progress)
    trials = most if in_battle else 0
    choice = _rule_choice(rule, settings or {})

    def mustered(count: Value) -> Matchup:
        a, b = (_counted(squad, name, count) for squad in (squad_a, squad_b))
        scenario = None if map is None else load_battlefield(map, a, b, walls)
        in_force = choice.rules(scenario.rule if scenario else "")[0]
        return Matchup(in_force, duellists(fighters, scenario), scenario)

    counts = any(_counted(squad, name, 1) != _counted(squad, name, 2) for squad in (squad_a, squad_b))
    turn: Callable[[Value], Matchup] = mustered
    gear = None
    if counts:
        values = _values(span)
        if not in_battle:
            raise BadInput(f"{name} counts a squad, so --for needs a measure of battles, such as map_wins_a")
        usual = mustered(values[0])
    else:
        usual = mustered(1)
        dial = dial_named(name, [usual.rule], usual.everyone, [each.strip() for each in span.split(",")])
        values = _values(",".join(dial.every_value([usual])) if span.lower() == ALL else span)
        name, turn = dial.name, partial(dial.turned, usual)
        if isinstance(values[0], int) and dial.turns in (Turns.SETTING, Turns.NUMBER):
            gear = gear_number(dial.what, sought.key, usual.rule, usual.sheets[0])

    @cache
    def matchup_at(place: int) -> Matchup:
        matchup = turn(gear.formula(values[place]) if gear else values[place])
        try_numbers(matchup.rule, matchup.everyone)
        return matchup

    ordered = isinstance(values[0], int)
    for place in (0, len(values) - 1) if ordered else range(len(values)):
        turn(values[place])  # a range that the dial does not have is refused before any work

    warnings = _idle_flags(
        sought, map is not None, bool(fighters), battles=battles, ai=ai, seed=seed, walls=walls
    )
    warnings += choice_warnings((usual.rule, usual.rule), usual.everyone)
    if not counts and dial.turns is Turns.SETTING and name in (choice.settings or {}):
        warnings.append(no_effect(f"--set {name}", "--vary gives it other values"))
    if in_battle and rule is None and usual.scenario and usual.scenario.rule_b:
        warnings.append(f"both sides fight under {usual.rule.id}, though the map gives side b another rule")

    label = f"{name} {gear.where}" if gear else name
    wanted = Measurement(aimed_number(target, sought))
    question = Question(label, values, sought, wanted, complete=span.lower() == ALL)
    if question.aim.value is None:
        if counts:
            raise BadInput(f"--for needs a number when a squad's count varies, not {target!r}")
        other = usual._replace(rule=_aim_rule(target))
        try_numbers(other.rule, other.everyone)
        question = question._replace(aim=measurer.aim_under(other, trials), aim_rule=target)
    search, finished = question.search(trials, ordered), False

    left_out: list[str] = []

    def document() -> Document:
        answer = question.answer(search)
        if not finished:
            answer["conclusion"] = "The search was stopped, so a value that comes nearer may remain."
        missed = finished and (search.flat or not search.reached)
        return {
            "version": VERSION,
            "rule": usual.rule.id,
            **answer,
            "formula": gear.formula(answer["best"]) if gear and answer["best"] is not None else None,
            "interrupted": not finished,
            "left_out": left_out,
            "warnings": list(dict.fromkeys(warnings + [answer["conclusion"]] * missed)),
        }

    with keeping(document):
        refusals = measurer.carry_out(search, matchup_at)
        if refusals and search.best is None:
            raise BadInput(refusals[min(refusals)])
        warnings += [f"{name}={values[at]} is not measured: {why}" for at, why in sorted(refusals.items())]
        best = matchup_at(search.best or 0)
        if in_battle and best.scenario:
            warnings += best.scenario.warnings
        else:
            doubted = [each for each in tidied(dict(choice.settings or {})) if each != name]
            studied = study(best, doubted, keys=[sought.key, "win_a"])
            warnings += [
                *studied.warnings,
                *(no_effect(f"--set {each}", why) for each, why in studied.idle.items()),
            ]
            left_out += studied.left_out
            if search.flat and dial.turns is Turns.SETTING:
                warnings += _why_flat(name, sought.key, usual)
    finished = True
    return document()


def _halves(flag: str, text: str, form: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in str(text).partition("="))
    if not name or not value:
        raise BadInput(f"{flag} takes {form}, not {text!r}")
    return name, value


def _values(span: str) -> Sequence[Value]:
    try:
        return typed_values(span)
    except BadInput as error:
        raise error.within("--vary") from None


def _counted(squad: Squad, name: str, count: Value) -> Squad:
    """With the count in place of its name, in `goblin*N` or `N*goblin`."""
    if squad is None:
        return None
    letters = re.escape(name)
    pattern = re.compile(rf"(?<=[*×])\s*{letters}\s*$|^\s*{letters}\s*(?=[*×])", re.IGNORECASE)
    entries = squad.split(",") if isinstance(squad, str) else map(str, squad)
    counted = ((pattern.sub(lambda _: str(count), each).strip(), pattern.search(each)) for each in entries)
    return [each for each, varies in counted if each and not (varies and count == 0)]


def _rule_choice(rule: str | Path | None, settings: Settings) -> RuleChoice:
    if rule is None:
        return RuleChoice(settings=settings)
    (typed, own), *others = listed([rule] if isinstance(rule, Path) else rule)
    if others:
        raise BadInput(f"solve works under one rule, not {len(others) + 1}")
    return RuleChoice(typed, settings={**settings, **own})


def _aim_rule(typed: str) -> Rule:
    try:
        choice = _rule_choice(typed, {})
        return choice.rules()[0]
    except BadInput as error:
        raise error.within("--for takes a number or a rule") from None


def _why_flat(setting: str, key: str, matchup: Matchup) -> list[str]:
    if reason := why_idle(setting, matchup.rule, matchup.sheets, otherwise=""):
        return [no_effect(f"--vary {setting}", reason)]
    if key in ("win_a", "win_b") and matchup.rule.reads(setting):
        return [f"{setting} varies for both sides at once; write a.{setting} or b.{setting} for one side"]
    return []


def _idle_flags(sought: Measure, has_map: bool, has_fighters: bool, **for_battles: object) -> list[str]:
    if sought.key.startswith("map_"):
        reason = f"{sought.key} is measured on the squads"
        return [no_effect("naming fighters", reason)] * has_fighters
    idle = [f"--{flag}" for flag, value in for_battles.items() if value is not None]
    idle += ["the map"] * (has_map and has_fighters)
    return [no_effect(flag, f"{sought.key} is a measure of duels") for flag in idle]
