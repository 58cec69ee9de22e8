"""The conditions and actions that a `.py` house rule defines beside its rule."""

import ast
import inspect
import re
from types import ModuleType
from typing import Any, ClassVar, get_args, get_origin

from gambeson.errors import BadInput
from gambeson.rules.condition import Condition
from gambeson.rules.house.checks import hints, shape
from gambeson.rules.house.guard import guard_in_place
from gambeson.rules.house.source import FAILURES, RuleSource
from gambeson.rules.own_actions import Action, On, OwnAction, Strike
from gambeson.rules.own_parts import OwnParts

_LOG_LINES = {"gained": ("target",), "lifted": ("target",), "acts": ("target",), "story": ("user", "target")}
# The game's own conditions say these things to the grid, or to a sheet, and a house rule's cannot.
_NOT_OFFERED = {
    "needs_grid": "define `speed` or `on_defense` instead",
    "caused_by": "give it with `outcome.giving(...)` instead",
    "trait": "list it in the rule's `traits` instead",
}


def parts_of(module: ModuleType, source: RuleSource, rule_id: str) -> OwnParts:
    """Names and guards each of them. Their ids begin with the rule's, so that no two files' can clash."""
    classes = (each for each in vars(module).values() if inspect.isclass(each))
    own = [each for each in dict.fromkeys(classes) if each.__module__ == module.__name__]
    kinds: dict[str, Any] = {}
    for kind in (each for each in own if issubclass(each, Condition | OwnAction)):
        try:
            _name(kind, rule_id)
            if kinds.setdefault(kind.id, kind) is not kind:
                raise BadInput(f"{kind.__name__} needs a name unlike that of {kinds[kind.id].__name__}")
            _check(kind)
        except FAILURES as error:
            raise source.blame(error, source.line_of(kind)) from None
        guard_in_place(kind, source)
    return OwnParts(
        rule_id,
        {id_: kind for id_, kind in kinds.items() if issubclass(kind, Condition)},
        {id_: kind() for id_, kind in kinds.items() if issubclass(kind, OwnAction)},
        *_attacker_names(source.tree),
        state_names=_state_names(source.tree),
        chooses=any(getattr(node, "attr", "") == "choice" for node in ast.walk(source.tree)),
    )


def spaced(class_name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", class_name)


def _name(kind: Any, rule_id: str) -> None:
    words, own = spaced(kind.__name__).lower(), vars(kind)
    kind.id = f"{rule_id}:{words.replace(' ', '-')}"
    kind.name = own.get("name", words.capitalize())
    kind.meaning = own.get("meaning", " ".join((kind.__doc__ or "").replace("`", "").split()))
    said = kind.name
    if issubclass(kind, Condition):
        kind.gained = own.get("gained", "" if kind.hidden else f"{{target}}: {said}.")
        kind.lifted = own.get("lifted", "" if kind.hidden else f"{{target}}: {said} ends.")
        kind.acts = own.get("acts", f"{{target}}: {said} takes effect.")
    else:
        kind.story = own.get("story", f"{{user}}: {said}.")


def _check(kind: Any) -> None:
    base = next(each for each in (Condition, Action, Strike, OwnAction) if issubclass(kind, each))
    for name, hint in hints(base).items():
        if name in vars(kind) and get_origin(hint) is ClassVar:
            try:
                shape(get_args(hint)[0])(vars(kind)[name])
            except BadInput as error:
                raise error.within(name) from None
    for name, advice in _NOT_OFFERED.items():
        if vars(kind).get(name):
            raise BadInput(f"a house rule's condition cannot set `{name}`; {advice}")
    for name, allowed in _LOG_LINES.items():
        for field in re.findall(r"\{(\w+)\}", vars(kind).get(name, "")):
            if field not in allowed:
                raise BadInput(f"{name} may name only {' and '.join(f'{{{each}}}' for each in allowed)}")
    if base is Action and (kind.reach < 1 or (kind.free and kind.on is not On.SELF)):
        raise BadInput("an action has a reach of 1 or more, and only one that is `On.SELF` can be `free`")
    if base is Action and kind.perform is Action.perform:
        raise BadInput(f"{kind.__name__} needs a method perform(self, user, target, dice)")


def _state_names(tree: ast.AST) -> tuple[str, ...]:
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(holder, ast.Constant(str(name))) if ast.unparse(holder).endswith("state"):
                names.add(name)
            case ast.Call(ast.Attribute(attr=method), [ast.Constant(str(name)), *_]):
                if method in ("changing", "having", "plus", "less", "has"):
                    names.add(name)
    return tuple(sorted(names))


def _attacker_names(tree: ast.AST) -> tuple[bool, tuple[str, ...] | None]:
    """Whether the file reads `attacker_state`, and which of its names; None if that cannot be told."""

    def reads(node: ast.AST) -> bool:
        return isinstance(node, ast.Attribute) and node.attr == "attacker_state"

    nodes = list(ast.walk(tree))
    names = [
        str(node.slice.value)
        for node in nodes
        if isinstance(node, ast.Subscript) and reads(node.value) and isinstance(node.slice, ast.Constant)
    ]
    uses = sum(map(reads, nodes))
    return bool(uses), tuple(sorted(set(names))) if uses == len(names) else None
