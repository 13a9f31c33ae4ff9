"""Night as it is painted, and that nothing in the dark reaches the players."""

import io
from contextlib import closing
from random import Random

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from battlemat.canvas.crowd import Crowd
from battlemat.canvas.fog import DARK
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.view import Camera, MapView
from battlemat.export.choices import Framing
from battlemat.export.renderer import SceneRenderer
from battlemat.export.snapshot import render_snapshot
from battlemat.stage.stage import Stage
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.seat import Seat
from battlemat_core.storage.file import CampaignFile
from support.phones import hosting
from support.table import Table

SCALE = 16  # pixels to a metre
AREA = (0, 0, 32, 16)


def lay_picture(table, pixels):
    Image.fromarray(pixels).save(data := io.BytesIO(), "PNG")
    picture, size = table.game.file.keep_picture(data.getvalue()), pixels.shape[1::-1]
    table.do("set_map", background={"picture": picture, "pixels": size, "corner": (0, 0), "metres": AREA[2:]})


def plain(colour=(200, 200, 200)):
    return np.full((16 * SCALE, 32 * SCALE, 3), colour, np.uint8)


def array(image):
    return np.asarray(Image.fromqimage(image).convert("RGB")).astype(int)


@pytest.fixture
def look(table, wording):
    """The colours at some points of a grey field at night."""
    lay_picture(table, plain())
    table.do("set_light", light="dark")

    def look(*points, known=None):
        framing = Framing(AREA, SCALE, grid=False, tokens=False, caption=False)
        pictures = Pictures(table.game.file.picture)
        pixels = array(render_snapshot(known or table.players.knowledge, pictures, wording, framing))
        scale = len(pixels) / AREA[3]
        return [tuple(pixels[int(y * scale), int(x * scale)].tolist()) for x, y in points]

    return look


def test_bright_dim_and_dark_can_be_told_apart_and_a_wall_casts_a_shadow(table, look):
    table.do("add_light", at=(12, 8), bright=4, dim=8)
    table.do("add_wall", points=[(10, 6), (10, 10)])
    for known in (table.known, table.players.knowledge):
        bright, dim, dark, shaded = look((15, 8), (17.5, 8), (25, 8), (9, 8), known=known)
        assert bright[0] > dim[0] + 15 > dark[0] + 30 > 90
        assert bright[0] > bright[2] and dark[2] > dark[0]
        assert shaded == dark


def test_a_baked_light_lifts_the_dark_and_adds_no_colour(table, look):
    table.do("add_light", at=(12, 8), bright=4, dim=8, colour="#ff0000", is_baked=True)
    assert all(190 < each <= 200 for each in look((12.3, 8))[0])


def test_dark_sight_is_grey_where_no_light_falls(table, look):
    lay_picture(table, plain((60, 200, 60)))
    table.add("ann", (12, 8), side="party", dark_sight=8)
    table.do("add_light", at=(16, 8), bright=2, dim=2)
    unlit, lit = look((8, 8), (16.5, 8))
    assert max(unlit) - min(unlit) < 3 and lit[1] > lit[2] + 60


def test_the_dark_is_covered_and_remembered_ground_shows_no_pool(table, look):
    table.do("add_wall", points=[(10, 0), (10, 12)])
    table.do("add_light", at=(12, 12.5), bright=6, dim=7)
    table.add("ann", (20, 2), side="party")
    table.do("set_fog", fog="sight")
    lit, dark, made_out = look((13, 9), (26, 12), (20.5, 2))
    assert bytes(dark).hex() == DARK[1:] and dark[0] < made_out[0] < lit[0] / 2
    table.do("place", id="ann", to=(3, 8))
    assert table.players.knowledge.lighting.lamps
    was_lit, was_made_out = look((13, 9), (20.5, 2))
    assert was_lit == was_made_out != dark


def test_no_pool_shows_beyond_the_range_of_sight(table, look):
    table.do("add_light", at=(12, 10), bright=6, dim=7)
    table.add("ann", (8, 6), side="party")
    table.do("set_fog", fog="sight")
    table.do("set_fog", fog="sight", range=5)
    in_range, beyond = look((10, 8), (12.5, 10.5))
    assert in_range[0] > in_range[2] and beyond[0] < beyond[2]


def test_night_is_not_printed(table, look, wording):
    renderer = SceneRenderer(
        table.known, Pictures(table.game.file.picture), wording, Framing(grid=False), True
    )
    page = renderer.part(renderer.bounds.topLeft(), renderer.bounds.size().toSize() / 8, 8, 8)
    assert array(page)[40, 40].tolist() == [200, 200, 200]


