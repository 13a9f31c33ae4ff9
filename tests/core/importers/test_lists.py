import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import xlsxwriter
from msgspec.structs import replace

from battlemat_core.importers.lists.entries import into_bestiary
from battlemat_core.importers.lists.reading import is_a_party, open_list, read_unaided
from battlemat_core.importers.rulesets import shipped_ruleset
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.refusal import Refusal

D20, STANDARD = shipped_ruleset("d20"), shipped_ruleset("standard")
REAL_MONSTERS = Path(__file__).parents[4] / "shared/creatures/5e-SRD-Monsters-2014.json"
ROWS = [
    ["Имя", "Хиты", "скорость ", "Оружие", "Возраст"],
    ["Пётр", 12, "7,5", "Копье, лук", 30],
    ["Яна", 9, 6, "", ""],
]
DRAKE = {
    "name": "Bog Drake", "size": "Large", "type": "dragon", "armor_class": [{"type": "natural", "value": 17}],
    "hit_points": 90, "speed": {"walk": "40 ft.", "fly": "60 ft."}, "strength": 19, "dexterity": 9,
    "senses": {"darkvision": "60 ft."}, "damage_immunities": ["acid"],
    "damage_resistances": ["slashing", "piercing from nonmagical weapons"],
    "proficiencies": [{"value": 2, "proficiency": {"name": "Saving Throw: DEX"}}],
    "actions": [
        {"name": "Multiattack", "desc": "It makes two tail attacks and one dart attack."},
        {"name": "Tail", "desc": "Melee Weapon Attack: +7 to hit, reach 10 ft. Hit: 11 (2d6 + 4) "
         "slashing damage plus 2 (1d4) acid damage."},
        {"name": "Dart", "desc": "Ranged Weapon Attack: +2 to hit, range 20/60 ft. Hit: 1 piercing damage."},
        {"name": "Mire", "usage": {"type": "per day", "times": 2}, "desc": "A 30-foot cone. "
         "Each makes a DC 14 Dexterity saving throw, taking 21 (6d6) acid damage, or half as much."},
    ],
}  # fmt: skip


def read(rules, source):
    reading = read_unaided(rules, source)
    return {each.name: each.applied(rules, None, "foe") for each in reading.entries}, reading.problems


def text(separator):
    return "\r\n".join(separator.join(f'"{each}"' for each in row) for row in ROWS)


def workbook(far=None):
    with xlsxwriter.Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        book.add_worksheet().write(0, 0, "Обложка")
        page = book.add_worksheet()
        for number, row in enumerate(ROWS, 2):
            page.write_row(number, 1, row)
        if far:
            page.write(*far, 1)
    return out.getvalue()


def open_document(gap=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    empty = f'<table:table-row table:number-rows-repeated="{gap}"><table:table-cell/></table:table-row>'
    rows = empty.join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in ROWS)
    table = f'<table:table table:name="A">{rows}</table:table>'
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content>{table}</office:document-content>",
        )
    return out.getvalue()


