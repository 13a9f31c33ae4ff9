"""Where the GM switches phones on, shows the code and seats the players."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QLineEdit, QScrollArea, QWidget

from battlemat import theme
from battlemat.phones.addresses import addresses
from battlemat.phones.code import qr_code
from battlemat.phones.hub import Entry, PhoneError, Phones
from battlemat.phones.roster import DEFAULT_PORT
from battlemat.widgets.numbers import NumberBox
from battlemat.widgets.plain import (
    STRETCH,
    Choice,
    Elided,
    Piece,
    button,
    column,
    frame,
    label,
    row,
    size_dialog,
    styled,
)
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.refusal import Refusal

CODE_SIDE = 288


class PhonesDialog(QDialog):
    code_wanted = Signal(object)  # a QImage to put on the projector, or None to take it off

    def __init__(self, phones: Phones, game: Game, wording: Wording, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Phones"))
        self._phones, self._game = phones, game
        self._url: str | None = None
        self._entries: list[Entry] | None = None
        self.switch = button("", self._toggle)
        self.network = Choice(self.tr("Network"), lambda host: self._move())
        self._refusals = wording.refusals
        self.port = NumberBox(self.tr("Port"), wording.terms, 1, 65535)
        self.port.setFixedWidth(64)
        self.port.editingFinished.connect(self._move)
        self.trouble = label(role="warning", wrap=True)
        self.trouble.hide()
        self.code = styled(QLabel(), "float")
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.code.setFixedSize(CODE_SIDE, CODE_SIDE)
        self.link = QLineEdit()
        self.link.setReadOnly(True)
        self.link.setAccessibleName(self.tr("Address for the phones"))
        self.link.setFont(theme.font(10))
        self.projected = QCheckBox(self.tr("Show the code on the projector"))
        self.projected.toggled.connect(self._project)
        self.lock = QCheckBox(self.tr("Lock the table"))
        self.lock.setToolTip(self.tr("The players can look, but not act."))
        self.lock.clicked.connect(lambda: game.screens.set(locked=self.lock.isChecked()))
        self.renew = button(self.tr("Renew the code"), phones.renew)
        self.renew.setToolTip(self.tr("Every phone is cut off, and must scan the new code."))
        self.list = QScrollArea()
        self.list.setWidgetResizable(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.advice = label(role="muted", wrap=True)
        self._lay_out()
        phones.changed.connect(self._follow)
        unsubscribe = game.subscribe(lambda battle, events: self._follow_lock())
        self.destroyed.connect(lambda: unsubscribe())
        self._list_networks()
        self._follow()
        self._follow_lock()

    def _lay_out(self) -> None:
        top = row(self.switch, 8, label(self.tr("Network"), "muted"), self.network, 4)
        top.setStretchFactor(self.network, 1)
        top.addWidget(label(self.tr("Port"), "muted"))
        top.addWidget(self.port)
        left = frame(column(self.code, self.link, self.projected, STRETCH, gap=8))
        left.setFixedWidth(CODE_SIDE)
        heading = label(self.tr("At the table").upper(), "heading")
        right = column(heading, self.list, self.advice, row(self.lock, STRETCH, self.renew), gap=8)
        right.setStretchFactor(self.list, 1)
        self.setLayout(column(top, self.trouble, row(left, right, gap=18), gap=12, margin=(16, 14)))
        size_dialog(self, 800, 440)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_networks()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.projected.setChecked(False)

    def _list_networks(self) -> None:
        """Afresh, since a laptop moves from one network to another."""
        alone = self.tr("this computer only")
        names = {
            each.host: f"{each.host} · {alone if each.is_loopback else each.interface}"
            for each in addresses()
        }
        host, port = self._phones.address
        self.network.offer(names, host)
        self.port.setText(str(port))

    def _toggle(self) -> None:
        if self._phones.url:
            self._phones.stop()
        else:
            self._start()

    def _move(self) -> None:
        host, port = self._phones.address
        if self._phones.url and (self.network.currentData(), self.port.text()) != (host, str(port)):
            self._start()

    def _start(self) -> None:
        try:
            self._phones.start(self.network.currentData() or "", self.port.whole() or DEFAULT_PORT)
        except (PhoneError, Refusal) as error:
            self.trouble.setText(self._refusals.message(error) if isinstance(error, Refusal) else str(error))
            self.trouble.show()

    def _project(self) -> None:
        self.code_wanted.emit(qr_code(self._url) if self._url and self.projected.isChecked() else None)

    def _follow_lock(self) -> None:
        self.lock.setChecked(self._game.screens.state.locked)

    def _follow(self) -> None:
        url, entries = self._phones.url, self._phones.entries()
        # Rows keep their places, since the GM clicks one Accept after another.
        places = {each.id: index for index, each in enumerate(self._entries or ())}
        entries.sort(key=lambda each: places.get(each.id, len(places)))
        self.switch.setText(self.tr("Switch off") if url else self.tr("Switch on"))
        styled(self.switch, "" if url else "primary")
        self.projected.setEnabled(url is not None)
        if url != self._url or self._entries is None:
            self._url = url
            self._show_code()
        if entries != self._entries:
            self._entries, scrolled = entries, self.list.verticalScrollBar().value()
            # A button of the old list may be in the middle of its click.
            if old := self.list.takeWidget():
                old.setParent(self)
                old.deleteLater()
            self.list.setWidget(frame(column(*map(self._row, entries), STRETCH), "panel"))
            self.list.verticalScrollBar().setValue(scrolled)
        self.advice.setText(self._advice())
        self.advice.setVisible(not self._phones.count)

    def _show_code(self) -> None:
        self.link.setText(self._url or "")
        self.link.setCursorPosition(0)
        if self._url is None:
            self.code.setPixmap(theme.icon("cellphone-off", theme.DIM).pixmap(72))
            self.projected.setChecked(False)
            return
        self.trouble.hide()
        self._list_networks()
        # A whole number of pixels to a module keeps it sharp.
        ratio = self.devicePixelRatioF()
        code = qr_code(self._url, int((CODE_SIDE - 2) * ratio) // qr_code(self._url, 1).width())
        code.setDevicePixelRatio(ratio)
        self.code.setPixmap(QPixmap.fromImage(code))
        if self.projected.isChecked():
            self._project()

    def _advice(self) -> str:
        if self._url is None:
            return self.tr(
                "Players scan a code and play on their own phones, with nothing to install. "
                "Until you switch on, nothing listens on the network."
            )
        if self._phones.address[0].startswith("127."):
            return self.tr("No phone can reach this address. Join the phones' Wi-Fi, and choose it above.")
        return self.tr(
            "No phone has connected. If the page does not open:\n"
            "• The phone must be on the same Wi-Fi as this computer, not on mobile data or a VPN.\n"
            "• Guest Wi-Fi often keeps devices apart. Use the main one, or a phone's hotspot.\n"
            "• This computer's firewall must let in TCP port {port}.\n"
            "• If this computer is on several networks, choose another above."
        ).format(port=self._phones.address[1])

    def _row(self, entry: Entry) -> QWidget:
        icon = QLabel()
        shape, colour = ("cellphone", theme.GOOD) if entry.is_connected else ("cellphone-off", theme.DIM)
        icon.setPixmap(theme.icon(shape, colour).pixmap(20))
        text = entry.creature or self.tr("Looking on")
        if entry.wish:
            text = self.tr("{name}: asked for").format(name=entry.wish)
        pieces: list[Piece] = [icon, Elided(text, "strong" if entry.creature or entry.wish else "muted")]
        if not entry.is_connected:
            pieces.append(label(self.tr("away"), "muted"))
        if entry.wish:
            pieces.append(button(self.tr("Accept"), partial(self._phones.accept, entry.id), "primary"))
        if entry.creature or entry.wish:
            words = self.tr("Unseat") if entry.creature else self.tr("Refuse")
            pieces.append(button(words, partial(self._phones.unseat, entry.id)))
        made = frame(row(*pieces, gap=8, margin=(8, 5)), "float")
        made.setMinimumHeight(42)
        return made
