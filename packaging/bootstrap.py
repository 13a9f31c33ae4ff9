"""Install Battlemat into .venv, then `run` it or `test` it. Further arguments are passed on."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMANDS = {"run": (".", "battlemat"), "test": (".[dev]", "pytest")}  # what to install, and to start

# Qt's wheels hold Qt, but not what it is linked against.
QT_LIBRARIES = (
    "libegl1 libgl1 libfontconfig1 libglib2.0-0 libxkbcommon0 libdbus-1-3 libxkbcommon-x11-0 libsm6 libice6 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-image0 libxcb-randr0 libxcb-render-util0 "
    "libxcb-shape0 libxcb-xkb1"
)


def missing_packages(for_tests: bool) -> list[str]:
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return []
    columns = "${db:Status-Status} ${Package} ${Provides}\n"
    listing = subprocess.run(["dpkg-query", "-W", "-f", columns], capture_output=True, text=True).stdout
    installed = (line for line in listing.splitlines() if line.startswith("installed "))
    present = {word for line in installed for word in line.replace(",", " ").split()}
    missing = [package for package in QT_LIBRARIES.split() if package not in present]
    # The phone page is tested in a real browser. Ubuntu names its package differently.
    if for_tests and not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        missing.append("chromium-browser" if "ubuntu-keyring" in present else "chromium")
    # Printed pages are rendered back and measured.
    if for_tests and not shutil.which("pdftoppm"):
        missing.append("poppler-utils")
    # Debian's own Python leaves out what puts pip into a virtual environment.
    if not PYTHON.exists() and not find_spec("ensurepip"):
        missing.append("python{}.{}-venv".format(*sys.version_info))
    return missing


def install_packages(packages: list[str]) -> None:
    steps = [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    if os.geteuid() != 0:
        steps = [["sudo", *step] for step in steps]
        command = " && ".join(" ".join(step) for step in steps)
        print(f"Some system packages are missing. This installs them:\n\n    {command}\n", file=sys.stderr)
        if not (sys.stdin.isatty() and input("Run it now? [y/N] ").strip().lower() in ("y", "yes")):
            sys.exit(1)
    for step in steps:
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(step, check=True, env=environment, stdout=sys.stderr)


def install_project(requirement: str) -> None:
    """Only when the project's needs have changed, so that later starts are quick and work offline."""
    stamp = VENV / f"installed{requirement}"
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == needs:
        return
    print("Installing Battlemat into .venv; the first time takes a few minutes.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", requirement], check=True, cwd=ROOT, stdout=sys.stderr)
    stamp.write_text(needs)


def main(words: list[str]) -> int:
    if not words or words[0] not in COMMANDS:
        print("usage: python3 packaging/bootstrap.py run|test [ARGUMENTS]", file=sys.stderr)
        return 2
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Battlemat needs Python 3.11 or later.")
    requirement, module = COMMANDS[words[0]]
    try:
        if packages := missing_packages(module == "pytest"):
            install_packages(packages)
        install_project(requirement)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Could not install: {' '.join(map(str, error.cmd))} failed.")
    return subprocess.call([PYTHON, "-m", module, *words[1:]], cwd=ROOT if module == "pytest" else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
