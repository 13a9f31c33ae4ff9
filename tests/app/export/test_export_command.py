import os
import sys

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QColor

from battlemat import theme
from battlemat_core.commands.battles import SetMiniatures
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.exports import half_fogged, images_in, mark, poppler, read, shows_secret, where

RED = (255, 0, 0)


def test_a_metre_has_the_chosen_pixels_and_an_area_is_cut_exactly(export, table):
    mark(table, 1, 1, 4, 3)
    pixels = read(export("a.png", "--resolution", 50, "--area", -1, 0, 5, 4, "--no-caption"))
    rows, columns = np.nonzero(where(pixels, RED))
    assert pixels.shape == (200, 300, 3)
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == (100, 50, 249, 149)


def test_a_tall_picture_has_no_seams(export, table):
    half_fogged(table)
    area = ("--no-caption", "--no-grid", "--no-tokens", "--area", 0.5, 0.5, 5, 5.5)
    pixels = read(export("a.png", "--resolution", 800, *area))
    assert pixels.shape == (4000, 3600, 3)
    assert (pixels == (0, 200, 0)).all()


def test_a_name_is_shown_at_a_high_resolution_too(export, table):
    table.add("ogre", (0, 0), size=10)
    under_the_token = ("--area", -1, 0.5, 1, 2, "--no-caption", "--no-grid")
    health_bar = QColor(theme.GOOD).getRgb()[:3]
    assert where(read(export("a.png", "--resolution", 1500, *under_the_token)), health_bar).any()


def test_among_miniatures_the_players_get_the_ground_and_a_list_of_those_on_it(export, table):
    area = ("--area", 0, 0, 20, 5, "--resolution", 80)
    empty = read(export("a.png", *area))
    table.add("ann", (2, 2), side="party")
    table.game.submit(SetMiniatures(True))
    picture = read(export("a.png", *area))
    assert (picture[:400] == empty[:400]).all()
    assert where(picture[400:], QColor(theme.SIDES["party"]).getRgb()[:3]).any()


def test_the_grid_the_tokens_and_the_caption_can_each_be_left_out(export, table):
    table.board("square")
    area = ("--area", 0, 0, 8, 4, "--resolution", 40)
    empty = read(export("a.png", *area, "--no-caption"))
    table.add("ann", (1.5, 1.5))
    whole = read(export("a.png", *area))
    assert len(whole) > len(empty)
    assert (whole[:160] != empty).any()
    assert (read(export("a.png", *area, "--no-caption", "--no-tokens")) == empty).all()
    bare = read(export("a.png", *area, "--no-caption", "--no-tokens", "--no-grid"))
    assert len(np.unique(bare.reshape(-1, 3), axis=0)) == 1 < len(np.unique(empty.reshape(-1, 3), axis=0))


@pytest.mark.parametrize("options", [(), ("--print", "--tokens"), ("--print", "--area", 0, 0, 12, 6)])
def test_a_players_pdf_holds_nothing_under_the_fog(export, table, options):
    half_fogged(table)
    before = images_in(export("before.pdf", *options))
    table.add("lurker", (3.5, 3.5), name="Lurker", hidden=True)
    table.add("beyond", (9.5, 3.5), name="Lurker beyond")
    ink = {"shape": "text", "points": [(2, 4)], "colour": "#000000", "weight": 1, "text": "Lurker"}
    table.do("draw", ink=ink | {"secret": True})
    pdf = export("players.pdf", *options)
    images = images_in(pdf)
    assert any(where(image, (0, 200, 0)).any() for image in images)
    assert not any(shows_secret(image) for image in images)
    assert all(np.array_equal(*pair) for pair in zip(before, images, strict=True))
    assert b"Lurker" not in poppler("pdftotext", pdf, "-") + poppler("pdfinfo", "-meta", pdf)
    assert any(shows_secret(image) for image in images_in(export("gm.pdf", "--gm", *options)))


@pytest.mark.parametrize(("name", "format"), [("a.png", "PNG"), ("a.jpeg", "JPEG")])
def test_a_picture_carries_no_metadata(export, name, format):
    with Image.open(export(name)) as picture:
        assert picture.format == format
        assert all(key.startswith("jfif") for key in picture.info)


