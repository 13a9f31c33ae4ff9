"""The list of the campaign's handouts, over the GM's map. A click on one shows it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QKeyEvent, QPainter, QPixmap, QWheelEvent
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from battlemat import theme
from battlemat.canvas.handout_picture import HandoutPicture, as_image
from battlemat.gm.files.campaign_files import choose_file, pictures_folder
from battlemat.gm.table.handout_dialog import HandoutDialog
from battlemat.gm.table.handouts import Handouts, title_of
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.job import JobBar, Progress
from battlemat.widgets.plain import STRETCH, button, caption, column, frame, label, row, styled, tooltip
from battlemat_core.commands.handouts import RemoveHandout
from battlemat_core.game import Game
from battlemat_core.importers.files import read_file
from battlemat_core.importers.pictures import MAX_MEGABYTES, PATTERNS, read_picture
from battlemat_core.model.handouts import Handout
from battlemat_core.refusal import Refusal

Source = Callable[[], bytes]
WIDTH, ROW = 370, 66
THUMBNAIL = QSize(72, 50)
BELOW = 64  # pixels left for the notice


def _read(source: Source, progress: Progress) -> bytes:
    read_picture(data := source(), progress)
    return data


def _thumbnail(picture: object, text: str = "") -> QIcon:
    made = QPixmap(THUMBNAIL * 2)
    made.fill(QColor(theme.PAPER if text else theme.GROUND))
    with QPainter(made) as painter:
        if isinstance(picture, QImage):
            box = picture.rect()
            box.setSize(box.size().scaled(made.size(), Qt.AspectRatioMode.KeepAspectRatio))
            box.moveCenter(made.rect().center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(box, picture)
        painter.setPen(QColor(theme.INK))
        painter.setFont(theme.font(16))
        painter.drawText(made.rect().adjusted(8, 6, -8, -6), Qt.TextFlag.TextWordWrap, text[:200])
    return QIcon(made)


def _icon_button(icon: str, name: str, made: QPushButton) -> QPushButton:
    made.setIcon(theme.icon(icon))
    made.setAccessibleName(name)
    made.setToolTip(tooltip(name))
    made.setFixedWidth(32)
    return made


class HandoutsPanel(QFrame):
    def __init__(self, game: Game, stage: Stage, handouts: Handouts) -> None:
        super().__init__(stage)
        styled(self, "float")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._game, self._stage, self._handouts, self._file = game, stage, handouts, game.file
        self._listed: dict[str, Handout] | None = None
        self.cards: dict[str, QPushButton] = {}
        self._thumbnails: dict[str, QIcon] = {}
        self.reader = HandoutPicture(
            stage.battle_scene.pictures.fetch, partial(as_image, side=2 * THUMBNAIL.width()), self
        )
        self.reader.arrived.connect(self._take_thumbnail)
        self.jobs = JobBar(stage)
        self._list, self._hint = QScrollArea(), label(role="muted", wrap=True)
        self._list.setWidgetResizable(True)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._new = button(self.tr("Picture…"), self._choose_picture)
        top = row(
            label(self.tr("Handouts"), "strong"), STRETCH, self._new, button(self.tr("Text…"), self._edit),
            _icon_button("close", self.tr("Close"), button("", self.dismiss)),
        )  # fmt: skip
        self.setLayout(column(top, self._hint, self._list, gap=8, margin=(12, 10)))
        self.hide()
        game.subscribe(lambda battle, events: self._follow())
        stage.moved.connect(self.place)
        stage.escaped.connect(self.dismiss)

    def open(self, at: str = "") -> None:
        self.show()
        self.raise_()
        self._follow()
        self.place()
        if at in self.cards:
            self._list.ensureVisible(0, list(self.cards).index(at) * ROW + ROW // 2)
        self.cards.get(at, self).setFocus()

    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self._stage):
            self._stage.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.dismiss() if event.key() == Qt.Key.Key_Escape else event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Or the map would zoom at the list's end."""
        event.accept()

    def place(self) -> None:
        """Under the bar of the tool in hand, if that reaches so far."""
        if self.isVisible():
            room = self._stage.size()
            left, top, bar = max(0, room.width() - WIDTH - 10), 10, self._stage.bubble.bar
            if bar and bar.isVisible() and bar.geometry().right() >= left and bar.width() > bar.height():
                top = bar.geometry().bottom() + 8
            height = min(room.height() - top - BELOW, 104 + ROW * len(self.cards))
            self.setGeometry(QRect(left, top, WIDTH, height))

    def _follow(self) -> None:
        if self._file is not self._game.file:
            self._file = self._game.file
            self.jobs.call_off()
        if self.isHidden() or self._listed == self._game.campaign.handouts:
            return
        self._listed, self.cards = self._handouts.in_order(), {}
        self._hint.setText(
            self.tr("Click one to show it to the players. Only you see this list.")
            if self._listed
            else self.tr("Add a picture or a text to show to the players, or drop a picture here.")
        )
        rows = [self._row(number, *each) for number, each in enumerate(self._listed.items(), 1)]
        scrolled = self._list.verticalScrollBar().value()
        if old := self._list.takeWidget():
            # One of its buttons may be in the middle of its click.
            old.setParent(self)
            old.deleteLater()
        self._list.setWidget(frame(column(*rows, STRETCH, gap=0), "panel"))
        self._list.setVisible(bool(rows))
        self._list.verticalScrollBar().setValue(scrolled)
        self.place()
        self._show_thumbnails()

    def _row(self, number: int, id: str, handout: Handout) -> QWidget:
        title = self._title(number, handout)
        self.cards[id] = card = button("", partial(self._show, id), "chooser")
        card.setText(" " + caption(card.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 145)))
        card.setAccessibleName(title)
        card.setToolTip(tooltip(title))
        card.setIconSize(THUMBNAIL)
        card.setIcon(_thumbnail(None, "" if handout.picture else handout.text))
        edit = _icon_button("pencil", self.tr("Edit"), button("", partial(self._edit, id)))
        remove = partial(self._stage.commands.attempt, RemoveHandout(id))
        delete = _icon_button("delete", self.tr("Delete"), button("", remove))
        made = frame(row(card, edit, delete, gap=4))
        made.setFixedHeight(ROW)
        return made

    def _title(self, number: int, handout: Handout) -> str:
        title = title_of(handout) or self.tr("A picture")
        return f"{number}. {title}"

    def _show_thumbnails(self) -> None:
        """They are read one after another, so that only one whole picture is in memory."""
        pictures = {id: each.picture for id, each in (self._listed or {}).items() if each.picture}
        for id, hash in pictures.items():
            if hash in self._thumbnails:
                self.cards[id].setIcon(self._thumbnails[hash])
        self.reader.want(next((hash for hash in pictures.values() if hash not in self._thumbnails), None))

    def _take_thumbnail(self) -> None:
        self._thumbnails[self.reader.hash or ""] = _thumbnail(self.reader.made)
        self._show_thumbnails()

    def _show(self, id: str) -> None:
        self.dismiss()
        self._handouts.show(id)

    def _edit(self, id: str | None = None) -> None:
        dialog = HandoutDialog(self._game, self._stage, id)
        dialog.show_wanted.connect(self._show)
        dialog.show()

    def _choose_picture(self) -> None:
        kinds = self.tr("Pictures") + f" ({PATTERNS})"
        choose_file(self._stage, self.tr("A handout"), pictures_folder(), kinds, self._take_file)

    def _take_file(self, path: Path) -> None:
        self.take([(partial(read_file, path, MAX_MEGABYTES), path.stem)])

    def take(self, pictures: Sequence[tuple[Source, str]], troubles: Sequence[str] = ()) -> None:
        """Each with its name, one after another."""
        if not pictures:
            if troubles:
                self._stage.say("\n".join(troubles), [Offer(self.tr("OK"), lambda: None)])
            return
        (source, name), *rest = pictures

        def keep(result: object) -> None:
            try:
                if not isinstance(result, bytes):
                    raise cast(Refusal, result)
                self._handouts.keep_picture(result, name)
            except Refusal as refusal:
                words = self._stage.wording.refusals.message(refusal)
                self.take(rest, [*troubles, f"{name}: {words}" if name else words])
            else:
                self.take(rest, troubles)

        self.jobs.run(self.tr("Reading the picture…"), partial(_read, source), keep)
