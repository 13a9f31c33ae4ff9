"""The battle report, read as its HTML, and once in a browser."""

import io
import os
from contextlib import closing
from random import Random

import numpy as np
import pytest
from PIL import Image

from battlemat.canvas.pictures import Pictures
from battlemat.export import report
from battlemat.export.choices import unwatched
from battlemat.export.recap import read_recap, recap_picture
from battlemat.export.snapshot import image_of
from battlemat.sample import write_sample
from battlemat.wording.recap import RecapWords
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.storage.file import CampaignFile
from battlemat_core.timeline import Timeline
from support.phones import BROWSER, in_browser
from support.reports import Report, end_round, set_picture, strike, texts
from support.secret_things import keep_secret_things
from support.table import SWORD, Table

GRENADE = {"name": "grenade", "attack": "lob", "damage": 4, "range": 8, "blast": 2}


@pytest.fixture
def duel(table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("orc", (1.5, 0.5), name="Orc")
    table.begin_play()
    return table


@pytest.fixture
def read(game, wording):
    return lambda *args, **options: Report(game, wording, *args, **options)


def test_each_round_has_its_own_log_and_a_picture_of_its_end(duel, read):
    duel.fight("ann", "orc")
    strike(duel, "ann", "orc", 1)
    duel.do("end_turn")
    duel.do("set_condition", id="orc", condition="prone", rounds=1)
    early = read()
    end_round(duel)
    duel.do("move", id="ann", to=(0.5, 3.5))
    duel.do("end_fight")
    told = read()
    assert told.headings == ["Before the fight", "Round 1", "Round 2"]
    assert told.log("Round 1") == ["The fight begins", "Ann attacks Orc: hit, 3 damage", "Orc: Prone"]
    assert told.log("Round 2") == ["Ann moves 3 m", "The fight is over"]
    assert told.pictures("Round 1") == early.pictures("Round 1")
    assert len(set(told.pictures())) == 3
    assert Image.open(io.BytesIO(told.pictures()[0])).format == "JPEG"


def test_a_step_that_ends_a_round_is_told_in_that_round(duel, read):
    duel.fight("ann", "orc")
    duel.do("end_turn")
    duel.do("together", commands=[{"do": "move", "id": "orc", "to": (3.5, 0.5)}, {"do": "end_turn"}])
    assert (read().log("Round 1")[-1], read().log("Round 2")) == ("Orc moves 2 m", [])


def test_the_dice_are_those_rolled_and_only_the_gm_has_their_sums(duel, game, read):
    duel.fight("ann", "orc")
    duel.do("attack", id="ann", target="orc", weapon="sword")
    exchange = next(event.exchange for event in game.file.last_step().events if isinstance(event, Attacked))
    faces = [*exchange.attack_roll.faces, *exchange.defence_roll.faces]
    html = read().html
    assert texts("[bi]", html) == [str(face) for face in faces]
    assert texts("b", html) == [str(face) for face in faces if face >= 4]
    assert "Agility 3" in read("gm").html
    assert "Agility" not in html


def test_the_table_counts_what_each_viewer_heard_of(duel, read):
    duel.guard("imp", (0.5, 1.5), name="Imp", hidden=True)
    duel.fight("ann", "orc")
    strike(duel, "ann", "orc", 0)
    strike(duel, "ann", "orc", 2)
    strike(duel, "imp", "ann", 1)
    duel.do("change_health", id="ann", by=-1)
    duel.do("change_health", id="ann", by=2)
    duel.do("set_health", id="orc", health=1)
    by_hand = duel["orc"].max_health - 4 - 1
    strike(duel, "ann", "orc", 5)
    duel.do("edit", id="ann", name="Dame Ann")
    duel.do("remove", id="orc")
    ann = {"Hits": "2/3", "Dealt": "11", "Felled": "1"}
    assert read().table() == {
        "Dame Ann": ann | {"Taken": "4", "Healed": "2"},
        "The GM": {"Dealt": str(1 + by_hand)},
        "Orc": {"Taken": str(11 + by_hand)},
        "Unseen attackers": {"Dealt": "3"},
    }
    assert read("gm").table() == {
        "Dame Ann": ann | {"Taken": "4", "Healed": "2"},
        "Imp": {"Hits": "1/1", "Dealt": "3"},
        "Orc": {"Taken": str(11 + by_hand)},
        "The GM": {"Dealt": str(1 + by_hand)},
    }


def test_damage_by_hand_counts_as_entered_and_tells_nothing_of_a_foes_health(tmp_path, wording):
    reports = []
    for most in (20, 27):
        with closing(Game(CampaignFile.create(tmp_path / f"{most}.battlemat", new_campaign()))) as game:
            table = Table(game)
            table.add("idle", side="party", name="Idle")
            for id in ("orc", "rat"):
                table.add(id, name=id, max_health=most)
            table.add("imp", name="Imp", hidden=True)
            table.begin_play()
            for id, by in (("orc", -3), ("orc", 5), ("imp", -1), ("orc", -40)):
                table.do("change_health", id=id, by=by)
            table.do("set_health", id="rat", health=0)
            table.do("set_health", id="rat", health=most)
            wounded = [
                {"do": "add", "id": "copy", "name": "Copy"},
                {"do": "change_health", "id": "copy", "by": -1},
            ]
            table.do("together", commands=wounded)
            reports.append(Report(game, wording))
    assert reports[0].html == reports[1].html
    assert reports[0].table() == {
        "Idle": {}, "orc": {"Taken": "43", "Healed": "5"}, "rat": {}, "The GM": {"Dealt": "43"},
    }  # fmt: skip
    assert reports[0].log("The scene")[-2:] == ["orc takes 40 damage and is down", "rat is down"]


def test_a_blast_counts_for_each_creature_in_it_and_namesakes_keep_their_own_rows(table, read):
    table.begin_play()
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann", weapons=[GRENADE])
    for id, y in (("one", 0.5), ("two", 1.5)):
        table.add(id, (5.5, y), name="Rat")
    table.add("imp", (6.5, 0.5), name="Imp", hidden=True)
    table.do("attack", id="ann", target="one", weapon="grenade", attack_modifier=9, rolls={"attack": 6})
    damage = {
        each.whom.id: each.exchange.damage
        for each in table.game.file.last_step().events
        if isinstance(each, Attacked)
    }
    assert read().table()["Ann"]["Dealt"] == str(damage["one"] + damage["two"])
    assert read("gm").table()["Ann"]["Dealt"] == str(sum(damage.values()))
    assert damage["imp"]
    assert texts("th", read().html)[-3:] == ["Ann", "Rat", "Rat"]


def test_several_fights_and_the_play_between_them(duel, game, read):
    game.screens.show(game.current)
    duel.fight("ann", "orc")
    strike(duel, "ann", "orc", 1)
    duel.do("end_fight")
    duel.do("roll", dice=0)
    duel.fight("ann", "orc")
    strike(duel, "orc", "ann", 2)
    duel.do("together", commands=[{"do": "end_fight"}, {"do": "start_fight"}])
    duel.do("end_fight")
    duel.do("move", "players", id="ann", to=(0.5, 2.5))
    told = read()
    parts = ("Before fight {}", "Fight {}, round 1", "Damage in fight {}")
    assert told.headings == [*(part.format(fight) for fight in (1, 2, 3) for part in parts), "Afterwards"]
    assert told.log("Before fight 2") == ["The GM rolls 0 dice: 0 successes"]
    assert told.log("Afterwards") == ["Ann moves 2 m"]
    assert told.table("Damage in fight 2") == {"Ann": {"Taken": "4"}, "Orc": {"Hits": "1/1", "Dealt": "4"}}
    assert told.table()["Orc"] == {"Hits": "1/1", "Dealt": "4", "Taken": "3"}


@pytest.mark.parametrize("viewer", ["gm", "players"])
def test_an_empty_battle_and_one_without_a_fight(table, read, viewer):
    told = read(viewer)
    assert (told.headings, told.pictures(), texts("p", told.html)[1]) == (
        ["The scene"],
        [],
        "No blow was struck.",
    )
    table.guard("ann", (0.5, 0.5), side="party")
    assert (read(viewer).headings, len(read(viewer).pictures())) == (["The scene"], 1)


def test_a_fight_without_tokens_lists_who_is_in_it(table, read):
    table.guard("ann", side="party", name="Ann")
    table.guard("orc", name="Orc")
    table.fight("orc", "ann")
    table.do("set_health", id="orc", health=0)
    told = read()
    assert (told.pictures(), texts("li", told.sections["Round 1"])[:2]) == ([], ["Orc (down)", "Ann"])


def test_the_samples_fight_is_pictured_as_it_was_found(tmp_path, wording):
    with closing(Game(write_sample(tmp_path / "sample.battlemat", "en"))) as game:
        found = Report(game, wording)
        game.screens.show(game.current)
        Table(game).do("end_turn")
        told = Report(game, wording)
    assert found.headings == told.headings == ["Before the fight", "Round 1"]
    assert found.pictures()[0] == told.pictures()[0] != told.pictures()[1]


def test_it_ends_at_the_present_unless_its_line_was_set_aside(duel, game, read):
    duel.fight("ann", "orc")
    strike(duel, "ann", "orc", 1)
    undone = game.undo().id
    assert read().log("Round 1") == ["The fight begins"]
    strike(duel, "ann", "orc", 0)
    assert read().log("Round 1")[1:] == ["Ann attacks Orc: miss"]
    assert read("gm", through=undone).log("Round 1")[-1:] == ["Ann attacks Orc: hit, 3 damage"]


def test_named_moments_are_the_gms_alone(duel, game, read):
    duel.fight("ann", "orc")
    strike(duel, "ann", "orc", 0)
    game.name_moment(game.file.head, "<Traitor> & co")
    assert read("gm").log("Round 1")[-2:] == ["Ann attacks Orc: miss", "<Traitor> & co"]
    assert "Traitor" not in read().html


def test_a_long_battle_keeps_its_end_some_pictures_and_the_whole_table(duel, read, monkeypatch):
    monkeypatch.setattr(report, "MOST_LINES", 10)
    monkeypatch.setattr(report, "MOST_PICTURES", 2)
    set_picture(duel, np.random.default_rng(0).integers(0, 255, (800, 1200, 3), np.uint8))
    duel.fight("ann", "orc")
    for _ in range(8):
        strike(duel, "ann", "orc", 0)
        end_round(duel)
    told = read()
    assert {each: len(told.pictures(each)) for each in told.headings} == {
        "Round 5": 1, "Round 6": 0, "Round 7": 0, "Round 8": 0, "Round 9": 1,
    }  # fmt: skip
    assert max(map(len, told.pictures())) <= report.PICTURE_BYTES
    assert told.table()["Ann"] == {"Hits": "0/8"}
    assert "beginning is left out" in told.html
    assert "only some of the rounds" in told.html


def test_progress_rises_to_its_total_and_can_cancel(duel, read):
    duel.fight("ann", "orc")
    end_round(duel)
    heard = []
    read(progress=lambda *each: heard.append(each))
    done, totals = zip(*heard, strict=True)
    assert (list(done), {done[-1]}) == (sorted(done), set(totals))
    assert len(set(done)) > 3

    def cancel(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        read(progress=cancel)


def test_fog_laid_between_the_start_of_a_fight_and_its_first_deed_is_in_the_first_picture(duel, read):
    set_picture(duel, np.full((256, 384, 3), (255, 0, 255), np.uint8))
    duel.fight("ann", "orc")

    def shows_the_map():
        pixels = np.asarray(Image.open(io.BytesIO(read().pictures("Before the fight")[0])))
        return ((pixels[..., 0] > 200) & (pixels[..., 1] < 50) & (pixels[..., 2] > 200)).any()

    assert shows_the_map()
    duel.do("set_fog", fog="hand")
    duel.do("end_turn")
    assert not shows_the_map()


def test_a_round_behind_the_blank_screen_is_left_out_and_the_gm_can_be_told(duel, game, read):
    game.screens.show(game.current)
    duel.fight("ann", "orc")
    game.screens.set(blank=True)
    end_round(duel)
    strike(duel, "ann", "orc", 1)
    end_round(duel)
    game.screens.set(blank=False)
    told = read()
    assert {each: len(told.pictures(each)) for each in told.headings[1:]} == {"Round 1": 1, "Round 3": 1}
    assert Timeline(game, game.current).left_out() == ([1, 2], [])


def evening(game, has_secrets, is_shown):
    """Public rolls are told, since every secret step would shift the program's dice."""
    table = Table(game)

    def secretly(do, **fields):
        if has_secrets:
            table.do(do, **fields)

    table.board("square")
    pixels = np.full((256, 384, 3), 200, np.uint8)
    pixels[:, 176:] = (255, 0, 255) if has_secrets else (0, 90, 0)
    set_picture(table, pixels)
    table.guard("ann", (2.5, 2.5), side="party", name="Ann")
    secretly("add", id="lurker", name="Lurker", at=(4.5, 6.5), weapons=[SWORD])
    goblin = table.do("summon", species="goblin", name="Goblin", at=(5.5, 4.5))["id"]
    secretly("summon", species="goblin", name="Goblin", at=(8.5, 6.5), hidden=True)
    secretly("add", id="far", name="Far", at=(15.5, 5.5))
    table.guard("orc", (3.5, 2.5), name="Orc")
    secretly("set_hidden", id="lurker", hidden=True)
    table.do("add_prop", id="barrel", prop="barrel", at=(8.5, 0.8))
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(0, 0), (10, 0), (10, 8), (0, 8)]})
    if is_shown:
        for do in ("start_fight", "end_turn", "end_turn", "end_turn", "end_fight"):
            secretly(do)
        game.screens.show(game.current)
    else:
        table.begin_play()
    table.fight("ann", "orc", goblin)
    for round in range(2):
        ink = {"shape": "text", "colour": "#ff00ff", "weight": 1, "text": "Trap"}
        secretly("draw", ink=ink | {"points": [(2, 5 + round)], "secret": True})
        secretly("draw", ink=ink | {"points": [(30, 30 + round)]})
        secretly("roll", dice=3, secret=True)
        if has_secrets:
            keep_secret_things(table, Random(round), (7.5, 2.5 + round), (18.5, 1.5 + 7 * round), "barrel")
        strike(table, "ann", "orc", 1)
        secretly("move", id="lurker", to=(5.5 + round, 6.5), overrule=True)
        secretly("attack", id="lurker", target="far", weapon="sword", overrule=True)
        secretly("attack", id="lurker", target="ann", weapon="sword", overrule=True, defence="none",
                 rolls={"attack": 0})  # fmt: skip
        secretly("edit", id="ann", notes=f"Cursed {round}")
        if has_secrets:
            game.name_moment(game.file.head, "The curse")
        end_round(table)
    table.do("end_fight")
    secretly("remove", id="far")


