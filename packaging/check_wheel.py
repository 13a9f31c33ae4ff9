"""Build the sdist, and the wheel from it; install that alone outside the checkout, and use it."""

import ast
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import venv
import zipfile
from pathlib import Path

from trial import DOCS, ROOT, VERSION, files_in, require, try_program

PACKAGES = [ROOT / "app/battlemat", ROOT / "core/battlemat_core", ROOT / "assets/battlemat_assets"]
IN_SDIST = {
    *("app", "assets", "core", "docs", "packaging", "tests"),
    *(".gitignore", "CHANGELOG.md", "LICENSE", "PKG-INFO", "README.md", "pyproject.toml"),
}
FINDS_THE_MANUAL = """
from battlemat.gm.help.pages import FOLDER, KEYS, contents
assert all((FOLDER / page).is_file() for page in contents("en") if page != KEYS), f"no manual in {FOLDER}"
"""


def check_contents(wheel: Path, sdist: Path) -> None:
    metadata = f"battlemat-{VERSION}.dist-info/"
    with zipfile.ZipFile(wheel) as archive:
        held = set(archive.namelist())
    require(f"{metadata}licenses/LICENSE" in held, "the wheel has no licence")
    held = {name for name in held if not name.startswith(metadata)}
    wanted = {f"{package.name}/{name}" for package in PACKAGES for name in files_in(package)}
    wanted |= {f"battlemat_assets/manual/{name}" for name in files_in(DOCS)}
    require(held == wanted, f"the wheel and the checkout differ in {sorted(held ^ wanted)}")
    with tarfile.open(sdist) as source:
        top = {name.split("/")[1] for name in source.getnames()}
    require(top == IN_SDIST, f"the sdist is wrong about {sorted(top ^ IN_SDIST)}")


def imported() -> set[str]:
    """Read from the source, since some imports wait until a dialog needs them."""
    names: set[str] = set()
    for source in (file for package in PACKAGES for file in package.rglob("*.py")):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return names


def main(folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    (wheel,), (sdist,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    check_contents(wheel, sdist)
    # Without pip or setuptools, it holds only what the wheel asks for.
    venv.create(home := folder / "venv")
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": str(home)}))
    pip = [sys.executable, "-m", "pip", "--python", str(home), "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", wheel], check=True, cwd=folder)
    subprocess.run([scripts / "python", "-I", "-c", f"import {', '.join(sorted(imported()))}"], check=True)
    subprocess.run([scripts / "python", "-I", "-c", FINDS_THE_MANUAL], check=True, cwd=folder)
    try_program(scripts / "battlemat")
    print(f"{wheel.name} installs and runs.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
