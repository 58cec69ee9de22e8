"""Version 1 of a saved battle, turned into version 2. Nothing else in this package knows of version 1.

It works on plain JSON, and passes on whatever it does not recognise, for the reader to complain of.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from gambeson.battle.action import find_action
from gambeson.battle.actions.throw_shield import RECOVERING
from gambeson.battle.steps.pushing import CLINGING
from gambeson.battle.systems.morale import MORALE
from gambeson.battle.systems.turns import INITIATIVE
from gambeson.battle.systems.upkeep import DEATH
from gambeson.errors import BadInput
from gambeson.files.forms import squeezed

Json = dict[str, Any]

# Field settings under which a version 1 battle plays on as it began. One that switches off something that
# version 1 did not have belongs here.
FORMER_FIELD_SETTINGS = {"moves": "false"}

_FORMER_BODY = "body - by_class(monster=0, other=2*(level - 1))"
_TRIALS = {each.id: each for each in (CLINGING, RECOVERING, MORALE, INITIATIVE, DEATH)}
_ACTIONS = {"swap_weapon": "swap", "pick_up": "pick-up", "stand": "stand", "withdraw": "withdraw"}
_TURN_FLAGS = {"swapped": "has-swapped", "withdrawing": "withdrawing"}


def migrated_campaign(document: Json) -> Json:
    """Only its rule. `campaign/first_version.py` makes a road of the rest."""
    with _at("rule"):
        _keep_former_defaults(document["rule"])
    return document


def migrated_battle(document: Json) -> Json:
    with _at("rules"):
        for rule in document["rules"]:
            _keep_former_defaults(rule["recipe"])
    with _at("settings"):
        document["settings"] = FORMER_FIELD_SETTINGS | document["settings"]
    with _at("scenario"):
        scenario = document["scenario"]
        scenario["settings"] = [*FORMER_FIELD_SETTINGS.items(), *scenario.get("settings", ())]
        contested = scenario.get("goal") in ("hold", "reach") and not scenario.get("sandbox")
        zones = [
            {"position": {"cell": min(zone["cells"], default=[0, 0])}, "zone": zone}
            for zone in (scenario.get("zones", ()) if contested else ())
        ]
    with _at("mustered"):
        changes = document["mustered"]["changes"]
        steps = _StepMigration(document.get("sheets"), len(changes), len(zones))
        steps.migrate(document["mustered"])
        document["mustered"]["changes"] += [
            {"id": n} | each for n, each in enumerate(zones, len(changes) + 1)
        ]
    with _at("steps"):
        later = list(document["steps"])
    for number, step in enumerate(later):
        with _at(f"steps[{number}]"):
            steps.migrate(step)
    return document | {"version": 2}


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise BadInput(f"{place}: {str(error)[:60]} is missing or unknown") from None
    except (LookupError, StopIteration, AttributeError, TypeError, ValueError):
        raise BadInput(f"{place}: a value in it is of the wrong kind, or refers to nothing") from None


def _keep_former_defaults(recipe: Json) -> None:
    """Two rules' defaults have changed, which would otherwise leave their fighters wounded or disarmed."""
    layers = (*(each.get("set", {}) for each in recipe.get("house", ())), recipe.setdefault("settings", {}))
    chosen = {squeezed(name): value for layer in layers for name, value in layer.items()}
    if recipe["procedure"] == "die-limit":
        recipe["settings"]["half_sword"] = chosen.get("halfsword", True)
    elif recipe["procedure"] == "damage-first":
        own = chosen.get("body")
        body = _FORMER_BODY if own is None else re.sub(r"\bbody\b", f"({_FORMER_BODY})", str(own))
        recipe["settings"]["body"] = body


