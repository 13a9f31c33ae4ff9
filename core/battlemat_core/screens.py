"""What the players' screens show at this moment, and whether players may act at them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import knowledge_of
from battlemat_core.model.actor import Actor
from battlemat_core.model.areas import Area
from battlemat_core.model.campaign import Campaign, LastShown
from battlemat_core.model.events import Event
from battlemat_core.model.events.levels import TookStairs
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.journal import Audience, Mark


class TableState(NamedTuple):
    shown: str | None = None  # the battle that the players see; None while their screens are off
    blank: bool = False
    frozen: Campaign | None = None  # what they go on seeing while the GM arranges things
    locked: bool = False  # they may look but not act
    past: Campaign | None = None  # an earlier moment that the GM is showing them
    retold: tuple[Event, ...] = ()  # what led to it, while that is being announced
    level: str | None = None  # that the projector shows; with none, the one in play
    holds_level: bool = False  # it does not follow the turn

    @property
    def still(self) -> Campaign | None:
        """What they see in place of the game."""
        return self.past or self.frozen

    @property
    def is_paused(self) -> bool:
        return self.blank or self.still is not None


class Pointing(NamedTuple):
    """A finger on the map; with several points a ruler, and with none the end of one."""

    battle: str
    points: tuple[Point, ...]
    name: str | None = None  # of the creature whose player points, or None for the GM
    area: Area | None = None  # that is being aimed
    level: str = FIRST_LEVEL


def reveals_more(now: Battlefield, before: Battlefield) -> bool:
    """To the players, on any level."""
    levels = now.levels_known_to("players")
    return not set(levels) <= set(before.levels_known_to("players")) or any(
        knowledge_of(now.on(each), "players").reveals_more_than(knowledge_of(before.on(each), "players"))
        for each in levels
    )


class Screens:
    """The projector and the phones. `announce` tells everyone that the state has changed."""

    def __init__(self, file: CampaignFile, announce: Callable[[], None]) -> None:
        self._file, self._announce = file, announce
        self.state = TableState(blank=file.last_shown.blank, locked=file.last_shown.locked)
        self._is_in_use = False  # since the campaign was opened
        self._frozen_on: int | None = None  # the step of `state.frozen`
        # That of a freeze which a restart, or switching the screens, has turned into a blank.
        self._left_frozen_on = file.last_shown.frozen
        self._followed: object = None  # what the level on the projector was last chosen by
        self._watchers: list[Callable[[Pointing], None]] = []

    @property
    def shown(self) -> str | None:
        return self.state.shown

    def _set(self, state: TableState) -> None:
        if state.frozen is not self.state.frozen:
            self._frozen_on = self._file.head
        self.state, self._is_in_use = state, True
        self._announce()

    def switch(self, on: bool) -> None:
        """They come on with what the players last had, or if they never had any, the GM's battle."""
        last = self._file.last_shown
        self._left_frozen_on = last.frozen
        self._set(
            TableState(
                (last.battle or self._file.battle) if on else None,
                last.blank,
                locked=last.locked,
                level=last.level,
            )
        )

    def show(self, battle: str | None) -> None:
        """A frozen table stays frozen, on this battle as it is now."""
        self._set(
            self.state._replace(
                shown=battle,
                frozen=self.state.frozen and self._file.campaign,
                past=None,
                level=self.state.level if battle == self.shown else None,
            )
        )

    def show_level(self, level: str) -> None:
        """Until play moves on. One that is secret is not shown."""
        self._set(self.state._replace(level=level))

    def hold_level(self, holds: bool) -> None:
        if holds != self.state.holds_level:
            self.state, self._followed = self.state._replace(holds_level=holds), None
            self._announce()

    def follow_play(self, events: Iterable[Event]) -> None:
        """To whoever has the turn or has just taken stairs, if the players see them."""
        state, campaign = self.state, self._file.campaign
        if state.shown not in campaign.battles or state.still or (state.holds_level and state.level):
            return
        field = Battlefield(campaign, state.shown or "")
        if len(field.battle.levels) == 1:
            self.state = state._replace(level=FIRST_LEVEL)
            return
        climbers = [
            each.who.id for each in events if isinstance(each, TookStairs) and each.who.id in field.tokens
        ]
        acting, climbed = (
            [(id, field.tokens[id].level) for id in ids if field.tokens[id].at and field.is_in_sight(id)]
            for ids in (field.acting(), climbers)
        )
        followed, self._followed = self._followed, (state.shown, acting, field.sight.watched)
        if climbed or (acting and followed != self._followed):
            self.state = state._replace(level=(climbed or acting)[0][1])
        elif state.level is None or (followed != self._followed and state.level not in field.sight.watched):
            self.state = state._replace(level=field.level_in_play("players"))

    def show_past(self, past: Campaign | None, events: tuple[Event, ...] = ()) -> None:
        self._set(self.state._replace(past=past, retold=events))
        self.state = self.state._replace(retold=())

    def set(self, blank: bool | None = None, frozen: bool | None = None, locked: bool | None = None) -> None:
        """What is left out stays."""
        old = self.state
        self._set(
            old._replace(
                blank=old.blank if blank is None else blank,
                frozen=old.frozen
                if frozen is None
                else (old.frozen or self._file.campaign)
                if frozen
                else None,
                locked=old.locked if locked is None else locked,
            )
        )

    def present_for(self, viewer: Actor, battle: str) -> Campaign:
        """The campaign as it is now, or for players the frozen one if their screens are, or were left, so."""
        file = self._file
        if viewer == "gm" or battle != (self.shown or file.last_shown.battle):
            return file.campaign
        if self._left_frozen_on is None:
            return self.state.frozen or file.campaign
        then = file.campaign_at(self._left_frozen_on)
        return then if battle in then.battles else file.campaign

    def play_begins(self) -> None:
        """An evening off the screens ends a freeze that is left from the last one."""
        if not self._is_in_use:
            self._left_frozen_on = None

    def check_may_act(self, actor: Actor) -> None:
        if actor != "gm" and self.state.is_paused:
            raise Refusal("not_allowed", "paused")
        if actor == "players" and self.state.locked:
            raise Refusal("not_allowed", "locked")

    def audience_of(self, battle: str) -> Audience:
        """Whether a step made now in this battle is shown to players, withheld from them, or neither."""
        # A blank that is only left over from the last evening keeps nothing from anyone.
        return (
            "withheld"
            if self.state.is_paused and self._is_in_use
            else "shown"
            if battle == self.shown
            else ""
        )

    def freeze_if_revealing(self, before: Campaign, step: int) -> None:
        """Freeze on `before` if undo or redo has reached a moment when secrets were not yet hidden."""
        shown, now = self.shown, self._file.campaign
        is_live = shown in before.battles and shown in now.battles and not self.state.frozen
        if shown and is_live and reveals_more(Battlefield(now, shown), Battlefield(before, shown)):
            self.state, self._frozen_on = self.state._replace(frozen=before), step

    def follow(self, file: CampaignFile, is_same_campaign: bool) -> None:
        """Go on with another file. Of another campaign the players see nothing yet."""
        old, last, had, head = self.state, file.last_shown, self._file.campaign, self._file.head
        self._file = file
        if not is_same_campaign or (file.campaign, file.head) != (had, head):
            # Steps have their numbers in one history only.
            self._frozen_on, self._left_frozen_on = None, last.frozen
        if is_same_campaign and file.campaign != had:
            # This version of the campaign may hold what the GM was preparing, so blank the screens.
            self.state = TableState(
                old.shown, old.blank or last.blank or old.shown is not None, locked=old.locked
            )
        elif not is_same_campaign:
            self._is_in_use = False
            self.state = TableState(blank=old.blank or last.blank, locked=old.locked or last.locked)

    def keep_record(self) -> None:
        """Write down what they show: for the next start, and for what players get of the past."""
        file = self._file
        if self.shown not in (self.state.still or file.campaign).battles:
            self.state = self.state._replace(shown=None, frozen=None, past=None)
        state = self.state
        if not state.blank:
            self._left_frozen_on = None
        step = self._frozen_on if state.frozen and self._left_frozen_on is None else self._left_frozen_on
        battle, blank = state.shown or file.last_shown.battle, state.blank or bool(state.frozen)
        level = state.level if state.shown else file.last_shown.level
        file.set_last_shown(LastShown(battle, blank, state.locked, step, level, file.last_shown.at_hand))
        # The screens obey even if the file is in trouble.
        with suppress(Refusal):
            is_live = not (state.blank or state.past) and (state.frozen or file.campaign) is file.campaign
            if state.shown and is_live and not file.journal.was_shown(state.shown, file.head):
                file.mark(state.shown, [Mark("shown", file.head)])

    def point(self, pointing: Pointing) -> None:
        for watcher in list(self._watchers):
            watcher(pointing)

    def watch_pointing(self, watcher: Callable[[Pointing], None]) -> Callable[[], None]:
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)
