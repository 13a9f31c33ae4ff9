"""Going from level to level, by hand and after the play, and changing the levels."""

import secrets
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from battlemat.canvas.view import Camera
from battlemat.gm.map.toolbox import Toolbox
from battlemat.stage.stage import MOUSE, Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.commands import Together
from battlemat_core.commands.levels import AddLevel, EditLevel
from battlemat_core.commands.movement import Place
from battlemat_core.commands.objects import AddStairs
from battlemat_core.game import Game
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.events import Event
from battlemat_core.model.events.creatures import Placed
from battlemat_core.model.events.levels import TookStairs
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat

if TYPE_CHECKING:
    from battlemat.gm.levels.building_aids import BuildingAids
    from battlemat.gm.levels.switcher import LevelSwitcher


def _turn_of(known: Knowledge) -> object:
    return known.fight and known.fight.round, known.turn


class Levels(QObject):
    def __init__(self, game: Game, stage: Stage, toolbox: Toolbox) -> None:
        super().__init__(stage)
        self._game, self._stage, self._toolbox = game, stage, toolbox
        self._table, self._known = Seat(game, "players"), stage.knowledge
        self.switcher: LevelSwitcher | None = None
        self.aids: BuildingAids | None = None
        self._wanted: str | None = None  # the creature to go after
        # Not at once, since the projector and the phones have yet to hear of the step.
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._go_after)
        stage.changed.connect(self._follow)
        game.subscribe(lambda battle, events: self._follow_screens())
        self._follow(())

    @property
    def is_shown(self) -> bool:
        """This battle, at whichever level."""
        return self._game.screens.shown == self._game.current

    def _projected(self) -> str | None:
        table = self._table
        return table.knowledge.level if self.is_shown and table.has_battle else None

    def _follow_screens(self) -> None:
        if self.switcher:
            self.switcher.refresh()

    def _follow(self, events: tuple[Event, ...]) -> None:
        before, self._known = self._known, self._stage.knowledge
        known = self._known
        if len(known.levels) == 1:
            return
        if self.switcher is None:
            from battlemat.gm.levels.building_aids import BuildingAids
            from battlemat.gm.levels.switcher import LevelSwitcher

            self.switcher = LevelSwitcher(self._stage, self._projected)
            self.switcher.chosen.connect(self.go_to)
            self.aids = BuildingAids(self._game, self._stage, self._toolbox)
        if not events or before.battle != known.battle:
            return
        sent = (each.who.id for each in events if isinstance(each, TookStairs | Placed))
        gone = [
            known.figures[id]
            for id in sent
            if id in before.figures and id in known.figures
            if before.figures[id].at and known.storeys_to(known.figures[id])
        ]
        acting = [known.figures[id] for id in known.acting if known.is_to_act(id)]
        if _turn_of(before) != _turn_of(known) and acting and not any(each.at for each in acting):
            self._want(acting[0])
        elif gone:
            self._follow_leaver(gone[0], acting)

    def _follow_leaver(self, figure: Figure, acting: list[Figure]) -> None:
        """Stay while others of its turn, or outside a fight of the party, may be sent after it."""
        known = self._known
        fellows = acting if known.fight else [each for each in known.figures.values() if each.side == "party"]
        if figure in fellows and not any(each.at and not each.down for each in fellows):
            self._want(figure)
        elif not self._stage.bubble.text:
            level = self._stage.wording.places.level_of(figure, known)
            self._stage.say(f"{figure.name} → {level}", [self._way_to(figure)], CORNER, by_click=True)

    def _want(self, figure: Figure) -> None:
        self._wanted = figure.id
        self._soon.start()

    def _go_after(self) -> None:
        """Unless the GM is at work on this level."""
        stage = self._stage
        is_busy = stage.pointers.gesture(MOUSE) or stage.bubble.is_asking
        if self._wanted and self._toolbox.in_hand in ("select", "attack") and not is_busy:
            left = stage.knowledge
            self.go_to_creature(self._wanted)
            if not left.fight and left.level != stage.knowledge.level:
                self._recall_the_fallen(left, self._wanted)

    def _recall_the_fallen(self, left: Knowledge, leader: str) -> None:
        stage = self._stage
        fallen = [each for each in left.figures.values() if each.side == "party" and each.at and each.down]
        if fallen and (at := stage.knowledge.figures[leader].at):
            carry = Together(tuple(Place(each.id, at, True, level=stage.knowledge.level) for each in fallen))
            offer = Offer(self.tr("Carry them along"), partial(stage.commands.attempt, carry))
            names = ", ".join(each.name for each in fallen)
            words = self.tr("Down, and left behind: {names}").format(names=names)
            stage.say(words, [offer], CORNER, by_click=True)

    def go_to(self, level: str) -> None:
        self._soon.stop()
        if level != self._game.level:
            with self._stage.commands.explaining(CORNER):
                self._game.switch_level(level)

    def go_to_creature(self, id: str) -> None:
        stage, figure = self._stage, self._stage.knowledge.figures.get(id)
        if figure and figure.place and not figure.at:
            level, at = figure.place
            self.go_to(level)
            if not stage.rect().contains(stage.to_view(at)):
                stage.look(Camera(at, stage.camera.zoom))

    def pick(self, ids: list[str], shift: bool) -> None:
        """A click in the turn order. With Shift it adds to the selection, and the map stays."""
        stage, aiming, figures = self._stage, self._toolbox.aiming, self._stage.knowledge.figures
        figure = figures[ids[0]]
        is_away = figure.place and not (shift or any(figures[id].at for id in ids))
        if (
            is_away
            and aiming.is_enemy(figure.id)
            and figures[aiming.attackers[0]].level not in (None, figure.level)
        ):
            aiming.aim_at(figure.id)
            stage.commands.explain(Refusal("no_line", "level"), CORNER, [self._way_to(figure)])
            return
        if is_away:
            self.go_to_creature(figure.id)
        self._toolbox.pick(ids, shift)

    def _way_to(self, figure: Figure) -> Offer:
        return Offer(self.tr("Go there"), partial(self.go_to_creature, figure.id))

    def step(self, by: int) -> None:
        if level := self._stage.knowledge.level_beyond(by):
            self.go_to(level)

    def rename(self) -> None:
        stage, known = self._stage, self._stage.knowledge

        def answered(typed: str) -> None:
            name = stage.wording.terms.read_text(typed, self.tr("Name"))
            stage.commands.attempt(EditLevel(name), CORNER)

        stage.commands.ask(
            self.tr("The name of this level:"), CORNER, answered, known.levels[known.level].name
        )

    @property
    def is_known(self) -> bool:
        known = self._stage.knowledge
        return not known.levels[known.level].is_secret

    def toggle_known(self) -> None:
        stage, was_known = self._stage, self.is_known
        if (
            stage.commands.attempt(EditLevel(visited=not was_known), CORNER) is not None
            and was_known == self.is_known
        ):
            stage.say(
                self.tr("The players know the level that their heroes are on, and always at least one."),
                near=CORNER,
            )

    def show_to_players(self) -> None:
        if not self.is_known:
            self.toggle_known()
        self._game.screens.show_level(self._game.level)

    def ask_for_stairs(self, by: int) -> None:
        self._toolbox.take("select")
        words = (
            self.tr("Click where the stairs go up.") if by > 0 else self.tr("Click where the stairs go down.")
        )
        cancel = Offer(self.tr("Cancel"), lambda: None)
        self._stage.ask_for_point(words, [cancel], partial(self._add_stairs, by))

    def _add_stairs(self, by: int, at: Point) -> None:
        """If there is no level there yet, one is made, and the map goes to it."""
        stage, known, id = self._stage, self._stage.knowledge, secrets.token_hex(6)
        at = to_millimetres(known.board.snap(at, 1))
        if level := known.level_beyond(by):
            stage.commands.attempt(AddStairs(at, level, id=id))
        else:
            stage.commands.attempt(Together((AddLevel(below=by < 0), AddStairs(at, known.level, id=id))))
        stage.selection.set(things=[id])
