"""The light on a level, as one viewer may know it."""

from battlemat_core.geometry import HAIR
from battlemat_core.model.actor import Actor
from battlemat_core.model.light import Brightness
from battlemat_core.model.values import Record
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.gaze import Gaze, gaze_from
from battlemat_core.rules.light import Glow, shortened


class Lighting(Record, frozen=True):
    """Under fog by sight, players have only the lights that fall in a hero's line of sight."""

    own: Brightness = "bright"
    lamps: tuple[Glow, ...] = ()
    carried: tuple[Glow, ...] = ()
    dark_sight: tuple[Gaze, ...] = ()  # the heroes'


def lighting_of(field: Battlefield, viewer: Actor) -> Lighting:
    if field.level.light == "bright":
        return Lighting()
    sight, level, fog = field.sight, field.level_id, field.fog
    carried = tuple(sight.carried(level, viewer != "gm"))
    if viewer != "gm" and fog and fog.by_sight:
        seen = sight.glows_in(level, fog.in_line)
        lamps, carried = (
            tuple(each for each in seen if (each in carried) == is_carried) for is_carried in (False, True)
        )
    else:
        lamps = sight.lamps(level).all
    gazes = []
    for id in sorted(filter(field.is_here, field.token_index.watchers())):
        if reach := shortened(field.sheet(id).dark_sight, sight.altitude(id)):
            gazes.append(
                gaze_from(field.walls.above(field.tokens[id].height), field.position(id), reach + HAIR)
            )
    return Lighting(field.level.light, lamps, carried, tuple(gazes))
