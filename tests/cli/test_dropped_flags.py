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
