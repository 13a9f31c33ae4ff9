"""One viewer's battle as scene items. Only the items whose record changed are touched."""

import math
from collections.abc import Collection, Sequence
from functools import partial

import shapely
from PySide6.QtCore import QMarginsF, QObject, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QRegion
from PySide6.QtWidgets import QGraphicsScene

from battlemat import theme
from battlemat.canvas.backdrop import Backdrop
from battlemat.canvas.crowd import Crowd
from battlemat.canvas.discs import Disc
from battlemat.canvas.doorways import doorway_rect, open_doorways
from battlemat.canvas.extent import KnownExtent
from battlemat.canvas.fog import DARK, FogItem
from battlemat.canvas.ground import WHITE, paint_ground, picture_rect
from battlemat.canvas.ink_layer import InkLayer
from battlemat.canvas.lasting_area import LastingAreaItem
from battlemat.canvas.light import LightLayer
from battlemat.canvas.markers import PIN, Markers
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.relief import ReliefLayer
from battlemat.canvas.scenery.content import are_all_walls_solid, stacking
from battlemat.canvas.scenery.layer import SceneryLayer
from battlemat.canvas.terrain import Manner, Style, Terrain
from battlemat.canvas.units import UNIT, to_scene
from battlemat.wording import Wording
from battlemat_core import masks
from battlemat_core.geometry import WORLD, Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.events import Event
from battlemat_core.rules.ground import footprint_of, outline_of, shape_of_stroke

EMPTY_BATTLE = QRectF(0, 0, 22 * UNIT, 13 * UNIT)


