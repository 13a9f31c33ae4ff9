"""The notices and licence texts of whatever is in a built program. A file that has none stops the build."""

import json
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path, PurePath

import msgspec

ROOT = Path(__file__).resolve().parent.parent
TEXTS = ROOT / "packaging" / "licences"
OWN = [ROOT / folder for folder in ("app", "core", "assets", "docs", "packaging")]
STDLIB = Path(sysconfig.get_path("stdlib")).resolve()
# Windows keeps Python's licence and its compiled modules beside the library, not in it.
PYTHON = STDLIB.parent if sys.platform == "win32" else STDLIB
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
FONTS = (".ttf", ".otf")  # never covered by the licence of the package that they come in
PREFACE = """Battlemat, and what it is built from

Each entry names its licence texts, which are in this folder. Those in texts/ are standard ones: where they
say <year> or <copyright holder>, read the entry's own notice."""


class Unlicensed(SystemExit):
    pass


class Component(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    texts: tuple[str, ...]
    notice: str
    packages: tuple[str, ...] = ()
    files: str = ""
    crates_of: str = ""

    def covers(self, name: str, package: Distribution | None) -> bool:
        if package and self.speaks_for(package):
            return True
        return bool(self.files) and any(re.match(self.files, part) for part in PurePath(name).parts)

    def speaks_for(self, package: Distribution) -> bool:
        return package.name.lower().replace("_", "-") in self.packages


def _components() -> list[Component]:
    table = msgspec.toml.decode((TEXTS / "components.toml").read_bytes(), type=dict[str, list[Component]])
    return table["component"]


def _licence_files(package: Distribution) -> dict[PurePath, Path]:
    """By their paths inside the package's metadata."""
    return {
        PurePath(*file.parts[1:]): Path(file.locate())
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and LICENCE_FILE.search(str(PurePath(*file.parts[1:])))
    }


def _crates(component: Component) -> list[str]:
    """A line for each Rust crate that the package's own bill of materials says is compiled into it."""
    files = [each for each in distribution(component.crates_of).files or () if "sboms" in each.parts]
    crates = [crate for each in files for crate in json.loads(each.read_binary())["components"]]
    if not crates:
        raise Unlicensed(f"{component.crates_of} does not say what is compiled into it.")
    lines = []
    for crate in (each for each in crates if each.get("scope") != "excluded"):
        terms = " ".join(" AND ".join(each["expression"] for each in crate.get("licenses", ())).split())
        if not all(set(re.findall(r"[\w.-]+", part)) & set(component.texts) for part in terms.split(" AND ")):
            raise Unlicensed(f"The crate {crate['name']} is under “{terms}”, for which there is no text.")
        authors = re.sub(r" <.*?>", "", crate.get("author") or "its authors")
        lines.append(f"{crate['name']} {crate['version']}: {authors} ({terms})")
    return lines


def _is_pythons(name: str, source: Path) -> bool:
    is_module = source.suffix in (".py", ".pyd") or source.parent.name == "lib-dynload"
    in_library = source.is_relative_to(PYTHON) and "site-packages" not in source.parts
    return (is_module and in_library) or name == "base_library.zip"


def _trace(files: Iterable[tuple[str, Path]]) -> tuple[list[Distribution], list[Component]]:
    installed = {Path(file.locate()).resolve(): each for each in distributions() for file in each.files or ()}
    known = _components()
    licensed = {each for each in set(installed.values()) if _licence_files(each)}
    packages, components, unknown = set(), set(), []
    for name, path in files:
        source = path.resolve()
        package = installed.get(source)
        covering = [each for each in known if each.covers(name, package)]
        if source.suffix in FONTS:
            is_covered = any(each.files for each in covering)
        else:
            is_own = any(map(source.is_relative_to, OWN))
            is_covered = bool(covering) or package in licensed or is_own or _is_pythons(name, source)
        if not is_covered:
            unknown.append(f"{name} (from {source})")
        components.update(covering)
        if package:
            packages.add(package)
    if unknown:
        raise Unlicensed(
            "No licence is known for these files. Leave them out in packaging/contents.py, or describe them "
            "in packaging/licences/components.toml.\n" + "\n".join(unknown)
        )
    return sorted(packages, key=lambda each: each.name.lower()), [c for c in known if c in components]


def write_notices(files: Iterable[tuple[str, Path]], folder: Path) -> None:
    """`files` are each one's name in the program, and where it was taken from."""
    packages, components = _trace(files)
    entries = [PREFACE]

    def add(title: str, notice: str, texts: dict[PurePath, Path]) -> None:
        for name, source in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
        lines = [title, "-" * len(title), notice, *(f"    {name.as_posix()}" for name in texts)]
        entries.append("\n".join(filter(None, lines)))

    add(f"Python {platform.python_version()}", "", {PurePath("Python/LICENSE.txt"): PYTHON / "LICENSE.txt"})
    for package in packages:
        # Some of Qt's wheels hold only its commercial licence, which is not the one that applies.
        if not any(each.speaks_for(package) for each in components):
            texts = {package.name / name: source for name, source in _licence_files(package).items()}
            add(f"{package.name} {package.version}", "", texts)
    for each in components:
        versions = sorted({package.version for package in packages if each.speaks_for(package)})
        texts = {PurePath("texts", f"{name}.txt"): TEXTS / f"{name}.txt" for name in each.texts}
        notice = "\n".join([each.notice, *(_crates(each) if each.crates_of else ())])
        add(" ".join([each.name, *versions]), notice, texts)
    (folder / "NOTICES.txt").write_text("\n\n\n".join(entries) + "\n", encoding="utf-8")
