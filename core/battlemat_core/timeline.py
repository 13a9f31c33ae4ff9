"""The moments of one battle, along the line of play that stands or one that was set aside."""

from collections.abc import Iterator, Set
from functools import cached_property
from operator import attrgetter
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battlemat_core import commands, masks
from battlemat_core.commands.creatures import SetHidden
from battlemat_core.game import Game
from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.knowledge.events import events_for
from battlemat_core.model.battle import Battle
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Actor, Event, Mention, Step
from battlemat_core.refusal import Refusal
from battlemat_core.rules.field import Field
from battlemat_core.storage.database import reading
from battlemat_core.storage.journal import SET_ASIDE, STANDS, Node, clock_of
from battlemat_core.storage.records import with_changes

Stride = Literal["action", "turn", "round"]
# What changes from one moment to the next where such a stride begins.
STRIDE_MARKS = {
    "action": attrgetter("step"),
    "turn": attrgetter("round", "turn"),
    "round": attrgetter("round"),
}


class Moment(NamedTuple):
    step: int  # the campaign as it was after this one
    round: int  # 0 outside a fight
    turn: str
    is_start: bool  # nothing has happened in this battle yet
    stands: bool
    is_public: bool  # the step was played before the table, and not prepared behind the screen


class Line(NamedTuple):
    """A line of play that was left by undoing and then doing something else."""

    first: Step  # in this battle
    round: int
    length: int


