"""Where one of a fighter's numbers comes from: its formula, and the same with the terms filled in."""

import ast
import re
from collections.abc import Mapping
from functools import lru_cache

from gambeson.lab.words.formulas import in_words
from gambeson.lab.words.provenance import from_print, origin_of
from gambeson.rules.formula import LONGEST, OTHER, TABLES, formula, syntax_of
from gambeson.rules.numbers import LUCK, Numbers
from gambeson.rules.terms import DERIVED, GIVEN
from gambeson.ui.words import phrases

_SET_BY = {"sheet": "Set on this fighter's sheet.", "settings": "Set in this battle's settings."}
_MEANINGS = {name: term.meaning for name, term in (GIVEN | DERIVED).items()} | {
    LUCK: "rolled on taking the field"
}


class _Applicable(ast.NodeTransformer):
    """Leaves of each table and condition only the branch that this fighter takes."""

    def __init__(self, numbers: Numbers, terms: Mapping[str, int]) -> None:
        self._numbers = numbers
        self._terms = terms
        self.reasons: dict[str, str] = {}  # what each table went by

    def visit_Call(self, node: ast.Call) -> ast.AST:
        table = ast.unparse(node.func)
        if table not in TABLES:
            return self.generic_visit(node)
        word = self.reasons[table] = str(list(TABLES[table])[self._numbers[table]])
        entries = {entry.arg: entry.value for entry in node.keywords}
        chosen: ast.AST = self.visit(entries[word if word in entries else OTHER])
        return chosen

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        holds = formula(ast.unparse(self.visit(node.test))).value(self._terms)
        chosen: ast.AST = self.visit(node.body if holds else node.orelse)
        return chosen


class _Filled(ast.NodeTransformer):
    def __init__(self, terms: Mapping[str, int]) -> None:
        self._terms = terms

    def visit_Call(self, node: ast.Call) -> ast.AST:
        node.args = [self.visit(each) for each in node.args]
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(self._terms[node.id])


def _worded(tree: ast.AST) -> str:
    text = ast.unparse(tree)
    if isinstance(tree, ast.Call) and all(isinstance(each, ast.Constant) for each in tree.args):
        return phrases.plain(formula(text).value({}))
    text = in_words(text) if len(text) <= LONGEST else text
    return (
        re.sub(r"\w+_\w+", lambda name: phrases.spoken(name[0]), text)
        .replace("+ -", "- ")
        .replace("-", phrases.MINUS)
    )


@lru_cache(maxsize=1024)
def origin(numbers: Numbers, name: str) -> str:
    text, set_by, terms = numbers.source(name)
    if set_by in ("printed", "stat", "scaled"):
        return f"{phrases.titled(name)} = {phrases.plain(numbers[name])}: {origin_of(numbers, name)}"
    applicable = _Applicable(numbers, terms)
    tree = applicable.visit(syntax_of(text))
    read = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    steps = _worded(tree), _worded(_Filled(terms).visit(tree)), phrases.plain(numbers[name])
    first, *rest = dict.fromkeys(step for step in steps if step != name)
    lines = [f"{phrases.titled(name)} = {first}", *(["= " + " = ".join(rest)] if rest else [])]
    lines += [f"By {table.removeprefix('by_')}: {word}" for table, word in applicable.reasons.items()]
    for term in (each for each in terms if each in read):
        meaning = from_print(numbers.sheet, term) or _MEANINGS.get(term)
        lines.append(
            f"{phrases.spoken(term) if '_' in term else term} is {phrases.plain(terms[term])}"
            + (f" ({meaning})" if meaning else "")
        )
    if set_by in _SET_BY:
        lines.append(_SET_BY[set_by])
    return "\n".join(lines)
