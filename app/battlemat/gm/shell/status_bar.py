"""The bottom line: what the tool does, what is left of the turn, and whether all is saved."""

from PySide6.QtWidgets import QStatusBar

from battlemat.gm.map.toolbox import Toolbox
from battlemat.stage.key_pointer import KeyPointer
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import Elided, label, styled


class StatusBar(QStatusBar):
    def __init__(self, stage: Stage, toolbox: Toolbox, key_pointer: KeyPointer) -> None:
        super().__init__()
        self._stage, self._toolbox, self._key_pointer = stage, toolbox, key_pointer
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 1, 10, 2)
        self.hint, self.left, self.saved = Elided(role="muted"), label(), label()
        self.left.setContentsMargins(12, 0, 18, 0)
        self.addPermanentWidget(self.hint, 1)
        self.addPermanentWidget(self.left)
        self.addPermanentWidget(self.saved)
        stage.hint_changed.connect(self._follow)
        stage.selection.changed.connect(self._follow)
        key_pointer.changed.connect(self._follow)
        self._looks_back = False
        self.set_saved(True)
        self._follow()

    def set_saved(self, saved: bool) -> None:
        self.saved.setText(self.tr("✓ Saved") if saved else self.tr("Cannot save"))
        styled(self.saved, "muted" if saved else "warning")

    def set_looking_back(self, looks_back: bool) -> None:
        self._looks_back = looks_back
        self.left.setVisible(not looks_back)
        self._follow()

    def _offer_plan(self, tool: object) -> str:
        """On a foe's turn, unless the GM is busy with an attack or another tool."""
        known, box = self._stage.knowledge, self._toolbox
        active = known.figures.get(known.turn or "")
        if active and active.side == "foe" and tool is box.select and not box.aiming.aim:
            return self.tr("Y plans this turn for you.") + " "
        return ""

    def _outcome(self) -> str:
        known = self._stage.knowledge
        if known.fight and known.are_all_down("party", "ally"):
            return self.tr("All the heroes are down. Shift+F ends the fight.") + " "
        if known.fight and known.are_all_down("foe"):
            return self.tr("All the foes are down. Shift+F ends the fight.") + " "
        return ""

    def _follow(self) -> None:
        past = self.tr(
            "Looking back changes nothing. ← → step by action, with Shift by turn; Page Up and Down by round."
        )
        tool = self._key_pointer if self._key_pointer.isVisible() else self._stage.tool
        outcome = "" if self._looks_back else self._outcome()
        if outcome and tool is self._toolbox.select:
            self.hint.setText(outcome.strip())
        else:
            self.hint.setText(past if self._looks_back else (outcome or self._offer_plan(tool)) + tool.hint())
        styled(self.hint, "news" if outcome else "muted")
        self.left.setText(
            self._stage.wording.terms.allowance(self._stage.knowledge, self._stage.selection.creatures)
        )
