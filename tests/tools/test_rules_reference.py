import re

from gambeson.rules.catalog import all_rules
from tools.rules_reference import PAGE, reference


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python tools/rules_reference.py"


def test_every_rule_has_an_entry_and_every_link_within_the_page_a_target():
    page = reference()
    entries = re.findall(r"^### (.+)", page, re.MULTILINE)
    assert entries == [rule.id for rule in all_rules()] == re.findall(r"\]\(#([^)]+)\)", page)
