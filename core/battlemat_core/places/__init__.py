"""Generated places. One kind, seed and size always give one place, whatever the board."""

from functools import lru_cache
from typing import Literal, NamedTuple

from battlemat_core.geometry import Point
from battlemat_core.model.level import Level

PlaceKind = Literal["tavern", "road", "forest", "camp", "cave", "dungeon", "ruin", "street"]
PlaceSize = Literal["small", "medium", "large"]
METRES: dict[PlaceSize, tuple[int, int]] = {"small": (20, 13), "medium": (28, 17), "large": (44, 27)}


class Place(NamedTuple):
    level: Level
    party: Point
    foes: Point


@lru_cache(maxsize=8)
def make_place(kind: PlaceKind, seed: int, size: PlaceSize) -> Place:
    # Imported here, which shortens the start.
    from battlemat_core.places import camp, cave, dungeon, forest, road, ruin, street, tavern
    from battlemat_core.places.site import Site

    builders = {
        "tavern": tavern.build, "road": road.build, "forest": forest.build, "camp": camp.build,
        "cave": cave.build, "dungeon": dungeon.build, "ruin": ruin.build, "street": street.build,
    }  # fmt: skip
    site = Site(kind, seed, *METRES[size])
    builders[kind](site)
    return Place(*site.finished())
