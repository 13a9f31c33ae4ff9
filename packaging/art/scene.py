"""A colour and a height for every pixel. Lengths are in metres, from the middle of the picture."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from math import cos, sin
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Field = NDArray[Any]
Point = tuple[float, float]
Colour = str | Field
Window = tuple[Any, Any]
SHIPPED = 128  # Pixels a metre in the files. A scene has more, so that shrinking smooths the edges.


def rgb(colour: Colour) -> Field:
    if isinstance(colour, str):
        return np.asarray([value / 255 for value in bytes.fromhex(colour)], np.float32)
    return colour


def ramp(value: Field, start: float, end: float) -> Field:
    """Ease from 0 at `start` to 1 at `end`, whichever is larger."""
    t: Field = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(first: Colour, second: Colour, amount: Field) -> Field:
    return np.asarray(rgb(first) + (rgb(second) - rgb(first)) * amount[..., None])


def shade(colour: Colour, amount: Field) -> Field:
    return np.asarray(rgb(colour) * amount[..., None])


def around(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)


def resize(field: Field, size: tuple[int, int], edge: Any = "wrap") -> Field:
    image = Image.fromarray(np.pad(field.astype(np.float32, copy=False), 8, edge))
    box = 8, 8, image.width - 8, image.height - 8
    return np.asarray(image.resize(size, Image.Resampling.BICUBIC, box))


class Scene:
    """With a `ground` it is a tile whose edges meet; without, a sprite with nothing round it."""

    def __init__(self, name: str, size: Point, scale: float, ground: str | None = None) -> None:
        self.rng = np.random.default_rng(crc32(name.encode()))
        self.between = self.rng.uniform
        self.size, self.scale, self.wraps = size, scale, ground is not None
        self.shape = round(size[1] * scale), round(size[0] * scale)
        self.x: Field = (np.arange(self.shape[1], dtype=np.float32)[None, :] + 0.5) / scale - size[0] / 2
        self.y: Field = (np.arange(self.shape[0], dtype=np.float32)[:, None] + 0.5) / scale - size[1] / 2
        self.colour: Field = np.tile(rgb(ground or "40382e"), (*self.shape, 1))
        self.alpha: Field = np.full(self.shape, self.wraps, np.float32)
        self.height: Field = np.full(self.shape, 0 if self.wraps else -0.02, np.float32)
        # The ground's bumps catch the light but are not heights, so every solid can stand at zero.
        self.relief: Field = np.zeros(self.shape, np.float32)
        self.gloss: Field = np.zeros(self.shape, np.float32)
        self.glow: Field = np.zeros(self.shape, np.float32)  # The share of a colour that no shadow dims.
        self.parts: Field = np.zeros(self.shape, np.int32)  # The pen draws a line between two parts.
        self.pen: Field = np.zeros(self.shape, np.float32)  # Further lines for the pen.
        self._count = 0
        self._held: int | None = None
        self.rough, self.grain = self.noise(0.45, 4), self.noise(0.05, 2)

    def noise(self, size: float, octaves: int = 3, stretch: float = 1) -> Field:
        """Clouds of about -1 to 1, `size` tall and `stretch` times as wide."""
        total: Field = np.zeros((2, 2), np.float32)
        for octave in range(octaves):
            cell = size / 2**octave
            width, height = max(2, round(self.size[0] / cell / stretch)), max(2, round(self.size[1] / cell))
            total = resize(total, (width, height)) + self.rng.normal(0, 0.5 * 0.6**octave, (height, width))
        return resize(total - total.mean(), self.shape[::-1])

    def cells(self, size: float, warp: float = 0) -> tuple[Field, Field, Field]:
        """Irregular cells: the distance to an edge, and each cell's own number of 0 to 1 and slope."""
        columns, rows = (max(2, round(side / size)) for side in self.size)
        x = (self.x + warp * self.noise(size, 3)) * (columns / self.size[0])
        y = (self.y + warp * self.noise(size, 3)) * (rows / self.size[1])
        column, row = np.floor(x), np.floor(y)
        x, y = x - column, y - row
        home = row.astype(np.int32) % rows * columns + column.astype(np.int32) % columns
        seeds = self.rng.random((5, rows, columns), np.float32)
        first, second = np.full((2, *self.shape), 9, np.float32)
        tone, slope = np.zeros((2, *self.shape), np.float32)
        for i, j in product((-1, 0, 1), repeat=2):
            a, b, own, p, q = (each.ravel()[home] for each in np.roll(seeds, (-j, -i), (1, 2)))
            dx, dy = x - (i + 0.1 + 0.8 * a), y - (j + 0.1 + 0.8 * b)
            far = dx * dx + dy * dy
            np.copyto(tone, own, where=far < first)
            np.copyto(slope, dx * (p - 0.5) + dy * (q - 0.5), where=far < first)
            first, second = np.minimum(first, far), np.minimum(second, np.maximum(first, far))
        return (np.sqrt(second) - np.sqrt(first)) * size / 2, tone, slope * size

    def blur(self, field: Field, size: float) -> Field:
        down, right = np.fft.fftfreq(self.shape[0])[:, None], np.fft.rfftfreq(self.shape[1])
        kept = np.exp(-2 * (np.pi * size * self.scale) ** 2 * (down**2 + right**2)).astype(np.float32)
        return np.fft.irfft2(np.fft.rfft2(field.astype(np.float32)) * kept, self.shape)

    def wash(self, colour: Colour, amount: Field) -> None:
        self.colour += (rgb(colour) - self.colour) * amount[..., None]

    def stain(self, colour: Colour, amount: Field) -> None:
        """Colour the bare ground round a sprite, letting the map show through."""
        bare = self.height < 0
        cover = self.alpha + amount * (1 - self.alpha)
        self.wash(colour, bare * amount / np.maximum(cover, 1e-4))
        self.alpha = np.where(bare, cover, self.alpha)

    def scatter(self, tries: int, density: Field | None = None) -> list[Point]:
        shares = self.rng.random((tries, 2))
        if density is not None:
            columns, rows = (shares * self.shape[::-1]).astype(int).T
            shares = shares[self.rng.random(tries) < density[rows, columns]]
        return [(x, y) for x, y in ((shares - 0.5) * self.size).tolist()]

    def near(self, centre: Point, radius: float) -> Point:
        return around(centre, radius * self.between() ** 0.5, self.between(0, 2 * np.pi))

    def pick(self, tones: str) -> str:
        return str(self.rng.choice(tones.split()))

    def strokes(self, lines: Iterable[Sequence[Point]], width: float, faintest: float = 1) -> Field:
        """A mask of lines."""
        rows, columns = self.shape
        margin = min(round(self.scale), rows) if self.wraps else 0
        image = Image.new("L", (columns + 2 * margin, rows + 2 * margin))
        draw, left, top = ImageDraw.Draw(image), columns / 2 + margin, rows / 2 + margin
        for line in lines:
            points = [(x * self.scale + left, y * self.scale + top) for x, y in line]
            draw.line(points, int(255 * self.between(faintest, 1)), max(1, round(width * self.scale)))
        mask = np.array(image)
        for _ in range(2 * self.wraps):
            inner = mask[margin:-margin]
            inner[:margin] = np.maximum(inner[:margin], mask[-margin:])
            inner[-margin:] = np.maximum(inner[-margin:], mask[:margin])
            mask = inner.T
        return mask.astype(np.float32) / 255

    def window(self, spot: Point, reach: float | Point, angle: float = 0) -> tuple[Window, Field, Field]:
        """The pixels near a point, with their coordinates along and across `angle`."""
        long, wide = reach if isinstance(reach, tuple) else (reach, reach)
        c, s = cos(angle), sin(angle)
        reaches = (abs(long * s) + abs(wide * c), abs(long * c) + abs(wide * s))
        spans, offsets, within = [], [], True
        for middle, far, count in zip(spot[::-1], reaches, self.shape, strict=True):
            pixel = float(middle * self.scale + count / 2)
            start, end = int(pixel - far * self.scale) - 1, int(pixel + far * self.scale) + 2
            if not self.wraps:
                start, end = min(max(start, 0), count), min(max(end, 0), count)
            within &= start >= 0 and end <= count
            spans.append((start, end))
            offsets.append((np.arange(start, end, dtype=np.float32) + (0.5 - pixel)) / self.scale)
        at: Window = slice(*spans[0]), slice(*spans[1])
        if not within:
            at = np.arange(*spans[0])[:, None] % self.shape[0], np.arange(*spans[1]) % self.shape[1]
        dy, dx = offsets[0][:, None], offsets[1]
        return at, dx * c + dy * s, dy * c - dx * s

    @contextmanager
    def one_part(self, is_outlined: bool = True) -> Iterator[None]:
        """The pen outlines all that is put meanwhile as one thing, or leaves it out."""
        before = self._held
        self._count += 1
        self._held = (self._count if is_outlined else 0) if before is None or not is_outlined else before
        yield
        self._held = before

    def put(
        self, at: Window, inside: Field, top: Field | float, colour: Colour, gloss: float = 0, glow: float = 0
    ) -> None:
        """Add a solid wherever nothing taller stands."""
        seen = inside & (top > self.height[at])
        self._count += 1
        self.colour[at] = np.where(seen[..., None], rgb(colour), self.colour[at])
        layers = [(self.height, top), (self.relief, 0)]
        if not self.wraps:
            layers += [(self.alpha, 1), (self.gloss, gloss), (self.glow, glow)]
            if self._held != 0:
                layers += [(self.parts, self._held or self._count), (self.pen, 0)]
        for layer, value in layers:
            layer[at] = np.where(seen, value, layer[at])

    def shrink(self, field: Field, size: tuple[int, int] | None = None) -> Field:
        """A field at the size of the file."""
        size = size or (round(self.size[0] * SHIPPED), round(self.size[1] * SHIPPED))
        return resize(field, size, "wrap" if self.wraps else "edge")