class _StepMigration:
    """Follows the entities from step to step, since version 2 names some things that version 1 implied."""

    def __init__(self, sheets: Any, mustered: int, zones: int) -> None:
        self._sheets, self._mustered, self._zones = sheets, mustered, zones
        self._entities: dict[int, Json] = {}  # as version 1 has them
        self._conditions: dict[int, dict[str, Json]] = {}
        self._breather: int | None = None  # the sheet of whoever breathes in this step
        self._readied = False  # whether this step gives a fighter its turn back

    def migrate(self, step: Json) -> None:
        step.pop("agenda", None)  # a pending choice is now reached by carrying out its commands again
        self._breather, self._readied = None, False
        if "command" in step:
            self._readied = step["command"]["type"] in ("ready", "restore")
            step["command"] = self._command(step["command"])
        step["events"] = [self._event(each) for each in step.get("events", ())]
        if choice := step.get("progress", {}).get("choice"):
            _name_attack(choice)
        changes = (self._change(each) for each in step.get("changes", ()))
        step["changes"] = [each for each in changes if len(each) > 1]

    def _command(self, old: Json) -> Json:
        use = {"type": "use", "fighter": old.get("fighter")}
        match old["type"]:
            case "attack":
                action = old.get("intent", "strike").replace("throw", "throw-shield")
                return use | {"action": action, "target": old["target"], "variant": old.get("stake", 0)}
            case "tend":
                return use | {"action": "tend", "target": old["patient"]}
            case "use_power":
                action = self._power(old)["kind"]
                target = self._standing_at(old["at"]) if action == "heal" else old["at"]
                return use | {"action": action, "target": target, "variant": old["power"]}
            case kind if kind in _ACTIONS:
                return use | {"action": _ACTIONS[kind]}
        return old

    def _event(self, old: Json) -> Json:
        acted = {"type": "acted", "fighter": old.get("fighter")}
        match old["type"]:
            case "struck":
                _name_attack(old)
            case "asked" | "chose":
                _name_attack(old["choice"])
            case "harmed" if old["harm"]["peril"] == "blast" and self._breather is not None:
                old["harm"].setdefault("breather", self._breather)
            case "removed":
                self._entities[old["fighter"]].pop("prone", None)
            case "saved":
                return old | {"trial": asdict(_TRIALS[old["trial"]])}
            case "tracks_changed" if old["cause"] == "bleeding":
                return old | {"cause": "condition", "condition": _condition("bleeding", 1)}
            case "rusted":
                return old | {"type": "armor_changed", "condition": _condition("rusts", 1)}
            case "marked":
                mark = old.pop("mark")
                condition, was = _condition(mark, old.pop("count")), _condition(mark, old["was"])
                return old | {"type": "condition_changed", "condition": condition, "was": was["count"]}
            case "withdrew":
                return acted | {"action": "withdraw", "story": find_action("withdraw").story}
            case "tended":
                dying = self._entities[old["patient"]].get("gone")
                story = "{user} tends {target}, who will recover." if dying else find_action("tend").story
                return acted | {"action": "tend", "story": story, "target": old["patient"]}
            case "power_used":
                power = self._power(old)
                if power["kind"] == "breath":
                    self._breather = self._entities[old["fighter"]]["gear"]["sheet"]
                story = find_action(power["kind"]).story.replace("{dice}", power["damage"])
                target = self._standing_at(old["at"]) if power["kind"] == "heal" else None
                return old | acted | {"action": power["kind"], "story": story, "target": target}
        return old

    def _power(self, use: Json) -> Any:
        return self._sheets[self._entities[use["fighter"]]["gear"]["sheet"]]["powers"][use["power"]]

    def _standing_at(self, cell: object) -> int:
        return next(
            entity
            for entity, parts in self._entities.items()
            if "identity" in parts and not parts.get("gone") and parts["position"]["cell"] == cell
        )

    def _change(self, old: Json) -> Json:
        entity = old["id"]
        parts = self._entities.setdefault(entity, {})
        before = _components(parts)
        if "reflexes" in old and "reflexes" in parts and not self._readied:  # fleeing used to forget it
            old["reflexes"].setdefault("last_turn", parts["reflexes"].get("last_turn", 0))
        parts.update(old)
        new = {
            key: each for key, each in _components(parts).items() if key not in before or each != before[key]
        }
        new["id"] = entity + self._zones * (entity > self._mustered)  # zones now come before dropped gear
        had, has = self._conditions.get(entity, {}), _conditions(parts)
        self._conditions[entity] = has
        changed = [each for id_, each in has.items() if each != had.get(id_)]
        changed += [_condition(id_, 0) for id_ in had if id_ not in has]
        return new | {"conditions": changed} if changed else new


def _components(old: Json) -> Json:
    new = {key: each for key, each in old.items() if key not in ("marks", "prone", "reflexes")}
    if old.get("effort"):
        new["effort"] = _effort(old["effort"])
    if aside := old.get("set_aside"):
        new["set_aside"] = aside | {key: _effort(aside[key]) for key in ("effort", "ended")}
    if "reflexes" in old:
        new["activated"] = {"round": old["reflexes"].get("last_turn", 0)}
    return new


def _effort(old: Json) -> Json:
    return {key: each for key, each in old.items() if key not in _TURN_FLAGS}


def _conditions(old: Json) -> dict[str, Json]:
    reflexes = old.get("reflexes", {})
    counts = {
        **old.get("marks", {"marks": {}})["marks"],
        **{id_: int(old.get("effort", {}).get(flag, False)) for flag, id_ in _TURN_FLAGS.items()},
        "prone": int(old.get("prone") is not None),
        "reacted": int(not reflexes.get("free_attack", True)),
        "just-rose": int(reflexes.get("just_rose", False)),
    }
    conditions = (_condition(mark, count) for mark, count in counts.items() if count)
    return {each["id"]: each for each in conditions}


def _condition(mark: str, count: int) -> Json:
    if mark == "provoked" and count:  # whose count was the id of the fighter to attack
        return {"id": mark, "count": 1, "by": count}
    return {"id": "shifted" if mark == "shift" else mark, "count": count}


def _name_attack(holder: Json) -> None:
    """Of a blow or a choice, whose situation used to say which attack it was."""
    situation = holder["situation"]
    action = "free-attack" if situation.get("free") else situation.get("intent", "strike")
    if situation.get("intent") == "throw":
        del situation["intent"]
        action = "throw-shield"
    holder["action"] = action
