"""House rules with a procedure of their own: a `.py` file that defines one subclass of Rule."""

import ast
import inspect
import re
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, get_args, get_origin

from gambeson.errors import BadInput
from gambeson.rules.catalog import configured
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.house.checks import hints, shape
from gambeson.rules.house.guard import guards
from gambeson.rules.house.parts import parts_of, spaced
from gambeson.rules.house.source import FAILURES, RuleSource
from gambeson.rules.house.trial import Impure, try_out
from gambeson.rules.own_parts import note_loaded
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.terms import DERIVED


def scripted(text: str, path: Path, rule_id: str) -> Rule:
    """Run a file's text, and try the rule that it defines. The same text gives the same rule."""
    loaded = _loaded(text, path, rule_id)
    if isinstance(loaded, str):
        raise BadInput(loaded)
    note_loaded(loaded.own_parts)
    return configured(loaded)


def script_of(rule: Rule) -> Path | None:
    """The `.py` file whose procedure a rule follows, if any."""
    return getattr(rule, "_script", None)


@lru_cache(maxsize=128)
def _loaded(text: str, path: Path, rule_id: str) -> type[Rule] | str:
    """A complaint is remembered too, so that a broken file in the rules folder slows no menu down."""
    try:
        return _load(RuleSource(text, path), rule_id)
    except BadInput as error:
        return str(error)


def _load(source: RuleSource, rule_id: str) -> type[Rule]:
    module = source.run()
    written = _the_rule(module, source)
    line = source.line_of(written)
    try:
        if "strike" in written.__abstractmethods__:
            raise BadInput(f"{written.__name__} needs a method strike(self, blow, dice)")
        members = guards(written, source)
        members |= _texts(written, rule_id) | {
            "_script": source.path,
            "minds_unhurt": True,
            "own_parts": parts_of(module, source, rule_id),
        }
        guarded = type(written.__name__, (written,), members)
        members = {"formulas": _with_terms(guarded, source.tree), "__doc__": guarded.__doc__, "id": rule_id}
        procedure = type(written.__name__, (guarded,), members)
        try_out(configured(procedure))
    except Impure as error:
        hook = inspect.unwrap(getattr(error.of or written, error.hook))
        ours = hook.__code__.co_filename == str(source.path)
        raise source.fault(hook.__code__.co_firstlineno if ours else line, str(error)) from None
    except FAILURES as error:
        raise source.blame(error, line) from None
    return procedure


def _the_rule(module: ModuleType, source: RuleSource) -> type[Rule]:
    """The file's one rule, apart from any bases that it builds on the way."""
    own = {
        each: None
        for each in vars(module).values()
        if inspect.isclass(each) and issubclass(each, Rule) and each.__module__ == module.__name__
    }
    rules = [each for each in own if not any(each in other.__mro__[1:] for other in own)]
    if len(rules) != 1:
        found = " and ".join(each.__name__ for each in rules) or "none"
        raise source.fault(1, f"a house rule's file defines one subclass of Rule, and this defines {found}")
    return rules[0]


def _texts(written: type[Rule], rule_id: str) -> dict[str, Any]:
    """Its words for menus: those that it gives, else its class's name and the start of its docstring."""
    own: dict[str, Any] = {}
    for base in reversed(written.__mro__):
        if base.__module__ == written.__module__:
            own |= vars(base)
    if own.get("id", rule_id) != rule_id:
        raise BadInput(
            f"its file's name gives it the id {rule_id!r}; drop `id = {own['id']!r}`, or rename the file"
        )
    procedure = inspect.cleandoc(written.__doc__ or "A house rule.")
    sentences = re.split(r"(?<=[.!?]) ", " ".join(procedure.split("\n\n")[0].replace("`", "").split()))
    texts = {
        "name": spaced(written.__name__),
        "motto": sentences[0],
        "summary": " ".join(sentences[:2]),
        "notice": "",
        "credit": "",
    }
    _check_declarations(written, own)
    extended = next((configured(base).answers_to for base in written.__mro__[1:] if "id" in vars(base)), ())
    return {name: own.get(name, text) for name, text in texts.items()} | {
        "__doc__": procedure,
        "id": rule_id,
        "family": Family.HOUSE,
        "answers_to": (*extended, rule_id),
    }


def _check_declarations(written: type[Rule], own: dict[str, Any]) -> None:
    for name, hint in hints(Rule).items():
        if name in own:
            try:
                shape(get_args(hint)[0] if get_origin(hint) is ClassVar else hint)(own[name])
            except BadInput as error:
                raise error.within(name) from None
    FieldSettings(written.field_defaults)


def _with_terms(procedure: Any, tree: ast.AST) -> Any:
    """Its `formulas`, with the terms that it reads and its tracks' maximums added, to be settable."""
    attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    read = {node.attr for node in attributes if ast.unparse(node) != "blow.defense"}  # a choice, not the term
    read |= {"attack"} if "attack_roll" in read else set()

    def formulas(rule: Rule) -> dict[str, str]:
        declared = {} if "formulas" in procedure.__abstractmethods__ else procedure.formulas(rule)
        needed = read | {track.limit or track.name for track in rule.layout()}
        return terms(*(name for name in DERIVED if name in needed)) | declared

    return formulas