@pytest.mark.parametrize("is_shown", [False, True])
def test_campaigns_that_differ_only_in_secrets_give_the_players_one_report(tmp_path, wording, is_shown):
    reports, recaps = [], []
    for has_secrets in (False, True):
        file = CampaignFile.create(tmp_path / f"{has_secrets}.battlemat", new_campaign())
        with closing(Game(file, Random(1))) as game:
            evening(game, has_secrets, is_shown)
            reports.append((Report(game, wording), Report(game, wording, "gm")))
            recap = read_recap(Timeline(game, game.current), unwatched)
            picture = recap_picture(recap, Pictures(game.file.picture), wording)
            recaps.append((RecapWords(wording.tongue).text(recap), image_of(picture)))
    assert recaps[0] == recaps[1] and "Ann: dealt 6" in recaps[0][0]
    (plain, plain_gm), (secret, secret_gm) = reports
    assert (plain.headings, len(plain.pictures())) == (
        ["Before the fight", "Round 1", "Round 2", "Round 3"],
        4,
    )
    assert [each for each in plain.sections if plain.sections[each] != secret.sections.get(each)] == []
    assert len({plain.html, secret.html}) == 1
    assert "Lurker" in secret_gm.html and "Xyzzy" in secret_gm.sections["Pins and traps"]
    assert set(plain_gm.pictures()).isdisjoint(secret_gm.pictures())


@pytest.mark.skipif(not (BROWSER or os.environ.get("CI")), reason="needs Chromium or Chrome")
def test_a_phone_shows_it_whole_from_the_one_file(duel, read, tmp_path):
    duel.do("edit", id="orc", name="W" * 60)
    duel.fight("ann", "orc")
    duel.do("attack", id="ann", target="orc", weapon="sword", attack_modifier=20)
    duel.do("change_health", id="orc", by=1)
    (path := tmp_path / "report.html").write_text(read("gm").html, encoding="utf-8")

    def story(browser, at_desk):
        page, asked = browser.new_page(viewport={"width": 340, "height": 700}), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(path.as_uri())
        assert [url for url in asked if not url.startswith("data:")] == [path.as_uri()]
        assert page.evaluate("[...document.images].map(each => each.naturalWidth > 1000)") == [True, True]
        assert page.evaluate("[document.documentElement.scrollWidth, document.scripts.length]") == [340, 0]

    in_browser(story)
