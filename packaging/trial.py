"""Uses an installed Battlemat from outside, in an empty folder, and exits at the first fault."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import tomllib
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets" / "battlemat_assets"
DOCS = ROOT / "docs"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
CAMPAIGN = "Брод у мельницы.battlemat"
EXPORTS = {
    "map.png": b"\x89PNG",
    "map.jpg": b"\xff\xd8",
    "map.pdf": b"%PDF",
    "pages.pdf --print": b"%PDF",
    "report.html": b"<!doctype html",
}
PATIENCE = 60  # seconds


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The installed program is faulty: {fault}")


def files_in(folder: Path) -> set[str]:
    files = (each for each in folder.rglob("*") if each.is_file() and "__pycache__" not in each.parts)
    return {each.relative_to(folder).as_posix() for each in files}


def check_assets(installed: Path) -> None:
    sources = {name: ASSETS / name for name in files_in(ASSETS) - {"__init__.py"}}
    sources |= {f"manual/{name}": DOCS / name for name in files_in(DOCS)}
    for name, source in sorted(sources.items()):
        copy = installed / name
        require(copy.is_file() and copy.read_bytes() == source.read_bytes(), f"it lacks {name}")


class Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self._program, self._folder = program, folder
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "QT_"))}
        self._environment = inherited | {"BATTLEMAT_HOME": str(folder / "data")}

    def _run(self, *words: str, given: str = "") -> str:
        done = subprocess.run(
            [self._program, *words],
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=self._folder,
            env=self._environment,
            timeout=PATIENCE,
        )
        require(done.returncode == 0, f"`{' '.join(words)}` exited with {done.returncode}\n{done.stderr}")
        return done.stdout

    def commands(self) -> None:
        require(self._run("--version").split() == ["Battlemat", VERSION], "it is of another version")
        self._run("demo", CAMPAIGN)
        state = json.loads(self._run("script", CAMPAIGN, given='{"ask": "state"}\n'))
        require(state.get("creatures"), f"the sample has nobody in it: {state}")
        for words, start in EXPORTS.items():
            name, *options = words.split()
            self._run("export", CAMPAIGN, name, *options)
            require((self._folder / name).read_bytes().lower().startswith(start.lower()), f"{name} is wrong")
        self._run("import", "new.battlemat", "map.jpg")

    def importers(self) -> None:
        """Each of these needs a library that is imported only when its file is met."""
        import xlsxwriter
        from PIL import Image

        Image.radial_gradient("L").convert("RGB").save(self._folder / "map.avif")
        with xlsxwriter.Workbook(self._folder / "list.xlsx") as book:
            sheet = book.add_worksheet()
            for number, row in enumerate((("Name", "HP"), ("Bog troll", 31))):
                sheet.write_row(number, 0, row)
        (self._folder / "list.csv").write_text("Имя;Хиты\nБолотная ведьма;17\nСтарый водяной;9\n", "cp1251")
        for name in ("map.pdf", "map.avif", "list.xlsx", "list.csv"):
            self._run("import", "new.battlemat", name)
        species = json.loads(self._run("script", "new.battlemat", given='{"ask": "bestiary"}\n'))["species"]
        found = {each["name"]: each["max_health"] for each in species.values()}
        require(
            found.items() >= {"Bog troll": 31, "Болотная ведьма": 17}.items(), f"lists are misread: {found}"
        )

    def window(self) -> None:
        # Qt's own log tells when a frame has gone to the screen.
        qt = {
            "QT_QPA_PLATFORM": "offscreen",
            "QT_LOGGING_RULES": "qt.widgets.painting=true",
            "QT_FORCE_STDERR_LOGGING": "1",
        }
        with subprocess.Popen(
            [self._program, CAMPAIGN, "--phones", "127.0.0.1:0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            cwd=self._folder,
            env=self._environment | qt,
        ) as running:
            watchdog = threading.Timer(PATIENCE, running.kill)
            watchdog.start()
            try:
                self._watch(running)
            finally:
                watchdog.cancel()
                running.kill()
        if (log := self._folder / "data" / "errors.log").exists():
            require(False, log.read_text(encoding="utf-8"))

    def _watch(self, running: "subprocess.Popen[str]") -> None:
        said = []
        for line in running.stdout or ():
            if "Flushing" in line and "GmWindow" in line:
                break
            said.append(line)
        else:
            require(False, "the window drew no frame\n" + "".join(said[-20:]))
        address = next(line.strip() for line in said if line.startswith("http://127.0.0.1:"))
        with build_opener(ProxyHandler({})).open(address, timeout=PATIENCE) as page:
            require(page.read() == (ASSETS / "phone" / "index.html").read_bytes(), "phones get another page")


def try_program(program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(program, Path(folder))
        trial.commands()
        trial.importers()
        trial.window()


if __name__ == "__main__":
    try_program(Path(sys.argv[1]).absolute())
