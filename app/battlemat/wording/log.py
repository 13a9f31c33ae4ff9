"""Events as sentences."""

import html
from collections.abc import Callable, Sequence

from msgspec.structs import asdict

from battlemat.wording.actions import ActionWords
from battlemat.wording.formulas import Formulas
from battlemat.wording.phrases import Language, Phrases
from battlemat.wording.places import PlaceWords
from battlemat.wording.sentences import Sentences
from battlemat.wording.terms import Terms
from battlemat_core.dice import Roll
from battlemat_core.model.events import Check, Event, Mention, Step
from battlemat_core.model.events.actions import Affected, AreaEnded, ConditionRolled, ResourceSet, Used
from battlemat_core.model.events.attacks import Answered, Attacked, BlastSetOff, FormulaRolled, Rolled
from battlemat_core.model.events.creatures import (
    ConditionEnded,
    ConditionGained,
    ConditionHealed,
    ConditionHurt,
)
from battlemat_core.model.events.places import (
    ObjectAdded,
    ObjectChanged,
    ObjectDamaged,
    ObjectRemoved,
    TrapSprung,
)
from battlemat_core.model.events.preparation import BoardSet
from battlemat_core.model.rolls import Exchange, Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.rules.questions import Question


class Log(Phrases):
    def __init__(self, language: Language, terms: Terms, formulas: Formulas, actions: ActionWords) -> None:
        super().__init__(language)
        self._terms, self._formulas, self._sentences = terms, formulas, Sentences(language)
        self._actions = actions

    def line(self, rules: Ruleset, event: Event, more: int = 0) -> str:
        """It also stands for `more` events like it."""
        return self._filled(rules, event, lambda mention: mention.name, str, more)

    def markup(self, rules: Ruleset, event: Event, name: Callable[[Mention], str], more: int = 0) -> str:
        """The line as HTML, in which `name` gives the markup for a creature."""
        return self._filled(rules, event, name, html.escape, more)

    def step(self, rules: Ruleset, step: Step) -> str:
        """What Undo would take back."""
        events = [event for event in step.events if not isinstance(event, Answered)] or step.events
        if not events:
            return ""
        if step.played:
            return self.line(rules, step.played)
        return self.line(rules, events[0], sum(type(event) is type(events[0]) for event in events) - 1)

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

    def result(self, roll: Roll) -> str:
        return self.number(roll.successes) if roll.adds else self.successes(roll.successes)

    def added(self, roll: Roll) -> str:
        """What follows the face of a die that adds, such as " +5 = 17"."""
        return f" {self._terms.signed(roll.dice)} = {roll.successes}" if roll.adds and roll.dice else ""

    def rolled(self, rules: Ruleset, event: Rolled) -> str:
        """What a roll from the tray was made of."""
        return self.made_of(rules, event.pool) or self._terms.dice(event.roll.dice)

    def made_of(self, rules: Ruleset, pool: Pool) -> str:
        return " + ".join(self._terms.term(rules, term) for term in pool.terms if term.key)

    def sums(self, rules: Ruleset, event: Event) -> list[str]:
        """Where each number of a roll came from, for those who may know."""
        if isinstance(event, Check):
            lines = (
                [self._sum(rules, self.tr("Roll"), event.pool, event.roll)]
                if event.pool and event.roll
                else []
            )
            if not isinstance(event, Rolled) and event.needs is not None:
                lines.append(self.tr("Needs {number}").format(number=self.number(event.needs)))
            amounts = event.sums if isinstance(event, Affected) else ()
            return lines + [self._formulas.sum(rules, each) for each in amounts if each[1:]]
        if isinstance(event, FormulaRolled | ConditionHurt | ConditionHealed):
            return [self._formulas.sum(rules, event.sum)] if event.sum[1:] else []
        exchange = event.exchange if isinstance(event, Attacked) else None
        if not (exchange and exchange.attack_pool and exchange.defence_pool):
            return []
        attack, defence = exchange.attack_roll, exchange.defence_roll
        lines = [self._sum(rules, self._terms.weapon(rules, exchange.weapon), exchange.attack_pool, attack)]
        name, pool = self._terms.defence(rules, exchange.defence), exchange.defence_pool
        if pool.kind == "fixed":
            lines.append(f"{self._listed(rules, pool)} = {pool.dice}")
        else:
            lines.append(self._sum(rules, name, pool, defence) if pool.terms else name)
            text, margin = self.tr("Margin: {attack} − {defence} = {margin}"), self.number(exchange.margin)
            lines.append(text.format(attack=attack.successes, defence=defence.successes, margin=margin))
        if exchange.damage_sum:
            terms = self._formulas.sum(rules, exchange.damage_sum)
            lines.append(self.tr("Damage: {terms} → {damage}").format(terms=terms, damage=exchange.damage))
        elif exchange.damage:
            lines.append(self.tr("Damage: {damage}, as rolled at the table").format(damage=exchange.damage))
        return lines

    def about(self, rules: Ruleset, question: Question, other: str | None) -> str:
        """What a question is asked for."""
        if question.kind in ("roll", "amount") and not question.of_a_hit:
            action = self._terms.action(rules, question.action or "")
            cause = self._terms.condition(rules, question.condition) if question.condition else action
            if question.resists:
                cause = self.tr("Resist: {action}").format(action=action) if action else self.tr("Resist")
            dice = (
                self.made_of(rules, question.pool)
                if question.pool
                else self._formulas.sum(rules, question.sum)
            )
            return " · ".join(filter(None, (cause, dice)))
        about = self._terms.question(
            "damage" if question.of_a_hit else question.kind,
            self._terms.weapon(rules, question.weapon or ""),
            other,
        )
        about += f" · {self._terms.edge(question.edge)}" if question.edge else ""
        return f"{about}: {self._formulas.sum(rules, question.sum)}" if question.sum else about

    def _listed(self, rules: Ruleset, pool: Pool) -> str:
        def part(term: Term) -> str:
            dice = term.dice if term.is_base else self._terms.signed(term.dice)
            text = f"{self._terms.term(rules, term)} {dice}"
            return self.tr("{term} (switched off)").format(term=text) if term.off else text

        return ", ".join(map(part, pool.terms))

    def _sum(self, rules: Ruleset, title: str, pool: Pool, roll: Roll) -> str:
        return f"{title}: {self._listed(rules, pool)} = {self._terms.dice(roll.dice)} → {self.result(roll)}"

    def amend(self) -> str:
        return self.tr("Amend…")

    def against(self) -> str:
        return self.tr("against")

    def _filled(
        self,
        rules: Ruleset,
        event: Event,
        name: Callable[[Mention], str],
        escape: Callable[[str], str],
        more: int,
    ) -> str:
        fields = asdict(event)
        facts = self.facts(
            {key: value for key, value in fields.items() if isinstance(value, int | float | str)}
        )
        facts |= self._worded_facts(rules, event)
        text = self._sentences.of(event)
        if more:
            facts["more"] = str(more)
            text = self._sentences.of_several(event) or self.tr("{first}, and %n more", None, more).format(
                first=text
            )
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
            case ObjectAdded() | ObjectChanged() | ObjectRemoved() | ObjectDamaged():
                return {"thing": PlaceWords(self.language).thing(event.thing)}
            case TrapSprung():
                return {"text": " ".join(event.text.split())}
            case BlastSetOff():
                return {"weapon": self._terms.weapon(rules, event.weapon)}
            case (
                ConditionGained() | ConditionEnded() | ConditionHurt() | ConditionHealed() | ConditionRolled()
            ):
                return {"condition": self._terms.condition(rules, event.condition)}
            case Rolled():
                return {"outcome": self.result(event.roll), "what": self.rolled(rules, event)}
            case FormulaRolled():
                return {
                    "outcome": self.number(event.total),
                    "what": self._formulas.shown(rules, event.formula),
                }
            case Used() | AreaEnded():
                return {"action": self._terms.action(rules, event.action)}
            case Affected():
                return {
                    "action": self._terms.action(rules, event.action),
                    "outcome": self._actions.outcome(event),
                }
            case ResourceSet():
                return {"resource": self._terms.resource(rules, event.resource)}
            case Attacked():
                return {"outcome": self.outcome(event.exchange)}
        return {}
