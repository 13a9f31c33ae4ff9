"""The moments of one battle, along the line of play that stands or one that was set aside."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from battlemat_core.game import Game
from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.model.actor import Actor
from battlemat_core.model.battle import Battle
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import FIGHTING, OPENING, Event, Step, events_for
from battlemat_core.model.events.creatures import Hidden, Moved
from battlemat_core.play_record import PlayRecord
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.storage.database import reading
from battlemat_core.storage.journal import SET_ASIDE, STANDS, Mark, MarkKind, Node, clock_of
from battlemat_core.storage.records import with_changes

Stride = Literal["action", "turn", "round"]
# For each stride, the fields of a `Moment` that change where a new one begins.
STRIDE_MARKS = {
    "action": attrgetter("step"),
    "turn": attrgetter("round", "turn"),
    "round": attrgetter("round"),
}


class Moment(Struct, frozen=True, gc=False):
    step: int  # the campaign as it was after this one
    round: int  # 0 outside a fight
    turn: str
    is_start: bool  # nothing has happened in this battle yet
    stands: bool


class Branch(NamedTuple):
    """A line of play that was left by undoing and then doing something else."""

    first: Step  # in this battle
    round: int
    length: int


class LeftOut(NamedTuple):
    """Rounds that were fought, and that players would not get."""

    rounds: list[int]  # 0 stands for attacks and actions outside a fight
    marks: list[Mark]  # with these they would; there are none if the table was blank or frozen


class Timeline:
    """A reading of the history as it is now; make another when the game has changed.

    The line is the one `through` a step, by default the head, and goes on as far as redo would.
    `marks` count beside those in the file.
    """

    def __init__(
        self, game: Game, battle: str, through: int | None = None, marks: Iterable[Mark] = ()
    ) -> None:
        file = game.file
        self.battle, self._file, self._head, self._now = battle, file, file.head, file.campaign
        self._game = game
        self._cursor = file.head, file.campaign
        self._nodes = {node.id: node for node in file.journal.nodes()}
        self._next = {node.parent: node for node in self._nodes.values() if node.live != SET_ASIDE}
        self.names = file.journal.names(battle)
        through = file.head if through is None else through
        if through and through not in self._nodes:
            raise Refusal("unknown", "moment")
        line = [*reversed(list(self._up_from(through))), *self._on_from(through)]
        self.moments = self._moments_of([node for node in line if node.battle == battle])
        if not self.moments:
            raise Refusal("unknown", "moment")
        stands = [index for index, moment in enumerate(self.moments) if moment.stands]
        # Where the game is, unless that is on another line.
        is_ours = not file.head or any(node.id == file.head for node in line)
        self.present = stands[-1] if stands and (is_ours or self._holds_all_that_stands()) else None
        self._ids = {0, *(node.id for node in line)}
        self.record = self._record_with(marks)

    def _record_with(self, marks: Iterable[Mark]) -> PlayRecord:
        stored = (each for each in self._file.journal.marks(self.battle) if each.step in self._ids)
        nodes = [None if each.is_start else self._nodes[each.step] for each in self.moments]
        steps, rounds = [each.step for each in self.moments], [each.round for each in self.moments]
        return PlayRecord(steps, nodes, rounds, [*stored, *marks])

    def _holds_all_that_stands(self) -> bool:
        steps = {moment.step for moment in self.moments}
        return all(node.id in steps for node in self._up_from(self._head) if node.battle == self.battle)

    def _up_from(self, id: int) -> Iterator[Node]:
        while node := self._nodes.get(id):
            yield node
            id = node.parent

    def _on_from(self, id: int) -> Iterator[Node]:
        while node := self._next.get(id):
            yield node
            id = node.id

    def _moments_of(self, nodes: list[Node]) -> list[Moment]:
        journal, moments = self._file.journal, []
        step, clock = self._head, None
        if nodes and not journal.began(self.battle, nodes[0].id):
            step, clock = nodes[0].parent, journal.clock_before(nodes[0])
        elif not nodes and (battle := self._now.battles.get(self.battle)):
            clock = clock_of(battle)
        if clock:
            moments.append(Moment(step, *clock, True, not step or self._nodes[step].live == STANDS))
        return moments + [
            Moment(node.id, node.round, node.turn, False, node.live == STANDS) for node in nodes
        ]

    def lines_set_aside(self) -> list[Branch]:
        """Newest first."""
        lines = []
        for node in reversed(self._nodes.values()):
            if node.live == SET_ASIDE:
                ours = [each.id for each in (node, *self._on_from(node.id)) if each.battle == self.battle]
                if ours and (first := self._file.journal.step(ours[0])):
                    lines.append(Branch(first, self._nodes[first.id].round, len(ours)))
        return lines

    def lost_battles(self) -> list[tuple[Battle, int]]:
        """Those that were deleted or undone, each as it last was, with that step. Newest first."""
        last = {node.battle: node.id for node in self._nodes.values()}
        for id, step in self._file.journal.before_deletions().items():
            last[id] = max(step, last.get(id, 0))
        return [
            (self.campaign_at(step).battles[id], step)
            for id, step in sorted(last.items(), key=lambda each: -each[1])
            if id not in self._now.battles
        ]

    def index_of(self, step: int) -> int:
        """Of the last moment that is no later."""
        return self.record.index_of(step)

    def stride(self, index: int, by: Stride, forward: bool) -> int:
        """To the beginning of the next or the previous one, or else to the end of the line."""
        mark, last = STRIDE_MARKS[by], len(self.moments) - 1
        for each in range(index + 1, last) if forward else range(index - 1, 0, -1):
            if mark(self.moments[each]) != mark(self.moments[each - 1]):
                return each
        return last if forward else 0

    def campaign_at(self, step: int) -> Campaign:
        """It walks from the last one asked for, so neighbours come quickly."""
        (at, campaign), journal = self._cursor, self._file.journal
        if step != at:
            with reading(self._file.path):
                campaign = with_changes(campaign, journal.changes_along(journal.way(at, step)))
            self._cursor = step, campaign
        return campaign

    def is_public(self, index: int) -> bool:
        """What was undone is not: it may have been shown by mistake."""
        is_undone = self.present is not None and index > self.present
        return index == self.present or (index in self.record.public and not is_undone)

    def for_players(self, index: int) -> int | None:
        """The moment that players get for this one. None means the present, when that is on another line."""
        nearest = index if self.is_public(index) else self.record.nearest_public(index)
        if nearest is None or (self.present is not None and max(nearest, index) > self.present):
            return self.present
        return nearest

    def campaign_for(self, viewer: Actor, index: int) -> Campaign:
        """The campaign at a moment, from which that viewer's knowledge may be taken."""
        given = index if viewer == "gm" else self.for_players(index)
        if given is None or given == self.present:
            return self._game.screens.present_for(viewer, self.battle)
        return self.campaign_at(self.moments[given].step if viewer == "gm" else self.record.public[given])

    def play_mark(self, index: int) -> Mark:
        """The mark that says that play began at this moment."""
        sitting = self.record.sitting_after(index)
        if index == self.present:
            return Mark("play", self._head, self._file.sitting, self._newest)
        # Just before the next step, since work in other battles may have changed its creatures meanwhile.
        after = self.moments[index + 1 : index + 2]
        step = self._nodes[after[0].step].parent if after else self.moments[index].step
        return Mark("play", step, self._file.sitting if sitting is None else sitting, self._newest)

    @property
    def _newest(self) -> int:
        """A new mark's `newest`. It is 0 on a line that was set aside, so that its undone steps count."""
        return 0 if self.present is None else len(self._nodes)

    def knowledge_if_play_began(self, index: int) -> Knowledge:
        """What the players would get first, with the mark at this moment."""
        return knowledge_of(Battlefield(self.campaign_at(self.play_mark(index).step), self.battle), "players")

    def begin_play(self, index: int) -> None:
        mark = self.play_mark(index)
        self._game.mark(self.battle, [mark], self.record.marks_moved_by(mark))

    def marks_at(self, index: int, kind: MarkKind) -> list[Mark]:
        return [each for each in self.record.marks if each.kind == kind and self.index_of(each.step) == index]

    def hidden_in_stretch(self, index: int) -> list[str]:
        """The names of those whom a mark here would show, and whom the GM hid later in its stretch."""
        events = (
            event
            for each in self.record.stretch_of(self.play_mark(index))[1:]
            for event in self.events("gm", each)
        )
        return list(dict.fromkeys(event.who.name for event in events if isinstance(event, Hidden)))

    def still_showing(self, index: int) -> tuple[list[str], list[int]]:
        """Who came into sight at a moment, by name, and the past moments after it that show them."""

        def seen(each: int) -> dict[str, str]:
            field = Battlefield(self.campaign_at(self.moments[each].step), self.battle)
            return {id: field.name(id) for id in field.tokens if field.is_in_sight(id)}

        before, end = seen(index - 1) if index else {}, self.present or len(self.moments)
        new = {id: name for id, name in seen(index).items() if id not in before}
        later = takewhile(lambda each: new.keys() & seen(each).keys(), range(index + 1, end))
        return list(new.values()), [each for each in later if self.is_public(each)]

    def left_out(self) -> LeftOut:
        """Up to the present. What the GM has struck out is not counted."""
        record, rounds, marks, covered = self.record, set[int](), list[Mark](), -1
        for index in range(1, (len(self.moments) - 1 if self.present is None else self.present) + 1):
            round = self.moments[index - 1].round
            if index in record.told or index in record.struck or not self._is_fighting(index):
                continue
            rounds.add(round)
            if index > covered and not record.is_withheld(index, 0):
                marks.append(self.play_mark(self._before_the_fighting(index)))
                covered = record.stretch_of(marks[-1])[-1]
        return LeftOut(sorted(rounds), marks)

    def _is_fighting(self, index: int) -> bool:
        return any(isinstance(event, FIGHTING) and event.is_in_sight for event in self.events("gm", index))

    def _before_the_fighting(self, index: int) -> int:
        """The moment before `index`, or before the start of the fight or the turn, with its moves."""
        first, sitting = index - 1, self.record.sitting_after(index - 1)
        while first and self.record.sitting_after(first - 1) == sitting:
            leading_up = (OPENING, Moved) if self.moments[first].round else OPENING
            if not all(isinstance(event, leading_up) for event in self.events("gm", first)):
                break
            first -= 1
        return first

    def steps_elsewhere(self, index: int) -> int:
        """How many in other battles would be undone or redone on the way there."""
        way = self._file.journal.way(self._head, self.moments[index].step)
        return sum(self._nodes[id].battle != self.battle for id in (*way.back, *way.forward))

    def knowledge(self, viewer: Actor, index: int, level: str | None = None) -> Knowledge:
        """By default, of the level that was in play."""
        field = Battlefield(self.campaign_for(viewer, index), self.battle)
        return knowledge_of(
            field.on(level if level and level in field.battle.levels else field.level_in_play(viewer)), viewer
        )

    def events(self, viewer: Actor, index: int) -> tuple[Event, ...]:
        """What led to a moment, as far as that viewer may hear of it."""
        moment = self.moments[index]
        is_told = not moment.is_start and (viewer == "gm" or index in self.record.told)
        step = self._file.journal.step(moment.step) if is_told else None
        return events_for(viewer, step.events) if step else ()
