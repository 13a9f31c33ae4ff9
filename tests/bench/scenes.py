"""The battles that are measured, and the real windows on them."""

import io
import math
from contextlib import closing, contextmanager
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QApplication
from timing import flush, until

from battlemat.campaigns import Campaigns
from battlemat.canvas.view import Camera
from battlemat.gm.window import GmWindow
from battlemat_core.boards.hexes import HexGrid
from battlemat_core.commands import Together
from battlemat_core.commands.creatures import Add, Create
from battlemat_core.commands.fight import SetRationing, StartFight
from battlemat_core.commands.fog import Reveal, SetFog
from battlemat_core.commands.generating import Generate
from battlemat_core.commands.map import SetMap
from battlemat_core.game import Game
from battlemat_core.geometry import offset, shifted
from battlemat_core.importers.maps import read_map
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.drawing import Background, picture_hash
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.ground import ground_of
from battlemat_core.rules.objects import off_props
from battlemat_core.rules.walk import Walk
from battlemat_core.storage.file import CampaignFile

SCREEN = QSize(1920, 1080)
PIXELS, METRES = 8192, 200
CAMERA = Camera((100, 100), 40)
GRID = HexGrid(flat=False)
IN_VIEW, CROWD, HEROES, PARTY = 500, 5000, 6, 8
SIDES = ("foe", "foe", "foe", "ally", "neutral")
HERO = "hero0"
ROOMS, ROOM = 45, 8  # the dungeon has 45 × 45 rooms of 8 m


