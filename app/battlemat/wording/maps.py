"""What the GM is told about a map that has been brought in."""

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
        }[source]
        return text.format(size=x if x == y else f"{x} × {y}")

    def report(self, command: SetMap, scaled_by: str, left_out: Mapping[str, int]) -> str:
        picture, walls = command.background, command.walls
        parts = [self.scaled_by(scaled_by, picture)] if picture else []
        if walls:
            doors = sum(wall.is_door for wall in walls)
            parts.append(
                self.tr("Walls: {walls}. Doors: {doors}.").format(walls=len(walls) - doors, doors=doors)
            )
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
