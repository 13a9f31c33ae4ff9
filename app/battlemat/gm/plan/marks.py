"""A plan's routes, aims and areas on the map."""

import math
from collections import defaultdict
from collections.abc import Sequence

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.tools.area import mark_area
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point, offset, shifted, towards, turned
from battlemat_core.tactics.forecast import Part, Plan

HEAD = 0.35  # metres; of an arrow


def _arrow(marks: Marks, start: Point, end: Point, colour: str) -> None:
    back = offset(end, towards(end, start, HEAD))
    marks.line((start, end), colour, pixels=2)
    marks.line((shifted(end, turned(back, 28)), end, shifted(end, turned(back, -28))), colour, pixels=2)


def mark_plans(marks: Marks, stage: Stage, plans: Sequence[Plan]) -> list[Point]:
    """Those parts that are on the level at hand. Returns the points that should stay in view."""
    scene, known, points = stage.battle_scene, stage.knowledge, list[Point]()
    aimed = defaultdict[str, list[Part]](list)
    for plan in plans:
        end = None
        for part in (each for each in plan.parts if each.level == known.level and each.start):
            assert part.start
            at, target = (
                part.route[-1] if part.route else part.start,
                scene.discs.get(part.intent.target or ""),
            )
            points += [part.start, at]
            if part.route:
                marks.line(part.route, theme.ACCENT, pixels=2.6)
                end = at
            for door in (known.walls.get(each.id) for each in part.intent.deeds if isinstance(each, SetDoor)):
                if door:
                    marks.line(door.points, theme.GOOD, pixels=5)
            is_hostile = known.figures[plan.id].side != known.figures[part.intent.target or plan.id].side
            colour = (
                theme.BAD
                if part.weapon or (is_hostile and part.intent.why not in ("heals", "revives", "helps"))
                else theme.GOOD
            )
            if part.area:
                mark_area(marks, stage, part.area, colour)
            if target and (part.weapon or part.action):
                aimed[part.intent.target or ""].append(part)
                points.append(target.centre)
                marks.ring(target.centre, target.radius + 0.08, colour)
                if not part.area and math.dist(at, target.centre) > target.radius:
                    _arrow(marks, at, towards(target.centre, at, target.radius * 0.8), colour)
        if end and (token := scene.tokens.get(plan.id)):
            marks.ghost(token.look, end)
    for id, parts in aimed.items():
        disc, (first, *others) = scene.discs[id], parts
        chance = first.odds.hit if first.odds else first.chance
        if others or chance is not None:
            words = (
                f"×{sum(each.attacks or 1 for each in parts)}"
                if others
                else stage.wording.terms.chance(chance or 0)
            )
            # On the target's own rim, since above it there may be a neighbour.
            marks.pill(shifted(disc.centre, (0, 0.15 * disc.radius)), words, size=0.75)
    return points
