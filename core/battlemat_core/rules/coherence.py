"""Whether the parts of a ruleset fit one another. Each part's own limits are in its type."""

from collections.abc import Iterable
from itertools import pairwise

from battlemat_core.formulas.reading import checked
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.ruleset import FORMULA_TERMS, Ruleset, Technique
from battlemat_core.refusal import Refusal
from battlemat_core.rules.sheets import ACTION_RESULTS, rating_names


def _check_choice(key: str, value: str | None, known: Iterable[str]) -> None:
    if value is not None and value not in known:
        raise Refusal("bad_rules", "reference", key=key, value=value, known=", ".join(known))


def _check_technique(rules: Ruleset, key: str, technique: Technique) -> None:
    _check_choice(f"{key}.attribute", technique.attribute, rules.attributes)
    _check_choice(f"{key}.skill", technique.skill, rules.skills)


def _check_formulas(rules: Ruleset) -> None:
    hit = ("margin", "natural") if rules.die.adds else ("margin",)
    # By key: the formula, and what it may name beside ratings.
    amounts: dict[str, tuple[int | str, tuple[str, ...]]] = {
        "hits.damage": (rules.hits.damage, ("weapon", *hit, "armour", "critical")),
        "hits.critical": (rules.hits.critical, hit),
        **{f"weapons.{key}.damage": (each.damage, ()) for key, each in rules.weapons.items()},
        **{f"armours.{key}.armour": (each.armour, ()) for key, each in rules.armours.items()},
    }
    for key, condition in rules.conditions.items():
        amounts |= {f"conditions.{key}.{name}": (getattr(condition, name), ()) for name in ("damage", "heal")}
        amounts[f"conditions.{key}.needs"] = condition.needs, ("damage",)
    for key, action in rules.actions.items():
        amounts[f"actions.{key}.needs"] = action.needs, ()
        for name in ("damage", "heal", "temporary"):
            amounts[f"actions.{key}.{name}"] = getattr(action, name), ACTION_RESULTS
    for key, (amount, results) in amounts.items():
        try:
            checked(amount, [*results, *rating_names(rules)])
        except Refusal as fault:
            raise Refusal("bad_rules", fault.case, key=key, **fault.facts) from None


def _check_references(rules: Ruleset) -> None:
    tables: dict[str, Iterable[str]] = {
        **dict.fromkeys(("attribute", "against"), rules.attributes),
        **dict.fromkeys(("skill", "against_skill"), rules.skills),
        **dict.fromkeys(("inflicts", "cures", "keeps"), rules.conditions),
        "damage_type": rules.damage_types,
        "defends": rules.defences,
    }
    for section in ("weapons", "conditions", "actions"):
        for key, row in getattr(rules, section).items():
            for name, known in tables.items():
                _check_choice(f"{section}.{key}.{name}", getattr(row, name, None), known)
            for resource in getattr(row, "spends", ()):
                _check_choice(f"{section}.{key}.spends", resource, rules.resources)


def check_ruleset(rules: Ruleset) -> None:
    sides = len(rules.die.faces)
    if not set(rules.die.again) <= set(range(1, sides + 1)) or 2 * len(set(rules.die.again)) > sides:
        raise Refusal("bad_rules", "again", key="die.again", sides=sides)
    if rules.die.adds and rules.die.again:
        raise Refusal("bad_rules", "again_adds", key="die.again")
    if any(rules.die.faces[face - 1] < 0 for face in rules.die.again):
        raise Refusal("bad_rules", "again_negative", key="die.again")
    if any(a.size >= b.size for a, b in pairwise(rules.sizes)):
        raise Refusal("bad_rules", "ascending", key="sizes")
    terms = [*FORMULA_TERMS, *rules.attributes, *rules.skills]
    for table, keys in (("attributes", rules.attributes), ("skills", rules.skills)):
        for key in keys:
            if "." in key or terms.count(key) > 1:
                raise Refusal("bad_rules", "taken", key=f"{table}.{key}")
    if NO_DEFENCE in rules.defences:
        raise Refusal("bad_rules", "taken", key=f"defences.{NO_DEFENCE}")
    for name in rules.formulas.__struct_fields__:
        for term in getattr(rules.formulas, name):
            _check_choice(f"formulas.{name}", term, terms)
    for key, attack in rules.attacks.items():
        _check_technique(rules, f"attacks.{key}", attack)
        for defence in attack.defences:
            _check_choice(f"attacks.{key}.defences", defence, rules.defences)
    for key, kind in rules.defences.items():
        _check_technique(rules, f"defences.{key}", kind)
        if kind.needs:
            _check_choice(f"defences.{key}.needs", kind.needs, rules.attacks)
    for key, arms in rules.weapons.items():
        _check_choice(f"weapons.{key}.attack", arms.attack, rules.attacks)
        if rules.attacks[arms.attack].ranged and arms.range is None:
            raise Refusal("bad_rules", "missing", key=f"weapons.{key}.range")
    _check_references(rules)
    _check_formulas(rules)
    if not any(arms.innate for arms in rules.weapons.values()):
        raise Refusal("bad_rules", "no_innate", key="weapons")
