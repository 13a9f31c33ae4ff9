"""What is written on tokens, and where."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from battlemat import theme
from battlemat.canvas.labels import LabelItem
from battlemat.canvas.marks import Pill
from battlemat.canvas.units import to_scene
from battlemat.canvas.view import Camera
from battlemat.widgets.names import shortened
from battlemat.widgets.short_names import ShortNames


def labels(stage):
    """By id: the text, and its box in the window."""
    scene = stage.battle_scene
    items = [each for each in scene.items() if isinstance(each, LabelItem) and each.isVisible()]
    return {
        id: (item.plate.text, item.deviceTransform(stage.viewportTransform()).mapRect(item.rect()))
        for id, token in scene.tokens.items()
        for item in items
        if item.pos() == token.pos()
    }


def melee(table, board):
    table.board(board)
    for id, name in (("anna", "Anna"), ("shield", "Щит"), ("thor", "Thorgrim")):
        table.do("add", id=id, name=name, side="party", icon="sword")
        table.do("place", id=id, to=(6.5, 4.5), nearest=True)
    for species, count in (("bandit", 9), ("archer", 4), ("goblin", 4)):
        table.do("summon", species=species, name=species.title(), at=(6.5, 4.5), count=count)


@pytest.mark.parametrize("board", ["square", "hex"])
def test_in_a_melee_no_label_covers_a_face_or_another_label(gm, table, board):
    melee(table, board)
    gm.stage.selection.set()
    for zoom in (20, 36, 48, 90):
        gm.stage.look(Camera((6, 4), zoom))
        shown = labels(gm.stage)
        assert len(shown) == 20 or (zoom == 20 and shown)
        assert not any(a.intersects(b) for (_, a), (_, b) in combinations(shown.values(), 2))
        for id, disc in gm.stage.battle_scene.discs.items():
            half = QPointF(0.45, 0.45) * disc.radius * zoom
            middle = gm.stage.viewportTransform().map(to_scene(disc.centre))
            face = QRectF(middle - half, middle + half)
            assert not any(box.intersects(face) for other, (_, box) in shown.items() if other != id)
    assert [shown[id][0] for id in ("anna", "shield", "thor")] == ["Anna", "Щит", "Thorgrim"]


def test_the_token_under_the_pointer_shows_its_whole_name(gm, table):
    melee(table, "square")
    gm.stage.look(Camera((6, 4), 36))
    id, (number, _) = next(each for each in labels(gm.stage).items() if each[1][0].isdecimal())
    QTest.mouseMove(gm.stage.viewport(), gm.stage.to_view(gm.stage.battle_scene.discs[id].centre))
    name = labels(gm.stage)[id][0]
    assert name == gm.stage.knowledge.figures[id].name and name.endswith(f" {number}")
    QTest.mouseMove(gm.stage.viewport(), gm.stage.to_view((0, 0)))
    assert labels(gm.stage)[id][0] == number


@pytest.mark.parametrize("icon", [None, "sword"])
def test_no_two_share_a_short_name_and_none_is_cut_into_another_word(table, icon):
    names = [
        "Anna 1",
        "Archer 1",
        "Archer 2",
        "Ann",
        "A",
        "Щит",
        "Щука",
        "Щитоносец",
        "Thorgrim",
        "Thorgrima",
    ]
    for index, name in enumerate(names):
        table.do("add", id=f"t{index}", name=name, icon=icon, at=(2 * index, 0))
    figures = table.players.knowledge.figures.values()
    short = ShortNames(figures)
    marks = {(short.tag if icon else short.face)(each) for each in figures}
    assert len(marks) == len(names) and "ЩИ" not in marks
    written = [name for each in figures for name in short.names(each)]
    assert len(written) == len(set(written))
    assert set(written) - set(names) == {"Anna", "Щито…"}


def test_a_rider_is_drawn_over_its_neighbours(gm, table):
    table.board("square")
    table.do("add", id="horse", side="party", size=7, at=(5, 5))
    table.do("add", id="ann", side="party", at=(6.5, 4.5))
    table.do("add", id="orc", at=(3.5, 3.5))
    table.do("mount", id="ann", on="horse")
    tokens = gm.stage.battle_scene.tokens
    assert tokens["ann"].zValue() > max(tokens["orc"].zValue(), tokens["horse"].zValue())


def test_a_fallen_group_is_not_counted_as_none(table, wording):
    table.do("summon", species="skeleton", name="Skeleton", at=(2, 2), count=2)
    for id in table.players.knowledge.figures:
        table.do("set_health", id=id, health=0)
    assert wording.terms.row(list(table.players.knowledge.figures.values())) == "Skeleton (all down)"


def test_a_long_name_keeps_the_arrow_to_its_level(furnished):
    assert shortened("Giant cave spider ×12 ↑", theme.font(13), 110).endswith("… ×12 ↑")


def test_the_target_of_an_attack_has_its_name(gm, table):
    melee(table, "square")
    gm.stage.look(Camera((6, 4), 50))
    id = next(id for id, (text, _) in labels(gm.stage).items() if text.isdecimal())
    gm.click("anna")
    gm.stage.tool.pick([id], False)
    assert labels(gm.stage)[id][0] == gm.stage.knowledge.figures[id].name


def press_of_bodies(table):
    table.board("square")
    for id, y in (("Boris", 4.5), ("Dobrynya", 5.5)):
        table.guard(id, (6.5, y), side="party")
    for number, at in enumerate(((6.5, 3.5), (7.5, 3.5), (7.5, 4.5), (7.5, 5.5)), 1):
        table.guard(f"b{number}", at, name=f"Bandit {number}", icon="sword")


@pytest.mark.parametrize("rings", [False, True])
def test_labels_leave_a_hero_in_view_while_there_is_room(projector, table, rings):
    press_of_bodies(table)
    table.do("set_miniatures", on=rings, heroes_only=True)
    stage = projector().stage
    stage.look(Camera((6, 4), 30))
    shown = labels(stage)
    assert len(shown) == 6
    for id in ("Boris", "Dobrynya"):
        disc = stage.battle_scene.discs[id]
        half, middle = QPointF(27, 27) * disc.radius, stage.viewportTransform().map(to_scene(disc.centre))
        body = QRectF(middle - half, middle + half)
        assert shown[id][0] == id
        assert {other for other, (_, box) in shown.items() if box.intersects(body)} <= (
            set() if rings else {id}
        )


def test_the_odds_hide_no_name(gm, table):
    press_of_bodies(table)
    table.do("start_fight", initiatives={"Boris": 90, "Dobrynya": 80})
    gm.stage.look(Camera((6, 4), 40))
    gm.click("b4")
    (pill,) = (each for each in gm.stage.battle_scene.items() if isinstance(each, Pill))
    odds = pill.deviceTransform(gm.stage.viewportTransform()).mapRect(pill.rect())
    assert not any(odds.intersects(box) for _, box in labels(gm.stage).values())


def test_a_click_with_control_adds_to_the_selection(gm, table):
    press_of_bodies(table)
    table.do("start_fight", initiatives={"Boris": 90, "Dobrynya": 80})
    gm.click("Boris")
    gm.click("b1", modifiers=Qt.KeyboardModifier.ControlModifier)
    order = gm.window.side.order.list
    row = gm.in_window(order.viewport(), order.visualItemRect(order.item(1)).center())
    gm.click(row, modifiers=Qt.KeyboardModifier.ControlModifier)
    assert gm.stage.selection.creatures == ["Boris", "b1", "Dobrynya"]
