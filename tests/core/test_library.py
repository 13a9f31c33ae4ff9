"""The library's file, and battles made from what it holds."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from battlemat_core.commands.ready_maps import AddReadyBattle
from battlemat_core.importers import watched_folders
from battlemat_core.model.drawing import picture_hash
from battlemat_core.model.level import Level
from battlemat_core.model.library import KeptMap, KeptProp
from battlemat_core.model.objects import MapObject
from battlemat_core.model.terrain import Patch
from battlemat_core.places import make_place
from battlemat_core.refusal import Refusal
from battlemat_core.storage import library as store
from battlemat_core.storage.library import Library, Newcomer


def keep(name, data, origin=None):
    kept = KeptProp(MapObject("picture", (0, 0), picture=picture_hash(data)))
    Library().keep([Newcomer(name, kept, origin or name)], lambda hash: data)


def names():
    return sorted(each.name for each in Library().entries())


def test_only_a_later_copy_of_the_same_thing_replaces_an_entry():
    keep("Cart", b"old", "ours")
    keep("Wagon", b"old", "theirs")
    keep("Cart", b"other", "theirs")
    keep("Cart", b"new", "ours")
    assert names() == ["Cart", "Cart"]
    assert Library().picture(picture_hash(b"new")) == b"new"
    with pytest.raises(Refusal):
        Library().picture(picture_hash(b"old"))


def test_a_removed_entry_can_be_put_back_for_a_while(monkeypatch):
    keep("Cart", b"cart")
    library = Library()
    (entry,) = library.entries()
    library.set_removed([entry.id], True)
    assert not names()
    library.set_removed([entry.id], False)
    assert names() == ["Cart"]
    monkeypatch.setattr(store, "UNDO_SECONDS", -1)
    library.set_removed([entry.id], True)
    with pytest.raises(Refusal):
        library.picture(picture_hash(b"cart"))


def test_two_writers_lose_nothing():
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda number: keep(str(number), bytes([number])), range(10)))
    assert names() == list("0123456789")


def test_a_kill_in_the_middle_of_keeping_leaves_what_was_there():
    keep("Cart", b"cart")
    script = """
import os
from battlemat_core.model.library import KeptProp, MapObject
from battlemat_core.storage.library import Library, Newcomer
things = (Newcomer(each, KeptProp(MapObject("picture", (0, 0), picture=each)), each) for each in "ab")
Library().keep(things, lambda hash: bytes(8 * 10**6) if hash == "a" else os._exit(9))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert Library().path.stat().st_size > 10**6
    assert names() == ["Cart"] and Library().picture(picture_hash(b"cart")) == b"cart"


def test_damage_gives_a_refusal_and_never_another_picture():
    keep("Cart", data := Random(1).randbytes(9000))
    library, random, refused = Library(), Random(2), 0
    whole = library.path.read_bytes()
    for _ in range(100):
        damaged = bytearray(whole[: random.choice([len(whole), random.randrange(1, len(whole))])])
        for _ in range(60):
            damaged[random.randrange(len(damaged))] = random.randrange(256)
        library.path.write_bytes(damaged)
        try:
            library.folders()
            for entry in library.entries():
                library.read(entry.id)
            assert library.picture(picture_hash(data)) == data
        except Refusal:
            refused += 1
    assert refused > 50


def test_a_newer_library_is_left_alone():
    keep("Cart", b"cart")
    (db := sqlite3.connect(Library().path)).execute("PRAGMA user_version = 2")
    db.close()
    with pytest.raises(Refusal, match="newer"):
        keep("Wagon", b"wagon")


def test_a_scan_follows_no_loop_and_stops_at_its_limit(tmp_path, monkeypatch):
    (inner := tmp_path / "art" / "orcs").mkdir(parents=True)
    for name in ("a.PNG", "b.webp", "._a.png", "notes.txt", "png"):
        (inner / name).touch()
    if os.name == "posix":
        (inner / "again").symlink_to(inner.parent)
    found = watched_folders.scan(inner.parent, watched_folders.PICTURES)
    assert (
        sorted(each[1:3] for each in found.files) == [("a", "art/orcs"), ("b", "art/orcs")] and found.is_whole
    )
    monkeypatch.setattr(watched_folders, "MAX_FILES", 1)
    assert not watched_folders.scan(inner.parent, watched_folders.PICTURES).is_whole


def test_a_kept_map_comes_back_whole_and_unexplored(table):
    game = table.game
    made = table.do("generate", place="dungeon", seed=1, size="small")
    table.do("set_fog", fog="sight")
    table.add("ann", made["party"], side="party")
    table.do("add_level", id="attic")
    table.do("add_stairs", at=made["party"], level="ground")
    table.do("raise_ground", regions=[{"points": [(0, 0), (3, 0), (3, 3)]}], height=2)
    old = game.campaign.battles[game.current]
    kept = KeptMap.of(old)
    game.submit(AddReadyBattle(kept.levels, kept.board, "The lich's lair"))
    new = game.campaign.battles[game.current]
    assert old.levels["ground"].explored and not new.tokens and "lich" not in repr(table.players)
    assert new.levels == {id: replace(each, explored={}, visited=False) for id, each in old.levels.items()}


@pytest.mark.parametrize("place", ["tavern", "cave", "forest", "street", "ruin", "camp", "road"])
def test_a_generated_place_is_within_the_limits(game, place):
    game.submit(AddReadyBattle({"ground": make_place(place, 1, "small").level}))


@pytest.mark.parametrize(
    "level",
    [
        Level(objects={"a": MapObject("picture", (0, 0), picture="missing")}),
        Level(objects={"a": MapObject("prop", (0, 0), prop="unheard of")}),
        Level(objects={"a": MapObject("pin", (1e12, 0))}),
        Level(objects={"a": MapObject("stairs", (0, 0), leads_to="nowhere")}),
        Level(ground={"a": Patch("difficult", (((0, 0), (1, 1)),))}),
        Level(frame=(5, 5, 0, 0)),
        None,
    ],
)
def test_a_level_that_no_command_could_make_is_refused(game, level):
    with pytest.raises(Refusal):
        game.submit(AddReadyBattle({"ground": level} if level else {"attic": Level()}))
    assert len(game.campaign.battles) == 1
