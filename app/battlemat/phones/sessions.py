"""The phones that are connected: it hears their requests and keeps them told, all on Qt's thread."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress

import msgspec
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from battlemat.canvas.pictures import Pictures
from battlemat.phones import requests
from battlemat.phones.aiming import Aiming, aim_data, blast_area, outlines_of
from battlemat.phones.guest import Guest
from battlemat.phones.handout import PhoneHandout
from battlemat.phones.level_pictures import LevelPictures
from battlemat.phones.link import Goodbye, Link
from battlemat.phones.log import PhoneLog, line_data
from battlemat.phones.own import next_turn, own_data, status
from battlemat.phones.play import PhonePlayer, refused
from battlemat.phones.roster import Roster, phone_id
from battlemat.phones.view import Data, PhoneView, rounded, table_data
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.events import Event, Told
from battlemat_core.model.events.creatures import Met
from battlemat_core.model.events.places import TrapSprung
from battlemat_core.refusal import Refusal
from battlemat_core.screens import Pointing
from battlemat_core.seat import Seat

MOST_ABSENT = 32  # phones that asked for a seat and fell asleep


class PhoneSessions(QObject):
    changed = Signal()
    seat_wanted = Signal()
    heard = Signal(object, object)  # from the server's thread: a link, and its request or None at its end

    def __init__(
        self, game: Game, pictures: Pictures, roster: Roster, tongues: Mapping[str, Wording]
    ) -> None:
        super().__init__()
        self._game, self._pictures, self._roster, self._tongues = game, pictures, roster, tongues
        self.publish: Callable[[dict[str, bytes]], None] = lambda files: None
        self.guests: dict[str, Guest] = {}
        self._linked: dict[Link, Guest] = {}
        self._is_open = True
        self._players_seat = Seat(game, "players")
        self._views: dict[str, tuple[Knowledge, PhoneView]] = {}  # by level, with the table's view then
        self._levels: dict[str, LevelPictures] = {}  # those that some phone shows
        self._log = PhoneLog(game, self._players_seat)
        self._aims: dict[str | None, Pointing] = {}  # by who is aiming
        self._handout = PhoneHandout(pictures, self)
        self._handout.arrived.connect(self.refresh)
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self.refresh)
        self.heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self._leave = (
            self._players_seat.subscribe(self._follow),
            self._players_seat.watch_pointing(self._point, any_level=True),
            game.screens.watch_pointing(self._end_aim),
        )

    @property
    def is_busy(self) -> bool:
        return (
            self._soon.isActive()
            or any(each.ground.is_busy for each in self._levels.values())
            or self._handout.is_busy
        )

    def close(self) -> None:
        self._is_open = False
        for leave in self._leave:
            leave()
        for guest in self._linked.values():
            self._show_aim(guest, None)
        self._soon.stop()
        self._keep_levels(())
        self._handout.present(None)

    def _follow(self, events: tuple[Event, ...]) -> None:
        self._log.follow()
        if self._players_seat.looks_back and (told := [each for each in events if Told.PHONES in each.told]):
            view = PhoneView(self._players_seat, self._roster.secret)
            rules, handles = view.known.rules, view.handles
            for guest in self._linked.values():
                guest.send(
                    "retold", {"lines": [line_data(rules, each, guest.words, handles) for each in told]}
                )
        self._soon.start()

    def _point(self, pointing: Pointing) -> None:
        if pointing.area:
            self._aims[pointing.name] = pointing
            self._tell_aims()
            return
        for guest in self._linked.values():
            if guest.level == pointing.level:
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
            theirs = [
                data
                for each, data in aims
                if each.level == guest.level and not (own and each.name == own.name)
            ]
            guest.update("aims", {"aims": theirs})

    def _follow_aim(self, guest: Guest, view: PhoneView | None, is_reply: bool = False) -> None:
        play, aiming, data, shown = guest.play, guest.aiming, None, None
        if play and aiming and view and play.may_aim(view, aiming):
            if aiming.target:
                area = blast_area(view, play.seat, aiming)
            else:
                data, area = aim_data(view, play.seat, aiming, guest.words)
            if area:
                name, at = view.known.figures[aiming.creature].name, data["at"] if data else None
                shown = Pointing(view.known.battle, (at or area.start,), name, area, view.known.level)
        if data is None and shown is None:
            guest.aiming = None
        self._show_aim(guest, shown)
        guest.update("aim", {"aim": data}, is_reply)

    def _show_aim(self, guest: Guest, pointing: Pointing | None) -> None:
        """Past the seat, which could not end an aim once the table is locked."""
        before, guest.shown_aim = guest.shown_aim, pointing
        if before and not (pointing and (pointing.name, pointing.level) == (before.name, before.level)):
            self._game.screens.point(Pointing(before.battle, (), before.name, level=before.level))
        if pointing and pointing != before:
            self._game.screens.point(pointing)

    def _look(self, guest: Guest) -> PhoneView | None:
        """At the level of whomever it plays, or else at the table's."""
        table, play = self._players_seat, self._play_of(guest)
        if not table.has_battle:
            guest.level = None
            return None
        view = self._view_from(table, table.knowledge.level)
        if play:
            figure = view.known.figures.get(play.playing(view))
            level = figure.level if figure and figure.level in view.known.levels else None
            play.seat.level = level or view.known.level
            view = self._view_from(play.seat, play.seat.level)
        guest.level = view.known.level
        return view

    def _view_from(self, seat: Seat, level: str) -> PhoneView:
        now = self._players_seat.knowledge
        if level not in self._views or self._views[level][0] is not now:
            self._views = {key: each for key, each in self._views.items() if each[0] is now}
            self._views[level] = now, PhoneView(seat, self._roster.secret)
        return self._views[level][1]

    def _keep_levels(self, wanted: Collection[str]) -> None:
        for level in self._levels.keys() - set(wanted):
            self._levels.pop(level).close()
        for level in set(wanted) - self._levels.keys():
            self._levels[level] = LevelPictures(self._pictures, self._tongues["en"], self)
            self._levels[level].ground.changed.connect(self.refresh)

    def _play_of(self, guest: Guest) -> PhonePlayer | None:
        place = self._roster.places.get(guest.id)
        if place is None:
            guest.play = None
        elif guest.play is None or guest.play.hero != place.creature:
            guest.play = PhonePlayer(Seat(self._game, "players", creature=place.creature), place.creature)
        return guest.play

    def refresh(self) -> None:
        self._soon.stop()
        looks = [(guest, self._look(guest)) for guest in self._linked.values()]
        views = {view.known.level: view for _, view in looks if view}
        self._keep_levels(views)
        self._handout.present(self._players_seat.knowledge.handout if views else None)
        files = dict(self._handout.files())
        for level, shown in views.items():
            readers = Counter(guest.words for guest, _ in looks if guest.level == level)
            self._levels[level].present(shown, readers.most_common(1)[0][0])
            files |= self._levels[level].files()
        self.publish(files)
        tables: dict[tuple[str | None, Wording], msgspec.Raw] = {}
        handles = {id: handle for view in views.values() for id, handle in view.handles.items()}
        tongues = {guest.words for guest, view in looks if view}
        logs = {words: self._log.data(words, handles) for words in tongues}
        for guest, view in looks:
            key = guest.level, guest.words
            if view and key not in tables:
                table = table_data(view, self._levels[view.known.level].sprites, guest.words)
                tables[key] = msgspec.Raw(msgspec.json.encode(table))
            guest.update("state", {"table": tables.get(key)} | self._state(guest, view))
            if view:
                guest.update("log", logs[guest.words])
            self._follow_aim(guest, view)
            if view and (ground := self._levels[view.known.level].ground_data(view)):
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
            "next": next_turn(view, play.creatures(view.known) if play else (), words),
            "refused": guest.is_refused,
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
        waiting = [each for each in idle if each.wish or each.is_refused][-MOST_ABSENT:]
        for each in idle:
            if each not in waiting:
                del self.guests[each.id]
        self.changed.emit()

    def forget_all(self) -> None:
        for guest in self._linked.values():
            self._show_aim(guest, None)
        self.guests, self._linked, self._views = {}, {}, {}

    def _act(self, guest: Guest, act: requests.Act) -> Data:
        play, phrases = self._play_of(guest), guest.words.phone
        if play is None:
            return {"refusal": phrases.unseated()}
        if act.number <= self._roster.places[guest.id].number:
            return {}
        self._roster.count(guest.id, act.number)
        if (view := self._look(guest)) is None:
            return refused(Refusal("not_now", "nothing_shown"), guest.words)
        head = self._game.file.head
        if outcome := play.act(view, act, guest.words):
            return outcome
        guest.aiming = None
        step = self._game.file.last_step() if self._game.file.head > head else None
        # The same words for a trap and for a hidden creature: which it was is for the GM to tell.
        if step and any(isinstance(each, Met | TrapSprung) for each in step.events):
            return {"warning": phrases.cut_short()}
        return {}

    def _answer(self, guest: Guest, request: requests.Request) -> None:
        play, view = self._play_of(guest), self._look(guest)
        match request:
            case requests.Sit(creature=handle) if view and handle in view.ids:
                figure = view.known.figures[view.ids[handle]]
                if figure.side == "party" and figure.id not in (guest.wish, play and play.hero):
                    guest.wish, guest.is_refused = figure.id, False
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
            case requests.AimBlast(weapon=weapon, target=handle):
                if play and view and weapon and handle in view.ids:
                    guest.aiming = Aiming(view.moment, play.playing(view), weapon, None, view.ids[handle])
                elif guest.aiming and guest.aiming.target:
                    guest.aiming = None
                self._follow_aim(guest, view)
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
