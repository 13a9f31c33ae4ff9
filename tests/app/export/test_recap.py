import pytest

from battlemat import cli
from support.exports import read
from support.reports import end_round, strike


def test_a_recap_tells_the_fight_as_text_or_as_a_picture(table, export, capsys, game):
    table.board("square")
    table.do("rename_battle", name="The ford")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("bob", (5.5, 5.5), side="party", name="Bob")
    table.guard("orc", (1.5, 0.5), name="Orc")
    rats = [table.do("summon", species="goblin", name="Rat", at=(x, 1.5))["id"] for x in (0.5, 1.5)]
    table.begin_play()
    table.fight("ann", "orc")
    strike(table, "orc", "ann", 1)
    table.do("change_health", id="orc", by=1 - table["orc"].max_health)
    strike(table, "ann", "orc", 5)
    end_round(table)
    table.do("set_health", id="ann", health=0)
    table.do("change_health", id="ann", by=1)
    for rat in rats:
        table.do("change_health", id=rat, by=-50)
    table.do("remove", id=rats[0])
    text = export("recap.txt", "--recap").read_text("utf-8")
    assert text.splitlines() == [
        "The ford", "Rounds: 2", "",
        f"Ann: dealt 7, taken {table['ann'].max_health}", "Bob: dealt 0, taken 0", "",
        "Fallen: Orc, Rat ×2", "Hardest blow: Ann → Orc, 7 damage", "Back on their feet: Ann",
        "Worst wound: Orc → Ann, 3 damage",
    ]  # fmt: skip
    assert cli.main(["export", str(game.file.path), "-", "--recap"]) == 0
    assert capsys.readouterr().out == text
    height, width, _ = read(export("recap.jpg", "--recap")).shape
    assert width == 1080 and 900 < height < 1280


def test_a_recap_tells_of_a_defeat_and_counts_no_round_that_only_began(table, export):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("orc", (1.5, 0.5), name="Orc")
    table.begin_play()
    table.fight("ann", "orc")
    table.do("set_health", id="ann", health=0)
    end_round(table)
    lines = export("recap.txt", "--recap").read_text("utf-8").splitlines()
    assert table.known.fight.round == 2
    assert "Rounds: 1" in lines and "Outcome: The whole party is down" in lines


@pytest.mark.parametrize(
    "words",
    [
        ("a.txt",), ("a.png", "--recap", "--gm"), ("a.html", "--recap"), ("a.png", "--recap", "--round", 1),
        ("a.png", "--clean", "--gm"), ("a.png", "--clean", "--tokens"), ("a.html", "--clean"),
    ],
)  # fmt: skip
def test_options_that_do_not_go_together_are_refused(export, words):
    assert not export(*words, code=2).exists()
