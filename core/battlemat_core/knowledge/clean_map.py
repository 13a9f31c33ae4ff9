"""A level to hand out or print: all of its ground by day, and nothing that is the GM's alone."""

from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core.knowledge.battle import Knowledge, KnownLevel
from battlemat_core.knowledge.secret_rooms import without_secret_rooms
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.objects import sort_objects


class CleanMap(NamedTuple):
    known: Knowledge
    rooms_left_out: int


def clean_map_of(field: Battlefield) -> CleanMap:
    """Like `knowledge_of`, it lists what is allowed. The level may be one that players have not been to."""
    battle, level, visited = field.battle, field.level, field.levels_known_to("players")
    heroes = [
        token.at
        for id, token in field.tokens.items()
        if token.at and token.level == field.level_id
        if field.creatures[id].side == "party" and field.is_in_sight(id)
    ]  # fmt: skip
    things = sort_objects(level.objects).known
    things = {id: each for id, each in things.items() if each.is_scenery or each.kind == "stairs"}
    level, left_out = without_secret_rooms(replace(level, objects=things), heroes)
    # A picture has its own walls, doors and ground. Only what was built on it is added.
    is_drawn = level.background is None
    known = Knowledge(
        viewer="players",
        rules=field.rules,
        battle=battle.id,
        name=battle.name,
        number=battle.number,
        board_kind=battle.board,
        background=level.background,
        drawings={id: each for id, each in level.drawings.items() if not each.ink.secret},
        figures={},
        fight=None,
        acting=(),
        allowances={},
        question=None,
        rationed=False,
        own_dice=(),
        walls={id: _shut(each) for id, each in level.walls.items() if is_drawn or each.material},
        ground=level.ground if is_drawn else {},
        fog=None,
        sight_range=None,
        miniatures=False,
        look=level.look,
        base=level.base,
        frame=level.frame,
        surfaces=level.surfaces,
        objects=level.objects,
        level=field.level_id,
        levels={
            id: KnownLevel(battle.levels[id].name if id in visited else "", battle.levels[id].number)
            for id in battle.levels_in_order()
            if id in visited or id == field.level_id
        },
        heights=level.heights if is_drawn else {},
        quarters=battle.quarters,
    )
    return CleanMap(known, left_out)


def _shut(wall: Wall) -> Wall:
    kind = "wall" if wall.kind == "secret" else wall.kind
    return Wall(wall.points, kind, is_object=wall.is_object, material=wall.material, height=wall.height)
