"""Paint the art that comes with the program: python packaging/art/paint.py [NAME...]

A NAME is `ground`, `walls`, `props`, or one of them, such as `grass` or `table`. Without any, all is painted.
"""

import sys
from pathlib import Path

import camp
import decay
import dungeon
import floors
import furniture
import ground
import numpy as np
import plants
import rocks
import stores
import street
import walls
import winter
from ink import drawing
from light import light
from patterns import pattern
from PIL import Image
from scene import SHIPPED, Field, Scene

from battlemat_core.model.props import PROPS

TARGET = Path(__file__).resolve().parents[2] / "assets" / "battlemat_assets" / "art"
NATURAL = {
    "grass": ground.grass,
    "undergrowth": ground.undergrowth,
    "earth": ground.earth,
    "road": ground.road,
    "sand": ground.sand,
    "snow": ground.snow,
    "slush": ground.slush,
    "ice": ground.ice,
    "cave": ground.cave,
    "rock": ground.bedrock,
    "shore": ground.shore,
    "shallows": ground.shallows,
    "deep": ground.deep,
}
LAID = {"planks": floors.planks, "stone": floors.stone, "cobbles": floors.cobbles, "chasm": floors.chasm}
# A prop is built by the function of its name in one of these.
BUILDERS = {
    name: value
    for module in (camp, dungeon, furniture, plants, rocks, stores, street, winter, decay)
    for name, value in vars(module).items()
}


def _image(field: Field) -> Image.Image:
    return Image.fromarray((np.clip(field, 0, 1) * 255 + 0.5).astype(np.uint8))


def _cut_out(s: Scene, colour: Field, alpha: Field, size: tuple[int, int] | None = None) -> Image.Image:
    """Shrink with the colours weighted by their alpha, so that the edge gets no fringe."""
    weight = alpha + 1e-3
    total = np.maximum(s.shrink(weight, size), 1e-3)
    channels = [s.shrink(colour[..., i] * weight, size) / total for i in range(3)]
    return _image(np.dstack([*channels, s.shrink(alpha, size)]))


def _fit(s: Scene, colour: Field, alpha: Field, size: tuple[int, int], is_round: bool) -> Image.Image:
    """Cut the middle of a scene to `size`, taking in more where the thing would be clipped."""
    seen = alpha > 0.05
    reaches = float(np.abs(s.x[0, seen.any(0)]).max()), float(np.abs(s.y[seen.any(1), 0]).max())
    zooms = [max(1, 2 * reach * SHIPPED / (side - 1)) for reach, side in zip(reaches, size, strict=True)]
    left, top = (
        max(0, round((whole - side * (max(zooms) if is_round else zoom) * s.scale / SHIPPED) / 2))
        for whole, side, zoom in zip(s.shape[::-1], size, zooms, strict=True)
    )
    kept = slice(top, s.shape[0] - top), slice(left, s.shape[1] - left)
    return _cut_out(s, colour[kept], alpha[kept], size)


def paint_prop(key: str) -> None:
    prop = PROPS[key]
    width, height = (round(side * prop.overhang * SHIPPED) for side in prop.size)
    margin = 0.4 + 0.1 * max(prop.size)
    for n in range(prop.variants):
        s = Scene(
            f"{key}-{n}", (width / SHIPPED + margin, height / SHIPPED + margin), 192 if width > 380 else 256
        )
        BUILDERS[key](s, n)
        if prop.is_wild:
            light(s)
        else:
            light(s, 0.45, 0.2, "8c8f9c")
        for suffix, (colour, alpha) in (("", (s.colour, s.alpha)), ("-ink", drawing(s))):
            picture = _fit(s, colour, alpha, (width, height), prop.is_round)
            picture.save(TARGET / "props" / f"{key}-{n}{suffix}.webp", quality=70 if suffix else 86)
            if not suffix:
                small = picture.resize((max(1, width // 8), max(1, height // 8)), Image.Resampling.BOX)
                small.save(TARGET / "props" / f"{key}-{n}-small.webp", quality=90)


def paint_ground(name: str) -> None:
    for suffix, side in (("", 8), ("-2", 7))[: 2 if name in NATURAL else 1]:
        s = Scene(name + suffix, (side, side), 192, "000000")
        (NATURAL | LAID)[name](s, bool(suffix))
        light(s, reach=0.12)
        tile = _image(np.dstack([s.shrink(s.colour[..., i]) for i in range(3)]))
        # A WebP takes three times as long to decode, and the first frame waits for that.
        tile.save(TARGET / "ground" / f"{name}{suffix}.jpg", quality=84, optimize=True)
        if not suffix and name not in ("shore", "slush"):
            ink = s.shrink(s.blur(pattern(s, name), 0.003))
            _image(np.round(ink * 15) / 15).save(TARGET / "ground" / f"{name}-ink.png", optimize=True)


def paint_wall(name: str) -> None:
    build, pixels = (walls.STRIPS | walls.FITTINGS)[name]
    is_strip = name in walls.STRIPS
    s = Scene(name, (walls.LENGTH if is_strip else 1, pixels / SHIPPED), 256, "000000" if is_strip else None)
    build(s)
    light(s, 0, sky="70747f")
    _cut_out(s, s.colour, (s.height > 0).astype(np.float32)).save(
        TARGET / "walls" / f"{name}.webp", quality=90
    )


def main(names: list[str]) -> None:
    groups = {
        "ground": (paint_ground, [*NATURAL, *LAID]),
        "walls": (paint_wall, [*walls.STRIPS, *walls.FITTINGS]),
        "props": (paint_prop, [*PROPS]),
    }
    if unknown := set(names).difference(groups, *(keys for _, keys in groups.values())):
        sys.exit(f"There is no art called {', '.join(sorted(unknown))}.")
    for group, (paint, keys) in groups.items():
        (TARGET / group).mkdir(parents=True, exist_ok=True)
        for key in keys:
            if not names or group in names or key in names:
                paint(key)
    print(f"{sum(path.stat().st_size for path in TARGET.glob('*/*')) / 1e6:.1f} MB in {TARGET}")


if __name__ == "__main__":
    main(sys.argv[1:])
