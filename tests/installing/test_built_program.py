"""The parts of the recipe that can be tried without building."""

import os
import sys

import launch
import pytest
from icons import write_icon
from PIL import Image
from PySide6.QtCore import QCoreApplication

from battlemat_core.importers.shipped import ASSETS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has LD_LIBRARY_PATH")
@pytest.mark.parametrize("users", [None, "/opt/lib"])
def test_other_programs_get_the_users_own_environment(monkeypatch, tmp_path, users):
    ours = dict.fromkeys(["LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"], str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", left := ours | ({"LD_LIBRARY_PATH_ORIG": users} if users else {}))
        launch.restore_environment()
    assert left.get("LD_LIBRARY_PATH") == users and str(tmp_path) not in left.values()
    assert str(tmp_path) in QCoreApplication.libraryPaths()
    QCoreApplication.removeLibraryPath(str(tmp_path))


def test_a_windowed_program_can_print(monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    launch.supply_streams()
    with sys.stderr as stream:
        assert stream.write("Брод") == 4


@pytest.mark.parametrize(("suffix", "size"), [(".ico", 256), (".icns", 1024)])
def test_the_icon_is_drawn_for_windows_and_macos(tmp_path, suffix, size):
    with Image.open(write_icon(ASSETS / "icon.svg", tmp_path / f"icon{suffix}")) as icon:
        picture = icon.convert("RGBA")
    assert picture.size == (size, size) and picture.getpixel((0, 0))[3] == 0
    assert picture.getpixel((size * 10 // 64, size // 2)) == (0xF2, 0xB4, 0x41, 255)
