"""The column beside the map, and how its panels share the height."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QTabWidget, QWidget

from battlemat.gm.actions import Actions
from battlemat.gm.creatures.bestiary_panel import BestiaryPanel
from battlemat.gm.desk import Desk
from battlemat.gm.fight.order_panel import OrderPanel
from battlemat.gm.history.log_panel import LogPanel
from battlemat.widgets.on_demand import OnDemand, tab_after
from battlemat.widgets.plain import column, rule, styled
from battlemat_core.model.events import Event
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.model.events.turns import FightStarted

# These are imported as they are first shown, which shortens the start.
if TYPE_CHECKING:
    from battlemat.gm.creatures.sheet_panel import SheetPanel
    from battlemat.gm.fight.attack_panel import AttackPanel
    from battlemat.gm.fight.dice_tray import DiceTray

WIDTH = 340
# Heights in pixels.
ORDER_HEADER = 54
LOG, SHEET, OTHER_TABS, USUAL_ATTACK = 84, 470, 360, 280


def _sheet_panel(desk: Desk, actions: Actions) -> "SheetPanel":
    from battlemat.gm.creatures.sheet_panel import SheetPanel
    from battlemat.gm.creatures.sheet_windows import CreatureWindow

    panel = SheetPanel(desk.stage, desk.selection, desk.map_import)
    panel.full_size_wanted.connect(
        lambda: CreatureWindow(desk.stage, actions, desk.selection, desk.map_import).show()
    )
    return panel


def _dice_tray(desk: Desk) -> "DiceTray":
    from battlemat.gm.fight.dice_tray import DiceTray

    return DiceTray(desk.stage, desk.selection)


class SidePanel(QFrame):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        self.setFixedWidth(WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._stage = stage = desk.stage
        self._aiming, self._battle = desk.toolbox.aiming, ""
        self.order = OrderPanel(stage, desk.levels.pick, actions)
        self._attack: AttackPanel | None = None
        self.log = LogPanel(stage)
        self._bestiary = OnDemand(lambda: BestiaryPanel(desk.game, stage, actions))
        self._sheet = OnDemand(partial(_sheet_panel, desk, actions))
        self._tray = OnDemand(partial(_dice_tray, desk))
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        # Tabs at the bottom stay in place, whatever the height of each page.
        self.tabs.setTabPosition(QTabWidget.TabPosition.South)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(False)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        titles = {
            self.log: self.tr("Log"),
            self._sheet: self.tr("Sheet"),
            self._bestiary: self.tr("Bestiary"),
            self._tray: self.tr("Dice"),
        }
        for page, title in titles.items():
            self.tabs.addTab(page, title.upper())
        self._column = column(self.order, rule(), self.tabs, gap=0)
        self.setLayout(self._column)
        self._column.setStretchFactor(self.tabs, 1)
        stage.changed.connect(self._follow)
        desk.files.moved_on.connect(self._begin_battle)
        desk.tab_wanted.connect(self._turn_to)
        for opened in (self.order.list.opened, desk.toolbox.select.figure_opened):
            opened.connect(self._open_sheet)
        self._aiming.changed.connect(self._show_attack)
        self.tabs.currentChanged.connect(self._change_tab)
        self._follow(())

    @property
    def attack(self) -> "AttackPanel":
        if self._attack is None:
            from battlemat.gm.fight.attack_panel import AttackPanel

            self._attack = AttackPanel(self._stage, self._aiming)
            self._column.insertWidget(1, self._attack)
            tab_after(self.order.list, self._attack)
        return self._attack

    @property
    def sheet(self) -> "SheetPanel":
        return self._sheet.panel

    @property
    def bestiary(self) -> BestiaryPanel:
        return self._bestiary.panel

    @property
    def tray(self) -> "DiceTray":
        return self._tray.panel

    def _turn_to(self, name: str) -> None:
        """And put the keyboard where typing there begins."""
        pages: dict[str, tuple[QWidget, Callable[[], QWidget]]] = {
            "log": (self.log, lambda: self._stage),
            "sheet": (self._sheet, lambda: self.sheet),
            "bestiary": (self._bestiary, lambda: self.bestiary.search),
            "tray": (self._tray, lambda: self.tray.dice),
        }
        self.tabs.setCurrentWidget(pages[name][0])
        self._change_tab()
        pages[name][1]().setFocus()

    def _open_sheet(self, id: str) -> None:
        self._stage.selection.set([id])
        self.tabs.setCurrentWidget(self._sheet)
        self._change_tab()

    def _show_attack(self) -> None:
        if self._attack or self._aiming.shots:
            self.attack.follow()
        if self._aiming.shots:
            self.tabs.setCurrentWidget(self.log)
        self._share_height()

    def _change_tab(self) -> None:
        # There is no room for an attack and a sheet at once, so beside one a click only selects.
        self._aiming.on_click = self.tabs.currentWidget() not in (self._sheet, self._tray)
        if self.tabs.currentWidget() is not self.log and self._aiming.shots:
            self._aiming.drop()
        self._share_height()

    def _begin_battle(self) -> None:
        known = self._stage.knowledge
        self._battle = known.battle
        self.tabs.setCurrentWidget(self.log if known.fight else self._bestiary)

    def _follow(self, events: tuple[Event, ...]) -> None:
        if self._stage.knowledge.battle != self._battle:
            self._begin_battle()
        elif any(isinstance(event, Attacked | FightStarted) for event in events):
            self.tabs.setCurrentWidget(self.log)

    def _share_height(self) -> None:
        """Under any tab but the log the order keeps one height, so that what is being clicked stays put."""
        free, is_log = self.height() - ORDER_HEADER, self.tabs.currentWidget() is self.log
        attack = self.attack.sizeHint().height() if self._aiming.shots else 0
        tab = SHEET if self.tabs.currentWidget() is self._sheet else OTHER_TABS
        least = free - USUAL_ATTACK - LOG
        now = free - attack - LOG + 50 * bool(attack) if is_log or attack else min(least, free - tab)
        self.order.set_room(now, least, takes_all=not (is_log or attack))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()
