"""The players' window. It has the players' seat, and so nothing to give away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QGuiApplication, QPalette, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.projector.banner import Banner
from battlemat.projector.cards import Cards
from battlemat.projector.order_strip import OrderStrip
from battlemat.tools.prompt import Prompt
from battlemat.tools.select import PlayTool
from battlemat.tools.stage import Stage
from battlemat.tools.tool import Pointer
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import button, column, frame, row
from battlemat.wording import Wording
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.movement import Dismount, Release
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.events import Event
from battlemat_core.seat import Seat


class ProjectorWindow(QWidget):
    closed = Signal()

    def __init__(self, seat: Seat, pictures: Pictures, wording: Wording) -> None:
        super().__init__()
        self.setWindowTitle(self.tr("Battlemat: the players' view"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        # The keyboard stays with the GM while players click and drag here.
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, QColor(theme.GROUND))
        self.setPalette(palette)
        self.stage = stage = Stage(seat, pictures, wording)
        stage.use(PlayTool(stage))
        self.order = OrderStrip(pictures, wording)
        self.cards, self.prompt = Cards(stage), Prompt(stage)
        self.banner = Banner(wording, stage)
        self.end_turn = button(self.tr("End turn"), lambda: stage.attempt(EndTurn()))
        self._top = frame(row(self.order, self.end_turn, margin=(20, 0)))
        self.setLayout(column(self._top, stage, gap=0))
        self._screen: QScreen | None = None
        self._ground: tuple[object, object] = (None, None)
        stage.changed.connect(self._follow)
        stage.menu_wanted.connect(self._offer_choices)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._leave_screen)
        self._follow(())

    def open_beside(self, gm_screen: QScreen) -> None:
        """Full screen on another display, or a window if there is only the GM's."""
        self._screen = next((each for each in QGuiApplication.screens() if each is not gm_screen), None)
        if self._screen is None:
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.resize(gm_screen.availableSize() * 0.6)
            self.show()
            return
        self.setScreen(self._screen)
        self.setGeometry(self._screen.geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def _leave_screen(self, screen: QScreen) -> None:
        """Or the system would move it, full screen, on top of the GM's window."""
        if screen is self._screen:
            self._screen = None
            self.close()

    def _follow(self, events: tuple[Event, ...]) -> None:
        stage, known = self.stage, self.stage.map.knowledge
        self.order.present(known)
        self._top.setVisible(bool(known and known.fight))
        self.end_turn.setVisible(known is not None and stage.seat.may_end_turn)
        if known is None or not events:
            self.banner.hide()
        if known is None:
            return
        self._keep_in_view(known)
        if news := [
            event for event in events if event.exchange or event.roll or event.kind in ("hurt", "blast")
        ]:
            self.banner.announce(known.rules, news, self._crowding(news[-1]))
        elif known.question:
            self.banner.hide()

    def _crowding(self, event: Event) -> Callable[[QRect], int]:
        """How much a banner would hide in some part of the screen. The two fighters count most."""
        fighters = {mention.id for mention in (event.who, event.whom) if mention}
        tokens = [(self.stage.to_view(disc.centre), id) for id, disc in self.stage.map.discs.items()]
        asking = self.prompt.geometry() if self.prompt.isVisible() else QRect()
        return lambda box: (
            1000 * box.intersects(asking)
            + sum(100 if id in fighters else 1 for at, id in tokens if box.contains(at))
        )

    def _keep_in_view(self, known: Knowledge) -> None:
        """The view holds still through a fight, unless the map changes or something leaves the screen."""
        stage = self.stage
        drawn = stage.map.drawing_bounds()
        ground, self._ground = self._ground, (known.background, drawn)
        is_lost = bool(stage.map.discs) and not stage.visible_rect().contains(stage.map.token_bounds())
        outgrown = ground != self._ground and not stage.visible_rect().contains(drawn)
        if stage.is_fitted and (
            is_lost or (outgrown and not drawn.isNull()) or ground[0] != known.background
        ):
            stage.fit()

    def _offer_choices(self, pointer: Pointer) -> None:
        stage, figures = self.stage, self.stage.knowledge.figures
        id = stage.map.figure_at(pointer.at, stage.slack)
        if id is None or not stage.seat.controls(id):
            return
        figure = stage.knowledge.riders().get(id, figures[id])
        choices = [(self.tr("Dismount"), figure.rides, Dismount), (self.tr("Let go"), figure.holds, Release)]
        offers = [
            Offer(text, partial(stage.attempt, command(figure.id), pointer.pixel))
            for text, applies, command in choices
            if applies
        ]
        words = self.tr("{name}: health {health} of {most}")
        stage.say(
            words.format(name=figure.name, health=figure.health, most=figure.max_health),
            offers,
            pointer.pixel,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = self.height()
        self._top.setFixedHeight(max(44, round(height * 0.078)))
        self.end_turn.setFont(theme.font(max(14, height * 0.026), 600))
        self.stage.letters = max(12, round(height / 56))
        self.stage.bubble.letters = max(14, round(height / 40))
        self.stage.look(self.stage.camera, self.stage.is_fitted)
        self.banner.hide()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
