"""Formulas as a rulebook would print them."""

import ast
from collections.abc import Collection
from typing import NamedTuple

from gambeson.rules.formula import OTHER, TABLES, formula, syntax_of

_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "×", ast.Div: "/", ast.FloorDiv: "/", ast.Mod: "modulo",
    ast.Eq: "is", ast.NotEq: "is not", ast.Lt: "is under", ast.LtE: "is at most", ast.Gt: "is over",
    ast.GtE: "is at least",
}  # fmt: skip
_CONDITIONS = {"missile": "with a missile", "melee": "with a melee weapon", "armed": "with a weapon"}
_CONDITIONS |= {"S": "with a shield", "T": "in armor"}
_ROUNDING = {"ceil": "rounded up", "floor": "rounded down", "abs": "without its sign"}

# How tightly a phrase holds together. A looser one needs brackets inside a tighter one.
_CLAUSE, _SUM, _PRODUCT, _WORD = range(4)


class _Phrase(NamedTuple):
    words: str
    grip: int = _WORD

    def within(self, grip: int) -> str:
        return self.words if self.grip >= grip else f"({self.words})"


def in_words(text: str, replaced: Collection[str] = ()) -> str:
    """Division rounds down unless the words say otherwise. A `replaced` term is called "usual"."""
    tree = syntax_of(formula(text).text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in replaced:
            node.id = f"usual {node.id}"
    return _phrase(tree).words


def _phrase(node: ast.expr) -> _Phrase:
    match node:
        case ast.BinOp(left, sign, right):
            grip = _SUM if isinstance(sign, ast.Add | ast.Sub) else _PRODUCT
            after = _phrase(right).within(grip + (not isinstance(sign, ast.Add)))
            return _Phrase(f"{_phrase(left).within(grip)} {_SIGNS[type(sign)]} {after}", grip)
        case ast.UnaryOp(sign, operand):
            return _Phrase("-" * isinstance(sign, ast.USub) + _phrase(operand).within(_WORD))
        case ast.Compare():
            return _Phrase(f"1 {_condition(node)}, else 0", _CLAUSE)
        case ast.IfExp(test, body, other):
            words = f"{_phrase(body).within(_SUM)} {_condition(test)}, else {_phrase(other).within(_SUM)}"
            return _Phrase(words, _CLAUSE)
        case ast.Call(ast.Name(name), arguments, entries):
            return _table(name, entries) if name in TABLES else _function(name, arguments)
    return _Phrase(ast.unparse(node))


def _condition(test: ast.expr) -> str:
    if not isinstance(test, ast.Compare):
        words = _phrase(test).within(_SUM)
        return _CONDITIONS.get(words, f"unless {words} is 0")
    sides = [_phrase(each).within(_SUM) for each in (test.left, *test.comparators)]
    steps = zip(sides, test.ops, sides[1:], strict=False)
    return "if " + " and ".join(f"{left} {_SIGNS[type(sign)]} {right}" for left, sign, right in steps)


def _function(name: str, arguments: list[ast.expr]) -> _Phrase:
    if name == "stat":
        default = _phrase(arguments[1]).within(_SUM)
        return _Phrase(f"its {ast.unparse(arguments[0])}, or {default} if it has none", _CLAUSE)
    if name in _ROUNDING:
        return _Phrase(f"{_phrase(arguments[0]).within(_SUM)} {_ROUNDING[name]}", _CLAUSE)
    bounds = [each for each in arguments if isinstance(each, ast.Constant)]
    if len(arguments) == 2 and len(bounds) == 1:
        (bounded,) = (each for each in arguments if each not in bounds)
        # Limits follow one another without brackets; after a table, one would seem to bind its last entry.
        limited = isinstance(bounded, ast.Call) and ast.unparse(bounded.func) in ("min", "max")
        words = _phrase(bounded).within(_CLAUSE if limited else _SUM)
        return _Phrase(
            f"{words}, at {'most' if name == 'min' else 'least'} {ast.unparse(bounds[0])}", _CLAUSE
        )
    listed = " and ".join(_phrase(each).within(_WORD) for each in arguments)
    return _Phrase(f"the {'lowest' if name == 'min' else 'highest'} of {listed}", _CLAUSE)


def _table(name: str, entries: list[ast.keyword]) -> _Phrase:
    given = {str(entry.arg): _phrase(entry.value) for entry in entries}
    words_by_value: dict[_Phrase, list[str]] = {}
    for word in TABLES[name]:
        if word in given:
            words_by_value.setdefault(given[word], []).append("no armor" if word == "none" else word)
    if OTHER in given and not all(word in given for word in TABLES[name]):
        words_by_value.setdefault(given[OTHER], []).append("others")
    rows = []
    for value, words in words_by_value.items():
        nested = ";" in value.words
        rows.append(f"{' or '.join(words)}: {value.within(_SUM if nested else _CLAUSE)}")
    return _Phrase("; ".join(rows), _CLAUSE)
