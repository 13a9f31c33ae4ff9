"""Gather the program's texts into the .ts files, and compile those into the .qm files that it loads.

English is the source language; its file holds only the plural forms.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(sys.executable).parent


def update(catalogue: Path) -> None:
    sources = sorted(str(path) for path in (ROOT / "app").rglob("*.py"))
    only_plurals = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
    options = ["-silent", "-no-obsolete", "-locations", "none", *only_plurals]
    subprocess.run([TOOLS / "pyside6-lupdate", *options, *sources, "-ts", catalogue], check=True)
    subprocess.run([TOOLS / "pyside6-lrelease", "-silent", catalogue], check=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "assets/battlemat_assets/translations"
    for each in sorted(folder.glob("*.ts")):
        update(each)
