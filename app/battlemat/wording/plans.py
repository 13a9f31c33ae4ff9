"""What the tactician means to do, and why."""

from collections.abc import Sequence

from battlemat.wording.phrases import Language, Phrases
from battlemat.wording.terms import Terms
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.tactics.forecast import Part
from battlemat_core.tactics.intent import Why


class PlanWords(Phrases):
    def __init__(self, language: Language, terms: Terms) -> None:
        super().__init__(language)
        self._terms = terms

    def why(self, why: Why) -> str:
        reasons: dict[Why, str] = {
            "only_target": self.tr("The only enemy in sight"),
            "finishes": self.tr("This is likely to drop the target"),
            "gangs_up": self.tr("Ganging up on one target"),
            "most_dangerous": self.tr("The most dangerous enemy within reach"),
            "best_odds": self.tr("The best odds within reach"),
            "catches_most": self.tr("It catches the most enemies, and no friend"),
            "heals": self.tr("Badly hurt, and worth healing"),
            "revives": self.tr("Gets a fallen friend up"),
            "helps": self.tr("Helps a friend who is hard pressed"),
            "guards": self.tr("Looks to its own safety"),
            "closes_in": self.tr("Closes in on the nearest enemy"),
            "takes_aim": self.tr("Moves for a better aim"),
            "opens_door": self.tr("Opens the door that is in the way"),
            "takes_stairs": self.tr("Takes the stairs"),
            "flies": self.tr("Changes height to get at its enemy"),
            "follows": self.tr("Goes to where an enemy was last seen"),
            "searches": self.tr("Sees nobody, and searches"),
            "gets_up": self.tr("Gets up, in place of a move"),
            "keeps_back": self.tr("Keeps back from a close fight"),
            "takes_cover": self.tr("Takes cover from an enemy who shoots"),
            "leaves_area": self.tr("Gets out of a harmful area"),
            "flees": self.tr("Is badly hurt, and runs"),
            "gets_away": self.tr("Has got away, and leaves the fight"),
            "is_blocked": self.tr("Waits: others are in the way"),
            "holds_back": self.tr("Waits: it is where it wants to be"),
            "cannot_reach": self.tr("Waits: there is no way to an enemy"),
            "cannot_hurt": self.tr("Waits: it has nothing that can hurt an enemy in sight"),
            "cannot_move": self.tr("Cannot move, and has nobody within reach"),
            "sees_nobody": self.tr("Waits: its side sees no enemy"),
            "is_neutral": self.tr("Is neutral, and stays out of it"),
            "is_spent": self.tr("Has nothing left to do in this turn"),
            "is_off_the_map": self.tr("Is not on the map"),
        }
        return reasons[why]

    def means(self, rules: Ruleset, part: Part) -> str:
        if part.weapon:
            return self._terms.weapon(rules, part.weapon)
        return self._terms.action(rules, part.action) if part.action else ""

    def odds(self, rules: Ruleset, parts: Sequence[Part]) -> str:
        """Of one creature's part in full, or of several on one target in short."""
        terms, first, words = self._terms, parts[0], list[str]()
        if (attacks := sum(each.attacks for each in parts)) > 1:
            words.append(self.tr("{count} attacks").format(count=attacks))
        if first.area:
            words.append(
                self.tr("{count} in the area").format(count=len({id for each in parts for id in each.caught}))
            )
        if first.odds and len(parts) == 1:
            words.append(self.tr("{chance} to hit").format(chance=terms.chance(first.odds.hit)))
        elif first.chance is not None and len(parts) == 1:
            words.append(self.tr("{chance} to work").format(chance=terms.chance(first.chance)))
        if damage := sum(each.odds.damage for each in parts if each.odds):
            is_summed = attacks > 1 or len(parts) > 1
            text = self.tr("mean damage {damage} in all") if is_summed else self.tr("mean damage {damage}")
            words.append(text.format(damage=self.number(damage)))
        if first.odds and first.odds.drop >= 0.005 and len(parts) == 1:
            words.append(
                self.tr("{chance} to drop").format(chance=terms.chance(first.odds.drop, first.odds.is_exact))
            )
        if hastes := sum(each.hastes for each in parts):
            words.append(self.tr("haste ×{count}").format(count=hastes))
        return " · ".join(words)
