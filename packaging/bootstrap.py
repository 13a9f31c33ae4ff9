"""Install what Battlemat needs, then `run`, `test` or `build` it. Further arguments are passed on."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"
# What to install, where, and what to start. A build is kept apart, or it could take in the tests' tools.
COMMANDS = {
    "run": (".", ROOT / ".venv", ["-m", "battlemat"]),
    "test": (".[dev]", ROOT / ".venv", ["-m", "pytest", "-n", "auto", "--maxprocesses", "4"]),
    "build": (".[build]", ROOT / "build" / "venv", [str(ROOT / "packaging" / "freeze.py")]),
}

# Qt's wheels hold Qt, but not what it is linked against.
QT_LIBRARIES = (
    "libegl1 libgl1 libfontconfig1 libglib2.0-0 libxkbcommon0 libdbus-1-3 libxkbcommon-x11-0 libsm6 libice6 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-image0 libxcb-randr0 libxcb-render-util0 "
    "libxcb-shape0 libxcb-xkb1"
)
DESKTOP_TOOLS = ("desktop-file-utils", "shared-mime-info")


def missing_packages(command: str, venv: Path) -> list[str]:
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return []
    columns = "${db:Status-Status} ${Package} ${Provides}\n"
    listing = subprocess.run(["dpkg-query", "-W", "-f", columns], capture_output=True, text=True).stdout
    installed = (line for line in listing.splitlines() if line.startswith("installed "))
    present = {word for line in installed for word in line.replace(",", " ").split()}
    missing = [package for package in QT_LIBRARIES.split() if package not in present]
    # The phone page is tested in a real browser. Ubuntu names its package differently.
    if command == "test" and not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        missing.append("chromium-browser" if "ubuntu-keyring" in present else "chromium")
    # Printed pages are rendered back and measured.
    if command == "test" and not shutil.which("pdftoppm"):
        missing.append("poppler-utils")
    # The installer for Linux is run by the tests.
    if command == "test":
        missing += [package for package in DESKTOP_TOOLS if package not in present]
    # PyInstaller reads libraries with objdump, and needs Python as a library, which Debian packs apart.
    if command == "build":
        library = ["libpython{}.{}".format(*sys.version_info)] if sys.base_prefix == "/usr" else []
        missing += [package for package in ("binutils", *library) if package not in present]
    # Debian's own Python leaves out what puts pip into a virtual environment.
    if not (venv / PYTHON).exists() and not find_spec("ensurepip"):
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


def make_paths_relative(venv: Path) -> None:
    """The install lists our folders in UTF-8, which Python 3.11 reads in the system's code page."""
    for listing in venv.glob("**/site-packages/*battlemat.pth"):
        folders = (listing.parent / line for line in listing.read_text("utf-8").splitlines())
        listing.write_text("".join(f"{os.path.relpath(each, listing.parent)}\n" for each in folders), "utf-8")


def install_project(requirement: str, venv: Path) -> None:
    """Only when the project's needs have changed, so that later starts are quick and work offline."""
    stamp = venv / f"installed{requirement}"
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if (venv / PYTHON).exists() and stamp.exists() and stamp.read_text() == needs:
        return
    print(f"Installing into {venv.relative_to(ROOT)}; the first time takes a few minutes.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    pip = [str(venv / PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", requirement], check=True, cwd=ROOT, stdout=sys.stderr)
    make_paths_relative(venv)
    stamp.write_text(needs)


def main(words: list[str]) -> int:
    if not words or words[0] not in COMMANDS:
        print("usage: python3 packaging/bootstrap.py run|test|build [ARGUMENTS]", file=sys.stderr)
        return 2
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Battlemat needs Python 3.11 or later.")
    command, *arguments = words
    requirement, venv, start = COMMANDS[command]
    try:
        if packages := missing_packages(command, venv):
            install_packages(packages)
        install_project(requirement, venv)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Could not install: {' '.join(map(str, error.cmd))} failed.")
    return subprocess.call([venv / PYTHON, *start, *arguments], cwd=ROOT if command == "test" else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
