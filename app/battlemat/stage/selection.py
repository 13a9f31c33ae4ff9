"""What is selected on a map: creatures, and things, which are objects, drawings and lasting areas."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from battlemat.canvas.scene import BattleScene
from battlemat_core.model.drawing import Ink
from battlemat_core.model.objects import MapObject


class MapSelection(QObject):
    ending = Signal()  # sent before the selection changes, so that forms can save what was typed
    changed = Signal()

    def __init__(self, scene: BattleScene, on_other_creatures: Callable[[], object]) -> None:
        super().__init__(scene)
        self._scene, self._on_other_creatures = scene, on_other_creatures
        self.creatures: list[str] = []
        self.things: list[str] = []

    @property
    def inks(self) -> dict[str, Ink]:
        return {id: self._scene.inks[id].ink for id in self.things if id in self._scene.inks}

    @property
    def objects(self) -> dict[str, MapObject]:
        objects = self._scene.knowledge.objects if self._scene.knowledge else {}
        return {id: objects[id] for id in self.things if id in objects}

    def set(self, creatures: Iterable[str] = (), things: Iterable[str] = ()) -> None:
        if (creatures := list(creatures)) != self.creatures:
            self.ending.emit()
        self._keep(creatures, things)

    def follow(self, is_same_battle: bool, is_same_level: bool) -> None:
        """Drop what the scene no longer has. Whoever is left on another level must not be acted on unseen."""
        known, creatures = self._scene.knowledge, self.creatures if is_same_battle else []
        if known and not is_same_level:
            figures = known.figures
            creatures = [id for id in creatures if id in figures and not known.storeys_to(figures[id])]
        self._keep(creatures, self.things if is_same_level else ())

    def _keep(self, creatures: Iterable[str], things: Iterable[str]) -> None:
        known = self._scene.knowledge
        chosen = [id for id in dict.fromkeys(creatures) if known and id in known.figures]
        tables = (known.objects, known.drawings, known.areas) if known else ()
        self.things = [id for id in dict.fromkeys(things) if any(id in table for table in tables)]
        if chosen != self.creatures:
            self._on_other_creatures()
            self.creatures = chosen
            self._scene.select(frozenset(chosen))
        self.changed.emit()
