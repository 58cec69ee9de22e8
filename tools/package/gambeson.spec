# PyInstaller's recipe. `python3 tools/run.py package` runs it, from the root of the checkout.
import sys
from pathlib import Path

from tools.package import contents, icon, licences

found = Analysis(
    ["start.py"],
    pathex=[str(contents.SOURCE)],
    datas=contents.data(),
    hiddenimports=contents.wanted_modules(),
    excludes=contents.unwanted_modules(),
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG"]}},
)
files = [each for each in found.binaries + found.datas if contents.is_wanted(each[0])]
# This hook gives matplotlib a new temporary folder at every start, and each stopped worker would leave one behind.
scripts = [each for each in found.scripts if each[0] != "pyi_rth_mplconfig"]
program = EXE(
    PYZ(found.pure),
    scripts,
    exclude_binaries=True,
    name="gambeson",
    icon=str(icon.save(Path(workpath, "gambeson.ico"))) if sys.platform == "win32" else None,
    # A console program, so that commands print. The console that a double click opens for it is hidden.
    console=True,
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
folder = Path(COLLECT(program, files, name="gambeson", upx=False).name)
icon.save(folder / "gambeson.png")
binaries = [Path(source) for _, source, kind in files if kind == "BINARY"]
licences.write(folder / "licences", binaries)
