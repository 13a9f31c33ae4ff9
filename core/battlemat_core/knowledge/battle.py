"""A battle as one viewer knows it. It is built by listing what may be known, never by deleting secrets."""

from itertools import groupby

import msgspec
from msgspec.structs import replace

from battlemat_core.boards import Board, BoardKind, board_of
from battlemat_core.geometry import Point
from battlemat_core.knowledge.figures import Figure, figure_of
from battlemat_core.knowledge.lighting import Lighting, lighting_of
from battlemat_core.knowledge.surfaces import is_any_known
from battlemat_core.masks import Bounds
from battlemat_core.model.actor import Actor
from battlemat_core.model.battle import Fight
from battlemat_core.model.creature import Side
from battlemat_core.model.drawing import Background, Drawing
from battlemat_core.model.handouts import Handout
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.light import Brightness
from battlemat_core.model.objects import MapObject
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.surfaces import Look, Stroke, Surface
from battlemat_core.model.tables import differing
from battlemat_core.model.terrain import FogKind, Patch, RaisedGround, Wall
from battlemat_core.model.values import Record
from battlemat_core.rules.allowance import metres_left
from battlemat_core.rules.areas import is_seen, outlines_of
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.objects import sort_objects
from battlemat_core.rules.questions import Question, question_of
from battlemat_core.rules.sight import Fog


class KnownLevel(Record, frozen=True):
    name: str
    number: int
    is_secret: bool = False  # from the players


class KnownArea(Record, frozen=True):
    action: str
    outlines: tuple[tuple[Point, ...], ...]
    rounds: int
    owner: str | None  # None where the viewer does not see it


class Allowance(Record, frozen=True):
    """What is left of the turn under way."""

    metres: float | None  # None where they are not counted
    actions: int


class Knowledge(Record, frozen=True):
    viewer: Actor
    rules: Ruleset
    battle: str
    name: str
    number: int
    board_kind: BoardKind
    background: Background | None
    drawings: dict[str, Drawing]
    figures: dict[str, Figure]
    fight: Fight | None
    acting: tuple[str, ...]  # whose turn it is: one creature, or a group
    allowances: dict[str, Allowance]
    question: Question | None
    rationed: bool
    own_dice: tuple[Side, ...]
    # The picture, drawings, walls and ground are whole; it is the painter that lays the fog over them.
    walls: dict[str, Wall]
    ground: dict[str, Patch]
    fog: Fog | None
    sight_range: float | None
    miniatures: bool
    file_name: str = ""  # of its map, for the GM alone
    areas: dict[str, KnownArea] = msgspec.field(default_factory=dict)
    also_asked: tuple[Question, ...] = ()  # of the players' other creatures, who need not wait their turn
    look: Look = "painted"
    base: Surface | None = None
    frame: Bounds | None = None
    surfaces: dict[str, Stroke] = msgspec.field(default_factory=dict)
    objects: dict[str, MapObject] = msgspec.field(default_factory=dict)
    handout: Handout | None = None
    # All that is of the map is of this level.
    level: str = FIRST_LEVEL
    levels: dict[str, KnownLevel] = msgspec.field(default_factory=dict)  # from the lowest up
    heights: dict[str, RaisedGround] = msgspec.field(default_factory=dict)
    lighting: Lighting = Lighting()
    quarters: int = 0  # by which the battle has been turned
    hero_miniatures: bool = False
    area_in_play: KnownArea | None = None  # of an action that is waiting for real dice

    @property
    def board(self) -> Board:
        return board_of(self.board_kind, self.rules.distances.diagonal)

    def is_a_miniature(self, id: str) -> bool:
        figure = self.figures[id]
        return self.miniatures or (
            self.hero_miniatures and (figure.side == "party" or figure.player is not None)
        )

    @property
    def turn(self) -> str | None:
        return self.fight.turn if self.fight else None

    @property
    def finished(self) -> tuple[str, ...]:
        """Members of the acting group who have no more part in its turn."""
        return self.fight.finished if self.fight else ()

    @property
    def fog_kind(self) -> FogKind:
        return "none" if self.fog is None else "sight" if self.fog.by_sight else "hand"

    @property
    def has_map(self) -> bool:
        return self.is_painted or bool(
            self.background
            or self.drawings
            or self.walls
            or self.ground
            or self.fog
            or self.objects
            or self.heights
            or len(self.levels) > 1
        )

    @property
    def light(self) -> Brightness:
        return self.lighting.own

    @property
    def is_painted(self) -> bool:
        return bool(self.base or self.surfaces)

    @property
    def is_bare(self) -> bool:
        """Nothing is built or drawn on this level yet, but perhaps stairs."""
        things = any(each.kind != "stairs" for each in self.objects.values())
        return not (
            self.is_painted or self.background or self.drawings or self.walls or self.ground or things
        )

    @property
    def is_empty(self) -> bool:
        return not (self.figures or self.has_map)

    def reveals_more_than(self, before: "Knowledge") -> bool:
        """It errs towards yes: any change in the ground known counts."""

        def things(known: Knowledge) -> set[object]:
            names = ((id, each.stem) for id, each in known.figures.items())
            doors = (id for id, wall in known.walls.items() if wall.is_door)
            return {
                known.name,
                known.background,
                *names,
                *known.drawings,
                *doors,
                *known.areas,
                *known.objects,
                known.handout,
                *known.levels.items(),
            }

        more_ground = before.fog is not None and (self.fog is None or self.fog.tiles != before.fog.tiles)
        return more_ground or not things(self) <= things(before) | {None}

    def has_lineup_of(self, other: "Knowledge | None") -> bool:
        """Whether the order and the creatures are the same, but for where those stand."""
        if other is None or (self.rules, self.fight, self.acting) != (other.rules, other.fight, other.acting):
            return False
        if (self.level, self.levels) != (other.level, other.levels):
            return False
        pairs = (
            (self.figures.get(id), other.figures.get(id)) for id in differing(other.figures, self.figures)
        )
        return all(
            ours
            and theirs
            and ours.level == theirs.level
            and replace(ours, at=theirs.at, place=theirs.place) == theirs
            for ours, theirs in pairs
        )

    def level_beyond(self, by: int) -> str | None:
        """The known level above this one, for 1, or below, for -1."""
        levels = list(self.levels)
        index = levels.index(self.level) + by
        return levels[index] if 0 <= index < len(levels) else None

    def storeys_to(self, figure: Figure) -> int:
        """How many known levels above this one it is, or below. Off the map, none."""
        if figure.level is None or figure.level == self.level or figure.level not in self.levels:
            return 0
        levels = list(self.levels)
        return levels.index(figure.level) - levels.index(self.level)

    def is_to_act(self, id: str) -> bool:
        """In a group's turn, those who have acted drop out."""
        if id in self.finished:
            return False
        has_acted = id in self.allowances and not self.allowances[id].actions
        return id in self.acting and (len(self.acting) == 1 or not (has_acted or self.figures[id].down))

    def are_all_down(self, *sides: Side) -> bool:
        """Whether these sides have fighters, and none of them stands. One who is hidden may yet join in."""
        fighters = [
            each
            for each in self.figures.values()
            if each.side in sides and (each.hidden or not each.bystander)
        ]
        return bool(fighters) and all(each.down for each in fighters)

    def riders(self) -> dict[str, Figure]:
        """By the id of the mount."""
        return {figure.rides: figure for figure in self.figures.values() if figure.rides}

    def lineup(self) -> list[list[Figure]]:
        """Those who take turns, in order, with a group as one row. A ridden mount has no turn."""
        ridden = {id for id, rider in self.riders().items() if rider.initiative is not None}
        order = self.fight.order if self.fight else ()
        figures = (self.figures[id] for id in order if id not in ridden or id == self.turn)
        return [list(row) for _, row in groupby(figures, lambda figure: figure.group or (figure.id,))]


