"""A new battle on a map that was made elsewhere."""

from typing import Annotated, Any

import msgspec
import shapely
from msgspec import Meta

from battlemat_core.boards import BoardKind
from battlemat_core.commands.battles import open_battle
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.commands.levels import LevelName
from battlemat_core.commands.objects import Variant
from battlemat_core.commands.walls import check_crossings, set_walls
from battlemat_core.geometry import Coordinate, WorldPoint
from battlemat_core.model.battle import Battle
from battlemat_core.model.level import FIRST_LEVEL, MAX_LEVELS, Level, unvisited
from battlemat_core.model.objects import MAX_OBJECTS, Degrees, MapObject, Side
from battlemat_core.model.props import PROPS
from battlemat_core.model.surfaces import MAX_STROKES
from battlemat_core.model.terrain import MAX_SEGMENTS
from battlemat_core.model.values import Health, Height, Id, Metres, Name, Notes
from battlemat_core.refusal import Refusal

Ring = Annotated[tuple[WorldPoint, ...], Meta(min_length=3, max_length=MAX_SEGMENTS)]
Rings = Annotated[tuple[Ring, ...], Meta(min_length=1)]
ObjectFields = tuple[WorldPoint, tuple[Side, Side], Degrees, Variant, Health | None, Notes, Ring | None]


def _require(holds: object, key: str) -> None:
    if not holds:
        raise Refusal("bad_file", "damaged_map", problem=key)


def _require_limits(value: object, kind: Any, key: str) -> None:
    """A level's records leave these limits to the commands that usually make them."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        _require(False, key)


def _check_object(id: str, thing: MapObject, level: str, levels: dict[str, Level]) -> None:
    fields = thing.at, thing.size, thing.turn, thing.variant, thing.health, thing.text, thing.outline or None
    _require_limits(fields, ObjectFields, "objects")
    if thing.kind == "prop":
        _require(thing.prop in PROPS and thing.variant < PROPS[thing.prop].variants, "prop")
    _require(bool(thing.picture) == (thing.kind == "picture"), "picture")
    _require(thing.light or thing.kind != "light", "light")
    if thing.kind == "stairs" or thing.leads_to is not None:
        other = levels.get(thing.leads_to or "", Level()).objects.get(id)
        _require(thing.leads_to != level and other and other.leads_to == level, "leads_to")


def _check_level(id: str, levels: dict[str, Level]) -> None:
    level = levels[id]
    if len(level.objects) > MAX_OBJECTS:
        raise Refusal("bad_request", "objects", limit=MAX_OBJECTS)
    if len(level.surfaces) > MAX_STROKES:
        raise Refusal("bad_request", "strokes", limit=MAX_STROKES)
    ids = [*level.surfaces, *level.objects, *level.drawings, *level.walls, *level.ground, *level.heights]
    _require_limits(ids, list[Id], "id")
    _require_limits(level.name, LevelName, "name")
    _require_limits(level.sight_range, Metres | None, "sight_range")
    if frame := level.frame:
        _require_limits(frame, tuple[Coordinate, ...], "frame")
        _require(frame[0] < frame[2] and frame[1] < frame[3], "frame")
    _require_limits([each.height for each in level.heights.values()], list[Height], "heights")
    for rings in [each.rings for table in (level.ground, level.heights) for each in table.values()]:
        _require_limits(rings, Rings, "rings")
        _require(shapely.Polygon(rings[0], rings[1:]).is_valid, "rings")
    for key, thing in level.objects.items():
        _check_object(key, thing, id, levels)


class AddReadyBattle(Do, frozen=True, tag="add_ready_battle"):
    """It becomes the current one, and nobody has seen any of it yet."""

    levels: Annotated[dict[Id, Level], Meta(max_length=MAX_LEVELS)]
    board: BoardKind = "square"
    file_name: Name | None = None

    def apply(self, draft: Draft) -> Reply:
        _require(FIRST_LEVEL in self.levels, "levels")
        for id in self.levels:
            _check_level(id, self.levels)
        levels = {id: unvisited(level) for id, level in self.levels.items()}
        battle = Battle("", 0, file_name=self.file_name or "", board=self.board, levels=levels)
        reply = open_battle(draft, battle)
        for id, level in levels.items():
            draft.level_id = id
            set_walls(draft, level.walls)
            check_crossings(draft)
        draft.level_id = FIRST_LEVEL
        return reply
