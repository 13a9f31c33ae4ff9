"""The requests that change the game, but are no commands of the rules."""

from typing import Annotated, Any

import msgspec

from battlemat_core.commands.attack import Amendment
from battlemat_core.commands.draft import Do
from battlemat_core.game import Game
from battlemat_core.model.values import MAX_NAME, Id
from battlemat_core.seat import Seat
from battlemat_core.timeline import Timeline

Answer = dict[str, Any]


class Undo(Do, frozen=True, tag="undo"):
    def answer(self, game: Game) -> Answer:
        game.undo()
        return {}


class Redo(Do, frozen=True, tag="redo"):
    def answer(self, game: Game) -> Answer:
        game.redo()
        return {}


class Amend(Do, frozen=True, tag="amend"):
    rolls: Amendment

    def answer(self, game: Game) -> Answer:
        return game.amend(self.rolls)


class SwitchBattle(Do, frozen=True, tag="switch_battle"):
    battle: Id

    def answer(self, game: Game) -> Answer:
        game.switch_to(self.battle)
        return {}


class SwitchLevel(Do, frozen=True, tag="switch_level"):
    level: Id

    def answer(self, game: Game) -> Answer:
        game.switch_level(self.level)
        return {}


class GoTo(Do, frozen=True, tag="go_to"):
    moment: Annotated[int, msgspec.Meta(ge=0, lt=2**62)]

    def answer(self, game: Game) -> Answer:
        game.go_to(self.moment)
        return {}


class NameMoment(Do, frozen=True, tag="name_moment"):
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)]

    def answer(self, game: Game) -> Answer:
        timeline = Timeline(game, game.current)
        game.name_moment(step := timeline.moments[timeline.present or 0].step, self.name)
        return {"moment": step}


class BeginPlay(Do, frozen=True, tag="begin_play"):
    def answer(self, game: Game) -> Answer:
        timeline = Timeline(game, game.current)
        timeline.begin_play(timeline.present or 0)
        return {}


class PlayTurn(Do, frozen=True, tag="play_turn"):
    def answer(self, game: Game) -> Answer:
        from battlemat_core.played_turn import PlayedTurn

        ended = PlayedTurn(game).play()
        return {"ended": ended, "question": Seat(game, "gm").knowledge.question}


DeskWork = Undo | Redo | Amend | SwitchBattle | SwitchLevel | GoTo | NameMoment | BeginPlay | PlayTurn