def knowledge_of(
    field: Battlefield, viewer: Actor, earlier: tuple[Battlefield, Knowledge] | None = None
) -> Knowledge:
    """`earlier` is another `Battlefield` with its `Knowledge`, passed only to reuse unchanged figures."""
    field = field.as_shown_to(viewer)
    battle, level = field.battle, field.level
    if (
        earlier
        and earlier[0].rules is field.rules
        and (earlier[1].viewer, earlier[1].level) == (viewer, field.level_id)
    ):
        figures = _figures_since(earlier[0], earlier[1].figures, field, viewer)
    else:
        figures = {id: figure_of(field, viewer, id) for id in field.tokens if field.is_known_to(viewer, id)}
    fight, acting = battle.fight, tuple(id for id in field.acting() if id in figures)
    if fight and viewer != "gm":
        order, pending, finished = (
            tuple(id for id in ids if id in figures) for ids in (fight.order, fight.pending, fight.finished)
        )
        turn = fight.turn if fight.turn in figures else next(iter(acting), None)
        fight = Fight(order, fight.round, turn, pending, finished=finished)
    allowances = {
        id: _allowance(field, id)
        for id in (field.still_acting() if field.is_rationed else ())
        if id in figures and figures[id].sheet
    }
    drawings = {id: each for id, each in level.drawings.items() if viewer == "gm" or not each.ink.secret}
    question = _question(field, viewer, figures)
    name = battle.gms_name if viewer == "gm" else battle.name
    return Knowledge(
        viewer, field.rules, battle.id, name, battle.number, battle.board, level.background,
        drawings, figures, fight, acting, allowances, question,
        not battle.unrationed, field.own_dice,
        level.walls if viewer == "gm" else field.built_walls.as_players_see_them, level.ground, field.fog,
        level.sight_range, battle.miniatures, battle.file_name if viewer == "gm" else "",
        _areas(field, viewer, figures), _also_asked(field, viewer, figures, question),
        level.look, level.base, level.frame, _surfaces(field, viewer), _objects(field, viewer),
        battle.handout, field.level_id, _levels(field, viewer), level.heights, lighting_of(field, viewer),
        battle.quarters, battle.hero_miniatures, _area_in_play(field, figures),
    )  # fmt: skip


