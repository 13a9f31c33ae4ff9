"""Copying creatures, objects and drawings, within a battle, between battles and between campaigns."""

import math
import secrets
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QObject, QPointF
from PySide6.QtGui import QCursor, QGuiApplication

from battlemat.gm.creatures.fitting import fitted
from battlemat.gm.creatures.selection import SelectionCommands
from battlemat.gm.creatures.spent import as_spent
from battlemat.gm.map.map_import import MapImport
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.commands import Part, Together
from battlemat_core.commands.creatures import Bring, Create, SetHidden
from battlemat_core.commands.drawings import Draw
from battlemat_core.commands.movement import Mount
from battlemat_core.commands.objects import EditObject, command_for
from battlemat_core.commands.states import ChangeHealth, SetCondition
from battlemat_core.commands.supplies import SetResource, SetTemporary
from battlemat_core.game import Game
from battlemat_core.geometry import Point, offset, shifted
from battlemat_core.model.objects import MapObject
from battlemat_core.storage.places import data_folder

MIME_TYPE = "application/x-battlemat-selection"
Copies = list[Create | Draw]


class Clip(NamedTuple):
    copies: Copies  # each creature as it is, under its own id
    mounts: dict[str, str]  # by their riders
    pictures: list[bytes]
    was_cut: bool
    spent: dict[str, list[SetResource | SetTemporary]]  # by creature: what makes a fresh one as it is
    has_armour_class: bool
    objects: tuple[MapObject, ...] = ()


def _last_cut() -> Path:
    return data_folder() / "cut.json"


