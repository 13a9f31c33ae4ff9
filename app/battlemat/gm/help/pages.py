"""Where the manual's pages are, and in what order a GM is offered them."""

from pathlib import Path

from battlemat_core.importers.shipped import ASSETS

# An installed program has docs/ among its assets. A checkout has it at the top.
_INSTALLED = Path(str(ASSETS)).resolve() / "manual"
FOLDER = _INSTALLED if _INSTALLED.is_dir() else _INSTALLED.parents[2] / "docs"
KEYS = "keys"  # the page that is made from the menus
# The others are for programmers, and only links lead to them.
FOR_THE_GM = (
    "playing", "places", "maps", "light", "importing", "co-gm", "projector", "phones", "history", "export",
    "report", "rules", "installing",
)  # fmt: skip


def contents(language: str) -> list[str]:
    """Paths within the folder. Pages in the reader's language come first, and the keys after the first."""
    english = [f"{name}.md" for name in FOR_THE_GM]
    translated = sorted(each.relative_to(FOLDER).as_posix() for each in FOLDER.glob("*/*.md"))
    pages = sorted(english + translated, key=lambda page: not page.startswith(f"{language}/"))
    return [pages[0], KEYS, *pages[1:]]


def linked(page: str, link: str) -> str | None:
    """The file that a link on a page leads to, if the manual holds it."""
    target = ((FOLDER / page).parent / link).resolve()
    is_held = target.is_relative_to(FOLDER) and target.is_file()
    return target.relative_to(FOLDER).as_posix() if is_held else None
