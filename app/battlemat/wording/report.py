"""The headings and notes of the battle report."""

from collections.abc import Sequence
from itertools import groupby

from battlemat.wording.phrases import Phrases


class Report(Phrases):
    def kind(self, for_gm: bool) -> str:
        return self.tr("Battle report, for the GM's eyes only") if for_gm else self.tr("Battle report")

    def round_of_fight(self, fight: int, round: int) -> str:
        return self.tr("Fight {fight}, round {round}").format(fight=fight, round=round)

    def stretch(self, fights_before: int, fights: int) -> str:
        """The heading of play outside a fight."""
        if not fights:
            return self.tr("The scene")
        if fights_before == fights:
            return self.tr("Afterwards")
        if fights == 1:
            return self.tr("Before the fight")
        return self.tr("Before fight {fight}").format(fight=fights_before + 1)

    def picture(self, is_before_a_fight: bool, is_last: bool) -> str:
        if is_last:
            return self.tr("As things stand")
        return self.tr("As the fight begins") if is_before_a_fight else self.tr("At the end of the round")

    def damage(self, fight: int | None) -> str:
        if fight is None:
            return self.tr("Damage dealt and taken")
        return self.tr("Damage in fight {fight}").format(fight=fight)

    def columns(self) -> dict[str, str]:
        return {
            "who": self.tr("Creature"),
            "hits": self.tr("Hits"),
            "dealt": self.tr("Dealt"),
            "taken": self.tr("Taken"),
            "felled": self.tr("Felled"),
            "healed": self.tr("Healed"),
        }

    def unseen(self) -> str:
        return self.tr("Unseen attackers")

    def friendly_fire(self) -> str:
        return self.tr("Friendly fire")

    def the_gm(self) -> str:
        return self.tr("The GM")

    def conditions(self) -> str:
        return self.tr("Conditions")

    def as_rolled(self, for_gm: bool) -> str:
        if for_gm:
            return self.tr("Damage counts as rolled, even beyond the health that was left.")
        return self.tr("Damage counts as it was rolled or entered.")

    def left_out(self, rounds: Sequence[int], is_markable: bool) -> str:
        """Round 0 is what happened outside a fight."""
        outside = [self.tr("attacks and actions outside a fight")] if 0 in rounds else []
        rounds = [round for round in rounds if round]
        runs = [
            [round for _, round in run]
            for _, run in groupby(enumerate(rounds), lambda each: each[1] - each[0])
        ]
        listed = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        if is_markable:
            words = self.tr("Players do not get what was fought off their screens: {rounds}.")
        else:
            words = self.tr("Players do not get what was fought behind a blank or frozen table: {rounds}.")
        named = self.tr("rounds {numbers}") if rounds[1:] else self.tr("round {numbers}")
        return words.format(rounds="; ".join([named.format(numbers=listed), *outside] if rounds else outside))

    def left_out_on_command_line(self, rounds: Sequence[int], moments: Sequence[int]) -> str:
        options = " ".join(f"--play-from {moment}" for moment in moments)
        advice = self.tr("To include it, add --all-rounds, or say where play began: {options}")
        told = self.left_out(rounds, bool(moments))
        return f"{told} {advice.format(options=options)}" if moments else told

    def rooms_left_out(self, count: int) -> str:
        return self.tr("Rooms with only a secret door, or none, are left out: {count}.").format(count=count)

    def handout(self) -> str:
        return self.tr("A handout")

    def pins(self) -> str:
        return self.tr("Pins and traps")

    def marker(self, is_trap: bool, is_sprung: bool) -> str:
        return self.tr("Trap, sprung") if is_sprung else self.tr("Trap") if is_trap else self.tr("Pin")

    def no_damage(self) -> str:
        return self.tr("No blow was struck.")

    def nothing_to_tell(self) -> str:
        return self.tr("Nothing to tell.")

    def down(self) -> str:
        return self.tr("down")

    def shortened(self) -> str:
        return self.tr(
            "The battle is too long to tell whole, so its beginning is left out. The table counts it."
        )

    def fewer_pictures(self) -> str:
        return self.tr("To keep the file small, only some of the rounds have a picture.")
