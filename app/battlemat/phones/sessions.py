"""The phones that are connected: it hears their requests and keeps them told, all on Qt's thread."""

from collections import Counter, deque
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from battlemat.canvas.pictures import Pictures
from battlemat.phones import requests
from battlemat.phones.aiming import Aiming, aim_data, outlines_of
from battlemat.phones.ground import Ground
from battlemat.phones.guest import Guest
from battlemat.phones.handout import PhoneHandout
from battlemat.phones.link import Goodbye, Link
from battlemat.phones.own import own_data, status
from battlemat.phones.play import PhonePlayer, refused
from battlemat.phones.roster import Roster, phone_id
from battlemat.phones.sprites import Sprites
from battlemat.phones.view import Data, PhoneView, rounded, table_data
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.model.events import Event, Told
from battlemat_core.refusal import Refusal
from battlemat_core.screens import Pointing
from battlemat_core.seat import Seat

NEWS = 4  # events kept, so that a phone that skips a state still hears of them
MOST_ABSENT = 32  # phones that asked for a seat and fell asleep


class PhoneSessions(QObject):
    changed = Signal()
    seat_wanted = Signal()
    heard = Signal(object, object)  # from the server's thread: a link, and its request or None at its end

    def __init__(
        self, game: Game, pictures: Pictures, roster: Roster, tongues: Mapping[str, Wording]
    ) -> None:
        super().__init__()
        self._game, self._roster, self._tongues = game, roster, tongues
        self.publish: Callable[[dict[str, bytes]], None] = lambda files: None
        self.guests: dict[str, Guest] = {}
        self._linked: dict[Link, Guest] = {}
        self._is_open = True
        self._players_seat = Seat(game, "players")
        self._view: PhoneView | None = None
        self._news: deque[tuple[int, Event]] = deque(maxlen=NEWS)
        self._aims: dict[str | None, Pointing] = {}  # by who is aiming
        self._serial, self._battle = 0, self._players_seat.battle
        self._sprites = Sprites(pictures, tongues["en"], self)
        self._ground = Ground(pictures, tongues["en"], self)
        self._ground.changed.connect(self.refresh)
        self._handout = PhoneHandout(pictures, self)
        self._handout.arrived.connect(self.refresh)
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self.refresh)
        self.heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self._leave = (
            self._players_seat.subscribe(self._follow),
            self._players_seat.watch_pointing(self._point),
            game.screens.watch_pointing(self._end_aim),
        )

    @property
    def is_busy(self) -> bool:
        return self._soon.isActive() or self._ground.is_busy or self._handout.is_busy

    def close(self) -> None:
        self._is_open = False
        for leave in self._leave:
            leave()
        for guest in self._linked.values():
            self._show_aim(guest, None)
        self._soon.stop()
        self._ground.close()
        self._handout.present(None)

    def _follow(self, events: tuple[Event, ...]) -> None:
        if self._battle != self._players_seat.battle:
            self._battle = self._players_seat.battle
            self._news.clear()
        for event in events:
            if Told.PHONES in event.told:
                self._serial += 1
                self._news.append((self._serial, event))
        self._soon.start()

    def _point(self, pointing: Pointing) -> None:
        if pointing.area:
            self._aims[pointing.name] = pointing
            self._tell_aims()
            return
        for guest in self._linked.values():
            guest.send("pointing", {"points": rounded(pointing.points), "name": pointing.name})

    def _end_aim(self, pointing: Pointing) -> None:
        """Also while the screens are frozen, when a seat hears no pointing."""
        if pointing.area is None and pointing.name in self._aims:
            del self._aims[pointing.name]
            self._tell_aims()

    def _tell_aims(self) -> None:
        """Each phone is told of the others' aims."""
        seat = self._players_seat
        aims = [
            (each, {"name": each.name, "outlines": outlines_of(seat, each.area)})
            for each in self._aims.values()
            if each.area and self._linked and seat.has_battle and each.battle == seat.battle
        ]
        for guest in self._linked.values():
            own = guest.shown_aim
            guest.update("aims", {"aims": [data for each, data in aims if not own or each.name != own.name]})

    def _follow_aim(self, guest: Guest, view: PhoneView | None, is_reply: bool = False) -> None:
        play, aiming, data, shown = guest.play, guest.aiming, None, None
        if play and aiming and view and play.may_aim(view, aiming):
            data, area = aim_data(view, play.seat, aiming, guest.words)
            if data and area:
                name = view.known.figures[aiming.creature].name
                shown = Pointing(view.known.battle, (data["at"] or area.start,), name, area)
        if data is None:
            guest.aiming = None
        self._show_aim(guest, shown)
        guest.update("aim", {"aim": data}, is_reply)

    def _show_aim(self, guest: Guest, pointing: Pointing | None) -> None:
        """Past the seat, which could not end an aim once the table is locked."""
        before, guest.shown_aim = guest.shown_aim, pointing
        if before and not (pointing and pointing.name == before.name):
            self._game.screens.point(Pointing(before.battle, (), before.name))
        if pointing and pointing != before:
            self._game.screens.point(pointing)

    def _look(self) -> PhoneView | None:
        if not self._players_seat.has_battle:
            self._view = None
        elif self._view is None or self._view.known is not self._players_seat.knowledge:
            self._view = PhoneView(self._players_seat.knowledge, self._roster.secret)
        return self._view

    def _play_of(self, guest: Guest) -> PhonePlayer | None:
        place = self._roster.places.get(guest.id)
        if place is None:
            guest.play = None
        elif guest.play is None or guest.play.hero != place.creature:
            guest.play = PhonePlayer(Seat(self._game, "players", creature=place.creature), place.creature)
        return guest.play

    def refresh(self) -> None:
        self._soon.stop()
        view = self._look() if self._linked else None
        self._sprites.present(view.known if view else None)
        for words, _ in Counter(guest.words for guest in self._linked.values()).most_common(1):
            self._ground.speak(words)
        self._ground.present(view.known if view and view.has_map else None)
        flat = self._ground.flat
        self._handout.present(view.known.handout if view else None)
        self.publish(self._sprites.files() | self._handout.files() | ({flat.name: flat.data} if flat else {}))
        tables = {
            words: view
            and msgspec.Raw(msgspec.json.encode(table_data(view, self._sprites, self._news, words)))
            for words in {guest.words for guest in self._linked.values()}
        }
        for guest in self._linked.values():
            guest.update("state", {"table": tables[guest.words]} | self._state(guest, view))
            self._follow_aim(guest, view)
            if flat and view:
                ground = {
                    "scene": view.scene,
                    "picture": flat.name,
                    "box": flat.box,
                    "around": flat.around,
                }
                guest.update("ground", ground)
        self._tell_aims()

    def _state(self, guest: Guest, view: PhoneView | None) -> Data:
        play, places, words = self._play_of(guest), self._roster.places, guest.words
        state: Data = {"seated": play is not None, "done": places[guest.id].number if play else 0}
        if view is None:
            return state
        me = None
        if play and play.hero in view.known.figures:
            play.forget_pick_after(view)
            me = view.known.figures[play.playing(view)]
        is_locked = self._players_seat.table.locked
        return state | {
            "status": words.refusals.message(Refusal("not_allowed", "locked"))
            if is_locked
            else status(view.known, me.id if me else None, bool(play and play.seat.question), words),
            "handout": self._handout.data(),
            "wish": view.handles.get(guest.wish or ""),
            "taken": sorted(
                view.handles[each.creature] for each in places.values() if each.creature in view.handles
            ),
            # One who has changed sides is the GM's to play.
            "you": own_data(view, play, me, guest.target, words) if play and me and me.sheet else None,
        }

    def _hear(self, link: Link, request: requests.Request | None) -> None:
        guest = self._linked.get(link)
        if not self._is_open:
            return
        if request is None:
            self._part(link)
        elif isinstance(request, requests.Hello) != (guest is None):
            link.close(Goodbye.REFUSED)
        elif isinstance(request, requests.Hello):
            self._greet(link, request)
        elif guest and isinstance(request, requests.Act):
            outcome = self._act(guest, request)
            self.refresh()
            guest.send("done", {"number": request.number} | outcome)
        elif guest:
            self._answer(guest, request)

    def _greet(self, link: Link, hello: requests.Hello) -> None:
        if link.goodbye.done():
            # It was cut off, by a new code perhaps, while this waited its turn.
            return
        id, words = phone_id(hello.key), self._tongues.get(hello.language, self._tongues["en"])
        guest = self.guests.setdefault(id, Guest(id, words))
        if guest.link:
            # A phone that wakes has often not closed its old connection.
            guest.link.close(Goodbye.REPLACED)
            del self._linked[guest.link]
        guest.connect(link, words)
        self._linked[link] = guest
        self.refresh()
        self.changed.emit()

    def _part(self, link: Link) -> None:
        if (guest := self._linked.pop(link, None)) is None:
            return
        guest.link = guest.aiming = None
        self._show_aim(guest, None)
        idle = [each for each in self.guests.values() if not each.link and each.id not in self._roster.places]
        waiting = [each for each in idle if each.wish][-MOST_ABSENT:]
        for each in idle:
            if each not in waiting:
                del self.guests[each.id]
        self.changed.emit()

    def forget_all(self) -> None:
        for guest in self._linked.values():
            self._show_aim(guest, None)
        self.guests, self._linked, self._view = {}, {}, None

    def _act(self, guest: Guest, act: requests.Act) -> Data:
        play, phrases = self._play_of(guest), guest.words.phone
        if play is None:
            return {"refusal": phrases.unseated()}
        if act.number <= self._roster.places[guest.id].number:
            return {}
        self._roster.count(guest.id, act.number)
        if (view := self._look()) is None:
            return refused(Refusal("not_now", "nothing_shown"), guest.words)
        if not (outcome := play.act(view, act, guest.words)):
            guest.aiming = None
        return outcome

    def _answer(self, guest: Guest, request: requests.Request) -> None:
        play, view = self._play_of(guest), self._look()
        match request:
            case requests.Sit(creature=handle) if view and handle in view.ids:
                figure = view.known.figures[view.ids[handle]]
                if figure.side == "party" and figure.id not in (guest.wish, play and play.hero):
                    guest.wish = figure.id
                    self.refresh()
                    self.changed.emit()
                    self.seat_wanted.emit()
            case requests.Inspect(target=handle) if view:
                guest.target = view.ids.get(handle or "")
                self.refresh()
            case requests.AimAt(action=action, at=at):
                guest.aiming = None
                if play and view and action:
                    guest.aiming = Aiming(view.moment, play.playing(view), action, at)
                self._follow_aim(guest, view, is_reply=True)
            case requests.Pick(creature=handle) if play and view:
                play.pick(view, view.ids.get(handle, ""))
                guest.target = None
                self.refresh()
            case requests.PointAt(at=at) if play:
                with suppress(Refusal):
                    play.seat.point([at])
            case requests.Grab():
                reach = {}
                with suppress(Refusal):
                    reach = play.reach(view) if play and view else {}
                guest.send("reach", reach)
            case requests.Drag(to=to):
                plan = {}
                with suppress(Refusal):
                    plan = play.plan(view, to, guest.words) if play and view else {}
                guest.send("plan", plan)
