"""What the GM is told about a map that has been brought in."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from battlemat.wording.phrases import Phrases
from battlemat_core.commands.map import LayFloors, SetMap
from battlemat_core.commands.objects import AddPin
from battlemat_core.model.drawing import Background

MOST_NOTES, MOST_NAMES = 5, 3  # that fit in a bubble
Notes = Sequence[tuple[str, str]]  # a file's name, and something to tell of it


class Maps(Phrases):
    def scaled_by(self, source: str, picture: Background) -> str:
        sizes = [
            px / metres * picture.cell for px, metres in zip(picture.pixels, picture.metres, strict=True)
        ]
        x, y = (self.number(size, 2) for size in sizes)
        text = {
            "file": self.tr("The file gives cells of {size} px."),
            "scene": self.tr("The file gives cells of {size} px."),
            "hexes": self.tr("Found printed hexes, {size} px from one to the next."),
            "grid": self.tr("Found a printed grid of {size} px."),
            "name": self.tr(
                "No printed grid was found for sure. Going by the file's name, cells are {size} px."
            ),
            "": self.tr(
                "No printed grid was found for sure, so the scale is not set. Mark two points, or type the "
                "cells across."
            ),
            "name_over_grid": self.tr(
                "Going by the file's name, cells are {size} px. The lines on the picture are spaced "
                "otherwise and may be floor tiles, so check the scale."
            ),
            "grid_over_name": self.tr(
                "The lines on the picture are {size} px apart, but the file's name gives other cells. "
                "The lines were followed, so check the scale."
            ),
            "fine_grid": self.tr(
                "The lines on the picture are only {size} px apart and may be floor tiles, so check the "
                "scale."
            ),
            "old_picture": self.tr("The picture has the shape of the old one, and takes its place."),
            "walls": self.tr("The picture is fitted to the walls. Check that they match."),
        }[source]
        if source == "hexes" and math.isclose(*sizes, rel_tol=0.005):
            x = y = self.number(sum(sizes) / 2, 1)
        return text.format(size=x if x == y else f"{x} × {y}")

    def report(self, command: SetMap, scaled_by: str, left_out: Mapping[str, int]) -> str:
        picture, kinds = command.background, Counter(wall.kind for wall in command.walls)
        parts = [self.scaled_by(scaled_by, picture)] if picture else []
        pieces = Counter(type(piece) for piece in command.pieces)
        if pieces[LayFloors]:
            text = self.tr("The dungeon is built. Doors: {doors}. Notes, as pins that only you see: {pins}.")
            parts.append(text.format(doors=kinds["door"], pins=pieces[AddPin]))
        elif kinds:
            text = self.tr("Walls: {walls}. Doors: {doors}.")
            parts.append(text.format(walls=kinds["wall"], doors=kinds["door"]))
        if kinds["secret"]:
            parts.append(self.tr("Secret doors: {count}.").format(count=kinds["secret"]))
        if kinds["window"] and "openings" not in left_out:
            parts.append(self.tr("Windows: {count}.").format(count=kinds["window"]))
        elif kinds["window"] or left_out.get("openings"):
            text = self.tr(
                "Windows: {windows}. Openings: {openings}. The file does not tell these from open doors. "
                "To change one, click it with the Walls tool set to Change the kind."
            )
            parts.append(text.format(windows=kinds["window"], openings=left_out.get("openings", 0)))
        if command.lights:
            text = self.tr("Lights: {lights}. They show at dusk and at night.")
            if command.light == "dark":
                text = self.tr("Lights: {lights}. The file says that it is dark, so it is night here.")
            parts.append(text.format(lights=len(command.lights)))
        elif command.light == "dark":
            parts.append(self.tr("The file says that it is dark, so it is night here."))
        return " ".join([*parts, *self._left_out(left_out)])

    def to_check(self, command: SetMap, scaled_by: str, left_out: Mapping[str, int]) -> list[str]:
        """Of the report, only what the GM may have to act on."""
        picture = command.background
        is_sure = scaled_by in ("file", "scene", "hexes", "grid")
        parts = [self.scaled_by(scaled_by, picture)] if picture and not is_sure else []
        if command.light == "dark":
            parts.append(self.tr("The file says that it is dark, so it is night here."))
        return parts + self._left_out(left_out)

    def of_several(self, count: int, refused: Notes, notes: Notes) -> str:
        """Each thing is said once, under the names of its maps. Refusals come first."""
        names = defaultdict[str, list[str]](list)
        for name, note in (*refused, *notes):
            names[note].append(name)
        parts = [self.tr("Maps brought in: {count} of {all}.").format(count=count, all=count + len(refused))]
        parts += [f"{self._some(each)}\n{note}" for note, each in names.items()]
        if (more := len(names) - MOST_NOTES) > 0:
            parts[-more:] = [self.tr("Other remarks: {count}.").format(count=more)]
        return "\n\n".join(parts)

    def _some(self, names: list[str]) -> str:
        listed, more = ", ".join(names[:MOST_NAMES]), len(names) - MOST_NAMES
        return (
            self.tr("{names} and {count} more:").format(names=listed, count=more)
            if more > 0
            else f"{listed}:"
        )

    def _left_out(self, counts: Mapping[str, int]) -> list[str]:
        texts = {
            "picture": self.tr("The file has no picture."),
            "picture_path": self.tr("The file names a picture instead of holding it; add that one yourself."),
            "lights": self.tr("Left out: %n lights.", None, counts.get("lights", 0)),
            "outlines": self.tr(
                "Left out: %n walls off the picture or of no length.", None, counts.get("outlines", 0)
            ),
            "open_walls": self.tr("Left out, as they stop nobody: {count} of the walls."),
            "pages": self.tr("This is the first page. Other pages: {count}."),
        }
        return [text.format(count=counts[key]) for key, text in texts.items() if counts.get(key)]
