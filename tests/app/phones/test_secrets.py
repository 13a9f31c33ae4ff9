"""Nothing hidden is sent to a phone."""

import io
import json
from contextlib import closing
from random import Random

import numpy as np
import pytest
from PIL import Image

from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.phones import get, hosting, spellcasters, until
from support.secret_things import keep_secret_things
from support.table import BOARDS, Table

ROOM = [(0, 0), (10, 0), (10, 8), (0, 8)]
BALL = {"name": "ball", "target": "circle", "range": 30, "size": 8, "damage": 1}
SCALE = 16  # the picture's pixels to a metre


def set_picture(table, image):
    image.save(data := io.BytesIO(), "PNG")
    hash, metres = table.game.file.keep_picture(data.getvalue()), [side / SCALE for side in image.size]
    table.do(
        "set_map", background={"picture": hash, "pixels": image.size, "corner": (0, 0), "metres": metres}
    )


def furnish(table, board, fog, pictured, secrets):
    """The room is the same whatever the secrets."""
    table.board(board)
    if pictured:
        pixels = np.random.default_rng(0).integers(90, 255, (16 * SCALE, 24 * SCALE, 3), np.uint8)
        pixels[:, 11 * SCALE :] = [secrets.randrange(90, 255) for _ in range(3)]
        set_picture(table, Image.fromarray(pixels))
    table.do("add_wall", points=[(10, 3), (10, 0), (0, 0), (0, 8), (10, 8), (10, 6)])
    table.do("add_wall", points=[(10, 3), (10, 4)], kind=secrets.choice(["wall", "secret"]))
    table.do("add_wall", points=[(10, 4), (10, 5)])
    table.do("add_wall", id="door", points=[(10, 5), (10, 6)], kind="door")
    table.do("edit_wall", id="door", locked=secrets.random() < 0.5)
    table.guard("ann", (2.5, 2.5), side="party", name="Ann", actions=[BALL])
    table.guard("orc", (6.5, 2.5), name="Orc", armour=secrets.randrange(3))
    table.do("add_prop", id="barrel", prop="barrel", at=(8.5, 0.8))
    table.do("set_fog", fog=fog)
    if fog == "hand":
        table.do("reveal", region={"points": ROOM})
    table.fight("ann", "orc")


def keep_a_secret(table, secrets):
    id, far = f"secret{secrets.getrandbits(32)}", (secrets.uniform(14, 60), secrets.uniform(-20, 30))
    near = (secrets.uniform(1, 9), secrets.uniform(6.2, 7))
    ink = {"shape": "text", "colour": "#ff00ff", "weight": 1, "text": id}
    match secrets.randrange(9):
        case 0:
            table.do("summon", species="goblin", name="Orc", at=near, hidden=True)
        case 1:
            table.do("summon", species="goblin", name="Orc", at=far)
        case 2:
            table.do("draw", ink=ink | {"points": [far]})
        case 3:
            table.do("draw", ink=ink | {"points": [near], "secret": True})
        case 4:
            table.do("add_wall", points=[far, (far[0] + 2, far[1])], kind=secrets.choice(["wall", "door"]))
        case 5:
            table.do("edit", id=secrets.choice(["ann", "orc"]), notes=id)
        case 6:
            table.do("rename_battle", name=id)
        case 7:
            table.do("roll", id="ann", attribute="agility", secret=True)
        case 8:
            table.do("roll", id="orc", attribute="agility", secret=True)
            table.game.undo()


def evening(folder, seed, variant, monkeypatch):
    """All that Ann's phone is told in one campaign. Pictures are named by their bytes."""
    play, secrets = Random(seed), Random(f"{seed} {variant}")
    file = CampaignFile.create(folder / f"{variant}.battlemat", new_campaign())
    with closing(Game(file, Random(1))) as game:
        table = Table(game)
        furnish(table, BOARDS[seed % len(BOARDS)], ("hand", "sight")[seed % 2], seed % 3 > 0, secrets)
        for _ in range(6 * variant):
            keep_a_secret(table, secrets)
        if variant:
            keep_secret_things(table, secrets, (3, 7), (40, 3), "barrel")
        with hosting(game, folder, monkeypatch) as host:
            ann = host.wire(key="0" * 32)
            ann.catch_up(host.phones)
            ann.sit(host.phones, "Ann").send("inspect", target=ann.figure("Orc")["id"])
            for step in play.sample(range(7), 7):
                ann.catch_up(host.phones)
                for _ in range(secrets.randrange(3)):
                    keep_a_secret(table, secrets)
                    until(lambda: not host.phones.is_busy)
                here, anywhere = (
                    (play.uniform(1, 5), play.uniform(1, 4)),
                    (play.uniform(1, 30), play.uniform(1, 7)),
                )
                if step < 2:
                    ann.act("move", to=here)
                elif step < 4:
                    ann.ask("drag", "plan", to=anywhere)
                    ann.ask("aim", "aim", action="ball", at=anywhere)
                    ann.ask("aim", "aim", action="ball", at=here)
                    ann.act("door", at=(10, 3.5))
                elif step == 4:
                    table.do(
                        "attack",
                        id="orc",
                        target="ann",
                        weapon="bow",
                        defence="none",
                        rolls={"attack": 1},
                        overrule=True,
                    )
                elif step == 5:
                    ann.act("attack", target="secret", weapon="bow")
                else:
                    ann.act("end_turn")
            ann.catch_up(host.phones)
            if variant:
                keep_secret_things(table, secrets, (7, 7), (30, 12), "barrel")
            table.do(
                "save_handout", id="letter", handout={"text": "Come alone", "name": f"Forgery {variant}"}
            )
            ann.catch_up(host.phones)
            table.do("show_handout", id="letter")
            ann.catch_up(host.phones)
            return ann.heard


