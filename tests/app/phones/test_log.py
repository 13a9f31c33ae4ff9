"""The log holds what the players' screens told, and nothing else."""

import pytest

from battlemat_core.played_turn import PlayedTurn
from battlemat_core.storage.journal import Mark
from support.phones import hosting, spellcasters


def shoot(table, id="orc", target="ann"):
    table.do("attack", id=id, target=target, weapon="bow", defence="none", rolls={"attack": 0}, overrule=True)


def read(wire, host):
    wire.catch_up(host.phones)
    return [
        each["text"].removesuffix(" (allowed by the GM)")
        for each in wire.log
        if each["serial"] > wire.last("log")["old"]
    ]


def test_a_phone_that_slept_gets_all_of_a_blast(wording, tmp_path):
    with spellcasters(tmp_path / "blast.battlemat", "d20") as table, hosting(table.game, tmp_path) as host:
        names = [f"Imp {letter}" for letter in "ABCDEF"]
        for x, name in enumerate(names):
            table.add(f"imp{x}", (12.5 + x % 3, 5.5 + x // 3), name=name, max_health=90)
        (healer := host.wire("Healer")).close()
        table.do("use", id="mage", action="fireball", at=(13, 6))
        first, *rest = read(host.wire(key=healer.key), host)
        assert (first, sorted(line.partition(":")[0] for line in rest)) == ("Mage: Fireball", names)


def test_a_miss_that_changes_nothing_is_told_each_time(host, table):
    ann = host.wire("Ann")
    for _ in range(3):
        shoot(table)
    assert read(ann, host) == ["Orc shoots Ann: miss"] * 3


def test_an_undo_is_told_without_what_was_undone_and_redo_tells_that_again(host, table):
    ann = host.wire("Ann")
    shoot(table)
    host.game.undo()
    assert read(ann, host) == ["Taken back: Orc's attack"]
    host.game.redo()
    table.do("end_turn")
    host.game.undo()
    assert read(ann, host)[1:] == ["Orc shoots Ann: miss", "The GM has taken back the end of the turn"]


def test_one_who_was_revealed_by_mistake_is_not_named_after_the_undo(host, table):
    table.guard("assassin", (6.5, 6.5), name="Assassin", hidden=True)
    ann = host.wire("Ann")
    head = host.game.file.head
    table.do("set_hidden", id="assassin", hidden=False)
    shoot(table, "assassin")
    host.game.go_to(head)
    assert read(ann, host) == ["The GM has taken something back"]


def test_a_secret_and_its_undo_send_nothing(host, table):
    table.guard("lurker", (8.5, 8.5), hidden=True)
    table.guard("prowler", (8.5, 5.5), hidden=True)
    ann = host.wire("Ann")
    ann.catch_up(host.phones)
    count = len(ann.heard)
    table.do("roll", id="ann", attribute="agility", secret=True)
    shoot(table, "lurker", "prowler")
    table.do("set_health", id="lurker", health=1)
    for _ in range(3):
        host.game.undo()
    ann.catch_up(host.phones)
    assert [each["kind"] for each in ann.heard[count:]] == ["reach"]


@pytest.mark.parametrize("pause", ["blank", "frozen"])
def test_play_on_a_paused_table_is_never_told_and_an_undo_only_after_it(host, table, pause):
    ann = host.wire("Ann")
    shoot(table, "ann", "orc")
    assert read(ann, host) == ["Ann shoots Orc: miss"]
    host.game.screens.set(**{pause: True})
    host.game.undo()
    shoot(table)
    assert read(ann, host) == ["Ann shoots Orc: miss"]
    host.game.screens.set(**{pause: False})
    assert read(ann, host) == ["Taken back: Ann's attack"]
    host.game.undo()
    host.game.redo()
    assert read(ann, host) == ["Taken back: Ann's attack"]
    host.restart()
    assert (read(again := host.wire(), host), again.log) == ([], [])


def test_the_log_outlasts_a_restart_but_for_what_is_struck_out(host, table):
    ann = host.wire("Ann")
    shoot(table)
    host.game.mark(host.game.current, [Mark("struck", host.game.file.head)])
    shoot(table, "ann", "orc")
    assert read(ann, host) == ["Ann shoots Orc: miss"]
    host.restart()
    assert read(again := host.wire(), host) == []
    assert [each["text"].partition(":")[0] for each in again.log] == ["Ann shoots Orc"]


def test_a_turn_that_the_program_plays_is_one_undo(host, table):
    ann = host.wire("Ann")
    assert PlayedTurn(host.game).play()
    assert any("Orc" in line for line in read(ann, host))
    host.game.undo()
    assert read(ann, host) == ["The GM has taken back the last turn"]
