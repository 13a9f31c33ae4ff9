"""Everything that works on the GM's map, wired together. The window only lays it out."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QDialog, QMenu

from battlemat.campaigns import Campaigns
from battlemat.canvas.pictures import Pictures
from battlemat.gm.creatures.clipboard import Clipboard
from battlemat.gm.creatures.selection import SelectionCommands
from battlemat.gm.exports.snapshots import Snapshots
from battlemat.gm.files.campaign_files import Files, choose_file
from battlemat.gm.history.looking_back import LookingBack
from battlemat.gm.history.undo import History
from battlemat.gm.levels.hub import Levels
from battlemat.gm.map.battles import Battles
from battlemat.gm.map.map_import import MapImport
from battlemat.gm.map.toolbox import Toolbox
from battlemat.gm.objects.hub import Objects
from battlemat.gm.table.handouts import Handouts
from battlemat.gm.table.one_screen import OneScreen
from battlemat.gm.table.players_view import PlayersView
from battlemat.gm.table.projection import Projection
from battlemat.gm.table.projector_frame import ProjectorFrame
from battlemat.phones.hub import Phones
from battlemat.stage.prompt import Prompt
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Pointer
from battlemat.widgets.bubble import CORNER, Offer
from battlemat.widgets.taps import DesktopGuard
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.seat import Seat

# Dialogs are imported as they are opened, which shortens the start.
if TYPE_CHECKING:
    from battlemat.gm.creatures.party_dialog import PartyDialog
    from battlemat.gm.library.keeping import Keeper
    from battlemat.gm.library.window import LibraryWindow
    from battlemat.gm.map.new_place import NewPlace
    from battlemat.gm.plan.planner import Planner
    from battlemat.gm.rehearsal.panel import RehearsalPanel
    from battlemat.gm.rules.editor import RulesEditor
    from battlemat.gm.table.phones_dialog import PhonesDialog


class Desk(QObject):
    tab_wanted = Signal(str)
    token_menu_wanted = Signal(list, QPoint)

    def __init__(self, game: Game, campaigns: Campaigns, wording: Wording, parent: QObject) -> None:
        super().__init__(parent)
        wording.measure_by(game)
        DesktopGuard(self)
        self.game, self._file = game, game.file
        pictures = Pictures(lambda hash: game.file.picture(hash))
        self.stage = stage = Stage(Seat(game, "gm"), pictures, wording)
        game.subscribe(lambda battle, events: self._follow_file())
        self.toolbox, self.prompt = Toolbox(stage), Prompt(stage)
        self.history, self.battles = History(game, stage), Battles(game, stage)
        self.levels = Levels(game, stage, self.toolbox)
        self.selection = SelectionCommands(game, stage)
        self.objects = Objects(game, stage, self.toolbox)
        self.files, self.snapshots = Files(game, campaigns, stage), Snapshots(game, stage)
        self.projection, self.players_view = (
            Projection(game, stage, campaigns.settings),
            PlayersView(game, stage),
        )
        self.handouts = Handouts(game, stage, self.projection)
        self.map_import = MapImport(game, stage, self.files, self.handouts)
        self.clipboard = Clipboard(game, stage, self.selection, self.map_import)
        self.map_import.placing.map_set.connect(self._tell_of_map)
        self.map_import.placing.party_wanted.connect(self._bring_party)
        self.map_import.lists.bestiary_filled.connect(partial(self.tab_wanted.emit, "bestiary"))
        self.toolbox.built.connect(self._wire_tool)
        self.toolbox.changed.connect(self.players_view.close)
        self.toolbox.changed.connect(self.handouts.place_panel)
        self.players_view.changed.connect(self.objects.show_card)
        for covered in (self.toolbox.changed, self.players_view.changed):
            covered.connect(self._raise_questions)
        self.looking_back = LookingBack(game, stage, self.snapshots)
        self.looking_back.moment_wanted.connect(self.history.go_to)
        self.frame = ProjectorFrame(stage, self.projection)
        self.looking_back.changed.connect(self.handouts.close_panel)
        self.players_view.changed.connect(self.handouts.close_panel)
        self.one_screen = OneScreen(game, stage, self.projection, self.handouts, campaigns.settings)
        self.phones = Phones(game, pictures, campaigns.settings, self)
        self.phones.changed.connect(lambda: self.projection.set_phones(self.phones.url is not None))
        self.phones.seat_wanted.connect(self._offer_seat)
        self.one_screen.seats_wanted.connect(partial(self._offer_seat, True))
        self._party: PartyDialog | None = None
        self.planner: Planner | None = None

    def _follow_file(self) -> None:
        """Another campaign may hold the very same battle, so that the map notices no change."""
        if self._file is not self.game.file:
            self._file = self.game.file
            self.stage.pointers.drop_all()
            self.stage.withdraw_questions()
            self.stage.bubble.dismiss()

    def _raise_questions(self) -> None:
        if self.handouts.notice:
            self.handouts.notice.raise_()
        self.prompt.raise_()
        self.stage.bubble.raise_()

    def _tell_of_map(self, report: str) -> None:
        if self.toolbox.can_take("align"):
            self.toolbox.take("align")
            self.toolbox.align.say(report)
        else:
            self.stage.say(report, self.map_import.placing.next_steps(), CORNER)

    def _bring_party(self) -> None:
        self.toolbox.take("select")
        self.battles.bring()

    def _wire_tool(self, name: str) -> None:
        if name == "area":
            self.toolbox.area.laid.connect(self._offer_effects)

    def _offer_effects(self, pointer: Pointer) -> None:
        stage, figures = self.stage, self.selection.figures
        offers = [
            Offer(self.tr("Damage…"), self.selection.ask_damage),
            Offer(self.tr("Condition…"), partial(self._pick_condition, pointer)),
        ]
        names = ", ".join(each.name for each in figures[:12]) + ("…" if len(figures) > 12 else "")
        keep = Offer(self.tr("Draw it for the players"), self.toolbox.area.keep)
        stage.say(names or self.tr("Nobody is inside."), [*(offers if figures else ()), keep], pointer.pixel)

    def _pick_condition(self, pointer: Pointer) -> None:
        menu = QMenu(self.stage)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.selection.list_conditions(menu)
        menu.popup(self.stage.mapToGlobal(pointer.pixel))

    def toggle_wall_lines(self) -> None:
        self.stage.battle_scene.shows_wall_lines ^= True
        self.stage.battle_scene.show_terrain()

    @cached_property
    def rules_editor(self) -> "RulesEditor":
        from battlemat.gm.rules.editor import RulesEditor

        return RulesEditor(self.stage, self.history)

    def plan_turn(self) -> None:
        from battlemat.gm.plan.planner import Planner

        if self.planner is None:
            self.planner = Planner(
                self.game,
                self.stage,
                self.toolbox.aiming,
                partial(self.toolbox.take, "select"),
                lambda: self.projection.is_on or self.projection.has_phones,
            )
            self.stage.cancellers.append(self.planner.stop)
            for covered in (self.players_view.changed, self.looking_back.changed):
                covered.connect(self.planner.stop)
        self.players_view.close()
        self.planner.toggle()

    @cached_property
    def rehearsal(self) -> "RehearsalPanel":
        from battlemat.gm.rehearsal.panel import RehearsalPanel

        return RehearsalPanel(self)

    @cached_property
    def phones_dialog(self) -> "PhonesDialog":
        from battlemat.gm.table.phones_dialog import PhonesDialog

        dialog = PhonesDialog(self.phones, self.game, self.stage.wording, self.stage.window())
        dialog.code_wanted.connect(self.projection.show_code)
        return dialog

    @cached_property
    def new_place(self) -> "NewPlace":
        from battlemat.gm.map.new_place import NewPlace

        place = NewPlace(self.game, self.stage, self.battles)
        place.made.connect(lambda: self.toolbox.take("select"))
        return place

    @property
    def keeper(self) -> "Keeper":
        from battlemat.gm.library.keeping import keeper_of

        return keeper_of(self.game, self.stage)

    @cached_property
    def library(self) -> "LibraryWindow":
        from battlemat.gm.library.window import LibraryWindow

        return LibraryWindow(self)

    def open_library(self) -> None:
        _bring_up(self.library)

    def choose_place(self) -> None:
        _bring_up(self.new_place.dialog)

    def open_phones(self) -> None:
        _bring_up(self.phones_dialog)

    def _offer_seat(self, say_if_none: bool = False) -> None:
        """Ask the GM about each phone that has asked for a creature, one after another."""
        window = self.projection.window
        stage = window.stage if window and window.guards_secrets else self.stage
        waiting, near = [each for each in self.phones.entries() if each.wish], QPoint(stage.width(), -12)

        def answer(how: Callable[[str], None]) -> None:
            how(waiting[0].id)
            self._offer_seat()

        if waiting:
            offers = [
                Offer(self.tr("Accept"), partial(answer, self.phones.accept)),
                Offer(self.tr("Refuse"), partial(answer, self.phones.unseat)),
            ]
            words = self.tr("A phone asks to play {name}.").format(name=waiting[0].wish)
            stage.say(words, offers, near, by_click=True)
        elif say_if_none:
            stage.say(self.tr("No phone is waiting for a seat."), near=near)

    def calibrate(self) -> None:
        from battlemat.gm.table.calibration_dialog import CalibrationDialog

        if window := self.projection.window:
            window.raise_()
            _bring_up(CalibrationDialog(self.stage, self.projection, window))

    def open_actions(self) -> None:
        """The menu of whoever is selected, or else has the turn."""
        stage = self.stage
        id = next(iter(stage.selection.creatures), stage.knowledge.turn or "")
        disc = stage.battle_scene.discs.get(id)
        near = stage.to_view(disc.centre) if disc else stage.rect().center()
        self.token_menu_wanted.emit(
            [id], stage.mapToGlobal(near if stage.rect().contains(near) else stage.rect().center())
        )

    def amend(self) -> None:
        from battlemat.gm.fight.amend_dialog import AmendDialog

        with self.stage.commands.explaining(CORNER):
            AmendDialog(self.game, self.stage).open()

    def type_initiatives(self) -> None:
        from battlemat.gm.fight.initiative_dialog import InitiativeDialog

        InitiativeDialog(self.stage).open()

    def edit_rules(self) -> None:
        _bring_up(self.rules_editor)

    def new_party(self) -> None:
        """A grid that was closed half filled comes back as it was."""
        from battlemat.gm.creatures.party_dialog import PartyDialog

        if self._party is None or self._party.result():
            self._party = PartyDialog(self.stage)
            self._party.rows_pasted.connect(partial(self.map_import.lists.open, as_party=True))
        _bring_up(self._party)

    def new_stranger(self) -> None:
        from battlemat.gm.creatures.stranger_dialog import StrangerDialog

        _bring_up(StrangerDialog(self.stage))

    def borrow(self) -> None:
        from battlemat.gm.creatures.borrow_dialog import BorrowDialog

        def look_inside(path: Path) -> None:
            _bring_up(BorrowDialog(self.game, self.stage, path))

        title, folder = self.tr("Bring in creatures from a campaign"), self.game.file.path.parent
        choose_file(self.stage, title, folder, self.files.campaign_files(), look_inside)


def _bring_up(dialog: QDialog) -> None:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
