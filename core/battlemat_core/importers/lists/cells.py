"""The value in one cell. Each reader raises ValueError for what it cannot read for certain."""

import re

from battlemat_core.formulas.reading import checked, reworded
from battlemat_core.importers.lists.words import AKIN, SIDES, bare, folded, listed, size_named, spellings
from battlemat_core.model.creature import Side, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH, MAX_RATING, MAX_SIZE
from battlemat_core.refusal import Refusal
from battlemat_core.rules.sheets import rating_names

FOOT = 0.3  # metres, as games have it: 5 feet are 1.5 m
METRES = {
    r"ft|feet|foot|фт|фут\w*|'|′|’": FOOT,
    r"m|met(?:er|re)s?|м|метр\w*": 1,
    r"yd|yards?|ярд\w*": 3 * FOOT,
}
CELLS = r"squares?|sq|cells?|hex(?:es)?|кл|клет\w+"
FLIGHT = r"\bfly|пол[её]т|лета"
NOTHING = ("-", "–", "—", "−", "none", "no", "n/a", "нет")


def _plain(text: str) -> str:
    return folded(text).replace("−", "-").replace("–", "-").lstrip("'")


def whole(text: str, low: int, high: int) -> int:
    # "12,000" may be twelve, while "1,200" is a whole number in only one way.
    found = re.fullmatch(r"([-+]?) ?(\d{1,9}|\d{1,3}(?: |[.,](?!000))\d{3})(?:[.,]0{1,2})?", _plain(text))
    if not found or not low <= (number := int(found[1] + re.sub(r"\D", "", found[2]))) <= high:
        raise ValueError(text)
    return number


def before_brackets(text: str) -> str:
    return text.partition("(")[0].strip()


def rating(rules: Ruleset, text: str) -> int:
    return whole(before_brackets(text), -MAX_RATING if rules.die.adds else 0, MAX_RATING)


def attribute(rules: Ruleset, text: str, as_scores: bool) -> int:
    """Of "16 (+3)" and "+3 (16)", the bonus is the one with a sign."""
    parts = [each.strip() for each in _plain(text).rstrip(")").split("(")]
    if rules.die.adds and len(parts) == 2:
        return rating(rules, parts[0] if parts[0].startswith(("+", "-")) else parts[1])
    if len(parts) > 1:
        raise ValueError(text)
    if as_scores and not parts[0].startswith(("+", "-")):
        return (whole(text, 1, MAX_RATING) - 10) // 2
    return rating(rules, text)


def health(text: str) -> int:
    """Also "45 (6d10+12)", "45 hp", and "12/45" for what is left of 45."""
    *left, full = re.sub(r" ?(hp|хп|хит\w*)$", "", _plain(before_brackets(text))).split("/", 1)
    number = whole(full, 1, MAX_HEALTH)
    for each in left:
        whole(each, 0, number)
    return number


def size(rules: Ruleset, text: str) -> int:
    """Of "Medium or Small" and "Large beast", the first word counts."""
    return size_named(rules, bare(text).partition(" ")[0]) or whole(text, 1, MAX_SIZE)


def side(text: str) -> Side:
    sides: tuple[Side, ...] = ("party", "ally", "neutral", "foe")
    for each in sides:
        if bare(text) in listed(SIDES[each]):
            return each
    raise ValueError(text)


def armour(rules: Ruleset, text: str) -> int | str:
    for key, each in rules.armours.items():
        names = {bare(name) for name in (key, *spellings(each.name))}
        if re.sub(r" armou?r$", "", bare(text)) in names:
            return each.armour
    if re.fullmatch(r"[-+\d., ]+(\(.*\))?", _plain(text)) and not re.search(r"\d ?\+", before_brackets(text)):
        return whole(before_brackets(text), 0, MAX_RATING)
    words = {
        spelling: key
        for key, each in (rules.skills | rules.attributes).items()
        for name in spellings(each.name)
        for spelling in (name.lower(), *([name.lower()[:3]] if key in rules.attributes else []))
    }
    formula = reworded(text.strip(), words)
    if re.fullmatch(r"[\d/ ]+", formula):  # "15/17" is two armour classes, and no division
        raise ValueError(text)
    try:
        checked(formula, rating_names(rules))
    except Refusal as refusal:
        raise ValueError(text) from refusal
    return formula


def _metres_in(unit: str) -> float | None:
    return next((metres for words, metres in METRES.items() if re.fullmatch(words, unit)), None)


def length(rules: Ruleset, text: str, heading: str = "") -> float:
    """In positions. A bare number is in the heading's unit, or else the ruleset's."""
    found = re.fullmatch(
        r"(?:walk |ходьба )?(\d{1,5}(?:[.,]\d{1,2})?) ?([^\W\d]+|['′’])?\.?( ?[,;(/] ?[^\d ].*)?",
        _plain(text),
    )
    if not found:
        raise ValueError(text)
    number, own = float(found[1].replace(",", ".")), [bare(each) for each in spellings(rules.unit.name)]
    last = bare(heading).rpartition(" ")[2]
    unit = found[2] or (last if _metres_in(last) or re.fullmatch(CELLS, last) else own[0])
    given, ours = _metres_in(unit), next(filter(None, map(_metres_in, own)), None)
    if unit in own:
        number /= rules.unit.length
    elif given and ours:
        number *= given / ours / rules.unit.length
    elif not re.fullmatch(CELLS, unit):
        raise ValueError(text)
    if number > 10_000:
        raise ValueError(text)
    return round(number, 4)


def weapons(rules: Ruleset, text: str) -> tuple[list[Weapon], list[str]]:
    """Those of the armoury, and the names that it lacks."""
    armoury = {
        bare(name).replace(" ", ""): each.as_weapon(key)
        for key, each in rules.weapons.items()
        for name in (key, *spellings(each.name))
    }
    names = [each.strip() for each in re.split(r"[,;/\n]| (?:and|и|&|\+) ", text) if each.strip()]
    found = [(name, armoury.get(bare(name).replace(" ", ""))) for name in names]
    return [each for _, each in found if each], [name for name, each in found if not each]


def weapon_like(rules: Ruleset, text: str) -> str | None:
    """The key of the armoury's one weapon that is a word of it, as in "Long sword" and "Longsword"."""
    said = " " + re.sub(r"\b(long|short)(?=\w)", r"\1 ", bare(text)) + " "
    own = {key: [bare(name) for name in spellings(each.name)] for key, each in rules.weapons.items()}
    akin = {key: listed(names) for key, names in AKIN.items() if key in rules.weapons}
    for names in (own, akin):
        if found := [key for key in names if any(f" {name} " in said for name in names[key])]:
            return found[0] if len(found) == 1 else None
    return None


def damage(text: str) -> str:
    """Of "5 (1d6+2) piercing", the dice."""
    plain = re.sub(r"(?<![^\W\d])[кд](?=\d)", "d", _plain(text))
    found = re.fullmatch(r"(?:\d+ ?\()?((?:\d*d)?\d+(?: ?[-+] ?(?:\d*d)?\d+)*)\)?(?: [^\W\d]+)*", plain)
    if not found:
        raise ValueError(text)
    try:
        checked(formula := found[1].replace(" ", ""), ())
    except Refusal as refusal:
        raise ValueError(text) from refusal
    return formula
