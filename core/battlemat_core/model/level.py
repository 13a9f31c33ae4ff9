"""One map of a battle: its picture, what is built and drawn on it, and its fog."""

from msgspec import field
from msgspec.structs import replace

from battlemat_core.masks import Bounds
from battlemat_core.model.drawing import Background, Drawing
from battlemat_core.model.light import Brightness
from battlemat_core.model.objects import MapObject
from battlemat_core.model.surfaces import Look, Stroke, Surface
from battlemat_core.model.terrain import FogKind, Patch, RaisedGround, Wall
from battlemat_core.model.values import Record

FIRST_LEVEL = "ground"
MAX_LEVELS = 50


class Level(Record, frozen=True):
    name: str = ""
    number: int = 0  # higher lies above; the first level's is 0
    visited: bool = False  # by the party; until then the level is secret
    inside_of: str | None = None  # the level under whose roofs it lies
    light: Brightness = "bright"
    background: Background | None = None
    fog: FogKind = "none"
    sight_range: float | None = None
    look: Look = "painted"
    base: Surface | None = None  # it lies under all paint, and has no end
    frame: Bounds | None = None  # the part of a built place that is shown and printed
    surfaces: dict[str, Stroke] = field(default_factory=dict)
    objects: dict[str, MapObject] = field(default_factory=dict)
    drawings: dict[str, Drawing] = field(default_factory=dict)
    walls: dict[str, Wall] = field(default_factory=dict)
    ground: dict[str, Patch] = field(default_factory=dict)
    heights: dict[str, RaisedGround] = field(default_factory=dict)
    # Tiles of bits: the ground revealed by hand, and the ground that the party has seen.
    revealed: dict[str, bytes] = field(default_factory=dict)
    explored: dict[str, bytes] = field(default_factory=dict)

    def pictures(self) -> set[str]:
        """The hashes of those in use."""
        props = {each.picture for each in self.objects.values() if each.picture}
        return props | ({self.background.picture} if self.background else set())


def unvisited(level: Level) -> Level:
    """Without what a party has seen of it, and without ties to creatures."""
    return replace(
        level,
        visited=False,
        revealed={},
        explored={},
        walls={id: replace(wall, last_seen_open=None) for id, wall in level.walls.items()},
        objects={id: replace(each, hitched=None) for id, each in level.objects.items()},
    )
