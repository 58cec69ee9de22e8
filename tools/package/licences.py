"""The licences of what is bundled, each copied from wherever the thing itself came from."""

import io
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import urljoin
from urllib.request import urlopen

from tools.package.contents import libraries
from tools.run import PYPI, say

LICENCE_NAME = re.compile(r"(?i)(?!.*\.pyc?$).*(licen[cs]e|copying|notice|lgpl)")
PYTHON_HOME = Path(sys.base_prefix)


class Credit(NamedTuple):
    name: str
    about: str  # its version, and where its source is
    texts: dict[str, bytes]  # by file name


def write(folder: Path, binaries: Iterable[Path]) -> None:
    """A folder for each part and a list of them all, given the shared libraries that were bundled."""
    distributions = [*libraries().values(), metadata.distribution("pyinstaller")]
    credits = [_python(), _within_pygame(), *map(of_distribution, distributions)]
    outside = (each for each in binaries if not each.is_relative_to(sys.prefix))
    credits += (_of_shared_library(each) for each in outside if not _is_python(each))
    lines = []
    for name, about, texts in sorted({each.name: each for each in credits}.values()):
        for file, text in texts.items():
            (folder / name / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / file).write_bytes(text)
        lines.append(f"{name}: {about}" + ("" if texts else " (it came with no licence text)"))
        if not texts:
            say(f"warning: {name} came with no licence text. Add it before you share the archive.")
    heading = "Gambeson bundles these, unchanged. The licence of each is in the folder of its name.\n"
    (folder / "README.txt").write_text("\n".join([heading, *lines, ""]), encoding="utf-8")


def of_distribution(library: metadata.Distribution) -> Credit:
    """Every licence that it installs, which takes in those of its fonts and its own shared libraries."""
    files = (each for each in library.files or () if LICENCE_NAME.match(each.name))
    # The first part is the library's own folder. Deep paths are flattened, as Windows limits their length.
    texts = {"-".join(each.parts[1:]).removeprefix("licenses-"): each.read_binary() for each in files}
    source = f"https://pypi.org/project/{library.name}/{library.version}/"
    return Credit(library.name.lower(), f"{library.version}, {source}", texts)


def _python() -> Credit:
    places = (Path(sysconfig.get_path("stdlib")), PYTHON_HOME)
    files = (file for place in places for file in place.glob("LICENSE*.txt"))
    return Credit("python", f"{platform.python_version()}, https://www.python.org", _read(files))


def _within_pygame() -> Credit:
    """pygame-ce's wheel holds SDL and its codecs, but their licences are only in its source archive."""
    name = f"pygame_ce-{metadata.version('pygame-ce')}.tar.gz"
    with urlopen(f"{os.environ.get('PIP_INDEX_URL', PYPI).rstrip('/')}/pygame-ce/", timeout=60) as page:
        link = re.search(rf'href="([^"#]*{re.escape(name)})', page.read().decode(errors="replace"))
        if link is None:
            raise OSError(f"the package index does not list {name}")
        address = urljoin(page.url, link[1])
    with urlopen(address, timeout=60) as download, tarfile.open(fileobj=io.BytesIO(download.read())) as tar:
        texts = {
            PurePosixPath(each.name).name: file.read()
            for each in tar
            if "/docs/licenses/" in each.name and (file := tar.extractfile(each))
        }
    return Credit("pygame-ce-libraries", "SDL and its codecs, https://github.com/pygame-community", texts)


def _is_python(binary: Path) -> bool:
    """Python's own licence covers these. On Windows it also covers all that its installer puts in DLLs."""
    return bool(re.match(r"(?i)(lib)?python", binary.name)) or binary.parent == PYTHON_HOME / "DLLs"


def _of_shared_library(binary: Path) -> Credit:
    """One that Python links to, such as OpenSSL. Whatever installed it knows its licence."""
    for record in PYTHON_HOME.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(PYTHON_HOME / file == binary for file in package["files"]):
            texts = _read(Path(package["extracted_package_dir"]).glob("info/licenses/**/*"))
            return Credit(package["name"], f"{package['version']}, from conda, {package['license']}", texts)
    if shutil.which("dpkg-query"):
        search = ["dpkg-query", "--search", f"*/{binary.resolve().name}"]
        if name := subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]:
            notice = Path("/usr/share/doc", name, "copyright")
            texts = _read([notice])
            # Debian's notices point to the full texts, which all packages share.
            shared = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", str(texts))
            return Credit(name, f"the system's package of {binary.name}", texts | _read(map(Path, shared)))
    return _python() if binary.parent == PYTHON_HOME else Credit(binary.name, "a shared library", {})


def _read(files: Iterable[Path]) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in files if file.is_file()}
