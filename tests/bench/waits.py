"""The waits that `run.py` times. Each scene yields names with milliseconds, the first from cold."""

import math
from functools import partial
from itertools import cycle, islice
from random import Random

import scenes
from play import Play
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from scenes import CAMERA, HERO, PARTY

from battlemat_core.commands import Together
from battlemat_core.commands.fight import SetRationing
from battlemat_core.commands.movement import Place
from battlemat_core.geometry import between, shifted
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.walk import Walk

ROUNDS = 15
TOMB = "dd03-tomb-webp.dd2vtt"
PLACES = ("tavern", "road", "forest", "camp", "cave", "dungeon", "ruin", "street")


def _drops(play, cells, rounds):
    """Each to a free cell that the hero has a way to."""
    random = Random(1)
    for _ in range(rounds):
        walk = Walk(Battlefield(play.game.campaign, play.game.current), HERO, "gm")
        near = [at for at in cells if math.dist(at, play.at(HERO)) > 1.5]
        to = next((at for at in random.sample(near, len(near)) if not walk.plan(at).refusal), None)
        if to is None:
            return
        play.press(HERO)
        yield "first step", play.drag_to(max(near, key=partial(math.dist, to)))
        yield "step", play.drag_to(to)
        yield "drop", play.release(to)
        yield "glide", play.glide()


def tomb(bench, count, with_projector):
    make = scenes.real_map(bench.maps / TOMB) if (bench.maps / TOMB).exists() else scenes.generated("dungeon")
    cells = scenes.write_map(bench.path, make, count)
    with bench.window() as window:
        (play := Play(window, with_projector)).look(cells[0])
        yield from _drops(play, cells, ROUNDS)


def field(bench):
    with bench.window(scenes.write_field(bench.path, scenes.picture(), scenes.IN_VIEW)) as window:
        (play := Play(window)).look(CAMERA.centre)
        yield from (("pan", each) for each in play.pan())
        # Out and nearly as far in, so that all tokens stay in view and no scale comes twice.
        for angle in islice(cycle((-120, -120, 119, 118)), ROUNDS):
            yield from zip(("notch", "sharp notch"), play.notch(angle), strict=True)


def crowd(bench):
    with bench.window(scenes.write_field(bench.path, scenes.picture(), scenes.CROWD)) as window:
        (play := Play(window)).look(CAMERA.centre)
        play.game.submit(SetRationing(False))
        ring = [shifted(CAMERA.centre, (1.8 * math.cos(turn), 1.8 * math.sin(turn))) for turn in range(12)]
        yield from _drops(play, [scenes.GRID.snap(at, 1) for at in ring], ROUNDS)


def hut(bench, board, id):
    """The drag and the drop together, onto ground that has no way in."""
    with bench.window(scenes.write_open_ground(bench.path, board)) as window:
        (play := Play(window)).look(CAMERA.centre)
        for number in range(ROUNDS):
            to = 112.5 + number % 2, 98.5 + number % 3 // 2
            play.game.submit(Place(id, (90 + number, 108), nearest=True))
            play.glide()
            play.press(id)
            yield "hut", play.drag_to(to) + play.release(to, is_refused=True)
            QTest.keyClick(play.stage, Qt.Key.Key_Escape)


def _march(play, by):
    start = play.at(HERO)
    play.stage.selection.set([f"hero{number}" for number in range(PARTY)])
    play.press(HERO)
    spent = play.drag_to(shifted(start, by)) + play.release(shifted(start, by))
    assert math.dist(play.at(HERO), shifted(start, by)) < 3
    play.glide()
    return spent


def open_walk(bench, boulders):
    """Each time onto ground that is new."""
    with bench.window(scenes.write_open_ground(bench.path, fog="sight", boulders=boulders)) as window:
        play = Play(window)
        for by in [(20, 0)] * ROUNDS:
            play.look(shifted(play.at(HERO), between((0, 0), by, 0.5)))
            yield "walk", _march(play, by)


def cave(bench):
    """Each time through a cave that the party has not seen."""
    offsets = scenes.write_cave(bench.path)
    with bench.window() as window:
        (play := Play(window)).look((50, 50), 10)
        for by in Random(1).sample(offsets, min(7, len(offsets))):
            yield "drag", _march(play, by)
            play.game.undo()
            play.glide()


def door(bench):
    """Each is in a room that is new to the party."""
    with bench.window(scenes.write_dungeon(bench.path)) as window:
        play = Play(window)
        shut = [
            (id, wall.points[0])
            for id, wall in sorted(play.stage.knowledge.walls.items())
            if wall.is_door and not wall.open and wall.points[0][0] == wall.points[1][0]
            if min(wall.points[0]) > 20 and max(wall.points[0]) < 300
        ]
        for id, (x, y) in Random(1).sample(shut, ROUNDS):
            party = (Place(f"hero{n}", (x - 1.5 - n // 3 * 2, y - 0.5 + n % 3)) for n in range(scenes.HEROES))
            play.game.submit(Together(tuple(party)))
            play.look((x, y))
            yield "door", play.door(id)


def _is_free(play, door):
    """So that a click is on it, and not on a token or on another door."""
    known, middle = play.stage.knowledge, between(door.points[0], door.points[-1], 0.5)
    others = [each.at for each in known.figures.values()] + [
        each.points[0] for each in known.walls.values() if each.is_door and each != door
    ]
    return not (door.open or door.locked) and all(math.dist(middle, at) > 1.2 for at in others)


def every_map(bench):
    """A few ordinary actions on each real and each generated map, from cold."""
    files = sorted(each for pattern in ("*.dd2vtt", "*/*.json") for each in bench.maps.glob(pattern))
    makers = {each.stem: scenes.real_map(each) for each in files} | {
        each: scenes.generated(each) for each in PLACES
    }
    for name, make in makers.items():
        cells = scenes.write_map(path := bench.path.with_stem(name), make, 30)
        with bench.window(path) as window:
            (play := Play(window)).look(cells[0])
            walls = play.stage.knowledge.walls
            doors = sorted(
                (math.dist(each.points[0], cells[0]), id)
                for id, each in walls.items()
                if each.kind == "door" and _is_free(play, each)
            )
            times = [each for each in _drops(play, cells, 3) if each[0] != "glide"]
            times += [("pan", max(play.pan(8))), ("notch", play.notch(120)[0])]
            for _, id in doors[:1]:
                play.look(walls[id].points[0])
                times.append(("door", play.door(id)))
            yield from ((f"action|{kind} on {name}", spent) for kind, spent in times)


SCENES = {
    "tomb-30-alone": partial(tomb, count=30, with_projector=False),
    "tomb-500-alone": partial(tomb, count=500, with_projector=False),
    "tomb-30": partial(tomb, count=30, with_projector=True),
    "tomb-500": partial(tomb, count=500, with_projector=True),
    "field": field,
    "crowd": crowd,
    "hut": partial(hut, board="square", id=HERO),
    "hut-ogre": partial(hut, board="hex", id="ogre"),
    "open": partial(open_walk, boulders=0),
    "boulders": partial(open_walk, boulders=100),
    "cave": cave,
    "dungeon": door,
    "maps": every_map,
}
