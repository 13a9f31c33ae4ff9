"""Which fields each page of the rules editor has, and which of them mean something given the others."""

from typing import NamedTuple

from battlemat.gm.rules.damage_choices import DamageChoices
from battlemat.wording import Wording
from battlemat_core.importers.rulesets import KeyPath, key_of
from battlemat_core.model.ruleset import FORMULA_TERMS, Ruleset

Row = str | int | None
# Fields that name a row of another list.
REFERENCES = {
    **dict.fromkeys(("attribute", "against"), "attributes"),
    **dict.fromkeys(("skill", "against_skill"), "skills"),
    **dict.fromkeys(("inflicts", "cures", "keeps"), "conditions"),
    **dict.fromkeys(("speciality", "type"), "specialities"),
    "damage_type": "damage_types",
    "defends": "defences",
}
SINGLE = ("die", "hits", "turn", "positions", "light")  # the other pages are lists
NAMELESS = ("wounds", "sizes", "formulas")


class Line(NamedTuple):
    path: KeyPath
    is_shown: bool = True

    @property
    def field(self) -> str:
        """As the wording knows it: without the row, and without the resource that is spent."""
        return f"{self.path[0]}.{self.path[min(2, len(self.path) - 1)]}"

    @property
    def refers_to(self) -> str | None:
        if len(self.path) != 3 or self.path[0] == "formulas":
            return None
        is_attack = self.field in ("weapons.attack", "defences.needs")
        return "attacks" if is_attack else REFERENCES.get(str(self.path[2]))


def names_in(rules: Ruleset, section: str, wording: Wording) -> dict[str, str]:
    return {key: wording.terms.name(row.name) for key, row in getattr(rules, section).items()}


def rows_of(rules: Ruleset, section: str, wording: Wording) -> dict[Row, str]:
    book = wording.rulebook
    match section:
        case "wounds":
            return {index: book.wound(row.at, row.dice) for index, row in enumerate(rules.wounds)}
        case "sizes":
            return {index: book.size(row.size) for index, row in enumerate(rules.sizes)}
        case "formulas":
            return {key: book.labels(rules)[f"formulas.{key}"] for key in rules.formulas.__struct_fields__}
    return {None: ""} if section in SINGLE else {**names_in(rules, section, wording)}  # type: ignore[dict-item]


def lines_of(rules: Ruleset, section: str, row: Row) -> list[Line]:
    if row is None:
        shown = _single(rules, section)
        return [Line(tuple(key.split(".")), bool(is_shown)) for key, is_shown in shown.items()]
    if section == "formulas":
        return [Line((section, row, term)) for term in (*FORMULA_TERMS, *rules.attributes, *rules.skills)]
    entry, lines = getattr(rules, section)[row], []
    shown = _listed(rules, section, row) or dict.fromkeys(entry.__struct_fields__, True)
    for name, is_shown in shown.items():
        line = Line((section, row, name), bool(is_shown))
        if name == "spends":
            lines += [Line((*line.path, key)) for key in rules.resources]
        elif line.refers_to:
            # What a field names cannot be removed from its list, so such a field is never hidden.
            has_choice = is_shown and getattr(rules, line.refers_to)
            lines.append(line._replace(is_shown=bool(has_choice or getattr(entry, name))))
        else:
            lines.append(line)
    return lines


def _all(names: str, is_shown: object = True) -> dict[str, object]:
    return dict.fromkeys(names.split(), is_shown)


