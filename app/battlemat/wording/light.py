"""The words for light: the time of day, torches, and a light's radii."""

from battlemat.wording.phrases import Phrases
from battlemat_core.model.light import Brightness


class LightWords(Phrases):
    def times(self) -> dict[Brightness, str]:
        return {"bright": self.tr("Day"), "dim": self.tr("Dusk"), "dark": self.tr("Night")}

    def torch(self, is_lit: bool) -> str:
        return self.tr("Put the light out") if is_lit else self.tr("Light a torch")

    def kinds(self) -> dict[str, str]:
        return {
            "candle": self.tr("Candle"),
            "torch": self.tr("Torch"),
            "lantern": self.tr("Lantern"),
            "daylight": self.tr("Daylight from a window"),
            "magic": self.tr("Magic light"),
        }

    def colours(self) -> dict[str, str]:
        return {
            "#ffb35c": self.tr("Firelight"),
            "#ffd591": self.tr("Yellow"),
            "#fff6e5": self.tr("White"),
            "#8fb8ff": self.tr("Blue"),
            "#7de08a": self.tr("Green"),
            "#ff6b5c": self.tr("Red"),
            "#c792ff": self.tr("Violet"),
        }

    def radii(self) -> str:
        return self.tr("Radius")

    def radii_question(self, unit: str) -> str:
        return self.tr(
            "How far it is bright, and how far dim, in {unit}. Two numbers, with a space between."
        ).format(unit=unit)
