"""The program around the game: windows, tools, snapshots and the command line."""

import builtins
import gc
import os
from importlib import import_module

# These three shorten the start, and so must come before any other import.
# numpy would start a busy thread on every core, for large matrices that are never multiplied here.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Records hold no cycles, yet at the usual 700 new objects the collector keeps searching through them all.
gc.set_threshold(100_000)
# PySide would read the source of every module imported after it, for a `__feature__` that is not used here.
_plain_import = builtins.__import__
import_module("PySide6.QtCore")
builtins.__import__ = _plain_import
