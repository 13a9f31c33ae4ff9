"""How each surface is painted. Distances are metres from its edge, and positive inside it."""

from typing import NamedTuple

from battlemat_core.model.surfaces import Surface

Ramp = tuple[tuple[float, float], ...]  # opacity by distance


class Wash(NamedTuple):
    colour: str
    ramp: Ramp


class Coat(NamedTuple):
    texture: str
    of: tuple[Surface, ...]
    ramp: Ramp = ((-0.03, 0), (0.03, 1))
    under: tuple[Wash, ...] = ()
    over: tuple[Wash, ...] = ()
    ragged: float = 0.055  # metres
    is_built: bool = False  # its edge is as straight as it was drawn, and it has one texture


WATER: tuple[Surface, ...] = ("shallows", "deep")
SOFT: Ramp = ((-0.16, 0), (0.12, 1))
SHADE = (Wash("#101a20", ((-0.4, 0), (-0.12, 0.16), (0.05, 0.5))),)

# From the lowest up. Each runs on under those above it, so that a river has no bank beside its bridge.
COATS = (
    Coat("grass", ("grass",), ((-0.1, 0), (0.06, 1))),
    Coat("earth", ("earth",), ((-0.3, 0), (0.2, 1)), ragged=0.11),
    Coat("sand", ("sand",), SOFT, ragged=0.07),
    Coat(
        "undergrowth",
        ("undergrowth",),
        ((-0.07, 0), (0.05, 1)),
        under=(Wash("#16301a", ((-0.6, 0), (-0.15, 0.16), (0.05, 0.42))),),
        ragged=0.1,
    ),
    Coat(
        "shore",
        WATER,
        ((-0.66, 0), (-0.58, 1)),
        under=(Wash("#3d4424", ((-0.9, 0), (-0.68, 0.1), (-0.6, 0.35))),),
        over=(Wash("#3a3220", ((-0.66, 0), (-0.58, 0.22), (-0.42, 0))),),
    ),
    Coat(
        "snow",
        ("snow",),
        ((-0.12, 0), (0.1, 1)),
        under=(Wash("#51607a", ((-0.3, 0), (0, 0.3))),),
        ragged=0.05,
    ),
    Coat("cave", ("cave",), SOFT),
    Coat(
        "road",
        ("road",),
        ((-0.07, 0), (0.05, 1)),
        under=(Wash("#a39c68", ((-0.85, 0), (-0.1, 0.5))),),
        over=(Wash("#4d4026", ((-0.08, 0), (0.02, 0.24), (0.22, 0))),),
    ),
    Coat(
        "ice",
        ("ice",),
        under=(Wash("#4a5d78", ((-0.35, 0), (0, 0.3))),),
        over=(Wash("#e9f1f6", ((-0.03, 0), (0.04, 0.55), (0.7, 0))),),
        ragged=0.025,
    ),
    Coat(
        "shallows",
        WATER,
        ((-0.03, 0), (0.03, 0.5), (0.6, 0.92), (1, 1)),
        under=(Wash("#3f3c2a", ((-0.3, 0), (-0.02, 0.36), (0.4, 0.1))),),
        over=(Wash("#e2f0ea", ((-0.01, 0), (0.04, 0.36), (0.1, 0))),),
        ragged=0.025,
    ),
    Coat("deep", ("deep",), ((-0.35, 0), (0.5, 1)), ragged=0.04),
    Coat(
        "chasm",
        ("chasm",),
        ((0.35, 0), (0.7, 0.6), (1.05, 1)),
        under=(
            Wash("#8a8070", ((-0.3, 0), (-0.16, 0.6))),
            Wash("#d4cab4", ((-0.12, 0), (-0.03, 0.7), (0, 0))),
            # Three ledges, each darker than the one above.
            Wash("#332c26", ((-0.02, 0), (0.01, 0.95), (0.19, 0.45), (0.22, 1), (0.42, 0.7), (0.45, 1))),
            Wash("#14110f", ((0.19, 0), (0.22, 0.6), (0.41, 0), (0.45, 0.85), (0.64, 0.2), (0.68, 0.9))),
        ),
        ragged=0.065,
    ),
    Coat(
        "rock",
        ("rock",),
        under=(Wash("#0b0e12", ((-1.1, 0), (-0.65, 0.3), (-0.3, 0.78))),),
        ragged=0.09,
    ),
    Coat(
        "cobbles",
        ("cobbles",),
        ((-0.05, 0), (0.03, 1)),
        under=(Wash("#5b4e38", ((-0.5, 0), (0, 0.6))),),
        ragged=0.06,
    ),
    Coat("stone", ("stone",), under=SHADE, is_built=True),
    Coat("planks", ("planks",), under=SHADE, is_built=True),
)
_BY_TEXTURE = {coat.texture: coat for coat in COATS}
# What is painted otherwise on such a base: a road in snow is trodden snow, and water underground is dark.
ON_BASE: dict[tuple[Surface | None, str], Coat] = {
    ("snow", "road"): Coat(
        "slush", ("road",), SOFT, (Wash("#f4f8fb", ((-0.6, 0), (-0.25, 0.55), (0, 0))),), ragged=0.08
    ),
    ("rock", "shallows"): _BY_TEXTURE["shallows"]._replace(
        under=(Wash("#1c1d1a", ((-0.65, 0), (-0.4, 0.25), (0, 0.5))),),
        over=(
            Wash("#0d242c", ((-0.02, 0), (0.05, 0.3), (1, 0.62))),
            Wash("#b9d4d2", ((-0.01, 0), (0.03, 0.35), (0.08, 0))),
        ),
    ),
    ("rock", "deep"): _BY_TEXTURE["deep"]._replace(over=(Wash("#08161f", ((-0.35, 0), (0.4, 0.7))),)),
}
# These creep over a built floor, and do not end on it in a clean line.
CREEPING: tuple[Surface, ...] = ("grass", "earth", "sand", "snow", "undergrowth")
ONE_TEXTURE = ("chasm", "cobbles", "stone", "planks")
RANKS: dict[Surface | None, int] = {None: 0} | {
    coat.of[0]: number + 1 for number, coat in enumerate(COATS) if coat.texture == coat.of[0]
}

# In ink: the lines along a surface's edge, as their distances and opacities.
INK_LINES: dict[str, tuple[tuple[float, float], ...]] = {
    "road": ((0, 0.6),),
    "shallows": ((0, 1), (0.16, 0.4), (0.38, 0.18)),
    "deep": ((0, 0.45),),
    "chasm": ((0, 1), (0.04, 1), (0.2, 0.5)),
    "rock": ((0, 1), (0.04, 1)),
    "ice": ((0, 0.8),),
    "cobbles": ((0, 0.6),),
    "undergrowth": ((0, 0.5),),
    "cave": ((0, 0.5),),
}
FAINT_LINE = ((0.0, 0.25),)
