"""Running a `.py` house rule's source so that any fault in it is a message with its file and line.

This guards a designer against slips. It is no sandbox: the file can do whatever Python can.
"""

import ast
import sys
import traceback
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from gambeson.dice.roll import EndlessDice
from gambeson.errors import BadInput
from gambeson.rules.condition import HOUSE_MODULE

# Steps are turns of the file's loops and calls of its functions. They are counted rather than timed, so that
# a rule that works on one computer works on all.
MOST_STEPS = 200_000  # in one call of a hook
MOST_STEPS_TO_LOAD = 2_000_000

_STEP, _RETURN = "__step__", "__return__"


class Fault(BadInput):
    """A complaint that already names the file and line."""


class _Runaway(BaseException):
    """Not an Exception, so that the rule's own `except Exception` does not swallow it."""


FAILURES = (Exception, SystemExit, _Runaway)


class RuleSource:
    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        self.steps_left = MOST_STEPS_TO_LOAD
        self.depth = 0  # of hooks that are running
        self._returned: tuple[object, int] = (None, 0)
        try:
            self.tree = ast.parse(text, str(path))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise self.blame(error, 1) from None

    def run(self) -> ModuleType:
        module = ModuleType(f"{HOUSE_MODULE}{id(self)}")
        # Standard output may be carrying JSON, so a designer's print goes beside it.
        vars(module).update({_STEP: self._step, _RETURN: self._return, "print": _print})
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module  # dataclasses look their module up
        try:
            counted = ast.fix_missing_locations(_Counted().visit(self.tree))
            exec(compile(counted, str(self.path), "exec"), vars(module))
        except FAILURES as error:
            del sys.modules[module.__name__]
            raise self.blame(error, 1) from None
        return module

    def fault(self, line: int, cause: str) -> Fault:
        return Fault(f"{self.path}, line {line}: {cause}")

    def blame(self, error: BaseException, line: int) -> Fault:
        """An error, at the last line of this file that it passed through, or else at `line`."""
        if isinstance(error, Fault):
            return error
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == str(self.path):
                line = number
        if isinstance(error, SyntaxError):
            return self.fault(error.lineno or line, f"not valid Python: {error.msg}")
        return self.fault(line, _cause(error))

    def line_of(self, kind: type) -> int:
        classes = (node for node in ast.walk(self.tree) if isinstance(node, ast.ClassDef))
        return next((node.lineno for node in classes if node.name == kind.__name__), 1)

    def line_that_returned(self, value: object) -> int:
        returned, line = self._returned
        return line if returned is value else 0

    def _step(self) -> bool:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise _Runaway
        return True

    def _return(self, value: object, line: int) -> object:
        self._returned = value, line
        return value


def _print(*values: object, **how: Any) -> None:
    partial(print, file=sys.stderr)(*values, **how)


def _cause(error: BaseException) -> str:
    if isinstance(error, _Runaway):
        return "this loops without end"
    if isinstance(error, RecursionError):
        return "this calls itself without end"
    if isinstance(error, EndlessDice):
        return f"this rolls without end: {error}. Give rerolls a limit, such as `for _ in range(3)`"
    return str(error) if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"


class _Counted(ast.NodeTransformer):
    """Makes every loop and function count its steps, and every `return` note its line."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            node.body.insert(int(has_docstring), ast.copy_location(ast.Expr(_call(_STEP)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _call(_STEP))
        elif isinstance(node, ast.Return) and node.value:
            node.value = _call(_RETURN, node.value, ast.Constant(node.lineno))
        return node


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])
