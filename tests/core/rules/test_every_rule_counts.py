"""Each key of the ruleset, changed alone, changes what happens at the table."""

import contextlib
import re
from random import Random

import pytest
from msgspec import inspect
from msgspec.structs import replace

from battlemat.wording import Wording
from battlemat_core import commands
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.importers import rulesets
from battlemat_core.importers.shipped import from_armoury, new_campaign
from battlemat_core.knowledge.battle import knowledge_of
from battlemat_core.model.aim import Aim
from battlemat_core.model.areas import Area
from battlemat_core.model.ruleset import ListedAction
from battlemat_core.refusal import Refusal
from battlemat_core.rules.areas import ground_under
from battlemat_core.rules.attack import assess, blast_of
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.odds import odds_of
from support.table import command

STANDARD = rulesets.shipped_ruleset("standard")
CAMPAIGN = new_campaign()
# These are words and pictures, or a list to pick from; the windows' tests cover them.
NOT_PLAY = ("name", "icon", "armours", "resources", "damage_types")
# These count only together with others, so they are changed on a row that has the others.
D20 = rulesets.shipped_ruleset("d20")
IN_D20 = {
    ("die", "adds"): False,
    ("hits", "critical_dice"): 3, ("hits", "against_armour"): False, ("hits", "always_misses"): 19,
    ("hits", "always_hits"): 2,
    ("weapons", "sword", "damage_type"): "fire", ("weapons", "sword", "spends"): {"arrows": 1},
    ("conditions", "poisoned", "edge"): 1, ("conditions", "poisoned", "attacked_edge"): 1,
    ("conditions", "poisoned", "roll"): "keeps", ("conditions", "poisoned", "attribute"): "wisdom",
    ("conditions", "poisoned", "skill"): "lore", ("conditions", "poisoned", "needs"): 1,
    ("conditions", "poisoned", "out"): True, ("conditions", "covered", "defends"): "duck",
    **{
        ("actions", "cloud", key): value
        for key, value in {
            "cost": "free", "spends": {"spells": 2}, "target": "cone", "range": 0.1,
            "size": 9, "attribute": "wisdom",
            "skill": "lore", "against": "wisdom", "against_skill": "lore", "needs": 1, "resisted": "none",
            "damage": 1, "damage_type": "fire", "heal": 1, "temporary": 1,
            "inflicts": "prone", "cures": "poisoned",
            "push": 2, "lasts": 1, "keeps": "prone", "innate": False,
        }.items()
    },
}  # fmt: skip


def paths(value, path=()):
    """Every key, those left at their defaults included."""
    kind = rulesets.type_at(path)
    if path and (path[-1] in NOT_PLAY or (path[0], path[-1]) in {(each[0], each[-1]) for each in IN_D20}):
        return
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield from paths(value.get(field.name), (*path, field.name))
    elif isinstance(kind, inspect.DictType) or path == ("sizes",):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value or ()):
            yield from paths(item, (*path, key))
    else:
        yield path


def other_values(path, value):
    kind = rulesets.type_at(path)
    kind = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
    if isinstance(kind, inspect.BoolType):
        return [not value]
    if isinstance(kind, inspect.StrType):
        return ["prone", "wits", "acrobatics", "melee", "hurl", "wrestle", "shoot"]
    if isinstance(kind, inspect.VarTupleType):
        return [(value or [])[1:], [6]]
    return [(value or 0) + step for step in (1, -1, 0.5, -0.5, 3)]