def _single(rules: Ruleset, section: str) -> dict[str, object]:
    die, hits = rules.die, rules.hits
    match section:
        case "die":
            return {
                **_all("name die.adds die.sides"),
                "die.faces": not die.adds or die.faces != tuple(range(1, len(die.faces) + 1)),
                "die.again": not die.adds,
            }
        case "hits":
            choices = DamageChoices.of(hits.damage) or DamageChoices()
            return {
                **_all("hits.against_armour hits.margin"),
                **_all("hits.always_misses hits.always_hits", die.adds),
                "hits.with_margin": True,
                "hits.rolled": not die.adds or choices.rolled,
                "hits.with_armour": not hits.against_armour or choices.with_armour,
                "hits.rolled_armour": choices.rolled_armour or (choices.with_armour and not die.adds),
                **_all("hits.doubled hits.damage hits.critical"),
                "hits.critical_dice": hits.critical,
                "hits.range_steps": True,
                "hits.range_dice": hits.range_steps > 1,
                "hits.cover_dice": True,
            }
        case "light":
            return _all("light.dim_dice light.dark_dice light.torch_bright light.torch_dim")
        case "turn":
            return {
                **_all("turn.actions turn.hastes penalties.dice"),
                "penalties.for_haste": rules.has_penalties and rules.turn.hastes,
                "penalties.for_defence": rules.has_penalties and not hits.against_armour,
                "penalties.dropped": rules.has_penalties,
            }
    return _all(
        "unit.length unit.name ordinary.size ordinary.attribute positions.threshold positions.capacity "
        "positions.party_passes_in_fights distances.diagonal distances.difficult distances.route_limit "
        "distances.reach distances.mount_reach distances.tape_slack areas.cone_angle areas.line_width "
        "distances.climb distances.headroom distances.stairs"
    )


def _listed(rules: Ruleset, section: str, row: Row) -> dict[str, object] | None:
    """None where every field is always shown."""
    each, is_defended = getattr(rules, section)[row], not rules.hits.against_armour
    match section:
        case "weapons":
            attack = rules.attacks[each.attack]
            return {
                **_all("name attack"),
                "type": attack.skill and not attack.speciality,
                "bonus": True,
                **_all("damage damage_type", not attack.holds),
                "range": attack.ranged,
                "reach": not attack.ranged,
                "blast": attack.ranged or each.blast,
                "strikes": not each.blast,
                **_all("inflicts spends innate"),
            }
        case "actions":
            is_rolled = each.user_rolls or each.targets_roll
            return {
                **_all("name innate cost spends target"),
                "range": each.target in ("creature", "circle", "square"),
                **_all("size lasts", each.is_area),
                "keeps": each.is_area and each.lasts,
                **_all("attribute skill"),
                **_all("against against_skill", each.target != "self"),
                "needs": is_rolled,
                "damage": True,
                "damage_type": each.damage,
                "resisted": each.damage and each.targets_roll,
                **_all("heal temporary inflicts cures"),
                "push": each.target != "self" or each.push,
            }
        case "conditions":
            return {
                **_all("name icon rounds out invisible attack"),
                "edge": rules.die.adds,
                "defence": True,
                "defends": each.defence and is_defended,
                "attacked": True,
                "attacked_edge": rules.die.adds,
                **_all("speed damage heal roll"),
                **_all("attribute skill needs", each.roll),
            }
        case "attacks":
            return {
                **_all("name attribute skill"),
                "speciality": each.skill,
                "defences": each.defences or (is_defended and rules.defences),
                **_all("ranged holds"),
            }
        case "defences":
            return {**_all("name attribute skill"), "speciality": each.skill, "needs": True}
    return None


def label_of(rules: Ruleset, line: Line, labels: dict[str, str], wording: Wording) -> str:
    last = str(line.path[-1])
    if len(line.path) == 4:
        return labels["spends"].format(resource=wording.terms.resource(rules, last))
    if line.path[0] == "formulas" and last not in FORMULA_TERMS:
        return wording.terms.name((rules.attributes | rules.skills)[last].name)
    return labels.get(line.field) or labels[last]


def place_of(rules: Ruleset, key: str, wording: Wording) -> str:
    """Where in the editor a key of a ruleset's file is, such as "Weapons › Bow › Range"."""
    titles, labels = wording.rulebook.sections(), wording.rulebook.labels(rules)
    place = titles.get(key.partition(".")[0], "")
    for section, title in titles.items():
        for row, name in rows_of(rules, section, wording).items():
            if row is not None and not f"{key}.".startswith(f"{key_of((section, row))}."):
                continue
            place = place if row is None else f"{title} › {name}"
            for line in lines_of(rules, section, row):
                if key == (own := key_of(line.path)) or key.startswith((f"{own}.", f"{own}[")):
                    return " › ".join(filter(None, (title, name, label_of(rules, line, labels, wording))))
    return place
