"""One viewer's battle as scene items. Only the items whose record changed are touched."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QRect, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from battlemat import theme
from battlemat.canvas.discs import Disc, discs_of
from battlemat.canvas.fog import DARK, FogItem
from battlemat.canvas.ground import WHITE, paint_ground, picture_rect
from battlemat.canvas.hold import HoldItem
from battlemat.canvas.ink import InkItem
from battlemat.canvas.labels import LabelItem, Wish, place_labels
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.terrain import Manner, Terrain
from battlemat.canvas.token import Look, TokenItem, footprint_of
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene, to_world
from battlemat.widgets.emblem import short_name
from battlemat.wording import Wording
from battlemat_core import masks
from battlemat_core.geometry import WORLD, Point
from battlemat_core.knowledge.battle import Figure, Knowledge
from battlemat_core.model.events import Event

EMPTY_BATTLE = QRectF(0, 0, 22 * UNIT, 13 * UNIT)
CROWD = 5
MOST_GLIDING = 40


class BattleScene(QGraphicsScene):
    def __init__(
        self, pictures: Pictures, wording: Wording, parent: QObject | None = None, in_print: bool = False
    ) -> None:
        edge = 1.2 * WORLD * UNIT
        super().__init__(-edge, -edge, 2 * edge, 2 * edge, parent)
        # Tokens move all the time, and an index costs more to keep up than it saves.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.pictures, self._wording, self._in_print = pictures, wording, in_print
        self.knowledge: Knowledge | None = None
        self.discs: dict[str, Disc] = {}
        self.tokens: dict[str, TokenItem] = {}
        self.inks: dict[str, InkItem] = {}
        self.letters = 12
        self._labels: dict[str, LabelItem] = {}
        self.terrain, self._fog = Terrain(self), FogItem(WHITE if in_print else DARK)
        self.addItem(self._fog)
        self.shows_wall_lines, self._is_grid_lit = True, False
        pictures.arrived.connect(self._repaint_ground)
        self.holds: list[HoldItem] = []
        self._selected: Collection[str] = ()
        self._zoom = float(UNIT)
        self._glides: dict[str, QPainterPath] = {}
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self._glide_to)

    def present(self, knowledge: Knowledge | None, events: Sequence[Event] = (), glide: bool = False) -> None:
        before, self.knowledge = self.knowledge, knowledge
        if knowledge == before:
            return
        if _ground(before) != _ground(knowledge):
            self._repaint_ground()
        was = self.discs if glide and before and knowledge and before.battle == knowledge.battle else {}
        has_tokens = knowledge is not None and (knowledge.viewer == "gm" or not knowledge.miniatures)
        self.discs = discs_of(knowledge) if knowledge and has_tokens else {}
        self._fog.present(
            knowledge.fog if knowledge else None, knowledge is not None and knowledge.viewer == "gm"
        )
        self.show_terrain()
        self._show_drawings()
        self._show_tokens()
        self._show_labels()
        self._show_holds()
        self._move_tokens(was, events)

    def _repaint_ground(self) -> None:
        for view in self.views():
            view.resetCachedContent()
        self.update()

    def light_grid(self, lit: bool) -> None:
        self._is_grid_lit = lit
        self._repaint_ground()

    def show_terrain(self) -> None:
        known = self.knowledge
        manner: Manner = "paper"
        if known and known.background:
            manner = "lines" if known.viewer == "gm" and self.shows_wall_lines else "doors"
        self.terrain.limit_doors_to(known.fog.tiles if known and known.fog and known.viewer != "gm" else None)
        self.terrain.show_walls(
            known.walls if known else {}, manner, known is not None and known.viewer == "gm"
        )
        self.terrain.show_ground(known.ground if known else {})

    def shows_drawings_of(self, knowledge: Knowledge) -> bool:
        return self.knowledge is not None and self.knowledge.drawings == knowledge.drawings

    def select(self, ids: Collection[str]) -> None:
        self._selected = ids
        self._show_tokens()

    def set_zoom(self, pixels_a_metre: float, letters: int) -> None:
        if (pixels_a_metre, letters) != (self._zoom, self.letters):
            self._zoom, self.letters = pixels_a_metre, letters
            self._show_labels()

    def figure_at(self, at: Point, slack: float = 0) -> str | None:
        under = (id for id, disc in self.discs.items() if math.dist(at, disc.centre) <= disc.radius + slack)

        def closeness(id: str) -> tuple[bool, float, float]:
            disc = self.discs[id]
            away = math.dist(at, disc.centre)
            return away <= disc.radius, disc.height, -away

        return max(under, key=closeness, default=None)

    def drawing_at(self, at: Point, slack: float, inside_too: bool = False) -> str | None:
        on_line = [id for id, item in self.inks.items() if item.is_touched(at, slack)]
        if inside_too and not on_line:
            on_line = [id for id, item in self.inks.items() if item.is_touched(at, slack, inside_too)]
        return max(on_line, key=lambda id: self.inks[id].zValue(), default=None)

    def token_bounds(self, margin: float = 0) -> QRectF:
        bounds = QRectF()
        for disc in self.discs.values():
            extent = (disc.radius + margin) * UNIT
            bounds |= QRectF(-extent, -extent, 2 * extent, 2 * extent).translated(to_scene(disc.centre))
        return bounds

    def drawing_bounds(self) -> QRectF:
        """Of what is drawn or built. Under fog, players know only how far the known ground goes."""
        known = self.knowledge
        if known and known.fog and known.viewer != "gm":
            edges = masks.bounds_of(known.fog.tiles)
            ground = QRectF(to_scene(edges[:2]), to_scene(edges[2:])) if edges else QRectF()
            return ground & picture_rect(known.background) if known.background else ground
        bounds = self.terrain.bounds()
        for item in self.inks.values():
            bounds |= item.boundingRect()
        return bounds

    def bounds(self) -> QRectF:
        """The whole battle as this viewer knows it."""
        bounds = self.drawing_bounds()
        known = self.knowledge
        if known and known.background and (known.viewer == "gm" or known.fog is None):
            return bounds | self.token_bounds(0.5) | picture_rect(known.background)
        bounds |= self.token_bounds(1)
        if bounds.isNull():
            return QRectF(EMPTY_BATTLE)
        least = EMPTY_BATTLE.translated(bounds.center() - EMPTY_BATTLE.center())
        return bounds.adjusted(-UNIT, -UNIT, UNIT, UNIT) | least

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        known = self.knowledge
        if known is None:
            painter.fillRect(rect, QColor(theme.GROUND))
            return
        artwork = self.pictures.get(known.background, wait=not self.views()) if known.background else None
        is_fogged = known.fog is not None and known.viewer != "gm"
        grid, is_lit = known.board.grid, self._is_grid_lit
        paint_ground(
            painter, QRectF(rect), grid, known.background, artwork, is_lit, is_fogged, self._in_print
        )

    def _show_drawings(self) -> None:
        drawings = self.knowledge.drawings if self.knowledge else {}
        for id in [
            id for id, item in self.inks.items() if id not in drawings or drawings[id].ink != item.ink
        ]:
            self.removeItem(self.inks.pop(id))
        for id in drawings.keys() - self.inks.keys():
            self.inks[id] = item = InkItem(drawings[id].ink)
            item.setZValue(Layer.DRAWINGS + 1 - 1 / (1 + drawings[id].layer))
            self.addItem(item)

    def _show_tokens(self) -> None:
        for id in self.tokens.keys() - self.discs.keys():
            self.removeItem(self.tokens.pop(id))
            self.removeItem(self._labels.pop(id))
        if (known := self.knowledge) is None:
            return
        for id, disc in self.discs.items():
            figure = known.figures[id]
            look = Look(
                figure.name, figure.side, figure.icon, disc.radius, figure.down, figure.hidden,
                figure.penalties, known.rules.penalties.dice, known.is_to_act(id), id in self._selected,
                footprint_of(figure, known.board, disc.centre), figure.portrait,
                tuple(
                    (each.icon, self._wording.terms.name(each.name))
                    for key, each in known.rules.conditions.items() if key in figure.conditions
                ),
            )  # fmt: skip
            if id not in self.tokens:
                self.tokens[id], self._labels[id] = TokenItem(look, self.pictures), LabelItem()
                self.addItem(self.tokens[id])
                self.addItem(self._labels[id])
            self.tokens[id].set_look(look)
            self.tokens[id].setZValue(Layer.TOKENS + disc.height)

    def _show_holds(self) -> None:
        while self.holds:
            self.removeItem(self.holds.pop())
        for figure in self.knowledge.figures.values() if self.knowledge else ():
            for held in figure.holds:
                if figure.id in self.discs and held in self.discs:
                    self.holds.append(HoldItem(self.discs[figure.id], self.discs[held], figure.side))
                    self.addItem(self.holds[-1])

    def _show_labels(self) -> None:
        if (known := self.knowledge) is None:
            return
        riders = known.riders()
        # A pair has one label, under the mount, with the rider's health.
        named = {id: riders.get(id, known.figures[id]) for id in self.discs if not known.figures[id].rides}
        standing = [id for id, figure in named.items() if not figure.down]
        standing.sort(key=lambda id: (named[id].side != "party", self.discs[id].centre[::-1]))
        stems = {id: figure.name.rstrip("0123456789") for id, figure in named.items()}
        namesakes = Counter(stems.values())
        wishes = [
            Wish(id, self.discs[id], self._names(named[id], known, namesakes[stems[id]] >= CROWD))
            for id in standing
        ]
        placed = place_labels(wishes, list(self.discs.values()), self._zoom, self.letters)
        for id, label in self._labels.items():
            label.setVisible(id in placed)
            if id in placed:
                label.set_label(placed[id], self.letters, named[id].vigour, named[id].unseen)

    def _names(self, figure: Figure, known: Knowledge, in_a_crowd: bool) -> tuple[str, ...]:
        """A crowd of namesakes all go by short names, or nobody could tell whose label is whose."""
        names = () if in_a_crowd else (self._wording.terms.pair(figure, known), figure.name)
        return tuple(dict.fromkeys((*names, short_name(figure.name))))

    def _move_tokens(self, was: dict[str, Disc], events: Sequence[Event]) -> None:
        self._glide.stop()
        self._glides = {}
        moved = [id for id, disc in self.discs.items() if id in was and was[id].centre != disc.centre]
        walked = {event.path[-1]: event.path for event in events if event.path}
        for id in moved if self.knowledge and len(moved) <= MOST_GLIDING else ():
            assert self.knowledge
            end, at = self.discs[id].centre, self.knowledge.figures[id].at or self.discs[id].centre
            way = [(x + end[0] - at[0], y + end[1] - at[1]) for x, y in walked.get(at, ())[1:-1]]
            self._glides[id] = QPainterPath()
            self._glides[id].addPolygon(polygon((to_world(self.tokens[id].pos()), *way, end)))
        for id, disc in self.discs.items():
            if id not in self._glides:
                self.tokens[id].setPos(to_scene(disc.centre))
                self._labels[id].setPos(to_scene(disc.centre))
        if self._glides:
            longest = max(path.length() for path in self._glides.values()) / UNIT
            self._glide.setDuration(round(min(700, 180 + 55 * longest)))
            self._glide.start()

    @property
    def is_gliding(self) -> bool:
        return self._glide.state() == QAbstractAnimation.State.Running

    def _glide_to(self, share: float) -> None:
        for id, path in self._glides.items():
            at = to_scene(self.discs[id].centre) if share >= 1 else path.pointAtPercent(share)
            self.tokens[id].setPos(at)
            self._labels[id].setPos(at)


def _ground(knowledge: Knowledge | None) -> object:
    return knowledge and (knowledge.board_kind, knowledge.background, knowledge.fog is None)