def _surfaces(field: Battlefield, viewer: Actor) -> dict[str, Stroke]:
    """The first surface changes how all walls and the grid are painted, which would tell of it under fog."""
    level, fog = field.level, field.fog
    if viewer == "gm" or fog is None or level.base or not level.surfaces:
        return level.surfaces
    return level.surfaces if is_any_known(level.surfaces, fog.tiles) else {}


def _levels(field: Battlefield, viewer: Actor) -> dict[str, KnownLevel]:
    levels, known = field.battle.levels, field.levels_known_to("players")
    return {
        id: KnownLevel(levels[id].name, levels[id].number, id not in known)
        for id in field.levels_known_to(viewer)
    }


def _objects(field: Battlefield, viewer: Actor) -> dict[str, MapObject]:
    if viewer == "gm":
        return field.level.objects
    objects, fog = sort_objects(field.level.objects), field.fog
    # On remembered ground, a cart would tell where its horse is going.
    unseen = {
        id
        for id, cart in objects.hitched.items()
        if fog and not field.is_known_to(viewer, cart.hitched or "") and not fog.shows(cart.corners()).any()
    }
    return {id: each for id, each in objects.known.items() if id not in unseen} if unseen else objects.known


def _areas(field: Battlefield, viewer: Actor, figures: dict[str, Figure]) -> dict[str, KnownArea]:
    return {
        key: KnownArea(
            area.effect.action.name, area.outlines, area.rounds, owner if owner in figures else None
        )
        for key, area in field.battle.areas.items()
        if (owner := area.effect.usage.id)
        and area.level == field.level_id
        and (viewer == "gm" or is_seen(field, area))
    }


def _area_in_play(field: Battlefield, figures: dict[str, Figure]) -> KnownArea | None:
    """Only where its user is seen."""
    for effect in (each.effect for each in field.battle.wanted_rolls if each.effect and not each.secret):
        id = effect.usage.id
        if (
            effect.area
            and not (effect.is_lasting or effect.action.lasts)
            and id in figures
            and field.is_here(id)
        ):
            return KnownArea(effect.action.name, outlines_of(field, effect.area), 0, id)
    return None


def _also_asked(
    field: Battlefield, viewer: Actor, figures: dict[str, Figure], first: Question | None
) -> tuple[Question, ...]:
    battle = field.battle
    ids = (battle.fight and battle.fight.pending) or [each.id for each in battle.wanted_rolls]
    others = (id for id in dict.fromkeys(ids) if field.is_played(id) and not (first and first.id == id))
    return (
        ()
        if battle.waiting
        else tuple(filter(None, (_question(field, viewer, figures, id) for id in others)))
    )


def _figures_since(
    then: Battlefield, were: dict[str, Figure], field: Battlefield, viewer: Actor
) -> dict[str, Figure]:
    stale = {*differing(then.tokens, field.tokens), *differing(then.creatures, field.creatures)}
    stale |= field.fogged_otherwise(then)
    if all((id in were) == field.is_known_to(viewer, id) for id in stale):
        return were | {id: figure_of(field, viewer, id) for id in stale if id in were}
    # Someone has come or gone, and a rider or a wrestler may be naming them.
    return {
        id: figure_of(field, viewer, id) if id in stale or token.rides or token.holds else were[id]
        for id, token in field.tokens.items()
        if (field.is_known_to(viewer, id) if id in stale else id in were)
    }


def _question(
    field: Battlefield, viewer: Actor, figures: dict[str, Figure], asked: str | None = None
) -> Question | None:
    """The open question. Its dice give a sheet away, so only the host and that sheet's readers get it."""
    question = question_of(field, asked)
    if (
        question is None
        or question.id not in figures
        or (question.secret and viewer != "gm")
        or (question.kind == "damage" and viewer == "players")  # it is after armour, which they may not know
        or (figures[question.id].sheet is None and viewer != "host")
    ):
        return None
    if question.pool and viewer != "gm":
        question = replace(question, pool=question.pool.without_ratings())
    if question.other in figures or question.other is None:
        return question
    return replace(question, other=None, weapon=None, action=None)


def _allowance(field: Battlefield, id: str) -> Allowance:
    token = field.tokens[id]
    metres = (
        metres_left(field, id) if field.board.measures and token.at and not field.battle.miniatures else None
    )
    return Allowance(metres, max(0, field.rules.turn.actions - token.actions) + token.attacks_left)
