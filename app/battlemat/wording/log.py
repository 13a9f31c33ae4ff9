"""Events as sentences."""

import html
from collections.abc import Callable

from battlemat.wording.phrases import Language, Phrases
from battlemat.wording.terms import Terms
from battlemat_core.model.events import Event, Exchange, Mention, Step
from battlemat_core.model.ruleset import Ruleset


class Log(Phrases):
    def __init__(self, language: Language, terms: Terms) -> None:
        super().__init__(language)
        self._terms = terms

    def line(self, rules: Ruleset, event: Event) -> str:
        return self._filled(rules, event, lambda mention: mention.name, str)

    def markup(self, rules: Ruleset, event: Event, name: Callable[[Mention], str]) -> str:
        """The line as HTML, in which `name` gives the markup for a creature."""
        return self._filled(rules, event, name, html.escape)

    def step(self, rules: Ruleset, step: Step) -> str:
        """What Undo would take back."""
        if not step.events:
            return ""
        first = self.line(rules, step.events[0])
        alike = sum(event.kind == step.events[0].kind for event in step.events) - 1
        return self.tr("{first}, and %n more", None, alike).format(first=first) if alike else first

    def outcome(self, exchange: Exchange) -> str:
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

    def successes(self, count: int) -> str:
        return self.tr("%n successes", None, count)

    def against(self) -> str:
        return self.tr("against")

    def _filled(
        self, rules: Ruleset, event: Event, name: Callable[[Mention], str], escape: Callable[[str], str]
    ) -> str:
        facts = {k: self.number(v) if isinstance(v, float) else str(v) for k, v in event.facts.items()}
        if "board" in facts:
            facts["board"] = self._terms.board(facts["board"])
        if event.exchange:
            facts["outcome"] = self.outcome(event.exchange)
            facts["weapon"] = self._terms.weapon(rules, event.exchange.weapon)
        text = self._sentence(event)
        if event.facts.get("hastes"):
            text = self.tr("{line}, in haste").format(line=text)
        if event.overruled:
            text = self.tr("{line} (allowed by the GM)").format(line=text)
        names = {key: name(mention) for key, mention in (("who", event.who), ("whom", event.whom)) if mention}
        return escape(text).format_map({key: escape(value) for key, value in facts.items()} | names)

    def _sentence(self, event: Event) -> str:
        if event.exchange:
            return {
                "shoot": self.tr("{who} shoots {whom}: {outcome}"),
                "lob": self.tr("{who} lobs at {whom}: {outcome}"),
                "hurl": self.tr("{who} hurls at {whom}: {outcome}"),
                "wrestle": self.tr("{who} wrestles {whom}: {outcome}"),
            }.get(event.exchange.kind, self.tr("{who} attacks {whom}: {outcome}"))
        if event.kind == "moved" and "metres" not in event.facts:
            return self.tr("{who} moves")
        if event.kind == "hurt" and event.facts["dropped"]:
            return self.tr("{who} takes {damage} damage and is down")
        return {
            "added": self.tr("{who} enters the battle"),
            "removed": self.tr("{who} is taken out of the battle"),
            "health": self.tr("{who}: health from {before} to {health}"),
            "hidden": self.tr("{who} is hidden"),
            "revealed": self.tr("{who} appears"),
            "moved": self.tr("{who} moves {metres} m"),
            "met": self.tr("{who} is stopped by {whom}, who is hidden"),
            "placed": self.tr("{who} is placed by the GM"),
            "mounted": self.tr("{who} mounts {whom}"),
            "dismounted": self.tr("{who} dismounts"),
            "released": self.tr("{who} lets go of {whom}"),
            "hurt": self.tr("{who} takes {damage} damage"),
            "fight_started": self.tr("The fight begins"),
            "fight_ended": self.tr("The fight is over"),
            "round": self.tr("Round {round}"),
            "turn": self.tr("{who}'s turn"),
            "turn_ended": self.tr("{who} ends the turn"),
            "battle_added": self.tr("New battle"),
            "battle_renamed": self.tr("Battle renamed: {name}"),
            "board": self.tr("Board changed: {board}"),
            "drawn": self.tr("Drawing"),
            "drawings_moved": self.tr("Drawing moved"),
            "erased": self.tr("Drawing erased"),
            "picture_set": self.tr("Picture added"),
            "picture_removed": self.tr("Picture removed"),
            "picture_scaled": self.tr("Picture scaled"),
        }[event.kind]
