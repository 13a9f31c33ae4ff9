"""The core's keys and facts, put into one reader's language."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QTranslator

from battlemat.wording.actions import ActionWords
from battlemat.wording.formulas import Formulas
from battlemat.wording.light import LightWords
from battlemat.wording.log import Log
from battlemat.wording.maps import Maps
from battlemat.wording.phone import PhoneWords
from battlemat.wording.phrases import Language
from battlemat.wording.places import PlaceWords
from battlemat.wording.refusals import Refusals
from battlemat.wording.report import Report
from battlemat.wording.rulebook import Rulebook
from battlemat.wording.terms import Terms
from battlemat_core.game import Game
from battlemat_core.importers.shipped import ASSETS

TRANSLATIONS = ASSETS / "translations"
# Qt's file dialog asks for these under a name that Qt's own catalogue lacks.
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive")


class Wording:
    """The language is an argument, since one program can have readers in several."""

    def __init__(self, language: str = "en") -> None:
        self.translator = QTranslator()
        self.translator.load(str(TRANSLATIONS / f"battlemat_{language}.qm"))
        self.language = language
        self.tongue = tongue = Language(language, self.translator)
        self.terms = Terms(tongue)
        self.refusals = Refusals(tongue)
        self.formulas = Formulas(tongue)
        self.actions = ActionWords(tongue, self.terms, self.formulas)
        self.log = Log(tongue, self.terms, self.formulas, self.actions)
        self.places = PlaceWords(tongue)
        self.light = LightWords(tongue)
        self.maps = Maps(tongue)
        self.report = Report(tongue)
        self.phone = PhoneWords(tongue)
        self.rulebook = Rulebook(tongue)

    def measure_by(self, game: Game) -> None:
        """From now on, give lengths, dice and names as this game's ruleset has them."""
        self.tongue.unit = lambda: game.campaign.ruleset.unit
        self.tongue.rules = lambda: game.campaign.ruleset
