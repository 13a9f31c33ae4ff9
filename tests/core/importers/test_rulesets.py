import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlemat.wording import Wording
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.importers import rulesets
from battlemat_core.refusal import Refusal
from support.occupancy import crowded

STANDARD = (rulesets.FOLDER / "standard.toml").read_text(encoding="utf-8")


def house_rules(text):
    return rulesets.read_ruleset(f'based_on = "standard"\n{text}'.encode())


@pytest.mark.parametrize("name", rulesets.SHIPPED)
def test_what_is_exported_imports_as_the_same(name):
    rules = rulesets.shipped_ruleset(name)
    assert rulesets.read_ruleset(rulesets.write_ruleset(rules)) == rules


def test_a_file_saved_by_notepad_reads_the_same():
    saved = STANDARD.replace("\n", "\r\n").encode("utf-8-sig")
    assert rulesets.read_ruleset(saved) == rulesets.shipped_ruleset("standard")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("turn.hastes = 11", "turn.hastes must be a whole number from 0 to 10"),
        ('turn.hastes = "2"', "turn.hastes must be a whole number"),
        ("turn.haste = 1", "no rule turn.haste. Allowed there: actions, hastes"),
        ("distances.diagonal = nan", "distances.diagonal must be a number from 1 to 2"),
        ('positions.party_passes_in_fights = "yes"', "must be true or false"),
        (
            'attacks.melee.attribute = "dexterity"',
            "attacks.melee.attribute uses “dexterity”",
        ),
        ("conditions.prone.attack = -99", "conditions.prone.attack must be a whole number from -50 to 50"),
        ("conditions.dazed.attack = -1", "conditions.dazed.name is missing"),
        (
            "formulas.speed.luck = 1",
            "formulas.speed uses “luck”, which these rules would not have. Allowed: base",
        ),
        (
            "sizes = [{ size = 1, bonus = 0, width = 0 }]",
            "sizes[1].width must be a whole number from 1 to 10",
        ),
        ("die.again = [7]", "die.again may name faces from 1 to 6"),
        ("die.faces = [1]", "die.faces must be a list of 2 to 20"),
        ("distances.diagonal = 1,5", "Line 2: in this file a number is written with a point"),
        ("distances.diagonal = one", "not valid TOML at line 2, column 22"),
        ("turn = 3", "turn must be a table"),
        ('skills.size.name = "Size"', "skills.size needs another key"),
    ],
)
def test_a_fault_is_named_with_what_is_allowed(typed, words):
    with pytest.raises(Refusal) as caught:
        house_rules(typed)
    assert words in Wording().refusals.message(caught.value).replace("−", "-")


@settings(max_examples=150)
@given(data=st.data())
def test_a_mistyped_value_is_refused_or_playable_and_never_a_crash(data):
    values = list(re.finditer(r'(?<== )("[^"]*"|-?[\d.]+|true|false|\[[^\]\[{]*\])', STANDARD))
    start, end = data.draw(st.sampled_from(values)).span()
    typo = data.draw(
        st.sampled_from(['""', '" "', "-1", "1e99", "0.5", "true", "[]", "[[]]", "{}", "2020-01-01", '"x"'])
    )
    try:
        rules = rulesets.read_ruleset((STANDARD[:start] + typo + STANDARD[end:]).encode())
    except Refusal as refusal:
        assert refusal.reason == "bad_rules"
        assert Wording().refusals.message(refusal)
    else:
        assert rulesets.read_ruleset(rulesets.write_ruleset(rules)) == rules


def test_a_changed_rule_is_no_longer_the_books():
    stated = rulesets.from_the_book(house_rules("penalties.dice = -1"))
    assert ("penalties", "for_haste") in stated
    assert not {("penalties", "dice"), ("turn", "hastes")} & stated


def test_stricter_rules_reseat_every_battle_in_one_step(table, game):
    for _ in range(2):
        table.do("add_battle")
        table.board("square")
        for name in "ab":
            table.add(f"{game.current}{name}", (0.5, 0.5), size=4)
    before = game.campaign
    game.submit(SetRules(house_rules("positions.threshold = 1")))
    for battle in game.campaign.battles.values():
        assert len({token.at for token in battle.tokens.values()}) == len(battle.tokens)
    assert crowded(table.known) == []
    game.undo()
    assert game.campaign == before


def test_weapons_from_the_armoury_follow_it(table, game):
    id = table.do("summon", species="guard", name="Guard")["id"]
    game.submit(SetRules(house_rules("weapons.sword.damage = 9")))
    assert table[id].sheet.weapons[0].damage == game.campaign.bestiary["guard"].sheet.weapons[0].damage == 9


@pytest.mark.parametrize("name", rulesets.SHIPPED)
def test_a_shipped_ruleset_passes_the_checks_of_a_users_file(name):
    assert rulesets.read_ruleset((rulesets.FOLDER / f"{name}.toml").read_bytes()) == rulesets.shipped_ruleset(
        name
    )
