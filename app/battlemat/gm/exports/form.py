"""The choices of the export dialog."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from battlemat.export.choices import OVERLAPS, RESOLUTIONS, SCALES, Framing, Kind, Paper
from battlemat.gm.exports.subject import ExportSubject
from battlemat.widgets.numbers import NumberBox
from battlemat.widgets.plain import Choice, when
from battlemat_core.geometry import INCH
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.actor import Actor
from battlemat_core.model.values import MAX_NAME

USUAL = Paper()
EVERY_LEVEL, IN_PLAY = "", " "


class ExportForm(QWidget):
    changed = Signal()

    def __init__(self, subject: ExportSubject, kind: Kind, is_clean: bool) -> None:
        super().__init__()
        self._subject, terms = subject, subject.stage.wording.terms
        kinds = {
            "picture": self.tr("A picture"),
            "print": self.tr("Pages at true scale"),
            "recap": self.tr("Recap for a chat"),
            "report": self.tr("Battle report"),
        }
        self.kinds = self._choice(self.tr("Export"), kinds, kind)
        self.version = self._choice(self.tr("Version"), self._versions(), "clean" if is_clean else None)
        self.shape = self._choice(
            self.tr("As"), {"picture": self.tr("A picture"), "text": self.tr("Plain text")}
        )
        self.rooms_left_out = 0  # of the clean map
        self.part = self._choice(
            self.tr("Area"), {"whole": self.tr("The whole battle"), "view": self.tr("The current view")}
        )
        self.level = Choice(self.tr("Level"), self._choose_level)
        self._level_chosen: str | None = None  # until then, the one in view
        self.heading = QLineEdit()
        self.heading.setAccessibleName(self.tr("Title"))
        self.heading.setMaxLength(MAX_NAME)
        when(self.heading.textEdited, self.changed.emit)
        self.resolution = NumberBox(self.tr("Pixels a position"), terms, *RESOLUTIONS, places=1)
        letter = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        self.size_of_paper = self._choice(
            self.tr("Paper"), {"a4": self.tr("A4"), "letter": self.tr("Letter")}, "letter" if letter else "a4"
        )
        self.scale = self._choice(
            self.tr("A position is"),
            {"inch": self.tr("1 inch"), "cm": self.tr("1 cm"), "typed": self.tr("Another length")},
        )
        self.length = NumberBox(self.tr("Length, mm"), terms, *SCALES, places=2)
        self.length.present(None, INCH)
        self.overlap = NumberBox(self.tr("Overlap, mm"), terms, *OVERLAPS, places=1)
        self.overlap.present(None, USUAL.overlap)
        self.grid, self.tokens = QCheckBox(self.tr("Grid")), QCheckBox(self.tr("Tokens on the map"))
        self.caption, self.cutouts = QCheckBox(self.tr("Caption")), QCheckBox(self.tr("Tokens to cut out"))
        self.ink = QCheckBox(self.tr("In ink, not in colour"))

        self._rows = rows = QFormLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setVerticalSpacing(8)
        for field in (
            self.kinds, self.heading, self.shape, self.version, self.level, self.part, self.resolution,
            self.size_of_paper, self.scale, self.length, self.overlap,
        ):  # fmt: skip
            rows.addRow(field.accessibleName(), field)
        for box in (self.resolution, self.length, self.overlap):
            box.setFixedWidth(64)
            when(box.textEdited, self.changed.emit)
        for switch in (self.grid, self.tokens, self.ink, self.caption, self.cutouts):
            switch.setChecked(switch is not self.ink)
            when(switch.clicked, self.changed.emit)
            rows.addRow(switch)
        when(self.kinds.activated, self._begin_kind)
        self._begin_kind()

    def _choice(self, name: str, texts: dict[str, str], current: str | None = None) -> Choice:
        choice = Choice(name, lambda key: self._arrange())
        choice.offer(texts, current)
        return choice

    def _versions(self) -> dict[str, str]:
        clean = {"clean": self.tr("A clean map")} if self.has_map else {}
        gm = {} if self.kind == "recap" else {"gm": self.tr("The GM's, with secrets")}
        return {"players": self.tr("The players'")} | clean | gm

    def _begin_kind(self) -> None:
        self.version.offer(self._versions(), self.version.currentData())
        # A printed map is played on, so its tokens are the ones cut out.
        self.tokens.setChecked(self.kind != "print")
        self._arrange()

    def _arrange(self) -> None:
        picture, pages = self.kind == "picture", self.kind == "print"
        for fields, shown in (
            ((self.part,), picture or pages),
            ((self.heading,), not self.has_map),
            ((self.shape,), self.kind == "recap"),
            ((self.version,), self.kind != "recap"),
            ((self.resolution, self.caption), picture),
            ((self.size_of_paper, self.scale, self.overlap), pages),
            ((self.cutouts,), pages and not self.is_clean),
            ((self.length,), pages and self.scale.currentData() == "typed"),
        ):
            for field in fields:
                self._rows.setRowVisible(field, shown)
        self.changed.emit()

    def levels(self) -> list[Knowledge]:
        """What is to be exported. Only levels that this version may have are offered."""
        subject, places = self._subject, self._subject.stage.wording.places
        # Any level has a clean map, since it is printed before the party gets there.
        in_view = subject.stage.knowledge if self.is_clean else subject.knowledge(self.viewer)
        names = {id: places.level(each) for id, each in reversed(in_view.levels.items())}
        if len(names) > 1 and self.has_map:
            names[EVERY_LEVEL] = self.tr("All levels")
        elif len(names) > 1 and self.kind == "report":
            names[IN_PLAY] = self.tr("Those in play")
        usual = IN_PLAY if IN_PLAY in names else in_view.level
        self.level.offer(names, self._level_chosen if self._level_chosen in names else usual)
        # Even with one to choose from, it says which of the battle's levels this is.
        self._rows.setRowVisible(self.level, len(subject.view.knowledge.levels) > 1 and not self.is_text)
        self.heading.setPlaceholderText(subject.stage.wording.terms.battle(in_view.name, in_view.number))
        chosen = in_view.level if self.chosen_level is None else self.chosen_level
        ids = list(in_view.levels) if chosen == EVERY_LEVEL else [chosen]
        if not self.is_clean:
            return [in_view if id == in_view.level else subject.knowledge(self.viewer, id) for id in ids]
        maps = list(map(subject.clean_map, ids))
        self.rooms_left_out = sum(each.rooms_left_out for each in maps)
        return [each.known for each in maps]

    def _choose_level(self, level: str) -> None:
        self._level_chosen = level
        self.changed.emit()

    def suit(self, known: Knowledge) -> None:
        """Show the grid and token options only if this export has a grid or tokens."""
        has_map, has_tokens = self.has_map, known.viewer == "gm" or not known.miniatures
        self._rows.setRowVisible(self.grid, has_map and known.board.grid is not None)
        self._rows.setRowVisible(self.tokens, has_map and has_tokens and not self.is_clean)
        is_built = known.is_painted or any(each.is_scenery for each in known.objects.values())
        self._rows.setRowVisible(self.ink, has_map and is_built)

    @property
    def kind(self) -> Kind:
        kind: Kind = self.kinds.currentData()
        return kind

    @property
    def chosen_level(self) -> str | None:
        """None for a report that follows the play from level to level."""
        level: str | None = self.level.currentData()
        return None if level == IN_PLAY else level

    @property
    def title(self) -> str:
        """Empty for the battle's own name."""
        return "" if self.has_map else " ".join(self.heading.text().split())

    @property
    def has_map(self) -> bool:
        """Whether the export is of the map, and not of the battle's course."""
        return self.kind in ("picture", "print")

    @property
    def is_clean(self) -> bool:
        return bool(self.version.currentData() == "clean")

    @property
    def is_text(self) -> bool:
        return self.kind == "recap" and self.shape.currentData() == "text"

    @property
    def viewer(self) -> Actor:
        return "gm" if self.version.currentData() == "gm" else "players"

    @property
    def follows_view(self) -> bool:
        return self.has_map and self.part.currentData() == "view"

    def framing(self) -> Framing:
        if not self.has_map:
            return Framing()
        return Framing(
            self._subject.area() if self.follows_view else None,
            self.resolution.number() if self.kind == "picture" else None,
            self.grid.isChecked(), self.tokens.isChecked(), self.caption.isChecked(), self.ink.isChecked(),
        )  # fmt: skip

    def paper(self) -> Paper:
        scale = {"inch": INCH, "cm": 10}.get(self.scale.currentData()) or self.length.number() or INCH
        overlap = USUAL.overlap if (typed := self.overlap.number()) is None else typed
        return Paper(self.size_of_paper.currentData(), scale, overlap, self.cutouts.isChecked())