class Clipboard(QObject):
    def __init__(self, game: Game, stage: Stage, selection: SelectionCommands, map_import: MapImport) -> None:
        super().__init__(stage)
        self._game, self._stage, self._selection, self._map_import = game, stage, selection, map_import

    def _clip(self, was_cut: bool = False) -> Clip:
        figures = sorted(self._selection.figures, key=lambda each: each.number or 0)
        creatures = [
            Create(
                each.stem, each.side, each.sheet, each.place and each.place[1], each.hidden,
                each.number is not None, each.group, (each.max_health or 0) - (each.health or 0), each.notes,
                True, each.conditions, each.id,
            )
            for each in figures
            if each.sheet
        ]  # fmt: skip
        drawings = [Draw(ink) for ink in self._stage.selection.inks.values()]
        objects = tuple(self._stage.selection.objects.values())
        mounts = {each.id: each.rides for each in figures if each.rides in self._selection.ids and each.rides}
        file, hashes = (
            self._game.file,
            {each.portrait for each in figures} | {each.picture for each in objects},
        )
        pictures = [file.picture(hash) for hash in hashes if hash and file.has_picture(hash)]
        campaign = self._game.campaign
        spent = {each.id: as_spent(campaign.creatures[each.id], each.id) for each in figures}
        return Clip(
            [*creatures, *drawings], mounts, pictures, was_cut, spent,
            campaign.ruleset.hits.against_armour, objects,
        )  # fmt: skip

    def _can_copy(self) -> bool:
        """Lasting areas are left out of the selection, or a cut would lose them."""
        stage, selection = self._stage, self._stage.selection
        if len(things := [*selection.inks, *selection.objects]) < len(selection.things):
            selection.set(selection.creatures, things)
            stage.say(self.tr("A lasting area is made by an action, and cannot be copied."))
        return bool(things or selection.creatures)

    def copy(self, was_cut: bool = False) -> None:
        if not self._can_copy():
            return
        with suppress(OSError):
            _last_cut().unlink()
        data = QMimeData()
        data.setData(MIME_TYPE, msgspec.json.encode(self._clip(was_cut)))
        QGuiApplication.clipboard().setMimeData(data)

    def cut(self) -> None:
        if not self._can_copy():
            return
        self.copy(was_cut=True)
        # The system's clipboard may not outlast the program, and they are now in no battle.
        with suppress(OSError):
            _last_cut().write_bytes(msgspec.json.encode(self._clip(was_cut=True)))
        self._selection.delete()

    def paste(self) -> None:
        """Under the pointer if it is on the map. Anything that is not ours may be a picture."""
        stage, data = self._stage, QGuiApplication.clipboard().mimeData() or QMimeData()
        text = data.data(MIME_TYPE).data()
        if not (text or self._map_import.can_take(data)):
            with suppress(OSError):
                text = _last_cut().read_bytes()
        pointer = stage.viewport().mapFromGlobal(QCursor.pos())
        is_on_map = stage.rect().contains(pointer)
        try:
            clip = msgspec.json.decode(text, type=Clip)
        except msgspec.MsgspecError:
            self._map_import.take(data, pointer if is_on_map else None)
            return
        with stage.commands.explaining():
            for picture in clip.pictures:
                self._game.file.keep_picture(picture)
        to = stage.to_world(QPointF(pointer)) if is_on_map else stage.camera.centre
        points = [
            point
            for each in clip.copies
            for point in (each.ink.points if isinstance(each, Draw) else [each.at])
            if point
        ] + [each.at for each in clip.objects]
        middle = [(min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True)] or [0, 0]
        self._put(clip, offset((middle[0], middle[1]), to))

    def duplicate(self) -> None:
        if not self._can_copy():
            return
        discs = [
            self._stage.battle_scene.discs[id]
            for id in self._selection.ids
            if id in self._stage.battle_scene.discs
        ]
        across = max((d.centre[0] + d.radius for d in discs), default=1) - min(
            (d.centre[0] - d.radius for d in discs), default=0
        )
        clip = self._clip()
        if edges := [x for each in clip.objects for x, _ in each.corners()]:
            across = max(across, math.ceil(max(edges) - min(edges) - 0.01))
        copied = Counter(each.group for each in self._selection.figures)
        members = Counter(each.group for each in self._stage.knowledge.figures.values())
        joined = [group for group, count in copied.items() if group and count < max(2, members[group])]
        self._put(clip, (round(across), 0 if discs or edges else 1), joined)

    def _put(self, clip: Clip, by: Point, joined: Sequence[str] = ()) -> None:
        """Copies from the groups in `joined` stay in them. Those from any other make a new group."""
        stage, before = self._stage, self._stage.knowledge
        by, fresh = before.board.whole_steps(by), defaultdict[str, str](partial(secrets.token_hex, 6))
        fresh.update({group: group for group in joined})
        commands: list[Part] = []
        ids: dict[str | None, str] = {}
        wounds: list[Part] = []
        # Those nearest the middle of the pile come first, so that it keeps its order.
        for thing in sorted(clip.objects, key=lambda each: abs(each.layer)):
            made = replace(
                command_for(replace(thing, at=shifted(thing.at, by))), id=(id := secrets.token_hex(6))
            )
            commands += [made, *([EditObject(id, on_top=thing.layer > 0)] if thing.layer else [])]
        for each in clip.copies:
            if isinstance(each, Draw):
                points = tuple(shifted(point, by) for point in each.ink.points)
                commands.append(Draw(replace(each.ink, points=points)))
                continue
            at, group = each.at and shifted(each.at, by), each.group and fresh[each.group]
            # A hero pasted into another battle is that hero, not a twin; so is anyone who was cut.
            same = self._game.campaign.creatures.get(each.id or "")
            is_absent = same and same.name == each.name and each.id not in before.figures
            if each.id and is_absent and (each.side == "party" or clip.was_cut):
                ids[each.id] = each.id
                commands += [Bring(each.id, at), SetHidden(each.id, each.hidden)]
                continue
            ids[each.id] = id = secrets.token_hex(6)
            spent = [replace(command, id=id) for command in clip.spent.get(each.id or "", ())]
            sheet, notes = fitted(self._stage, each.sheet, each.notes, clip.has_armour_class)
            each = replace(each, sheet=sheet, notes=notes)
            if not clip.was_cut:
                wounds += [*self._wounds_of(each, id), *spent]
                # A copy of the invisible must not appear before the players.
                rules = before.rules.conditions
                kept = {
                    key: left
                    for key, left in each.conditions.items()
                    if key in rules and rules[key].invisible
                }
                # Numbered, or there would be two creatures of one name.
                each = replace(each, numbered=True, wounds=0, conditions=kept)
            commands += [replace(each, id=id, at=at, group=group), *(spent if clip.was_cut else ())]
        commands += [Mount(ids[id], ids[on], overrule=True) for id, on in clip.mounts.items()]
        if stage.commands.attempt(Together(tuple(commands))) is not None:
            now = stage.knowledge
            things = {*now.drawings, *now.objects} - {*before.drawings, *before.objects}
            stage.selection.set(sorted(ids.values()), sorted(things))
            if wounds and not ids.keys() & before.figures.keys():
                keep = partial(stage.commands.attempt, Together(tuple(wounds)))
                offer = Offer(self.tr("Keep their wounds, conditions and resources"), keep)
                stage.say(self.tr("The copies are unhurt, and have spent nothing."), [offer], CORNER)

    def _wounds_of(self, original: Create, id: str) -> list[Part]:
        known = self._stage.knowledge.rules.conditions
        conditions = (
            SetCondition(id, key, rounds=rounds)
            for key, rounds in original.conditions.items()
            if key in known
        )
        return [*[ChangeHealth(id, -original.wounds)] * bool(original.wounds), *conditions]
