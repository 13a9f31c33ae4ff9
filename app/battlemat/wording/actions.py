"""Actions and their results, in words."""

from battlemat.wording.formulas import Formulas
from battlemat.wording.phrases import Language, Phrases
from battlemat.wording.terms import Terms
from battlemat_core.abilities import UseOption
from battlemat_core.knowledge.battle import KnownArea
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.actions import ActionRules
from battlemat_core.model.events.actions import Affected
from battlemat_core.model.rolls import Term
from battlemat_core.model.ruleset import Ruleset


class ActionWords(Phrases):
    def __init__(self, language: Language, terms: Terms, formulas: Formulas) -> None:
        super().__init__(language)
        self._terms, self._formulas = terms, formulas

    def shapes(self) -> dict[str, str]:
        return {
            "circle": self.tr("Circle"),
            "cone": self.tr("Cone"),
            "line": self.tr("Line"),
            "square": self.tr("Square"),
        }

    def spend(self) -> str:
        return self.tr("Spend an action")

    def option(self, rules: Ruleset, option: UseOption) -> str:
        """Such as "First aid · 4 dice · 69%"."""
        parts = (
            self._terms.action(rules, option.action.name),
            option.dice is not None and self._terms.dice(option.dice),
            option.chance is not None and not option.area and self._terms.chance(option.chance),
            not option.in_range and self.tr("out of reach"),
        )
        return " · ".join(part for part in parts if part)

    def summary(self, rules: Ruleset, action: ActionRules) -> str:
        """What it does, in short sentences for a player."""
        terms, shown = self._terms, self._formulas.shown
        kind = terms.damage_type(rules, action.damage_type or "")
        shape = f"{self.shapes()[action.target]} {terms.metres(action.size)}" if action.is_area else ""
        price = ", ".join(f"{terms.resource(rules, key)} {count}" for key, count in action.spends.items())
        parts = (
            ", ".join(filter(None, (shape, terms.within(action.range)))),
            action.damage
            and self.tr("damage {amount}").format(amount=shown(rules, action.damage))
            + (f" ({kind})" if kind else ""),
            action.heal and self._healing(rules, action),
            action.temporary
            and self.tr("temporary health {amount}").format(amount=shown(rules, action.temporary)),
            action.inflicts
            and self.tr("gives the condition “{condition}”").format(
                condition=terms.condition(rules, action.inflicts)
            ),
            action.cures
            and self.tr("ends the condition “{condition}”").format(
                condition=terms.condition(rules, action.cures)
            ),
            action.push and self.tr("pushes the target {length}").format(length=terms.metres(action.push)),
            action.targets_roll and self._resistance(rules, action),
            action.lasts and self.tr("lasts %n rounds", None, action.lasts),
            action.keeps
            and self.tr("you gain the condition “{condition}”").format(
                condition=terms.condition(rules, action.keeps)
            ),
            price and self.tr("costs: {resources}").format(resources=price),
        )
        return " ".join(f"{part[0].upper()}{part[1:].removesuffix('.')}." for part in parts if part)

    def _healing(self, rules: Ruleset, action: ActionRules) -> str:
        if action.heal == "successes" and not rules.die.adds:
            return self.tr("restores 1 health for each success")
        return self.tr("restores health: {amount}").format(amount=self._formulas.shown(rules, action.heal))

    def _resistance(self, rules: Ruleset, action: ActionRules) -> str:
        terms = (Term("attribute", 0, action.against or ""), Term("skill", 0, action.against_skill or ""))
        roll = " + ".join(self._terms.term(rules, term) for term in terms if term.key)
        if action.user_rolls:
            how = self.tr("with a roll against yours ({roll})")
        elif rules.die.adds:
            how = self.tr("by rolling {needs} or more ({roll})")
        else:
            how = self.tr("with a roll ({roll}; successes needed: {needs})")
        text = (
            self.tr("a target can halve the damage {how}")
            if action.resisted == "half"
            else self.tr("a target can resist {how}")
        )
        return text.format(how=how.format(roll=roll, needs=self._formulas.shown(rules, action.needs)))

    def resources(self, rules: Ruleset, figure: Figure) -> str:
        """Such as "Arrows 18/20, Mana 3/6"."""
        full = figure.sheet.resources if figure.sheet else {}
        left = figure.resources or {}
        return ", ".join(
            f"{self._terms.resource(rules, key)} {count}/{full[key]}" for key, count in left.items()
        )

    def lasting(self, rules: Ruleset, area: KnownArea) -> str:
        return self.tr("{action} (%n rounds)", None, area.rounds).format(
            action=self._terms.action(rules, area.action)
        )

    def amounts(self, event: Affected) -> str:
        """Short enough to stand over a token in a crowd."""
        change = (event.healed or 0) + (event.temporary or 0) - (event.damage or 0)
        return self._terms.signed(change) if change else self.outcome(event)

    def outcome(self, event: Affected) -> str:
        parts = (
            self.tr("resists") if event.resisted else event.roll and self.tr("fails to resist"),
            event.damage is not None and self.tr("%n damage", None, event.damage),
            event.dropped and self.tr("down"),
            event.healed is not None and self.tr("+{count} health").format(count=event.healed),
            event.temporary is not None and self.tr("{count} temporary health").format(count=event.temporary),
            event.pushed and self.tr("pushed {length}").format(length=self._terms.metres(event.pushed)),
        )
        return ", ".join(part for part in parts if part) or self.tr("fails to resist")
