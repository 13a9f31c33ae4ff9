"""Where a map that has been read goes, and what is offered then."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from battlemat.gm.map.map_reading import Arrival
from battlemat.gm.table.handouts import Handouts
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat_core.commands.turning import TurnMap
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.importers.placing import placed

if TYPE_CHECKING:
    pass

TALL = 1.15  # times its width


class MapPlacing(QObject):
    map_set = Signal(str)  # with what there is to tell of it
    picture_wanted = Signal()
    party_wanted = Signal()

    def __init__(self, game: Game, stage: Stage, handouts: Handouts) -> None:
        super().__init__(stage)
        self._game, self._stage, self._handouts = game, stage, handouts
        self.landed_at: Point | None = None  # of the picture that is being read

    def _party_offers(self) -> list[Offer]:
        here = self._stage.knowledge.figures
        party = (id for id, each in self._game.campaign.creatures.items() if each.side == "party")
        is_away = any(id not in here for id in party)
        return [Offer(self.tr("Bring the party"), self.party_wanted.emit)] if is_away else []

    def next_steps(self) -> list[Offer]:
        """For a map that has just come in."""
        stage, known = self._stage, self._stage.knowledge
        offers, box = [Offer(self.tr("OK"), lambda: None)], stage.battle_scene.map_rect()
        if known.walls and not (known.background or known.is_painted):
            offers.append(Offer(self.tr("Choose its picture…"), self.picture_wanted.emit))
        elif box and box.height() > TALL * box.width():
            offers.append(
                Offer(self.tr("Turn it to fit a wide screen"), partial(stage.commands.attempt, TurnMap()))
            )
        return offers + self._party_offers()

    @property
    def _is_shown(self) -> bool:
        return self._game.screens.shown == self._game.current

    def as_new_battle(self, arrival: Arrival) -> Arrival:
        """An empty battle that nobody is looking at will do for one."""
        return arrival.changed(new_battle=self._is_shown or not self._stage.knowledge.is_empty)

    def _as_this_battles_map(self, arrival: Arrival) -> Arrival:
        known, read = self._stage.knowledge, arrival.read
        assert read.command.background
        background, scaled_by = placed(
            read.command.background,
            read.scaled_by,
            known.background,
            known.walls.values(),
            None if known.is_painted else known.frame,
        )
        # Printed hexes are of use only on a board of the same hexes.
        is_free = not known.board.measures or (scaled_by == "hexes" and known.board.grid)
        board = read.command.board if is_free and scaled_by == read.scaled_by else None
        return Arrival(read._replace(scaled_by=scaled_by), arrival.artwork).changed(
            background=background, board=board
        )

    def offer_map(self, arrival: Arrival, dropped_on: str) -> None:
        known, is_shown = self._stage.knowledge, self._is_shown
        is_watched = is_shown and not known.levels[known.level].is_secret
        if len(known.levels) > 1 and known.is_bare and dropped_on == self._game.current:
            # A map with its own walls is otherwise a battle of its own.
            if arrival.read.command.background:
                arrival = arrival.changed(new_battle=False)
            elif not is_watched:
                self._set_map(
                    arrival.changed(
                        new_battle=False, board=None if known.board.measures else arrival.read.command.board
                    )
                )
                return
        if arrival.read.command.new_battle:
            self._set_map(self.as_new_battle(arrival))
            return
        here = self._as_this_battles_map(arrival)
        reasons = {
            self.tr("You went to another battle while the picture was being read."): dropped_on
            != self._game.current,
            self.tr("The players are looking at this battle."): is_watched,
            self.tr(
                "This battle has a map already, and can have only one. For a portrait, drop the picture "
                "on a token."
            ): known.background is not None,
            self.tr("This battle has a place built in it."): known.is_painted and known.background is None,
        }
        if not any(reasons.values()):
            head = self._game.file.head
            self._set_map(here, with_offer=False)
            if self._game.file.head != head:
                self._offer_instead(arrival)
            return
        plain, fogged = (
            (self.tr("Replace the map"), self.tr("Replace it, under fog"))
            if known.background
            else (self.tr("Make it this battle's map"), self.tr("The same, under fog"))
        )
        choices = {self.tr("Make it a new battle"): arrival.changed(new_battle=True), plain: here}
        if is_shown or known.fog is not None:
            choices[fogged] = here.changed(fog="hand")
        asked_about = self._game.file, known, is_shown

        def answer(choice: Arrival) -> None:
            if asked_about == (self._game.file, self._stage.knowledge, self._is_shown):
                self._set_map(choice)
            else:
                self.offer_map(arrival, dropped_on)

        self._stage.say(
            " ".join(words for words, holds in reasons.items() if holds),
            [Offer(text, partial(answer, choice)) for text, choice in choices.items()]
            + self._other_uses(arrival, lambda: None),
        )

    def _other_uses(self, arrival: Arrival, first: Callable[[], object]) -> list[Offer]:
        stage, data, background = self._stage, arrival.read.data, arrival.read.command.background
        assert data and background
        at, name = self.landed_at or stage.camera.centre, arrival.read.command.file_name or ""

        def as_prop() -> None:
            from battlemat.gm.objects.own_pictures import put_picture

            first()
            put_picture(self._game, stage, data, at, background.pixels)

        def as_handout() -> None:
            first()
            with stage.commands.explaining():
                self._handouts.keep_picture(data, name)

        return [Offer(self.tr("Make it a prop"), as_prop), Offer(self.tr("Make it a handout"), as_handout)]

    def _offer_instead(self, arrival: Arrival) -> None:
        """It has become the map without a question, and this offer needs no answer."""
        stage, file, head = self._stage, self._game.file, self._game.file.head

        def take_back() -> None:
            if (self._game.file, file.head) == (file, head):
                with stage.commands.explaining():
                    self._game.undo()

        if not stage.bubble.text:
            words, offers = self.tr("Not meant as a map?"), self._other_uses(arrival, take_back)
            stage.say(words, offers + self._party_offers(), stage.rect().bottomRight(), by_click=True)

    def _set_map(self, arrival: Arrival, with_offer: bool = True) -> None:
        from battlemat.gm.map.align_panel import AlignPanel

        stage = self._stage
        had_walls = bool(stage.knowledge.walls) and not arrival.read.command.new_battle
        with stage.commands.explaining():
            self.submit(arrival)
            read = arrival.read
            self.map_set.emit(stage.wording.maps.report(read.command, read.scaled_by, read.left_out))
            if with_offer and not stage.bubble.text and (offers := self._party_offers()):
                stage.say(self.tr("The map is in."), offers, stage.rect().bottomRight(), by_click=True)
            # Walls that were there first are what the picture has to be fitted to.
            if (panel := stage.findChild(AlignPanel)) and panel.isVisible():
                panel.alone.setChecked(had_walls)

    def submit(self, arrival: Arrival) -> None:
        stage, read = self._stage, arrival.read
        if read.data:
            stage.battle_scene.pictures.keep(self._game.file.keep_picture(read.data), arrival.artwork)
        stage.seat.submit(read.command)
        stage.fit()
