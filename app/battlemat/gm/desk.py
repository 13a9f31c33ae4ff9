"""Everything that works on the GM's map, wired together. The window only lays it out."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog

from battlemat.campaigns import Campaigns
from battlemat.canvas.pictures import Pictures
from battlemat.gm.battles import Battles
from battlemat.gm.borrow_dialog import BorrowDialog
from battlemat.gm.clipboard import Clipboard
from battlemat.gm.files import Files, choose_file
from battlemat.gm.history import History
from battlemat.gm.party_dialog import PartyDialog
from battlemat.gm.projection import Projection
from battlemat.gm.rules_editor import RulesEditor
from battlemat.gm.selection import Selection
from battlemat.gm.snapshots import Snapshots
from battlemat.gm.stranger_dialog import StrangerDialog
from battlemat.gm.toolbox import Toolbox
from battlemat.tools.prompt import Prompt
from battlemat.tools.stage import Stage
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.seat import Seat


class Desk(QObject):
    tab_wanted = Signal(str)

    def __init__(self, game: Game, campaigns: Campaigns, wording: Wording, parent: QObject) -> None:
        super().__init__(parent)
        wording.measure_by(game)
        self.game = game
        pictures = Pictures(lambda hash: game.file.picture(hash))
        self.stage = stage = Stage(Seat(game, "gm"), pictures, wording)
        self.toolbox, self.prompt = Toolbox(stage), Prompt(stage)
        self.history, self.battles = History(game, stage), Battles(game, stage)
        self.selection = Selection(game, stage)
        self.files, self.snapshots = Files(game, campaigns, stage), Snapshots(game, stage)
        self.clipboard = Clipboard(stage, self.selection, self.files)
        self.projection = Projection(game, pictures, stage)
        self._party: PartyDialog | None = None

    @cached_property
    def rules_editor(self) -> RulesEditor:
        return RulesEditor(self.stage, self.history)

    def edit_rules(self) -> None:
        _bring_up(self.rules_editor)

    def new_party(self) -> None:
        """A grid that was closed half filled comes back as it was."""
        if self._party is None or self._party.result() or self._party.rules != self.game.campaign.ruleset:
            self._party = PartyDialog(self.stage)
        _bring_up(self._party)

    def new_stranger(self) -> None:
        _bring_up(StrangerDialog(self.stage))

    def borrow(self) -> None:
        def look_inside(path: Path) -> None:
            _bring_up(BorrowDialog(self.game, self.stage, path))

        title, folder = self.tr("Bring in creatures from a campaign"), self.game.file.path.parent
        choose_file(self.stage, title, folder, self.files.campaign_files(), look_inside)


def _bring_up(dialog: QDialog) -> None:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
