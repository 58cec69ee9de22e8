"""mypy cannot check the name that `app.routes.to` is given, so this does."""

import re
from pathlib import Path

import gambeson.ui
from tools.shots import named_screens

ASKED_FOR = re.compile(r'routes\.to(?:\(|, )"(\w+)"')


def test_every_name_that_is_asked_for_is_a_screen_and_every_such_screen_is_asked_for():
    sources = Path(gambeson.ui.__file__).parent.rglob("*.py")
    asked = {name for path in sources for name in ASKED_FOR.findall(path.read_text(encoding="utf-8"))}
    assert asked == set(named_screens())
