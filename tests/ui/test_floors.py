"""What import-linter cannot hold about the window's files."""

import re
from pathlib import Path

import grimp
import numpy as np
from scipy.sparse.csgraph import connected_components

import gambeson.ui

RAW_INPUT = re.compile(r"pygame\.(KEYDOWN|KEYUP|MOUSE|TEXTINPUT|KMOD_|BUTTON_|mouse\.|key\.get_)")


def test_no_import_circle_has_more_than_three_files():
    graph = grimp.build_graph("gambeson", cache_dir=None)
    names = sorted(graph.find_descendants("gambeson.ui"))
    imports = map(graph.find_modules_directly_imported_by, names)
    count, labels = connected_components(
        np.array([[n in each for n in names] for each in imports]), connection="strong"
    )
    circles = [
        [name for name, at in zip(names, labels, strict=True) if at == label] for label in range(count)
    ]
    assert [circle for circle in circles if len(circle) > 3] == []


def test_only_the_reader_and_the_text_box_know_raw_input():
    sources = Path(gambeson.ui.__file__).parent.rglob("*.py")
    knowing = {path.name for path in sources if RAW_INPUT.search(path.read_text(encoding="utf-8"))}
    assert knowing == {"input_reader.py", "line_editor.py"}
