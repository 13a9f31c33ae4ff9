import pickle
from random import Random

import pytest

from battlemat_core import commands
from battlemat_core.rehearsal.balancing import Search, change_of
from battlemat_core.rehearsal.fight import Outcome
from battlemat_core.rehearsal.setting import setting_of
from battlemat_core.rehearsal.tally import Tally
from battlemat_core.rehearsal.worker import sharing
from support.skirmish import Skirmish


def band(wolves=3):
    skirmish = Skirmish()
    skirmish.add("hero", "party", (0.5, 0.5))
    skirmish.add("ogre", "foe", (6, 6), "ogre")
    if wolves:
        skirmish.do("summon", species="wolf", name="Wolf", count=wolves, at=(9.5, 0.5), hidden=True)
    return skirmish.campaign


def tally_of(wins):
    won = round(400 * wins)
    return Tally([Outcome("won", 1, ())] * won + [Outcome("lost", 1, ())] * (400 - won))


def test_the_rank_and_file_go_first_and_the_last_foe_stays():
    assert change_of(band(), "first", -2).counts == {"Wolf": -2}
    assert change_of(band(), "first", -9).counts == {"Wolf": -3}
    assert change_of(band(0), "first", -1).counts == {}


def test_copies_stand_by_their_like_in_their_group_and_hidden():
    change = change_of(before := band(), "first", 4)
    after = commands.apply(before, "first", change.command, "gm", Random(1), change.level).campaign
    wolves = [
        token for id, token in after.battles["first"].tokens.items() if after.creatures[id].name == "Wolf"
    ]
    assert change.counts == {"Wolf": 4}
    assert len({each.at for each in wolves}) == 7
    assert len({each.group for each in wolves}) == 1
    assert all(each.hidden and abs(each.at[0] - 9.5) + abs(each.at[1] - 0.5) < 5 for each in wolves)


@pytest.mark.parametrize("least", [1, 3, 7, None])
def test_the_search_finds_the_least_change_that_moves_the_odds(least):
    search = Search(setting_of(band(), "first"), tally_of(1), harder=True)
    while tried := search.trying:
        tried.trial.tally = tally_of(0.7 if least and tried.by >= least else 0.98)
        search.go_on()
    assert (search.found and search.found.by) == least


def test_a_worker_keeps_the_records_that_have_not_changed():
    old, new = (pickle.loads(pickle.dumps(setting_of(band(count), "first"))) for count in (2, 3))
    shared = sharing(new, old)
    assert shared == new
    assert shared.ruleset is old.ruleset
    assert shared.creatures["ogre"].sheet is old.creatures["ogre"].sheet
