"""Events as sentences."""

import html
from collections.abc import Callable, Sequence

from msgspec.structs import asdict

from battlemat.wording.formulas import Formulas
from battlemat.wording.phrases import Language, Phrases
from battlemat.wording.sentences import Sentences
from battlemat.wording.terms import Terms
from battlemat_core.dice import Roll
from battlemat_core.model.events import Event, Mention, Step
from battlemat_core.model.events.attacks import Answered, Attacked, BlastSetOff, FormulaRolled, Rolled
from battlemat_core.model.events.creatures import (
    ConditionEnded,
    ConditionGained,
    ConditionHealed,
    ConditionHurt,
)
from battlemat_core.model.events.preparation import BoardSet
from battlemat_core.model.rolls import Exchange, Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.rules.questions import Question


class Log(Phrases):
    def __init__(self, language: Language, terms: Terms, formulas: Formulas) -> None:
        super().__init__(language)
        self._terms, self._formulas, self._sentences = terms, formulas, Sentences(language)

    def line(self, rules: Ruleset, event: Event) -> str:
        return self._filled(rules, event, lambda mention: mention.name, str)

    def markup(self, rules: Ruleset, event: Event, name: Callable[[Mention], str]) -> str:
        """The line as HTML, in which `name` gives the markup for a creature."""
        return self._filled(rules, event, name, html.escape)

    def step(self, rules: Ruleset, step: Step) -> str:
        """What Undo would take back."""
        events = [event for event in step.events if not isinstance(event, Answered)] or step.events
        if not events:
            return ""
        first, alike = (
            self.line(rules, events[0]),
            sum(type(event) is type(events[0]) for event in events) - 1,
        )
        return self.and_more(first, alike)

    def and_more(self, first: str, more: int) -> str:
        return self.tr("{first}, and %n more", None, more).format(first=first) if more else first

    def outcome(self, exchange: Exchange) -> str:
        words = self._outcome(exchange)
        return self.tr("critical {outcome}").format(outcome=words) if exchange.critical else words

    def _outcome(self, exchange: Exchange) -> str:
        if exchange.result == "hit":
            if exchange.dropped:
                return self.tr("hit, %n damage, down", None, exchange.damage)
            return (
                self.tr("hit, %n damage", None, exchange.damage)
                if exchange.damage
                else self.tr("hit, no damage")
            )
        words = {"miss": self.tr("miss"), "hold": self.tr("takes hold"), "escape": self.tr("breaks free")}
        return words[exchange.result]

    def verdict(self, exchanges: Sequence[Exchange]) -> str:
        """How an attack or a whole volley ended, as a headline."""
        text = self.outcome(exchanges[0])
        if len(exchanges) > 1:
            hits, damage = (
                sum(each.result != "miss" for each in exchanges),
                sum(each.damage for each in exchanges),
            )
            words = (
                self.tr("{hits} of {all} hit, %n damage, down", None, damage)
                if exchanges[-1].dropped
                else self.tr("{hits} of {all} hit, %n damage", None, damage)
            )
            text = words.format(hits=hits, all=len(exchanges))
        return text[0].upper() + text[1:]

    def successes(self, count: int) -> str:
        return self.tr("%n successes", None, count)

    def rolled(self, rules: Ruleset, event: Rolled) -> str:
        """What a roll from the tray was made of."""
        return self.made_of(rules, event.pool) or self._terms.dice(event.roll.dice)

    def made_of(self, rules: Ruleset, pool: Pool) -> str:
        return " + ".join(self._terms.term(rules, term) for term in pool.terms if term.key)

    def sums(self, rules: Ruleset, event: Event) -> list[str]:
        """Where each number of a roll came from, for those who may know."""
        if isinstance(event, Rolled):
            return [self._sum(rules, self.tr("Roll"), event.pool, event.roll)]
        if isinstance(event, FormulaRolled | ConditionHurt | ConditionHealed):
            return [self._formulas.sum(rules, event.sum)] if event.sum[1:] else []
        exchange = event.exchange if isinstance(event, Attacked) else None
        if not (exchange and exchange.attack_pool and exchange.defence_pool):
            return []
        attack, defence = exchange.attack_roll, exchange.defence_roll
        lines = [self._sum(rules, self._terms.weapon(rules, exchange.weapon), exchange.attack_pool, attack)]
        name = self._terms.defence(rules, exchange.defence)
        lines.append(
            self._sum(rules, name, exchange.defence_pool, defence) if exchange.defence_pool.terms else name
        )
        margin = self.number(exchange.margin)
        text = self.tr("Margin: {attack} − {defence} = {margin}")
        lines.append(text.format(attack=attack.successes, defence=defence.successes, margin=margin))
        if exchange.damage_sum:
            terms = self._formulas.sum(rules, exchange.damage_sum)
            lines.append(self.tr("Damage: {terms} → {damage}").format(terms=terms, damage=exchange.damage))
        elif exchange.damage:
            lines.append(self.tr("Damage: {damage}, as rolled at the table").format(damage=exchange.damage))
        return lines

    def about(self, rules: Ruleset, question: Question, other: str | None) -> str:
        """What a question is asked for."""
        if question.pool:
            return self.made_of(rules, question.pool)
        about = self._terms.question(question.kind, self._terms.weapon(rules, question.weapon or ""), other)
        return f"{about}: {self._formulas.sum(rules, question.sum)}" if question.sum else about

    def _sum(self, rules: Ruleset, title: str, pool: Pool, roll: Roll) -> str:
        def part(term: Term) -> str:
            dice = term.dice if term.is_base else self._terms.signed(term.dice)
            text = f"{self._terms.term(rules, term)} {dice}"
            return self.tr("{term} (switched off)").format(term=text) if term.off else text

        terms = ", ".join(map(part, pool.terms))
        return f"{title}: {terms} = {self._terms.dice(roll.dice)} → {self.successes(roll.successes)}"

    def against(self) -> str:
        return self.tr("against")

    def _filled(
        self, rules: Ruleset, event: Event, name: Callable[[Mention], str], escape: Callable[[str], str]
    ) -> str:
        fields = asdict(event)
        facts = self.facts(
            {key: value for key, value in fields.items() if isinstance(value, int | float | str)}
        )
        facts |= self._worded_facts(rules, event)
        text = self._sentences.of(event)
        if fields.get("hastes"):
            text = self.tr("{line}, in haste").format(line=text)
        if fields.get("overruled"):
            text = self.tr("{line} (allowed by the GM)").format(line=text)
        names = {key: name(value) for key, value in fields.items() if isinstance(value, Mention)}
        return escape(text).format_map({key: escape(value) for key, value in facts.items()} | names)

    def _worded_facts(self, rules: Ruleset, event: Event) -> dict[str, str]:
        """The event's fields that are keys or records, put into words."""
        match event:
            case BoardSet():
                return {"board": self._terms.board(event.board)}
            case BlastSetOff():
                return {"weapon": self._terms.weapon(rules, event.weapon)}
            case ConditionGained() | ConditionEnded() | ConditionHurt() | ConditionHealed():
                return {"condition": self._terms.condition(rules, event.condition)}
            case Rolled():
                return {"outcome": self.successes(event.roll.successes), "what": self.rolled(rules, event)}
            case FormulaRolled():
                return {
                    "outcome": self.number(event.total),
                    "what": self._formulas.shown(rules, event.formula),
                }
            case Attacked():
                return {"outcome": self.outcome(event.exchange)}
        return {}
