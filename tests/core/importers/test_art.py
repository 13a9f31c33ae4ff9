import io
import random
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from battlemat_core.importers import art_files
from battlemat_core.importers.art_names import Owner, match_files
from battlemat_core.importers.portraits import box_of, cropped, encircled, face_crop, is_cut_out, read_art
from battlemat_core.refusal import Refusal
from support.art import from_above, person, round_token

NAMES = [
    ("Giant spider", "Гигантский паук"),
    ("Rat",),
    ("Large rat",),
    ("Пётр",),
    ("Guard 2",),
    ("Ann",),
    ("ANN",),
    ("D'Arcy",),
]
OWNERS = [Owner(names, None, (names[0],)) for names in NAMES]


def outcomes(*files):
    matches = match_files([Path(each) for each in files], OWNERS)
    return [each.doubt or (each.owner.names[0] if each.owner else f"new {each.name}") for each in matches]


@pytest.mark.parametrize(
    ("file", "outcome"),
    [
        ("SPIDER_giant-token_256x256.png", "Giant spider"),
        ("GiantSpider03.png", "Giant spider"),
        ("паук гигантскии\u0306 (2).png", "Giant spider"),
        ("петр_токен.jpg", "Пётр"),
        ("rat_large_01.png", "Large rat"),
        ("Rat_Tiny_512px.png", "Rat"),
        ("Rat/token.png", "Rat"),
        ("darcy.png", "D'Arcy"),
        ("guard_2_token.png", "Guard 2"),
        ("guard_3.png", "new Guard"),
        ("giant rat.png", "new Giant rat"),
        ("ann.png", "ambiguous"),
    ],
)
def test_only_a_whole_name_matches(file, outcome):
    assert outcomes(file) == [outcome]


@pytest.mark.parametrize(
    ("file", "whose"), [("торин_токен.jpg", "a"), ("Ann.png", None), ("Goblin.png", None), ("Bo.png", "e")]
)
def test_a_first_name_finds_the_one_individual_who_has_it(file, whose):
    names = {"a": "Торин Дубощит", "b": "Ann Lee", "c": "Ann Roe", "d": "Bo Long", "e": "Bo"}
    owners = [Owner((name,), None, (id,)) for id, name in names.items()]
    (match,) = match_files([Path(file)], [*owners, Owner(("Goblin Boss",), "boss", ("f",))])
    assert (match.owner and match.owner.creatures[0]) == whose


def test_of_two_pictures_the_more_plainly_named_is_taken():
    assert outcomes("rat 2.png", "rat.png", "hag_1.png", "Hag_2.png") == [
        "repeated",
        "Rat",
        "new Hag",
        "repeated",
    ]


def test_subfolders_are_read_up_to_a_limit_and_links_are_not(tmp_path, monkeypatch):
    for name in ("art/a.png", "art/more/b.JPG", "art/notes.txt", "art/._a.png", "private/c.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    with suppress(OSError):  # Windows allows links only to some
        (tmp_path / "art/out").symlink_to(tmp_path / "private")
        (tmp_path / "art/c.png").symlink_to(tmp_path / "private/c.png")
    assert [each.name for each in art_files.pictures_in([tmp_path / "art"])] == ["a.png", "b.JPG"]
    monkeypatch.setattr(art_files, "MAX_PICTURES", 1)
    with pytest.raises(Refusal) as refused:
        art_files.pictures_in([tmp_path / "art"])
    assert refused.value.case == "many_pictures"


def test_only_a_figure_on_a_clear_background_stands_free():
    assert [is_cut_out(each()) for each in (from_above, round_token, person)] == [True, False, False]


@pytest.mark.parametrize("ground", ["white", (0, 0, 0, 0), (222, 184, 140)])
@pytest.mark.parametrize(
    ("size", "head"), [((200, 600), (100, 45)), ((300, 900), (90, 260)), ((900, 300), (720, 90))]
)
def test_the_crop_holds_the_whole_head(size, head, ground):
    left, top, right, bottom = box_of(face_crop(person(size, head, ground)), size)
    assert np.hypot(head[0] - (left + right) / 2, head[1] - (top + bottom) / 2) + 30 <= (right - left) / 2


def test_a_round_token_fills_its_disc_and_pixel_art_keeps_its_colours():
    assert cropped(round_token(), None, 100).getpixel((50, 2)) == (0, 255, 0, 255)
    assert {colour[:3] for _, colour in encircled(from_above(), 384).getcolors() if colour[3]} == {
        (0, 255, 0),
        (255, 0, 0),
    }


def test_a_huge_original_is_kept_small():
    person((1500, 3000)).save(file := io.BytesIO(), "PNG", compress_level=1)
    assert Image.open(io.BytesIO(read_art(file.getvalue())[0].data)).size == (512, 1024)


def test_odd_and_damaged_pictures_are_drawn_or_refused():
    chance, files = random.Random(1), []
    blanks = [
        Image.new("RGBA", size, (9, 9, 9, alpha))
        for size in ((1, 1), (900, 1), (2, 700))
        for alpha in (0, 90, 255)
    ]
    for image in (*blanks, from_above()):
        image.save(file := io.BytesIO(), "PNG")
        files.append(file.getvalue())
    whole = files[-1]
    for at in chance.sample(range(len(whole)), 30):
        files += [whole[:at], whole[:at] + chance.randbytes(1) + whole[at + 1 :]]
    for data in files:
        with suppress(Refusal):
            image = read_art(data)[1]
            assert cropped(image, None, 32).size == encircled(image, 32).size == (32, 32)
