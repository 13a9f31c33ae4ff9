"""A level's own light, and the lights that creatures carry."""

from battlemat_core.commands.draft import Do, Draft
from battlemat_core.model.events.levels import LightCarried, LightSet
from battlemat_core.model.light import FIRELIGHT, Brightness, Colour, Light, Radius
from battlemat_core.model.values import Id


class SetLight(Do, frozen=True, tag="set_light"):
    light: Brightness
    upstairs: bool = False  # from the first level, also on those above it that were as light

    def apply(self, draft: Draft) -> None:
        was = draft.level.light
        for _ in draft.levels_above_the_first() if self.upstairs else ():
            if draft.level.light == was:
                draft.edit_level(light=self.light)
        draft.edit_level(light=self.light)
        draft.tell(LightSet(self.light))


class CarryLight(Do, frozen=True, tag="carry_light"):
    """With neither radius it is the ruleset's torch, and with both 0 it is put out."""

    id: Id
    bright: Radius | None = None
    dim: Radius | None = None
    colour: Colour = FIRELIGHT

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        rules, is_torch = draft.rules.light, self.bright is None and self.dim is None
        bright, dim = (rules.torch_bright, rules.torch_dim) if is_torch else (self.bright or 0, self.dim or 0)
        light = Light(bright, max(bright, dim), self.colour) if bright or dim else None
        if light != draft.tokens[self.id].light:
            before = draft.mention(self.id)
            draft.edit(self.id, light=light)
            draft.tell(LightCarried(draft.mention(self.id) if light else before, light is not None))


def torch(id: str, lit: bool) -> CarryLight:
    return CarryLight(id) if lit else CarryLight(id, 0, 0)
