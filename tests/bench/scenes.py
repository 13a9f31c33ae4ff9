"""The battles that are measured, and the real windows on them."""

import io
import math
from contextlib import closing, contextmanager
from random import Random

import numpy as np
from PIL import Image
from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QApplication
from timing import flush, until

from battlemat.campaigns import Campaigns
from battlemat.canvas.view import Camera
from battlemat.gm.window import GmWindow
from battlemat_core.boards.hexes import HexGrid
from battlemat_core.commands import Together
from battlemat_core.commands.creatures import Add, Summon
from battlemat_core.commands.fight import EndTurn, StartFight
from battlemat_core.commands.fog import Reveal
from battlemat_core.commands.map import SetMap
from battlemat_core.commands.order import Reorder
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.drawing import Background, picture_hash
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import Wall
from battlemat_core.storage.file import CampaignFile

SCREEN = QSize(1920, 1080)
PIXELS, METRES = 8192, 200
CAMERA = Camera((100, 100), 40)
GRID = HexGrid(flat=False)
IN_VIEW, CROWD, HEROES = 500, 5000, 6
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


def write_field(path, data, count):
    """A fight on the picture, with the first hero to move. Every foe has its own row in the order."""
    with closing(Game(CampaignFile.create(path, new_campaign(), [data]), Random(1))) as game:
        background = Background(picture_hash(data), (PIXELS, PIXELS), (0, 0), (METRES, METRES))
        game.submit(SetMap(background, board="hex"))
        spots, rules = places(count), game.campaign.ruleset
        kinds = [
            (id, each.name["en"])
            for id, each in game.campaign.bestiary.items()
            if rules.size_row(each.sheet.size).width == 1
        ]
        heroes = [Add(f"hero{n}", f"Hero {n}", at, "party", speed=8) for n, at in enumerate(spots[:HEROES])]
        foes = [Summon(*kinds[n % len(kinds)], at, "foe") for n, at in enumerate(spots[HEROES:])]
        game.submit(Together((*heroes, *foes)))
        game.submit(StartFight())
        game.submit(Together((Reorder(HERO, game.campaign.battles[game.current].fight.turn), EndTurn())))
        game.submit(SetMap(fog="hand"))
        game.submit(Reveal(Region(clearing())))
    return path


def dungeon():
    """Each room has two sides of wall, door and wall. Half of the doors are open."""
    random = Random(1)
    for x in range(0, ROOMS * ROOM, ROOM):
        for y in range(0, ROOMS * ROOM, ROOM):
            for dx, dy in ((1, 0), (0, 1)):
                a, b, c, d = ((x + dx * step, y + dy * step) for step in (0.0, 3.0, 4.0, ROOM))
                yield from (Wall((a, b)), Wall((b, c), "door", random.random() < 0.5), Wall((c, d)))


def write_dungeon(path):
    with closing(Game(CampaignFile.create(path, new_campaign()), Random(1))) as game:
        game.submit(SetMap(walls=tuple(dungeon()), board="square", fog="sight"))
        game.submit(Together(tuple(Add(f"hero{n}", side="party") for n in range(HEROES))))
    return path


def fill_screen(window):
    """So large that the map itself is 1920×1080, as the baseline's is."""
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
