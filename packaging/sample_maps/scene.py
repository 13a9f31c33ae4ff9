"""A colour and a height for every pixel, and the brushes that change them. Lengths are in metres."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Battlefield = NDArray[np.floating]
Window = tuple[slice, slice]
SCALE = 110  # Pixels a metre: more than the pictures have, so that shrinking smooths the edges.
WIDTH, HEIGHT = 32 * SCALE, 20 * SCALE
X: Battlefield = np.arange(WIDTH, dtype=np.float32)[None, :] / SCALE
Y: Battlefield = np.arange(HEIGHT, dtype=np.float32)[:, None] / SCALE


def rgb(code: str) -> Battlefield:
    return np.array(list(bytes.fromhex(code)), dtype=np.float32) / 255


def ramp(value: Battlefield, start: float, end: float) -> Battlefield:
    """Ease from 0 at `start` to 1 at `end`, whichever is larger."""
    t: Battlefield = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def resize(field: Battlefield, width: int = WIDTH, height: int = HEIGHT) -> Battlefield:
    image = Image.fromarray(field.astype(np.float32, copy=False))
    return np.asarray(image.resize((width, height), Image.Resampling.BICUBIC))


def blur(field: Battlefield, size: float) -> Battlefield:
    return resize(resize(field, round(32 / size), round(20 / size)))


class Scene:
    def __init__(self, seed: int, ground: str) -> None:
        self.rng = np.random.default_rng(seed)
        self.between = self.rng.uniform
        self.colour: Battlefield = np.tile(rgb(ground), (HEIGHT, WIDTH, 1))
        self.height: Battlefield = np.zeros((HEIGHT, WIDTH), np.float32)
        # The ground's bumps catch the light but are not heights, so every prop can stand at zero.
        self.relief: Battlefield = np.zeros_like(self.height)
        self.rough, self.grain = self.noise(0.45, 4), self.noise(0.06, 2)

    def noise(self, size: float, octaves: int = 3, stretch: float = 1) -> Battlefield:
        """Clouds of about -1 to 1, `size` tall and `stretch` times as wide."""
        total: Battlefield = np.zeros((2, 2))
        for octave in range(octaves):
            cell = size / 2**octave
            width, height = round(32 / cell / stretch), round(20 / cell)
            total = resize(total, width, height) + self.rng.normal(0, 0.5 * 0.6**octave, (height, width))
        return resize(total)

    def wash(self, colour: str, amount: Battlefield) -> None:
        for channel, value in enumerate(rgb(colour)):
            self.colour[..., channel] += (value - self.colour[..., channel]) * amount

    def scatter(self, density: Battlefield, tries: int) -> list[list[float]]:
        points = self.between((0, 0), (32, 20), (tries, 2))
        columns, rows = (points * SCALE).astype(int).T
        return list(points[self.rng.random(tries) < density[rows, columns]].tolist())

    def tufts(self, density: Battlefield, tries: int, length: float) -> Battlefield:
        """A mask of blades in small fans, all leaning with the wind."""
        image = Image.new("L", (WIDTH, HEIGHT))
        draw = ImageDraw.Draw(image)
        for x, y in self.scatter(density, tries):
            for dx, dy, tone in self.between((-0.6, -1, 110), (1, -0.1, 255), (5, 3)).tolist():
                blade = (x + dx * 0.04, y, x + dx * length, y + dy * length)
                draw.line([value * SCALE for value in blade], int(tone), 2)
        return np.asarray(image, dtype=np.float32) / 255

    def window(
        self, x: float, y: float, reach: float, angle: float = 0
    ) -> tuple[Window, Battlefield, Battlefield]:
        """The pixels near a point, with their coordinates along and across `angle`."""
        rows, columns = (
            slice(max(0, int((c - reach) * SCALE)), max(0, int((c + reach) * SCALE) + 2)) for c in (y, x)
        )
        dx, dy, cos, sin = X[:, columns] - x, Y[rows] - y, np.cos(angle), np.sin(angle)
        return (rows, columns), dx * cos + dy * sin, dy * cos - dx * sin

    def put(self, at: Window, inside: NDArray[np.bool_], top: Battlefield, colour: Battlefield) -> None:
        """Add a solid wherever nothing taller stands."""
        seen = inside & (top > self.height[at])
        np.copyto(self.height[at], top, where=seen)
        np.copyto(self.colour[at], colour, where=seen[..., None])
        self.relief[at][seen] = 0
