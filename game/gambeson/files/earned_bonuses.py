"""The bonus goals that the player has earned.

Each is a file of its own, and only its name is read. So two windows never write over each other's, and there
is nothing that damage could make unreadable.
"""

import hashlib
import json
from pathlib import Path

from gambeson.battle.battle import Battle
from gambeson.battle.bonus import judge_bonus
from gambeson.battle.scenario import Scenario
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import user_folder
from gambeson.files.reading import is_file


def bonus_earned(scenario: Scenario) -> bool:
    return scenario.bonus is not None and is_file(_path(scenario))


def remember_bonus(battle: Battle) -> None:
    """If a person earned it against the computer."""
    result = judge_bonus(battle)
    if not (result and result.earned) or bonus_earned(battle.scenario):
        return
    # Every step, since a person may take a battle over from the computer just before its end.
    if all(step.computer == (result.side.enemy,) for step in battle.record.steps):
        write_atomically(_path(battle.scenario), _challenge(battle.scenario) + "\n")


def _challenge(scenario: Scenario) -> str:
    """Other squads make another challenge. Names of files in users' folders rest on this text."""
    assert scenario.bonus
    feat, count, move = scenario.bonus
    fighters = sorted((each.side, each.sheet.name) for each in scenario.placements)
    return json.dumps({"map": scenario.title, "bonus": [feat, count, move], "fighters": fighters})


def _path(scenario: Scenario) -> Path:
    return user_folder("bonuses") / f"{hashlib.sha256(_challenge(scenario).encode()).hexdigest()[:16]}.json"
