"""The one writer of a campaign."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import msgspec

from battlemat_core import commands, permissions
from battlemat_core.commands import AnyCommand, Reply
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.map import SetMap
from battlemat_core.knowledge.battle import knowledge_of
from battlemat_core.model.campaign import Campaign, LastShown
from battlemat_core.model.events import Actor, Event, Step
from battlemat_core.permissions import Asker
from battlemat_core.refusal import Reason, Refusal
from battlemat_core.rules.field import Field
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.journal import Audience
from battlemat_core.table import Pointing, Table

# Told the battle in which something happened and what it was; undo and the like tell of no events.
Listener = Callable[[str, tuple[Event, ...]], None]


def _is_answer(step: Step) -> bool:
    return any(event.kind == "answered" for event in step.events)


def _leaves_a_question(step: Step) -> bool:
    return any(event.kind in ("declared", "answered") for event in step.events)


class Game:
    """Every change is in the file before anyone hears of it. What cannot be done raises a `Refusal`."""

    def __init__(self, file: CampaignFile, random: Random | None = None) -> None:
        self._take_up(file)
        self._random = random or Random()
        self.table = Table(blank=file.last_shown.blank, locked=file.last_shown.locked)
        self._watchers: list[Callable[[Pointing], None]] = []
        self._listeners: list[Listener] = []

    @property
    def campaign(self) -> Campaign:
        return self.file.campaign

    @property
    def current(self) -> str:
        """The battle that the GM is working on."""
        return self.file.battle

    @property
    def shown(self) -> str | None:
        """The battle that the players see. Only `show` picks one."""
        return self.table.shown

    def present_for(self, viewer: Actor, battle: str) -> Campaign:
        """The players' present is what their table is frozen on, if it is."""
        is_watched = viewer != "gm" and self.shown == battle
        return (self.table.frozen if is_watched else None) or self.campaign

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the way to unsubscribe."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _announce(self, battle: str, events: tuple[Event, ...] = ()) -> None:
        if self.shown not in (self.table.still or self.campaign).battles:
            self.table = self.table._replace(shown=None, frozen=None, past=None)
        table, last = self.table, self.file.last_shown
        self.file.set_last_shown(
            LastShown(table.shown or last.battle, table.blank or bool(table.frozen), table.locked)
        )
        for listener in list(self._listeners):
            listener(battle, events)

    def submit(
        self, command: AnyCommand, battle: str | None = None, actor: Actor = "gm", creature: str | None = None
    ) -> Reply:
        battle = battle or self.current
        self.check_table(actor)
        try:
            # The window's commands never went through a decoder, so the limits are checked here.
            command = msgspec.json.decode(msgspec.json.encode(command), type=type(command))
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise Refusal("bad_request", problem=str(error)) from None
        if isinstance(command, EndTurn) and creature:
            command = EndTurn(creature)
        permissions.check(Field(self.campaign, battle), Asker(actor, creature), command)
        if (
            isinstance(command, SetMap)
            and command.background
            and not self.file.has_picture(command.background.picture)
        ):
            raise Refusal("unknown", "picture")
        # Dice depend on the step too, so that two runs of a script with one seed make no id twice.
        random = Random(f"{self._random.getrandbits(128)} {self.file.head}")
        applied = commands.apply(self.campaign, battle, command, actor, random)
        desk = applied.battle if battle == self.current else self.current
        if self.file.commit(
            applied.campaign, applied.battle, actor, applied.events, desk, self._audience(applied.battle)
        ):
            self._announce(applied.battle, applied.events)
        return applied.reply

    def _audience(self, battle: str) -> Audience:
        if battle != self.shown:
            return ""
        return "withheld" if self.table.blank or self.table.still else "shown"

    def undo(self) -> Step:
        """An attack goes back whole, with the answers that it waited for."""
        step = first = self._travel(self.file.last_step(), "nothing_to_undo")
        while _is_answer(step) and (before := self.file.last_step()) and _leaves_a_question(before):
            step = self._travel(before, "nothing_to_undo")
        self._announce(first.battle)
        return first

    def take_back(self) -> None:
        """Undo for a player, which leaves the GM in the battle that they are working on."""
        step = self._travel(self.file.last_step(), "nothing_to_undo", self.current)
        self._announce(step.battle)

    def redo(self) -> Step:
        step = self._travel(self.file.next_step(), "nothing_to_redo")
        while _leaves_a_question(step) and (after := self.file.next_step()) and _is_answer(after):
            step = self._travel(after, "nothing_to_redo")
        self._announce(step.battle)
        return step

    def _travel(self, step: Step | None, otherwise: Reason, desk: str | None = None) -> Step:
        if step is None:
            raise Refusal(otherwise)
        file = self.file
        self._go(file.journal.parent(step.id) if step.id == file.head else step.id, desk or step.battle)
        return step

    def _go(self, to: int, desk: str) -> None:
        """Preparation holds things that were not hidden yet, so a way into it freezes the table."""
        before, shown, journal = self.campaign, self.shown, self.file.journal
        is_watched = shown in before.battles and not self.table.frozen
        way = journal.way(self.file.head, to)
        crosses = is_watched and journal.crosses_preparation(way)
        self.file.travel(way, desk)
        if crosses and shown and shown in self.campaign.battles:
            then, now = (knowledge_of(Field(each, shown), "players") for each in (before, self.campaign))
            if now.reveals_more_than(then):
                self.table = self.table._replace(frozen=before)

    def go_to(self, step: int, battle: str | None = None) -> None:
        """Take the whole campaign to any moment. The line that it leaves is kept."""
        self._go(step, battle or self.current)
        self._announce(self.current)

    def name_moment(self, step: int, name: str) -> None:
        """In the current battle. An empty name takes the old one off."""
        self.file.name_moment(step, self.current, " ".join(name.split()))
        self._announce(self.current)

    def switch_to(self, battle: str) -> None:
        if battle not in self.campaign.battles:
            raise Refusal("unknown", "battle")
        self.file.set_battle(battle)
        self._announce(battle)

    def show(self, battle: str | None) -> None:
        """A frozen table stays frozen, on this battle as it is now."""
        self.table = self.table._replace(shown=battle, frozen=self.table.frozen and self.campaign, past=None)
        self._announce(self.current)

    def switch_screens(self, on: bool) -> None:
        """They come on with what the players last had, or if they never had any, the GM's battle."""
        last = self.file.last_shown
        self.table = Table((last.battle or self.current) if on else None, last.blank, locked=last.locked)
        self._announce(self.current)

    def show_past(self, past: Campaign | None, events: tuple[Event, ...] = ()) -> None:
        self.table = self.table._replace(past=past, retold=events)
        self._announce(self.current)
        self.table = self.table._replace(retold=())

    def set_table(
        self, blank: bool | None = None, frozen: bool | None = None, locked: bool | None = None
    ) -> None:
        table = self.table
        self.table = Table(
            table.shown,
            table.blank if blank is None else blank,
            table.frozen if frozen is None else (table.frozen or self.campaign) if frozen else None,
            table.locked if locked is None else locked,
            table.past,
        )
        self._announce(self.current)

    def check_table(self, actor: Actor) -> None:
        if actor != "gm" and (self.table.blank or self.table.still):
            raise Refusal("not_allowed", "paused")
        if actor == "players" and self.table.locked:
            raise Refusal("not_allowed", "locked")

    def point(self, pointing: Pointing) -> None:
        for watcher in list(self._watchers):
            watcher(pointing)

    def watch_pointing(self, watcher: Callable[[Pointing], None]) -> Callable[[], None]:
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def save_as(self, path: Path) -> None:
        """Go on in a copy. The old file stays as it is."""
        if self.file.failure or not (self.file.is_at(path) and path.exists()):
            self._use(self.file.copy_to(path))

    def open(self, file: CampaignFile) -> None:
        """Go on with another campaign, of which the players see nothing yet."""
        table, last = self.table, file.last_shown
        self.table = Table(blank=table.blank or last.blank, locked=table.locked or last.locked)
        self._use(file)

    def reopen(self) -> None:
        """Go on with the file as it is on the disk, after trouble or another program's change."""
        if self.file.failure or not self.file.is_on_disk():
            file, table = self.file.reopen(), self.table
            self.table = Table(table.shown, table.blank or bool(table.frozen), locked=table.locked)
            self._use(file)

    def _use(self, file: CampaignFile) -> None:
        self.file.close()
        self._take_up(file)
        self._announce(self.current)

    def _take_up(self, file: CampaignFile) -> None:
        self.file = file
        file.on_trouble = lambda: self._announce(self.current)

    def close(self) -> None:
        self.file.close()
