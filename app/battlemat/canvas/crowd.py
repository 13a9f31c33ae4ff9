"""A scene's tokens with their labels and holds. A step repaints only those that it changed."""

import math
from collections.abc import Collection, Iterable, Sequence

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsScene

from battlemat.canvas.discs import Disc, Discs
from battlemat.canvas.hold import HoldItem
from battlemat.canvas.label_plan import (
    BODY,
    FEATURED,
    HERO,
    MOST_NAMES,
    NAMED,
    OTHER,
    LabelPlan,
    LabelRequest,
    Placed,
)
from battlemat.canvas.labels import LONGEST, SMALL, LabelItem, plate_of
from battlemat.canvas.offscreen import OffscreenTokens
from battlemat.canvas.pictures import Pictures, portrait_of
from battlemat.canvas.stamps import StampedToken, Stamps
from battlemat.canvas.token import Look, TokenItem, footprint_of
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene, to_world
from battlemat.widgets.short_names import ShortNames
from battlemat.wording import Wording
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.events import Event
from battlemat_core.model.events.creatures import Moved
from battlemat_core.model.tables import differing

MOST_GLIDING = 40
MOST_KEPT_SHARP = 40  # tokens, while the wheel turns
MOST_STRETCH = 2
MOST_METRES_ROUND = 10


