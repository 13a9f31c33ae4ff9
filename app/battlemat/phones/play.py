"""A seated phone's requests, as previews and commands of its creature's seat."""

import shapely

from battlemat.phones import requests
from battlemat.phones.view import Data, PhoneView, rounded
from battlemat.wording import Wording
from battlemat_core.commands.declare import Answer, Declare
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.movement import Dismount, Mount, Move, Release
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.aim import Aim
from battlemat_core.refusal import Refusal
from battlemat_core.rules.walls import walls_of
from battlemat_core.seat import Seat

THUMB = 0.45  # metres by which a tap may miss a door


class PhonePlayer:
    def __init__(self, seat: Seat, creature: str) -> None:
        self.seat, self.creature = seat, creature

    def reach(self) -> Data:
        walk = self.seat.walk(self.creature)
        if walk.metres_left is None or walk.hindrance:
            return {}
        if (grid := walk.board.grid) is None:
            return {"centre": walk.body.at, "radius": round(walk.metres_left, 3)}
        (x, y), corners = grid.middle((0, 0)), grid.corners((0, 0))
        return {
            "cells": rounded(map(grid.middle, sorted(walk.reach()))),
            "shape": rounded((across - x, down - y) for across, down in corners),
        }

    def plan(self, to: Point, words: Wording) -> Data:
        walk = self.seat.walk(self.creature)
        plan = walk.plan(walk.destination(to))
        refusal = plan.refusal
        text = words.terms.cost(plan.metres, walk.metres_left) if walk.board.measures else ""
        if refusal and refusal.case == "haste":
            text = words.terms.with_haste(text)
        elif refusal and refusal.reason != "too_far":
            text = words.refusals.message(refusal).rstrip(".")
        return {
            "route": rounded(plan.route.points),
            "text": text,
            "bad": refusal is not None and refusal.case != "haste",
        }

    def act(self, view: PhoneView, act: requests.Act, words: Wording) -> Data:
        """Returns why it was not done, if it was not."""
        phrases = words.phone
        is_late = isinstance(act, requests.Respond) and act.question != view.question
        if act.moment != view.moment or is_late:
            return {"refusal": phrases.stale()}
        # A hidden creature has no handle, and so gets the same answer as one that never was.
        is_aimed = isinstance(act, requests.Strike | requests.Ride)
        if is_aimed and getattr(act, "target", None) not in view.ids:
            return {"refusal": phrases.gone()}
        try:
            self._submit(view, act)
        except Refusal as refusal:
            return refused(refusal, words)
        return {}

    def _submit(self, view: PhoneView, act: requests.Act) -> None:
        seat, me, known = self.seat, self.creature, view.known
        match act:
            case requests.Go(to=to, haste=haste):
                seat.submit(Move(me, seat.walk(me).destination(to), haste=haste))
            case requests.Strike(target=target, weapon=weapon, haste=haste, distance=distance):
                aim = Aim(id=me, target=view.ids[target], weapon=weapon, distance=distance)
                seat.submit(Declare((aim,), haste=haste))
            case requests.Respond(defence=defence, successes=successes):
                seat.submit(Answer(known.question.id if known.question else me, defence, successes))
            case requests.Ride(target=target, haste=haste):
                seat.submit(Mount(me, view.ids[target], approach=True, haste=haste))
            case requests.TryDoor(at=at, open=is_open) if doors := doors_near(known, at, THUMB):
                seat.submit(SetDoor(doors[0], is_open))
            case requests.Alight():
                seat.submit(Dismount(me))
            case requests.LetGo():
                seat.submit(Release(me))
            case requests.Finish():
                seat.submit(EndTurn())
            case requests.TakeBack():
                seat.take_back()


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
