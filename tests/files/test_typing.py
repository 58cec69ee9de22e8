"""Sheets and house rules as people type them, and as nobody should."""

from pathlib import Path

import pytest

from gambeson.dice.notation import Handful
from gambeson.errors import BadInput
from gambeson.files.maps import load_map
from gambeson.files.rule_choice import load_rule
from gambeson.files.saves import load
from gambeson.files.sheets import load_fighter

SAMPLES = Path(__file__).parent / "samples"
CLEAN = 'name = "Zoë d’Évreux"\nlevel = 3\ndex = -1\narmor = "plate"\nweapon = { damage = "1d8+1" }\n'


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "typed.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return save


@pytest.mark.parametrize("ends", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_any_editor_gives_the_same_sheet_and_rule(saved, encoding, ends):
    sheet = load_fighter(saved(CLEAN.replace("\n", ends).encode(encoding)))
    assert (sheet.name, sheet.dex, sheet.weapon.damage) == ("Zoë d’Évreux", -1, Handful((8,), 1))
    text = (SAMPLES / "house-rule-v1.toml").read_text().replace("Four wounds", "Größe – ¡olé!")
    rule = load_rule(saved(text.replace("\n", ends).encode(encoding)))
    assert (rule.name, rule.wounds_to_die) == ("Größe – ¡olé!", 4)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"Zoë d’Évreux"', "“Zoë d’Évreux”"),
        ('"Zoë d’Évreux"', "‘Zoë d’Évreux’  # it’s “her”"),
        ("ë", "e\u0308"),
        ('"plate"', '"plate”'),
        ('armor = "plate"', "Armour\u00a0=\u00a0„Plate“"),
        ('"plate"', '"ｐｌａｔｅ"'),
        ('"1d8+1"', "“D8 + 1”"),
        ("= 3", '= " 3 "'),
        ("-1", "−1"),
        ("-1", '"–1"'),
        ("name", "```toml\nname"),
    ],
)
def test_a_word_processors_touch_changes_nothing(saved, clean, typed):
    assert load_fighter(saved(CLEAN.replace(clean, typed))) == load_fighter(saved(CLEAN))


@pytest.mark.parametrize("name", ["Bob “the Bold”, − # 1", "Рыцарь", "騎士", "فارس"])
def test_what_is_inside_straight_quotes_stays(saved, name):
    for quotes in ('"', "'", '"""', "'''"):
        assert load_fighter(saved(f"name = {quotes}{name}{quotes}\narmor = “plate”")).name == name


@pytest.mark.parametrize(
    "name",
    ["Рыцарь".encode("cp1251"), "Ян".encode("cp1251"), "騎士".encode("cp932"), "Łukasz".encode("cp1250"),
     "Zoë".encode("cp1252"), "Zoë".encode() + b" Ren\xe9e"],
)  # fmt: skip
def test_another_code_page_is_refused_rather_than_misread(saved, name):
    with pytest.raises(BadInput, match=r"line 2 .* save the file as UTF-8"):
        load_fighter(saved(b'level = 2\nname = "' + name + b'"'))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    ("name", "text", "read"),
    [
        ("sheet.toml", 'name = "Zoë"', load_fighter),
        ("rule.toml", 'name = "Zoë"', load_rule),
        ("rule.py", "# Zoë", load_rule),
        ("map.tmj", '{"class": "Zoë"}', load_map),
        ("save.json", '{"format": "Zoë"}', load),
    ],
)
def test_every_kind_of_file_is_utf8_or_refused(tmp_path, name, text, read, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    with pytest.raises(BadInput, match=f"{name}: line 1 is not UTF-8 text; save the file as UTF-8"):
        read(tmp_path / name)


def test_a_save_may_have_a_byte_order_mark(tmp_path):
    sample = SAMPLES / "battle-v1-5.json"
    (tmp_path / "save.json").write_text(sample.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert load(tmp_path / "save.json").commands == load(sample).commands


REFUSALS = [
    ("armor = plate", "line 2, 'armor = plate': put words and dice in quotes"),
    ("shield = True", "true and false in lower case"),
    ("armor magic = 1", "with _ for a space"),
    ('name = "Twice"\n', "given twice"),
    ('about = "open\nlevel = 2', "a closing quote is missing"),
    ("[rules.classic]\nac = 1\nAC = 2", "ac is given twice"),
    ('[rules.classic]\nac = "by_size(tiny=1, tiny=2, other=3)"', "has an entry twice"),
    ('weapon = { damage = "101d2" }', "1 to 100 dice"),
    ('weapon = { damage = "100d100" }', "can roll 10,000; the limit is 600"),
    ('weapon = { damage = "d6+999999" }', "the limit is 600"),
    (f'[rules.classic]\nac = "{"-" * 399}1"', "nests at most 50"),
    (f'[rules.classic]\nac = "{"1" * 401}"', "at most 400 characters"),
    ("a." * 20_000 + "a = 1", "the limit is 20"),
    ("traits = " + "[" * 5000, "the limit is 20"),
    ("level = 0x" + "f" * 5000, "a number is too long"),
    (f'about = "{"x" * 50_001}"', "limit of 50,000 characters"),
    ("#" * 1024 * 1024, "limit of 1 MB"),
    ("powers = [" + '{ kind = "heal", damage = 1 },' * 21 + "]", "powers: has more than the limit of 20"),
]


@pytest.mark.parametrize(("line", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_refusals_name_the_cause(saved, line, cause):
    with pytest.raises(BadInput) as caught:
        load_fighter(saved(f'name = "Hero"\n{line}'))
    assert cause in str(caught.value)
