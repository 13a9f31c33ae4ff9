"""Whose sheet a form edits: a creature's, or that of an entry of the bestiary."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from battlemat.stage.stage import Stage
from battlemat_core.commands.sheets import EditCreature, SaveSpecies
from battlemat_core.game import Game
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.creature import Sheet, Species
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.rules.outfitting import with_new_supplies


class Holder(ABC):
    def __init__(self, stage: Stage, explain: Callable[[Refusal], object], key: str = "") -> None:
        self.stage, self.key, self._explain = stage, key, explain

    @abstractmethod
    def find(self, key: str) -> Figure | Species | None: ...

    @abstractmethod
    def change(self, key: str, **changes: Any) -> None:
        """Its name, side, sheet or notes, as one step."""

    @property
    def rules(self) -> Ruleset:
        return self.stage.knowledge.rules

    @property
    def figure(self) -> Figure | None:
        """An entry of the bestiary has none, and so has spent nothing."""
        return found if isinstance(found := self.find(self.key), Figure) else None

    @property
    def sheet(self) -> Sheet | None:
        return found.sheet if (found := self.find(self.key)) else None

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._explain(refusal)

    def edit(self, **changes: Any) -> None:
        """Change these fields of the sheet, or say why not."""
        if (old := self.sheet) and (new := replace(old, **changes)) != old:
            with self.explaining():
                self.change(self.key, sheet=with_new_supplies(self.rules, new, old))


class CreatureHolder(Holder):
    def find(self, key: str) -> Figure | None:
        return self.stage.knowledge.figures.get(key)

    def change(self, key: str, **changes: Any) -> None:
        self.stage.seat.submit(EditCreature(key, **changes))


class SpeciesHolder(Holder):
    def __init__(self, game: Game, stage: Stage, explain: Callable[[Refusal], object], key: str) -> None:
        super().__init__(stage, explain, key)
        self._game = game

    def find(self, key: str) -> Species | None:
        return self._game.campaign.bestiary.get(key)

    def change(self, key: str, **changes: Any) -> None:
        if (old := self.find(key)) and (new := replace(old, **changes)) != old:
            self.stage.seat.submit(SaveSpecies(key, new))