class Evening:
    """A fixed run of play that touches every rule, and what came of it."""

    def __init__(self, rules):
        self.campaign, self.story = CAMPAIGN, []
        self.apply(SetRules(rules))

    def apply(self, command):
        try:
            applied = commands.apply(self.campaign, "first", command, "gm", Random(1))
            self.campaign = applied.campaign
            self.story += [applied.reply, applied.events]
        except Refusal as refusal:
            self.story.append(refusal.reason)

    def do(self, do, **fields):
        self.apply(command(do, **fields))

    def look(self):
        known = knowledge_of(Battlefield(self.campaign, "first"), "gm")
        self.story += [
            known.allowances,
            known.fight,
            [replace(each, sheet=None) for each in known.figures.values()],
        ]

    def weigh(self, id, target, weapon):
        with contextlib.suppress(Refusal):
            attack = assess(Battlefield(self.campaign, "first"), Aim(id=id, target=target, weapon=weapon))
            self.story.append(
                blast_of(Battlefield(self.campaign, "first"), Aim(id=id, target=target, weapon=weapon))
            )
            dice = {key: pool.dice for key, pool in attack.defences.items()}
            self.story += [
                attack.attack.dice,
                dice,
                attack.obstacle and attack.obstacle.facts,
                odds_of(self.campaign.ruleset, attack),
            ]

    def duellists(self, weapons):
        rules = self.campaign.ruleset
        attributes = {key: 3 + 2 * index for index, key in enumerate(rules.attributes)}
        keys = [
            f"{skill}{tail}"
            for skill in rules.skills
            for tail in ("", *(f".{each}" for each in (*rules.specialities, "wits")))
        ]
        skills = {key: index % 13 + index // 14 for index, key in enumerate(keys)}
        self.do("set_board", board="square")
        self.do(
            "add",
            id="ann",
            at=(0.5, 0.5),
            attributes=attributes,
            skills=skills,
            weapons=from_armoury(rules, weapons),
        )
        self.do(
            "add",
            id="bob",
            at=(1.5, 0.5),
            attributes=attributes,
            skills=skills,
            weapons=from_armoury(rules, ["sword", "javelin"]),
        )

    def weapons(self, keys):
        self.duellists([key for key in keys if not STANDARD.weapons[key].innate])
        self.do("add", id="unarmed", at=(0.5, 1.5))
        self.do("add", id="dummy", at=(1.5, 1.5), max_health=99)
        self.do("attack", id="ann", target="dummy", weapon=keys[0], rolls={"attack": 1, "defence": 0})
        self.story.append(self.campaign.battles["first"].tokens["dummy"].conditions)
        self.do("remove", id="dummy")
        for x in (1.5, 16.5, 99.5):
            self.do("place", id="bob", to=(x, 0.5))
            for key in keys:
                self.weigh("ann", "bob", key)
                self.weigh("bob", "ann", key)
                self.weigh("unarmed", "ann", key)

    def condition(self, key):
        self.duellists(["sword"])
        self.do("set_condition", id="ann", condition=key)
        self.do("set_health", id="ann", health=5)
        self.do("start_fight", rolls={"ann": 1, "bob": 0})
        self.weigh("ann", "bob", "sword")
        self.weigh("bob", "ann", "sword")
        self.look()
        self.story.append([self.do("end_turn") for _ in range(3)])

    def d20(self):
        rules, ratings = self.campaign.ruleset, {"attributes": {"wisdom": 9}, "skills": {"lore": 4}}
        self.do("set_board", board="square")
        self.do(
            "add",
            id="ann",
            at=(0.5, 0.5),
            weapons=from_armoury(rules, ["sword"]),
            resources={"spells": 4},
            **ratings,
        )
        for id, x, wisdom in (("bob", 1.5, 1), ("cat", 5.5, 30), ("dan", 6.5, 0)):
            own = {
                "attributes": {"constitution": 30 * (id == "dan"), "wisdom": wisdom},
                "skills": {"lore": 30},
            }
            self.do("add", id=id, at=(x, 0.5), armour=12, max_health=99, resists={"fire": "half"}, **own)
            for key in ("poisoned", "covered"):
                self.do("set_condition", id=id, condition=key)
        self.weigh("ann", "bob", "sword")
        self.weigh("bob", "ann", "fists")
        self.do("attack", id="ann", target="bob", weapon="sword")
        self.do("start_fight", rolls={"ann": 9})
        self.do("give_turn", id="ann")
        self.do("use", id="ann", action="cloud", at=(6, 0.5))
        for _ in range(6):
            self.look()
            self.do("end_turn")

    def sizes(self):
        for size in range(1, 21):
            self.do("add", id=f"size{size}", size=size)
        self.look()

    def room(self):
        self.do("set_board", board="square")
        for id, size in (("a", 5), ("b", 4), ("c", 1)):
            self.do("add", id=id, at=(0.5, 0.5), size=size, side="party")
        self.do("add", id="d", at=(1.5, 0.5), side="party")
        self.do("add", id="e", at=(2.5, 0.5), side="party")
        self.do("add", id="horse", at=(5, 1), size=7, side="party")
        self.do("mount", id="e", on="horse")
        self.do("move", id="b", to=(0.5, 101.5))
        self.do("move", id="horse", to=(9, 5))
        self.do("start_fight", rolls={"d": 4, "a": 0, "b": 0, "e": 0, "horse": 0})
        self.do("move", id="d", to=(3.5, 0.5))
        self.do("set_board", board="scale")
        self.do("place", id="d", to=(2.2, 0.5))
        self.weigh("d", "a", "fists")
        self.look()

    def terrain(self):
        self.duellists(["bow"])
        self.do("place", id="bob", to=(6.5, 0.5))
        self.do("add_wall", points=[(5, -2), (5, 3)], kind="low")
        self.weigh("ann", "bob", "bow")
        self.do("paint_ground", kind="difficult", regions=[{"points": [(0, 0)], "radius": 4}])
        self.do("move", id="ann", to=(2.5, 0.5))
        for shape in ("cone", "line"):
            self.story.append(
                ground_under(Battlefield(self.campaign, "first"), Area(shape, (0, 0), (0, 5))).area
            )

    def tower(self):
        self.duellists(["bow"])
        self.do("place", id="bob", to=(6.5, 0.5))
        for light in ("dim", "dark"):
            self.do("set_light", light=light)
            self.weigh("ann", "bob", "bow")
        self.do("carry_light", id="ann")
        self.do("set_height", id="bob", height=2)
        self.do("place", id="bob", to=(0.5, 0.5))
        self.do("raise_ground", regions=[{"points": [(0, 4)], "radius": 2}], height=1.5)
        self.do("move", id="ann", to=(0.5, 3.5))
        self.do("add_level", id="loft")
        self.do("add_stairs", at=(-2.5, 0.5), level="loft")
        self.do("move", id="ann", to=(-2.5, 0.5), climb=True)
        self.look()

    def turns(self):
        self.duellists(["sword"])
        self.do("add", id="rat", size=1)
        self.do("start_fight", rolls={"ann": 3, "bob": 2, "rat": 1})
        self.story.append([token.initiative for token in self.campaign.battles["first"].tokens.values()])
        for _ in range(4):
            self.do("attack", id="ann", target="bob", weapon="sword", haste=True, rolls={"attack": 0})
        self.look()
        self.do("end_turn")
        self.look()


def story(rules, path):
    evening = Evening(rules)
    match path:
        case ("weapons", key, _):
            evening.weapons([key])
        case ("conditions", key, _):
            evening.condition(key)
        case ("sizes", *_):
            evening.sizes()
        case ("areas", _) | ("hits", "cover_dice") | ("distances", "difficult"):
            evening.terrain()
        case ("light", _) | ("distances", "climb" | "headroom" | "stairs"):
            evening.tower()
        case ("positions" | "distances", _):
            evening.room()
        case ("turn" | "penalties" | "formulas" | "ordinary", *_):
            evening.turns()
        case ("unit", _):
            wording = Wording()
            wording.terms.language.unit = lambda: rules.unit
            return wording.terms.metres(6)
        case _:
            evening.weapons(["sword", "bow", "flask", "javelin", "wrestle"])
    return evening.story


def changed(path):
    for value in other_values(path, rulesets.value_at(rulesets.as_table(STANDARD), path)):
        table = rulesets.as_table(STANDARD)
        rulesets.value_at(table, path[:-1])[path[-1]] = value
        # Two keys cannot change alone: a size that bumps into the next row, and a ranged attack's weapons.
        if path[0] == "sizes":
            table["sizes"] = list({row["size"]: row for row in table["sizes"]}.values())
        for arms in table["weapons"].values() if path[-1] == "ranged" else ():
            arms.setdefault("range", 5)
        with contextlib.suppress(Refusal):
            yield rulesets.from_table(table)


def is_moot(path):
    """A key that this row's other keys leave nothing to do."""
    match path:
        case ("weapons", key, field):
            attack = STANDARD.attacks[STANDARD.weapons[key].attack]
            moot = {
                "type": attack.speciality,
                "damage": attack.holds,
                "range": not attack.ranged,
                "reach": attack.ranged,
                "strikes": STANDARD.weapons[key].blast,
            }
            return bool(moot.get(field))
        case ("conditions", key, "speed"):
            return STANDARD.conditions[key].out
    return path == ("sizes", 0, "size")  # the first row holds for everything below the second


@pytest.mark.parametrize(
    "part",
    [
        key
        for key in STANDARD.__struct_fields__
        if key not in (*NOT_PLAY, "attributes", "skills", "specialities", "wounds", "actions")
    ],
)
def test_every_key_changes_play(part):
    keys = [path for path in paths(rulesets.as_table(STANDARD)) if path[0] == part and not is_moot(path)]
    idle = [
        path for path in keys if all(story(rules, path) == story(STANDARD, path) for rules in changed(path))
    ]
    assert keys
    assert idle == []


@pytest.mark.parametrize("path", IN_D20, ids=".".join)
def test_every_key_of_actions_and_of_the_d20_rules_changes_play(path):
    def played(value=None):
        table = rulesets.as_table(D20) | {
            "skills": {"lore": {"name": "Lore"}},
            "defences": {"duck": {"name": "Duck"}},
        }
        table["actions"]["cloud"]["innate"] = True
        if value is not None:
            rulesets.value_at(table, path[:-1])[path[-1]] = value
        if path == ("die", "adds"):
            table["hits"]["critical"] = 0
        evening = Evening(rulesets.from_table(table))
        evening.d20()
        # An event of an action repeats its rules, which would differ even if nothing else did.
        return re.sub(r"action=Action\(.*?name='cloud'\)", "", str(evening.story))

    assert played(IN_D20[path]) != played() == played()


def test_no_key_of_an_action_is_left_out():
    assert {path[-1] for path in IN_D20 if path[0] == "actions"} == set(ListedAction.__struct_fields__) - {
        "name"
    }
