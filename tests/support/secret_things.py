"""The secrets of a built place, for the tests that compare two campaigns."""

import io

from PIL import Image

from support.exports import SECRET

KINDS = 9


def picture_file(colour, size=(64, 48), format="PNG", **options):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def keep_secret_thing(table, random, kind, near, far=None, prop=None):
    """`near` is in plain sight and `far` under the fog, if there is one. Players see `prop`."""
    word = f"Xyzzy{random.getrandbits(32)}"
    match kind:
        case 0:
            name = random.choice(["pillar", "table", "cart"])
            id = table.do("add_prop", prop=name, at=near, hidden=True, health=9)["id"]
            table.do("damage_object", id=id, damage=random.choice([2, 9]))
        case 1:
            table.do("add_pin", at=near, text=word)
        case 2 | 3:
            id = table.do("add_trap", region={"points": [near], "radius": 0.2}, text=word)["id"]
            table.do("edit_object", id=id, sprung=kind == 3)
        case 4:
            picture = table.game.file.keep_picture(picture_file(SECRET))
            table.do("save_handout", handout={"text": word, "name": word, "picture": picture})
            table.do("add_prop", picture=picture, at=near, hidden=True)
        case 5 if prop:
            table.do("set_object_health", id=prop, health=random.randint(1, 99))
        case 6 if far:
            table.add(word, far, size=7, hidden=True)
            table.do("hitch", id=table.do("add_prop", prop="cart", at=(far[0] + 3, far[1]))["id"], to=word)
            table.do("move", id=word, to=(far[0], far[1] + 3), overrule=True)
        case 7:
            table.do("add_light", at=near, bright=3, dim=6, hidden=True)
        case 8:
            table.add(word, near, hidden=True)
            table.do("set_condition", id=word, condition="invisible")
            table.do("set_hidden", id=word, hidden=False)
            table.do("carry_light", id=word)


def keep_secret_things(table, random, near, far=None, prop=None):
    for kind in range(KINDS):
        keep_secret_thing(table, random, kind, near, far, prop)
