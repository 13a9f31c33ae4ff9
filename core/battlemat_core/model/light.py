"""How bright a place is, and what shines in it."""

from typing import Annotated, Literal

from msgspec import Meta

from battlemat_core.model.values import Record

Brightness = Literal["dark", "dim", "bright"]
BRIGHTNESSES: tuple[Brightness, ...] = ("dark", "dim", "bright")
MAX_RADIUS = 200
Radius = Annotated[float, Meta(ge=0, le=MAX_RADIUS)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
FIRELIGHT = "#ffb35c"


class Light(Record, frozen=True):
    """Both radii are from its middle."""

    bright: Radius
    dim: Radius
    colour: Colour = FIRELIGHT
    is_baked: bool = False  # the map's picture shows its glow already

    @property
    def reach(self) -> float:
        return max(self.bright, self.dim)