class BattleScene(QGraphicsScene):
    def __init__(
        self, pictures: Pictures, wording: Wording, parent: QObject | None = None, in_print: bool = False
    ) -> None:
        edge = 1.2 * WORLD * UNIT
        super().__init__(-edge, -edge, 2 * edge, 2 * edge, parent)
        # Tokens move all the time, and an index costs more to keep up than it saves.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.pictures, self._in_print = pictures, in_print
        self.knowledge: Knowledge | None = None
        self._crowd, self._backdrop = Crowd(self, pictures, wording), Backdrop()
        self.tokens, self.holds = self._crowd.tokens, self._crowd.holds
        self.ink_layer = InkLayer(self)
        self.inks = self.ink_layer.inks
        self.areas: dict[str, LastingAreaItem] = {}
        self._wording = wording
        self._extent = KnownExtent()
        self.letters = 12
        self.terrain, self._fog = Terrain(self), FogItem(WHITE if in_print else DARK)
        self.addItem(self._fog)
        self._relief = ReliefLayer(self, wording)
        self._light = LightLayer()
        self._doorways = open_doorways(None)
        self.shows_wall_lines, self._is_grid_lit = True, False
        self.scenery, self.markers = SceneryLayer(pictures, self), Markers(self, pictures)
        self._is_zooming = False
        self.scenery.outdated.connect(self._repaint_part)
        pictures.arrived.connect(self._repaint_ground)

    @property
    def discs(self) -> dict[str, Disc]:
        return self._crowd.discs

    @property
    def is_gliding(self) -> bool:
        return self._crowd.is_gliding or self.terrain.is_swinging

    def present(self, knowledge: Knowledge | None, events: Sequence[Event] = (), glide: bool = False) -> None:
        before, self.knowledge = self.knowledge, knowledge
        if knowledge == before:
            return
        if _ground(before) != _ground(knowledge):
            self._repaint_ground()
        doorways, self._doorways = self._doorways, open_doorways(knowledge)
        for door in doorways ^ self._doorways:
            self._repaint_part(doorway_rect(door))
        sight_changed = self._fog.present(
            knowledge.fog if knowledge else None, knowledge is not None and knowledge.viewer == "gm"
        )
        relit = self._light.present(None if self._in_print else knowledge, sight_changed)
        for part in [QRectF()] if relit is None else relit:
            self._repaint_part(part)
        goes_on = (
            before is not None
            and knowledge is not None
            and (before.battle, before.level) == (knowledge.battle, knowledge.level)
        )
        self.scenery.present(knowledge, goes_on)
        self.show_terrain(swing=glide and goes_on)
        self._relief.present(knowledge)
        self.ink_layer.present(knowledge.drawings if knowledge else {})
        self._show_areas()
        has_tokens = knowledge is not None and (knowledge.viewer == "gm" or not knowledge.miniatures)
        self._crowd.present(knowledge if has_tokens else None, events, glide and goes_on)

    def update(self, part: QRectF | None = None) -> None:  # type: ignore[override]
        """Qt's own paints a part before it deals with changed items, and so forgets where they were."""
        if part is None or part.isNull():
            super().update()
            return
        for view in self.views():
            pixels = view.viewportTransform().mapRect(part).adjusted(-2, -2, 2, 2)
            view.viewport().update((pixels & QRectF(view.viewport().rect())).toAlignedRect())

    def _repaint_ground(self) -> None:
        self._backdrop.forget()
        self.update()

    def _repaint_part(self, part: QRectF) -> None:
        if part.isNull():
            self._repaint_ground()
        else:
            self.update(self._backdrop.forget_part(part))

    def bear_miniatures(self) -> None:
        """It is the table itself, so where a hero is a real miniature it shows only a ring."""
        self._crowd.bear_miniatures()

    def light_grid(self, lit: bool) -> None:
        self._is_grid_lit = lit
        self._repaint_ground()

    def show_terrain(self, swing: bool = False) -> None:
        known = self.knowledge
        manner: Manner = "paper"
        if known and known.background:
            manner = "lines" if known.viewer == "gm" and self.shows_wall_lines else "doors"
        self.terrain.limit_doors_to(known.fog.tiles if known and known.fog and known.viewer != "gm" else None)
        for_gm = known is not None and known.viewer == "gm"
        style = Style(manner, known.look, are_all_walls_solid(known)) if known else Style()
        self.terrain.show_walls(known.walls if known else {}, style, for_gm, swing)
        self.markers.present(
            known.objects if known else {}, style.look, for_gm, bool(known and known.background)
        )
        self.terrain.show_ground(known.ground if known else {})

    def shows_drawings_of(self, knowledge: Knowledge) -> bool:
        return self.knowledge is not None and self.knowledge.drawings == knowledge.drawings

    def target(self, id: str | None) -> None:
        self._crowd.target(id)

    def point_at(self, at: Point | None) -> None:
        self._crowd.point_at(at and self.figure_at(at))

    def select(self, ids: Collection[str]) -> None:
        self._crowd.select(ids)

    def set_zoom(self, pixels_a_metre: float, letters: int, in_passing: bool = False) -> None:
        if self._is_zooming and not in_passing and self.scenery:
            self._repaint_ground()
        self.letters, self._is_zooming = letters, in_passing
        if in_passing:
            self._crowd.pass_zoom(pixels_a_metre, letters, self.views()[0].devicePixelRatioF())
        else:
            self._crowd.set_zoom(pixels_a_metre, letters)

    def watch(self, shown: QRectF, pixels_a_metre: float) -> None:
        """The part of the scene that its view shows."""
        self._crowd.watch(shown, pixels_a_metre)
        self.scenery.watch(shown)

    def figure_at(self, at: Point, slack: float = 0) -> str | None:
        return self._crowd.figure_at(at, slack)

    def boxes_round(self, at: Point, reach: float) -> list[QRectF]:
        return self._crowd.boxes_round(at, reach)

    def drawing_at(self, at: Point, slack: float, inside_too: bool = False) -> str | None:
        return self.ink_layer.drawing_at(at, slack, inside_too)

    def object_at(self, at: Point, slack: float = 0) -> str | None:
        """The topmost, though a pin comes first and a tree's crown last."""
        objects, point = self.knowledge.objects if self.knowledge else {}, shapely.Point(at)
        found = [
            (
                thing.is_point,
                thing.kind == "trap" or footprint_of(thing).dwithin(point, slack),
                stacking(thing),
                id,
            )
            for id, thing in objects.items()
            if math.dist(at, thing.at) <= slack + (PIN if thing.is_point else max(thing.size))
            and (thing.is_point or outline_of(thing).dwithin(point, slack))
        ]
        return max(found)[-1] if found else None

    def map_rect(self) -> QRectF | None:
        """Of the picture, or of a built place that has a frame."""
        known = self.knowledge
        if known and known.background:
            return picture_rect(known.background)
        return QRectF(to_scene(known.frame[:2]), to_scene(known.frame[2:])) if known and known.frame else None

    def token_bounds(self, margin: float = 0) -> QRectF:
        if not self.discs:
            return QRectF()
        corners = []
        for end, side in ((min, -1), (max, 1)):
            x, y = (
                end([disc.centre[axis] + side * (disc.radius + margin) for disc in self.discs.values()])
                for axis in (0, 1)
            )
            corners.append(to_scene((x, y)))
        return QRectF(*corners)

    def drawing_bounds(self) -> QRectF:
        """Of what is drawn or built. Under fog, only what the players know counts."""
        known = self.knowledge
        if known and known.fog and known.viewer != "gm":
            # With no picture, seen ground is too wide to frame. A print clears `by_sight` but keeps `gazes`.
            if not self.map_rect() and (known.fog.by_sight or known.fog.gazes):
                return self._extent.of(known, known.fog.tiles)
            edges = masks.bounds_of(known.fog.tiles)
            ground = QRectF(to_scene(edges[:2]), to_scene(edges[2:])) if edges else QRectF()
            return ground & whole if (whole := self.map_rect()) else ground
        bounds = self.terrain.bounds() | self._relief.bounds()
        if known and known.frame and (whole := self.map_rect()):
            # Walls may run on out of it, as a cave's mouth does.
            bounds &= whole.marginsAdded(QMarginsF() + UNIT / 4)
        bounds |= self.ink_layer.bounds()
        for item in self.areas.values():
            bounds |= item.boundingRect()
        if known and not known.frame:
            shapes = [shape_of_stroke(each) for each in known.surfaces.values() if each.surface]
            if shapes := shapes + [outline_of(each) for each in known.objects.values()]:
                left, top, right, bottom = shapely.total_bounds(shapes).tolist()
                bounds |= QRectF(to_scene((left, top)), to_scene((right, bottom)))
        return bounds

    def bounds(self) -> QRectF:
        """The whole battle as this viewer knows it."""
        bounds = self.drawing_bounds()
        known = self.knowledge
        if known and (whole := self.map_rect()) and (known.viewer == "gm" or known.fog is None):
            return bounds | self.token_bounds(0.5) | whole
        bounds |= self.token_bounds(1)
        if bounds.isNull():
            return QRectF(EMPTY_BATTLE)
        least = EMPTY_BATTLE.translated(bounds.center() - EMPTY_BATTLE.center())
        return bounds.adjusted(-UNIT, -UNIT, UNIT, UNIT) | least

    def expose(self, region: QRegion | None) -> None:
        """Qt tells an item only the box round it, which for a pan is the whole view."""
        self._backdrop.exposed = self._fog.veil.exposed = self.ink_layer.exposed = region

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.views():
            # Not smoothed on a screen: from afar that would blend covered ground into the fog's edge.
            painter.save()
            painter.setRenderHints(painter.renderHints(), False)
            self._backdrop.show(painter, self._paint_ground, exactly=self._is_fogged)
            painter.restore()
        else:
            self._paint_ground(painter, QRectF(rect))

    @property
    def _is_fogged(self) -> bool:
        return self.knowledge is not None and self.knowledge.fog is not None and self.knowledge.viewer != "gm"

    def _paint_ground(self, painter: QPainter, rect: QRectF) -> None:
        known = self.knowledge
        if known is None:
            painter.fillRect(rect, QColor(theme.GROUND))
            return
        artwork = self.pictures.get(known.background, wait=not self.views()) if known.background else None
        grid, is_lit = known.board.grid, self._is_grid_lit
        scenery = partial(self.scenery.paint, painter, rect, not self.views(), self._is_zooming)
        paint_ground(
            painter, rect, grid, known.background, artwork, is_lit, self._is_fogged, self._in_print,
            scenery, known.is_painted and known.look == "painted", self._doorways,
        )  # fmt: skip
        self._light.paint(painter, rect)

    def _show_areas(self) -> None:
        known = self.knowledge
        areas = (
            {id: (area, self._wording.actions.lasting(known.rules, area)) for id, area in known.areas.items()}
            if known
            else {}
        )
        if known and (in_play := known.area_in_play):
            areas[""] = in_play, self._wording.terms.action(known.rules, in_play.action)
        for id in [id for id, item in self.areas.items() if areas.get(id) != (item.area, item.caption)]:
            self.removeItem(self.areas.pop(id))
        for id in areas.keys() - self.areas.keys():
            self.areas[id] = LastingAreaItem(*areas[id])
            self.addItem(self.areas[id])


def _ground(knowledge: Knowledge | None) -> object:
    return knowledge and (
        knowledge.board_kind,
        knowledge.background,
        knowledge.fog is None,
        knowledge.is_painted,
    )
