import gc

import pytest

from gambeson.files.folders import HOME_VARIABLE, rules_folder


def pytest_collection_finish():
    gc.freeze()  # or every search for garbage would walk all the tests and all that they import


@pytest.fixture(autouse=True)
def seldom_collecting():
    """Set for each test, since the window sets its own. Finding garbage that often is a waste here."""
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True, scope="session")
def away_from_home(tmp_path_factory):
    """No test, fixture or process that they start sees the real user folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(HOME_VARIABLE, str(tmp_path_factory.mktemp("home")))
        patch.setenv("COLUMNS", "110")  # or text would wrap with the terminal that runs the tests
        patch.setattr("gambeson.cli.output.QUIET_SECONDS", 3600)  # or a busy machine would add progress lines
        # Starting workers is slow, so a test that wants some asks for them by --jobs.
        patch.setattr("os.sched_getaffinity", lambda process: {0}, raising=False)
        yield


@pytest.fixture
def house_folder(tmp_path, monkeypatch):
    """An empty rules folder of this test's own."""
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "home"))
    rules_folder().mkdir(parents=True)
    return rules_folder()