@pytest.mark.parametrize("seed", range(5))
def test_campaigns_that_differ_only_in_secrets_give_the_same_messages(wording, tmp_path, monkeypatch, seed):
    first, second = (evening(tmp_path, seed, variant, monkeypatch) for variant in (0, 1))
    assert first == second
    assert {"state", "log", "ground", "reach", "plan", "aim", "done"} <= {each["kind"] for each in first}


def test_what_the_gm_does_unseen_sends_nothing(host, table):
    table.add("lurker", (8.5, 8.5), hidden=True)
    ann = host.wire("Ann")
    ann.catch_up(host.phones)
    count = len(ann.heard)
    table.do("move", id="lurker", to=(50.5, 8.5), overrule=True)
    ann.catch_up(host.phones)
    assert [each["kind"] for each in ann.heard[count:]] == ["reach"]


def test_a_hidden_creature_cannot_be_attacked_or_its_picture_fetched(host, table):
    ann = host.wire("Ann")
    orc = ann.figure("Orc")
    table.do("set_hidden", id="orc", hidden=True)
    answers = {ann.act("attack", target=target, weapon="bow") for target in (orc["id"], "orc", "nobody")}
    assert answers == {"That creature is not in sight."}
    assert get(host.url + orc["face"]).status == 404


def test_a_phone_gets_one_sheet_and_no_ids(host, table):
    table.add("traitor", (6.5, 6.5), name="Villager", weapons=[{"name": "poison", "attack": "melee"}])
    table.add("cid", (7.5, 7.5), side="party", weapons=[{"name": "heirloom", "attack": "melee"}])
    ann = host.wire("Ann")
    for name in ("Villager", "cid"):
        ann.send("inspect", target=ann.figure(name)["id"])
        ann.catch_up(host.phones)
    told = json.dumps(ann.heard)
    assert [word for word in ("Villager", "Sword", "traitor", "poison", "heirloom") if word in told] == [
        "Villager",
        "Sword",
    ]


def test_no_pixel_under_the_fog_is_sent(host, table):
    image = Image.new("RGB", (24 * SCALE, 16 * SCALE), "magenta")
    image.paste("green", (0, 0, 10 * SCALE, 6 * SCALE))
    set_picture(table, image)
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(0, 0), (10, 0), (10, 6), (0, 6)]})
    ann = host.wire()
    ann.catch_up(host.phones)
    sent = Image.open(io.BytesIO(get(host.url + ann.last("ground")["picture"]).body))
    red, green, blue = np.asarray(sent).astype(int).transpose(2, 0, 1)
    assert (green - red > 100).any()
    assert not (np.minimum(red, blue) - green > 40).any()
    assert get(f"{host.url}{table.known.background.picture}.png").status == 404


def spells(folder, variant, monkeypatch):
    """All that the mage's phone is told, among foes whose numbers and hidden friends vary."""
    hex = {"name": f"hex{variant}", "target": "circle", "range": 30, "against": "wisdom", "damage": 2}
    hex |= {"needs": 17 + variant, "spends": {"spells": 1}}
    with spellcasters(folder / f"{variant}.battlemat", "d20") as table:
        numbers = {"armour": 11 + variant, "resources": {"spells": 3 + variant}, "max_health": 400}
        ratings = {"dexterity": -20 - variant, "strength": variant}
        table.add("ogre", (9.5, 5.5), name="Ogre", attributes=ratings, **numbers)
        table.add(
            "witch", (20.5 + variant, 0.5), name=f"Witch{variant}", hidden=True, actions=[hex], **numbers
        )
        table.add("lurker", (10.5 + 30 * variant, 6.5), hidden=True, max_health=400)
        table.do("set_own_dice", sides=["party"])
        with hosting(table.game, folder, monkeypatch) as host:
            mage = host.wire(key="0" * 32)
            mage.catch_up(host.phones)
            mage.sit(host.phones, "Mage").inspect(host.phones, "Ogre")
            assert (
                mage.ask("aim", "aim", action="fireball", at=(10, 6))["aim"]["names"] == "In the area: Ogre"
            )
            assert (mage.act("use", action="fireball", at=(10, 6)), mage.answer(10)) == (None, None)
            assert (table["lurker"].health < 400) == (variant == 0)
            assert mage.act("attack", target=mage.figure("Ogre")["id"], weapon="spark") is None
            assert mage.answer(7) is None
            table.do("use", id="witch", action=hex["name"], at=(-0.5, 0.5), wait=True)
            mage.catch_up(host.phones)
            assert mage.answer(5) is None
            mage.catch_up(host.phones)
            return mage.heard


def test_spells_give_away_no_hidden_creature_and_no_number_of_a_foe(wording, tmp_path, monkeypatch):
    first, second = (spells(tmp_path, variant, monkeypatch) for variant in (0, 1))
    assert first == second
