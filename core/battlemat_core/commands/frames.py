"""The frame of a built place."""

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.commands.draft import Draft


def widen_frame(draft: Draft, shape: BaseGeometry) -> None:
    """To take in what is built beyond it. Under fog it stays, since the players' view goes by it."""
    if (frame := draft.level.frame) and draft.level.fog == "none" and not shapely.box(*frame).covers(shape):
        draft.edit_level(frame=shapely.GeometryCollection([shape.buffer(0.5), shapely.box(*frame)]).bounds)
