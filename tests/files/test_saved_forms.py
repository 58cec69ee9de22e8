"""One scenario loads the same however it is saved, and a spoilt copy gives a map or a complaint."""

import json
import os
import random
import re
import shutil
import subprocess

import pytest

from gambeson.errors import BadInput
from gambeson.files.maps import load_map, shipped_maps
from gambeson.shipped import MAPS
from tests.files.saved_forms import CHOICES, Form, any_form, meaning, write_form

MUTANTS = int(os.environ.get("MAP_MUTANTS", "240"))
ODD_TEXTS = "", "0", "-1", "1.5", "nan", "1e99", "4000000000", "9" * 5000, "x", "/", "..", "0.tx", "карта.tmx"
ODD_VALUES = (*ODD_TEXTS, None, True, -1, 0, 2.5, 1e999, 10**30, [], [[]], [1], {}, {"a": 1}, "\ud800", "\0")
needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return meaning(load_map(write_form(tmp_path_factory.mktemp("plain"), Form())))


def test_the_plain_form_says_what_was_drawn(plain):
    assert (plain["size"], len(plain["ground"]), plain["warnings"]) == ((5, 3), 14, ())
    assert [(each.sheet.name, each.side, each.cell) for each in plain["placements"]] == [
        ("Knight", "a", (0, 1)),
        ("Goblin", "b", (3, 2)),
    ]
    assert plain["zones"][0].cells == ((3, 0), (4, 0), (3, 1), (4, 1))
    assert {cell: level for cell, _, level, _ in plain["ground"] if level} == {(4, 1): 2, (4, 2): 5}


@pytest.mark.parametrize(
    ("key", "value"), [(key, each) for key, all_ in CHOICES.items() for each in all_[1:]]
)
def test_each_form_alone(tmp_path, plain, key, value):
    assert meaning(load_map(write_form(tmp_path, Form(**{key: value})))) == plain


def test_forms_together(tmp_path, plain):
    dice = random.Random(1)
    for index in range(40):
        form = any_form(dice)
        assert meaning(load_map(write_form(tmp_path / str(index), form))) == plain, form


def resaved(path, suffix, *flags):
    copy = path.with_name(f"resaved.{suffix}")
    home = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(path.parent))
    environment = os.environ | home | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    command = ["tiled", *flags, "--export-map", "json" if suffix == "tmj" else suffix, path, copy]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    return copy


@needs_tiled
@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_survives_tiled(tmp_path, name):
    path = shutil.copytree(MAPS, tmp_path / "maps") / f"{name}.tmx"
    assert meaning(load_map(resaved(path, "tmx"))) == meaning(load_map(name))


@needs_tiled
def test_what_tiled_exports_as_json(tmp_path, plain):
    form = Form("zlib", infinite=True, tileset="tsx", template="tx", grouped=True, flipped=True, shape="tile")
    assert meaning(load_map(resaved(write_form(tmp_path, form), "tmj"))) == plain


def spoilt_json(text, dice):
    def slots(node):
        keys = node if isinstance(node, dict) else range(min(len(node), 9)) if isinstance(node, list) else ()
        for key in keys:
            yield node, key
            yield from slots(node[key])

    document = json.loads(text)
    (holder, key), (other, theirs) = dice.sample(list(slots(document)), 2)
    holder[key] = json.loads(json.dumps(dice.choice([*ODD_VALUES, *[other[theirs]] * 5])))
    if dice.random() < 0.15:
        del holder[key]
    return json.dumps(document)


def spoilt(raw, dice):
    text, way = raw.decode("utf-8-sig"), dice.random()
    if way < 0.15:
        at = dice.randrange(len(raw))
        return raw[:at] + dice.choice([b"", dice.randbytes(1) + raw[at + 1 :], raw[at + 9 :]])
    if text.startswith("{"):
        return spoilt_json(text, dice).encode()
    pattern = (
        '(?<==")[^"]*'
        if way < 0.7
        else dice.choice([r' \w+="[^"]*"', "<[^<]*/>", r"(?<=\n)\w[^<]*|(?<=<)\w+"])
    )
    found = list(re.finditer(pattern, text))
    hit = dice.choice(found)
    odd = dice.choice([*ODD_TEXTS, dice.choice(found)[0]] if way < 0.7 else ["", dice.choice(found)[0]])
    return (text[: hit.start()] + odd + text[hit.end() :]).encode()


def test_a_spoilt_map_gives_a_scenario_or_a_complaint(tmp_path):
    outcomes = set()
    for seed in range(MUTANTS // 20):
        dice = random.Random(seed)
        path = write_form(tmp_path / str(seed), any_form(dice))
        files = [path] * 3 + sorted(path.parent.rglob("*.t*"))
        for _ in range(20):
            saved = {file: file.read_bytes() for file in dice.sample(files, dice.choice([1, 1, 2]))}
            for file, raw in saved.items():
                file.write_bytes(spoilt(raw, dice))
            try:
                scenario = load_map(path)
            except BadInput as error:
                assert str(error).encode().startswith(bytes(path))
                outcomes.add("refused")
            else:
                assert all(scenario.board.standable(each.cell) for each in scenario.placements)
                assert "".join([scenario.title, *scenario.warnings]).encode()
                outcomes.add("loaded")
            for file, raw in saved.items():
                file.write_bytes(raw)
    assert outcomes == {"loaded", "refused"}
