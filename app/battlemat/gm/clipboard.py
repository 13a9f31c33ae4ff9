"""Copying creatures and drawings, within a battle, between battles and between campaigns."""

import secrets

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QObject, QPointF
from PySide6.QtGui import QCursor, QGuiApplication

from battlemat.gm.incoming import Incoming
from battlemat.gm.selection import Selection
from battlemat.tools.stage import Stage
from battlemat_core.commands import Part, Together
from battlemat_core.commands.creatures import Bring, Create
from battlemat_core.commands.drawings import Draw
from battlemat_core.game import Game
from battlemat_core.geometry import Point, offset, shifted

MIME_TYPE = "application/x-battlemat-selection"
Copies = list[Create | Draw]


class Clipboard(QObject):
    def __init__(self, game: Game, stage: Stage, selection: Selection, incoming: Incoming) -> None:
        super().__init__(stage)
        self._game, self._stage, self._selection, self._incoming = game, stage, selection, incoming

    def _copies(self) -> Copies:
        """A copy is unhurt. It is numbered, or there would be two creatures of one name."""
        copies: Copies = [
            Create(
                each.stem, each.side, each.sheet, each.at, each.hidden, True, each.group, 0, each.notes, True
            )
            for each in sorted(self._selection.figures, key=lambda each: each.number or 0)
            if each.sheet
        ]
        return copies + [Draw(self._stage.map.inks[id].ink) for id in self._stage.selected_drawings]

    def copy(self) -> None:
        data = QMimeData()
        file, hashes = self._game.file, {each.portrait for each in self._selection.figures}
        portraits = [file.picture(hash) for hash in hashes if hash and file.has_picture(hash)]
        data.setData(MIME_TYPE, msgspec.json.encode((self._copies(), portraits)))
        QGuiApplication.clipboard().setMimeData(data)

    def paste(self) -> None:
        """Under the pointer if it is on the map. Anything that is not ours may be a picture."""
        stage, data = self._stage, QGuiApplication.clipboard().mimeData()
        pointer = stage.viewport().mapFromGlobal(QCursor.pos())
        is_on_map = stage.rect().contains(pointer)
        try:
            copies, portraits = msgspec.json.decode(
                data.data(MIME_TYPE).data(), type=tuple[Copies, list[bytes]]
            )
        except msgspec.MsgspecError:
            self._incoming.take(data, pointer if is_on_map else None)
            return
        with stage.explaining():
            for portrait in portraits:
                self._game.file.keep_picture(portrait)
        to = stage.to_world(QPointF(pointer)) if is_on_map else stage.camera.centre
        points = [
            point
            for each in copies
            for point in (each.ink.points if isinstance(each, Draw) else [each.at])
            if point
        ]
        middle = [(min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True)] or [0, 0]
        self._put(copies, offset((middle[0], middle[1]), to))

    def duplicate(self) -> None:
        discs = [self._stage.map.discs[id] for id in self._selection.ids if id in self._stage.map.discs]
        across = max((d.centre[0] + d.radius for d in discs), default=1) - min(
            (d.centre[0] - d.radius for d in discs), default=0
        )
        self._put(self._copies(), (round(across), 0 if discs else 1))

    def _put(self, copies: Copies, by: Point) -> None:
        stage, before = self._stage, self._stage.knowledge
        by = before.board.whole_steps(by)
        groups = {
            each.group: secrets.token_hex(6) for each in copies if isinstance(each, Create) and each.group
        }
        moved: Copies = [
            replace(each, at=each.at and shifted(each.at, by), group=groups.get(each.group or ""))
            if isinstance(each, Create)
            else Draw(replace(each.ink, points=tuple(shifted(point, by) for point in each.ink.points)))
            for each in copies
        ]
        # A hero pasted into another battle is that hero, not a twin.
        creatures = self._game.campaign.creatures.values()
        absent = {
            each.name: each for each in creatures if each.side == "party" and each.id not in before.figures
        }

        def or_the_hero(copy: Create | Draw) -> Part:
            hero = absent.get(copy.name) if isinstance(copy, Create) and copy.side == "party" else None
            if hero and isinstance(copy, Create) and hero.sheet == copy.sheet:
                return Bring(absent.pop(hero.name).id, copy.at)
            return copy

        if stage.attempt(Together(tuple(map(or_the_hero, moved)))) is not None:
            now = stage.knowledge
            stage.select(
                sorted(now.figures.keys() - before.figures.keys()),
                now.drawings.keys() - before.drawings.keys(),
            )
