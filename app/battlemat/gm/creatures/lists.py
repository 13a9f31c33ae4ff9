"""Lists of creatures that are dropped, pasted or chosen, and the bestiary going out as one."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QUrl, Signal

from battlemat.gm.files.campaign_files import choose_file
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER
from battlemat_core.game import Game
from battlemat_core.importers.files import read_file
from battlemat_core.importers.lists.kinds import MAX_MEGABYTES, SUFFIXES, is_json, lists_among
from battlemat_core.refusal import Refusal
from battlemat_core.storage.places import written_whole

if TYPE_CHECKING:
    from battlemat.gm.creatures.list_dialog import ListDialog

PASSED_ON = "application/x-battlemat-after-a-list"


def has_rows(data: QMimeData) -> bool:
    """A spreadsheet also offers its cells as a picture, which is not what was meant."""
    text = "" if data.hasUrls() else data.text().strip()
    if is_json(text[:400].encode(errors="replace")):
        return '"hit_points"' in text
    return "\t" in text or ("\n" in text and any(each in text for each in "|;,"))


class Lists(QObject):
    bestiary_filled = Signal()

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage = game, stage
        self.dialog: ListDialog | None = None

    def choose(self) -> None:
        patterns = " ".join(f"*{each}" for each in (*SUFFIXES, ".json"))
        kinds = self.tr("Lists of creatures") + f" ({patterns});;" + self.tr("All files") + " (*)"
        choose_file(self._stage, self.tr("Import a list"), self._game.file.path.parent, kinds, self.open)

    def take(self, data: QMimeData, pass_on: Callable[[QMimeData], object]) -> bool:
        """Whether it holds a list. Other files that came with it are passed on after the import."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        # A folder that is passed on still holds the lists that have just been offered.
        if data.hasFormat(PASSED_ON):
            return False
        if lists := lists_among(files):
            rest = QMimeData()
            rest.setData(PASSED_ON, b"")
            rest.setUrls([QUrl.fromLocalFile(each) for each in files if each not in lists])
            if len(files) == 1 and lists == files:
                self.open(lists[0])
            else:
                self._offer_each(lists, lambda: pass_on(rest) if rest.urls() else None)
        elif has_rows(data):
            self.open(data.text())
        return bool(lists) or has_rows(data)

    def _offer_each(self, paths: list[Path], then: Callable[[], object]) -> None:
        """One that is closed, or cannot be read, gives way to the next."""
        stage, file, unread = self._stage, self._game.file, []

        def offer_next() -> None:
            if self._game.file is not file or not stage.isVisible():
                return
            while paths:
                path = paths.pop(0)
                try:
                    dialog = self._show(path, offer_next)
                except Refusal as refusal:
                    unread.append(f"{path.name}: {stage.wording.refusals.message(refusal)}")
                    stage.say("\n".join(unread), near=CORNER)
                else:
                    dialog.setWindowTitle(f"{dialog.windowTitle()}: {path.name}")
                    dialog.rejected.connect(lambda: offer_next() if self.dialog else None)
                    return
            then()

        offer_next()

    def open(self, source: Path | str, as_party: bool = False) -> None:
        with self._stage.commands.explaining():
            self._show(source, lambda: None, as_party)

    def _show(self, source: Path | str, then: Callable[[], object], as_party: bool = False) -> "ListDialog":
        from battlemat.gm.creatures.list_dialog import ListDialog
        from battlemat_core.importers.lists.reading import open_list

        def done() -> None:
            if made.target.currentData() == "bestiary":
                self.bestiary_filled.emit()
            then()

        data = read_file(source, MAX_MEGABYTES) if isinstance(source, Path) else source
        opened = open_list(self._game.campaign.ruleset, data)
        # Forgotten first, so that closing it does not bring up the lists that came with it.
        former, self.dialog = self.dialog, None
        if former:
            former.reject()
            former.deleteLater()
        self.dialog = made = ListDialog(self._game, self._stage, opened, done, as_party)
        made.show()
        made.activateWindow()
        return made

    def export(self) -> None:
        start = self._game.file.path.with_name(self.tr("Bestiary") + ".xlsx")
        kinds = self.tr("Spreadsheets") + " (*.xlsx)"
        choose_file(self._stage, self.tr("Export the bestiary"), start, kinds, self.write, "xlsx")

    def write(self, path: Path) -> None:
        from battlemat.export.writing import check_name
        from battlemat.wording.lists import ListWords
        from battlemat_core.importers.lists.writing import as_workbook

        wording, campaign = self._stage.wording, self._game.campaign
        headings = ListWords(wording.terms.language).fields(campaign.ruleset)
        sides: dict[str, str] = {
            each.side: wording.terms.side(each.side) for each in campaign.bestiary.values()
        }
        with self._stage.commands.explaining(CORNER):
            check_name(path, (".xlsx",), self._game.file.path)
            with written_whole(path) as partial:
                partial.write_bytes(as_workbook(campaign, wording.language, headings, sides))
            self._stage.say(self.tr("The bestiary is saved as {file}.").format(file=path.name), near=CORNER)
