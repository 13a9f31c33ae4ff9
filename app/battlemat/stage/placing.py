"""Where a panel over the map hides least."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QFrame, QWidget

from battlemat.stage.stage import Stage

PANEL, FIGHTER, HERO, OTHER = 100_000, 10_000, 10, 1  # what it costs to hide each


def places(panel: QWidget, gap: int) -> list[QRect]:
    """Along its parent's edges, the usual one first."""
    spare = panel.parentWidget().size() - panel.size()
    middle, low = spare.width() // 2, spare.height() - gap
    sides = min(gap, middle), max(spare.width() - gap, middle)
    corners = [(x, y) for x in (middle, *sides) for y in (low, gap)]
    corners += [(x, spare.height() // 2) for x in sides]
    return [QRect(QPoint(*corner), panel.size()) for corner in corners]


def crowding(stage: Stage, fighters: Collection[str | None], *panels: QFrame) -> Callable[[QRect], int]:
    """How much a panel would hide in some part of the map. A token counts with the label round it."""
    hidden = [(each.geometry(), PANEL) for each in panels if each.isVisible()]
    for id, disc in stage.battle_scene.discs.items():
        at, radius = stage.to_view(disc.centre), disc.radius * stage.camera.zoom
        reach = QPoint(round(radius + 2.5 * stage.letters), round(radius + 1.5 * stage.letters))
        is_hero = stage.knowledge.figures[id].side == "party"
        hidden.append(
            (QRect(at - reach, at + reach), FIGHTER if id in fighters else HERO if is_hero else OTHER)
        )
    return lambda box: sum(cost for each, cost in hidden if box.intersects(each))
