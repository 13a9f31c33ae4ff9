"""What the rules editor calls each part of a ruleset."""

from battlemat.wording.phrases import Phrases


class Rulebook(Phrases):
    def mark(self, from_the_book: list[str], cells: int) -> str:
        """A row's "Book" or "House" label. `from_the_book` names the cells that the book states."""
        if not from_the_book or len(from_the_book) == cells:
            return self.tr("Book") if from_the_book else self.tr("House")
        return self.tr("Book: {columns}. The rest: house").format(columns=", ".join(from_the_book).lower())

    def value(self) -> str:
        return self.tr("Value")

    def sections(self) -> dict[str, tuple[str, str]]:
        """Each with its title, and the rules around it that no number changes."""
        return {
            "die": (
                self.tr("Dice and units"),
                self.tr(
                    "House: a roll is a pool of attribute + skill + modifiers, never below 0 dice. The unit "
                    "only labels a position; every length in these rules counts positions."
                ),
            ),
            "positions": (
                self.tr("Positions and movement"),
                self.tr(
                    "Book: figures move only along free positions, with exceptions such as a rider. House: "
                    "whoever is down holds no position, and a mount is larger than its rider and on its "
                    "side or neutral."
                ),
            ),
            "turn": (
                self.tr("Turns, penalties and hits"),
                self.tr(
                    "Book: haste and each defence earn a penalty token. House: a turn is one move and one "
                    "action. Damage is a formula: it may use dice such as 2d6, pool(x) for the successes "
                    "of x dice, min, max, the attacker's ratings, and weapon, margin, armour and critical."
                ),
            ),
            "wounds": (
                self.tr("Wounds"),
                self.tr(
                    "House: at or below a share of full health, such as 0.5, these dice count in all of a "
                    "creature's pools. Of several rows, the worst counts."
                ),
            ),
            "sizes": (
                self.tr("Sizes"),
                self.tr(
                    "Book: size gives one bonus to initiative and to attacks by and against a human. House: "
                    "this table, and that any attacker adds its own bonus and subtracts the target's."
                ),
            ),
            "formulas": (
                self.tr("Derived values"),
                self.tr(
                    "Each value is the sum of these terms times their weights. Book: initiative is a "
                    "contested roll. House: more successes go first, then the higher base, then lot."
                ),
            ),
            "attributes": (
                self.tr("Attributes"),
                self.tr("Renaming one keeps every creature's rating in it."),
            ),
            "skills": (
                self.tr("Skills"),
                self.tr("Book: skills have specialities. House: a skill is 0 unless rated."),
            ),
            "specialities": (
                self.tr("Specialities"),
                self.tr("House: a speciality that is not rated has its skill's rating."),
            ),
            "attacks": (
                self.tr("Attacks"),
                self.tr(
                    "With no speciality, the weapon's type is taken. The melee attack's skill is cut off in "
                    "our text of the book, and is inferred from the block's."
                ),
            ),
            "defences": (
                self.tr("Defences"),
                self.tr(
                    "House: unless someone chooses, the defence with the most dice is used, and none if it "
                    "has no dice."
                ),
            ),
            "weapons": (
                self.tr("Weapons"),
                self.tr(
                    "Creatures that took a weapon from this list follow its changes. Nobody blocks with an "
                    "innate one."
                ),
            ),
            "armours": (self.tr("Armour"), self.tr("The list that a new party chooses from.")),
            "conditions": (
                self.tr("Conditions"),
                self.tr(
                    "House: a condition counts down at the end of each of its bearer's turns, but for the "
                    "turn in which it was gained."
                ),
            ),
        }

    def rule(self, key: str) -> str:
        return {
            "name": self.tr("Name of these rules"),
            "die.faces": self.tr("Successes for each face of a die, from 1 up (−1 cancels one)"),
            "die.again": self.tr("Faces that add another die"),
            "die.adds": self.tr("One die is rolled, and the ratings are added to it"),
            "hits.critical_dice": self.tr("A critical hit rolls the weapon's dice this many times"),
            "hits.against_armour": self.tr("Nobody defends: the attack must reach the target's armour"),
            "hits.always_misses": self.tr("The face that always misses"),
            "hits.always_hits": self.tr("The face that always hits"),
            "unit.length": self.tr("One position is this long"),
            "unit.name": self.tr("in this unit"),
            "ordinary.size": self.tr("Size of an adult human"),
            "ordinary.attribute": self.tr("Attributes of an ordinary adult"),
            "positions.threshold": self.tr("A position holds one creature at most of this size or more"),
            "positions.capacity": self.tr("Smaller creatures share while their sizes add up to"),
            "positions.party_passes_in_fights": self.tr("The party passes through itself in fights too"),
            "distances.diagonal": self.tr("Cost of a diagonal step on squares"),
            "distances.difficult": self.tr("Difficult ground costs this many times as much"),
            "hits.cover_dice": self.tr("Dice against a target in cover"),
            "areas.cone_angle": self.tr("Angle of a cone template, in degrees"),
            "areas.line_width": self.tr("Width of a line template"),
            "distances.route_limit": self.tr("Longest route that is looked for"),
            "distances.reach": self.tr("Reach of melee and wrestling"),
            "distances.mount_reach": self.tr("Reach for mounting and dismounting"),
            "distances.tape_slack": self.tr("Slack in reach on a map to scale"),
            "turn.actions": self.tr("Actions in a turn"),
            "turn.hastes": self.tr("Hastes in a turn"),
            "penalties.dice": self.tr("Dice for each penalty token"),
            "penalties.for_haste": self.tr("Penalty tokens for a haste"),
            "penalties.for_defence": self.tr("Penalty tokens for a defence"),
            "penalties.dropped": self.tr("Penalty tokens dropped as a turn starts (0 drops all)"),
            "hits.margin": self.tr("Least margin of successes that hits"),
            "hits.damage": self.tr("Damage of a hit"),
            "hits.critical": self.tr("A hit is critical if (such as: margin >= 3)"),
            "hits.range_steps": self.tr("A weapon carries this many times its range"),
            "hits.range_dice": self.tr("Dice for each further range begun"),
        }[key]

    def column(self, section: str, key: str) -> str:
        special = {
            "sizes.size": self.tr("From size"),
            "conditions.attack": self.tr("Attack dice"),
            "conditions.damage": self.tr("Damage a turn"),
            "conditions.speed": self.tr("Speed factor"),
        }
        return (
            special.get(f"{section}.{key}")
            or {
                "name": self.tr("Name"),
                "base": self.tr("Base"),
                "size": self.tr("Size"),
                "size_bonus": self.tr("Size bonus"),
                "bonus": self.tr("Bonus"),
                "width": self.tr("Width"),
                "health": self.tr("Health"),
                "speed": self.tr("Speed"),
                "initiative": self.tr("Initiative"),
                "attribute": self.tr("Attribute"),
                "skill": self.tr("Skill"),
                "speciality": self.tr("Speciality"),
                "defences": self.tr("Defences"),
                "ranged": self.tr("Ranged"),
                "holds": self.tr("Takes hold"),
                "needs": self.tr("Needs a weapon for"),
                "attack": self.tr("Attack"),
                "type": self.tr("Type"),
                "damage": self.tr("Damage"),
                "range": self.tr("Range"),
                "reach": self.tr("Reach"),
                "blast": self.tr("Blast radius"),
                "innate": self.tr("Innate"),
                "armour": self.tr("Armour"),
                "icon": self.tr("Icon"),
                "defence": self.tr("Defence dice"),
                "attacked": self.tr("Attackers' dice"),
                "rounds": self.tr("Rounds"),
                "heal": self.tr("Heals a turn"),
                "inflicts": self.tr("Inflicts"),
                "at": self.tr("Share of full health"),
                "dice": self.tr("Dice"),
            }[key]
        )
