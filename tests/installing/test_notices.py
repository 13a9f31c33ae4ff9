"""A built program says what is in it, and is not built with something whose licence is unknown."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

import notices
import PySide6.QtCore
import pytest
import qtawesome
import shapely
import wakepy

FONTS = Path(qtawesome.__file__).parent / "fonts"


def written(folder, *files):
    notices.write_notices([(file.name, file) for file in files], folder)
    return (folder / "NOTICES.txt").read_text(encoding="utf-8")


def test_a_package_brings_its_own_texts_and_no_others(tmp_path):
    text = written(tmp_path, Path(shapely.__file__), Path(json.__file__))
    assert f"shapely {shapely.__version__}" in text and "Qt" not in text
    assert "LESSER GENERAL PUBLIC" in next(tmp_path.rglob("LICENSE_GEOS")).read_text(encoding="utf-8")
    assert "PYTHON SOFTWARE FOUNDATION" in (tmp_path / "Python/LICENSE.txt").read_text(encoding="utf-8")


def test_what_keeps_the_computer_awake_has_a_notice(tmp_path):
    assert "wakepy/LICENSE.txt" in written(tmp_path, Path(wakepy.__file__))


def test_qt_gets_the_texts_that_its_wheel_lacks(tmp_path):
    assert PySide6.__version__ in written(tmp_path, Path(PySide6.QtCore.__file__))
    assert {file.name for file in (tmp_path / "texts").iterdir()} >= {"LGPL-3.0.txt", "GPL-3.0.txt"}


def test_every_icon_font_has_a_notice(tmp_path):
    assert "Material Design Icons" in written(tmp_path, *FONTS.glob("*.ttf"))


def test_an_unknown_library_stops_the_build(tmp_path):
    with pytest.raises(notices.Unlicensed, match="libreadline"):
        written(tmp_path, tmp_path / "libreadline.so.8")


@pytest.mark.parametrize("file", [Path(PySide6.QtCore.__file__), next(FONTS.glob("codicon*.ttf"))])
def test_a_package_without_a_text_and_a_font_need_an_entry(tmp_path, monkeypatch, file):
    monkeypatch.setattr(notices, "_components", list)
    with pytest.raises(notices.Unlicensed, match=file.name):
        written(tmp_path, file)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "python313.dll",
            "python3.dll",
            "VCRUNTIME140_1.dll",
            "libcrypto-3.dll",
            "libffi-8.dll",
            "sqlite3.dll",
        ),
        *("Python.framework/Versions/3.13/Resources/Info.plist", "libssl.3.dylib", "libsqlite3.0.dylib"),
    ],
)
def test_what_python_brings_on_windows_and_macos_is_known(tmp_path, name):
    notices.write_notices([(name, tmp_path / name)], tmp_path)


def test_the_texts_kept_are_those_that_are_named():
    named = {name for each in notices._components() for name in each.texts}
    assert named == {file.stem for file in notices.TEXTS.glob("*.txt")}


def files_of(package, pattern):
    return [Path(each.locate()) for each in distribution(package).files if re.search(pattern, each.name)]


def test_the_readers_of_files_bring_the_texts_of_what_is_compiled_into_them(tmp_path):
    binaries = {
        "python-calamine": "^_python_calamine",
        "pypdfium2": r"pdfium\.(so|dll|dylib)",
        "pillow": "^_avif",
    }
    files = [file for package, pattern in binaries.items() for file in files_of(package, pattern)]
    text = written(tmp_path, *files, *files_of("xlsxwriter", "^workbook"), *files_of("chardet", "^detector"))
    for wanted in ("\ncalamine ", "\nquick-xml ", "libopenjpeg", "freetype", "xlsxwriter", "chardet"):
        assert wanted in text.lower()
    pillows = next((tmp_path / "pillow").rglob("LICENSE")).read_text(encoding="utf-8")
    assert all(codec in pillows for codec in ("LIBAVIF", "DAV1D", "AOM"))


def test_a_crate_under_another_licence_stops_the_build():
    with pytest.raises(notices.Unlicensed, match="is under"):
        notices._crates(notices.Component("Crates", ("Zlib",), "", crates_of="python-calamine"))
