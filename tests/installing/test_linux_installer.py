"""install.sh, around a stand-in for the built program."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CAMPAIGN = ROOT / "tests/campaigns/version-1.battlemat"
KIND = """
import sys
from PySide6.QtCore import QMimeDatabase
print(*(QMimeDatabase().mimeTypeForFile(name).name() for name in sys.argv[1:]))
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


def run(*words):
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(home := tmp_path / "Иван $Петров"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return home / ".local"


@pytest.fixture
def installer(tmp_path, user):
    folder = shutil.copytree(ROOT / "packaging/linux", tmp_path / "Загрузки 1")
    shutil.copy(ROOT / "assets/battlemat_assets/icon.svg", folder / "desktop/battlemat.svg")
    (folder / "battlemat").write_text("#!/bin/sh\necho started\n")
    (folder / "battlemat").chmod(0o755)
    return folder / "install.sh"


def test_it_installs_a_command_and_a_valid_entry(installer, user):
    run(installer)
    shutil.rmtree(installer.parent)
    assert run(user / "bin/battlemat") == "started\n"
    entry = user / "share/applications/battlemat.desktop"
    assert run("desktop-file-validate", entry) == ""
    escaped = str(user / "lib/battlemat/battlemat").replace("$", r"\\$")
    assert f'Exec="{escaped}" --desktop %f' in entry.read_text(encoding="utf-8").splitlines()


def test_a_campaign_is_known_by_its_name_or_its_content(installer, tmp_path):
    run(installer)
    (empty := tmp_path / "empty.battlemat").touch()
    (other := tmp_path / "other").write_bytes(CAMPAIGN.read_bytes().replace(b"BMat", b"Else", 1))
    kinds = run(sys.executable, "-c", KIND, empty, shutil.copy(CAMPAIGN, tmp_path / "unnamed"), other)
    assert kinds.split() == ["application/x-battlemat"] * 2 + ["application/vnd.sqlite3"]


def test_installing_again_leaves_nothing_of_the_old_version(installer, user):
    run(installer)
    (old := user / "lib/battlemat/old.so").touch()
    run(installer)
    run(user / "lib/battlemat/install.sh")
    assert not old.exists() and run(user / "bin/battlemat") == "started\n"


def test_uninstalling_leaves_only_the_campaigns(installer, user):
    (kept := user / "share/battlemat").mkdir(parents=True)
    shutil.copy(CAMPAIGN, kept)
    run(installer)
    run(user / "lib/battlemat/install.sh", "--uninstall")
    assert set(user.rglob("*battlemat*")) == {kept, kept / CAMPAIGN.name}
    assert "battlemat" not in (user / "share/applications/mimeinfo.cache").read_text()


def test_another_installations_command_is_left_alone(installer, user):
    (user / "bin").mkdir(parents=True)
    (user / "bin/battlemat").write_text("from pip")
    run(installer)
    run(installer, "--uninstall")
    assert (user / "bin/battlemat").read_text() == "from pip"
