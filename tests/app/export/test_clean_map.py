from random import Random

import pytest

from support.exports import half_fogged, images_in, read, shows_secret, where
from support.secret_things import keep_secret_things

SMALL = ("--clean", "--resolution", 16)


def room(table, left, top, right, bottom):
    table.do("add_room", points=[(left, top), (right, top), (right, bottom), (left, bottom)])


@pytest.mark.parametrize("ground", ["rock", "paper", "picture"])
def test_secrets_fog_night_and_tokens_leave_a_clean_map_as_it_was(table, export, ground):
    if ground == "picture":
        half_fogged(table)
    table.board("square")
    if ground == "rock":
        table.do("set_place", base="rock")
        room(table, 0, 0, 12, 6)
    else:
        table.do("add_wall", points=[(0, 0), (12, 0), (12, 6), (0, 6), (0, 0)])
    table.do("add_wall", id="door", kind="door", points=[(2, 0), (3, 0)], inset=True)
    table.do("add_prop", id="barrel", prop="barrel", at=(8.5, 0.8))
    plain = read(export("plain.png", *SMALL))

    table.do("add_wall", kind="secret", points=[(5, 6), (6, 6)], inset=True)
    table.do("edit_wall", id="door", locked=True)
    keep_secret_things(table, Random(1), (7.5, 2.5), prop="barrel")
    table.do(
        "draw",
        ink={"shape": "line", "points": [(1, 3), (40, 3)], "weight": 1, "colour": "#ff0000", "secret": True},
    )
    table.add("orc", (3.5, 3.5))
    table.do("set_fog", fog="sight")
    table.do("set_light", light="dark")
    table.fight("orc")
    table.do("add_level", name="The vampire's crypt", below=True)
    assert (read(export("secret.png", *SMALL)) == plain).all()


def test_a_picture_is_whole_and_has_no_lines_on_it_on_paper_too(table, export):
    half_fogged(table)
    bare = read(export("bare.png", *SMALL))
    for kind, y in (("wall", 1), ("door", 2), ("window", 3), ("low", 4)):
        table.do("add_wall", kind=kind, points=[(1, y), (3, y)])
    assert shows_secret(bare) and (read(export("walled.png", *SMALL)) == bare).all()
    pages = images_in(export("pages.pdf", "--clean", "--print", "--scale", 5))
    assert any(map(shows_secret, pages))


@pytest.mark.parametrize("has_door", [True, False])
def test_a_secret_room_is_left_as_rock_until_a_hero_is_in_it(table, export, capsys, has_door):
    table.board("square")
    table.do("set_place", base="rock")
    room(table, 0, 0, 10, 8)
    plain = read(export("plain.png", *SMALL))
    room(table, 10, 5, 14, 11)
    table.do("add_prop", prop="barrel", at=(12, 7))
    table.do("draw", ink={"shape": "line", "points": [(11, 9), (13, 9)], "weight": 0.5, "colour": "#ff0000"})
    if has_door:
        table.do("add_opening", at=(10, 6.5), kind="secret")
    assert (read(export("secret.png", *SMALL)) == plain).all()
    assert "are left out: 1." in capsys.readouterr().err
    table.add("ann", (12.5, 5.5), side="party")
    table.add("bob", (2.5, 2.5), side="party")
    assert where(read(export("found.png", *SMALL)), (255, 0, 0)).any()


def test_a_level_not_yet_visited_has_a_clean_map_without_its_name(table, export):
    table.board("square")
    table.do("add_level", id="crypt", name="Crypt", below=True)
    table.do("draw", ink={"shape": "line", "points": [(1, 1), (5, 1)], "weight": 1, "colour": "#ff0000"})
    crypt = read(export("crypt.png", *SMALL, "--level", "Crypt"))
    assert where(crypt, (255, 0, 0)).any()
    assert len(read(export("all.png", *SMALL, "--level", "all"))) > len(crypt)
    table.do("edit_level", name="The vampire's bed")
    assert (read(export("renamed.png", *SMALL, "--level", "crypt")) == crypt).all()
