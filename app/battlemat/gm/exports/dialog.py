"""Exporting a picture, pages or a report, with a preview that follows the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QFileDialog, QPlainTextEdit

from battlemat.export.choices import TEXT_SUFFIXES, Kind, Progress, unwatched
from battlemat.export.printout import MOST_PAGES, Printout, printouts_of
from battlemat.export.recap import read_recap, recap_picture
from battlemat.export.report import report_html
from battlemat.export.snapshot import Picture, Stack, image_of
from battlemat.export.writing import write_bytes, write_pages, write_picture, write_report
from battlemat.gm.exports.encoding import copy_picture
from battlemat.gm.exports.form import ExportForm
from battlemat.gm.exports.preview import PREVIEW_PIXELS, Preview
from battlemat.gm.exports.progress import watched
from battlemat.gm.exports.subject import ExportSubject
from battlemat.gm.files.campaign_files import pictures_folder
from battlemat.gm.files.last_folders import keep_folder
from battlemat.gm.history.play_start_dialog import ask_where_play_began
from battlemat.widgets.plain import STRETCH, Choice, button, column, frame, label, row, size_dialog, styled
from battlemat.wording.recap import RecapWords
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.recap import Recap
from battlemat_core.refusal import Refusal

SETTLE_MS = 150
OVERVIEW = -1
KEYS_A_LEVEL = MOST_PAGES + 1  # in the list of pages


class ExportDialog(QDialog):
    saved = Signal(object)  # with the path
    copied = Signal(str)  # with the version, or recap

    def __init__(self, subject: ExportSubject, kind: Kind, is_clean: bool) -> None:
        super().__init__(subject.stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Export"))
        self._subject, self._pictures = subject, subject.stage.battle_scene.pictures
        self._wording = subject.stage.wording
        self._is_busy = False
        self.form, self.preview = ExportForm(subject, kind, is_clean), Preview()
        self.text = QPlainTextEdit()
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(self.tr("Preview"))
        self.page = Choice(self.tr("Page to preview"), lambda page: self._refresh())
        self.page.setMinimumWidth(130)
        self.summary, self.note = label(wrap=True), label(wrap=True)
        self._copy = button(self.tr("Copy"), self._begin_copying)
        self._save = button(self.tr("Save…"), self._begin_saving, "primary")
        self._save.setDefault(True)
        side = frame(column(self.form, 4, self.summary, self.note, STRETCH, gap=8))
        side.setFixedWidth(290)
        top = row(side, self.preview, self.text, gap=14)
        bottom = row(304, self.page, STRETCH, button(self.tr("Close"), self.reject), self._copy, self._save)
        self.setLayout(whole := column(top, bottom, gap=10, margin=(14, 12)))
        whole.setStretch(0, 1)
        size_dialog(self, 940, 520)

        self._settle = QTimer(self)
        self._settle.setSingleShot(True)
        self._settle.setInterval(SETTLE_MS)
        self._settle.timeout.connect(self._refresh)
        self.form.changed.connect(self._refresh_soon)
        subject.changed.connect(self._refresh_soon)
        subject.moved.connect(self._follow_view)
        subject.stage.window().installEventFilter(self)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The GM's window hides when the screen is handed to the players, and the preview must go with it."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.reject()
        return False

    def _refresh_soon(self) -> None:
        self._settle.start()

    def _follow_view(self) -> None:
        if self.form.follows_view:
            self._settle.start()

    def _snapshot(self) -> Stack:
        return Stack(self.form.levels(), self._pictures, self._wording, self.form.framing())

    def _picture(self, progress: Progress) -> Picture:
        if self.form.kind != "recap":
            return self._snapshot()
        return recap_picture(self._recap(progress), self._pictures, self._wording)

    def _recap(self, progress: Progress) -> Recap:
        return read_recap(self._subject.timeline(), progress, self.form.chosen_level, self.form.title)

    def _recap_text(self, progress: Progress) -> str:
        return RecapWords(self._wording.tongue).text(self._recap(progress))

    def _printouts(self) -> list[Printout]:
        form = self.form
        return printouts_of(form.levels(), self._pictures, self._wording, form.framing(), form.paper())

    def _refresh(self) -> None:
        if self._is_busy:
            return
        kind, is_fine = self.form.kind, True
        self._copy.setVisible(kind in ("picture", "recap"))
        self.preview.setVisible(not self.form.is_text)
        self.text.setVisible(self.form.is_text)
        self.page.setVisible(kind == "print")
        try:
            levels = self.form.levels()
            self.form.suit(levels[0])
            self._say(*self._note_on(levels))
            if kind == "print":
                self.preview.present(self._preview_pages())
            elif kind == "recap":
                self._preview_recap()
            else:
                self._sum_up_picture()
                self.preview.show_battle(levels, self._pictures, self._wording, self.form.framing())
        except Refusal as refusal:
            self.summary.clear()
            self.preview.present(QImage())
            self._say(self._wording.refusals.message(refusal), "warning")
            is_fine = False
        for control in (self._save, self._copy, self.page):
            control.setEnabled(is_fine)

    def _say(self, text: str, role: str) -> None:
        styled(self.note, role).setText(text)

    def _note_on(self, levels: list[Knowledge]) -> tuple[str, str]:
        known = levels[0]
        if self.form.is_clean:
            return self._note_on_clean_map(levels)
        if known.viewer == "gm":
            return self.tr("This shows what the players do not know."), "warning"
        if self.form.has_map and self._subject.view.knowledge.level not in known.levels:
            return self.tr(
                "The players do not know the level that you are looking at."
                " To export it, choose another version."
            ), "warning"
        if self.form.kind != "recap" and known.miniatures:
            return self.tr("Among real miniatures, the players' map has no tokens."), "muted"
        if not self.form.has_map and (left_out := self._subject.timeline().left_out()).rounds:
            words = self._wording.report.left_out(left_out.rounds, bool(left_out.marks))
            offer = self.tr("You can add them as you save.") if left_out.marks else ""
            return f"{words} {offer}".strip(), "warning"
        if not (self._subject.moment and self.form.has_map):
            return "", "muted"
        timeline, index = self._subject.moment
        if not timeline.is_public(index):
            return self.tr(
                "The players never saw the chosen moment. This is the nearest that they did."
            ), "warning"
        return self.tr("This is the moment chosen in the timeline."), "muted"

    def _note_on_clean_map(self, levels: list[Knowledge]) -> tuple[str, str]:
        game, cautions = self._subject.game, []
        whole = [game.campaign.battles[game.current].levels[each.level] for each in levels]
        if any(wall.kind == "secret" for level in whole for wall in level.walls.values()):
            cautions.append(self.tr("Secret doors are walls, but look for rooms behind them."))
        if any(level.background for level in whole):
            cautions.append(self.tr("Look for secrets in the map's own picture."))
        if count := self.form.rooms_left_out:
            cautions.append(self._wording.report.rooms_left_out(count))
        words = self.tr("This shows the ground whether or not the players have seen it.")
        return " ".join((words, *cautions)), "warning" if cautions else "muted"

    def _preview_recap(self) -> None:
        self.summary.setText(self.tr("The battle in brief, with only what the players know."))
        if self.form.is_text:
            self.text.setPlainText(self._recap_text(unwatched))
        else:
            self.preview.present(image_of(self._picture(unwatched)))

    def _sum_up_picture(self) -> None:
        snapshot = self._snapshot()
        width, height = snapshot.size.width(), snapshot.size.height()
        if self.form.kind == "report":
            self.summary.setText(
                self.tr("One web page with a picture and the log of each round, and a table of damage.")
            )
        else:
            self.summary.setText(self.tr("{width} × {height} pixels").format(width=width, height=height))
            self.form.resolution.setPlaceholderText(self._wording.terms.number(snapshot.zoom))

    def _preview_pages(self) -> QImage:
        printouts, number = self._printouts(), self._wording.terms.number
        pages: dict[int, str] = {}
        for index, each in enumerate(printouts):
            labels = {OVERVIEW: self.tr("All pages")} | {at: each.label(at) for at in range(each.count)}
            level = f"{each.level}: " if len(printouts) > 1 else ""
            pages |= {index * KEYS_A_LEVEL + at: level + text for at, text in labels.items()}
        self.page.offer(pages, self.page.currentData())
        index, page = divmod(int(self.page.currentData()) - OVERVIEW, KEYS_A_LEVEL)
        printout, page, last = printouts[index], page + OVERVIEW, printouts[-1]
        tiling = printout.tiling
        words = self.tr("Pages: {pages}\nThe map: {width} × {height} cm, on {across} × {down} pages")
        words = words.format(
            pages=sum(each.count for each in printouts), across=tiling.columns, down=tiling.rows,
            width=number(tiling.whole.width() / 100), height=number(tiling.whole.height() / 100),
        )  # fmt: skip
        self.summary.setText(f"{words}\n{last.left_out()}" if last.too_large else words)
        return printout.overview(PREVIEW_PIXELS) if page == OVERVIEW else printout.page_image(page)

    def _carry_out(self, work: Callable[[Progress], object], tell: Callable[[], object]) -> None:
        """The dialog closes when all went well, and otherwise keeps the choices for another try."""
        is_done, self._is_busy = False, True
        try:
            with watched(self) as progress:
                work(progress)
                is_done = True
        except Refusal as refusal:
            self._settle.stop()
            self._say(self._wording.refusals.message(refusal), "warning")
        finally:
            self._is_busy = False
        if is_done:
            tell()
            self.accept()

    def _once_play_is_marked(self, then: Callable[[], object]) -> None:
        if self.form.has_map or self.form.viewer == "gm":
            then()
        else:
            ask_where_play_began(self._subject.game, self._subject.stage, self, then)

    def _begin_copying(self) -> None:
        what = "recap" if self.form.kind == "recap" else self.form.version.currentData()
        self._once_play_is_marked(
            partial(self._carry_out, self._put_on_clipboard, partial(self.copied.emit, what))
        )

    def _put_on_clipboard(self, progress: Progress) -> None:
        if self.form.is_text:
            QGuiApplication.clipboard().setText(self._recap_text(progress))
        else:
            copy_picture(self._picture(progress), progress)

    def _begin_saving(self) -> None:
        self._once_play_is_marked(self._choose_file)

    def _choose_file(self) -> None:
        kind, pdf = self.form.kind, {"PDF (*.pdf)": "pdf"}
        pictures = {"PNG (*.png)": "png", "JPEG (*.jpg *.jpeg)": "jpg"}
        formats = {
            "picture": pictures | pdf,
            "recap": {"TXT (*.txt)": "txt"} if self.form.is_text else pictures,
            "print": pdf,
            "report": {"HTML (*.html)": "html"},
        }[kind]
        suffix = next(iter(formats.values()))
        levels = self.form.levels()
        titled = replace(levels[0], name=self.form.title or levels[0].name)
        name = self._subject.file_name(titled, kind == "picture", self.form.has_map and len(levels) == 1)
        start = pictures_folder() if pictures_folder().is_dir() else Path.home()
        chooser = QFileDialog(self, self.tr("Export"), str(start / f"{name}.{suffix}"), ";;".join(formats))
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(suffix)
        chooser.filterSelected.connect(lambda chosen: chooser.setDefaultSuffix(formats.get(chosen, suffix)))
        keep_folder(chooser)
        # Queued, so that the chooser has gone before the work begins.
        chooser.fileSelected.connect(self._save_as, Qt.ConnectionType.QueuedConnection)
        chooser.open()

    def _save_as(self, name: str) -> None:
        self._carry_out(partial(self._write, Path(name)), partial(self.saved.emit, Path(name)))

    def _write(self, path: Path, progress: Progress) -> None:
        campaign = self._subject.game.file.path
        if self.form.is_text:
            write_bytes(self._recap_text(progress).encode(), path, TEXT_SUFFIXES, campaign)
        elif self.form.kind in ("picture", "recap"):
            write_picture(self._picture(progress), path, campaign, progress)
        elif self.form.kind == "print":
            write_pages(self._printouts(), path, campaign, progress)
        else:
            timeline, viewer = self._subject.timeline(), self.form.viewer
            html = partial(
                report_html,
                timeline,
                viewer,
                self._pictures,
                self._wording,
                progress,
                self.form.chosen_level,
                self.form.title,
            )
            write_report(html, path, campaign)
