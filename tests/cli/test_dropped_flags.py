import pytest

import gambeson
from gambeson.cli import main


def test_a_flag_that_takes_one_value_is_refused_a_second(capsys):
    with pytest.raises(SystemExit) as end:
        main(["odds", "knight", "ogre", "--rule", "classic", "--rule", "block"])
    assert (end.value.code, "--rule is given 2 times" in capsys.readouterr().err) == (2, True)


def test_sim_names_a_setting_that_its_fighters_do_not_get():
    document = gambeson.simulate("arena", 1, rule="two-rolls", settings={"fight": 0})
    assert any("fight" in warning for warning in document["warnings"])


def test_an_override_for_a_rule_that_is_given_by_its_file_is_not_called_idle(tmp_path):
    (tmp_path / "mine.toml").write_text('name = "Mine"\nextends = "classic"')
    (tmp_path / "hero.toml").write_text('name = "Hero"\n[rules.mine]\nac = 19')
    hero, rule = tmp_path / "hero.toml", tmp_path / "mine.toml"
    assert gambeson.odds("ogre", hero, rule=rule)["warnings"] == []
    assert not any("installed" in each for each in gambeson.compare(hero, rules=[rule])["warnings"])
