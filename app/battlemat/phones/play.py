"""A seated phone's requests, as previews and commands of its creature's seat."""

import math

import shapely

from battlemat.phones import requests
from battlemat.phones.aiming import Aiming, snapped
from battlemat.phones.view import Data, PhoneView, rounded
from battlemat.wording import Wording
from battlemat_core.commands.actions import SpendAction, Use
from battlemat_core.commands.declare import Answer, Declare
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.heights import SetHeight
from battlemat_core.commands.lights import torch
from battlemat_core.commands.movement import Dismount, Mount, Move, Release
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.aim import Aim
from battlemat_core.refusal import Refusal
from battlemat_core.rules.walk import Walk
from battlemat_core.rules.walls import walls_of
from battlemat_core.seat import Seat

THUMB = 0.45  # metres by which a tap may miss a door
PUT_BACK = 0.25  # metres


class PhonePlayer:
    def __init__(self, seat: Seat, hero: str) -> None:
        self.seat, self.hero = seat, hero
        self._picked: tuple[str, str] | None = None  # a moment, and whom the player chose for it

    def creatures(self, known: Knowledge) -> list[str]:
        """The hero, and the allies that the GM has given to its player."""
        allies = (each.id for each in known.figures.values() if each.player == self.hero and each.sheet)
        return [self.hero, *(id for id in allies if known.figures[id].side == "ally")]

    def playing(self, view: PhoneView) -> str:
        """The one picked in this turn or outside a fight; else the one whose turn it is; else the hero."""
        known, ours = view.known, self.creatures(view.known)
        if self._picked and self._picked[0] == view.moment and self._picked[1] in ours:
            return self._picked[1]
        return next((id for id in ours if id in known.acting and id not in known.finished), self.hero)

    def pick(self, view: PhoneView, id: str) -> None:
        if id in self.creatures(view.known):
            self._picked = view.moment, id

    def forget_pick_after(self, view: PhoneView) -> None:
        """Or an ally picked before a fight would be played again once it is over."""
        if self._picked and self._picked[0] != view.moment:
            self._picked = None

    def may_aim(self, view: PhoneView, aiming: Aiming) -> bool:
        """An aim ends with its turn, and whenever its player cannot act."""
        is_current = (aiming.moment, aiming.creature) == (view.moment, self.playing(view))
        is_there = view.has_map and aiming.creature in view.known.figures
        return is_current and is_there and not (self.seat.table.locked or self.seat.question)

    def reach(self, view: PhoneView) -> Data:
        walk = self.seat.walk(self.playing(view))
        if walk.metres_left is None or walk.hindrance:
            return {}
        if (grid := walk.board.grid) is None:
            return {"centre": walk.body.at, "radius": round(walk.metres_left, 3)}
        (x, y), corners = grid.middle((0, 0)), grid.corners((0, 0))
        return {
            "cells": rounded(map(grid.middle, sorted(walk.reach()))),
            "shape": rounded((across - x, down - y) for across, down in corners),
        }

    def plan(self, view: PhoneView, to: Point, words: Wording) -> Data:
        walk = self.seat.walk(self.playing(view))
        stairs = _stairs_at(walk, to := walk.destination(to))
        plan = walk.plan(to, climb=bool(stairs))
        refusal = plan.refusal
        text = words.terms.cost(plan.metres, walk.metres_left) if walk.board.measures else ""
        if refusal and refusal.case == "haste":
            text = words.terms.with_haste(text)
        elif refusal and refusal.reason != "too_far":
            text = words.refusals.message(refusal).rstrip(".")
        if stairs:
            text = words.places.by_stairs(view.known.objects[stairs].descends, text)
        return {
            "route": rounded(plan.route.points),
            "text": text,
            "bad": refusal is not None and refusal.case != "haste",
        }

    def act(self, view: PhoneView, act: requests.Act, words: Wording) -> Data:
        """Returns why it was not done, if it was not."""
        phrases = words.phone
        if isinstance(act, requests.Respond):
            is_late = self.seat.question is None or act.question != view.stamp(self.seat.question)
        else:
            is_late = act.moment != view.moment or act.playing not in (
                None,
                view.handles.get(self.playing(view)),
            )
        if is_late or (act.moment != view.moment and not _is_initiative(self.seat)):
            return {"refusal": phrases.stale()}
        # A hidden creature has no handle, and so gets the same answer as one that never was.
        if getattr(act, "target", None) not in (None, *view.ids):
            return {"refusal": phrases.gone()}
        try:
            self._submit(view, act)
        except Refusal as refusal:
            return refused(refusal, words)
        return {}

    def _submit(self, view: PhoneView, act: requests.Act) -> None:
        seat, me, known = self.seat, self.playing(view), view.known
        match act:
            case requests.Go(to=to, haste=haste):
                to = (walk := seat.walk(me)).destination(to)
                seat.submit(Move(me, to, haste=haste, climb=bool(_stairs_at(walk, to))))
            case requests.TakeStairs(haste=haste):
                seat.submit(Move(me, seat.walk(me).body.at, haste=haste, climb=True))
            case requests.Strike(target=target, weapon=weapon, haste=haste, distance=distance):
                aim = Aim(id=me, target=view.ids[target], weapon=weapon, distance=distance)
                seat.submit(Declare((aim,), haste=haste))
            case requests.UseAction(action=action, target=target, at=at, haste=haste):
                whom, at = view.ids.get(target or ""), at and snapped(known, at)
                seat.submit(Use(id=me, action=action, target=whom, at=at, haste=haste, wait=True))
            case requests.Spend(haste=haste):
                seat.submit(SpendAction(me, haste=haste))
            case requests.Respond(defence=defence, successes=successes) if seat.question:
                seat.submit(Answer(seat.question.id, defence, successes))
            case requests.Ride(target=target, haste=haste):
                seat.submit(Mount(me, view.ids[target], approach=True, haste=haste))
            case requests.TryDoor(at=at, open=is_open) if doors := doors_near(known, at, THUMB):
                seat.submit(SetDoor(doors[0], is_open))
            case requests.Alight():
                seat.submit(Dismount(me))
            case requests.Fly(height=height, haste=haste):
                seat.submit(SetHeight(me, height, haste))
            case requests.LetGo():
                seat.submit(Release(me))
            case requests.Torch(lit=lit):
                seat.submit(torch(me, lit))
            case requests.Finish():
                seat.submit(EndTurn(me))
                self._picked = None
            case requests.TakeBack():
                seat.take_back()


