"""The GM's work on the map, the battles and the rules. Players hear of none of it."""

from battlemat_core.boards import BoardKind
from battlemat_core.model.events.base import BaseEvent, Told


class BattleAdded(BaseEvent, frozen=True, tag="battle_added"):
    pass


class BattleRenamed(BaseEvent, frozen=True, tag="battle_renamed"):
    name: str


class BattleDeleted(BaseEvent, frozen=True, tag="battle_deleted"):
    pass


class BoardSet(BaseEvent, frozen=True, tag="board"):
    told = Told.LOG
    board: BoardKind


class MiniaturesSet(BaseEvent, frozen=True, tag="miniatures"):
    told = Told.LOG
    on: bool
    heroes_only: bool = False


class RulesSet(BaseEvent, frozen=True, tag="rules"):
    told = Told.STORY


class OwnDiceSet(BaseEvent, frozen=True, tag="own_dice"):
    pass


class SpeciesSaved(BaseEvent, frozen=True, tag="species_saved"):
    pass


class ArtGiven(BaseEvent, frozen=True, tag="art_given"):
    pass


class SpeciesRemoved(BaseEvent, frozen=True, tag="species_removed"):
    pass


class MapSet(BaseEvent, frozen=True, tag="picture_set"):
    told = Told.LOG


class PictureRemoved(BaseEvent, frozen=True, tag="picture_removed"):
    told = Told.LOG


class PictureScaled(BaseEvent, frozen=True, tag="picture_scaled"):
    pass


class Drawn(BaseEvent, frozen=True, tag="drawn"):
    pass


class DrawingsMoved(BaseEvent, frozen=True, tag="drawings_moved"):
    pass


class Erased(BaseEvent, frozen=True, tag="erased"):
    pass


class WallAdded(BaseEvent, frozen=True, tag="wall_added"):
    pass


class WallChanged(BaseEvent, frozen=True, tag="wall_changed"):
    pass


class WallRemoved(BaseEvent, frozen=True, tag="wall_removed"):
    pass


class DoorSet(BaseEvent, frozen=True, tag="door"):
    told = Told.STORY
    open: bool


class GroundPainted(BaseEvent, frozen=True, tag="ground_painted"):
    pass


class FogSet(BaseEvent, frozen=True, tag="fog_set"):
    told = Told.LOG


class FogLifted(BaseEvent, frozen=True, tag="fog_lifted"):
    told = Told.LOG


class GroundCovered(BaseEvent, frozen=True, tag="covered"):
    pass


class GroundRevealed(BaseEvent, frozen=True, tag="uncovered"):
    pass


class MapTurned(BaseEvent, frozen=True, tag="map_turned"):
    told = Told.LOG
