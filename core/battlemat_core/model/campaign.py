"""The whole state of one campaign file."""

from msgspec import field

from battlemat_core.model.battle import Battle
from battlemat_core.model.creature import Creature, Side, Species
from battlemat_core.model.handouts import Handout
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import Record


class LastShown(Record, frozen=True):
    """How the screens were left. It is in the file, but is no part of the history."""

    battle: str | None = None
    blank: bool = False  # or frozen: what was staged behind a freeze must not show after a restart
    locked: bool = False
    frozen: int | None = None  # the step on which they were frozen, which is what players' exports show
    level: str | None = None  # of that battle
    at_hand: tuple[str, str] | None = None  # the GM's own battle and level


class Campaign(Record, frozen=True):
    ruleset: Ruleset
    bestiary: dict[str, Species]
    creatures: dict[str, Creature]
    battles: dict[str, Battle]
    own_dice: tuple[Side, ...] = ()  # the sides that roll real dice
    handouts: dict[str, Handout] = field(default_factory=dict)

    def battles_in_order(self) -> list[Battle]:
        return sorted(self.battles.values(), key=lambda battle: battle.number)

    def pictures(self) -> list[str]:
        """The hashes of those in use."""
        sheets = [each.sheet for each in self.creatures.values()] + [
            each.sheet for each in self.bestiary.values()
        ]
        levels = [level for battle in self.battles.values() for level in battle.levels.values()]
        maps = {hash for level in levels for hash in level.pictures()}
        handouts = (*self.handouts.values(), *(battle.handout for battle in self.battles.values()))
        maps |= {each.picture for each in handouts if each and each.picture}
        return sorted(maps | {sheet.portrait for sheet in sheets if sheet.portrait})
