"""The props that come with the program: how large each is, and what it does."""

from typing import Literal, NamedTuple

from battlemat_core.geometry import Point
from battlemat_core.model.light import Light

# `low` stops feet and gives cover, `solid` stops feet and sight, and `bridges` makes any ground easy.
Hindrance = Literal["none", "slows", "low", "solid", "bridges"]


class Prop(NamedTuple):
    size: Point  # in metres; its front faces right
    tall: float  # in metres, for its shadow and for what lies on top of what
    hindrance: Hindrance
    places: str  # where it belongs, as words
    is_round: bool = False
    variants: int = 1
    is_wild: bool = False  # no two are of one size, and each is painted for the sun as it stands
    core: float = 1  # the share of its width that hinders, such as a tree's trunk
    overhang: float = 1  # its picture is so many times its size, for shafts or ropes
    carries: bool = False


def _wild(
    size: Point, tall: float, hindrance: Hindrance, places: str, variants: int, core: float = 1
) -> Prop:
    return Prop(size, tall, hindrance, places, True, variants, True, core)


# These lead up and down the edge of raised ground.
CLIMBED = ("steps", "ladder")
LIGHTS = {
    "hearth": Light(3, 7),
    "campfire": Light(4, 9),
    "brazier": Light(3, 7),
    "torch": Light(2.5, 5.5),
    "candles": Light(1, 3, "#ffd591"),
    "lamp_post": Light(3, 7, "#ffd591"),
    "crystals": Light(0, 3, "#8fb8ff"),
}
PROPS: dict[str, Prop] = {
    "table": Prop((2, 1), 0.8, "low", "tavern dungeon", variants=3),
    "round_table": Prop((1.3, 1.3), 0.8, "low", "tavern", True, 3, core=0.85),
    "bench": Prop((1.9, 0.4), 0.45, "none", "tavern street camp"),
    "chair": Prop((0.55, 0.55), 0.5, "none", "tavern"),
    "stool": Prop((0.45, 0.45), 0.45, "none", "tavern camp", True),
    "counter": Prop((4, 0.8), 1.1, "low", "tavern"),
    "shelf": Prop((2, 0.5), 1.2, "low", "tavern dungeon", variants=2),
    "hearth": Prop((1, 2), 1.2, "low", "tavern"),
    "bed": Prop((2, 1), 0.5, "slows", "tavern dungeon", variants=2),
    "rug": Prop((3, 2), 0, "none", "tavern dungeon", variants=3),
    "steps": Prop((2, 1), 0.1, "none", "tavern dungeon street", variants=2),
    "ladder": Prop((1.6, 0.6), 0.3, "none", "street dungeon camp"),
    "barrel": Prop((0.8, 0.8), 1, "low", "tavern street camp dungeon", True, 3),
    "keg": Prop((1.3, 0.9), 0.9, "low", "tavern dungeon"),
    "crate": Prop((0.85, 0.85), 0.85, "low", "tavern street camp dungeon road", variants=2),
    "sacks": Prop((1, 0.9), 0.5, "slows", "tavern street camp", True, 2),
    "chest": Prop((0.6, 0.95), 0.6, "low", "dungeon cave camp tavern"),
    "cauldron": Prop((0.8, 0.8), 0.6, "low", "tavern camp cave", True),
    "firewood": Prop((1.2, 0.8), 0.6, "slows", "camp tavern forest"),
    "cart": Prop((3, 2), 0.9, "low", "road street camp", variants=2, overhang=1.9, carries=True),
    "boat": Prop((4, 1.6), 0.3, "bridges", "road", carries=True),
    "bridge": Prop((5, 3), 0.25, "bridges", "road cave"),
    "signpost": Prop((1, 1), 1.6, "none", "road street", True),
    "fence": Prop((3, 0.3), 0.9, "low", "road street camp"),
    "palisade": Prop((3, 0.5), 1.3, "low", "camp"),
    "haystack": Prop((2, 2), 1.5, "solid", "road street camp", True, core=0.8),
    "tree": _wild((4, 4), 4, "low", "forest road camp street", 6, 0.2),
    "fir": _wild((3, 3), 4.2, "low", "forest road camp", 3, 0.22),
    "snowy_fir": _wild((3, 3), 4.2, "low", "forest road", 3, 0.22),
    "dead_tree": _wild((3, 3), 3, "low", "forest road", 2, 0.2),
    "bush": _wild((1.5, 1.5), 0.9, "slows", "forest road camp", 5),
    "fern": _wild((1, 1), 0.3, "none", "forest", 3),
    "flowers": _wild((1.8, 1.8), 0.02, "none", "forest road", 4),
    "reeds": _wild((1.1, 1.1), 0.3, "none", "forest road", 3),
    "mushrooms": _wild((0.8, 0.8), 0.15, "none", "forest cave", 3),
    "stump": _wild((0.9, 0.9), 0.4, "slows", "forest camp", 2),
    "log": Prop((3, 0.7), 0.55, "low", "forest camp road", variants=2, core=0.85, overhang=1.3),
    "boulder": _wild((1.5, 1.3), 1, "low", "forest road cave", 4, 0.8),
    "crag": _wild((2.6, 2.2), 2.2, "solid", "forest road cave", 3, 0.8),
    "stones": _wild((1.2, 1.2), 0.1, "none", "forest road cave", 4),
    "standing_stone": Prop((0.8, 1.5), 2.4, "solid", "forest road", variants=3, core=0.9),
    "tent": Prop((2.6, 2.2), 1.5, "solid", "camp", variants=6, overhang=1.45),
    "campfire": Prop((1.3, 1.3), 0.2, "slows", "camp forest cave", True),
    "bedroll": Prop((1.9, 0.8), 0.1, "none", "camp cave", variants=3),
    "weapon_rack": Prop((0.6, 1.7), 1.1, "low", "camp dungeon"),
    "stalagmite": _wild((1.2, 1.2), 1.8, "solid", "cave", 4, 0.7),
    "crystals": _wild((1.1, 1.1), 0.7, "low", "cave", 3, 0.7),
    "bones": Prop((1.5, 0.9), 0.08, "none", "cave dungeon", variants=3),
    "web": Prop((2, 2), 0.03, "slows", "cave dungeon", True),
    "pillar": Prop((1, 1), 2.2, "solid", "dungeon street", True, 2),
    "fallen_pillar": Prop((2.6, 0.8), 0.7, "low", "dungeon"),
    "statue": Prop((1.2, 1.2), 2, "solid", "dungeon street"),
    "altar": Prop((1, 2), 1, "low", "dungeon", variants=2),
    "sarcophagus": Prop((2.2, 1), 0.9, "low", "dungeon", variants=4),
    "throne": Prop((1, 1), 1.1, "low", "dungeon"),
    "brazier": Prop((0.8, 0.8), 0.9, "low", "dungeon street", True),
    "torch": Prop((0.6, 0.5), 1.8, "none", "dungeon cave tavern street"),
    "candles": Prop((0.55, 0.55), 0.2, "none", "dungeon tavern cave", True),
    "pots": Prop((0.85, 0.85), 0.4, "none", "dungeon tavern street", True, 2),
    "moss": _wild((2, 2), 0.01, "none", "dungeon cave", 3),
    "cracks": _wild((2, 2), 0.005, "none", "dungeon cave street", 3),
    "paving": _wild((4, 4), 0, "none", "dungeon street", 1),
    "masonry": Prop((1.3, 1.2), 2.4, "none", "dungeon", variants=3),
    "cage": Prop((1.6, 1.6), 1.4, "low", "dungeon camp"),
    "treasure": Prop((1.3, 1.1), 0.2, "none", "dungeon cave", True),
    "rubble": _wild((1.7, 1.7), 0.25, "slows", "dungeon cave street", 4),
    "splinters": Prop((1.5, 1.2), 0.12, "slows", "tavern dungeon street", True, 2),
    "trapdoor": Prop((1, 1), 0.03, "none", "tavern dungeon"),
    "well": Prop((1.7, 1.7), 1, "low", "street", True),
    "fountain": Prop((3, 3), 0.7, "low", "street", True),
    "stall": Prop((2, 3), 1.8, "low", "street", variants=3),
    "trough": Prop((1.8, 0.7), 0.5, "low", "street camp"),
    "lamp_post": Prop((0.5, 0.5), 2.2, "none", "street", True),
    "roof": Prop((7, 5), 3.5, "solid", "street road", variants=3),
    "small_roof": Prop((4.6, 4), 3.4, "solid", "street road", variants=3),
}
IN_SNOW = {key: f"snowy_{key}" for key in ("boulder", "crag", "log", "stump", "stones")}
PROPS |= {snowy: PROPS[key] for key, snowy in IN_SNOW.items()}
