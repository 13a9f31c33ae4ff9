"""Every way to change a campaign, as data that the mouse, a script and a phone all submit alike."""

from random import Random
from typing import NamedTuple

from battlemat_core.commands.attack import Attack
from battlemat_core.commands.battles import AddBattle, RenameBattle, SetBoard
from battlemat_core.commands.creatures import Add, Bring, Remove, SetHealth, SetHidden, Summon
from battlemat_core.commands.draft import Command, Do, Draft, Reply
from battlemat_core.commands.fight import EndFight, EndTurn, StartFight
from battlemat_core.commands.map import (
    Draw,
    Erase,
    MoveDrawings,
    RemoveBackground,
    ScaleBackground,
    SetBackground,
)
from battlemat_core.commands.movement import Dismount, Mount, Move, Place, Release
from battlemat_core.commands.turns import resume_turn
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Actor, Event

__all__ = ["AnyCommand", "Applied", "Part", "Reply", "Together", "apply"]

Part = (
    Add | Summon | Bring | Remove | SetHealth | SetHidden
    | Move | Place | Mount | Dismount | Release
    | StartFight | EndTurn | EndFight | Attack
    | AddBattle | RenameBattle | SetBoard
    | Draw | MoveDrawings | Erase | RemoveBackground | ScaleBackground
)  # fmt: skip


class Together(Do, frozen=True, tag="together"):
    """Several commands as one step: all of them, or none."""

    commands: tuple[Part, ...]

    def apply(self, draft: Draft) -> None:
        for command in self.commands:
            command.apply(draft)


AnyCommand = Part | SetBackground | Together


class Applied(NamedTuple):
    campaign: Campaign
    battle: str  # where the command ended up, which for a new battle is not where it began
    events: tuple[Event, ...]
    reply: Reply


def apply(campaign: Campaign, battle: str, command: Command, actor: Actor, random: Random) -> Applied:
    """The campaign after a command. Raises a `Refusal` instead if the rules forbid it."""
    draft = Draft(campaign, battle, actor, random)
    reply = command.apply(draft)
    resume_turn(draft)
    return Applied(draft.finish(), draft.battle.id, tuple(draft.events), reply or {})
