"""Sunlight from the top left: shaded slopes, soft cast shadows and dark crevices."""

import numpy as np
from scene import SCALE, Battlefield, Scene, blur, ramp, rgb


def shadows(height: Battlefield, length: float) -> Battlefield:
    """Average several slightly different suns, so that a shadow softens towards its tip."""
    total = np.zeros_like(height)
    stretches = 1, 0.88, 1.08, 0.96, 1.12, 0.92, 1.04
    for slant, stretch in zip(np.linspace(1.05, 1.35, 7), stretches, strict=True):
        drop = float(np.hypot(1, slant) / SCALE / length / stretch)
        horizon = height[0]
        for y, row in enumerate(height):
            shift = int((y + 1) * slant) - int(y * slant)
            horizon = np.maximum(np.concatenate((row[:shift], horizon[:-shift] - drop)), row)
            total[y] += np.minimum((horizon - row) * 12, 1)
    return blur(total / 7, 0.03)


def light(scene: Scene, shadow_length: float, shade: str) -> None:
    down, right = np.gradient(scene.height + scene.relief, 1 / SCALE)
    facing = (0.55 * right + 0.45 * down + 0.7) / np.sqrt(right**2 + down**2 + 1) / 0.7
    sun = np.clip(facing, 0, 1.4) * (1 - 0.9 * shadows(scene.height, shadow_length))
    hollow = 0.2 * ramp(blur(scene.height, 0.16) - scene.height, -0.01, 0.16)
    hollow += 0.16 * ramp(blur(scene.height, 0.7) - scene.height, -0.03, 0.6)
    for channel, sky in enumerate(rgb(shade)):
        scene.colour[..., channel] *= (sky + (1 - sky) * sun) * (1 - hollow)
