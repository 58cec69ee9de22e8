"""What goes into the frozen program, and what stays out."""

import sys
import sysconfig
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "game"

# Libraries mention these, but the game never reaches them.
UNUSED_MODULES = """
    PIL.AvifImagePlugin PIL.ImageCms PIL.ImageTk PIL._avif PIL._imagingcms PIL._imagingft PIL._imagingtk
    pygame.docs pygame.examples pygame.tests zstandard._cffi zstandard.backend_cffi
    scipy.cluster scipy.datasets scipy.fft scipy.integrate scipy.interpolate scipy.io scipy.ndimage
    scipy.optimize scipy.signal scipy.spatial scipy.stats
""".split()  # noqa: SIM905
UNUSED_FILES = (
    "matplotlib/mpl-data/images/*",
    "matplotlib/mpl-data/sample_data/*",
    "pygame_gui/data/NotoSans[JKS][PRC]-Bold.*",
)
# A house rule may import the standard library, but for its toolkits, tools and jokes.
UNUSED_STANDARD_MODULES = """
    _curses _curses_panel _dbm _gdbm _tkinter antigravity curses dbm distutils ensurepip idlelib lib2to3 nis
    pydoc_data readline test this tkinter turtle turtledemo venv
""".split()  # noqa: SIM905
# Every Linux has these, and its graphics drivers may need newer ones than we would bring.
LEFT_TO_THE_SYSTEM = ("libgcc_s.so.1", "libstdc++.so.6", "libz.so.1")


def libraries(name: str = "gambeson") -> dict[str, metadata.Distribution]:
    """The installed distributions that one needs, directly or not."""
    found: dict[str, metadata.Distribution] = {}
    for need in map(Requirement, metadata.requires(name) or ()):
        if need.marker is None or need.marker.evaluate({"extra": ""}):
            found |= {canonicalize_name(need.name): metadata.distribution(need.name), **libraries(need.name)}
    return found


def wanted_modules() -> list[str]:
    """Those that no import statement may name: rules, actions and conditions are found by looking."""
    standard = [name for name in sys.stdlib_module_names if not name.startswith("_")]
    standard = [name for name in standard if name not in UNUSED_STANDARD_MODULES and find_spec(name)]
    within = (each for name in standard for each in _modules_in(Path(sysconfig.get_path("stdlib")), name))
    # The game uses pygame_gui's fonts, which it finds through the module.
    return sorted({*_modules_in(SOURCE, "gambeson"), *standard, *within, "pygame_gui"})


def _modules_in(folder: Path, package: str) -> list[str]:
    names = (path.relative_to(folder).with_suffix("").parts for path in (folder / package).rglob("*.py"))
    return [".".join(name).removesuffix(".__init__") for name in names if not {"test", "__main__"} & {*name}]


def unwanted_modules() -> list[str]:
    """With whatever else is installed, so that a developer's pytest or mypy is never drawn in."""
    needed = {*libraries(), "gambeson", "pyinstaller"}
    strangers = [
        module
        for module, owners in metadata.packages_distributions().items()
        if needed.isdisjoint(map(canonicalize_name, owners)) and module not in sys.stdlib_module_names
    ]
    return [*UNUSED_MODULES, *UNUSED_STANDARD_MODULES, *strangers]


def data() -> list[tuple[str, str]]:
    """Each file or folder, and the folder that it goes to. They lie as in the wheel."""
    (about,) = (each for each in metadata.files("gambeson") or () if each.name == "METADATA")
    templates = (SOURCE / "gambeson").rglob("*.j2")
    return [
        (str(ROOT / "assets"), "gambeson/assets"),
        (str(ROOT / "maps"), "gambeson/maps"),
        (str(about.locate()), str(about.parent)),  # for `--version`
        *((str(path), str(path.parent.relative_to(SOURCE))) for path in templates),
    ]


def is_wanted(file: str) -> bool:
    """Of a file that the freezer found, by its place in the program."""
    return file not in LEFT_TO_THE_SYSTEM and not any(map(PurePath(file).match, UNUSED_FILES))
