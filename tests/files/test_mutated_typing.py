"""Whatever is typed gives a result or a complaint. `GAMBESON_MUTATIONS=20000` runs these for longer."""

import os
import random
from pathlib import Path

import pytest

from gambeson.dice.notation import HIGHEST, MOST_DICE, parse_dice
from gambeson.errors import BadInput
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import load_fighter
from gambeson.rules.formula import LARGEST, Formula

SAMPLES = Path(__file__).parent / "samples"
RUNS = int(os.environ.get("GAMBESON_MUTATIONS", 200))
SCRAPS = [
    *"\"'“”[]{}()=,.#\\/*%+-−<\n\r\t\0 d0T9é٣",
    *('"""', "**", "99999", "1e9", "nan", "true", "1979-05-27", "\\u0000", "[set]", "ceil(", " if ", "level"),
]


def mutants(*originals):
    chance = random.Random(6)
    for _ in range(RUNS):
        text = chance.choice(originals)
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(text) + 1)
            end = start + chance.choice((0, 0, 1, 1, 2, 8))
            scrap = chance.choice(("", text[start:end] * chance.choice((2, 40)), *chance.sample(SCRAPS, 4)))
            text = text[:start] + scrap + text[end:]
        yield text, chance


def accepted(read, inputs):
    results = []
    for each in inputs:
        try:
            results.append(read(*each))
        except BadInput as error:
            assert str(error)
    assert 0 < len(results) < RUNS
    return results


@pytest.mark.parametrize(
    ("sample", "load"), [("sheet-v1.toml", load_fighter), ("house-rule-v1.toml", load_rule)]
)
def test_files(tmp_path, sample, load):
    def read(text, chance):
        raw = text.encode(chance.choice(("utf-8", "utf-8", "cp1252", "utf-16")), errors="replace")
        (tmp_path / sample).write_bytes(raw[: chance.choice((None, None, None, -1))])
        return load(str(tmp_path / sample))

    assert all(each.name for each in accepted(read, mutants((SAMPLES / sample).read_text())))


def test_dice():
    for dice in accepted(lambda text, _: parse_dice(text), mutants("1d8 + 1", "100d6", "D12+1d4-2")):
        assert len(dice.sides) <= MOST_DICE and sum(dice.sides) <= HIGHEST
        assert parse_dice(str(dice)) == dice


def test_formulas():
    def value(text, chance):
        formula = Formula(text)
        return formula.value({name: chance.randint(0, 4) for name in formula.names})

    originals = "3 + 2*T", "max(1, ceil(level/2)) % 7", "by_size(tiny=2, other=T/dex) if level >= 5 else -1"
    assert all(type(each) is int and abs(each) <= LARGEST for each in accepted(value, mutants(*originals)))