class Timeline:
    """A reading of the history as it is now; make another when the game has changed.

    The line is the one `through` a step, by default the head, and goes on as far as redo would.
    """

    def __init__(self, game: Game, battle: str, through: int | None = None) -> None:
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
        # Off the screens only a fight counts as play, once the battle has been shown and its fog laid.
        told = (self._file.journal.telling_of(self.battle, kind) for kind in ("fog_set", "covered"))
        fogged = {step.id for steps in told for step in steps}
        curtain = max(
            next((node.id for node in nodes if node.audience == "shown"), 0),
            max((node.id for node in nodes if node.id in fogged), default=0),
        )
        moments = []
        if not (nodes and self._file.journal.began(self.battle, nodes[0].id)):
            step = nodes[0].parent if nodes else self._head
            if battle := self.campaign_at(step).battles.get(self.battle):
                round, turn = clock_of(battle)
                stands = not step or self._nodes[step].live == STANDS
                moments.append(Moment(step, round, turn, True, stands, bool(round) and not curtain))
        for node in nodes:
            in_a_fight = bool(node.round or (moments and moments[-1].round))
            is_public = node.audience == "shown" or (not node.audience and in_a_fight and node.id > curtain)
            moments.append(Moment(node.id, node.round, node.turn, False, node.live == STANDS, is_public))
        return moments

    def lines_set_aside(self) -> list[Line]:
        """Newest first."""
        lines = []
        for node in reversed(self._nodes.values()):
            if node.live == SET_ASIDE:
                ours = [each.id for each in (node, *self._on_from(node.id)) if each.battle == self.battle]
                if ours and (first := self._file.journal.step(ours[0])):
                    lines.append(Line(first, self._nodes[first.id].round, len(ours)))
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
        return max((index for index, each in enumerate(self.moments) if each.step <= step), default=0)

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

    def _was_on_show(self, index: int) -> bool:
        after = self.moments[index + 1] if index + 1 < len(self.moments) else None
        acted_on = after is not None and self._nodes[after.step].audience == "shown"
        return index == self.present or self.moments[index].is_public or acted_on

    def nearest_on_show(self, index: int) -> int | None:
        """What players get for a moment. Preparation is full of things that were not hidden yet."""
        order = (*range(index, -1, -1), *range(index + 1, len(self.moments)))
        return next(filter(self._was_on_show, order), None)

    @cached_property
    def _still_secret(self) -> set[str]:
        """Those whom players cannot see now and have never watched."""
        unseen = self._here - self._names_now.keys()
        return {id for id in unseen if not self._now.battles[self.battle].tokens[id].seen}

    @cached_property
    def _names_now(self) -> dict[str, str]:
        """Of those in sight, who may have been renamed to keep a secret."""
        field = Field(self._now, self.battle) if self._here else None
        return {id: field.name(id) for id in self._here if field and field.is_in_sight(id)}

    def _as_called_now(self, mention: Mention | None) -> Mention | None:
        if mention and mention.id in self._names_now:
            is_same = mention.name.rstrip("0123456789 ") == self._now.creatures[mention.id].name.rstrip(
                "0123456789 "
            )
            return mention if is_same else replace(mention, name=self._names_now[mention.id])
        return mention

    @cached_property
    def _removed_unseen(self) -> set[str]:
        events = (
            each for step in self._file.journal.telling_of(self.battle, "removed") for each in step.events
        )
        gone = {
            each.who.id for each in events if each.kind == "removed" and each.who and not each.who.in_sight
        }
        return gone - self._here

    @property
    def _here(self) -> Set[str]:
        return self._now.battles[self.battle].tokens.keys() if self.battle in self._now.battles else set()

    def _with_later_secrets(self, campaign: Campaign) -> Campaign:
        """What the GM has hidden since, too late for this moment, is hidden in it too."""
        past = campaign.battles[self.battle]
        now = self._now.battles.get(self.battle, past)
        drawings = {
            id: each for id, each in past.drawings.items()
            if each.ink.secret or not now.drawings.get(id, each).ink.secret
        }  # fmt: skip
        doors = {
            id: each for id, each in now.walls.items()
            if each.kind == "secret" and not each.open and past.walls.get(id, each).kind != "secret"
        }  # fmt: skip
        revealed = masks.common(past.revealed, now.revealed)
        past = replace(past, name=now.name, drawings=drawings, walls=past.walls | doors, revealed=revealed)
        renamed = {
            id: replace(campaign.creatures[id], name=self._now.creatures[id].name)
            for id in past.tokens.keys() & self._names_now.keys()
        }
        campaign = replace(
            campaign, battles=campaign.battles | {self.battle: past}, creatures=campaign.creatures | renamed
        )
        for id, token in sorted(past.tokens.items()):
            is_secret = id in self._still_secret or (id in self._removed_unseen and not token.seen)
            if is_secret and Field(campaign, self.battle).is_in_sight(id):
                campaign = commands.apply(
                    campaign, self.battle, SetHidden(id, True), "gm", Random(0)
                ).campaign
        return campaign

    def campaign_for(self, viewer: Actor, index: int) -> Campaign:
        """The campaign at a moment, from which that viewer's knowledge may be taken."""
        shown = index if viewer == "gm" else self.nearest_on_show(index)
        if shown is None or shown == self.present:
            return self._game.present_for(viewer, self.battle)
        campaign = self.campaign_at(self.moments[shown].step)
        return campaign if viewer == "gm" else self._with_later_secrets(campaign)

    def steps_elsewhere(self, index: int) -> int:
        """How many in other battles would be undone or redone on the way there."""
        way = self._file.journal.way(self._head, self.moments[index].step)
        return sum(self._nodes[id].battle != self.battle for id in (*way.back, *way.forward))

    def knowledge(self, viewer: Actor, index: int) -> Knowledge:
        return knowledge_of(Field(self.campaign_for(viewer, index), self.battle), viewer)

    def events(self, viewer: Actor, index: int) -> tuple[Event, ...]:
        """What led to a moment, as far as that viewer may hear of it."""
        moment = self.moments[index]
        step = None if moment.is_start else self._file.journal.step(moment.step)
        if step is None or viewer == "gm":
            return step.events if step else ()
        return tuple(
            replace(event, who=self._as_called_now(event.who), whom=self._as_called_now(event.whom))
            for event in events_for(viewer, step.events)
            if self._may_be_told(moment, event)
        )

    def _may_be_told(self, moment: Moment, event: Event) -> bool:
        named = {mention.id for mention in (event.who, event.whom) if mention}
        if named & self._still_secret:
            return False
        if moment.is_public:
            return event.exchange is not None or not named & self._removed_unseen
        # A blow struck behind the screen still counts, if the players have met both fighters since.
        return event.exchange is not None and named <= self._here
