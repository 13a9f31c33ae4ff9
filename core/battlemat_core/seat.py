"""One actor's access to a game: what they know, what they may try, and a way to ask for it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core import permissions
from battlemat_core.abilities import Abilities
from battlemat_core.amending import Amendable, amendable
from battlemat_core.building.rooms import room_at
from battlemat_core.commands import AnyCommand, Reply
from battlemat_core.commands.breaking import Outlook, StrikeObject, best_strike
from battlemat_core.commands.draft import Draft
from battlemat_core.commands.movement import Move
from battlemat_core.commands.turns import next_up
from battlemat_core.commands.walls import SetDoor
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.model.actor import Actor
from battlemat_core.model.aim import Aim
from battlemat_core.model.areas import Area
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Species
from battlemat_core.model.events import Event, Step, events_for
from battlemat_core.model.events.creatures import Moved
from battlemat_core.model.rolls import Pool
from battlemat_core.permissions import Asker
from battlemat_core.refusal import Refusal
from battlemat_core.rules.areas import caught_in, ground_under, outline_of
from battlemat_core.rules.attack import Assessment, assess
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.ground import ground_of, shape_of_stroke
from battlemat_core.rules.pools import free_pool
from battlemat_core.rules.questions import Question
from battlemat_core.rules.volley import Choices, Target, Volley, line_up
from battlemat_core.rules.walk import Walk
from battlemat_core.screens import Pointing, TableState

DOORS_TRIED = 4  # each costs a search for a route


class Seat:
    """The GM's seat follows the current battle and the others the shown one, unless `battle` is given.

    A players' seat with a `creature` acts for that one alone.
    """

    def __init__(
        self, game: Game, actor: Actor, battle: str | None = None, creature: str | None = None
    ) -> None:
        self._game, self.actor, self._battle = game, actor, battle
        self._asker = Asker(actor, creature)
        self.level: str | None = None  # to look at, whatever the table does; never one that is secret
        self._pointed_on: str | None = None  # the level
        self._last_battlefield: tuple[Campaign, Battlefield, str | None] | None = None
        self._known: tuple[Battlefield, Knowledge] | None = None
        self._abilities: tuple[Battlefield, dict[str, Abilities]] | None = None
        self._last_move: tuple[Campaign, object] | None = None  # the campaign and `_in_play` after it

    @property
    def _at_the_table(self) -> bool:
        return self.actor != "gm" and self._battle is None

    @property
    def _campaign(self) -> Campaign:
        return (self._game.screens.state.still if self._at_the_table else None) or self._game.campaign

    @property
    def battle(self) -> str | None:
        if self._at_the_table:
            return None if self._game.screens.state.blank else self._game.screens.shown
        return self._battle or self._game.current

    @property
    def has_battle(self) -> bool:
        return self.battle in self._campaign.battles

    @property
    def table(self) -> TableState:
        """The screens' state without its frozen or past campaign, which holds secrets. Either locks it."""
        return self._game.screens.state._replace(
            frozen=None,
            level=None,
            past=None,
            locked=self._game.screens.state.locked or bool(self._game.screens.state.still),
        )

    @property
    def looks_back(self) -> bool:
        return self._at_the_table and self._game.screens.state.past is not None

    def _battlefield(self) -> Battlefield:
        if (battle := self.battle) is None:
            raise Refusal("not_now", "nothing_shown")
        campaign, last = self._campaign, self._last_battlefield
        level = self.level or self._wanted_level(campaign, battle)
        if not last or last[0] is not campaign or (last[1].battle.id, last[2]) != (battle, level):
            field = Battlefield(campaign, battle)
            field = field.on(
                level if level and level in field.battle.levels else field.level_in_play(self.actor)
            )
            self._last_battlefield = last = campaign, field.as_shown_to(self.actor), level
        return last[1]

    def _wanted_level(self, campaign: Campaign, battle: str) -> str | None:
        """A phone has its hero's, the projector the table's, and the GM the one at hand."""
        game = self._game
        if self._asker.creature and battle in campaign.battles:
            own = campaign.battles[battle].tokens.get(self._asker.creature)
            if own and own.at and not own.hidden:
                return own.level
        if self._at_the_table:
            return None if self.looks_back else game.screens.state.level
        return game.level_of(battle) if battle in game.campaign.battles else None

    @property
    def knowledge(self) -> Knowledge:
        field = self._battlefield()
        if not self._known or self._known[0] is not field:
            self._known = field, knowledge_of(field, self.actor, self._known)
        return self._known[1]

    def _is_live(self, battle: str) -> bool:
        return battle == self.battle and not (self._at_the_table and self._game.screens.state.still)

    def subscribe(self, listener: Callable[[tuple[Event, ...]], object]) -> Callable[[], None]:
        def tell(battle: str, events: tuple[Event, ...]) -> None:
            retold = self._game.screens.state.retold if self.looks_back and self.has_battle else ()
            listener(events_for(self.actor, events) if self._is_live(battle) else retold)

        return self._game.subscribe(tell)

    def submit(self, command: AnyCommand) -> Reply:
        before, head = self.knowledge, self._game.file.head
        reply = self._game.submit(command, before.battle, self.actor, self._asker.creature, before.level)
        if self.actor == "players" and self._game.file.head != head:
            step, after = self._game.file.last_step(), self.knowledge
            only_moved = (
                isinstance(command, Move) and step and all(isinstance(each, Moved) for each in step.events)
            )
            self._last_move = (
                (self._game.campaign, _in_play(after))
                if only_moved and not after.reveals_more_than(before)
                else None
            )
        return reply

    def offers_take_back(self, known: Knowledge) -> bool:
        """Judged by what players see, so that the offer does not betray a secret change by the GM."""
        return self._last_move is not None and self._last_move[1] == _in_play(known)

    def take_back(self) -> None:
        """Undo this seat's own last move, if it revealed nothing and nothing has happened since."""
        self._game.screens.check_may_act(self.actor)
        move, self._last_move = self._last_move, None
        last = self._game.file.last_step()
        if move is None or move[0] is not self._game.campaign or last is None or last.actor != self.actor:
            raise Refusal("not_now", "too_late")
        self._game.take_back()

    def point(self, points: Sequence[Point], area: Area | None = None) -> None:
        self._game.screens.check_may_act(self.actor)
        field, id = self._battlefield(), self._asker.creature
        name = field.name(id) if id and field.is_known_to(self.actor, id) else None
        # A ruler or an aim ends where it lay, though its owner has gone to another level.
        if points or area or self._pointed_on is None:
            self._pointed_on = field.level_id
        self._game.screens.point(Pointing(field.battle.id, tuple(points), name, area, self._pointed_on))

    def watch_pointing(
        self, watcher: Callable[[Pointing], None], any_level: bool = False
    ) -> Callable[[], None]:
        """On the level that is looked at, or on any that is known."""

        def tell(each: Pointing) -> None:
            if self._is_live(each.battle) and each.level in (
                self.knowledge.levels if any_level else (self.knowledge.level,)
            ):
                watcher(each)

        return self._game.screens.watch_pointing(tell)

    def log(self, limit: int) -> list[Step]:
        """Newest first."""
        battle = self._battlefield().battle.id
        journal = self._game.file.journal
        steps = journal.log(battle, limit) if self._is_live(battle) else []
        if self._at_the_table:
            steps = [step for step in steps if journal.was_played_on_screen(step.id)]
        told = (Step(step.id, step.battle, step.actor, events_for(self.actor, step.events)) for step in steps)
        return [step for step in told if step.events]

    def picture(self, hash: str) -> bytes:
        return self._game.file.picture(hash)

    def abilities(self, id: str) -> Abilities:
        field = self._battlefield()
        if not self._abilities or self._abilities[0] is not field:
            self._abilities = field, {}
        if id not in (kept := self._abilities[1]):
            kept[id] = Abilities(field, self._asker, id)
        return kept[id]

    def next_up(self) -> tuple[list[str], bool]:
        """Who has the next turn, of those whom this seat knows, and whether that is in a new round."""
        field = self._battlefield()
        draft = Draft(self._campaign, field.battle.id, self.actor, Random(0), field.level_id)
        return next_up(draft, self.knowledge.figures) if field.battle.fight else ([], False)

    @property
    def may_end_turn(self) -> bool:
        return permissions.may_end_turn(self._battlefield(), self._asker)

    @property
    def question(self) -> Question | None:
        """The first of the open questions that this seat may answer."""
        known, field = self.knowledge, self._battlefield()
        asked = filter(None, (known.question, *known.also_asked))
        return next((each for each in asked if permissions.may_answer(field, self._asker, each.id)), None)

    def walk(self, id: str) -> Walk:
        self._game.screens.check_may_act(self.actor)
        return self.abilities(id).walk

    def waived_by(self, command: AnyCommand) -> list[Refusal]:
        """All that a command with `overrule` would get past. It raises what would stop it even so."""
        field = self._battlefield()
        permissions.check(field, self._asker, command)
        command.apply(draft := Draft(self._campaign, field.battle.id, self.actor, Random(0), field.level_id))
        return draft.waived

    def _gm_battlefield(self) -> Battlefield:
        """For questions whose answers give a foe's numbers away."""
        if self.actor != "gm":
            raise Refusal("not_allowed")
        return self._battlefield()

    def assess(self, aim: Aim) -> Assessment:
        return assess(self._gm_battlefield(), aim)

    def _gm_draft(self) -> Draft:
        field = self._gm_battlefield()
        return Draft(self._campaign, field.battle.id, self.actor, Random(0), field.level_id)

    def outlook(self, strike: StrikeObject) -> Outlook:
        return strike.outlook(self._gm_draft())

    def best_strike(self, id: str, thing: str) -> StrikeObject:
        return best_strike(self._gm_draft(), id, thing)

    def door_in_the_way(self, move: Move) -> str | None:
        """The shut, unlocked door whose opening would give the move a way."""
        field = self._gm_battlefield()
        ends = shapely.points([field.position(move.id), move.to])
        detours = sorted(
            (float(shapely.distance(shapely.LineString(wall.points), ends).sum()), id)
            for id, wall in field.level.walls.items()
            if wall.kind == "door" and not (wall.open or wall.locked)
        )
        for _, id in detours[:DOORS_TRIED]:
            SetDoor(id, True).apply(draft := self._gm_draft())
            plan = Walk(draft, move.id, self.actor).plan(move.to, move.via, overrule=True)
            if not plan.refusal and not any(each.reason == "no_path" for each in plan.waived):
                return id
        return None

    def line_up(self, attackers: Sequence[str], target: Target, choices: Choices) -> Volley | None:
        return line_up(self._gm_battlefield(), attackers, target, choices)

    @property
    def bestiary(self) -> Mapping[str, Species]:
        if self.actor != "gm":
            raise Refusal("not_allowed")
        return self._campaign.bestiary

    def amendable(self) -> Amendable:
        """The last attack or action."""
        return amendable(self._game.file, self._gm_battlefield().battle.id)

    def free_pool(self, id: str | None, attribute: str | None, skill: str | None, dice: int) -> Pool:
        return free_pool(self._gm_battlefield(), id, attribute, skill, dice)

    def area(self, area: Area) -> tuple[BaseGeometry, list[str]]:
        """The ground that it covers, and who is on that."""
        field = self._battlefield()
        # Cut by walls, its outline would show those under the fog.
        ground = outline_of if field.fog and self.actor != "gm" else ground_under
        return ground(field, area), [id for id in caught_in(field, area) if field.is_known_to(self.actor, id)]

    def passable_near(self, at: Point) -> Point:
        """The point itself, or the nearest that is not in deep water, solid rock or the like."""
        ground, point = ground_of(self._gm_battlefield().level).impassable, shapely.Point(at)
        open_ground = (point.buffer(50) - ground).buffer(-0.6) if ground.intersects(point) else point
        x, y = at if open_ground.is_empty else shapely.shortest_line(open_ground, point).coords[0]
        return x, y

    def is_outdoors(self, at: Point) -> bool:
        """On painted ground that is in no room."""
        level = self._gm_battlefield().level
        paint = (shape_of_stroke(each) for each in level.surfaces.values() if each.surface)
        is_ground = level.base or any(shapely.intersects_xy(each, *at) for each in paint)
        return bool(is_ground) and room_at(level.surfaces, at) is None and self.room_around(at) is None

    def room_around(self, at: Point) -> BaseGeometry | None:
        return self._gm_battlefield().built_walls.room_around(at)


class HistorySeat(Seat):
    """The GM, looking at a past moment."""

    def __init__(self, game: Game, battle: str, past: Campaign) -> None:
        super().__init__(game, "gm", battle)
        self._past = past
        self._listeners: list[Callable[[tuple[Event, ...]], object]] = []

    @property
    def _campaign(self) -> Campaign:
        return self._past

    def subscribe(self, listener: Callable[[tuple[Event, ...]], object]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _wanted_level(self, campaign: Campaign, battle: str) -> str | None:
        """By default, the one in play at that moment."""
        return None

    def turn_to(self, past: Campaign, events: tuple[Event, ...]) -> None:
        self._past = past
        for listener in self._listeners:
            listener(events)

    def submit(self, command: AnyCommand) -> Reply:
        raise Refusal("not_allowed")


def _in_play(known: Knowledge) -> object:
    return known.battle, known.figures, known.fight, known.allowances, known.question
