"""The creatures and drawings that are selected on a map."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from battlemat.canvas.marks import Marks
from battlemat.canvas.scene import BattleScene


class MapSelection(QObject):
    ending = Signal()  # sent before the selection changes, so that forms can save what was typed
    changed = Signal()

    def __init__(self, scene: BattleScene, on_other_creatures: Callable[[], object]) -> None:
        super().__init__(scene)
        self._scene, self._on_other_creatures = scene, on_other_creatures
        self.creatures: list[str] = []
        self.drawings: list[str] = []
        self._marks = Marks(scene)

    def set(self, creatures: Iterable[str] = (), drawings: Iterable[str] = ()) -> None:
        if (creatures := list(creatures)) != self.creatures:
            self.ending.emit()
        self._keep(creatures, drawings)

    def follow(self, is_same_battle: bool) -> None:
        """Drop what the scene no longer has."""
        self._keep(self.creatures if is_same_battle else (), self.drawings if is_same_battle else ())

    def _keep(self, creatures: Iterable[str], drawings: Iterable[str]) -> None:
        known, inks = self._scene.knowledge, self._scene.inks
        chosen = [id for id in dict.fromkeys(creatures) if known and id in known.figures]
        self.drawings = [id for id in dict.fromkeys(drawings) if id in inks]
        self._marks.clear()
        for id in self.drawings:
            self._marks.box(inks[id].sceneBoundingRect().adjusted(-4, -4, 4, 4))
        if chosen != self.creatures:
            self._on_other_creatures()
            self.creatures = chosen
            self._scene.select(frozenset(chosen))
        self.changed.emit()
