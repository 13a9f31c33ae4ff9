"""Snapshots from the window."""

import re
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, QPoint, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from battlemat.campaigns import unused_path
from battlemat.export.snapshot import render_snapshot, save_snapshot
from battlemat.gm.files import choose_file, pictures_folder, working
from battlemat.tools.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat_core.game import Game
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.events import Actor
from battlemat_core.seat import Seat
from battlemat_core.timeline import Timeline


class Snapshots(QObject):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage = game, stage
        self.moment: tuple[Timeline, int] | None = None  # while the GM looks at the past
        self.view = stage

    def _knowledge(self, viewer: Actor) -> Knowledge:
        if self.moment:
            return self.moment[0].knowledge(viewer, self.moment[1])
        return Seat(self._game, viewer, self._game.current).knowledge

    def copy(self) -> None:
        picture = render_snapshot(self._knowledge("players"), self._stage.map.pictures, self._stage.wording)
        QGuiApplication.clipboard().setImage(picture)

    def open(self, kind: Literal["picture", "print", "report"]) -> None:
        self.export("players")

    def _name(self) -> str:
        known, terms = self._stage.knowledge, self._stage.wording.terms
        name = re.sub(r"[^\w ,()'-]+", "", terms.battle(known.name, known.number))[:50].strip() or "Battlemat"
        return f"{name}, {terms.round(known.fight.round).lower()}" if known.fight else name

    def take(self) -> None:
        """One click and no dialog: the players' view, under a name of its own."""
        with working(self._stage):
            self._save("players", unused_path(pictures_folder() / "Battlemat", self._name(), ".png"))

    def export(self, viewer: Actor) -> None:
        name = self._name() + (self.tr(" (GM)") if viewer == "gm" else "")
        start, kinds = pictures_folder() / f"{name}.png", self.tr("Pictures") + " (*.png *.jpg)"
        choose_file(
            self._stage, self.tr("Export a snapshot"), start, kinds, partial(self._save, viewer), ".png"
        )

    def _save(self, viewer: Actor, path: Path) -> None:
        game, stage = self._game, self._stage
        save_snapshot(
            self._knowledge(viewer),
            stage.map.pictures,
            stage.wording,
            path,
            game.file.path,
        )
        show = Offer(
            self.tr("Open the folder"), partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path.parent))
        )
        stage.say(self.tr("Saved as {path}").format(path=path), [show], QPoint(stage.width(), -12))
