from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from battlemat_core.commands.sheets import SaveSpecies
from battlemat_core.model.creature import Sheet, Species


def test_an_exact_name_in_any_language_comes_first_and_no_name_adds_nothing(gm, table):
    table.game.submit(SaveSpecies("imp", Species({"en": "Imp", "ru": "Бес"}, "foe", Sheet(4))))
    table.game.submit(SaveSpecies("boss", Species("Бес-вожак", "foe", Sheet(3))))
    search = gm.window.side.bestiary.search
    QTest.keyClick(search, Qt.Key.Key_Return)
    assert not table.game.campaign.creatures
    search.setText("бес")
    QTest.keyClick(search, Qt.Key.Key_Return)
    assert [each.sheet.size for each in table.game.campaign.creatures.values()] == [4]