SAVED = {
    "1251": f"Отряд, осень\n\n{text(';')}\nИтого;21".encode("cp1251"),
    "bom": text(",").encode("utf-8-sig"),
    "unicode": text("\t").encode("utf-16"),
    "markdown": "## Отряд\n\n"
    + text(" | ").replace('"', "").replace("\r\n", "\n|---|---|\n", 1)
    + "\n\nВсего: 2.",
    "turned": "\n".join("\t".join(map(str, row)) for row in zip(*ROWS, strict=True)),
    "xlsx": workbook(),
    "ods": open_document(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_alike_however_it_was_saved(way):
    made, problems = read(STANDARD, SAVED[way])
    assert (list(made), problems) == (["Пётр", "Яна"], [])
    sheet = made["Пётр"].sheet
    assert (sheet.max_health, sheet.speed, [each.name for each in sheet.weapons]) == (
        12,
        7.5,
        ["spear", "bow"],
    )
    assert made["Пётр"].notes == "Возраст: 30"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Вела 👨‍🔧 ✅", "utf-8"), ("呈聊扳焙", "utf-8"), ("Огр", "cp1251"), ("Ли", "utf-16")],
)
def test_names_keep_their_letters(name, encoding):
    assert list(read(D20, f"Name,HP\n{name},5".encode(encoding))[0]) == [name]


@pytest.mark.parametrize("name", ["Ёж", "Ли", "Зоя", "Zoë", "Müller", "Éowyn"])
def test_a_name_of_a_byte_to_a_letter_is_read_right_or_the_doubt_is_named(name):
    data = f"Name,HP\n{name},5".encode("cp1251" if max(name) > "ÿ" else "cp1252")
    try:
        assert list(read(D20, data)[0]) == [name]
    except Refusal as refusal:
        assert refusal.case == "unsure_letters"


@pytest.mark.parametrize(
    ("rules", "heading", "cell", "field", "value"),
    [
        (D20, "Hit Points", "45 (6d10+12)", "max_health", 45),
        (D20, "HP", "1,200", "max_health", 1200),
        (D20, "КД", "15 (leather armor)", "armour", 15),
        (D20, "Armor", "Кольчуга", "armour", 16),
        (D20, "AC", "12 + Dex", "armour", "12 + dexterity"),
        (D20, "Speed", "9 м", "speed", 6),
        (D20, "Speed", "30", "speed", 6),
        (D20, "Speed", "0 ft., fly 50 ft.", "speed", 10),
        (STANDARD, "Speed (ft)", "30", "speed", 9),
        (D20, "Размер", "Огромная", "size", 12),
        (D20, "Сил", "16 (+3)", "attributes", {"strength": 3}),
        (D20, "Dex save", "+5", "saves", {"dexterity": 5}),
        (STANDARD, "Мечи", "4", "skills", {"melee.swords": 4}),
    ],
)
def test_cells(rules, heading, cell, field, value):
    made, problems = read(rules, f"Name\t{heading}\nAnn\t{cell}")
    assert (getattr(made["Ann"].sheet, field), problems) == (value, [])


def test_a_second_table_is_read_by_its_own_headings():
    made, problems = read(D20, "Name,HP,AC\nAnn,30,12\n\nIn the cellar\nMonster,AC,CR,HP\nRat,10,0,2")
    assert {name: (each.sheet.max_health, each.sheet.armour) for name, each in made.items()} == {
        "Ann": (30, 12), "Rat": (2, 10),
    }  # fmt: skip
    assert [(each.kind, each.value) for each in problems] == [("stray", "In the cellar")]


def test_scores_are_judged_by_the_whole_table():
    assert read(D20, "Name,Str,Dex\nRat,2,11\nOgre,19,8")[0]["Rat"].sheet.attributes["strength"] == -4
    assert read(D20, "Name,Str,Dex\nRat,2,1\nOgre,7,-1")[0]["Ogre"].sheet.attributes["strength"] == 7


def test_what_is_not_taken_is_told():
    made, problems = read(STANDARD, "Name,HP,AC,Size\nAnn,lots,15,Small\nann,3,12,Huge\n,4,12,5")
    assert [(each.kind, each.row, each.heading) for each in problems] == [
        ("armour_class", 0, "AC"), ("cell", 2, "HP"), ("twice", 3, ""), ("nameless", 4, ""),
    ]  # fmt: skip
    assert (made["Ann"].sheet.size, made["Ann"].sheet.armour, made["Ann"].notes) == (4, 0, "HP: lots\nAC: 15")


def test_a_name_in_either_language_updates_an_entry():
    campaign = new_campaign("d20")
    plan = into_bestiary(campaign, read_unaided(D20, "Монстр;Хиты\nВОЛК;99\nТролль;84").entries)
    wolf = plan.commands[0]
    assert (plan.new, plan.updated, wolf.key, wolf.species.sheet.max_health) == (1, 1, "wolf", 99)
    assert wolf.species.sheet.weapons == campaign.bestiary["wolf"].sheet.weapons


def test_a_monster():
    sheet = read(D20, json.dumps(DRAKE))[0]["Bog Drake"].sheet
    assert (sheet.armour, sheet.max_health, sheet.size, sheet.speed, sheet.flies) == (17, 90, 7, 8, True)
    assert (sheet.dark_sight, sheet.attacks, sheet.saves) == (12, 3, {"dexterity": 2})
    assert sheet.resists == {"acid": "none", "cutting": "half"}
    assert [(each.bonus, each.damage, each.reach, each.range) for each in sheet.weapons] == [
        (7, "2d6+4 + 1d4", 2, None), (2, "1", None, 4),
    ]  # fmt: skip
    (mire,) = sheet.actions
    assert (mire.target, mire.size, mire.needs, mire.damage, sheet.resources) == (
        "cone",
        6,
        14,
        "6d6",
        {"Mire": 2},
    )
    older = DRAKE | {
        "armor_class": 17,
        "speed": "40 ft., fly 60 ft.",
        "senses": "darkvision 60 ft.",
        "proficiencies": [],
        "dexterity_save": 2,
    }
    assert read(D20, json.dumps([older]))[0]["Bog Drake"].sheet == sheet
    with pytest.raises(Refusal, match="needs_d20"):
        read(STANDARD, json.dumps(DRAKE))


@pytest.mark.skipif(not REAL_MONSTERS.exists(), reason="the monsters are not ours to ship")
def test_every_real_monster_has_its_numbers():
    made, problems = read(D20, data := REAL_MONSTERS.read_bytes())
    assert not problems
    for monster in json.loads(data):
        sheet = made[monster["name"]].sheet
        assert (sheet.armour, sheet.max_health) == (monster["armor_class"][0]["value"], monster["hit_points"])
        printed = {
            each["name"]: each["attack_bonus"]
            for each in monster.get("actions", ())
            if "to hit" in each["desc"] and "attack_bonus" in each
        }
        assert printed.items() <= {each.name: each.bonus for each in sheet.weapons}.items()
        assert len(sheet.saves) == sum(
            "Saving" in each["proficiency"]["name"] for each in monster["proficiencies"]
        )
        assert (
            sheet.speed * 5 == int(monster["speed"].get("walk", "0").split()[0])
            or sheet.flies
            or "swim" in monster["speed"]
        )


@pytest.mark.parametrize(
    "source", [workbook((1_048_575, 16_383)), open_document(900_000), "Name\n" + "A\n" * 6000], ids=range(3)
)
def test_a_huge_sheet_is_refused(source):
    with pytest.raises(Refusal, match="huge_list"):
        read(D20, source)


def test_damage_gives_a_refusal_at_worst():
    random = Random(1)
    for whole in (*(each for each in SAVED.values() if isinstance(each, bytes)), json.dumps(DRAKE).encode()):
        for _ in range(25):
            data = bytearray(whole[: random.choice([len(whole), random.randrange(1, len(whole))])])
            data[random.randrange(len(data))] = random.randrange(256)
            with suppress(Refusal):
                read(D20, bytes(data))
    for key in DRAKE:
        for wrong in (None, -1, 1e300, "", "x" * 200, [], [None], [{}], {"a": []}, True):
            with suppress(Refusal):
                read(D20, json.dumps([DRAKE | {key: wrong}]))


@pytest.mark.parametrize(
    ("source", "is_party"),
    [
        ("Name,HP,AC\nVorga,90,17\nThe Pale King,120,18", False),
        ("Foes of the party\nName,HP\nVorga,90", False),
        ("Monster,Level,HP\nVorga,9,90", False),
        ("Name,Class,HP\nAnn,Bard,9", True),
        ("Name,Side\nAnn,Party", True),
        (SAVED["1251"], True),
    ],
    ids=range(6),
)
def test_a_list_is_a_party_only_on_a_sign_of_heroes(source, is_party):
    entries = read_unaided(D20, source).entries
    assert is_a_party(new_campaign("d20"), open_list(D20, source)[0], entries) == is_party


@pytest.mark.parametrize(
    "source", ["Монстр;Хиты\nМаг;90", json.dumps(DRAKE | {"name": "Mage"})], ids=range(2)
)
def test_a_monster_leaves_the_stock_hero_of_its_name_alone(source):
    campaign, entries = new_campaign("d20"), read_unaided(D20, source).entries
    (saved,) = into_bestiary(campaign, entries).commands
    assert saved.key not in campaign.bestiary and saved.species.side == "foe"
    again = into_bestiary(replace(campaign, bestiary=campaign.bestiary | {saved.key: saved.species}), entries)
    assert (again.commands[0].key, again.new, again.updated) == (saved.key, 0, 0)


def test_a_hero_is_named_after_the_character():
    assert list(read(D20, "Name,Character,HP\nDave,Thorin,9")[0]) == ["Thorin"]


def test_a_weapon_that_is_like_one_of_the_armoury_is_taken_and_told():
    made, problems = read(D20, "Имя;Оружие\nЯна;Длинный меч, longbow, Нож, меч-лук, Лукошко")
    assert [each.name for each in made["Яна"].sheet.weapons] == ["sword", "bow", "dagger"]
    assert [each.kind for each in problems] == ["akin"] * 3 + ["weapon"]


def test_attack_and_damage_make_a_weapon_under_d20():
    source = "Name;Attack;Damage\nImp;+4;1d6+2\nOrc;5;9 (1к12 + 3) рубящий\nRat;+1;lots"
    made, problems = read(D20, source)
    assert [[(one.bonus, one.damage) for one in each.sheet.weapons] for each in made.values()] == [
        [(4, "1d6+2")], [(5, "1d12+3")], [],
    ]  # fmt: skip
    assert [(each.kind, each.value) for each in problems] == [("cell", "lots")]
    assert not read(STANDARD, source)[0]["Imp"].sheet.weapons
