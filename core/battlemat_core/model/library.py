"""What the library holds for all campaigns. Like a campaign, it names pictures by their hashes."""

from typing import Literal

from msgspec.structs import replace

from battlemat_core.boards import BoardKind
from battlemat_core.model.battle import Battle
from battlemat_core.model.creature import Species
from battlemat_core.model.level import Level, unvisited
from battlemat_core.model.objects import MapObject
from battlemat_core.model.values import Record

Kind = Literal["creature", "prop", "map"]


class KeptCreature(Record, frozen=True, tag="creature"):
    species: Species
    had_armour_class: bool  # under the rules that it was made for
    is_hero: bool = False  # one of a party, and not an entry of a bestiary


class KeptProp(Record, frozen=True, tag="prop"):
    thing: MapObject

    @classmethod
    def of(cls, thing: MapObject) -> "KeptProp":
        return cls(replace(thing, at=(0, 0), turn=0, hidden=False, layer=0, health=None, hitched=None))


class KeptMap(Record, frozen=True, tag="map"):
    board: BoardKind
    levels: dict[str, Level]

    @classmethod
    def of(cls, battle: Battle) -> "KeptMap":
        return cls(battle.board, {id: unvisited(level) for id, level in battle.levels.items()})


Kept = KeptCreature | KeptProp | KeptMap


def kind_of(kept: Kept) -> Kind:
    return "creature" if isinstance(kept, KeptCreature) else "prop" if isinstance(kept, KeptProp) else "map"


def pictures_of(kept: Kept) -> set[str]:
    if isinstance(kept, KeptMap):
        return {hash for level in kept.levels.values() for hash in level.pictures()}
    hash = kept.thing.picture if isinstance(kept, KeptProp) else kept.species.sheet.portrait
    return {hash} if hash else set()
