"""A scene's tokens with their labels and holds. A step costs what it changed, however many there are."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from battlemat.canvas.discs import Disc, Discs
from battlemat.canvas.hold import HoldItem
from battlemat.canvas.labels import LONGEST, LabelItem, LabelPlan, LabelRequest
from battlemat.canvas.offscreen import OffscreenTokens
from battlemat.canvas.pictures import Pictures, portrait_of
from battlemat.canvas.token import Look, Stamps, TokenItem, footprint_of
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene, to_world
from battlemat.widgets.emblem import monogram, short_name
from battlemat.wording import Wording
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.events import Event
from battlemat_core.model.events.creatures import Moved
from battlemat_core.model.tables import differing

MANY_NAMESAKES = 5
MOST_GLIDING = 40
MOST_KEPT_SHARP = 40  # tokens, while the wheel turns
MOST_STRETCH = 2


class Crowd:
    def __init__(self, scene: QGraphicsScene, pictures: Pictures, wording: Wording) -> None:
        self._scene, self._pictures, self._wording = scene, pictures, wording
        self._known: Knowledge | None = None
        self._discs = Discs()
        self.tokens: dict[str, TokenItem] = {}
        self._labels: dict[str, LabelItem] = {}
        self._offscreen = OffscreenTokens(scene, self.tokens, self._labels)
        self._plan = LabelPlan(UNIT, 12)
        self._riders: dict[str, str] = {}  # by their mounts
        self._namesakes: Counter[str] = Counter()
        self._holders: set[str] = set()
        self.holds: list[HoldItem] = []
        self._selected: set[str] = set()
        self._stamps: Stamps | None = None
        self._glides: dict[str, QPainterPath] = {}
        self._glide = QVariantAnimation(scene)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self._glide_to)

    @property
    def discs(self) -> dict[str, Disc]:
        return self._discs.placed

    def present(self, known: Knowledge | None, events: Sequence[Event], glide: bool) -> None:
        before, self._known, was = self._known, known, self.discs
        old, new = before.figures if before else {}, known.figures if known else {}
        changed = differing(old, new)
        moved = self._discs.follow(new, changed)
        if before and known and _cast(before, changed) == _cast(known, changed):
            mounts = filter(None, (new[id].rides for id in changed))
            touched = [*dict.fromkeys((*changed, *moved, *mounts, *before.acting, *known.acting))]
        else:
            touched = [*(was | self.discs)]
            self._riders = {each.rides: id for id, each in new.items() if each.rides}
            self._namesakes = Counter(_stem(self._named(id)) for id in self.discs if not new[id].rides)
        self._show_tokens(touched)
        self._show_labels(touched)
        self._holders = {id for id in self._holders.union(changed) if id in new and new[id].holds}
        self._show_holds()
        walkers = [
            id for id in moved if id in was and id in self.discs and was[id].centre != self.discs[id].centre
        ]
        self._move_tokens(moved, walkers if glide and len(walkers) <= MOST_GLIDING else [], events)
        self._offscreen.sort(moved, self.discs)
        self._offscreen.call(self._glides)

    def watch(self, shown: QRectF, zoom: float) -> None:
        reach = (LONGEST + 2) * self._plan.letters * UNIT / zoom
        self._offscreen.watch(shown.adjusted(-reach, -reach, reach, reach), self.discs, self._glides)

    def figure_at(self, at: Point, slack: float) -> str | None:
        def closeness(id: str) -> tuple[bool, float, float]:
            disc = self.discs[id]
            away = math.dist(at, disc.centre)
            return away <= disc.radius, disc.height, -away

        near = ((id, self.discs.get(id)) for id in self._discs.around(at, slack))
        under = sorted(id for id, disc in near if disc and math.dist(at, disc.centre) <= disc.radius + slack)
        return max(under, key=closeness, default=None)

    def select(self, ids: Collection[str]) -> None:
        were, self._selected = self._selected, set(ids)
        self._show_tokens(were ^ self._selected)

    def set_zoom(self, zoom: float, letters: int) -> None:
        if self._stamps:
            self._stamp(None)
        if (zoom, letters) != (self._plan.zoom, self._plan.letters):
            self._plan = LabelPlan(zoom, letters)
            self._show_labels(self.discs)

    def pass_zoom(self, zoom: float, letters: int, ratio: float) -> None:
        """A zoom while the wheel still turns. A large crowd is only stretched, and its labels stay put."""
        if len(self.tokens) <= MOST_KEPT_SHARP:
            self.set_zoom(zoom, letters)
        elif not (self._stamps and 1 / MOST_STRETCH < zoom * ratio / self._stamps.zoom < MOST_STRETCH):
            self._stamp(Stamps(zoom * ratio, {}))

    def _stamp(self, stamps: Stamps | None) -> None:
        self._stamps = stamps
        for token in self.tokens.values():
            token.use_stamps(stamps)

    def _show_tokens(self, ids: Iterable[str]) -> None:
        for id in ids:
            if self._known and (disc := self.discs.get(id)):
                look = self._look(self._known, self._known.figures[id], disc)
                if id not in self.tokens:
                    self.tokens[id], self._labels[id] = TokenItem(look, self._pictures), LabelItem()
                    self._scene.addItem(self.tokens[id])
                    self._scene.addItem(self._labels[id])
                self.tokens[id].set_look(look)
                self.tokens[id].setZValue(Layer.TOKENS + disc.height)
            elif id in self.tokens:
                self._scene.removeItem(self.tokens.pop(id))
                self._scene.removeItem(self._labels.pop(id))

    def _look(self, known: Knowledge, figure: Figure, disc: Disc) -> Look:
        is_secret = figure.hidden or (figure.invisible and figure.unseen)
        return Look(
            figure.name, figure.side, figure.icon, disc.radius, figure.down, is_secret,
            figure.penalties, known.rules.penalties.dice, known.is_to_act(figure.id),
            figure.id in self._selected, footprint_of(figure, known.board, disc.centre), portrait_of(figure),
            tuple(
                (each.icon, self._wording.terms.name(each.name))
                for key, each in known.rules.conditions.items() if key in figure.conditions
            ),
            ghost=figure.invisible and not is_secret, flame=figure.light is not None,
            height=self._wording.terms.metres(figure.height) if figure.height and not figure.rides else "",
            turn=figure.turn if figure.stands_free else 0,
            aloft=figure.aloft and not figure.rides,
        )  # fmt: skip

    def _show_holds(self) -> None:
        while self.holds:
            self._scene.removeItem(self.holds.pop())
        for figure in (self._known.figures[id] for id in sorted(self._holders) if self._known):
            for held in figure.holds:
                if figure.id in self.discs and held in self.discs:
                    self.holds.append(HoldItem(self.discs[figure.id], self.discs[held], figure.side))
                    self._scene.addItem(self.holds[-1])

    def _named(self, id: str) -> Figure:
        """A pair has one label, under the mount, with the rider's health."""
        assert self._known
        return self._known.figures[self._riders.get(id, id)]

    def _wish(self, id: str) -> LabelRequest | None:
        if not (self._known and (disc := self.discs.get(id))):
            return None
        figure = self._named(id)
        if figure.down or self._known.figures[id].rides:
            return LabelRequest(disc)
        # A crowd of namesakes all go by short names, or nobody could tell whose label is whose.
        in_a_crowd = self._namesakes[_stem(figure)] >= MANY_NAMESAKES
        names = () if in_a_crowd else (self._wording.terms.pair(figure, self._known), figure.name)
        texts = tuple(dict.fromkeys((*names, short_name(figure.name), monogram(figure.name))))
        return LabelRequest(disc, texts, (figure.side != "party", *disc.centre[::-1], id), figure.height > 0)

    def _show_labels(self, ids: Collection[str]) -> None:
        shifted = self._plan.follow({id: self._wish(id) for id in ids})
        for id in shifted.union(ids) & self._labels.keys():
            place, figure = self._plan.placed.get(id), self._named(id)
            self._labels[id].setVisible(place is not None)
            if place:
                self._labels[id].set_label(place, self._plan.letters, figure.vigour, figure.unseen)

    def _move_tokens(self, moved: list[str], walkers: list[str], events: Sequence[Event]) -> None:
        self._glide.stop()
        on_the_way, self._glides = self._glides, {}
        level = self._known and self._known.level
        walked = {
            each.path[-1]: each.path for each in events if isinstance(each, Moved) and each.level == level
        }
        for id in walkers:
            assert self._known
            end, at = self.discs[id].centre, self._known.figures[id].at or self.discs[id].centre
            way = [(x + end[0] - at[0], y + end[1] - at[1]) for x, y in walked.get(at, ())[1:-1]]
            self._glides[id] = QPainterPath()
            self._glides[id].addPolygon(polygon((to_world(self.tokens[id].pos()), *way, end)))
        for id in (*moved, *on_the_way):
            if id in self.discs and id not in self._glides:
                self.tokens[id].setPos(to_scene(self.discs[id].centre))
                self._labels[id].setPos(self.tokens[id].pos())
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


def _stem(figure: Figure) -> str:
    return figure.name.rstrip("0123456789")


def _cast(known: Knowledge, ids: list[str]) -> object:
    """The facts whose change can alter any other token or label, however far away."""
    figures = (known.figures.get(id) for id in ids)
    return (
        known.rules,
        known.board_kind,
        [each and (each.name, each.rides, each.at is None) for each in figures],
    )
