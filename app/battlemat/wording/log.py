"""Events as sentences."""

import html
from collections.abc import Callable, Sequence

from battlemat.wording.phrases import Language, Phrases
from battlemat.wording.terms import Terms
from battlemat_core.dice import Roll
from battlemat_core.model.events import Event, Exchange, Mention, Pool, Step, Term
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
        events = [event for event in step.events if event.kind != "answered"] or step.events
        if not events:
            return ""
        first, alike = self.line(rules, events[0]), sum(event.kind == events[0].kind for event in events) - 1
        return self.and_more(first, alike)

    def and_more(self, first: str, more: int) -> str:
        return self.tr("{first}, and %n more", None, more).format(first=first) if more else first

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

    def rolled(self, rules: Ruleset, event: Event) -> str:
        """What a roll from the tray was made of."""
        assert event.roll and event.pool
        return self.made_of(rules, event.pool) or self._terms.dice(event.roll.dice)

    def made_of(self, rules: Ruleset, pool: Pool) -> str:
        return " + ".join(self._terms.term(rules, term) for term in pool.terms if term.key)

    def sums(self, rules: Ruleset, event: Event) -> list[str]:
        """Where each number of a roll came from, for those who may know."""
        if event.roll and event.pool:
            return [self._sum(rules, self.tr("Roll"), event.pool, event.roll)]
        exchange = event.exchange
        if not (exchange and exchange.attack_pool and exchange.defence_pool):
            return []
        attack, defence = exchange.attack_roll, exchange.defence_roll
        lines = [self._sum(rules, self._terms.weapon(rules, exchange.weapon), exchange.attack_pool, attack)]
        name = self._terms.defence(rules, exchange.defence)
        lines.append(
            self._sum(rules, name, exchange.defence_pool, defence) if exchange.defence_pool.terms else name
        )
        margin = self.number(attack.successes - defence.successes)
        text = self.tr("Margin: {attack} − {defence} = {margin}")
        lines.append(text.format(attack=attack.successes, defence=defence.successes, margin=margin))
        if exchange.result == "hit":
            text = self.tr("Damage: weapon {weapon} + margin {margin} − armour {armour} → {damage}")
            facts = {"weapon": exchange.weapon_damage, "armour": exchange.armour, "damage": exchange.damage}
            lines.append(text.format(margin=margin, **facts))
        return lines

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
        facts = self.facts(event.facts)
        if "board" in facts:
            facts["board"] = self._terms.board(facts["board"])
        if "weapon" in facts:
            facts["weapon"] = self._terms.weapon(rules, facts["weapon"])
        if "condition" in facts:
            facts["condition"] = self._terms.condition(rules, facts["condition"])
        if event.roll and event.pool:
            facts["outcome"], facts["what"] = self.successes(event.roll.successes), self.rolled(rules, event)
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
        if event.kind == "roll":
            text = (
                self.tr("{who} rolls {what}: {outcome}")
                if event.who
                else self.tr("The GM rolls {what}: {outcome}")
            )
            return text if event.public else self.tr("{line} (in secret)").format(line=text)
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
            "moved": self.tr("{who} moves {metres} {unit}"),
            "met": self.tr("{who} is stopped by {whom}, whom the players do not see"),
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
            "ambush": self.tr("An ambush is sprung"),
            "declared": self.tr("{who} attacks"),
            "answered": self.tr("{who} answers"),
            "roll_wanted": self.tr("{who} is asked to roll"),
            "roll_cancelled": self.tr("The roll is called off"),
            "attack_cancelled": self.tr("The attack is called off"),
            "initiative": self.tr("{who}: initiative {successes} (base {dice})"),
            "reordered": self.tr("{who} gets another place in the order"),
            "delayed": self.tr("{who} waits"),
            "stood_by": self.tr("{who} stays out of the fight"),
            "joined": self.tr("{who} takes part in the fight"),
            "grouped": self.tr("{who} and others become one group"),
            "ungrouped": self.tr("The group of {who} is split"),
            "rationed": self.tr("Turns and movement are counted"),
            "unrationed": self.tr("Turns and movement are no longer counted"),
            "penalties": self.tr("{who}: penalty tokens set to {count}"),
            "condition": self.tr("{who}: {condition}"),
            "condition_ended": self.tr("{who}: “{condition}” is over"),
            "shared": self.tr("{who} and {whom} share a position (allowed by the GM)"),
            "lifted": self.tr("{who} is taken off the map"),
            "edited": self.tr("{who}: sheet changed"),
            "forgotten": self.tr("{name} is dropped from the campaign"),
            "species_saved": self.tr("Saved to the bestiary"),
            "species_removed": self.tr("Removed from the bestiary"),
            "own_dice": self.tr("Who rolls real dice is changed"),
            "rules": self.tr("The rules are changed"),
            "battle_deleted": self.tr("Battle deleted"),
            "blast": self.tr("{who} sets off a blast: {weapon}"),
            "wall_added": self.tr("Wall built"),
            "wall_changed": self.tr("Wall changed"),
            "wall_removed": self.tr("Wall removed"),
            "door_opened": self.tr("A door is opened"),
            "door_shut": self.tr("A door is shut"),
            "ground_painted": self.tr("Ground painted"),
            "miniatures": self.tr("Real miniatures are on the table"),
            "no_miniatures": self.tr("Tokens take the place of the miniatures"),
            "fog_lifted": self.tr("Fog lifted"),
            "fog_set": self.tr("Fog changed"),
            "covered": self.tr("Ground covered"),
            "covered_by_hand": self.tr("Ground covered"),
            "uncovered": self.tr("Ground revealed"),
            "battle_added": self.tr("New battle"),
            "battle_renamed": self.tr("Battle renamed: {name}"),
            "board": self.tr("Board changed: {board}"),
            "drawn": self.tr("Drawing"),
            "drawings_moved": self.tr("Drawing moved"),
            "erased": self.tr("Drawing erased"),
            "picture_set": self.tr("Map brought in"),
            "picture_removed": self.tr("Picture removed"),
            "picture_scaled": self.tr("Picture scaled"),
        }[event.kind]
