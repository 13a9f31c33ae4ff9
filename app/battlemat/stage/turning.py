"""Turning the selected tokens whose art stands free."""

from typing import TYPE_CHECKING

from battlemat_core.commands import Together
from battlemat_core.commands.turning import TurnToken

if TYPE_CHECKING:
    from battlemat.stage.stage import Stage

STEP = 45  # degrees
NOTCH = 120  # of a mouse's wheel


class TokenTurning:
    def __init__(self, stage: "Stage") -> None:
        self._stage, self._wheel = stage, 0

    def turns(self) -> dict[str, float]:
        figures = (self._stage.knowledge.figures.get(id) for id in self._stage.selection.creatures)
        return {
            each.id: each.turn for each in figures if each and each.portrait and each.stands_free and each.at
        }

    def turn(self, steps: int) -> None:
        """Clockwise."""
        commands = tuple(TurnToken(id, (turn + steps * STEP) % 360) for id, turn in self.turns().items())
        if steps and commands:
            self._stage.commands.attempt(Together(commands) if commands[1:] else commands[0])

    def roll(self, delta: int) -> None:
        """A touchpad sends a notch in many small parts."""
        self._wheel += delta
        notches = int(self._wheel / NOTCH)
        self._wheel -= notches * NOTCH
        self.turn(-notches)
