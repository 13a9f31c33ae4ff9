"""Everybody's initiative, typed down one list."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QScrollArea

from battlemat.gm.creatures.selection import LIMIT
from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import NumberBox
from battlemat.widgets.plain import STRETCH, Elided, button, column, frame, label, row, size_dialog
from battlemat_core.commands import Together
from battlemat_core.commands.fight import StartFight
from battlemat_core.commands.order import SetInitiative
from battlemat_core.knowledge.figures import Figure
from battlemat_core.refusal import Refusal


class InitiativeDialog(QDialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Initiative"))
        self._stage, known, terms = stage, stage.knowledge, stage.wording.terms
        groups: dict[str, list[Figure]] = {}
        for figure in sorted(
            known.figures.values(), key=lambda each: (each.side != "party", each.stem, each.number or 0)
        ):
            if figure.initiative is not None or not (figure.unseen or figure.bystander):
                groups.setdefault(figure.group or figure.id, []).append(figure)
        self.boxes: dict[str, NumberBox] = {}
        for figures in groups.values():
            self.boxes[figures[0].id] = box = NumberBox(terms.row(figures), terms, -LIMIT, LIMIT)
            box.present(None, figures[0].initiative)
        boxes = list(self.boxes.values())
        for box, following in pairwise(boxes):
            box.returnPressed.connect(following.setFocus)
        for box in boxes[-1:]:
            box.returnPressed.connect(self._set)
        listed = QScrollArea()
        listed.setWidgetResizable(True)
        listed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        listed.setWidget(
            frame(column(*(row(Elided(box.accessibleName()), box) for box in boxes), STRETCH, gap=3))
        )
        for box in boxes:
            box.returnPressed.connect(lambda: listed.ensureWidgetVisible(self.focusWidget() or listed))
        self.problem = label(role="warning", wrap=True)
        buttons = (button(self.tr("Cancel"), self.reject), button(self.tr("OK"), self._set, "primary"))
        for each in buttons:
            each.setAutoDefault(False)
        advice = self.tr(
            "Enter goes down the list. One left empty keeps its initiative, or the program rolls it."
        )
        self.setLayout(
            column(
                label(advice, "muted", wrap=True),
                listed,
                self.problem,
                row(STRETCH, *buttons),
                gap=8,
                margin=(14, 12),
            )
        )
        size_dialog(self, 360, 150 + 30 * len(boxes))
        next(iter(boxes), buttons[0]).setFocus()

    def _set(self) -> None:
        known = self._stage.knowledge
        try:
            typed = {id: box.whole() for id, box in self.boxes.items() if id in known.figures}
            given = {id: number for id, number in typed.items() if number is not None}
            if fight := known.fight:
                settings = (
                    SetInitiative(id, given.get(id)) for id in typed if id in given or id in fight.pending
                )
                self._stage.seat.submit(Together(tuple(settings)))
            else:
                self._stage.seat.submit(StartFight(initiatives=given))
            self.accept()
        except Refusal as refusal:
            self.problem.setText(self._stage.wording.refusals.message(refusal))
