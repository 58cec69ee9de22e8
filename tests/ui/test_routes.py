"""mypy cannot check the name or the arguments that `app.routes.to` is given, so this does."""

import ast
from inspect import signature
from pathlib import Path

import gambeson.ui
from tools.shots import openers


def asked_for():
    """The arguments of each call, whether it is made at once or through `partial`."""
    for path in Path(gambeson.ui.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "routes.to" in source else ():
            parts = [node.func, *node.args] if isinstance(node, ast.Call) else []
            for place, part in enumerate(parts[:2], 1):
                if isinstance(part, ast.Attribute) and ast.unparse(part).endswith("routes.to"):
                    yield parts[place:]


def test_every_screen_is_asked_for_by_its_name_and_with_what_it_takes():
    calls, screens = list(asked_for()), openers()
    assert {name.value for name, *_ in calls} == screens.keys()
    for name, *handed in calls:
        signature(screens[name.value]).bind("app", *handed)
