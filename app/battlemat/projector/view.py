"""All that the table sees, as one flat picture. It has a seat at the table, and so nothing to give away."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.view import Camera
from battlemat.projector.banner import Banner
from battlemat.projector.cards import Cards
from battlemat.projector.choices import Choices
from battlemat.projector.handout import HandoutSheet
from battlemat.projector.order_strip import OrderStrip
from battlemat.projector.overlay import Overlay
from battlemat.stage.placing import crowding
from battlemat.stage.prompt import Prompt
from battlemat.stage.stage import Stage
from battlemat.tools.pointing import PointingMarks
from battlemat.tools.select import PlayTool
from battlemat.widgets.plain import Elided, button, column, frame, row
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.events import Event, Told
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.model.events.turns import FightEnded, TurnBegan, TurnEnded
from battlemat_core.seat import Seat


class TableView(QWidget):
    level_changed = Signal()

    def __init__(self, seat: Seat, pictures: Pictures, wording: Wording, parent: QWidget) -> None:
        super().__init__(parent)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, QColor(theme.GROUND))
        self.setPalette(palette)
        self.setAutoFillBackground(True)
        self.stage = stage = Stage(seat, pictures, wording)
        stage.use(PlayTool(stage))
        stage.least_fill, stage.keeps_tokens_large = 0.8, True
        stage.battle_scene.bear_miniatures()
        self.follows_turn = False
        self._is_locked = False
        self._level: tuple[str, str] | None = None  # with its battle
        self._ground: tuple[object, object] = (None, None)
        self.order, self.cards = OrderStrip(pictures, wording), Cards(stage)
        self.handout = HandoutSheet(stage)
        self.prompt, self.banner = Prompt(stage), Banner(wording, stage)
        self.choices, self._pointing = Choices(stage), PointingMarks(stage)
        for each in (self.cards, self.order):
            each.tapped.connect(self.choices.offer)
        self.end_turn = button(self.tr("End turn"), stage.commands.end_turn)
        self.end_turn.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.buttons = row(self.end_turn)
        self.news = Elided(shrinks=True)  # among miniatures, in place of the banner and the question
        self.news.setStyleSheet(f"color: {theme.ACCENT}")
        self._top = frame(row(self.order, self.buttons, margin=(20, 0)))
        self._top_line = frame(row(self.news, margin=(20, 0)))
        self.setLayout(column(self._top, self._top_line, stage, gap=0))
        self.overlay = Overlay(self)
        stage.changed.connect(self._follow)
        self._looked_back = False
        self._stop_watching = stage.seat.subscribe(lambda events: self._follow_replay())
        self._follow(())

    def _follow_replay(self) -> None:
        """A replay can begin or end with the same `Knowledge`, so that the stage signals no change."""
        if self._looked_back != self.stage.seat.looks_back:
            self._looked_back ^= True
            self._follow(())

    def stop_following(self) -> None:
        self.stage.stop_following()
        self._stop_watching()
        self._pointing.stop_watching()

    def set_true_scale(self, zoom: float | None) -> None:
        if zoom != self.stage.fixed_zoom:
            self.stage.fixed_zoom = zoom
            self.stage.look(self.stage.camera) if zoom else self.stage.fit()
            self._arrange()

    @property
    def is_locked(self) -> bool:
        return self._is_locked

    def set_locked(self, locked: bool) -> None:
        self._is_locked = locked
        self._arrange()

    def _arrange(self) -> None:
        """Under real miniatures the picture must not shift, so then the strips keep their place."""
        stage, known = self.stage, self.stage.battle_scene.knowledge
        miniatures = known is not None and known.miniatures
        has_figures = miniatures or (known is not None and known.hero_miniatures)
        stage.holds_still = self._is_locked or stage.fixed_zoom is not None or has_figures
        has_strip = known is not None and (
            known.fight is not None or len(known.levels) > 1 or stage.holds_still or stage.seat.looks_back
        )
        self._top.setVisible(has_strip or stage.seat.actor == "host")
        self._top_line.setVisible(miniatures)

    def _follow(self, events: tuple[Event, ...]) -> None:
        stage, known = self.stage, self.stage.battle_scene.knowledge
        self.order.present(known, stage.seat.looks_back)
        self._arrange()
        self.end_turn.setVisible(known is not None and stage.seat.may_end_turn and not stage.seat.looks_back)
        if known is None or not events:
            self.banner.hide()
        if known is None:
            return
        self._keep_in_view(known)
        news = [event for event in events if Told.BANNER in event.told]
        if known.miniatures:
            self._tell(known, news)
        elif news:
            fighters = {mention.id for event in news for mention in event.mentions}
            self.banner.announce(known.rules, news, crowding(stage, fighters, self.prompt))
        elif known.question:
            self.banner.hide()
        elif any(isinstance(event, TurnBegan | TurnEnded | FightEnded) for event in events):
            self.banner.cut_short()

    def _tell(self, known: Knowledge, news: Sequence[Event]) -> None:
        log = self.stage.wording.log
        parts = [log.line(known.rules, news[-1])] if news else []
        if news and isinstance(news[-1], Attacked):
            attack, defence = (
                news[-1].exchange.attack_roll.successes,
                news[-1].exchange.defence_roll.successes,
            )
            parts[0] += (
                f" ({attack})"
                if known.rules.hits.against_armour
                else f" ({attack} {log.against()} {defence})"
            )
        self.news.setText("   ·   ".join(filter(None, (*parts, self.prompt.in_one_line()))))

    def follow_turn(self) -> None:
        stage, known = self.stage, self.stage.battle_scene.knowledge
        disc = stage.battle_scene.discs.get(known.turn or "") if known else None
        if self.follows_turn and disc and not self._is_locked:
            stage.look(Camera(disc.centre, stage.camera.zoom))

    def _keep_in_view(self, known: Knowledge) -> None:
        """The view holds still through a fight, unless the map changes or something leaves the screen."""
        stage, drawn = self.stage, self.stage.battle_scene.drawing_bounds()
        if known.frame and known.fog is None:
            drawn |= stage.battle_scene.map_rect() or drawn
        ground, self._ground = self._ground, (known.background, drawn)
        level, self._level = self._level, (known.battle, known.level)
        if level and level[0] == known.battle and level[1] != known.level and not stage.holds_still:
            stage.fit()
        elif stage.is_fitted and not stage.holds_still:
            shown = stage.visible_rect()
            tokens = stage.battle_scene.token_bounds(2 * stage.is_narrowed)
            is_lost = bool(stage.battle_scene.discs) and not shown.contains(tokens)
            outgrown = ground != self._ground and not drawn.isNull() and not shown.contains(drawn)
            if is_lost or (outgrown and not stage.is_narrowed) or ground[0] != known.background:
                stage.fit()
        self.follow_turn()
        if level != self._level:
            self.level_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = min(self.height(), self.width())
        self._top.setFixedHeight(max(44, round(height * 0.078)))
        self._top_line.setFixedHeight(max(30, round(height * 0.055)))
        self.news.setFont(theme.font(max(16, height * 0.032), 700))
        self._top.setStyleSheet(f"QPushButton {{ font-size: {max(14, round(height * 0.026))}px }}")
        self.stage.letters = max(12, round(height / 56))
        self.stage.bubble.letters = max(14, round(height / 40))
        self.stage.look(self.stage.camera, self.stage.is_fitted)
        self.banner.hide()
        self.overlay.refresh()