def test_a_past_moment_is_exported_as_it_was_by_name_id_or_round(export, table, game):
    def picture(*options):
        return export("a.png", "--resolution", 20, *options).read_bytes()

    mark(table, -5, -5, 9, 9)
    table.guard("ann", (0, 0), side="party")
    table.begin_play()
    table.fight("ann")
    first, step = picture(), game.file.head
    game.name_moment(step, "A & B")
    table.do("end_turn")
    second = picture()
    table.do("move", id="ann", to=(3, 0))
    game.name_moment(game.file.head, "Set aside")
    aside = picture()
    game.undo()
    table.do("move", id="ann", to=(0, 3))
    assert len({first, second, aside, picture()}) == 4
    assert picture("--moment", "A & B") == picture("--moment", step) == picture("--round", 1) == first
    assert picture("--round", 2) == second
    assert picture("--moment", "Set aside") == aside


def test_a_moment_of_preparation_is_the_gms_alone_and_lifting_fog_withholds_none(export, table, capsys):
    table.add("ann", (0, 0), side="party")
    table.do("set_fog", fog="hand")
    table.begin_play()
    table.fight("ann")
    table.do("end_turn")
    table.do("set_fog", fog="none")
    assert not export("a.png", "--moment", 1, code=1).exists()
    assert "never saw" in capsys.readouterr().err
    assert export("b.png", "--moment", 1, "--gm").exists() and export("c.png", "--round", 1).exists()


def test_another_battle_is_found_by_name_or_id(export, table, game):
    table.do("rename_battle", name="Мост")
    first, id = export("a.png").read_bytes(), game.current
    table.do("add_battle")
    assert export("a.png").read_bytes() != first
    assert export("a.png", "--battle", "Мост").read_bytes() == first
    assert export("a.png", "--battle", id).read_bytes() == first


def test_html_is_a_report(export, table):
    table.do("rename_battle", name="A & B")
    assert "A &amp; B" in export("a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("code", "words", "said"),
    [
        (2, "a.png --print", "writes a .pdf"),
        (2, "a.pdf --paper letter", "--paper needs --print"),
        (2, "a.pdf --overlap 0", "--overlap needs --print"),
        (2, "a.pdf --print --no-caption", "--no-caption does not go with"),
        (2, "a.html --round 1", "--round is not for a report"),
        (2, "a.png --round 1 --moment 1", "not allowed with"),
        (2, "a.png --resolution nan", "from 1 to 2000"),
        (2, "a.pdf --print --scale 0", "from 1 to 200"),
        (2, "a.png --area 4 4 0 0", "at least one position"),
        (1, "a.png --round 3", "no round 3"),
        (1, "a.png --round 0", "no round 0"),
        (1, "a.png --moment dawn", "no such moment"),
        (1, "a.png --moment 99", "no such moment"),
        (1, "a.png --battle Moon", "Battle 1"),
        (1, "a.png --resolution 1000 --area 0 0 20 12.6 --no-caption", "20000 × 12600"),
        (1, "a.png --resolution 100 --area 0 0 400 1 --no-caption", "40000 × 100"),
        (1, "a.pdf --print --area 0 0 1000 1000", "the limit is 400"),
    ],
)
def test_what_cannot_be_done_is_said_in_one_line_and_writes_nothing(
    export, tmp_path, capsys, code, words, said
):
    before = set(tmp_path.iterdir())
    export(*words.split(), code=code)
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize("words", ["a.png", "a.pdf --print", "a.html"])
def test_no_campaign_is_written_over_whatever_its_name(export, game, tmp_path, words):
    out = tmp_path / words.split()[0]
    CampaignFile.create(out, new_campaign()).close()
    before = out.read_bytes()
    export(*words.split(), code=1)
    assert out.read_bytes() == before
    out.unlink()
    os.link(game.file.path, out)
    export(*words.split(), code=1)
    assert out.samefile(game.file.path)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of a file")
@pytest.mark.parametrize("words", ["a.png", "a.jpg", "a.pdf", "a.pdf --print", "a.html"])
def test_on_a_full_disk_the_old_export_stays(export, tmp_path, capsys, words):
    import resource

    (out := tmp_path / words.split()[0]).write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        export(*words.split(), code=1)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert f"Could not write {out}" in capsys.readouterr().err
    assert out.read_text() == "old"
    assert not list(tmp_path.glob("*.part"))


def test_only_a_terminal_is_shown_progress(export, capsys, monkeypatch):
    export("a.pdf", "--print", "--scale", "cm", "--area", 0, 0, 30, 30)
    assert not capsys.readouterr().err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    export("a.pdf", "--print", "--scale", "cm", "--area", 0, 0, 30, 30)
    assert "50%" in capsys.readouterr().err
