import pytest

from gambeson.files.folders import HOME_VARIABLE, rules_folder


@pytest.fixture(autouse=True, scope="session")
def away_from_home(tmp_path_factory):
    """No test, fixture or process that they start sees the real user folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(HOME_VARIABLE, str(tmp_path_factory.mktemp("home")))
        patch.setenv("COLUMNS", "110")  # or text would wrap with the terminal that runs the tests
        yield


@pytest.fixture
def house_folder(tmp_path, monkeypatch):
    """An empty rules folder of this test's own."""
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "home"))
    rules_folder().mkdir(parents=True)
    return rules_folder()
