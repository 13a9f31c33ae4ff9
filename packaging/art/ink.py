"""A painted prop as a pen drawing: a thick outline, thin lines between its parts, and white within."""

import numpy as np
from scene import Field, Scene, mix, ramp


def drawing(s: Scene) -> tuple[Field, Field]:
    """The colour and the alpha."""
    shape = s.parts > 0
    body = s.blur(s.blur(shape, 0.014) > 0.68, 0.014) > 0.2
    soft = s.blur(body & shape, 0.014)
    filled = ramp(soft, 0.06, 0.12)
    outline = filled * ramp(soft, 0.8, 0.7)
    # A rope or a twig is too thin for two sides, and becomes one stroke.
    strokes = shape & (soft < 0.3)
    joints = (s.parts != np.roll(s.parts, 1, 0)) | (s.parts != np.roll(s.parts, 1, 1))
    inner = np.maximum(
        ramp(s.blur(joints, 0.005) * s.scale, 25, 55), ramp(s.blur(s.pen > 0, 0.004), 0.15, 0.45)
    )
    inner *= np.maximum(ramp(soft, 0.93, 0.98), s.pen > 0)
    dark = np.maximum(np.maximum(outline, inner), strokes)
    return mix("2b2622", "ffffff", (1 - dark) * (soft > 0.5)), np.maximum(filled, dark)
