"""A sentence for each type of event, with places for its facts. mypy refuses a type that has none."""

from typing import assert_never

from battlemat.wording.phrases import Phrases
from battlemat_core.model.events import Event, actions, attacks, creatures, levels, places, preparation, turns


class Sentences(Phrases):
    def of(self, event: Event) -> str:
        match event:
            case creatures.Added():
                return self.tr("{who} enters the battle")
            case creatures.Removed():
                return self.tr("{who} is taken out of the battle")
            case creatures.Forgotten():
                return self.tr("{name} is dropped from the campaign")
            case creatures.Hidden():
                return self.tr("{who} is hidden")
            case creatures.Revealed():
                return self.tr("{who} appears")
            case creatures.Edited():
                return self.tr("{who}: sheet changed")
            case creatures.HealthSet():
                return self.tr("{who}: health from {before} to {health}")
            case creatures.HealthChanged(dropped=True, damage=0):
                return self.tr("{who} is down")
            case creatures.HealthChanged(dropped=True):
                return self.tr("{who} takes {damage} damage and is down")
            case creatures.HealthChanged(damage=0):
                return self.tr("{who} regains {healed} health")
            case creatures.HealthChanged():
                return self.tr("{who} takes {damage} damage")
            case creatures.PenaltiesSet():
                return self.tr("{who}: penalty tokens set to {count}")
            case creatures.ConditionGained():
                return self.tr("{who}: {condition}")
            case creatures.ConditionEnded():
                return self.tr("{who}: “{condition}” is over")
            case creatures.ConditionHurt(dropped=True):
                return self.tr("{who} takes {damage} damage and is down: {condition}")
            case creatures.ConditionHurt():
                return self.tr("{who} takes {damage} damage: {condition}")
            case creatures.ConditionHealed():
                return self.tr("{who} regains {healed} health: {condition}")
            case creatures.Moved(metres=None):
                return self.tr("{who} moves")
            case creatures.Moved():
                return self.tr("{who} moves {metres} {unit}")
            case creatures.Met():
                return self.tr("{who} is stopped by {whom}, whom the players do not see")
            case creatures.Placed():
                return self.tr("{who} is placed by the GM")
            case creatures.Lifted():
                return self.tr("{who} is taken off the map")
            case creatures.Shared():
                return self.tr("{who} and {whom} share a position (allowed by the GM)")
            case creatures.Mounted():
                return self.tr("{who} mounts {whom}")
            case creatures.Dismounted():
                return self.tr("{who} dismounts")
            case creatures.Released():
                return self.tr("{who} lets go of {whom}")
            case turns.FightStarted():
                return self.tr("The fight begins")
            case turns.FightEnded():
                return self.tr("The fight is over")
            case turns.AmbushSprung():
                return self.tr("An ambush is sprung")
            case turns.RoundBegan():
                return self.tr("Round {round}")
            case turns.TurnBegan():
                return self.tr("{who}'s turn")
            case turns.TurnEnded():
                return self.tr("{who} ends the turn")
            case turns.TurnPlayed():
                return self.tr("{who}: the turn that the program played")
            case turns.InitiativeSet():
                return self.tr("{who}: initiative {successes} (base {dice})")
            case turns.Reordered():
                return self.tr("{who} gets another place in the order")
            case turns.Delayed():
                return self.tr("{who} waits")
            case turns.StoodBy():
                return self.tr("{who} stays out of the fight")
            case turns.Joined():
                return self.tr("{who} takes part in the fight")
            case turns.Grouped():
                return self.tr("{who} and others become one group")
            case turns.Ungrouped():
                return self.tr("The group of {who} is split")
            case turns.RationingSet(on=True):
                return self.tr("Turns and movement are counted")
            case turns.RationingSet():
                return self.tr("Turns and movement are no longer counted")
            case attacks.Declared():
                return self.tr("{who} attacks")
            case attacks.Answered():
                return self.tr("{who} answers")
            case attacks.AttackCancelled():
                return self.tr("The attack is called off")
            case attacks.BlastSetOff():
                return self.tr("{who} sets off a blast: {weapon}")
            case attacks.Hurt(dropped=True):
                return self.tr("{who} takes {damage} damage and is down")
            case attacks.Hurt():
                return self.tr("{who} takes {damage} damage")
            case attacks.Unharmed():
                return self.tr("An attack from out of sight does {who} no harm")
            case attacks.Attacked():
                return self._attack(event)
            case attacks.RollWanted():
                return self.tr("{who} is asked to roll")
            case attacks.RollCancelled():
                return self.tr("The roll is called off")
            case attacks.Rolled() | attacks.FormulaRolled():
                return self._roll(event)
            case actions.ActionSpent(on=""):
                return self.tr("{who} spends an action")
            case actions.ActionSpent():
                return self.tr("{who} spends an action: {on}")
            case actions.Used():
                text = self.tr("{who} → {whom}: {action}") if event.whom else self.tr("{who}: {action}")
                return self.tr("{line}, and fails").format(line=text) if event.failed else text
            case actions.Affected(is_lasting=True):
                return self.tr("{who} ({action}): {outcome}")
            case actions.Affected():
                return self.tr("{who}: {outcome}")
            case actions.ConditionRolled(failed=True):
                return self.tr("{who} fails the roll for “{condition}”")
            case actions.ConditionRolled():
                return self.tr("{who} makes the roll for “{condition}”")
            case actions.AreaEnded():
                return self.tr("“{action}” is over")
            case actions.Amended():
                return self.tr("{who}: the GM amends the roll")
            case actions.Rested():
                return self.tr("{who} rests")
            case actions.ResourceSet():
                return self.tr("{who}: {resource} set to {count}")
            case actions.TemporarySet():
                return self.tr("{who}: temporary health set to {count}")
            case actions.Given(whom=None):
                return self.tr("{who} is played by the GM again")
            case actions.Given():
                return self.tr("{who} is given to a player: {whom}")
            case preparation.BattleAdded():
                return self.tr("New battle")
            case preparation.BattleRenamed():
                return self.tr("Battle renamed: {name}")
            case preparation.BattleDeleted():
                return self.tr("Battle deleted")
            case preparation.BoardSet():
                return self.tr("Board changed: {board}")
            case preparation.MiniaturesSet(heroes_only=True):
                return self.tr("The heroes are real miniatures, and the others are tokens")
            case preparation.MiniaturesSet(on=True):
                return self.tr("Real miniatures are on the table")
            case preparation.MiniaturesSet():
                return self.tr("Tokens take the place of the miniatures")
            case preparation.RulesSet():
                return self.tr("The rules are changed")
            case preparation.OwnDiceSet():
                return self.tr("Who rolls real dice is changed")
            case preparation.SpeciesSaved():
                return self.tr("Saved to the bestiary")
            case preparation.ArtGiven():
                return self.tr("Creatures are given art")
            case preparation.SpeciesRemoved():
                return self.tr("Removed from the bestiary")
            case preparation.MapSet():
                return self.tr("Map brought in")
            case preparation.PictureRemoved():
                return self.tr("Picture removed")
            case preparation.PictureScaled():
                return self.tr("Picture scaled")
            case preparation.Drawn():
                return self.tr("Drawing")
            case preparation.DrawingsMoved():
                return self.tr("Drawing moved")
            case preparation.Erased():
                return self.tr("Drawing erased")
            case preparation.WallAdded():
                return self.tr("Wall built")
            case preparation.WallChanged():
                return self.tr("Wall changed")
            case preparation.WallRemoved():
                return self.tr("Wall removed")
            case preparation.DoorSet(open=True):
                return self.tr("A door is opened")
            case preparation.DoorSet():
                return self.tr("A door is shut")
            case preparation.GroundPainted():
                return self.tr("Ground painted")
            case preparation.FogSet():
                return self.tr("Fog changed")
            case preparation.FogLifted():
                return self.tr("Fog lifted")
            case preparation.GroundCovered():
                return self.tr("Ground covered")
            case preparation.GroundRevealed():
                return self.tr("Ground revealed")
            case places.RoomAdded():
                return self.tr("Room built")
            case places.RoomChanged():
                return self.tr("Room changed")
            case places.PlaceChanged():
                return self.tr("The look of the place is changed")
            case places.ObjectAdded():
                return self.tr("Put on the map: {thing}")
            case places.ObjectChanged():
                return self.tr("Changed: {thing}")
            case places.ObjectRemoved():
                return self.tr("Taken off the map: {thing}")
            case places.ObjectDamaged(who=None, broken=True):
                return self.tr("{thing} takes {damage} damage and breaks")
            case places.ObjectDamaged(who=None):
                return self.tr("{thing} takes {damage} damage")
            case places.ObjectDamaged(broken=True):
                return self.tr("{who} → {thing}: {damage} damage, and it breaks")
            case places.ObjectDamaged():
                return self.tr("{who} → {thing}: {damage} damage")
            case places.TrapSprung(text=""):
                return self.tr("{who} springs a trap")
            case places.TrapSprung():
                return self.tr("{who} springs a trap: {text}")
            case places.HandoutSaved():
                return self.tr("Handout saved")
            case places.HandoutRemoved():
                return self.tr("Handout deleted")
            case places.HandoutShown():
                return self.tr("The GM shows a handout")
            case places.HandoutPutAway():
                return self.tr("The handout is put away")
            case levels.LightSet(light="bright"):
                return self.tr("Day comes")
            case levels.LightSet(light="dim"):
                return self.tr("Dusk falls")
            case levels.LightSet():
                return self.tr("Night falls")
            case levels.LightCarried(on=True):
                return self.tr("{who} strikes a light")
            case levels.LightCarried():
                return self.tr("{who} puts a light out")
            case levels.HeightSet(aloft=True):
                return self.tr("{who} flies at {metres} {unit}")
            case levels.HeightSet():
                return self.tr("{who} lands")
            case levels.GroundRaised():
                return self.tr("The ground's height is changed")
            case levels.LevelAdded():
                return self.tr("New level")
            case levels.LevelChanged():
                return self.tr("Level changed")
            case levels.LevelRemoved():
                return self.tr("Level deleted")
            case levels.TookStairs(descends=True):
                return self.tr("{who} goes down the stairs")
            case levels.TookStairs():
                return self.tr("{who} goes up the stairs")
            case creatures.Turned():
                return self.tr("{who} turns")
            case preparation.MapTurned():
                return self.tr("Map turned")
            case _:
                assert_never(event)

    def of_several(self, event: Event) -> str | None:
        """For a crowd that does as its first member does."""
        return {
            creatures.Added: self.tr("{who} and {more} more enter the battle"),
            creatures.Removed: self.tr("{who} and {more} more are taken out of the battle"),
            creatures.Hidden: self.tr("{who} and {more} more are hidden"),
            creatures.Revealed: self.tr("{who} and {more} more appear"),
            creatures.Placed: self.tr("{who} and {more} more are placed by the GM"),
            creatures.Moved: self.tr("{who} and {more} more move"),
        }.get(type(event))

    def _attack(self, event: attacks.Attacked) -> str:
        return {
            "shoot": self.tr("{who} shoots {whom}: {outcome}"),
            "ranged": self.tr("{who} shoots {whom}: {outcome}"),
            "lob": self.tr("{who} lobs at {whom}: {outcome}"),
            "hurl": self.tr("{who} hurls at {whom}: {outcome}"),
            "wrestle": self.tr("{who} wrestles {whom}: {outcome}"),
        }.get(event.exchange.kind, self.tr("{who} attacks {whom}: {outcome}"))

    def _roll(self, event: attacks.Rolled | attacks.FormulaRolled) -> str:
        text = (
            self.tr("{who} rolls {what}: {outcome}")
            if event.who
            else self.tr("The GM rolls {what}: {outcome}")
        )
        return self.tr("{line} (in secret)").format(line=text) if event.secret else text
