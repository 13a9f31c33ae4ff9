"""The column beside the map, and how its panels share the height."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QTabWidget

from battlemat.gm.actions import Actions
from battlemat.gm.attack_panel import AttackPanel
from battlemat.gm.bestiary_panel import BestiaryPanel
from battlemat.gm.log_panel import LogPanel
from battlemat.gm.order_panel import OrderPanel
from battlemat.gm.toolbox import Toolbox
from battlemat.tools.stage import Stage
from battlemat.widgets.plain import column, rule, styled
from battlemat_core.game import Game
from battlemat_core.model.events import Event

WIDTH = 340
ORDER_HEADER = 56


class SidePanel(QFrame):
    def __init__(self, game: Game, stage: Stage, toolbox: Toolbox, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        self.setFixedWidth(WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._stage = stage
        self._battle = ""
        self.order = OrderPanel(
            stage, toolbox.pick, actions["start_fight"], actions["end_turn"], actions["end_fight"]
        )
        self.attack = AttackPanel(stage, toolbox.aiming)
        self.log, self.bestiary = LogPanel(stage), BestiaryPanel(game, stage)
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(False)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.tabs.addTab(self.log, self.tr("Log").upper())
        self.tabs.addTab(self.bestiary, self.tr("Bestiary").upper())
        self.setLayout(layout := column(self.order, self.attack, rule(), self.tabs, gap=0))
        layout.setStretchFactor(self.tabs, 1)
        stage.changed.connect(self._follow)
        toolbox.aiming.changed.connect(self._share_height)
        self.tabs.currentChanged.connect(self._share_height)
        self._follow(())

    def _follow(self, events: tuple[Event, ...]) -> None:
        known = self._stage.knowledge
        if known.battle != self._battle:
            self._battle = known.battle
            self.tabs.setCurrentWidget(self.log if known.fight else self.bestiary)
        elif any(event.exchange or event.kind == "fight_started" for event in events):
            self.tabs.setCurrentWidget(self.log)

    def _share_height(self) -> None:
        tabs = 110 if self.tabs.currentWidget() is self.log else 310
        attack = 0 if self.attack.isHidden() else self.attack.sizeHint().height()
        self.order.set_room(self.height() - ORDER_HEADER - max(tabs, attack + 90))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()
