"""What the GM is told about a map that has been brought in."""

from collections import Counter
from collections.abc import Mapping

from battlemat.wording.phrases import Phrases
from battlemat_core.commands.map import SetMap
from battlemat_core.model.drawing import Background


class Maps(Phrases):
    def scaled_by(self, source: str, picture: Background) -> str:
        x, y = (
            self.number(pixels / metres * picture.cell, 2)
            for pixels, metres in zip(picture.pixels, picture.metres, strict=True)
        )
        text = {
            "file": self.tr("The file gives cells of {size} px."),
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
        return text.format(size=x if x == y else f"{x} × {y}")

    def report(self, command: SetMap, scaled_by: str, left_out: Mapping[str, int]) -> str:
        picture, kinds = command.background, Counter(wall.kind for wall in command.walls)
        parts = [self.scaled_by(scaled_by, picture)] if picture else []
        if kinds:
            text = self.tr("Walls: {walls}. Doors: {doors}.")
            parts.append(text.format(walls=kinds["wall"], doors=kinds["door"]))
        if kinds["window"] or left_out.get("openings"):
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
        return " ".join([*parts, *self._left_out(left_out)])

    def _left_out(self, counts: Mapping[str, int]) -> list[str]:
        texts = {
            "picture": self.tr("The file has no picture."),
            "picture_path": self.tr("The file names a picture instead of holding it; add that one yourself."),
            "lights": self.tr("Left out: %n lights.", None, counts.get("lights", 0)),
            "outlines": self.tr(
                "Left out: %n walls off the picture or of no length.", None, counts.get("outlines", 0)
            ),
        }
        return [text for key, text in texts.items() if counts.get(key)]