def furnish(table, fog, is_built, has_secrets):
    """Ann's torch ends at x = 9, a wall runs along y = 10, and she sees a lamp far off."""
    table.board("square")
    pixels = np.random.default_rng(0).integers(90, 255, (16 * SCALE, 32 * SCALE, 3), np.uint8)
    if has_secrets:
        pixels[:, int(9.15 * SCALE) : 23 * SCALE] = pixels[int(10.15 * SCALE) :] = (255, 0, 255)
    if is_built:
        table.do("set_place", base="stone")
    else:
        lay_picture(table, pixels)
    table.do("add_wall", points=[(-20, 10), (60, 10)])
    table.do("set_light", light="dark")
    table.do("set_fog", fog=fog)
    if has_secrets:
        table.do("add_light", at=(5, 10.3), bright=5, dim=9, colour="#00ff00")
        table.do("add_prop", prop="barrel", at=(11, 5))
        # Just outside the torch's light, on the side where the sun would stand.
        if fog == "sight":
            table.do("add_prop", prop="tree", at=(-0.45, 2.95))
        table.do("add_wall", points=[(15, 1), (18, 1)])
        table.add("lurker", (14.5, 7.5))
        table.add("spy", (6.5, 4.5), hidden=True)
        table.do("carry_light", id="spy")
    table.add("ann", (4.5, 7.5), side="party", name="Ann")
    table.do("carry_light", id="ann", bright=2, dim=4.5)
    table.do("add_light", id="lamp", at=(27, 7), bright=1, dim=3)
    if fog == "hand":
        table.do("reveal", region={"points": [(0, 0), (9, 0), (9, 10), (0, 10)]})


@pytest.mark.parametrize(("fog", "is_built"), [("sight", False), ("sight", True), ("hand", False)])
def test_what_is_dark_changes_no_pixel_and_no_byte(wording, tmp_path, monkeypatch, qtbot, fog, is_built):
    def shown(has_secrets):
        file = CampaignFile.create(tmp_path / f"{has_secrets}.battlemat", new_campaign())
        with closing(Game(file, Random(1))) as game:
            furnish(table := Table(game), fog, is_built, has_secrets)
            known, pictures = table.players.knowledge, Pictures(file.picture)
            frames = [array(render_snapshot(known, pictures, wording, Framing(resolution=20)))]
            view = MapView(pictures, wording)
            view.resize(800, 450)
            view.battle_scene.present(known)
            view.show()
            for zoom in (23.3, 71):
                view.look(Camera((9.1, 8.2), zoom))
                view.grab()
                qtbot.waitUntil(lambda: view.battle_scene.scenery.is_sharp)
                # In one piece: the order in which tiles arrived changes how colours are rounded.
                view.battle_scene.light_grid(False)
                frames.append(array(view.grab().toImage()))
            view.close()
            with hosting(game, tmp_path, monkeypatch) as host:
                ann = host.wire(key="0" * 32)
                ann.catch_up(host.phones)
                ann.sit(host.phones, "Ann").catch_up(host.phones)
                return frames, ann.heard

    (frames, heard), (other_frames, other_heard) = shown(False), shown(True)
    assert all(len(np.unique(each)) > 50 for each in frames)
    assert [int((a != b).sum()) for a, b in zip(frames, other_frames, strict=True)] == [0, 0, 0]
    assert heard == other_heard and "ground" in {each["kind"] for each in heard}


def test_a_phone_gets_a_new_picture_when_only_the_light_changes(table, look, tmp_path, monkeypatch):
    table.add("ann", (4, 4), side="party", name="Ann")
    with hosting(table.game, tmp_path, monkeypatch) as host:
        ann = host.wire("Ann")
        ann.catch_up(host.phones)
        before = ann.last("ground")
        table.do("carry_light", id="ann")
        ann.catch_up(host.phones)
        assert ann.last("ground") != before


@pytest.mark.parametrize(("viewer", "light"), [("gm", "dark"), ("players", "dark"), ("players", "dim")])
def test_a_window_keeps_up_with_the_light(table, look, wording, qtbot, monkeypatch, viewer, light):
    monkeypatch.setattr(Crowd, "present", lambda *arguments: None)
    table.do("set_light", light=light)
    table.do("add_wall", id="wall", points=[(12, 3), (12, 9)])
    table.do("add_prop", prop="pillar", at=(18, 8))
    table.do("add_light", at=(15, 10), bright=3, dim=7)
    table.add("ann", (6, 6), side="party", dark_sight=5)
    table.add("bob", (20, 3), side="party")
    table.add("orc", (24, 4))
    table.do("set_fog", fog="sight")
    pictures = Pictures(table.game.file.picture)
    pictures.get(table.known.background, wait=True)
    stage, fresh = (
        Stage(Seat(table.game, viewer, table.game.current), pictures, wording),
        MapView(pictures, wording),
    )
    for view in (stage, fresh):
        qtbot.addWidget(view)
        view.resize(800, 420)
        view.show()
        view.look(Camera((16, 8), 24))
    for do, fields in (
        ("carry_light", {"id": "orc"}),
        ("place", {"id": "ann", "to": (9, 11)}),
        ("carry_light", {"id": "ann", "bright": 1, "dim": 3}),
        ("place", {"id": "orc", "to": (14, 2)}),
        ("add_wall", {"points": [(16, 11), (19, 13)]}),
        ("place", {"id": "ann", "to": (4, 3)}),
        ("set_fog", {"fog": "sight", "range": 9}),
        ("place", {"id": "ann", "to": (12, 6)}),
    ):
        stage.grab()
        table.do(do, **fields)
        fresh.battle_scene.present(None)
        fresh.battle_scene.present(stage.battle_scene.knowledge)
        for view in (stage, fresh):
            view.grab()
            qtbot.waitUntil(lambda view=view: view.battle_scene.scenery.is_sharp)
        QApplication.processEvents()
        ours, theirs = (array(view.viewport().grab().toImage()) for view in (stage, fresh))
        assert (abs(ours - theirs).max(axis=2) > 12).sum() < 30, fields
