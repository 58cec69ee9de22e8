import hashlib
import io
import re
import sys
import tomllib
import zipfile

import pytest

from tools import run


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A real virtual environment, into which installing is only an empty file for each module."""
    (tmp_path / "pyproject.toml").write_text("first")
    environment = run.Environment(tmp_path)
    environment.installs = 0

    def install(extra):
        environment.installs += 1
        packages = next(environment.folder.rglob("site-packages"))
        for module in run.MODULES["game"] + run.MODULES.get(extra, []):
            (packages / f"{module}.py").touch()
        return True

    monkeypatch.setattr(environment, "install", install)
    return environment


def test_it_installs_again_only_when_something_is_new_or_missing(checkout):
    for change, extra, installs in [
        (lambda: None, "", 1),
        (lambda: None, "", 1),
        (lambda: None, "test", 2),
        (lambda: None, "", 2),
        (lambda: (checkout.root / "pyproject.toml").write_text("second"), "", 3),
        (lambda: next(checkout.folder.rglob("pygame.py")).unlink(), "", 4),
        (checkout.python.unlink, "", 5),
    ]:
        change()
        checkout.prepare(extra)
        assert checkout.installs == installs


def test_a_bare_folder_does_not_pass_for_the_game(checkout):
    checkout.prepare(False)
    module = next(checkout.folder.rglob("gambeson.py"))
    module.unlink()
    (module.with_suffix("") / "assets").mkdir(parents=True)
    checkout.prepare(False)
    assert checkout.installs == 2


def test_the_game_is_found_whatever_its_folder_is_called_and_whatever_the_locale(tmp_path, monkeypatch):
    environment = run.Environment(tmp_path / "Zoë Łukasz 騎士")
    source = environment.root / "game"
    source.mkdir(parents=True)
    (source / "gambeson.py").touch()
    environment.create()
    pointer = next(environment.folder.rglob("site-packages")) / "_editable_impl_gambeson.pth"
    pointer.write_text(str(source), encoding="utf-8")
    monkeypatch.setattr(environment, "installer", lambda: [sys.executable, "-c", ""])
    monkeypatch.setenv("LC_ALL", "C")
    assert environment.install(False)
    assert pointer.read_bytes().isascii()
    assert environment.has("gambeson")


def test_a_failed_install_is_explained_and_not_remembered(checkout, monkeypatch):
    monkeypatch.setattr(checkout, "install", lambda extra: False)
    with pytest.raises(run.SetUpFailed, match="Check the network"):
        checkout.prepare()
    assert not checkout.stamp.exists()


@pytest.fixture
def bare_python(checkout, monkeypatch):
    """A Python with no ensurepip, pip or uv, and an index that offers a stand-in for pip's wheel."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as wheel:
        wheel.writestr("pip/__main__.py", "")

    class Page(io.BytesIO):
        url = "https://index.invalid/pip/"

    served = {
        Page.url: f'<a href="../files/{run.PIP_WHEEL}#sha256=0">'.encode(),
        f"https://index.invalid/files/{run.PIP_WHEEL}": archive.getvalue(),
    }
    succeeds = run.succeeds

    def without_pip(*command):
        return "ensurepip" not in command and command[0] != sys.executable and succeeds(*command)

    monkeypatch.setenv("PIP_INDEX_URL", "https://index.invalid")
    monkeypatch.setattr("urllib.request.urlopen", lambda address, timeout: Page(served[address]))
    monkeypatch.setattr(run, "succeeds", without_pip)
    monkeypatch.setattr(run.shutil, "which", lambda name: None)
    checkout.create()
    return hashlib.sha256(archive.getvalue()).hexdigest()


def test_a_python_without_pip_fetches_it(checkout, bare_python, monkeypatch):
    monkeypatch.setattr(run, "PIP_SHA256", bare_python)
    assert run.succeeds(*checkout.installer())


def test_a_wheel_that_is_not_pips_is_refused(checkout, bare_python):
    with pytest.raises(run.SetUpFailed, match=r"checksum.*apt install python3-venv"):
        checkout.installer()


def test_every_dependency_is_looked_for():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    packages = [re.match(r"[\w-]+", each)[0] for each in project["dependencies"]]
    modules = {
        "pillow": "PIL",
        "pygame-ce": "pygame",
        "python-bidi": "bidi",
        "tomli-w": "tomli_w",
        "typing-extensions": "typing_extensions",
    }
    assert {modules.get(each, each) for each in packages} <= set(run.MODULES["game"])
