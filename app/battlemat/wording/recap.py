"""The words of a recap, and the recap as plain text."""

from battlemat.wording.phrases import Phrases
from battlemat.wording.report import Report
from battlemat.wording.terms import Terms
from battlemat_core.knowledge.recap import Highlight, Recap

MOST_FALLEN = 12  # names


class RecapWords(Phrases):
    def kind(self) -> str:
        return self.tr("Battle recap")

    def title(self, recap: Recap) -> str:
        return " ".join(Terms(self.language).battle(recap.known.name, recap.known.number).split())

    def rounds(self, recap: Recap) -> str:
        return self.tr("Rounds: {count}").format(count=recap.rounds) if recap.rounds else ""

    def dealt(self) -> str:
        return self.tr("dealt")

    def taken(self) -> str:
        return self.tr("taken")

    def facts_of(self, recap: Recap) -> list[tuple[str, str]]:
        """Who fell and the highlights, each with its heading."""
        names = [f"{name} ×{count}" if count > 1 else name for name, count in recap.fallen.items()]
        if more := sum(list(recap.fallen.values())[MOST_FALLEN:]):
            names[MOST_FALLEN:] = [f"+{more}"]
        facts = [(self.tr("Fallen"), ", ".join(names))] if names else []
        return [(head, " ".join(text.split())) for head, text in (*facts, *map(self._told, recap.highlights))]

    def _told(self, highlight: Highlight) -> tuple[str, str]:
        blow = self.tr("{who} → {whom}, {amount} damage")
        head, text = {
            "lost": (self.tr("Outcome"), self.tr("The whole party is down")),
            "hardest": (self.tr("Hardest blow"), blow),
            "suffered": (self.tr("Worst wound"), blow),
            "felled": (self.tr("Most felled"), "{who} ({amount})"),
            "last": (self.tr("Last foe felled"), "{who} → {whom}"),
            "accurate": (self.tr("Best aim"), self.tr("{who}, {amount} of {out_of}")),
            "rose": (self.tr("Back on their feet"), "{who}"),
        }[highlight.kind]
        return head, text.format_map(highlight._asdict())

    def text(self, recap: Recap) -> str:
        line, down = self.tr("{name}: dealt {dealt}, taken {taken}"), f" ({Report(self.language).down()})"
        heroes = [
            line.format(
                name=" ".join(hero.name.split()) + down * hero.down, dealt=score.dealt, taken=score.taken
            )
            for hero, score in recap.heroes
        ]
        facts = [f"{head}: {text}" for head, text in self.facts_of(recap)]
        parts = (filter(None, (self.title(recap), self.rounds(recap))), heroes, facts)
        return "\n\n".join(filter(None, map("\n".join, parts))) + "\n"
