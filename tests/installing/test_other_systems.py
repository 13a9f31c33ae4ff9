import os
import subprocess
import sys
import unicodedata
import venv
from pathlib import PureWindowsPath

import bootstrap
import pytest

from battlemat.settings import choose_language
from battlemat_core.storage.database import uri_of
from battlemat_core.storage.places import key_of


@pytest.mark.parametrize(("system", "keys"), [("darwin", 1), ("win32", 1), ("linux", 3)])
def test_one_file_has_one_lock_however_its_name_is_spelt(tmp_path, monkeypatch, system, keys):
    names = ("Бой", "бой", unicodedata.normalize("NFD", "Бой"))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = {key_of(tmp_path / name) for name in names}
    assert len(found) == keys


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\Games\Ford 2.battlemat", "file:///C:/Games/Ford%202.battlemat"),
        (r"\\nas\games\Ford.battlemat", "file:////nas/games/Ford.battlemat"),
    ],
)
def test_a_windows_path_reaches_sqlite_without_a_host(path, uri):
    assert uri_of(PureWindowsPath(path)) == uri


def test_an_install_under_a_russian_name_starts_whatever_the_code_page(tmp_path):
    root = tmp_path / "Иван"
    venv.create(root / ".venv")
    (root / "app").mkdir()
    (root / "app" / "installed.py").touch()
    packages = next(root.glob(".venv/**/site-packages"))
    (packages / "_editable_impl_battlemat.pth").write_text(str(root / "app"), "utf-8")
    bootstrap.make_paths_relative(root / ".venv")
    command = [root / ".venv" / bootstrap.PYTHON, "-c", "import installed"]
    assert subprocess.run(command, env=os.environ | {"LC_ALL": "C"}).returncode == 0


def test_russian_help_survives_a_pipe_with_a_western_code_page():
    choose_language("ru")
    command, env = [sys.executable, "-m", "battlemat", "--help"], os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"--phones" in done.stdout and "кампани" in done.stdout.decode()
