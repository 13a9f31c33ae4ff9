"""The name and the rules of a new campaign."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QRadioButton

from battlemat import theme
from battlemat.campaigns import Campaigns
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import STRETCH, button, caption, column, label, row
from battlemat_core.importers.rulesets import SHIPPED, shipped_ruleset
from battlemat_core.refusal import Refusal


class NewCampaignDialog(QDialog):
    def __init__(
        self, stage: Stage, campaigns: Campaigns, begin: Callable[[Path, str, bool], object]
    ) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("New campaign"))
        self._stage, self._campaigns, self._begin = stage, campaigns, begin
        self.name, self.problem = QLineEdit(), label(role="warning", wrap=True)
        self.name.setAccessibleName(self.tr("Campaign's name"))
        self.name.textEdited.connect(self.problem.clear)
        try:
            self.name.setText(campaigns.unnamed().stem)
        except Refusal as refusal:
            self._explain(refusal)
        self.name.selectAll()
        self.rules = {
            key: QRadioButton(caption(stage.wording.terms.name(shipped_ruleset(key).name))) for key in SHIPPED
        }
        self.setStyleSheet(
            f"QRadioButton::indicator {{ width: 12px; height: 12px; border: 1px solid {theme.MUTED};"
            f" border-radius: 7px }} QRadioButton::indicator:checked {{ background: {theme.ACCENT} }}"
        )
        self.rules[SHIPPED[0]].setChecked(True)
        hint = label(self.tr("Any rule can be changed later, in the rules editor."), "muted", wrap=True)
        self.keep = QCheckBox(self.tr("Keep my creatures, props and maps in the library"))
        self.keep.setToolTip(self.tr("Those of the campaign that is open now, for use in the new one"))
        self.keep.setChecked(True)
        create = button(self.tr("Create"), self._create, "primary")
        self.setLayout(
            column(
                label(self.tr("Campaign's name").upper(), "heading"), self.name, 6,
                label(self.tr("Rules").upper(), "heading"), *self.rules.values(), hint, 6, self.keep,
                self.problem, STRETCH,
                row(STRETCH, button(self.tr("Cancel"), self.reject), create), margin=(14, 12),
            )
        )  # fmt: skip
        create.setDefault(True)
        self.resize(self.sizeHint().expandedTo(QSize(440, 290)))
        self.name.setFocus()

    def _explain(self, refusal: Refusal) -> None:
        is_of_name = refusal.reason == "bad_request"
        words = self._stage.wording.refusals
        self.problem.setText(str(refusal.facts["problem"]) if is_of_name else words.message(refusal))
        self.name.setFocus()

    def _create(self) -> None:
        try:
            path = self._campaigns.named(self.name.text())
        except Refusal as refusal:
            self._explain(refusal)
            return
        self.accept()
        ruleset = next(key for key, choice in self.rules.items() if choice.isChecked())
        self._begin(path, ruleset, self.keep.isChecked())
