"""The one writer of a campaign."""

import copy
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from battlemat_core import amending, commands, permissions
from battlemat_core.commands import AnyCommand, Reply, Together
from battlemat_core.commands.attack import Amendment
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.handouts import SaveHandout
from battlemat_core.commands.map import SetMap
from battlemat_core.commands.objects import AddProp
from battlemat_core.commands.ready_maps import AddReadyBattle
from battlemat_core.commands.sheets import GiveArt
from battlemat_core.model.actor import Actor
from battlemat_core.model.battle import Battle
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.drawing import Background
from battlemat_core.model.events import Event, Step
from battlemat_core.model.events.turns import TurnBegan, TurnPlayed
from battlemat_core.model.handouts import Handout
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.tables import differing
from battlemat_core.permissions import Asker
from battlemat_core.refusal import Reason, Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.screens import Screens
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.journal import Mark
from battlemat_core.undone_marks import UndoneMarks

# Told the battle in which something happened and what it was; undo and the like tell of no events.
Listener = Callable[[str, tuple[Event, ...]], None]
T = TypeVar("T")


class Waiter(Protocol):
    """Gets slow work on files done, on another thread if it likes, and returns when it is."""

    def __call__(self, work: Callable[[], T]) -> T: ...


def _pictures_in(command: AnyCommand) -> set[str]:
    match command:
        case Together():
            return {hash for each in command.commands for hash in _pictures_in(each)}
        case SetMap(background=Background(picture=hash)) | AddProp(picture=str(hash)) | GiveArt(picture=hash):
            return {hash}
        case AddReadyBattle():
            return {hash for level in command.levels.values() for hash in level.pictures()}
        case SaveHandout(handout=Handout(picture=str(hash))):
            return {hash}
    return set()


def _levels_changed(old: Battle | None, new: Battle) -> list[str]:
    """So that the GM sees what undo has done."""
    if old is None or len(new.levels) == 1:
        return []
    ids = list(differing(old.tokens, new.tokens))
    tokens = (new.tokens.get(id) or old.tokens[id] for id in ids)
    changed = {*differing(old.levels, new.levels), *(each.level for each in tokens if each.at)}
    # A climb changes the fog of both levels, and the one to look at is where the climber now is.
    pairs = ((old.tokens[id], new.tokens[id]) for id in ids if id in old.tokens and id in new.tokens)
    changed = {now.level for was, now in pairs if now.at and now.level != was.level} or changed
    return [id for id in new.levels_in_order() if id in changed]


