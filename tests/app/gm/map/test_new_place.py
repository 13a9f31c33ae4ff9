"""The picker of generated places."""

import math

from battlemat.canvas.pictures import Pictures
from battlemat.gm.map.place_picture import picture_of
from battlemat_core.commands.battles import RenameBattle
from battlemat_core.commands.creatures import Summon
from battlemat_core.places import make_place
from support.hands import Hands


def names(game):
    return [each.name for each in game.campaign.battles_in_order()]


def level_of(game):
    (level,) = game.campaign.battles[game.current].levels.values()
    return level


def test_two_clicks_make_the_pictured_tavern_in_place_of_the_empty_battle(gm, window, game, qtbot):
    gm.press_button("New place…")
    dialog = window.desk.new_place.dialog
    seed, tile = dialog.seed, dialog.tiles["tavern"]
    level = make_place("tavern", seed, "medium").level
    picture = picture_of(level, tile.iconSize(), Pictures(bytes)).toImage()
    qtbot.waitUntil(lambda: tile.icon().pixmap(tile.iconSize()).toImage() == picture)
    Hands(dialog, window.stage).click(tile)
    assert (names(game), dialog.isVisible()) == (["Tavern"], False)
    assert level_of(game) == level
    gm.press_button("Another one")
    assert (names(game), level_of(game)) == (["Tavern"], make_place("tavern", seed + 1, "medium").level)
    game.undo()
    game.undo()
    assert (names(game), level_of(game).objects) == ([""], {})


def test_the_party_is_brought_to_the_way_in_and_its_battle_stays(gm, window, game):
    game.submit(RenameBattle("Cave"))
    game.submit(Summon("villager", "Ann", (0, 0), "party"))
    gm.keys("Ctrl+G")
    dialog = window.desk.new_place.dialog
    gm.pick(dialog.extent, "Small: 20 m by 13 m")
    gm.pick(dialog.look, "Ink on paper")
    gm.pick(dialog.board, "Hexes")
    seed = dialog.seed
    for text in ("Another one", "Cave"):
        Hands(dialog, window.stage).press_button(text)
    gm.press_button("Bring the party")
    battle = game.campaign.battles[game.current]
    assert (names(game), battle.board, level_of(game).look) == (["Cave", "Cave 2"], "hex", "ink")
    (token,) = battle.tokens.values()
    assert math.dist(token.at, make_place("cave", seed + 1, "small").party) < 0.6


def test_an_empty_battle_that_players_look_at_stays_on_their_screen(gm, window, game):
    game.screens.show(shown := game.current)
    gm.keys("Ctrl+G")
    Hands(window.desk.new_place.dialog, window.stage).press_button("Dungeon")
    assert (names(game), game.screens.shown) == (["", "Dungeon"], shown)
