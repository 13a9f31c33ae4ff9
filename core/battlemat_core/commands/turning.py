"""Turning a token's art, and turning a whole map."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core import masks
from battlemat_core.boards import BoardKind
from battlemat_core.commands import placement
from battlemat_core.commands.arranging import Arrange
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.geometry import Point
from battlemat_core.model.drawing import Background
from battlemat_core.model.events.creatures import Turned
from battlemat_core.model.events.preparation import MapTurned
from battlemat_core.model.level import Level
from battlemat_core.model.objects import Degrees
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal

QUARTER = Arrange((), turn=90)
TURNED_BOARDS: dict[BoardKind, BoardKind] = {"hex": "hex-flat", "hex-flat": "hex"}


class TurnToken(Do, frozen=True, tag="turn_token"):
    id: Id
    turn: Degrees

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        draft.edit(self.id, turn=self.turn % 360)
        draft.tell(Turned(draft.mention(self.id)))


def _point(at: Point) -> Point:
    return 0 - at[1], at[0]


def _points(points: Iterable[Point]) -> tuple[Point, ...]:
    return tuple(map(_point, points))


def _picture(picture: Background) -> Background:
    (left, top), (width, height) = picture.corner, picture.metres
    return replace(
        picture,
        pixels=(picture.pixels[1], picture.pixels[0]),
        corner=_point((left, top + height)),
        metres=(height, width),
        quarters=(picture.quarters + 1) % 4,
    )


def _level(level: Level) -> Level:
    frame = level.frame
    return replace(
        level,
        background=level.background and _picture(level.background),
        frame=frame and (*_point((frame[0], frame[3])), *_point((frame[2], frame[1]))),
        surfaces={
            id: replace(each, region=replace(each.region, points=_points(each.region.points)))
            for id, each in level.surfaces.items()
        },
        objects={id: QUARTER.object(each) for id, each in level.objects.items()},
        # Words stay upright.
        drawings={
            id: replace(
                each,
                ink=replace(each.ink, points=_points(each.ink.points))
                if each.ink.shape == "text"
                else QUARTER.ink(each.ink),
            )
            for id, each in level.drawings.items()
        },
        walls={id: replace(each, points=_points(each.points)) for id, each in level.walls.items()},
        ground={
            id: replace(each, rings=tuple(map(_points, each.rings))) for id, each in level.ground.items()
        },
        heights={
            id: replace(each, rings=tuple(map(_points, each.rings))) for id, each in level.heights.items()
        },
        revealed=masks.turned_a_quarter(level.revealed),
        explored=masks.turned_a_quarter(level.explored),
    )


class TurnMap(Do, frozen=True, tag="turn_map"):
    """Clockwise: every level, with all that is on it."""

    quarters: Annotated[int, Meta(ge=-3, le=3)] = 1

    def apply(self, draft: Draft) -> None:
        if draft.battle.waiting:
            raise Refusal("not_now", "attack_waits")
        for _ in range(self.quarters % 4):
            battle = draft.battle
            draft.edit_battle(
                quarters=(battle.quarters + 1) % 4,
                board=TURNED_BOARDS.get(battle.board, battle.board),
                levels={id: _level(each) for id, each in battle.levels.items()},
                areas={
                    id: replace(each, outlines=tuple(map(_points, each.outlines)))
                    for id, each in battle.areas.items()
                },
            )
            for id, token in list(draft.tokens.items()):
                draft.edit(id, at=token.at and _point(token.at), turn=(token.turn + 90) % 360)
        placement.relocate(draft, set(draft.tokens))
        draft.tell(MapTurned())
