"""What the players' screens have told of the shown battle, for a player who looked away."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import msgspec

from battlemat.phones.view import Data
from battlemat.wording import Wording
from battlemat_core.dice import Roll
from battlemat_core.game import Game
from battlemat_core.model.events import Check, Event, Step, Told, events_for
from battlemat_core.model.events.actions import Used
from battlemat_core.model.events.attacks import Attacked, BlastSetOff
from battlemat_core.model.events.creatures import Moved, Revealed
from battlemat_core.model.events.places import ObjectDamaged
from battlemat_core.model.events.turns import RoundBegan, TurnBegan
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat

MOST_LINES = 100  # and the rest of the step in which they end
MOST_APPEARING = 2  # with a line each, since the lines lie over the map
STEPS_READ = 400  # of a battle that comes onto the screens
DEEDS = {Attacked: "attack", BlastSetOff: "attack", Used: "action", Moved: "move"}


class TakenBack(NamedTuple):
    """No more than this is kept of what was undone, which may have been shown by mistake."""

    what: str
    name: str = ""


class Line(NamedTuple):
    serial: int  # sent in place of the step, whose number would count the secret ones
    step: int | None
    told: Event | TakenBack
    more: int = 0  # like it, and left out


class PhoneLog:
    def __init__(self, game: Game, seat: Seat) -> None:
        self._game, self._seat = game, seat
        self._source: object = None  # the file and the battle that the lines are of
        self._head = self._serial = self._old = 0
        self._lines: list[Line] = []
        self._struck: Collection[int] = ()
        self._worded: dict[Wording, dict[int, msgspec.Raw]] = {}
        self.follow()

    def follow(self) -> None:
        """While the screens are blank or frozen, it only loses what is struck out."""
        file, battle = self._game.file, self._seat.battle
        if battle is None or not self._seat.has_battle:
            return
        if self._source != (file, battle):
            self._source, self._lines = None, []
        with suppress(Refusal):  # the GM's window tells of a file that cannot be read
            self._struck = {mark.step for mark in file.journal.marks(battle) if mark.kind == "struck"}
            if self._game.screens.state.is_paused:
                return
            if self._source is None:
                self._add(self._heard(reversed(file.journal.log(battle, STEPS_READ))))
                self._old = self._serial
            else:
                way = file.journal.way(self._head, file.head)
                self._travel(
                    *(self._heard(map(file.journal.step, ids)) for ids in (way.back[::-1], way.forward))
                )
            self._source, self._head = (file, battle), file.head

    def _heard(self, steps: Iterable[Step | None]) -> list[Step]:
        """Those that were played on the screens, with what the players heard of each."""
        journal, battle = self._game.file.journal, self._seat.battle
        return [
            Step(step.id, step.battle, step.actor, events)
            for step in steps
            if step and step.battle == battle and (events := events_for("players", step.events))
            if journal.was_played_on_screen(step.id)
        ]

    def _travel(self, undone: list[Step], done: list[Step]) -> None:
        # Amending a secret roll plays what followed it again, and to the players nothing has changed.
        while undone and done and undone[0].events == done[0].events:
            old, new = undone.pop(0).id, done.pop(0).id
            self._lines = [line._replace(step=new) if line.step == old else line for line in self._lines]
        gone = {step.id for step in undone}
        self._lines = [line for line in self._lines if line.step not in gone]
        if events := [event for step in undone if step.id not in self._struck for event in step.events]:
            self._append(None, self._taken_back(events))
        self._add(done)

    def _taken_back(self, events: Sequence[Event]) -> TakenBack:
        deeds, figures = [each for each in events if type(each) in DEEDS], self._seat.knowledge.figures
        doers, turns = (
            {each.mentions[0].id for each in deeds},
            sum(isinstance(each, TurnBegan) for each in events),
        )
        if turns == 1:
            return TakenBack("turn" if deeds else "end_of_turn")
        if not turns and len(doers) == 1 and (doer := figures.get(doers.pop())):
            return TakenBack(DEEDS[type(deeds[-1])], doer.name)
        return TakenBack("something")

    def _add(self, steps: Iterable[Step]) -> None:
        for step in steps:
            told = (each for each in step.events if Told.PHONES in each.told or isinstance(each, RoundBegan))
            for kind, (*run,) in groupby(told, type):
                more = len(run) - 1 if kind is Revealed and len(run) > MOST_APPEARING else 0
                for event in run[: len(run) - more]:
                    self._append(step.id, event, more)
        first = max(0, len(self._lines) - MOST_LINES)
        while first and self._lines[first].step and self._lines[first - 1].step == self._lines[first].step:
            first -= 1
        del self._lines[:first]

    def _append(self, step: int | None, told: Event | TakenBack, more: int = 0) -> None:
        self._serial += 1
        self._lines.append(Line(self._serial, step, told, more))

    def data(self, words: Wording, handles: Mapping[str, str]) -> Data:
        """The oldest line first. Those up to `old` were told before this battle came onto the phones."""
        rules, had = self._seat.knowledge.rules, self._worded.get(words, {})
        self._worded[words] = lines = {
            serial: had.get(serial)
            or msgspec.Raw(
                msgspec.json.encode({"serial": serial} | line_data(rules, told, words, handles, more))
            )
            for serial, step, told, more in self._lines
            if step not in self._struck
        }
        return {"old": self._old, "lines": list(lines.values())}


def line_data(
    rules: Ruleset, told: Event | TakenBack, words: Wording, handles: Mapping[str, str], more: int = 0
) -> Data:
    if isinstance(told, TakenBack):
        return {"kind": "undo", "text": words.phone.taken_back(*told), "about": [], "rolls": []}
    rolls: list[tuple[str, Roll]] = (
        [("", told.roll)] if isinstance(told, Check | ObjectDamaged) and told.roll else []
    )
    if isinstance(told, Attacked):
        exchange = told.exchange
        rolls = [
            (words.terms.weapon(rules, exchange.weapon), exchange.attack_roll),
            (words.terms.defence(rules, exchange.defence), exchange.defence_roll),
        ]
    return {
        "kind": "round" if isinstance(told, RoundBegan) else "result",
        "text": words.log.line(rules, told, more),
        "about": [handles[each.id] for each in told.mentions if each.in_sight and each.id in handles],
        "rolls": [
            {
                "name": name,
                "dice": [(face, face in roll.good) for face in roll.faces or ()],
                "sum": (roll.faces and words.log.added(roll).strip()) or words.log.result(roll),
            }
            for name, roll in rolls
            if roll.is_rolled
        ],
    }
