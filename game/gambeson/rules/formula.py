"""Formulas: whole-number arithmetic over named terms, such as "3 + 2*T". Never handed to `eval`."""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from simpleeval import SimpleEval

from gambeson.errors import BadInput, unknown
from gambeson.rules.sheet import Agility, Armor, Calling, Ranked, Size

LONGEST = 400  # characters
DEEPEST = 50  # operations within one another
LARGEST = 10_000  # of a result, either side of 0

# by_size(tiny=2, small=4, other=6) picks the entry for this fighter.
TABLES: dict[str, type[Ranked]] = {
    "by_class": Calling,
    "by_size": Size,
    "by_armor": Armor,
    "by_agility": Agility,
}
OTHER = "other"

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": min,
    "max": max,
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
}
_ONE_ARGUMENT = ("abs", "ceil", "floor")
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_SYNTAX = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Load, ast.keyword, *_OPERATORS)
_AS_TYPESET = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/"})


class _Table(NamedTuple):
    name: str
    entries: list[Any]  # a tree for each rank


class _StatOr(NamedTuple):
    name: str
    default: Any  # a tree


class MissingStat(BadInput):
    """A formula reads a name that is neither a term nor one of this fighter's stats."""


class Formula:
    """Division rounds down, except inside `ceil(...)`."""

    def __init__(self, text: str) -> None:
        self.text = text
        if len(text) > LONGEST:
            raise BadInput(f"a formula has at most {LONGEST} characters, and this one has {len(text)}")
        try:
            tree = syntax_of(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise BadInput(f'{text!r} is not a formula; write one like "3 + 2*T"') from None
        if _depth(tree) > DEEPEST:
            raise BadInput(f"a formula nests at most {DEEPEST} operations, and {text[:30]!r}... nests more")
        self._names: dict[str, None] = {}
        self.reads: set[str] = set()  # its `names`, and the stats that it has a default for
        self._tree = self._checked(tree, exact=False)
        self.reads.update(self._names)

    @property
    def names(self) -> tuple[str, ...]:
        """The terms it reads, and the tables it uses."""
        return tuple(self._names)

    def value(self, terms: Mapping[str, Any]) -> int:
        evaluator = _evaluator()
        outer, evaluator.names = evaluator.names, terms  # a term may itself be a formula
        try:
            value = int(evaluator.eval(self.text, previously_parsed=self._tree))
        except ZeroDivisionError:
            raise BadInput(f"{self.text!r} divides by zero") from None
        finally:
            evaluator.names = outer
        if abs(value) > LARGEST:
            raise BadInput(f"{self.text!r} comes to more than {LARGEST:,}")
        return value

    def _checked(self, node: Any, exact: bool) -> Any:
        if isinstance(node, ast.Name):
            self._names[node.id] = None
            return node
        if isinstance(node, ast.Constant) and type(node.value) is int:
            return node
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            return self._checked_call(node, node.func.id, exact)
        if type(node) not in _SYNTAX:
            raise BadInput(f"{self.text!r} may use only whole numbers, terms, + - * /, min, max and ceil")
        if isinstance(node, ast.Div) and not exact:
            return ast.FloorDiv()
        for name, child in ast.iter_fields(node):
            if isinstance(child, list):
                setattr(node, name, [self._checked(each, exact) for each in child])
            elif isinstance(child, ast.AST):
                setattr(node, name, self._checked(child, exact))
        return node

    def _checked_call(self, call: ast.Call, name: str, exact: bool) -> ast.Call | _Table | _StatOr:
        if name == "stat":
            if call.keywords or len(call.args) != 2 or not isinstance(call.args[0], ast.Name):
                raise BadInput(f"{self.text!r}: stat takes a name and a default, as in stat(toughness, 4)")
            self.reads.add(call.args[0].id)
            return _StatOr(call.args[0].id, self._checked(call.args[1], exact))
        if name in TABLES:
            return self._table(call, name, exact)
        if name not in _FUNCTIONS:
            raise unknown("function", name, [*_FUNCTIONS, "stat", *TABLES]).within(repr(self.text))
        if call.keywords or not call.args or (len(call.args) == 1) != (name in _ONE_ARGUMENT):
            takes = "one number" if name in _ONE_ARGUMENT else "two or more numbers"
            raise BadInput(f"{self.text!r}: {name} takes {takes}")
        call.args = [self._checked(each, name == "ceil" or (exact and name != "floor")) for each in call.args]
        return call

    def _table(self, call: ast.Call, name: str, exact: bool) -> _Table:
        """A table as a node of its own, so that only the entry that applies is worked out."""
        words = [str(word) for word in TABLES[name]]
        entries = {str(entry.arg): self._checked(entry.value, exact) for entry in call.keywords}
        if len(entries) < len(call.keywords):
            raise BadInput(f"{self.text!r}: {name} has an entry twice")
        for word in entries:
            if word not in (*words, OTHER):
                raise unknown("entry", word, [*words, OTHER]).within(repr(self.text))
        if call.args or (OTHER not in entries and len(entries) < len(words)):
            raise BadInput(f"{self.text!r}: {name} needs each of {'=, '.join(words)}=, or else {OTHER}=")
        self._names[name] = None
        return _Table(name, [entries.get(word) or entries[OTHER] for word in words])


def syntax_of(text: str) -> ast.expr:
    """A new tree of a formula, which may have typeset signs and run over several lines."""
    with warnings.catch_warnings(action="ignore"):  # Python's advice on its own syntax
        return ast.parse(" ".join(text.translate(_AS_TYPESET).split()), mode="eval").body


def _depth(tree: ast.AST) -> int:
    depth, nodes = 0, [tree]
    while nodes := [child for node in nodes for child in ast.iter_child_nodes(node) if child._fields]:
        depth += 1
    return depth


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    return Formula(text)


@lru_cache(maxsize=1)
def _evaluator() -> Any:
    evaluator = SimpleEval(operators=_OPERATORS, functions=_FUNCTIONS, names={})

    def entry(table: _Table) -> Any:
        tree = table.entries[evaluator.names[table.name]]
        return (
            tree.value if type(tree) is ast.Constant else evaluator.eval(table.name, previously_parsed=tree)
        )

    def stat(node: _StatOr) -> Any:
        try:
            return evaluator.names[node.name]
        except MissingStat:
            return evaluator.eval(node.name, previously_parsed=node.default)

    evaluator.nodes[ast.Constant] = operator.attrgetter("value")  # checked already
    evaluator.nodes[_Table] = entry
    evaluator.nodes[_StatOr] = stat
    return evaluator
