"""Paint the art that comes with the program: python packaging/art/paint.py [NAME...]

A NAME is `ground`, `walls`, `props`, or one of them, such as `grass` or `table`. Without any, all is painted.
"""

import sys
from pathlib import Path

import floors
import ground
import numpy as np
import walls
from light import light
from patterns import pattern
from PIL import Image
from scene import SHIPPED, Field, Scene

TARGET = Path(__file__).resolve().parents[2] / "assets" / "battlemat_assets" / "art"
NATURAL = {
    "grass": ground.grass,
    "undergrowth": ground.undergrowth,
    "earth": ground.earth,
    "road": ground.road,
    "sand": ground.sand,
    "snow": ground.snow,
    "ice": ground.ice,
    "cave": ground.cave,
    "rock": ground.bedrock,
    "shore": ground.shore,
    "shallows": ground.shallows,
    "deep": ground.deep,
}
LAID = {"planks": floors.planks, "stone": floors.stone, "cobbles": floors.cobbles, "chasm": floors.chasm}


def _image(field: Field) -> Image.Image:
    return Image.fromarray((np.clip(field, 0, 1) * 255 + 0.5).astype(np.uint8))


def _cut_out(s: Scene, colour: Field, alpha: Field, size: tuple[int, int] | None = None) -> Image.Image:
    """Shrink with the colours weighted by their alpha, so that the edge gets no fringe."""
    weight = alpha + 1e-3 * np.maximum(s.blur(alpha, 0.03), 0) + 1e-6
    total = np.maximum(s.shrink(weight, size), 1e-6)
    channels = [s.shrink(colour[..., i] * weight, size) / total for i in range(3)]
    return _image(np.dstack([*channels, s.shrink(alpha, size)]))


def paint_ground(name: str) -> None:
    for suffix, side in (("", 8), ("-2", 7))[: 2 if name in NATURAL else 1]:
        s = Scene(name + suffix, (side, side), 192, "000000")
        (NATURAL | LAID)[name](s, bool(suffix))
        light(s, reach=0.12)
        tile = _image(np.dstack([s.shrink(s.colour[..., i]) for i in range(3)]))
        # A WebP takes three times as long to decode, and the first frame waits for that.
        tile.save(TARGET / "ground" / f"{name}{suffix}.jpg", quality=84, optimize=True)
        if not suffix and name != "shore":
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
