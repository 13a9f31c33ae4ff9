"""PyInstaller's recipe for Linux, Windows and macOS. `python3 packaging/bootstrap.py build` runs it."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

HERE, WORK, DIST = (Path(CONF[key]) for key in ("specpath", "workpath", "distpath"))
sys.path.insert(0, str(HERE))

from contents import UNUSED_MODULES, is_shipped_on_linux, is_used  # noqa: E402
from icons import write_icon  # noqa: E402
from notices import write_notices  # noqa: E402

ASSETS = HERE.parent / "assets" / "battlemat_assets"
CAMPAIGN_TYPE = "app.battlemat.campaign"
languages = [file.stem.removeprefix("battlemat_") for file in ASSETS.glob("translations/*.qm")]


def linked_to(binaries):
    return {library for binary in binaries for library, _ in get_imports(binary)}


found = Analysis(
    [str(HERE / "launch.py")],
    datas=[
        *collect_data_files("battlemat_assets", excludes=["manual"]),
        (str(HERE.parent / "docs"), "battlemat_assets/manual"),
        *copy_metadata("battlemat"),
    ],
    # The theme finds QtAwesome's font without importing it.
    hiddenimports=["battlemat_assets", "qtawesome"],
    excludes=UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if is_used(entry[0], languages)]
qt = [source for name, source, kind in files if kind in ("BINARY", "EXTENSION") and "PySide6" in name]
# The trial runs offscreen, so it would not notice that a desktop's plugin has lost a library.
if lost := [library for library in linked_to(qt) if not is_used(library, languages)]:
    sys.exit(f"This Qt needs {', '.join(lost)}, which packaging/contents.py leaves out.")
if sys.platform == "linux":
    modules = [source for name, source, kind in files if kind == "EXTENSION" and "PySide6" not in name]
    modules += [source for name, source, _ in files if name.startswith("libpython")]
    needed = linked_to(modules)
    # The system's libraries are those at the top; a package's own stay in its folder.
    files = [
        (name, source, kind)
        for name, source, kind in files
        if kind != "BINARY" or "/" in name or is_shipped_on_linux(name, needed)
    ]

# A link has no source, and neither has a namespace package.
everything = [*files, *found.pure, *found.scripts]
sources = [(name, Path(source)) for name, source, kind in everything if kind != "SYMLINK" and source != "-"]
write_notices(sources, DIST / "notices")

code = PYZ(found.pure)


def program(name, **options):
    # UTF-8, since Windows would otherwise fail to print a Russian name into a pipe.
    start = [("X utf8", None, "OPTION")]
    return EXE(code, found.scripts, start, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    icon = str(write_icon(ASSETS / "icon.svg", WORK / "battlemat.ico"))
    # A windowed program cannot write to a console, so the command line is a second one.
    programs = program("Battlemat", console=False, icon=icon), program("battlemat-cli", icon=icon)
    COLLECT(*programs, files, name="battlemat")
elif sys.platform == "darwin":
    # People keep only the .app, so it holds the notices too.
    texts = [each for each in (DIST / "notices").rglob("*") if each.is_file()]
    files += [(str(each.relative_to(DIST)), str(each), "DATA") for each in texts]
    BUNDLE(
        COLLECT(program("battlemat", console=False), files, name="battlemat"),
        name="Battlemat.app",
        icon=str(write_icon(ASSETS / "icon.svg", WORK / "battlemat.icns")),
        bundle_identifier="app.battlemat.Battlemat",
        version=version("battlemat"),
        info_plist={
            "CFBundleLocalizations": languages,
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "NSLocalNetworkUsageDescription": "Players' phones join the game over your local network.",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Battlemat campaign",
                    "CFBundleTypeIconFile": "battlemat.icns",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [CAMPAIGN_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": CAMPAIGN_TYPE,
                    "UTTypeDescription": "Battlemat campaign",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["battlemat"]},
                }
            ],
        },
    )
else:
    COLLECT(program("battlemat"), files, name="battlemat")
