"""One actor's access to a game: what they know, what they may try, and a way to ask for it."""

from collections.abc import Callable

from shapely.geometry.base import BaseGeometry

from battlemat_core import permissions
from battlemat_core.commands import AnyCommand, Reply
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.knowledge.events import events_for
from battlemat_core.model.aim import Aim
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Actor, Event, Pool, Step
from battlemat_core.refusal import Refusal
from battlemat_core.rules import mounts
from battlemat_core.rules.areas import Area, caught_in, ground_under
from battlemat_core.rules.attack import Assessment, assess, blast_of
from battlemat_core.rules.field import Field
from battlemat_core.rules.odds import likeliest_weapon
from battlemat_core.rules.pools import free_pool
from battlemat_core.rules.walk import Walk


class Seat:
    """The GM's seat follows the current battle and the players' the shown one, unless `battle` is given."""

    def __init__(self, game: Game, actor: Actor, battle: str | None = None) -> None:
        self._game, self.actor, self._battle = game, actor, battle
        self._known: tuple[Campaign, Knowledge] | None = None

    @property
    def battle(self) -> str | None:
        return self._battle or (self._game.current if self.actor == "gm" else self._game.shown)

    @property
    def has_battle(self) -> bool:
        return self.battle in self._game.campaign.battles

    def _field(self) -> Field:
        if self.battle is None:
            raise Refusal("not_now", "nothing_shown")
        return Field(self._game.campaign, self.battle)

    @property
    def knowledge(self) -> Knowledge:
        campaign = self._game.campaign
        if not self._known or self._known[0] is not campaign or self._known[1].battle != self.battle:
            self._known = campaign, knowledge_of(self._field(), self.actor)
        return self._known[1]

    def subscribe(self, listener: Callable[[tuple[Event, ...]], None]) -> Callable[[], None]:
        return self._game.subscribe(
            lambda battle, events: listener(events_for(self.actor, events) if battle == self.battle else ())
        )

    def submit(self, command: AnyCommand) -> Reply:
        return self._game.submit(command, self._field().battle.id, self.actor)

    def log(self, limit: int) -> list[Step]:
        """Newest first."""
        steps = self._game.file.log(self._field().battle.id, limit)
        told = (Step(step.id, step.battle, step.actor, events_for(self.actor, step.events)) for step in steps)
        return [step for step in told if step.events]

    def picture(self, hash: str) -> bytes:
        return self._game.file.picture(hash)

    def controls(self, id: str) -> bool:
        return permissions.controls(self._field(), self.actor, id)

    @property
    def may_end_turn(self) -> bool:
        return permissions.may_end_turn(self._field(), self.actor)

    def walk(self, id: str) -> Walk:
        field = self._field()
        permissions.check_control(field, self.actor, id)
        return Walk(field, id, self.actor)

    def mount_refusal(self, id: str, mount: str) -> Refusal | None:
        field = self._field()
        try:
            permissions.check_control(field, self.actor, id)
            permissions.check_known(field, self.actor, mount)
            mounts.check_match(field, id, mount)
        except Refusal as refusal:
            return refusal
        return None

    def _open_field(self) -> Field:
        """For questions whose answers give a foe's numbers away."""
        if self.actor != "gm":
            raise Refusal("not_allowed")
        return self._field()

    def assess(self, aim: Aim) -> Assessment:
        return assess(self._open_field(), aim)

    def likeliest_weapon(self, id: str, target: str) -> str:
        return likeliest_weapon(self._open_field(), id, target)

    def free_pool(self, id: str | None, attribute: str | None, skill: str | None, dice: int) -> Pool:
        return free_pool(self._open_field(), id, attribute, skill, dice)

    def area(self, area: Area) -> tuple[BaseGeometry, list[str]]:
        """The ground that it covers, and who is on that."""
        field = self._open_field()
        return ground_under(field, area), caught_in(field, area)

    def blast(self, aim: Aim) -> tuple[Area, list[str]] | None:
        return blast_of(self._open_field(), aim)

    def room_around(self, at: Point) -> BaseGeometry | None:
        return self._open_field().walls.room_around(at)
