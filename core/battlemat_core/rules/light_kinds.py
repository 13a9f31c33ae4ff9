"""The usual lights, to choose from."""

from battlemat_core.model.light import Light
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import LIGHTS
from battlemat_core.model.ruleset import Ruleset


def usual_lights(rules: Ruleset) -> dict[str, Light]:
    bright, dim = rules.light.torch_bright, rules.light.torch_dim
    return {
        "candle": Light(1, 3),
        "torch": Light(bright, max(bright, dim)),
        "lantern": Light(6, 12, "#ffd591"),
        "daylight": Light(3, 6, "#fff6e5"),
        "magic": Light(3, 7, "#8fb8ff"),
    }


def light_for(rules: Ruleset, thing: MapObject) -> Light:
    """What it shines with when lit: its own light, or else that of its kind, or else a torch's."""
    if thing.light and thing.light.reach:
        return thing.light
    return LIGHTS.get(thing.prop) or usual_lights(rules)["torch"]
