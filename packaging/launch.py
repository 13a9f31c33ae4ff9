"""Where a built program starts."""

import os
import sys
from multiprocessing import freeze_support


def restore_environment() -> None:
    """A file manager that Battlemat opens must not load Battlemat's libraries or its Qt plugins."""
    from PySide6.QtCore import QCoreApplication

    QCoreApplication.addLibraryPath(os.environ.pop("QT_PLUGIN_PATH"))
    del os.environ["QML2_IMPORT_PATH"]
    # The loader read this when the program started, and does not look again.
    if sys.platform == "linux":
        del os.environ["LD_LIBRARY_PATH"]
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
    # Or a Battlemat started from that file manager would take itself for a part of this one.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def supply_streams() -> None:
    """Windows gives a windowed program none."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115


if __name__ == "__main__":
    is_double_click = sys.stderr is None and len(sys.argv) == 2
    supply_streams()
    # A rehearsal's process starts here too, and goes no further, so it loads no Qt.
    freeze_support()
    from battlemat.cli import main

    restore_environment()
    sys.exit(main(["--desktop", sys.argv[1]] if is_double_click else None))
