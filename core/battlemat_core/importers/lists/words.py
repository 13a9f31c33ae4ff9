"""What people call things, in English and Russian. Of two headings for one field, the earlier here wins."""

import re
import unicodedata

from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import Words

MONSTER = (
    "monster, monsters, monster name, creature, creatures, enemy, монстр, монстры, существо, враг, противник"
)
ARMOUR_CLASS = "ac, armor class, armour class, кд, кб, кз, класс доспеха, класс брони, класс защиты"
HEADINGS = {
    "name": "character name, имя персонажа, character, персонаж, name, имя, hero, герой, pc, npc, нпс, "
    f"creature name, {MONSTER}, название, наименование, names, имена, кличка",
    "side": "side, сторона",
    "size": "size, размер",
    "max_health": "max hp, hp max, maxhp, max health, max hit points, hit point maximum, maximum hp, "
    "full health, "
    "макс хиты, хиты макс, макс хп, максимум хитов, макс здоровье, hp, hit points, hitpoints, health, hits, "
    "хиты, хитов, хп, здоровье, оз, пз, очки здоровья, жизни, жизнь",
    "armour": f"{ARMOUR_CLASS}, armor, armour, броня, доспех, доспехи",
    "speed": "speed, spd, move, movement, walk, скорость, скор, движение",
    "initiative": "initiative bonus, init bonus, бонус инициативы, initiative, init, инициатива, иниц",
    "dark_sight": "dark sight, darkvision, dark vision, темное зрение, темновидение",
    "weapons": "weapons, weapon, оружие, вооружение",
    "notes": "notes, note, comments, comment, description, заметки, заметка, примечания, примечание, "
    "комментарий, комментарии, описание",
    "whole": "battlemat",
}
# By the key of the ruleset's attribute.
ATTRIBUTES = {
    "strength": "str, сил",
    "dexterity": "dex, лов, лвк",
    "agility": "agi, dex, dexterity, лов, лвк",
    "constitution": "con, тел, тлс, вын, выносливость",
    "endurance": "end, вын",
    "intelligence": "int, инт",
    "wisdom": "wis, мдр, муд",
    "charisma": "cha, хар",
}
TO_HIT = "attack, attack bonus, to hit, atk, атака, бонус атаки, попадание"
DAMAGE = "damage, dmg, урон"
# By the key of the armoury's weapon that stands in for them.
AKIN = {"dagger": "knife, нож", "mace": "staff, quarterstaff, посох"}
CHALLENGE = "cr, challenge, challenge rating, xp, по, опасность"
PLAYERS = (
    "player, player name, character, character name, class, level, lvl, hero, pc, "
    "игрок, имя игрока, персонаж, имя персонажа, класс, уровень, герой"
)
PARTY_TITLE = re.compile(
    r"(?:(?:the|our|my|наша?|наши|мо[йяи]) )?(?:party|heroes|players|pcs|отряд|партия|герои|игроки)(?: \d+)?"
)
SIDES = {
    "party": "party, hero, pc, player, отряд, партия, герой, игрок",
    "ally": "ally, allies, friend, friendly, союзник, союзники, друг",
    "neutral": "neutral, neutrals, нейтрал, нейтральный, нейтральная, нейтральные, нейтралы",
    "foe": "foe, foes, enemy, enemies, hostile, monster, враг, враги, противник, противники, монстр",
}
SIZES = (
    r"tiny|t|крошечн\w+|крохотн\w+",
    r"small|s|sm|маленьк\w+|мал(?:ый|ая|ое|ые)|небольш\w+|мелк\w+",
    r"medium|m|med|средн\w+",
    r"large|l|lg|больш\w+|крупн\w+",
    r"huge|h|огромн\w+",
    r"gargantuan|g|colossal|громадн\w+|исполинск\w+|гигантск\w+|колоссальн\w+",
)
TOTAL = re.compile(r"(grand total|totals?|sum|average|всего|итого|итог|сумма|среднее)\s*($|[:(\d])")


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def bare(text: str) -> str:
    """Its words alone."""
    return " ".join(re.findall(r"[^\W_]+", folded(text)))


def listed(words: str) -> list[str]:
    return words.split(", ")


def spellings(name: Words) -> list[str]:
    return [name] if isinstance(name, str) else list(name.values())


def size_named(rules: Ruleset, word: str) -> int | None:
    """From Large up, it is the first size that is two, three or four positions wide."""
    usual = rules.ordinary.size
    wide = [
        next((row.size for row in rules.sizes if row.width >= width), min(100, usual * width))
        for width in (2, 3, 4)
    ]
    sizes = (max(1, usual * 2 // 5), max(1, usual * 4 // 5), usual, *wide)
    return next((size for words, size in zip(SIZES, sizes, strict=True) if re.fullmatch(words, word)), None)