class Game:
    """Every change is in the file before anyone hears of it. What cannot be done raises a `Refusal`."""

    def __init__(self, file: CampaignFile, random: Random | None = None) -> None:
        self._waiter: Waiter | None = None
        self._take_up(file)
        self._random = random or Random()
        self._listeners: list[Listener] = []
        self.screens = Screens(file, lambda: self._announce(self.current))

    @property
    def campaign(self) -> Campaign:
        return self.file.campaign

    @property
    def current(self) -> str:
        """The battle that the GM is working on."""
        return self.file.battle

    @property
    def level(self) -> str:
        """The level at hand."""
        return self.level_of(self.current)

    def level_of(self, battle: str) -> str:
        at_hand, levels = self.file.last_shown.at_hand, self.campaign.battles[battle].levels
        return at_hand[1] if at_hand and at_hand[0] == battle and at_hand[1] in levels else FIRST_LEVEL

    def switch_level(self, level: str) -> None:
        if level not in self.campaign.battles[self.current].levels:
            raise Refusal("unknown", "level", id=level)
        self._take_in_hand(level)
        self._announce(self.current)

    def _take_in_hand(self, level: str) -> None:
        if level != self.level:
            self.file.set_last_shown(replace(self.file.last_shown, at_hand=(self.current, level)))

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the way to unsubscribe."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _announce(self, battle: str, events: tuple[Event, ...] = ()) -> None:
        self.screens.follow_play(events if battle == self.screens.shown else ())
        self.screens.keep_record()
        for listener in list(self._listeners):
            listener(battle, events)

    def submit(
        self,
        command: AnyCommand,
        battle: str | None = None,
        actor: Actor = "gm",
        creature: str | None = None,
        level: str | None = None,
        played: str | None = None,
    ) -> Reply:
        """`level` is the one that the sender is looking at. The tactician names whom it has `played`."""
        battle = battle or self.current
        self.screens.check_may_act(actor)
        try:
            # The window's commands never went through a decoder, so the limits are checked here.
            command = msgspec.json.decode(msgspec.json.encode(command), type=type(command))
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise Refusal("bad_request", problem=str(error)) from None
        if isinstance(command, EndTurn) and creature and command.id is None:
            command = EndTurn(creature)
        field = Battlefield(self.campaign, battle)
        level = level if level and level in field.battle.levels else self.level_of(battle)
        field = field.on(level).as_shown_to(actor)
        permissions.check(field, Asker(actor, creature), command)
        if not all(map(self.file.has_picture, _pictures_in(command))):
            raise Refusal("unknown", "picture")
        applied = commands.apply(
            self.campaign, battle, command, actor, self._dice_for_a_step(), field.level_id
        )
        if played:
            mark = TurnPlayed(
                field.mention(played), self._is_amid_a_played_turn(battle), isinstance(command, EndTurn)
            )
            applied = applied._replace(events=(*applied.events, mark))
        gm_battle = applied.battle if battle == self.current else self.current
        before, parent, audience = self.campaign, self.file.head, self.screens.audience_of(applied.battle)
        if self.file.commit(applied.campaign, applied.battle, actor, applied.events, gm_battle, audience):
            if audience != "withheld":
                self._undone_marks.play_on(applied.battle, before, parent, applied.events)
            if applied.battle == self.current and (applied.battle, applied.level) != (battle, field.level_id):
                self._take_in_hand(applied.level)
            self._announce(applied.battle, applied.events)
        return applied.reply

    def _is_amid_a_played_turn(self, battle: str) -> bool:
        journal, step = self.file.journal, self.file.last_step()
        while step and (step.is_answer or step.answers_a_later_roll):
            step = journal.step(journal.parent(step.id))
        if not (step and step.battle == battle and step.played):
            return False
        return not any(isinstance(each, TurnBegan) for each in step.events) and not step.played.ends

    def spare_seed(self) -> int:
        """For dice that are no part of the game. Those that are fall as if it had not been asked for."""
        return copy.copy(self._random).getrandbits(64)

    def _dice_for_a_step(self) -> Random:
        """The seed includes the step, so rerunning a script with the same seed does not repeat its ids."""
        return Random(f"{self._random.getrandbits(128)} {self.file.head}")

    def amend(self, rolls: Amendment) -> Reply:
        """The last attack or action is played again, and what followed it. The old line is set aside."""
        file, battle = self.file, self.current
        base, steps = amending.replayed(file, battle, rolls, self._dice_for_a_step())
        file.travel(way := file.journal.way(file.head, base), battle)
        self._undone_marks.follow(way)
        try:
            for applied, actor in steps:
                file.commit(
                    applied.campaign, battle, actor, applied.events, battle, self.screens.audience_of(battle)
                )
        finally:
            self._announce(battle, () if file.failure else steps[0][0].events)
        return steps[0][0].reply

    def undo(self) -> Step:
        """An attack goes back whole, with the answers that it waited for, and so does a played turn."""
        step = first = self._travel(self.file.last_step(), "nothing_to_undo")
        is_played = step.plays_on
        while (before := self.file.last_step()) and (
            is_played or (step.is_answer and before.leaves_a_question)
        ):
            step = self._travel(before, "nothing_to_undo")
            is_played = step.plays_on if step.played else is_played
        self._announce(first.battle)
        return first

    def take_back(self) -> None:
        """Undo for a player, which leaves the GM in the battle that they are working on."""
        step = self._travel(self.file.last_step(), "nothing_to_undo", self.current)
        self._announce(step.battle)

    def redo(self) -> Step:
        step = self._travel(self.file.next_step(), "nothing_to_redo")
        while after := self.file.next_step():
            is_amid = after.answers_a_later_roll and self._is_amid_a_played_turn(step.battle)
            if not (after.plays_on or is_amid or (step.leaves_a_question and after.is_answer)):
                break
            step = self._travel(after, "nothing_to_redo")
        self._announce(step.battle)
        return step

    def _travel(self, step: Step | None, otherwise: Reason, gm_battle: str | None = None) -> Step:
        if step is None:
            raise Refusal(otherwise)
        file = self.file
        self._go(file.journal.parent(step.id) if step.id == file.head else step.id, gm_battle or step.battle)
        return step

    def _go(self, to: int, gm_battle: str) -> None:
        before, head, journal = self.campaign, self.file.head, self.file.journal
        way = journal.way(head, to)
        crosses = self.screens.shown is not None and journal.crosses_preparation(way)
        self.file.travel(way, gm_battle)
        if changed := _levels_changed(before.battles.get(self.current), self.campaign.battles[self.current]):
            self._take_in_hand(self.level if self.level in changed else changed[0])
        self._undone_marks.follow(way)
        if crosses:
            self.screens.freeze_if_revealing(before, head)

    def go_to(self, step: int, battle: str | None = None) -> None:
        """Take the whole campaign to any moment. The branch of history that it leaves is kept."""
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

    def mark(self, battle: str, marks: Iterable[Mark] = (), instead_of: Iterable[Mark] = ()) -> None:
        self.file.mark(battle, marks := list(marks), instead_of)
        if any(each.kind == "play" and each.sitting == self.file.sitting for each in marks):
            self.screens.play_begins()
            self._undone_marks.forget(battle)
        self._announce(self.current)

    def wait_with(self, waiter: Waiter) -> None:
        """For a caller with windows to keep alive, who also calls `back_up` in each pause."""
        self._waiter, self.file.backs_up_in_pauses = waiter, True

    def wait_for(self, work: Callable[[], T]) -> T:
        """Commands are refused meanwhile, so that a copy cannot miss one."""
        file, had_trouble = self.file, self.file.backup_trouble is not None
        if file.is_held:
            raise Refusal("not_saved", "held")
        file.is_held = True
        try:
            return self._waiter(work) if self._waiter else work()
        finally:
            file.is_held = False
            if had_trouble != (file.backup_trouble is not None):
                self._announce(self.current)

    def back_up(self) -> None:
        if self.file.is_held:
            return
        if self.file.is_slow_to_back_up:
            self.wait_for(self.file.back_up)
        else:
            self.file.back_up()

    def save_as(self, path: Path) -> None:
        """Go on in a copy. The old file stays as it is."""
        if self.file.failure or not (self.file.is_at(path) and path.exists()):
            self._use(self.wait_for(lambda: self.file.copy_to(path)), is_same_campaign=True)

    def open(self, file: CampaignFile) -> None:
        self._use(file, is_same_campaign=False)

    def reopen(self) -> None:
        """Go on with the file as it is on the disk, after trouble or another program's change."""
        if self.file.failure or not self.file.is_on_disk():
            self._use(self.wait_for(self.file.reopen), is_same_campaign=True)

    def _use(self, file: CampaignFile, is_same_campaign: bool) -> None:
        if is_same_campaign and file.campaign == self.campaign:
            file.sitting = self.file.sitting
        self.wait_for(self.file.finish_backup)
        self.file.close()
        self._take_up(file)
        self.screens.follow(file, is_same_campaign)
        self._announce(self.current)

    def _take_up(self, file: CampaignFile) -> None:
        self.file, self._undone_marks = file, UndoneMarks(file)
        file.backs_up_in_pauses = self._waiter is not None
        file.on_trouble = lambda: self._announce(self.current)

    def close(self) -> None:
        self.file.close()
