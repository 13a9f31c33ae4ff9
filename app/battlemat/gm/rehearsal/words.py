"""What a rehearsal has found, in words."""

from PySide6.QtCore import QObject

from battlemat import theme
from battlemat_core.rehearsal.balancing import Search
from battlemat_core.rehearsal.fight import MOST_ROUNDS
from battlemat_core.rehearsal.setting import Omission
from battlemat_core.rehearsal.tally import Tally

VAGUE = 0.25  # a margin of error that is too wide for a verdict


def percent(share: float) -> str:
    """Only what never or always happened is 0% or 100%."""
    return f"{min(99, max(1, round(100 * share))) if 0 < share < 1 else round(100 * share)}%"


def margin(tally: Tally) -> str:
    return f"± {percent(tally.error)}"


class RehearsalWords(QObject):
    def verdict(self, tally: Tally) -> tuple[str, str]:
        """With its colour."""
        if tally.unfinished == 1:
            return self.tr("This fight cannot end"), theme.ACCENT
        if tally.unfinished >= 0.5:
            return self.tr("This fight seldom ends"), theme.ACCENT
        if tally.error > VAGUE:
            return self.tr("Too early to tell"), theme.MUTED
        verdicts = (
            (0.95, self.tr("The party is all but sure to win"), theme.GOOD),
            (0.65, self.tr("The party should win"), theme.GOOD),
            (0.35, self.tr("It could go either way"), theme.ACCENT),
            (0.05, self.tr("The party is unlikely to win"), theme.BAD),
            (0, self.tr("The party has hardly a chance"), theme.BAD),
        )
        return next((text, colour) for least, text, colour in verdicts if tally.wins >= least)

    def numbers(self, tally: Tally) -> str:
        fights = self.tr("Fights: {count}").format(count=tally.fights)
        if tally.rounds is None:
            return fights
        return fights + " · " + self.tr("Rounds: about {count}").format(count=round(tally.rounds))

    def unfinished(self, tally: Tally) -> list[str]:
        texts = (
            (
                tally.endings["stuck"],
                self.tr("In {share} of the fights the sides could not reach or hurt each other."),
            ),
            (
                tally.endings["endless"],
                self.tr("{share} of the fights were still going after {rounds} rounds."),
            ),
        )
        return [
            text.format(share=percent(count / tally.fights), rounds=MOST_ROUNDS)
            for count, text in texts
            if count
        ]

    def failure(self, raised: str) -> str:
        if raised:
            return self.tr("The rehearsal failed, and your campaign is unharmed. {error}").format(
                error=raised[:200]
            )
        return self.tr("The rehearsal's process was ended from outside, or ran out of memory.")

    def change(self, counts: dict[str, int]) -> str:
        texts = self.tr("{name}: {count} fewer"), self.tr("{name}: {count} more")
        return "\n".join(
            texts[count > 0].format(name=name, count=abs(count)) for name, count in counts.items()
        )

    def no_proposal(self, search: Search) -> str:
        if search.is_needless:
            if search.harder:
                return self.tr("The party hardly ever wins as it is.")
            return self.tr("The party nearly always wins as it is.")
        if search.failed:
            return self.tr("Even this hardly moves the odds:") + "\n" + self.change(search.failed.counts)
        if search.harder:
            return self.tr("There is no room for more foes.")
        return self.tr("Only one foe is left. Weaken it on its sheet, or give the party an ally.")

    def omissions(self, found: list[Omission]) -> str:
        texts: dict[Omission, str] = {
            "distances": self.tr("There are no ranges or movement on a sketch or among miniatures."),
            "unseen": self.tr(
                "Hidden creatures fight from the start, and sides that do not see each other "
                "are told where to look."
            ),
            "traps": self.tr("Traps only stop a hero, and do no harm."),
            "locks": self.tr("Locked and secret doors stay shut."),
            "bystanders": self.tr(
                "Neutrals, those who stay out of the fight and those off the map take no part."
            ),
            "waiting": self.tr("The attack or roll that now waits is left out."),
        }
        always = self.tr(
            "Nobody wrestles, shoves, mounts, breaks things, surrenders or does anything clever "
            "outside the rules. Only the cautious give first aid."
        )
        return " ".join([always, *(texts[each] for each in found)])
