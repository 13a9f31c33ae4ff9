"""What helps the GM to build a level: the walls of the one below, and what to do first."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem

from battlemat import theme
from battlemat.canvas.ground import picture_rect
from battlemat.canvas.units import Layer, polygon
from battlemat.gm.map.toolbox import Toolbox
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import column, frame, label
from battlemat_core.game import Game
from battlemat_core.model.level import Level

BUILDING_TOOLS = ("room", "walls", "door", "paint", "align")
NOTICE_WIDTH = 380


class BuildingAids(QObject):
    def __init__(self, game: Game, stage: Stage, toolbox: Toolbox) -> None:
        super().__init__(stage)
        self._game, self._stage, self._toolbox = game, stage, toolbox
        self._traced: Level | None = None
        self.outline = QGraphicsPathItem()
        pen = QPen(
            theme.translucent(theme.SIDES["party"], 0.6), 2 * stage.devicePixelRatioF(), Qt.PenStyle.DashLine
        )
        pen.setCosmetic(True)
        self.outline.setPen(pen)
        self.outline.setZValue(Layer.FOG + 0.5)
        stage.battle_scene.addItem(self.outline)
        words = self.tr(
            "Build it with the Rooms tool, or drop a picture of it. Dashes show the walls of the next "
            "level. Stairs are in Battle > Levels."
        )
        lines = label(self.tr("An empty level"), "strong"), label(words, "muted", wrap=True)
        self.notice = frame(column(*lines, gap=3, margin=(12, 9)), "float")
        self.notice.setParent(stage)
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.notice.lower()
        stage.viewport().lower()
        for signal in (stage.changed, toolbox.changed):
            signal.connect(self._follow)
        stage.moved.connect(self._place)
        self._follow()

    def _follow(self) -> None:
        known, tool = self._stage.knowledge, self._toolbox.in_hand
        levels = list(known.levels)
        is_bare = len(levels) > 1 and known.is_bare
        self.notice.setVisible(is_bare and tool == "select" and not self._stage.battle_scene.discs)
        self._place()
        guide = None
        if is_bare or (len(levels) > 1 and tool in BUILDING_TOOLS):
            # A cellar is lined up with what is above it.
            index = levels.index(known.level)
            is_cellar = index == 0 or known.levels[known.level].number < 0
            guide = self._game.campaign.battles[known.battle].levels[levels[index + (1 if is_cellar else -1)]]
        if guide is not self._traced:
            self._traced = guide
            self.outline.setPath(_outline_of(guide) if guide else QPainterPath())
            # Qt does not allow for the width of a cosmetic pen.
            self._stage.viewport().update()

    def _place(self) -> None:
        if not self.notice.isHidden():
            height = self.notice.heightForWidth(NOTICE_WIDTH)
            self.notice.setGeometry(
                (self._stage.width() - NOTICE_WIDTH) // 2,
                self._stage.height() - height - 10,
                NOTICE_WIDTH,
                height,
            )


def _outline_of(level: Level) -> QPainterPath:
    path = QPainterPath()
    for wall in level.walls.values():
        path.addPolygon(polygon(wall.points))
    if level.background:
        path.addRect(picture_rect(level.background))
    return path
