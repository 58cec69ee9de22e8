"""Where the frozen program begins."""

import multiprocessing

# A worker is this same program started again, and goes no further than this line.
multiprocessing.freeze_support()

from gambeson.cli import main  # noqa: E402

main()
