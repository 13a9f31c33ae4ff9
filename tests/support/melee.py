"""A crowded battle and random steps in it, for checking that whatever is kept between steps keeps up."""

from contextlib import suppress
from random import Random

from battlemat_core.refusal import Refusal

NAMES = ("Orc", "Rat", "Ann")


def token_index(table, board, fog):
    """Forty creatures of all sizes, either side of a wall with a door."""
    random = Random(1)
    table.do("set_board", board=board)
    walls = [{"points": [(10, -9), (10, 4)]}, {"points": [(10, 4), (10, 6)], "kind": "door"}]
    table.do("set_map", walls=[*walls, {"points": [(10, 6), (10, 19)]}], fog=fog)
    for number in range(40):
        table.do(
            "create", name=random.choice(NAMES), side="party" if number < 4 else "foe", numbered=True,
            sheet={"size": random.choice((2, 5, 5, 5, 8, 12))},
            at=(random.uniform(0, 9 if number < 4 else 20), random.uniform(0, 10)),
        )  # fmt: skip


def steps(table, count):
    """Yields after each step that was not refused."""
    random = Random(2)
    for _ in range(count):
        battle = table.game.campaign.battles[table.game.current]
        id, other = random.sample(sorted(battle.tokens), 2)
        at = random.uniform(0, 20), random.uniform(0, 10)
        door = next(key for key, wall in table.field.level.walls.items() if wall.is_door)
        patch = {"points": [at], "radius": 3}
        do, fields = random.choice([
            *[("place", {"id": id, "to": at, "nearest": True})] * 3,
            ("move", {"id": id, "to": at, "overrule": True}),
            ("share", {"id": id, "with": other}),
            ("mount", {"id": id, "on": other, "overrule": True}),
            ("dismount", {"id": id, "overrule": True}),
            ("attack", {"id": id, "target": other, "weapon": "wrestle", "overrule": True}),
            ("set_hidden", {"id": id, "hidden": not battle.tokens[id].hidden}),
            ("set_health", {"id": id, "health": random.choice((0, 0, 1))}),
            ("set_door", {"id": door, "open": not table.field.level.walls[door].open}),
            ("reveal", {"region": patch, "cover": random.random() < 0.3}),
            ("summon", {"species": "goblin", "name": "Orc", "at": at, "count": 2}),
            ("remove", {"id": id}),
            ("lift", {"id": id}),
            ("end_turn" if battle.fight else "start_fight", {}),
            ("undo", {}),
        ])  # fmt: skip
        with suppress(Refusal):
            table.game.undo() if do == "undo" else table.do(do, **fields)
            yield do
