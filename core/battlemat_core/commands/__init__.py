"""Every way to change a campaign, as data that the mouse, a script and a phone all submit alike."""

from random import Random
from typing import NamedTuple

from battlemat_core.commands import (
    actions,
    arranging,
    attack,
    battles,
    breaking,
    carts,
    creatures,
    declare,
    drawings,
    fight,
    fog,
    generating,
    handouts,
    heights,
    lasting_areas,
    levels,
    lights,
    map,
    movement,
    numbering,
    objects,
    order,
    placement,
    ready_maps,
    roofs,
    ruleset,
    sheets,
    states,
    supplies,
    surfaces,
    tray,
    turning,
    turns,
    walls,
)
from battlemat_core.commands.draft import Command, Do, Draft, Reply
from battlemat_core.model.actor import Actor
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Event

__all__ = ["AnyCommand", "Applied", "Part", "Reply", "Together", "apply", "carry_out"]

Part = (
    creatures.Add | creatures.Create | creatures.Summon | creatures.Bring | creatures.Remove
    | creatures.Forget | creatures.SetHidden
    | sheets.EditCreature | sheets.GiveArt | sheets.SaveSpecies | sheets.RemoveSpecies
    | states.SetHealth | states.ChangeHealth | states.SetPenalties | states.SetCondition
    | movement.Move | movement.March | movement.Place | movement.Share | movement.Lift
    | movement.Mount | movement.Dismount | movement.Release
    | fight.StartFight | fight.Ambush | fight.EndTurn | fight.EndFight | fight.SetRationing
    | order.SetInitiative | order.Reorder | order.Delay | order.GiveTurn | order.SetBystander
    | order.Group | order.Ungroup
    | attack.Attack | tray.RollDice | actions.Use | actions.SpendAction | lasting_areas.EndArea
    | supplies.SetResource | supplies.SetTemporary | supplies.Rest | sheets.GiveAlly
    | battles.RenameBattle | battles.SetBoard | battles.SetMiniatures
    | drawings.Draw | drawings.MoveDrawings | drawings.Erase
    | map.RemoveBackground | map.ScaleBackground | map.Stretch
    | walls.AddWall | walls.EditWall | walls.RemoveWalls | walls.SetDoor | walls.PaintGround
    | fog.SetFog | fog.Reveal | fog.CoverAll
    | surfaces.PaintSurface | surfaces.SetPlace | surfaces.AddRoom | surfaces.JoinRooms
    | surfaces.RemoveRoom | surfaces.MoveRoom | surfaces.ResizeRoom | surfaces.AddOpening
    | objects.AddProp | objects.AddPin | objects.AddTrap | objects.EditObject | objects.RemoveObjects
    | arranging.Arrange | arranging.MoveObject | carts.Hitch
    | breaking.SetObjectHealth | breaking.DamageObject | breaking.StrikeObject
    | handouts.SaveHandout | handouts.RemoveHandout | handouts.ShowHandout
    | lights.SetLight | lights.CarryLight | objects.AddLight | heights.SetHeight | heights.RaiseGround
    | levels.AddLevel | levels.EditLevel | levels.RemoveLevel | objects.AddStairs
    | roofs.RoofRoom | turning.TurnToken | turning.TurnMap
)  # fmt: skip


class Together(Do, frozen=True, tag="together"):
    """Several commands as one step: all of them, or none."""

    commands: tuple[Part, ...]

    def apply(self, draft: Draft) -> None:
        for command in self.commands:
            command.apply(draft)
            turns.settle_turn(draft)


AnyCommand = (
    Part | Together | map.SetMap | ruleset.SetRules | tray.SetOwnDice
    | declare.Declare | declare.Answer | declare.CancelAttack
    | battles.AddBattle | battles.DuplicateBattle | battles.DeleteBattle | generating.Generate
    | ready_maps.AddReadyBattle
)  # fmt: skip


class Applied(NamedTuple):
    campaign: Campaign
    battle: str  # where the command ended up, which for a new battle is not where it began
    events: tuple[Event, ...]
    reply: Reply
    level: str  # where it ended up, likewise


def apply(
    campaign: Campaign, battle: str, command: Command, actor: Actor, random: Random, level: str | None = None
) -> Applied:
    """The campaign after a command. Raises a `Refusal` instead if the rules forbid it."""
    draft = Draft(campaign, battle, actor, random, level)
    reply = carry_out(draft, command, campaign)
    return Applied(draft.finish(), draft.battle.id, tuple(draft.events), reply, draft.level_id)


def carry_out(draft: Draft, command: Command, before: Campaign) -> Reply:
    """The command and all that follows from it, on a draft that is as `before`."""
    reply = command.apply(draft)
    carts.follow(draft, before)
    fog.follow_sight(draft, before)
    lasting_areas.follow(draft, before)
    numbering.retell_hiding(draft)
    turns.settle_turn(draft)
    placement.part_sharers(draft)
    declare.cancel_stale_attacks(draft, before)
    return reply or {}
