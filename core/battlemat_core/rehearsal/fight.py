"""One fight, played to its end by the same commands as at the table."""

from random import Random
from typing import Literal, NamedTuple

from battlemat_core.commands import carry_out, turns
from battlemat_core.commands.attack import Attack
from battlemat_core.commands.draft import Command, Draft
from battlemat_core.commands.fight import EndTurn, StartFight
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point
from battlemat_core.model.aim import Aim
from battlemat_core.model.campaign import Campaign
from battlemat_core.rehearsal.setting import fighters_of
from battlemat_core.tactics.fighter import is_routed
from battlemat_core.tactics.intent import Deed
from battlemat_core.tactics.tactician import Tactician
from battlemat_core.tactics.turn import members, turn_of

MOST_ROUNDS = 100

# A fight is `stuck` once nobody can do anything, and `endless` if it is still going after the last round.
Ending = Literal["won", "lost", "stuck", "endless"]


class Fall(NamedTuple):
    id: str
    level: str
    at: Point | None


class Outcome(NamedTuple):
    ending: Ending
    rounds: int
    falls: tuple[Fall, ...]  # the first of each of the party and its allies


class _RollIn(NamedTuple):
    """Those who were hidden, or whose real dice were waited for."""

    ids: list[str]

    def apply(self, draft: Draft) -> None:
        for id in self.ids:
            if draft.tokens[id].initiative is None:
                turns.slot_in(draft, id)
        draft.edit_fight(pending=())


class Fight:
    def __init__(self, setting: Campaign, random: Random, tactician: Tactician) -> None:
        self.draft = draft = Draft(setting, next(iter(setting.battles)), "gm", random)
        self._tactician, self._falls = tactician, dict[str, Fall]()
        # The fallen may yet be healed.
        self._party, self._foes = (fighters_of(draft, team, with_fallen=True) for team in ("party", "foe"))
        self._standing = fighters_of(draft, "party")
        if draft.battle.fight is None:
            self.do(StartFight())
        self.do(_RollIn(sorted({*self._party, *self._foes, *draft.fight.pending})))
        self._first_round = self._round = self._active_round = draft.fight.round

    def do(self, command: Command) -> None:
        draft = self.draft
        carry_out(draft, command, before := draft.go_on())
        if draft.creatures != before.creatures:
            self._note_falls()

    def act(self, id: str, deed: Deed) -> None:
        self._active_round = self._round
        if isinstance(deed, Aim):
            self.do(Attack(id=id, target=deed.target, at=deed.at, weapon=deed.weapon, haste=deed.haste))
        elif isinstance(deed, SetDoor):
            with self.draft.visiting(self.draft.tokens[id].level):
                self.do(deed)
        else:
            self.do(deed)

    def _note_falls(self) -> None:
        draft = self.draft
        for id in self._standing:
            if draft.is_down(id) and id not in self._falls:
                self._falls[id] = Fall(id, draft.tokens[id].level, draft.tokens[id].at)

    def _is_beaten(self, ids: list[str]) -> bool:
        draft = self.draft
        return not any(
            draft.creatures[id].health and not (draft.is_out(id) or is_routed(draft, id)) for id in ids
        )

    def play_turn(self, id: str) -> None:
        for _, deed in turn_of(self._tactician.choose, lambda: self.draft, id):
            if deed:
                self.act(id, deed)

    def _end(self) -> Ending | None:
        if self._is_beaten(self._party):
            return "lost"
        return "won" if self._is_beaten(self._foes) else None

    def play(self) -> Outcome:
        draft = self.draft
        while (ending := self._end()) is None:
            self._round = draft.fight.round
            # Conditions and areas that run out may yet set someone free.
            if draft.fight.turn is None or (self._round > self._active_round + 1 and not self._is_waiting()):
                ending = "stuck"
                break
            if self._round >= self._first_round + MOST_ROUNDS:
                ending, self._round = "endless", self._round - 1
                break
            for id in members(self._tactician, draft):
                if not (ending or draft.is_down(id)) and draft.is_turn_of(id):
                    self.play_turn(id)
                    ending = self._end()
            if ending:
                break
            if draft.fight.turn:
                self.do(EndTurn())
        return Outcome(ending, self._round - self._first_round + 1, tuple(self._falls.values()))

    def _is_waiting(self) -> bool:
        draft, standing = self.draft, [id for id in (*self._party, *self._foes) if not self.draft.is_down(id)]
        passing = (
            draft.tokens[id].conditions[key].rounds or each.roll == "ends" or each.damage
            for id in standing
            for key, each in draft.conditions(id).items()
        )
        return bool(draft.battle.areas) or any(passing)