def picture():
    """A JPEG of blotches and grain."""
    random = np.random.default_rng(1)
    blotches = Image.fromarray(random.integers(70, 190, (64, 64, 3), np.uint8))
    grain = np.tile(random.integers(0, 24, (512, 512, 1), np.uint8), (PIXELS // 512, PIXELS // 512, 1))
    pixels = np.asarray(blotches.resize((PIXELS, PIXELS), Image.Resampling.BILINEAR)) + grain
    Image.fromarray(pixels).save(out := io.BytesIO(), "JPEG", quality=80)
    return out.getvalue()


def clearing():
    """The 2,000 points round what the fog leaves open, which is most of the view."""
    turns = [step * math.tau / 2000 for step in range(2000)]
    wavy = [(turn, 1 + 0.06 * math.sin(23 * turn)) for turn in turns]
    return tuple((100 + 22 * far * math.cos(turn), 100 + 12 * far * math.sin(turn)) for turn, far in wavy)


def places(count):
    """The first 500 are in view, the very first in its middle, and the rest lie round it."""
    middle = GRID.snap(CAMERA.centre, 1)
    cells = [GRID.middle((column - row // 2, row)) for row in range(55, 175) for column in range(40, 160)]
    Random(1).shuffle(cells)
    inside = [(x, y) for x, y in cells if abs(x - 100) < 23.6 and abs(y - 100) < 13.1]
    outside = [(x, y) for x, y in cells if abs(x - 100) > 25 or abs(y - 100) > 14.5]
    inside = [middle, *(at for at in inside if math.dist(at, middle) > 2.1)]
    return inside[:IN_VIEW] + outside[: count - IN_VIEW]


def name(random):
    return "".join(
        random.choice("bdgklmnrstv") + random.choice("aeiou") for _ in range(random.randint(2, 4))
    ).title()


def creatures(game, spots, heroes):
    """No two are alike: each has its own name, and they differ in icon, side, health and portrait."""
    random, rules = Random(1), game.campaign.ruleset
    kinds = [
        each.sheet for each in game.campaign.bestiary.values() if rules.size_row(each.sheet.size).width == 1
    ]
    for number, at in enumerate(spots):
        sheet = replace(random.choice(kinds), size=5, speed=8, max_health=random.randint(8, 40))
        if number % 5 == 0:
            face = Image.fromarray(np.random.default_rng(number).integers(0, 255, (6, 6, 3), np.uint8))
            face.resize((256, 256), Image.Resampling.BICUBIC).save(out := io.BytesIO(), "PNG")
            sheet = replace(sheet, portrait=game.file.keep_picture(out.getvalue()))
        id, side = (f"hero{number}", "party") if number < heroes else (f"other{number}", random.choice(SIDES))
        yield Create(name(random), side, sheet, at, wounds=random.randint(0, 7), id=id)


@contextmanager
def new_game(path, pictures=()):
    with closing(Game(CampaignFile.create(path, new_campaign(), pictures), Random(1))) as game:
        yield game


def write_field(path, data, count):
    """A fight on the picture, on hexes, with the first hero to move and fog by hand round the view."""
    with new_game(path, [data]) as game:
        game.submit(
            SetMap(Background(picture_hash(data), (PIXELS, PIXELS), (0, 0), (METRES, METRES)), board="hex")
        )
        game.submit(Together(tuple(creatures(game, places(count), HEROES))))
        game.submit(StartFight(initiatives={HERO: 100}))
        game.submit(SetMap(fog="hand"))
        game.submit(Reveal(Region(clearing())))
    return path


def indoors(game):
    """The cells of the current map, the nearest to the middle of its largest room first."""
    field = Battlefield(game.campaign, game.current)
    picture = field.level.background
    left, top, right, bottom = (
        (*picture.corner, *shifted(picture.corner, picture.metres))
        if picture
        else field.level.frame or shapely.total_bounds(field.walls.layout.lines).round().tolist()
    )
    cells = [
        field.board.snap((left + x + 0.5, top + y + 0.5), 1)
        for x in range(int(right - left))
        for y in range(int(bottom - top))
    ]
    cells = [at for at in cells if not shapely.intersects_xy(ground_of(field.level).impassable, *at)]
    cells = [at for at in cells if off_props(field.level, at) == at]
    views = {at: field.walls.view(at, 200) for at in Random(1).sample(cells, min(300, len(cells)))}
    rooms = [at for at, view in views.items() if view.enclosed and view.area > 12]
    middle = max(rooms, key=lambda at: views[at].area) if rooms else ((left + right) / 2, (top + bottom) / 2)
    return sorted(cells, key=lambda at: (field.walls.part(middle, at), math.dist(middle, at)))


def write_map(path, make, count):
    """A fight under fog by sight: six heroes in its largest room, the others all over. Returns free cells."""
    with new_game(path) as game:
        make(game)
        cells = indoors(game)
        room, rest = cells[: 3 * HEROES], cells[48:]
        others = Random(1).sample(rest, min(count - HEROES, len(rest)))
        game.submit(Together((*creatures(game, room[::3] + others, HEROES), SetFog("sight"))))
        game.submit(Together((StartFight(initiatives={HERO: 100}), SetRationing(False))))
        taken = {token.at for token in game.campaign.battles[game.current].tokens.values()}
    return [at for at in cells[:48] if at not in taken]


def real_map(file):
    def make(game):
        beside = file.with_suffix(".jpg")
        read = read_map(
            file.read_bytes(), file.stem, scene_picture=beside.read_bytes() if beside.exists() else None
        )
        if read.data:
            game.file.keep_picture(read.data)
        game.submit(replace(read.command, new_battle=False, board="square"))

    return make


def generated(place):
    return lambda game: game.submit(Generate(place, 1, size="large", instead=True))


def write_open_ground(path, board="square", fog="none", boulders=0):
    """Eight heroes and an ogre on endless ground, with a shut hut, and boulders beside the way east."""
    random = Random(1)
    hut = Wall(((110, 96), (116, 96), (116, 102), (110, 102), (110, 96)))
    spots = [
        (random.uniform(70, 400), random.choice((-1, 1)) * random.uniform(8, 25) + 104)
        for _ in range(boulders)
    ]
    rocks = [Wall(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))) for x, y in spots]
    with new_game(path) as game:
        game.submit(SetMap(walls=(hut, *rocks), board=board, fog=fog))
        party = [(82.5 + number % 2, 102.5 + number // 2) for number in range(PARTY)]
        game.submit(Together((*creatures(game, party, PARTY), Add("ogre", at=(100, 110), size=10))))
    return path


def cave():
    """The floor of a cave of 100×100 m, grown by the usual automaton, with rough walls."""
    rock = np.random.default_rng(3).random((100, 100)) < 0.45
    for _ in range(4):
        padded = np.pad(rock, 1, constant_values=True).astype(int)
        rock = sum(padded[y : y + 100, x : x + 100] for x in range(3) for y in range(3)) >= 5
    ys, xs = np.nonzero(~rock)
    floor = max(
        shapely.get_parts(shapely.coverage_union_all(shapely.box(xs, ys, xs + 1, ys + 1))),
        key=lambda each: each.area,
    )
    return floor.buffer(0.35, quad_segs=2).buffer(-0.45, quad_segs=2).simplify(0.05)


def write_cave(path):
    """Returns offsets by which the whole party can be dragged, each near the limit on a route."""
    floor = cave()
    rings = [
        shapely.get_coordinates(ring).round(3).tolist()
        for ring in shapely.get_rings(shapely.get_parts(floor))
    ]
    with new_game(path) as game:
        game.submit(
            SetMap(walls=tuple(Wall(tuple(map(tuple, ring))) for ring in rings), board="square", fog="sight")
        )
        roomy = floor.buffer(-2.6)
        halls = [
            at
            for x in range(100)
            for y in range(100)
            if shapely.contains_xy(roomy, *(at := (x + 0.5, y + 0.5)))
        ]
        x, y = start = min(halls, key=sum)
        game.submit(
            Together(tuple(creatures(game, [(x - 1 + n % 3, y - 1 + n // 3) for n in range(PARTY)], PARTY)))
        )
        walk = Walk(Battlefield(game.campaign, game.current), "hero7", "gm")
        far = [at for at in halls[::7] if 85 <= walk.cost_to(at) <= 93]
    return [offset(start, at) for at in far]


def dungeon():
    """Each room has two sides of wall, door and wall. Half of the doors are open."""
    random = Random(1)
    for x in range(0, ROOMS * ROOM, ROOM):
        for y in range(0, ROOMS * ROOM, ROOM):
            for dx, dy in ((1, 0), (0, 1)):
                a, b, c, d = ((x + dx * step, y + dy * step) for step in (0.0, 3.0, 4.0, ROOM))
                yield from (Wall((a, b)), Wall((b, c), "door", random.random() < 0.5), Wall((c, d)))


def write_dungeon(path):
    with new_game(path) as game:
        game.submit(SetMap(walls=tuple(dungeon()), board="square", fog="sight"))
        game.submit(Together(tuple(Add(f"hero{n}", side="party") for n in range(HEROES))))
    return path


def fill_screen(window):
    """So large that the map itself is 1920×1080."""
    window.showNormal()
    window.resize(SCREEN)
    flush()
    window.resize(window.size() + SCREEN - window.stage.viewport().size())
    window.stage.look(CAMERA)
    flush()
    assert window.stage.viewport().size() == SCREEN
    if background := window.stage.knowledge.background:
        until(lambda: window.stage.battle_scene.pictures.get(background, wait=False))


def open_projector(window):
    window.desk.projection.show_current()
    projector = window.desk.projection.window
    projector.resize(SCREEN)
    flush()
    projector.stage.look(CAMERA)
    flush()
    return projector


@contextmanager
def gm_window(path, wording):
    with closing(Game(CampaignFile(path), Random(1))) as game:
        window = GmWindow(game, Campaigns("en"), wording)
        fill_screen(window)
        yield window
        window.close()
        window.stage.stop_following()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