def _stairs_at(walk: Walk, to: Point) -> str | None:
    """A token that is put back where it stood stays there."""
    return None if math.dist(to, walk.body.at) < PUT_BACK else walk.stairs_at(to)


def _is_initiative(seat: Seat) -> bool:
    """Another player's initiative can change whose turn it is, which must not make this one's late."""
    return seat.question is not None and seat.question.kind == "initiative"


def refused(refusal: Refusal, words: Wording) -> Data:
    if refusal.reason in ("not_saved", "unknown"):
        # These refusals would reveal the GM's file name or a creature's id.
        refusal = Refusal("not_allowed", "paused" if refusal.reason == "not_saved" else "")
    offer = {"haste": words.refusals.haste_offer(refusal)} if refusal.case == "haste" else {}
    return {"refusal": words.refusals.message(refusal)} | offer


def doors_near(known: Knowledge, at: Point, metres: float) -> list[str]:
    """The nearest first, and only those that the players can see, so that the fog gives none away."""
    index, place, found = walls_of(known.walls), shapely.Point(at), []
    for segment in index.near(place, metres) if index else ():
        id, line = index.wall_of(segment), index.layout.lines[segment]
        wall = known.walls[id]
        if wall.is_door and (known.fog is None or any(map(known.fog.knows, wall.sides()))):
            found.append((place.distance(line), wall.points, id))
    return list(dict.fromkeys(id for _, _, id in sorted(found)))
