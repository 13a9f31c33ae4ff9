"""Submitting commands from a map, and explaining a refusal with what would work instead."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint

from battlemat.widgets.bubble import CORNER, Bubble, Offer
from battlemat.wording import Wording
from battlemat_core.commands import AnyCommand, Reply
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.movement import Move
from battlemat_core.commands.walls import SetDoor
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat


class CommandSender(QObject):
    def __init__(self, bubble: Bubble, seat: Seat, wording: Wording) -> None:
        super().__init__(bubble)
        self._bubble, self._seat, self._wording = bubble, seat, wording

    def ask(
        self, question: str, near: QPoint, answered: Callable[[str], object], typed: str = "", fault: str = ""
    ) -> None:
        """If `answered` refuses what was typed, the question comes back with that, and says why."""

        def read(typed: str) -> None:
            try:
                answered(typed)
            except Refusal as refusal:
                self.ask(question, near, answered, typed, self._wording.refusals.message(refusal))

        self._bubble.ask(f"{question}\n{fault}".strip(), near, typed, read)

    def attempt(
        self, command: AnyCommand, near: QPoint | None = None, offers: Sequence[Offer] = ()
    ) -> Reply | None:
        """Submit a command, or explain why not and offer what would work."""
        try:
            return self._seat.submit(command)
        except Refusal as refusal:
            ways, waived = list(self._ways_round(command, refusal, near)), []
            if self._may_overrule(command, refusal):
                waived = self.waived_by(replace(command, overrule=True))
            self._bubble.say(self._wording.refusals.messages([refusal, *waived]), near, [*ways, *offers])
            return None

    def waived_by(self, command: AnyCommand) -> list[Refusal]:
        """All that stands against a command with `overrule`, so that the offer can name it."""
        try:
            return self._seat.waived_by(command)
        except Refusal as refusal:
            return [refusal]

    def _may_overrule(self, command: AnyCommand, refusal: Refusal) -> bool:
        return self._seat.actor != "players" and refusal.can_overrule and hasattr(command, "overrule")

    def end_turn(self) -> None:
        """Ending the turn cancels a pending attack, so ask first if there is one."""
        end, known = (
            partial(self.attempt, EndTurn(), CORNER),
            self._seat.knowledge if self._seat.has_battle else None,
        )
        if known and known.question and known.question.is_of_attack:
            offer = Offer(self.tr("Call it off and end the turn"), end)
            self._bubble.say(self.tr("An attack is waiting for an answer."), CORNER, [offer], by_click=True)
        else:
            end()

    @contextmanager
    def explaining(self, near: QPoint | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.explain(refusal, near)

    def explain(self, refusal: Refusal, near: QPoint | None = None, offers: Sequence[Offer] = ()) -> None:
        self._bubble.say(self._wording.refusals.message(refusal), near, offers)

    def _go_through(self, door: str, move: Move, near: QPoint | None) -> None:
        if self.attempt(SetDoor(door, True), near) is not None:
            self.attempt(move, near)

    def _ways_round(self, command: AnyCommand, refusal: Refusal, near: QPoint | None) -> Iterable[Offer]:
        is_shut_in = refusal.reason == "no_path" and not refusal.case and self._seat.actor == "gm"
        if is_shut_in and isinstance(command, Move) and (door := self._seat.door_in_the_way(command)):
            yield Offer(self.tr("Open the door and go"), partial(self._go_through, door, command, near))
        if refusal.case == "haste":
            hasty = replace(command, haste=True)
            yield Offer(self._wording.refusals.haste_offer(refusal), partial(self.attempt, hasty, near))
        if self._may_overrule(command, refusal):
            yield Offer(self.tr("Do it anyway"), partial(self.attempt, replace(command, overrule=True), near))