class Crowd:
    def __init__(self, scene: QGraphicsScene, pictures: Pictures, wording: Wording) -> None:
        self._scene, self._pictures, self._wording = scene, pictures, wording
        self._known: Knowledge | None = None
        self._discs, self._bears_miniatures = Discs(), False
        self.tokens: dict[str, TokenItem | StampedToken] = {}
        self._labels: dict[str, LabelItem] = {}
        self._offscreen = OffscreenTokens(scene, self.tokens, self._labels)
        self._plan, self._zoom, self._letters = LabelPlan(), float(UNIT), 12
        self._placed: dict[str, Placed] = {}
        self._is_planned = True
        self._pointed: str | None = None
        self._target: str | None = None
        self._riders: dict[str, str] = {}  # by their mounts
        self._short = ShortNames(())
        self._holders: set[str] = set()
        self.holds: list[HoldItem] = []
        self._selected: set[str] = set()
        self._stamps, self._stamp_zoom = Stamps(pictures), float(UNIT)  # in the screen's own pixels
        self._shown = QRectF()  # in metres
        self._stamped: QRectF | None = None  # all tokens in it are up to date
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
            touched = [
                *dict.fromkeys(
                    (
                        *changed,
                        *moved,
                        *mounts,
                        *self._labelled((*before.acting, *known.acting)),
                        *before.acting,
                        *known.acting,
                    )
                )
            ]
        else:
            touched = [*(was | self.discs)]
            self._riders = {each.rides: id for id, each in new.items() if each.rides}
            self._short = ShortNames(new.values())
        self._show_tokens(touched)
        self._wish_for(touched)
        self._holders = {id for id in self._holders.union(changed) if id in new and new[id].holds}
        self._show_holds()
        walkers = [
            id for id in moved if id in was and id in self.discs and was[id].centre != self.discs[id].centre
        ]
        self._move_tokens(moved, walkers if glide and len(walkers) <= MOST_GLIDING else [], events)
        self._offscreen.sort(moved, self.discs)
        self._offscreen.call(self._glides)
        self._stamp(self._glides)
        self._stamp_within(touched)
        self._show_labels()

    def watch(self, shown: QRectF, zoom: float) -> None:
        reach = (LONGEST + 2) * self._letters * UNIT / zoom
        if self._offscreen.watch(shown.adjusted(-reach, -reach, reach, reach), self.discs, self._glides):
            self._is_planned = False
        self._shown = QTransform.fromScale(1 / UNIT, 1 / UNIT).mapRect(shown)
        if not (self._stamped and self._stamped.contains(self._shown)):
            self._stamp_all()
        if zoom == self._zoom:
            self._show_labels()

    def figure_at(self, at: Point, slack: float) -> str | None:
        def closeness(id: str) -> tuple[bool, float, float]:
            disc = self.discs[id]
            away = math.dist(at, disc.centre)
            return away <= disc.radius, disc.height, -away

        near = ((id, self.discs.get(id)) for id in self._discs.around(at, slack))
        under = sorted(id for id, disc in near if disc and math.dist(at, disc.centre) <= disc.radius + slack)
        return max(under, key=closeness, default=None)

    def boxes_round(self, at: Point, reach: float) -> list[QRectF]:
        """Of the faces and labels within some `reach` pixels of a point, in pixels from it."""
        boxes, zoom = [], self._zoom
        # From afar there could be thousands.
        metres = min(MOST_METRES_ROUND, (reach + LONGEST * self._letters) / zoom)
        for id in self.discs.keys() & self._discs.around(at, metres):
            disc, label = self.discs[id], self._labels[id]
            x, y, half = (
                (disc.centre[0] - at[0]) * zoom,
                (disc.centre[1] - at[1]) * zoom,
                BODY * disc.radius * zoom,
            )
            boxes.append(QRectF(x - half, y - half, 2 * half, 2 * half))
            if label.plate:
                boxes.append(label.rect().translated(x + label.corner[0], y + label.corner[1]))
        return boxes

    def select(self, ids: Collection[str]) -> None:
        were, self._selected = self._selected, set(ids)
        self._show_tokens(were ^ self._selected)
        self._stamp_within(were ^ self._selected)
        self._wish_for(self._labelled(were | self._selected))
        self._show_labels()

    def target(self, id: str | None) -> None:
        if id != self._target:
            was, self._target = self._target, id
            self._wish_for(self._labelled(filter(None, (was, id))))
            self._show_labels()

    def point_at(self, id: str | None) -> None:
        """The token under the pointer shows its whole name, over any other label."""
        was, self._pointed = self._pointed, self._labelled([id])[0] if id else None
        if was != self._pointed:
            for each, layer in ((was, Layer.LABELS), (self._pointed, Layer.LABELS + 0.5)):
                if each and each in self._labels:
                    self._labels[each].setZValue(layer)
                    self._put_label(each)

    def set_zoom(self, zoom: float, letters: int) -> None:
        if views := self._scene.views():
            self._use_stamps(zoom * views[0].devicePixelRatioF())
        if letters != self._letters:
            self._letters = letters
            self._wish_for(self.discs)
        if zoom != self._zoom:
            self._zoom, self._is_planned = zoom, False
        self._show_labels()

    def pass_zoom(self, zoom: float, letters: int, ratio: float) -> None:
        """A zoom while the wheel still turns. A large crowd is only stretched, and its labels stay put."""
        if len(self.tokens) <= MOST_KEPT_SHARP:
            self.set_zoom(zoom, letters)
        elif not 1 / MOST_STRETCH < zoom * ratio / self._stamp_zoom < MOST_STRETCH:
            self._use_stamps(zoom * ratio)

    def _use_stamps(self, zoom: float) -> None:
        """They are put on at the next `watch`, which says what is in view at this zoom."""
        if zoom != self._stamp_zoom:
            self._stamp_zoom, self._stamped = zoom, None
            self._scene.update()  # or Qt would work out what each item has uncovered

    def _stamp_all(self) -> None:
        spare = self._shown.height() / 8
        self._stamped = self._shown.adjusted(-spare, -spare, spare, spare)
        self._stamp_within(self.tokens)

    def _stamp_within(self, ids: Iterable[str]) -> None:
        """Those out of view wait, since at a close zoom each picture is large."""
        if (near := self._stamped) is not None:
            (x, y), across, down = to_world(near.center() * UNIT), near.width() / 2 + 1, near.height() / 2 + 1
            discs = self.discs
            self._stamp(
                id
                for id in ids
                if (disc := discs.get(id))
                and abs(disc.centre[0] - x) < across + 2 * disc.radius
                and abs(disc.centre[1] - y) < down + 2 * disc.radius
            )

    def _stamp(self, ids: Iterable[str]) -> None:
        for token in map(self.tokens.__getitem__, ids):
            if isinstance(token, StampedToken) and token.pixels_a_metre != self._stamp_zoom:
                token.stamp(self._stamps, self._stamp_zoom)

    def _show_tokens(self, ids: Iterable[str]) -> None:
        for id in ids:
            if self._known and (disc := self.discs.get(id)):
                look = self._look(self._known, self._known.figures[id], disc)
                if id not in self.tokens:
                    self.tokens[id] = (
                        StampedToken(look) if self._scene.views() else TokenItem(look, self._pictures)
                    )
                    self._labels[id] = LabelItem()
                    self._scene.addItem(self.tokens[id])
                    self._scene.addItem(self._labels[id])
                self.tokens[id].set_look(look)
                self.tokens[id].setZValue(Layer.TOKENS + disc.height)
                named = self._named(id)
                self._labels[id].set_health(named.vigour, named.unseen)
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
            aloft=figure.aloft and not figure.rides, letters=self._short.face(figure),
            is_ring=self._bears_miniatures and known.is_a_miniature(figure.id),
        )  # fmt: skip

    def bear_miniatures(self) -> None:
        self._bears_miniatures = True
        self._show_tokens([*self.discs])
        self._wish_for(self.discs)
        self._show_labels()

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

    def _labelled(self, ids: Iterable[str]) -> list[str]:
        """Those who carry the labels of these."""
        figures = self._known.figures if self._known else {}
        return [(id in figures and figures[id].rides) or id for id in ids]

    def _wish(self, id: str) -> LabelRequest | None:
        if not ((known := self._known) and (disc := self.discs.get(id))):
            return None
        figure, letters = self._named(id), self._letters
        if figure.down or known.figures[id].rides:
            return LabelRequest(disc)
        is_alone = known.acting == (figure.id,) or self._selected == {figure.id} or self._target == figure.id
        rank = HERO if figure.side == "party" else OTHER if figure.name[-1:].isdecimal() else NAMED
        rank = FEATURED if is_alone else rank
        names = self._short.names(figure)
        plates = [plate_of(each, letters) for each in (self._wording.terms.pair(figure, known), figure.name)]
        if rank < OTHER:
            # A whole name in small letters is better than a part of it.
            whole = [each for each in names if "…" not in each][-1]
            plates += [plate_of(each, round(SMALL * letters)) for each in dict.fromkeys((whole, names[-1]))]
        tag = self._short.tag(figure)
        plates = [
            plate_of(tag, letters if tag.isdecimal() else round(SMALL * letters)),
            *dict.fromkeys(plates),
        ]
        is_ring = self._bears_miniatures and known.is_a_miniature(id)
        return LabelRequest(
            disc, tuple(plates[: 1 + MOST_NAMES]), rank, figure.height > 0, figure.side == "party", is_ring
        )

    def _wish_for(self, ids: Iterable[str]) -> None:
        if self._plan.follow({id: self._wish(id) for id in ids}):
            self._is_planned = False

    def _show_labels(self) -> None:
        if self._is_planned:
            return
        self._is_planned, was = True, self._placed
        ids = sorted(self._labels.keys() - self._offscreen.waiting)
        self._placed = placed = self._plan.lay_out(ids, self._zoom, self._letters)
        for id in (placed.keys() | was.keys() | {self._pointed or ""}) & self._labels.keys():
            if placed.get(id) != was.get(id) or id == self._pointed:
                self._put_label(id)

    def _put_label(self, id: str) -> None:
        place = self._placed.get(id)
        if id == self._pointed and self._known:
            plate = plate_of(self._wording.terms.pair(self._named(id), self._known), self._letters)
            if not (place and place.plate == plate):
                place = Placed(plate, -plate.width // 2, round(0.6 * self.discs[id].radius * self._zoom))
        self._labels[id].put(*place or (None,))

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


def _cast(known: Knowledge, ids: list[str]) -> object:
    """The facts whose change can alter any other token or label, however far away."""
    figures = (known.figures.get(id) for id in ids)
    return (
        known.rules,
        known.board_kind,
        known.hero_miniatures,
        [
            each and (each.name, each.side, each.icon, each.portrait, each.rides, each.at is None)
            for each in figures
        ],
    )
