"""The lights of a Universal VTT file. A faulty one is skipped, since the map is of use without it."""

import math
import re
from typing import NamedTuple

from battlemat_core.geometry import Point, offset
from battlemat_core.model.light import FIRELIGHT

MAX_LIGHTS = 2000
DARK = 0.35  # of full brightness; an ambient light below this is night
COLOUR = re.compile(r"#?(?:[0-9a-fA-F]{2})?([0-9a-fA-F]{6})")  # alpha comes first


class VttLight(NamedTuple):
    at: Point  # in cells, from the picture's top-left corner
    range: float  # in cells
    colour: str


class VttLighting(NamedTuple):
    lights: tuple[VttLight, ...] = ()
    is_baked: bool = False
    is_dark: bool = False
    skipped: int = 0


def read_lighting(document: dict[str, object], origin: Point, cells: Point) -> VttLighting:
    entries, environment = document.get("lights") or [], document.get("environment")
    if not isinstance(entries, list):
        return VttLighting(skipped=1)
    settings = environment if isinstance(environment, dict) else {}
    lights = tuple(filter(None, (_light(entry, origin, cells) for entry in entries)))[:MAX_LIGHTS]
    ambient = _colour(settings.get("ambient_light")) or "#ffffff"
    is_dark = bool(lights) and max(bytes.fromhex(ambient[1:])) < DARK * 255
    return VttLighting(lights, settings.get("baked_lighting") is True, is_dark, len(entries) - len(lights))


def _colour(value: object) -> str | None:
    found = COLOUR.fullmatch(value) if isinstance(value, str) else None
    return f"#{found[1].lower()}" if found else None


def _light(entry: object, origin: Point, cells: Point) -> VttLight | None:
    """A cropped export keeps the lights of the whole level, and only those on the picture are wanted."""
    match entry:
        case {"position": {"x": float(x), "y": float(y)}, "range": float(reach), **rest}:
            at = offset(origin, (x, y))
            if 0 < reach < math.inf and all(
                -1 <= each <= side + 1 for each, side in zip(at, cells, strict=True)
            ):
                return VttLight(at, reach, _colour(rest.get("color")) or FIRELIGHT)
    return None
