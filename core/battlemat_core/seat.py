"""One actor's access to a game: what they know, what they may try, and a way to ask for it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core import permissions
from battlemat_core.commands import AnyCommand, Reply
from battlemat_core.commands.draft import Draft
from battlemat_core.commands.movement import Move
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.knowledge.events import events_for
from battlemat_core.model.aim import Aim
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Actor, Event, Pool, Step
from battlemat_core.permissions import Asker
from battlemat_core.refusal import Refusal
from battlemat_core.rules import mounts
from battlemat_core.rules.areas import Area, caught_in, ground_under, outline_of
from battlemat_core.rules.attack import Assessment, assess, blast_of
from battlemat_core.rules.field import Field
from battlemat_core.rules.odds import likeliest_weapon
from battlemat_core.rules.pools import free_pool
from battlemat_core.rules.sheets import weapons
from battlemat_core.rules.walk import Walk
from battlemat_core.table import Pointing, Table


class Option(NamedTuple):
    """A weapon that could be used on a target."""

    weapon: str
    dice: int | None  # None where the asker may not read the attacker's sheet
    refusal: Refusal | None
    distance: float | None  # among miniatures a ranged weapon is one option for each step of its range


class Seat:
    """The GM's seat follows the current battle and the others the shown one, unless `battle` is given.

    A players' seat with a `creature` acts for that one alone.
    """

    def __init__(
        self, game: Game, actor: Actor, battle: str | None = None, creature: str | None = None
    ) -> None:
        self._game, self.actor, self._battle = game, actor, battle
        self._asker = Asker(actor, creature)
        self._last_field: tuple[Campaign, Field] | None = None
        self._known: tuple[Field, Knowledge] | None = None
        self._last_move: tuple[Campaign, object] | None = None  # all there was, and all in play, after it

    @property
    def _at_the_table(self) -> bool:
        return self.actor != "gm" and self._battle is None

    @property
    def _campaign(self) -> Campaign:
        return (self._game.table.still if self._at_the_table else None) or self._game.campaign

    @property
    def battle(self) -> str | None:
        if self._at_the_table:
            return None if self._game.table.blank else self._game.shown
        return self._battle or self._game.current

    @property
    def has_battle(self) -> bool:
        return self.battle in self._campaign.battles

    @property
    def table(self) -> Table:
        """Without what it is frozen on."""
        return self._game.table._replace(
            frozen=None, past=None, locked=self._game.table.locked or bool(self._game.table.still)
        )

    @property
    def looks_back(self) -> bool:
        return self._at_the_table and self._game.table.past is not None

    def _field(self) -> Field:
        if self.battle is None:
            raise Refusal("not_now", "nothing_shown")
        campaign, last = self._campaign, self._last_field
        if not last or last[0] is not campaign or last[1].battle.id != self.battle:
            self._last_field = last = campaign, Field(campaign, self.battle)
        return last[1]

    @property
    def knowledge(self) -> Knowledge:
        field = self._field()
        if not self._known or self._known[0] is not field:
            self._known = field, knowledge_of(field, self.actor, self._known)
        return self._known[1]

    def _is_live(self, battle: str) -> bool:
        return battle == self.battle and not (self._at_the_table and self._game.table.still)

    def subscribe(self, listener: Callable[[tuple[Event, ...]], None]) -> Callable[[], None]:
        def tell(battle: str, events: tuple[Event, ...]) -> None:
            retold = self._game.table.retold if self.looks_back and self.has_battle else ()
            listener(events_for(self.actor, events) if self._is_live(battle) else retold)

        return self._game.subscribe(tell)

    def submit(self, command: AnyCommand) -> Reply:
        before, head = self.knowledge, self._game.file.head
        reply = self._game.submit(command, before.battle, self.actor, self._asker.creature)
        if self.actor == "players" and self._game.file.head != head:
            step, after = self._game.file.last_step(), self.knowledge
            only_moved = (
                isinstance(command, Move) and step and all(each.kind == "moved" for each in step.events)
            )
            self._last_move = (
                (self._game.campaign, _in_play(after))
                if only_moved and not after.reveals_more_than(before)
                else None
            )
        return reply

    def offers_take_back(self, known: Knowledge) -> bool:
        """By what players see: what the GM has done in secret since shows only when they try."""
        return self._last_move is not None and self._last_move[1] == _in_play(known)

    def take_back(self) -> None:
        """Undo this seat's own last move, if it revealed nothing and nothing has happened since."""
        self._game.check_table(self.actor)
        move, self._last_move = self._last_move, None
        last = self._game.file.last_step()
        if move is None or move[0] is not self._game.campaign or last is None or last.actor != self.actor:
            raise Refusal("not_now", "too_late")
        self._game.take_back()

    def point(self, points: Sequence[Point]) -> None:
        self._game.check_table(self.actor)
        field, id = self._field(), self._asker.creature
        name = field.name(id) if id and field.is_known_to(self.actor, id) else None
        self._game.point(Pointing(field.battle.id, tuple(points), name))

    def watch_pointing(self, watcher: Callable[[Pointing], None]) -> Callable[[], None]:
        return self._game.watch_pointing(lambda each: watcher(each) if self._is_live(each.battle) else None)

    def log(self, limit: int) -> list[Step]:
        """Newest first."""
        battle = self._field().battle.id
        steps = self._game.file.journal.log(battle, limit) if self._is_live(battle) else []
        told = (Step(step.id, step.battle, step.actor, events_for(self.actor, step.events)) for step in steps)
        return [step for step in told if step.events]

    def picture(self, hash: str) -> bytes:
        return self._game.file.picture(hash)

    def controls(self, id: str) -> bool:
        return permissions.controls(self._field(), self._asker, id)

    @property
    def may_end_turn(self) -> bool:
        return permissions.may_end_turn(self._field(), self._asker)

    @property
    def may_answer(self) -> bool:
        return permissions.may_answer(self._field(), self._asker)

    def walk(self, id: str) -> Walk:
        self._game.check_table(self.actor)
        field = self._field()
        permissions.check_control(field, self._asker, id)
        return Walk(field, id, self.actor)

    def mount_refusal(self, id: str, mount: str) -> Refusal | None:
        field = self._field()
        try:
            permissions.check_control(field, self._asker, id)
            permissions.check_known(field, self._asker, mount)
        except Refusal as refusal:
            return refusal
        return next(iter(mounts.unless_matched(field, id, mount)), None)

    def waived_by(self, command: AnyCommand) -> list[Refusal]:
        """All that a command with `overrule` would get past. It raises what would stop it even so."""
        field = self._field()
        permissions.check(field, self._asker, command)
        command.apply(draft := Draft(self._campaign, field.battle.id, self.actor, Random(0)))
        return draft.waived

    def options(self, id: str, target: str) -> list[Option]:
        """Those in range first, then in the sheet's order, which owes nothing to the target's numbers."""
        field = self._field()
        permissions.check_aim(field, self._asker, id, target)
        is_open, found = self.knowledge.figures[id].sheet is not None, []
        for key, weapon in weapons(field.rules, field.sheet(id)).items():
            is_taped = field.battle.miniatures and field.rules.attacks[weapon.attack].ranged
            steps = range(1, field.rules.hits.range_steps + 1)
            for distance in [step * weapon.range for step in steps] if is_taped and weapon.range else [None]:
                aim = Aim(id=id, target=target, weapon=key, distance=distance)
                attack = rolled = assess(field, aim)
                if attack.refusal and attack.refusal.case == "haste":
                    rolled = assess(field, replace(aim, haste=True))
                dice = rolled.attack.dice if is_open else None
                found.append((attack.obstacle is not None, Option(key, dice, attack.refusal, distance)))
        return [option for _, option in sorted(found, key=lambda each: each[0])]

    def _open_field(self) -> Field:
        """For questions whose answers give a foe's numbers away."""
        if self.actor != "gm":
            raise Refusal("not_allowed")
        return self._field()

    def assess(self, aim: Aim) -> Assessment:
        return assess(self._open_field(), aim)

    def likeliest_weapon(self, id: str, target: str, distance: float | None = None) -> str:
        return likeliest_weapon(self._open_field(), id, target, distance)

    def free_pool(self, id: str | None, attribute: str | None, skill: str | None, dice: int) -> Pool:
        return free_pool(self._open_field(), id, attribute, skill, dice)

    def area(self, area: Area) -> tuple[BaseGeometry, list[str]]:
        """The ground that it covers, and who is on that."""
        field = self._field()
        # Cut by walls, its outline would show those under the fog.
        ground = outline_of if field.fog and self.actor != "gm" else ground_under
        return ground(field, area), self._known_among(caught_in(field, area))

    def _known_among(self, ids: list[str]) -> list[str]:
        return [id for id in ids if self._field().is_known_to(self.actor, id)]

    def blast(self, aim: Aim) -> tuple[Area, list[str]] | None:
        field = self._field()
        permissions.check_aim(field, self._asker, aim.id, aim.target or aim.id)
        blast = blast_of(field, aim)
        return blast and (blast[0], self._known_among(blast[1]))

    def room_around(self, at: Point) -> BaseGeometry | None:
        return self._open_field().walls.room_around(at)


class Onlooker(Seat):
    """The GM, looking at a past moment."""

    def __init__(self, game: Game, battle: str, past: Campaign) -> None:
        super().__init__(game, "gm", battle)
        self._past = past
        self._listeners: list[Callable[[tuple[Event, ...]], None]] = []

    @property
    def _campaign(self) -> Campaign:
        return self._past

    def subscribe(self, listener: Callable[[tuple[Event, ...]], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def turn_to(self, past: Campaign, events: tuple[Event, ...]) -> None:
        self._past = past
        for listener in self._listeners:
            listener(events)

    def submit(self, command: AnyCommand) -> Reply:
        raise Refusal("not_allowed")


def _in_play(known: Knowledge) -> object:
    return known.battle, known.figures, known.fight, known.allowances, known.question
