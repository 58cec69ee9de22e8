from pathlib import Path

import pytest

import gambeson
from gambeson.files.sheets import load_fighter


@pytest.fixture
def bring(tmp_path_factory):
    """Imports some text into a new folder. The document also gets the `sheets` that were written."""

    def bring(text, columns=None, name="monsters.csv"):
        folder = tmp_path_factory.mktemp("bestiary")
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        document = gambeson.import_bestiary(folder / name, folder / "out", columns)
        return document | {"sheets": [load_fighter(Path(each["path"])) for each in document["written"]]}

    return bring
