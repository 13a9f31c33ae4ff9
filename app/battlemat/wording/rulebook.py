"""What the rules editor calls each part of a ruleset."""

from battlemat.wording.phrases import Phrases
from battlemat_core.model.ruleset import Ruleset


class Rulebook(Phrases):
    def mark(self, is_book: bool) -> str:
        return self.tr("Book") if is_book else self.tr("House")

    def sections(self) -> dict[str, str]:
        return {
            "die": self.tr("Dice"),
            "hits": self.tr("Hits and damage"),
            "wounds": self.tr("Wounds"),
            "turn": self.tr("Turns and penalties"),
            "weapons": self.tr("Weapons"),
            "armours": self.tr("Armour"),
            "actions": self.tr("Actions"),
            "conditions": self.tr("Conditions"),
            "resources": self.tr("Resources"),
            "damage_types": self.tr("Types of damage"),
            "attributes": self.tr("Attributes"),
            "skills": self.tr("Skills"),
            "specialities": self.tr("Specialities"),
            "attacks": self.tr("Attacks"),
            "defences": self.tr("Defences"),
            "formulas": self.tr("Derived values"),
            "sizes": self.tr("Sizes"),
            "positions": self.tr("Map and movement"),
            "light": self.tr("Light"),
        }

    def about(self, rules: Ruleset, section: str) -> str:
        """What a page is for, and the rules around it that no number changes."""
        general = {
            "die": self.tr("A roll is one die plus attribute, skill and modifiers."),
            "hits": self.tr("Tick what your table does, or type a formula of your own."),
            "wounds": self.tr(
                "A wounded creature takes a penalty on all its rolls. Of several steps, the worst counts."
            ),
            "turn": self.tr("A turn is one move and its actions."),
            "weapons": self.tr("Creatures that took a weapon from this list follow its changes."),
            "armours": self.tr("The list that a new party chooses from."),
            "actions": self.tr(
                "What a creature can do beside attacking. Those that took an action from this list follow"
                " its changes."
            ),
            "conditions": self.tr(
                "House: a condition counts down at the end of each of its bearer's turns, but for the "
                "turn in which it was gained."
            ),
            "resources": self.tr("Weapons and actions spend these, and a rest restores them."),
            "damage_types": self.tr("A creature's sheet says which of these it resists."),
            "attributes": self.tr("Renaming one keeps every creature's rating in it."),
            "skills": self.tr("Book: skills have specialities. House: a skill is 0 unless rated."),
            "specialities": self.tr("House: a speciality that is not rated has its skill's rating."),
            "attacks": self.tr("What is rolled to attack. Each weapon uses one of these."),
            "defences": self.tr(
                "House: unless someone chooses, the defence with the most dice is used, and none if it "
                "has no dice."
            ),
            "formulas": self.tr("Each value is the sum of these terms times their weights."),
            "sizes": self.tr("An attacker adds the bonus of its own size, and subtracts the target's."),
            "positions": self.tr(
                "Book: figures move only along free positions, with exceptions such as a rider. House: "
                "whoever is down holds no position, and a mount is larger than its rider and on its "
                "side or neutral."
            ),
            "light": self.tr(
                "House: within a creature's dark sight, darkness counts as dim light, and dim as bright."
            ),
        }
        of_pools = {
            "die": self.tr("A roll is a pool of attribute + skill + modifiers, never below 0 dice."),
            "turn": self.tr(
                "Book: haste and each defence earn a penalty token. House: a turn is one move and its "
                "actions."
            ),
            "formulas": self.tr(
                "Each value is the sum of these terms times their weights. Book: initiative is a "
                "contested roll. House: more successes go first, then the higher base, then lot."
            ),
            "sizes": self.tr(
                "Book: size gives one bonus to initiative and to attacks by and against a human. House: "
                "this table, and that any attacker adds its own bonus and subtracts the target's."
            ),
        }
        return (general if rules.die.adds else general | of_pools)[section]

    def labels(self, rules: Ruleset) -> dict[str, str]:
        """By "part.field", or by the field alone where it reads the same everywhere."""
        adds = rules.die.adds
        return {
            "name": self.tr("Name"),
            "attribute": self.tr("Attribute"),
            "skill": self.tr("Skill"),
            "speciality": self.tr("Speciality"),
            "damage": self.tr("Damage"),
            "damage_type": self.tr("Type of damage"),
            "range": self.tr("Range"),
            "innate": self.tr("Everyone has it"),
            "inflicts": self.tr("Gives the condition"),
            "spends": self.tr("Spends: {resource}"),
            "needs": self.tr("Total needed") if adds else self.tr("Successes needed"),
            "die.adds": self.tr("A roll is"),
            "die.sides": self.tr("Sides of the die"),
            "die.faces": self.tr("What each face is worth") if adds else self.tr("Successes on each face"),
            "die.again": self.tr("Faces that add another die"),
            "hits.against_armour": self.tr("An attack is rolled against"),
            "hits.margin": self.tr("Least margin that hits"),
            "hits.always_misses": self.tr("The face that always misses"),
            "hits.always_hits": self.tr("The face that always hits"),
            "hits.with_margin": self.tr("The margin adds to damage"),
            "hits.rolled": self.tr("Damage is rolled as a pool"),
            "hits.with_armour": self.tr("Armour lessens damage"),
            "hits.rolled_armour": self.tr("Armour is rolled as a pool"),
            "hits.doubled": self.tr("A critical hit doubles the weapon"),
            "hits.damage": self.tr("Damage of a hit"),
            "hits.critical": self.tr("A hit is critical if"),
            "hits.critical_dice": self.tr("It rolls the weapon's dice this many times"),
            "hits.range_steps": self.tr("A weapon carries this many times its range"),
            "hits.range_dice": self.tr("Modifier for each further range begun"),
            "hits.cover_dice": self.tr("Modifier against a target in cover"),
            "wounds.at": self.tr("Health is at or below"),
            "wounds.dice": self.tr("Modifier to all rolls"),
            "turn.actions": self.tr("Actions in a turn"),
            "turn.hastes": self.tr("Hastes in a turn"),
            "penalties.dice": self.tr("Modifier for each penalty token"),
            "penalties.for_haste": self.tr("Penalty tokens for a haste"),
            "penalties.for_defence": self.tr("Penalty tokens for a defence"),
            "penalties.dropped": self.tr("Penalty tokens dropped as a turn starts (0 drops all)"),
            "weapons.attack": self.tr("Attack"),
            "weapons.type": self.tr("Speciality"),
            "weapons.bonus": self.tr("Modifier to hit"),
            "weapons.strikes": self.tr("Strikes for one action"),
            "weapons.reach": self.tr("Reach"),
            "weapons.blast": self.tr("Blast radius"),
            "armours.armour": self.tr("Armour class") if rules.hits.against_armour else self.tr("Armour"),
            "actions.cost": self.tr("It takes"),
            "actions.target": self.tr("It acts on"),
            "actions.size": self.tr("Size of the area"),
            "actions.attribute": self.tr("The user rolls the attribute"),
            "actions.skill": self.tr("The user rolls the skill"),
            "actions.against": self.tr("Each target rolls the attribute"),
            "actions.against_skill": self.tr("Each target rolls the skill"),
            "actions.resisted": self.tr("One who resists takes"),
            "actions.heal": self.tr("Healing"),
            "actions.temporary": self.tr("Temporary health"),
            "actions.cures": self.tr("Ends the condition"),
            "actions.push": self.tr("Pushes away by"),
            "actions.lasts": self.tr("The area stays for, in rounds"),
            "actions.keeps": self.tr("Only while its user has"),
            "conditions.icon": self.tr("Icon"),
            "conditions.rounds": self.tr("Lasts, in rounds"),
            "conditions.out": self.tr("Its bearer is out of the fight"),
            "conditions.invisible": self.tr("Its bearer is invisible"),
            "conditions.attack": self.tr("Modifier to its attacks"),
            "conditions.edge": self.tr("It attacks with"),
            "conditions.defence": self.tr("Modifier to its armour class")
            if rules.hits.against_armour
            else self.tr("Modifier to its defence"),
            "conditions.defends": self.tr("Which defence"),
            "conditions.attacked": self.tr("Modifier to attacks on it"),
            "conditions.attacked_edge": self.tr("It is attacked with"),
            "conditions.speed": self.tr("Speed factor"),
            "conditions.damage": self.tr("Damage a turn"),
            "conditions.heal": self.tr("Heals a turn"),
            "conditions.roll": self.tr("Its bearer rolls"),
            "resources.full": self.tr("A sheet starts with"),
            "attacks.defences": self.tr("Defences"),
            "attacks.ranged": self.tr("Ranged"),
            "attacks.holds": self.tr("Takes hold, and does no damage"),
            "defences.needs": self.tr("Needs a weapon for"),
            "formulas.health": self.tr("Hit points") if rules.hits.against_armour else self.tr("Health"),
            "formulas.speed": self.tr("Speed"),
            "formulas.initiative": self.tr("Initiative"),
            "formulas.base": self.tr("Base"),
            "formulas.size": self.tr("Size"),
            "formulas.size_bonus": self.tr("Size bonus"),
            "sizes.size": self.tr("From size"),
            "sizes.bonus": self.tr("Bonus"),
            "sizes.width": self.tr("Width in positions"),
            "unit.length": self.tr("One position is this long"),
            "unit.name": self.tr("Unit of length"),
            "ordinary.size": self.tr("Size of an adult human"),
            "ordinary.attribute": self.tr("Attributes of an ordinary adult"),
            "positions.threshold": self.tr("A position holds one creature at most of this size or more"),
            "positions.capacity": self.tr("Smaller creatures share while their sizes add up to"),
            "positions.party_passes_in_fights": self.tr("The party passes through itself in fights too"),
            "distances.diagonal": self.tr("Cost of a diagonal step on squares"),
            "distances.difficult": self.tr("Difficult ground costs this many times as much"),
            "distances.route_limit": self.tr("Longest route that is looked for"),
            "distances.reach": self.tr("Reach of melee and wrestling"),
            "distances.mount_reach": self.tr("Reach for mounting and dismounting"),
            "distances.tape_slack": self.tr("Slack in reach on a map to scale"),
            "distances.climb": self.tr("Highest step that can be walked up or down"),
            "distances.headroom": self.tr("Height between two creatures over one spot"),
            "distances.stairs": self.tr("Cost of taking stairs"),
            "light.dim_dice": self.tr("Modifier against a target in dim light"),
            "light.dark_dice": self.tr("Modifier against a target in the dark"),
            "light.torch_bright": self.tr("A torch is bright as far as"),
            "light.torch_dim": self.tr("A torch is dim as far as"),
            "areas.cone_angle": self.tr("Angle of a cone template, in degrees"),
            "areas.line_width": self.tr("Width of a line template"),
        }

    def headings(self) -> dict[str, str]:
        """By the field that each stands above."""
        return {
            "hits.with_margin": self.tr("Damage"),
            "hits.range_steps": self.tr("Range and cover"),
            "actions.cost": self.tr("Cost"),
            "actions.target": self.tr("Targets"),
            "actions.attribute": self.tr("Check"),
            "actions.damage": self.tr("Effects"),
            "conditions.attack": self.tr("For its bearer"),
            "ordinary.size": self.tr("Creatures"),
            "distances.diagonal": self.tr("Distances"),
            "distances.climb": self.tr("Height and levels"),
        }

    def hints(self, rules: Ruleset) -> dict[str, str]:
        amount = self.tr("A number, or a formula such as 2d6 + 1")
        return {
            "die.faces": "" if rules.die.adds else self.tr("−1 under a face makes it cancel a success."),
            "penalties.dice": self.tr("With 0 there are no penalty tokens."),
            "hits.damage": self.tr(
                "A formula may use dice such as 2d6, the attacker's ratings, and: {words}."
            ),
            "actions.damage": self.tr(
                "Damage and healing may use dice such as 2d6, the user's ratings, and: {words}."
            ),
            "actions.size": self.tr("A circle's radius, a square's side, or the length of a cone or a line."),
            "actions.range": self.tr(
                "If empty, a creature must be within reach, and an area is round the user."
            ),
            "actions.needs": self.tr("Where both roll, this is the margin that the user needs."),
            "conditions.rounds": self.tr("If empty, it lasts until it is taken off."),
            "weapons.damage": amount,
            "armours.armour": amount,
        }

    def choices(self) -> dict[str, dict[object, str]]:
        edges: dict[object, str] = {
            0: self.tr("One die"),
            1: self.tr("Better of two"),
            -1: self.tr("Worse of two"),
        }
        return {
            "die.adds": {False: self.tr("A pool, counting successes"), True: self.tr("One die plus a bonus")},
            "hits.against_armour": {
                False: self.tr("The target's defence roll"),
                True: self.tr("The target's armour class"),
            },
            "actions.cost": {
                "action": self.tr("One action"),
                "haste": self.tr("One haste"),
                "free": self.tr("No action"),
            },
            "actions.target": {
                "creature": self.tr("One creature"),
                "self": self.tr("Its user"),
                "circle": self.tr("All in a circle"),
                "cone": self.tr("All in a cone"),
                "line": self.tr("All in a line"),
                "square": self.tr("All in a square"),
            },
            "actions.resisted": {
                "none": self.tr("None of the damage"),
                "half": self.tr("Half of the damage"),
            },
            "conditions.edge": edges,
            "conditions.attacked_edge": edges,
            "conditions.roll": {
                None: "—",
                "ends": self.tr("Each turn, to end it"),
                "keeps": self.tr("When hurt, to keep it"),
            },
        }

    def nothing(self, field: str) -> str:
        """What a choice that is left empty stands for."""
        return {
            "attacks.speciality": self.tr("That of the weapon"),
            "defences.speciality": self.tr("That of the weapon"),
            "conditions.defends": self.tr("Every defence"),
        }.get(field, "—")

    def criticals(self, rules: Ruleset) -> dict[int | str, str]:
        """Ready-made formulas, each with what it means."""
        sides, found = len(rules.die.faces), dict[int | str, str]({0: self.tr("No critical hits")})
        if rules.die.adds:
            found[f"natural = {sides}"] = self.tr("The highest face")
            found[f"natural >= {sides - 1}"] = self.tr("The two highest faces")
        for least in (5, 10) if rules.die.adds else (2, 3, 4, 5):
            found[f"margin >= {least}"] = self.tr("A margin of {number} or more").format(number=least)
        return found

    def wound(self, share: float, dice: int) -> str:
        return f"≤ {self.number(share * 100, 1)}%:  {self.number(dice)}"

    def size(self, size: int) -> str:
        return self.tr("From size {size}").format(size=size)

    def in_use(self, name: str, place: str) -> str:
        return self.tr("“{name}” is in use: {place}. Change that first.").format(name=name, place=place)
