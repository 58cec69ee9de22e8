"""Write docs/rules.md from the rules themselves.

python tools/rules_reference.py
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from gambeson.dice.notation import CHAIN
from gambeson.lab.words.formulas import in_words
from gambeson.lab.words.harm import harm_of
from gambeson.lab.words.numbers import PIECES, SHORTHAND
from gambeson.lab.words.page import HARM, TERMS, Section, sections, takes
from gambeson.rules.catalog import DEFAULT_RULE, STARTERS, all_rules, find_rule
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.formula import TABLES
from gambeson.rules.rule import Rule
from gambeson.rules.terms import DERIVED, GIVEN

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rules.md"

OPENING = """\
<!-- Written by tools/rules_reference.py from the rules' own files. Change those, then run it. -->

# The rules

Every rule reads the same [fighter sheet](fighters.md) and plays on the same [field](field.md). The
default is `{default}`. `gambeson rules ID` prints any of them under your own settings, and
[house rules](house-rules.md) change them or add more.

The ideas belong to tabletop designers. A rule that follows a published game credits it. The rest come
from tabletop designers' essays, whose authors this page does not name. Those sources leave gaps: what we
decided is listed under each rule as our rulings, and the terms that turn one sheet into every rule's
numbers are ours throughout."""

TIPS = """\
Each rule has a tip on how to win under it, at its default settings. `python -m tools.tips` measures
what each tip claims, beside the same measure under `classic`. Some tips, such as those of
`complex-defense` and `fight-points`, are just as good under `classic`.

- **From exact odds:** every claim about gear, targets, ganging up, range or position. The measure is
  the mean number of attacks needed to fell a level 3 soldier who does not strike back, with one thing
  changed. It leaves out the turns spent on getting into place or disarming, and effects such as
  bleeding.
- **From battles:** only the advice to push under `dice-pool`. The measure is the share of harm from
  shoves and falls in 12 battles on `arena` between `normal` players, which is a small sample.

The picker opens on these eight rules. After `classic` and the default, each was chosen for being the least
like those before it, by the lab's exact measures (`python -m tools.tips --starters`)."""

STATUS = """\
A track is something that a fighter loses, and none drops below 0. A fighter is `ok`, `bloodied` (which
changes nothing), `injured` or `out`. A missile attack has advantage at close range and disadvantage at
long range. By our ruling, position counts even where nobody rolls to hit, which is what W\\* is for.

Dice that grow or shrink move along this chain and stop at its ends: {chain}."""

HARM_OPENING = """\
The table shows how most rules treat harm that is not a blow, and a rule's own entry shows where it differs.
The figures are for a large level 6 fighter, unarmored unless it says so, and "hp -6" is a loss of 6 hp.
One level of height is 5 feet. "Against 3, 5 from 5, 10 feet" means a save against 3 after a fall of 5 feet,
and against 5 after one of 10. Armor never softens a fall. Armor that works by a limit, by blocks or by
pieces stops only blows."""

HARM_CLOSING = """\
Healing fills the innermost track first. A fighter who is out dies at the end of its side's next turn,
unless it has been tended or passes a con save against 10."""

MIXING = """\
Each side can have a rule of its own, and either can be changed between actions. These are our rulings:

- The target's rule settles an attack, working out the attacker's numbers from the sheet. Whether the attacker
  is injured is up to the attacker's own rule. Against another rule, a dice pool stays evenly divided.
- A free attack is a single ordinary strike with m = 0, under the rule of the one it lands on. Nothing answers
  it.
- When the rule changes, everyone keeps the same fraction of health, with the loss taken from outer tracks
  first. The change puts nobody out and brings nobody back, and an immediate change back restores every
  number. Armor that was used up stays used up."""


def reference() -> str:
    return "\n\n".join(_blocks(all_rules())) + "\n"


def _blocks(rules: list[Rule]) -> Iterator[str]:
    families = [(family, list(members)) for family, members in groupby(rules, key=lambda rule: rule.family)]
    harms = Counter(each for rule in rules for each in harm_of(rule).items())
    usual_harm = dict(reversed([each for each, _ in harms.most_common()]))
    usual_harm = {peril: usual_harm[peril] for peril in harm_of(rules[0])}

    yield OPENING.format(default=DEFAULT_RULE)
    for family, members in families:
        yield _table((family, "in short"), ((f"[`{each.id}`](#{each.id})", each.motto) for each in members))
    yield from ("## Tips", TIPS)
    yield _table(("rule", "how to win"), ((f"`{each}`", find_rule(each).tip) for each in STARTERS))
    yield from _terms()
    yield "## Shared pieces"
    yield _table(
        ("piece", "meaning"), ((_escaped(name), text) for name, text in (SHORTHAND | PIECES).items())
    )
    yield STATUS.format(chain=", ".join(map(str, CHAIN)))
    yield from ("## Other harm", HARM_OPENING, _table(("harm", "usually"), usual_harm.items()), HARM_CLOSING)
    yield from ("## Mixing and changing rules", MIXING)
    yield from _field_settings()
    for family, members in families:
        yield f"## {family}"
        for rule in members:
            yield from _rule(rule, usual_harm)


def _terms() -> Iterator[str]:
    yield "## Terms"
    yield (
        "Formulas can use these names, and a sheet's [own stats](fighters.md#stats-of-your-own). Division\n"
        "rounds down unless it says otherwise. [Printed numbers](fighters.md#a-stat-block-as-printed) take\n"
        "the place of `ac`, `hp` and `attack`, and settle `T`, `M`, `body`, `fight` and `skill`."
    )
    given = ((f"`{name}`", each.meaning) for name, each in GIVEN.items() if name not in TABLES)
    yield _table(("from the sheet", "meaning"), given)
    derived = ((f"`{name}`", each.meaning, in_words(each.formula)) for name, each in DERIVED.items())
    yield _table(("worked out", "meaning", "value"), derived)


def _field_settings() -> Iterator[str]:
    yield "## Field settings"
    yield "A map, a house rule or `--set` can change these under any rule."
    rows = (
        (f"`{name}`", str(option.default).lower(), takes(option), option.meaning)
        for name, option in FIELD_OPTIONS.items()
    )
    yield _table(("setting", "default", "takes", "meaning"), rows)


def _rule(rule: Rule, usual_harm: dict[str, str]) -> Iterator[str]:
    yield f"### {rule.id}"
    yield f"**{rule.name}.** {_escaped(rule.summary)}"
    for section in sections(rule):
        if section.heading == HARM:
            unusual = [(peril, text) for peril, text in section.entries if text != usual_harm[peril]]
            section = section._replace(entries=unusual)
        if section.heading != TERMS:
            yield from _section(section)


def _section(section: Section) -> Iterator[str]:
    if section.text:
        yield f"**{section.heading}.** {_escaped(section.text)}"
    elif section.entries and section.entries[0][0]:
        yield _table((section.heading, ""), ((f"`{name}`", text) for name, text in section.entries))
    elif section.entries:
        yield f"**{section.heading}.**"
        yield "\n".join(f"- {_escaped(text)}" for _, text in section.entries)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *(map(_escaped, row) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _escaped(text: str) -> str:
    return re.sub(r"(?<!\\)([*|])", r"\\\1", text)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
