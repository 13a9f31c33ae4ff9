"""A house of two storeys."""

STAIRS = (3.5, 2.5)


def room(table, right=8, bottom=6):
    table.do("add_room", points=[(0, 0), (right, 0), (right, bottom), (0, bottom)])


def house(table, name="Attic"):
    """Ann and Bob are downstairs, and nobody has been up yet."""
    table.board("square")
    room(table)
    table.guard("ann", (1.5, 2.5), side="party", name="Ann")
    table.guard("bob", (1.5, 3.5), side="party", name="Bob")
    table.do("add_level", id="attic", name=name)
    table.do("add_stairs", id="stairs", at=STAIRS, level="ground")
    table.game.switch_level("ground")


def orc_upstairs(table):
    table.game.switch_level("attic")
    room(table, 6, 5)
    table.guard("orc", (4.5, 1.5), name="Orc")
    table.game.switch_level("ground")
