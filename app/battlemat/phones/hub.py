"""The phones at the table, as the GM's window sees them. Nothing listens until `start`."""

import errno
import socket
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from PySide6.QtCore import QObject, QSettings, Signal

from battlemat.canvas.pictures import Pictures
from battlemat.phones.roster import Roster
from battlemat.settings import LANGUAGES
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.rules.battlefield import Battlefield

if TYPE_CHECKING:
    from battlemat.phones.server import Server
    from battlemat.phones.sessions import PhoneSessions


class PhoneError(Exception):
    """Why the server could not start, as a sentence."""


class Entry(NamedTuple):
    """A phone that is connected, seated or asking for a seat."""

    id: str
    is_connected: bool
    creature: str | None  # by name, as is the wish
    wish: str | None


class Phones(QObject):
    changed = Signal()  # on or off, or a phone came, went or was seated
    seat_wanted = Signal()

    def __init__(
        self, game: Game, pictures: Pictures, settings: QSettings, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._game, self._pictures, self._file = game, pictures, game.file
        self._roster = Roster(settings, str(game.file.path.resolve()))
        self._server: Server | None = None
        self._room: PhoneSessions | None = None
        game.subscribe(lambda battle, events: self._follow_file())

    @property
    def url(self) -> str | None:
        return f"http://{self._server.address}/{self._server.secret}/" if self._server else None

    @property
    def count(self) -> int:
        return sum(entry.is_connected for entry in self.entries())

    @property
    def address(self) -> tuple[str, int]:
        """Where it listens, or last did. Before the first time there is no host."""
        return self._roster.address

    @property
    def is_busy(self) -> bool:
        """Whether something is yet to be painted or sent."""
        return self._room is not None and self._room.is_busy

    def entries(self) -> list[Entry]:
        guests, places = self._room.guests if self._room else {}, self._roster.places

        def name(id: str | None) -> str | None:
            campaign, shown = self._game.campaign, self._game.screens.shown or ""
            if id and shown in campaign.battles and id in campaign.battles[shown].tokens:
                return Battlefield(campaign, shown).name(id)
            return campaign.creatures[id].name if id and id in campaign.creatures else None

        return [
            Entry(
                id,
                id in guests and guests[id].link is not None,
                name(places[id].creature) if id in places else None,
                name(guests[id].wish) if id in guests else None,
            )
            for id in dict.fromkeys((*places, *guests))
        ]

    def start(self, host: str, port: int) -> str:
        """Returns the address that phones join at. Port 0 picks a free one."""
        # aiohttp takes a while to load, and most evenings need none of it.
        from battlemat.phones.server import Server
        from battlemat.phones.sessions import PhoneSessions

        host = "127.0.0.1" if host == "localhost" else host
        if self.url and (host, port) == self.address:
            return self.url
        listener = self._listen(host, port)
        # A move to another address is not told as off and on, which would change the battle that is shown.
        self._shut()
        self._roster.remember(*listener.getsockname())
        tongues = self._tongues()
        words = {code: each.phone.page() | {"language": LANGUAGES[code]} for code, each in tongues.items()}
        self._room = room = PhoneSessions(self._game, self._pictures, self._roster, tongues)
        old_code = [each.phone.old_code() for each in tongues.values()]
        self._server = Server(
            listener, self._roster.secret, msgspec.json.encode(words), old_code, room.heard.emit
        )
        room.publish = partial(setattr, self._server, "pictures")
        room.changed.connect(self.changed)
        room.seat_wanted.connect(self.seat_wanted)
        self.changed.emit()
        assert self.url
        return self.url

    def _listen(self, host: str, port: int) -> socket.socket:
        from battlemat.phones.addresses import addresses

        known = [address.host for address in addresses()]
        if host not in known:
            text = self.tr("“{host}” is not one of this computer's addresses. Choose one of: {known}.")
            raise PhoneError(text.format(host=host, known=", ".join(known)))
        try:
            return socket.create_server((host, port))
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                text = self.tr("Port {port} is in use by another program. Choose another.")
            else:
                text = self.tr("This computer does not let Battlemat use port {port}. Choose another.")
            raise PhoneError(text.format(port=port)) from None

    def _tongues(self) -> dict[str, Wording]:
        tongues = {code: Wording(code) for code in LANGUAGES}
        for wording in tongues.values():
            wording.measure_by(self._game)
        return tongues

    def stop(self) -> None:
        if self._server:
            self._shut()
            self.changed.emit()

    def _shut(self) -> None:
        if self._server and self._room:
            self._server.stop()
            self._room.close()
            self._room.deleteLater()
            self._server = self._room = None

    def accept(self, phone: str) -> None:
        guest = self._room.guests.get(phone) if self._room else None
        if guest and guest.wish:
            self._roster.seat(phone, guest.wish)
            guest.wish = None
            self._tell()

    def unseat(self, phone: str) -> None:
        """It also turns down what the phone has asked for."""
        if self._room and phone in self._room.guests:
            guest = self._room.guests[phone]
            guest.wish, guest.is_refused = None, guest.wish is not None
        self._roster.unseat(phone)
        self._tell()

    def renew(self) -> None:
        """A new code. Every phone is cut off and loses its seat."""
        self._roster.renew()
        if self._server and self._room:
            self._server.renew(self._roster.secret)
            self._room.forget_all()
        self._tell()

    def _tell(self) -> None:
        if self._room:
            self._room.refresh()
        self.changed.emit()

    def _follow_file(self) -> None:
        """Seats belong to a campaign: they go along to a copy made by Save As, and to no other."""
        old, new = self._file, self._game.file
        if old is not new:
            self._file = new
            is_copy = (old.head, old.campaign) == (new.head, new.campaign)
            self._roster.turn_to(str(new.path.resolve()), is_copy)
            for guest in self._room.guests.values() if self._room and not is_copy else ():
                guest.wish = guest.play = None
            self.changed.emit()
