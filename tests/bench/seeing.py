"""Sight and a door, in a dungeon of 10,000 walls."""

import math
import statistics
from functools import partial
from random import Random

import numpy as np
import shapely
from baselines import union_of_shadows
from scenes import HEROES, ROOM, ROOMS
from timing import Paints, Result, cpu, frame, until

from battlemat.canvas.view import Camera
from battlemat_core.commands import Together
from battlemat_core.commands.movement import Place
from battlemat_core.commands.walls import SetDoor
from battlemat_core.rules.gaze import gaze_from
from battlemat_core.rules.walls import walls_of

FRAME = shapely.box(0, 0, ROOMS * ROOM, ROOMS * ROOM)
SHADOWED, SWEPT, DOORS = 7, 30, 21


def sight(walls):
    """From points that nobody has looked from. The walls are indexed once, as they are for a battle."""
    segments = np.array([wall.points for wall in walls.values() if wall.stops_sight]).reshape(-1, 4)
    assert len(segments) >= 10_000
    random, indexed, theirs, ours, found = Random(1), walls_of(walls), [], [], []
    gaze_from(indexed, (1, 1), None)
    for _ in range(SHADOWED):
        for _ in range(SWEPT):
            at = random.uniform(20, 300), random.uniform(20, 300)
            ours.append(cpu(lambda at=at: found.append(gaze_from(indexed, at, None))))
        theirs.append(cpu(lambda at=at: found.append(union_of_shadows(segments, at, FRAME))))
        swept = shapely.make_valid(shapely.Polygon(found[-2].outline)) & FRAME
        assert math.isclose(swept.area, found[-1].area, rel_tol=1e-4), (swept.area, found[-1].area)
    return Result.of(theirs, ours)


def door(window, seed):
    """From the command until each open window shows the new fog. Each door is in a room new to the party."""
    game, projector = window.desk.game, window.desk.projection.window
    stages = [each.stage for each in (window, projector) if each]
    paints, ours = [Paints(stage.viewport()) for stage in stages], []
    shut = [
        (id, wall.points[0])
        for id, wall in window.stage.knowledge.walls.items()
        if wall.is_door and not wall.open and wall.points[0][0] == wall.points[1][0]
        if min(wall.points[0]) > 20 and max(wall.points[0]) < 300
    ]
    for id, (x, y) in Random(seed).sample(shut, DOORS):
        party = (Place(f"hero{n}", (x - 1.5 - n // 3 * 2, y - 0.5 + n % 3)) for n in range(HEROES))
        game.submit(Together(tuple(party)))
        for stage in stages:
            stage.look(Camera((x, y), 40))
        until(lambda: not any(stage.battle_scene.is_gliding for stage in stages))
        before, behind = stages[-1].battle_scene.knowledge.fog, (x + 2, y + 0.5)
        ours.append(frame(partial(window.stage.commands.attempt, SetDoor(id, True)), *paints))
        after = stages[-1].battle_scene.knowledge.fog
        assert len(set(after.gazes) - set(before.gazes)) == HEROES
        assert after.shows([behind])[0] and not before.shows([behind])[0]
        assert all(
            each.region.contains(stage.to_view(behind)) for each, stage in zip(paints, stages, strict=True)
        )
    return statistics.median(ours)
