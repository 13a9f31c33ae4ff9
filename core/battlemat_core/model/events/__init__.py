"""What happened, as types. The log is these, put into the reader's language."""

from collections.abc import Iterable
from typing import cast

from battlemat_core.model.actor import Actor
from battlemat_core.model.events import actions, attacks, creatures, levels, places, preparation, turns
from battlemat_core.model.events.base import Mention, Told
from battlemat_core.model.values import Record

__all__ = ["Check", "Event", "Mention", "Step", "Told", "events_for"]

Event = (
    creatures.Added | creatures.Removed | creatures.Forgotten | creatures.Hidden | creatures.Revealed
    | creatures.Edited | creatures.HealthSet | creatures.PenaltiesSet | creatures.ConditionGained
    | creatures.ConditionEnded | creatures.Moved | creatures.Met | creatures.Placed | creatures.Lifted
    | creatures.ConditionHurt | creatures.ConditionHealed | attacks.FormulaRolled
    | creatures.Shared | creatures.Mounted | creatures.Dismounted | creatures.Released
    | turns.FightStarted | turns.FightEnded | turns.AmbushSprung | turns.RoundBegan | turns.TurnBegan
    | turns.TurnEnded | turns.InitiativeSet | turns.Reordered | turns.Delayed | turns.StoodBy
    | turns.Joined | turns.Grouped | turns.Ungrouped | turns.RationingSet | attacks.Declared
    | attacks.Answered | attacks.AttackCancelled | attacks.BlastSetOff | attacks.Hurt | attacks.Attacked
    | attacks.Unharmed
    | attacks.RollWanted | attacks.RollCancelled | attacks.Rolled | preparation.BattleAdded
    | preparation.BattleRenamed | preparation.BattleDeleted | preparation.BoardSet
    | preparation.MiniaturesSet | preparation.RulesSet | preparation.OwnDiceSet | preparation.SpeciesSaved
    | preparation.ArtGiven
    | preparation.SpeciesRemoved | preparation.MapSet | preparation.PictureRemoved
    | preparation.PictureScaled | preparation.Drawn | preparation.DrawingsMoved | preparation.Erased
    | preparation.WallAdded | preparation.WallChanged | preparation.WallRemoved | preparation.DoorSet
    | preparation.GroundPainted | preparation.FogSet | preparation.FogLifted | preparation.GroundCovered
    | preparation.GroundRevealed
    | actions.ActionSpent | actions.Used | actions.Affected | actions.ConditionRolled | actions.AreaEnded
    | actions.Amended | actions.Rested | actions.ResourceSet | actions.TemporarySet | actions.Given
    | places.RoomAdded | places.RoomChanged | places.PlaceChanged | places.ObjectAdded
    | places.ObjectChanged | places.ObjectRemoved | places.ObjectDamaged | places.TrapSprung
    | places.HandoutSaved | places.HandoutRemoved | places.HandoutShown | places.HandoutPutAway
    | levels.LightSet | levels.LightCarried | levels.HeightSet | levels.GroundRaised | levels.LevelAdded
    | levels.LevelChanged | levels.LevelRemoved | levels.TookStairs
    | creatures.HealthChanged | creatures.Turned | preparation.MapTurned | turns.TurnPlayed
)  # fmt: skip
# Those that may have one `roll`, and for the GM its `pool`.
Check = attacks.Rolled | actions.Used | actions.Affected | actions.ConditionRolled


class Step(Record, frozen=True):
    """One accepted command: one line of undo."""

    id: int
    battle: str
    actor: Actor
    events: tuple[Event, ...]

    @property
    def is_answer(self) -> bool:
        """It belongs to the attack or the action before it."""
        return (
            any(isinstance(event, attacks.Answered) for event in self.events)
            and not self.answers_a_later_roll
        )

    @property
    def answers_a_later_roll(self) -> bool:
        """One that a condition or a lasting area has called for. Undo opens that question again."""
        match self.events:
            case (attacks.Answered(), actions.ConditionRolled() | actions.Affected(is_lasting=True), *_):
                return True
        return False

    @property
    def played(self) -> turns.TurnPlayed | None:
        """If the tactician has sent it."""
        return self.events[-1] if self.events and isinstance(self.events[-1], turns.TurnPlayed) else None

    @property
    def plays_on(self) -> bool:
        return self.played is not None and self.played.goes_on

    @property
    def leaves_a_question(self) -> bool:
        return any(
            isinstance(event, attacks.Declared | attacks.Answered | attacks.RollWanted)
            for event in self.events
        )


def events_for(viewer: Actor, events: Iterable[Event]) -> tuple[Event, ...]:
    """As far as that viewer may hear of them."""
    if viewer == "gm":
        return tuple(events)
    return tuple(cast(Event, heard) for event in events if (heard := event.for_players()))


# A move alone may be next week's preparation.
FIGHTING = attacks.Attacked | actions.Used | attacks.BlastSetOff | turns.TurnEnded | turns.Delayed
OPENING = turns.FightStarted | turns.InitiativeSet | turns.TurnBegan
