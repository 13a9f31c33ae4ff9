"""Build the self-contained program into dist/, try it, and pack it. Arguments go to PyInstaller."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from trial import ASSETS, ROOT, check_assets, try_program

DIST, WORK = ROOT / "dist", ROOT / "build" / "pyinstaller"
# The system's name; in the finished folder, the command and PyInstaller's files; the kind of archive.
SYSTEM, COMMAND, INSIDE, ARCHIVE = {
    "linux": ("linux", "battlemat", "_internal", "gztar"),
    "win32": ("windows", "battlemat-cli.exe", "_internal", "zip"),
    "darwin": (
        "macos",
        "Battlemat.app/Contents/MacOS/battlemat",
        "Battlemat.app/Contents/Resources",
        "gztar",
    ),
}[sys.platform]


def build(folder: Path, options: list[str]) -> None:
    made = WORK / "made"
    places = ["--distpath", str(made), "--workpath", str(WORK), str(ROOT / "packaging" / "battlemat.spec")]
    if subprocess.call([sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *options, *places]):
        sys.exit("PyInstaller could not build the program.")
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(made / "Battlemat.app", folder)
    else:
        shutil.move(made / "battlemat", folder)
    shutil.move(made / "notices", folder)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    if SYSTEM == "linux":
        # Python may have been built with symbols for debugging. Stripping a wheel's libraries can break them.
        pythons = [*folder.glob("*/libpython*"), *folder.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *pythons], check=True)
        shutil.copytree(ROOT / "packaging" / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ASSETS / "icon.svg", folder / "desktop" / "battlemat.svg")


def main(options: list[str]) -> None:
    folder = DIST / f"battlemat-{version('battlemat')}-{SYSTEM}-{platform.machine().lower()}"
    for old in filter(Path.exists, (WORK, folder)):
        shutil.rmtree(old)
    DIST.mkdir(exist_ok=True)
    print("Building; it takes a minute or two.", file=sys.stderr)
    build(folder, options)
    check_assets(folder / INSIDE / "battlemat_assets")
    try_program(folder / COMMAND)
    print(folder, shutil.make_archive(str(folder), ARCHIVE, DIST, folder.name), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
