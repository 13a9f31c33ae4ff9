"""The GM's map flipped to what the players would see of it, whether or not it is on the projector."""

from PySide6.QtCore import QObject, Signal

from battlemat.stage.stage import Stage
from battlemat.tools.select import PlayTool
from battlemat.widgets.plain import button
from battlemat_core.game import Game
from battlemat_core.seat import Seat


class PlayersView(QObject):
    changed = Signal()

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._ours = game, stage
        self.stage: Stage | None = None
        stage.changed.connect(self._follow)
        stage.moved.connect(self._follow)

    def toggle(self) -> None:
        ours, theirs = self._ours, self.stage
        if theirs:
            self.stage = None
            ours.setFocusProxy(None)  # type: ignore[arg-type]
            theirs.stop_following()
            theirs.hide()
            theirs.deleteLater()
            if theirs.battle_scene.knowledge and theirs.battle_scene.knowledge.battle == self._game.current:
                ours.look(theirs.camera)
            ours.setFocus()
        else:
            from battlemat.projector.handout import HandoutSheet

            self.stage = theirs = Stage(
                Seat(self._game, "players", self._game.current),
                ours.battle_scene.pictures,
                ours.wording,
                ours,
            )
            theirs.use(PlayTool(theirs))
            theirs.escaped.connect(self.toggle)
            HandoutSheet(theirs)
            back = button(self.tr("The players' view. Back to mine"), self.toggle, "primary")
            back.setParent(theirs)
            back.move(10, 10)
            theirs.setGeometry(ours.rect())
            theirs.show()
            theirs.look(ours.camera)
            ours.setFocusProxy(theirs)
            theirs.setFocus()
        self.changed.emit()

    def close(self) -> None:
        if self.stage:
            self.toggle()

    def _follow(self) -> None:
        if self.stage and self.stage.seat.battle != self._game.current:
            self.toggle()
        elif self.stage:
            self.stage.setGeometry(self._ours.rect())
