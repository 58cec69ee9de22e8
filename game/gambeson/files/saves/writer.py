"""Writing saves on another thread, so that no frame waits for the disk."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.saves.recorder import Draft


class SaveWriter:
    """What it has been handed is written even if the program ends meanwhile."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "save writer")
        self._lock = threading.Lock()
        self._waiting: dict[Path, Draft] = {}
        self._latest: Future[None] | None = None
        self._trouble: BadInput | None = None

    def write(self, path: Path, draft: Draft) -> None:
        """Takes the place of any draft for that path that is still waiting."""
        with self._lock:
            if path not in self._waiting:
                self._latest = self._thread.submit(self._write, path)
            self._waiting[path] = draft

    def flush(self) -> None:
        """Waits until everything has been written, or has failed."""
        if self._latest:
            self._latest.result()

    def trouble(self) -> BadInput | None:
        """Why the last write failed, told once. The file is then as it was before."""
        with self._lock:
            trouble, self._trouble = self._trouble, None
        return trouble

    def _write(self, path: Path) -> None:
        with self._lock:
            draft = self._waiting.pop(path)
        try:
            write_atomically(path, b"".join(draft))
        except BadInput as error:
            with self._lock:
                self._trouble = error
