"""Which field of a sheet each column of a table holds."""

import re
from collections.abc import Sequence

from battlemat_core.importers.lists.words import ATTRIBUTES, HEADINGS, bare, listed, spellings
from battlemat_core.model.ruleset import Ruleset

# A field is a key of HEADINGS, "attributes:KEY", "skills:KEY", "saves:KEY", or one of these.
OTHER, SKIP = "other", "skip"
REPEATABLE = ("weapons", "notes", OTHER, SKIP)
Vocabulary = dict[str, str]  # the field of each heading


def vocabulary(rules: Ruleset | None) -> Vocabulary:
    known: Vocabulary = {}

    def learn(field: str, names: Sequence[str]) -> None:
        for name in names:
            known.setdefault(bare(name), field)

    if rules:
        for key, attribute in rules.attributes.items():
            names = [*spellings(attribute.name), key, *listed(ATTRIBUTES.get(key, key))]
            forms = ("{}", "{} score", "{} mod", "{} modifier", "мод {}", "{} мод")
            learn(f"attributes:{key}", [form.format(name) for form in forms for name in names])
            forms = ("{} save", "save {}", "{} saving throw", "спасбросок {}", "спас {}", "{} спас")
            learn(f"saves:{key}", [form.format(name) for form in forms for name in names])
        for key, skill in rules.skills.items():
            learn(f"skills:{key}", [*spellings(skill.name), key])
    for field, headings in HEADINGS.items():
        learn(field, listed(headings))
    for key, speciality in rules.specialities.items() if rules else ():
        assert rules
        names = [*spellings(speciality.name), key]
        for skill_key, skill in rules.skills.items():
            both = [f"{first} {name}" for first in (*spellings(skill.name), skill_key) for name in names]
            learn(f"skills:{skill_key}.{key}", both)
        if owner := _skill_of(rules, key):
            learn(f"skills:{owner}.{key}", names)
    known.pop("", None)
    return known


def _skill_of(rules: Ruleset, speciality: str) -> str | None:
    techniques = (
        *(
            each
            for each in (*rules.attacks.values(), *rules.defences.values())
            if each.speciality == speciality
        ),
        *(rules.attacks[each.attack] for each in rules.weapons.values() if each.type == speciality),
    )
    return next((each.skill for each in techniques if each.skill), None)


def known_as(known: Vocabulary, heading: str) -> str | None:
    """Its spelling in the vocabulary. A unit or a number may follow, as in "Speed, ft" and "Weapon 2"."""
    if len(heading) > 200:
        return None
    if (whole := bare(heading)) in known:
        return whole
    start = re.sub(r" \d$", "", bare(re.split(r"[(\[,]", heading)[0]))
    # "Melee (whips)" is not Melee, nor "HP (temp)" the hit points.
    is_other = known.get(start, "").startswith("skills:") or re.search("temp|врем|dice|кост", whole)
    return start if start in known and not is_other else None


def fields_in(known: Vocabulary, cells: Sequence[str]) -> set[str]:
    return {known[word] for cell in cells if (word := known_as(known, cell))}


def matched(known: Vocabulary, headings: Sequence[str]) -> list[str]:
    words, order = [known_as(known, each) for each in headings], list(known)
    fields = [OTHER] * len(headings)
    for _, column, word in sorted((order.index(word), at, word) for at, word in enumerate(words) if word):
        if known[word] in REPEATABLE or known[word] not in fields:
            fields[column] = known[word]
    return fields
