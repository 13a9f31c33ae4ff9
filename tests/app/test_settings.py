"""A damaged line of settings.ini costs that setting, and nothing else."""

from itertools import count

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from battlemat import settings
from battlemat.campaigns import Campaigns
from battlemat.gm.window import GmWindow
from battlemat.projector.display import Display, Displays

KEYS = ("language", "one_screen", "own_display", "projector", "table", "view", "window")
GARBAGE = (
    b"",
    b"a, b",
    b"[1]",
    b'"[\\"cut',
    b"@ByteArray(\\x1\\xd9",
    b"@ByteArray(junk)",
    b"@Variant(\\0\\0\\0\\x7f\\0\\0\\0\\x18PySide::PyObjectWrapper\\0\\0)",
    b"@Rect(1 2 3 4)",
    b"\xff\xfe\x00\x81",
    b"\\xd800",
)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Each time in a new folder, since Qt remembers a file that it has read."""
    numbers = count()

    def write(text):
        (folder := tmp_path / f"data{next(numbers)}").mkdir()
        (folder / "settings.ini").write_bytes(text)
        monkeypatch.setenv("BATTLEMAT_HOME", str(folder))
        return settings.read_settings()

    return write


@pytest.mark.parametrize("value", GARBAGE)
def test_the_window_and_the_projector_open_whatever_the_file_holds(write, game, wording, value):
    write(b"[General]\n" + b"".join(key.encode() + b"=" + value + b"\n" for key in KEYS))
    window = GmWindow(game, Campaigns("en"), wording)
    window.acts["projector"].trigger()
    found = settings.language(), window.desk.one_screen.was_left_on, window.desk.projection.window.isVisible()
    window.close()
    window.stage.stop_following()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert found == ("en", False, True)


def test_a_line_cut_anywhere_leaves_the_next_line_alone(write):
    line = b'a="[\\"/games/Ford, at night\\",1.5]"'
    for length in range(len(line)):
        read = write(b"[General]\n" + line[:length] + b"\none_screen=true\n")
        assert settings.recall(read, "a", tuple[str, float], None) is None
        assert settings.recall(read, "one_screen", bool, False) is True
    assert settings.recall(write(line), "a", tuple[str, float], None) == ("/games/Ford, at night", 1.5)


@pytest.mark.parametrize("paths", [[], ["/a"], ["C:\\Иван\\a, b", '/"c"\n']])
def test_a_list_of_any_length_comes_back_from_the_file(write, tmp_path, paths):
    settings.note(written := write(b""), "recent", paths)
    written.sync()
    read = write((tmp_path / "data0" / "settings.ini").read_bytes())
    assert settings.recall(read, "recent", list[settings.PathText], []) == paths


@pytest.mark.parametrize(
    "garbled",
    [
        '{"pixels_an_inch":0}',
        '{"position_mm":-1}',
        '{"quarter_turns":11}',
        '{"corners":[[0,0]]}',
        '{"corners":[[0,0],[1,0],[0,0],[0,1]]}',
    ],
)
def test_a_calibration_that_cannot_be_is_none(write, qapp, garbled):
    displays = Displays(read := write(b""))
    displays[qapp.primaryScreen()] = Display(position_mm=10)
    read.setValue(read.allKeys()[0], garbled)
    assert displays[qapp.primaryScreen()] == Display()
