"""A walk through every panel, bar and dialog of the GM's window, on the sample campaign."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QWidget

from battlemat_core.commands.attack import Attack
from battlemat_core.commands.declare import CancelAttack, Declare
from battlemat_core.commands.fog import SetFog
from battlemat_core.commands.handouts import SaveHandout, ShowHandout
from battlemat_core.commands.movement import Move
from battlemat_core.commands.tray import SetOwnDice
from battlemat_core.model.aim import Aim
from battlemat_core.model.handouts import Handout
from battlemat_core.model.objects import MapObject
from support.art import person
from support.hands import Hands

TOOLS = (
    "attack",
    "ruler",
    "point",
    "area",
    "pen",
    "text",
    "eraser",
    "paint",
    "room",
    "door",
    "walls",
    "ground",
    "fog",
    "align",
)
DIALOGS = (
    "new_place",
    "library",
    "new_party",
    "stranger",
    "all_initiatives",
    "phones",
    "export",
    "print",
    "clean_map",
    "recap",
    "report",
    "calibrate",
)


def tour(window):
    """Yields a name and the window to look at, at each stop."""
    for name, stop in _stops(window):
        for _ in range(3):
            QApplication.processEvents()
        yield name, stop


def visible(window, kind=QWidget):
    return [each for each in window.findChildren(kind) if each.isVisible() and each.window() is window]


def _stops(window):
    desk, acts, game = window.desk, window.acts, window.desk.game
    yield "empty", window
    acts["sample"].trigger()
    game.submit(Move("ann", (13, 8.7)))
    game.submit(Attack(id="ann", target="captain", weapon="sword"))
    desk.toolbox.aiming.aim_at("captain")
    yield "haste", window
    desk.toolbox.aiming.drop()
    acts["amend"].trigger()
    yield "amend", (dialog := QApplication.activeModalWidget())
    dialog.reject()
    game.submit(SetOwnDice(("party",)))
    game.submit(Declare((Aim(id="captain", target="ann", weapon="axe", overrule=True),)))
    yield "question", window
    game.submit(CancelAttack())
    window.stage.selection.set(["yuna"])
    acts["height"].trigger()
    yield "height", window
    window.stage.bubble.dismiss()
    for tab in ("sheet", "bestiary", "tray"):
        acts[tab].trigger()
        yield tab, window
    acts["timeline"].trigger()
    yield "timeline", window
    acts["timeline"].trigger()
    acts["projector"].trigger()
    game.submit(SaveHandout(Handout("1 + 1"), "letter"))
    game.submit(ShowHandout("letter"))
    acts["handouts"].trigger()
    yield "handouts", window
    desk.handouts.panel.cards["letter"].parent().findChildren(QPushButton)[1].click()
    (dialog,) = (each for each in window.findChildren(QDialog) if each.isVisible())
    yield "handout", dialog
    dialog.reject()
    acts["handouts"].trigger()
    acts["put_away"].trigger()
    for hold in ("blank", "frozen", "locked"):
        acts[hold].trigger()
    game.switch_to(game.campaign.battles_in_order()[1].id)
    game.submit(SetFog("sight"))
    for tool in TOOLS:
        acts[tool].trigger()
        yield tool, window
    for mode in ("props", "scatter", "trap", "light"):
        acts[mode].trigger()
        yield mode, window
    desk.objects.editor.open(MapObject("pin", window.stage.camera.centre))
    yield "note", window
    desk.objects.editor.finish()
    acts["select"].trigger()
    acts["add_level_above"].trigger()
    yield "level", window
    acts["level_down"].trigger()
    acts["find_note"].trigger()
    yield "find_note", desk.objects.finder
    desk.objects.finder.reject()
    with TemporaryDirectory() as folder:
        for name in ("Гоблин", "Гоблин 2", "Кикимора"):
            person().save(Path(folder, f"{name}.png"))
        Path(folder, "torn.png").touch()
        desk.map_import.art.take([Path(folder)])
        Hands(window).wait_for_files()
    (dialog,) = (each for each in window.findChildren(QDialog) if each.isVisible())
    yield "art", dialog
    dialog.reject()
    desk.map_import.lists.open("Имя\tРазмер\tХиты\tВозраст\nАнна\t5\t?\t30")
    yield "list", desk.map_import.lists.dialog
    desk.map_import.lists.dialog.reject()
    for name in DIALOGS:
        acts[name].trigger()
        (dialog,) = (each for each in window.findChildren(QDialog) if each.isVisible())
        yield name, dialog
        dialog.reject()
    acts["rules"].trigger()
    for section in range(desk.rules_editor.sections.count()):
        desk.rules_editor.sections.setCurrentRow(section)
        yield f"rules {section}", desk.rules_editor
    desk.rules_editor.reject()
